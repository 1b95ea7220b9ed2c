#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "distribution/sum/sum.hpp"

namespace pipwise::detail::anydice {

/// One die. A sum of ordinary dice, or of like dice, stays a list until its table is needed.
struct Die {
  /// Absent for the empty die.
  std::optional<Sum> sum;
  /// The empty die always has one.
  mutable std::optional<Table> table;
  /// Never used for another die, so that it can stand for this one in a cache's key.
  Outcome serial;
  /// An AnyDice quirk: the empty die is a pool of no dice, unless it came from rolling a number of dice.
  bool is_one_if_empty = false;

  const Accuracy& accuracy() const { return sum ? sum->accuracy() : table->accuracy(); }
};

using Sequence = std::vector<Outcome>;

struct Hidden;

enum class Kind { undefined, number, sequence, dice, hidden };

/// A number, a sequence or a pool of like dice. Copies share their contents, which never change.
///
/// A hidden value stands for a sequence or a number. It reaches only the code that asks for it: see hidden_roll.hpp.
class Value {
 public:
  Value() = default;
  explicit Value(Outcome number) : kind_(Kind::number), number_(number) {}
  explicit Value(std::shared_ptr<const Sequence> sequence) : kind_(Kind::sequence), contents_(std::move(sequence)) {}
  explicit Value(Sequence sequence) : Value(std::make_shared<const Sequence>(std::move(sequence))) {}
  Value(std::shared_ptr<const Die> die, Outcome count) : kind_(Kind::dice), number_(count), contents_(std::move(die)) {}
  Value(std::shared_ptr<const Hidden> hidden, Outcome serial)
      : kind_(Kind::hidden), number_(serial), contents_(std::move(hidden)) {}

  Kind kind() const { return kind_; }
  bool is_number() const { return kind_ == Kind::number; }
  bool is_sequence() const { return kind_ == Kind::sequence; }
  bool is_dice() const { return kind_ == Kind::dice; }
  bool is_hidden() const { return kind_ == Kind::hidden; }
  bool is_empty_die() const { return is_dice() && !die().sum; }

  Outcome number() const { return number_; }
  const Sequence& sequence() const { return *static_cast<const Sequence*>(contents_.get()); }
  const Die& die() const { return *static_cast<const Die*>(contents_.get()); }
  const Hidden& hidden() const { return *static_cast<const Hidden*>(contents_.get()); }
  /// Of all the dice of a pool together.
  Accuracy accuracy() const { return die().accuracy() * real(count()); }
  /// The size of a pool; at least one.
  Outcome count() const { return number_; }
  /// What `#` gives for a pool.
  Outcome size() const { return !is_empty_die() ? count() : die().is_one_if_empty ? 1 : 0; }
  /// A pool of the same die.
  Value with_count(Outcome count) const { return {std::static_pointer_cast<const Die>(contents_), count}; }

  /// Assignments for the innermost loops, which leave the count of owners alone where they can.
  [[gnu::always_inline]] void become(const Value& other) {
    if (contents_ != other.contents_) contents_ = other.contents_;
    kind_ = other.kind_;
    number_ = other.number_;
  }
  [[gnu::always_inline]] void become(Outcome number) {
    if (contents_) contents_ = nullptr;
    kind_ = Kind::number;
    number_ = number;
  }

  /// A number, or the sum of a sequence.
  Outcome summed() const {
    Outcome sum = 0;
    for (const Outcome member : members()) sum = checked(sum + member);
    return sum;
  }
  /// The members of a sequence, or a number alone.
  std::span<const Outcome> members() const { return is_number() ? std::span(&number_, 1) : sequence(); }

 private:
  Kind kind_ = Kind::undefined;
  Outcome number_ = 0;
  std::shared_ptr<const void> contents_;
};

/// The three things that `set` changes.
struct Settings {
  bool highest_first = true;
  Outcome function_depth = 10;
  Outcome explode_depth = 2;
};

}  // namespace pipwise::detail::anydice
