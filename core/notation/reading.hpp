#pragma once

#include "notation/tree.hpp"
#include "support/source.hpp"

namespace pipwise::detail::notation {

/// A formula in plain words, as a phrase that can stand inside a sentence.
Text reading_of(const Node& node, const Source& source);

}  // namespace pipwise::detail::notation
