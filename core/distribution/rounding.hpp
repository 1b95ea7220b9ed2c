#pragma once

#include "distribution/table.hpp"

namespace pipwise::detail {

/// The same chances, with the weights' common factor taken out.
Table in_lowest_terms(const Table& table, Budget& budget);

/// Each weight times `above / below`, rounded up so that what is possible stays so. The new weights, with any others
/// that belong to the same roll, must come to at least 2^`limits::rounded_bits`.
Table rounded(const Table& table, const Weight& above, const Weight& below, Budget& budget);

}  // namespace pipwise::detail
