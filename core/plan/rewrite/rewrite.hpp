/// Makes names cheap. As written, a `let` computes its body for every way that its roll can come out, so each name
/// multiplies the work. Rewritten, the names cost the largest joint table that is needed at once.
#pragma once

#include "plan/shapes.hpp"

namespace pipwise::detail::plan {

/// The rewritten step has the chances of the written one, and meets no mistake that the written one would not reach.
Plan plan_of(Written written, Shapes& shapes, Budget& budget);

}  // namespace pipwise::detail::plan
