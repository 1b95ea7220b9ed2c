#pragma once

#include "distribution/output.hpp"
#include "plan/bounds/extent.hpp"

namespace pipwise::detail::notation {

/// What a plan says of the outcomes that its rolls may have missed.
struct Unseen {
  plan::Extent extent;
  /// How far from its mean it can be with any chance that matters, where that is less than its range allows.
  double width = unbounded;

  /// Of a record, by the number of the field's name.
  Unseen of_field(Outcome name) const;
};

/// It computes only those parts of the plan that are small beside the `units` of work that it has.
Unseen unseen_in(const plan::Plan& plan, std::span<const Outcome> swept, double units, plan::Workspace& workspace);

/// Gives its margins to a roll whose counts are of rolls. True if that of the mean is small beside the deviation.
bool set_margins(Roll& roll, const Unseen& unseen, Budget& budget);

}  // namespace pipwise::detail::notation
