// Moves a binding down to the smallest step that holds its uses, so that the rest is computed once, as tables.
//
// `let r = d20 in 8d6 + r * r` becomes `8d6 + (let r = d20 in r * r)`, so the 8d6 are added once, not in 20 rows.
//
// Where the uses are in several parts of a step, the step is first rearranged to bring them together: the operands of a
// chain are grouped, and a run of bindings is folded into one that hands on only the names that are still needed.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

using Places = std::vector<std::size_t>;

/// Whether a `Bind` can stand around it.
bool holds_bindings(const Step& step) {
  return !step.is_pool && !step.has_subject && !step.as<Answers>() && !step.as<Given>();
}

Places users_of(const Step& step, NameId name) {
  Places users;
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    if (step.parts[at]->uses(name)) users.push_back(at);
  }
  return users;
}

/// The step behind all of a value that has to be computed for its mistakes, its cut-off or its reading. Of `a + d6!`
/// that is only the die, so the step does not come to depend on `a`.
StepPtr behind_checks(const StepPtr& value, StepPtr step, Span span) {
  if (!value->can_fail && !value->explodes && !value->notes_faces) return step;
  const auto* chain = value->as<Chain>();
  if (!chain || chain->is_logic() || value->names.empty() || describe(*value).can_fail)
    return bound({}, value, step, span);
  for (std::size_t at = value->parts.size(); at-- > 0;) step = behind_checks(value->parts[at], step, span);
  return step;
}

/// The step with the binding inside the one part that uses it, or inside each branch; null if it cannot go there.
///
/// Where the value might then not be reached, its checks stay behind, so that its mistakes are still found.
StepPtr sunk_into_parts(const Binding& binding, const Step& step, const Places& users, Rewriter& rewriter) {
  const bool in_branches = (step.as<If>() || step.as<Pick>()) && users[0] > 0;
  if ((users.size() > 1 && !in_branches) || step.use_of(users[0]) == Use::closed) return nullptr;
  const bool leaves_copy = !binding.is_checked && step.use_of(users[0]) == Use::maybe;
  if ((leaves_copy || users.size() > 1) && binding.value->size > largest_copied_value) return nullptr;
  Binding moved = binding;
  moved.is_checked |= leaves_copy;
  Parts parts = step.parts;
  for (const std::size_t at : users) {
    parts[at] = sunk(moved, parts[at], rewriter);
    if (!parts[at]) return nullptr;
  }
  const StepPtr inner = rewriter.rebuilt(step, std::move(parts));
  return leaves_copy ? behind_checks(binding.value, inner, binding.span) : inner;
}

/// A run of bindings whose values use a name that the rest does not, as one binding of a tuple of the names that the
/// rest does use; else null. The name can then go into that tuple's table, where rows that differ only by it merge.
///
///     let b = a + d6, c = a * b in REST   becomes   let (b, c) = (let b = a + d6, c = a * b in (b, c)) in REST
StepPtr folded(const Step& step, NameId name, Rewriter& rewriter) {
  std::vector<const Step*> run;
  const Step* rest = &step;
  for (; rest->uses(name); rest = &(*rest)[Bind::body]) {
    if (!rest->as<Bind>() || rest->as<Bind>()->is_additive) return nullptr;
    run.push_back(rest);
  }
  if (run.size() < 2 || rest->as<Tuple>()) return nullptr;
  Names needed;
  for (const Step* bind : run) {
    std::ranges::copy_if(bind->as<Bind>()->names, std::back_inserter(needed),
                         [&](NameId each) { return rest->uses(each); });
  }
  StepPtr tuples = make(Tuple{needed}, {}, step.span);
  for (std::size_t at = run.size(); at-- > 0;)
    tuples = rewriter.rebuilt(*run[at], {run[at]->part(Bind::value), tuples});
  return seen_as(*bound({needed}, tuples, run.back()->part(Bind::body), step.span), step.outer);
}

/// Takes the first of these that works: the value stands in for the name; the binding goes into the parts that use it;
/// the step is rearranged so that it can; the binding stops here, as only the fields or answers that the step needs, or
/// else whole.
StepPtr placed_in(const Binding& binding, const StepPtr& step, Rewriter& rewriter) {
  if (step->as<Name>()) return binding.asked.empty() ? seen_as(*binding.value, step->outer) : nullptr;
  const Places users = users_of(*step, binding.name);
  const bool can_enter = !users.empty();
  if (StepPtr inner = can_enter ? sunk_into_parts(binding, *step, users, rewriter) : nullptr) return inner;
  if (!holds_bindings(*step) || binding.must_replace) return nullptr;
  const StepPtr rearranged = !can_enter          ? nullptr
                             : step->as<Chain>() ? grouped(*step, users, rewriter)
                                                 : folded(*step, binding.name, rewriter);
  if (rearranged) return sunk(binding, rearranged, rewriter);
  if (StepPtr of_fields = with_fields_bound(binding, step, rewriter)) return of_fields;
  if (binding.value->is_pool) return answered(binding, step, rewriter);
  return bound({{binding.name}}, binding.value, step, binding.span);
}

}  // namespace

StepPtr sunk(const Binding& binding, const StepPtr& step, Rewriter& rewriter) {
  const StepPtr placed = placed_in(binding, step, rewriter);
  return placed && !step->as<Name>() ? summarised(placed, rewriter) : placed;
}

}  // namespace pipwise::detail::plan
