#include "chain/states.hpp"

#include <algorithm>

#include "distribution/rounding.hpp"
#include "messages/en/values.hpp"

namespace pipwise::detail::chain {

States::States(const Rules& rules, Budget& budget) : rules_(rules), budget_(budget), start_(move_of(rules.start)) {}

Move States::move_of(const Table& chances) {
  budget_.spend(2 * KeyIndex::lookup_cost * real(chances.size() + 10));
  Move move{in_lowest_terms(chances, budget_), {}, {}};
  for (const Outcome state : chances.outcomes()) move.targets.push_back(places_.index_of({&state, 1}));
  known_.resize(places_.size());
  return move;
}

bool States::stops(std::size_t place, Outcome round) {
  Known& known = known_[place];
  if (!known.stops.has_value() || (rules_.stop_is_timed && known.tested_in != round))
    known.stops = rules_.stops(state_at(place), known.tested_in = round);
  return *known.stops;
}

Move* States::move(std::size_t place, Outcome round) {
  if (stops(place, round)) {
    has_end_ = true;
    return nullptr;
  }
  Known& known = known_[place];
  const bool is_new = !known.move;
  if (!is_new && !rules_.next_is_timed) return &*known.move;
  if (is_new && !limits::states.allows(real(++moves_))) {
    Failure failure = limits::states.failure();
    failure.message = say(gone_as_far, {failure.message, rules_.describe(state_at(place))});
    throw Failure(failure);
  }
  known.move = move_of(rules_.next(state_at(place), round));
  worst_move_ = worst(worst_move_, known.move->chances.accuracy());
  if (is_new) limits::memory.check(bytes_ += 4 * cost_of_pass(known.move->chances));
  return &*known.move;
}

// Passing a state that is known already is free.
bool States::explore(std::size_t enough, double work) {
  const double before = budget_.spent();
  try {
    for (; explored_ < size(); ++explored_) {
      const Known& known = known_[explored_];
      if (!known.move && known.stops != true && (moves_ >= enough || budget_.spent() >= before + work)) break;
      move(explored_);
    }
  } catch (const Failure& failure) {
    if (!has_end_ || failure.limit != limits::outcome.name) throw;
  }
  work_of_moves_ += budget_.spent() - before;
  return explored_ == size();
}

// The first moves also pay for what all share, so this counts half of their mean.
void States::expect_the_rest() {
  double waiting = 0;
  for (std::size_t place = explored_; place < size(); ++place) {
    if (!stops(place)) ++waiting;
  }
  budget_.require(waiting * work_of_moves_ / real(2 * moves_ + 100));
}

std::span<const std::size_t> States::targets_of(std::size_t place) const {
  const std::optional<Move>& move = known_[place].move;
  return move ? move->targets : std::span<const std::size_t>();
}

bool States::has_cycle(std::span<const Component> components) const {
  return std::ranges::any_of(components, [&](const Component& each) {
    return each.size() > 1 || std::ranges::count(targets_of(each[0]), each[0]) > 0;
  });
}

void States::refuse_trap(std::size_t place) const {
  Failure failure{ErrorKind::value, say(trapped, {rules_.describe(state_at(place))}), {}, trapped_hint};
  // The way out may be a roll that was not followed far enough.
  failure.may_be_shallow = worst_move_.unfinished > 0;
  throw Failure(failure);
}

// Tarjan's method, with its own stack. `lowest` is zero before a state is visited, and `done` once it has its
// component. A state's number is its place in `open`, from 1. A component is found after all that it leads to, so one
// with no target that is `done` is a trap. A state with no move, whether it stops or is not yet followed, is a way out.
std::vector<Component> States::components() const {
  constexpr auto done = static_cast<std::size_t>(-1);
  struct Visit {
    std::size_t place;
    std::size_t number;
    std::size_t next = 0;
  };
  std::vector<Component> found;
  std::vector<std::size_t> lowest(size());
  std::vector<std::size_t> open;
  std::vector<Visit> path;
  const auto enter = [&](std::size_t place) {
    open.push_back(place);
    path.push_back({place, lowest[place] = open.size()});
    budget_.spend(10 * row_overhead * real(targets_of(place).size() + 1));
  };
  for (std::size_t root = 0; root < size(); ++root) {
    if (lowest[root] == 0) enter(root);
    while (!path.empty()) {
      const auto [place, number, next] = path.back();
      const std::span targets = targets_of(place);
      if (next < targets.size()) {
        if (lowest[targets[next]] == 0) {
          enter(targets[next]);
        } else {
          lowest[place] = std::min(lowest[place], lowest[targets[path.back().next++]]);
        }
        continue;
      }
      path.pop_back();
      if (lowest[place] < number) continue;
      Component members(open.begin() + static_cast<std::ptrdiff_t>(number - 1), open.end());
      open.resize(number - 1);
      const auto leads_out = [&](std::size_t member) {
        return std::ranges::any_of(targets_of(member), [&](std::size_t target) { return lowest[target] == done; });
      };
      if (!targets.empty() && std::ranges::none_of(members, leads_out)) refuse_trap(std::ranges::min(members));
      for (const std::size_t member : members) lowest[member] = done;
      if (!targets.empty()) found.push_back(std::move(members));
    }
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace pipwise::detail::chain
