#include <algorithm>

#include "messages/en/notices.hpp"
#include "notation/diagnostics/other_readings.hpp"

namespace pipwise::detail::notation {
namespace {

/// The first node that passes, among a node and all inside it.
const Node* first_in(const Node& node, const std::function<bool(const Node&)>& passes) {
  const Node* found = passes(node) ? &node : nullptr;
  each_child(node, [&](const Node& child) { found = found ? found : first_in(child, passes); });
  return found;
}

const Definition* used_by(const Node& node) { return node.as<Use>() ? node.as<Use>()->definition : nullptr; }

/// Whether it compares something with one of its parts, which is therefore wanted as a number.
bool takes_as_number(const Node& node, const std::function<bool(const Node&)>& is_it) {
  const auto is_bound = [&](const Test& test) { return is_it(*test.value) || (test.last && is_it(*test.last)); };
  const auto has_bound = [&](const Lookup::Band& band) { return std::ranges::any_of(band.tests, is_bound); };
  if (const auto* comparison = node.as<Comparison>()) return is_it(*comparison->left) || is_bound(comparison->test);
  if (const auto* membership = node.as<Membership>()) return std::ranges::any_of(membership->tests, is_bound);
  return node.as<Lookup>() && std::ranges::any_of(node.as<Lookup>()->bands, has_bound);
}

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
    if (const auto* chain = node.as<Chain>()) check_remainders(*chain);
    if (const auto* chain = node.as<Chain>()) check_choices(*chain, node);
    if (const auto* choice = node.as<If>()) check(*choice, node);
    if (parent) check_percent(node, *parent);
    if (const auto* whole = node.as<Conditioned>()) check_condition(*whole->formula, *whole->condition);
    each_child(node, [&](const Node& child) { visit(child, &node); });
  }

  void check_condition(const Node& formula, const Node& condition) {
    const auto is_named = [&](const Let* let) { return condition.mentions[let->slot]; };
    if (!condition.has_dice || std::ranges::any_of(opening_lets(formula), is_named)) return;
    const Node* tested = condition.as<Comparison>()   ? condition.as<Comparison>()->left.get()
                         : condition.as<Membership>() ? condition.as<Membership>()->left.get()
                                                      : nullptr;
    const Node& roll = formula.as<Comparison>() ? *formula.as<Comparison>()->left : formula;
    if (!tested || key_of(text(tested->span)) != key_of(text(roll.span))) return offer_(another_roll, {});
    std::string name = "r";
    while (key_of(text(line_)).find(name) != std::string::npos) name += 'r';
    offer_(another_roll, Edit{{roll.span.start, tested->span.end},
                              "let " + name + " = " + text(roll.span) + " in " + name +
                                  text({roll.span.end, tested->span.start}) + name});
  }

 private:
  std::string text(Span span) const { return source_.text(span); }

