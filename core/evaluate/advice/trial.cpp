#include "evaluate/advice/trial.hpp"

#include <algorithm>
#include <cmath>

#include "anydice/run/interpreter.hpp"
#include "anydice/syntax/parser.hpp"
#include "distribution/statistics.hpp"
#include "evaluate/report.hpp"
#include "messages/en/results.hpp"
#include "notation/reading/reading.hpp"
#include "notation/statement.hpp"

namespace pipwise::detail::advice {
namespace {

/// Enough to tell whether an everyday formula has a mistake in it, and to compute an everyday pool.
constexpr double trial_budget = 2e5;
constexpr double signature_budget = 2e7;
/// To parse a character and read it out.
constexpr double character_cost = 1000;

void sign(Trial& trial, const Roll& roll, Budget& budget) {
  const Table table = roll.sum.table(budget);
  const std::vector<double> chances = columns_of(table, budget).probabilities;
  auto& [mean, wave] = trial.signature.emplace();
  for (std::size_t row = 0; row < table.size(); ++row) {
    const double value = roll.scale.nearest(table.outcome(row));
    const auto outcome = static_cast<Outcome>(std::floor(value));
    mean += chances[row] * value;
    wave += chances[row] * static_cast<double>(outcome * (outcome % 7) % 11);
    trial.mean_fraction += chances[row] * (value - real(outcome));
  }
  trial.is_constant = table.size() == 1;
}

void try_program(const Source& source, Budget& budget, const OutputSink& sink) {
  const anydice::Program program = anydice::parse(source);
  anydice::Interpreter interpreter(program, source, budget, sink);
  for (const anydice::Statement& statement : program.statements)
    blame(statement.span, [&] { interpreter.run(statement); });
}

void try_line(const notation::Program& program, std::size_t line, plan::Workspace& workspace, Text& reading,
              const OutputSink* sink) {
  if (const notation::Definition* definition = program.definition_at(line)) {
    if (definition->mistake) throw Failure(*definition->mistake);
    return;
  }
  notation::Statement statement = program.statement_at(line);
  const notation::Definitions* outer = program.definitions().outer;
  // The places of another text's definitions would mean nothing here.
  if (outer && !outer->all.empty() && !statement.mentioned.definitions.empty()) return;
  const auto reached = program.definitions().reached_from(statement.mentioned);
  if (std::ranges::any_of(reached, &notation::Definition::is_broken)) return;
  const notation::Checked checked(std::move(statement), program, workspace.budget);
  for (std::size_t side = 0, sides = reading.empty() ? checked.statement.sides.size() : 0; side < sides; ++side) {
    if (side > 0) reading += against;
    reading += notation::reading_of(*checked.statement.sides[side], checked, {});
  }
  if (sink) run(checked, reached, workspace, *sink);
}

/// Every line is parsed before any is computed, since the budget may end that early.
void try_lines(const notation::Program& program, plan::Workspace& workspace, Text& reading, const OutputSink& sink) {
  for (const bool computes : {false, true}) {
    for (std::size_t line = 0; line < program.lines().size(); ++line)
      try_line(program, line, workspace, reading, computes ? &sink : nullptr);
  }
}

void try_line_at(std::size_t place, const notation::Program& program, plan::Workspace& workspace, Text& reading,
                 const OutputSink& sink) {
  std::size_t line = 0;
  while (line < program.lines().size() && program.lines()[line].whole.end < place) ++line;
  if (line == program.lines().size() || program.lines()[line].whole.start > place) return;
  try_line(program, line, workspace, reading, &sink);
  const notation::Definition* definition = program.definition_at(line);
  if (!definition) return;
  if (std::optional<Failure> mistake = mistake_in(*definition, program, workspace.budget)) throw *std::move(mistake);
}

}  // namespace

Trial Trials::of(const std::string& text, Language language, std::size_t place, bool wants_signature) {
  return tried(text, language, place, wants_signature, false);
}

Trial Trials::of_line(const std::string& text, std::size_t place) {
  return tried(text, Language::notation, place, true, true);
}

Trial Trials::tried(const std::string& text, Language language, std::size_t place, bool wants_signature,
                    bool is_lone_line) {
  const Source source(text);
  Budget budget(wants_signature ? signature_budget : trial_budget);
  Trial trial;
  bool is_read = false;
  const OutputSink sink = [&](const Output& output) {
    const Roll& roll = output.rolls[0];
    if (is_read || output.rolls.size() > 1 || (!is_lone_line && roll.description.span.end < place)) return;
    is_read = true;
    trial.reading = roll.description.reading;
    if (wants_signature) sign(trial, roll, budget);
  };
  try {
    within_memory([&] {
      if (language == Language::anydice) return try_program(source, budget, sink);
      plan::Workspace workspace(source, options_.explode_depth, budget);
      if (is_lone_line)
        return try_line_at(place, notation::Program(source, options_.inputs), workspace, trial.reading, sink);
      try_lines(notation::Program(source, {}, outer_), workspace, trial.reading, sink);
    });
  } catch (const Failure& failure) {
    if (failure.limit != limits::work.name) trial.mistake = failure;
  }
  spent_ += budget.spent() + trial_budget + character_cost * real(source.size());
  return trial;
}

std::string Trials::worded(const Text& reading) const { return reading.capitalized().in(options_.locale); }

}  // namespace pipwise::detail::advice
