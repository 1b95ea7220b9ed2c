#pragma once

#include "plan/flat/sampler.hpp"

namespace pipwise::detail::notation {

/// Counts how often each cell comes up in the rolls of a plan that pass its condition.
class Rolls {
 public:
  Rolls(const plan::Plan& plan, std::span<const Outcome> swept, std::uint64_t seed, plan::Workspace& workspace);

  /// Rolls on until there are so many. What cannot fit the budget is refused on a forecast, and so are rolls that take
  /// more than a small part of `patience`, in units of work, to end.
  void go_to(std::uint64_t wanted, double patience);

  /// If not, `go_to` stops early.
  bool has_chance() const { return sampler_.has_picked(); }
  std::uint64_t passed() const { return passed_; }
  std::uint64_t tried() const { return tried_; }
  /// The work that one more is likely to take.
  double pace() const { return pace_; }
  /// Its total is `passed()`.
  plan::Value value() const;

 private:
  void roll_until(std::uint64_t passed);
  /// Says why so many rolls are too much work, of which those so far have taken `spent`.
  [[noreturn]] void refuse(std::uint64_t wanted, double spent) const;

  const plan::Step& step_;
  Budget& budget_;
  plan::Sampler sampler_;
  KeyIndex cells_{1};
  std::vector<Outcome> counts_;
  std::uint64_t passed_ = 0;
  std::uint64_t tried_ = 0;
  double pace_ = 0;
};

}  // namespace pipwise::detail::notation
