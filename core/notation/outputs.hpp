#pragma once

#include <map>

#include "notation/joint_table.hpp"
#include "notation/lower/lower.hpp"
#include "notation/statement.hpp"
#include "notation/sweep.hpp"

namespace pipwise::detail::notation {

/// Computes a statement's result for one cell after another.
class Outputs {
 public:
  Outputs(const Checked& line, std::span<const Definition* const> reached, plan::Workspace& workspace);

  /// A sweep of plain numbers shows them all as chances, or none.
  void look_ahead(std::span<const SweepPoint> places);
  /// Exact, or as close as is promised.
  Output at(const SweepPoint& place);

 private:
  friend class Estimates;

  struct Figure {
    plan::Computed computed;
    std::optional<Fraction> given;
  };

  /// One side, less the best of `rivals` if there are any.
  const plan::Plan& plan_of(std::size_t side, const std::vector<std::size_t>& rivals);
  Figure figure(std::size_t side, const std::vector<std::size_t>& rivals, const Cell& cell);
  Roll roll(std::size_t side, const Cell& cell);
  /// With that share of the budget.
  std::optional<ProvenMoments> proven_of(std::size_t side, const Cell& cell, double share);
  /// At the present tolerance, and not yet described as a whole.
  Output rolls_at(const Cell& cell);
  Roll roll_of(std::size_t side, const Figure& own);
  /// Adds the words that belong to all its sides together.
  void describe(Output& output, const SweepPoint& place) const;
  /// The table of a value, with named outcomes in the order written.
  Roll table_of(const plan::Value& value);
  /// Finds what lies beyond the table of a roll that may lack outcomes.
  void mark_ends(Roll& roll, const plan::Plan& plan, const Cell& cell);
  /// See `Distribution::knows`.
  std::optional<std::vector<Rolled>> known_to_choice(const Cell& cell);
  /// Whether all their outcomes are from 0 to 1, and are percentages or not all whole.
  bool are_chances(std::span<const plan::Value> values) const;
  /// Whether the sides share a roll or a condition.
  bool are_sides_linked() const;

  const Checked& line_;
  const Statement& statement_ = line_.statement;
  const Source& source_;
  plan::Workspace& workspace_;
  /// Those of the statement and its definitions, in the order written.
  std::vector<std::string> outcome_names_;
  std::vector<FieldName> field_names_;
  std::optional<plan::OpeningChoice> choice_;
  std::optional<bool> are_chances_;
  /// For each side.
  std::vector<std::vector<Remark>> remarks_;
  std::map<std::pair<std::size_t, std::vector<std::size_t>>, plan::Plan> plans_;
};

}  // namespace pipwise::detail::notation
