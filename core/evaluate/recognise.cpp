#include <algorithm>
#include <array>

#include "evaluate/runs.hpp"
#include "notation/syntax/program.hpp"
#include "notation/syntax/scanner.hpp"
#include "support/nearest.hpp"

namespace pipwise::detail {
namespace {

using notation::Document;
using notation::Line;
using notation::Scanner;

/// `[highest 3 of 4d6]` holds a word, which no list of sides does.
bool holds_word(Scanner scanner) {
  for (scanner.skip(1); !scanner.at_end() && !scanner.sees("]") && !scanner.sees("["); scanner.skip(1)) {
    if (notation::is_letter(scanner.peek()) && notation::is_letter(scanner.peek(1)) && !scanner.sees("df")) return true;
  }
  return false;
}

bool sees_statement(Scanner scanner) {
  if (scanner.accept_word("set") || scanner.accept_word("legacy") || scanner.accept_word("named"))
    return scanner.sees("\"");
  if (scanner.accept_word("function")) return !scanner.at_end();
  if (!scanner.accept_word("loop")) return scanner.sees_word("output");
  scanner.skip(scanner.identifier().size());
  return scanner.sees_word("over");
}

/// The text without what would mislead the notation's cutting into lines: comments between backslashes, and the `#`
/// that takes a length.
std::string without_anydice_marks(const Source& source) {
  std::u16string code(source.folded());
  const auto letter_at = [&](std::size_t at) { return at < code.size() ? code[at] : u'\0'; };
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::size_t end = code[at] == '\\' ? code.find('\\', at + 1) : std::u16string::npos;
    if (end != std::u16string::npos) code.replace(at, end + 1 - at, end + 1 - at, ' ');
    if (code[at] != '#') continue;
    const char16_t next = letter_at(at + 1);
    const char16_t after = letter_at(at + 2);
    const bool is_name = next >= 'A' && next <= 'Z' && (after < 'a' || after > 'z' || after == 'd');
    if (is_name || next == '{' || next == '(' || next == '[') code[at] = ' ';
  }
  return to_utf8(code);
}

bool has_anydice(const Document& document, const Line& line) {
  Scanner scanner(document, line);
  // To the notation, `function:` is a label.
  std::string label = line.label ? document.source().text(*line.label) : "";
  std::ranges::transform(label, label.begin(),
                         [](char letter) { return static_cast<char>(to_lower(static_cast<char16_t>(letter))); });
  if (label.starts_with("function") && scanner.rest().find('{') != std::u16string_view::npos) return true;
  if (!line.label && nearest(to_utf8(scanner.identifier()), std::array{std::string("output")})) return true;
  for (bool after_term = false; !scanner.at_end();) {
    const char16_t letter = scanner.peek();
    std::size_t length = std::max<std::size_t>(scanner.identifier().size(), 1);
    const bool opens = letter == '[' && !scanner.sees("[[");
    if (scanner.sees("[[")) length = 2;
    if (sees_statement(scanner) || (opens && !after_term && holds_word(scanner))) return true;
    if (letter == '"' || (opens && after_term))
      length = std::min(scanner.rest().find(opens ? ']' : '"', 1), scanner.rest().size() - 1) + 1;

    const bool ends_term = notation::is_letter(letter) || is_digit(letter) ||
                           std::u16string_view(u")]}%!").find(letter) != std::u16string_view::npos;
    after_term = (ends_term && scanner.identifier() != u"d") || (letter == '[' && after_term);
    scanner.skip(length);
  }
  return false;
}

}  // namespace

Language recognise(const Source& source) {
  const Source cleared(without_anydice_marks(source));
  const Document document(cleared);
  const bool resembles =
      std::ranges::any_of(document.lines(), [&](const Line& line) { return has_anydice(document, line); });
  return resembles && !notation::parses(source.text({0, source.size()})) ? Language::anydice : Language::notation;
}

}  // namespace pipwise::detail
