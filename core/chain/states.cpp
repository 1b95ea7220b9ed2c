#include "chain/states.hpp"

#include <algorithm>

#include "distribution/rounding.hpp"
#include "messages/en/values.hpp"

namespace pipwise::detail::chain {

States::States(const Rules& rules, Budget& budget) : rules_(rules), budget_(budget), start_(move_of(rules.start)) {}

Move States::move_of(const Table& chances) {
  budget_.spend(2 * KeyIndex::lookup_cost * real(chances.size() + 10));
  Move move{in_lowest_terms(chances, budget_), {}};
  for (const Outcome state : chances.outcomes()) move.targets.push_back(places_.index_of({&state, 1}));
  known_.resize(places_.size());
  return move;
}

const Move* States::move(std::size_t place, Outcome round) {
  Known& known = known_[place];
  if (!known.stops.has_value() || rules_.stop_is_timed) known.stops = rules_.stops(state_at(place), round);
  has_end_ |= *known.stops;
  if (*known.stops) return nullptr;
  const bool is_new = !known.move;
  if (is_new && !limits::states.allows(real(++moves_))) {
    Failure failure = limits::states.failure();
    failure.message = say(gone_as_far, {failure.message, rules_.describe(state_at(place))});
    throw Failure(failure);
  }
  if (is_new || rules_.next_is_timed) known.move = move_of(rules_.next(state_at(place), round));
  worst_move_ = worst(worst_move_, known.move->chances.accuracy());
  if (is_new) limits::memory.check(bytes_ += 4 * cost_of_pass(known.move->chances));
  return &*known.move;
}

// `stops` has a value once a state has been looked at, whatever the answer. Passing such a state again is free.
bool States::explore(std::size_t enough, double work) {
  const double end = budget_.spent() + work;
  while (explored_ < size() && ((moves_ < enough && budget_.spent() < end) || known_[explored_].stops.has_value()))
    move(explored_++);
  return explored_ == size();
}

std::span<const std::size_t> States::targets_of(std::size_t place) const {
  const std::optional<Move>& move = known_[place].move;
  return move ? move->targets : std::span<const std::size_t>();
}

bool States::has_cycle(const Component& component) const {
  return component.size() > 1 || std::ranges::count(targets_of(component[0]), component[0]) > 0;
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
      if (!targets.empty() && std::ranges::none_of(members, leads_out))
        fail(ErrorKind::value, say(trapped, {rules_.describe(state_at(std::ranges::min(members)))}), {}, trapped_hint);
      for (const std::size_t member : members) lowest[member] = done;
      if (!targets.empty()) found.push_back(std::move(members));
    }
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace pipwise::detail::chain
