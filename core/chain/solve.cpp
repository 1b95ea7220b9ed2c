// Pushes the weight of the first states through the components in order, until all of it rests in states that stop.
//
// All weights are over one denominator, which grows by the least that keeps them whole. A state that returns only to
// itself hands its weight on by its other rolls. In a larger component the states are taken out one by one: whatever
// led to one now leads to where it leads. Done by Bareiss's rule, each division is exact and no number grows
// needlessly.
#include <algorithm>
#include <map>

#include "chain/states.hpp"
#include "distribution/tally.hpp"

namespace pipwise::detail::chain {
namespace {

/// Where the weight of a state goes.
struct Exits {
  /// By place. What returns to the state itself is left out.
  std::map<std::size_t, Weight> weights;
  /// Divided by the sum of `weights`, the mean number of rounds that it takes to get there.
  Weight rounds;
  /// The pivot at which it last changed. Bareiss's rule would have scaled it by each later one, over the one before.
  Weight pivot = 1;
};

/// `(a × b + c × d) / divisor`, which is whole. On limbs, an exact division takes no more than a product.
Weight bareiss_step(const Weight& a, ConstRow b, ConstRow c, const Weight& d, ConstRow divisor) {
  const Limbs left = to_limbs(a);
  const Limbs right = to_limbs(d);
  Limbs sum(std::max(left.size() + b.size(), c.size() + right.size()) + 1);
  add_product(sum, left, b);
  add_product(sum, c, right);
  divide_exactly(sum, divisor);
  return to_weight(sum);
}

class Solver {
 public:
  Solver(States& states, Budget& budget) : states_(states), budget_(budget), weights_(states.size()) {
    const Move& start = states.start();
    for (std::size_t row = 0; row < start.targets.size(); ++row) give(start.targets[row], start.chances.count(row));
    unit_ = start.chances.total();
  }

  void pass(const Component& component) { component.size() == 1 ? pass_one(component[0]) : pass_several(component); }

  Table finish() {
    Tally tally(width_of(unit_), budget_);
    for (const std::size_t place : holding_) {
      if (weights_[place] != 0)
        add(tally[states_.rules().ending(states_.state_at(place), 0)], to_limbs(weights_[place]));
    }
    return tally.finish().with(states_.accuracy(mean_rounds_));
  }

 private:
  void pay(double products, const Weight& left, const Weight& right) {
    budget_.spend(products * (30 * row_overhead + 3 * real(width_of(left)) * real(width_of(right))));
  }

  void give(std::size_t place, const Weight& weight) {
    if (weights_[place] == 0) holding_.push_back(place);
    weights_[place] += weight;
  }

  void grow(const Weight& factor) {
    if (factor == 1) return;
    std::erase_if(holding_, [&](std::size_t place) { return weights_[place] == 0; });
    pay(real(holding_.size()) / 2, unit_, factor);
    for (const std::size_t place : holding_) weights_[place] *= factor;
    unit_ *= factor;
    limits::weight_bits.check(bits_of(unit_));
  }

  /// A state that rolls a d6 and stays as it is on 1 to 4 leaves by 2 rolls of 6. So each of those gets half its
  /// weight, after 6/2 rounds on average.
  void pass_one(std::size_t place) {
    const auto& [chances, targets, shares] = *states_.move(place);
    const auto own = static_cast<std::size_t>(std::ranges::find(targets, place) - targets.begin());
    const Weight leaving = own < targets.size() ? chances.total() - chances.count(own) : chances.total();
    Weight weight = std::exchange(weights_[place], 0);
    pay(real(targets.size() + 6), weight, leaving);
    mean_rounds_ += share_of(weight, unit_) * share_of(chances.total(), leaving);
    const Weight common = greatest_common_divisor(weight % leaving, leaving);
    grow(leaving / common);
    weight /= common;
    for (std::size_t row = 0; row < targets.size(); ++row) {
      if (row != own) give(targets[row], weight * chances.count(row));
    }
  }

