// Lines that define a name:
//
//     definition  NAME [ "(" [ ["fresh"] NAME { "," ["fresh"] NAME } ] ")" ] "=" formula [given]
//                 | "input" [QUOTED] NAME "=" number
//                 | "input" [QUOTED] NAME [ "=" QUOTED ] "in" "{" QUOTED ":" formula { "," QUOTED ":" formula } "}"
#include "messages/en/rules.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/syntax_errors.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

constexpr std::string_view number_example = R"(input "Armour class" ac = 15 in 10..25)";
constexpr std::string_view choice_example = R"(input "Weapon" weapon in {"Sword": 2d6, "Axe": d12})";

/// The next word, if it can be a name.
std::optional<Parameter> accept_name(Scanner& scanner) {
  const std::size_t start = scanner.position();
  const std::string key = to_utf8(scanner.identifier());
  if (key.empty() || is_a_die(key)) return {};
  scanner.skip(scanner.identifier().size());
  return Parameter{key, scanner.since(start), false};
}

/// False unless there are only bare names up to the closing bracket.
bool accept_parameters(Scanner& scanner, std::vector<Parameter>& parameters) {
  if (scanner.accept(")")) return true;
  do {
    std::optional<Parameter> parameter = accept_name(scanner);
    if (parameter && parameter->key == "fresh" && is_letter(scanner.peek())) {
      parameter = accept_name(scanner);
      if (parameter) parameter->is_fresh = true;
    }
    if (!parameter) return false;
    parameters.push_back(*parameter);
  } while (scanner.accept(","));
  return scanner.accept(")");
}

/// The scanner is past the word `input`.
std::optional<Definition> head_of_input(Scanner scanner, Span word) {
  const bool has_label = scanner.sees("\"");
  if (has_label) scanner.skip(std::min(scanner.rest().find('"', 1), scanner.rest().size() - 1) + 1);
  const std::optional<Parameter> name = accept_name(scanner);
  if (!has_label && !(name && (scanner.sees("=") || scanner.sees_word("in")))) return {};
  return Definition{name ? name->key : "", name ? name->name : word, {}, true};
}

/// A word such as `dfkh1` is dice, and a line that compares it with a number is a roll.
bool is_a_roll(const Document& document, const Line& line) {
  const Scanner scanner(document, line);
  if (!scanner.sees_die() && !sees_opening_word(scanner)) return false;
  try {
    Parser(document, line, {}).statement();
    return true;
  } catch (const Failure&) {
    return false;
  }
}

}  // namespace

std::optional<Definition> head_of(const Document& document, const Line& line) {
  Scanner scanner(document, line);
  const std::optional<Parameter> name = line.label ? std::nullopt : accept_name(scanner);
  if (!name) return {};
  std::optional<Definition> head = name->key == "input" ? head_of_input(scanner, name->name) : std::nullopt;
  if (!head) {
    head = {name->key, name->name};
    if (scanner.accept("(") && !accept_parameters(scanner, head->parameters)) return {};
    const bool compares = scanner.sees("==") || scanner.sees("=>") || scanner.sees("=<");
    if (!scanner.sees("=") || compares || is_a_roll(document, line)) return {};
  }
  head->span = document.source().span(line.start, line.end);
  return head;
}

