#include "plan/exact/value.hpp"

#include <array>
#include <numeric>

#include "distribution/combine.hpp"
#include "distribution/contest.hpp"
#include "messages/en/values.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail::plan {
namespace {

/// Units of work to reduce and number one fraction.
constexpr double ratio_cost = 300;
/// The same to take a record apart and number another.
constexpr double record_cost = 600;

void check_divisor(Outcome divisor) {
  if (divisor == 0) fail(ErrorKind::value, zero_divisor, {}, zero_divisor_hint);
}

Outcome checked_operation(Operator operation, Outcome left, Outcome right) {
  if (operation != Operator::multiply) check_divisor(right);
  return checked(operate_whole(operation, left, right));
}

}  // namespace

Value yes_or_no_value(const Truth& truth) {
  const auto& [yes, no, accuracy] = truth;
  return Value{yes + no == 1 ? Sum(yes == 1 ? 1 : 0) : Sum(yes_or_no(yes, no)), Type::boolean}.plus(accuracy);
}

const Sum& Arithmetic::whole(const Value& value) {
  if (value.type == Type::fraction) fail(ErrorKind::value, not_whole, {}, not_whole_hint);
  return value.sum;
}

Arithmetic::Ratio Arithmetic::ratio(Outcome numerator, Outcome denominator) {
  check_divisor(denominator);
  const Outcome divisor = std::gcd(numerator, denominator) * sign_of(denominator);
  return {checked(numerator / divisor), denominator / divisor};
}

Arithmetic::Ratio Arithmetic::operate(Operator operation, Ratio left, Ratio right) {
  if (operation == Operator::multiply) {
    const Ratio one = ratio(left.numerator, right.denominator);
    const Ratio other = ratio(right.numerator, left.denominator);
    return ratio(checked_product(one.numerator, other.numerator), checked_product(one.denominator, other.denominator));
  }
  if (operation == Operator::divide)
    return operate(Operator::multiply, left, ratio(right.denominator, right.numerator));
  const Outcome common =
      checked_product(left.denominator / std::gcd(left.denominator, right.denominator), right.denominator);
  const Outcome x = checked_product(left.numerator, common / left.denominator);
  const Outcome y = checked_product(right.numerator, common / right.denominator);
  if (adds(operation)) return ratio(operation == Operator::add ? x + y : x - y, common);
  return ratio(checked_operation(operation, x, y), operation == Operator::remainder ? common : 1);
}

int Arithmetic::order(Ratio left, Ratio right) { return sign_of(operate(Operator::subtract, left, right).numerator); }

Outcome Arithmetic::number_of(Ratio ratio) {
  return static_cast<Outcome>(ratios_.index_of(std::array{ratio.numerator, ratio.denominator}));
}

Arithmetic::Ratio Arithmetic::ratio_of(Outcome outcome, Type type) const {
  if (type != Type::fraction) return {outcome, 1};
  const Key key = ratios_[static_cast<std::size_t>(outcome)];
  return {key[0], key[1]};
}

Table Arithmetic::as_fractions(const Value& value) {
  Table table = value.sum.table(budget_);
  if (value.type == Type::fraction) return table;
  return map_outcomes(table, [&](Outcome outcome) { return number_of({outcome, 1}); }, budget_);
}

Value Arithmetic::from_fractions(const Table& table) {
  for (const Outcome number : table.outcomes()) {
    if (ratio_of(number).denominator != 1) return {Sum(table), Type::fraction};
  }
  return {Sum(map_outcomes(table, [&](Outcome number) { return ratio_of(number).numerator; }, budget_))};
}

Value Arithmetic::combine_fractions(const Value& left, const Value& right, const RatioOperation& operation) {
  const Table lefts = as_fractions(left);
  const Table rights = as_fractions(right);
  budget_.spend(real(lefts.size()) * real(rights.size()) * ratio_cost);
  return from_fractions(combine(
      lefts, rights, [&](Outcome x, Outcome y) { return number_of(operation(ratio_of(x), ratio_of(y))); }, budget_));
}

