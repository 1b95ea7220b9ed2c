// Arithmetic on values that have fractions. Where one short denominator serves, it is that of whole numbers, so
// `30d6/30 + 0.5` stays a list of dice: (30d6 + 15) over 30. Anything else goes pair by pair, through cells.
#include <array>
#include <numeric>

#include "distribution/combine.hpp"
#include "plan/exact/value.hpp"

namespace pipwise::detail::plan {

Value Arithmetic::decimal(Outcome numerator, Outcome denominator) {
  if (denominator == 1) return {Sum(numerator)};
  return single(fractions_.number_of(numerator, denominator), Type::fraction);
}

Value Arithmetic::number(const Fraction& fraction) { return single(fractions_.number_of(fraction), Type::fraction); }

Value Arithmetic::number_near(const Fraction& fraction, double error) {
  return single(fractions_.number_near(fraction, error), Type::fraction);
}

Fraction Arithmetic::exactly(Outcome outcome, Type type) const {
  return type == Type::fraction ? fractions_[outcome] : Fraction{outcome, 1};
}

Fraction Arithmetic::nearly(Outcome outcome, Type type, double& error) const {
  return type == Type::fraction ? fractions_.nearly(outcome, error) : Fraction{outcome, 1};
}

Fraction Arithmetic::nearly(Outcome outcome, Type type, Accuracy& accuracy) const {
  double error = 0;
  const Fraction number = nearly(outcome, type, error);
  // So the promise for a chance takes the number to the last digit of a double.
  constexpr double digits_more = 1e6;
  if (error > 0) accuracy += {.rounding = std::min(digits_more * error / std::abs(to_double(number)), 1.0)};
  return number;
}

Fraction Arithmetic::as_shown(Outcome outcome, Type type) const {
  double error = 0;
  return type == Type::fraction ? fractions_.known_digits(outcome, error) : Fraction{outcome, 1};
}

Value Arithmetic::single(Outcome outcome, Type type) const {
  if (type != Type::fraction || fractions_.if_short(outcome).denominator != 1) return {Sum(outcome), type};
  return {Sum(fractions_.if_short(outcome).numerator)};
}

Outcome Arithmetic::cell_for(Outcome outcome, Type type) {
  return type == Type::fraction ? outcome : fractions_.number_of(outcome);
}

Table Arithmetic::as_cells(const Value& value) {
  Table table = value.sum.table(budget_);
  if (value.type == Type::fraction && value.denominator == 1) return table;
  budget_.spend(real(table.size()) * KeyIndex::lookup_cost);
  return map_outcomes(table, [&](Outcome above) { return fractions_.number_of(above, value.denominator); }, budget_);
}

Value Arithmetic::in_cells(Value value) {
  if (value.denominator == 1) return value;
  return {Sum(as_cells(value)), Type::fraction};
}

Value Arithmetic::from_cells(const Table& table) {
  for (const Outcome cell : table.outcomes()) {
    if (fractions_.if_short(cell).denominator != 1) return {Sum(table), Type::fraction};
  }
  return {Sum(map_outcomes(table, [&](Outcome cell) { return fractions_.if_short(cell).numerator; }, budget_))};
}

Value Arithmetic::from_scaled(const Scaled& scaled) {
  if (scaled.sum.constant()) return decimal(scaled.sum.min(), scaled.denominator);
  const auto [sum, denominator] = in_lowest_terms(scaled, budget_);
  return {sum, denominator == 1 ? Type::number : Type::fraction, denominator};
}

std::optional<Scaled> Arithmetic::scaled(const Value& value) {
  if (value.type != Type::fraction || value.denominator != 1) return Scaled{value.sum, value.denominator};
  const Table cells = value.sum.table(budget_);
  Outcome common = 1;
  double reach = 0;
  for (const Outcome cell : cells.outcomes()) {
    const auto [above, below] = fractions_.if_short(cell);
    if (below == 0) return {};
    const Outcome growth = common % below == 0 ? 1 : below / std::gcd(common, below);
    reach = std::max(reach, std::abs(real(above)) / real(below));
    if (real(common) * real(growth) * std::max(reach, 1.0) > longest_part) return {};
    common *= growth;
  }
  const auto numerator_of = [&](Outcome cell) {
    const auto [above, below] = fractions_.if_short(cell);
    return above * (common / below);
  };
  return Scaled{Sum(map_outcomes(cells, numerator_of, budget_)), common};
}

std::optional<std::array<Scaled, 2>> Arithmetic::scaled(const Value& left, const Value& right, bool shares) {
  if (left.sum.constant() && right.sum.constant()) return {};
  const std::optional<Scaled> one = scaled(left);
  const std::optional<Scaled> other = one ? scaled(right) : std::nullopt;
  if (!one || !other) return {};
  std::array both{*one, *other};
  const bool fits = shares ? share_denominator(both, budget_)
                           : one->reach() * other->reach() <= longest_part &&
                                 real(one->denominator) * real(other->denominator) <= longest_part;
  return fits ? std::optional(both) : std::nullopt;
}

Value Arithmetic::by_pairs(const Value& left, const Value& right,
                           const Callback<Outcome(Outcome, Outcome)>& operation) {
  if (left.sum.constant() && right.sum.constant()) {
    budget_.spend(fraction_cost);
    return single(operation(cell_for(left.sum.min(), left.type), cell_for(right.sum.min(), right.type)),
                  Type::fraction);
  }
  const Table lefts = as_cells(left);
  const Table rights = as_cells(right);
  budget_.spend(real(lefts.size()) * real(rights.size()) * fraction_cost);
  return from_cells(combine(lefts, rights, operation, budget_));
}

Value Arithmetic::apply_exactly(Operator operation, const Value& left, const Value& right) {
  const auto pairs = [&](const Value& one, const Value& other) {
    return by_pairs(one, other, [&](Outcome x, Outcome y) { return fractions_.operate(operation, x, y); });
  };
  if (operation == Operator::power || (left.sum.constant() && right.sum.constant())) return pairs(left, right);
  if (operation == Operator::divide) return apply_exactly(Operator::multiply, left, pairs({Sum(1)}, right));
  const auto both = scaled(left, right, operation != Operator::multiply);
  if (!both) return pairs(left, right);
  const auto& [one, other] = *both;
  if (operation != Operator::multiply) {
    const Outcome denominator = operation == Operator::floor_divide ? 1 : one.denominator;
    return from_scaled({apply_whole(operation, one.sum, other.sum), denominator});
  }
  const Outcome denominator = one.denominator * other.denominator;
  if (one.sum.constant().value_or(0) != 0) return from_scaled({other.sum.times(one.sum.min(), budget_), denominator});
  if (other.sum.constant().value_or(0) != 0) return from_scaled({one.sum.times(other.sum.min(), budget_), denominator});
  return from_scaled({apply_whole(operation, one.sum, other.sum), denominator});
}

Value Arithmetic::copies(const Table& counts, const Value& each) {
  if (const std::optional<Scaled> one = scaled(each); one && one->reach() * real(counts.max()) <= longest_part) {
    const Sum die(one->sum.table(budget_));
    const Sum all = counts.size() > 1 ? Sum(sum_random_count(die, counts, budget_))
                                      : die.repeated(static_cast<std::uint64_t>(counts.min())).plus(counts.accuracy());
    return from_scaled({all, one->denominator});
  }
  Mixture mixture(*this);
  Value total;
  for (std::size_t row = 0; row < counts.size(); ++row) {
    for (Outcome more = counts.outcome(row) - (row > 0 ? counts.outcome(row - 1) : 0); more > 0; --more)
      total = apply_exactly(Operator::add, total, each);
    mixture.add(counts.weight(row), in_cells(total));
  }
  return mixture.finish(counts.accuracy());
}

Value Arithmetic::rounded_down(const Value& value) {
  Value whole = value.type == Type::fraction ? apply_exactly(Operator::floor_divide, value, {Sum(1)}) : value;
  if (whole.type == Type::fraction) limits::outcome.refuse();
  return whole;
}

Value Arithmetic::apply_to_fraction(Unary operation, const Value& value) {
  if (operation == Unary::floor) return rounded_down(value);
  if (operation == Unary::round) return rounded_down(apply_exactly(Operator::add, value, decimal(1, 2)));
  if (operation == Unary::ceil) return negated(rounded_down(negated(value)));
  return by_pairs(value, {}, [&](Outcome cell, Outcome zero) {
    return fractions_.order(cell, zero) < 0 ? fractions_.operate(Operator::subtract, zero, cell) : cell;
  });
}

Value Arithmetic::compare_fractions(const Value& left, Relation relation, const Value& right) {
  if (const auto both = scaled(left, right, true)) return compare({(*both)[0].sum}, relation, {(*both)[1].sum});
  const std::array answers{fractions_.number_of(0), fractions_.number_of(1)};
  const auto test = [&](Outcome x, Outcome y) { return answers[holds(relation, fractions_.order(x, y)) ? 1 : 0]; };
  return {by_pairs(left, right, test).sum, Type::boolean};
}

std::pair<Sum, Scale> Arithmetic::with_scale(const Value& value) {
  if (const std::optional<Scaled> short_ones = scaled(value)) return {short_ones->sum, {short_ones->denominator}};
  const Table cells = value.sum.table(budget_);
  double error = 0;
  std::vector<Fraction> values;
  for (const Outcome cell : cells.outcomes()) values.push_back(fractions_.known_digits(cell, error));
  if (error > 0) {
    const auto cell_of = [&](Outcome cell) { return fractions_.number_of(values[cells.row_from(cell)]); };
    // The least error marks the roll as close.
    auto decimals = with_scale(from_cells(map_outcomes(cells, cell_of, budget_).plus({.rounding = least_chance})));
    decimals.second.error = error;
    return decimals;
  }
  const Side side = listed(cells, values, budget_);
  if (side.scale.denominator > 1) return {side.sum, side.scale};
  return {from_cells(cells).sum, {}};
}

}  // namespace pipwise::detail::plan
