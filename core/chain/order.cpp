// Tarjan's method, with its own stack. A node's mark is 0 before it is visited, and then the lowest place in `open`,
// from 1, that it is known to lead to. Once it has its component, the mark is higher than any such place.
#include "chain/order.hpp"

#include <algorithm>

namespace pipwise::detail::chain {

Order::Order(const Graph& graph, bool is_level) : is_level(is_level), marks(graph.nodes.size()) {
  constexpr Place no_place = Place{1} << 31;
  struct Visit {
    Place node;
    Place next = 0;
    Place lowest = no_place;
  };
  graph.budget.spend(40 * real(marks.size()) + 3 * graph.edges);
  nodes.reserve(marks.size());
  std::vector<Place> open;
  std::vector<Visit> path;
  const auto enter = [&](Place node) {
    marks[node] = no_place;
    if (graph.nodes[node].kind != Node::Kind::moves) return;
    open.push_back(node);
    marks[node] = place_of(open.size());
    path.push_back({node});
  };
  // Breadth first. Of all that a component leads to, only its own nodes are still open.
  const auto line_up = [&](std::span<Place> members) {
    members[0] = std::ranges::min(members);
    marks[members[0]] = no_place;
    for (std::size_t at = 0, size = 1; size < members.size(); ++at) {
      const Node& own = graph.nodes[members[at]];
      for (Place edge = 0; edge < own.move.size && size < members.size(); ++edge) {
        const Place target = own.targets[edge];
        if (marks[target] >= no_place || (is_level && graph.edges_of(own)[edge].gain != 0)) continue;
        marks[members[size++] = target] = no_place;
      }
    }
  };
  // From the last node, most targets are done already and lie near, which is far quicker than one deep descent.
  for (Place root = place_of(marks.size()); root-- > 0;) {
    if (marks[root] == 0) enter(root);
    while (!path.empty()) {
      auto [node, next, lowest] = path.back();
      const Node& own = graph.nodes[node];
      const Edge* const edges = graph.edges_of(own);
      const Place* const mark = marks.data();
      for (; next < own.move.size; ++next) {
        if (is_level && edges[next].gain != 0) continue;
        if (mark[own.targets[next]] == 0) break;
        lowest = std::min(lowest, mark[own.targets[next]]);
      }
      if (next < own.move.size) {
        path.back() = {node, next, lowest};
        enter(own.targets[next]);
        continue;
      }
      path.pop_back();
      const Place number = marks[node];
      marks[node] = std::min(number, lowest);
      if (lowest < number) continue;
      if (lowest == number) cycles.push_back({place_of(nodes.size()), place_of(open.size()) - number + 1});
      if (open.size() > number + 1) line_up(std::span(open).subspan(number - 1));
      for (; open.size() >= number; open.pop_back()) {
        marks[open.back()] = ~place_of(nodes.size());
        nodes.push_back(open.back());
      }
    }
  }
}

}  // namespace pipwise::detail::chain
