#include "notation/check/traps/mentions.hpp"

#include <algorithm>

namespace pipwise::detail::notation::traps {
namespace {

using Names = std::map<Subject, std::string>;

/// Puts the names in the place of their subjects. A definition that leads to one is written out, since it cannot see
/// the names of the text that uses it.
std::vector<Edit> renamed(const Whole& whole, const Instance& instance, const std::vector<Mention>& mentions,
                          const Names& names) {
  std::vector<Edit> edits;
  std::set<const Node*> done;
  for (const Mention& mention : mentions) {
    const auto name = names.find(mention.subject);
    if (name == names.end() || !done.insert(mention.node).second) continue;
    const Instance* callee = mention.is_direct() ? nullptr : instance[*mention.node].callee;
    edits.push_back(
        {mention.node->span,
         callee ? whole.written_out(*callee->definition, renamed(whole, *callee, callee->summary->mentions, names))
                : name->second});
  }
  return edits;
}

/// Whether the subject's own name can be taken for the one roll, which it cannot where `3 sword` wants new ones.
bool keeps_its_name(const Stretch& stretch, const Subject& subject, bool is_deck) {
  std::ptrdiff_t others = 0;
  for (const Mention& mention : stretch.mentions) {
    if (mention.subject != subject || is_deck) continue;
    if (!mention.is_direct()) return false;
    --others;
  }
  for (const Node* part : stretch.parts) {
    descend(*part, [&](const Node& node) {
      if (subject_at(node) == subject && (!is_deck || node.says_fresh)) ++others;
      return true;
    });
  }
  return others == 0;
}

/// A `let` rolls a chance that is tested, but not one that is only handed on.
bool needs_one_try(const Stretch& stretch, const Subject& subject) {
  return std::ranges::any_of(stretch.mentions, [&](const Mention& mention) {
    return mention.subject == subject && mention.kind == Mention::Kind::chance && !mention.node->is_tested;
  });
}

void add_names(std::vector<Edit>& edits, const std::string& values, const Stretch& stretch, bool are_decks,
               bool joins_state) {
  const From* from = stretch.from;
  if (are_decks || joins_state) edits.push_back(before(from->names[0], values + ", "));
  if (!are_decks && from) edits.push_back(before(from->round->span, values + ", "));
  if (!from) add_let(edits, values, *stretch.parts[0], stretch.count, false);
  if (joins_state)
    edits.insert(edits.end(), {before(from->until->span, "rounds > 0 and ("), after(from->until->span, ")")});
}

}  // namespace

Subject subject_at(const Node& node) {
  if (const auto* name = node.as<Name>()) return {nullptr, name->slot, name->value};
  return {node.as<Use>() ? node.as<Use>()->definition : nullptr};
}

void add_let(std::vector<Edit>& edits, const std::string& names, const Node& formula, const Node* count,
             bool needs_brackets) {
  if (count) edits.push_back({{count->span.end, formula.span.start}, "d"});
  edits.push_back(before(formula.span, fill(count || needs_brackets ? "(let $0 in " : "let $0 in ", {names})));
  if (count || needs_brackets) edits.push_back(after(formula.span, ")"));
}

std::vector<Edit> once_or_fresh(Whole& whole, const Instance& instance, const Stretch& stretch,
                                const std::set<Subject>& subjects, bool are_decks) {
  const From* from = stretch.from;
  // `until` sees only the state, which the roll must then join.
  const bool joins_state =
      from && !are_decks && std::ranges::any_of(stretch.mentions, [&](const Mention& mention) {
        return subjects.contains(mention.subject) && mention.node->span.start >= from->until->span.start;
      });
  Names names;
  std::string values;
  std::vector<Edit> once;
  std::set<Subject> seen;
  std::set<const Node*> fresh;
  for (const Mention& mention : stretch.mentions) {
    const Subject& subject = mention.subject;
    if (!subjects.contains(subject)) continue;
    const bool is_first = seen.insert(subject).second;
    if (!is_first || are_decks) fresh.insert(mention.node);
    if (!is_first) continue;
    if (subject.value && subject.value->span.start >= stretch.parts[0]->span.start) {
      once.insert(once.end(), {before(subject.value->span, "1 ("), after(subject.value->span, ")")});
      continue;
    }
    const std::string own = whole.text(mention.is_direct() ? mention.node->span : subject.definition->name);
    const bool keeps_name = !joins_state && !subject.value && keeps_its_name(stretch, subject, are_decks);
    names[subject] = keeps_name ? own : whole.new_name(own);
    values += fill(values.empty() ? "$0 = $1$2" : ", $0 = $1$2",
                   {names[subject], needs_one_try(stretch, subject) ? "1 " : "", own});
  }
  std::ranges::move(renamed(whole, instance, stretch.mentions, names), std::back_inserter(once));
  if (!values.empty()) add_names(once, values, stretch, are_decks, joins_state);
  std::vector<Edit> anew;
  for (const Node* node : fresh) anew.push_back(before(node->span, "fresh "));
  return {whole.joined(once), whole.joined(anew)};
}

}  // namespace pipwise::detail::notation::traps
