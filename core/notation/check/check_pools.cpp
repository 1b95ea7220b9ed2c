#include <algorithm>

#include "messages/en/values.hpp"
#include "notation/check/checker.hpp"
#include "notation/diagnostics/refusals.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/diagnostics/syntax_errors.hpp"

namespace pipwise::detail::notation {

/// What only turned out to be a total is marked where it was written. What is one by its form gets fixes.
void Checker::refuse_total(const Node& total, const Node* call) const {
  if (!call || total.is_pool() || (total.unfolds && total.may_be_pool())) total_as_pool(source_, origin_of(total));
  const Call& asked = *call->as<Call>();
  const Signature& takes = asked.function->takes;
  if (takes.tested == Tested::perhaps && takes.second == Takes::nothing && asked.tests.empty())
    wrong_arguments(call->span, asked.function->example);
  function_needs_dice(source_, call->span, asked, total,
                      total.as<Name>() ? scope_[total.as<Name>()->slot].value : nullptr);
}

Type Checker::ranked(Type dice, Span pool, Span needs_it) const {
  if (dice.kind >= Kind::named) refuse({ErrorKind::value, no_order, needs_it, no_order_hint}, dice, pool);
  dice.kind = Kind::number;
  return dice;
}

void Checker::test_faces(const Type& dice, Span pool, const std::vector<Test>& tests, Span needs_it) {
  for (const Test& test : tests) {
    const Type face = test.takes_pool ? in_total(usable(*test.value), *test.value) : value(*test.value);
    if (dice.kind == Kind::record && face.kind > Kind::zero && face.kind < Kind::named)
      refuse({ErrorKind::value, symbols_and_numbers, test.value->span, symbols_hint}, dice, pool);
    unmixed(either({dice.kind}, face), test.value->span);
    if (plan::has_order(test.relation)) ranked(dice, pool, needs_it);
    numbers({&test.last});
  }
}

Type Checker::check(const Dice& dice, const Node& node) {
  // No pool holds fractions, but their total needs none.
  const auto showing = [&](const Type& faces, Shape shape) {
    const bool is_total = stays_exact(faces.kind) && dice.kind < DieKind::deck && !wants_dice(node);
    return is_total ? Type{faces.kind} : as_face(faces, shape);
  };
  const bool has_none = dice.count && number(*dice.count).kind == Kind::zero;
  Type plain{has_none ? Kind::unknown : Kind::number, Shape::pool};
  if (dice.sides) {
    const Type sides = each_of(dice);
    note(*dice.sides).is_copied = dice.is_copies;
    if (dice.is_copies || sides.luck == Luck::rolls || sides.kind == Kind::unknown) return showing(sides, Shape::pool);
    numeric(sides, dice.sides->span);
  }
  if (dice.kind != DieKind::custom && dice.kind < DieKind::deck) return plain;
  if (dice.kind == DieKind::custom) check_order(dice);
  Type faces;
  for (const auto& [first, last, step, repeats, is_rest] : dice.faces) {
    if (last) number(*first);
    faces = unmixed(either(std::move(faces), last ? Type{Kind::number} : value(*first)), first->span);
    numbers({&last, &step});
    if (repeats) numeric(dice.kind == DieKind::deck ? value(*repeats) : exactly(*repeats), repeats->span);
  }
  return showing(faces, dice.kind == DieKind::deck ? Shape::deck : Shape::pool);
}

/// Where a definition or an argument turns out to be a total, the braces hold a sum.
Type Checker::check(const Group& group, const Node& /*node*/) {
  std::vector<Type> members;
  for (const NodePtr& member : group.members)
    members.push_back(in_total(group.of_totals ? exactly(*member) : usable(*member), *member));
  const bool is_sum = !group.of_totals && !std::ranges::all_of(members, &Type::may_be_dice);
  if (is_sum && members.size() == 1) return members[0];
  Type all{Kind::unknown, group.of_totals ? Shape::pool : Shape::unknown};
  for (std::size_t at = 0; at < members.size(); ++at) {
    const Span span = group.members[at]->span;
    if (is_sum && total(members[at], span).kind != Kind::record) numeric(members[at], span);
    all = unmixed(either(std::move(all), members[at]), span);
    all.shape = std::max(all.shape, members[at].shape);
  }
  if (is_sum && stays_exact(all.kind)) return {all.kind};
  return as_face(all, is_sum ? Shape::total : all.shape);
}

/// A definition or an argument takes the modifiers that its formula would, or if that is a total, a bracket around it.
Type Checker::check(const Modified& modified, const Node& /*node*/) {
  const Node& base = *modified.base;
  Type dice = in_total(rolled_if_percent(usable(base), base), base);
  const bool keeps = base.is_pool() && modified.modifiers[0].change == Change::keep;
  if (!dice.may_be_dice() && (keeps || (modified.rolls_again() && dice.luck != Luck::rolls))) refuse_total(base);
  dice = as_face(total(dice, base.span), Shape::pool);
  Span pool = base.span;
  for (const Modifier& modifier : modified.modifiers) {
    numbers({&modifier.amount});
    test_faces(dice, pool, modifier.tests, modifier.span);
    if (modifier.tests.empty() || modifier.compounds || modifier.penetrates) dice = ranked(dice, pool, modifier.span);
    pool.end = modifier.span.end;
  }
  return dice;
}

Type Checker::argument(Takes takes, const Node& argument, const Node& call) {
  if (takes == Takes::trial) return trial(argument);
  if (takes == Takes::roll) return measured(argument);
  Type type = takes < Takes::dice ? exactly(argument) : usable(argument);
  if (takes == Takes::option || takes == Takes::face) type = rolled_if_percent(type, argument);
  if (takes == Takes::exact_number && type.kind == Kind::percent && type.luck == Luck::none) type.kind = Kind::fraction;
  // The least of two chances is a chance.
  const bool is_exact = need_of(call) >= Need::factor && !call.has_dice && call.keeps == Keeps::nothing;
  if (takes != Takes::number || (type.kind == Kind::quotient && !is_exact)) type = in_total(type, argument);
  if (takes == Takes::option && type.kind >= Kind::named) fail(ErrorKind::value, no_mean, argument.span, no_mean_hint);
  if (takes < Takes::face) return numeric(type, argument.span);
  if (takes == Takes::face || takes == Takes::dice_or_total) return type;
  if (takes == Takes::deck && type.shape != Shape::deck && type.shape != Shape::unknown)
    needs_deck(source_, argument.span);
  if (!type.may_be_dice()) refuse_total(argument, call.as<Call>() ? &call : nullptr);
  return takes == Takes::ranked_dice ? ranked(type, argument.span, call.span) : type;
}

Type Checker::check(const Call& call, const Node& node) {
  const Builtin& function = *call.function;
  // What it takes its result from: all its arguments, or those that are dice.
  Type given{Kind::unknown, Shape::unknown};
  for (std::size_t at = 0; at < call.arguments.size(); ++at) {
    const Type one = argument(function.takes.at(at), *call.arguments[at], node);
    if (function.takes.at(at) == Takes::amount) continue;
    given = unmixed(either(std::move(given), one), call.arguments[at]->span);
    if (at == 0) given.shape = one.shape;
  }
  for (const std::vector<Test>* tests : {&call.tests, &call.failures})
    test_faces(given, call.arguments[0]->span, *tests, node.span);
  switch (function.gives) {
    case Gives::whole_number:
    case Gives::roll:
      return {Kind::number};
    case Gives::number: {
      std::vector<const Node*> arguments;
      each_child(node, [&](const Node& each) { arguments.push_back(&each); });
      return {std::max(beside_totals(given.kind, node, arguments), Kind::number)};
    }
    case Gives::figure:
      return {Kind::figure};
    case Gives::option:
      return given;
    case Gives::some_dice:
      return as_face(given, given.shape);
    case Gives::new_dice:
      break;
  }
  return as_face(given, Shape::pool);
}

Type Checker::check(const Over& over, const Node& node) {
  const Signature& takes = over.function->takes;
  Type each = over.pool ? argument(takes.first, *over.pool, node) : Type{Kind::number};
  for (const Range& range : over.ranges) numbers({&range.first, &range.last, &range.step});
  each.shape = takes.first == Takes::some_dice ? Shape::pool : Shape::total;
  each.luck = Luck::rolled;
  declare(over.slot, each);
  const Type body = argument(takes.second, *over.body, node);
  return over.function->gives == Gives::option ? body : as_face(body, Shape::pool);
}

}  // namespace pipwise::detail::notation
