#include "anydice/syntax/mistakes.hpp"

#include <algorithm>
#include <array>

#include "messages/en/anydice.hpp"
#include "messages/en/common.hpp"
#include "support/nearest.hpp"

namespace pipwise::detail::anydice {
namespace {

/// A run of touching names and words, such as `Output`, which the lexer cuts where the case changes.
struct Letters {
  Span span;
  std::string text;
};

Letters letters_at(const Cursor& cursor) {
  const auto is_letters = [](const Token& token) {
    return token.kind == TokenKind::name || token.kind == TokenKind::word;
  };
  Letters letters{cursor.next().span, cursor.next().text};
  for (std::size_t at = cursor.at + 1; is_letters(cursor.tokens[at - 1]) && is_letters(cursor.tokens[at]); ++at) {
    if (cursor.tokens[at].span.start != letters.span.end) break;
    letters.span.end = cursor.tokens[at].span.end;
    letters.text += cursor.tokens[at].text;
  }
  return letters;
}

std::string in_case(std::string text, bool capital) {
  for (char& letter : text) {
    const auto small = static_cast<char>(to_lower(static_cast<char16_t>(letter)));
    letter = capital && small >= 'a' && small <= 'z' ? static_cast<char>(small - 'a' + 'A') : small;
  }
  return text;
}

[[noreturn]] void suggest(Phrase message, const Letters& typed, const std::string& meant) {
  fail(ErrorKind::syntax, say(message, {typed.text}), typed.span, say(did_you_mean, {meant}), {{typed.span, meant}});
}

/// Throws if the next letters are one of the words but for their case or a slip.
void check_keywords(const Cursor& cursor, std::span<const std::string> words) {
  if (cursor.next().kind != TokenKind::name && cursor.next().kind != TokenKind::word) return;
  const Letters typed = letters_at(cursor);
  const std::string small = in_case(typed.text, false);
  const std::optional<std::string> meant = nearest(small, words);
  if (meant == small && small != typed.text) suggest(small_letters, typed, small);
  if (meant && meant != small && small.size() > 2) suggest(not_understood, typed, *meant);
}

/// Habits from other languages, by the token at which they go wrong.
constexpr std::array<std::pair<std::string_view, Phrase>, 10> habits{{
    {"=", comparison_habit},
    {">", comparison_habit},
    {"&", logic_habit},
    {"/", comment_habit},
    {"%", percent_habit},
    {".", decimal_habit},
    {"..", range_habit},
    {",", list_habit},
    {"kh", keep_habit},
    {"highest", keep_habit},
}};

void check_habits(const Cursor& cursor) {
  const Token& token = cursor.next();
  if (token.kind == TokenKind::string) {
    fail(ErrorKind::syntax, say(word_missing, {std::string("named")}), token.span, missing_hint,
         {{{token.span.start, token.span.start}, "named "}});
  }
  if (token.text == "return") suggest(not_understood, letters_at(cursor), "result:");
  if (token.text == "legacy") fail(ErrorKind::syntax, legacy, token.span, legacy_hint);
  const bool before_digit = token.kind == TokenKind::name && cursor.tokens[cursor.at + 1].kind == TokenKind::number &&
                            cursor.tokens[cursor.at + 2].text == ":";
  if (before_digit)
    fail(ErrorKind::syntax, say(capitals, {token.text + cursor.tokens[cursor.at + 1].text}), token.span, capitals_hint);
  for (const auto& [text, hint] : habits) {
    if (token.text == text) unexpected(cursor, hint);
  }
}

/// Whether a capital stands where a small letter was meant, as in `Highest` or `4D6`.
bool has_stray_capital(std::string_view text) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const char next = text[at + 1];
    if (text[at] == 'D' && next >= '0' && next <= '9') return true;
    if (text[at] >= 'A' && text[at] <= 'Z' && next >= 'a' && next <= 'z' && next != 'd') return true;
  }
  return false;
}

/// The edit that turns one name into another, if they differ in one word and that word stands once in the span.
std::vector<Edit> respelling(const Source& source, Span span, const std::string& typed, const std::string& meant) {
  const auto alike = static_cast<std::size_t>(std::ranges::mismatch(typed, meant).in1 - typed.begin());
  const std::size_t start = typed.substr(0, alike).rfind(' ') + 1;
  const auto word_in = [&](const std::string& name) { return name.substr(start, name.find(' ', start) - start); };
  const std::string wrong = word_in(typed);
  const std::string right = word_in(meant);
  std::string text = source.text(span);
  const std::size_t at = text.find(wrong);
  const bool rest_alike = typed.substr(start + wrong.size()) == meant.substr(start + right.size());
  if (!rest_alike || !nearest(wrong, {&right, 1}) || at == std::string::npos || at != text.rfind(wrong)) return {};
  return {{span, text.replace(at, wrong.size(), right)}};
}

Span gap_before(const Cursor& cursor) {
  const std::size_t end = cursor.at == 0 ? 0 : cursor.tokens[cursor.at - 1].span.end;
  return {end, end};
}

}  // namespace

void unexpected(const Cursor& cursor, Phrase hint) {
  const Span span = letters_at(cursor).span;
  fail(ErrorKind::syntax, say(not_understood, {cursor.source.excerpt(span)}), span, hint);
}

