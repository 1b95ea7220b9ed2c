// The state of rounds. A name that is only tested is held at the last value that the tests tell apart, which bounds an
// endless roll, and leaves a count with no end finitely many states.
#include <algorithm>

#include "plan/bounds/bounder.hpp"

namespace pipwise::detail::plan {
namespace {

/// A tally makes no states until it is capped, and then as many times more as it has values.
constexpr double most_tally_values = 200;

/// A first or a next state with other cells.
StepPtr with_changed_cells(const StepPtr& state, const Callback<void(Parts&)>& change) {
  Parts parts = state->parts;
  if (state->as<Bind>()) parts[1] = with_changed_cells(parts[1], change);
  if (state->as<Bundle>()) change(parts);
  return with_parts(*state, std::move(parts));
}

StepPtr operated(const StepPtr& cell, Operator operation, double number) {
  return make(Chain{{operation}}, {cell, make(Constant{static_cast<Outcome>(number)}, {}, cell->outer)}, cell->outer);
}

/// A next state whose number at some place keeps to a window, as far as its range goes past that.
StepPtr with_cap(const StepPtr& next, std::size_t at, const Range& window, const Range& range) {
  const double low = std::floor(std::min(window.least, range.greatest));
  const double high = std::ceil(std::max(window.greatest, range.least));
  return with_changed_cells(next, [&](Parts& cells) {
    StepPtr& cell = cells[at];
    if (cell->type != Type::number || cell->is_pool) return;
    if (low > range.least && limits::outcome.allows(std::abs(low))) cell = operated(cell, Operator::max, low);
    if (high < range.greatest && limits::outcome.allows(std::abs(high))) cell = operated(cell, Operator::min, high);
  });
}

}  // namespace

// A name of the state has the least window that holds what `give`, `until` and the next round want of it.
void Bounder::widen_for_rounds(const Step& step, Want& want, const Extent& states) {
  const Rounds& rounds = *step.as<Rounds>();
  const Extents::Scope scope(extents_);
  const Scoped only_looking(may_go_deep_, false);
  for (std::size_t at = 0; at < step.binds.size(); ++at) extents_.hold(step.binds[at], states.cell(at));
  want.cells.resize(rounds.state.size(), any_number());
  for (int pass = 0, wider = 1; wider > 0; ++pass) {
    for (const NameId name : step.binds) begin(name, true);
    value(step.part(Rounds::stop), {truth_window()});
    if (pass > 0) bounded(step.part(Rounds::next), want);
    wider = pass == 0 ? 1 : 0;
    for (std::size_t at = 0; at < rounds.state.size(); ++at) {
      Range& own = want.cells[at];
      const Range all = hull(own, names_[rounds.state[at]].want.window);
      // An end that still moves is given up.
      const bool gives_up = pass > 0 && !own.empty();
      if (all.least < own.least || all.greatest > own.greatest) ++wider;
      own = between(gives_up && all.least < own.least ? -unbounded : all.least,
                    gives_up && all.greatest > own.greatest ? unbounded : all.greatest);
    }
  }
}

void Bounder::bound_rounds(const Step& step, Want want, Parts& parts) {
  const Rounds& rounds = *step.as<Rounds>();
  const Extent last = extents_.of(step);
  widen_for_rounds(step, want, {});
  for (std::size_t at = 0; at < rounds.state.size(); ++at) {
    if (std::ranges::count(rounds.unread, rounds.state[at]) == 0)
      parts[2] = with_cap(parts[2], at, want.cells[at], last.cell(at).value);
  }
}

StepPtr Bounder::capped(const Step& binding) {
  const Step& step = binding[Bind::value];
  Rounds rounds = *step.as<Rounds>();
  const Step& stop = step[Rounds::stop];
  const Step& next = step[Rounds::next];
  const auto may_grow = [&](NameId name) { return next.uses(name) && !goal_in(stop, name, step); };
  const bool only_counts = rounds.counts && !stop.uses(rounds.counter) && !next.uses(rounds.counter);
  if (!only_counts && std::ranges::none_of(rounds.state, may_grow)) return nullptr;

  is_for_caps_ = true;
  for (const NameId name : binding.binds) {
    begin(name, true);
    extents_.hold(name, {});
  }
  value(binding.part(Bind::body), {});
  Want want;
  for (const NameId name : binding.binds) want.cells.push_back(names_[name].want.window);
  // The cells of a sweep over the target share their rounds.
  for (Range& window : want.cells) {
    if (extents_.frame.swept > 0 && !window.empty()) window = between(window.least, coarse_bound(window.greatest));
  }
  const double most_rounds = std::max(std::ceil(want.cells.back().greatest), 0.0);

  Parts parts = step.parts;
  Extent states;
  for (std::size_t at = 0; at < rounds.state.size(); ++at) {
    const NameId name = rounds.state[at];
    if (!may_grow(name) || (want.cells[at].least == -unbounded && want.cells[at].greatest == unbounded)) continue;
    if (states.cells.empty()) widen_for_rounds(step, want, states = extents_.states(step));
    const Range& window = want.cells[at];
    const Range& range = states.cells[at].value;
    const bool may_be_tally = !rounds.is_forever && !stop.uses(name) && binding[Bind::body].uses(binding.binds[at]);
    const double values = std::min(window.greatest, range.greatest) - std::max(window.least, range.least);
    if (!window.empty() && range.reach() == unbounded && (!may_be_tally || values <= most_tally_values))
      parts[2] = with_cap(parts[2], at, window, range);
  }
  Bind last = *binding.as<Bind>();
  if (only_counts && most_rounds <= most_tally_values) {
    // The counter joins the state. Nothing reads the new one, so any name will do for it.
    const StepPtr count = operated(make(Name{rounds.counter}, {}, step.span), Operator::add, 1);
    parts[0] = with_changed_cells(parts[0], [&](Parts& cells) { cells.push_back(make(Constant{0}, {}, step.span)); });
    parts[2] = with_changed_cells(parts[2],
                                  [&](Parts& cells) { cells.push_back(operated(count, Operator::min, most_rounds)); });
    rounds.state.push_back(rounds.counter);
    last.names.push_back(std::exchange(rounds.counter, last.names.back()));
    rounds.counts = false;
  }
  if (parts == step.parts) return nullptr;
  return remade(binding, std::move(last),
                {remade(step, std::move(rounds), std::move(parts)), binding.part(Bind::body)});
}

StepPtr with_state_capped(const Step& binding, Frame& frame) {
  const StepPtr capped = binding[Bind::value].as<Rounds>() ? Bounder(frame, false).capped(binding) : nullptr;
  return capped ? capped : StepPtr(StepPtr(), &binding);
}

}  // namespace pipwise::detail::plan
