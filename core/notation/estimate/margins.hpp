#pragma once

#include "distribution/output.hpp"
#include "plan/bounds/range.hpp"
#include "plan/exact/exact.hpp"

namespace pipwise::detail::notation {

/// What a plan says of the outcomes that its rolls may have missed.
struct Unseen {
  plan::Range range = plan::any_number();
  /// How far from its mean it can be with any chance that matters, where that is less than its range allows.
  double width = unbounded;
};

/// It computes only the small parts of the plan.
Unseen unseen_in(const plan::Plan& plan, std::span<const Outcome> swept, plan::Workspace& workspace);

/// Gives its margins to a roll whose counts are of rolls. True if that of the mean is small beside the deviation.
bool set_margins(Roll& roll, const Unseen& unseen, Budget& budget);

}  // namespace pipwise::detail::notation
