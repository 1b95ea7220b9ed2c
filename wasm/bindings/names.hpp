/// What JavaScript calls the values of each enumeration, in their order.
#pragma once

#include <array>

namespace pipwise::wasm {

inline constexpr std::array notice_codes{"other-reading", "cutoff", "depth", "rounded"};
inline constexpr std::array outcome_types{"number", "boolean", "named"};
inline constexpr std::array error_kinds{"syntax", "value", "ambiguous", "limit"};
inline constexpr std::array languages{"notation", "anydice"};
inline constexpr std::array locales{"en", "zh"};

}  // namespace pipwise::wasm
