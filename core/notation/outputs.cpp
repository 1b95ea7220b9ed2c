#include "notation/outputs.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/combine.hpp"
#include "messages/en/notices.hpp"
#include "messages/en/reading.hpp"
#include "messages/en/values.hpp"
#include "notation/diagnostics/other_readings.hpp"
#include "notation/reading/reading.hpp"
#include "plan/bounds/extent.hpp"
#include "plan/exact/deepen.hpp"

namespace pipwise::detail::notation {
namespace {

/// Units of work to describe and publish one result, apart from its table.
constexpr double result_cost = 20'000;

/// Units of work to see whether the mean of a roll that is refused could be had.
constexpr double hint_work = 3e7;

/// A sweep over a target may run far into a tail, where nine digits of each chance would need ever deeper tables.
constexpr double fine_for_swept_chance = 1e-20;

Remark cutoff_remark(const Accuracy& accuracy) {
  // The bound went through floating point, so 6^11 must not come out one short.
  const double one_in = std::floor((1 + 1e-13) / accuracy.cut_off);
  Text chance = cutoff_likely;
  if (one_in >= 1e12) {
    chance = say(cutoff_one_in, {"10^" + std::to_string(static_cast<int>(std::log10(one_in)))});
  } else if (one_in >= 2) {
    chance = say(cutoff_one_in, {with_thousands(static_cast<std::uint64_t>(one_in))});
  }
  return {NoticeCode::cutoff,
          say(cutoff_notice, {Outcome{accuracy.explode_depth}, chance}),
          {},
          limits::explode_depth.name};
}

/// The step by which a plan as it was written gives a number of tries, or that of rounds, which is the name `counter`
/// if that is known. Null if it gives something else.
const plan::Step* wait_in(const plan::Step& step, std::optional<plan::NameId> counter) {
  using plan::Bind, plan::If, plan::Verdict;
  if (const auto* bind = step.as<Bind>())
    return wait_in(step[Bind::body], step[Bind::value].as<plan::Rounds>() ? bind->names.back() : counter);
  if (step.as<If>() && step[If::yes].as<Verdict>()) return wait_in(step[If::yes][Verdict::value], counter);
  return step.as<plan::Tries>() || (step.as<plan::Name>() && step.names[0] == counter) ? &step : nullptr;
}

/// How many rolls of rounds that go on forever a step makes, apart from those in a mean or in other repetitions.
std::size_t long_runs_in(const plan::Step& step) {
  std::size_t count = plan::is_long_run(step) ? 1 : 0;
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    if (step.use_of(at) != plan::Use::closed) count += long_runs_in(*step.parts[at]);
  }
  return count;
}

}  // namespace

Outputs::Outputs(const Checked& line, std::span<const Definition* const> reached, plan::Workspace& workspace)
    : line_(line), source_(line.program.source()), workspace_(workspace) {
  const Statement& statement = line.statement;
  const Program& program = line.program;
  if (statement.until) are_chances_ = true;
  std::map<std::size_t, const Mentioned*> by_place{{statement.span.start, &statement.mentioned}};
  for (const Definition* definition : reached) by_place.emplace(definition->span.start, &definition->mentioned);
  for (const auto& [place, mentioned] : by_place) {
    outcome_names_.insert(outcome_names_.end(), mentioned->outcome_names.begin(), mentioned->outcome_names.end());
    for (const auto& [key, span] : mentioned->fields) field_names_.emplace_back(key, source_.text(span));
  }
  workspace.budget.spend(KeyIndex::lookup_cost * real(reached.size() + outcome_names_.size()));
  for (std::size_t side = 0; side < statement.sides.size(); ++side) {
    remarks_.push_back(other_readings(statement, side, program));
    plan_of(side, {});
  }
  for (const Definition* definition : reached) {
    const Span text = definition->span;
    workspace.budget.spend(10 * row_overhead * real(text.end - text.start));
    if (remarks_[0].size() < most_notices)
      std::ranges::move(other_readings(*definition, program), std::back_inserter(remarks_[0]));
  }
}

bool Outputs::are_chances(std::span<const plan::Value> values) const {
  bool has_share = line_.types.result.kind == Kind::percent;
  for (const plan::Value& value : values) {
    if (value.type > plan::Type::fraction) return false;
    const Table table = workspace_.arithmetic.in_cells(value).sum.table(workspace_.budget);
    for (const Outcome outcome : table.outcomes()) {
      double error = 0;
      const auto [above, below] = workspace_.arithmetic.nearly(outcome, value.type, error);
      if (above < 0 || above > below) return false;
      has_share = has_share || below > 1;
    }
  }
  return has_share;
}

