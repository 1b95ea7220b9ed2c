// Arithmetic: where it is exact, and where it rounds down.
#include <algorithm>

#include "messages/en/values.hpp"
#include "notation/check/checker.hpp"

namespace pipwise::detail::notation {
namespace {

bool is_sum(const Chain& chain) { return plan::adds(chain.links[0].operation); }
bool is_whole(const Type& type) { return type.kind == Kind::boolean || type.kind == Kind::number; }

/// Whether the text itself, and not a name in it, has a percentage, a decimal or a power.
bool spells_a_chance(const Node& node) {
  bool spells = node.as<Percent>() || (node.as<Number>() && !node.literal()) ||
                (node.as<Chain>() && node.as<Chain>()->links[0].operation == Operator::power);
  if (node.has_chance()) each_child(node, [&](const Node& child) { spells = spells || spells_a_chance(child); });
  return spells;
}

/// One operator of a product, between what stands before it and its operand.
struct Product {
  const Chain& chain;
  std::size_t link;
  Kind left;
  Kind right;
  /// Whether there are dice up to its operand.
  bool rolls;

  Operator operation() const { return chain.links[link].operation; }
  bool is_followed_by(Operator next) const {
    return link + 1 < chain.links.size() && chain.links[link + 1].operation == next;
  }
  bool has_fraction() const { return is_fractional(left) || is_fractional(right); }
  bool may_round() const { return operation() == Operator::divide || has_fraction(); }

  /// Whether it is exact for the sake of a product, as `1/2` is in `1/2*d6`. Its own place may still round it down.
  bool makes_a_factor(Need need) const {
    const bool multiplies = is_followed_by(Operator::multiply) || need >= Need::factor;
    const bool divides = operation() == Operator::divide;
    if (operation() == Operator::remainder || is_followed_by(Operator::remainder)) return false;
    if (rolls) return link == 0 && chain.is_written_quotient(0) && multiplies;
    if (is_fractional(left) && (divides || is_fractional(right) || chain.is_written_quotient(link + 1))) return true;
    if (chain.is_written_quotient(link))
      return link == 0 || need == Need::part || (multiplies && chain.is_written_up_to(link));
    if (need == Need::part) return has_fraction();
    return std::max(left, right) == Kind::quotient && is_followed_by(Operator::multiply);
  }

  /// Rules halve and take tenths, and round down. They seldom do that to a per cent or a ratio, as in `armour/100`.
  bool is_a_ratio() const {
    const std::optional<Outcome> divisor = chain.links[link].operand->literal();
    return operation() == Operator::divide && (divisor ? *divisor >= 100 : !rolls);
  }

