#pragma once

#include "notation/check/check.hpp"
#include "plan/exact/memo.hpp"
#include "support/source.hpp"

namespace pipwise::detail::notation {

/// A formula in plain words: a phrase that can stand inside a sentence or, for a long rule, one line for each step.
Text reading_of(const Node& node, const Checked& line, const plan::NotedFaces& noted);

/// The reading, followed by the statement's `given`, `for` and `until`.
Text with_clauses(Text reading, const Checked& line);

}  // namespace pipwise::detail::notation
