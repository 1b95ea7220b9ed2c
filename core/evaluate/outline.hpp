#pragma once

#include <string_view>
#include <vector>

#include "pipwise/pipwise.hpp"

namespace pipwise::detail {

/// How a source falls into parts that do not depend on one another, so that the page can compute only those that
/// change.
struct Outline {
  Language language;
  /// Each line of notation that holds a roll, with its name and comment. Empty for AnyDice and for a source that is too
  /// long.
  std::vector<Span> lines;
};

Outline outline(std::string_view text, const Options& options);

}  // namespace pipwise::detail
