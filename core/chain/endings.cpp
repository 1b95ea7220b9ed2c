#include "chain/endings.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/promise.hpp"
#include "distribution/tally.hpp"

namespace pipwise::detail::chain {
namespace {

/// Above the relative error of a sum of many bounds.
constexpr double rounding_of_bounds = 1 + 1e-6;

/// The least relative error beside which the rest of the errors come to no more than the tolerance, as far as the
/// promise leaves room. Rolls that last longer have had more roundings, but are rare.
Accuracy accuracy_of(const Masses& masses, double tolerance) {
  for (double roundings = std::clamp(1e6 / real(masses.size() + 1), 4.0, 2e5);; roundings *= 2) {
    double rest = 0;
    double most = 0;
    for (const Mass& mass : masses) {
      rest += std::max(mass[1] - roundings * mass[0], 0.0);
      most = std::max(most, std::min(mass[1] / mass[0], roundings));
    }
    // The total is off too.
    const Accuracy accuracy{.rounding = one_rounding * rest, .relative = 2 * one_rounding * most};
    if (!(accuracy.rounding > tolerance) || 3 * roundings * one_rounding > promised_error) return accuracy;
  }
}

}  // namespace

Place Endings::ending_of(Place node) {
  if (node >= node_endings_.size()) node_endings_.resize(graph_.nodes.size());
  if (node_endings_[node] == 0) {
    graph_.budget.spend(3 * KeyIndex::lookup_cost);
    node_endings_[node] = place_of(endings_.index_of(std::array{graph_.rules.ending(graph_.cells_of(node))})) + 1;
    last_rows_.resize(endings_.size());
    is_left_.resize(endings_.size());
  }
  return node_endings_[node] - 1;
}

Outcome Endings::outcome_of(Place ending, Outcome count) const {
  const Outcome own = endings_[ending][0];
  return denominator_ ? graph_.rules.counted(own, count, *denominator_) : own;
}

void Endings::add(Place node, Outcome count, Mass mass) {
  const Place ending = ending_of(node);
  Place& last = last_rows_[ending];
  if (last > 0 && counts_[last - 1] == count) return pour(masses_[last - 1], rounded(mass, 0));
  limits::rows.check(real(size() + 1));
  graph_.budget.spend(2 * KeyIndex::lookup_cost);
  row_endings_.push_back(ending);
  counts_.push_back(count);
  masses_.push_back(rounded(mass, 0));
  last = place_of(size());
}

void Endings::leave_out(Place node, Outcome count, double chance) {
  unfinished += std::max(chance, least_mass);
  const Node& own = graph_.nodes[node];
  if (own.kind == Node::Kind::blocked) blocked_ += chance;
  if (blocked_ > promised_error / 10) throw Failure(*graph_.blockage);
  knows_left_ = knows_left_ && own.stage == 0;
  if (!knows_left_) return;
  const Place ending = ending_of(node);
  if (std::exchange(is_left_[ending], 1) == 0) left.states.push_back(outcome_of(ending, count));
}

// A weight is its chance rounded up to so many binary places: enough for the least chance of a short table to keep its
// precision, and in a long one for what the tolerance tells apart.
Table Endings::finish(double stages) {
  Budget& budget = graph_.budget;
  double least = 1;
  for (const Mass& mass : masses_) {
    if (!(mass[1] < unbounded)) limits::promise.refuse();
    least = std::min(least, mass[0]);
  }
  const double most_places = std::max(70 - std::log2(budget.tolerance), std::min(2e6 / real(size() + 1), 400.0));
  const int places = static_cast<int>(std::min({54 - std::log2(least), most_places, 960.0}));
  Limbs weight(static_cast<std::size_t>(width_for_bits(places + 2)));
  Tally tally(weight.size(), budget);
  double cut = 0;
  for (std::size_t row = 0; row < size(); ++row) {
    double rest = std::ceil(std::ldexp(masses_[row][0], places));
    if (rest < 0x1p53) ++cut;
    for (std::size_t at = weight.size(); at-- > 0;) {
      const double unit = std::ldexp(1, static_cast<int>(at * limb_bits));
      weight[at] = static_cast<Limb>(rest / unit);
      rest -= weight[at] * unit;
    }
    detail::add(tally[outcome_of(row_endings_[row], counts_[row])], weight);
  }
  budget.spend(30 * real(size()));
  Accuracy own = accuracy_of(masses_, budget.tolerance);
  own.rounding = rounding_of_bounds * (own.rounding + std::ldexp(cut, -places)) + 1e20 * least_mass;
  own.relative *= rounding_of_bounds;
  own.unfinished = rounding_of_bounds * unfinished;
  const Accuracy of_rules = graph_.accuracy(stages);
  if (!knows_left_ || of_rules.unfinished > 0) left.states.clear();
  if (of_rules.unfinished > 0) left.first_round = 0;
  return tally.finish().with(of_rules + own);
}

}  // namespace pipwise::detail::chain
