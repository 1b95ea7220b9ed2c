// `let ac = 20 in attack`: a name that nothing uses, where the definition that it hides is used through others.
#include <algorithm>
#include <set>

#include "messages/en/traps.hpp"
#include "notation/check/traps/spelling.hpp"

namespace pipwise::detail::notation::traps {
namespace {

class Hidden {
 public:
  /// `scope` is where the name could be used.
  Hidden(const Whole& whole, const std::string& key, std::size_t slot, std::vector<const Node*> scope)
      : whole_(whole), scope_(std::move(scope)) {
    const Definition* hidden = whole.program.definitions().find(key);
    const auto uses_name = [&](const Node* node) { return node->mentions[slot]; };
    if (!hidden || !hidden->parameters.empty() || std::ranges::any_of(scope_, uses_name)) return;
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
      room_ = used->parameters.empty() && used->body ? room_ - 1 : -1;
      if (room_ < 0) return false;
      std::vector<Edit> inner;
      write_out(*used->body, inner);
      edits.push_back({node.span, whole_.written_out(*used, std::move(inner))});
      return false;
    });
  }

  const Whole& whole_;
  std::vector<const Node*> scope_;
  /// The definitions in scope that lead to the hidden one.
  std::set<const Definition*> users_;
  int room_ = 8;
};

}  // namespace

void check_hidden(Whole& whole, const Node& node, const Node* before_it) {
  const Let& let = *node.as<Let>();
  if (let.body->mentions[let.slot]) return;
  const bool opens = std::ranges::count(opening_lets(*whole.parts[0]), &let) > 0;
  std::vector scope = opens ? whole.parts : std::vector<const Node*>(1);
  scope[0] = let.body.get();
  Hidden hidden(whole, let.key, let.slot, std::move(scope));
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

void check_hidden(Whole& whole, const Parameter& parameter) {
  const auto slot = static_cast<std::size_t>(&parameter - whole.definition->parameters.data());
  Hidden hidden(whole, parameter.key, slot, whole.parts);
  if (!hidden.is_reached()) return;
  std::vector<Edit> fixes;
  hidden.add_written_out(fixes);
  fixes.push_back({parameter.name, whole.new_name(whole.text(parameter.name))});
  whole.refuse(name_unseen, parameter.name, name_unseen_hint, std::move(fixes));
}

}  // namespace pipwise::detail::notation::traps
