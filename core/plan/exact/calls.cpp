// A browser's stack holds only some hundred calls. So a call that is too deep is put off: the calls around it are
// abandoned, it is computed from an empty stack, and they are begun again. They soon get back to it, since all that
// they had finished is remembered.
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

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

/// Of the last call that was begun.
Value value_of_last(Frame& frame) {
  const Step& body = *plan_of(*frame.calls.begun.back().callee, frame).rewritten;
  const Scoped names(frame.names, frame.calls.begun.back().arguments);
  const Scoped swept(frame.swept, std::size_t{0});
  const Scoped anew(frame.is_bounded, false);
  return remembered(body, frame);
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

const Plan& plan_of(Callee& callee, Frame& frame) {
  if (!callee.plan.written) callee.plan = plan_of(callee.write(), frame.workspace.shapes, frame.budget);
  return callee.plan;
}

Value compute(const Call& call, const Step& step, Frame& frame) {
  Calls& calls = frame.calls;
  Calls::Begun begun{call.callee, {}};
  for (const StepPtr& part : step.parts) begun.arguments.push_back(cell_of(*part, frame));
  frame.budget.spend(pool_part_cost);
  const std::size_t outer = calls.begun.size();
  limits::calls.check(real(outer + 1));
  const auto [known, is_new] = calls.known.try_emplace(begun);
  if (!is_new && !known->second) fail(ErrorKind::value, comes_round, step.outer, comes_round_hint);
  if (!is_new) return *known->second;
  calls.begun.push_back(std::move(begun));
  if (outer > 0 && frame.depth > deepest_call) throw PutOff();
  try {
    Value value = outer == 0 ? value_of_outermost(frame) : value_of_last(frame);
    unwind(calls, outer);
    return value;
  } catch (const Failure&) {
    unwind(calls, outer);
    throw;
  }
}

}  // namespace pipwise::detail::plan
