// Symbols, records and their fields:
//
//     symbol      [count] WORD
//     record      "(" WORD ":" formula { "," WORD ":" formula } ")"
//     field       term "." WORD
//
// A word among the faces of any die or deck of a text is a symbol throughout it. So a text is read twice, and the first
// time any unknown word may be one.
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"
#include "support/nearest.hpp"

namespace pipwise::detail::notation {
namespace {

constexpr std::string_view record_example = "(hits: d6, crit: d20 = 20)";

/// Whether the `d` or `w` here has no sides after it.
bool is_lone_letter(Scanner scanner) {
  const bool is_alone = scanner.identifier().size() == 1;
  scanner.skip(1);
  return is_alone && scanner.identifier() != u"f" &&
         std::u16string_view(u"0123456789({[%").find(scanner.peek()) == std::u16string_view::npos;
}

}  // namespace

/// A word of the language is a symbol only where it ends a face, or is the first thing in a term.
bool Parser::sees_symbol(bool follows_count) const {
  const std::u16string_view word = scanner_.identifier();
  if (word.empty() || (scanner_.sees_die() && !is_lone_letter(scanner_)) || sees_opening_word(scanner_) ||
      is_name(word))
    return false;
  Scanner after = scanner_;
  after.skip(word.size());
  const bool ends_face = is_among_faces_ && (after.sees(",") || after.sees(":") || after.sees("}"));
  if (follows_count && !ends_face && sees_joining_word(scanner_)) return false;
  return is_among_faces_ || definitions_.learning || definitions_.has(&Words::symbols, to_utf8(word));
}

Word Parser::field_word(std::vector<std::string> Words::* learnt) {
  const std::size_t start = scanner_.position();
  const std::string key = to_utf8(scanner_.identifier());
  take(TokenKind::name, scanner_.identifier().size());
  const Word word{key, scanner_.since(start)};
  if (std::ranges::count(mentioned_.fields, key, &Word::key) == 0) mentioned_.fields.push_back(word);
  limits::fields.check(real(mentioned_.fields.size()), word.span);
  if (learnt && definitions_.learning) {
    for (std::vector<std::string>* words : {&(definitions_.learning->*learnt), &definitions_.learning->fields}) {
      if (std::ranges::count(*words, key) == 0) words->push_back(key);
    }
    limits::fields.check(real(definitions_.learning->fields.size()), word.span);
  }
  return word;
}

NodePtr Parser::symbol(std::size_t start, NodePtr count) {
  Record record{{field_word(is_among_faces_ ? &Words::symbols : nullptr)}, {}, true};
  record.values.push_back(count ? std::move(count) : node(start, Number{1}));
  return node(start, std::move(record));
}

bool Parser::sees_record() const {
  Scanner ahead = scanner_;
  if (!ahead.accept("(") || ahead.identifier().empty()) return false;
  ahead.skip(ahead.identifier().size());
  return ahead.sees(":");
}

NodePtr Parser::record() {
  const std::size_t start = scanner_.position();
  const Span opened = open("(");
  Record record;
  do {
    if (scanner_.identifier().empty()) expected_name(scanner_);
    const Word word = field_word(&Words::fields);
    if (std::ranges::count(record.fields, word.key, &Word::key) > 0)
      fail(ErrorKind::syntax, say(repeated_field, {scanner_.source().excerpt(word.span)}), word.span,
           repeated_field_hint);
    expect_word(":", record_example);
    record.fields.push_back(word);
    record.values.push_back(formula());
  } while ((scanner_.accept(",") || scanner_.follows_break()) && !scanner_.sees(")"));
  close(opened, ")");
  return node(start, std::move(record));
}

bool Parser::sees_field() const { return scanner_.sees(".") && scanner_.touching() && is_letter(scanner_.peek(1)); }

NodePtr Parser::field(std::size_t start, NodePtr base) {
  scanner_.skip(1);
  const Word word = field_word(nullptr);
  if (definitions_.learning || definitions_.has(&Words::fields, word.key))
    return node(start, FieldOf{std::move(base), word});
  const Text message = say(unknown_field, {scanner_.source().excerpt(word.span)});
  const std::optional<std::string> meant = nearest(word.key, definitions_.words.fields);
  if (!meant) fail(ErrorKind::syntax, message, word.span, field_example);
  fail(ErrorKind::syntax, message, word.span, say(nearest_field, {*meant}), {{word.span, *meant}});
}

}  // namespace pipwise::detail::notation
