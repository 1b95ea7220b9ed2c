// The state of rounds. A name that is only tested is held at the last value that the tests tell apart, which bounds an
// endless roll, and leaves a count with no end finitely many states.
#include <algorithm>

#include "plan/bounds/bounder.hpp"

namespace pipwise::detail::plan {
namespace {

/// A tally makes no states until it is capped, and then as many times more as it has values.
constexpr double most_tally_values = 200;
/// With more states than this, the answer would not be exact with a cap either.
constexpr double most_capped_states = 10'000;

StepPtr operated(const StepPtr& cell, Operator operation, double number) {
  return make(Chain{{operation}}, {cell, make(Constant{static_cast<Outcome>(number)}, {}, cell->outer)}, cell->outer);
}

/// A number that keeps to a window, as far as its range goes past that.
StepPtr with_cap(StepPtr cell, const Range& window, const Range& range) {
  if (cell->type != Type::number || cell->is_pool) return cell;
  const double low = std::floor(std::min(window.least, range.greatest));
  const double high = std::ceil(std::max(window.greatest, range.least));
  if (low > range.least && limits::outcome.allows(std::abs(low))) cell = operated(cell, Operator::max, low);
  if (high < range.greatest && limits::outcome.allows(std::abs(high))) cell = operated(cell, Operator::min, high);
  return cell;
}

/// Adds those that a step reads of any record.
void list_fields(const Step& step, Reading& all) {
  for (const StepPtr& part : step.parts) list_fields(*part, all);
  if (!step.as<Fields>()) return;
  for (const Reading& reading : step.as<Fields>()->readings) {
    for (const auto& [field, type, factor] : reading) {
      if (std::ranges::count(all, field, &FieldTerm::field) == 0) all.push_back({field, type});
    }
  }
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
  parts[2] = with_changed_cells(parts[2], [&](Parts& cells) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (std::ranges::count(rounds.unread, rounds.state[at]) == 0)
        cells[at] = with_cap(cells[at], want.cells[at], last.cell(at).value);
    }
  });
}

Want Bounder::wanted_by_body(const Step& binding) {
  for (const NameId name : binding.binds) {
    begin(name, true);
    extents_.hold(name, {});
  }
  value(binding.part(Bind::body), {});
  Want want;
  for (const NameId name : binding.binds) {
    Range& window = want.cells.emplace_back(names_[name].want.window);
    // The cells of a sweep over the target share their rounds.
    if (extents_.frame.swept > 0 && !window.empty()) window = between(window.least, coarse_bound(window.greatest));
  }
  return want;
}

StepPtr Bounder::capped_record(const StepPtr& cell, std::size_t at, const Step& binding, const Extent& states) {
  // The first stands for all that are not read by name.
  Reading fields{{"", Type::number}};
  list_fields(binding, fields);
  const StepPtr name = make(Name{binding.binds[at], Type::record}, {}, cell->outer);
  Record record;
  Parts values;
  bool has_cap = false;
  for (const FieldTerm& field : fields) {
    const Scoped followed(field_, &field);
    Want want = wanted_by_body(binding);
    widen_for_rounds(binding[Bind::value], want, states);
    if (want.cells[at].empty()) continue;
    if (field.field.empty()) return cell;
    const StepPtr own = make(Fields{{{field}}}, {name}, cell->outer);
    record.fields.push_back(field.field);
    has_cap |= values.emplace_back(with_cap(own, want.cells[at], states.cells[at].value)) != own;
  }
  return has_cap ? make(Bind{name->names}, {cell, make(record, values, cell->outer)}, cell->outer) : cell;
}

StepPtr Bounder::capped(const Step& binding) {
  const Step& step = binding[Bind::value];
  Rounds rounds = *step.as<Rounds>();
  const Step& stop = step[Rounds::stop];
  const Step& next = step[Rounds::next];
  const auto may_grow = [&](NameId name) {
    const std::optional<Goal> goal = goal_in(stop, name, step);
    return next.uses(name) && (!goal || goal->field);
  };
  const bool only_counts = rounds.counts && !stop.uses(rounds.counter) && !next.uses(rounds.counter);
  if (!only_counts && std::ranges::none_of(rounds.state, may_grow)) return nullptr;

  is_for_caps_ = true;
  Want want = wanted_by_body(binding);
  const double most_rounds = std::max(std::ceil(want.cells.back().greatest), 0.0);
  Parts parts = step.parts;
  double room = most_capped_states;
  const auto is_worth_states = [&](double values) {
    return values <= most_tally_values &&
           has_few_states_in_cycles(*with_parts(step, parts), room /= std::max(values, 0.0) + 1, extents_.frame);
  };
  Extent states;
  const auto capped_cell = [&](const StepPtr& cell, std::size_t at, bool may_be_tally) {
    const NameId name = rounds.state[at];
    const bool is_given = binding[Bind::body].uses(binding.binds[at]);
    if (may_be_tally != (cell->type == Type::number && is_given && !rounds.is_forever && !stop.uses(name))) return cell;
    const bool is_tested = want.cells[at].least > -unbounded || want.cells[at].greatest < unbounded;
    const bool is_record = cell->type == Type::record;
    if (cell->is_pool || !may_grow(name) || !(is_record || (is_tested && cell->type == Type::number))) return cell;
    if (states.cells.empty()) widen_for_rounds(step, want, states = extents_.states(step));
    const Range& window = want.cells[at];
    const Range& range = states.cells[at].value;
    if (range.reach() < unbounded) return cell;
    if (is_record) return capped_record(cell, at, binding, states);
    const double values = std::min(window.greatest, range.greatest) - std::max(window.least, range.least);
    return (window.empty() && !is_given) || (may_be_tally && !is_worth_states(values)) ? cell
                                                                                       : with_cap(cell, window, range);
  };
  for (const bool are_tallies : {false, true}) {
    parts[2] = with_changed_cells(parts[2], [&](Parts& cells) {
      for (std::size_t at = 0; at < cells.size(); ++at) cells[at] = capped_cell(cells[at], at, are_tallies);
    });
  }
  Bind last = *binding.as<Bind>();
  if (only_counts && is_worth_states(most_rounds)) {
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