void Outputs::look_ahead(std::span<const SweepPoint> places) {
  if (!line_.types.may_be_chance || places.size() < 2) return;
  std::vector<plan::Value> values;
  try {
    for (const SweepPoint& place : places) values.push_back(figure(0, {}, place.cell).computed.value);
  } catch (const Failure& failure) {
    // Its cell will meet it again, and say which it is.
    if (failure.kind == ErrorKind::limit) throw;
  }
  are_chances_ = are_chances(values);
}

Output Outputs::rolls_at(const Cell& cell) {
  Output output;
  for (std::size_t side = 0; side < statement_.sides.size(); ++side) output.rolls.push_back(roll(side, cell));
  // Close numbers tie where their difference cannot be told from 0.
  const auto is_close = [](const Roll& each) { return each.scale.error > 0; };
  if (output.rolls.size() > 1 && (are_sides_linked() || std::ranges::any_of(output.rolls, is_close))) {
    const auto lead = [&](std::size_t side, const std::vector<std::size_t>& rivals) {
      const auto [sum, scale] = workspace_.arithmetic.with_scale(figure(side, rivals, cell).computed.value);
      const Table table = sum.table(workspace_.budget);
      return Side{Sum(table), table, scale};
    };
    output.standings = standings(output.rolls.size(), lead, workspace_.budget);
  }
  return output;
}

Output Outputs::at(const SweepPoint& place) {
  const Cell& cell = place.cell;
  workspace_.budget.spend(result_cost + 10 * row_overhead * real(statement_.span.end - statement_.span.start));
  Output output;
  plan::deepen(workspace_.budget, [&] {
    Output attempt = rolls_at(cell);
    Shortfall shortfall = shortfall_of(attempt, workspace_.budget);
    const bool is_swept_chance = !cell.empty() && attempt.rolls[0].type == OutcomeType::boolean;
    if (is_swept_chance && workspace_.budget.tolerance < fine_for_swept_chance) shortfall.moments = 0;
    output = std::move(attempt);
    return shortfall;
  });
  describe(output, place);
  return output;
}

void Outputs::describe(Output& output, const SweepPoint& place) const {
  for (Roll& side : output.rolls) side.description.sweep = place.values;
  Description& whole = output.rolls.size() == 1 ? output.rolls[0].description : output.description;
  whole.span = statement_.span;
  whole.sweep = place.values;
  whole.given = output.rolls[0].description.given;
  whole.reading = with_clauses(whole.reading, line_);
  if (statement_.label) whole.label = source_.text(*statement_.label);
}

bool Outputs::are_sides_linked() const {
  for (std::size_t side = 1; side < statement_.sides.size(); ++side) {
    if (statement_.shares_names(side)) return true;
  }
  return statement_.given != nullptr;
}

const plan::Plan& Outputs::plan_of(std::size_t side, const std::vector<std::size_t>& rivals) {
  plan::Plan& plan = plans_[{side, rivals}];
  if (!plan.written) plan = lower(line_, side, rivals, workspace_);
  return plan;
}

Outputs::Figure Outputs::figure(std::size_t side, const std::vector<std::size_t>& rivals, const Cell& cell) {
  Figure figure{plan::compute(plan_of(side, rivals), cell, workspace_), {}};
  if (statement_.given)
    figure.given = blame(statement_.given->span, [&] { return keep_passing(figure.computed.value, workspace_); });
  return figure;
}

Roll Outputs::table_of(const plan::Value& value) {
  Roll roll;
  if (value.type < plan::Type::named) {
    std::tie(roll.sum, roll.scale) = workspace_.arithmetic.with_scale(value);
    roll.type = value.type == plan::Type::boolean ? OutcomeType::boolean : OutcomeType::number;
    return roll;
  }
  workspace_.budget.spend(2 * KeyIndex::lookup_cost * real(outcome_names_.size() + field_names_.size()));
  std::map<Outcome, Outcome> places;
  for (std::size_t place = 0; place < outcome_names_.size(); ++place)
    places.try_emplace(workspace_.arithmetic.named(outcome_names_[place]).sum.min(), place);
  const auto place_of = [&](Outcome name) {
    // The 0 that starts some rounds, or a field that a record lacks.
    if (name == 0) fail(ErrorKind::value, names_and_numbers, {}, names_hint);
    return places[name];
  };
  const Table table = value.sum.table(workspace_.budget);
  if (value.type == plan::Type::record)
    return joint_table(table, line_.types.result, field_names_, place_of, outcome_names_, workspace_);
  return {{}, Sum(map_outcomes(table, place_of, workspace_.budget)), OutcomeType::named, outcome_names_};
}

