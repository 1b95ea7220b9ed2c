// A chance is a number until something asks for a yes or no. Where it could be either, each such place adds its edits
// to the meanings of the whole formula, so that one fix settles them all.
#include <algorithm>

#include "messages/en/chances.hpp"
#include "messages/en/values.hpp"
#include "notation/check/checker.hpp"
#include "notation/check/traps/spelling.hpp"
#include "support/scoped.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::notation {
namespace {

/// Of `30%`, as it was written.
std::optional<Fraction> written_share(const Node& node) {
  const auto* percent = node.as<Percent>();
  const auto* amount = percent && !percent->out_of ? percent->amount->as<Number>() : nullptr;
  return amount ? std::optional(reduced(amount->numerator, Weight(100) * amount->denominator)) : std::nullopt;
}

bool is_written_chance(const Node& node) {
  return node.is_written_quotient() &&
         node.as<Chain>()->first->literal().value_or(largest_outcome) < node.as<Chain>()->links[0].operand->literal();
}

}  // namespace

Edit Checker::wrapped(const Node& node, std::string_view form) const {
  return {node.span, fill(form, {source_.text(node.span)})};
}

void Checker::doubt(Phrase message, Phrase hint, Span span, const std::array<std::optional<Edit>, 3>& meanings) {
  if (!doubt_) doubt_.emplace(ErrorKind::ambiguous, say(message, {source_.excerpt(span)}), span, hint);
  for (std::size_t at = 0; at < meanings.size(); ++at) {
    if (meanings[at]) meanings_[at].push_back(*meanings[at]);
  }
}

void Checker::raise_doubts() {
  if (!doubt_) return;
  for (const std::vector<Edit>& edits : meanings_) {
    if (!edits.empty()) doubt_->fixes.push_back(traps::joined(source_, edits));
  }
  throw Doubt{*doubt_};
}

void Checker::doubt_rounding(const Node& node) {
  const Edit kept = wrapped(node, "exact($0)");
  doubt(rounded_in_factor, exact_or_floor, node.span, {kept, kept, wrapped(node, "floor($0)")});
}

void Checker::doubt_percentage(const Node& node, const std::optional<Edit>& likeliest) {
  if (node.as<Bracket>() || node.as<Chain>()) {
    return each_child(node, [&](const Node& part) {
      const bool is_second = node.as<Chain>() && &part == node.as<Chain>()->links[0].operand.get();
      if (note(part).kind == Kind::percent)
        doubt_percentage(part, is_second ? likeliest_in(*node.as<Chain>()) : std::nullopt);
    });
  }
  const std::optional<Fraction> share = written_share(node);
  const Edit number = share && !note(node).is_compared ? Edit{node.span, text_of(*share)} : wrapped(node, "exact($0)");
  const Edit roll = wrapped(node, node.as<Name>() || node.as<Use>() ? "(1 $0)" : "(if $0 then 1 else 0)");
  doubt(roll_or_number, roll_or_number_hint, node.span, {likeliest.value_or(number), number, roll});
}

std::optional<Edit> Checker::likeliest_in(const Chain& chain) const {
  const auto& [operation, operand] = chain.links[0];
  const Span span{chain.first->span.end, operand->span.end};
  const std::string text = source_.text(operand->span);
  if (chain.links.size() > 1 || note(*chain.first).kind == Kind::percent || operand->as<Chain>()) return {};
  if (operation == Operator::multiply && chain.first->literal())
    return Edit{span, fill(operand->as<Percent>() ? " ($0)" : " $0", {text})};
  if (!plan::adds(operation)) return {};
  const int sign = operation == Operator::add ? 1 : -1;
  if (const std::optional<Fraction> share = written_share(*operand))
    return Edit{span, " * " + text_of({share->denominator + sign * share->numerator, share->denominator})};
  return Edit{span, fill(" * exact(1 $0 $1)", {sign > 0 ? "+" : "-", text})};
}

Kind Checker::beside_totals(Kind kind, const Node& whole, std::span<const Node* const> parts) {
  const auto is_rolled_total = [&](const Node* part) {
    return note(*part).kind == Kind::number && note(*part).luck != Luck::none;
  };
  if (kind != Kind::percent || need_of(whole) >= Need::part || whole.keeps == Keeps::everything ||
      std::ranges::none_of(parts, is_rolled_total))
    return kind;
  kind = Kind::number;
  for (const Node* part : parts) kind = std::max(kind, in_total({note(*part).kind}, *part).kind);
  return kind;
}

