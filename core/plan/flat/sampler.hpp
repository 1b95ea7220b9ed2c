/// Seeded rolls of a plan, which need no exact answer.
#pragma once

#include "plan/exact/exact.hpp"

namespace pipwise::detail::plan {

/// The same plan, values and seed give the same rolls on every machine. All work is charged to the workspace's budget.
class Sampler {
 public:
  /// `swept` holds the values of the first names. With `steps`, each roll that is not `rejected` adds its dice and
  /// names to them, which is far slower. The plan, the workspace and the steps must outlive the sampler.
  Sampler(const Plan& plan, std::span<const Outcome> swept, std::uint64_t seed, Workspace& workspace,
          std::vector<Sample::Step>* steps = nullptr);
  Sampler(const Sampler&) = delete;
  ~Sampler();

  /// Whether chance has had any part in the rolls so far.
  bool has_picked() const;
  /// What all its cells so far stand for, which may depend on a branch that no roll picks. In a `fraction`, a whole
  /// number has a fraction's cell too.
  Type type() const;
  /// The cell of one more roll, or in any type `rejected`, if it fails the line's condition. Throws a `Failure` that
  /// has a span.
  Outcome roll();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pipwise::detail::plan
