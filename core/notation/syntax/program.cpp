#include "notation/syntax/program.hpp"

#include <algorithm>
#include <set>

#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/syntax/amount_uses.hpp"
#include "notation/syntax/indentation.hpp"
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

bool leads_to_dice(const Node& node) {
  bool leads = node.is_a_roll() || (node.as<Use>() && node.as<Use>()->definition->reaches_dice);
  if (!node.is_figure()) each_child(node, [&](const Node& child) { leads = leads || leads_to_dice(child); });
  return leads;
}

/// Updates each definition, and again those that use one whose update has found something new.
void spread(std::deque<Definition>& definitions, bool (*update)(Definition&)) {
  std::multimap<const Definition*, Definition*> users;
  std::deque<Definition*> waiting;
  for (Definition& definition : definitions) {
    for (const Definition* each : definition.mentioned.definitions) users.emplace(each, &definition);
    waiting.push_back(&definition);
  }
  for (; !waiting.empty(); waiting.pop_front()) {
    if (!update(*waiting.front())) continue;
    for (auto [user, end] = users.equal_range(waiting.front()); user != end; ++user) {
      if (std::find(waiting.begin() + 1, waiting.end(), user->second) == waiting.end()) waiting.push_back(user->second);
    }
  }
}

bool find_dice_and_chances(Definition& definition) {
  const Node* body = definition.body.get();
  bool is_news = body && !definition.reaches_dice && leads_to_dice(*body);
  definition.reaches_dice |= is_news;
  const auto find = [&](bool Definition::* reaches, bool writes) {
    if (definition.*reaches || !(writes || std::ranges::any_of(definition.mentioned.definitions, reaches))) return;
    definition.*reaches = is_news = true;
  };
  find(&Definition::reaches_percent, body && body->has_percent);
  find(&Definition::reaches_fraction, body && body->has_fraction);
  return is_news;
}

}  // namespace

Program::Program(const Source& source, const InputValues& inputs, const Definitions* outer)
    : document_(source), lines_(joined_lines(document_, nullptr)) {
  definitions_.outer = outer;
  define(inputs);
  if (lines_.size() != document_.lines().size()) {
    // Whether a line is complete depends on the definitions, which were found with every indented line joined.
    lines_ = joined_lines(document_, &definitions_);
    define(inputs);
  }
  find_traps();
}

void Program::find_traps() {
  dice_as_names_ = traps::DiceAsNames(*this);
  for (Definition& definition : definitions_.all) {
    try {
      if (definition.body) traps::check_written(definition, *this);
    } catch (const Failure& failure) {
      definition.mistake = failure;
    }
  }
}

/// A definition may use those below it, so all are named first. What a formula means depends on which of them reach
/// dice, so those that use others are parsed again once that is known.
void Program::define(const InputValues& inputs) {
  definitions_.all.clear();
  definitions_.by_key.clear();
  name_definitions();
  std::vector<Definition*> sound;
  for (Definition& definition : definitions_.all) {
    if (!definition.mistake) sound.push_back(&definition);
  }
  definitions_.are_unsettled = true;
  definitions_.words = {};
  definitions_.learning = &definitions_.words;
  for (Definition* definition : sound) parse(*definition, inputs);
  for (std::size_t at = 0; at < lines_.size(); ++at) learn_words(at);
  definitions_.learning = nullptr;
  definitions_.are_unsettled = false;
  spread(definitions_.all, find_dice_and_chances);
  for (Definition* definition : sound) {
    const Mentioned& mentioned = definition->mentioned;
    if (definition->mistake || !mentioned.definitions.empty() || !mentioned.fields.empty()) parse(*definition, inputs);
  }
  find_amounts(inputs);
  spread(definitions_.all, find_uses);
  spread(definitions_.all, find_needs);
  for (Definition& definition : definitions_.all) keep_only_needs(definition);
  spread(definitions_.all, find_needs);
}

void Program::find_amounts(const InputValues& inputs) {
  const auto takes_chances = [](const Definition& each) { return each.control && each.control->spelling; };
  if (std::ranges::none_of(definitions_.all, takes_chances)) return;
  std::deque<Statement> statements;
  std::vector<const Node*> formulas;
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    try {
      if (const Definition* definition = definition_at(at)) {
        if (definition->body) formulas.push_back(definition->body.get());
        continue;
      }
      statements.push_back(Parser(document_, lines_[at], definitions_).statement());
      each_child(statements.back(), [&](const Node& formula) { formulas.push_back(&formula); });
    } catch (const Failure&) {
      continue;
    }
  }
  const std::set<const Definition*> amounts = amounts_in(formulas);
  for (Definition& definition : definitions_.all) {
    definition.is_amount = takes_chances(definition) && amounts.contains(&definition);
    if (definition.is_amount) parse(definition, inputs);
  }
}

