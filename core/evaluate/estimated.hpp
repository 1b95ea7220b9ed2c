/// Marks published results as estimates.
#pragma once

#include "distribution/output.hpp"
#include "pipwise/pipwise.hpp"

namespace pipwise::detail {

/// Gives the result the margins and the notice of its output, if that is an estimate. See `Notice` for the `option`.
void mark_estimate(Result& result, const Output& output, const char* option, Locale locale);

/// The same for a contest of tables, if any of those is an estimate.
void mark_estimate(Contest& contest, Locale locale);

}  // namespace pipwise::detail
