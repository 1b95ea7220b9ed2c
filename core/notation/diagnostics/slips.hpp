/// Mistakes that are known by their look, whatever the parser expected there.
#pragma once

#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::notation {

/// Refuses the next `length` characters, and offers `meant` in their place.
[[noreturn]] void suggest(const Scanner& scanner, std::size_t length, const std::string& meant);

/// Throws if the scanner rests on a slip of the fingers, or on a part of another tool's macro.
void check_slips(const Scanner& scanner);

/// Whether words may be meant to change a roll, so that they must not be passed over as a note.
bool looks_like_a_rule(std::string_view words);

/// Refuses a line in which something from another language would pass unnoticed as a name or a comment: the `? :` of
/// programmers, and the `6#4d6` with which chat rollers repeat a roll.
void check_line_traps(const Document& document, const Line& line);

}  // namespace pipwise::detail::notation
