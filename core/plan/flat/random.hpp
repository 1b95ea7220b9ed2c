/// All the chance in flat code: a roll, and a wait.
#pragma once

#include "distribution/table.hpp"

namespace pipwise::detail::plan::flat {

/// Outcomes with their chances, made ready to be rolled.
struct Odds {
  /// Walker's alias method: each column is as likely as any other, and is shared by at most two outcomes.
  struct Column {
    /// The part of it that is the first outcome's, out of 2^63.
    std::uint64_t share;
    Outcome outcomes[2];
  };

  /// Each chance is kept to the precision of a double, and to within 2^-64.
  static Odds of(const Table& table, Budget& budget);

  /// Without columns, so many equally likely numbers from the lowest up.
  Outcome lowest = 0;
  Outcome sides = 1;
  /// Their number is 2 to the power of `bits`.
  std::vector<Column> columns = {};
  int bits = 0;
};

/// Steele, Lea and Flood's SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { first_ = state_ = next(); }

  [[gnu::always_inline]] std::uint64_t next() {
    std::uint64_t word = state_ += 0x9E3779B97F4A7C15;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return word ^ word >> 31;
  }

  /// From 0 up to a positive number.
  [[gnu::always_inline]] Outcome below(Outcome sides) {
    const auto count = static_cast<std::uint64_t>(sides);
    if (count == 1) return 0;
    if (count >> 32 != 0) return below_large(count);
    // The top word of a product of 128 bits.
    const std::uint64_t word = next();
    return static_cast<Outcome>(((word >> 32) * count + ((word & 0xFFFFFFFF) * count >> 32)) >> 32);
  }

  [[gnu::always_inline]] Outcome roll(const Odds& odds) {
    if (odds.bits == 0) return odds.lowest + below(odds.sides);
    const std::uint64_t word = next();
    const Odds::Column& column = odds.columns[static_cast<std::size_t>(word >> (64 - odds.bits))];
    return column.outcomes[word << odds.bits >> 1 < column.share ? 0 : 1];
  }

  /// The number of tries up to the first success, whose chance is above 0.
  Outcome wait(double chance);

  /// Whether it has had more than one thing to pick from.
  bool has_picked() const { return state_ != first_; }

 private:
  Outcome below_large(std::uint64_t count);

  std::uint64_t state_;
  std::uint64_t first_ = 0;
};

}  // namespace pipwise::detail::plan::flat
