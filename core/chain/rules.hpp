/// What rounds are to a chain. A cell is only a number here; its meaning is the caller's.
///
/// A round is some _stages_, each with one roll. A stage _keeps_ some cells, which it knows before it rolls, and
/// _makes_ others from the roll and its _key_. Those two lists are all that the next stage gets, and after the last one
/// they are the state. A stage may also _gain_ something for a tally, which is no part of the state.
#pragma once

#include "distribution/table.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail::chain {

/// How many cells a stage has of each kind.
struct Shape {
  std::size_t kept;
  std::size_t made;
  std::size_t key;
  /// The first of the key, which are all that the roll goes by.
  std::size_t roll_key;
};

/// What a stage hands on.
struct Cells {
  Key kept;
  Key made;
};

/// What a function points to is valid until it is called again.
class Rules {
 public:
  /// The kept cells of a row of the start, then its made ones, and what the tally starts with.
  virtual const Outcome* first(Outcome row) = 0;
  virtual bool stops(const Cells& state) = 0;
  /// The cells that a stage keeps, and then its key.
  virtual const Outcome* enter(std::size_t stage, const Cells& cells) = 0;
  /// These two are for the key with which the stage was last entered. `land` gives the made cells, and then the gain.
  virtual Table roll(std::size_t stage) = 0;
  virtual const Outcome* land(std::size_t stage, Outcome rolled) = 0;

  virtual Fraction amount_of(Outcome gain) = 0;
  /// The outcome for a last state, and the same with its tally or its number of rounds.
  virtual Outcome ending(const Cells& state) = 0;
  virtual Outcome counted(Outcome ending, Outcome numerator, Outcome denominator) = 0;

  /// A state in words, for a message. It may have none.
  virtual Text describe(const Cells& state) = 0;
  /// False if the rules themselves show that no later state stops.
  virtual bool may_stop(const Cells& state) = 0;

  std::vector<Shape> stages;
  /// The gain that adds nothing.
  Outcome no_gain = 0;
  std::string tally_word;
  /// No state stops, and those that go round for good are the endings.
  bool is_forever = false;

 protected:
  ~Rules() = default;
};

}  // namespace pipwise::detail::chain
