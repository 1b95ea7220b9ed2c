/// One roll of a plan, with every die on the way.
#pragma once

#include <random>

#include "plan/exact/exact.hpp"

namespace pipwise::detail::plan {

/// The same seed gives the same picks on every machine.
class Picker {
 public:
  explicit Picker(std::uint64_t seed) : random_(seed) {}

  /// From 0 up to a positive total.
  Weight below(const Weight& total);
  std::size_t row_of(const Table& table);
  /// Whether it has had more than one thing to pick from.
  bool has_picked() const { return has_picked_; }

 private:
  std::mt19937_64 random_;
  bool has_picked_ = false;
};

/// Rolls the plan as it was written, again and again if it ends in verdicts, and adds the steps of the roll that
/// counts.
Value sample(const Plan& plan, std::span<const Outcome> swept, Picker& picker, std::vector<Sample::Step>& steps,
             Workspace& workspace);

struct Frame;
using Throw = std::function<Pool(const Pool&)>;

/// One cell of a step as it was written, with `thrown` of each handful of dice or cards in its place.
Outcome sample_with(const Throw& thrown, const Step& step, Picker& picker, Frame& frame);

}  // namespace pipwise::detail::plan
