/// How far endless rolls are followed, and how finely weights are rounded.
#pragma once

#include "distribution/promise.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::plan {

/// Runs `attempt` with a lower `Budget::tolerance` each time, until it keeps the promise. The last attempt that
/// finishes is the answer. Its chances always keep the promise, or this throws; its mean and deviation do unless that
/// would pass a limit.
void deepen(Budget& budget, const Callback<Shortfall()>& attempt);

}  // namespace pipwise::detail::plan
