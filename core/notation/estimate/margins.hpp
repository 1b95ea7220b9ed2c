#pragma once

#include "distribution/output.hpp"
#include "plan/bounds/unseen.hpp"

namespace pipwise::detail::notation {

/// Gives its margins to a roll whose counts are of rolls. True if that of the mean is small beside the deviation.
bool set_margins(Roll& roll, const plan::Unseen& unseen, Budget& budget);

}  // namespace pipwise::detail::notation