void Parser::define(Definition& definition, const std::string* wanted) {
  if (definition.is_input) {
    input(definition, wanted);
  } else {
    new_name();
    parameters(definition);
    scanner_.skip(1);
    const std::size_t start = scanner_.position();
    definition.body = formula();
    if (accept_keyword("given")) {
      const auto uses_itself = [&] { return std::ranges::count(mentioned_.definitions, &definition) > 0; };
      const bool recurs = uses_itself();
      NodePtr condition = formula_within(*definition.body);
      if (!recurs && uses_itself() && definition.parameters.empty()) {
        const Source& source = scanner_.source();
        const std::string named =
            fill("let $0 = $1 in $0", {source.text(definition.name), source.text(definition.body->span)});
        fail(ErrorKind::syntax, say(tests_itself, {source.excerpt(definition.name)}), condition->span,
             tests_itself_hint, {{definition.body->span, named}});
      }
      definition.body = node(start, Conditioned{std::move(definition.body), std::move(condition)});
    }
  }
  if (!scanner_.at_end()) expected_closer(scanner_, {}, "");
  definition.mentioned = std::move(mentioned_);
  if (definition.is_input || !definition.parameters.empty()) return;
  const std::optional<Amount> number = written_amount(*definition.body);
  if (!number || (number->spelling != Spelling::decimal && !number->is_a_chance())) return;
  const std::string name = scanner_.source().text(definition.name);
  definition.control = {name, name, definition.span, 0.0};
  const Node* bare = definition.body.get();
  while (bare->as<Bracket>()) bare = bare->as<Bracket>()->inner.get();
  set_control(definition, {*number, spelling_at(bare->span)}, {});
  definition.setting = {definition.name.end, definition.body->span.end};
}

void Parser::parameters(const Definition& definition) {
  if (!scanner_.accept("(")) return;
  for (const Parameter& parameter : definition.parameters) {
    if (parameter.is_fresh) accept_word("fresh");
    if (declared(scanner_.identifier()))
      fail(ErrorKind::syntax, say(parameter_twice, {scanner_.source().excerpt(parameter.name)}), parameter.name,
           parameter_twice_hint);
    limits::nesting.check(real(++depth_), parameter.name);
    scope_.push_back({new_name(), true, parameter.is_fresh});
    scanner_.accept(",");
  }
  scanner_.skip(1);
}

void Parser::input(Definition& definition, const std::string* wanted) {
  accept_word("input");
  const std::string name = scanner_.source().text(definition.name);
  const std::string label = scanner_.sees("\"") ? quoted_text() : "";
  new_name();
  definition.control = {name, label.empty() ? name : label, definition.span, 0.0};
  const bool has_value = scanner_.accept("=");
  if (has_value && !scanner_.sees("\"")) return number_input(definition, wanted);
  const std::optional<std::string> written = has_value ? std::optional(quoted_text()) : std::nullopt;
  definition.setting = {definition.name.end, scanner_.here().end};
  choice_input(definition, wanted ? *wanted : written);
}

/// Only what the chosen formula mentions counts, so that a mistake in another's definition costs no result.
void Parser::choice_input(Definition& definition, std::optional<std::string> chosen) {
  Input control = *std::exchange(definition.control, {});
  expect_word("in", choice_example);
  if (!scanner_.sees("{")) expected_in_input(scanner_, number_example);
  const Span opened = open("{");
  NodePtr body;
  definition.other_choices.clear();
  do {
    const std::size_t start = scanner_.position();
    if (!scanner_.sees("\"")) expected_in_input(scanner_, choice_example);
    const std::string words = quoted_text();
    const Span span = scanner_.since(start);
    if (std::ranges::count(control.choices, words) > 0)
      fail(ErrorKind::syntax, say(choice_twice, {scanner_.source().excerpt(span)}), span, choice_twice_hint);
    limits::results.check(real(control.choices.size() + 1), span);
    control.choices.push_back(words);
    if (!chosen) chosen = words;
    expect_word(":", choice_example);
    Mentioned before = std::exchange(mentioned_, {});
    NodePtr option = formula();
    if (words != chosen) mentioned_ = std::move(before);
    if (words == chosen) {
      body = std::move(option);
    } else if (!option->unfolds) {
      definition.other_choices.push_back(std::move(option));
    }
  } while (scanner_.accept(",") && !scanner_.sees("}"));
  close(opened, "}");
  control.value = body ? *chosen : control.choices[0];
  definition.control = control;
  if (!body) unknown_choice(definition, *chosen);
  definition.body = std::move(body);
}

}  // namespace pipwise::detail::notation
