#include "anydice/run/interpreter.hpp"
#include "anydice/syntax/parser.hpp"
#include "evaluate/advice/offers.hpp"
#include "evaluate/runs.hpp"
#include "messages/en/estimates.hpp"

namespace pipwise::detail {
namespace {

anydice::Program parse(const Source& source, advice::Trials& trials) {
  try {
    return anydice::parse(source);
  } catch (Failure& failure) {
    advice::offer_fixes(failure, source, trials);
    throw;
  }
}

}  // namespace

void run_anydice(Report& report) {
  // Its programs have a rule of their own for rounding.
  report.budget().tolerance = 0;
  advice::Trials trials(report.options());
  const anydice::Program program = parse(report.source(), trials);
  anydice::Interpreter interpreter(program, report.source(), report.budget(),
                                   [&](const Output& output) { report.add(output); });
  for (const anydice::Statement& statement : program.statements) {
    report.begin(statement.span);
    try {
      blame(statement.span, [&] { within_memory([&] { interpreter.run(statement); }); });
    } catch (Failure& failure) {
      advice::offer_fixes(failure, report.source(), trials);
      if (report.options().method != Method::exact && is_too_large(failure))
        failure.message = say(no_estimate_either, {failure.message, no_estimate_of_program});
      report.add(failure);
      if (statement.action != anydice::Action::output || report.is_full()) return;
      report.keep_a_reserve();
    }
  }
}

}  // namespace pipwise::detail
