/// How far endless rolls are followed, and how finely weights are rounded.
#pragma once

#include "distribution/promise.hpp"
#include "plan/bounds/range.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::plan {

/// Runs `attempt` with a lower `Budget::tolerance` each time, until it keeps the promise. The last attempt that
/// finishes is the answer. Its chances always keep the promise, or this throws; its mean and deviation do unless that
/// would pass a limit.
void deepen(Budget& budget, const Callback<Shortfall()>& attempt);

/// How far from 0 a roll is in the share of its rolls that may be wrong, as the root of its mean square there.
double reach_of_error(const Range& range, const Accuracy& accuracy);

/// For a roll that may lack outcomes, and whose true ones lie in the range.
Beyond beyond_of(const Roll& roll, const Range& range);

}  // namespace pipwise::detail::plan