  void check(const Let& let, const Node& node, const Node* parent) {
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
      const auto is_compared = [&](const Node& node) {
        return takes_as_number(node, [&](const Node& part) { return is_slot(part, slot); });
      };
      if (use.arguments[slot]->as<Percent>() && first_in(*definition.body, is_compared))
        offer_number(*use.arguments[slot]);
      if (parameter.is_fresh || !use.arguments[slot]->has_dice || std::ranges::count(seen_, &parameter) > 0) continue;
      seen_.push_back(&parameter);
      if (const std::optional<Repeat> repeat = repeat_in(*definition.body, slot)) {
        offer_(say(repeat->message, {source_.excerpt(parameter.name), as_fresh}),
               Edit{{parameter.name.start, parameter.name.start}, "fresh "});
      }
    }
  }

  /// `30% + d6`.
  void check_remainders(const Chain& chain) {
    const Node* before = chain.first.get();
    for (const auto& [operation, operand] : chain.links) {
      const Node& number = *std::exchange(before, operand.get());
      if (operation != Operator::remainder || number.is_a_roll()) continue;
      const Span all{number.span.start, operand->span.end};
      const std::string after = key_of(text({number.span.end, all.end}));
      if (!after.starts_with('%') || after.find_first_of("+-") != after.find_first_not_of("% ")) continue;
      const Span percent{all.start, number.span.end + 1};
      offer_(say(remainder, {source_.excerpt(all)}), Edit{percent, "(" + text(percent) + ")"});
    }
  }

  /// `d20 is 19 or 20`.
  void check_choices(const Chain& chain, const Node& node) {
    const auto* first = chain.first->as<Membership>();
    const auto is_number = [](const Chain::Link& link) {
      return link.operation == Operator::either && link.operand->literal();
    };
    if (!first || !std::ranges::all_of(chain.links, is_number)) return;
    const Span set{first->tests[0].relation_span.start, node.span.end};
    std::string members = text({set.start, chain.first->span.end});
    for (const Chain::Link& link : chain.links) members += ", " + text(link.operand->span);
    offer_(say(number_after_is, {source_.excerpt(node.span)}), Edit{set, "{" + members + "}"});
  }

  /// `if attack >= 15 then attack - 15 else 0`.
  void check(const If& choice, const Node& node) {
    const auto is_used_again = [&](const Node& tested) {
      const auto is_same = [&](const Node& other) { return used_by(other) == used_by(tested); };
      return used_by(tested) && tested.has_dice && used_by(tested)->parameters.empty() &&
             std::ranges::count(tested_, used_by(tested)) == 0 &&
             (first_in(*choice.yes, is_same) || first_in(*choice.no, is_same));
    };
    // Only the first few notices are given, and the search goes through both branches for each use.
    const Node* tested =
        choice.condition->unfolds && searches_++ < most_searches ? first_in(*choice.condition, is_used_again) : nullptr;
    if (!tested) return;
    tested_.push_back(used_by(*tested));
    const std::string name = text(tested->span);
    offer_(say(rolled_again, {source_.excerpt(tested->span)}),
           Edit{{node.span.start, node.span.start}, "let " + name + " = " + name + " in "});
  }

  void offer_number(const Node& percent) {
    const Node& amount = *percent.as<Percent>()->amount;
    offer_(say(not_a_share, {source_.excerpt(percent.span), source_.excerpt(amount.span)}),
           Edit{percent.span, text(amount.span)});
  }

  /// `2d6 * 50%` and `d100 <= 30%`, also where the percentage is a definition.
  void check_percent(const Node& node, const Node& parent) {
    const Node& percent = used_by(node) && used_by(node)->body ? *used_by(node)->body : node;
    if (!percent.as<Percent>()) return;
    const Node& amount = *percent.as<Percent>()->amount;
    const auto* chain = &percent == &node ? parent.as<Chain>() : nullptr;
    if (takes_as_number(parent, [&](const Node& part) { return &part == &node; })) {
      offer_number(percent);
    } else if (chain && chain->links[0].operation == Operator::multiply) {
      const std::string share = text(amount.span) + "/100";
      const std::string product =
          text({parent.span.start, amount.span.end}) + text({percent.span.end, parent.span.end});
      offer_(say(not_a_share, {source_.excerpt(percent.span), share}), Edit{parent.span, "(" + product + " / 100)"});
    }
  }

  Span line_;
  const Program& program_;
  const Source& source_;
  const Offer& offer_;
  std::vector<const Parameter*> seen_;
  std::vector<const Definition*> tested_;
  static constexpr int most_searches = 20;
  int searches_ = 0;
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

void rounded_definition(const Definition& definition, const Source& source, const Offer& offer) {
  const auto* chain = definition.body->as<Chain>();
  if (!chain || chain->links.size() > 1 || chain->links[0].operation != Operator::divide) return;
  const Outcome above = chain->first->literal().value_or(0);
  const Outcome below = chain->links[0].operand->literal().value_or(0);
  if (below != 0 && above % below != 0) offer(say(defined_rounded, {source.excerpt(definition.body->span)}), {});
}

}  // namespace pipwise::detail::notation
