// A chance is a number until something asks for a yes or no. Where it could be either, each such place adds its edits
// to the meanings of the whole formula, so that one fix settles them all.
#include <algorithm>

#include "messages/en/chances.hpp"
#include "messages/en/rules.hpp"
#include "messages/en/syntax.hpp"
#include "notation/check/checker.hpp"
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

Edit merged(std::vector<Edit> edits, const Source& source) {
  std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.span.start; });
  Edit all{{edits[0].span.start, edits[0].span.start}, ""};
  for (const Edit& edit : edits) {
    if (edit.span.start < all.span.end) continue;
    all.replacement += source.text({std::exchange(all.span.end, edit.span.end), edit.span.start}) + edit.replacement;
  }
  return all;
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
    if (!edits.empty()) doubt_->fixes.push_back(merged(edits, source_));
  }
  throw Doubt{*doubt_};
}

void Checker::doubt_rounding(const Node& node) {
  const Edit kept = wrapped(node, "exact($0)");
  doubt(rounded_in_factor, exact_or_floor, node.span, {kept, kept, wrapped(node, "floor($0)")});
}

void Checker::doubt_percentage(const Node& node, const std::optional<Edit>& likeliest) {
  if (node.as<Bracket>() || node.as<Chain>()) {
    if (likeliest) doubt(roll_or_number, roll_or_number_hint, node.span, {likeliest});
    return each_child(node, [&](const Node& part) {
      if (note(part).kind == Kind::percent) doubt_percentage(part, {});
    });
  }
  const std::optional<Fraction> share = written_share(node);
  const Edit number = share ? Edit{node.span, text_of(*share)} : wrapped(node, "exact($0)");
  const Edit roll = wrapped(node, node.as<Name>() || node.as<Use>() ? "(1 $0)" : "(if $0 then 1 else 0)");
  doubt(roll_or_number, roll_or_number_hint, node.span, {likeliest.value_or(number), number, roll});
}

Edit Checker::as_rise(const Chain& sum) const {
  const auto& [operation, operand] = sum.links[0];
  const Span span{sum.first->span.end, operand->span.end};
  const int sign = operation == Operator::add ? 1 : -1;
  if (const std::optional<Fraction> share = written_share(*operand))
    return {span, " * " + text_of({share->denominator + sign * share->numerator, share->denominator})};
  return {span, fill(" * exact(1 $0 $1)", {sign > 0 ? "+" : "-", source_.text(operand->span)})};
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
    if (is_level(*side, side == &one ? other : one)) continue;
    note(*side->node).is_compared = true;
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
  const bool is_torn = rolls && (demand.as_number || (demand.in_total && !counts));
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

/// A name that is rolled once, and a bracket, can be counted only as tries.
void Checker::check_copies(const Dice& dice, const Type& each) const {
  const Node& formula = *dice.sides;
  const auto* name = formula.as<Name>();
  const bool is_chance = each.kind == Kind::percent || (is_fractional(each.kind) && each.luck != Luck::rolls);
  if (is_chance || each.kind == Kind::unknown ||
      (name ? name->is_fresh || each.kind == Kind::zero : !formula.as<Bracket>()))
    return;
  if (!name && (each.kind == Kind::boolean || each.kind == Kind::named)) return;
  const Span gap{dice.count->span.end, formula.span.start};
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

/// The faces of `3 sword` or `3d(…)`. A quotient that gives the sides is a chance only where it is below 1.
Type Checker::each_of(const Dice& dice) {
  const Node& formula = *dice.sides;
  // What is tried is a chance for certain, also on a line that has no dice.
  const Scoped tried(instance_.is_plain, instance_.is_plain && !dice.is_copies);
  Type each = exactly(formula);
  if (dice.is_copies) check_copies(dice, each);
  if (!is_fractional(each.kind)) return each;
  const bool is_no_size = dice.is_copies || each.kind == Kind::fraction ||
                          (formula.has_fraction && without_brackets(formula).is_written_quotient());
  if (each.kind == Kind::percent || (each.luck != Luck::rolls && is_no_size))
    return turned(formula, Turn::counted, Kind::boolean);
  const auto* call = without_brackets(formula).as<Call>();
  if (each.luck != Luck::rolls || (call && call->function->takes.first == Takes::exact_number)) return each;
  return each.kind == Kind::quotient ? turned(formula, Turn::rounded_unless_chance, Kind::number)
                                     : turned(formula, Turn::kept_unless_chance, Kind::fraction);
}

/// A percentage that depends on a roll is rolled too. Whether a plain number is a chance depends on its value.
Type Checker::as_answer(Type type, const Node& node) {
  if (type.luck != Luck::none || (node.as<Percent>() && !node.as<Percent>()->out_of))
    return is_fractional(type.kind) ? in_total(rolled_if_percent(type, node), node) : type;
  const auto* call = node.as<Call>();
  const bool is_a_number = call && call->function->takes.first == Takes::exact_number && !node.has_percent;
  instance_.may_be_chance = (is_fractional(type.kind) || type.kind == Kind::mixed) && !is_a_number;
  return type;
}

}  // namespace pipwise::detail::notation
