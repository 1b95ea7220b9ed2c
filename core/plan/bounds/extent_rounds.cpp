// The extent of rounds. The range of each name of the state is widened until a round can no longer leave it. A name
// whose range has no end has a bound on its growth if a round at most adds to it.
#include <algorithm>
#include <array>

#include "plan/bounds/extent.hpp"

namespace pipwise::detail::plan {
namespace {

/// The first rounds are followed one by one, as far as none of them can be the last.
constexpr double most_unrolled = 20;

/// Has no smaller moments than an exponential wait with this mean.
Range waiting(double mean) {
  constexpr double one_over_e = 0.368;
  return between(0, mean) * (just(1) + repeats(one_over_e));
}

/// `min(a, b) >= 2` as `a >= 2 and b >= 2`, and so on. Null for any other kind of test.
StepPtr as_logic(const Step& test) {
  const auto* compare = test.as<Compare>();
  if (!compare || holds(compare->relation, -1) == holds(compare->relation, 1)) return nullptr;
  for (std::size_t side = 0; side < 2; ++side) {
    const auto* chain = test.parts[side]->as<Chain>();
    if (!chain || !picks(chain->operators[0])) continue;
    const bool needs_all = holds(compare->relation, side == 0 ? 1 : -1) == (chain->operators[0] == Operator::min);
    Parts tests;
    for (const StepPtr& part : test.parts[side]->parts) {
      Parts sides = test.parts;
      sides[side] = part;
      tests.push_back(with_parts(test, std::move(sides)));
    }
    const Chain logic{std::vector(tests.size() - 1, needs_all ? Operator::both : Operator::either)};
    return make(logic, std::move(tests), test.span);
  }
  return nullptr;
}

struct RoundsExtent {
  const Step& step;
  Extents& extents;
  const Rounds& rounds = *step.as<Rounds>();
  Range number = between(0, unbounded);

  /// Only the ranges of its cells, or of their totals.
  Extent state_in(const Step& part) const {
    const Extent tuple = extents.of(part);
    Extent state;
    for (std::size_t at = 0; at < rounds.state.size(); ++at)
      state.cells.push_back({tuple.dice.empty() ? Range() : tuple.cell(at).value});
    return state;
  }

  /// The state after one more round, or that with which the rounds end.
  Extent after(const Extent& state, bool ends) const {
    const Extents::Scope scope(extents);
    for (std::size_t at = 0; at < rounds.state.size(); ++at) extents.hold(rounds.state[at], state.cells[at]);
    extents.hold(rounds.counter, {ends ? number : hull(just(0), number)});
    if (!rounds.is_forever) extents.assume(step[Rounds::stop], ends);
    if (!ends) return state_in(step[Rounds::next]);
    Extent last;
    for (const NameId name : step.binds) last.cells.push_back(extents.held(name));
    if (!rounds.counts) last.cells.back() = {just(0)};
    return last;
  }

  /// All that rounds make of a state, with no growth.
  Extent widened(const Extent& first) const {
    Extent state = first;
    for (bool is_wider = true; is_wider;) {
      is_wider = false;
      const Extent next = after(state, false);
      for (std::size_t at = 0; at < state.cells.size(); ++at) {
        Range& own = state.cells[at].value;
        const Range& later = next.cells[at].value;
        is_wider |= later.least < own.least || later.greatest > own.greatest;
        // A count that starts above 0 is often set back to it.
        const double lower = later.least >= 0 ? 0 : -unbounded;
        own = between(later.least < own.least ? lower : own.least,
                      later.greatest > own.greatest ? unbounded : own.greatest);
      }
      if (!is_wider) state = hull(first, next);
    }
    for (Extent& cell : state.cells) cell.value = between(cell.value.least, cell.value.greatest);
    return state;
  }

  bool may_stop(const Extent& state) const {
    const Extents::Scope scope(extents);
    for (std::size_t at = 0; at < rounds.state.size(); ++at) extents.hold(rounds.state[at], state.cells[at]);
    extents.hold(rounds.counter, {hull(just(0), number)});
    return extents.range(step[Rounds::stop]).reach() != 0;
  }

