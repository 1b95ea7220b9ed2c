// The names whose cells are not known, and what the conditions on the way to a step tell of them.
#include <algorithm>
#include <array>

#include "plan/bounds/bounder.hpp"

namespace pipwise::detail::plan {
namespace {

/// The combinations of values that `each_way` goes through.
constexpr double most_ways = 500;

/// Whether a step reads a name as a whole number.
bool is_whole_name(const Step& step, NameId name) {
  if (!step.uses(name)) return false;
  if (step.as<Name>()) return !step.is_pool && is_whole(step.type);
  return std::ranges::any_of(step.parts, [&](const StepPtr& part) { return is_whole_name(*part, name); });
}

Relation opposite_of(Relation relation) {
  constexpr std::array opposites{Relation::unequal, Relation::equal,   Relation::at_least,
                                 Relation::greater, Relation::at_most, Relation::less};
  return opposites[static_cast<std::size_t>(relation)];
}

/// The numbers that stand in a relation to some number of a range. `is_whole` is about both.
Range standing(Relation relation, const Range& number, bool is_whole) {
  const double gap = is_whole && !holds(relation, 0) ? 1 : 0;
  return between(holds(relation, -1) ? -unbounded : number.least + gap,
                 holds(relation, 1) ? unbounded : number.greatest - gap);
}

}  // namespace

Extents::Scope::~Scope() {
  while (extents_.held_.size() > size_) extents_.held_.pop_back();
}

const Extents::Held* Extents::find(NameId name) const {
  for (std::size_t at = held_.size(); at-- > 0;) {
    if (held_[at].name == name) return held_[at].is_known ? nullptr : &held_[at];
  }
  return nullptr;
}

bool Extents::is_known(const Step& step) const {
  return std::ranges::none_of(step.names, [&](NameId name) { return find(name) != nullptr; });
}

Extent Extents::held(NameId name) const { return find(name) ? find(name)->extent : Extent(); }

bool Extents::uses_endless_name(const Step& step) const {
  return std::ranges::any_of(step.names,
                             [&](NameId name) { return find(name) && held(name).value.reach() == unbounded; });
}

void Extents::hold(NameId name, Extent extent) { held_.push_back({name, std::move(extent)}); }

void Extents::enter(const Step& step) {
  if (step.as<Answers>()) {
    for (std::size_t at = 0; at < step.binds.size(); ++at) hold(step.binds[at], pool(step.parts[at]));
    return;
  }
  if (step.binds.empty()) return;
  // The rounds that were computed are the capped ones.
  const StepPtr computed = is_computed_ && is_known(step) ? with_state_capped(step, frame) : nullptr;
  const Step& value = (computed ? *computed : step)[Bind::value];
  const Extent extent = of(value);
  bool is_mistake = false;
  const std::optional<Value> rolled = exactly(value, is_mistake);
  for (std::size_t at = 0; at < step.binds.size(); ++at)
    hold(step.binds[at], value.type == Type::tuple ? extent.cell(at) : extent);
  if (rolled && rolled->sum.fewest_rows() <= most_ways)
    held_.back().cells = frame.arithmetic.held_as(*rolled, value.type).sum.table(frame.budget);
}

bool Extents::each_way(std::span<const StepPtr> steps, const Callback<void()>& visit) {
  const Scope scope(*this);
  const std::size_t first = held_.size();
  double ways = 1;
  for (const StepPtr& step : steps) {
    for (const NameId name : step->names) {
      const Held* held = find(name);
      if (!held) continue;
      const Range& range = held->extent.value;
      Table cells = held->cells;
      if (cells.empty() && (!is_whole_name(*step, name) || !(range.greatest - range.least < most_ways))) return false;
      if (cells.empty() && !range.empty())
        cells = Table::uniform(static_cast<Outcome>(range.least), static_cast<Outcome>(range.greatest));
      ways *= real(cells.size());
      held_.push_back({name, {}, cells, true});
    }
  }
  const std::size_t last = held_.size();
  for (std::size_t way = 0; real(way) < ways; ++way) {
    for (std::size_t at = first, rest = way; at < last; rest /= held_[at++].cells.size())
      frame.set(held_[at].name, held_[at].cells.outcome(rest % held_[at].cells.size()));
    if (ways > most_ways || tried(visit) == Trial::too_large) return false;
  }
  return true;
}

void Extents::narrow(const Step& name, const Range& range) {
  const Held* held = name.as<Name>() && !name.is_pool && name.type <= Type::fraction ? find(name.names[0]) : nullptr;
  if (!held) return;
  Held narrowed = *held;
  narrowed.extent.value = within(narrowed.extent.value, range.least, range.greatest);
  held_.push_back(std::move(narrowed));
}

void Extents::assume(const Step& condition, bool is_true) {
  if (is_known(condition)) return;
  const auto* chain = condition.as<Chain>();
  if (const auto* form = condition.as<Apply>(); form && form->operation == Unary::opposite) {
    assume(condition[Apply::operand], !is_true);
  } else if (chain && chain->operators[0] == (is_true ? Operator::both : Operator::either)) {
    for (const StepPtr& part : condition.parts) assume(*part, is_true);
  } else if (const auto* compare = condition.as<Compare>()) {
    const Relation relation = is_true ? compare->relation : opposite_of(compare->relation);
    const Step& left = condition[Compare::left];
    const Step& right = condition[Compare::right];
    const bool are_whole = is_whole(left.type) && is_whole(right.type);
    if (left.as<Name>()) narrow(left, standing(relation, range(right), are_whole));
    if (right.as<Name>()) narrow(right, -standing(relation, -range(left), are_whole));
  } else if (condition.as<Match>() && is_true) {
    assume_match(condition, 0, condition.as<Match>()->tests.size());
  }
}

void Extents::assume_match(const Step& match, std::size_t first, std::size_t last) {
  const Step& value = match[Match::value];
  if (!value.as<Name>()) return;
  const std::vector<Test>& tests = match.as<Match>()->tests;
  const StepPtr* number = match[Match::numbers].data();
  Range passing;
  for (std::size_t place = 0; place < last; ++place) {
    if (place >= first && tests[place].empty()) return;
    for (const Clause& clause : tests[place]) {
      const Step& own = **number++;
      const Step* end = clause.has_last ? (number++)->get() : nullptr;
      if (place < first) continue;
      const Range from = standing(clause.relation, range(own), is_whole(value.type) && is_whole(own.type));
      passing = hull(passing, end ? within(from, -unbounded, range(*end).greatest) : from);
    }
  }
  narrow(value, passing);
}

bool Extents::assume_branch(const Step& step, std::size_t place) {
  const Step& selector = step[Pick::selector];
  const Range places = range(selector);
  if (step.as<If>()) {
    assume(selector, place == 0);
    return place == 0 ? may_be_yes(places) : may_be_no(places);
  }
  if (selector.as<Match>()) assume_match(selector, place, place + 1);
  return places.least <= real(place) && real(place) <= places.greatest;
}

}  // namespace pipwise::detail::plan
