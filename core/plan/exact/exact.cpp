#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

constexpr double step_cost = 150;

/// The share of the budget for computing a formula as it was written, after its rewritten form has failed.
constexpr double second_opinion = 0.01;

/// What a step goes by. For a pool that is the number of its dice, not the names behind that number, so a round of
/// `(min(a, 3))d6` is computed three times and not once for each `a`.
void add_to_key(const Step& step, Memo::Key& key, Frame& frame) {
  const auto add = [&](Cell cell) { key.insert(key.end(), {static_cast<Outcome>(cell.type), cell.outcome}); };
  const auto* answers = step.as<Answers>();
  const bool has_pools = answers || step.as<Ask>() || step.as<Modify>() || step.as<Dice>();
  const std::size_t first_other = step.as<Join>() || step.as<Meet>() ? step.parts.size()
                                  : answers                          ? answers->subjects.size()
                                  : has_pools                        ? 1
                                                                     : 0;
  if (step.names.empty()) return;
  if (first_other == 0) {
    for (const NameId name : step.names) add(frame.names[name]);
    return;
  }
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    const Step& part = *step.parts[at];
    if (at == 0 && step.as<Dice>() && part.as<Chain>() && !part.rolls && !part.names.empty()) {
      add(cell_of(part, frame));
    } else if (at < first_other && !part.has_subject) {
      add_to_key(part, key, frame);
    } else {
      for (const NameId name : part.names) add(step.uses(name) ? frame.names[name] : Cell{});
    }
  }
}

void add_faces(const NotedFaces& faces, std::size_t their_start, const Step& step, Frame& frame) {
  frame.budget.spend(KeyIndex::lookup_cost * real(faces.size()));
  for (const auto& [place, noted] : faces) frame.faces.try_emplace(place - their_start + step.span.start, noted);
}

Computed compute(const Step& step, std::span<const Outcome> swept, Workspace& workspace) {
  Frame frame(swept, workspace);
  Value value = value_of(step, frame);
  return {std::move(value), std::move(frame.faces)};
}

}  // namespace

bool Workspace::is_crowded() const {
  return rows.size() + arithmetic.fractions() + arithmetic.records.size() +
             (callees.empty() ? 0 : shapes.size() + callees.size()) >
         limits::workspace_rows;
}

Frame::Frame(std::span<const Outcome> swept, Workspace& workspace)
    : workspace(workspace), budget(workspace.budget), arithmetic(workspace.arithmetic), swept(swept.size()) {
  for (const Outcome number : swept) names.push_back({Type::number, number});
}

void Frame::set(NameId name, Cell cell) {
  if (name >= names.size()) names.resize(name + 1);
  names[name] = cell;
}

void Frame::set(const Names& several, Cell row) {
  budget.spend(row_overhead * real(several.size()));
  for (std::size_t at = 0; at < several.size(); ++at)
    set(several[at], row.type == Type::tuple ? workspace.rows.cell_of(row.outcome, several.size(), at) : row);
}

Value computed(const Step& step, Frame& frame) {
  return std::visit([&](const auto& form) { return compute(form, step, frame); }, step.form);
}

Value remembered(const Step& step, Frame& frame) {
  Memo::Key key{frame.workspace.shapes.of(step)};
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
  const auto is_mistake = [&](NameId name) { return frame.names[name].type == Type::mistake; };
  const bool may_hand_on = value.type == Type::tuple || value.type == Type::mistake;
  if (std::ranges::none_of(step.names, is_mistake) && !(may_hand_on && frame.mistakes.size() > mistakes))
    frame.workspace.memo.keep(std::move(key), value, std::move(faces), step.span.start, outlasts_cell);
  return value;
}

Value value_of(const Step& step, Frame& frame) {
  const Scoped deeper(frame.depth, frame.depth + 1);
  return blame(step.span, [&] {
    frame.budget.spend(step_cost);
    if (frame.sampler) return sampled(step, frame);
    if (const std::optional<Cell> cell = plain_cell(step, frame)) return value_of(*cell);
    return step.rolls ? remembered(step, frame) : computed(step, frame);
  });
}

Value number(const Step& step, Frame& frame) {
  Value value = value_of(step, frame);
  refuse_symbols(value, step.outer, frame.workspace);
  return value;
}

Sum whole(const Step& step, Frame& frame) {
  return blame(step.outer, [&] { return Arithmetic::whole(number(step, frame)); });
}

Sum fixed(const Step& step, Frame& frame, Outcome least) {
  const auto* constant = step.as<Constant>();
  Sum sum = constant && constant->denominator == 1 ? Sum(constant->numerator) : whole(step, frame);
  if (sum.min() != sum.max()) fail(ErrorKind::value, not_fixed, step.outer, not_fixed_hint);
  if (sum.min() < least) fail(ErrorKind::value, say(too_small, {least}), step.outer, too_small_hint);
  return sum;
}

Accuracy each_in(std::span<const StepPtr> range, const Limit& limit, bool takes_words,
                 const std::function<void(Cell, Outcome)>& visit, Frame& frame) {
  Accuracy accuracy;
  const auto number_at = [&](std::size_t at, Outcome least = -largest_outcome) {
    const Sum number = fixed(*range[at], frame, least);
    accuracy += number.accuracy();
    return number.min();
  };
  Shapes& shapes = frame.workspace.shapes;
  if (takes_words && !range[0]->as<Constant>() && !range[0]->rolls && shapes.of(*range[0]) == shapes.of(*range[1])) {
    number_at(2, 1);
    const Faces face = faces_of(*range[0], frame);
    visit({face.type, face.table.min()}, number_at(3, 0));
    return accuracy;
  }
  const Outcome first = number_at(0);
  const Outcome last = range[1] == range[0] ? first : number_at(1);
  const Outcome step = number_at(2, 1);
  const Outcome repeats = number_at(3, 0);
  const Span span{range[0]->outer.start, range[1]->outer.end};
  if (last < first) fail(ErrorKind::value, backward_range, span, backward_range_hint);
  const Outcome numbers = (last - first) / step + 1;
  limit.check(real(numbers), span);
  blame(span, [&] { frame.budget.spend(step_cost + real(numbers) * KeyIndex::lookup_cost); });
  for (Outcome number = first; number <= last; number += step) visit({Type::number, number}, repeats);
  return accuracy;
}

void each_in_range(std::span<const StepPtr> range, std::span<const Outcome> swept, const Limit& limit,
                   const std::function<void(Outcome, Outcome)>& visit, Workspace& workspace) {
  Frame frame(swept, workspace);
  each_in(range, limit, false, [&](Cell number, Outcome repeats) { visit(number.outcome, repeats); }, frame);
}

/// Rewriting changes the order of the work, so it can meet a fault that the formula as written does not have: a sum
/// that leaves the range of outcomes only on the way, or a branch that an earlier `and` would have closed.
Computed compute(const Plan& plan, std::span<const Outcome> swept, Workspace& workspace) {
  try {
    return compute(*plan.rewritten, swept, workspace);
  } catch (const Failure& failure) {
    if (plan.rewritten == plan.written) throw;
    const auto as_written = [&] { return compute(*plan.written, swept, workspace); };
    if (plan.reorders_logic && failure.kind != ErrorKind::limit) return as_written();
    const auto if_right = [&]() -> std::optional<Computed> {
      try {
        return as_written();
      } catch (const Failure&) {
        return {};
      }
    };
    if (auto second = workspace.budget.attempt(second_opinion, if_right); second && *second) return **second;
    throw;
  }
}

}  // namespace pipwise::detail::plan