Value Arithmetic::decimal(Outcome numerator, Outcome denominator) {
  return denominator == 1 ? Value{Sum(numerator)} : single(number_of(ratio(numerator, denominator)), Type::fraction);
}

Value Arithmetic::single(Outcome outcome, Type type) const {
  if (type == Type::fraction && ratio_of(outcome).denominator == 1) return {Sum(ratio_of(outcome).numerator)};
  return {Sum(outcome), type};
}

Value Arithmetic::held_as(Value value, Type type) {
  if (type != Type::fraction) whole(value);
  if (type != Type::fraction || value.type == type) return value;
  return {value.sum.constant() ? Sum(number_of({value.sum.min(), 1})) : Sum(as_fractions(value)), type};
}

Value Arithmetic::named(const std::string& text) {
  const auto [known, is_new] = name_numbers_.try_emplace(text, names_.size());
  if (is_new) names_.push_back(text);
  return {Sum(known->second), Type::named};
}

std::string Arithmetic::text_of(Outcome outcome, Type type) const {
  if (type == Type::named && outcome != 0) return '"' + name_of(outcome) + '"';
  if (type == Type::record) {
    const std::vector<Records::Field> fields = records.fields_of(outcome);
    if (fields.size() == 1 && fields[0].value == 1 && !holds_names(fields[0].name)) return name_of(fields[0].name / 2);
    std::vector<std::string> spelt;
    for (const auto& [name, value] : fields)
      spelt.push_back(", " + name_of(name / 2) + ": " + text_of(value, holds_names(name) ? Type::named : Type::number));
    std::ranges::sort(spelt);
    return spelt.empty() ? "0" : "(" + std::accumulate(spelt.begin(), spelt.end(), std::string()).substr(2) + ")";
  }
  const auto [above, below] = ratio_of(outcome, type);
  return std::to_string(above) + (below == 1 ? "" : "/" + std::to_string(below));
}

Fraction Arithmetic::exactly(Outcome outcome, Type type) const {
  const auto [above, below] = ratio_of(outcome, type);
  return {above, below};
}

Table Arithmetic::faces(const Value& value) {
  if (value.type != Type::record) return whole(value).table(budget_);
  const Table table = value.sum.table(budget_);
  budget_.spend(real(table.size()) * record_cost);
  return map_outcomes(table, [&](Outcome record) { return records.plain(record); }, budget_);
}

Table Arithmetic::sum_of_records(const Table& left, const Table& right) {
  const auto add_two = [&](Outcome one, Outcome other) { return records.sum(one, other, 1); };
  const double pairs = real(left.size()) * real(right.size());
  // Adding a few pairs takes less than setting up the fast sums.
  if (pairs > 100) {
    std::vector<Outcome> faces(left.outcomes().begin(), left.outcomes().end());
    faces.insert(faces.end(), right.outcomes().begin(), right.outcomes().end());
    const std::vector<Outcome> names = records.names_in(faces);
    std::vector<Score> scores;
    for (const Outcome name : names) {
      check_addable(name);
      scores.emplace_back([&, name](Outcome face) { return records.field(face, name); });
    }
    AnswerBook book(names.size());
    const auto record_of = [&](Outcome number) {
      std::vector<Records::Field> fields;
      for (std::size_t at = 0; at < names.size(); ++at) {
        if (book[number][at] != 0) fields.push_back({names[at], book[number][at]});
      }
      return records.number_of(fields);
    };
    if (const auto sums = packed_sums(Pool::join({Pool(Die::of(left)), Pool(Die::of(right))}), scores, book, budget_)) {
      budget_.spend(real(sums->size()) * record_cost);
      return map_outcomes(*sums, record_of, budget_);
    }
  }
  budget_.spend(pairs * record_cost);
  return combine(left, right, add_two, budget_);
}

