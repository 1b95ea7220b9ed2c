#include <algorithm>
#include <array>

#include "notation/dialects/reader.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

void read_line(const Scanner& scanner, std::u16string& code, const Options& options, Translation& whole,
               TranslatedLine& line) {
  const std::size_t length = scanner.rest().find_last_not_of(' ') + 1;
  line.formula = length > 0 ? scanner.source().span(scanner.position(), scanner.position() + length) : scanner.here();
  try {
    Reader(scanner, code, options, whole, line).read();
  } catch (const Failure& failure) {
    line.mistake = failure;
  }
}

/// The length of the name before a colon, or zero. A colon after a die, a command or a mark belongs to the roll or its
/// comment.
std::size_t name_length(std::u16string_view text) {
  const std::size_t colon = text.find_first_of(u":?@#[{");
  if (colon == std::u16string_view::npos || text[colon] != ':' || u"/!."sv.find(text[0]) != std::u16string_view::npos)
    return 0;
  for (std::size_t at = 0; at < colon; ++at) {
    const bool starts_word = at == 0 || !is_letter(text[at - 1]);
    if (starts_word && text[at] == 'd' && is_digit(text[at + 1])) return 0;
  }
  return colon;
}

}  // namespace

const Grammar& grammar_of(Dialect dialect) {
  static constexpr std::array grammars{&roll20, &foundry, &avrae, &seal, &bcdice};
  return *grammars[static_cast<std::size_t>(dialect) - 1];
}

const char* name_of(Dialect dialect) { return grammar_of(dialect).name; }

std::size_t command_length(std::u16string_view line, Dialect dialect) {
  const auto is_same = [](unsigned char letter, char16_t typed) { return letter == to_lower(typed); };
  for (std::string_view commands = grammar_of(dialect).commands; !commands.empty();) {
    const std::string_view command = take_until(commands, ' ');
    if (std::ranges::equal(command, line.substr(0, command.size()), is_same)) return command.size();
  }
  return 0;
}

std::string Translation::definitions_for(const TranslatedLine& line) const {
  std::string text;
  for (const std::size_t used : line.placeholders) text += placeholders[used].definition();
  return text;
}

Translation translate(const Source& source, const Options& options) {
  std::u16string code(source.folded());
  std::ranges::transform(code, code.begin(), to_lower);
  Translation whole;
  for (std::size_t start = 0, end = 0; start < code.size(); start = end + 1) {
    end = std::min(code.find('\n', start), code.size());
    Scanner scanner(source, std::u16string_view(code).substr(0, end), start);
    scanner.skip(0);
    if (scanner.at_end() || scanner.sees("#")) continue;
    TranslatedLine& line = whole.lines.emplace_back();
    line.whole = source.span(start, end);
    if (const std::size_t length = name_length(scanner.rest()); length > 0) {
      const std::size_t trimmed = scanner.rest().find_last_not_of(' ', length - 1) + 1;
      line.label = source.span(scanner.position(), scanner.position() + trimmed);
      line.tokens.push_back({TokenKind::label, *line.label});
      scanner.skip(length + 1);
    }
    read_line(scanner, code, options, whole, line);
  }
  return whole;
}

}  // namespace pipwise::detail::notation::dialects
