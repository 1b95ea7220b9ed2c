#include "notation/statement.hpp"

#include <algorithm>

#include "messages/en/results.hpp"
#include "notation/each_cell.hpp"
#include "notation/lower/lower.hpp"
#include "notation/outputs.hpp"

namespace pipwise::detail::notation {
namespace {

/// Every combination of the `for` values, found first so that too many are refused before any is computed.
std::vector<Cell> cells_of(const Checked& line, plan::Workspace& workspace) {
  const Statement& statement = line.statement;
  std::vector<Cell> cells(1);
  for (const Sweep& sweep : statement.sweeps) {
    std::vector<Cell> longer;
    const auto extend = [&](const Cell& cell, Outcome number) {
      limits::results.check(real(longer.size() + 1), Span{statement.span.start, sweep.span.end});
      longer.emplace_back(cell).push_back(number);
    };
    std::vector<plan::Parts> ranges;
    for (const Range& range : sweep.values) ranges.push_back(lower(line, range, cells[0].size(), workspace));
    for (const Cell& cell : cells) {
      const auto add = [&](Outcome number, Outcome /*repeats*/) { extend(cell, number); };
      for (const plan::Parts& range : ranges) plan::each_in_range(range, cell, limits::results, add, workspace);
    }
    cells = std::move(longer);
  }
  return cells;
}

void within_cell(const Cell& cell, const Statement& statement, const std::function<void()>& work) {
  try {
    work();
  } catch (Failure& failure) {
    std::vector<Text> values;
    for (std::size_t at = 0; at < cell.size(); ++at)
      values.emplace_back(statement.sweeps[at].name + " = " + std::to_string(cell[at]));
    if (!cell.empty()) failure.message = say(in_cell, {failure.message, list(values)});
    throw;
  }
}

void run_all(const std::vector<Cell>& cells, const Statement& statement, Outputs& results, Budget& budget,
             const OutputSink& sink) {
  results.look_ahead(cells);
  // Sums are still lists of dice here, so a sweep whose tables are too large together is refused before any is made.
  std::vector<Output> outputs(cells.size());
  double bytes = 0;
  each_cell(cells.size(), budget, [&](std::size_t at) {
    within_cell(cells[at], statement, [&] { outputs[at] = results.at(cells[at]); });
    if (cells.size() > 1) limits::memory.check(bytes += least_bytes_of(outputs[at]));
  });
  // A roll of no symbol dice is a row of noughts.
  const auto joint = std::ranges::find_if(outputs, [](const Output& each) { return !each.rolls[0].fields.empty(); });
  for (std::size_t at = 0; at < cells.size() && joint != outputs.end(); ++at) {
    Roll& roll = outputs[at].rolls[0];
    if (roll.type != OutcomeType::number || roll.scale.denominator != 1 || roll.sum.min() != 0 || roll.sum.max() != 0)
      continue;
    for (const Roll& column : joint->rolls[0].fields) {
      Roll& marginal = roll.fields.emplace_back(Roll{roll.description, roll.sum});
      marginal.values = {0};
      marginal.description = {column.description.label, roll.description.span, column.description.label};
    }
    roll.type = OutcomeType::named;
  }
  const auto has_names = [&](std::size_t at) { return outputs[at].rolls[0].type == OutcomeType::named; };
  for (std::size_t at = 0; at < cells.size(); ++at) {
    within_cell(cells[at], statement, [&] {
      if (has_names(at) != has_names(0)) fail(ErrorKind::value, mixed_cells, {}, mixed_cells_hint);
      sink(outputs[at]);
    });
  }
}

/// The rolls that say yes, or that the first side wins, and the others.
std::pair<Weight, Weight> odds_of(Output& output, plan::Workspace& workspace) {
  const Roll& first = output.rolls[0];
  if (output.rolls.size() == 1) {
    if (first.type == OutcomeType::named || first.scale.denominator != 1 || first.sum.min() < 0 || first.sum.max() > 1)
      fail(ErrorKind::value, no_chance, {}, no_chance_hint);
    const plan::Truth truth = workspace.arithmetic.truth({first.sum});
    return {truth.yes, truth.no};
  }
  if (!output.standings) {
    std::vector<Side> sides;
    for (const Roll& roll : output.rolls) sides.push_back({roll.sum, roll.sum.table(workspace.budget), roll.scale});
    output.standings = standings(sides, workspace.budget);
  }
  const Duel& odds = output.standings->first;
  return {odds.win, odds.tie + odds.loss};
}

std::string sign_for(Relation relation) {
  std::string sign;
  if (holds(relation, -1)) sign += '<';
  if (holds(relation, 1)) sign += '>';
  if (holds(relation, 0)) sign += '=';
  return sign;
}

/// The last name stops anew for each combination of the others.
void run_until(const std::vector<Cell>& cells, const Checked& line, Outputs& results, plan::Workspace& workspace,
               const OutputSink& sink) {
  const Statement& statement = line.statement;
  const plan::Plan target = lower_target(line, workspace);
  const Cell* stopped = nullptr;
  for (const Cell& cell : cells) {
    if (stopped && std::equal(cell.begin(), cell.end() - 1, stopped->begin())) continue;
    within_cell(cell, statement, [&] {
      Output output = results.at(cell);
      const auto [yes, no] = odds_of(output, workspace);
      const auto [wanted, rest, accuracy] = workspace.arithmetic.truth(plan::compute(target, cell, workspace).value);
      const bool reached = holds(statement.until->relation, Weight(yes * rest - wanted * no).sign());
      Description& whole = output.rolls.size() == 1 ? output.rolls[0].description : output.description;
      whole.reached = reached;
      whole.until = {sign_for(statement.until->relation), reduced(wanted, wanted + rest)};
      if (reached) stopped = &cell;
      sink(output);
    });
  }
}

}  // namespace

void run(const Checked& line, std::span<const Definition* const> reached, plan::Workspace& workspace,
         const OutputSink& sink) {
  blame(line.statement.span, [&] {
    Outputs results(line, reached, workspace);
    const std::vector<Cell> cells = cells_of(line, workspace);
    if (line.statement.until) return run_until(cells, line, results, workspace, sink);
    run_all(cells, line.statement, results, workspace.budget, sink);
  });
}

std::vector<Advice> advise(const Checked& line, std::span<const Outcome> cell, std::vector<Rolled> rolled,
                           plan::Workspace& workspace) {
  const plan::OpeningChoice choice = lower_choice(line, workspace);
  const std::vector<plan::Known>& words = choice.words;
  for (Rolled& each : rolled) {
    const auto is_it = [&](const plan::Known& known) { return key_of(known.word) == key_of(each.name); };
    if (const auto known = std::ranges::find_if(words, is_it); known != words.end()) each.name = known->word;
  }
  return blame(line.statement.span, [&] { return plan::advice_for(choice, rolled, cell, workspace); });
}

}  // namespace pipwise::detail::notation