/// `unique(p) = 3` defines a function in place of the built-in one only if `p` is a new name. Else it is a comparison.
void Program::name_definitions() {
  std::vector<Definition> heads;
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    std::optional<Definition> head = head_of(document_, lines_[at]);
    if (head) heads.emplace_back(*std::move(head)).line = at;
  }
  std::set<std::string> keys;
  for (const Definition& head : heads) keys.insert(head.key);
  const auto is_defined = [&](const Parameter& parameter) {
    return keys.contains(parameter.key) || definitions_.find(parameter.key);
  };
  for (Definition& head : heads) {
    const bool is_built_in = builtin_called(Scanner(document_, lines_[head.line]).identifier()) || is_keyword(head.key);
    if (!is_built_in || std::ranges::none_of(head.parameters, is_defined)) add(std::move(head));
  }
}

void Program::learn_words(std::size_t line) {
  const std::u16string_view text = Scanner(document_, lines_[line]).rest();
  if (text.find_first_of(u"{:") == std::u16string_view::npos || definition_at(line)) return;
  try {
    Parser(document_, lines_[line], definitions_).statement();
  } catch (const Failure&) {
    return;
  }
}

void Program::add(Definition definition) {
  Definition& added = definitions_.all.emplace_back(std::move(definition));
  if (!limits::definitions.allows(real(definitions_.all.size()))) {
    added.mistake = limits::definitions.failure(added.name);
  } else if (!added.key.empty()) {
    const auto [first, is_new] = definitions_.by_key.try_emplace(added.key, &added);
    if (is_new) return;
    first->second->is_repeated = true;
    added.mistake = defined_twice(source(), *first->second, added, definitions_);
  }
}

void Program::read(const Line& line, const Callback<void(Parser&)>& rule) const {
  Parser parser(document_, line, definitions_);
  try {
    rule(parser);
  } catch (const Failure& failure) {
    if (definitions_.learning) throw;
    if (line.label) check_label_as_head(document_, line, definitions_);
    check_other_spellings(failure, Scanner(document_, line), parser.names_in_scope());
    throw;
  }
}

void Program::parse(Definition& definition, const InputValues& inputs) const {
  const Line& line = lines_[definition.line];
  const auto is_for_it = [&](const auto& input) { return key_of(input.first) == definition.key; };
  const auto value = definition.is_input ? std::ranges::find_if(inputs, is_for_it) : inputs.end();
  definition.mistake.reset();
  try {
    read(line, [&](Parser& parser) { parser.define(definition, value == inputs.end() ? nullptr : &value->second); });
  } catch (const Failure& failure) {
    definition.body = nullptr;
    definition.mistake = with_indentation_blamed(failure, document_, line, definitions_);
  }
}

const Definition* Program::definition_at(std::size_t line) const {
  const auto found = std::ranges::lower_bound(definitions_.all, line, {}, &Definition::line);
  return found != definitions_.all.end() && found->line == line ? &*found : nullptr;
}

Statement Program::statement_at(std::size_t line) const {
  check_line_traps(document_, lines_[line], definitions_);
  Statement statement;
  read(lines_[line], [&](Parser& parser) { statement = parser.statement(); });
  find_swept_definitions(statement, lines_[line], *this);
  dice_as_names_.check(line, source());
  traps::check_written(statement, *this);
  find_uses(statement);
  return statement;
}

bool Program::parses() const {
  try {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const Definition* definition = definition_at(at);
      if (!definition) Parser(document_, lines_[at], definitions_).statement();
      if (definition && !definition->body) return false;
    }
    return true;
  } catch (const Failure&) {
    return false;
  }
}

bool parses(std::string_view text, const Definitions* outer) { return Program(Source(text), {}, outer).parses(); }

std::string key_of(const std::string& name) {
  std::u16string folded(Source(name).folded());
  std::ranges::transform(folded, folded.begin(), to_lower);
  return to_utf8(folded);
}

}  // namespace pipwise::detail::notation
