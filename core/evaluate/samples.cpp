// What goes back from a result to its formula: a sample roll, and advice.
#include <algorithm>

#include "distribution/statistics.hpp"
#include "evaluate/runs.hpp"
#include "notation/lower/lower.hpp"
#include "notation/statement.hpp"
#include "notation/sweep.hpp"
#include "plan/flat/random.hpp"
#include "plan/flat/sampler.hpp"

namespace pipwise::detail {
namespace {

using plan::flat::Odds;
using plan::flat::Random;

const Common& common_part(const Result& result) {
  if (const auto* contest = std::get_if<Contest>(&result)) return *contest;
  return std::get<Distribution>(result);
}

notation::Checked line_of(const Common& result, const notation::Program& program, Budget& budget) {
  const auto end_of = [](const notation::Line& line) { return line.whole.end; };
  const auto line = std::ranges::lower_bound(program.lines(), result.span.end, {}, end_of) - program.lines().begin();
  return {program.statement_at(static_cast<std::size_t>(line)), program, budget};
}

/// As `wasm/api/row_names.ts` spells a joint row.
std::string spelt(Outcome outcome, plan::Type type, const Distribution& table, plan::Arithmetic& arithmetic) {
  if (type == plan::Type::named) return arithmetic.name_of(outcome);
  if (table.fields.empty()) return arithmetic.text_of(outcome, type);
  std::string row;
  for (const Field& field : table.fields) {
    const plan::Type own = field.marginal.type == OutcomeType::named ? plan::Type::named : plan::Type::number;
    const Outcome value = arithmetic.records.field(outcome, arithmetic.field(notation::key_of(field.name), own));
    row.append(", ").append(field.name).append(": ").append(arithmetic.text_of(value, own));
  }
  return "(" + row.substr(2) + ")";
}

std::string verdict_of(std::span<const Fraction> totals) {
  int lead = 1;
  for (const Fraction& other : totals.subspan(1)) lead = std::min(lead, order_of(totals[0], other));
  return lead > 0 ? "win" : lead == 0 ? "tie" : "loss";
}

/// Only for sides that are rolled on their own.
std::string from_tables(const Result& result, Random& random, Budget& budget) {
  const auto* contest = std::get_if<Contest>(&result);
  std::vector<Fraction> totals;
  for (const Distribution& side : contest ? std::span(contest->sides) : std::span(&std::get<Distribution>(result), 1)) {
    if (side.outcomes().empty()) return "";
    const Table& table = side.counts->table;
    const std::size_t row = table.row_from(random.roll(Odds::of(table, budget)));
    if (!side.names.empty()) return side.names[row];
    totals.push_back(side.scale.fraction(side.outcomes()[row]));
  }
  return contest ? verdict_of(totals) : text_of(totals[0]);
}

std::string from_formula(const Result& result, Sample& sample, const notation::Program& program, Random& random,
                         plan::Workspace& workspace) {
  const Common& common = common_part(result);
  const notation::Checked line = line_of(common, program, workspace.budget);
  const notation::Statement& statement = line.statement;
  const std::size_t sides = statement.sides.size();
  const plan::Plan plan = notation::lower(line, sides > 1 ? sides : 0, {}, workspace);
  plan::Sampler sampler(plan, cell_for(line, common.swept, workspace), random.next(), workspace, &sample.steps);
  Outcome cell = plan::rejected;
  while (cell == plan::rejected) cell = sampler.roll();
  if (line.types.may_be_chance && std::get<Distribution>(result).type == OutcomeType::boolean) {
    const Table answers =
        rolled_as_chance({Sum(cell), sampler.type()}, true, {}, workspace).sum.table(workspace.budget);
    return std::to_string(random.roll(Odds::of(answers, workspace.budget)));
  }
  if (sides == 1) return spelt(cell, sampler.type(), std::get<Distribution>(result), workspace.arithmetic);
  std::vector<Fraction> totals;
  for (std::size_t side = 0; side < sides; ++side) {
    const Outcome own = workspace.rows.cells_of(cell, sides)[side];
    totals.push_back(workspace.arithmetic.as_shown(own, notation::lower(line, side, {}, workspace).written->type));
    sample.steps.push_back({result_of(*statement.sides[side]).span, {}, {}, {}, text_of(totals.back())});
  }
  return verdict_of(totals);
}

}  // namespace

std::vector<Sample> samples_of(const Evaluation& evaluation, std::uint64_t seed, const Source& source,
                               const Options& options) {
  std::optional<notation::Program> program;
  if (evaluation.language == Language::notation && options.dialect == Dialect::pipwise)
    program.emplace(source, options.inputs);
  Random random(seed);
  Budget budget(options.budget);
  std::vector<Sample> samples;
  for (const Result& result : evaluation.results) {
    const Common& common = common_part(result);
    Sample& sample = samples.emplace_back(Sample{common.label, common.span});
    plan::Workspace workspace(source, options.explode_depth, budget);
    sample.outcome = blame(common.span, [&] {
      return program ? from_formula(result, sample, *program, random, workspace) : from_tables(result, random, budget);
    });
  }
  return samples;
}

std::vector<Advice> advice_on(const Distribution& result, std::span<const Rolled> rolled, const Source& source,
                              const Options& options) {
  const notation::Program program(source, options.inputs);
  Budget budget(options.budget);
  plan::Workspace workspace(source, options.explode_depth, budget);
  return advise(line_of(result, program, budget), result.swept, {rolled.begin(), rolled.end()}, workspace);
}

}  // namespace pipwise::detail
