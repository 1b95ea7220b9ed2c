#include "distribution/combine.hpp"
#include "distribution/rounding.hpp"
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

/// Gives the error.
Accuracy shorten(Weight& yes, Weight& no, Budget& budget) {
  const Table odds = shortened(yes_or_no(yes, no), fine_error(budget), budget);
  no = odds.min() == 0 ? odds.count(0) : 0;
  yes = odds.total() - no;
  return odds.accuracy();
}

/// An operand is not computed if those before it always settle the answer.
Value logic(bool needs_all, const Step& step, Frame& frame) {
  Weight unsettled = 1;
  Weight total = 1;
  Accuracy accuracy;
  for (std::size_t at = 0; at < step.parts.size() && unsettled > 0; ++at) {
    auto [yes, no, own] = truth_of(*step.parts[at], frame);
    accuracy += own;
    if (is_too_long(bits_of(total) + bits_of(yes + no), accuracy, frame.budget)) {
      Weight settled = total - unsettled;
      accuracy += shorten(yes, no, frame.budget) + shorten(unsettled, settled, frame.budget);
      total = unsettled + settled;
    }
    frame.budget.spend(2 * real(width_of(total)) * real(width_of(yes + no)));
    unsettled *= needs_all ? yes : no;
    total *= yes + no;
    Weights::check_size(1, real(width_of(total)));
  }
  return yes_or_no_value(needs_all ? Truth{unsettled, total - unsettled, accuracy}
                                   : Truth{total - unsettled, unsettled, accuracy});
}

}  // namespace

Value compute(const Constant& constant, const Step& /*step*/, Frame& frame) {
  return frame.arithmetic.decimal(constant.numerator, constant.denominator);
}

Value compute(const Quoted& quoted, const Step& /*step*/, Frame& frame) { return frame.arithmetic.named(quoted.text); }

Value compute(const Apply& apply, const Step& step, Frame& frame) {
  return frame.arithmetic.apply(apply.operation, operand_of(step[Apply::operand], frame));
}

Value compute(const Chain& chain, const Step& step, Frame& frame) {
  const Operator first = chain.operators[0];
  if (is_logic(first)) return logic(first == Operator::both, step, frame);
  Value total = operand_of(step[Chain::first], frame);
  for (std::size_t at = 1; at < step.parts.size(); ++at) {
    const Step& operand = *step.parts[at];
    const Value right = operand_of(operand, frame);
    try {
      total = frame.arithmetic.apply(chain.before(at), total, right, chain.keeps_fractions);
    } catch (Failure& failure) {
      failure.span =
          first == Operator::power && failure.message.is(zero_divisor) ? step[Chain::first].outer : operand.outer;
      if (failure.kind == ErrorKind::limit) failure.span->start = step[Chain::first].outer.start;
      throw;
    }
  }
  // Only a fraction's cell holds a whole number that is out of range.
  if (total.type == Type::fraction && step.type != Type::fraction) limits::outcome.refuse();
  return total;
}

Value compute(const Compare& compare, const Step& step, Frame& frame) {
  const Value left = operand_of(step[Compare::left], frame);
  return frame.arithmetic.compare(left, compare.relation, operand_of(step[Compare::right], frame));
}

}  // namespace pipwise::detail::plan
