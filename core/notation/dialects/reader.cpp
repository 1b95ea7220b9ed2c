#include "notation/dialects/reader.hpp"

#include <algorithm>

#include "messages/en/common.hpp"
#include "messages/en/dialects.hpp"
#include "notation/diagnostics/slips.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

Level level_of(std::string_view sign) {
  if (sign == "**" || sign == "^") return Level::power;
  if (sign == "?") return Level::choice;
  if (sign[0] == '|') return Level::either;
  if (sign[0] == '&') return Level::both;
  if (sign == "+" || sign == "-") return Level::sum;
  return sign.find_first_of("<=>") == std::string_view::npos ? Level::product : Level::comparison;
}

bool is_capital(char16_t letter) { return letter >= 'A' && letter <= 'Z'; }

}  // namespace

Reader::Reader(const Scanner& scanner, std::u16string& code, const Options& options, Translation& whole,
               TranslatedLine& line)
    : Scanner(scanner),
      options(options),
      line(line),
      letters_(code),
      whole_(whole),
      has_placeholders_(rest().find_first_of(u"@?") != std::u16string_view::npos) {}

void Reader::read() {
  const Grammar& grammar = grammar_of(options.dialect);
  if (read_setting()) return;
  const std::string_view command = accept_any(grammar.commands);
  Piece total = grammar.roll(*this, command);
  if (total.is(fraction) && is(Dialect::avrae)) {
    total = rounded_evenly("floor", total, spare_name('t'));
    line.remarks.push_back({NoticeCode::rounded, say(cut_to_zero, {tool()}), {}});
  }
  total = rounded("exact", total);
  // At the start of a line, `x = 1` would define the name and not compare it.
  const std::size_t sign = total.text.find(" = ");
  const bool would_define = sign != std::string::npos && total.text.find_first_of(" (") == sign &&
                            !is_digit(static_cast<char16_t>(total.text[0]));
  if (would_define && bindings_.empty()) total.text = fill("($0)", {total.text});
  line.notation = bindings_.empty() ? total.text : fill("let $0 in $1", {bindings_, total.text});
}

Piece plain_roll(Reader& reader, std::string_view /*command*/) {
  const std::size_t start = reader.position();
  Piece total = reader.formula();
  const bool is_foundry = reader.is(Dialect::foundry);
  if ((is_foundry || reader.is(Dialect::roll20)) && (reader.sees("<") || reader.sees(">") || reader.sees("="))) {
    const Span roll = reader.since(start);
    const Span sign = reader.next();
    fail(ErrorKind::syntax, say(not_translated, {reader.source().text(sign), reader.tool()}), sign, braces_hint,
         {{{roll.start, sign.start}, fill(is_foundry ? "{$0}cs" : "{$0}", {reader.source().text(roll)})}});
  }
  reader.rest_is_comment();
  return total;
}

std::string_view Reader::accept_any(std::string_view words) {
  while (!words.empty()) {
    if (const std::string_view word = take_until(words, ' '); accept(word)) return word;
  }
  return {};
}

void Reader::expect(std::string_view closer) {
  if (accept(closer)) return;
  if (!at_end()) refuse();
  const std::string text(closer);
  fail(ErrorKind::syntax, say(word_missing, {text}), here(), say(never_closed_hint, {text}), {{here(), text}});
}

void Reader::refuse(std::optional<std::size_t> start) const {
  Span span = start && since(*start).end > since(*start).start ? since(*start) : next();
  std::u16string small;
  while (!start && is_capital(peek(small.size()))) small += to_lower(peek(small.size()));
  std::vector<Edit> fixes;
  if (!small.empty()) {
    span = source().span(position(), position() + small.size());
    fixes = {{span, to_utf8(small)}};
  }
  fail(ErrorKind::syntax, span.start == span.end ? cut_short : say(not_translated, {source().excerpt(span), tool()}),
       span, say(dialect_hint, {tool()}), std::move(fixes));
}

Piece Reader::required(std::optional<Piece> piece) const {
  if (!piece) refuse();
  return *std::move(piece);
}

void Reader::note_repeat(std::size_t start) {
  const Span span = since(start);
  line.remarks.push_back({NoticeCode::other_reading, say(shown_once, {source().excerpt(span)}), Edit{span, ""}});
}

void Reader::note_other_bots(std::size_t start, const std::string& spelling) {
  const Span span = since(start);
  line.follows_other_bots = true;
  line.remarks.push_back({NoticeCode::other_reading, say(other_bots, {source().excerpt(span)}), {}});
  if (!spelling.empty()) line.remarks.back().alternative = {span, spelling};
}

