/// What the parser says when it cannot go on. Each function looks at the text around the scanner for the likely cause.
#pragma once

#include "notation/scanner.hpp"

namespace pipwise::detail::notation {

/// A number, a die or a bracket should stand here.
[[noreturn]] void expected_term(const Scanner& scanner);

/// The sides should follow the `d` of the die that begins at `start`.
[[noreturn]] void expected_sides(const Scanner& scanner, std::size_t start);

/// A formula is complete, but the text goes on.
[[noreturn]] void unexpected_text(const Scanner& scanner);

/// The bracket at `opener` should close here.
[[noreturn]] void expected_closer(const Scanner& scanner, Span opener, std::string_view closer);

/// A list such as `[2,3,4]` holds something other than numbers.
[[noreturn]] void expected_size(const Scanner& scanner, Span opener);

[[noreturn]] void chained_comparison(const Scanner& scanner);

/// `label` holds no word, so it may have been meant as part of the roll.
[[noreturn]] void label_of_numbers(const Scanner& scanner, Span label, std::u16string_view inside);

}  // namespace pipwise::detail::notation
