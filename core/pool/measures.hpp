/// What the description of a pool tells without any chances. For a plain pool it is exact; after a stage, a bound.
#pragma once

#include "pool/pool.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

/// Calls `visit` for each die that may be in the pool.
void each_die(const Pool& pool, const Callback<void(const Die&)>& visit, Budget& budget);

/// The faces that it may show, ascending.
std::vector<Outcome> faces_of(const Pool& pool, Budget& budget);

/// How the dice of a pool, or those that may show a face, are rolled again; empty tables if they differ in that.
Die common_kind(const Pool& pool, std::optional<Outcome> face, Budget& budget);

double fewest_dice(const Pool& pool);
double most_dice(const Pool& pool);

/// No part of a roll is worth more than this in all.
double most_worth(const Pool& pool, const Score& score);

/// The dice of a plain pool whose number is not random; else nothing.
std::optional<std::vector<Term>> fixed_dice(const Pool& pool);

}  // namespace pipwise::detail
