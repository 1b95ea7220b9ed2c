#include <algorithm>

#include "notation/diagnostics/refusals.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "notation/lower/lowering.hpp"
#include "notation/syntax/amounts.hpp"

namespace pipwise::detail::notation {
namespace {

/// The reading lists the faces of a test only where they are the same in every roll, and the test has no name to give.
bool has_fixed_faces(const Node& node, const std::vector<Test>& tests) {
  const auto is_open = [](const NodePtr& number) { return number && (number->has_dice || number->unfolds); };
  return node.mentions.none() &&
         std::ranges::none_of(tests, [&](const Test& test) { return is_open(test.value) || is_open(test.last); });
}

plan::Dice weighted(const std::vector<Range>& faces) {
  using enum plan::Dice::Share;
  plan::Dice dice{plan::Dice::Faces::list, {}, names_chances(faces)};
  for (const Range& face : faces) dice.shares.push_back(face.is_rest ? rest : face.repeats ? written : unwritten);
  return dice;
}

bool is_one_die(const plan::Step& pool) {
  const auto* count = pool.as<plan::Dice>() ? pool[plan::Dice::count].as<plan::Constant>() : nullptr;
  return count && *count == plan::Constant{1};
}

}  // namespace

StepPtr Lowering::number_or_one(const NodePtr& node, Span span) { return node ? value(*node) : constant(1, span); }

StepPtr repeatable(const StepPtr& pool) {
  if (!pool->is_pool || pool->parts.empty()) return pool;
  if (pool->as<plan::AsDie>()) return seen_as(*make(plan::AsDie{true}, pool->parts, pool->span), pool->outer);
  Parts parts = pool->parts;
  for (StepPtr& part : parts) part = repeatable(part);
  return parts == pool->parts ? pool : with_parts(*pool, std::move(parts));
}

StepPtr Lowering::argument(Takes takes, const Node& node) {
  if (takes < Takes::dice) return value(node);
  StepPtr step = as_written(node);
  if (!step->is_pool && takes == Takes::dice_or_total) return make(plan::AsDie{}, {step}, step->outer);
  // Dice that lead back to their own definition cannot be written out, and have become a call, which is a total.
  if (!step->is_pool) total_as_pool(source_, node.span);
  if (takes == Takes::deck && !step->is_deck) needs_deck(source_, node.span);
  return step;
}

StepPtr Lowering::lower(const Dice& dice, const Node& node) {
  using Faces = plan::Dice::Faces;
  Parts parts{number_or_one(dice.count, node.span)};
  const auto with = [&](Faces faces, const Parts& more) {
    parts.insert(parts.end(), more.begin(), more.end());
    return make(plan::Dice{.faces = faces, .is_total = !note(node).is_pool}, std::move(parts), node.span);
  };
  const auto number = [&](Outcome written) { return constant(written, node.span); };
  switch (dice.kind) {
    case DieKind::percentile:
      return with(Faces::run, {number(1), number(100)});
    case DieKind::fate:
      return with(Faces::run, {number(-1), number(1)});
    case DieKind::numbered:
    case DieKind::formula:
      if (dice.is_copies || note(*dice.sides).luck == Luck::rolls)
        return with(dice.sides->unfolds ? Faces::copies : Faces::formula, {value(*dice.sides)});
      return with(Faces::run, {number(1), value(*dice.sides)});
    case DieKind::two_digits:
      for (Outcome tens = 10; tens <= 60; tens += 10)
        parts.insert(parts.end(), {number(tens + 1), number(tens + 6), number(1), number(1)});
      break;
    case DieKind::custom:
    case DieKind::deck:
    case DieKind::sure:
      for (const Range& range : dice.faces) append(range, parts);
  }
  if (dice.kind == DieKind::custom) {
    plan::Dice die = weighted(dice.faces);
    die.is_total = !note(node).is_pool;
    for (const Range& face : dice.faces) die.has_chances |= face.repeats && note(*face.repeats).kind == Kind::percent;
    return make(std::move(die), std::move(parts), node.span);
  }
  StepPtr all = with(dice.kind >= DieKind::deck ? Faces::deck : Faces::list, {});
  if (dice.kind != DieKind::sure) return all;
  // The cards of that deck, as a pool that cannot be drawn from.
  const plan::Name face{names_++, all->type};
  return make(plan::Each{face.id}, {all, make(face, {}, node.span)}, node.span);
}

StepPtr Lowering::lower(const Group& group, const Node& node) {
  Parts members;
  for (const NodePtr& member : group.members) {
    members.push_back(group.of_totals ? make(plan::AsDie{}, {value(*member)}, member->span) : as_written(*member));
  }
  if (std::ranges::all_of(members, &plan::Step::is_pool)) return make(plan::Join{}, std::move(members), node.span);
  // A definition or an argument has turned out to be a total, so the braces hold a sum.
  for (StepPtr& member : members) member = total(member);
  if (members.size() == 1) return seen_as(*members[0], node.span);
  const plan::Chain sum{std::vector(members.size() - 1, Operator::add)};
  return make(sum, std::move(members), node.span);
}

StepPtr Lowering::base_of(const Modified& modified) {
  const Node& base = *modified.base;
  const bool keeps = note(base).is_pool && modified.modifiers[0].change == Change::keep;
  const StepPtr step = argument(keeps ? Takes::dice : Takes::dice_or_total, base);
  if (base.unfolds && modified.advantage() && !step->as<plan::AsDie>() && !is_one_die(*step))
    advantage_on_several(source_, base.span, *modified.advantage());
  return modified.rolls_again() ? repeatable(step) : step;
}

plan::Modify Lowering::change_of(const Modifier& modifier, const Node& node, Parts& parts) {
  if (modifier.amount || modifier.change == Change::keep)
    parts.push_back(number_or_one(modifier.amount, modifier.span));
  switch (modifier.change) {
    case Change::keep: {
      plan::KeepDice keep{modifier.keeps, modifier.highest};
      if (modifier.is_bare_drop)
        keep.if_none_left = {std::make_shared<const Failure>(drops_every_die(source_, node.span.start, modifier))};
      return {keep};
    }
    case Change::raise:
    case Change::lower:
      return {plan::Clamp{modifier.change == Change::raise}};
    case Change::advantage:
      return {plan::Advantage{modifier.highest}};
    case Change::reroll:
    case Change::explode:
      break;
  }
  return {plan::RollAgain{modifier.change == Change::explode, append(modifier.tests, parts), modifier.once,
                          modifier.compounds, modifier.penetrates,
                          unfolding_ == Unfolding::not_begun && has_fixed_faces(node, modifier.tests)}};
}

StepPtr Lowering::lower(const Modified& modified, const Node& node) {
  StepPtr dice = base_of(modified);
  for (const Modifier& modifier : modified.modifiers) {
    Parts parts{dice};
    plan::Modify change = change_of(modifier, node, parts);
    dice = std::make_shared<const plan::Step>(std::move(change), std::move(parts), modifier.span, node.span);
  }
  return dice;
}

StepPtr Lowering::lower(const Call& call, const Node& node) {
  const Signature& takes = call.function->takes;
  Lowered lowered{.span = node.span, .denies = call.denies, .relation = call.relation};
  Parts& arguments = lowered.arguments;
  for (const NodePtr& each : call.arguments) arguments.push_back(argument(takes.at(arguments.size()), *each));
  if (takes.usual && arguments.size() == 1) arguments.push_back(constant(*takes.usual, node.span));
  if (call.function->gives == Gives::new_dice) arguments[0] = repeatable(arguments[0]);
  const Test* lone = call.tests.size() == 1 && call.failures.empty() ? call.tests.data() : nullptr;
  // One walk takes both pools, where a test would go through every set of faces that the second can show.
  if (lone && lone->takes_pool && note(*lone->value).is_pool && takes.second == Takes::nothing) {
    const Parts both{arguments[0], argument(Takes::dice_or_total, *lone->value)};
    const StepPtr passing = make(plan::Meet{.among = !call.denies}, both, node.span);
    return call.function->gives == Gives::some_dice ? passing : call.function->lower({node.span, {passing}});
  }
  lowered.tests.passes = append(call.tests, lowered.numbers);
  lowered.tests.fails = append(call.failures, lowered.numbers);
  const auto is_noted = [&](const std::vector<Test>& tests) { return !tests.empty() && has_fixed_faces(node, tests); };
  lowered.tests.notes_faces = unfolding_ == Unfolding::not_begun && (is_noted(call.tests) || is_noted(call.failures));
  return takes.second == Takes::deck ? drawn(*call.function, lowered) : call.function->lower(lowered);
}

StepPtr Lowering::lower(const Over& over, const Node& node) {
  const Takes takes = over.function->takes.first;
  Lowered lowered{.span = node.span, .label = {source_.text(over.name)}};
  Parts& arguments = lowered.arguments;
  if (over.pool) arguments.push_back(argument(takes, *over.pool));
  for (const Range& range : over.ranges) append(range, arguments);
  if (takes == Takes::some_dice) {
    arguments[0] = named(arguments[0], node.span, false);
    words_.push_back({arguments[0]->names[0], lowered.label.content});
  }
  const plan::Name name{names_++, over.pool ? arguments[0]->type : plan::Type::number, takes == Takes::some_dice};
  words_.push_back({lowered.name = name.id, lowered.label.content});
  scope_.names.resize(over.slot);
  scope_.names.push_back({make(name, {}, over.name)});
  arguments.push_back(value(*over.body));
  scope_.names.pop_back();
  return over.function->lower(lowered);
}

}  // namespace pipwise::detail::notation