  /// `crit * 6`, where nobody can mean 0.
  bool scales_a_name() const {
    const bool is_left = is_fractional(left);
    const Node& fraction = is_left ? *chain.first : *chain.links[link].operand;
    const Node& other = is_left ? *chain.links[link].operand : *chain.first;
    return link == 0 && operation() == Operator::multiply && other.literal() &&
           (fraction.as<Name>() || fraction.as<Use>()) && !rolls;
  }
};

Kind whole_kind(Operator operation, Kind left, Kind right) {
  const auto [low, high] = std::minmax(left, right);
  return (operation == Operator::multiply ? low : high) <= Kind::zero ? low : Kind::number;
}

}  // namespace

Need Checker::need_of(const Node& node) const {
  const Need need = node.needs[index_of(instance_.need)];
  return (need == Need::part || need == Need::factor) && is_for_whole_state_ ? Need::total : need;
}

bool Checker::is_exact(const Node& node) const {
  return node.keeps != Keeps::nothing || (need_of(node) >= Need::inside && luck_ != Luck::rolls);
}

Type Checker::check(const Number& number, const Node& /*node*/) {
  return {number.denominator != 1 ? Kind::fraction : number.numerator == 0 ? Kind::zero : Kind::number};
}

Type Checker::check(const Negation& negation, const Node& node) {
  Type operand = exactly(*negation.operand);
  if (operand.kind == Kind::record) return with_records(Operator::subtract, {Kind::zero}, {}, operand, node.span);
  if (operand.kind == Kind::quotient && need_of(node) < Need::factor) operand = in_total(operand, *negation.operand);
  return {operand.kind == Kind::boolean ? Kind::number : numeric(operand, node.span).kind};
}

/// Symbols add, subtract and multiply by a number.
Type Checker::with_records(Operator operation, Type left, Span left_span, const Type& right, Span right_span) const {
  const Kind other = left.kind == Kind::record ? right.kind : left.kind;
  if (other == Kind::record && !plan::adds(operation))
    fail(ErrorKind::value, symbols_and_numbers, right_span, symbols_hint);
  const bool fits = plan::adds(operation) ? other <= Kind::zero || other == Kind::record
                                          : operation == Operator::multiply && other != Kind::named;
  if (!fits) numeric(left.kind == Kind::record ? left : right, left.kind == Kind::record ? left_span : right_span);
  // The first operand's fields are added too; later ones were, on their way in.
  left.fields.insert(right.fields.begin(), right.fields.end());
  for (auto& [key, kind] : left.fields) {
    if (std::max(kind, right.field(key)) == Kind::named)
      fail(ErrorKind::value, named_field, right_span, named_field_hint);
    kind = Kind::number;
  }
  left.kind = Kind::record;
  return left;
}

/// A percentage stays a number unless it may be meant as a roll, as in `hit * 2d6` and `hit + hit`, or as a rise, as in
/// `100 + 20%`.
bool Checker::keeps_percentages(const Node& node, std::span<const Operand> operands) const {
  const Need need = need_of(node);
  if (node.keeps == Keeps::everything || (need >= Need::part && !instance_.is_plain)) return true;
  if (luck_ != Luck::none) return false;
  const Operator operation = node.as<Chain>()->links[0].operation;
  const auto is_amount = [](const Operand& each) { return is_whole(each.type) && each.node->literal() != 1; };
  const auto is_named = [](const Operand& each) { return each.type.kind == Kind::percent && !each.node->as<Chain>(); };
  const bool has_amount = std::ranges::any_of(operands, is_amount);
  const auto is_open = [](const Operand& each) {
    return each.type.kind == Kind::percent && !(each.node->as<Chain>() && spells_a_chance(*each.node));
  };
  if (plan::adds(operation) && has_amount) return std::ranges::none_of(operands, is_open);
  if (operation == Operator::add) return spells_a_chance(node) || std::ranges::count_if(operands, is_named) < 2;
  return operation != Operator::multiply || &node != answer_ || !has_amount || spells_a_chance(node);
}

/// A written quotient stays one where it may be a factor, and all else in a chance.
void Checker::settle_operands(const Node& node, std::span<Operand> operands) {
  const Chain& chain = *node.as<Chain>();
  const auto is_record = [](const Operand& each) { return each.type.kind == Kind::record; };
  const bool has_record = std::ranges::any_of(operands, is_record);
  const bool keeps_percent = !has_record && keeps_percentages(node, operands);
  const bool is_chance = node.keeps == Keeps::everything || (need_of(node) >= Need::part && luck_ != Luck::rolls);
  const std::optional<Edit> likeliest = operands[1].type.kind == Kind::percent ? likeliest_in(chain) : std::nullopt;
  for (std::size_t at = 0; at < operands.size(); ++at) {
    auto& [operand, type] = operands[at];
    const Operator operation = chain.links[at == 0 ? 0 : at - 1].operation;
    const bool is_factor = !plan::adds(operation) && operation != Operator::remainder;
    if (type.kind == Kind::percent && !keeps_percent && at == 1) type = in_total(type, *operand, likeliest);
    if (operation == Operator::power && at > 0) continue;
    if (type.kind == Kind::percent ? !keeps_percent : has_record || (!is_factor && !is_chance))
      type = in_total(type, *operand);
  }
  // In `d6 * (1 + bonus/100)`.
  if (need_of(node) != Need::factor || node.keeps != Keeps::nothing || node.has_dice || !chain.changes_one()) return;
  for (const auto& [operand, type] : operands) {
    if (note(without_brackets(*operand)).rounds) doubt_rounding(*operand);
  }
}

Kind Checker::power(const Node& node, const Type& base, const Operand& exponent) {
  const auto* dice = exponent.node->as<Dice>();
  const bool is_natural = exponent.node->literal() || (dice && dice->kind == DieKind::numbered);
  if (is_natural && !is_fractional(base.kind) && !is_exact(node)) return Kind::number;
  note(*exponent.node).link = Link::exact;
  return std::max(base.kind, node.keeps == Keeps::nothing ? Kind::quotient : Kind::fraction);
}

Kind Checker::operate(const Node& node, std::size_t link, Kind left, Kind right, bool rolls) {
  const Chain& chain = *node.as<Chain>();
  const Product product{chain, link, left, right, rolls};
  const Kind widest = std::max(left, right);
  Link& how = note(*chain.links[link].operand).link;
  if (is_sum(chain)) return is_fractional(widest) ? widest : whole_kind(product.operation(), left, right);
  // On the way to a quotient, a product may pass the limit on whole numbers.
  if (is_exact(node) && product.operation() == Operator::multiply) how = Link::exact;
  if (!product.may_round() || product.operation() == Operator::floor_divide)
    return whole_kind(product.operation(), left, right);
  if (widest >= Kind::figure || is_exact(node) || product.makes_a_factor(need_of(node))) {
    how = Link::exact;
    if (left == Kind::figure || right == Kind::figure) return Kind::figure;
    return widest == Kind::percent ? widest : node.keeps == Keeps::nothing ? Kind::quotient : Kind::fraction;
  }
  const bool is_ratio = product.is_a_ratio() && !is_for_whole_state_;
  const bool may_be_chance =
      product.scales_a_name() || (is_ratio && (instance_.has_no_dice || chain.is_written_up_to(link)));
  how = need_of(node) >= Need::part || may_be_chance ? Link::doubted : Link::rounded;
  if (is_ratio && (need_of(node) == Need::factor || product.is_followed_by(Operator::multiply)))
    how = Link::doubted_factor;
  note(node).rounds = true;
  return whole_kind(product.operation(), left, right);
}

Type Checker::check(const Chain& chain, const Node& node) {
  if (plan::is_logic(chain.links[0].operation)) {
    each_child(node, [&](const Node& operand) { tested(operand); });
    return {Kind::boolean};
  }
  std::vector<Operand> operands;
  each_child(node, [&](const Node& operand) { operands.push_back({&operand, exactly(operand)}); });
  check_players_spelling(node, operands);
  settle_operands(node, operands);
  Span span = chain.first->span;
  Type left = operands[0].type;
  bool rolls = left.luck == Luck::rolls;
  for (std::size_t link = 0; link < chain.links.size(); ++link) {
    const auto& [operand, right] = operands[link + 1];
    const Operator operation = chain.links[link].operation;
    rolls = rolls || right.luck == Luck::rolls;
    if (left.kind != Kind::record) numeric(left, span);
    if (left.kind == Kind::record || right.kind == Kind::record) {
      left = with_records(operation, std::move(left), span, right, operand->span);
    } else {
      numeric(right, operand->span);
      left.kind = operation == Operator::power ? power(node, left, operands[1])
                                               : operate(node, link, left.kind, right.kind, rolls);
    }
    span.end = operand->span.end;
  }
  return left;
}

}  // namespace pipwise::detail::notation
