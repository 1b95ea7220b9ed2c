// An input that is a number, after its `=`:
//
//     number      amount [ "in" amount ".." amount [ "step" amount ] ]
//     amount      ["+" | "-"] NUMBER [ "%" | "/" NUMBER | "in" NUMBER ]
#include "messages/en/rules.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/program.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::notation {
namespace {

constexpr std::string_view amount_example = R"(input "Armour class" ac = 15 in 10..25)";

bool is_less(const Amount& one, const Amount& other) { return order_of(one.parts, other.parts) < 0; }

Amount last_place(const Amount& value, const Amount& first, const Amount& last) {
  return {{1, std::max({value.parts.denominator, first.parts.denominator, last.parts.denominator})}};
}

bool is_on_a_step(const Amount& value, const Amount& first, const Amount& step) {
  const auto& [above, below] = value.parts;
  const Weight distance = above * first.parts.denominator - first.parts.numerator * below;
  return distance * step.parts.denominator % (below * first.parts.denominator * step.parts.numerator) == 0;
}

/// With no step, a chance may be anything between the ends, and a plain number goes by the last place that is written.
bool fits(const Amount& value, std::span<const Amount> range, const Amount& written, bool takes_chances) {
  if (is_less(value, range[0]) || is_less(range[1], value)) return false;
  if (range.size() > 2) return is_on_a_step(value, range[0], range[2]);
  return takes_chances || is_on_a_step(value, range[0], last_place(written, range[0], range[1]));
}

/// The value as a formula in that spelling, so that it has the same type however a reader spelt it.
NodePtr formula_for(const Amount& value, Spelling spelling, bool takes_chances, Span span) {
  const auto node = [&](Node::Form form) { return std::make_unique<Node>(span, std::move(form)); };
  const bool is_percent = spelling == Spelling::percent || spelling == Spelling::one_in;
  const auto [above, below] = reduced(value.parts.numerator * (is_percent ? 100 : 1), value.parts.denominator);
  if (std::max(Weight(abs(above)), below) > largest_outcome) limits::outcome.refuse(span);
  const Number number{static_cast<Outcome>(above), static_cast<Outcome>(below)};
  if (is_percent) return node(Percent{node(number)});
  // A chance of 0 or 1 is still a decimal, and no number of sides.
  const bool is_end = takes_chances && number.denominator == 1 && value.is_a_chance();
  if (spelling == Spelling::decimal) return node(is_end ? Number{10 * number.numerator, 10} : number);
  Chain quotient{node(Number{number.numerator}), {}};
  quotient.links.push_back({Operator::divide, node(Number{number.denominator})});
  return node(std::move(quotient));
}

}  // namespace

/// In `1 in 1..10` the `in` opens a range, and in `1 in 50 in 0..1` only the second does.
bool Parser::sees_one_in(const Amount& above, bool may_have_range) const {
  Parser ahead = *this;
  if (!ahead.accept_word("in")) return false;
  Parser range = ahead;
  const NodePtr below = ahead.number();
  if (!below || is_less(*written_amount(*below), above)) return false;
  if (!may_have_range) return true;
  range.input_amount(false);
  return !range.accept_dots() && (ahead.scanner_.at_end() || ahead.scanner_.sees_word("in"));
}

Parser::Typed Parser::input_amount(bool may_have_range) {
  const std::size_t start = scanner_.position();
  const auto next = [this] {
    const NodePtr written = number();
    if (!written) expected_in_input(scanner_, amount_example);
    return *written_amount(*written);
  };
  const bool is_negative = scanner_.accept("-");
  if (!is_negative) scanner_.accept("+");
  Amount amount = next();
  Fraction& parts = amount.parts;
  if (scanner_.accept("%")) {
    amount = {{parts.numerator, parts.denominator * 100}, Spelling::percent};
  } else if (scanner_.sees("/") || (!is_negative && sees_one_in(amount, may_have_range))) {
    amount.spelling = accept_word("in") ? Spelling::one_in : Spelling::quotient;
    scanner_.accept("/");
    const Fraction below = next().parts;
    if (below.numerator == 0) expected_in_input(scanner_, amount_example);
    parts = {parts.numerator * below.denominator, parts.denominator * below.numerator};
  }
  if (is_negative) parts.numerator = -parts.numerator;
  return {amount, spelling_at(scanner_.since(start))};
}

