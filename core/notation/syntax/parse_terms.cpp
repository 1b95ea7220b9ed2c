#include "messages/en/chances.hpp"
#include "messages/en/common.hpp"
#include "messages/en/rules.hpp"
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

/// The pools of `2d6+d8`; nothing if it has any other part.
std::vector<NodePtr> take_pools(Node& sum) {
  auto* chain = std::get_if<Chain>(&sum.form);
  const auto adds_pool = [](const Chain::Link& link) {
    return link.operation == Operator::add && link.operand->is_pool();
  };
  std::vector<NodePtr> pools;
  if (!chain || !chain->first->is_pool() || !std::ranges::all_of(chain->links, adds_pool)) return pools;
  pools.push_back(std::move(chain->first));
  for (Chain::Link& link : chain->links) pools.push_back(std::move(link.operand));
  return pools;
}

}  // namespace

NodePtr Parser::term() {
  const std::size_t start = scanner_.position();
  if (NodePtr called = call())
    return with_modifiers(start, called->is_pool() ? std::move(called) : perhaps_percent(start, std::move(called)));
  if (NodePtr cards = deck()) return with_modifiers(start, std::move(cards));
  if (sees_rounds()) return rounds(start);
  if (sees_record()) return with_modifiers(start, record());
  if (NodePtr named = name()) {
    if (scanner_.sees_die() && is_digit(scanner_.peek(1))) name_as_count(scanner_, named->span);
    return with_modifiers(start, perhaps_percent(start, std::move(named)));
  }
  if (accept_word("let")) return let(start);
  if (accept_word("if")) return condition(start);
  NodePtr base = scanner_.sees_die() ? dice(start, nullptr) : atom();
  if (base->literal() || base->as<Bracket>()) base = perhaps_counting(start, std::move(base));
  if (base->as<Dice>() && sees_counted_symbol()) base = symbol(start, std::move(base));
  if (base->as<Number>() || base->as<Bracket>()) base = perhaps_percent(start, std::move(base));
  return with_modifiers(start, std::move(base));
}

NodePtr Parser::perhaps_counting(std::size_t start, NodePtr count) {
  // A number that ends one line and a roll that starts the next were hardly meant as one term.
  if (std::ranges::binary_search(line_.continued, scanner_.position()) || sees_next_entry()) return count;
  const auto copies = [&](NodePtr each) {
    return node(start, Dice{std::move(count), DieKind::formula, std::move(each), {}, true});
  };
  if (sees_bracketed_formula()) return copies(bracket());
  if (!is_letter(scanner_.peek())) return count;
  const std::u16string_view word = scanner_.identifier();
  const Declared* known = declared(word);
  if ((definition_ahead() && !function_ahead()) || (known && known->is_fresh) || sees_fresh()) {
    if (count->has_dice && !definitions_.are_unsettled && sees_whole_modifier()) {
      const Span span = scanner_.next_name();
      const std::string text = scanner_.source().text(span);
      fail(ErrorKind::ambiguous, say(name_or_modifier, {text}), span, name_or_modifier_hint,
           {{{count->span.end, span.end}, "d(" + text + ")"}});
    }
    const Scoped nested = deeper();
    return copies(name());
  }
  // Only a bracket can take a modifier.
  if (sees_symbol(true) && !function_ahead() && (count->literal() || !sees_modifier()))
    return symbol(start, std::move(count));
  // A letter after the `d` begins a modifier, such as `dl`, unless it is a name that wants brackets.
  if (scanner_.sees_die() || (scanner_.sees("d") && is_name(word.substr(1)))) return dice(start, std::move(count));
  return known && (count->literal() || !scanner_.touching()) ? copies(name()) : std::move(count);
}

/// Not so a note, as in `5 (fire)`.
bool Parser::sees_bracketed_formula() const {
  Scanner inside = scanner_;
  if (!inside.accept("(")) return false;
  const std::u16string_view word = inside.identifier();
  return word.empty() || is_name(word) || inside.sees_die() || sees_opening_word(inside) || builtin_called(word);
}

