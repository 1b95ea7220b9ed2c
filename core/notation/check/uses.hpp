/// The part of checking that needs no types: how each name is used, and so where dice are wanted and where their total,
/// and which divisions are exact. It fills in the `mutable` members of the tree.
#pragma once

#include "notation/syntax/definitions.hpp"

namespace pipwise::detail::notation {

void find_uses(Statement& statement);

/// Whether it found a new use of a parameter, so that the definitions that use this one must be gone through again.
bool find_uses(Definition& definition);

}  // namespace pipwise::detail::notation
