#include <algorithm>
#include <set>

#include "evaluate/advice/offers.hpp"
#include "evaluate/runs.hpp"
#include "messages/en/results.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/statement.hpp"

namespace pipwise::detail {
namespace {

using notation::Definition;
using notation::Program;

/// A line that reaches a broken definition gives nothing, since that mistake is reported where it is.
void run_line(const Program& program, std::size_t line, plan::Workspace& workspace, Report& report,
              const OutputSink& sink) {
  notation::Statement statement = program.statement_at(line);
  const std::vector<const Definition*> reached = program.definitions().reached_from(statement.mentioned);
  if (std::ranges::any_of(reached, &Definition::is_broken)) return;
  const bool needs_odds = statement.until.has_value();
  const auto answer = [&](const notation::Rolling* rolling) {
    if (!rolling) return run({std::move(statement), program, workspace.budget}, reached, workspace, sink);
    plan::Workspace own(workspace.source, workspace.explode_depth, workspace.budget);
    run({program.statement_at(line), program, own.budget}, reached, own, sink, rolling);
  };
  report.answer(answer, needs_odds);
}

Span formula_of(const Program& program, std::size_t line) {
  return program.source().span(program.lines()[line].start, program.lines()[line].end);
}

/// Reports each mistake once, though several lines may meet it in a definition.
class Mistakes {
 public:
  Mistakes(const Program& program, Report& report, advice::Trials& trials)
      : program_(program), report_(report), trials_(trials) {}

  void add(Failure failure, std::size_t line) {
    const Span formula = formula_of(program_, line);
    const auto end_of = [](const notation::Line& each) { return each.whole.end; };
    Span span = failure.span.value_or(formula);
    const auto home = static_cast<std::size_t>(std::ranges::lower_bound(program_.lines(), span.start, {}, end_of) -
                                               program_.lines().begin());
    const bool is_in_line = home == line && span.start <= span.end && span.end <= program_.lines()[line].whole.end;
    const Definition* definition = program_.definition_at(home);
    // How large the work is depends on the line that asks for it.
    const bool is_in_definition =
        definition && span.start <= span.end && span.end <= definition->span.end && failure.kind != ErrorKind::limit;
    if (!is_in_line && !is_in_definition) span = formula;
    failure.span = span;
    if (is_in_definition && !reported_.emplace(span.start, span.end).second) return;
    advice::offer_fixes(failure, is_in_definition ? definition->span : formula,
                        is_in_definition ? nullptr : &program_.lines()[line], program_.source(), trials_);
    report_.add(failure);
  }

 private:
  const Program& program_;
  Report& report_;
  advice::Trials& trials_;
  std::set<std::pair<std::size_t, std::size_t>> reported_;
};

/// No other tool has contests or sweeps.
void add(const Output& output, const notation::Line& line, Report& report, advice::Trials& trials) {
  if (output.rolls.size() > 1 || !output.rolls[0].description.sweep.empty() ||
      !advice::is_doubtful(output.rolls[0].description.remarks, line, report.source()))
    return report.add(output);
  Output noticed = output;
  advice::offer_readings(noticed.rolls[0].description.remarks, line, report.source(), trials);
  report.add(noticed);
}

std::vector<Input> inputs_of(const Program& program) {
  std::vector<Input> inputs;
  for (const Definition& definition : program.definitions().all) {
    if (definition.is_input && definition.control) inputs.push_back(*definition.control);
  }
  return inputs;
}

/// A value for an input that is not there would be left out of every answer, so none is given.
void check_inputs(const Options& options, const Program& program) {
  for (const auto& [name, value] : options.inputs) {
    const Definition* definition = program.definitions().find(notation::key_of(name));
    if (!definition || !definition->is_input) throw notation::unknown_input(name, inputs_of(program));
  }
}

}  // namespace

void run_notation(Report& report) {
  const Options& options = report.options();
  const Program program(report.source(), options.inputs);
  report.list(inputs_of(program));
  check_inputs(options, program);
  advice::Trials trials(options, &program.definitions());
  Mistakes mistakes(program, report, trials);
  std::optional<plan::Workspace> workspace;
  for (std::size_t line = 0; line < program.lines().size() && !report.is_full(); ++line) {
    if (const Definition* definition = program.definition_at(line)) {
      if (const std::optional<Failure> mistake = mistake_in(*definition, program, report.budget()))
        mistakes.add(*mistake, line);
      continue;
    }
    if (options.lines && !std::ranges::binary_search(*options.lines, line)) continue;
    if (!workspace || workspace->is_crowded())
      workspace.emplace(report.source(), options.explode_depth, report.budget());
    report.begin(program.lines()[line].whole);
    report.keep_a_reserve();
    try {
      const OutputSink sink = [&](const Output& output) { add(output, program.lines()[line], report, trials); };
      within_memory([&] { run_line(program, line, *workspace, report, sink); });
    } catch (const Failure& failure) {
      mistakes.add(failure, line);
    }
  }
}

Sum sum_of_dice(const Source& source, const Options& options, Budget& budget) {
  const Program program(source, options.inputs);
  const std::deque<Definition>& definitions = program.definitions().all;
  check_inputs(options, program);
  if (program.lines().size() != definitions.size() + 1) fail(ErrorKind::value, not_a_sum, {}, not_a_sum_hint);
  for (const Definition& definition : definitions) {
    if (definition.mistake) throw Failure(*definition.mistake);
  }
  std::size_t line = 0;
  while (program.definition_at(line)) ++line;
  Sum sum;
  plan::Workspace workspace(source, options.explode_depth, budget);
  notation::Statement statement = program.statement_at(line);
  const std::vector<const Definition*> reached = program.definitions().reached_from(statement.mentioned);
  run({std::move(statement), program, budget}, reached, workspace, [&](const Output& output) {
    const Roll& roll = output.rolls[0];
    if (output.rolls.size() > 1 || roll.type != OutcomeType::number || !roll.sum.is_dice() ||
        roll.scale.denominator != 1 || !roll.description.sweep.empty()) {
      fail(ErrorKind::value, not_a_sum, {}, not_a_sum_hint);
    }
    sum = roll.sum;
  });
  return sum;
}

}  // namespace pipwise::detail
