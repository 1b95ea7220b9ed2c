#pragma once

#include "chain/rules.hpp"

namespace pipwise::detail::chain {

/// A number for a node, an edge or the like.
using Place = std::uint32_t;

inline Place place_of(std::size_t number) { return static_cast<Place>(number); }

struct Edge {
  double chance;
  /// The numbers of the made cells and of the gain, where 0 is no gain.
  Place made;
  Place gain;
};

/// The edges of a stage for one key, ascending by what they make.
struct Move {
  Place first = 0;
  Place size = 0;
};

/// Works out each move once, however many states have its key. In a duel of 300 hit points a side, 180,000 nodes share
/// 900 moves. Chains with the same rules may share them too.
class Moves {
 public:
  Moves(Rules& rules, Budget& budget);

  /// For the key with which the stage was last entered.
  Move move_for(std::size_t stage, Key key);

  const Edge* edges() const { return edges_.data(); }
  /// Its chance is this, over the sum of those of its move.
  ConstRow weight(Place edge) const { return ConstRow(limbs_).first(ends_[edge + 1]).subspan(ends_[edge]); }
  KeyIndex& made(std::size_t stage) { return stages_[stage].made; }
  Place number_of_gain(Outcome gain) { return place_of(gains.index_of({&gain, 1})); }

  Rules& rules;
  KeyIndex gains{1};
  /// Of the least accurate roll.
  Accuracy accuracy;
  /// The roundings by which a weight that has passed an edge may be off, each of 2^-53 of itself. They include
  /// the relative error of the rolls.
  double roundings = 2;
  double bytes = 0;
  /// Of all the rolls' tables.
  double rows = 0;

 private:
  struct Stage {
    KeyIndex keys;
    KeyIndex roll_keys;
    KeyIndex made;
    std::vector<Move> moves = {};
    std::vector<Table> rolls = {};
  };

  const Table& roll_for(std::size_t stage, Key key);
  Move new_move(std::size_t stage, Key key);

  Budget& budget_;
  std::vector<Stage> stages_;
  std::vector<Edge> edges_;
  Limbs limbs_;
  std::vector<Place> ends_{0};
  /// For the move in the making: what each row makes above its own number, and its gain.
  std::vector<Outcome> rows_;
  std::vector<Place> row_gains_;
};

}  // namespace pipwise::detail::chain
