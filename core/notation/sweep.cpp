#include "notation/sweep.hpp"

#include "messages/en/results.hpp"
#include "messages/en/values.hpp"
#include "notation/syntax/amounts.hpp"

namespace pipwise::detail::notation {
namespace {

/// Units of work to find and spell one value.
constexpr double swept_value_cost = 2000;

Outcome held(const Fraction& value, plan::Type type, plan::Arithmetic& arithmetic) {
  return arithmetic.held_as(arithmetic.number(value), type).sum.min();
}

/// The values of one range, over one denominator.
struct Run {
  Weight first;
  Weight last;
  Weight step;
  Weight unit;
};

class Sweeper {
 public:
  Sweeper(const Checked& line, const Callback<bool(const SweepPoint&)>& visit, plan::Workspace& workspace)
      : line_(line), visit_(visit), workspace_(workspace) {}

  /// Goes through the names that have no value yet. False if the last name is to stop.
  bool go_on() {
    const std::size_t slot = place_.cell.size();
    if (slot == statement_.sweeps.size()) {
      if (slot > 0)
        limits::results.check(real(++places_), Span{statement_.span.start, statement_.sweeps.back().span.end});
      return visit_(place_);
    }
    const Sweep& sweep = statement_.sweeps[slot];
    for (const Range& range : sweep.values) {
      const auto [first, last, step, unit] = run_of(range);
      const Spelling spelling = spelling_of(range);
      for (Weight each = first; each <= last; each += step) {
        if (!go_on_with(sweep, reduced(each, unit), spelling)) return true;
      }
    }
    return true;
  }

 private:
  bool go_on_with(const Sweep& sweep, const Fraction& value, Spelling spelling) {
    workspace_.budget.spend(swept_value_cost * real(width_of(value.denominator) * width_of(value.denominator)));
    place_.cell.push_back(held(value, swept_type(line_, place_.cell.size()), workspace_.arithmetic));
    place_.values.push_back({sweep.name, value, spelt_as(value, spelling)});
    const bool goes_on = go_on();
    place_.cell.pop_back();
    place_.values.pop_back();
    return goes_on;
  }

  Fraction number(const Node& node) {
    plan::Plan& plan = plans_[&node];
    if (!plan.written) plan = lower(line_, node, place_.cell.size(), workspace_);
    return plan::fixed_fraction(plan, place_.cell, workspace_);
  }

  Run run_of(const Range& range) {
    const Fraction first = number(*range.first);
    if (!range.last) return {first.numerator, first.numerator, 1, first.denominator};
    const Fraction last = number(*range.last);
    const Span span{range.first->span.start, range.last->span.end};
    const std::optional<Amount> implied = implied_step(range);
    const Fraction step = range.step ? number(*range.step) : implied ? implied->value() : Fraction{1, 1};
    if (!range.step && !implied && first.denominator != 1)
      fail(ErrorKind::value, needs_a_step, span, needs_a_step_hint);
    if (step.numerator <= 0) fail(ErrorKind::value, step_of_nothing, range.step->span, too_small_hint);
    const Weight unit = first.denominator * last.denominator * step.denominator;
    const auto in_units = [&](const Fraction& value) { return value.numerator * (unit / value.denominator); };
    Run run{in_units(first), in_units(last), in_units(step), unit};
    if (run.last < run.first) fail(ErrorKind::value, backward_range, span, backward_range_hint);
    // With `until`, only the results that are made count.
    const bool may_stop = statement_.until && place_.cell.size() + 1 == statement_.sweeps.size();
    if (!may_stop && (run.last - run.first) / run.step >= limits::results.most) limits::results.refuse(span);
    return run;
  }

  /// A range that shows no spelling of its own, as the 0 of `{0, 1/8}`, is written plainly.
  static Spelling spelling_of(const Range& range) {
    for (const Node* part : {range.first.get(), range.step.get(), range.last.get()}) {
      if (const std::optional<Spelling> spelling = part ? spelling_in(*part) : std::nullopt) return *spelling;
    }
    return Spelling::decimal;
  }

  const Checked& line_;
  const Statement& statement_ = line_.statement;
  const Callback<bool(const SweepPoint&)>& visit_;
  plan::Workspace& workspace_;
  std::map<const Node*, plan::Plan> plans_;
  SweepPoint place_;
  std::size_t places_ = 0;
};

}  // namespace

void each_place(const Checked& line, const Callback<bool(const SweepPoint&)>& visit, plan::Workspace& workspace) {
  Sweeper(line, visit, workspace).go_on();
}

Cell cell_for(const Checked& line, std::span<const SweptValue> values, plan::Workspace& workspace) {
  Cell cell;
  for (const SweptValue& value : values)
    cell.push_back(held(value.exact, swept_type(line, cell.size()), workspace.arithmetic));
  return cell;
}

}  // namespace pipwise::detail::notation
