#include "chain/push.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail::chain {

Masses masses_of(const Table& start) {
  const Divider whole(to_limbs(start.total()));
  Masses masses(start.size());
  for (std::size_t row = 0; row < start.size(); ++row)
    masses[row] = rounded(Mass{whole.quotient(start.weight(row))}, 5);
  return masses;
}

[[gnu::always_inline]] inline void Push::hand_on(const Node& node, Mass mass, Mass* const* by_gain) {
  const Mass own = rounded(mass, graph_.moves.roundings);
  const Edge* edge = graph_.edges_of(node);
  const Place* target = node.targets;
  const Place* const end = target + node.move.size;
  edges += node.move.size;
  if (order.is_level) {
    for (; target != end; ++target, ++edge) pour(by_gain[edge->gain][*target], own * edge->chance);
    return;
  }
  for (Mass* const masses = by_gain[0]; target != end; ++target, ++edge) pour(masses[*target], own * edge->chance);
}

// What comes in is off by at most the worst share of any of it, and so is all that follows from it.
void Push::pass(const Order::Cycle& cycle, Mass* const* by_gain) {
  Mass* const masses = by_gain[0];
  const std::span nodes = order.nodes_of(cycle);
  double roundings = 0;
  Mass entering{};
  for (const Place node : nodes) {
    if (masses[node][0] == 0) continue;
    roundings = std::max(roundings, masses[node][1] / masses[node][0]);
    pour(entering, masses[node]);
  }
  if (entering[0] == 0 && order.is_level) return;
  if (std::exchange(loaded_, &cycle) != &cycle) visits.load(graph_, order, cycle);
  has_gaining_cycle |= visits.gains;
  const auto is_state = [&](Place node) { return graph_.nodes[node].stage == 0; };
  if (visits.is_closed && !graph_.rules.is_forever)
    graph_.refuse_trap(*std::find_if(nodes.rbegin(), nodes.rend(), is_state));
  for (Place at = 0; at < cycle.size; ++at) visits.sources[at] = visits.is_closed ? 0 : masses[nodes[at]][0];
  if (visits.is_closed) visits.sources[visits.root] = 1;
  visits.solve();
  const auto visits_of = [&](Place at) { return rounded(Mass{visits.visits[at], visits.errors[at]}, roundings); };
  double share = 1;
  if (visits.is_closed) {
    closed.push_back(cycle);
    roundings = 0;
    Mass rounds{};
    for (Place at = 0; at < cycle.size; ++at) {
      if (is_state(nodes[at])) pour(rounds, visits_of(at));
    }
    entering = rounded(entering, 2);
    share = entering[0] / rounds[0];
    // An error that all endings share is none.
    const bool is_alone = order.cycles.size() == 1 && order.nodes.size() == graph_.nodes.size();
    roundings = is_alone ? 1 : entering[1] / entering[0] + rounds[1] / rounds[0];
  } else {
    for (Place at = 0; at < cycle.size; ++at) hand_on(graph_.nodes[nodes[at]], visits_of(at), by_gain);
  }
  for (Place at = 0; at < cycle.size; ++at) masses[nodes[at]] = visits_of(at) * share;
}

void Push::run(Mass* const* by_gain) {
  const double edges_before = edges;
  const Place* const nodes = order.nodes.data();
  const Mass* const masses = by_gain[0];
  const bool skips = order.is_level;
  std::size_t left = order.nodes.size();
  for (std::size_t cycles = order.cycles.size();; left = order.cycles[cycles].first) {
    for (const std::size_t end = cycles > 0 ? order.cycles[cycles - 1].first + order.cycles[cycles - 1].size : 0;
         left > end;) {
      const Place node = nodes[--left];
      if (masses[node][0] > 0 || !skips) hand_on(graph_.nodes[node], masses[node], by_gain);
    }
    if (cycles-- == 0) break;
    pass(order.cycles[cycles], by_gain);
  }
  graph_.budget.spend(6 * real(order.nodes.size()) + 4 * (edges - edges_before));
}

}  // namespace pipwise::detail::chain
