#pragma once

#include <array>
#include <map>

#include "plan/operations.hpp"
#include "weights/fractions.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail::plan {

/// Gives each fraction a number, so that a table or a name can hold it. Short ones never leave machine words.
///
/// One that would be too long, or has an error, is _rough_: only two short bounds of it are known. What needs more
/// refuses it.
class FractionCells {
 public:
  struct Short {
    Outcome numerator;
    Outcome denominator;
  };

  explicit FractionCells(Budget& budget) : budget_(budget) {}

  /// The denominator is positive.
  Outcome number_of(Outcome numerator, Outcome denominator = 1);
  Outcome number_of(const Fraction& fraction);
  /// Of a number that is within `error` of the fraction.
  Outcome number_near(const Fraction& fraction, double error);
  Fraction operator[](Outcome cell) const;
  /// The same, or the middle of a rough one. Raises `error` to how far that may be off.
  Fraction nearly(Outcome cell, double& error) const;
  /// The same, but a rough one as a decimal with no digit that is unknown.
  Fraction known_digits(Outcome cell, double& error) const;
  /// Both parts are outcomes; else the denominator is 0.
  Short if_short(Outcome cell) const;

  /// Any operator but those of logic.
  Outcome operate(Operator operation, Outcome left, Outcome right);
  /// The sign of their difference.
  int order(Outcome left, Outcome right);

  /// In rows of about the memory of a short one.
  std::size_t size() const { return cells_.size() + limbs_ / 8; }

 private:
  struct ByParts {
    bool operator()(const Fraction& left, const Fraction& right) const;
  };

  bool is_rough(Outcome cell) const { return if_short(cell).denominator == 0 && if_short(cell).numerator < 0; }
  /// The cells of its bounds; of one that is not rough, itself.
  std::array<Outcome, 2> bounds_of(Outcome cell) const;
  /// The binary digits after the point that bounds keep.
  std::size_t places() const;
  Outcome between(const Fraction& low, const Fraction& high);
  Outcome power(Outcome base, const Fraction& exponent);
  Outcome operate_roughly(Operator operation, Outcome left, Outcome right);
  Fraction operate_long(Operator operation, const Fraction& left, const Fraction& right);

  Budget& budget_;
  /// A long one is its place in `long_ones_`, over 0. A rough one is its place in `bounds_`, counted down from −1.
  KeyIndex cells_{2};
  KeyIndex bounds_{2};
  std::map<Fraction, Outcome, ByParts> places_;
  std::vector<const Fraction*> long_ones_;
  std::size_t limbs_ = 0;
};

void check_divisor(bool is_zero);

}  // namespace pipwise::detail::plan