std::string Parser::spelling_at(Span span) const { return key_of(scanner_.source().text(span)); }

Parser::Typed Parser::wanted_amount(const Definition& definition, const std::string& wanted) const {
  const Source source(wanted);
  const Document document(source);
  const bool takes_chances = definition.control->spelling.has_value();
  if (document.lines().size() != 1 || !document.comments().empty() || document.lines()[0].label)
    input_needs_a_number(definition, source, takes_chances);
  Parser parser(document, document.lines()[0], definitions_);
  Typed value;
  try {
    value = parser.input_amount(false);
  } catch (const Failure&) {
    input_needs_a_number(definition, source, takes_chances);
  }
  if (!parser.scanner_.at_end()) input_needs_a_number(definition, source, takes_chances);
  if (!takes_chances && value.spelling != Spelling::decimal) input_is_no_chance(definition, value.text);
  return value;
}

/// `bounds` are the ends of its range and the step, as far as it has them.
void Parser::set_control(Definition& definition, const Typed& value, std::span<const Typed> bounds) {
  Input& control = *definition.control;
  control.value = nearest_double(value.value());
  const bool is_spelt = value.spelling != Spelling::decimal || std::ranges::any_of(bounds, [](const Typed& each) {
                          return each.spelling != Spelling::decimal;
                        });
  const bool is_within_one = bounds.empty() ? value.is_a_chance() : bounds[0].is_a_chance() && bounds[1].is_a_chance();
  // A decimal may be a chance, a factor, or a number of percent. Only its uses tell which.
  const bool may_be_chance = is_within_one && value.text.find('.') != std::string::npos && !definition.is_amount &&
                             key_of(control.label).find('%') == std::string::npos;
  control.is_chance = is_spelt && is_within_one;
  if (is_spelt || may_be_chance) control.spelling = {value.text, {}, definition.is_amount};
  if (bounds.empty()) return;
  for (const Typed& each : control.spelling ? bounds : bounds.first(0)) control.spelling->range.push_back(each.text);
  const Amount stride = bounds.size() > 2 ? Amount{bounds[2].parts} : last_place(value, bounds[0], bounds[1]);
  const double step = is_spelt && bounds.size() == 2 ? 0 : nearest_double(stride.value());
  control.range = {nearest_double(bounds[0].value()), nearest_double(bounds[1].value()), step};
}

void Parser::number_input(Definition& definition, const std::string* wanted) {
  // A half-read input is no control.
  Input control = *std::exchange(definition.control, {});
  const std::size_t start = scanner_.position();
  const Typed written = input_amount(true);
  const Span written_span = scanner_.since(start);
  std::vector<Typed> bounds;
  Span range_text;
  if (accept_word("in")) {
    const std::size_t range_start = scanner_.position();
    bounds.push_back(input_amount(false));
    if (!accept_dots()) expected_word(scanner_, "..", amount_example);
    bounds.push_back(input_amount(false));
    if (accept_word("step")) bounds.push_back(input_amount(false));
    range_text = scanner_.since(range_start);
    if ((bounds.size() > 2 && bounds[2].parts.numerator <= 0) || is_less(bounds[1], bounds[0]))
      fail(ErrorKind::value, no_numbers, range_text, no_numbers_hint);
  }
  if (!scanner_.at_end()) expected_in_input(scanner_, amount_example);
  definition.control = std::move(control);
  definition.setting = {definition.name.end, written_span.end};
  set_control(definition, written, bounds);

  const Typed value = wanted ? wanted_amount(definition, *wanted) : written;
  Input& set = *definition.control;
  if (set.is_chance && !value.is_a_chance()) outside_chances(definition, value.text);
  const std::vector<Amount> range(bounds.begin(), bounds.end());
  if (!range.empty() && !fits(value, range, written, set.spelling.has_value()))
    outside_range(scanner_.source(), definition, value.text, range_text);
  Spelling spelling = written.spelling;
  for (const Amount& each : range) spelling = spelling == Spelling::decimal ? each.spelling : spelling;
  set.value = nearest_double(value.value());
  if (set.spelling) set.spelling->value = value.text;
  definition.body = formula_for(value, spelling, set.spelling.has_value(), written_span);
}

}  // namespace pipwise::detail::notation
