/// Mistakes that are known by their look, whatever the parser expected there.
#pragma once

#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::notation {

struct Definitions;

/// Refuses the next `length` characters, and offers `meant` in their place.
[[noreturn]] void suggest(const Scanner& scanner, std::size_t length, const std::string& meant);

/// Throws if the scanner rests on a slip of the fingers, or on a part of another tool's macro.
void check_slips(const Scanner& scanner);

/// Whether words may be meant to change a roll, so that they must not be passed over as a note.
bool looks_like_a_rule(std::string_view words);

/// Throws a better failure where the parser's `mistake` is a word, a sign or a number of another language. The scanner
/// is at the start of the line, and `names` are the user's.
void check_other_spellings(const Failure& mistake, const Scanner& line, std::vector<std::string> names);

/// The same where the line's name was meant as part of it, as in `while hp > 0: …` and `f(x): x + 1`.
void check_label_as_head(const Document& document, const Line& line, const Definitions& definitions);

/// Refuses a line in which something from another language would pass unnoticed as a name or a comment: the `? :` and
/// `if …:` of programmers, odds such as `1:128`, and the `6#4d6` with which chat rollers repeat a roll.
void check_line_traps(const Document& document, const Line& line, const Definitions& definitions);

}  // namespace pipwise::detail::notation
