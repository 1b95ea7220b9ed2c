// Arithmetic, and the steps that round a number down or roll it as a chance.
#include <algorithm>

#include "messages/en/chances.hpp"
#include "notation/lower/lowering.hpp"

namespace pipwise::detail::notation {
namespace {

StepPtr rounded_down(const StepPtr& number) { return make(plan::Apply{plan::Unary::floor}, {number}, number->outer); }

/// Refuses the number where it may be meant as a chance, with these forms of its text as the meanings.
StepPtr unless_chance(const StepPtr& number, Span span, Phrase message, std::initializer_list<std::string_view> forms,
                      const Source& source, std::string_view before = "") {
  Failure failure{ErrorKind::ambiguous, say(message, {source.excerpt(span)}), span, exact_or_floor};
  for (const std::string_view form : forms) failure.fixes.push_back({span, fill(form, {source.text(span), before})});
  return make(plan::NoChance{{std::make_shared<const Failure>(failure)}}, {number}, span);
}

void add_names(const Node& node, const Slots& outer, std::vector<const Node*>& names) {
  if (node.as<Name>() && outer[node.as<Name>()->slot]) names.push_back(&node);
  if ((node.mentions & outer).any()) each_child(node, [&](const Node& child) { add_names(child, outer, names); });
}

}  // namespace

StepPtr Lowering::turned(const StepPtr& number, const Node& node) {
  const Turn turn = note(node).turn;
  if (turn == Turn::none) return number;
  const StepPtr step = total(number);
  const std::string_view die = note(node).is_copied ? "d" : "";
  if (turn == Turn::rounded) return rounded_down(step);
  if (turn == Turn::rounded_unless_chance)
    return rounded_down(unless_chance(step, node.span, rounds_to_zero,
                                      {"$1(exact($0))", "$1(floor($0))", "$1(if $0 then 1 else 0)"}, source_, die));
  if (turn == Turn::kept_unless_chance)
    return unless_chance(step, node.span, tries_or_sum, {"$1(if $0 then 1 else 0)", "$1(exact($0))"}, source_, die);
  plan::Chance chance{turn == Turn::counted};
  std::vector<const Node*> names;
  add_names(node, node.mentions, names);
  for (const Node* name : names) {
    const StepPtr& held = scope_.names[name->as<Name>()->slot].step;
    if (held && held->as<plan::Name>() && !held->is_pool)
      chance.words.content[held->names[0]] = {source_.text(name->span), *held->as<plan::Name>()};
  }
  return make(std::move(chance), {step}, node.span);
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
    const bool is_exact = link == Link::exact || link == Link::doubted;
    if (is_exact != run.keeps_fractions) finish();
    run.keeps_fractions = is_exact;
    run.operators.push_back(operation);
    operands.push_back(value(*operand));
    span.end = operand == chain.links.back().operand ? node.span.end : operand->span.end;
    if (link != Link::doubted) continue;
    finish();
    operands = {rounded_down(unless_chance(operands[0], span, rounds_to_zero, {"exact($0)", "floor($0)"}, source_))};
  }
  finish();
  return operands[0];
}

}  // namespace pipwise::detail::notation
