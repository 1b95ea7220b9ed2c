#include <algorithm>

#include "messages/en/syntax.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise::detail::notation {
namespace {

void check_question_mark(const Source& source, Span label, Span roll) {
  const std::string name = to_utf8(Source(source.text(label)).folded());
  const std::size_t mark = name.find('?');
  if (mark == std::string::npos) return;
  const std::string choice = "if " + name.substr(0, name.find_last_not_of(" ?", mark) + 1) + " then " +
                             name.substr(std::min(name.find_first_not_of(" ?", mark), name.size())) + " else " +
                             source.text(roll);
  if (choice.find('?') != std::string::npos || !parses(choice)) return;
  fail(ErrorKind::ambiguous, question_mark, label, question_mark_hint, {{{label.start, roll.end}, choice}});
}

}  // namespace

void check_line_traps(const Document& document, const Line& line) {
  const Source& source = document.source();
  const Span span = source.span(line.start, line.end);
  if (line.label) check_question_mark(source, *line.label, span);

  const std::u16string_view code = source.folded();
  const std::u16string_view text = code.substr(line.start, line.end - line.start);
  if (text.empty() || !std::ranges::all_of(text, is_digit) || !code.substr(line.end).starts_with('#')) return;
  const std::size_t end = std::min(code.find_first_of(u"\n#", line.end + 1), code.size());
  const Span whole = source.span(line.start, end);
  const std::string roll = source.text(source.span(line.end + 1, end));
  if (roll.find_first_of("dD") == std::string::npos || !parses(roll)) return;
  fail(ErrorKind::ambiguous, repeat_prefix, whole, repeat_prefix_hint,
       {{whole, roll}, {whole, source.text(span) + "d(" + roll + ")"}});
}

}  // namespace pipwise::detail::notation