std::optional<std::vector<Rolled>> Outputs::known_to_choice(const Cell& cell) {
  if (statement_.sides.size() > 1 || !plan::opening_choice(*plan_of(0, {}).written)) return {};
  if (!choice_) choice_ = lower_choice(line_, workspace_);
  const auto examples = [&]() -> std::optional<std::vector<Rolled>> {
    try {
      return plan::example_rolls(*choice_, cell, workspace_);
    } catch (const Failure&) {
      // The formula itself will meet any mistake.
      return {};
    }
  };
  return workspace_.budget.attempt(0.1, examples).value_or(std::nullopt);
}

void Outputs::mark_ends(Roll& roll, const plan::Plan& plan, const Cell& cell) {
  const bool has_numbers = roll.type == OutcomeType::number || !roll.fields.empty();
  plan::Frame frame(cell, workspace_);
  const plan::Extent extent = has_numbers ? extent_of(*plan.rewritten, frame) : plan::Extent();
  if (roll.type != OutcomeType::named) roll.beyond = plan::beyond_of(roll, extent.value);
  for (Roll& column : roll.fields) {
    const Outcome name = workspace_.arithmetic.named(key_of(column.description.label)).sum.min();
    const plan::Range own = extent.cell(static_cast<std::size_t>(name)).value;
    if (column.type != OutcomeType::named)
      column.beyond = plan::beyond_of(column, own.size < unbounded ? own : extent.value);
    roll.beyond.above |= column.beyond.above || column.beyond.below;
  }
}

std::optional<ProvenMoments> Outputs::proven_of(std::size_t side, const Cell& cell, double share) {
  if (statement_.given || line_.types.may_be_chance) return {};
  plan::Frame frame(cell, workspace_);
  try {
    const auto find = [&] { return proven_moments(*plan_of(side, {}).rewritten, frame); };
    return workspace_.budget.attempt(share, find).value_or(std::nullopt);
  } catch (const Failure&) {
    return {};
  }
}

Roll Outputs::roll(std::size_t side, const Cell& cell) {
  // First, or a choice that takes most of the budget would be left without its advice.
  const std::optional<std::vector<Rolled>> knows = known_to_choice(cell);
  Roll roll;
  try {
    roll = roll_of(side, figure(side, {}, cell));
  } catch (Failure& failure) {
    if (!is_too_large(failure) || statement_.sides.size() > 1) throw;
    const Scoped apart(workspace_.budget, Budget(hint_work));
    if (proven_of(side, cell, 1)) failure.hint = say(ask_for_mean, {source_.excerpt(statement_.sides[side]->span)});
    throw;
  }
  roll.knows = knows;
  if (roll.sum.accuracy().unfinished > 0) mark_ends(roll, plan_of(side, {}), cell);
  return roll;
}

Roll Outputs::roll_of(std::size_t side, const Figure& own) {
  const Node& node = *statement_.sides[side];
  const Accuracy& accuracy = own.computed.value.accuracy();
  const plan::Value& value = own.computed.value;
  const bool is_chance = line_.types.may_be_chance && are_chances_.value_or(are_chances({&value, 1}));
  Roll roll = blame(node.span, [&] {
    return table_of(is_chance ? rolled_as_chance(workspace_.arithmetic.in_cells(value), true, {}, workspace_) : value);
  });
  const plan::Step* wait = wait_in(*plan_of(side, {}).written, {});
  roll.counts_rounds = wait != nullptr;
  roll.counts_tries = wait != nullptr && wait->as<plan::Tries>() != nullptr;
  roll.is_long_run = long_runs_in(*plan_of(side, {}).written) == 1;
  for (Roll& column : roll.fields) column.is_long_run = roll.is_long_run;
  roll.stands_alone = !node.unfolds && !are_sides_linked();
  Description& description = roll.description;
  description.span = node.span;
  description.reading = reading_of(node, line_, own.computed.faces);
  if (is_chance) description.reading = say(phrases::as_a_chance, {description.reading});
  description.remarks = remarks_[side];
  description.given = own.given;
  if (accuracy.cut_off > 0) description.remarks.push_back(cutoff_remark(accuracy));
  for (Roll& column : roll.fields) column.description = {column.description.label, node.span, column.description.label};
  return roll;
}

}  // namespace pipwise::detail::notation