  /// The most rounds that a drifting name takes to reach a goal, by rising or by falling (`sign` is 1 or -1), and
  /// perhaps to stay there.
  ///
  /// A round brings it no less far than one from the last number before the goal would: say by Y. So by Chernoff's
  /// bound, n rounds fall short of a distance D with a chance of at most 2^(tD) × E[2^(-tY)]^n, for any t above 0.
  /// No field of a record bears on another, so the extents may suppose that all are where the goal's field is.
  Range to_goal(const Goal& goal, std::size_t at, Outcome sign, bool stays, const Extent& start) const {
    Frame& frame = extents.frame;
    const Outcome edge = cell_of(*goal.number, frame) - (goal.at ? sign : 0);
    const auto past_edge = [&](const Extent& state) {
      return (state.cells[at].value - just(real(edge))) * just(real(sign));
    };
    Extent near = widened(start);
    near.cells[at] = {just(real(edge))};
    const Range gain = past_edge(after(near, false));
    const bool is_past = sign > 0 ? goal.above : goal.below;
    // A goal of one number must not be passed.
    const bool is_met = is_past || (goal.at && hull(gain, past_edge(start)).greatest <= 1);
    Range best = between(0, unbounded);
    near.cells[at] = {just(real(edge)) + between(1, unbounded) * just(real(sign))};
    if (!is_met || gain.empty() || (stays && (!is_past || past_edge(after(near, false)).least < 1))) return best;
    const Range distance = within(hull(just(0), just(1) - past_edge(start)), 0, unbounded);
    if (gain.least >= 1) return distance;
    frame.set(rounds.state, value_of(step[Rounds::start], frame).sum.min());
    Records& records = frame.arithmetic.records;
    const Outcome field = goal.field ? frame.arithmetic.field(goal.field->field, goal.field->type) : 0;
    frame.set(rounds.state[at], goal.field ? records.number_of(std::array{Records::Field{field, edge}}) : edge);
    frame.set(rounds.counter, 0);
    const Table next = value_of(step[Rounds::next], frame).sum.table(frame.budget);
    const Divider whole(to_limbs(next.total()));
    const double error = next.accuracy().error();
    for (int power = 3; power > -20; --power) {
      const double t = std::ldexp(1, power);
      frame.budget.spend(real(next.size()) * KeyIndex::lookup_cost);
      double mean = 1e-12 + (error > 0 ? error * std::exp2(-t * gain.least) : 0);
      for (std::size_t row = 0; row < next.size(); ++row) {
        const Outcome cell = frame.workspace.rows.cells_of(next.outcome(row), rounds.state.size())[at];
        const Outcome moved = (goal.field ? records.field(cell, field) : cell) - edge;
        mean += std::max(whole.quotient(next.weight(row)), least_chance) * std::exp2(-t * real(sign * moved));
      }
      if (!(mean < 1)) continue;
      const Range all = distance * just(t / -std::log2(mean)) + between(0, 2) + repeats(mean);
      if (all.size < best.size) best = all;
    }
    return best;
  }

  /// The most rounds until `until`, or a part of it, holds; perhaps for good.
  Range until(const Step& test, bool stays, const Extent& start) const {
    if (const StepPtr logic = as_logic(test)) return until(*logic, stays, start);
    const auto* chain = test.as<Chain>();
    const bool needs_all = chain && chain->operators[0] == Operator::both;
    Range all = needs_all ? just(0) : between(0, unbounded);
    const auto offer = [&](const Range& each) { all = needs_all ? all + each : each.size < all.size ? each : all; };
    if (chain && chain->is_logic()) {
      for (const StepPtr& part : test.parts) offer(until(*part, stays || needs_all, start));
      return all;
    }
    for (std::size_t at = 0; at < rounds.state.size(); ++at) {
      const std::optional<Goal> goal = goal_in(test, rounds.state[at], step);
      if (!goal || std::ranges::count(rounds.drifting, rounds.state[at]) == 0) continue;
      for (const Outcome sign : {-1, 1}) extents.each_way({}, [&] { offer(to_goal(*goal, at, sign, stays, start)); });
    }
    return all;
  }

  /// For names that are known.
  Range length(const Extent& start) const {
    const auto [least, most, wait] = length_of(step, extents.frame).wait.value_or(chain::Wait());
    const Range all = between(least, std::max(least, most)) + waiting(wait);
    return within(all.size < unbounded ? all : until(step[Rounds::stop], false, start),
                  least > 0 || may_stop(start) ? least : 1, unbounded);
  }

  /// A name's growth is at most that of its start and of what all the rounds add, which may rest on other names.
  void find_growth(Extent& state, const Extent& start) const {
    for (bool has_found = number.size < unbounded; has_found;) {
      has_found = false;
      for (std::size_t at = 0; at < state.cells.size(); ++at) {
        Range& own = state.cells[at].value;
        if (own.size < unbounded) continue;
        const Range unknown = std::exchange(own, {own.least, own.greatest, 0, 0, 1});
        Range added = after(state, false).cells[at].value;
        // The number of rounds depends on what they add, which takes its norm at twice p once more.
        const double margin = added.degree > 0 ? 3 * std::exp2(number.degree) : 1;
        const bool only_adds = std::exchange(added.carried, 0) <= 1;
        const Range all = start.cells[at].value + just(margin) * number * added;
        own = only_adds ? Range{unknown.least, unknown.greatest, all.size, all.degree, all.carried} : unknown;
        has_found |= own.size < unbounded;
      }
    }
  }

