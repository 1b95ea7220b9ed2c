#pragma once

#include "notation/check/check.hpp"
#include "plan/exact/advice.hpp"

namespace pipwise::detail::notation {

// The first names of these plans are those of the line's `for`.

/// One side of a statement, less the best of `rivals` if there are any. Under a `given` it ends in verdicts. The side
/// past the last is a bundle of them all.
plan::Plan lower(const Checked& line, std::size_t side, const std::vector<std::size_t>& rivals,
                 plan::Workspace& workspace);

/// The target of its `until`.
plan::Plan lower_target(const Checked& line, plan::Workspace& workspace);

/// Its one side, with the names that open it left where they stand, as advice needs them.
plan::OpeningChoice lower_choice(const Checked& line, plan::Workspace& workspace);

/// The first, last, step and repeats of a range in its `for`, which sees the first `swept` names.
plan::Parts lower(const Checked& line, const Range& range, std::size_t swept, plan::Workspace& workspace);

}  // namespace pipwise::detail::notation
