// Chances as algebra and players write them, where the notation would read something else.
#include <algorithm>

#include "messages/en/chances.hpp"
#include "messages/en/rules.hpp"
#include "messages/en/syntax.hpp"
#include "notation/check/checker.hpp"
#include "notation/check/traps/spelling.hpp"

namespace pipwise::detail::notation {

/// A name that is rolled once, and a bracket, can be counted only as tries.
void Checker::check_copies(const Dice& dice, const Type& each) const {
  const Node& formula = *dice.sides;
  const auto* name = formula.as<Name>();
  const bool is_chance = each.kind == Kind::percent || (is_fractional(each.kind) && each.luck != Luck::rolls);
  // In `100(1 - 20%)`.
  const auto* inner = without_brackets(formula).as<Chain>();
  const Span gap{dice.count->span.end, formula.span.start};
  if (is_chance && gap.start == gap.end && inner && inner->changes_one())
    fail(ErrorKind::ambiguous, say(rolls_or_times, {source_.excerpt(formula.span)}), formula.span, rolls_or_times_hint,
         {{gap, " * "}, {gap, "d"}});
  if (is_chance || each.kind == Kind::unknown ||
      (name ? name->is_fresh || each.kind == Kind::zero : !formula.as<Bracket>()))
    return;
  if (!name && (each.kind == Kind::boolean || each.kind == Kind::named)) return;
  std::vector<Edit> fixes{{gap, " * "}, {gap, " + "}};
  if (name) {
    const Node* value = scope_[name->slot].value;
    if (value && value->has_dice && value->mentions.none())
      fixes.insert(fixes.begin() + 1, {{gap.start, formula.span.end}, "d(" + source_.text(value->span) + ")"});
    fail(ErrorKind::ambiguous, say(one_roll, {source_.excerpt(formula.span)}), formula.span, one_roll_hint, fixes);
  }
  const Span opener{formula.span.start, formula.span.start + 1};
  if (each.luck != Luck::rolls) fail(ErrorKind::syntax, operator_missing, opener, operator_hint, fixes);
  fixes.insert(fixes.begin(), {gap, "d"});
  fail(ErrorKind::ambiguous, say(rolls_or_times, {source_.excerpt(formula.span)}), formula.span, rolls_or_times_hint,
       fixes);
}

/// `3p^2`, `if 50/50` and `1/128 in 100`.
void Checker::check_players_spelling(const Node& node, std::span<const Operand> operands) const {
  const Operator operation = node.as<Chain>()->links[0].operation;
  const Node& first = *operands[0].node;
  const Node& second = *operands[1].node;
  const auto refuse = [&](Phrase message, std::initializer_list<std::string> meanings) {
    Failure failure{ErrorKind::ambiguous, say(message, {source_.excerpt(node.span)}), node.span, four_spellings};
    for (const std::string& meaning : meanings) failure.fixes.push_back({node.span, meaning});
    throw failure;
  };
  const auto text = [&](const Node& part) { return source_.text(part.span); };
  if (const auto* tries = first.as<Dice>();
      operation == Operator::power && tries && tries->is_copies && note(*tries->sides).turn == Turn::counted) {
    refuse(tries_or_product, {fill("$0 * $1^$2", {text(*tries->count), text(*tries->sides), text(second)}),
                              fill("$0 ($1^$2)", {text(*tries->count), text(*tries->sides), text(second)}),
                              fill("($0)^$1", {text(first), text(second)})});
  }
  if (operation != Operator::divide || operands.size() > 2) return;
  if (const auto* within = second.as<Percent>(); within && within->out_of) {
    const std::string tries = fill("($0) ($1/$2)", {text(*within->out_of), text(first), text(*within->amount)});
    refuse(tries_or_quotient, {"(" + tries + " >= 1)", tries, fill("$0/($1)", {text(first), text(second)})});
  }
  if (node.is_tested && second.literal() && first.literal() == 100 - *second.literal() && second.literal() <= 50)
    refuse(split_or_quotient, {text(first) + "%", fill("$0//$1", {text(first), text(second)})});
}

/// `d{70%: 1, 30%: 2}`.
void Checker::check_order(const Dice& dice) const {
  std::vector<Edit> swaps;
  for (const Range& range : dice.faces) {
    const Node& face = *range.first;
    if (range.is_rest) continue;
    if (!range.repeats || range.last || !(face.as<Percent>() || (face.is_written_quotient() && face.has_fraction)))
      return;
    swaps.insert(swaps.end(),
                 {{face.span, source_.text(range.repeats->span)}, {range.repeats->span, source_.text(face.span)}});
  }
  if (!swaps.empty())
    fail(ErrorKind::syntax, chance_first, swaps[0].span, chance_first_hint, {traps::joined(source_, swaps)});
}

}  // namespace pipwise::detail::notation
