// Shrinks the state of rounds, and notes what the rest of it is needed for.
//
// A name goes if nothing depends on it: not `until`, not `give`, and no assignment that may be a mistake. So the total
// of `from t = 0, r = 0 repeat r = d6, t = t + r until r = 1 give r` makes no states. And where an endless roll can
// take a name far past its goal, as in `hp = hp - d6! until hp <= 0`, it is held at the goal, which bounds that roll.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

/// Places in the state, ascending.
using Held = std::vector<std::size_t>;

/// What a first or a next state ends in.
const Step& bundle_of(const Step& state) { return state.as<Bind>() ? bundle_of(state[Bind::body]) : state; }

/// A first or a next state with other parts, and only the bindings that they need or that may be mistakes.
StepPtr with_cells(const Step& state, const Bundle& bundle, const Parts& cells, bool keeps_mistakes,
                   Rewriter& rewriter) {
  if (!state.as<Bind>()) return make(bundle, cells, state.span);
  const StepPtr body = with_cells(state[Bind::body], bundle, cells, keeps_mistakes, rewriter);
  const bool is_needed = (keeps_mistakes && state[Bind::value].can_fail) ||
                         std::ranges::any_of(state.binds, [&](NameId name) { return body->uses(name); });
  return is_needed ? rewriter.with(state, Bind::body, body) : body;
}

/// The same with some of its own.
StepPtr sliced(const Step& state, const Held& held, bool keeps_mistakes, Rewriter& rewriter) {
  const Step& all = bundle_of(state);
  const std::vector<Type>& types = all.as<Bundle>()->types;
  Bundle bundle;
  Parts cells;
  for (const std::size_t at : held) {
    if (at < types.size()) bundle.types.push_back(types[at]);
    cells.push_back(all.parts[at]);
  }
  return with_cells(state, bundle, cells, keeps_mistakes, rewriter);
}

/// The round for the wanted names and all that they depend on, whose places are left in `held`.
StepPtr round_for(const Step& step, const Callback<bool(std::size_t)>& is_wanted, bool keeps_mistakes, Held& held,
                  Rewriter& rewriter) {
  const Names& state = step.as<Rounds>()->state;
  for (StepPtr round;; round = sliced(step[Rounds::next], held, keeps_mistakes, rewriter)) {
    Held more;
    for (std::size_t at = 0; at < state.size(); ++at) {
      if (is_wanted(at) || step[Rounds::stop].uses(state[at]) || (round && round->uses(state[at]))) more.push_back(at);
    }
    if (round && more.size() == held.size()) return round;
    held = std::move(more);
  }
}

bool may_be_endless(const Step& step) {
  return step.explodes || step.is_endless || step.as<Rounds>() ||
         std::ranges::any_of(step.parts, [](const StepPtr& part) { return may_be_endless(*part); });
}

/// Whether a step rises with a name, but no faster.
bool follows(const Step& step, NameId name) {
  if (!step.uses(name)) return true;
  if (step.as<Bind>() && step[Bind::value].uses(name)) {
    const Step& body = step[Bind::body];
    return step.binds.size() == 1 && !body.uses(name) && follows(step[Bind::value], name) &&
           follows(body, step.binds[0]);
  }
  const auto* chain = step.as<Chain>();
  const bool has_branches = step.as<If>() || step.as<Pick>();
  std::size_t users = 0;
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    if (!step.parts[at]->uses(name)) continue;
    const bool hands_on =
        chain ? picks(chain->operators[0]) || (chain->is_sum() && chain->before(at) == Operator::add && ++users == 1)
              : step.as<Bind>() || step.as<Bundle>() || (has_branches && at > 0);
    if (!hands_on || !follows(*step.parts[at], name)) return false;
  }
  return !step.as<Tuple>() && !step.as<Given>();
}

bool drifts(std::size_t at, const Step& rounds, Rewriter& rewriter) {
  const NameId name = rounds.binds[at];
  const StepPtr own = sliced(rounds[Rounds::next], {at}, false, rewriter);
  const Step& cell = *bundle_of(*own).parts[0];
  return (cell.type == Type::number || cell.type == Type::record) && !cell.is_pool && follows(*own, name) &&
         std::ranges::none_of(rounds.binds, [&](NameId other) { return other != name && own->uses(other); });
}

/// Null unless the step reads one field of a record as it stands.
const FieldTerm* lone_field(const Step& step) {
  const auto* fields = step.as<Fields>();
  if (!fields || fields->readings.size() != 1 || fields->readings[0].size() != 1) return nullptr;
  const FieldTerm& term = fields->readings[0][0];
  return term.factor == 1 ? &term : nullptr;
}

