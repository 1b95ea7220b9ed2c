#include "plan/flat/sampler.hpp"

#include "plan/flat/trace.hpp"

namespace pipwise::detail::plan {

struct Sampler::Parts {
  Parts(const Plan& plan, std::span<const Outcome> swept, std::uint64_t seed, Workspace& workspace,
        std::vector<Sample::Step>* steps)
      : step(*plan.written),
        rows(workspace.rows),
        steps(steps),
        style(flat::style_for(step, steps != nullptr)),
        trace(machine, workspace),
        machine(style, seed, workspace, &trace) {
    if (step.type == Type::tuple) width = flat::first_ending(step).parts.size();
    routine = flat::compile(flat::step_to_run(plan, style), flat::first_names(swept.size()), step.type, width, style,
                            workspace);
    registers.load(routine);
    std::ranges::copy(swept, registers.words.data() + routine.arguments);
  }

  const Step& step;
  Rows& rows;
  std::vector<Sample::Step>* steps;
  flat::Style style;
  flat::Trace trace;
  flat::Machine machine;
  std::optional<std::size_t> width;
  flat::Routine routine;
  flat::Registers registers;
};

Sampler::Sampler(const Plan& plan, std::span<const Outcome> swept, std::uint64_t seed, Workspace& workspace,
                 std::vector<Sample::Step>* steps)
    : parts_(new Parts(plan, swept, seed, workspace, steps)) {}

Sampler::~Sampler() = default;

Type Sampler::type() const {
  return parts_->machine.type() == Type::rejection ? parts_->step.type : parts_->machine.type();
}

bool Sampler::has_picked() const { return parts_->machine.has_picked(); }

Outcome Sampler::roll() {
  Parts& own = *parts_;
  if (own.steps) own.trace.clear();
  if (!own.machine.run(own.registers)) return rejected;
  if (own.steps) own.trace.write(*own.steps);
  return own.width ? own.rows.number_of(Key(own.registers.words.data(), *own.width)) : own.registers.words[0];
}

}  // namespace pipwise::detail::plan
