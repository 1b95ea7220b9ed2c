#pragma once

#include "notation/estimate/margins.hpp"
#include "notation/estimate/rolls.hpp"
#include "notation/outputs.hpp"

namespace pipwise::detail::notation {

/// Estimates a statement's result for one cell after another. Each depends only on the statement, the cell, the number
/// of cells and the `Rolling`.
class Estimates {
 public:
  Estimates(Outputs& outputs, const Rolling& rolling) : outputs_(outputs), rolling_(rolling) {}

  /// See `Outputs::look_ahead`. The cells share the work that is optional.
  void look_ahead(std::span<const SweepPoint> places);
  /// It rolls more where the chance of yes, or of a win, is too near the `target` to tell them apart.
  Output at(const SweepPoint& place, std::optional<double> target);

 private:
  struct Estimate {
    Output output;
    /// Otherwise more rolls are worth much work.
    bool is_fine;
  };

  /// Units of work for each attempt of one cell.
  double cell_allowance() const;
  /// Gives up work that takes more than so many units, or is too large.
  void attempt(double units, const Callback<void()>& work) const;
  /// Nothing if that is more than a little work. It also finds the mistakes that rolls might miss.
  std::optional<Output> exactly(const SweepPoint& place);
  Estimate from(const Rolls& rolls, const SweepPoint& place, std::optional<double> target);
  Roll roll_of(std::size_t side, const plan::Value& value, const Rolls& rolls, const Cell& cell);
  void find_unseen(const Cell& cell);
  /// Of rolls that are tuples, with a cell of one of these types for each side.
  Standings standings_of(const Table& rolls, std::span<const plan::Type> types);

  Outputs& outputs_;
  const Rolling& rolling_;
  const Statement& statement_ = outputs_.statement_;
  plan::Workspace& workspace_ = outputs_.workspace_;
  /// A guess, where an `until` ends them.
  double cells_ = 20;
  /// In the present cell, of each side and then of a contest's margin.
  std::vector<plan::Unseen> unseen_;
};

}  // namespace pipwise::detail::notation
