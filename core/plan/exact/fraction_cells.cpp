#include "plan/exact/fraction_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "distribution/rounding.hpp"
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

/// Narrower bounds may settle the matter.
[[noreturn]] void refuse_rough() {
  Failure failure(ErrorKind::limit, last_digits, {}, last_digits_hint);
  failure.limit = limits::fraction_bits.name;
  failure.may_be_shallow = true;
  throw Failure(failure);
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

Outcome FractionCells::number_near(const Fraction& fraction, double error) {
  if (error == 0 && !is_too_long(bits_of(fraction.denominator), {}, budget_)) return number_of(fraction);
  return between(sum_of(fraction, fraction_of(-error), budget_), sum_of(fraction, fraction_of(error), budget_));
}

FractionCells::Short FractionCells::if_short(Outcome cell) const {
  const Key key = cells_[static_cast<std::size_t>(cell)];
  return {key[0], key[1]};
}

Fraction FractionCells::operator[](Outcome cell) const {
  if (is_rough(cell)) refuse_rough();
  const auto [above, below] = if_short(cell);
  return below == 0 ? *long_ones_[static_cast<std::size_t>(above)] : Fraction{above, below};
}

std::array<Outcome, 2> FractionCells::bounds_of(Outcome cell) const {
  if (!is_rough(cell)) return {cell, cell};
  const Key bounds = bounds_[static_cast<std::size_t>(-1 - if_short(cell).numerator)];
  return {bounds[0], bounds[1]};
}

Fraction FractionCells::nearly(Outcome cell, double& error) const {
  if (!is_rough(cell)) return (*this)[cell];
  const auto [low, high] = bounds_of(cell);
  Fraction least = (*this)[low];
  const Fraction middle = product_of(sum_of(least, (*this)[high], budget_), {1, 2}, budget_);
  least.numerator = -least.numerator;
  error = std::max({error, (1 + 1e-9) * to_double(sum_of(middle, least, budget_)), least_chance});
  return middle;
}

Fraction FractionCells::known_digits(Outcome cell, double& error) const {
  double own = 0;
  Fraction middle = nearly(cell, own);
  if (own == 0) return middle;
  const Outcome place = exponent_of(2 * own);
  Fraction unit = power_of({10, 1}, static_cast<std::uint64_t>(std::abs(place)), budget_);
  if (place < 0) unit = inverse_of(unit);
  error = std::max(error, own + to_double(unit) / 2);
  const Fraction units = sum_of(product_of(middle, inverse_of(unit), budget_), {1, 2}, budget_);
  return product_of({floor_of(units, budget_), 1}, unit, budget_);
}

std::size_t FractionCells::places() const {
  // A power has less than 2^53 factors, each of which may be off by one in the last place.
  return static_cast<std::size_t>(80 - std::log2(std::max(budget_.tolerance, least_chance)));
}

Outcome FractionCells::between(const Fraction& low, const Fraction& high) {
  const Weight unit = Weight(1) << places();
  const std::array bounds{
      number_of(reduced(floor_of({low.numerator * unit, low.denominator}, budget_), unit, budget_)),
      number_of(reduced(-floor_of({-high.numerator * unit, high.denominator}, budget_), unit, budget_))};
  if (bounds[0] == bounds[1]) return bounds[0];
  return static_cast<Outcome>(
      cells_.index_of(std::array{-1 - static_cast<Outcome>(bounds_.index_of(bounds)), Outcome{0}}));
}

int FractionCells::order(Outcome left, Outcome right) {
  const Short x = if_short(left);
  const Short y = if_short(right);
  if (is_tiny(x) && is_tiny(y)) return sign_of(x.numerator * y.denominator - y.numerator * x.denominator);
  if (is_rough(left) || is_rough(right)) {
    if (order(bounds_of(left)[1], bounds_of(right)[0]) < 0) return -1;
    if (order(bounds_of(left)[0], bounds_of(right)[1]) > 0) return 1;
  }
  const Fraction one = (*this)[left];
  const Fraction other = (*this)[right];
  budget_.spend(cost_of_product(one.numerator, other.denominator) + cost_of_product(other.numerator, one.denominator));
  return order_of(one, other);
}

Outcome FractionCells::operate(Operator operation, Outcome left, Outcome right) {
  if (operation == Operator::power) return power(left, (*this)[right]);
  if (is_rough(left) || is_rough(right)) return operate_roughly(operation, left, right);
  if (picks(operation)) return (order(left, right) < 0) == (operation == Operator::min) ? left : right;
  const Short x = if_short(left);
  const Short y = if_short(right);
  if (!is_tiny(x) || !is_tiny(y)) {
    const Fraction result = operate_long(operation, (*this)[left], (*this)[right]);
    return is_too_long(bits_of(result.denominator), {}, budget_) ? between(result, result) : number_of(result);
  }
  const Outcome common = x.denominator * y.denominator;
  if (operation == Operator::multiply) return number_of(x.numerator * y.numerator, common);
  const Outcome one = x.numerator * y.denominator;
  const Outcome other = y.numerator * x.denominator;
  check_divisor(divides(operation) && other == 0);
  if (operation == Operator::divide) return number_of(one * sign_of(other), std::abs(other));
  return number_of(operate_whole(operation, one, other), operation == Operator::floor_divide ? 1 : common);
}

Outcome FractionCells::power(Outcome base, const Fraction& exponent) {
  if (exponent.denominator != 1)
    fail(ErrorKind::value, say(exponent_not_whole, {detail::text_of(exponent)}), {}, exponent_not_whole_hint);
  if (abs(exponent.numerator) > largest_outcome) limits::outcome.refuse();
  const auto times = static_cast<std::uint64_t>(abs(exponent.numerator));
  if (exponent.numerator < 0) base = operate(Operator::divide, number_of(1), base);
  const Fraction low = (*this)[bounds_of(base)[0]];
  const Fraction high = (*this)[bounds_of(base)[1]];
  const double bits = bits_of(std::max(abs(low.numerator), low.denominator)) * real(times);
  if (low.numerator < 0 || (!is_rough(base) && (low.denominator == 1 || !is_too_long(bits, {}, budget_))))
    return number_of(power_of((*this)[base], times, budget_));
  return between(power_near(low, times, places(), false, budget_), power_near(high, times, places(), true, budget_));
}

// Each of these only rises or only falls with either operand, so it is least and greatest at their bounds.
Outcome FractionCells::operate_roughly(Operator operation, Outcome left, Outcome right) {
  const std::array divisors = bounds_of(right);
  const bool may_be_zero = (*this)[divisors[0]].numerator.sign() != (*this)[divisors[1]].numerator.sign();
  if (divides(operation) && (may_be_zero || (operation != Operator::divide && operation != Operator::floor_divide)))
    refuse_rough();
  std::optional<std::array<Outcome, 2>> all;
  for (const Outcome one : bounds_of(left)) {
    for (const Outcome other : divisors) {
      const std::array own = bounds_of(operate(operation, one, other));
      all =
          all ? std::array{operate(Operator::min, (*all)[0], own[0]), operate(Operator::max, (*all)[1], own[1])} : own;
    }
  }
  return (*all)[0] == (*all)[1] ? (*all)[0] : between((*this)[(*all)[0]], (*this)[(*all)[1]]);
}

Fraction FractionCells::operate_long(Operator operation, const Fraction& left, const Fraction& right) {
  if (operation == Operator::add) return sum_of(left, right, budget_);
  if (operation == Operator::subtract) return sum_of(left, {-right.numerator, right.denominator}, budget_);
  if (operation == Operator::multiply) return product_of(left, right, budget_);
  Fraction quotient = product_of(left, inverse_of(right), budget_);
  if (operation == Operator::divide) return quotient;
  const Weight times = floor_of(quotient, budget_);
  if (operation == Operator::floor_divide) return {times, 1};
  return sum_of(left, product_of({-times, 1}, right, budget_), budget_);
}

}  // namespace pipwise::detail::plan
