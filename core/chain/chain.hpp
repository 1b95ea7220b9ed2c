/// Rounds that are repeated until they stop. A state is only a number here; its meaning is the caller's.
#pragma once

#include <functional>

#include "distribution/table.hpp"

namespace pipwise::detail::chain {

struct Rules {
  /// The chances of the first state.
  Table start;
  /// Both get a state and the number of rounds finished, and each says whether it reads the latter.
  std::function<bool(Outcome, Outcome)> stops = {};
  std::function<Table(Outcome, Outcome)> next = {};
  bool stop_is_timed = false;
  bool next_is_timed = false;
  /// Whether the ending reads the number of rounds.
  bool counts = false;
  /// The outcome for a last state and its rounds.
  std::function<Outcome(Outcome, Outcome)> ending = {};
  /// A state in words, for a message.
  std::function<Text(Outcome)> describe = {};
};

/// Rounds that have no bound stop once the chance of still going is under one in this many.
inline constexpr std::uint64_t cut_odds = 1'000'000'000'000;

/// Exact where the states are finite and the rounds are not counted, or are bounded. Otherwise some rolls
/// may end in the state that they had, and long weights are rounded. Refuses a state that cannot end.
Table run(const Rules& rules, Budget& budget);

}  // namespace pipwise::detail::chain
