// Shrinks the state. A name stays out of it if nothing depends on it, if it is a tally, or if each round assigns it
// before reading it. Such a name may still end the rounds, as `r` does in `repeat r = d100 until r = 1`. The round then
// makes that test itself, and the state holds only the answer.
#include "plan/rounds/assignments.hpp"

#include <algorithm>
#include <numeric>

namespace pipwise::detail::plan {
namespace {

/// Whether a step is a name plus something that does not depend on it.
bool adds_to(const Step& step, NameId name) {
  if (!step.uses(name) || step.parts.empty()) return step.as<Name>() && step.uses(name);
  if (step.as<Bind>() && step[Bind::value].uses(name)) {
    const Step& body = step[Bind::body];
    if (step.binds.empty()) return adds_to(step[Bind::value], name) && adds_to(body, name);
    return step.binds.size() == 1 && !body.uses(name) && adds_to(step[Bind::value], name) &&
           adds_to(body, step.binds[0]);
  }
  const auto* chain = step.as<Chain>();
  const bool has_branches = step.as<If>() || step.as<Pick>() || step.as<Bind>();
  std::size_t users = 0;
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    const bool is_branch = has_branches && at > 0;
    if (!is_branch && !step.parts[at]->uses(name)) continue;
    const bool is_term = chain && chain->is_sum() && chain->before(at) == Operator::add && ++users == 1;
    if (!(is_branch || is_term) || !adds_to(*step.parts[at], name)) return false;
  }
  return true;
}

/// What some steps need of the number of rounds: from the `settled` round on, they come round in so many.
struct Clock {
  void read(const Step& step) {
    if (!step.uses(counter)) return;
    const auto* chain = step.as<Chain>();
    for (std::size_t side = 0; side < 2 && step.parts.size() == 2; ++side) {
      const auto* number = step.parts[side]->as<Constant>();
      const Step& other = *step.parts[1 - side];
      const Outcome size = number ? std::abs(number->numerator) : 0;
      if (number && step.as<Compare>() && other.as<Name>()) {
        settled = std::max(settled, size + 1);
        return;
      }
      if (size > 0 && side == 1 && chain && chain->operators[0] == Operator::remainder && other.names.size() == 1 &&
          !other.rolls && is_whole(step.type) && adds_to(other, counter) && real(size) * real(period) < 1e9) {
        period = std::lcm(period, size);
        return;
      }
    }
    if (step.parts.empty() || step.as<Tuple>()) settled = largest_outcome;
    for (const StepPtr& part : step.parts) read(*part);
  }

  NameId counter;
  Outcome settled = 0;
  Outcome period = 1;
};

struct Shrinker {
  Round& round;
  const Step& step;
  Purpose purpose;
  Frame& frame;
  const Rounds& rounds = *step.as<Rounds>();
  std::size_t size = rounds.state.size();
  std::vector<Assignment>& list = round.assignments;
  /// By name, the one that stands for it.
  Names renames = flat_names();
  /// By place, the name for its next value.
  Names next = {};
  /// By place, whether it is only added to, and so is not held.
  std::vector<bool> is_added = std::vector(size, false);
  /// By name, whether the assignments read it.
  std::vector<bool> is_read = {};

  Names flat_names() const {
    Names names;
    while (names.size() < round.new_name) names.push_back(names.size());
    return names;
  }

  StepPtr number(Outcome value, Type type = Type::number) const {
    return make(Constant{value, type == Type::fraction ? 10 : 1}, {}, step.span);
  }
  StepPtr word(NameId name) const { return make(Name{name}, {}, step.span); }
  NameId assign(StepPtr value) { return round.assign(std::move(value), list)->names[0]; }

  StepPtr renamed(const StepPtr& part) const {
    if (std::ranges::all_of(part->names, [&](NameId name) { return renames[name] == name; })) return part;
    Form form = part->form;
    if (auto* name = std::get_if<Name>(&form)) name->id = renames[name->id];
    auto* tuple = std::get_if<Tuple>(&form);
    auto* given = std::get_if<Given>(&form);
    for (NameId& name : tuple ? tuple->names : given ? given->names : std::span<NameId>()) name = renames[name];
    Parts parts;
    for (const StepPtr& each : part->parts) parts.push_back(renamed(each));
    return std::make_shared<const Step>(std::move(form), std::move(parts), part->span, part->outer);
  }

