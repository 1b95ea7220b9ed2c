#include "notation/statement.hpp"

#include <algorithm>

#include "messages/en/results.hpp"
#include "messages/en/rules.hpp"
#include "notation/each_cell.hpp"
#include "notation/estimate/estimates.hpp"
#include "notation/lower/lower.hpp"
#include "weights/spelling.hpp"

namespace pipwise::detail::notation {
namespace {

void within_cell(const SweepPoint& place, const Callback<void()>& work) {
  try {
    work();
  } catch (Failure& failure) {
    std::vector<Text> values;
    for (const SweptValue& value : place.values) values.emplace_back(value.name + " = " + value.text);
    if (!values.empty()) failure.message = say(in_cell, {failure.message, list(values)});
    throw;
  }
}

/// Exact counts that grow from cell to cell take most of the default budget when their number times the binary digits
/// of the last is this.
constexpr double sweep_digits = 1e8;

/// What one cell may have, where it lies at that share of the way through so many.
double longest_exact_in(double cells, double share) {
  return std::clamp(sweep_digits / cells * share, real(limits::exact_bits), real(limits::weight_bits.most));
}

/// Tells how many cells an `until` will take at least: where its chance slows down, it lies below its tangent.
class Approach {
 public:
  void note(double distance) {
    const double step = distance_ - distance;
    ++cells_;
    ahead_ = step > 0 && step <= step_ ? distance / step : 0;
    distance_ = distance;
    step_ = step;
  }
  double longest_exact() const { return longest_exact_in(cells_ + ahead_, cells_ / (cells_ + ahead_)); }

 private:
  /// With the next one.
  double cells_ = 1;
  double ahead_ = 0;
  /// From the target, and by how much that last fell.
  double distance_ = 0;
  double step_ = 0;
};

void run_all(const Checked& line, Outputs& results, Estimates* estimates, plan::Workspace& workspace,
             const OutputSink& sink) {
  // They are found first, so that too many are refused before any is computed.
  std::vector<SweepPoint> cells;
  const auto add = [&](const SweepPoint& place) {
    cells.push_back(place);
    return true;
  };
  each_place(line, add, workspace);
  const Scoped longest(workspace.budget.longest_exact, longest_exact_in(real(cells.size()), 1));
  const Scoped rounds(workspace.budget.exact_rounds_work,
                      std::clamp(limits::exact_work / real(cells.size()), 1e7, limits::exact_rounds_work));
  estimates ? estimates->look_ahead(cells) : results.look_ahead(cells);
  // Sums are still lists of dice here, so a sweep whose tables are too large together is refused before any is made.
  std::vector<Output> outputs(cells.size());
  double bytes = 0;
  each_cell(cells.size(), workspace.budget, [&](std::size_t at) {
    within_cell(cells[at], [&] { outputs[at] = estimates ? estimates->at(cells[at], {}) : results.at(cells[at]); });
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
      marginal.description.estimate = roll.description.estimate;
    }
    roll.type = OutcomeType::named;
  }
  const auto has_names = [&](std::size_t at) { return outputs[at].rolls[0].type == OutcomeType::named; };
  for (std::size_t at = 0; at < cells.size(); ++at) {
    within_cell(cells[at], [&] {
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
  const Duel& odds = standings_of(output, workspace.budget).first;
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
void run_until(const Checked& line, Outputs& results, Estimates* estimates, plan::Workspace& workspace,
               const OutputSink& sink) {
  const Until& until = *line.statement.until;
  const plan::Plan target = lower(line, *until.target, line.statement.sweeps.size(), workspace);
  Approach approach;
  const auto falls_short = [&](const SweepPoint& place) {
    const Scoped longest(workspace.budget.longest_exact, approach.longest_exact());
    bool reached = false;
    within_cell(place, [&] {
      const Fraction wanted = plan::fixed_fraction(target, place.cell, workspace);
      Output output = estimates ? estimates->at(place, to_double(wanted)) : results.at(place);
      const auto [yes, no] = odds_of(output, workspace);
      if (wanted.numerator < 0 || wanted.numerator > wanted.denominator)
        fail(ErrorKind::value, say(no_target, {spelt_as(wanted, Spelling::percent)}), until.target->span,
             write_a_chance);
      const Weight lead = yes * wanted.denominator - wanted.numerator * (yes + no);
      const double distance = share_of(abs(lead), wanted.denominator * (yes + no));
      approach.note(distance);
      // A close chance that cannot be told from the target is taken for it.
      const double error = error_of(output);
      const bool is_level = error > 0 && distance <= error;
      reached = holds(until.relation, is_level ? 0 : lead.sign());
      Description& whole = output.rolls.size() == 1 ? output.rolls[0].description : output.description;
      whole.reached = reached;
      whole.until = {sign_for(until.relation), wanted};
      sink(output);
    });
    return !reached;
  };
  each_place(line, falls_short, workspace);
}

}  // namespace

void run(const Checked& line, std::span<const Definition* const> reached, plan::Workspace& workspace,
         const OutputSink& sink, const Rolling* rolling) {
  blame(line.statement.span, [&] {
    Outputs results(line, reached, workspace);
    std::optional<Estimates> estimates;
    if (rolling) estimates.emplace(results, *rolling);
    (line.statement.until ? run_until : run_all)(line, results, rolling ? &*estimates : nullptr, workspace, sink);
  });
}

std::vector<Advice> advise(const Checked& line, std::span<const SweptValue> values, std::vector<Rolled> rolled,
                           plan::Workspace& workspace) {
  const plan::OpeningChoice choice = lower_choice(line, workspace);
  const std::vector<plan::Known>& words = choice.words;
  for (Rolled& each : rolled) {
    const auto is_it = [&](const plan::Known& known) { return key_of(known.word) == key_of(each.name); };
    if (const auto known = std::ranges::find_if(words, is_it); known != words.end()) each.name = known->word;
  }
  return blame(line.statement.span,
               [&] { return plan::advice_for(choice, rolled, cell_for(line, values, workspace), workspace); });
}

}  // namespace pipwise::detail::notation
