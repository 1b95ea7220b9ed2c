#include "plan/bounds/bounder.hpp"

#include <algorithm>

namespace pipwise::detail::plan {
namespace {

constexpr double bounding_cost = 600;

/// The work that may go into following rolls further than a close answer would, before that one is taken instead.
constexpr double most_deep_work = 4e8;
constexpr double deep_share = 0.25;

/// Tries that cost little, however often they are asked for.
constexpr double few_tries = 50;

Range both_ways(double reach) { return between(-reach, reach); }

/// For one operand, where the result has a window that is not empty, and the other operand a range.
Range operand_window(Operator operation, const Range& window, bool is_left, const Range& other, bool is_other_whole) {
  // One more allows for rounding.
  const double reach = window.reach() + 1;
  switch (operation) {
    case Operator::add:
      return window - other;
    case Operator::subtract:
      return is_left ? window + other : other - window;
    case Operator::min:
      return within(window, -unbounded, other.greatest);
    case Operator::max:
      return within(window, other.least, unbounded);
    case Operator::multiply:
      return both_ways(reach / std::max(is_other_whole ? 1.0 : 0.0, apply(Unary::abs, other).least));
    case Operator::power:
      if (is_left) return other.least >= 1 ? both_ways(reach) : any_number();
      return other.least >= 2 ? between(-unbounded, std::log2(reach) + 1) : any_number();
    default:
      return is_left && operation != Operator::remainder ? both_ways(reach * other.reach()) : any_number();
  }
}

Range operand_window(Unary operation, const Range& window) {
  if (operation == Unary::opposite) return truth_window();
  if (operation == Unary::negate) return -window;
  return operation == Unary::abs ? hull(window, -window) : window + truth_window();
}

/// The part of a window that the values of a range can tell apart.
Range overlap(const Range& window, const Range& range) {
  const Range both = within(window, range.least, range.greatest);
  return both.least < both.greatest ? both : Range();
}

Want nothing() { return {Range(), {}}; }

}  // namespace

StepPtr remade(const Step& step, Form form, Parts parts) {
  return seen_as(*make(std::move(form), std::move(parts), step.span), step.outer);
}

bool Bounder::matters(const Step& step) const {
  const auto is_watched = [&](NameId name) { return name < names_.size() && names_[name].matters; };
  return step.is_endless || std::ranges::any_of(step.names, is_watched);
}

void Bounder::begin(NameId name, bool matters) {
  while (names_.size() <= name) names_.push_back({});
  names_[name] = {matters, nothing()};
}

void Bounder::note(NameId name, const Want& want) {
  if (name >= names_.size()) return;
  Want& all = names_[name].want;
  all.window = hull(all.window, want.window);
  for (const PoolUse& use : want.uses) all.uses.push_back(use);
}

/// It tells apart all values that some test of these numbers does.
Range Bounder::number_window(std::span<const StepPtr> numbers) {
  Range all;
  for (const StepPtr& number : numbers)
    all = hull(all, number->type <= Type::fraction && !number->is_pool ? extents_.range(*number) : any_number());
  return all + truth_window();
}

void Bounder::bound_chain(const Step& step, Range window, Parts& parts) {
  const Chain& chain = *step.as<Chain>();
  const bool is_open = window.least == -unbounded && window.greatest == unbounded && !picks(chain.operators[0]);
  const bool has_window = step.type <= Type::fraction || (field_ && chain.is_sum());
  if (chain.is_logic() || is_open || !has_window) {
    for (StepPtr& part : parts) part = value(part, {chain.is_logic() ? truth_window() : any_number()});
    return;
  }
  const std::vector<Extents::Link> links = extents_.links(step);
  for (std::size_t at = parts.size() - 1; at > 0; --at) {
    const Operator operation = chain.before(at);
    const bool can_fail = divides(operation) || operation == Operator::power;
    window = overlap(window, links[at].total);
    if (window.empty() && can_fail) window = truth_window();
    const auto window_for = [&](bool is_left, const Range& other, bool is_other_whole) {
      return window.empty() ? window : operand_window(operation, window, is_left, other, is_other_whole);
    };
    const Range left = window_for(true, links[at].part, is_whole(parts[at]->type));
    parts[at] = value(parts[at], {window_for(false, links[at - 1].total, links[at - 1].is_whole)});
    window = left;
  }
  parts[0] = value(parts[0], {window});
}

// Whatever its spelling, a comparison asks on which side of zero the lead of its left side is.
void Bounder::bound_comparison(const Step& step, Parts& parts) {
  const Relation relation = step.as<Compare>()->relation;
  const auto sign_if_apart = [&](int sign) { return holds(relation, sign) == holds(relation, 0) ? 0 : sign; };
  const Range lead = step[Compare::left].type > Type::fraction || step[Compare::right].type > Type::fraction
                         ? any_number()
                         : between(sign_if_apart(-1), sign_if_apart(1));
  if (matters(*parts[0])) parts[0] = value(parts[0], {lead + extents_.range(step[Compare::right])});
  if (matters(*parts[1])) parts[1] = value(parts[1], {extents_.range(step[Compare::left]) - lead});
}

void Bounder::bound_branches(const Step& step, const Want& want, Parts& parts) {
  parts[0] = value(parts[0], {step.as<If>() ? truth_window() : any_number()});
  for (std::size_t at = 1; at < parts.size(); ++at) {
    const Extents::Scope scope(extents_);
    if (matters(*parts[at]) && extents_.assume_branch(step, at - 1))
      parts[at] = step.is_pool ? bounded(parts[at], want) : value(parts[at], want);
  }
}

void Bounder::bound_binding(const Step& step, const Want& want, Parts& parts) {
  for (const NameId name : step.binds) begin(name, matters(*parts[0]));
  if (matters(*parts[1])) {
    const Extents::Scope scope(extents_);
    extents_.enter(step);
    parts[1] = step.is_pool ? bounded(parts[1], want) : value(parts[1], want);
  }
  Want rolled = step.binds.empty() ? nothing() : Want();
  for (const NameId name : step.binds) rolled.cells.push_back(names_[name].want.window);
  if (!rolled.cells.empty() && !parts[0]->is_pool) rolled.window = rolled.cells[0];
  parts[0] = bounded(parts[0], rolled);
}

void Bounder::bound_answers(const Step& step, const Want& want, Parts& parts) {
  const Names& subjects = step.binds;
  for (std::size_t at = 0; at < subjects.size(); ++at) begin(subjects[at], matters(*parts[at]));
  {
    const Extents::Scope scope(extents_);
    extents_.enter(step);
    for (std::size_t at = subjects.size(); at < parts.size(); ++at)
      parts[at] = value(parts[at], {want.cell(at - subjects.size())});
  }
  for (std::size_t at = 0; at < subjects.size(); ++at) parts[at] = bounded(parts[at], Want(names_[subjects[at]].want));
}

Outcome Bounder::enough_tries(const Step& step, const Range& window) {
  const double enough = std::ceil(std::max({window.greatest, extents_.range(step[Tries::successes]).least, 1.0}));
  if (enough > (may_go_deep_ ? real(largest_outcome) : few_tries)) return step.as<Tries>()->enough;
  has_gone_deep_ |= enough > few_tries;
  return static_cast<Outcome>(enough);
}

StepPtr Bounder::value(const StepPtr& step, const Want& want) {
  return step->is_pool && matters(*step) ? bounded(step, asked(*step, step, want.window)) : bounded(step, want);
}

std::size_t Bounder::bound_parts(const Step& step, const Want& want, Parts& parts) {
  if (step.as<Name>()) {
    const bool is_number = !step.is_pool && (step.type <= Type::fraction || (field_ && step.type == Type::record));
    note(step.names[0], {is_number ? overlap(want.window, extents_.range(step)) : any_number(), {}});
  } else if (step.as<Subject>()) {
    note(step.names[0], want);
  } else if (const auto* unary = step.as<Apply>()) {
    parts[0] = value(parts[0], {operand_window(unary->operation, want.window)});
  } else if (step.as<Chain>()) {
    bound_chain(step, want.window, parts);
  } else if (step.as<Compare>()) {
    bound_comparison(step, parts);
  } else if (const auto* match = step.as<Match>()) {
    const Range window = number_window(step[Match::numbers]);
    // A value that passes no test is named in the mistake, so there must be room for one that can be rolled.
    const bool may_fail = match->gives_place && !match->tests.back().empty();
    parts[0] = value(parts[0], {may_fail ? both_ways(2 * window.reach()) : window});
    return 1;
  } else if (step.as<If>() || step.as<Pick>()) {
    bound_branches(step, want, parts);
  } else if (step.as<Verdict>() || step.as<Retry>() || step.as<AsDie>()) {
    parts[0] = value(parts[0], want);
  } else if (const auto* guard = step.as<NoChance>(); guard && !guard->is_factor) {
    parts[0] = value(parts[0], {hull(want.window, between(-1, 2))});
  } else if (const auto* fields = step.as<Fields>(); fields && field_) {
    Range window;
    for (std::size_t at = 0; at < fields->readings.size(); ++at) {
      const Reading& reading = fields->readings[at];
      if (std::ranges::count(reading, field_->field, &FieldTerm::field) == 0) continue;
      const bool is_alone = reading.size() == 1 && reading[0].factor == 1;
      window = hull(window, !is_alone ? any_number() : step.type == Type::tuple ? want.cell(at) : want.window);
    }
    value(parts[0], {window});
  } else if (step.as<Chance>() && is_for_caps_) {
    // The other parts are only told in a mistake.
    value(parts[0], {});
  } else if (step.as<Tries>()) {
    parts[0] = value(parts[0], {truth_window()});
    return 1;
  } else if (step.as<Bind>()) {
    bound_binding(step, want, parts);
  } else if (step.as<Tuple>() || step.as<Bundle>()) {
    const Names names = step.as<Tuple>() ? step.as<Tuple>()->names : Names();
    for (std::size_t at = 0; at < names.size(); ++at) note(names[at], {want.cell(at)});
    for (std::size_t at = 0; at < parts.size(); ++at) parts[at] = bounded(parts[at], {want.cell(names.size() + at)});
  } else if (step.as<Answers>()) {
    bound_answers(step, want, parts);
  } else if (step.as<Rounds>()) {
    if (!want.cells.empty()) bound_rounds(step, want, parts);
    return 0;
  } else if (const auto* given = step.as<Given>()) {
    for (const NameId name : given->names) note(name, {});
    return 0;
  } else {
    return bound_dice(step, want, parts);
  }
  return parts.size();
}

StepPtr Bounder::bounded(const StepPtr& step, const Want& want) {
  if (!matters(*step)) return step;
  extents_.frame.budget.spend(bounding_cost);
  Parts parts = step->parts;
  for (std::size_t at = bound_parts(*step, want, parts); at < parts.size(); ++at) {
    if (step->binds.empty()) {
      parts[at] = bounded(parts[at], {});
      continue;
    }
    // Such a part is bounded each time that it is computed, when the names that it is given are known.
    for (const NameId name : parts[at]->names) note(name, {});
  }
  const auto* again = step->change<RollAgain>();
  if (again && again->explodes && !again->once && again->enough == 0)
    return bounded_explosion(*step, want, std::move(parts));
  if (step->as<Tries>()) return remade(*step, Tries{enough_tries(*step, want.window)}, std::move(parts));
  if (step->as<Ask>()) return remade(*step, without_false_faces(*step), std::move(parts));
  return parts == step->parts ? step : with_parts(*step, std::move(parts));
}

Value bounded_value(const Step& step, Frame& frame) {
  // Each name of a state is bounded by itself, and so only once for each value of the names that it reads.
  if (step.as<Bundle>()) return computed_as_it_is(step, frame);
  const bool is_outermost = frame.may_go_deep;
  const Scoped only_once(frame.may_go_deep, false);
  const Scoped within(frame.is_bounded, true);
  const StepPtr whole(StepPtr(), &step);
  if (is_outermost) {
    Bounder bounder(frame, true);
    const StepPtr deep = bounder.value(whole, {});
    if (!bounder.has_gone_deep()) return computed_as_it_is(*deep, frame);
    const double share = std::min(most_deep_work / frame.budget.left(), deep_share);
    if (auto value = frame.budget.attempt(share, [&] { return computed_as_it_is(*deep, frame); }))
      return *std::move(value);
  }
  return computed_as_it_is(*Bounder(frame, false).value(whole, {}), frame);
}

}  // namespace pipwise::detail::plan
