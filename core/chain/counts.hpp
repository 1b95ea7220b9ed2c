/// The table of a count, in doubles: of the number of rounds, or of a tally.
#pragma once

#include "chain/endings.hpp"

namespace pipwise::detail::chain {

/// The gains of a graph and its starts, by their numbers, over one denominator.
struct Amounts {
  /// Nothing if a numerator would be out of range.
  static std::optional<Amounts> of(const Graph& graph);

  /// 0 for a gain that does not occur.
  std::vector<Outcome> numerators;
  Outcome denominator = 1;
  /// Of the edges alone.
  Outcome least = 0;
  Outcome greatest = 0;
  Outcome step = 0;

 private:
  explicit Amounts(const Graph& graph);
};

/// How far a method in doubles went, from which that in exact weights can tell its work.
struct Passed {
  double edges = unbounded;
  double rounds = 0;
};

struct Answer {
  Table table;
  LeftOut left = {};
  /// Only where there may be an exact table that this is not.
  Passed passed = {};
};

/// Of the tolerance, the chance below which one state or level is not worth following.
inline constexpr double negligible = 1e-7;

/// What the graph has shown of a count: its mean, and whether it has no greatest.
struct Outlook {
  double mean = 0;
  bool is_endless = false;
};

/// Moves the masses one round at a time, and follows only the nodes that get one. All end at the `last_round`.
Answer by_rounds(Graph& graph, bool counts, double last_round, Outlook outlook);

/// Solves for one value of the tally after another, where it only rises or only falls. Nothing if its strides are too
/// long.
std::optional<Answer> by_levels(Graph& graph, const Amounts& amounts, double stages, Outlook outlook);

/// Refuses a table for what its count is on average.
[[noreturn]] void refuse_rows(double mean);

/// Tells from how the chance of still going falls whether the rest of a count would fit.
class Pace {
 public:
  Pace(const Budget& budget, Outlook outlook) : budget_(budget), outlook_(outlook), work_(budget) {}

  /// So much of the count has gone by. Each unit of it is `unit` to the reader.
  void check(double count, double going, double rows, double unit);

 private:
  const Budget& budget_;
  Outlook outlook_;
  Forecast work_;
  double least_work_ = 1e7;
  double count_ = 0;
  double going_ = 1;
  double rows_ = 0;
};

}  // namespace pipwise::detail::chain