  /// Whether a binding is better as two assignments than as one table.
  static bool is_split(const Step& bind) {
    return !bind.as<Bind>()->is_additive && !bind.is_pool && (bind.type == Type::tuple || is_flat(bind[Bind::body]));
  }

  /// Adds the assignments for a value, or for a tuple of so many. Gives the names that hold it.
  Names flatten(const StepPtr& part, std::size_t width, bool is_whole_round = false) {
    const bool is_open = is_whole_round || !part->names.empty();
    if (const auto* bind = part->as<Bind>(); bind && is_open && is_split(*part)) {
      const StepPtr& value = part->part(Bind::value);
      const Names own = bind->names.empty() ? Names() : flatten(value, bind->names.size());
      if (own.empty() && (value->can_fail || value->explodes)) assign(renamed(with_parts(*part, {value, number(0)})));
      for (std::size_t at = 0; at < own.size(); ++at) renames[bind->names[at]] = own[at];
      const Names names = flatten(part->part(Bind::body), width, is_whole_round);
      for (const NameId name : bind->names) renames[name] = name;
      return names;
    }
    const auto* bundle = part->as<Bundle>();
    const auto* tuple = part->as<Tuple>();
    Names names;
    if (is_open && (bundle || (tuple && !part->can_fail)) &&
        std::ranges::count(part->parts, Type::tuple, &Step::type) == 0) {
      for (const NameId name : tuple ? tuple->names : Names()) names.push_back(held(word(name)));
      for (const StepPtr& member : part->parts) {
        const bool widens = bundle && names.size() < bundle->types.size() &&
                            bundle->types[names.size()] == Type::fraction && member->type != Type::fraction;
        const StepPtr wide =
            widens ? make(Chain{{Operator::add}}, {member, number(0, Type::fraction)}, member->outer) : member;
        names.push_back(flatten(wide, 1)[0]);
      }
      return names;
    }
    if (part->type != Type::tuple) return {held(part)};
    while (names.size() < width) names.push_back(round.new_name++);
    list.push_back({names, renamed(part)});
    return names;
  }

  /// The names from outside, and the counter, are not handed on as they are.
  NameId held(const StepPtr& value) {
    const StepPtr own = renamed(value);
    const bool is_own = own->as<Name>() && !own->can_fail && !step.uses(own->names[0]) && !own->uses(rounds.counter);
    return is_own ? own->names[0] : assign(own);
  }

  /// `until` without a part such as `rounds = 10`.
  void take_last_round() {
    const StepPtr stop = round.test;
    const auto* chain = stop->as<Chain>();
    Parts others;
    for (const StepPtr& part : chain && chain->operators[0] == Operator::either ? stop->parts : Parts{stop}) {
      const double most = part->as<Chain>() ? unbounded : most_rounds(*part, step, frame);
      round.last_round = std::min(round.last_round, most);
      if (most == unbounded) others.push_back(part);
    }
    if (round.last_round == unbounded) return;
    others.insert(others.end(), others.size() < 2 ? 2 - others.size() : 0, number(0));
    round.test = make(Chain{std::vector(others.size() - 1, Operator::either)}, others, stop->span);
  }

  bool is_held(std::size_t place) const {
    const NameId name = rounds.state[place];
    return !is_added[place] && (is_read[name] || round.test->uses(name) || round.is_given[place]);
  }

  /// Drops the assignments that no cell of the state needs, and that cannot be mistakes.
  void slice() {
    is_read.assign(round.new_name, false);
    const auto is_needed = [&](const Assignment& each) {
      return (each.value->can_fail && purpose != Purpose::length) ||
             std::ranges::any_of(each.names, [&](NameId name) { return is_read[name]; });
    };
    for (std::size_t pass = 0, known = 0; pass <= known; ++pass) {
      const auto before = is_read;
      for (std::size_t place = 0; place < size; ++place) is_read[next[place]] = is_read[next[place]] || is_held(place);
      for (std::size_t at = list.size(); at-- > 0;) {
        for (const NameId name : is_needed(list[at]) ? list[at].value->names : Names()) is_read[name] = true;
      }
      if (before != is_read) ++known;
    }
    std::erase_if(list, [&](const Assignment& each) { return !is_needed(each); });
  }

