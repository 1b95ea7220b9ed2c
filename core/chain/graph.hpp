#pragma once

#include "chain/moves.hpp"

namespace pipwise::detail::chain {

/// A state, or the cells between two stages of a round.
struct Node {
  enum class Kind : std::uint8_t {
    /// Not yet followed; a state that is `going` is known not to stop.
    found,
    going,
    moves,
    stops,
    /// Following it takes a number out of range.
    blocked,
  };

  Place page;
  Place made;
  /// The stage that comes next, so 0 for a state.
  std::uint16_t stage;
  Kind kind = Kind::found;
  Move move = {};
  /// For each edge of the move, its node.
  const Place* targets = nullptr;
};

/// The nodes that a start leads to, numbered as they are found.
///
/// Nodes that keep the same cells lie side by side on _pages_, by the numbers of what they made. So a node finds all
/// its targets with one or two looks into a hash table, and not one for each edge.
class Graph {
 public:
  struct Start {
    Place node;
    Place gain;
  };

  Graph(Moves& moves, const Table& start, Budget& budget);

  Cells cells_of(Place node) const;
  const Edge* edges_of(const Node& node) const { return moves.edges() + node.move.first; }
  /// The sum of the weights of its move.
  Weight total_of(const Node& node) const;
  /// Finds out if it stops, and with `moves_on` where it leads.
  void follow(Place node, bool moves_on);
  /// Follows the states in the order in which they were found, each to the end of its round, until it has this size.
  /// True once all are known but those behind a blocked node.
  bool explore(double enough);
  /// Its states that have a move, with edges and the rows of rolls as parts of one.
  double size() const { return states_ + edges / 100 + (moves.rows - rows_before_) / 10; }
  /// Of the first state and so many stages on average, but for what the masses carry.
  Accuracy accuracy(double stages) const;
  bool has_exact_rolls() const { return start.accuracy().error() + moves.accuracy.error() == 0; }

  [[noreturn]] void refuse_trap(Place node) const;
  [[noreturn]] void refuse_size(Phrase message) const;

  Moves& moves;
  Rules& rules;
  Budget& budget;
  const Table start;
  /// For each of its rows.
  std::vector<Start> starts;
  std::vector<Node> nodes;
  double edges = 0;
  /// What blocked a node.
  std::optional<Failure> blockage;

 private:
  static constexpr Place page_size = 32;

  /// Its part of `slots_`, which is short where its stage makes few things.
  struct Page {
    Place first = 0;
    Place size = 0;
  };

  struct Pages {
    KeyIndex keys;
    std::vector<Page> pages = {};
  };

  /// Finds or adds the nodes for some edges of a stage that keeps these cells.
  void find_targets(std::size_t stage, const Outcome* kept, const Edge* edge, Place count, Place* target);
  Place* room_for(Place count);
  void expand(Place node);

  std::vector<Pages> pages_;
  /// The number of a node plus one, or 0.
  std::vector<Place> slots_;
  std::vector<Outcome> key_;
  /// Blocks that never move.
  std::vector<std::unique_ptr<Place[]>> targets_;
  std::size_t room_ = 0;
  double bytes_ = 0;
  double states_ = 0;
  double rows_before_ = moves.rows;
  /// No node before this is still to be followed.
  Place explored_ = 0;
};

}  // namespace pipwise::detail::chain
