#pragma once

#include <optional>

#include "pool/pool.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

/// The first of the rules, if it keeps one end of a roll.
std::optional<Keep> focus_of(std::span<const Keep> rules);

/// Calls `visit` with each fixed pool that a plain pool can turn out to be, and its chance.
///
/// If a rule that keeps is given as `focus`, the caller looks only at the dice which that rule keeps. Dice that cannot
/// be among them are then left out, so that far fewer cases differ.
void each_fixed_pool(const Pool& pool, std::optional<Keep> focus, const Callback<void(FixedPool, const Weight&)>& visit,
                     Budget& budget);

}  // namespace pipwise::detail
