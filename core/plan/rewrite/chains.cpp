#include <algorithm>
#include <numeric>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {

bool can_gather(const Step& step, std::span<const std::size_t> places, const Rewriter& rewriter) {
  const Chain& chain = *step.as<Chain>();
  // In `a > 1 and b > 0 and a / b > 2`, the last operand must stay behind the one that guards it. Nor may one
  // get ahead of an operand that can fail, which it would then guard.
  const bool overtakes = places.back() - places[0] >= places.size();
  const std::span moved = std::span(step.parts).subspan(places[0] + 1, places.back() - places[0]);
  // A fixed operand is a switch, behind which there may be more work than the budget has.
  const auto is_fixed = [](const StepPtr& part) { return !part->rolls && part->names.empty(); };
  const bool may_guard = rewriter.has_large_numbers || std::ranges::any_of(step.parts, is_fixed);
  if (chain.is_logic()) return !overtakes || (!may_guard && std::ranges::none_of(moved, &Step::can_fail));
  if (picks(chain.operators[0])) return true;
  // Rounding after each factor depends on their order.
  const bool rounds = !chain.keeps_fractions && std::ranges::count(step.parts, Type::fraction, &Step::type) > 0;
  const bool multiplies = std::ranges::count(chain.operators, Operator::multiply) == std::ssize(chain.operators);
  return !rewriter.has_large_numbers && (chain.is_sum() || (multiplies && !rounds));
}

// Grouping `x` and `y` in `10 - x + d6 - y` gives `10 - (x + y) + d6`. The group takes the operator of its first
// member, so where that is a minus, the signs inside are flipped.
StepPtr grouped(const Step& step, std::vector<std::size_t> users, Rewriter& rewriter) {
  const Chain& chain = *step.as<Chain>();
  if (!can_gather(step, users, rewriter)) {
    users.resize(users.back() + 1);
    std::iota(users.begin(), users.end(), 0);
  }
  if (users.size() == 1 || users.size() == step.parts.size()) return nullptr;
  const bool is_subtracted = chain.before(users[0]) == Operator::subtract;
  Chain inner{{}, chain.keeps_fractions};
  Chain outer = inner;
  Parts inside;
  Parts outside;
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    const bool joins = std::ranges::binary_search(users, at);
    if (joins) inside.push_back(step.parts[at]);
    if (!joins || at == users[0]) outside.push_back(step.parts[at]);
    if (at == 0) continue;
    const Operator operation = chain.before(at);
    const Operator flipped = operation == Operator::add ? Operator::subtract : Operator::add;
    if (joins && at != users[0]) {
      inner.operators.push_back(is_subtracted ? flipped : operation);
    } else {
      outer.operators.push_back(operation);
    }
  }
  const Span span{std::min(inside[0]->outer.start, inside.back()->outer.start), inside.back()->outer.end};
  outside[users[0]] = make(std::move(inner), std::move(inside), span);
  return seen_as(*make(std::move(outer), std::move(outside), step.span), step.outer);
}

}  // namespace pipwise::detail::plan