  /// Rounds that are few can be followed one by one, however fast a name grows.
  void follow_growth(Extent& state, const Extent& start) const {
    const auto is_unproven = [](const Extent& cell) { return !(cell.value.size < unbounded); };
    if (number.greatest > most_unrolled || std::ranges::none_of(state.cells, is_unproven)) return;
    Extent all = start;
    Extent each = start;
    for (int round = 0; round < number.greatest; ++round) all = hull(all, each = after(each, false));
    for (std::size_t at = 0; at < state.cells.size(); ++at) {
      if (is_unproven(state.cells[at])) state.cells[at] = all.cells[at];
    }
  }

  /// Whether a cell of the tuple is read, as a whole number.
  bool is_number(std::size_t at) const {
    const auto& words = rounds.words.content;
    return std::ranges::count(rounds.unread, step.binds[at]) == 0 &&
           (at >= words.size() || (!words[at].second.is_pool && is_whole(words[at].second.type)));
  }

  Range column(std::span<const Outcome> rows, std::size_t size, std::size_t at) const {
    extents.frame.budget.spend(real(rows.size()) * KeyIndex::lookup_cost);
    Range cells;
    for (const Outcome row : rows)
      cells = hull(cells, just(real(extents.frame.workspace.rows.cells_of(row, size)[at])));
    return cells;
  }

  /// Each roll ends as a row of the table does, or as one may from a state where it was left out.
  void narrow_by_table(Extent& last, Extent left) const {
    Frame& frame = extents.frame;
    const std::size_t size = rounds.state.size();
    if (rounds.unread.size() == size && number.size < unbounded) return;
    const Table table = value_of(step, frame).sum.table(frame.budget);
    const bool is_complete = table.accuracy().unfinished == 0;
    const std::vector<Outcome> states = is_complete ? std::vector<Outcome>() : length_of(step, frame).left.states;
    if (!is_complete && states.empty()) return;
    for (std::size_t at = 0; at < size; ++at) {
      if (is_number(at)) left.cells[at] = {column(states, size + 1, at)};
    }
    const Extent later = is_complete ? Extent() : after(widened(after(left, false)), true);
    for (std::size_t at = 0; at <= size; ++at) {
      if (!is_number(at)) continue;
      const Range cells = hull(column(table.outcomes(), size + 1, at), is_complete ? Range() : later.cells[at].value);
      last.cells[at] = {within(last.cells[at].value, cells.least, cells.greatest)};
    }
  }
};

}  // namespace

Extent Extents::states(const Step& step) {
  const RoundsExtent rounds{step, *this};
  return rounds.widened(rounds.state_in(step[Rounds::start]));
}

Extent Extents::of_rounds(const Step& step) {
  RoundsExtent rounds{step, *this};
  const Extent start = rounds.state_in(step[Rounds::start]);
  Range number;
  if (is_computed_ && !rounds.rounds.is_forever &&
      each_way(step.parts, [&] { number = hull(number, rounds.length(start)); }))
    rounds.number = number;
  Extent all = rounds.widened(start);
  rounds.find_growth(all, start);
  rounds.follow_growth(all, start);
  // In the long run, a state is one that rounds have made.
  for (std::size_t at = 0; rounds.rounds.is_forever && at < start.cells.size(); ++at) all = rounds.after(all, false);
  Extent state = start;
  for (int round = 0; round < std::min(rounds.number.least, most_unrolled); ++round) state = rounds.after(state, false);
  state = rounds.widened(state);
  for (std::size_t at = 0; at < all.cells.size(); ++at)
    all.cells[at].value = within(all.cells[at].value, state.cells[at].value.least, state.cells[at].value.greatest);
  Extent last = rounds.after(all, true);
  if (is_known(step) && !step.is_endless) each_way({}, [&] { rounds.narrow_by_table(last, all); });
  return last;
}

bool may_end(const Step& step, const Extent& state, Frame& frame) {
  Extents extents(frame, false);
  const RoundsExtent rounds{step, extents};
  return rounds.may_stop(rounds.widened(rounds.after(state, false)));
}

}  // namespace pipwise::detail::plan
