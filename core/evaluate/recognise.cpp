#include "evaluate/recognise.hpp"

#include <algorithm>

#include "notation/parser.hpp"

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

/// `in_comment` carries a comment between backslashes from one line to the next.
bool has_anydice(const Document& document, const Line& line, bool& in_comment) {
  Scanner scanner(document, line);
  // To the notation, `function:` is a label.
  std::string label = line.label ? document.source().text(*line.label) : "";
  std::ranges::transform(label, label.begin(),
                         [](char letter) { return static_cast<char>(to_lower(static_cast<char16_t>(letter))); });
  if (!in_comment && label.starts_with("function") && scanner.rest().find('{') != std::u16string_view::npos)
    return true;
  if (std::ranges::count(label, '\\') % 2 == 1) in_comment = !in_comment;
  for (bool after_term = false; !scanner.at_end();) {
    const char16_t letter = scanner.peek();
    std::size_t length = std::max<std::size_t>(scanner.identifier().size(), 1);
    if (letter == '\\') in_comment = !in_comment;
    if (!in_comment) {
      const bool opens = letter == '[' && !scanner.sees("[[");
      if (sees_statement(scanner) || (opens && !after_term && holds_word(scanner))) return true;
      if (letter == '"' || (opens && after_term))
        length = std::min(scanner.rest().find(opens ? ']' : '"', 1), scanner.rest().size() - 1) + 1;
    }
    const bool ends_term = notation::is_letter(letter) || is_digit(letter) ||
                           std::u16string_view(u")]}%!").find(letter) != std::u16string_view::npos;
    after_term = (ends_term && scanner.identifier() != u"d") || (letter == '[' && after_term);
    scanner.skip(length);
  }
  return false;
}

}  // namespace

Language recognise(const Source& source) {
  const Document document(source);
  bool in_comment = false;
  const bool resembles =
      std::ranges::any_of(document.lines(), [&](const Line& line) { return has_anydice(document, line, in_comment); });
  return resembles && !notation::parses(source.text({0, source.size()})) ? Language::anydice : Language::notation;
}

}  // namespace pipwise::detail
