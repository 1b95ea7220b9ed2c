#pragma once

#include "distribution/sum/sum.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

/// Takes the faces of a roll and its weight, both valid only during the call.
using SortedRollVisitor = Callback<void(std::span<const Outcome>, ConstRow)>;

/// Visits every sorted roll of like dice without storing them, for callers that need the faces themselves.
///
/// With `descending`, both the faces of a roll and the rolls come from the highest down; else from the lowest up.
/// Refuses at once if the rolls are too many for the budget.
void each_sorted_roll(const Term& dice, bool descending, const SortedRollVisitor& visit, Budget& budget);

}  // namespace pipwise::detail
