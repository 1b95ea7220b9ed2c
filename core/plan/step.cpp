#include "plan/step.hpp"

#include <algorithm>

#include "support/heap_sort.hpp"

namespace pipwise::detail::plan {
namespace {

Names names_given_by(const Step& step) {
  if (const auto* bind = step.as<Bind>()) return bind->names;
  if (const auto* answers = step.as<Answers>()) return answers->subjects;
  if (const auto* each = step.as<Each>()) return {each->name};
  if (const auto* best = step.as<Best>(); best && best->among != Best::Among::formulas) return {best->name};
  if (!step.as<Rounds>()) return {};
  Names names = step.as<Rounds>()->state;
  names.push_back(step.as<Rounds>()->counter);
  return names;
}

/// Whether it gives one of its parts after the first, and each of those is so.
bool gives_only(const Step& step, bool Step::* is_so) {
  return (step.as<If>() || step.as<Pick>() || step.as<Bind>()) &&
         std::ranges::all_of(std::span(step.parts).subspan(1), is_so);
}

Names names_of(const Step& step) {
  Names names;
  for (const StepPtr& part : step.parts) names.insert(names.end(), part->names.begin(), part->names.end());
  if (const auto* name = step.as<Name>()) names.push_back(name->id);
  if (const auto* tuple = step.as<Tuple>()) names.insert(names.end(), tuple->names.begin(), tuple->names.end());
  if (const auto* given = step.as<Given>()) names.insert(names.end(), given->names.begin(), given->names.end());
  if (const auto* subject = step.as<Subject>()) names.push_back(subject->id);
  if (!names.empty()) {
    for (const NameId name : names_given_by(step)) std::erase(names, name);
  }
  heap_sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

bool gives_pool(const Step& step) {
  if (const auto* name = step.as<Name>()) return name->is_pool;
  return step.as<Dice>() || step.as<AsDie>() || step.as<Join>() || step.as<Meet>() || step.as<Each>() ||
         step.as<Draw>() || step.as<Subject>() || step.as<Modify>() || gives_only(step, &Step::is_pool);
}

bool gives_deck(const Step& step) {
  if (const auto* name = step.as<Name>()) return name->is_deck;
  if (const auto* dice = step.as<Dice>()) return dice->faces == Dice::Faces::deck;
  if (step.as<Meet>() || step.change<Sift>()) return step.parts[0]->is_deck;
  return step.as<Join>() ? std::ranges::any_of(step.parts, &Step::is_deck) : gives_only(step, &Step::is_deck);
}

bool brings_fractions(const Step& step) {
  if (const auto* constant = step.as<Constant>()) return constant->denominator != 1;
  if (const auto* name = step.as<Name>()) return name->may_be_fraction;
  return step.as<Call>() || step.as<Rounds>() || (step.as<Chain>() && step.as<Chain>()->keeps_fractions);
}

Parts copies_of(std::initializer_list<PartView> views) {
  Parts parts;
  parts.reserve(views.size());
  for (const PartView view : views) parts.push_back(view.part);
  return parts;
}

}  // namespace

Step::Step(Form form, Parts parts, Span span, Span outer)
    : form(std::move(form)), parts(std::move(parts)), span(span), outer(outer) {
  const auto* again = change<RollAgain>();
  names = names_of(*this);
  is_pool = gives_pool(*this);
  is_deck = is_pool && gives_deck(*this);
  has_named_deck = is_deck && as<Name>();
  has_subject = as<Subject>();
  rolls = (as<Dice>() && !is_deck) || as<Draw>() || as<Chance>() || as<Call>() || as<Rounds>() || again ||
          change<Advantage>() || change<RerollSome>();
  explodes = as<Call>() || (again && again->explodes);
  may_have_fractions = brings_fractions(*this);
  notes_faces = again ? again->notes_faces : as<Ask>() && as<Ask>()->notes_faces;
  has_unplaced_names = as<Bind>() && !as<Bind>()->is_placed;
  for (const StepPtr& part : this->parts) {
    height = std::max(height, part->height + 1);
    size += part->size;
    rolls |= part->rolls;
    explodes |= part->explodes;
    may_have_fractions |= part->may_have_fractions;
    notes_faces |= part->notes_faces;
    has_unplaced_names |= part->has_unplaced_names;
    has_named_deck |= part->has_named_deck;
    has_subject |= part->has_subject && !as<Answers>();
  }
}

bool Step::uses(NameId name) const { return std::ranges::binary_search(names, name); }

StepPtr make(Step::Form form, Parts parts, Span span) {
  return std::make_shared<const Step>(std::move(form), std::move(parts), span, span);
}

StepPtr make(Step::Form form, std::initializer_list<PartView> parts, Span span) {
  return make(std::move(form), copies_of(parts), span);
}

StepPtr with_parts(const Step& step, Parts parts) {
  return std::make_shared<const Step>(step.form, std::move(parts), step.span, step.outer);
}

StepPtr with_parts(const Step& step, std::initializer_list<PartView> parts) {
  return with_parts(step, copies_of(parts));
}

StepPtr seen_as(const Step& step, Span outer) {
  return std::make_shared<const Step>(step.form, step.parts, step.span, outer);
}

const Step& before_keeps(const Step& pool) {
  const auto* keep = pool.change<KeepDice>();
  return keep && !keep->if_none_left ? before_keeps(*pool.parts[0]) : pool;
}

}  // namespace pipwise::detail::plan
