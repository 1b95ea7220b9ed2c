#include <algorithm>
#include <array>

#include "chain/chain.hpp"
#include "distribution/combine.hpp"
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

/// Lets one state stand for all that go on and differ only in names that the round does not read, such as the last roll
/// in `repeat x = d100 until x = 1`.
void merge_alike(chain::Rules& rules, const Rounds& rounds, const Step& round, Frame& frame) {
  const auto is_read = [&](NameId name) { return round.uses(name); };
  if (rules.stop_is_timed || std::ranges::all_of(rounds.state, is_read)) return;
  // Both for a state, and for the part of one that is read.
  const auto known = std::make_shared<std::array<std::map<Outcome, Outcome>, 2>>();
  const auto merged = [&rounds, &round, &frame, known, stops = rules.stops](const Table& states) {
    const auto stand_in = [&](Outcome state) {
      const auto [found, is_new] = (*known)[0].try_emplace(state, state);
      if (!is_new || stops(state, 0)) return found->second;
      Rows& rows = frame.workspace.rows;
      std::vector<Outcome> read(rounds.state.size());
      for (std::size_t at = 0; at < read.size(); ++at) {
        if (round.uses(rounds.state[at])) read[at] = rows.cells_of(state, read.size())[at];
      }
      return found->second = (*known)[1].try_emplace(rows.number_of(read), state).first->second;
    };
    return map_outcomes(states, stand_in, frame.budget);
  };
  rules.start = merged(rules.start);
  rules.next = [merged, next = rules.next](Outcome state, Outcome finished) { return merged(next(state, finished)); };
}

}  // namespace

std::string text_of(Outcome cell, Type type, bool is_pool, const Workspace& workspace) {
  if (!is_pool) return workspace.arithmetic.text_of(cell, type);
  constexpr Outcome most_listed = 6;
  std::string text;
  for (const Rows::Like& dice : workspace.rows.dice_of(cell)) {
    const std::string face = workspace.arithmetic.text_of(dice.face, type);
    if (dice.count > most_listed) text.insert(0, ", " + face + ":" + std::to_string(dice.count));
    for (Outcome each = 0; each < dice.count && dice.count <= most_listed; ++each) text.insert(0, ", " + face);
  }
  return "{" + text.erase(0, 2) + "}";
}

Value compute(const Rounds& rounds, const Step& step, Frame& frame) {
  Rows& rows = frame.workspace.rows;
  const Step& stop = step[Rounds::stop];
  const Step& round = step[Rounds::next];
  const std::size_t size = rounds.state.size();
  const auto enter = [&](Outcome state, Outcome finished) {
    const Key cells = rows.cells_of(state, size);
    for (std::size_t at = 0; at < size; ++at) frame.set(rounds.state[at], cells[at]);
    frame.set(rounds.counter, finished);
  };
  // A test may have dice that can come out in only one way. It is made before each round, and at the end.
  Accuracy test;
  chain::Rules rules{value_of(step[Rounds::start], frame).sum.table(frame.budget)};
  rules.stops = [&](Outcome state, Outcome finished) {
    enter(state, finished);
    const auto [yes, no, accuracy] = truth_of(stop, frame);
    test = worst(test, accuracy);
    if (yes > 0 && no > 0) fail(ErrorKind::value, stop_rolls, stop.outer, stop_rolls_hint);
    return yes > 0;
  };
  rules.next = [&](Outcome state, Outcome finished) {
    enter(state, finished);
    // The chain remembers it.
    return blame(round.span, [&] { return computed(round, frame).sum.table(frame.budget); }).plus(test);
  };
  rules.stop_is_timed = stop.uses(rounds.counter);
  rules.next_is_timed = round.uses(rounds.counter);
  rules.counts = rounds.counts;
  std::vector<Outcome> cells(size + 1);
  rules.ending = [&](Outcome state, Outcome finished) {
    std::ranges::copy(rows.cells_of(state, size), cells.begin());
    cells[size] = finished;
    return rows.number_of(cells);
  };
  rules.describe = [&](Outcome state) {
    std::vector<Text> values;
    for (const auto& [word, name] : rounds.words.content) {
      const Outcome cell = rows.cells_of(state, size)[values.size()];
      values.emplace_back(word + " = " + text_of(cell, name.type, name.is_pool, frame.workspace));
    }
    return list(values);
  };
  merge_alike(rules, rounds, round, frame);
  const Table endings = chain::run(rules, frame.budget);
  return {Sum(endings.plus(test)), Type::tuple};
}

}  // namespace pipwise::detail::plan
