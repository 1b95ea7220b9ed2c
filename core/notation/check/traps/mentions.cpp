#include "notation/check/traps/mentions.hpp"

#include <algorithm>

namespace pipwise::detail::notation::traps {
namespace {

using Names = std::map<Subject, std::string>;

/// Puts the names in the place of their subjects. A definition that leads to one is written out, since it cannot see
/// the names of the text that uses it.
std::vector<Edit> renamed(Whole& whole, const Instance& instance, const std::vector<Mention>& mentions,
                          const Names& names) {
  std::vector<Edit> edits;
  std::set<const Node*> done;
  for (const Mention& mention : mentions) {
    const auto name = names.find(mention.subject);
    if (name == names.end() || !done.insert(mention.node).second) continue;
    const Note& note = instance[*mention.node];
    if (mention.is_direct()) {
      edits.push_back({mention.node->span, name->second});
    } else {
      whole.write_out(*mention.node, renamed(whole, *note.callee, note.callee->summary->mentions, names), edits,
                      note.is_copied);
    }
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

/// The formula before which a roll can be named: `rest`, or the body of a `let` in it whose name the roll uses.
const Node* in_sight_of(const Node& roll, const Node* rest) {
  descend(*rest, [&](const Node& node) {
    if (node.span.start > roll.span.start || node.span.end < roll.span.end) return false;
    const auto* let = node.as<Let>();
    if (let && roll.mentions[let->slot] && let->body->span.start <= roll.span.start) rest = let->body.get();
    return true;
  });
  return rest;
}

void add_names(std::vector<Edit>& edits, const std::string& values, const Node* rest, const Stretch& stretch,
               bool are_decks, bool joins_state) {
  const From* from = stretch.from;
  const bool is_in_list = rest->as<Let>() && rest->as<Let>()->name.start == rest->span.start;
  if (are_decks || joins_state) edits.push_back(before(from->names[0], values + ", "));
  if (!are_decks && is_in_list) edits.push_back(before(rest->span, values + ", "));
  if (!are_decks && !is_in_list)
    add_let(edits, values, *rest, rest == stretch.parts[0] ? stretch.count : nullptr, false);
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
  const Node* rest = stretch.parts[0];
  std::vector<Edit> once;
  std::set<Subject> seen;
  std::set<const Node*> fresh;
  for (const Mention& mention : stretch.mentions) {
    const Subject& subject = mention.subject;
    if (!subjects.contains(subject)) continue;
    const bool is_first = seen.insert(subject).second;
    const auto* counted = mention.node->as<Dice>();
    if (!is_first || are_decks) fresh.insert(counted ? &without_brackets(*counted->sides) : mention.node);
    if (!is_first) continue;
    if (subject.count == 0 && subject.value && subject.value->span.start >= stretch.parts[0]->span.start) {
      once.insert(once.end(), {before(subject.value->span, "1 ("), after(subject.value->span, ")")});
      continue;
    }
    const std::string own = whole.text(mention.origin->span);
    const bool keeps_name = !joins_state && !subject.value && keeps_its_name(stretch, subject, are_decks);
    names[subject] = subject.count != 0 ? whole.new_name("r") : keeps_name ? own : whole.new_name(own);
    if (subject.count != 0) rest = in_sight_of(*mention.origin, rest);
    values += fill(values.empty() ? "$0 = $1$2" : ", $0 = $1$2",
                   {names[subject], needs_one_try(stretch, subject) ? "1 " : "", own});
  }
  std::ranges::move(renamed(whole, instance, stretch.mentions, names), std::back_inserter(once));
  if (!values.empty()) add_names(once, values, rest, stretch, are_decks, joins_state);
  std::vector<Edit> anew;
  for (const Node* node : fresh) anew.push_back(before(node->span, "fresh "));
  return {whole.joined(once), whole.joined(anew)};
}

}  // namespace pipwise::detail::notation::traps
