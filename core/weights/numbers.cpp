#include "weights/numbers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pipwise::detail {
namespace {

/// A big integer as `leading` × 2^`exponent`. Three limbs hold more bits than a double does.
struct Approximation {
  double leading = 0;
  int exponent = 0;
};

[[gnu::always_inline]] inline Approximation approximate(ConstRow row) {
  row = trimmed(row);
  const std::size_t size = row.size();
  if (size < 3) return {(size > 1 ? row[1] * 0x1p32 : 0) + (size > 0 ? row[0] : 0), 0};
  return {(row[size - 1] * 0x1p32 + row[size - 2]) * 0x1p32 + row[size - 3], static_cast<int>((size - 3) * limb_bits)};
}

}  // namespace

double count_multisets(std::uint64_t faces, std::uint64_t count, double enough) {
  const std::uint64_t smaller = std::min(faces - 1, count);
  double multisets = 1;
  for (std::uint64_t k = 1; k <= smaller && multisets < enough; ++k) {
    multisets = multisets * real(faces - 1 + count - smaller + k) / real(k);
  }
  return multisets;
}

double bits_of(const Weight& weight) {
  const auto [leading, exponent] = approximate(to_limbs(weight));
  return std::log2(leading) + exponent;
}

std::size_t width_of(const Weight& weight) { return weight == 0 ? 1 : msb(weight) / limb_bits + 1; }

Weight checked_power(const Weight& base, std::uint64_t exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (exponent == 1 || base == 0) return base;
  limits::weight_bits.check(bits_of(base) * real(exponent));
  const Weight half = checked_power(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

double cost_of_multiplying(double left_width, double right_width) {
  const double shorter = std::min(left_width, right_width) + 2;
  return (std::max(left_width, right_width) + 2) * std::min(2 * shorter, 22 * std::sqrt(shorter));
}

Weight greatest_common_divisor(const Weight& left, const Weight& right) { return gcd(left, right); }

Fraction reduced(const Weight& numerator, const Weight& denominator) {
  const Weight divisor = greatest_common_divisor(abs(numerator), denominator);
  return {numerator / divisor, denominator / divisor};
}

Divider::Divider(ConstRow divisor) {
  const auto [leading, exponent] = approximate(divisor);
  leading_ = leading;
  exponent_ = exponent;
}

double Divider::quotient(ConstRow dividend) const {
  const auto [leading, exponent] = approximate(dividend);
  // A power of two that is a normal double is made from its bits, several times faster than by ldexp.
  constexpr int bias = 1023;
  const int shift = exponent - exponent_;
  if (shift <= -bias || shift > bias) return std::ldexp(leading / leading_, shift);
  return leading / leading_ * std::bit_cast<double>(static_cast<std::uint64_t>(shift + bias) << 52);
}

double share_of(const Weight& part, const Weight& whole) { return Divider(to_limbs(whole)).quotient(to_limbs(part)); }

double to_double(const Fraction& fraction) {
  const double magnitude = share_of(fraction.numerator, fraction.denominator);
  return fraction.numerator < 0 ? -magnitude : magnitude;
}

}  // namespace pipwise::detail
