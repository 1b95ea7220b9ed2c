#pragma once

#include <set>

#include "notation/syntax/definitions.hpp"

namespace pipwise::detail::notation {

/// The definitions whose numbers these formulas take as amounts and not as chances: they go into a total, as in
/// `8d6 * resist`, or count percent, as in `rate%`. Their spelling is part of their meaning, so a control keeps it.
std::set<const Definition*> amounts_in(std::span<const Node* const> formulas);

}  // namespace pipwise::detail::notation