Type Checker::turned(const Node& node, Turn turn, Kind kind) {
  Note& own = note(node);
  own.turn = turn;
  own.kind = kind;
  own.type = planned(kind);
  if (kind == Kind::boolean) own.luck = luck_ = Luck::rolls;
  return {kind, Shape::total, {}, own.luck};
}

Type Checker::rolled(const Type& type, const Node& node) {
  return turned(node, type.kind == Kind::percent ? Turn::counted : Turn::tested, Kind::boolean);
}

Type Checker::rolled_if_percent(const Type& type, const Node& node) {
  return type.kind == Kind::percent && node.keeps != Keeps::everything ? rolled(type, node) : type;
}

Type Checker::tested(const Node& node) {
  const Type type = numeric(exactly(node), node.span);
  note(node).is_tried = is_fractional(type.kind);
  return is_fractional(type.kind) ? rolled(type, node) : type;
}

Type Checker::in_total(Type type, const Node& node, const std::optional<Edit>& likeliest) {
  if (type.kind != Kind::quotient && type.kind != Kind::percent) return type;
  if (node.keeps == Keeps::everything) return turned(node, Turn::none, Kind::fraction);
  if (type.kind == Kind::percent) doubt_percentage(node, likeliest);
  return turned(node, node.keeps == Keeps::nothing ? Turn::rounded_unless_chance : Turn::rounded, Kind::number);
}

/// Two fractions are compared as they are.
void Checker::level(Operand& one, Operand& other) {
  const auto is_level = [](const Operand& side, const Operand& against) {
    const bool is_end = against.node->literal().value_or(2) <= 1;
    return is_fractional(against.type.kind) || against.type.kind == Kind::unknown ||
           (is_end && side.type.kind == Kind::quotient);
  };
  for (Operand* side : {&one, &other}) {
    const Operand& against = side == &one ? other : one;
    if (is_level(*side, against)) continue;
    note(*side->node).is_compared = true;
    // No die shows less than 0.3.
    const auto* dice = against.node->as<Dice>();
    if (side->type.kind == Kind::fraction && side->type.luck != Luck::rolls && dice &&
        dice->kind <= DieKind::percentile && side->node->keeps != Keeps::everything &&
        !without_brackets(*side->node).is_said_exactly())
      turned(*side->node, Turn::kept_unless_chance, Kind::fraction);
    const bool is_written = written_share(*side->node).has_value();
    const Edit in_hundredths = is_written
                                   ? Edit{side->node->span, source_.text(side->node->as<Percent>()->amount->span)}
                                   : wrapped(*side->node, "100 * exact($0)");
    side->type = in_total(side->type, *side->node, in_hundredths);
  }
}

Type Checker::check(const Percent& percent, const Node& node) {
  number(*percent.amount);
  if (!percent.out_of) return {Kind::percent};
  const Type all = usable(*percent.out_of);
  if (all.shape > Shape::total || all.luck == Luck::rolls) {
    const std::string face = source_.text(percent.amount->span);
    const std::string dice = source_.text(percent.out_of->span);
    fail(ErrorKind::ambiguous, say(among_dice, {source_.excerpt(node.span)}), node.span, among_dice_hint,
         {{node.span, fill("(count($1 = $0) > 0)", {face, dice})}, {node.span, fill("exact($0/$1)", {face, dice})}});
  }
  numeric(total(all, percent.out_of->span), percent.out_of->span);
  return {Kind::percent};
}

void Checker::declare(const Let& let) {
  const Node& value = *let.value;
  Type type = usable(value);
  const Demand& demand = let.demands[index_of(instance_.need)];
  const bool counts = type.kind == Kind::percent && demand.in_total;
  const bool rolls = is_fractional(type.kind) && (demand.is_tested || counts);
  const bool is_torn = rolls && (demand.as_number || (demand.is_operand && !counts));
  if (is_torn) {
    const std::optional<Edit> whole =
        type.kind == Kind::quotient ? std::optional(wrapped(value, "floor($0)")) : std::nullopt;
    doubt(rolled_and_number, rolled_and_number_hint, let.name, {wrapped(value, "1 ($0)"), {}, whole});
  }
  declare(let.slot, rolls && !is_torn ? rolled(type, value) : type, &value);
  scope_[let.slot].is_torn = is_torn;
}

