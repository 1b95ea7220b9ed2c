#include "distribution/combine.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

/// The body's value, mixed over the ways in which a roll can come out.
Value for_each_row(const Names& names, const Value& rolled, const Step& body, Frame& frame) {
  if (rolled.sum.min() == rolled.sum.max()) {
    frame.set(names, {rolled.type, rolled.sum.min()});
    return value_of(body, frame).plus(rolled.accuracy());
  }
  Arithmetic::Mixture mixture(frame.arithmetic);
  each_row(names, rolled, [&](ConstRow chance) { mixture.add(chance, value_of(body, frame)); }, frame);
  return mixture.finish(rolled.accuracy());
}

/// Asks one die at a time, and adds up. Nothing if the pool has a stage, or if a die alone meets a mistake, as it may
/// with a negative number of dice that the others would have made up for.
std::optional<Value> die_by_die(const Bind& bind, const Step& step, Frame& frame) {
  const Step& answers = *step.parts[0];
  const TypedPool dice = pool_of(*answers.parts[0], frame);
  const auto of_one = [&](const Die& die) {
    const Value rows = answers_about(answers, TypedPool{Pool(die).with({}), dice.type}, frame);
    return Sum(Arithmetic::whole(for_each_row(bind.names, rows, *step.parts[1], frame)).table(frame.budget));
  };
  try {
    if (dice.pool.is_plain()) return Value{sum_over_dice(dice.pool, of_one, frame.budget)};
  } catch (const Failure& failure) {
    if (failure.kind == ErrorKind::limit) throw;
  }
  return {};
}

}  // namespace

void each_row(const Names& names, const Value& rolled, const std::function<void(ConstRow)>& visit, Frame& frame) {
  constexpr double least_body_cost = 150;
  const Table table = rolled.sum.table(frame.budget);
  frame.budget.require(real(table.size()) * least_body_cost);
  for (std::size_t row = 0; row < table.size(); ++row) {
    frame.set(names, {rolled.type, table.outcome(row)});
    visit(table.weight(row));
  }
}

Value gathered(const Table& table, std::size_t size, const std::function<void(Outcome, std::span<Cell>)>& cells_of,
               Frame& frame) {
  frame.budget.spend(real(table.size()) * (KeyIndex::lookup_cost + row_overhead * real(size)));
  std::vector<Cell> cells(size);
  const auto number_of = [&](Outcome outcome) {
    cells_of(outcome, cells);
    return size == 1 ? cells[0].outcome : frame.workspace.rows.number_of(cells);
  };
  const Table numbers = map_outcomes(table, number_of, frame.budget);
  return {Sum(numbers), size == 1 ? cells[0].type : Type::tuple};
}

Cell or_mistake(const std::function<Cell()>& work, Frame& frame) {
  try {
    return work();
  } catch (const Failure& failure) {
    if (failure.kind == ErrorKind::limit && failure.limit != limits::outcome.name) throw;
    frame.budget.spend(100 * pool_part_cost);
    frame.mistakes.push_back(failure);
    return {Type::mistake, static_cast<Outcome>(frame.mistakes.size() - 1)};
  }
}

Accuracy only_check(const Step& step, Frame& frame) {
  return step.is_pool ? pool_of(step, frame).pool.accuracy() : value_of(step, frame).accuracy();
}

Cell cell_of(const Name& name, const Frame& frame) {
  const Cell cell = frame.names[name.id];
  if (cell.type == Type::mistake) throw Failure(frame.mistakes[static_cast<std::size_t>(cell.outcome)]);
  return cell;
}

Cell cell_of(const Step& step, Frame& frame) {
  if (const auto* name = step.as<Name>()) return cell_of(*name, frame);
  if (const std::optional<Cell> cell = plain_cell(step, frame)) return *cell;
  const Value value = ways_of(step, frame);
  return {value.type, value.sum.min()};
}

Value compute(const Name& name, const Step& step, Frame& frame) {
  if (name.is_pool) return total_of(step, frame);
  const Cell cell = cell_of(name, frame);
  return cell.type == Type::fraction ? frame.arithmetic.fraction(cell.outcome) : value_of(cell);
}

Value compute(const Bind& bind, const Step& step, Frame& frame) {
  const Step& rolled = *step.parts[0];
  const Step& body = *step.parts[1];
  if (bind.names.empty()) {
    const Accuracy least = only_check(rolled, frame);
    Value value = value_of(body, frame);
    return least.is_perfect() ? value : Value{value.sum.with(worst(least, value.accuracy())), value.type};
  }
  if (auto sum = bind.is_additive ? die_by_die(bind, step, frame) : std::nullopt) return *std::move(sum);
  return for_each_row(bind.names, ways_of(rolled, frame), body, frame);
}

Value compute(const Tuple& tuple, const Step& step, Frame& frame) {
  std::vector<Cell> cells;
  for (const NameId name : tuple.names) cells.push_back(frame.names[name]);
  for (const StepPtr& part : step.parts) cells.push_back(or_mistake([&] { return cell_of(*part, frame); }, frame));
  return value_of({Type::tuple, frame.workspace.rows.number_of(cells)});
}

Value compute(const Bundle& /*bundle*/, const Step& step, Frame& frame) {
  const auto number_of = [&](std::span<const Cell> cells) { return frame.workspace.rows.number_of(cells); };
  return product_of(step.parts, number_of, Type::tuple, frame);
}

Value compute(const Given& given, const Step& step, Frame& frame) {
  const Rows& rows = frame.workspace.rows;
  const std::size_t known = given.names.size();
  const std::size_t size = step.parts[0]->parts.size() - step.parts[0]->as<Answers>()->subjects.size();
  const auto agrees = [&](Outcome tuple) {
    for (std::size_t at = 0; at < known; ++at) {
      const Cell cell = frame.names[given.names[at]];
      if (cell.type != Type::mistake && cell != rows.cell_of(tuple, size, at)) return false;
    }
    return true;
  };
  const auto later = [&](Outcome tuple, std::span<Cell> cells) {
    for (std::size_t at = known; at < size; ++at) cells[at - known] = rows.cell_of(tuple, size, at);
  };
  const Table all = value_of(*step.parts[0], frame).sum.table(frame.budget);
  // The roll that gave the first answers has counted the pool's error, but not that of any other dice.
  const bool rolls_more = std::ranges::any_of(std::span(step.parts[0]->parts).subspan(1), &Step::rolls);
  const Table agreeing = select(all, agrees, frame.budget).with(rolls_more ? all.accuracy() : Accuracy());
  return gathered(agreeing, size - known, later, frame);
}

}  // namespace pipwise::detail::plan
