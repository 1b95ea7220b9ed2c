/// The notation's words. A user's name hides any of them, as it does a built-in function.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::notation {

/// Those that can follow a whole term, and so are never its modifiers.
inline constexpr std::array<std::string_view, 15> joining_words{"vs",      "versus", "and",  "or",    "then",
                                                                "else",    "in",     "step", "given", "until",
                                                                "forever", "repeat", "give", "as",    "is"};
inline constexpr std::array<std::string_view, 4> opening_words{"let", "if", "not", "for"};

inline bool is_keyword(std::string_view word) {
  return std::ranges::count(joining_words, word) + std::ranges::count(opening_words, word) > 0;
}

/// Only these cannot be names.
inline bool is_a_die(std::string_view word) {
  return (word[0] == 'd' || word[0] == 'w') && word.size() > 1 &&
         (is_digit(static_cast<char16_t>(word[1])) || word.substr(1) == "f");
}

inline bool sees_joining_word(const Scanner& scanner) {
  return std::ranges::any_of(joining_words, [&](std::string_view word) { return scanner.sees_word(word); });
}

inline bool sees_opening_word(const Scanner& scanner) {
  return std::ranges::any_of(opening_words, [&](std::string_view word) { return scanner.sees_word(word); });
}

}  // namespace pipwise::detail::notation
