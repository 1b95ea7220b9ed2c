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

}  // namespace pipwise::detail::chain
