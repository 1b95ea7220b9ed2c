// Finding a common divisor is by far the dearest step, so it is taken of the operands' parts, of which one is often
// short, and not of the result (Knuth, The Art of Computer Programming, 4.5.1).
#include "weights/fractions.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail {
namespace {

/// Boost's division takes the square of the dividend's length unless the divisor is one limb, so it goes in pieces.
Weight remainder_of(const Weight& number, const Weight& divisor) {
  const Limbs limbs = to_limbs(number);
  Weight rest = 0;
  for (ConstRow left = limbs; !left.empty();) {
    const std::size_t piece = std::min(left.size(), width_of(divisor) + 32);
    rest <<= static_cast<unsigned>(piece * limb_bits);
    rest = (rest + to_weight(left.last(piece))) % divisor;
    left = left.first(left.size() - piece);
  }
  return rest;
}

/// The factor is positive, and leaves no remainder.
Weight without(const Weight& number, const Weight& factor) {
  if (factor == 1) return number;
  Limbs limbs = to_limbs(number);
  divide_exactly(limbs, to_limbs(factor));
  return to_weight(limbs) * number.sign();
}

/// Also pays for dividing by it.
Weight shared_factor(const Weight& left, const Weight& right, Budget& budget) {
  if (left == 1 || right == 1) return 1;
  budget.spend(10 * real(width_of(abs(left)) + 5) * real(width_of(abs(right)) + 5));
  const auto [low, high] = std::minmax({abs(left), abs(right)});
  return greatest_common_divisor(low, width_of(low) == 1 ? high : remainder_of(high, low));
}

Weight paid_product(const Weight& left, const Weight& right, Budget& budget) {
  budget.spend(cost_of_multiplying(real(width_of(abs(left))), real(width_of(abs(right)))));
  return left * right;
}

std::string digits_of(Weight number) {
  std::string digits;
  for (; number > 0 || digits.empty(); number /= 10)
    digits.insert(0, 1, static_cast<char>('0' + static_cast<std::uint64_t>(number % 10)));
  return digits;
}

}  // namespace

double cost_of_product(const Weight& left, const Weight& right) {
  return 2 * real(width_of(abs(left)) + 2) * real(width_of(abs(right)) + 2);
}

Fraction reduced(const Weight& numerator, const Weight& denominator, Budget& budget) {
  const Weight factor = shared_factor(numerator, denominator, budget);
  return {without(numerator, factor), without(denominator, factor)};
}

Fraction reduced_by(Weight base, Weight above, Weight below, Budget& budget) {
  // What is still shared has only the primes of the last factor, and squaring soon reaches any power of them.
  while ((base = shared_factor(shared_factor(above, base, budget), below, budget)) != 1) {
    above = without(above, base);
    below = without(below, base);
    base *= base;
  }
  return {above, below};
}

Fraction variance_of_chance(const Fraction& chance, Budget& budget) {
  const auto& [above, below] = chance;
  return {paid_product(above, below - above, budget), paid_product(below, below, budget)};
}

Fraction sum_of(const Fraction& left, const Fraction& right, Budget& budget) {
  const Weight common = shared_factor(left.denominator, right.denominator, budget);
  const Weight left_part = without(left.denominator, common);
  const Weight right_part = without(right.denominator, common);
  const auto [above, below] =
      reduced(paid_product(left.numerator, right_part, budget) + paid_product(right.numerator, left_part, budget),
              common, budget);
  return {above, paid_product(paid_product(left_part, right_part, budget), below, budget)};
}

Fraction product_of(const Fraction& left, const Fraction& right, Budget& budget) {
  const Fraction one = reduced(left.numerator, right.denominator, budget);
  const Fraction other = reduced(right.numerator, left.denominator, budget);
  return {paid_product(one.numerator, other.numerator, budget),
          paid_product(one.denominator, other.denominator, budget)};
}

Fraction power_of(const Fraction& base, std::uint64_t exponent, Budget& budget) {
  const Weight size = abs(base.numerator);
  const double bits = bits_of(std::max(size, base.denominator)) * real(exponent);
  limits::fraction_bits.check(bits);
  budget.spend(2 * cost_of_power(width_for_bits(bits)));
  const Weight above = checked_power(size, exponent);
  return {base.numerator < 0 && exponent % 2 == 1 ? -above : above, checked_power(base.denominator, exponent)};
}

Fraction power_near(const Fraction& base, std::uint64_t exponent, std::size_t places, bool is_upper, Budget& budget) {
  if (base.numerator > base.denominator)
    limits::fraction_bits.check((bits_of(base.numerator) - bits_of(base.denominator)) * real(exponent));
  const Weight unit = Weight(1) << places;
  const Weight gain = is_upper ? 1 : 0;
  const auto times = [&](const Weight& left, const Weight& right) -> Weight {
    limits::fraction_bits.check(real(width_of(left) + width_of(right)) * limb_bits);
    return (paid_product(left, right, budget) >> places) + gain;
  };
  Weight square = floor_of({base.numerator * unit, base.denominator}, budget) + gain;
  Weight power = unit;
  for (; exponent > 0; exponent /= 2) {
    budget.spend(400);
    if (exponent % 2 == 1) power = times(power, square);
    if (exponent > 1) square = times(square, square);
  }
  return {power, unit};
}

Weight floor_of(const Fraction& fraction, Budget& budget) {
  const auto& [above, below] = fraction;
  budget.spend(cost_of_product(above, below));
  return (above < 0 ? above - below + 1 : above) / below;
}

int order_of(const Fraction& left, const Fraction& right) {
  return Weight(left.numerator * right.denominator - right.numerator * left.denominator).sign();
}

double nearest_double(const Fraction& fraction) {
  Weight above = abs(fraction.numerator);
  Weight below = fraction.denominator;
  if (above == 0) return 0;
  // The quotient gets 62 or 63 bits, of which the last also tells whether anything was left over.
  const int shift = 62 + static_cast<int>(msb(below)) - static_cast<int>(msb(above));
  (shift > 0 ? above : below) <<= static_cast<unsigned>(std::abs(shift));
  const Weight quotient = above / below;
  const std::uint64_t bits = static_cast<std::uint64_t>(quotient) | (quotient * below == above ? 0U : 1U);
  return std::ldexp(real(bits), -shift) * fraction.numerator.sign();
}

Fraction fraction_of(double number) {
  int power = 0;
  const Weight digits = static_cast<Outcome>(std::ldexp(std::frexp(number, &power), 53));
  return reduced(digits * (Weight(1) << std::max(power, 0)), Weight(1) << (53 - std::min(power, 0)));
}

std::string text_of(const Fraction& fraction) {
  constexpr std::size_t places = 15;
  constexpr std::size_t widest = 8;
  const Weight size = abs(fraction.numerator);
  const Weight& below = fraction.denominator;
  const std::string sign = fraction.numerator < 0 ? "-" : "";
  const Weight shifted = size * checked_power(10, places);
  const bool ends = shifted % below == 0;
  if (!ends && width_of(below) <= widest) return sign + digits_of(size) + "/" + digits_of(below);
  std::string digits = digits_of((2 * shifted + below) / (2 * below));
  digits.insert(0, places + 1 - std::min(digits.size(), places + 1), '0');
  digits.insert(digits.size() - places, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return (ends ? "" : "≈") + sign + digits;
}

}  // namespace pipwise::detail
