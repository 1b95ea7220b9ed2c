#pragma once

#include "notation/check/check.hpp"
#include "plan/exact/advice.hpp"

namespace pipwise::detail::notation {

// The first names of these plans are those of the line's `for`.

/// One side of a statement, less the best of `rivals` if there are any. Under a `given` it ends in verdicts. The side
/// past the last is a bundle of them all, each in the type of its own plan.
plan::Plan lower(const Checked& line, std::size_t side, const std::vector<std::size_t>& rivals,
                 plan::Workspace& workspace);

/// Its one side, with the names that open it left where they stand, as advice needs them.
plan::OpeningChoice lower_choice(const Checked& line, plan::Workspace& workspace);

/// A number in its `for` or its `until`, which sees the first `swept` names.
plan::Plan lower(const Checked& line, const Node& number, std::size_t swept, plan::Workspace& workspace);

/// How a name of its `for` holds its values.
plan::Type swept_type(const Checked& line, std::size_t slot);

}  // namespace pipwise::detail::notation
