#include "distribution/combine.hpp"
#include "distribution/convolve/convolve.hpp"
#include "distribution/promise.hpp"
#include "distribution/rounding.hpp"
#include "plan/bounds/bounder.hpp"

namespace pipwise::detail::plan {
namespace {

/// The body's value, mixed over the ways in which a roll can come out.
Value for_each_row(const Names& names, const Value& rolled, const Step& body, Frame& frame) {
  if (rolled.sum.min() == rolled.sum.max()) {
    frame.set(names, rolled.sum.min(), rolled.type);
    return value_of(body, frame).plus(rolled.accuracy());
  }
  Arithmetic::Mixture mixture(frame.arithmetic);
  Accuracy accuracy = rolled.accuracy();
  const auto add = [&](ConstRow chance) {
    try {
      mixture.add(chance, value_of(body, frame));
    } catch (const Failure& failure) {
      // The last rows of an endless roll may ask for more of another than any one tolerance gives. They are left out.
      if (!failure.may_be_shallow || accuracy.unfinished == 0) throw;
      const double share = share_of(to_weight(chance), rolled.sum.table(frame.budget).total());
      if (share > promised_error) throw;
      accuracy += {.unfinished = std::max(share, least_chance)};
    }
  };
  each_row(names, rolled, add, frame);
  return mixture.finish(accuracy);
}

/// Asks one die at a time, and adds up. Nothing if the pool has a stage, or if a die alone meets a mistake, as it may
/// with a negative number of dice that the others would have made up for.
std::optional<Value> die_by_die(const Bind& bind, const Step& step, Frame& frame) {
  const Step& answers = step[Bind::value];
  const Pool dice = pool_of(answers[Answers::first_pool], frame);
  const auto of_one = [&](const Die& die) {
    const Value rows = answers_about(answers, Pool(die).with({}), frame);
    return Sum(Arithmetic::whole(for_each_row(bind.names, rows, step[Bind::body], frame)).table(frame.budget));
  };
  try {
    if (dice.is_plain()) return Value{sum_over_dice(dice, of_one, frame.budget)};
  } catch (const Failure& failure) {
    if (failure.kind == ErrorKind::limit) throw;
  }
  return {};
}

/// Where a tuple ends in a running total, and the body starts by naming that plus a roll, adds the roll to all rows in
/// one convolution. For that, the rows that agree in their other cells get a stretch of the number line to themselves.
std::optional<Value> with_total_moved(Names names, const Value& rolled, const Step& body, Frame& frame) {
  const auto* next = body.as<Bind>();
  if (rolled.type != Type::tuple || !next || next->names.size() != 1 || !adds_to_last(body[Bind::value], names) ||
      body[Bind::body].uses(names.back()))
    return {};
  Table table = rolled.sum.table(frame.budget);
  const Rows& rows = frame.workspace.rows;
  Outcome low = first_mistake;
  Outcome high = -first_mistake;
  for (const Outcome row : table.outcomes()) {
    low = std::min(low, rows.cells_of(row, names.size()).back());
    high = std::max(high, rows.cells_of(row, names.size()).back());
  }
  if (is_mistake(high)) return {};
  frame.set(names.back(), low);
  Table sums = whole(body[Bind::value], frame).table(frame.budget);
  const Outcome least = sums.min();
  const Outcome stretch = high - low + sums.max() - least + 1;
  if (!limits::outcome.allows(real(stretch) * real(table.size()) + std::abs(real(least)))) return {};
  KeyIndex others(names.size() - 1);
  const auto packed = [&](Outcome row) {
    const Key cells = rows.cells_of(row, names.size());
    return static_cast<Outcome>(others.index_of(cells.first(names.size() - 1))) * stretch + cells.back() - low;
  };
  const auto unpacked = [&](Outcome number, std::span<Outcome> cells) {
    std::ranges::copy(others[static_cast<std::size_t>((number - least) / stretch)], cells.begin());
    cells.back() = (number - least) % stretch + least;
  };
  table = map_outcomes(table, packed, frame.budget);
  shorten_both(table, sums, convolve_cost(extent_of(table), extent_of(sums)), frame.budget);
  const Value moved = gathered(convolve(table, sums, frame.budget), names.size(), Type::number, unpacked, frame);
  names.back() = next->names[0];
  return for_each_row(names, moved, body[Bind::body], frame);
}

}  // namespace

void each_row(const Names& names, const Value& rolled, const Callback<void(ConstRow)>& visit, Frame& frame) {
  constexpr double least_body_cost = 150;
  const Table table = rolled.sum.table(frame.budget);
  frame.budget.require(real(table.size()) * least_body_cost);
  for (std::size_t row = 0; row < table.size(); ++row) {
    frame.set(names, table.outcome(row), rolled.type);
    visit(table.weight(row));
  }
}

Value gathered(const Table& table, std::size_t size, Type type,
               const Callback<void(Outcome, std::span<Outcome>)>& cells_of, Frame& frame) {
  frame.budget.spend(real(table.size()) * (KeyIndex::lookup_cost + row_overhead * real(size)));
  std::vector<Outcome> cells(size);
  // A mistake is no outcome, so only a tuple can hold it. It is then the answer in every row.
  const auto is_tuple = [&] { return size != 1 || is_mistake(cells[0]); };
  const auto number_of = [&](Outcome outcome) {
    cells_of(outcome, cells);
    return is_tuple() ? frame.workspace.rows.number_of(cells) : cells[0];
  };
  const Table numbers = map_outcomes(table, number_of, frame.budget);
  return {Sum(numbers), is_tuple() ? Type::tuple : type};
}

Outcome or_mistake(const Callback<Outcome()>& work, Frame& frame) {
  try {
    return work();
  } catch (const Failure& failure) {
    if (failure.kind == ErrorKind::limit && failure.limit != limits::outcome.name) throw;
    frame.budget.spend(100 * pool_part_cost);
    frame.mistakes.push_back(failure);
    return first_mistake + std::ssize(frame.mistakes) - 1;
  }
}

Accuracy only_check(const Step& step, Frame& frame) {
  return step.is_pool ? pool_of(step, frame).accuracy() : value_of(step, frame).accuracy();
}

Outcome cell_of(const Name& name, const Frame& frame) {
  const Outcome cell = frame.names[name.id];
  if (is_mistake(cell)) throw Failure(frame.mistakes[static_cast<std::size_t>(cell - first_mistake)]);
  return cell;
}

Outcome cell_of(const Step& step, Frame& frame) {
  if (const auto* name = step.as<Name>()) return cell_of(*name, frame);
  if (const std::optional<Outcome> cell = plain_cell(step, frame)) return *cell;
  return ways_of(step, frame).sum.min();
}

Value compute(const Name& name, const Step& step, Frame& frame) {
  return name.is_pool ? total_of(step, frame) : frame.arithmetic.single(cell_of(name, frame), name.type);
}

Value compute(const Bind& bind, const Step& step, Frame& frame) {
  const Step& rolled = step[Bind::value];
  const Step& body = step[Bind::body];
  if (bind.names.empty()) {
    const Accuracy least = only_check(rolled, frame);
    Value value = value_of(body, frame);
    return least.is_perfect() ? value : Value{value.sum.with(worst(least, value.accuracy())), value.type};
  }
  if (auto sum = bind.is_additive ? die_by_die(bind, step, frame) : std::nullopt) return *std::move(sum);
  const StepPtr capped = with_state_capped(step, frame);
  const Value ways = ways_of((*capped)[Bind::value], frame);
  if (auto value = with_total_moved(capped->binds, ways, body, frame)) return *std::move(value);
  return for_each_row(capped->binds, ways, body, frame);
}

Value compute(const Tuple& tuple, const Step& step, Frame& frame) {
  std::vector<Outcome> cells;
  for (const NameId name : tuple.names) cells.push_back(frame.names[name]);
  for (const StepPtr& part : step.parts) cells.push_back(or_mistake([&] { return cell_of(*part, frame); }, frame));
  return {Sum(frame.workspace.rows.number_of(cells)), Type::tuple};
}

Value compute(const Bundle& bundle, const Step& step, Frame& frame) {
  return product_of(step, bundle.types, [&](Key cells) { return frame.workspace.rows.number_of(cells); }, frame);
}

Value compute(const Given& given, const Step& step, Frame& frame) {
  const Rows& rows = frame.workspace.rows;
  const std::size_t known = given.names.size();
  const Step& answers = step[Given::answers];
  const std::size_t size = answers[answers.as<Answers>()->questions()].size();
  const auto agrees = [&](Outcome tuple) {
    for (std::size_t at = 0; at < known; ++at) {
      const Outcome cell = frame.names[given.names[at]];
      if (!is_mistake(cell) && cell != rows.cells_of(tuple, size)[at]) return false;
    }
    return true;
  };
  const auto later = [&](Outcome tuple, std::span<Outcome> cells) {
    std::ranges::copy(rows.cells_of(tuple, size).subspan(known), cells.begin());
  };
  const Table all = value_of(answers, frame).sum.table(frame.budget);
  // The roll that gave the first answers has counted the pool's error, but not that of any other dice.
  const bool rolls_more = std::ranges::any_of(std::span(answers.parts).subspan(1), &Step::rolls);
  // Nor that of rounding here. It is twice as large on average under a condition, and may have left no row that agrees.
  const Accuracy accuracy = (rolls_more ? all.accuracy() : Accuracy()) + errors_of(all.accuracy()) * 2;
  const Table some = select(all, agrees, frame.budget);
  const Table agreeing = (some.empty() ? all : some).with(accuracy);
  return gathered(agreeing, size - known, answers.parts.back()->type, later, frame);
}

}  // namespace pipwise::detail::plan
