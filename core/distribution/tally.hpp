#pragma once

#include <vector>

#include "distribution/table.hpp"

namespace pipwise::detail {

/// Collects weights for outcomes that arrive in any order, and any number of times.
class Tally {
 public:
  /// Units of work to find one outcome's row.
  static constexpr double lookup_cost = 30;

  /// `width` limbs must hold the total.
  explicit Tally(std::size_t width) : weights_(0, width), slots_(16) {}

  /// The weight so far, to add to. Valid until the next call.
  Row operator[](Outcome outcome);

  std::size_t size() const { return outcomes_.size(); }
  std::size_t width() const { return weights_.width(); }
  void widen(std::size_t width) { weights_.widen(width); }
  /// Multiplies every weight so far.
  void scale(ConstRow factor);

  /// Leaves out the outcomes whose weight is zero.
  Table finish() const;

 private:
  std::uint32_t& slot_of(Outcome outcome);

  std::vector<Outcome> outcomes_;
  Weights weights_;
  /// An open-addressed hash table of row numbers plus one, at most half full.
  std::vector<std::uint32_t> slots_;
};

}  // namespace pipwise::detail
