#include "notation/diagnostics/rule_errors.hpp"

#include "messages/en/chances.hpp"
#include "messages/en/common.hpp"
#include "messages/en/rules.hpp"
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/syntax/words.hpp"
#include "support/nearest.hpp"

namespace pipwise::detail::notation {
namespace {

std::string excerpt_of(const std::string& text) {
  const Source source(text);
  return source.excerpt({0, source.size()});
}

std::u16string_view accept_digits(Scanner& scanner) {
  const std::u16string_view digits = scanner.rest().substr(0, scanner.rest().find_first_not_of(u"0123456789"));
  scanner.skip(digits.size());
  return digits;
}

/// For a band as rulebooks print it, the same as a range.
std::optional<Edit> with_dots(const Scanner& scanner) {
  Scanner after = scanner;
  const std::string first = to_utf8(accept_digits(after));
  const char16_t sign = after.peek();
  if (first.empty() || (sign != '-' && sign != '~' && sign != '+')) return {};
  after.skip(1);
  const std::string last = to_utf8(accept_digits(after));
  const bool ends = after.at_end() || sees_joining_word(after) ||
                    std::u16string_view(u":,})").find(after.peek()) != std::u16string::npos;
  if (!ends || (sign == '+' && !last.empty())) return {};
  return Edit{after.since(scanner.position()), last.empty() && sign == '-' ? ".." + first : first + ".." + last};
}

}  // namespace

Failure defined_twice(const Source& source, const Definition& first, const Definition& second,
                      const Definitions& definitions) {
  const std::string name = source.text(second.name);
  std::vector<Edit> fixes;
  if (!second.is_input) {
    const Span after_name{second.name.end, second.span.end};
    const Source rest(source.text(after_name));
    const std::size_t sign = after_name.start + rest.span(rest.folded().find('='), rest.folded().size()).start;
    fixes.push_back({{sign, sign + 1}, "=="});
  }
  std::string suffix = "_2";
  while (definitions.find(second.key + suffix)) suffix += "2";
  fixes.push_back({second.name, name + suffix});
  const auto line = static_cast<Outcome>(source.line_number(first.name.start));
  return {ErrorKind::ambiguous, say(already_defined, {source.excerpt(second.name), line}), second.name,
          already_defined_hint, std::move(fixes)};
}

void check_name_with_blanks(const Scanner& scanner) {
  Scanner after = scanner;
  std::string joined;
  std::size_t words = 0;
  const auto is_free = [](const std::string& word) { return !word.empty() && !is_keyword(word) && !is_a_die(word); };
  for (; is_free(to_utf8(after.identifier())); ++words) {
    joined += (words > 0 ? "_" : "") + scanner.source().text(after.next_name());
    after.skip(after.identifier().size());
  }
  if (words < 2 || !after.sees("=")) return;
  const Span span = after.since(scanner.position());
  if (words == 2 && (scanner.sees_word("var") || scanner.sees_word("const")))
    suggest(scanner, scanner.identifier().size(), "let");
  fail(ErrorKind::syntax, name_with_blanks, span, say(write_as, {excerpt_of(joined)}), {{span, joined}});
}

void other_number_of_arguments(const Source& source, Span use, const Definition& definition,
                               const std::vector<NodePtr>& arguments) {
  const std::string name = excerpt_of(definition.key);
  if (definition.parameters.empty()) {
    const std::string inside = source.text(arguments[0]->span);
    const std::string count = arguments[0]->literal() ? inside : "(" + inside + ")";
    std::vector<Edit> fixes;
    if (arguments.size() == 1)
      fixes = {{use, count + " " + definition.key}, {use, definition.key + " * (" + inside + ")"}};
    fail(ErrorKind::syntax, say(takes_nothing, {name}), use, say(takes_nothing_hint, {name}), std::move(fixes));
  }
  std::string parameters;
  for (const Parameter& each : definition.parameters)
    parameters += (parameters.empty() ? "" : ", ") + excerpt_of(each.key);
  fail(ErrorKind::syntax, say(needs_arguments, {name, parameters}), use,
       say(write_as, {name + "(" + parameters + ")"}));
}

void total_as_pool(const Source& source, Span total) {
  fail(ErrorKind::value, say(used_as_dice, {source.excerpt(total)}), total, used_as_dice_hint);
}

void needs_deck(const Source& source, Span formula) {
  fail(ErrorKind::value, say(not_a_deck, {source.excerpt(formula)}), formula, not_a_deck_hint,
       {{{formula.start, formula.start}, "deck"}});
}

void deck_as_value(const Source& source, Span deck) {
  fail(ErrorKind::value, undrawn_deck, deck, undrawn_deck_hint, {{deck, "draw(1, " + source.text(deck) + ")"}});
}

void check_chance_in_let(Scanner scanner, const Node& value) {
  if (!value.as<Number>() || !scanner.accept_word("in")) return;
  if (accept_digits(scanner).empty()) scanner.skip(scanner.identifier().size());
  const Span chance{value.span.start, scanner.here().end};
  const bool names_another = scanner.accept(",") && !scanner.identifier().empty();
  if (names_another) scanner.skip(scanner.identifier().size());
  if (!(names_another ? scanner.sees("=") : scanner.sees_word("in"))) return;
  const std::string bracketed = "(" + scanner.source().text(chance) + ")";
  fail(ErrorKind::syntax, chance_in_let, chance, say(write_as, {excerpt_of(bracketed)}), {{chance, bracketed}});
}

void definition_after_term(const Scanner& scanner, std::size_t term_start) {
  const Span name = scanner.next_name();
  const Span term{term_start, scanner.here().start};
  const Span gap{term.end, name.start};
  fail(ErrorKind::syntax, say(nothing_joins, {scanner.source().excerpt(name)}), name, nothing_joins_hint,
       {{gap, " + "},
        {term, "(" + scanner.source().text(term) + ")"},
        {{term.end, name.end}, "(" + scanner.source().text(name) + ")"}});
}

void check_band_as_printed(const Scanner& scanner) {
  const std::optional<Edit> first = with_dots(scanner);
  if (!first) return;
  // The bands after it are most likely printed alike, and a fix must mend them all.
  Edit all = *first;
  int depth = 0;
  for (Scanner rest = scanner; !rest.at_end() && depth >= 0;) {
    const char16_t letter = rest.peek();
    depth += letter == '(' || letter == '{' ? 1 : letter == ')' || letter == '}' ? -1 : 0;
    rest.skip(letter == '"' ? std::min(rest.rest().find('"', 1), rest.rest().size() - 1) + 1 : 1);
    const std::optional<Edit> next = letter == ',' && depth == 0 ? with_dots(rest) : std::nullopt;
    if (!next) continue;
    all.replacement += scanner.source().text({all.span.end, next->span.start}) + next->replacement;
    all.span.end = next->span.end;
  }
  fail(ErrorKind::ambiguous, say(as_printed, {scanner.source().excerpt(first->span)}), first->span,
       say(as_printed_hint, {excerpt_of(first->replacement)}), {all});
}

void check_comma_in_divisor(const Scanner& scanner) {
  Scanner after = scanner;
  if (!scanner.touching() || !after.accept(",") || !after.touching() || accept_digits(after).size() != 3) return;
  if (after.touching() && (is_letter(after.peek()) || after.sees("/") || after.sees("."))) return;
  const Span comma = scanner.next();
  while (after.touching() && after.sees(",") && is_digit(after.peek(3)) && after.accept(",")) accept_digits(after);
  Edit joined{after.since(scanner.position()), ""};
  joined.replacement = to_utf8(Source(scanner.source().text(joined.span)).folded());
  std::erase(joined.replacement, ',');
  fail(ErrorKind::ambiguous, comma_in_number, comma, comma_in_divisor_hint, {joined, {comma, ", "}});
}

void expected_in_input(const Scanner& scanner, std::string_view example) {
  fail(ErrorKind::syntax, input_form, scanner.next(), say(write_as, {std::string(example)}));
}

void input_needs_a_number(const Definition& input, const Source& value, bool takes_chances) {
  fail(ErrorKind::value, say(not_a_number, {excerpt_of(input.key), value.excerpt({0, value.size()})}), input.span,
       takes_chances ? write_a_chance : not_a_number_hint);
}

void input_is_no_chance(const Definition& input, const std::string& value) {
  fail(ErrorKind::value, say(plain_input, {excerpt_of(input.key), excerpt_of(value)}), input.span, plain_input_hint);
}

void outside_chances(const Definition& input, const std::string& value) {
  fail(ErrorKind::value, say(chance_input, {excerpt_of(input.key), excerpt_of(value)}), input.span, write_a_chance);
}

void outside_range(const Source& source, const Definition& input, const std::string& value, Span range) {
  fail(ErrorKind::value, say(out_of_range, {source.excerpt(input.name), excerpt_of(value)}),
       Span{input.name.start, range.end}, say(out_of_range_hint, {source.excerpt(range)}));
}

void unknown_choice(const Definition& input, const std::string& choice) {
  constexpr std::size_t most_listed = 12;
  std::vector<Text> known;
  for (const std::string& words : input.control->choices) {
    if (known.size() < most_listed) known.emplace_back("“" + excerpt_of(words) + "”");
  }
  fail(ErrorKind::value, say(no_such_choice, {excerpt_of(input.key), excerpt_of(choice)}), input.span,
       say(choose_among, {choices(known)}));
}

Failure unknown_input(const std::string& name, std::span<const Input> inputs) {
  std::vector<std::string> known;
  for (const Input& input : inputs) known.push_back(input.name);
  const std::optional<std::string> meant = nearest(name, known);
  return {ErrorKind::value, say(no_such_input, {excerpt_of(name)}), Span{},
          meant ? say(did_you_mean, {*meant}) : say(no_such_input_hint, {excerpt_of(name)})};
}

}  // namespace pipwise::detail::notation
