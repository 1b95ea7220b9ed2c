/// The grammar of a line, from the loosest rule to the tightest:
///
///     statement   formula { "vs" formula }
///     formula     sum [ relation sum ]
///     sum         product { ("+" | "-") product }
///     product     signed { ("*" | "/") signed }
///     signed      { "+" | "-" } term
///     term        ( [NUMBER] ("d" | "w") sides | atom ) { "[" LABEL "]" }
///     atom        NUMBER | "(" formula ")" | "[[" formula "]]" | "[" NUMBER { [","] NUMBER } "]"
///     sides       NUMBER | "%" | "f" | "{" faces { "," faces } "}"
///     faces       sum [ ".." sum [ "step" sum ] ] [ ":" sum ]
#pragma once

#include "notation/document.hpp"
#include "notation/tree.hpp"

namespace pipwise::detail::notation {

/// Throws a `Failure` that has a span.
Statement parse(const Document& document, const Line& line);

}  // namespace pipwise::detail::notation
