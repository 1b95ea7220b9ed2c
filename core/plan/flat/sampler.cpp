#include "plan/flat/sampler.hpp"

#include "plan/exact/sample.hpp"

namespace pipwise::detail::plan {

struct Sampler::Parts {
  const Plan& plan;
  std::vector<Outcome> swept;
  Picker picker;
  Workspace& workspace;
  std::vector<Sample::Step>* steps;
};

Sampler::Sampler(const Plan& plan, std::span<const Outcome> swept, std::uint64_t seed, Workspace& workspace,
                 std::vector<Sample::Step>* steps)
    : parts_(new Parts{plan, {swept.begin(), swept.end()}, Picker(seed), workspace, steps}) {}

Sampler::~Sampler() = default;

Type Sampler::type() const { return parts_->plan.written->type; }

Outcome Sampler::roll() {
  auto& [plan, swept, picker, workspace, steps] = *parts_;
  std::vector<Sample::Step> unused;
  const Value value = sample(plan, swept, picker, steps ? *steps : unused, workspace);
  return workspace.arithmetic.held_as(value, type()).sum.min();
}

}  // namespace pipwise::detail::plan