Value Arithmetic::apply_to_records(Operator operation, const Value& left, const Value& right) {
  const auto scaled = [&](const Value& record, const Sum& factors) {
    const Table table = record.sum.table(budget_);
    budget_.spend(real(table.size()) * factors.fewest_rows() * record_cost);
    return combine(
        table, factors.table(budget_), [&](Outcome one, Outcome factor) { return records.sum(0, one, factor); },
        budget_);
  };
  if (operation == Operator::multiply) {
    const bool is_left = left.type == Type::record;
    return {Sum(scaled(is_left ? left : right, whole(is_left ? right : left))), Type::record};
  }
  const Outcome sign = operation == Operator::add ? 1 : -1;
  if (left.sum.constant() && right.sum.constant())
    return {Sum(records.sum(*left.sum.constant(), *right.sum.constant(), sign)), Type::record};
  return {Sum(sum_of_records(left.sum.table(budget_), sign == 1 ? right.sum.table(budget_) : scaled(right, Sum(-1)))),
          Type::record};
}

Value Arithmetic::negated(const Value& value) {
  if (value.type == Type::fraction || value.type == Type::record) return apply(Operator::subtract, {}, value, true);
  for (const Term& term : whole(value).terms()) budget_.spend(cost_of_pass(term.die));
  return {-value.sum};
}

Value Arithmetic::apply_whole(Operator operation, const Sum& left, const Sum& right) {
  if (left.constant() && right.constant())
    return {Sum(checked_operation(operation, *left.constant(), *right.constant()))};
  const Table lefts = left.table(budget_);
  const Table rights = right.table(budget_);
  if (operation == Operator::multiply) return {Sum(product(lefts, rights, budget_))};
  if (rights.contains(0)) check_divisor(0);
  return {
      Sum(combine(lefts, rights, [&](Outcome x, Outcome y) { return checked_operation(operation, x, y); }, budget_))};
}

Value Arithmetic::apply(Operator operation, const Value& left, const Value& right, bool keeps_fractions) {
  if (left.type == Type::record || right.type == Type::record) return apply_to_records(operation, left, right);
  const bool has_fractions = left.type == Type::fraction || right.type == Type::fraction;
  if (keeps_fractions ? has_fractions || operation == Operator::divide : has_fractions && !adds(operation)) {
    const Value exact = combine_fractions(left, right, [&](Ratio x, Ratio y) { return operate(operation, x, y); });
    return keeps_fractions ? exact : apply(Unary::floor, exact);
  }
  if (!adds(operation)) return apply_whole(operation, whole(left), whole(right));
  budget_.spend(row_overhead * real(left.sum.terms().size()) * real(right.sum.terms().size() + 1));
  return {whole(left) + whole(operation == Operator::add ? right : negated(right))};
}

Value Arithmetic::compare(const Value& left, Relation relation, const Value& right) {
  if (left.type == Type::record || right.type == Type::record)
    return compare({Sum(faces(left))}, relation, {Sum(faces(right))});
  if (left.type == Type::fraction || right.type == Type::fraction) {
    const auto test = [&](Ratio x, Ratio y) { return Ratio{holds(relation, order(x, y)) ? 1 : 0, 1}; };
    return {combine_fractions(left, right, test).sum, Type::boolean};
  }
  if (left.sum.constant() && right.sum.constant()) {
    return {Sum(holds(relation, sign_of(*left.sum.constant() - *right.sum.constant())) ? 1 : 0), Type::boolean};
  }
  const Duel odds = duel(left.sum, right.sum, budget_);
  Weight yes = 0;
  if (holds(relation, 1)) yes += odds.win;
  if (holds(relation, 0)) yes += odds.tie;
  if (holds(relation, -1)) yes += odds.loss;
  return yes_or_no_value({yes, odds.total() - yes, left.accuracy() + right.accuracy()});
}

bool Arithmetic::stands(Outcome left, Type left_type, Relation relation, Outcome right, Type right_type) {
  if (left_type == Type::record || right_type == Type::record) {
    budget_.spend(2 * record_cost);
    return holds(relation, sign_of(records.plain(left) - records.plain(right)));
  }
  if (left_type != Type::fraction && right_type != Type::fraction) return holds(relation, sign_of(left - right));
  budget_.spend(ratio_cost);
  return holds(relation, order(ratio_of(left, left_type), ratio_of(right, right_type)));
}

