// `let ac = 20 in attack`: a name that nothing uses, where the definition that it hides is used through others.
// A state is such a name even if the rounds use it, since those definitions do not follow it.
#include <algorithm>
#include <set>

#include "messages/en/traps.hpp"
#include "notation/check/traps/spelling.hpp"

namespace pipwise::detail::notation::traps {
namespace {

class Hidden {
 public:
  /// `scope` is where the name could be used.
  Hidden(Whole& whole, const std::string& key, std::vector<const Node*> scope)
      : whole_(whole), scope_(std::move(scope)) {
    const Definition* hidden = whole.program.definitions().find(key);
    if (!hidden || !hidden->parameters.empty()) return;
    Mentioned used;
    for (const Node* formula : scope_) {
      descend(*formula, [&](const Node& node) {
        if (node.as<Use>()) used.definitions.push_back(node.as<Use>()->definition);
        return node.unfolds;
      });
    }
    std::multimap<const Definition*, const Definition*> users;
    for (const Definition* user : whole.program.definitions().reached_from(used)) {
      for (const Definition* each : user->mentioned.definitions) users.emplace(each, user);
    }
    for (std::vector waiting{hidden}; !waiting.empty();) {
      auto [user, end] = users.equal_range(waiting.back());
      for (waiting.pop_back(); user != end; ++user) {
        if (user->second != hidden && users_.insert(user->second).second) waiting.push_back(user->second);
      }
    }
  }

  bool is_reached() const { return !users_.empty(); }

  /// With the definitions that lead to it written out, so that they see the name, if that can be done.
  void add_written_out(std::vector<Edit>& fixes) {
    std::vector<Edit> edits;
    for (const Node* formula : scope_) write_out(*formula, edits);
    if (room_ >= 0) fixes.push_back(whole_.joined(edits));
  }

 private:
  void write_out(const Node& formula, std::vector<Edit>& edits) {
    descend(formula, [&](const Node& node) {
      const Definition* used = node.as<Use>() ? node.as<Use>()->definition : nullptr;
      if (!users_.contains(used)) return true;
      room_ = used->body ? room_ - 1 : -1;
      if (room_ < 0) return false;
      std::vector<Edit> inner;
      write_out(*used->body, inner);
      whole_.write_out(node, std::move(inner), edits);
      return true;
    });
  }

  Whole& whole_;
  std::vector<const Node*> scope_;
  /// The definitions in scope that lead to the hidden one.
  std::set<const Definition*> users_;
  int room_ = 8;
};

bool is_used(std::size_t slot, const std::vector<const Node*>& scope) {
  return std::ranges::any_of(scope, [&](const Node* node) { return node->mentions[slot]; });
}

/// Whether it is plainly not meant to stand for the definition: it starts as a copy, or adds up what that yields.
bool is_own_state(Whole& whole, const Let& start, const Definition& hidden) {
  bool is_own = Hidden(whole, start.key, {start.value.get()}).is_reached();
  descend(*start.value, [&](const Node& node) {
    is_own = is_own || ((node.as<Name>() || node.as<Use>()) && key_of(whole.text(node.word)) == start.key);
    return true;
  });
  const bool starts_empty = start.value->literal() == 0 && hidden.body && hidden.body->literal() != 0;
  descend(*start.body, [&](const Node& node) {
    const auto* next = node.as<Let>();
    if (next && next->key == start.key && next->value->mentions[start.slot])
      is_own = is_own || hidden.reaches_dice || (starts_empty && next->value->unfolds);
    return true;
  });
  return is_own;
}

/// The meanings: the definitions written out, and another name.
void refuse_if_reached(Whole& whole, Span name, std::size_t slot, const std::vector<const Node*>& scope) {
  const std::string key = key_of(whole.text(name));
  Hidden hidden(whole, key, scope);
  if (!hidden.is_reached()) return;
  const std::string other = whole.new_name(whole.text(name));
  std::vector<Edit> renamed{{name, other}};
  std::set starts{name.start};
  for (const Node* formula : scope) {
    descend(*formula, [&](const Node& node) {
      const Span word = node.as<Let>() ? node.as<Let>()->name : node.word;
      const bool is_name = node.as<Let>() || (node.as<Name>() && node.as<Name>()->slot >= slot);
      if (is_name && key_of(whole.text(word)) == key && starts.insert(word.start).second)
        renamed.push_back({word, other});
      return true;
    });
  }
  std::vector<Edit> fixes;
  hidden.add_written_out(fixes);
  fixes.push_back(whole.joined(renamed));
  whole.refuse(name_unseen, name, name_unseen_hint, std::move(fixes));
}

}  // namespace

void check_hidden(Whole& whole, const Node& node, const Node* before_it) {
  const Let& let = *node.as<Let>();
  const Definition* namesake = whole.program.definitions().find(let.key);
  if (!namesake) return;
  const bool opens = std::ranges::count(opening_lets(*whole.parts[0]), &let) > 0;
  std::vector scope = opens && let.role == Let::Role::plain ? whole.parts : std::vector<const Node*>(1);
  scope[0] = let.body.get();
  if (opens && let.role == Let::Role::start && whole.condition) scope.push_back(whole.condition);
  if (let.role == Let::Role::start ? is_own_state(whole, let, *namesake) : is_used(let.slot, scope)) return;
  if (let.role != Let::Role::plain) return refuse_if_reached(whole, let.name, let.slot, scope);
  Hidden hidden(whole, let.key, std::move(scope));
  if (!hidden.is_reached()) return;
  const auto follows_comma = [](const Node& each) {
    return each.as<Let>() && each.as<Let>()->role == Let::Role::plain && each.as<Let>()->name.start == each.span.start;
  };
  const Edit removal{follows_comma(*let.body) ? Span{let.name.start, let.body->span.start}
                     : follows_comma(node)    ? Span{before_it->span.end, let.value->span.end}
                                              : Span{node.span.start, let.body->span.start},
                     ""};
  std::vector<Edit> fixes;
  if (opens && whole.statement && !let.value->has_dice && let.value->mentions.none()) {
    const std::vector<Sweep>& sweeps = whole.statement->sweeps;
    const std::string sweep =
        fill(sweeps.empty() ? "for $0 in {$1}: " : "$0 in {$1}, ", {whole.text(let.name), whole.text(let.value->span)});
    fixes.push_back(whole.joined({before(sweeps.empty() ? whole.parts[0]->span : sweeps[0].span, sweep), removal}));
  } else {
    hidden.add_written_out(fixes);
  }
  fixes.push_back(removal);
  whole.refuse(name_unseen, let.name, name_unseen_hint, std::move(fixes));
}

void check_hidden(Whole& whole, Span name, std::size_t slot, const std::vector<const Node*>& scope) {
  if (!is_used(slot, scope)) refuse_if_reached(whole, name, slot, scope);
}

}  // namespace pipwise::detail::notation::traps
