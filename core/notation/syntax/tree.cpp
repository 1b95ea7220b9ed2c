#include "notation/syntax/tree.hpp"

#include <algorithm>

#include "notation/syntax/definitions.hpp"

namespace pipwise::detail::notation {
namespace {

/// Visits the nodes in some members of a form, in the order written.
struct Children {
  const Callback<void(const Node&)>& visit;

  void of(const auto&... members) const { ((*this)(members), ...); }
  void operator()(const NodePtr& node) const { node ? visit(*node) : void(); }
  template <class Member>
  void operator()(const std::vector<Member>& members) const {
    for (const Member& member : members) of(member);
  }
  void operator()(const Test& test) const { of(test.value, test.last); }
  void operator()(const Range& range) const { of(range.first, range.last, range.step, range.repeats); }
  void operator()(const Modifier& modifier) const { of(modifier.amount, modifier.tests); }
  void operator()(const Lookup::Band& band) const { of(band.tests, band.value); }
  void operator()(const Chain::Link& link) const { of(link.operand); }
  void operator()(const Sweep& sweep) const { of(sweep.values); }

  void operator()(const Number& /*leaf*/) const {}
  void operator()(const Name& /*leaf*/) const {}
  void operator()(const Quoted& /*leaf*/) const {}
  void operator()(const Use& use) const { of(use.arguments); }
  void operator()(const Percent& percent) const { of(percent.amount, percent.out_of); }
  void operator()(const Membership& membership) const { of(membership.left, membership.tests); }
  void operator()(const Lookup& lookup) const { of(lookup.subject, lookup.bands); }
  void operator()(const Conditioned& whole) const { of(whole.formula, whole.condition); }
  void operator()(const Dice& dice) const { of(dice.count, dice.sides, dice.faces); }
  void operator()(const Group& group) const { of(group.members); }
  void operator()(const Bracket& bracket) const { of(bracket.inner); }
  void operator()(const Modified& modified) const { of(modified.base, modified.modifiers); }
  void operator()(const Call& call) const { of(call.arguments, call.tests, call.failures); }
  void operator()(const Negation& negation) const { of(negation.operand); }
  void operator()(const Not& opposite) const { of(opposite.operand); }
  void operator()(const Chain& chain) const { of(chain.first, chain.links); }
  void operator()(const Comparison& comparison) const { of(comparison.left, comparison.test); }
  void operator()(const If& choice) const { of(choice.condition, choice.yes, choice.no); }
  void operator()(const Let& let) const { of(let.value, let.body); }
  void operator()(const Record& record) const { of(record.values); }
  void operator()(const FieldOf& field) const { of(field.base); }
  void operator()(const Over& over) const { of(over.pool, over.ranges, over.body); }
  void operator()(const From& from) const { of(from.round, from.until, from.give); }
};

const Node& before(const Chain& chain, std::size_t link) {
  return link == 0 ? *chain.first : *chain.links[link - 1].operand;
}

bool is_written(const Node& node) { return (node.as<Negation>() ? *node.as<Negation>()->operand : node).as<Number>(); }

bool writes_fraction(const Node& node) {
  const auto* chain = node.as<Chain>();
  for (std::size_t at = 0; chain && at < chain->links.size(); ++at) {
    const std::optional<Outcome> above = before(*chain, at).literal();
    const auto& [operation, below] = chain->links[at];
    if (operation == Operator::power ||
        (chain->is_written_quotient(at) && (above == 1 || (above < below->literal() && chain->is_written_up_to(at)))))
      return true;
  }
  return node.is_said_exactly() || node.is_figure() || (node.as<Number>() && !node.literal());
}

}  // namespace

bool Chain::is_written_up_to(std::size_t link) const {
  while (link > 0 && is_written(before(*this, link))) --link;
  return link == 0 && is_written(*first);
}

bool Chain::changes_one() const { return plan::adds(links[0].operation) && first->literal() == 1; }

bool Chain::is_written_quotient(std::size_t link) const {
  if (link >= links.size() || links[link].operation != Operator::divide) return false;
  const Node& above = before(*this, link);
  return (link == 0 || links[link - 1].operation == Operator::multiply) && is_written(above) &&
         (above.literal() == 1 || is_written(*links[link].operand));
}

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

std::vector<Test> die_by_die(std::vector<Test> tests) {
  for (Test& test : tests) test.takes_pool = test.relation == Relation::equal;
  return tests;
}

const Node& From::next(std::size_t slot) const { return *result_of(*round).as<Group>()->members[slot - first]; }

Node::Node(Span span, Form form) : span(span), form(std::move(form)) {
  const bool is_fresh = as<Name>() && as<Name>()->is_fresh;
  has_dice = is_a_roll() || is_fresh || (as<Use>() && as<Use>()->reaches_dice);
  has_percent = as<Percent>() || (as<Use>() && as<Use>()->definition->reaches_percent);
  has_fraction = writes_fraction(*this) || (as<Use>() && as<Use>()->definition->reaches_fraction);
  unfolds = is_fresh || as<Use>();
  each_child(*this, [this](const Node& child) {
    mentions |= child.mentions;
    has_dice = has_dice || child.has_dice;
    has_percent = has_percent || child.has_percent;
    has_fraction = has_fraction || child.has_fraction;
    unfolds = unfolds || child.unfolds;
  });
  // The chance of a try goes no further.
  if (as<Call>() && as<Call>()->function->takes.first == Takes::trial) has_percent = has_fraction = false;
  if (is_figure()) has_dice = has_percent = false;
  if (const auto* name = as<Name>()) mentions.set(name->slot);
  if (const auto* let = as<Let>()) mentions.reset(let->slot);
  if (const auto* lookup = as<Lookup>()) mentions.reset(lookup->slot);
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
  if (const auto* call = as<Call>())
    return call->function->gives == Gives::new_dice || call->function->gives == Gives::roll;
  return as<Dice>() && !as<Dice>()->is_copies && as<Dice>()->kind < DieKind::deck;
}

bool Node::is_said_exactly() const {
  const Builtin* function = as<Call>() ? as<Call>()->function : nullptr;
  return function && function->takes.first == Takes::exact_number && function->gives == Gives::number;
}

bool Node::is_written_quotient() const {
  return as<Chain>() && as<Chain>()->links.size() == 1 && as<Chain>()->is_written_quotient(0);
}

std::optional<Outcome> Node::literal() const {
  const auto* number = as<Number>();
  return number && number->denominator == 1 ? std::optional(number->numerator) : std::nullopt;
}

void each_child(const Node& node, const Callback<void(const Node&)>& visit) { std::visit(Children{visit}, node.form); }

void each_child(const Statement& statement, const Callback<void(const Node&)>& visit) {
  Children{visit}.of(statement.sweeps, statement.sides, statement.given);
  if (statement.until) visit(*statement.until->target);
}

const Node& without_brackets(const Node& node) {
  return node.as<Bracket>() ? without_brackets(*node.as<Bracket>()->inner) : node;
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