Value Arithmetic::chance(const Value& percent) {
  const Table percents = percent.sum.table(budget_);
  Mixture mixture(*this);
  for (std::size_t row = 0; row < percents.size(); ++row) {
    const Ratio amount = ratio_of(percents.outcome(row), percent.type);
    const auto [yes, all] = reduced(amount.numerator, Weight(100) * amount.denominator);
    if (yes < 0 || yes > all)
      fail(ErrorKind::value, say(not_a_chance, {text_of(percents.outcome(row), percent.type)}), {}, not_a_chance_hint);
    mixture.add(percents.weight(row), yes_or_no_value({yes, all - yes, {}}));
  }
  return mixture.finish(percent.accuracy());
}

std::pair<std::optional<Value>, Fraction> Arithmetic::passing(const Value& value) {
  const Table all = value.sum.table(budget_);
  const Outcome failed = value.type == Type::fraction ? number_of({rejected, 1}) : rejected;
  const Table passed = select(all, [&](Outcome outcome) { return outcome != failed; }, budget_);
  if (passed.empty()) return {};
  budget_.spend(20 * real(all.width()) * real(all.width()));
  return {Value{Sum(passed), value.type}, reduced(passed.total(), all.total())};
}

Value Arithmetic::extreme(bool higher, const Value& left, const Value& right) {
  if (left.type == Type::fraction || right.type == Type::fraction) {
    return combine_fractions(left, right, [&](Ratio x, Ratio y) { return (order(x, y) > 0) == higher ? x : y; });
  }
  if (left.sum.constant() && right.sum.constant())
    return {Sum((left.sum.min() > right.sum.min()) == higher ? left.sum.min() : right.sum.min())};
  return {Sum((higher ? maximum : minimum)(left.sum.table(budget_), right.sum.table(budget_), budget_))};
}

Value Arithmetic::apply(Unary operation, const Value& value) {
  if (operation == Unary::negate) return negated(value);
  if (operation == Unary::opposite) {
    const auto [yes, no, accuracy] = truth(value);
    return yes_or_no_value({no, yes, accuracy});
  }
  if (value.type != Type::fraction) {
    if (operation != Unary::abs) return {whole(value)};
    return {Sum(map_outcomes(whole(value).table(budget_), [](Outcome x) { return std::abs(x); }, budget_))};
  }
  const auto change = [&](Ratio x, Ratio /*unused*/) -> Ratio {
    const auto [above, below] = x;
    if (operation == Unary::abs) return {std::abs(above), below};
    if (operation == Unary::floor) return {floor_quotient(above, below), 1};
    return {operation == Unary::ceil ? -floor_quotient(-above, below) : floor_quotient(2 * above + below, 2 * below),
            1};
  };
  return combine_fractions(value, {}, change);
}

Truth Arithmetic::truth(const Value& value) {
  const Outcome zero = value.type == Type::fraction ? number_of({0, 1}) : 0;
  if (value.sum.constant()) return value.sum.constant() == zero ? Truth{0, 1, {}} : Truth{1, 0, {}};
  const Table table = value.sum.table(budget_);
  const Weight no = table.contains(zero) ? table.count(table.row_from(zero)) : 0;
  return {table.total() - no, no, table.accuracy()};
}

void Arithmetic::Mixture::add(ConstRow chance, const Value& value) {
  type_ = std::max(type_, value.type);
  Mixer& mixer = value.type == Type::fraction ? fractions_ : whole_;
  if (value.sum.constant()) return mixer.add(chance, *value.sum.constant());
  mixer.add(to_weight(chance), value.sum.table(arithmetic_.budget_));
}

Value Arithmetic::Mixture::finish(const Accuracy& chances) {
  if (type_ != Type::fraction) return Value{Sum(whole_.finish()), type_}.plus(chances);
  if (whole_.chance() > 0) fractions_.add(whole_.chance(), arithmetic_.as_fractions({Sum(whole_.finish())}));
  return Value{Sum(fractions_.finish()), Type::fraction}.plus(chances);
}

}  // namespace pipwise::detail::plan
