#include <algorithm>
#include <array>

#include "distribution/combine.hpp"
#include "messages/en/values.hpp"
#include "plan/bounds/extent.hpp"

namespace pipwise::detail::plan {
namespace {

/// Numbers a state together with a number of rounds, with 0 in the place of some of its names.
std::function<Outcome(Outcome, Outcome)> without(Names some, const Rounds& rounds, Outcome most_rounds, Rows& rows) {
  return [some = std::move(some), &names = rounds.state, most_rounds, &rows,
          cells = std::vector<Outcome>(rounds.state.size() + 1)](Outcome state, Outcome finished) mutable {
    const Key own = rows.cells_of(state, names.size());
    for (std::size_t at = 0, next = 0; at < own.size(); ++at) {
      const bool is_left_out = next < some.size() && some[next] == names[at];
      cells[at] = is_left_out ? 0 : own[at];
      if (is_left_out) ++next;
    }
    cells.back() = std::min(finished, most_rounds);
    return rows.number_of(cells);
  };
}

/// Lets one state stand for all that go on and differ only in names that the round does not read, such as the last roll
/// in `repeat x = d100 until x = 1`.
void merge_alike(chain::Rules& rules, const std::function<Outcome(Outcome, Outcome)>& part_read, Budget& budget) {
  // Both for a state, and for the part of one that is read.
  const auto known = std::make_shared<std::array<std::map<Outcome, Outcome>, 2>>();
  const auto merged = [part_read, &budget, known, stops = rules.stops](const Table& states) {
    const auto stand_in = [&](Outcome state) {
      const auto [found, is_new] = (*known)[0].try_emplace(state, state);
      if (!is_new || stops(state, 0)) return found->second;
      return found->second = (*known)[1].try_emplace(part_read(state, 0), state).first->second;
    };
    return map_outcomes(states, stand_in, budget);
  };
  rules.start = merged(rules.start);
  rules.next = [merged, next = rules.next](Outcome state, Outcome finished) { return merged(next(state, finished)); };
}

/// What `until rounds = 10` makes sure of.
double most_rounds(const Step& step, Frame& frame) {
  const std::optional<Goal> goal = goal_in(step[Rounds::stop], step.as<Rounds>()->counter, step);
  if (!goal) return unbounded;
  const double number = real(cell_of(*goal->number, frame));
  return goal->above ? std::max(number + (goal->at ? 0 : 1), 0.0) : goal->at && number >= 0 ? number : unbounded;
}

chain::Length& noted_length(const Step& step, Frame& frame) {
  Workspace& workspace = frame.workspace;
  std::vector<Outcome> cells;
  for (const NameId name : step.names) cells.push_back(frame.names[name]);
  const std::array key{workspace.shapes.of(step), workspace.rows.number_of(cells)};
  const std::size_t at = workspace.computed_rounds.index_of(key);
  workspace.lengths.resize(workspace.computed_rounds.size());
  return workspace.lengths[at];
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
  const Scoped anew(frame.is_bounded, false);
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
  rules.ending = without(rounds.unread, rounds, largest_outcome, rows);
  rules.describe = [&](Outcome state) {
    std::vector<Text> values;
    for (const auto& [word, name] : rounds.words.content) {
      const Outcome cell = rows.cells_of(state, size)[values.size()];
      values.emplace_back(word + " = " + text_of(cell, name.type, name.is_pool, frame.workspace));
    }
    return list(values);
  };
  Names unused;
  std::ranges::copy_if(rounds.state, std::back_inserter(unused), [&](NameId name) { return !round.uses(name); });
  if (!unused.empty() && !rules.stop_is_timed) merge_alike(rules, without(unused, rounds, 0, rows), frame.budget);
  const double most = most_rounds(step, frame);
  const bool has_smaller_core = rounds.idle != unused || rules.stop_is_timed || rules.next_is_timed;
  if (has_smaller_core && most == unbounded && rounds.settled < largest_outcome)
    rules.core = without(rounds.idle, rounds, rounds.settled, rows);
  rules.keeps_cores = rounds.keeps_cores;
  rules.may_stop = [&] { return may_end(step, frame); };
  auto [endings, length] = chain::run(rules, frame.budget);
  if (length.wait > 0 && most < unbounded) {
    length.most = most;
    length.wait = 0;
  }
  noted_length(step, frame) = std::move(length);
  return {Sum(endings.plus(test)), Type::tuple};
}

std::optional<TallyMoments> tally_moments(const Step& /*rounds*/, std::size_t /*place*/, bool /*wants_variance*/,
                                          Frame& /*frame*/) {
  return {};
}

const chain::Length& length_of(const Step& rounds, Frame& frame) {
  if (noted_length(rounds, frame).wait == unbounded) value_of(rounds, frame);
  return noted_length(rounds, frame);
}

}  // namespace pipwise::detail::plan
