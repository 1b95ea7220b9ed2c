// Records: making them, and reading their fields.
#include <algorithm>

#include "distribution/combine.hpp"
#include "plan/exact/questions.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

/// The terms of a sum as one pool, so that no table of all their fields need be made.
Pool addends(const Step& step, Frame& frame) {
  const auto* chain = step.as<Chain>();
  if (step.before_total().is_pool) return pool_of(step.before_total(), frame);
  if (step.as<If>()) return chosen_pool(step, addends, frame);
  if (!chain || !chain->is_sum()) return as_die(step, frame);
  return joined(step.parts.size(), [&](std::size_t at) {
    const StepPtr& term = step.parts[at];
    if (chain->before(at) == Operator::add) return addends(*term, frame);
    return as_die(Step(Apply{Unary::negate}, {term}, term->span, term->outer), frame);
  });
}

}  // namespace

FieldReader::FieldReader(const Reading& reading, Arithmetic& arithmetic) : records(arithmetic.records) {
  for (const auto& [field, type, factor] : reading) terms.emplace_back(arithmetic.field(field, type), factor);
}

Outcome FieldReader::operator()(Outcome record) const {
  Outcome sum = 0;
  for (const auto& [name, factor] : terms) sum = checked(sum + checked_product(factor, records.field(record, name)));
  return sum;
}

Value product_of(const Step& step, std::span<const Type> types, const Callback<Outcome(Key)>& number_of, Frame& frame) {
  std::vector<Outcome> cells;
  // Those that can come out in several ways, by their places.
  std::vector<std::pair<std::size_t, Table>> rolled;
  Accuracy accuracy;
  cells.reserve(step.parts.size());
  for (const StepPtr& part : step.parts) {
    const Type type = cells.size() < types.size() ? types[cells.size()] : part->type;
    if (const std::optional<Outcome> cell = type == Type::fraction ? std::nullopt : plain_cell(*part, frame)) {
      cells.push_back(*cell);
      continue;
    }
    const Value value =
        part->is_pool ? ways_of(*part, frame)
                      : blame(part->outer, [&] { return frame.arithmetic.held_as(value_of(*part, frame), type); });
    accuracy += value.accuracy();
    if (value.sum.min() != value.sum.max()) rolled.emplace_back(cells.size(), value.sum.table(frame.budget));
    cells.push_back(value.sum.min());
  }
  frame.budget.spend(KeyIndex::lookup_cost * real(cells.size()));
  if (rolled.empty()) return Value{Sum(number_of(cells)), step.type}.plus(accuracy);
  // Each combination of rows is one number, with a digit for each table.
  Table combinations = Table::constant(0);
  for (const auto& [place, table] : rolled) {
    limits::rows.check(real(combinations.size()) * real(table.size()));
    const auto with_digit = [&table = table](Outcome before, Outcome outcome) {
      return before * static_cast<Outcome>(table.size()) + static_cast<Outcome>(table.row_from(outcome));
    };
    combinations = combine(combinations, table, with_digit, frame.budget);
  }
  frame.budget.spend(real(combinations.size()) * KeyIndex::lookup_cost * real(cells.size()));
  const auto numbered = [&](Outcome digits) {
    for (std::size_t at = rolled.size(), rest = static_cast<std::size_t>(digits); at-- > 0;
         rest /= rolled[at].second.size())
      cells[rolled[at].first] = rolled[at].second.outcome(rest % rolled[at].second.size());
    return number_of(cells);
  };
  return {Sum(map_outcomes(combinations, numbered, frame.budget).with(accuracy)), step.type};
}

Value compute(const Record& record, const Step& step, Frame& frame) {
  std::vector<Records::Field> fields;
  std::vector<Outcome> names;
  // A field holds no fraction.
  const std::vector<Type> types(step.parts.size(), Type::number);
  names.reserve(record.fields.size());
  fields.reserve(record.fields.size());
  for (const StepPtr& part : step.parts)
    names.push_back(frame.arithmetic.field(record.fields[names.size()], part->type));
  const auto number_of = [&](Key cells) {
    fields.clear();
    for (std::size_t at = 0; at < cells.size(); ++at)
      fields.insert(std::ranges::lower_bound(fields, names[at], {}, &Records::Field::name), {names[at], cells[at]});
    return frame.arithmetic.records.number_of(fields);
  };
  return product_of(step, types, number_of, frame);
}

Value compute(const Fields& fields, const Step& step, Frame& frame) {
  std::vector<FieldReader> readers;
  for (const Reading& reading : fields.readings) readers.emplace_back(reading, frame.arithmetic);
  const Step& part = step[Fields::record];
  if (part.rolls) {
    if (const Pool pool = addends(part, frame); most_dice(pool) > 1) {
      Questions questions(frame);
      const Pool rolled = pool.rolled();
      for (const FieldReader& reader : readers) {
        for (const auto& [name, factor] : reader.terms) check_addable(name);
        questions.add_number({rolled, Fold::sum, std::cref(reader)});
      }
      return questions.answers();
    }
  }
  const Value value = value_of(part, frame);
  if (value.sum.constant() && readers.size() == 1) return {Sum(readers[0](*value.sum.constant())), step.type};
  const auto fill = [&](Outcome record, std::span<Outcome> row) {
    for (std::size_t at = 0; at < row.size(); ++at) row[at] = readers[at](record);
  };
  return gathered(value.sum.table(frame.budget), readers.size(), step.type, fill, frame);
}

}  // namespace pipwise::detail::plan
