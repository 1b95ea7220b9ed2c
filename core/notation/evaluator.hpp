#pragma once

#include "distribution/output.hpp"
#include "notation/tree.hpp"
#include "support/source.hpp"

namespace pipwise::detail::notation {

/// Gives `sink` the statement's result. Throws a `Failure` that has a span.
void evaluate(const Statement& statement, const Source& source, Budget& budget, const OutputSink& sink);

}  // namespace pipwise::detail::notation
