#pragma once

#include "chain/graph.hpp"

namespace pipwise::detail::chain {

/// The nodes that have a move, by components: nodes that can each be reached from all the others.
struct Order {
  /// With `is_level`, edges that gain are left out.
  Order(const Graph& graph, bool is_level);

  /// The part of `nodes` for a component that can come round again.
  struct Cycle {
    Place first;
    Place size;
  };

  std::span<const Place> nodes_of(const Cycle& cycle) const {
    return std::span(nodes).subspan(cycle.first, cycle.size);
  }
  /// The place of an edge's target within the cycle, or a number from its size on if the edge leaves it.
  Place place_in(const Cycle& cycle, const Edge& edge, Place target) const {
    return is_level && edge.gain != 0 ? cycle.size : ~marks[target] - cycle.first;
  }

  bool is_level;
  /// Each comes after all that it leads to outside its component. Within one, those that are farthest from its
  /// first found node come first, which keeps neighbours together.
  std::vector<Place> nodes;
  /// In the same order.
  std::vector<Cycle> cycles;
  /// By node, the complement of its place in `nodes`.
  std::vector<Place> marks;
};

}  // namespace pipwise::detail::chain
