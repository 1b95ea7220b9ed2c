#pragma once

#include "plan/bounds/extent.hpp"

namespace pipwise::detail::plan {

/// What a plan says of the outcomes that its rolls may have missed.
struct Unseen {
  Extent extent;
  /// About the most that one die can change it. A sum of many dice has no outcome that matters far beyond those rolled.
  double jump = unbounded;

  /// Of a record, by the number of the field's name.
  Unseen of_field(Outcome name) const;
};

/// It computes only those parts of the plan that are small beside the `units` of work that it has.
Unseen unseen_in(const Plan& plan, std::span<const Outcome> swept, double units, Workspace& workspace);

}  // namespace pipwise::detail::plan
