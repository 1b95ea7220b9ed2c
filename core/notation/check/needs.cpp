// Whether a formula is a chance, a part of one or a total comes from where it stands, and for a name's value from the
// uses of the name. A definition may stand anywhere, so each of its nodes gets a need for each need of the whole.
#include <algorithm>
#include <functional>

#include "notation/check/check.hpp"

namespace pipwise::detail::notation {
namespace {

/// How a name is used where it stands for all of the formula at hand.
enum class Role { handed_on, tested, number, operand };

struct Place {
  Needs needs;
  Role role = Role::handed_on;
};

Needs each_need(const Needs& needs, const Callback<Need(Need)>& change) {
  Needs changed{};
  std::ranges::transform(needs, changed.begin(), std::cref(change));
  return changed;
}

Place always(Need need, Role role = Role::handed_on) {
  Place place{{}, role};
  place.needs.fill(need);
  return place;
}

Place any_need() {
  Place place{};
  for (std::size_t at = 0; at < place.needs.size(); ++at) place.needs[at] = static_cast<Need>(at);
  return place;
}

bool hands_on(const Node& node) {
  return node.as<Bracket>() || node.as<Name>() || node.as<Use>() || node.as<If>() || node.as<Lookup>() ||
         node.as<Let>();
}

/// `left/total` and `1 - miss` are, but `10 - n/2` is a number of sides.
bool is_like_a_chance(const Node& node) {
  const auto* chain = node.as<Chain>();
  if (node.has_percent || !chain) return node.has_chance();
  const Operator last = chain->links.back().operation;
  return last == Operator::divide || (last == Operator::subtract && chain->changes_one());
}

class NeedFinder {
 public:
  void settle(const Callback<void()>& visit_all) {
    do {
      visit_all();
    } while (std::exchange(has_news_, false));
  }

  /// Without a place for them, the name's demands are not wanted.
  void declare(std::size_t slot, Demands* demands = nullptr) { names_[slot] = demands; }

  /// For a condition or another side.
  void declare_opening(const Node& formula) {
    for (const Let* let : opening_lets(formula)) declare(let->slot, &let->demands);
  }

  void visit(const Node& node, Place place, Keeps keeps = Keeps::nothing) {
    if (!hands_on(node)) {
      const Need sides = is_like_a_chance(node) ? Need::chance : Need::total;
      place.needs = each_need(place.needs, [&](Need need) { return need == Need::sides ? sides : need; });
    }
    node.needs = place.needs;
    node.keeps = keeps;
    node.is_tested = place.role == Role::tested;
    if (node.as<Name>() || node.as<Use>()) node.needs = through_name(node);
    if (const auto* name = node.as<Name>()) use(name->slot, node.needs, place.role);
    if (const auto* let = node.as<Let>()) {
      declare(let->slot, &let->demands);
      visit(*let->body, place, keeps);
      return visit(*let->value, handed_to(let->demands, *let->value), keeps);
    }
    if (const auto* from = node.as<From>()) return visit_rounds(*from, place, keeps);
    std::size_t at = 0;
    each_child(node, [&](const Node& child) {
      if (node.as<Over>() && &child == node.as<Over>()->body.get()) declare(node.as<Over>()->slot);
      if (node.as<Lookup>() && &child != node.as<Lookup>()->subject.get()) declare(node.as<Lookup>()->slot);
      if (node.as<Conditioned>() && at > 0) declare_opening(*node.as<Conditioned>()->formula);
      visit(child, place_of(node, place, child, at), keeps_in(node, child));
      if (!node.as<Lookup>() || &child == node.as<Lookup>()->bands[at].value.get()) ++at;
    });
  }

 private:
  /// A roll that is only a part of a chance is a total.
  static Needs through_name(const Node& node) {
    const bool rolls = node.as<Use>() && node.has_dice;
    return each_need(node.needs, [&](Need need) {
      if (need == Need::answer && node.as<Use>() && !node.has_percent) return Need::total;
      return rolls && (need == Need::inside || need == Need::part) ? Need::total : need;
    });
  }

  void widen(Demand& demand, const Demand& more) {
    const Demand wider{std::max(demand.need, more.need), demand.is_tested || more.is_tested,
                       demand.in_total || more.in_total, demand.as_number || more.as_number,
                       demand.is_operand || more.is_operand};
    has_news_ = has_news_ || wider != demand;
    demand = wider;
  }

