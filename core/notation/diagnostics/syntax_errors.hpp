/// What the parser says when it cannot go on. Each function looks at the text around the scanner for the likely cause.
#pragma once

#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::notation {

/// A number, a die, a bracket or one of the `names` should stand here.
[[noreturn]] void expected_term(const Scanner& scanner, std::vector<std::string> names);

/// A formula is complete, but the text goes on.
[[noreturn]] void unexpected_text(const Scanner& scanner);

/// The bracket at `opener` should close here. With no `closer`, a definition should end.
[[noreturn]] void expected_closer(const Scanner& scanner, Span opener, std::string_view closer);

/// A keyword or sign should stand here, as it does in the example.
/// `kept` is a name to offer after a missing `else`, ahead of 0.
[[noreturn]] void expected_word(const Scanner& scanner, std::string_view word, std::string_view example,
                                std::string_view kept = {});

[[noreturn]] void expected_name(const Scanner& scanner);
[[noreturn]] void repeated_name(const Source& source, Span name);

/// A die follows a name that is not in brackets.
[[noreturn]] void name_as_count(const Scanner& scanner, Span name);

/// A name stands right after a term, perhaps as the number of its last modifier.
[[noreturn]] void name_after_term(const Scanner& scanner);

/// The word after a term is none of those that can stand there.
[[noreturn]] void unknown_modifier(const Scanner& scanner, std::span<const std::string> known);

/// A number, such as `example`, or a test should follow a modifier's key.
[[noreturn]] void expected_amount(const Source& source, Span key, std::string_view example);
[[noreturn]] void expected_test(const Source& source, Span key);

[[noreturn]] void wrong_arguments(Span call, std::string_view example);

/// `label` holds no word, so it may have been meant as part of the roll.
[[noreturn]] void label_of_numbers(const Scanner& scanner, Span label, std::u16string_view inside);

}  // namespace pipwise::detail::notation
