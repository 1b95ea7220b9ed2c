#include "plan/exact/value.hpp"

#include <numeric>
#include <set>

#include "distribution/combine.hpp"
#include "distribution/contest.hpp"
#include "distribution/rounding.hpp"
#include "messages/en/values.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail::plan {
namespace {

/// Units of work to take a record apart and number another.
constexpr double record_cost = 600;

/// Whether it is right, or else refused, in whole numbers. Exact arithmetic may go through larger ones on its way.
bool stays_whole(Operator operation, const Sum& left, const Sum& right, bool keeps_fractions) {
  if (operation == Operator::power && right.min() < 0) return false;
  if (!keeps_fractions) return true;
  if (!left.constant() || !right.constant()) return operation != Operator::divide && operation != Operator::power;
  const Outcome result = operate_whole(operation, left.min(), right.min());
  return operation != Operator::divide && result >= -largest_outcome && result <= largest_outcome;
}

}  // namespace

Value yes_or_no_value(const Truth& truth, const Weight& base) {
  const auto& [yes, no, accuracy] = truth;
  return Value{yes + no == 1 ? Sum(yes == 1 ? 1 : 0) : Sum(yes_or_no(yes, no, accuracy.error() > 0 ? 0 : base)),
               Type::boolean}
      .plus(accuracy);
}

const Sum& Arithmetic::whole(const Value& value) {
  if (value.type == Type::fraction) fail(ErrorKind::value, not_whole, {}, not_whole_hint);
  return value.sum;
}

Value Arithmetic::held_as(Value value, Type type) {
  if (type != Type::fraction) whole(value);
  if (type != Type::fraction || value.type == type) return in_cells(std::move(value));
  return {value.sum.constant() ? Sum(cell_for(value.sum.min(), value.type)) : Sum(as_cells(value)), type};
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
    std::set<std::string> spelt;
    for (const auto& [name, value] : fields)
      spelt.insert(", " + name_of(name / 2) + ": " + text_of(value, holds_names(name) ? Type::named : Type::number));
    return spelt.empty() ? "0" : "(" + std::accumulate(spelt.begin(), spelt.end(), std::string()).substr(2) + ")";
  }
  return type == Type::fraction ? detail::text_of(as_shown(outcome, type)) : std::to_string(outcome);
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
  return {negated(value.sum)};
}

Sum Arithmetic::negated(const Sum& sum) {
  for (const Term& term : sum.terms()) budget_.spend(cost_of_pass(term.die));
  return -sum;
}

Sum Arithmetic::apply_whole(Operator operation, const Sum& left, const Sum& right) {
  if (adds(operation)) {
    budget_.spend(row_overhead * real(left.terms().size()) * real(right.terms().size() + 1));
    return left + (operation == Operator::add ? right : negated(right));
  }
  const auto operate = [&](Outcome x, Outcome y) {
    check_divisor(y == 0 && divides(operation));
    return checked(operate_whole(operation, x, y));
  };
  if (left.constant() && right.constant()) return Sum(operate(left.min(), right.min()));
  Table lefts = left.table(budget_);
  Table rights = right.table(budget_);
  const double pairs = real(lefts.size()) * (picks(operation) ? 1 : real(rights.size()));
  shorten_both(lefts, rights, pairs * real(lefts.width()) * real(rights.width()), budget_);
  if (operation == Operator::multiply) return Sum(product(lefts, rights, budget_));
  if (picks(operation)) return Sum((operation == Operator::max ? maximum : minimum)(lefts, rights, budget_));
  check_divisor(divides(operation) && rights.contains(0));
  return Sum(combine(lefts, rights, operate, budget_));
}

Value Arithmetic::apply(Operator operation, const Value& left, const Value& right, bool keeps_fractions) {
  if (left.type == Type::record || right.type == Type::record) return apply_to_records(operation, left, right);
  if (left.type != Type::fraction && right.type != Type::fraction &&
      stays_whole(operation, left.sum, right.sum, keeps_fractions))
    return {apply_whole(operation, left.sum, right.sum)};
  const Value exact = apply_exactly(operation, left, right);
  return keeps_fractions || adds(operation) || picks(operation) ? exact : rounded_down(exact);
}

Value Arithmetic::compare(const Value& left, Relation relation, const Value& right) {
  if (left.type == Type::record || right.type == Type::record)
    return compare({Sum(faces(left))}, relation, {Sum(faces(right))});
  if (left.type == Type::fraction || right.type == Type::fraction) return compare_fractions(left, relation, right);
  if (left.sum.constant() && right.sum.constant()) {
    return {Sum(holds(relation, sign_of(*left.sum.constant() - *right.sum.constant())) ? 1 : 0), Type::boolean};
  }
  Accuracy accuracy;
  const Duel odds = duel(left.sum, right.sum, budget_, &accuracy);
  Weight yes = 0;
  if (holds(relation, 1)) yes += odds.win;
  if (holds(relation, 0)) yes += odds.tie;
  if (holds(relation, -1)) yes += odds.loss;
  Weight base = 1;
  for (const Value* side : {&left, &right}) {
    for (const Term& term : side->sum.terms()) base *= term.die.total();
  }
  return yes_or_no_value({yes, odds.total() - yes, accuracy}, base);
}

bool Arithmetic::stands(Outcome left, Type left_type, Relation relation, Outcome right, Type right_type) {
  if (left_type == Type::record || right_type == Type::record) {
    budget_.spend(2 * record_cost);
    return holds(relation, sign_of(records.plain(left) - records.plain(right)));
  }
  if (left_type != Type::fraction && right_type != Type::fraction) return holds(relation, sign_of(left - right));
  budget_.spend(fraction_cost);
  return holds(relation, fractions_.order(cell_for(left, left_type), cell_for(right, right_type)));
}

std::pair<std::optional<Value>, Fraction> Arithmetic::passing(const Value& value) {
  const bool has_fractions = value.type == Type::fraction;
  const Table all = has_fractions ? as_cells(value) : value.sum.table(budget_);
  const Outcome failed = has_fractions ? fractions_.number_of(rejected) : rejected;
  const Table passed = select(all, [&](Outcome outcome) { return outcome != failed; }, budget_);
  if (passed.empty()) return {};
  budget_.spend(20 * real(all.width()) * real(all.width()));
  return {has_fractions ? from_cells(passed) : Value{Sum(passed), value.type}, reduced(passed.total(), all.total())};
}

Value Arithmetic::apply(Unary operation, const Value& value) {
  if (operation == Unary::negate) return negated(value);
  if (operation == Unary::opposite) {
    const auto [yes, no, accuracy] = truth(value);
    const bool has_base = value.type == Type::boolean && value.sum.terms().size() == 1;
    return yes_or_no_value({no, yes, accuracy}, has_base ? value.sum.terms()[0].die.base() : 0);
  }
  if (value.type == Type::fraction) return apply_to_fraction(operation, value);
  if (operation != Unary::abs) return {value.sum};
  return {Sum(map_outcomes(value.sum.table(budget_), [](Outcome x) { return std::abs(x); }, budget_))};
}

Truth Arithmetic::truth(const Value& value) {
  const Outcome zero = value.type == Type::fraction && value.denominator == 1 ? fractions_.number_of(0) : 0;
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
  if (whole_.chance() > 0) fractions_.add(whole_.chance(), arithmetic_.as_cells({Sum(whole_.finish())}));
  return arithmetic_.from_cells(fractions_.finish()).plus(chances);
}

}  // namespace pipwise::detail::plan
