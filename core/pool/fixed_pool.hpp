/// What can be asked of dice that are rolled and sorted, but not yet added up.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "distribution/sum/sum.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail {

/// A fixed number of independent dice, none of them empty.
using FixedPool = std::span<const Term>;

std::uint64_t size_of(FixedPool fixed);

/// The positions from `first` up to `last` in a sorted roll, where position 0 is the highest die.
struct Window {
  std::uint64_t first;
  std::uint64_t last;

  std::uint64_t size() const { return last - first; }
  /// The same dice, counted from the other end of a roll of this many.
  Window mirrored(std::uint64_t dice) const { return {dice - last, dice - first}; }
};

/// What a face is worth. An empty function means the face itself.
using Score = std::function<Outcome(Outcome)>;

/// How the faces of a roll become one answer.
enum class Fold {
  sum,
  largest_set,
  longest_run,
  /// Every face; see `AnswerBook::roll`.
  roll,
};

/// A `Question` once the number of dice is known, so that its rules have become positions.
struct WindowQuestion {
  Fold fold = Fold::sum;
  /// The dice that it is about, inside the pool. A die in two windows counts twice.
  std::vector<Window> windows;
  /// Only for a sum.
  Score score;
  /// Only for one window. Above 0, the highest outcomes may be left out, as far as they have this chance together.
  double error = 0;
};

/// The faces of a roll in order, each with the number of dice that show it.
using SortedRoll = std::vector<std::pair<Outcome, std::uint64_t>>;

/// Gives a number to each combination of answers to a list of questions, so that a `Table` can hold their chances.
class AnswerBook {
 public:
  explicit AnswerBook(std::size_t questions) : answers_(questions), rolls_(std::make_shared<KeyIndex>(3)) {}
  /// One that gives the same numbers to rolls as another.
  AnswerBook(std::size_t questions, const AnswerBook& other) : answers_(questions), rolls_(other.rolls_) {}

  Outcome number_of(Key answers) { return static_cast<Outcome>(answers_.index_of(answers)); }
  Key operator[](Outcome number) const { return answers_[static_cast<std::size_t>(number)]; }

  /// The answer to `Fold::roll` for `roll` with `count` dice more that show `face`. The answer for no dice is 0.
  Outcome extend(Outcome roll, Outcome face, Outcome count);
  SortedRoll roll(Outcome answer) const;

 private:
  KeyIndex answers_;
  std::shared_ptr<KeyIndex> rolls_;
};

/// The table of the answer to one question other than `Fold::roll`, by the cheapest method. The total is that of the
/// pool.
Table answer(FixedPool fixed, const WindowQuestion& question, Budget& budget);

/// The sum of the `kept` highest of like dice, from 1 to all of them. See `WindowQuestion` for the `error`.
Table keep_highest(const Term& dice, std::uint64_t kept, Budget& budget, double error = 0);

/// The same for unlike dice, in time that grows with their number and with the square of `kept` and of their range.
Table keep_highest_mixed(FixedPool fixed, std::uint64_t kept, Budget& budget);

/// The face at one position among like dice.
Table keep_position(const Term& dice, std::uint64_t position, Budget& budget);

}  // namespace pipwise::detail