void Reader::rest_is_comment() {
  if (at_end()) return;
  const bool is_words = peek() > '~' || peek() == '#' || (peek() == '{' && is(Dialect::foundry)) ||
                        (!touching() && (is_letter(to_lower(peek())) || is(Dialect::bcdice)));
  // SealDice stops reading wherever the roll can go no further, and Avrae at a capital.
  const bool stops = (is(Dialect::seal) && is_letter(peek())) || is_capital(peek());
  if (!is_words && !stops && (touching() || to_utf8(rest()).find_first_of("<=>)]}") == 0)) refuse();
  pass_over(!is_words && touching());
}

void Reader::pass_over(bool is_surely_meant) {
  if (at_end()) return;
  const Span span = source().span(position(), position() + rest().size());
  line.tokens.push_back({TokenKind::comment, span});
  if (peek() == '#' || (!is_surely_meant && !looks_like_a_rule(to_utf8(rest())))) return;
  line.skips_a_rule = true;
  line.passed_over = span;
  line.remarks.push_back(
      {NoticeCode::other_reading, say(read_as_comment, {tool(), source().excerpt(span)}), respelling});
}

void Reader::tell_capitals() {
  std::ranges::copy(source().folded().substr(position(), rest().size()), letters_.data() + position());
}

void Reader::lift_out(std::size_t start, std::size_t length) {
  std::fill_n(letters_.data() + start, length, ' ');
  line.tokens.push_back({TokenKind::modifier, source().span(start, start + length)});
  skip(0);
}

void Reader::skip_labels() {
  while (sees("[") && !sees("[[") && !is(Dialect::seal) && !is(Dialect::bcdice)) {
    const std::size_t start = position();
    skip(std::min(rest().find(']'), rest().size()));
    expect("]");
    mark(TokenKind::label, start);
  }
}

Piece Reader::formula(Level least, const std::optional<Piece>& first) {
  const Scoped deeper(depth_, depth_ + 1);
  limits::nesting.check(real(depth_), next());
  Piece left = first ? *first : operand();
  for (std::size_t links = 0;; ++links) {
    const Scanner before = *this;
    const std::string_view sign = sees("?{") ? "" : accept_any(grammar_of(options.dialect).operators);
    const Level level = sign.empty() ? least : level_of(sign);
    if (sign.empty() || level < least || (sign == "x" && is_letter(peek()) && !sees_die())) {
      go_back(before);
      return left;
    }
    if (sign == "x") note_other_bots(before.position(), "*");
    // Each link copies what is before it.
    limits::terms.check(real(links + 2), next());
    const bool to_the_right = sign == "?" || (level == Level::power && is(Dialect::foundry));
    const Piece right = formula(to_the_right ? level : static_cast<Level>(static_cast<int>(level) + 1));
    left = operation(sign, level, left, right, before.position());
    limits::source.check(real(left.text.size()), line.formula);
  }
}

Piece Reader::operand() {
  bool is_negated = false;
  for (skip_labels(); sees("+") || sees("-"); skip(1)) is_negated = is_negated != sees("-");
  const std::size_t start = position();
  Piece term = grammar_of(options.dialect).term(*this);
  if (opened_) term = taken_out(term, start);
  skip_labels();
  if (!is_negated) return term;
  return {fill("-$0", {term.at(Level::term)}), (term.qualities & (rolled | fraction)) | negative, Level::power};
}

Piece Reader::operation(std::string_view sign, Level level, const Piece& left, const Piece& right, std::size_t start) {
  const unsigned both = (left.qualities | right.qualities) & (rolled | fraction | negative);
  if (level == Level::choice) {
    expect(":");
    const Piece other = formula();
    return {fill("if $0 then $1 else $2", {left.text, right.text, other.text}),
            both | (other.qualities & (rolled | fraction | negative)), level};
  }
  // Of other numbers, these would be bitwise.
  if (level < Level::comparison && (!left.is(yes_or_no) || !right.is(yes_or_no))) refuse(start);
  if (level < Level::comparison) return joined(left, level == Level::both ? " and " : " or ", right, level);
  if (level == Level::power) {
    const unsigned qualities = both | (right.is(negative) ? unsigned{fraction} : 0);
    const Piece power{fill("$0^$1", {left.amount(), right.amount()}), qualities, level};
    // Of whole numbers, SealDice gives a whole number.
    return is(Dialect::seal) && (both & fraction) == 0 ? rounded_evenly("floor", power, spare_name('t')) : power;
  }
  if (sign == "/") return quotient(left, right);
  if (sign == "%" && (both & negative) != 0 && !is(Dialect::avrae)) {
    const auto form = "let $0 = $1 in (if $0 < 0 then -1 else 1)*(abs($0) % abs($2))"sv;
    return {fill(form, {spare_name('t'), left.text, right.text}), both, Level::choice};
  }
  if (sign == "x") sign = "*";
  if (sign == "=<") sign = "<=";
  if (sign == "=>") sign = ">=";
  return joined(left, level == Level::product && sign != "%" ? sign : fill(" $0 ", {sign}), right, level);
}

