// Arithmetic, and the steps that round a number down or roll it as a chance.
#include <algorithm>

#include "messages/en/chances.hpp"
#include "notation/lower/lowering.hpp"

namespace pipwise::detail::notation {
namespace {

StepPtr rounded_down(const StepPtr& number) { return make(plan::Apply{plan::Unary::floor}, {number}, number->outer); }

/// Refuses the number where it may be meant as a chance, with these forms of its text as the meanings.
StepPtr unless_chance(const StepPtr& number, Span span, Phrase message, const std::vector<std::string>& forms,
                      const Source& source) {
  Failure failure{ErrorKind::ambiguous, say(message, {source.excerpt(span)}), span, exact_or_floor};
  for (const std::string& form : forms) failure.fixes.push_back({span, fill(form, {source.text(span)})});
  return make(plan::NoChance{message == rounded_in_factor, {std::make_shared<const Failure>(failure)}}, {number}, span);
}

std::vector<std::string> meanings_of(const Node& node, const Note& note) {
  const std::string roll = "(if $0 then 1 else 0)";
  if (note.is_copied) return {"d" + roll, "d(exact($0))", "d(floor($0))"};
  if (note.is_compared) return {"100 * exact($0)", "exact($0)", "floor($0)"};
  if (node.as<Bracket>()) return {"(exact$0)", roll, "(floor$0)"};
  return {"exact($0)", roll, "floor($0)"};
}

/// One use of each name from outside whose total the node takes.
void add_names(const Node& node, const Slots& outer, std::map<std::size_t, const Node*>& names) {
  const auto* name = node.as<Name>();
  if (name && outer[name->slot] && !name->is_fresh && node.wanted == Wanted::total) names.emplace(name->slot, &node);
  if ((node.mentions & outer).any()) each_child(node, [&](const Node& child) { add_names(child, outer, names); });
}

}  // namespace

StepPtr Lowering::turned(const StepPtr& step, const Node& node) {
  const Turn turn = note(node).turn;
  if (turn == Turn::none) return step;
  StepPtr number = total(step);
  if (turn >= Turn::counted) return as_chance(number, node);
  const bool rounds = turn != Turn::kept_unless_chance;
  if (turn != Turn::rounded)
    number = unless_chance(number, node.span,
                           rounds                   ? rounds_to_zero
                           : note(node).is_compared ? below_every_face
                                                    : tries_or_sum,
                           meanings_of(node, note(node)), source_);
  return rounds ? rounded_down(number) : number;
}

StepPtr Lowering::as_chance(const StepPtr& number, const Node& node) {
  // Each name that a mistake may tell of has to be held apart from the others until then.
  constexpr std::size_t most_told = 3;
  std::map<std::size_t, const Node*> names;
  add_names(node, node.mentions, names);
  plan::Chance chance{note(node).turn == Turn::counted};
  Parts parts{number};
  for (const auto& [slot, name] : names) {
    const StepPtr& held = scope_.names[slot].step;
    if (names.size() > most_told || held->type > plan::Type::fraction) continue;
    chance.words.content.push_back(source_.text(name->span));
    parts.push_back(total(seen_as(*held, name->span)));
  }
  return make(std::move(chance), std::move(parts), node.span);
}

StepPtr Lowering::lower(const Number& number, const Node& node) {
  return make(plan::Constant{number.numerator, number.denominator}, {}, node.span);
}

StepPtr Lowering::lower(const Percent& percent, const Node& node) {
  const auto* written = percent.amount->as<Number>();
  if (written && !percent.out_of && written->denominator <= largest_outcome / 100)
    return make(plan::Constant{written->numerator, 100 * written->denominator}, {}, node.span);
  const Parts parts{value(*percent.amount), percent.out_of ? value(*percent.out_of) : constant(100, node.span)};
  return make(plan::Chain{{Operator::divide}, true}, parts, node.span);
}

StepPtr Lowering::lower(const Negation& negation, const Node& node) {
  return make(plan::Apply{plan::Unary::negate}, {value(*negation.operand)}, node.span);
}

/// Each run of operators that are all exact, or all not, is one step.
StepPtr Lowering::lower(const Chain& chain, const Node& node) {
  plan::Chain run;
  Parts operands{value(*chain.first)};
  Span span{node.span.start, chain.first->span.end};
  const auto finish = [&] {
    if (!run.operators.empty()) operands = {make(std::exchange(run, {}), operands, span)};
  };
  for (const auto& [operation, operand] : chain.links) {
    const Link link = note(*operand).link;
    const bool is_exact = link == Link::exact || link >= Link::doubted;
    if (is_exact != run.keeps_fractions) finish();
    run.keeps_fractions = is_exact;
    run.operators.push_back(operation);
    operands.push_back(value(*operand));
    span.end = operand == chain.links.back().operand ? node.span.end : operand->span.end;
    if (link < Link::doubted) continue;
    finish();
    const Phrase message = link == Link::doubted ? rounds_to_zero : rounded_in_factor;
    std::vector<std::string> meanings{"exact($0)", "floor($0)"};
    // In `crit * 6`, the name may be meant as a roll.
    if (chain.links.size() == 1 && operation == Operator::multiply && !chain.first->has_dice && !chain.first->literal())
      meanings.insert(meanings.begin() + 1, "1 $0");
    operands = {rounded_down(unless_chance(operands[0], span, message, meanings, source_))};
  }
  finish();
  return operands[0];
}

}  // namespace pipwise::detail::notation