  void use(std::size_t slot, const Needs& needs, Role role) {
    for (std::size_t at = 0; at < needs.size() && names_[slot]; ++at) {
      const Need need = behind_name(needs[at]);
      const bool as_number = role == Role::number || need == Need::part;
      const bool in_total = !as_number && (need == Need::total || need == Need::factor);
      widen((*names_[slot])[at], {need, role == Role::tested, in_total, as_number, in_total && role == Role::operand});
    }
  }

  static Need handed_to(const Demand& demand, const Node& value) {
    const bool is_total =
        value.has_dice && (demand.need == Need::part || (demand.in_total && demand.need > Need::factor));
    return is_total ? Need::total : demand.need;
  }

  static Place handed_to(const Demands& demands, const Node& value) {
    Place place{};
    std::ranges::transform(demands, place.needs.begin(), [&](const Demand& each) { return handed_to(each, value); });
    return place;
  }

  /// What is asked of the state is asked of the next state too.
  void visit_rounds(const From& from, const Place& place, Keeps keeps) {
    visit(*from.give, place, keeps);
    visit(*from.until, always(Need::chance, Role::tested));
    for (const Let* let : opening_lets(*from.round)) {
      for (std::size_t slot = from.first; slot < from.counter; ++slot) {
        if (from.next(slot).as<Name>()->slot != let->slot) continue;
        for (std::size_t at = 0; at < let->demands.size(); ++at) widen(let->demands[at], (*names_[slot])[at]);
      }
    }
    visit(*from.round, always(Need::answer));
  }

  static Keeps keeps_in(const Node& node, const Node& child) {
    const auto* call = node.as<Call>();
    if (node.as<Percent>() || node.is_said_exactly()) return Keeps::everything;
    if (call && call->function->takes.first == Takes::exact_number) return Keeps::fractions;
    if (node.is_pool() || node.is_figure() || (call && call->function->takes.takes_dice())) return Keeps::nothing;
    // In `left/total > 0.5`.
    const Node* other = other_side(node, child);
    const bool meets_fraction =
        other && other->has_fraction && (other->as<Number>() || other->is_written_quotient() || other->is_figure());
    return meets_fraction && child.as<Chain>() && !child.has_dice ? std::max(node.keeps, Keeps::fractions) : node.keeps;
  }

  /// What a side of a comparison, or the subject of a table, is first set against.
  static const Node* other_side(const Node& node, const Node& child) {
    if (const auto* both = node.as<Comparison>())
      return (&child == both->left.get() ? both->test.value : both->left).get();
    if (const auto* among = node.as<Membership>(); among && &child == among->left.get())
      return among->tests[0].value.get();
    const auto* table = node.as<Lookup>();
    const bool has_test = table && &child == table->subject.get() && !table->bands[0].tests.empty();
    return has_test ? table->bands[0].tests[0].value.get() : nullptr;
  }

  static Place in_arithmetic(const Node& node, const Place& place, const Node& child, Need in_total) {
    const bool is_beside_dice = node.has_dice && !child.has_dice && !node.has_percent;
    const auto inner = [&](Need need) {
      if (need == Need::factor && (!node.as<Chain>() || node.as<Chain>()->changes_one())) return need;
      return need < Need::part || is_beside_dice ? in_total : std::min(need, Need::inside);
    };
    return {each_need(place.needs, inner), node.keeps == Keeps::everything ? Role::number : Role::operand};
  }

  static Place in_chain(const Node& node, const Place& place, const Node& child, std::size_t at) {
    const std::vector<Chain::Link>& links = node.as<Chain>()->links;
    const Operator before = links[at == 0 ? 0 : at - 1].operation;
    if (plan::is_logic(before)) return always(Need::chance, Role::tested);
    if (before == Operator::power && at > 0) return always(Need::total);
    const bool is_factor = before == Operator::multiply || before == Operator::power ||
                           (before == Operator::divide && at > 0) ||
                           (at < links.size() && links[at].operation == Operator::multiply);
    return in_arithmetic(node, place, child, is_factor ? Need::factor : Need::total);
  }

