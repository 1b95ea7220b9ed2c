#include "plan/exact/fraction_cells.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "messages/en/values.hpp"

namespace pipwise::detail::plan {
namespace {

/// Whether two products of such parts can be added in a machine word.
bool is_tiny(FractionCells::Short one) {
  constexpr Outcome bound = Outcome{1} << 31;
  return one.denominator > 0 && one.denominator < bound && std::abs(one.numerator) < bound;
}

Fraction inverse_of(const Fraction& fraction) {
  check_divisor(fraction.numerator == 0);
  return {fraction.denominator * fraction.numerator.sign(), abs(fraction.numerator)};
}

Outcome as_outcome(const Weight& number) {
  return static_cast<Outcome>(static_cast<std::uint64_t>(abs(number))) * number.sign();
}

}  // namespace

void check_divisor(bool is_zero) {
  if (is_zero) fail(ErrorKind::value, zero_divisor, {}, zero_divisor_hint);
}

bool FractionCells::ByParts::operator()(const Fraction& left, const Fraction& right) const {
  return left.numerator != right.numerator ? left.numerator < right.numerator : left.denominator < right.denominator;
}

Outcome FractionCells::number_of(Outcome numerator, Outcome denominator) {
  const Outcome factor = denominator == 1 ? 1 : std::gcd(numerator, denominator);
  const std::array parts{numerator / factor, denominator / factor};
  if (std::max(std::abs(parts[0]), parts[1]) > largest_outcome) return number_of(Fraction{parts[0], parts[1]});
  return static_cast<Outcome>(cells_.index_of(parts));
}

Outcome FractionCells::number_of(const Fraction& fraction) {
  const Weight longer = std::max(abs(fraction.numerator), fraction.denominator);
  if (longer <= largest_outcome) return number_of(as_outcome(fraction.numerator), as_outcome(fraction.denominator));
  limits::fraction_bits.check(bits_of(longer));
  budget_.spend(20 * cost_of_product(longer, 1));
  const auto [known, is_new] = places_.try_emplace(fraction, std::ssize(long_ones_));
  if (is_new) {
    long_ones_.push_back(&known->first);
    limbs_ += 2 * (width_of(longer) + sizeof(Weight) / 2);
    limits::memory.check(real(limbs_ * sizeof(Limb)));
  }
  return static_cast<Outcome>(cells_.index_of(std::array{known->second, Outcome{0}}));
}

FractionCells::Short FractionCells::if_short(Outcome cell) const {
  const Key key = cells_[static_cast<std::size_t>(cell)];
  return {key[0], key[1]};
}

Fraction FractionCells::operator[](Outcome cell) const {
  const auto [above, below] = if_short(cell);
  return below == 0 ? *long_ones_[static_cast<std::size_t>(above)] : Fraction{above, below};
}

int FractionCells::order(Outcome left, Outcome right) {
  const Short x = if_short(left);
  const Short y = if_short(right);
  if (is_tiny(x) && is_tiny(y)) return sign_of(x.numerator * y.denominator - y.numerator * x.denominator);
  const Fraction one = (*this)[left];
  const Fraction other = (*this)[right];
  budget_.spend(cost_of_product(one.numerator, other.denominator) + cost_of_product(other.numerator, one.denominator));
  return order_of(one, other);
}

Outcome FractionCells::operate(Operator operation, Outcome left, Outcome right) {
  if (picks(operation)) return (order(left, right) < 0) == (operation == Operator::min) ? left : right;
  const Short x = if_short(left);
  const Short y = if_short(right);
  if (!is_tiny(x) || !is_tiny(y) || operation == Operator::power)
    return number_of(operate_long(operation, (*this)[left], (*this)[right]));
  const Outcome common = x.denominator * y.denominator;
  if (operation == Operator::multiply) return number_of(x.numerator * y.numerator, common);
  const Outcome one = x.numerator * y.denominator;
  const Outcome other = y.numerator * x.denominator;
  check_divisor(divides(operation) && other == 0);
  if (operation == Operator::divide) return number_of(one * sign_of(other), std::abs(other));
  return number_of(operate_whole(operation, one, other), operation == Operator::floor_divide ? 1 : common);
}

Fraction FractionCells::operate_long(Operator operation, const Fraction& left, const Fraction& right) {
  if (operation == Operator::add) return sum_of(left, right, budget_);
  if (operation == Operator::subtract) return sum_of(left, {-right.numerator, right.denominator}, budget_);
  if (operation == Operator::multiply) return product_of(left, right, budget_);
  if (operation == Operator::power) {
    if (right.denominator != 1)
      fail(ErrorKind::value, say(exponent_not_whole, {detail::text_of(right)}), {}, exponent_not_whole_hint);
    if (abs(right.numerator) > largest_outcome) limits::outcome.refuse();
    const auto times = static_cast<std::uint64_t>(abs(right.numerator));
    return power_of(right.numerator < 0 ? inverse_of(left) : left, times, budget_);
  }
  Fraction quotient = product_of(left, inverse_of(right), budget_);
  if (operation == Operator::divide) return quotient;
  const Weight times = floor_of(quotient, budget_);
  if (operation == Operator::floor_divide) return {times, 1};
  return sum_of(left, product_of({-times, 1}, right, budget_), budget_);
}

}  // namespace pipwise::detail::plan
