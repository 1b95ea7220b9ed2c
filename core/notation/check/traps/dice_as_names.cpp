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

/// The lines that begin with a die and `=`, and where else it stands.
struct Spelt {
  struct Head {
    std::size_t line;
    Span die;
    Span sign;
    bool is_odd;
  };
  std::vector<Head> heads;
  std::vector<Span> uses;

  /// Several odd lines ask several questions about one die.
  bool seems_named() const {
    return !uses.empty() && std::ranges::count(heads, true, &Head::is_odd) == 1 && heads[0].is_odd;
  }
};

}  // namespace

DiceAsNames::DiceAsNames(const Program& program) {
  const auto is_head = [&](const Line& line) { return looks_defined(program, line); };
  if (program.lines().size() < 2 || std::ranges::none_of(program.lines(), is_head)) return;
  std::map<Outcome, Spelt> dice;
  for (std::size_t at = 0; at < program.lines().size(); ++at) {
    const Comparison* head = nullptr;
    const auto add_uses = [&](const Node& formula) {
      descend(formula, [&](const Node& node) {
        const bool is_own = head && sides_of(node) == sides_of(*head->left);
        if (sides_of(node) && !is_own) dice[*sides_of(node)].uses.push_back(node.span);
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
      if (head && sides_of(*head->left))
        dice[*sides_of(*head->left)].heads.push_back({at, head->left->span, head->test.relation_span, is_odd(*head)});
      each_child(statement, add_uses);
    } catch (const Failure&) {
      continue;
    }
  }
  if (std::ranges::none_of(dice, [](const auto& each) { return each.second.seems_named(); })) return;
  std::vector<Edit> named;
  std::vector<Edit> compared;
  // Once one die is a name, so is any other that is oddly set, or is the next of `d1`, `d2` and so on.
  Outcome next = 1;
  for (const auto& [sides, die] : dice) {
    if (die.heads.empty() || die.heads.size() + die.uses.size() < 2 || (!die.heads[0].is_odd && sides != next))
      continue;
    next = sides + 1;
    if (heads.size() < most_marked) heads[die.heads[0].line] = die.heads[0].die;
    const std::string name = "die" + std::to_string(sides);
    for (const Span use : die.uses) named.push_back({use, name});
    for (const Spelt::Head& head : die.heads) {
      named.push_back({head.die, name});
      compared.push_back({head.sign, "=="});
      if (&head != die.heads.data()) named.push_back(compared.back());
    }
  }
  fixes = {joined(program.source(), named), joined(program.source(), compared)};
}

void DiceAsNames::check(std::size_t line, const Source& source) const {
  const auto head = heads.find(line);
  if (head == heads.end()) return;
  fail(ErrorKind::ambiguous, say(die_as_name, {source.excerpt(head->second)}), head->second, die_as_name_hint, fixes);
}

}  // namespace pipwise::detail::notation::traps