  /// Takes the state at `place`, whose exits are `gone` and add up to `pivot`, out of the exits of the state `own`.
  /// What went to it is shared among its targets: each weight becomes `weight × pivot + through × onward`, over the
  /// row's last pivot. What would come back to `own` is left out, since staying changes only how long it takes.
  void bypass(Exits& exits, std::size_t own, std::size_t place, const Exits& gone, const Weight& pivot) {
    const Limbs through = to_limbs(exits.weights.extract(place).mapped());
    const Limbs factor = to_limbs(pivot);
    const Limbs divisor = to_limbs(exits.pivot);
    for (const auto& [target, weight] : gone.weights) {
      if (target != own) exits.weights.try_emplace(target);
    }
    pay(1.5 * real(exits.weights.size()), pivot, pivot);
    const Weight none = 0;
    for (auto& [target, weight] : exits.weights) {
      const auto onward = gone.weights.find(target);
      weight = bareiss_step(weight, factor, through, onward == gone.weights.end() ? none : onward->second, divisor);
    }
    exits.rounds = bareiss_step(exits.rounds, factor, through, gone.rounds, divisor);
    exits.pivot = pivot;
  }

  /// The states go in the order in which they were found, which keeps neighbours together and the rows short.
  void pass_several(Component places) {
    std::ranges::sort(places);
    // The last row is the weight that has come in, as if from one more state that nothing leads to. Once all the others
    // are taken out, it leads only out of the component.
    std::vector<Exits> rows(places.size() + 1);
    for (std::size_t at = 0; at < places.size(); ++at) {
      const auto& [chances, targets, shares] = *states_.move(places[at]);
      for (std::size_t row = 0; row < targets.size(); ++row) {
        if (targets[row] != places[at]) rows[at].weights[targets[row]] = chances.count(row);
      }
      rows[at].rounds = chances.total();
      if (weights_[places[at]] != 0) rows.back().weights[places[at]] = std::exchange(weights_[places[at]], 0);
    }
    places.push_back(states_.size());
    Weight last_pivot = 1;
    for (std::size_t at = 0; at + 1 < places.size(); ++at) {
      Exits gone = std::move(rows[at]);
      pay(2 * real(gone.weights.size()), last_pivot, last_pivot);
      budget_.spend(row_overhead * real(places.size() - at));
      Weight pivot = 0;
      for (auto& [target, weight] : gone.weights) {
        if (gone.pivot != last_pivot) weight = weight * last_pivot / gone.pivot;
        pivot += weight;
      }
      gone.rounds = gone.rounds * last_pivot / gone.pivot;
      limits::weight_bits.check(bits_of(pivot));
      const Forecast forecast(budget_);
      for (std::size_t later = at + 1; later < places.size(); ++later) {
        if (rows[later].weights.contains(places[at])) bypass(rows[later], places[later], places[at], gone, pivot);
      }
      // The numbers only grow, though the rows get fewer.
      forecast.expect(real(places.size() - at) / 4);
      last_pivot = pivot;
    }
    hand_on(rows.back());
  }

  void hand_on(const Exits& exits) {
    Weight common = exits.pivot;
    pay(20 * real(exits.weights.size()), exits.pivot, unit_);
    for (const auto& [target, weight] : exits.weights) common = greatest_common_divisor(weight % common, common);
    mean_rounds_ += share_of(exits.rounds, exits.pivot * unit_);
    grow(exits.pivot / common);
    for (const auto& [target, weight] : exits.weights) give(target, weight / common);
  }

  States& states_;
  Budget& budget_;
  /// By place, over `unit_`.
  std::vector<Weight> weights_;
  Weight unit_;
  /// The places that have a weight, and some that had.
  std::vector<std::size_t> holding_;
  double mean_rounds_ = 0;
};

}  // namespace

Table solve(States& states, std::span<const Component> components, Budget& budget) {
  Solver solver(states, budget);
  for (const Component& component : components) solver.pass(component);
  return solver.finish();
}

}  // namespace pipwise::detail::chain