  static Place in_dice(const Dice& dice, const Node& child) {
    const auto weighs = [&](const Range& range) { return range.repeats.get() == &child; };
    if (child.has_dice || &child == dice.count.get()) return always(Need::total);
    if (&child == dice.sides.get()) return always(dice.is_copies ? Need::chance : Need::sides, Role::number);
    // A face comes before its weight, and long lists have few weights to look through.
    const auto after = std::ranges::upper_bound(dice.faces, child.span.start, {}, [](const Range& range) {
      return (range.repeats ? range.repeats : range.first)->span.start;
    });
    const bool is_weight = dice.kind == DieKind::custom && after != dice.faces.begin() && weighs(after[-1]);
    return is_weight ? always(Need::chance, Role::number) : always(Need::total);
  }

  /// `at` is the place of the child, or in a table that of its band.
  static Place place_of(const Node& node, const Place& place, const Node& child, std::size_t at) {
    const Place test = always(Need::chance, Role::tested);
    if (const auto* use = node.as<Use>()) {
      const Demands& demands = use->definition->parameters[at].demands;
      return {each_need(node.needs, [&](Need need) { return handed_to(demands[index_of(behind_name(need))], child); })};
    }
    if (node.is_said_exactly()) return {place.needs, Role::number};
    if (node.as<Call>() && node.as<Call>()->function->takes.at(at) == Takes::trial)
      return always(Need::chance, Role::number);
    if (node.as<Call>() && node.as<Call>()->function->gives == Gives::number)
      return in_arithmetic(node, place, child, Need::total);
    if (const Node* other = other_side(node, child); other && other->has_percent && !other->has_dice && !child.has_dice)
      return always(Need::chance, child.has_percent || !other->unfolds ? Role::number : Role::handed_on);
    if (node.as<Chain>()) return in_chain(node, place, child, at);
    if (node.as<Dice>()) return in_dice(*node.as<Dice>(), child);
    if (node.as<Negation>()) return in_arithmetic(node, place, child, Need::total);
    if (node.as<Percent>()) return always(Need::inside, Role::number);
    if (node.as<Not>()) return test;
    if (node.as<If>()) return at == 0 ? test : place;
    if (node.as<Conditioned>()) return at == 0 ? place : test;
    if (node.as<Lookup>() && &child == node.as<Lookup>()->bands[at].value.get()) return place;
    // The names of the next state are no use of them.
    const bool is_next_state = node.as<Group>() && node.span.start == node.span.end;
    return node.as<Bracket>() ? place : always(is_next_state ? Need::answer : Need::total);
  }

  /// By slot.
  std::array<Demands*, Slots().size()> names_{};
  bool has_news_ = false;
};

void keep_only_needs(Demands& demands) {
  for (Demand& demand : demands) demand = {demand.need};
}

void keep_only_needs(const Node& node) {
  if (const auto* let = node.as<Let>()) keep_only_needs(let->demands);
  each_child(node, [](const Node& child) { keep_only_needs(child); });
}

void settle(const Statement& statement) {
  NeedFinder finder;
  finder.settle([&] {
    for (std::size_t slot = 0; slot < statement.sweeps.size(); ++slot) finder.declare(slot);
    each_child(statement, [&](const Node& node) {
      const bool is_side = std::ranges::count(statement.sides, &node, &NodePtr::get) > 0;
      const bool is_test =
          &node == statement.given.get() || (statement.until && &node == statement.until->target.get());
      finder.declare_opening(*statement.sides[0]);
      const Need need = is_test || (!is_side && node.has_chance()) ? Need::chance : Need::total;
      finder.visit(node, is_side && statement.sides.size() == 1
                             ? any_need()
                             : always(need, is_test ? Role::tested : Role::handed_on));
    });
  });
}

}  // namespace

void find_needs(const Statement& statement) {
  settle(statement);
  each_child(statement, [](const Node& node) { keep_only_needs(node); });
  settle(statement);
}

void keep_only_needs(Definition& definition) {
  for (Parameter& parameter : definition.parameters) keep_only_needs(parameter.demands);
  if (definition.body) keep_only_needs(*definition.body);
}

bool find_needs(Definition& definition) {
  if (!definition.body) return false;
  const std::vector<Parameter> before = definition.parameters;
  NeedFinder finder;
  for (std::size_t slot = 0; slot < before.size(); ++slot) finder.declare(slot, &definition.parameters[slot].demands);
  finder.settle([&] {
    finder.visit(*definition.body, any_need());
    for (const NodePtr& choice : definition.other_choices) finder.visit(*choice, any_need());
  });
  return !std::ranges::equal(before, definition.parameters, {}, &Parameter::demands, &Parameter::demands);
}

}  // namespace pipwise::detail::notation
