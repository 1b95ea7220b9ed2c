#include "notation/diagnostics/syntax_errors.hpp"

#include <algorithm>

#include "messages/en/common.hpp"
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/syntax/words.hpp"
#include "support/nearest.hpp"

namespace pipwise::detail::notation {
namespace {

bool is_closer(char16_t letter) { return letter == ')' || letter == ']' || letter == '}'; }

[[noreturn]] void unknown_text(const Scanner& scanner) {
  const Span span = scanner.next();
  // Only a word or a quote can be meant as a name or a note.
  const bool may_be_note =
      scanner.sees("\"") || scanner.sees("'") || (is_letter(scanner.peek()) && !sees_joining_word(scanner));
  fail(ErrorKind::syntax, say(not_understood, {scanner.source().excerpt(span)}), span,
       may_be_note ? notes_hint : signs_hint);
}

[[noreturn]] void missing_operator(const Scanner& scanner) {
  const Span gap{scanner.here().start, scanner.next().start};
  std::vector<Edit> fixes{{gap, " + "}, {gap, " vs "}};
  if (scanner.sees("(") || scanner.source().folded()[scanner.position() - 1] == ')')
    fixes.insert(fixes.begin(), {gap, " * "});
  // A name may be meant as a number of tries, as in `kills (1/5000)`.
  const std::u16string_view before = std::u16string_view(scanner.source().folded()).substr(0, scanner.position());
  const std::size_t end = before.find_last_not_of(' ') + 1;
  std::size_t start = end;
  while (start > 0 && is_letter(before[start - 1])) --start;
  if (const Span name = scanner.since(start); start < end && scanner.sees("("))
    fixes.insert(fixes.begin(), {name, "(" + scanner.source().text(name) + ")"});
  if (!scanner.sees_die()) fail(ErrorKind::syntax, operator_missing, scanner.next(), operator_hint, std::move(fixes));
  fixes.push_back({{gap.start, scanner.next().start + 1}, "dl"});
  fail(ErrorKind::ambiguous, operator_missing, scanner.next_name(), operator_hint, std::move(fixes));
}

[[noreturn]] void bracket_name(Span name, const std::string& text) {
  const std::string fixed = "(" + text + ")";
  fail(ErrorKind::syntax, needs_brackets, name, say(write_instead, {fixed}), {{name, fixed}});
}

[[noreturn]] void unknown_word(const Scanner& scanner, std::vector<std::string> names) {
  const Span span = scanner.next_name();
  const std::string word = to_utf8(scanner.identifier());
  const std::string typed = scanner.source().excerpt(span);
  check_name_with_blanks(scanner);
  for (const std::string& name : names) {
    const std::size_t length = scanner.identifier().size() - (word.size() - std::min(word.size(), name.size()));
    if (word.starts_with(name + "d"))
      bracket_name(scanner.source().span(scanner.position(), scanner.position() + length), name);
    if (word == "d" + name) bracket_name({span.start + 1, span.end}, name);
  }
  if (builtin_called(scanner.identifier()))
    fail(ErrorKind::syntax, say(needs_call, {typed}), span, say(as_in, {word + "(…)"}));
  for (const Builtin& function : builtins()) names.emplace_back(function.name);
  names.insert(names.end(), opening_words.begin(), opening_words.end());
  if (word == "for")
    fail(ErrorKind::syntax, say(not_understood, {typed}), span, say(as_in, {std::string("for n in 1..10: (n)d6")}));
  if (word.starts_with("dc") || word == "ac" || (word.starts_with("ac") && is_digit(scanner.peek(2)))) {
    fail(ErrorKind::syntax, say(unknown_name, {typed}), span, target_number);
  }
  const std::u16string_view after = scanner.source().folded().substr(scanner.position() + scanner.rest().size());
  const std::u16string_view comment = after.substr(0, after.find('\n'));
  if (comment.find(':', comment.find('#')) != std::u16string_view::npos &&
      scanner.rest().find_first_of(u"+-(") == std::u16string_view::npos) {
    fail(ErrorKind::syntax, say(unknown_name, {typed}), span, hash_in_name);
  }
  const std::optional<std::string> meant = nearest(word, names);
  const std::u16string_view before = scanner.source().folded().substr(0, scanner.position());
  if (!meant && (before.ends_with(u"then ") || before.ends_with(u"else "))) {
    fail(ErrorKind::syntax, say(unknown_name, {typed}), span, say(outcome_or_name_hint, {typed}),
         {{span, '"' + scanner.source().text(span) + '"'}});
  }
  if (!meant && before.ends_with(u" // ") && scanner.rest().find(' ') != std::u16string_view::npos) {
    const Span slashes = scanner.source().span(before.size() - 3, before.size() - 1);
    fail(ErrorKind::syntax, say(unknown_name, {typed}), span, notes_hint, {{slashes, "#"}});
  }
  if (word == "it")
    fail(ErrorKind::syntax, say(unknown_name, {typed}), span, say(as_in, {std::string("d6 as {1: 0, else: it}")}));
  if (!meant || meant == word)
    fail(ErrorKind::syntax, say(unknown_name, {typed}), span, say(unknown_name_hint, {typed}));
  fail(ErrorKind::syntax, say(unknown_name, {typed}), span, say(did_you_mean, {*meant}), {{span, *meant}});
}

[[noreturn]] void unexpected_comma(const Scanner& scanner) {
  const Source& source = scanner.source();
  const std::u16string_view code = source.folded();
  const auto groups_digits = [&](std::size_t comma) {
    const std::u16string_view after = code.substr(comma + 1, 4);
    const bool follows_nought =
        code[comma - 1] == '0' && (comma < 2 || (!is_digit(code[comma - 2]) && code[comma - 2] != ','));
    return code[comma] == ',' && is_digit(code[comma - 1]) && !follows_nought &&
           std::ranges::find_if_not(after, is_digit) - after.begin() == 3;
  };
  if (!groups_digits(scanner.position())) {
    const Span comma = scanner.next();
    fail(ErrorKind::syntax, stray_comma, comma, one_roll_a_line, {{comma, " +"}, {comma, " vs"}});
  }
  const auto in_term = [&](std::size_t at) { return is_digit(code[at]) || is_letter(to_lower(code[at])); };
  std::size_t start = scanner.position();
  std::size_t end = start;
  while (start > 0 && in_term(start - 1)) --start;
  while (end < code.size() && (in_term(end) || groups_digits(end))) ++end;
  std::string term = to_utf8(code.substr(start, end - start));
  std::erase(term, ',');
  const Span span = source.span(start, end);
  fail(ErrorKind::syntax, comma_in_number, span, say(write_instead, {term}), {{span, term}});
}

}  // namespace

void expected_term(const Scanner& scanner, std::vector<std::string> names) {
  if (scanner.at_end()) fail(ErrorKind::syntax, roll_missing, scanner.here(), roll_example);
  check_slips(scanner);
  const Span span = scanner.next();
  if (scanner.sees("//")) suggest(scanner, 2, "#");
  if (is_letter(scanner.peek()) && !sees_joining_word(scanner)) unknown_word(scanner, std::move(names));
  fail(ErrorKind::syntax, say(roll_expected, {scanner.source().excerpt(span)}), span, roll_example);
}

void unexpected_text(const Scanner& scanner) {
  const char16_t letter = scanner.peek();
  const Span span = scanner.next();
  if (letter == ',') unexpected_comma(scanner);
  if (letter == ';' && scanner.rest().size() > 1) suggest(scanner, 1, ",");
  if (is_closer(letter)) {
    fail(ErrorKind::syntax, say(never_opened, {scanner.source().text(span)}), span, never_opened_hint, {{span, ""}});
  }
  if (is_digit(letter) || letter == '(' || letter == '[' || scanner.sees_die()) missing_operator(scanner);
  unknown_text(scanner);
}

void expected_closer(const Scanner& scanner, Span opener, std::string_view closer) {
  if (scanner.sees_word("vs") || scanner.sees_word("versus")) {
    fail(ErrorKind::syntax, inner_contest, scanner.next(), inner_contest_hint);
  }
  if (closer == "}" && scanner.sees("=")) suggest(scanner, 1, ":");
  if (closer.empty() || (!scanner.at_end() && !is_closer(scanner.peek()))) unexpected_text(scanner);
  const std::string text(closer);
  fail(ErrorKind::syntax, never_closed, opener, say(never_closed_hint, {text}), {{scanner.next(), text}});
}

void expected_word(const Scanner& scanner, std::string_view word, std::string_view example, std::string_view kept) {
  const std::string text(word);
  const bool is_word = is_letter(static_cast<char16_t>(word[0]));
  const Span gap{scanner.here().start, scanner.next().start};
  const Span next{gap.start, scanner.next().end + (scanner.sees("=>") ? 1 : 0)};
  const std::string spaced = (is_word || word == "=" ? " " : "") + text;
  std::vector<Edit> fixes{
      {gap, word == "else" ? " else 0" + scanner.source().text(gap) : spaced + (scanner.sees(":") ? "" : " ")}};
  if (!kept.empty()) fixes.insert(fixes.begin(), {gap, " else " + std::string(kept) + scanner.source().text(gap)});
  // A sign or a word may stand in its place, but a number or a die is part of the question.
  const bool is_sign = std::u16string_view(u",;:=").find(scanner.peek()) != std::u16string_view::npos;
  const Edit instead{next, scanner.peek(1) == ' ' || !is_sign || scanner.sees("=>") ? spaced : spaced + " "};
  if (is_sign || (is_letter(scanner.peek()) && !scanner.sees_die()))
    fixes.insert(is_sign ? fixes.begin() : fixes.end(), instead);
  if (Scanner after = scanner; after.accept(",") && after.sees_word(word)) fixes = {{scanner.next(), ""}};
  if (scanner.sees(";") && (word == "until" || word == "repeat")) suggest(scanner, 1, ",");
  fail(ErrorKind::syntax, say(word_missing, {text}), scanner.next(), say(as_in, {std::string(example)}),
       std::move(fixes));
}

void expected_name(const Scanner& scanner) {
  fail(ErrorKind::syntax, name_missing, scanner.identifier().empty() ? scanner.next() : scanner.next_name(), name_hint);
}

void repeated_name(const Source& source, Span name) {
  fail(ErrorKind::syntax, say(name_twice, {source.excerpt(name)}), name, name_twice_hint);
}

void name_as_count(const Scanner& scanner, Span name) { bracket_name(name, scanner.source().text(name)); }

void name_after_term(const Scanner& scanner) {
  const Span name = scanner.next_name();
  const Span with_gap{scanner.here().start, name.end};
  const std::string text = scanner.source().text(name);
  fail(ErrorKind::syntax, operator_missing, name, name_after_term_hint,
       {{with_gap, "(" + text + ")"}, {with_gap, " + " + text}});
}

void unknown_modifier(const Scanner& scanner, std::span<const std::string> known) {
  check_slips(scanner);
  const Span span = scanner.next();
  std::u16string_view word = scanner.identifier();
  word = word.substr(0, word.find_first_of(u"0123456789"));
  const Text message = say(not_a_modifier, {scanner.source().excerpt(span)});
  const std::optional<std::string> meant = nearest(to_utf8(word), known);
  // A short word that differs by a letter is more likely another tool's modifier, such as `ms`, than a slip for ours.
  if (meant && (word.size() > 3 || word[0] == 'k' || std::ranges::is_permutation(*meant, word)))
    fail(ErrorKind::syntax, message, span, say(did_you_mean, {*meant}), {{span, *meant}});
  // Words that stand apart at the end of the line are most likely a note, such as "fire damage".
  const Span rest = scanner.source().span(scanner.position(), scanner.position() + scanner.rest().size());
  const bool is_note = !scanner.touching() && std::ranges::all_of(scanner.rest(), [](char16_t letter) {
    return is_letter(letter) || letter == ' ';
  });
  std::vector<Edit> fixes;
  if (is_note && !looks_like_a_rule(to_utf8(scanner.rest())))
    fixes.push_back({rest, "[" + scanner.source().text(rest) + "]"});
  fail(ErrorKind::syntax, message, span, modifier_hint, std::move(fixes));
}

void expected_amount(const Source& source, Span key, std::string_view example) {
  const std::string typed = source.text(key);
  fail(ErrorKind::syntax, say(amount_missing, {typed}), key, say(as_in, {typed + std::string(example)}));
}

void expected_test(const Source& source, Span key) {
  const std::string typed = source.text(key);
  fail(ErrorKind::syntax, say(test_missing, {typed}), key, say(test_example, {typed}));
}

void wrong_arguments(Span call, std::string_view example) {
  fail(ErrorKind::syntax, other_arguments, call, say(as_in, {std::string(example)}));
}

void label_of_numbers(const Scanner& scanner, Span label, std::u16string_view inside) {
  const std::string typed = scanner.source().text(label);
  const Span gap_and_label{scanner.here().start, label.end};
  fail(ErrorKind::ambiguous, say(numbers_as_label, {scanner.source().excerpt(label)}), label, numbers_as_label_hint,
       {{gap_and_label, " + " + typed},
        {gap_and_label, " vs " + typed},
        {gap_and_label, " + " + to_utf8(inside)},
        {gap_and_label, ""}});
}

}  // namespace pipwise::detail::notation
