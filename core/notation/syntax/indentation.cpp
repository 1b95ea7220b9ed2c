#include "notation/syntax/indentation.hpp"

#include <algorithm>

#include "messages/en/syntax.hpp"
#include "notation/syntax/parser.hpp"

namespace pipwise::detail::notation {
namespace {

/// Each line costs a parse of the statement so far, so after this many the rest continue it unasked.
constexpr std::size_t most_asked = 30;

Line with_next(Line first, const Line& next) {
  const bool is_only_a_name = first.start == first.end;
  if (is_only_a_name) first.start = next.text_start;
  first.end = first.text_end = next.text_end;
  first.whole.end = next.whole.end;
  first.continued.push_back(next.text_start);
  return first;
}

/// Where its first mistake starts, if it has one.
std::optional<std::size_t> mistake_in(const Line& line, const Document& document, const Definitions& definitions) {
  try {
    Parser(document, line, definitions).statement();
    return {};
  } catch (const Failure& failure) {
    return failure.span.value_or(line.whole).start;
  }
}

bool stands_alone(const Line& line, const Document& document, const Definitions& definitions) {
  return head_of(document, line) || !mistake_in(line, document, definitions);
}

bool continues(const Line& first, const Line& next, const Document& document, const Definitions& definitions) {
  if (head_of(document, first)) return !next.label;
  if (first.continued.size() >= most_asked) return true;
  const bool is_whole = !mistake_in(first, document, definitions);
  const bool next_is_whole = stands_alone(next, document, definitions);
  if (is_whole && next_is_whole) return false;
  const std::optional<std::size_t> mistake = mistake_in(with_next(first, next), document, definitions);
  const Span text = document.source().span(next.text_start, next.text_end);
  if (!mistake || *mistake >= text.end) return true;
  // Joined they are still wrong, so what is left to choose is whether that is one mistake or two lines.
  if (next.label || head_of(document, next)) return false;
  return is_whole ? *mistake != text.start : !next_is_whole || *mistake >= text.start;
}

/// The clauses of a `from` are no lines of their own, so they need no indentation.
bool is_clause_of(const Line& first, const Line& next, const Document& document) {
  const Scanner scanner(document, next);
  return !next.label &&
         (scanner.sees_word("repeat") || scanner.sees_word("until") || scanner.sees_word("forever") ||
          scanner.sees_word("give")) &&
         Scanner(document, first).rest().find(u"from ") != std::u16string_view::npos && !head_of(document, next);
}

}  // namespace

std::vector<Line> joined_lines(const Document& document, const Definitions* definitions) {
  std::vector<Line> lines;
  for (const Line& next : document.lines()) {
    const bool is_indented =
        !lines.empty() && (next.indent > lines.back().indent || is_clause_of(lines.back(), next, document));
    if (is_indented && (!definitions || continues(lines.back(), next, document, *definitions))) {
      lines.back() = with_next(std::move(lines.back()), next);
    } else {
      lines.push_back(next);
    }
  }
  return lines;
}

Failure with_indentation_blamed(const Failure& mistake, const Document& document, const Line& line,
                                const Definitions& definitions) {
  const Source& source = document.source();
  for (const std::size_t start : line.continued) {
    const Line& next = *std::ranges::lower_bound(document.lines(), start, {}, &Line::text_start);
    const Span text = source.span(start, next.text_end);
    if (next.indent <= line.indent || !mistake.span || mistake.span->start != text.start ||
        !stands_alone(next, document, definitions))
      continue;
    const Edit outdent{source.span(start - (next.indent - line.indent), start), ""};
    return {ErrorKind::syntax, continues_above, text, continues_above_hint, {outdent}};
  }
  return mistake;
}

}  // namespace pipwise::detail::notation