/// Whether a step is the whole number in a name, or in one of its fields.
bool just_reads(const Step& step, NameId name) {
  return step.uses(name) && is_whole(step.type) && (lone_field(step) ? step[Fields::record] : step).as<Name>();
}

/// A cell of the next state, held at the first number at which it ends the rounds.
StepPtr held_at(const Goal& goal, const StepPtr& cell) {
  if (goal.below == goal.above || cell->type != Type::number) return cell;
  const Span span = cell->outer;
  const StepPtr past = make(Constant{goal.above ? 1 : -1}, {}, span);
  const StepPtr edge = goal.at ? goal.number : make(Chain{{Operator::add}}, {goal.number, past}, span);
  return make(Chain{{goal.above ? Operator::min : Operator::max}}, {cell, edge}, span);
}

}  // namespace

StepPtr with_changed_cells(const StepPtr& state, const Callback<void(Parts&)>& change) {
  Parts parts = state->parts;
  if (state->as<Bind>()) parts[1] = with_changed_cells(parts[1], change);
  if (state->as<Bundle>()) change(parts);
  return parts == state->parts ? state : with_parts(*state, std::move(parts));
}

std::optional<Goal> goal_in(const Step& test, NameId name, const Step& rounds) {
  if (const auto* chain = test.as<Chain>(); chain && chain->operators[0] == Operator::either) {
    for (const StepPtr& part : test.parts) {
      if (auto goal = goal_in(*part, name, rounds)) return goal;
    }
  }
  if (just_reads(test, name)) return Goal{make(Constant{0}, {}, test.span), true, false, true, lone_field(test)};
  for (std::size_t side = 0; side < 2 && test.as<Compare>(); ++side) {
    const Step& own = *test.parts[side];
    const StepPtr& other = test.parts[1 - side];
    const bool is_fixed = !other->rolls && !other->can_fail && is_whole(other->type) &&
                          std::ranges::none_of(rounds.binds, [&](NameId each) { return other->uses(each); });
    if (!just_reads(own, name) || !is_fixed) continue;
    const Relation relation = test.as<Compare>()->relation;
    const int larger = side == 0 ? 1 : -1;
    return Goal{other, holds(relation, -larger), holds(relation, 0), holds(relation, larger), lone_field(own)};
  }
  return {};
}

StepPtr with_state_shrunk(const Step& binding, Rewriter& rewriter) {
  const Step& step = binding[Bind::value];
  const Rounds& all = *step.as<Rounds>();
  const Step& stop = step[Rounds::stop];
  const auto is_given = [&](std::size_t at) { return binding[Bind::body].uses(binding.binds[at]); };
  const auto is_asked = [&](NameId name) { return stop.uses(name) || binding[Bind::body].uses(name); };
  const auto is_wanted = [&](std::size_t at) {
    // A message needs some name to tell of.
    return is_given(at) || bundle_of(step[Rounds::start]).parts[at]->can_fail ||
           bundle_of(step[Rounds::next]).parts[at]->can_fail ||
           (at == 0 && std::ranges::none_of(all.is_forever ? binding.binds : all.state, is_asked));
  };
  Held held;
  const StepPtr core = round_for(step, [](std::size_t) { return false; }, false, held, rewriter);
  const StepPtr next = round_for(step, is_wanted, true, held, rewriter);

  Rounds rounds{{}, all.counter, all.counts, all.is_forever};
  Bind last;
  Parts cells;
  const bool is_endless = may_be_endless(*core);
  for (const std::size_t at : held) {
    const NameId name = rounds.state.emplace_back(all.state[at]);
    last.names.push_back(binding.binds[at]);
    if (at < all.words.content.size()) rounds.words.content.push_back(all.words.content[at]);
    if (!is_given(at)) rounds.unread.push_back(name);
    const StepPtr& cell = bundle_of(*next).parts[cells.size()];
    const std::optional<Goal> goal = goal_in(stop, name, step);
    if (stop.uses(name) && drifts(at, step, rewriter)) rounds.drifting.push_back(name);
    cells.push_back(goal && is_endless && !is_given(at) && !stop.can_fail ? held_at(*goal, cell) : cell);
  }
  last.names.push_back(binding.binds.back());

  const Parts parts{sliced(step[Rounds::start], held, true, rewriter), step.part(Rounds::stop),
                    with_cells(*next, *bundle_of(*next).as<Bundle>(), cells, true, rewriter)};
  const StepPtr smaller = seen_as(*make(std::move(rounds), parts, step.span), step.outer);
  return seen_as(*bound(std::move(last), smaller, binding.part(Bind::body), binding.span), binding.outer);
}

}  // namespace pipwise::detail::plan
