#include <bit>
#include <tuple>

#include "distribution/rounding.hpp"
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

constexpr double step_cost = 150;

/// What a step goes by. For a pool that is the number of its dice, not the names behind that number, so a round of
/// `(min(a, 3))d6` is computed three times and not once for each `a`.
void add_to_key(const Step& step, Memo::Key& key, Frame& frame) {
  const auto* answers = step.as<Answers>();
  const bool has_pools = answers || step.as<Ask>() || step.as<Modify>() || step.as<Dice>();
  const std::size_t first_other = step.as<Join>() || step.as<Meet>() ? step.parts.size()
                                  : answers                          ? answers->subjects.size()
                                  : has_pools                        ? 1
                                                                     : 0;
  if (step.names.empty()) return;
  if (first_other == 0) {
    for (const NameId name : step.names) key.push_back(frame.names[name]);
    return;
  }
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    const Step& part = *step.parts[at];
    if (at == 0 && step.as<Dice>() && part.as<Chain>() && !part.rolls && !part.names.empty()) {
      key.push_back(cell_of(part, frame));
    } else if (at < first_other && !part.has_subject) {
      add_to_key(part, key, frame);
    } else {
      for (const NameId name : part.names) key.push_back(step.uses(name) ? frame.names[name] : 0);
    }
  }
}

/// Whether it is worth remembering. A recursion asks the same of each card that it draws.
bool may_come_again(const Step& step, const Frame& frame) {
  return step.rolls ? !hands_on_deck(step) : step.as<Ask>() && !step.has_subject && !frame.calls.begun.empty();
}

void add_faces(const NotedFaces& faces, std::size_t their_start, const Step& step, Frame& frame) {
  frame.budget.spend(KeyIndex::lookup_cost * real(faces.size()));
  for (const auto& [place, noted] : faces) frame.faces.try_emplace(place - their_start + step.span.start, noted);
}

}  // namespace

bool Workspace::is_crowded() const {
  return rows.size() + arithmetic.fractions() + arithmetic.records.size() +
             (callees.empty() ? 0 : shapes.size() + callees.size()) >
         limits::workspace_rows;
}

Frame::Frame(std::span<const Outcome> swept, Workspace& workspace)
    : workspace(workspace),
      budget(workspace.budget),
      arithmetic(workspace.arithmetic),
      names(swept.begin(), swept.end()),
      swept(swept.size()) {}

void Frame::set(NameId name, Outcome cell) {
  if (name >= names.size()) names.resize(name + 1);
  names[name] = cell;
}

void Frame::set(const Names& several, Outcome row, Type type) {
  budget.spend(row_overhead * real(several.size()));
  for (std::size_t at = 0; at < several.size(); ++at)
    set(several[at], type == Type::tuple ? workspace.rows.cells_of(row, several.size())[at] : row);
}

Value computed(const Step& step, Frame& frame) {
  return step.is_endless && !frame.is_bounded ? bounded_value(step, frame) : computed_as_it_is(step, frame);
}

Value computed_as_it_is(const Step& step, Frame& frame) {
  return std::visit([&](const auto& form) { return compute(form, step, frame); }, step.form);
}

Value remembered(const Step& step, Frame& frame) {
  Memo::Key key{frame.workspace.shapes.of(step), std::bit_cast<Outcome>(frame.budget.tolerance),
                static_cast<Outcome>(step.can_fail ? frame.budget.exact_rounds_work : 0)};
  add_to_key(step, key, frame);
  if (const Memo::Entry* known = frame.workspace.memo.find(key)) {
    add_faces(known->faces, known->start, step, frame);
    return known->value;
  }
  const auto swept_names = std::ranges::count_if(step.names, [&](NameId name) { return name < frame.swept; });
  const bool outlasts_cell = static_cast<std::size_t>(swept_names) < frame.swept;
  const std::size_t mistakes = frame.mistakes.size();
  NotedFaces faces;
  Value value = frame.budget.once(outlasts_cell, [&] {
    const Scoped apart(frame.faces, {});
    Value own = computed(step, frame);
    faces.swap(frame.faces);
    return own;
  });
  add_faces(faces, step.span.start, step, frame);
  // A mistake that is held for later belongs to this formula alone.
  const auto holds_mistake = [&](NameId name) { return is_mistake(frame.names[name]); };
  if (std::ranges::none_of(step.names, holds_mistake) &&
      !(value.type == Type::tuple && frame.mistakes.size() > mistakes))
    frame.workspace.memo.keep(std::move(key), value, std::move(faces), step.span.start, outlasts_cell);
  return value;
}

