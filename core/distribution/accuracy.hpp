#pragma once

#include <cstdint>
#include <limits>

#include "weights/numbers.hpp"

namespace pipwise::detail {

/// Where products of chances stop, so that what is possible never rounds to impossible.
inline constexpr double least_chance = 1e-300;

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// How far a roll may be from the one that was asked for.
///
/// Each of the first three numbers bounds the chance that the two rolls come out differently for one reason, and so
/// bounds the error of every chance. It is zero only if that reason cannot arise.
struct Accuracy {
  /// An explosion is stopped at the depth that the caller set. That is a house rule, and no error.
  double cut_off = 0;
  /// Explosions or rounds were not followed to their end, or a tail was left out. Outcomes may be missing.
  double unfinished = 0;
  /// Weights were rounded. That alone neither adds nor loses an outcome.
  double rounding = 0;
  /// Apart from those, each chance may be off by this share of itself, as after arithmetic in doubles. A rare condition
  /// does not magnify that, and rows far out do not make it count more for the mean.
  double relative = 0;
  /// The conditions that it has passed, one within another, are met by at least one roll in so many.
  double rarity = 1;
  /// The settings at which an explosion, or a call in an AnyDice program, was cut short.
  std::uint16_t explode_depth = 0;
  std::uint16_t call_depth = 0;
  /// A choice went by means whose error is not known. The bounds then hold only if it took the right option.
  bool may_choose_wrongly = false;

  bool operator==(const Accuracy&) const = default;
  bool is_perfect() const { return cut_off + error() == 0 && call_depth == 0; }
  double absolute() const { return unfinished + rounding; }
  double error() const { return absolute() + relative / 2; }

  /// With the relative error kept apart, as `*` cannot: it does not average out.
  Accuracy scaled(double absolute_times, double relative_times) const;
  /// Of something that is made from both rolls.
  Accuracy& operator+=(const Accuracy& other);
};

inline Accuracy operator+(Accuracy left, const Accuracy& right) { return left += right; }

/// Of something that takes so many rolls, on average.
Accuracy operator*(const Accuracy& accuracy, double rolls);

/// The least power of ten that reaches a chance above zero.
Outcome exponent_of(double chance);

/// Of either roll.
Accuracy worst(const Accuracy& left, const Accuracy& right);

/// The base of tables, sums and pools. Whatever makes one from others gives it the accuracy that follows from theirs.
template <class Roll>
class Carrier {
 public:
  const Accuracy& accuracy() const { return accuracy_; }
  /// The same roll, with this accuracy in place of its own.
  Roll with(const Accuracy& accuracy) const {
    Roll roll = static_cast<const Roll&>(*this);
    roll.accuracy_ = accuracy;
    return roll;
  }
  /// The same roll, where it also rests on another, such as the one that chose it.
  Roll plus(const Accuracy& other) const { return with(accuracy_ + other); }

 private:
  friend Roll;
  Carrier(const Accuracy& accuracy = {}) : accuracy_(accuracy) {}

  Accuracy accuracy_;
};

/// The accuracy of one of several rolls, each by its chance.
class Blend {
 public:
  void add(const Weight& chance, const Accuracy& accuracy);
  /// `total` is the sum of all chances, so a perfect roll need not be added.
  Accuracy over(const Weight& total) const;

 private:
  /// Of the rolls that are not perfect.
  Weight chance_;
  Accuracy mean_;
};

}  // namespace pipwise::detail