NodePtr Parser::perhaps_percent(std::size_t start, NodePtr amount) {
  if (let_value_ != enclosed_ && accept_keyword("in")) return node(start, Percent{std::move(amount), signed_term()});
  Scanner after = scanner_;
  if (!after.accept("%")) return amount;
  const bool stands_apart =
      scanner_.touching() && (after.sees("+") || after.sees("-") || sees_opening_word(after) || after.follows_break());
  if (!stands_apart && sees_operand(after)) {
    if (!scanner_.touching() || after.touching() || !amount->as<Number>()) return amount;
    const Span span = after.since(start);
    fail(ErrorKind::ambiguous, say(percent_or_remainder, {scanner_.source().excerpt(span)}), span,
         percent_or_remainder_hint,
         {{span, fill("(if $0 then 1 else 0) *", {scanner_.source().text(span)})},
          {span, fill("exact($0) *", {scanner_.source().text(span)})},
          {{amount->span.end, amount->span.end}, " "}});
  }
  scanner_ = after;
  return node(start, Percent{std::move(amount)});
}

NodePtr Parser::atom() {
  if (NodePtr value = number()) return value;
  if (NodePtr inner = bracket()) return inner;
  if (scanner_.sees("[")) return dice_by_sides();
  if (scanner_.sees("{")) return braces();
  if (scanner_.sees("\"")) return quoted();
  expected_term(scanner_, names_in_scope());
}

NodePtr Parser::whole_number() {
  const std::size_t start = scanner_.position();
  const std::optional<Outcome> value = scanner_.accept_number();
  if (!value) return nullptr;
  mark(TokenKind::number, start);
  return node(start, Number{*value});
}

NodePtr Parser::number() {
  const std::size_t start = scanner_.position();
  const std::optional<Outcome> whole = scanner_.accept_number();
  const bool has_point = scanner_.sees(".") && is_digit(scanner_.peek(1)) && (!whole || scanner_.touching());
  if (whole && !has_point) mark(TokenKind::number, start);
  if (!has_point) return whole ? node(start, Number{*whole}) : nullptr;
  Number decimal{whole.value_or(0), 1};
  std::size_t length = 1;
  while (is_digit(scanner_.peek(length))) ++length;
  const std::u16string_view digits = scanner_.rest().substr(0, length);
  scanner_.skip(length);
  mark(TokenKind::number, start);
  blame(scanner_.since(start), [&] {
    for (const char16_t digit : digits.substr(1, digits.find_last_not_of('0'))) {
      decimal = {checked(decimal.numerator * 10 + (digit - '0')), checked(decimal.denominator * 10)};
    }
  });
  NodePtr written = node(start, decimal);
  // Also in `4096.0`.
  written->has_fraction = true;
  return written;
}

std::string Parser::quoted_text() {
  const std::size_t start = scanner_.position();
  const std::size_t end = scanner_.rest().find_first_of(u"\"\n", 1);
  if (end == std::u16string_view::npos || scanner_.peek(end) != '"')
    fail(ErrorKind::syntax, quote_open, scanner_.next(), say(never_closed_hint, {std::string("\"")}));
  take(TokenKind::quoted, end + 1);
  return scanner_.source().text(scanner_.source().span(start + 1, start + end));
}

NodePtr Parser::quoted() {
  const std::size_t start = scanner_.position();
  const std::string text = quoted_text();
  std::vector<std::string>& names = mentioned_.outcome_names;
  if (std::ranges::count(names, text) == 0) names.push_back(text);
  limits::results.check(real(names.size()), scanner_.since(start));
  return node(start, Quoted{text});
}

NodePtr Parser::bracket() {
  const bool inline_roll = scanner_.sees("[[");
  if (!inline_roll && !scanner_.sees("(")) return nullptr;
  const std::size_t start = scanner_.position();
  const Span opened = open(inline_roll ? "[[" : "(");
  const std::size_t inside = scanner_.position();
  NodePtr inner = perhaps_given(inside, formula());
  close(opened, inline_roll ? "]]" : ")");
  return node(start, Bracket{std::move(inner)});
}

