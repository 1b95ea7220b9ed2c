// Branches, tables and conditions. A branch that cannot be taken is not computed, so it raises no error.
#include "distribution/combine.hpp"
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

const Step& branch_at(const Step& step, Outcome place) {
  return *step[Pick::branches][static_cast<std::size_t>(place)];
}

/// The branches, mixed by the chances of their places.
Value mixed(const Table& places, const Step& step, Frame& frame) {
  if (places.size() == 1) return value_of(branch_at(step, places.min()), frame).plus(places.accuracy());
  Arithmetic::Mixture mixture(frame.arithmetic);
  for (std::size_t row = 0; row < places.size(); ++row) {
    const Step& branch = branch_at(step, places.outcome(row));
    const Value value = value_of(branch, frame);
    blame(branch.outer, [&] { mixture.add(places.weight(row), value); });
  }
  return mixture.finish(places.accuracy());
}

/// The branch for yes has place 0.
Table places_of(const Truth& truth) { return yes_or_no(truth.no, truth.yes).with(truth.accuracy); }

}  // namespace

Truth truth_of(const Step& step, Frame& frame) {
  return blame(step.outer, [&] { return frame.arithmetic.truth(value_of(step, frame)); });
}

Pool chosen_pool(const Step& step, Pool (*pool_at)(const Step&, Frame&), Frame& frame) {
  const Step& chooser = step[Pick::selector];
  const Table places =
      step.as<If>() ? places_of(truth_of(chooser, frame)) : value_of(chooser, frame).sum.table(frame.budget);
  std::vector<std::pair<Weight, Pool>> cases;
  for (std::size_t row = 0; row < places.size(); ++row)
    cases.emplace_back(places.count(row), pool_at(branch_at(step, places.outcome(row)), frame));
  return Pool::choice(std::move(cases)).plus(places.accuracy());
}

Value compute(const If& /*choice*/, const Step& step, Frame& frame) {
  const Truth truth = truth_of(step[If::condition], frame);
  if (truth.yes == 0 || truth.no == 0)
    return value_of(step[truth.no == 0 ? If::yes : If::no], frame).plus(truth.accuracy);
  return mixed(places_of(truth), step, frame);
}

Value compute(const Match& match, const Step& step, Frame& frame) {
  const Value value = value_of(step[Match::value], frame);
  std::vector<Outcome> numbers;
  for (const StepPtr& number : step[Match::numbers]) numbers.push_back(cell_of(*number, frame));
  const auto answer_for = [&](Outcome outcome) -> Outcome {
    const auto stands = [&](Relation relation, std::size_t at) {
      return frame.arithmetic.stands(outcome, value.type, relation, numbers[at], step[Match::numbers][at]->type);
    };
    std::size_t number = 0;
    for (std::size_t place = 0; place < match.tests.size(); ++place) {
      if (match.tests[place].empty() || passes(match.tests[place], number, stands))
        return match.gives_place ? static_cast<Outcome>(place) : 1;
    }
    if (match.gives_place)
      fail(ErrorKind::value, say(no_band, {frame.arithmetic.text_of(outcome, value.type)}), {}, no_band_hint);
    return 0;
  };
  if (value.sum.constant()) return {Sum(answer_for(*value.sum.constant())), step.type};
  const Table table = value.sum.table(frame.budget);
  frame.budget.spend(real(table.size()) * real(numbers.size()) * row_overhead);
  return {Sum(map_outcomes(table, answer_for, frame.budget)), step.type};
}

Value compute(const Pick& /*pick*/, const Step& step, Frame& frame) {
  return mixed(value_of(step[Pick::selector], frame).sum.table(frame.budget), step, frame);
}

Value compute(const Verdict& /*verdict*/, const Step& step, Frame& frame) {
  if (step.parts.empty()) return {Sum(rejected), Type::rejection};
  Value value = value_of(step[Verdict::value], frame);
  if (value.sum.min() == rejected) limits::outcome.refuse();
  return value;
}

Value compute(const Retry& /*retry*/, const Step& step, Frame& frame) {
  Value value = value_of(step[Retry::verdicts], frame);
  keep_passing(value, frame.workspace);
  return value;
}

Fraction keep_passing(Value& value, Workspace& workspace) {
  auto [passed, chance] = workspace.arithmetic.passing(value);
  const Accuracy& accuracy = value.accuracy();
  if (!passed) {
    Failure failure(ErrorKind::value, impossible, {}, impossible_hint);
    failure.may_be_shallow = accuracy.unfinished > 0;
    if (failure.may_be_shallow) failure.message = say(too_rare, {exponent_of(accuracy.absolute())});
    throw Failure(failure);
  }
  if (!accuracy.is_perfect())
    passed->sum = passed->sum.with(worst(passed->accuracy(), {.rarity = accuracy.rarity / to_double(chance)}));
  value = *std::move(passed);
  return chance;
}

}  // namespace pipwise::detail::plan
