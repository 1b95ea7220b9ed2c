/// What is said about the mistakes that people make in programs.
#pragma once

#include <span>

#include "anydice/syntax/lexer.hpp"

namespace pipwise::detail::anydice {

/// Where the parser stands.
struct Cursor {
  const Source& source;
  std::span<const Token> tokens;
  std::size_t at;

  const Token& next() const { return tokens[at]; }
};

[[noreturn]] void unexpected(const Cursor& cursor, Phrase hint);
[[noreturn]] void expected(const Cursor& cursor, std::string_view text);
[[noreturn]] void expected_closer(const Cursor& cursor, Span opener, std::string_view closer);
[[noreturn]] void expected_statement(const Cursor& cursor, bool in_function);
[[noreturn]] void expected_value(const Cursor& cursor);
[[noreturn]] void expected_variable(const Cursor& cursor);
[[noreturn]] void misplaced_statement(const Cursor& cursor, bool in_function);

/// `known` are the variables that have a value, or the signatures of the functions that are defined.
[[noreturn]] void unknown_variable(const Source& source, const std::string& name, Span span,
                                   std::span<const std::string> known);
[[noreturn]] void unknown_function(const Source& source, const std::string& signature, Span span,
                                   std::span<const std::string> known);

}  // namespace pipwise::detail::anydice
