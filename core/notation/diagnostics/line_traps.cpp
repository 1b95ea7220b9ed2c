#include <algorithm>

#include "messages/en/syntax.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise::detail::notation {
namespace {

std::string folded(const Source& source, Span span) { return to_utf8(Source(source.text(span)).folded()); }

/// Where the formula of `x = …` starts, if the line is a definition but for its colon. Else where the line does.
std::size_t after_head(const Document& document, const Line& line) {
  const bool has_head = head_of(document, {line.text_start, line.end, {}}).has_value();
  return has_head ? document.code().find_first_not_of(' ', document.code().find('=', line.text_start) + 1)
                  : line.text_start;
}

void check_question_mark(const Document& document, const Line& line, const Definitions& definitions) {
  const Source& source = document.source();
  const Span roll = source.span(line.start, line.end);
  for (const std::size_t start : {line.text_start, after_head(document, line)}) {
    const Span label{source.span(start, start).start, line.label->end};
    const std::string name = label.start < label.end ? folded(source, label) : "";
    const std::size_t mark = name.find('?');
    if (mark == std::string::npos) return;
    const std::string choice = "if " + name.substr(0, name.find_last_not_of(" ?", mark) + 1) + " then " +
                               name.substr(std::min(name.find_first_not_of(" ?", mark), name.size())) + " else " +
                               source.text(roll);
    const Edit fix{{label.start, roll.end}, choice};
    if (choice.find('?') == std::string::npos &&
        parses(source.edited(fix, {line.label->start, roll.end}), &definitions))
      fail(ErrorKind::ambiguous, question_mark, label, question_mark_hint, {fix});
  }
}

/// `if d20 > 10: 2d6`, with any `elif …:` and `else:` on its line or below it.
void check_colon_for_then(const Document& document, const Line& line, const Definitions& definitions) {
  const Source& source = document.source();
  Line all{after_head(document, line), line.end, {}};
  if (!Scanner(document, all).sees_word("if")) return;
  const std::vector<Line>& lines = document.lines();
  for (auto next = std::ranges::lower_bound(lines, line.end, {}, &Line::text_start); next != lines.end(); ++next) {
    const Scanner first(document, {next->text_start, next->text_end, {}});
    const bool goes_on = first.sees_word("else") || first.sees_word("elif") || document.code()[all.end - 1] == ':';
    if (!goes_on) break;
    all.end = next->text_end;
  }
  std::string choice;
  bool ends_in_else = false;
  int depth = 0;
  const std::u16string_view code = document.code();
  for (std::size_t at = all.start; at < all.end; ++at) {
    const bool starts_word = at == all.start || !is_letter(code[at - 1]);
    depth += code[at] == '(' || code[at] == '{' ? 1 : code[at] == ')' || code[at] == '}' ? -1 : 0;
    if (starts_word && code.substr(at).starts_with(u"elif")) {
      choice += "else ";
      at += 2;
    }
    if (code.substr(at).starts_with(u"if") || code.substr(at).starts_with(u"else")) ends_in_else = code[at] == 'e';
    if (code[at] == ':' && depth == 0) {
      choice += ends_in_else ? "" : is_space(code[at + 1 < all.end ? at + 1 : at]) ? " then" : " then ";
    } else if (code[at] < 0xDC00 || code[at] >= 0xE000) {
      choice += source.text(source.span(at, at + (code[at] >= 0xD800 && code[at] < 0xDC00 ? 2 : 1))) +
                (code[at] == '\n' ? "  " : "");
    }
  }
  // A name such as `If raging` has no test in it.
  const std::string label = folded(source, *line.label);
  if (!ends_in_else && label.find_first_of("<>=%/") == std::string::npos) return;
  const Edit fix{source.span(all.start, all.end), ends_in_else ? choice : choice + " else 0"};
  if (!parses(source.edited(fix, {line.label->start, fix.span.end}), &definitions)) return;
  std::vector<Edit> fixes{fix};
  if (!ends_in_else && all.start == line.text_start)
    fixes.push_back({*line.label, '"' + source.text(*line.label) + '"'});
  fail(ErrorKind::ambiguous, question_mark, line.label, question_mark_hint, std::move(fixes));
}

void check_odds(const Source& source, Span label, Span roll) {
  const std::string ways = folded(source, label);
  const std::string others = folded(source, roll);
  if (others.empty() || (ways + others).find_first_not_of("0123456789") != std::string::npos) return;
  const Span all{label.start, roll.end};
  fail(ErrorKind::ambiguous, say(odds_as_name, {source.excerpt(all)}), all, odds_as_name_hint,
       {{all, fill("$0 in $1", {ways, others})}, {all, fill("$0 in ($0 + $1)", {ways, others})}});
}

}  // namespace

void check_label_as_head(const Document& document, const Line& line, const Definitions& definitions) {
  const Source& source = document.source();
  Scanner head(document, {line.text_start, line.end, {}});
  const Span first = head.next();
  const bool is_while = head.sees_word("while");
  if ((is_while || head.sees_word("for")) &&
      folded(source, *line.label).find_first_of(is_while ? "<>=" : "0123456789") != std::string::npos) {
    const std::string example = is_while ? "from hp = 20 repeat hp -= 2d6 until hp <= 0" : "for n in 1..10: (n)d6";
    fail(ErrorKind::syntax, say(only_a_name, {source.excerpt(*line.label)}), line.label, say(as_in, {example}));
  }
  Scanner body(document, line);
  const bool assigns = body.touching() && body.accept("=");
  body.accept_word("return");
  head.accept_word("def");
  if (!assigns && !folded(source, *line.label).ends_with(')')) return;
  const Span before{first.start, body.next().start};
  const Edit fix{before, source.text({head.next().start, line.label->end}) + " = "};
  const Source fixed(source.edited(fix, {before.start, source.span(line.start, line.end).end}));
  const Program program(fixed, {}, &definitions);
  if (program.definition_at(0) && program.parses())
    fail(ErrorKind::syntax, say(only_a_name, {source.excerpt(*line.label)}), line.label, define_with_equals, {fix});
}

void check_line_traps(const Document& document, const Line& line, const Definitions& definitions) {
  constexpr std::size_t longest_label = 1000;
  const Source& source = document.source();
  const Span span = source.span(line.start, line.end);
  if (line.label && line.label->end - line.label->start < longest_label) {
    check_question_mark(document, line, definitions);
    check_colon_for_then(document, line, definitions);
    check_odds(source, *line.label, span);
  }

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
