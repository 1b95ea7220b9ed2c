#include "plan/step.hpp"

#include <algorithm>

namespace pipwise::detail::plan {

Step::Step(Form form, Parts parts, Span span, Span outer)
    : Description(), form(std::move(form)), parts(std::move(parts)), span(span), outer(outer) {
  Description::operator=(describe(*this));
  has_named_deck = is_deck && as<Name>();
  has_subject = as<Subject>();
  has_unplaced_names = as<Bind>() && !as<Bind>()->is_placed;
  for (const StepPtr& part : this->parts) {
    names.insert(names.end(), part->names.begin(), part->names.end());
    height = std::max(height, part->height + 1);
    size += part->size;
    rolls |= part->rolls && !as<Figure>();
    explodes |= part->explodes;
    is_endless |= part->is_endless && !as<Figure>();
    can_fail |= part->can_fail;
    notes_faces |= part->notes_faces;
    has_unplaced_names |= part->has_unplaced_names;
    has_named_deck |= part->has_named_deck;
    has_subject |= part->has_subject && !as<Answers>();
  }
  for (const NameId name : binds) std::erase(names, name);
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
}

bool Step::uses(NameId name) const { return std::ranges::binary_search(names, name); }

bool uses_any(const Step& step, const Names& names) {
  return std::ranges::any_of(names, [&](NameId name) { return step.uses(name); });
}

StepPtr make(Form form, Parts parts, Span span) {
  return std::make_shared<const Step>(std::move(form), std::move(parts), span, span);
}

StepPtr with_parts(const Step& step, Parts parts) {
  return std::make_shared<const Step>(step.form, std::move(parts), step.span, step.outer);
}

StepPtr name_for(NameId name, const Step& step) {
  return make(Name{name, step.type, step.is_pool, false, step.can_fail}, {}, step.outer);
}

StepPtr seen_as(const Step& step, Span outer) {
  return std::make_shared<const Step>(step.form, step.parts, step.span, outer);
}

bool has_step(const Step& step, bool (*is_it)(const Step&)) {
  return is_it(step) || std::ranges::any_of(step.parts, [&](const StepPtr& part) { return has_step(*part, is_it); });
}

bool may_go_on(const Step& step) { return step.as<Rounds>() || step.as<Retry>() || step.as<Call>(); }

bool is_long_run(const Step& step) { return step.as<Rounds>() && step.as<Rounds>()->is_forever; }

const Step& before_keeps(const Step& pool) {
  const auto* keep = pool.change<KeepDice>();
  return keep && !keep->if_none_left ? before_keeps(pool[Modify::pool]) : pool;
}

}  // namespace pipwise::detail::plan