void expected(const Cursor& cursor, std::string_view text) {
  const std::string wanted(text);
  check_habits(cursor);
  check_keywords(cursor, {&wanted, 1});
  fail(ErrorKind::syntax, say(word_missing, {wanted}), cursor.next().span, missing_hint,
       {{gap_before(cursor), wanted == ":" ? wanted : " " + wanted}, {cursor.next().span, wanted}});
}

void expected_closer(const Cursor& cursor, Span opener, std::string_view closer) {
  const std::string wanted(closer);
  const TokenKind kind = cursor.next().kind;
  check_habits(cursor);
  if (closer == "}" && (kind == TokenKind::number || kind == TokenKind::name)) expected(cursor, ",");
  fail(ErrorKind::syntax, never_closed, opener, say(never_closed_hint, {wanted}), {{gap_before(cursor), wanted}});
}

void expected_statement(const Cursor& cursor, bool in_function) {
  const Token& token = cursor.next();
  check_habits(cursor);
  check_keywords(cursor,
                 std::vector<std::string>{"output", "function", "result", "loop", "if", "else", "set", "named", "d"});
  const Letters typed = letters_at(cursor);
  const auto after = std::ranges::find_if(cursor.tokens.subspan(cursor.at),
                                          [&](const Token& later) { return later.span.start >= typed.span.end; });
  const bool has_letters = token.kind == TokenKind::word || token.kind == TokenKind::name;
  if (has_letters && after->text == ":") suggest(capitals, typed, in_case(typed.text, true));
  if (token.kind == TokenKind::name && after->text == "=") {
    fail(ErrorKind::syntax, say(not_understood, {after->text}), after->span, say(did_you_mean, {token.text + ": …"}),
         {{after->span, ":"}});
  }
  const bool starts_value = token.kind == TokenKind::number ||
                            (token.kind == TokenKind::name && typed.text == token.text) || token.text == "d" ||
                            token.text == "[" || token.text == "(" || token.text == "{";
  if (token.text == ")" || token.text == "]")
    fail(ErrorKind::syntax, say(never_opened, {token.text}), token.span, never_opened_hint, {{token.span, ""}});
  if (!starts_value) unexpected(cursor, statement_hint);
  const std::string keyword = in_function ? "result:" : "output";
  // What follows a value on its line was meant as a part of it, and not as another output.
  const Span gap{gap_before(cursor).start, token.span.start};
  const bool follows = cursor.at > 0 && cursor.source.line_number(gap.start) == cursor.source.line_number(gap.end) &&
                       cursor.tokens[cursor.at - 1].text != "{";
  const bool multiplies =
      follows && gap.start == gap.end && (token.text == "(" || cursor.tokens[cursor.at - 1].text == ")");
  const Edit joined{gap, multiplies ? " * " : " + "};
  fail(ErrorKind::syntax, unused_value, token.span, say(unused_value_hint, {keyword}),
       {follows ? joined : Edit{{gap.end, gap.end}, keyword + " "}});
}

void expected_value(const Cursor& cursor) {
  check_habits(cursor);
  if (cursor.next().kind == TokenKind::word) expected_variable(cursor);
  fail(ErrorKind::syntax, value_missing, cursor.next().span, value_hint);
}

void expected_variable(const Cursor& cursor) {
  const Letters typed = letters_at(cursor);
  fail(ErrorKind::syntax, say(capitals, {cursor.source.excerpt(typed.span)}), typed.span, capitals_hint,
       {{typed.span, in_case(typed.text, true)}});
}

void misplaced_statement(const Cursor& cursor, bool in_function) {
  const Token& token = cursor.next();
  if (in_function)
    fail(ErrorKind::syntax, say(not_in_function, {token.text}), token.span, not_in_function_hint,
         {{gap_before(cursor), " }"}});
  fail(ErrorKind::syntax, only_in_function, token.span, say(did_you_mean, {std::string("output")}));
}

void unknown_variable(const Source& source, const std::string& name, Span span, std::span<const std::string> known) {
  if (has_stray_capital(source.text({span.end - 1, std::min(span.end + 1, source.size())}))) {
    fail(ErrorKind::value, say(no_variable, {name}), span, stray_capital_hint);
  }
  const std::optional<std::string> meant = nearest(name, known);
  if (!meant) fail(ErrorKind::value, say(no_variable, {name}), span, say(no_variable_hint, {name}));
  fail(ErrorKind::value, say(no_variable, {name}), span, say(did_you_mean, {*meant}),
       respelling(source, span, name, *meant));
}

void unknown_function(const Source& source, const std::string& signature, Span span,
                      std::span<const std::string> known) {
  if (has_stray_capital(source.text(span)))
    fail(ErrorKind::value, say(no_function, {signature}), span, stray_capital_hint);
  std::optional<std::string> meant = nearest(signature, known);
  const auto first_word = [](const std::string& words) {
    const std::size_t start = std::min(words.find_first_not_of("? "), words.size());
    return words.substr(start, words.find(' ', start) - start);
  };
  for (const std::string& other : known) {
    if (!meant && first_word(other) == first_word(signature)) meant = other;
  }
  if (!meant) fail(ErrorKind::value, say(no_function, {signature}), span, no_function_hint);
  fail(ErrorKind::value, say(no_function, {signature}), span, say(did_you_mean, {"[" + *meant + "]"}),
       respelling(source, span, signature, *meant));
}

}  // namespace pipwise::detail::anydice
