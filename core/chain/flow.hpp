#pragma once

#include "chain/states.hpp"
#include "distribution/tally.hpp"

namespace pipwise::detail::chain {

/// The weight of all rolls, moved through the states one round at a time. It is exact until it is shortened. From then
/// on every weight is rounded up, so no outcome is lost, and what they come to beyond the whole is their error.
class Flow {
 public:
  Flow(States& states, Budget& budget);

  Outcome round() const { return round_; }
  /// Those that have a weight and go on.
  std::span<const std::size_t> places() const { return going_.places; }
  /// Their chance.
  double going() const { return chance_; }
  std::size_t endings() const { return ended_.size(); }
  double bits() const { return bits_of(unit_); }
  bool is_short() const { return going_.spare > 0; }

  /// Once weights are short and some rolls have ended, it leaves out those in states that have less than this chance.
  void advance(double least);
  /// Rounds the weights to a length that follows from the tolerance, and which they then keep.
  void shorten();
  /// Leaves out the rolls that are still going. It proves nothing of how long they would last.
  Endings finish();

 private:
  /// A weight for each of some places, over `unit_`.
  struct Front {
    std::vector<std::size_t> places;
    Limbs limbs;
    std::size_t width = 1;
    /// The lowest limbs of each row are below the unit.
    std::size_t spare = 0;

    Row row(std::size_t at) { return {limbs.data() + at * width, width}; }
    Row weight(std::size_t at) { return row(at).subspan(spare); }
  };

  void hand_on(ConstRow weight, Move& move);
  void take_ended(double least);
  void leave_out(std::size_t at);

  States& states_;
  Budget& budget_;
  Front going_;
  /// That of the round before, which lends its memory to the next.
  Front gone_;
  /// By place, its row in `going_`, if that row is its own.
  std::vector<std::size_t> rows_;
  std::vector<Move*> moves_;
  Tally ended_{1, budget_};
  Weight unit_;
  Divider whole_;
  Outcome round_ = 0;
  /// The first round in which some rolls end, or may yet.
  Outcome first_end_ = 0;
  /// The states in which rolls have been left out, and their weight.
  KeyIndex left_{1};
  Weight left_weight_;
  double chance_ = 1;
  /// The sum, over the rounds, of the chance of still going.
  double mean_rounds_ = 0;
};

}  // namespace pipwise::detail::chain
