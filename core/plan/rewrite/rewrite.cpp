#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

void survey(const Step& step, Rewriter& rewriter) {
  constexpr Outcome large = Outcome{1} << 40;
  if (const auto* name = step.as<Name>()) ++rewriter.uses[name->id];
  for (const StepPtr& part : step.parts) {
    // A modifier's number is no outcome.
    const auto* number = step.as<Modify>() ? nullptr : part->as<Constant>();
    rewriter.has_large_numbers |= number && std::abs(number->numerator) > large;
    rewriter.has_named_fields |= step.as<Record>() && part->type == Type::named;
    survey(*part, rewriter);
  }
}

bool fits(const Step& value, const Step& body) { return value.height + body.height <= greatest_rewritten_height; }

/// The binding in its best place in a body that is already rewritten. A value that is never used is still computed for
/// its mistakes and its cut-off, and one that would make the plan too tall stays where it is.
StepPtr placed(Binding binding, StepPtr body, Rewriter& rewriter) {
  if (!body->uses(binding.name)) return bound({}, binding.value, body, binding.span);
  const bool is_pool = binding.value->is_pool;
  if (!fits(*binding.value, *body)) {
    return is_pool ? answered(binding, body, rewriter) : bound({{binding.name}}, binding.value, body, binding.span);
  }
  if (is_pool) {
    name_the_join(binding, body, rewriter);
    body = with_joins_split(binding.name, with_numbers_named(binding.name, body, rewriter), rewriter);
  }
  return sunk(binding, body, rewriter);
}

/// The body as written, with the value in the place of the name, where that means the same; else null.
StepPtr without_name(Binding binding, const StepPtr& body, Rewriter& rewriter) {
  if (!fits(*binding.value, *body)) return nullptr;
  if (StepPtr direct = without_alias(binding, body, rewriter)) return direct;
  binding.must_replace = true;
  return rewriter.uses[binding.name] == 1 && body->uses(binding.name) ? sunk(binding, body, rewriter) : nullptr;
}

/// The step with all its names placed. A name that can give way to its value does so before the body is rewritten, so
/// that the names inside see the value. Any other is placed after them.
StepPtr rewritten(StepPtr step, Rewriter& rewriter) {
  if (!step->has_unplaced_names) return step;
  if (step->as<Bind>() && (*step)[Bind::value].as<Rounds>())
    step = with_state_cards_merged(with_state_shrunk(*step, rewriter), rewriter);
  if (step->as<Bind>()) step = with_state_pools_merged(step, rewriter);
  const auto* let = step->as<Bind>();
  if (!let || let->is_placed) {
    Parts parts;
    for (const StepPtr& part : step->parts) parts.push_back(rewritten(part, rewriter));
    return rewriter.rebuilt(*step, std::move(parts));
  }
  if (const StepPtr carried = with_totals_carried(step, rewriter))
    return seen_as(*rewritten(carried, rewriter), step->outer);
  const Binding binding{let->names[0], rewritten(step->part(Bind::value), rewriter), step->span};
  const StepPtr direct = without_name(binding, step->part(Bind::body), rewriter);
  const StepPtr body = rewritten(direct ? direct : step->part(Bind::body), rewriter);
  return seen_as(*(direct ? body : placed(binding, body, rewriter)), step->outer);
}

}  // namespace

NameId Rewriter::new_name() {
  uses.push_back(0);
  return uses.size() - 1;
}

StepPtr Rewriter::rebuilt(const Step& step, Parts parts) {
  constexpr double step_cost = 600;
  constexpr double part_cost = 40;
  budget.spend(step_cost + part_cost * real(parts.size() + step.names.size()));
  return with_parts(step, std::move(parts));
}

StepPtr Rewriter::replaced(const StepPtr& step, NameId name, const Callback<StepPtr(const StepPtr&)>& change) {
  if (!step->uses(name)) return step;
  if (StepPtr changed = change(step)) return changed;
  Parts parts;
  for (const StepPtr& part : step->parts) parts.push_back(replaced(part, name, change));
  return rebuilt(*step, std::move(parts));
}

StepPtr bound(Bind bind, StepPtr value, StepPtr body, Span span) {
  const Span outer = body->outer;
  return std::make_shared<const Step>(std::move(bind), Parts{std::move(value), std::move(body)}, span, outer);
}

Plan plan_of(Written written, Shapes& shapes, Budget& budget) {
  deal_decks(written, budget);
  if (!written.step->has_unplaced_names) return {written.step, written.step};
  Rewriter rewriter{shapes, budget, std::vector<std::size_t>(written.names)};
  survey(*written.step, rewriter);
  return {written.step, rewritten(written.step, rewriter)};
}

}  // namespace pipwise::detail::plan
