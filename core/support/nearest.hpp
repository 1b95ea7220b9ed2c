#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pipwise::detail {

/// The candidate that `word` is most likely a slip for, or nothing if none is close. The first wins a tie.
std::optional<std::string> nearest(std::string_view word, std::span<const std::string> candidates);

}  // namespace pipwise::detail
