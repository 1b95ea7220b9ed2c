// Records: making them, reading their fields, and the mistake of taking one for a number.
#include <algorithm>

#include "distribution/combine.hpp"
#include "messages/en/values.hpp"
#include "plan/exact/questions.hpp"
#include "pool/measures.hpp"
#include "support/heap_sort.hpp"

namespace pipwise::detail::plan {
namespace {

/// More fields than this are not each offered as a fix.
constexpr std::size_t most_offered = 4;

/// Whether a dot after the text is about all of it.
bool is_one_term(std::string_view text) {
  int depth = 0;
  return std::ranges::all_of(text, [&](char letter) {
    depth += (letter == '(' || letter == '{') - (letter == ')' || letter == '}');
    return depth > 0 || std::string_view(" +-*\n").find(letter) == std::string_view::npos;
  });
}

/// The terms of a sum as one pool, so that no table of all their fields need be made.
TypedPool addends(const Step& step, Frame& frame) {
  const auto* chain = step.as<Chain>();
  if (step.is_pool) return pool_of(step, frame);
  if (step.as<Ask>() && step.as<Ask>()->is_total()) return pool_of(*step.parts[0], frame);
  if (step.as<If>()) return chosen_pool(step, addends, frame);
  if (!chain || !adds(chain->operators[0])) return as_die(step, frame);
  const auto term_at = [&](std::size_t at) {
    const Step& term = *step.parts[at];
    if (at == 0 || chain->operators[at - 1] == Operator::add) return addends(term, frame);
    return as_die(Step(Apply{Unary::negate}, {step.parts[at]}, term.span, term.outer), frame);
  };
  return joined(step.parts, term_at, frame);
}

/// A reading, with the numbers of its fields.
class FieldReader {
 public:
  FieldReader(const Reading& reading, Arithmetic& arithmetic) : records_(arithmetic.records) {
    for (const auto& [field, factor] : reading) terms_.emplace_back(arithmetic.named(field).sum.min(), factor);
  }

  Cell operator()(Outcome record) const {
    if (terms_.size() == 1 && terms_[0].second == 1) return records_.field(record, terms_[0].first);
    Outcome sum = 0;
    for (const auto& [name, factor] : terms_)
      sum = checked(sum + checked_product(factor, amount_in(records_.field(record, name))));
    return {Type::number, sum};
  }

 private:
  const Records& records_;
  std::vector<std::pair<Outcome, Outcome>> terms_;
};

Value read_each_row(const Value& value, std::span<const FieldReader> readers, Frame& frame) {
  if (value.sum.constant() && readers.size() == 1) return value_of(readers[0](*value.sum.constant()));
  const Table table = value.sum.table(frame.budget);
  const auto fill = [&](Outcome record, std::span<Cell> row) {
    for (std::size_t at = 0; at < row.size(); ++at) row[at] = readers[at](record);
  };
  if (readers.size() > 1) return gathered(table, readers.size(), fill, frame);
  Arithmetic::Mixture mixture(frame.arithmetic);
  for (std::size_t row = 0; row < table.size(); ++row)
    mixture.add(table.weight(row), value_of(readers[0](table.outcome(row))));
  return mixture.finish(table.accuracy());
}

}  // namespace

void offer_fields(Failure& failure, std::span<const Outcome> records, Span span, bool is_pool, Workspace& workspace) {
  const std::string text = workspace.source.text(span);
  std::vector<std::string> fields;
  for (const Outcome name : workspace.arithmetic.records.names_in(records))
    fields.push_back(workspace.arithmetic.name_of(name));
  heap_sort(fields);
  fields.resize(std::min(fields.size(), most_offered));
  const std::string before = is_pool || is_one_term(text) ? text + "." : "(" + text + ").";
  for (const std::string& field : fields) failure.fixes.push_back({span, before + field});
}

void refuse_symbols(const Value& value, Span span, Workspace& workspace) {
  if (value.type != Type::record) return;
  Failure failure = symbols_as_number();
  failure.span = span;
  offer_fields(failure, value.sum.table(workspace.budget).outcomes(), span, false, workspace);
  throw Failure(failure);
}

Value product_of(const Parts& parts, const std::function<Outcome(std::span<const Cell>)>& number_of, Type type,
                 Frame& frame) {
  std::vector<Cell> cells;
  // Those that can come out in several ways, by their places.
  std::vector<std::pair<std::size_t, Table>> rolled;
  Accuracy accuracy;
  cells.reserve(parts.size());
  for (const StepPtr& part : parts) {
    if (const std::optional<Cell> cell = plain_cell(*part, frame)) {
      cells.push_back(*cell);
      continue;
    }
    const Value value = ways_of(*part, frame);
    accuracy += value.accuracy();
    if (type == Type::record && value.type != Type::named) {
      if (value.type == Type::record) fail(ErrorKind::value, field_of_record, part->outer, symbols_as_number().hint);
      blame(part->outer, [&] { Arithmetic::whole(value); });
    }
    if (value.sum.min() != value.sum.max()) rolled.emplace_back(cells.size(), value.sum.table(frame.budget));
    cells.push_back({value.type, value.sum.min()});
  }
  frame.budget.spend(KeyIndex::lookup_cost * real(cells.size()));
  if (rolled.empty()) return value_of({type, number_of(cells)}).plus(accuracy);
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
      cells[rolled[at].first].outcome = rolled[at].second.outcome(rest % rolled[at].second.size());
    return number_of(cells);
  };
  return {Sum(map_outcomes(combinations, numbered, frame.budget).with(accuracy)), type};
}

Value compute(const Record& record, const Step& step, Frame& frame) {
  std::vector<Records::Field> fields;
  std::vector<Outcome> names;
  fields.reserve(record.fields.size());
  names.reserve(record.fields.size());
  for (const std::string& field : record.fields) names.push_back(frame.arithmetic.named(field).sum.min());
  const auto number_of = [&](std::span<const Cell> cells) {
    fields.clear();
    for (std::size_t at = 0; at < cells.size(); ++at)
      fields.insert(std::ranges::lower_bound(fields, names[at], {}, &Records::Field::name), {names[at], cells[at]});
    return frame.arithmetic.records.number_of(fields);
  };
  return product_of(step.parts, number_of, Type::record, frame);
}

Value compute(const Fields& fields, const Step& step, Frame& frame) {
  std::vector<FieldReader> readers;
  for (const Reading& reading : fields.readings) readers.emplace_back(reading, frame.arithmetic);
  const Step& part = *step.parts[0];
  const auto check = [&](Type type, bool is_blank) {
    if (type == Type::record || (type != Type::named && is_blank)) return;
    fail(ErrorKind::value, say(has_no_fields, {fields.readings[0][0].first}), part.outer, has_no_fields_hint);
  };
  if (part.rolls && !frame.sampler) {
    const auto [pool, type] = addends(part, frame);
    if (most_dice(pool) > 1) {
      const std::vector<Outcome> faces = detail::faces_of(pool, frame.budget);
      check(type, faces == std::vector<Outcome>{0});
      Questions questions(frame);
      const Pool rolled = pool.rolled();
      for (const FieldReader& reader : readers)
        questions.add_number({rolled, Fold::sum, [&](Outcome face) { return amount_in(reader(face)); }});
      return questions.answers();
    }
  }
  const Value value = value_of(part, frame);
  check(value.type, value.sum.min() == 0 && value.sum.max() == 0);
  return read_each_row(value, readers, frame);
}

}  // namespace pipwise::detail::plan