Type Checker::check(const Name& name, const Node& node) {
  Type type = scope_[name.slot].type;
  luck_ = type.luck;
  if (!scope_[name.slot].is_torn) return type;
  if (node.is_tested || (type.kind == Kind::percent && need_of(node) <= Need::factor))
    meanings_[1].push_back(wrapped(node, "exact($0)"));
  type.kind = Kind::fraction;
  return type;
}

/// The faces of `3 sword` or `3d(…)`. A quotient that gives the sides is a chance only where it is below 1.
Type Checker::each_of(const Dice& dice) {
  const Node& formula = *dice.sides;
  // What is tried is a chance for certain, also on a line that has no dice.
  const Scoped tried(instance_.is_plain, instance_.is_plain && !dice.is_copies);
  Type each = exactly(formula);
  if (dice.is_copies) check_copies(dice, each);
  if (!is_fractional(each.kind)) return each;
  const bool is_no_size = dice.is_copies || each.kind == Kind::fraction || is_written_chance(without_brackets(formula));
  if (each.kind == Kind::percent || (each.luck != Luck::rolls && is_no_size))
    return turned(formula, Turn::counted, Kind::boolean);
  if (each.luck != Luck::rolls || each.kind == Kind::figure || without_brackets(formula).is_said_exactly()) return each;
  return each.kind == Kind::quotient ? turned(formula, Turn::rounded_unless_chance, Kind::number)
                                     : turned(formula, Turn::kept_unless_chance, Kind::fraction);
}

/// Any number is a chance here, since one that is yes unless it is 0 would always take one try.
Type Checker::trial(const Node& node) {
  Type type = numeric(exactly(node), node.span);
  if (type.kind == Kind::boolean || type.kind == Kind::unknown ||
      (type.luck == Luck::rolled && !is_fractional(type.kind)))
    return type;
  const auto* die = node.as<Dice>();
  const bool is_die = die && !die->count && die->kind == DieKind::numbered;
  if (is_die || node.literal() > 1) {
    std::vector<Edit> fixes{wrapped(node, is_die ? "$0 = 1" : "1/$0")};
    if (!is_die && node.literal() <= 100) fixes.push_back(wrapped(node, "$0%"));
    fail(ErrorKind::value, say(no_trial, {source_.excerpt(node.span)}), node.span, no_trial_hint, std::move(fixes));
  }
  return turned(node, Turn::counted, Kind::boolean);
}

/// It is checked as a line of its own would be. Its figure goes by no dice but those of names from outside.
Type Checker::measured(const Node& node) {
  const Scoped plain(instance_.is_plain, false);
  const Scoped no_dice(instance_.has_no_dice, !node.has_dice);
  const Scoped whole(is_for_whole_state_, false);
  Type type = rolled_if_percent(exactly(node), node);
  if (type.kind == Kind::named) fail(ErrorKind::value, no_figure, node.span, no_mean_hint);
  if (type.kind == Kind::record) refuse({ErrorKind::value, no_figure, node.span, one_field_hint}, type, node.span);
  if (type.luck != Luck::none) type = in_total(type, node);
  luck_ = Luck::none;
  for (std::size_t slot = 0; slot < scope_.size(); ++slot) {
    if (node.mentions[slot] && scope_[slot].type.luck != Luck::none) luck_ = Luck::rolled;
  }
  return numeric(type, node.span);
}

/// Whether any other percentage or plain number is a chance depends on its value.
Type Checker::as_answer(Type type, const Node& node) {
  if (node.as<Percent>() && !node.as<Percent>()->out_of) return rolled(type, node);
  if (type.luck != Luck::none && type.kind != Kind::percent) return in_total(type, node);
  const bool is_a_number = type.kind == Kind::figure || (without_brackets(node).is_said_exactly() && !node.has_percent);
  instance_.may_be_chance = (is_fractional(type.kind) || type.kind == Kind::mixed) && !is_a_number;
  return type;
}

}  // namespace pipwise::detail::notation
