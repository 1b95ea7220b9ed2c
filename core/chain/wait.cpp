// Bounds the mean number of rounds that are left, from whichever state, by Foster's criterion: if each stage lowers
// some h ≥ 0 by at least c on average, then at most h/c stages are left on average.
//
// The true means are such an h, with c = 1, and Gauss-Seidel sweeps rise towards them. After a sweep in which none rose
// by more than a quarter, each was computed from others that are at most that much too low, so c is 3/4.
#include <algorithm>

#include "chain/chain.hpp"
#include "chain/visits.hpp"

namespace pipwise::detail::chain {

namespace {

/// The nodes were found by the shortest ways to them.
double fewest_stages(const Graph& graph) {
  Place end = 0;
  for (const Graph::Start& start : graph.starts) end = std::max(end, start.node + 1);
  double stages = 0;
  for (Place node = 0, later = end; node < graph.nodes.size() && graph.nodes[node].kind != Node::Kind::stops;) {
    for (const Place target : std::span(graph.nodes[node].targets, graph.nodes[node].move.size))
      later = std::max(later, target + 1);
    if (++node < end) continue;
    end = later;
    ++stages;
  }
  return stages;
}

}  // namespace

Wait longest_wait(Graph& graph, double enough, bool has_one_state) {
  if (!graph.explore(enough) || graph.blockage) return {};
  const bool may_miss = graph.accuracy(1).unfinished > 0;
  if (may_miss && !has_one_state) return {};
  const Order order(graph, false);
  std::vector<double> means(graph.nodes.size());
  double longest = 0;
  auto cycle = order.cycles.begin();
  for (Place first = 0; first < order.nodes.size();) {
    const Place size = cycle != order.cycles.end() && cycle->first == first ? cycle++->size : 1;
    for (double rise = 1; rise > 0.25;) {
      rise = 0;
      for (const Place place : std::span(order.nodes).subspan(first, size)) {
        const Node& node = graph.nodes[place];
        graph.budget.spend(20 + 4 * node.move.size);
        // Staying changes only how long it takes to leave.
        double stages = 1;
        double leaving = 0;
        double most = 0;
        for (Place at = 0; at < node.move.size; ++at) {
          const double chance = node.targets[at] == place ? 0 : graph.edges_of(node)[at].chance;
          stages += chance * means[node.targets[at]];
          leaving += chance;
          most = std::max(most, means[node.targets[at]]);
        }
        const double before = std::exchange(means[place], order.cycles.empty() ? most + 1 : stages / leaving);
        if (size > 1) rise = std::max(rise, means[place] - before);
        longest = std::max(longest, means[place]);
      }
    }
    first += size;
  }
  const double rounds = longest / real(graph.rules.stages.size());
  const double sure_rounds = graph.start.accuracy().unfinished > 0 ? 0 : may_miss ? 1 : unbounded;
  const double least = std::min(fewest_stages(graph) / real(graph.rules.stages.size()), sure_rounds);
  if (order.cycles.empty()) return may_miss ? Wait() : Wait{least, rounds, 0};
  // An error in the chances, or in these sums of them, may move the mean of h by that share of the greatest.
  const double fall = 0.75 - (graph.moves.accuracy.error() + 8 * one_rounding * real(graph.nodes.size())) * longest;
  return {least, least, fall > 0 ? rounds / fall : unbounded};
}

}  // namespace pipwise::detail::chain
