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
  /// The _core_ of a state that goes on, in a round: a number for all that bears on how long it lasts. Empty if that is
  /// the whole state, or is not known.
  std::function<Outcome(Outcome, Outcome)> core = {};
  /// Whether the outcomes that an endless roll leaves out of a move lead to no other cores.
  bool keeps_cores = false;
  /// False if the rules themselves show that no state stops. It is asked only once many have not.
  std::function<bool()> may_stop = {};
};

/// What is proven of the number of rounds. It is from `least` to `most`, and perhaps some more.
struct Length {
  double least = 0;
  double most = 0;
  /// However many of those more have gone by, the rest are at most this many on average. By Kac's formula, they then
  /// have no greater moments than an exponential wait with this mean.
  double wait = unbounded;
  /// The states in which rolls were left out, unless moves have left out some too.
  std::vector<Outcome> left = {};
};

struct Endings {
  Table table;
  Length length;
};

/// Exact where the states are finite and the rounds are not counted, or are bounded. Otherwise the rolls that are still
/// going once their chance is within the budget's tolerance are left out. Refuses a state that cannot end.
Endings run(const Rules& rules, Budget& budget);

}  // namespace pipwise::detail::chain
