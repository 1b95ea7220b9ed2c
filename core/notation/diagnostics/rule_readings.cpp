#include <algorithm>

#include "messages/en/notices.hpp"
#include "notation/diagnostics/other_readings.hpp"

namespace pipwise::detail::notation {
namespace {

/// A use of a name that suggests that its writer takes it for a new roll.
struct Repeat {
  const Node* name;
  Phrase message;
};

bool is_slot(const Node& node, std::size_t slot) { return node.as<Name>() && node.as<Name>()->slot == slot; }

std::optional<Repeat> repeat_in(const Node& node, std::size_t slot) {
  if (!node.mentions[slot]) return {};
  const Node* sides = node.as<Dice>() ? node.as<Dice>()->sides.get() : nullptr;
  if (sides && sides->as<Bracket>() && is_slot(*sides->as<Bracket>()->inner, slot))
    return Repeat{sides->as<Bracket>()->inner.get(), gives_sides};
  if (const auto* chain = node.as<Chain>(); chain && plan::adds(chain->links[0].operation)) {
    bool is_added = is_slot(*chain->first, slot);
    for (const auto& [operation, operand] : chain->links) {
      if (operation == Operator::add && is_slot(*operand, slot) && std::exchange(is_added, true))
        return Repeat{operand.get(), added_twice};
    }
  }
  std::optional<Repeat> found;
  each_child(node, [&](const Node& child) { found = found ? found : repeat_in(child, slot); });
  return found;
}

std::size_t uses_of(const Node& node, std::size_t slot) {
  std::size_t uses = is_slot(node, slot) ? 1 : 0;
  if (node.mentions[slot]) each_child(node, [&](const Node& child) { uses += uses_of(child, slot); });
  return uses;
}

/// Whether a name multiplies dice, or is added to a 1, as a bonus or a resistance would be.
bool scales_by(const Node& node, std::size_t slot) {
  const auto* chain = node.as<Chain>();
  const bool scales =
      chain && (chain->changes_one() || (chain->links[0].operation == Operator::multiply && node.has_dice));
  bool found = false;
  if (node.mentions[slot])
    each_child(node,
               [&](const Node& child) { found = found || (scales && is_slot(child, slot)) || scales_by(child, slot); });
  return found;
}

class RuleFinder {
 public:
  RuleFinder(Span line, const Program& program, const Offer& offer, bool is_needed_outside)
      : line_(line),
        program_(program),
        source_(program.source()),
        offer_(offer),
        is_needed_outside_(is_needed_outside) {}

  void visit(const Node& node, const Node* parent) {
    if (const auto* let = node.as<Let>(); let && let->role == Let::Role::plain) check(*let, node, parent);
    if (const auto* use = node.as<Use>()) check(*use);
    if (node.as<Use>() && node.is_tested) check_whole_chance(node);
    if (const auto* whole = node.as<Conditioned>()) check_condition(*whole->formula, *whole->condition);
    each_child(node, [&](const Node& child) { visit(child, &node); });
  }

  void check_condition(const Node& formula, const Node& condition) {
    const auto is_named = [&](const Let* let) { return condition.mentions[let->slot]; };
    if (condition.has_dice && std::ranges::none_of(opening_lets(formula), is_named)) offer_(another_roll, {});
  }

 private:
  std::string text(Span span) const { return source_.text(span); }

  /// `if crit`, where `crit` is 25.
  void check_whole_chance(const Node& node) {
    const Definition& definition = *node.as<Use>()->definition;
    const Outcome number = definition.body ? definition.body->literal().value_or(0) : 0;
    if (number >= 5 && number <= 100 && definition.control && definition.control->choices.empty())
      offer_(say(whole_is_yes, {source_.excerpt(node.span), number}), Edit{node.span, text(node.span) + "%"});
  }

  void check(const Let& let, const Node& node, const Node* parent) {
    const Demand& demand = let.demands[index_of(Need::total)];
    if (let.value->as<Percent>() && demand.in_total && !demand.is_tested && let.body->has_dice &&
        scales_by(*let.body, let.slot))
      offer_(say(rolled_not_share, {source_.excerpt(let.name)}),
             Edit{let.value->span, "exact(" + text(let.value->span) + ")"});
    const std::optional<Repeat> repeat = let.value->has_dice ? repeat_in(*let.body, let.slot) : std::nullopt;
    if (!repeat) return;
    const auto message = [&](Phrase other) { return say(repeat->message, {source_.excerpt(let.name), other}); };
    // As a definition it must need no other name, and leave no test of the one roll behind.
    if (let.value->mentions.none() && uses_of(*let.body, let.slot) <= 2 && !program_.definitions().find(let.key) &&
        !is_needed_outside_) {
      offer_(message(as_definition), defining(let, node, parent));
    } else if (let.value->mentions.none()) {
      offer_(message(written_again), Edit{repeat->name->span, "(" + text(let.value->span) + ")"});
    } else {
      offer_(message(written_again), {});
    }
  }

  /// Takes the name out of its `let`, and defines it on a new line above.
  Edit defining(const Let& let, const Node& node, const Node* parent) const {
    const auto follows_comma = [](const Node& each) {
      return each.as<Let>() && each.as<Let>()->name.start == each.span.start;
    };
    const Span removed = follows_comma(*let.body) ? Span{let.name.start, let.body->span.start}
                         : follows_comma(node)    ? Span{parent->as<Let>()->value->span.end, let.value->span.end}
                                                  : Span{node.span.start, let.body->span.start};
    const auto end_of = [](const Line& line) { return line.whole.end; };
    const Line& line = *std::ranges::lower_bound(program_.lines(), line_.end, {}, end_of);
    return {{line.whole.start, removed.end},
            std::string(line.indent, ' ') + text(let.name) + " = " + text(let.value->span) + "\n" +
                text({line.whole.start, removed.start})};
  }

  void check(const Use& use) {
    const Definition& definition = *use.definition;
    for (std::size_t slot = 0; slot < use.arguments.size() && definition.body; ++slot) {
      const Parameter& parameter = definition.parameters[slot];
      if (parameter.is_fresh || !use.arguments[slot]->has_dice || std::ranges::count(seen_, &parameter) > 0) continue;
      seen_.push_back(&parameter);
      if (const std::optional<Repeat> repeat = repeat_in(*definition.body, slot)) {
        offer_(say(repeat->message, {source_.excerpt(parameter.name), as_fresh}),
               Edit{{parameter.name.start, parameter.name.start}, "fresh "});
      }
    }
  }

  Span line_;
  const Program& program_;
  const Source& source_;
  const Offer& offer_;
  std::vector<const Parameter*> seen_;
  /// Whether a condition or another side may use the names of the formula.
  bool is_needed_outside_;
};

}  // namespace

void rule_readings(const Node& formula, const Node* given, Span line, const Program& program, const Offer& offer) {
  RuleFinder finder(line, program, offer, formula.as<Conditioned>() || formula.span.end < line.end);
  finder.visit(formula, nullptr);
  if (!given) return;
  finder.check_condition(formula, *given);
  finder.visit(*given, nullptr);
}

}  // namespace pipwise::detail::notation
