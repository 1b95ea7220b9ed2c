#include "notation/syntax/tree.hpp"

#include <algorithm>

namespace pipwise::detail::notation {
namespace {

using Children = std::vector<const Node*>;

void append(Children& children, const std::vector<Test>& tests) {
  for (const Test& test : tests) children.insert(children.end(), {test.value.get(), test.last.get()});
}

void append(Children& children, const std::vector<Range>& ranges) {
  for (const auto& [first, last, step, repeats] : ranges) {
    for (const NodePtr* part : {&first, &last, &step, &repeats}) children.push_back(part->get());
  }
}

Children all_of(const std::vector<NodePtr>& nodes) {
  Children children;
  for (const NodePtr& node : nodes) children.push_back(node.get());
  return children;
}

Children children_of(const Number& /*leaf*/) { return {}; }
Children children_of(const Name& /*leaf*/) { return {}; }
Children children_of(const Quoted& /*leaf*/) { return {}; }
Children children_of(const Group& group) { return all_of(group.members); }
Children children_of(const Bracket& bracket) { return {bracket.inner.get()}; }
Children children_of(const Negation& negation) { return {negation.operand.get()}; }
Children children_of(const Not& opposite) { return {opposite.operand.get()}; }
Children children_of(const Comparison& comparison) { return {comparison.left.get(), comparison.test.value.get()}; }
Children children_of(const If& choice) { return {choice.condition.get(), choice.yes.get(), choice.no.get()}; }
Children children_of(const Let& let) { return {let.value.get(), let.body.get()}; }

Children children_of(const Use& use) { return all_of(use.arguments); }
Children children_of(const Percent& percent) { return {percent.amount.get()}; }
Children children_of(const Conditioned& whole) { return {whole.formula.get(), whole.condition.get()}; }

Children children_of(const Record& record) { return all_of(record.values); }
Children children_of(const FieldOf& field) { return {field.base.get()}; }
Children children_of(const From& from) { return {from.round.get(), from.until.get(), from.give.get()}; }

Children children_of(const Over& over) {
  Children children{over.pool.get(), over.body.get()};
  append(children, over.ranges);
  return children;
}

Children children_of(const Membership& membership) {
  Children children{membership.left.get()};
  append(children, membership.tests);
  return children;
}

Children children_of(const Lookup& lookup) {
  Children children{lookup.subject.get()};
  for (const auto& [tests, value] : lookup.bands) {
    append(children, tests);
    children.push_back(value.get());
  }
  return children;
}

Children children_of(const Dice& dice) {
  Children children{dice.count.get(), dice.sides.get()};
  append(children, dice.faces);
  return children;
}

Children children_of(const Modified& modified) {
  Children children{modified.base.get()};
  for (const Modifier& modifier : modified.modifiers) {
    children.push_back(modifier.amount.get());
    append(children, modifier.tests);
  }
  return children;
}

Children children_of(const Call& call) {
  Children children = all_of(call.arguments);
  append(children, call.tests);
  append(children, call.failures);
  return children;
}

Children children_of(const Chain& chain) {
  Children children{chain.first.get()};
  for (const Chain::Link& link : chain.links) children.push_back(link.operand.get());
  return children;
}

void visit_all(const Children& children, const std::function<void(const Node&)>& visit) {
  for (const Node* child : children) {
    if (child) visit(*child);
  }
}

}  // namespace

const Modifier* Modified::advantage() const {
  const auto found = std::ranges::find(modifiers, Change::advantage, &Modifier::change);
  return found == modifiers.end() ? nullptr : &*found;
}

bool Modified::rolls_again() const {
  const auto rolls = [](const Modifier& each) {
    return each.change == Change::reroll || each.change == Change::explode;
  };
  return advantage() || std::ranges::any_of(modifiers, rolls);
}

const Node& From::next(std::size_t slot) const { return *result_of(*round).as<Group>()->members[slot - first]; }

Node::Node(Span span, Form form) : span(span), form(std::move(form)) {
  const bool is_fresh = as<Name>() && as<Name>()->is_fresh;
  has_dice = is_a_roll() || is_fresh || (as<Use>() && as<Use>()->reaches_dice);
  unfolds = is_fresh || as<Use>();
  each_child(*this, [this](const Node& child) {
    mentions |= child.mentions;
    has_dice = has_dice || child.has_dice;
    unfolds = unfolds || child.unfolds;
  });
  if (const auto* name = as<Name>()) mentions.set(name->slot);
  if (const auto* let = as<Let>()) mentions.reset(let->slot);
  if (const auto* over = as<Over>()) mentions.reset(over->slot);
  if (const auto* whole = as<Conditioned>()) {
    for (const Let* let : opening_lets(*whole->formula)) mentions.reset(let->slot);
  }
}

Node::~Node() = default;

bool Node::is_pool() const {
  if (const auto* call = as<Call>()) return call->function->gives >= Gives::some_dice;
  if (const auto* over = as<Over>()) return over->function->gives >= Gives::some_dice;
  if (const auto* field = as<FieldOf>()) return field->base->is_pool();
  return as<Dice>() || as<Group>() || as<Modified>() || as<Use>() || (as<Name>() && as<Name>()->is_pool);
}

bool Node::may_be_pool() const {
  return is_pool() || as<If>() || as<Lookup>() || as<Let>() || as<Name>() || as<FieldOf>();
}

bool Node::is_a_roll() const {
  if (const auto* call = as<Call>()) return call->function->gives == Gives::new_dice;
  return as<Percent>() || (as<Dice>() && !as<Dice>()->is_copies && as<Dice>()->kind != DieKind::deck);
}

std::optional<Outcome> Node::literal() const {
  const auto* number = as<Number>();
  return number && number->denominator == 1 ? std::optional(number->numerator) : std::nullopt;
}

void each_child(const Node& node, const std::function<void(const Node&)>& visit) {
  visit_all(std::visit([](const auto& form) { return children_of(form); }, node.form), visit);
}

void each_child(const Statement& statement, const std::function<void(const Node&)>& visit) {
  Children children = all_of(statement.sides);
  children.insert(children.end(), {statement.given.get(), statement.until ? statement.until->target.get() : nullptr});
  for (const Sweep& sweep : statement.sweeps) append(children, sweep.values);
  visit_all(children, visit);
}

const Node& result_of(const Node& formula) {
  if (const auto* let = formula.as<Let>()) return result_of(*let->body);
  return formula.as<From>() ? *formula.as<From>()->give : formula;
}

std::vector<const Let*> opening_lets(const Node& formula) {
  std::vector<const Let*> lets;
  for (const Let* let = formula.as<Let>(); let; let = let->body->as<Let>()) lets.push_back(let);
  return lets;
}

}  // namespace pipwise::detail::notation