  /// Follows the name through the assignments that add to it, and turns those into its gains. If nothing reads it,
  /// they are there only for their mistakes.
  void take_tally(std::size_t place) {
    const auto& words = rounds.words.content;
    if (place >= words.size() || round.test->uses(rounds.state[place])) return;
    const Name& kind = words[place].second;
    if (kind.is_pool || (kind.type != Type::number && kind.type != Type::fraction)) return;
    std::vector<Assignment> others = list;
    NameId carrier = rounds.state[place];
    Names carriers{carrier};
    for (Assignment& each : others) {
      if (!uses_any(*each.value, carriers)) continue;
      const bool only_checks = each.value->as<Bind>() && (*each.value)[Bind::body].as<Constant>();
      if (!adds_to(only_checks ? (*each.value)[Bind::value] : *each.value, carrier)) return;
      each.value = changed(each.value, [&](const StepPtr& part, bool) {
        return !part->uses(carrier) ? part : part->as<Name>() ? number(0, part->type) : nullptr;
      });
      if (uses_any(*each.value, carriers)) return;
      if (only_checks) continue;
      each.is_gain = round.is_given[place];
      carriers.push_back(carrier = each.names[0]);
    }
    for (std::size_t other = 0; other < size; ++other) {
      if (other != place && is_held(other) && std::ranges::count(carriers, next[other]) > 0) return;
    }
    if (carrier != next[place] || carriers.size() == 1) return;
    list = std::move(others);
    is_added[place] = true;
    if (!round.is_given[place]) return;
    round.tally = place;
    round.tally_type = kind.type;
  }

  void hold_counter() {
    Clock clock{rounds.counter};
    clock.read(*round.test);
    for (const Assignment& each : list) clock.read(*each.value);
    if (clock.settled + clock.period == 1) return;
    const StepPtr counter = word(rounds.counter);
    const Outcome last = std::min(clock.settled + clock.period - 1, largest_outcome);
    const Parts parts{make(Compare{Relation::less}, {counter, number(last)}, step.span),
                      make(Chain{{Operator::add}}, {counter, number(1)}, step.span), number(last + 1 - clock.period)};
    round.columns.push_back({rounds.counter, assign(make(If{}, parts, step.span)), size});
  }

  void hold_state() {
    for (std::size_t place = 0; place < size; ++place) {
      if (is_held(place)) round.columns.push_back({rounds.state[place], next[place], place});
    }
    hold_counter();
    const bool ends_by_test = round.last_round == unbounded && !rounds.is_forever;
    const auto is_passing = [&](const Round::Column& column) {
      return column.place < size && !is_read[column.name] && (ends_by_test || !round.is_given[column.place]);
    };
    const auto as_word = [&](const StepPtr& test) { return make(If{}, {test, number(1), number(0)}, test->span); };
    round.stop = as_word(round.test);
    if (is_flat(*round.test) && std::ranges::none_of(round.columns, is_passing)) return;
    for (const Round::Column& column : round.columns) renames[column.name] = column.next;
    const NameId done = assign(renamed(is_flat(*round.test) ? round.stop : round.test));
    list.back().is_test = !is_flat(*round.test);
    std::erase_if(round.columns,
                  [&](const auto& column) { return is_passing(column) && !round.is_given[column.place]; });
    for (Round::Column& column : round.columns) {
      column.is_always_held = !is_passing(column);
      if (is_passing(column)) column.next = assign(make(If{}, {word(done), word(column.next), number(0)}, step.span));
    }
    round.stop = word(round.new_name++);
    round.columns.push_back({round.stop->names[0], done, size + 1});
  }

  /// The bounds of an endless roll come from what is made of it, so those assignments become one. Where that multiplies
  /// it with other rolls, it is left for a second, exact try.
  void join_endless() {
    std::vector<Assignment> joined;
    std::vector<Assignment> others;
    Names names;
    for (const Assignment& each : list) {
      const bool joins = !each.is_gain && (each.value->is_endless || uses_any(*each.value, names));
      if ((each.is_gain || each.is_test) && (joins || uses_any(*each.value, names))) return;
      if (joins) names.insert(names.end(), each.names.begin(), each.names.end());
      (joins ? joined : others).push_back(each);
    }
    if (joined.size() < 2) return;
    const auto rolls = std::ranges::count_if(joined, [](const Assignment& each) { return each.value->rolls; });
    round.splits_endless =
        rolls > 1 && !rounds.is_forever && purpose != Purpose::exact_table && purpose != Purpose::length;
    if (round.splits_endless) return;
    std::erase_if(names,
                  [&](NameId name) { return std::ranges::count(round.columns, name, &Round::Column::next) == 0; });
    const StepPtr all = code_for(joined, names, step.span);
    for (NameId& name : names) {
      const NameId inner = std::exchange(name, round.new_name++);
      for (Round::Column& column : round.columns) column.next = column.next == inner ? name : column.next;
    }
    list = std::move(others);
    list.push_back({names, all});
  }

