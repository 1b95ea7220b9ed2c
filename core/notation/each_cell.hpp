#pragma once

#include "support/callback.hpp"
#include "support/limits.hpp"

namespace pipwise::detail::notation {

/// Calls `compute` once for each index below `count`, and refuses early a sweep that the budget cannot pay for.
///
/// A light sweep goes in order. The rest of a heavy one is shuffled, the same way every time, so that the cells
/// done so far are a fair sample, whose mean cost foretells that of the others.
void each_cell(std::size_t count, Budget& budget, const Callback<void(std::size_t)>& compute);

}  // namespace pipwise::detail::notation