NodePtr Parser::dice(std::size_t start, NodePtr count) {
  const std::size_t token_start = count && !count->as<Bracket>() ? start : scanner_.position();
  scanner_.skip(1);
  const Span head = scanner_.since(token_start);
  Dice dice{std::move(count), DieKind::numbered, whole_number(), {}};
  if (!dice.sides) dice.sides = bracket();
  if (dice.sides) {
    if (dice.sides->has_dice) dice.kind = DieKind::formula;
    if (!dice.count && dice.sides->literal() == 66) dice.kind = DieKind::two_digits;
  } else if (scanner_.accept("%")) {
    dice.kind = DieKind::percentile;
  } else if (scanner_.accept("f")) {
    dice.kind = DieKind::fate;
  } else if (scanner_.sees("{")) {
    dice.kind = DieKind::custom;
    dice.faces = faces(dice.kind);
  } else {
    const Span name = scanner_.next_name();
    fail(ErrorKind::syntax, sides_missing, scanner_.since(start), sides_example,
         {{name, "(" + scanner_.source().text(name) + ")"}});
  }
  // What stands in brackets has tokens of its own.
  const bool in_brackets = dice.kind == DieKind::custom || (dice.sides && dice.sides->as<Bracket>());
  mark(TokenKind::dice, in_brackets ? head : scanner_.since(token_start));
  return node(start, std::move(dice));
}

NodePtr Parser::dice_by_sides() {
  const std::size_t start = scanner_.position();
  const Span opened = open("[");
  Group group;
  do {
    const std::size_t die_start = scanner_.position();
    NodePtr sides = whole_number();
    if (!sides && scanner_.at_end()) expected_closer(scanner_, opened, "]");
    if (!sides) fail(ErrorKind::syntax, sizes_only, scanner_.next(), sizes_example);
    group.members.push_back(node(die_start, Dice{nullptr, DieKind::numbered, std::move(sides), {}}));
  } while (scanner_.accept(",") || !scanner_.accept("]"));
  --enclosed_;
  mark(TokenKind::dice, start);
  return node(start, std::move(group));
}

std::vector<NodePtr> Parser::arguments() {
  const Span opened = open("(");
  const std::size_t inside = scanner_.position();
  std::vector<NodePtr> list;
  do {
    list.push_back(formula());
  } while (scanner_.accept(","));
  if (list.size() == 1) list[0] = perhaps_given(inside, std::move(list[0]));
  close(opened, ")");
  return list;
}

NodePtr Parser::braces() {
  const std::size_t start = scanner_.position();
  const Span opened = open("{");
  std::vector<Range> faces;
  do {
    faces.push_back(range_from(formula()));
  } while (scanner_.accept(","));
  close(opened, "}");
  if (std::ranges::any_of(faces, [](const Range& range) { return range.last != nullptr; }))
    return node(start, Dice{nullptr, DieKind::sure, nullptr, std::move(faces)});
  std::vector<NodePtr> members;
  for (Range& face : faces) members.push_back(std::move(face.first));
  const bool of_totals = members.size() > 1;
  if (of_totals || members[0]->is_pool()) return node(start, Group{std::move(members), of_totals});
  std::vector<NodePtr> pools = take_pools(*members[0]);
  return pools.empty() ? node(start, Bracket{std::move(members[0])}) : node(start, Group{std::move(pools), false});
}

NodePtr Parser::deck() {
  const std::size_t start = scanner_.position();
  Scanner ahead = scanner_;
  if (!ahead.accept("deck") || !ahead.sees("{")) return nullptr;
  take(TokenKind::dice, 4);
  Dice cards{nullptr, DieKind::deck, nullptr, faces(DieKind::deck)};
  return node(start, std::move(cards));
}

}  // namespace pipwise::detail::notation
