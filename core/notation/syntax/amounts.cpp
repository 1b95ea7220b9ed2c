#include "notation/syntax/amounts.hpp"

#include <algorithm>

#include "notation/syntax/definitions.hpp"

namespace pipwise::detail::notation {
namespace {

std::optional<Amount> ratio_of_written(const Node& above, const Node* below, Spelling spelling) {
  const Number hundred{100};
  const auto* top = above.as<Number>();
  const auto* bottom = below ? below->as<Number>() : &hundred;
  if (!top || !bottom || bottom->numerator == 0) return {};
  return Amount{{Weight(top->numerator) * bottom->denominator, Weight(top->denominator) * bottom->numerator}, spelling};
}

Spelling spelling_of(const Percent& percent) { return percent.out_of ? Spelling::one_in : Spelling::percent; }

}  // namespace

std::optional<Amount> written_amount(const Node& node) {
  if (const auto* number = node.as<Number>()) return Amount{{number->numerator, number->denominator}};
  if (const auto* bracket = node.as<Bracket>()) return written_amount(*bracket->inner);
  if (const auto* percent = node.as<Percent>())
    return ratio_of_written(*percent->amount, percent->out_of.get(), spelling_of(*percent));
  if (const auto* negation = node.as<Negation>()) {
    std::optional<Amount> amount = written_amount(*negation->operand);
    if (amount) amount->parts.numerator = -amount->parts.numerator;
    return amount;
  }
  const auto* chain = node.as<Chain>();
  if (!chain || chain->links.size() > 1 || chain->links[0].operation != Operator::divide) return {};
  return ratio_of_written(*chain->first, chain->links[0].operand.get(), Spelling::quotient);
}

std::optional<Amount> amount_behind(const Node& node) {
  const auto* use = node.as<Use>();
  return written_amount(use && use->definition->body ? *use->definition->body : node);
}

std::optional<Spelling> spelling_in(const Node& node) {
  if (const std::optional<Amount> amount = amount_behind(node))
    return amount->parts.denominator == 1 ? std::nullopt : std::optional(amount->spelling);
  std::optional<Spelling> found = node.as<Percent>() ? std::optional(spelling_of(*node.as<Percent>())) : std::nullopt;
  if (node.is_written_quotient()) found = Spelling::quotient;
  each_child(node, [&](const Node& child) { found = found ? found : spelling_in(child); });
  return found;
}

bool names_chances(const std::vector<Range>& faces) {
  return std::ranges::any_of(
      faces, [](const Range& face) { return face.is_rest || (face.repeats && face.repeats->has_percent); });
}

std::optional<Amount> implied_step(const Range& range) {
  if (!range.last || range.step) return {};
  std::optional<Amount> step;
  for (const Node* end : {range.first.get(), range.last.get()}) {
    const std::optional<Amount> amount = amount_behind(*end);
    // `1..5/2` counts up to a total, which rounds down.
    if (!amount || amount->parts.denominator == 1) continue;
    if (amount->spelling == Spelling::quotient && !amount->is_a_chance()) continue;
    if (!step) step = {{1, 1}, amount->spelling};
    Weight& unit = step->parts.denominator;
    unit *= amount->parts.denominator / greatest_common_divisor(unit, amount->parts.denominator);
  }
  return step;
}

}  // namespace pipwise::detail::notation
