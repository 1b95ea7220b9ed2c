// Ranges and sets of outcomes, after `is` and in the table after `as`:
//
//     members     band | "{" bands "}"
//     table       "{" ( bands | "else" ) ":" formula { "," ( bands | "else" ) ":" formula } [","] "}"
//     bands       band { "," band }
//     band        sum [ ".." [sum] ] | ".." sum | relation sum
//
// In a table, `it` is the value that is looked up. A line break may stand for the comma after a formula.
#include "messages/en/rules.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

constexpr std::string_view table_example = R"(2d6 as {..6: "miss", 7..9: "weak", 10..: "strong"})";

}  // namespace

bool Parser::accept_dots() { return scanner_.accept("...") || scanner_.accept(".."); }

NodePtr Parser::lookup() {
  const std::size_t start = scanner_.position();
  NodePtr subject = chain(Level::sum);
  const Scoped nested(depth_, depth_);
  while (accept_keyword("as")) {
    limits::nesting.check(real(++depth_), scanner_.next());
    const Declared* outer = declared(u"it");
    const bool is_hidden = outer ? !outer->is_looked_up : is_name(u"it") || definitions_.has(&Words::symbols, "it");
    scope_.push_back({.name = is_hidden ? "" : "it", .is_pool = false, .is_looked_up = true});
    std::vector<Lookup::Band> entries = table();
    scope_.pop_back();
    subject = node(start, Lookup{std::move(subject), std::move(entries), scope_.size()});
    if (std::u16string_view(u"+-*/%").find(scanner_.peek()) == std::u16string::npos) continue;
    fail(ErrorKind::syntax, after_table, scanner_.next(), after_table_hint,
         {{subject->span, "(" + scanner_.source().text(subject->span) + ")"}});
  }
  return subject;
}

std::vector<Lookup::Band> Parser::table() {
  if (!scanner_.sees("{")) expected_word(scanner_, "{", table_example);
  const Span opened = open("{");
  std::vector<Lookup::Band> entries;
  do {
    if (!entries.empty() && entries.back().tests.empty())
      fail(ErrorKind::syntax, after_else, scanner_.next(), after_else_hint);
    std::vector<Test> tests = accept_keyword("else") ? std::vector<Test>() : bands();
    expect_word(":", table_example);
    Scanner after = scanner_;
    after.skip(scanner_.identifier().size());
    const bool is_one_word =
        is_letter(scanner_.peek()) && (after.sees(",") || after.sees("}") || after.follows_break());
    if (is_one_word && !is_name(scanner_.identifier()) && !scanner_.sees_die() &&
        !is_keyword(to_utf8(scanner_.identifier()))) {
      const Span word = scanner_.next_name();
      const std::string text = scanner_.source().excerpt(word);
      fail(ErrorKind::syntax, say(bare_word, {text}), word, say(bare_word_hint, {text}),
           {{word, '"' + scanner_.source().text(word) + '"'}});
    }
    entries.push_back({std::move(tests), formula()});
  } while ((scanner_.accept(",") || scanner_.follows_break()) && !scanner_.sees("}"));
  close(opened, "}");
  return entries;
}

std::vector<Test> Parser::members(const Operand& operand) {
  std::vector<Test> tests;
  if (!scanner_.sees("{")) {
    tests.push_back(band(operand));
    return tests;
  }
  const Span opened = open("{");
  tests = bands();
  close(opened, "}");
  return tests;
}

std::vector<Test> Parser::bands() {
  std::vector<Test> tests;
  do {
    tests.push_back(band([this] { return chain(Level::sum); }));
  } while (scanner_.accept(","));
  return tests;
}

Test Parser::band(const Operand& operand) {
  check_band_as_printed(scanner_);
  const Span nowhere{scanner_.next().start, scanner_.next().start};
  std::optional<Test> bound = accept_dots() ? Test{Relation::at_most, nowhere, nullptr} : relation();
  if (bound) return {bound->relation, nowhere, operand()};
  Test test{Relation::equal, nowhere, operand()};
  if (!accept_dots()) return test;
  test.relation = Relation::at_least;
  if (sees_operand(scanner_)) test.last = operand();
  if (!test.last || !test.last->literal() || test.last->literal() >= test.value->literal()) return test;
  const Span span{test.value->span.start, test.last->span.end};
  const std::string turned = scanner_.source().text(test.last->span) + ".." + scanner_.source().text(test.value->span);
  fail(ErrorKind::value, backward, span, backward_hint, {{span, turned}});
}

}  // namespace pipwise::detail::notation
