#pragma once

#include "distribution/output.hpp"
#include "notation/syntax/program.hpp"
#include "plan/exact/exact.hpp"

namespace pipwise::detail::notation {

/// Gives `sink` the statement's result, or one for each combination of its `for` values. `reached` are the definitions
/// that it reaches, none of them broken. Throws a `Failure` with a span.
void run(const Checked& line, std::span<const Definition* const> reached, plan::Workspace& workspace,
         const OutputSink& sink);

/// For a statement whose result `knows` something, with the values of its `for` names.
std::vector<Advice> advise(const Checked& line, std::span<const SweptValue> values, std::vector<Rolled> rolled,
                           plan::Workspace& workspace);

}  // namespace pipwise::detail::notation
