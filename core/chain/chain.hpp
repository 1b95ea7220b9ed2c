/// Rounds that are repeated until they stop, or for ever. Each function refuses a state that cannot end.
#pragma once

#include "chain/counts.hpp"

namespace pipwise::detail::chain {

/// What a table tells of the rounds beside their last state.
struct Question {
  bool has_tally = false;
  bool counts_rounds = false;
  /// All rolls end there.
  double last_round = unbounded;
  /// False where an exact try is known to fail.
  bool may_be_exact = true;
  /// With more states than this, the table is refused for its rows. It is of a tally with that mean.
  double most_states = unbounded;
  double mean = 0;
};

/// Exact where the states are few, and there is no tally. Otherwise it is close, and leaves out the rolls that are
/// still going once their chance is within the budget's tolerance. The table is empty if the tally must be a part of
/// the state, and the question is then the one to ask.
Answer answer(Graph& graph, Question& question);

/// Only an exact table, for other rules of rounds that have had a close one. Nothing if it takes too much work.
std::optional<Table> exact_table(Graph& graph, const Question& question, const Passed& least);

struct Moments {
  /// Exact if it has no error.
  Fraction mean;
  double mean_error = 0;
  /// Only if it was wanted.
  double variance = 0;
  double variance_error = 0;
  /// With no error of its own: it tells of a house rule's cut-off.
  Accuracy accuracy = {};
};

/// Of the tally. Nothing if the states have no end, or a roll is not exact.
std::optional<Moments> moments_of(Graph& graph, bool wants_variance);

/// The number of rounds is from `least` to `most`, and perhaps some more. However many of those have gone by, the rest
/// are at most `mean` on average. By Kac's formula, they then have no greater moments than an exponential wait with
/// that mean.
struct Wait {
  double least = 0;
  double most = 0;
  double mean = unbounded;
};

/// It looks as far as `Graph::explore`. The outcomes that a roll leaves out may lead anywhere, unless the rules have
/// only one state that goes on.
Wait longest_wait(Graph& graph, double enough, bool has_one_state);

}  // namespace pipwise::detail::chain
