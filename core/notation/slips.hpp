/// Mistakes that are known by their look, whatever the parser expected there.
#pragma once

#include "notation/scanner.hpp"

namespace pipwise::detail::notation {

/// Throws if the scanner rests on a slip of the fingers, or on a part of another tool's macro.
void check_slips(const Scanner& scanner);

}  // namespace pipwise::detail::notation
