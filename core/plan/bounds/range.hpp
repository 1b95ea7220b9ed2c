/// What is known of a roll without its table: the values that it can take, and how fast its tail may grow.
///
/// The growth bounds each p-norm, (E|X|^p)^(1/p). Sums follow Minkowski's inequality and products Hölder's, so no rule
/// here needs its operands to be independent.
#pragma once

#include "distribution/accuracy.hpp"
#include "plan/operations.hpp"

namespace pipwise::detail::plan {

/// The default is that of a roll that never gives a value.
struct Range {
  double least = unbounded;
  double greatest = -unbounded;
  /// For every p from 16 on, the p-norm is at most size × (p / 16)^degree.
  double size = 0;
  double degree = 0;
  /// While the growth of a state is sought, the magnitude may be greater by so many times that of the state.
  double carried = 0;

  bool empty() const { return least > greatest; }
  /// The greatest magnitude.
  double reach() const;
  /// A bound on the p-norm, for any p from 1 on. Infinite where none is proven.
  double norm(double p) const;
};

/// If either end is infinite, nothing is known of the growth.
Range between(double least, double greatest);
inline Range just(double number) { return between(number, number); }
inline Range any_number() { return between(-unbounded, unbounded); }
/// How many times in a row something happens, whose chance each time is at most `chance`.
Range repeats(double chance);

inline bool may_be_no(const Range& range) { return range.least <= 0 && range.greatest >= 0; }
inline bool may_be_yes(const Range& range) { return range.reach() > 0; }

/// Of one roll or the other, however it is chosen.
Range hull(const Range& one, const Range& other);
/// Of the rolls that lie between two numbers.
Range within(Range range, double least, double greatest);

Range operator-(const Range& range);
Range operator+(const Range& left, const Range& right);
inline Range operator-(const Range& left, const Range& right) { return left + -right; }
/// Also of the sum of `left` rolls of `right`.
Range operator*(const Range& left, const Range& right);

/// Any but `opposite`.
Range apply(Unary operation, const Range& range);
/// Any operator but those of logic. Only `floor_divide` rounds. `is_whole` is about both operands.
Range apply(Operator operation, const Range& left, const Range& right, bool is_whole);

}  // namespace pipwise::detail::plan
