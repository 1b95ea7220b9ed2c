// Any questions about any pools, without listing their rolls (A. J. Liu, "Icepool: Efficient Computation of Dice Pool
// Probabilities", AIIDE 2022).
//
// Take the largest set in 3d6. Ask how many dice show 6, then how many of the rest show 5, and so on. After 6 and 5,
// all that the future needs of a partial roll is the dice that it has left and its largest set so far, so {6, 6} and
// {5, 5} are one partial roll, "one die left, a set of two", whose weight is that of both. Each stop of the route takes
// every partial roll along each of its branches, lets the circuit update the notes, and adds up the weights of those
// that arrive at the same key. The work goes by the number of different keys, not of rolls.
//
// Dice that can change no answer, as after the last that is kept, are not placed: one branch counts them all at once.
#include <algorithm>
#include <utility>

#include "distribution/rounding.hpp"
#include "distribution/tally.hpp"
#include "pool/walk/branches.hpp"

namespace pipwise::detail {
namespace {

/// Where a branch of a group leads, and what it adds to the sum of each member. Null if it proves a guess wrong.
struct Edge {
  PartialRolls* into = nullptr;
  std::size_t group = 0;
  Outcome gain = 0;
};

/// Takes all the partial rolls across one stop.
///
/// *Kin* are groups that differ only in the dice that they have left of the stop's source. The circuit does the same to
/// the notes of them all, so where there are many, it runs once for each number of dice and not for each group as well.
class Crossing {
 public:
  Crossing(Circuit& circuit, const Stop& stop, const PartialRolls& from, PartialRolls& next, PartialRolls& finished)
      : circuit_(circuit),
        stop_(stop),
        from_(from),
        next_(next),
        finished_(finished),
        key_(circuit.key_size()),
        notes_(circuit.key_size()) {
    Outcome most = 0;
    for (std::size_t group = 0; group < from.groups.size(); ++group)
      most = std::max(most, from.groups[group][stop.source]);
    if (most < most_remembered) flowed_.resize(static_cast<std::size_t>(most) + 1);
  }

  void follow(const Forks& forks) {
    Lists kin;
    const std::size_t families = list_kin(kin);
    for (std::size_t family = 0; family < families; ++family) {
      const bool has_kin = !flowed_.empty() && kin.after(kin.first(family)) != Lists::end;
      for (auto group = kin.first(family); group != Lists::end; group = kin.after(group)) {
        const Branches& branches = forks.known[forks.places[group]];
        const Key key = from_.groups[group];
        const bool remembers = has_kin && arrivals_.size() < most_arrivals;
        Outcome count = branches.fewest;
        for (const Limbs& rolls : branches.going_on) {
          carry(group, remembers ? remembered_edge(key, count, family) : edge(key, count, false), rolls);
          ++count;
        }
        if (!branches.finishing.empty()) carry(group, edge(key, branches.room, true), branches.finishing);
      }
    }
  }

 private:
  /// What some dice make of the notes of a family: where their row of `arrivals_` starts, unless a guess is wrong.
  struct Flowed {
    std::size_t family = Lists::end;
    std::size_t arrivals = Lists::end;
    Outcome gain = 0;
  };

  /// With more dice than this, the time goes into their long weights anyway.
  static constexpr Outcome most_remembered = 300;
  static constexpr std::size_t most_arrivals = 1 << 22;

  void start_from(Key key) {
    for (std::size_t at = 0; at < key_.size(); ++at) key_[at] = key[at];
  }
  Outcome take_gain() { return circuit_.ends_in_sum() ? std::exchange(key_.back(), 0) : 0; }

  std::size_t list_kin(Lists& kin) {
    KeyIndex families(key_.size());
    for (std::size_t group = 0; group < from_.groups.size(); ++group) {
      start_from(from_.groups[group]);
      key_[stop_.source] = 0;
      kin.add_to(families.index_of(key_));
    }
    return families.size();
  }

  /// `count` dice show the face. If that `finishes` the source's node, its other dice are counted with them.
  Edge edge(Key key, Outcome count, bool finishes) {
    start_from(key);
    key_[stop_.source] -= count;
    const Circuit::Node& node = circuit_.node_of(stop_.source);
    for (std::size_t at = 0; finishes && at < node.sources; ++at) key_[node.first_source + at] = 0;
    if (!circuit_.flow(key_, stop_.source, count, stop_.closes)) return {};
    for (const auto& [from, into] : stop_.merges) key_[into] += std::exchange(key_[from], 0);
    const Outcome gain = take_gain();
    PartialRolls& into = stop_.closes && circuit_.dice_left(key_) == 0 ? finished_ : next_;
    return {&into, into.groups.index_of(key_), gain};
  }