Piece Reader::quotient(const Piece& left, const Piece& right) {
  const bool guards_zero = is(Dialect::bcdice) && right.number().value_or(0) == 0;
  const Piece divisor = guards_zero ? once(right) : right;
  Piece exact = joined(left, "/", divisor, Level::product);
  if (!is(Dialect::bcdice) && (!is(Dialect::seal) || left.is(fraction) || right.is(fraction))) return exact;
  const std::string_view way = is(Dialect::bcdice) ? accept_touching("c u r f") : "";
  Piece whole = joined(left, "//", divisor, Level::product);
  if (way == "c" || way == "u") whole = rounded("ceil", exact);
  if (way == "r" || (is(Dialect::seal) && exact.is(negative)))
    whole = rounded_evenly(way == "r" ? "round" : "floor", exact, spare_name('t'));
  if (!guards_zero) return whole;
  return {fill("if $0 = 0 then 1 else $1", {divisor.text, whole.text}), whole.qualities, Level::choice};
}

std::vector<Piece> Reader::list(std::string_view closer) {
  // A group's members are totals, even to braces around it that look for dice.
  const Scoped closed(opened_, closer == ")" ? opened_ : nullptr);
  std::vector<Piece> members;
  do {
    members.push_back(formula());
  } while (accept(",") && !sees(closer));
  expect(closer);
  return members;
}

Piece Reader::call(std::string_view function) {
  const std::size_t start = position() - function.size();
  expect("(");
  const std::vector<Piece> given = list(")");
  const bool chooses = function[0] == 'm';
  if (given.size() != (function == "pow" ? 2 : 1) && !chooses) refuse(start);
  if (function == "pow") return operation("**", Level::power, given[0], given[1], start);
  if (function == "trunc") return rounded_evenly("floor", given[0], spare_name('t'));
  if (!chooses && function != "abs") return rounded(function, given[0]);
  if (chooses && given.size() == 1) return given[0];
  Piece called;
  for (const Piece& each : given) {
    called.text += fill(called.text.empty() ? "$0" : ", $0", {each.text});
    called.qualities |= each.qualities & (rolled | fraction | (chooses ? negative : rolled));
  }
  called.text = fill("$0($1)", {function, called.text});
  return called;
}

std::optional<Piece> Reader::atom() {
  const std::size_t start = position();
  if (is_digit(peek()) || (sees(".") && is_digit(peek(1)))) {
    const std::size_t whole = std::min(rest().find_first_not_of(u"0123456789"), rest().size());
    const bool is_decimal = peek(whole) == '.' && is_digit(peek(whole + 1)) && !is(Dialect::bcdice);
    const std::u16string_view digits =
        rest().substr(0, is_decimal ? rest().find_first_not_of(u"0123456789", whole + 1) : whole);
    skip(digits.size());
    mark(TokenKind::number, start);
    return Piece{to_utf8(digits), is_decimal ? unsigned{fraction} : 0};
  }
  if (const std::string_view function = accept_any(grammar_of(options.dialect).functions); !function.empty())
    return call(function);
  const bool is_inline = (is(Dialect::roll20) || is(Dialect::foundry)) && accept("[[");
  if (!is_inline && !accept("(")) return placeholder();
  // An inline roll and a count are numbers by the time that braces look for dice.
  const Scoped closed(opened_, opened_ && !is_inline && !is_lone_before(u"d") ? opened_ : nullptr);
  if (is_inline) accept_any(tabletop_commands);
  Piece inner = formula();
  expect(is_inline ? "]]" : ")");
  inner.qualities &= ~unsigned{pooled};
  return inner;
}

std::optional<Piece> Reader::amount() {
  if (!touching() || is_letter(peek()) || (is(Dialect::avrae) && sees("("))) return {};
  const std::size_t start = position();
  const Scoped<Opened*> closed(opened_, nullptr);
  std::optional<Piece> value = atom();
  if (!value) return {};
  if (is(Dialect::roll20)) value = rounded("round", *value);
  if (value->is(fraction) || (is(Dialect::bcdice) && value->is(rolled))) refuse(start);
  return once(*value);
}

std::optional<FaceTest> Reader::test() {
  std::string_view sign = accept_touching(">= <= > < =");
  if (!sign.empty() && is(Dialect::roll20)) {
    skip(0);
    sign = sign[0] == '>' ? ">=" : sign[0] == '<' ? "<=" : "=";
  }
  if (!sign.empty()) return FaceTest{sign, amount_or("")};
  const std::optional<Piece> face = amount();
  return face ? std::optional(FaceTest{"=", face->amount()}) : std::nullopt;
}

std::string Reader::amount_or(std::string_view otherwise) {
  const std::optional<Piece> given = amount();
  if (!given && otherwise.empty()) refuse();
  return given ? given->amount() : std::string(otherwise);
}

}  // namespace pipwise::detail::notation::dialects
