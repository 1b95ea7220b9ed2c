#pragma once

#include "distribution/table.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail {

/// Collects weights for outcomes that arrive in any order, and any number of times. It pays for its own work.
class Tally {
 public:
  /// `width` limbs must hold the total.
  Tally(std::size_t width, Budget& budget) : weights_(0, width), budget_(&budget) {}

  /// Units of work to add the product of two weights of these widths.
  static double product_cost(std::size_t left, std::size_t right) {
    return real(left) * real(right) + row_overhead + KeyIndex::lookup_cost;
  }

  /// The weight so far, to change. Valid until the next call.
  Row operator[](Outcome outcome);
  /// Adds each weight of a table times a factor, under the outcome that is given for its row.
  template <class OutcomeAt>
  void add(const Table& table, ConstRow factor, const OutcomeAt& outcome_at) {
    budget_->spend(real(table.size()) * product_cost(table.width(), factor.size()));
    for (std::size_t row = 0; row < table.size(); ++row)
      add_product(row_of(outcome_at(row)), table.weight(row), factor);
  }
  void add(const Table& table, ConstRow factor);

  std::size_t size() const { return outcomes_.size(); }
  /// Makes sure of at least this many limbs.
  void widen(std::size_t width);
  /// Multiplies every weight so far.
  void scale(ConstRow factor);

  /// Leaves out the outcomes whose weight is zero.
  Table finish() const;

 private:
  Row row_of(Outcome outcome);

  KeyIndex outcomes_{1};
  Weights weights_;
  Budget* budget_;
};

}  // namespace pipwise::detail
