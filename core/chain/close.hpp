/// Chains in doubles. Chances are only multiplied and added, so even the smallest keeps its relative precision.
#pragma once

#include "chain/visits.hpp"

namespace pipwise::detail::chain {

/// A chance or a mean number of visits, and a bound on its error in roundings: the two lanes of one SIMD register.
using Mass [[gnu::vector_size(16)]] = double;
using Masses = std::vector<Mass>;

/// The sum gains a rounding of its own.
[[gnu::always_inline]] inline void pour(Mass& sum, Mass term) {
  const Mass both = sum + term;
  sum = both + __builtin_shufflevector(Mass{}, both, 0, 2);
}

[[gnu::always_inline]] inline Mass rounded(Mass mass, double times) {
  const double own = mass[0] < least_mass ? least_mass : mass[0];
  return Mass{own, mass[1] + times * own};
}

/// Of each row of the start.
Masses masses_of(const Table& start);

/// Hands masses on through the components in order, until they rest in nodes that have no move.
class Push {
 public:
  Push(const Graph& graph, bool is_level) : order(graph, is_level), visits(graph.budget), graph_(graph) {}

  /// In a level, an edge adds to the masses for the number of its gain. The first masses are handed on, and a node with
  /// a move is left with its visits. Refuses a cycle that nothing leaves, unless the rules go on for ever:
  /// then its states are left with their shares of the long run.
  void run(Mass* const* by_gain);
  void run(Masses& masses) { run(std::array{masses.data()}.data()); }

  const Order order;
  Visits visits;
  /// What the runs have met: the closed cycles, whether any cycle gains, and the edges.
  std::vector<Order::Cycle> closed;
  bool has_gaining_cycle = false;
  double edges = 0;

 private:
  void hand_on(const Node& node, Mass mass, Mass* const* by_gain);
  void pass(const Order::Cycle& cycle, Mass* const* by_gain);

  const Graph& graph_;
  const Order::Cycle* loaded_ = nullptr;
};

/// What is proven of the rolls that a table leaves out.
struct LeftOut {
  /// None of all the rolls ends before this round.
  double first_round = 0;
  /// The outcomes for the states in which they were left; none if that is not known.
  std::vector<Outcome> states = {};
};

/// Gathers the masses that end, or are left out, into a table.
class Endings {
 public:
  /// With a denominator, each has a count over that. Equal counts come one after another.
  Endings(Graph& graph, std::optional<Outcome> denominator) : graph_(graph), denominator_(denominator) {}

  void add(Place node, Outcome count, Mass mass);
  void leave_out(Place node, Outcome count, double chance);
  std::size_t size() const { return masses_.size(); }
  /// So many stages were passed on average.
  Table finish(double stages);

  LeftOut left;
  double unfinished = 0;

 private:
  Place ending_of(Place node);
  Outcome outcome_of(Place ending, Outcome count) const;

  Graph& graph_;
  std::optional<Outcome> denominator_;
  KeyIndex endings_{1};
  /// By node and by ending, plus one: its ending, and its last row.
  std::vector<Place> node_endings_;
  std::vector<Place> last_rows_;
  std::vector<Place> row_endings_;
  std::vector<Outcome> counts_;
  Masses masses_;
  std::vector<Place> is_left_;
  bool knows_left_ = true;
  double blocked_ = 0;
};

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
