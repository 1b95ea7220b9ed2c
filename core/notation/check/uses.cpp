// What is wanted of a node comes from above, but what is wanted of a name's value comes from the uses of the name,
// which stand after it. So a formula is gone through until no name gains a use. In `let p = if c then 2d6 else 3d6 in
// highest(p)`, the first time finds that the dice of `p` are asked about, and the second hands that on to the branches.
#include <algorithm>
#include <array>

#include "notation/check/check.hpp"

namespace pipwise::detail::notation {
namespace {

/// See `Test::takes_pool`.
bool may_list_faces(const Node& node, const Node& child) {
  const auto has = [&](const std::vector<Test>& tests) {
    return std::ranges::any_of(tests, [&](const Test& test) { return test.takes_pool && test.value.get() == &child; });
  };
  if (const auto* call = node.as<Call>()) return has(call->tests) || has(call->failures);
  if (const auto* modified = node.as<Modified>())
    return std::ranges::any_of(modified->modifiers, has, &Modifier::tests);
  return node.as<Membership>() && has(node.as<Membership>()->tests);
}

class UseFinder {
 public:
  /// Gives the number of nodes.
  std::size_t settle(const Callback<void()>& visit_all) {
    do {
      nodes_ = 0;
      visit_all();
    } while (std::exchange(has_news_, false));
    return nodes_;
  }

  /// Without a place for them, the name's uses are not wanted.
  void declare(std::size_t slot, Wanted* uses = nullptr) { names_[slot] = uses; }

  /// The names that open a formula stay declared after it, for a condition or another side.
  void visit(const Node& node, Wanted wanted = Wanted::total) {
    node.id = nodes_++;
    node.wanted = wanted;
    if (const auto* name = node.as<Name>()) use(name->slot, wanted);
    const auto* let = node.as<Let>();
    const auto* over = node.as<Over>();
    const auto* from = node.as<From>();
    std::size_t at = 0;
    each_child(node, [&](const Node& child) {
      if (let && &child == let->body.get()) declare(let->slot, &let->uses);
      if (over && &child == over->body.get()) declare(over->slot);
      if (node.as<Lookup>() && &child != node.as<Lookup>()->subject.get()) declare(node.as<Lookup>()->slot);
      const bool is_in_rounds = from && &child != from->give.get();
      visit(child, is_in_rounds ? Wanted::total : wanted_of(node, child, at));
      if (!node.as<Lookup>() || &child == node.as<Lookup>()->bands[at].value.get()) ++at;
      if (from && &child == from->round.get()) hand_on_state(*from);
    });
  }

 private:
  void use(std::size_t slot, Wanted wanted) {
    if (!names_[slot] || *names_[slot] >= wanted) return;
    *names_[slot] = wanted;
    has_news_ = true;
  }

  /// What is wanted of the state is wanted of the next state too.
  void hand_on_state(const From& from) {
    for (std::size_t slot = from.first; slot < from.counter; ++slot)
      use(from.next(slot).as<Name>()->slot, from.next(slot).wanted = *names_[slot]);
  }

  /// A bracket adds up the dice in it. But `count((if c then 2d6 else 3d6) >= 5)` cannot be written without one, so
  /// where only dice will do, a bracket around anything but a pool is looked through.
  static Wanted only_dice(const Node& child, Wanted wanted = Wanted::dice) {
    if (auto* bracket = child.as<Bracket>()) bracket->hands_on = !bracket->inner->is_pool();
    return wanted;
  }

  /// `at` is the place of the child, or in a table that of its band.
  static Wanted wanted_of(const Node& node, const Node& child, std::size_t at) {
    const auto if_so = [&](bool hands_on) { return hands_on ? node.wanted : Wanted::total; };
    if (may_list_faces(node, child)) return Wanted::dice;
    if (const auto* call = node.as<Call>()) {
      const Takes takes = at < call->arguments.size() ? call->function->takes.at(at) : Takes::number;
      return takes < Takes::dice ? Wanted::total : takes < Takes::dice_or_total ? only_dice(child) : Wanted::dice;
    }
    if (const auto* let = node.as<Let>()) {
      return at > 0 ? node.wanted : let->role == Let::Role::assignment ? only_dice(child, let->uses) : let->uses;
    }
    if (const auto* use = node.as<Use>()) {
      const Wanted uses = use->definition->parameters[at].uses;
      return uses == Wanted::as_result ? node.wanted : uses;
    }
    if (const auto* modified = node.as<Modified>())
      return at == 0 && !modified->advantage() ? Wanted::dice : Wanted::total;
    if (const auto* over = node.as<Over>()) return &child == over->pool.get() ? Wanted::dice : Wanted::total;
    if (const auto* bracket = node.as<Bracket>()) return if_so(bracket->hands_on);
    if (const auto* group = node.as<Group>()) return if_so(!group->of_totals);
    if (const auto* lookup = node.as<Lookup>()) return if_so(&child == lookup->bands[at].value.get());
    return if_so(node.as<FieldOf>() || node.as<From>() || (node.as<If>() && at > 0));
  }

  /// By slot.
  std::array<Wanted*, Slots().size()> names_{};
  std::size_t nodes_ = 0;
  bool has_news_ = false;
};

}  // namespace

void find_uses(Statement& statement) {
  UseFinder finder;
  statement.nodes = finder.settle([&] { each_child(statement, [&](const Node& node) { finder.visit(node); }); });
  find_needs(statement);
}

bool find_uses(Definition& definition) {
  if (!definition.body) return false;
  const std::vector<Parameter> before = definition.parameters;
  UseFinder finder;
  for (std::size_t slot = 0; slot < before.size(); ++slot) finder.declare(slot, &definition.parameters[slot].uses);
  definition.nodes = finder.settle([&] {
    finder.visit(*definition.body, Wanted::as_result);
    for (const NodePtr& choice : definition.other_choices) finder.visit(*choice, Wanted::as_result);
  });
  return !std::ranges::equal(before, definition.parameters, {}, &Parameter::uses, &Parameter::uses);
}

}  // namespace pipwise::detail::notation
