#pragma once

#include "distribution/output.hpp"
#include "notation/syntax/program.hpp"
#include "plan/exact/exact.hpp"

namespace pipwise::detail::notation {

/// How a statement is estimated.
struct Rolling {
  /// Each cell gets the least rolls, and more where they are cheap or needed.
  std::uint64_t least;
  std::uint64_t most;
  std::uint64_t seed;
  /// Whether a cell stays exact if that is little work.
  bool prefers_exact;
  /// Units of work for the statement, and those that optional work takes its shares of.
  double budget;
  double usual_budget;
  /// Whether figures that need no table are calculated, and not taken from the rolls.
  bool proves = false;
};

/// Gives `sink` the statement's result, or one for each combination of its `for` values. `reached` are the definitions
/// that it reaches, none of them broken. With `rolling` they are estimates. Throws a `Failure` with a span.
void run(const Checked& line, std::span<const Definition* const> reached, plan::Workspace& workspace,
         const OutputSink& sink, const Rolling* rolling = nullptr);

/// For a statement whose result `knows` something, with the values of its `for` names.
std::vector<Advice> advise(const Checked& line, std::span<const SweptValue> values, std::vector<Rolled> rolled,
                           plan::Workspace& workspace);

}  // namespace pipwise::detail::notation
