// Rounds:
//
//     rounds      "from" start { "," start } "repeat" change { "," change } ending
//     ending      "until" formula [ "give" formula ] | "forever" "give" formula
//     start       NAME "=" formula
//     change      NAME ( "=" | "+=" | "-=" | "*=" | "/=" ) formula
//
// Both lists of names become `let`s, so all that knows of names knows of these.
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"

namespace pipwise::detail::notation {
namespace {

constexpr std::string_view rounds_example = "from hp = 20 repeat hp = hp - 2d6 until hp <= 0 give rounds";

[[noreturn]] void starts_nowhere(const Source& source, Span name, Phrase hint = start_it_hint) {
  const std::string word = source.excerpt(name);
  fail(ErrorKind::syntax, say(lasts_one_round, {word}), name, say(hint, {word}));
}

/// Each span is a clause with the blanks before it.
[[noreturn]] void ends_twice(Span until, Span forever, Span second_word) {
  fail(ErrorKind::syntax, until_and_forever, second_word, until_and_forever_hint, {{forever, ""}, {until, ""}});
}

[[noreturn]] void gives_nothing(const Scanner& scanner, const From& from) {
  std::vector<Edit> fixes;
  // A formula that follows lacks only the word.
  if (is_letter(scanner.peek())) fixes.push_back({scanner.here(), " give"});
  for (const Span name : from.names) fixes.push_back({scanner.here(), " give " + scanner.source().text(name)});
  fail(ErrorKind::syntax, forever_needs_give, from.until->span,
       say(forever_give_hint, {scanner.source().excerpt(from.names[0])}), std::move(fixes));
}

}  // namespace

bool Parser::sees_rounds() const {
  Scanner ahead = scanner_;
  const bool lacks_start = !is_name(u"repeat") && ahead.accept_word("repeat");
  if ((!lacks_start && !ahead.accept_word("from")) || ahead.touching() || ahead.identifier().empty()) return false;
  ahead.skip(ahead.identifier().size());
  return ahead.sees("=") || (lacks_start && ahead.peek(1) == '=');
}

std::optional<Let> Parser::changed_value() {
  constexpr std::array operations{Operator::add, Operator::subtract, Operator::multiply, Operator::divide};
  const std::size_t start = scanner_.position();
  const std::u16string_view word = scanner_.identifier();
  Scanner ahead = scanner_;
  ahead.skip(word.size());
  const std::size_t sign = std::u16string_view(u"+-*/").find(ahead.peek());
  if (word.empty() || sign >= operations.size() || ahead.peek(1) != '=') return {};
  const Span span = scanner_.next_name();
  if (!declared(word)) starts_nowhere(scanner_.source(), span);
  Chain chain{name(), {}};
  scanner_.skip(2);
  chain.links.push_back({operations[sign], formula()});
  Let let{scope_.size(), span, to_utf8(word), node(start, std::move(chain)), nullptr};
  scope_.push_back({let.key, false, false, let.value.get(), span});
  return let;
}

NodePtr Parser::assignments(std::size_t start, Let::Role role, const Operand& rest) {
  const Scoped nested = deeper();
  std::optional<Let> changed = role == Let::Role::assignment ? changed_value() : std::nullopt;
  Let let = changed ? *std::move(changed) : named_value(rounds_example);
  let.role = role;
  let.body = scanner_.accept(",") ? assignments(scanner_.position(), role, rest) : rest();
  scope_.pop_back();
  return node(start, std::move(let));
}

NodePtr Parser::rounds(std::size_t start) {
  expect_word("from", rounds_example);
  const std::size_t first = scope_.size();
  return assignments(start, Let::Role::start, [&] {
    const std::size_t here = scanner_.position();
    for (std::size_t slot = first; slot < scope_.size(); ++slot) {
      if (std::ranges::count(std::span(scope_).subspan(first), scope_[slot].name, &Declared::name) > 1)
        repeated_name(scanner_.source(), scope_[slot].span);
      // What it will hold is known only when it is checked.
      scope_[slot].is_pool = scope_[slot].value->may_be_pool();
      scope_[slot].value = nullptr;
    }
    const Scoped nested = deeper();
    const Declared* outer = declared(u"rounds");
    const bool is_hidden = outer ? !outer->is_counter : is_name(u"rounds");
    const Span nowhere = scanner_.here();
    Let counter{scope_.size(), nowhere,           is_hidden ? "" : "rounds", std::make_unique<Node>(nowhere, Number{0}),
                nullptr,       Let::Role::counter};
    scope_.push_back({counter.key, false, false, nullptr, nowhere, true});
    counter.body = repeated(here, first);
    scope_.pop_back();
    return node(here, std::move(counter));
  });
}

NodePtr Parser::repeated(std::size_t start, std::size_t first) {
  From from{first, scope_.size() - 1};
  const auto name_at = [&](std::size_t slot) {
    return std::make_unique<Node>(scope_[slot].span, Name{slot, scope_[slot].is_pool});
  };
  for (std::size_t slot = first; slot < from.counter; ++slot) from.names.push_back(scope_[slot].span);
  expect_word("repeat", rounds_example);
  from.round = assignments(scanner_.position(), Let::Role::assignment, [&] {
    Group next{{}, true};
    for (std::size_t slot = first; slot < from.counter; ++slot) {
      const auto last = std::ranges::find(scope_.rbegin(), scope_.rend(), scope_[slot].name, &Declared::name);
      next.members.push_back(name_at(static_cast<std::size_t>(&*last - scope_.data())));
    }
    return std::make_unique<Node>(scanner_.here(), std::move(next));
  });
  const std::size_t round_end = scanner_.here().start;
  const Span word = scanner_.next_name();
  from.is_forever = accept_keyword("forever");
  if (!from.is_forever) expect_word("until", rounds_example);
  try {
    from.until = from.is_forever ? std::make_unique<Node>(word, Number{0}) : formula();
    const Span clause{round_end, scanner_.here().start};
    const Span second_word = scanner_.next_name();
    if (accept_keyword(from.is_forever ? "until" : "forever")) {
      if (!from.is_forever) ends_twice(clause, {clause.end, second_word.end}, second_word);
      ends_twice({clause.end, formula()->span.end}, clause, second_word);
    }
    const bool gives = accept_keyword("give");
    if (from.is_forever && !gives) gives_nothing(scanner_, from);
    from.give = gives ? formula() : node(start, Name{from.counter, false, false, true});
  } catch (const Failure& failure) {
    const std::string key = to_utf8(scanner_.identifier());
    if (is_name(scanner_.identifier()) || std::ranges::count(opening_lets(*from.round), key, &Let::key) == 0) throw;
    starts_nowhere(scanner_.source(), failure.span.value_or(scanner_.next()),
                   from.is_forever ? start_it_hint : lasts_one_round_hint);
  }
  return node(start, std::move(from));
}

}  // namespace pipwise::detail::notation
