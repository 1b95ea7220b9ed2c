// A name of a `for` sets the definition of that name, as a reader sets an input.
#include <algorithm>
#include <set>

#include "messages/en/rules.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise::detail::notation {
namespace {

/// What the part of a line that follows one name of its `for` uses.
struct AfterSweep {
  AfterSweep(const Statement& statement, std::size_t slot) : statement(statement), slot(slot) {
    each_child(statement, [&](const Node& node) {
      if (node.span.start >= statement.sweeps[slot].span.end) visit(node);
    });
    while (!waiting.empty()) {
      const Definition* next = waiting.back();
      waiting.pop_back();
      if (!reached.insert(next).second || std::ranges::count(statement.sweeps, next->key, &Sweep::name) > 0) continue;
      waiting.insert(waiting.end(), next->mentioned.definitions.begin(), next->mentioned.definitions.end());
    }
  }

  void visit(const Node& node) {
    if (node.as<Name>() && node.as<Name>()->slot == slot) own_uses.push_back(node.span);
    if (node.as<Use>()) waiting.push_back(node.as<Use>()->definition);
    each_child(node, [&](const Node& child) { visit(child); });
  }

  const Statement& statement;
  std::size_t slot;
  std::vector<Span> own_uses;
  std::vector<const Definition*> waiting;
  std::set<const Definition*> reached;
};

[[noreturn]] void refuse_both(const Sweep& sweep, std::vector<Span> uses, const Line& line, const Program& program) {
  const Source& source = program.source();
  const Span name{sweep.span.start, sweep.span.start + uses[0].end - uses[0].start};
  const std::string word = source.text(name);
  std::string other = word + "_2";
  while (key_of(source.text({0, source.size()})).find(key_of(other)) != std::string::npos) other += '2';
  const auto renamed = [&](std::string before) {
    Edit edit{{line.whole.start, line.whole.start}, std::move(before)};
    for (const Span use : uses)
      edit.replacement += source.text({std::exchange(edit.span.end, use.end), use.start}) + other;
    return edit;
  };
  const Edit everywhere = renamed(fill("$0$1 = $2\n", {std::string(line.indent, ' '), other, word}));
  uses.insert(uses.begin(), name);
  fail(ErrorKind::ambiguous, say(swept_twice, {source.excerpt(name)}), name, swept_twice_hint,
       {everywhere, renamed("")});
}

}  // namespace

void find_swept_definitions(Statement& statement, const Line& line, const Program& program) {
  for (std::size_t slot = 0; slot < statement.sweeps.size(); ++slot) {
    Sweep& sweep = statement.sweeps[slot];
    const Definition* definition = program.definitions().find(sweep.name);
    if (!definition || !definition->parameters.empty()) continue;
    const AfterSweep after(statement, slot);
    if (!after.reached.contains(definition)) continue;
    if (!after.own_uses.empty()) refuse_both(sweep, after.own_uses, line, program);
    sweep.sets = definition;
  }
}

}  // namespace pipwise::detail::notation
