/// Checked arithmetic on outcomes, and what the algorithms need of single weights.
#pragma once

#include "support/limits.hpp"
#include "weights/limbs.hpp"

namespace pipwise::detail {

inline constexpr auto largest_outcome = static_cast<Outcome>(limits::outcome.most);

/// Refuses a number that is out of range. Two outcomes can be added or subtracted before this check.
inline Outcome checked(Outcome number) {
  if (number > largest_outcome || number < -largest_outcome) limits::outcome.refuse();
  return number;
}

inline Outcome checked_product(Outcome left, Outcome right) {
  // Rounding is monotonic and 2^53 is a double, so the rounded product is in range exactly if the true one is.
  const double product = static_cast<double>(left) * static_cast<double>(right);
  limits::outcome.check(product < 0 ? -product : product);
  return left * right;
}

/// Rounds toward minus infinity. The divisor is not zero.
inline Outcome floor_quotient(Outcome dividend, Outcome divisor) {
  const Outcome quotient = dividend / divisor;
  return quotient * divisor != dividend && (dividend < 0) != (divisor < 0) ? quotient - 1 : quotient;
}

/// Estimates of size and work are doubles, which cannot overflow.
template <class Integer>
constexpr double real(Integer number) {
  return static_cast<double>(number);
}

/// The number of multisets of `count` faces, or any number from `enough` up if there are that many.
double count_multisets(std::uint64_t faces, std::uint64_t count, double enough);

/// The binary logarithm of a positive weight.
double bits_of(const Weight& weight);

/// The limbs that a weight needs; at least one.
std::size_t width_of(const Weight& weight);

/// The same for an estimate.
inline double width_for_bits(double bits) { return bits / limb_bits + 1; }

/// Refuses a result past the limit on bits before computing it.
Weight checked_power(const Weight& base, std::uint64_t exponent);

/// Units of work to multiply two weights. Long ones go by Karatsuba's method; this fits its times up to 4,096 limbs.
double cost_of_multiplying(double left_width, double right_width);

/// The same for a power that comes to this width: a square of half of it, one of a quarter, and so on.
inline double cost_of_power(double width) { return 0.55 * cost_of_multiplying(width, width); }

Weight greatest_common_divisor(const Weight& left, const Weight& right);

/// The denominator is positive.
Fraction reduced(const Weight& numerator, const Weight& denominator);

/// `part / whole`, for a positive whole.
double share_of(const Weight& part, const Weight& whole);

/// Divides rows by one positive number, to within a few units in the last place; exactly rounded below 2^53.
class Divider {
 public:
  explicit Divider(ConstRow divisor);
  double quotient(ConstRow dividend) const;

 private:
  double leading_;
  int exponent_;
};

double to_double(const Fraction& fraction);

}  // namespace pipwise::detail