Value operand_of(const Step& step, Frame& frame) {
  const Scoped deeper(frame.depth, frame.depth + 1);
  return blame(step.span, [&] {
    frame.budget.spend(step_cost);
    if (const std::optional<Outcome> cell = plain_cell(step, frame)) return Value{Sum(*cell), step.type};
    return step.as<Figure>() || may_come_again(step, frame) ? remembered(step, frame) : computed(step, frame);
  });
}

Value value_of(const Step& step, Frame& frame) {
  Value value = operand_of(step, frame);
  if (value.denominator != 1) value = blame(step.span, [&] { return frame.arithmetic.in_cells(value); });
  Budget& budget = frame.budget;
  if (value.sum.is_rounded(budget) || is_too_long(value.sum.bits(), value.accuracy(), budget))
    value.sum = blame(step.span, [&] { return Sum(shortened(value.sum.table(budget), fine_error(budget), budget)); });
  return value;
}

Sum whole(const Step& step, Frame& frame) {
  return blame(step.outer, [&] { return Arithmetic::whole(value_of(step, frame)); });
}

Sum fixed(const Step& step, Frame& frame, Outcome least) {
  const auto* constant = step.as<Constant>();
  Sum sum = constant && constant->denominator == 1 ? Sum(constant->numerator) : whole(step, frame);
  if (sum.min() != sum.max()) fail(ErrorKind::value, not_fixed, step.outer, not_fixed_hint);
  if (sum.min() < least) fail(ErrorKind::value, say(too_small, {least}), step.outer, too_small_hint);
  return sum;
}

Value fixed_value(const Step& step, Frame& frame) {
  Value value = value_of(step, frame);
  if (value.sum.min() != value.sum.max()) fail(ErrorKind::value, not_fixed, step.outer, not_fixed_hint);
  return value;
}

Fraction fixed_fraction(const Step& step, Accuracy& accuracy, Frame& frame) {
  const Value value = fixed_value(step, frame);
  accuracy += value.accuracy();
  return frame.arithmetic.exactly(value.sum.min(), value.type);
}

Accuracy each_in(std::span<const StepPtr> range, const Limit& limit, const Callback<void(Outcome)>& visit,
                 Frame& frame) {
  Accuracy accuracy;
  const auto number = [&](const StepPtr& part, Outcome least = -largest_outcome) {
    const Sum sum = fixed(*part, frame, least);
    accuracy += sum.accuracy();
    return sum.min();
  };
  const auto& [from, to, gap] = std::tie(range[0], range[1], range[2]);
  const Outcome own = number(from);
  const Outcome first = from->type == Type::record ? frame.arithmetic.records.plain(own) : own;
  const Outcome last = to == from || from->type >= Type::named ? first : number(to);
  const Outcome step = number(gap, 1);
  const Span span{from->outer.start, to->outer.end};
  if (last < first) fail(ErrorKind::value, backward_range, span, backward_range_hint);
  const Outcome numbers = (last - first) / step + 1;
  limit.check(real(numbers), span);
  blame(span, [&] { frame.budget.spend(step_cost + real(numbers) * KeyIndex::lookup_cost); });
  for (Outcome each = first; each <= last; each += step) visit(each);
  return accuracy;
}

Fraction fixed_fraction(const Plan& plan, std::span<const Outcome> swept, Workspace& workspace) {
  Frame frame(swept, workspace);
  Accuracy accuracy;
  return fixed_fraction(*plan.rewritten, accuracy, frame);
}

Computed compute(const Plan& plan, std::span<const Outcome> swept, Workspace& workspace) {
  Frame frame(swept, workspace);
  Value value = operand_of(*plan.rewritten, frame);
  return {std::move(value), std::move(frame.faces)};
}

}  // namespace pipwise::detail::plan
