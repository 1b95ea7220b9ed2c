#include "anydice/run/operators.hpp"

#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/contest.hpp"
#include "distribution/convolve/convolve.hpp"
#include "messages/en/anydice.hpp"

namespace pipwise::detail::anydice {
namespace {

/// Units of work for a power, or for the digits of a number.
constexpr double long_number_cost = 200;

CacheKey key_of(Operator operation, const Value& left, const Value& right) {
  return DiceMaker::key(DiceMaker::Request::operation) << static_cast<Outcome>(operation) << left << right;
}

/// Truncates, so a negative exponent gives zero unless the base is 1 or −1.
Outcome power(Outcome base, Outcome exponent) {
  if (base == 1 || base == -1) return exponent % 2 == 0 ? 1 : base;
  if (exponent <= 0 || base == 0) return exponent == 0 ? 1 : 0;
  Outcome result = 1;
  for (; exponent > 0; --exponent) result = checked_product(result, base);
  return result;
}

Outcome compare_sequences(Operator operation, const Value& left, const Value& right) {
  if (left.is_sequence() && right.is_sequence()) {
    const auto order = left.sequence() <=> right.sequence();
    return operate(operation, order < 0 ? -1 : order > 0 ? 1 : 0, 0);
  }
  return count_passing(operation, left.members(), right.members());
}

/// Of two tables, or two sums.
template <class Roll>
Table compared(Operator operation, const Roll& left, const Roll& right, Budget& budget) {
  const Duel odds = duel(left, right, budget);
  const Weight yes =
      odds.win * operate(operation, 1, 0) + odds.tie * operate(operation, 0, 0) + odds.loss * operate(operation, 0, 1);
  return yes_or_no(yes, odds.total() - yes).with(left.accuracy() + right.accuracy());
}

Table operate_on_tables(Operator operation, const Table& left, const Table& right, Budget& budget) {
  if (operation == Operator::add) return convolve(left, right, budget);
  if (operation == Operator::subtract) return convolve(left, right.negated(), budget);
  if (operation == Operator::multiply) return product(left, right, budget);
  if (is_comparison(operation)) return compared(operation, left, right, budget);
  const auto on_outcomes = [&](Outcome x, Outcome y) { return operate(operation, x, y); };
  if (operation != Operator::either && operation != Operator::both) return combine(left, right, on_outcomes, budget);
  const auto truth = [&](const Table& table) {
    return map_outcomes(table, [](Outcome x) { return x != 0 ? 1 : 0; }, budget);
  };
  return combine(truth(left), truth(right), on_outcomes, budget);
}

Value operate_on_dice(Operator operation, Value left, Value right, DiceMaker& maker) {
  const bool adds = operation == Operator::add || operation == Operator::subtract;
  const Sum& x = *left.die().sum;
  const Sum& y = *right.die().sum;
  if (x.is_ordinary() && y.is_ordinary() && (adds || is_comparison(operation)) &&
      !(x.terms().empty() && y.terms().empty())) {
    maker.budget().spend(row_overhead * real(x.terms().size() * y.terms().size()) +
                         (operation == Operator::add ? 0 : real(y.max() - y.min())));
    if (adds) return maker.make(operation == Operator::add ? x + y : x - y);
    if (bits_of(left) + bits_of(right) > limits::exact_bits)
      return maker.make(compared(operation, x, y, maker.budget()));
  }
  const double bits = x.terms().empty() || y.terms().empty() ? 0 : bits_of(left) + bits_of(right);
  // A die that is added again and again stays a count of that die, whose table may never be needed on the way.
  const bool repeats = x.terms().size() == 1 && y.terms().size() == 1 && x.terms()[0].die == y.terms()[0].die;
  const auto is_built = [](const Die& die) { return die.table && die.sum->terms()[0].count > 1; };
  if (operation == Operator::add && repeats && bits <= limits::exact_bits && !is_built(left.die()) &&
      !is_built(right.die())) {
    maker.budget().spend(2 * cost_of_pass(x.terms()[0].die));
    return maker.make(x + y);
  }
  left = maker.bounded(left, bits);
  right = maker.bounded(right, bits);
  return maker.make(operate_on_tables(operation, maker.table(left), maker.table(right), maker.budget()));
}

Value negated(const Value& pool, DiceMaker& maker) {
  if (pool.is_empty_die()) return pool;
  return apply_binary(Operator::subtract, Value(0), pool.with_count(1), {}, maker).with_count(pool.count());
}

/// An AnyDice quirk: with `+`, `-` and `|`, one empty die counts as zero, and a pool beside it even stays a pool.
Value operate_on_empty(Operator operation, const Value& left, const Value& right, DiceMaker& maker) {
  const Value& empty = left.is_empty_die() ? left : right;
  Value other = left.is_empty_die() ? right : left;
  if (!other.is_dice()) other = maker.summed(other);
  const bool adds = operation == Operator::add || operation == Operator::subtract;
  if (other.is_empty_die() || !(adds || operation == Operator::either)) return maker.resting_on(empty, other);
  if (operation == Operator::either) other = apply_binary(Operator::unequal, other, Value(0), {}, maker);
  if (operation == Operator::subtract && left.is_empty_die()) other = negated(other, maker);
  return maker.resting_on(other, empty);
}

Value roll_random_count(const Value& count, const Value& die, DiceMaker& maker) {
  Budget& budget = maker.budget();
  const Table& counts = maker.table(count);
  const Outcome most = std::max(std::abs(counts.min()), std::abs(counts.max()));
  const Value one = maker.bounded_die(die.with_count(std::max<Outcome>(most, 1)));
  const Table upward = select(counts, [](Outcome x) { return x >= 0; }, budget);
  const Table downward = select(counts, [](Outcome x) { return x < 0; }, budget);
  Mixer mixer(budget);
  if (!upward.empty()) mixer.add(upward.total(), sum_random_count(*one.die().sum, upward, budget));
  if (!downward.empty()) mixer.add(downward.total(), sum_random_count(-*one.die().sum, downward.negated(), budget));
  return maker.make(mixer.finish().with(count.accuracy() + one.accuracy() * real(most)));
}

Value roll(const Value& count, const Value& faces, DiceMaker& maker) {
  if (!count.is_dice() && count.summed() == 1 && faces.is_dice()) return faces;
  Value die = maker.faces(faces);
  if (count.is_dice()) {
    if (count.is_empty_die()) return maker.resting_on(count, die, true);
    if (die.is_empty_die()) return maker.resting_on(die, count, true);
    const Value rolled = maker.summed(count);
    const CacheKey key = key_of(Operator::roll, rolled, die);
    return maker.cached(key, [&] { return roll_random_count(maker.bounded(rolled, bits_of(rolled)), die, maker); });
  }
  const Outcome number = count.summed();
  if (die.is_empty_die()) return die;
  if (number == 0) return maker.faces(Value(0));
  return (number < 0 ? negated(die, maker) : die).with_count(std::abs(number));
}

/// The digits of a negative number are negative.
Sequence digits_of(Outcome number, bool highest_first) {
  Sequence digits;
  do {
    digits.push_back(number % 10);
    number /= 10;
  } while (number != 0);
  if (highest_first) std::ranges::reverse(digits);
  return digits;
}

Value at_positions(const Value& positions, const Value& target, const Settings& settings, DiceMaker& maker) {
  if (positions.is_dice()) fail(ErrorKind::value, die_as_position, {}, die_as_position_hint);
  if (target.is_sequence()) return Value(checked(sum_at(positions.members(), target.sequence())));
  if (target.is_number())
    return Value(checked(sum_at(positions.members(), digits_of(target.number(), settings.highest_first))));
  Sequence from_top;
  for (const Outcome position : positions.members()) {
    if (position >= 1 && position <= target.count())
      from_top.push_back(settings.highest_first ? position - 1 : target.count() - position);
  }
  std::ranges::sort(from_top);
  std::vector<Window> windows;
  for (const Outcome position : from_top) {
    const auto at = static_cast<std::uint64_t>(position);
    if (windows.empty() || windows.back().last != at) windows.push_back({at, at});
    ++windows.back().last;
  }
  return sum_of_windows(target, windows, maker);
}

}  // namespace

Outcome operate(Operator operation, Outcome left, Outcome right) {
  return operation == Operator::power ? power(left, right) : checked(try_operate(operation, left, right));
}

Outcome sum_at(std::span<const Outcome> positions, std::span<const Outcome> members) {
  Outcome sum = 0;
  for (const Outcome position : positions) {
    if (position >= 1 && position <= std::ssize(members)) sum += members[static_cast<std::size_t>(position - 1)];
    if (sum > largest_outcome || sum < -largest_outcome) return no_number;
  }
  return sum;
}

Value sum_of_windows(const Value& pool, const std::vector<Window>& windows, DiceMaker& maker) {
  if (pool.is_empty_die()) return pool.size() == 1 && windows.empty() ? maker.make(Sum().with(pool.accuracy())) : pool;
  CacheKey key = DiceMaker::key(DiceMaker::Request::positions) << pool;
  for (const auto& [first, last] : windows) key << static_cast<Outcome>(first) << static_cast<Outcome>(last);
  return maker.cached(key, [&] {
    const Value one = maker.bounded_die(pool);
    const Term dice{maker.table(one), static_cast<std::uint64_t>(pool.count())};
    return maker.make(answer({&dice, 1}, {Fold::sum, windows, {}}, maker.budget()));
  });
}

Value apply_binary(Operator operation, const Value& left, const Value& right, const Settings& settings,
                   DiceMaker& maker) {
  maker.budget().spend(operation == Operator::power || right.is_number() ? long_number_cost : row_overhead);
  // Only the members that are picked are read from the sequence after @.
  if (left.is_sequence()) maker.budget().spend(2 * real(left.sequence().size()));
  if (operation == Operator::position) return at_positions(left, right, settings, maker);
  if (right.is_sequence()) maker.budget().spend(2 * real(right.sequence().size()));
  if (operation == Operator::roll) return roll(left, right, maker);
  if (!left.is_dice() && !right.is_dice()) {
    return Value(is_comparison(operation) ? compare_sequences(operation, left, right)
                                          : operate(operation, left.summed(), right.summed()));
  }
  if (left.is_empty_die() || right.is_empty_die()) return operate_on_empty(operation, left, right, maker);
  const CacheKey key = key_of(operation, left, right);
  return maker.cached(key, [&] { return operate_on_dice(operation, maker.summed(left), maker.summed(right), maker); });
}

Value apply_prefix(Operator operation, const Value& operand, DiceMaker& maker) {
  if (operation == Operator::roll) return roll(Value(1), operand, maker);
  if (operation == Operator::length) {
    if (operand.is_number()) maker.budget().spend(long_number_cost);
    if (operand.is_dice()) return Value(operand.size());
    return Value(operand.is_number() ? std::ssize(digits_of(operand.number(), true)) : std::ssize(operand.sequence()));
  }
  if (operand.is_sequence()) maker.budget().spend(2 * real(operand.sequence().size()));
  if (operation == Operator::negate) return operand.is_dice() ? negated(operand, maker) : Value(-operand.summed());
  return operand.is_dice() ? apply_binary(Operator::equal, operand, Value(0), {}, maker)
                           : Value(operand.summed() == 0 ? 1 : 0);
}

}  // namespace pipwise::detail::anydice
