// A short cut for the arithmetic that is done again for each row of a table or state of a fight: whole numbers, and
// nothing rolled. It changes nothing, so where it meets anything else, a mistake included, the step is simply computed
// in the ordinary way.
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

constexpr double plain_step_cost = 10;

Outcome plain_number(const Step& step, const std::vector<Outcome>& names, std::size_t& steps) {
  ++steps;
  if (const auto* name = step.as<Name>())
    return !name->is_pool && is_whole(name->type) && !is_mistake(names[name->id]) ? names[name->id] : no_number;
  if (const auto* constant = step.as<Constant>()) return constant->denominator == 1 ? constant->numerator : no_number;
  const auto* chain = step.as<Chain>();
  if (chain ? step.parts.size() < 2 || step.type == Type::fraction : !step.as<Compare>()) return no_number;
  Outcome left = plain_number(*step.parts.front(), names, steps);
  for (std::size_t at = 1; at < step.parts.size(); ++at) {
    if (left < -largest_outcome || left > largest_outcome) return no_number;
    const bool is_logical = chain && is_logic(chain->operators[0]);
    if (is_logical && (left != 0) == (chain->operators[0] == Operator::either)) return left != 0 ? 1 : 0;
    const Outcome right = plain_number(*step.parts[at], names, steps);
    if (right == no_number) return no_number;
    left = is_logical ? Outcome{right != 0}
           : chain    ? operate_whole(chain->operators[at - 1], left, right)
                      : Outcome{holds(step.as<Compare>()->relation, sign_of(left - right))};
  }
  return left < -largest_outcome || left > largest_outcome ? no_number : left;
}

}  // namespace

std::optional<Outcome> plain_cell(const Step& step, Frame& frame) {
  if (step.rolls || (!step.as<Chain>() && !step.as<Compare>())) return {};
  std::size_t steps = 0;
  const Outcome number = plain_number(step, frame.names, steps);
  frame.budget.spend(plain_step_cost * real(steps));
  return number == no_number ? std::nullopt : std::optional(number);
}

}  // namespace pipwise::detail::plan
