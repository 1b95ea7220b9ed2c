// A browser's stack holds only some hundred calls. So a call that is too deep is put off: the calls around it are
// abandoned, it is computed from an empty stack, and they are begun again. They soon get back to it, since all that
// they had finished is remembered.
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"
#include "plan/rewrite/rewrite.hpp"

namespace pipwise::detail::plan {
namespace {

/// Steps in progress, about five for each call.
constexpr std::size_t deepest_call = 200;

/// Thrown at the last of `Frame::calls`.
struct PutOff {};

/// Leaves only so many calls in progress.
void unwind(Calls& calls, std::size_t left) {
  for (; calls.begun.size() > left; calls.begun.pop_back()) calls.known.erase(calls.begun.back());
}

/// Each state of a deck is reached in several orders, and there may be more of them than the memo holds.
bool can_keep(const Value& value, Calls& calls) {
  return !value.sum.constant() && limits::memory.allows(2 * (calls.bytes += bytes_of(value)));
}

/// Of the last call that was begun.
Value value_of_last(Frame& frame) {
  const Step& body = *plan_of(*frame.calls.begun.back().callee, frame).rewritten;
  const Scoped names(frame.names, frame.calls.begun.back().arguments);
  const Scoped swept(frame.swept, std::size_t{0});
  const Scoped anew(frame.is_bounded, false);
  // The branch that the arguments pick is remembered by those that it uses, so the last call may forget the deck.
  const bool picks = body.as<If>() && !body[If::condition].rolls && !body.is_endless;
  return picks ? computed(body, frame) : remembered(body, frame);
}

/// The value of the outermost call, after those of the calls that it puts off. `waiting` has, for it and for each of
/// those, how many calls were in progress with that one as the last. The abandoned calls stay in `begun` meanwhile, so
/// they still count toward the limit, and a definition that comes back to one of them is still caught.
Value value_of_outermost(Frame& frame) {
  const Scoped depth(frame.depth, std::size_t{0});
  Calls& calls = frame.calls;
  for (std::vector<std::size_t> waiting{1};;) {
    unwind(calls, waiting.back());
    try {
      Value value = value_of_last(frame);
      if (waiting.size() == 1) return value;
      calls.known[calls.begun.back()] = std::move(value);
      calls.begun.pop_back();
      waiting.pop_back();
    } catch (const PutOff&) {
      frame.budget.spend(deepest_call * pool_part_cost);
      waiting.push_back(calls.begun.size());
    }
  }
}

}  // namespace

bool hands_on_deck(const Step& step) {
  if (step.as<Bind>()) return !step[Bind::value].rolls && hands_on_deck(step[Bind::body]);
  return step.as<Call>() && std::ranges::any_of(step.parts, [](const StepPtr& part) { return part->as<Meet>(); });
}

const Plan& plan_of(Callee& callee, Frame& frame) {
  if (!callee.plan.written) callee.plan = plan_of(callee.write(), frame.workspace.shapes, frame.budget);
  return callee.plan;
}

Value compute(const Call& call, const Step& step, Frame& frame) {
  Calls& calls = frame.calls;
  Calls::Begun begun{call.callee, {}};
  for (const StepPtr& part : step.parts) begun.arguments.push_back(cell_of(*part, frame));
  frame.budget.spend(pool_part_cost / 4);
  const std::size_t outer = calls.begun.size();
  for (NameId at = 0; at < step.parts.size() && (outer == 0 || calls.begun.back().callee != call.callee); ++at) {
    if (!step.parts[at]->is_pool) continue;
    if (const auto readings = card_readings(plan_of(*call.callee, frame).written, *call.callee, at))
      begun.arguments[at] = with_like_cards_merged(begun.arguments[at], *readings, frame);
  }
  limits::calls.check(real(outer + 1));
  const auto [known, is_new] = calls.known.try_emplace(begun);
  if (!is_new && !known->second) fail(ErrorKind::value, comes_round, step.outer, comes_round_hint);
  if (!is_new) return *known->second;
  frame.budget.spend(pool_part_cost * 3 / 4);
  calls.begun.push_back(std::move(begun));
  if (outer > 0 && frame.depth > deepest_call) throw PutOff();
  try {
    Value value = outer == 0 ? value_of_outermost(frame) : value_of_last(frame);
    if (hands_on_deck(step) && can_keep(value, calls)) {
      known->second = value;
      calls.begun.pop_back();
    }
    unwind(calls, outer);
    return value;
  } catch (const Failure&) {
    unwind(calls, outer);
    throw;
  }
}

}  // namespace pipwise::detail::plan