  /// The same edge, found from the notes that the dice give where any number are left, and the number that really are.
  Edge remembered_edge(Key key, Outcome count, std::size_t family) {
    Flowed& flowed = flowed_[static_cast<std::size_t>(count)];
    if (flowed.family != family) {
      start_from(key);
      key_[stop_.source] = Circuit::no_bound;
      const bool holds = circuit_.flow(key_, stop_.source, count, stop_.closes);
      flowed = {family, Lists::end, take_gain()};
      if (holds) flowed.arrivals = notes_.index_of(key_) * flowed_.size();
      if (holds && flowed.arrivals >= arrivals_.size()) arrivals_.resize(2 * flowed.arrivals + flowed_.size());
    }
    if (flowed.arrivals == Lists::end) return {};
    std::uint32_t& arrival = arrivals_[flowed.arrivals + static_cast<std::size_t>(key[stop_.source] - count)];
    if (arrival == 0) {
      edges_.push_back(edge(key, count, false));
      arrival = static_cast<std::uint32_t>(edges_.size());
    }
    return {edges_[arrival - 1].into, edges_[arrival - 1].group, flowed.gain};
  }

  [[gnu::always_inline]] void carry(std::size_t group, Edge edge, ConstRow rolls) {
    if (!edge.into) return;
    for (auto member = from_.members.first(group); member != Lists::end; member = from_.members.after(member)) {
      const Row weight = edge.into->at(edge.group, checked(from_.sum_of(member) + edge.gain));
      add_product_in_line(weight, from_.weights[member], rolls);
    }
  }

  Circuit& circuit_;
  const Stop& stop_;
  const PartialRolls& from_;
  PartialRolls& next_;
  PartialRolls& finished_;
  std::vector<Outcome> key_;
  /// By the number of dice.
  std::vector<Flowed> flowed_;
  KeyIndex notes_;
  /// A row for each of those notes, and in it for each number of dice left, one more than the place in `edges_`.
  std::vector<std::uint32_t> arrivals_;
  std::vector<Edge> edges_;
};

Table answers_of(const PartialRolls& finished, Circuit& circuit, Budget& budget) {
  budget.spend(real(finished.weights.size()) * KeyIndex::lookup_cost);
  Tally answers(finished.weights.width(), budget);
  for (std::size_t group = 0; group < finished.groups.size(); ++group) {
    for (auto member = finished.members.first(group); member != Lists::end; member = finished.members.after(member))
      add(answers[circuit.answers(finished.groups[group], finished.sum_of(member))], finished.weights[member]);
  }
  return answers.finish();
}

}  // namespace

Table pass_through(Circuit& circuit, Budget& budget) {
  Brancher brancher(circuit, budget);
  PartialRolls rolls(circuit, brancher.width());
  PartialRolls finished(circuit, brancher.width());
  circuit.each_start([&](Key key, const Weight& chance) {
    const Limbs weight = brancher.weight_of_start(key, chance);
    add(rolls.at(rolls.groups.index_of(key), 0), weight);
  });
  const std::vector<Stop> route = route_of(circuit, budget);
  if (route.empty()) return Table::constant(circuit.answers(std::vector<Outcome>(circuit.key_size()), 0));
  const bool is_natural = rolls.weights.size() == 1;
  for (const Stop& stop : route) circuit.foresee(stop.face);
  Outlook outlook(circuit, route);
  for (std::size_t at = 0; at < route.size() && rolls.weights.size() > 0; ++at) {
    circuit.turn_to(route[at].face, route[at].run);
    const Forks forks = brancher.forks_at(route[at], rolls, outlook);
    PartialRolls next(circuit, brancher.width());
    Crossing(circuit, route[at], rolls, next, finished).follow(forks);
    brancher.round(next);
    rolls = std::move(next);
  }
  const Table answers = answers_of(finished, circuit, budget);
  if (brancher.places() > 0) return answers.with({.rounding = fine_error(budget)});
  return is_natural ? answers : in_lowest_terms(answers, budget);
}

}  // namespace pipwise::detail