  void run(std::size_t measured) {
    for (std::size_t place = 0; place <= size; ++place) {
      const bool is_given = place < size ? std::ranges::count(rounds.unread, step.binds[place]) == 0 : rounds.counts;
      round.is_given.push_back(purpose == Purpose::moments ? place == measured
                                                           : purpose != Purpose::length && is_given);
    }
    // At the last round, a test that could be a mistake may not be reached.
    if (purpose <= Purpose::exact_table && is_flat(*round.test) && !round.test->can_fail) take_last_round();
    next = flatten(step.part(Rounds::next), size, true);
    slice();
    const bool has_count = round.is_given[size] || round.last_round < unbounded;
    const bool wants_tally = purpose == Purpose::moments || (purpose == Purpose::table && !has_count);
    for (std::size_t place = 0; place < size; ++place) {
      if (!round.is_given[place] || (wants_tally && !round.tally)) take_tally(place);
    }
    if (purpose == Purpose::moments && measured == size) {
      list.push_back({{round.new_name++}, number(1), true});
      round.tally = size;
    }
    hold_state();
    join_endless();
  }
};

}  // namespace

bool is_flat(const Step& step) {
  if (step.as<Name>()) return !step.can_fail;
  const bool computes = step.as<Constant>() || step.as<Quoted>() || step.as<Record>() || step.as<Fields>() ||
                        step.as<Apply>() || step.as<Chain>() || step.as<Compare>() || step.as<If>() ||
                        step.as<Pick>() || step.as<Match>() || step.as<NoChance>() || step.as<Bind>();
  return computes && !step.rolls && step.type < Type::roll && step.type != Type::tuple &&
         std::ranges::all_of(step.parts, [](const StepPtr& part) { return !part->is_pool && is_flat(*part); });
}

NameId first_unused(const Step& step) {
  NameId name = step.names.empty() ? 0 : step.names.back() + 1;
  for (const NameId bound : step.binds) name = std::max(name, bound + 1);
  for (const StepPtr& part : step.parts) name = std::max(name, first_unused(*part));
  return name;
}

StepPtr changed(const StepPtr& step, const Callback<StepPtr(const StepPtr&, bool)>& change, bool is_reached) {
  if (StepPtr own = change(step, is_reached)) return own;
  Parts parts;
  for (const StepPtr& part : step->parts)
    parts.push_back(changed(part, change, is_reached && step->use_of(parts.size()) == Use::once));
  return parts == step->parts ? step : with_parts(*step, std::move(parts));
}

StepPtr code_for(const std::vector<Assignment>& list, const Names& names, Span span) {
  StepPtr code = make(Tuple{names}, {}, span);
  for (std::size_t at = list.size(); at-- > 0;) code = make(Bind{list[at].names}, {list[at].value, code}, span);
  return code;
}

Round::Round(const Step& rounds, Purpose purpose, std::size_t measured, Frame& frame)
    : test(rounds.part(Rounds::stop)), new_name(std::max(first_unused(rounds), frame.swept)) {
  Shrinker{*this, rounds, purpose, frame}.run(measured);
}

StepPtr Round::assign(StepPtr value, std::vector<Assignment>& list) {
  const StepPtr name = make(Name{new_name, value->type, value->is_pool}, {}, value->outer);
  list.push_back({{new_name++}, std::move(value)});
  return name;
}

double most_rounds(const Step& stop, const Step& rounds, Frame& frame) {
  const std::optional<Goal> goal = goal_in(stop, rounds.as<Rounds>()->counter, rounds);
  if (!goal) return unbounded;
  const double number = real(cell_of(*goal->number, frame));
  if (goal->below && number > 0) return 0;
  if (goal->at && number == 0) return 0;
  return goal->above ? std::max(number + (goal->at ? 0 : 1), 0.0) : goal->at && number >= 0 ? number : unbounded;
}

}  // namespace pipwise::detail::plan
