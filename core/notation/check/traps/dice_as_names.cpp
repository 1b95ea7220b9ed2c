// `d1 = d6` compares two dice, since a die cannot be a name. Where another line uses `d1`, it was likely meant as one.
#include <algorithm>

#include "messages/en/traps.hpp"
#include "notation/check/traps/spelling.hpp"
#include "notation/check/traps/traps.hpp"
#include "notation/syntax/parser.hpp"

namespace pipwise::detail::notation::traps {
namespace {

/// Each carries the fixes, which mend all such lines and may be as long as the text.
constexpr std::size_t most_marked = 20;

/// Of a die that could be a name, such as `d2`.
std::optional<Outcome> sides_of(const Node& node) {
  const auto* dice = node.as<Dice>();
  return dice && !dice->count && dice->kind == DieKind::numbered ? dice->sides->literal() : std::nullopt;
}

bool looks_defined(const Program& program, const Line& line) {
  Scanner scanner(program.document(), line);
  if (line.label || !scanner.sees_die()) return false;
  scanner.skip(scanner.identifier().size());
  return scanner.sees("=") && !scanner.sees("==");
}

/// As a question it is odd: it compares the die with another roll, or has a sure answer.
bool is_odd(const Comparison& comparison) {
  const std::optional<Outcome> sides = sides_of(*comparison.left);
  const Node& value = *comparison.test.value;
  return sides && sides != sides_of(value) && (value.has_dice || *sides < 2 || value.literal() > sides);
}

}  // namespace

DiceAsNames::DiceAsNames(const Program& program) {
  const auto is_head = [&](const Line& line) { return looks_defined(program, line); };
  if (program.lines().size() < 2 || std::ranges::none_of(program.lines(), is_head)) return;
  struct Head {
    std::size_t line;
    Span die;
    Span sign;
  };
  std::multimap<Outcome, Head> odd;
  std::multimap<Outcome, Span> uses;
  for (std::size_t at = 0; at < program.lines().size(); ++at) {
    const Comparison* head = nullptr;
    const auto add_uses = [&](const Node& formula) {
      descend(formula, [&](const Node& node) {
        const bool is_own = head && sides_of(node) == sides_of(*head->left);
        if (sides_of(node) && !is_own) uses.emplace(*sides_of(node), node.span);
        return true;
      });
    };
    if (const Definition* definition = program.definition_at(at)) {
      if (definition->body) add_uses(*definition->body);
      continue;
    }
    try {
      const Statement statement = Parser(program.document(), program.lines()[at], program.definitions()).statement();
      if (is_head(program.lines()[at])) head = statement.sides[0]->as<Comparison>();
      if (head && is_odd(*head))
        odd.emplace(*sides_of(*head->left), Head{at, head->left->span, head->test.relation_span});
      each_child(statement, add_uses);
    } catch (const Failure&) {
      continue;
    }
  }
  std::vector<Edit> named;
  std::vector<Edit> compared;
  const auto rename = [&](Outcome sides, Span die) { named.push_back({die, "die" + std::to_string(sides)}); };
  for (const auto& [sides, head] : odd) {
    // Several such lines ask several questions about one die.
    if (!uses.contains(sides) || odd.upper_bound(sides) != std::next(odd.lower_bound(sides))) continue;
    if (heads.size() < most_marked) heads[head.line] = head.die;
    rename(sides, head.die);
    for (auto [use, end] = uses.equal_range(sides); use != end; ++use) rename(sides, use->second);
    compared.push_back({head.sign, "=="});
  }
  if (!heads.empty()) fixes = {joined(program.source(), named), joined(program.source(), compared)};
}

void DiceAsNames::check(std::size_t line, const Source& source) const {
  const auto head = heads.find(line);
  if (head == heads.end()) return;
  fail(ErrorKind::ambiguous, say(die_as_name, {source.excerpt(head->second)}), head->second, die_as_name_hint, fixes);
}

}  // namespace pipwise::detail::notation::traps
