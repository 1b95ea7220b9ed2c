// The extent of rounds. The range of each name of the state is widened until a round can no longer leave it. A name
// whose range has no end has a bound on its growth if a round at most adds to it.
#include <algorithm>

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
    extents.assume(step[Rounds::stop], ends);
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
        own = between(later.least < own.least ? -unbounded : own.least,
                      later.greatest > own.greatest ? unbounded : own.greatest);
      }
      if (!is_wider) state = hull(first, next);
    }
    for (Extent& cell : state.cells) cell.value = between(cell.value.least, cell.value.greatest);
    return state;
  }

  /// The most rounds that a drifting name takes to reach its goal, by rising or by falling (`sign` is 1 or -1).
  ///
  /// A round brings it no less far than one from the last number before the goal would: say by Y. So by Chernoff's
  /// bound, n rounds fall short of a distance D with a chance of at most 2^(tD) × E[2^(-tY)]^n, for any t above 0.
  Range to_goal(std::size_t at, Outcome sign, const Extent& start) const {
    Frame& frame = extents.frame;
    const Goal goal = *goal_of(rounds.state[at], step);
    const Outcome edge = cell_of(*goal.number, frame) - (goal.at ? sign : 0);
    const auto past_edge = [&](const Extent& state) {
      return (state.cells[at].value - just(real(edge))) * just(real(sign));
    };
    Extent near = widened(start);
    near.cells[at] = {just(real(edge))};
    const Range gain = past_edge(after(near, false));
    // A goal of one number must not be passed.
    const bool is_met = (sign > 0 ? goal.above : goal.below) || (goal.at && hull(gain, past_edge(start)).greatest <= 1);
    Range best = between(0, unbounded);
    if (!is_met) return best;
    const Range distance = within(hull(just(0), just(1) - past_edge(start)), 0, unbounded);
    if (gain.least >= 1) return distance;
    frame.set(rounds.state, value_of(step[Rounds::start], frame).sum.min());
    frame.set(rounds.state[at], edge);
    frame.set(rounds.counter, 0);
    const Table next = value_of(step[Rounds::next], frame).sum.table(frame.budget);
    const Divider whole(to_limbs(next.total()));
    const double error = next.accuracy().error();
    for (double t = 8; t > 1e-6; t /= 2) {
      frame.budget.spend(real(next.size()) * KeyIndex::lookup_cost);
      double mean = 1e-12 + (error > 0 ? error * std::exp2(-t * gain.least) : 0);
      for (std::size_t row = 0; row < next.size(); ++row) {
        const Outcome cell = frame.workspace.rows.cells_of(next.outcome(row), rounds.state.size())[at];
        mean += std::max(whole.quotient(next.weight(row)), least_chance) * std::exp2(-t * real(sign * (cell - edge)));
      }
      if (!(mean < 1)) continue;
      const Range all = distance * just(t / -std::log2(mean)) + between(0, 2) + repeats(mean);
      if (all.size < best.size) best = all;
    }
    return best;
  }

  /// For names that are known.
  Range length(const Extent& start) const {
    const auto [least, most, wait] = length_of(step, extents.frame);
    Range all = between(least, most) + waiting(wait);
    for (std::size_t at = 0; at < rounds.state.size(); ++at) {
      if (std::ranges::count(rounds.drifting, rounds.state[at]) == 0) continue;
      for (const Outcome sign : {-1, 1}) {
        if (all.size == unbounded)
          extents.each_way({}, [&] { all = within(to_goal(at, sign, start), least, unbounded); });
      }
    }
    return all;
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

  /// Rounds that have an exact table go by it.
  void narrow_by_table(Extent& last) const {
    Frame& frame = extents.frame;
    const Value value = value_of(step, frame);
    if (!value.accuracy().is_perfect()) return;
    const Table table = value.sum.table(frame.budget);
    frame.budget.spend(real(table.size() * last.cells.size()) * KeyIndex::lookup_cost);
    const auto& words = rounds.words.content;
    for (std::size_t at = 0; at < last.cells.size(); ++at) {
      if (at < words.size() && (words[at].second.is_pool || !is_whole(words[at].second.type))) continue;
      Range cells;
      for (const Outcome row : table.outcomes())
        cells = hull(cells, just(real(frame.workspace.rows.cells_of(row, last.cells.size())[at])));
      last.cells[at] = {cells};
    }
  }
};

}  // namespace

Extent Extents::of_rounds(const Step& step) {
  RoundsExtent rounds{step, *this};
  const Extent start = rounds.state_in(step[Rounds::start]);
  Range number;
  if (is_computed_ && each_way(step.parts, [&] { number = hull(number, rounds.length(start)); }))
    rounds.number = number;
  Extent all = rounds.widened(start);
  rounds.find_growth(all, start);
  Extent state = start;
  for (int round = 0; round < std::min(rounds.number.least, most_unrolled); ++round) state = rounds.after(state, false);
  state = rounds.widened(state);
  for (std::size_t at = 0; at < all.cells.size(); ++at)
    all.cells[at].value = within(all.cells[at].value, state.cells[at].value.least, state.cells[at].value.greatest);
  Extent last = rounds.after(all, true);
  if (is_known(step) && !step.is_endless) each_way({}, [&] { rounds.narrow_by_table(last); });
  return last;
}

bool may_end(const Step& step, Frame& frame) {
  Extents extents(frame, false);
  const RoundsExtent rounds{step, extents};
  const Extent all = rounds.widened(rounds.state_in(step[Rounds::start]));
  for (std::size_t at = 0; at < all.cells.size(); ++at) extents.hold(rounds.rounds.state[at], all.cells[at]);
  return extents.range(step[Rounds::stop]).reach() != 0;
}

}  // namespace pipwise::detail::plan
