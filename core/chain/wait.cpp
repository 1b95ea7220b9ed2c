// Bounds the mean number of rounds that are left, from whichever state, by Foster's criterion: if each round lowers
// some h ≥ 0 by at least c on average, then at most h/c rounds are left on average.
//
// The true means are such an h, with c = 1, and Gauss-Seidel sweeps rise towards them. After a sweep in which none rose
// by more than a quarter, each was computed from others that are at most that much too low, so c is 3/4.
#include <algorithm>

#include "chain/states.hpp"
#include "distribution/combine.hpp"

namespace pipwise::detail::chain {

double longest_wait(States& states, std::span<const Component> components, Budget& budget) {
  const Accuracy of_move = states.accuracy(1);
  if (states.start().chances.accuracy().unfinished > 0 || (of_move.unfinished > 0 && !states.rules().keeps_cores))
    return unbounded;
  std::vector<double> means(states.size());
  double longest = 0;
  for (std::size_t later = components.size(); later-- > 0;) {
    for (double rise = 1; rise > 0.25;) {
      rise = 0;
      for (const std::size_t place : components[later]) {
        const Move& move = *states.move(place);
        budget.spend(2 * row_overhead * real(move.targets.size() + 4));
        const Divider whole(to_limbs(move.chances.total()));
        // Staying changes only how long it takes to leave.
        double rounds = 1;
        double leaving = 0;
        for (std::size_t row = 0; row < move.targets.size(); ++row) {
          const double chance = move.targets[row] == place ? 0 : whole.quotient(move.chances.weight(row));
          rounds += chance * means[move.targets[row]];
          leaving += chance;
        }
        const double before = std::exchange(means[place], rounds / leaving);
        if (components[later].size() > 1) rise = std::max(rise, means[place] - before);
        longest = std::max(longest, means[place]);
      }
    }
  }
  // An error in the chances, or in these sums of them, may move the mean of h by that share of the greatest.
  const double fall = 0.75 - (of_move.unfinished + of_move.rounding + 0x1p-50 * real(states.size())) * longest;
  return fall > 0 ? longest / fall : unbounded;
}

Wait wait_of_cores(States& states, std::size_t enough, double work, Budget& budget) {
  constexpr Outcome ended = -1;
  const Rules& rules = states.rules();
  KeyIndex cores(1);
  // For each core, the first place that had it, and in which round.
  std::vector<std::size_t> places;
  std::vector<Outcome> rounds;
  const auto merged = [&](const Move& move, Outcome round) {
    std::size_t row = 0;
    const auto core_of = [&](Outcome state) {
      const std::size_t place = move.targets[row++];
      if (states.stops(place, round)) return ended;
      const std::size_t core = cores.index_of(std::array{rules.core(state, round)});
      places.resize(cores.size(), place);
      rounds.resize(cores.size(), round);
      return static_cast<Outcome>(core);
    };
    return map_outcomes(move.chances, core_of, budget);
  };
  Rules smaller{.start = merged(states.start(), 0), .keeps_cores = rules.keeps_cores};
  smaller.stops = [](Outcome core, Outcome) { return core == ended; };
  smaller.next = [&](Outcome core, Outcome) {
    const auto at = static_cast<std::size_t>(core);
    return merged(*states.move(places[at], rounds[at]), rounds[at] + 1);
  };
  smaller.describe = [&](Outcome core) {
    return rules.describe(states.state_at(places[static_cast<std::size_t>(core)]));
  };
  States all(smaller, budget);
  const bool is_whole = all.explore(enough, work);
  const std::vector<Component> components = all.components();
  return {is_whole ? longest_wait(all, components, budget) : unbounded, all.has_cycle(components)};
}

}  // namespace pipwise::detail::chain
