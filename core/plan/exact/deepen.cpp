#include "plan/exact/deepen.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail::plan {
namespace {

/// The tolerances are a few fixed ones, so that the cells of a sweep share what they compute. Each step is ten times
/// the one before, as work grows with a power of the digits.
constexpr double first_step = 1e-2;
/// Safely above `least_chance`.
constexpr double least_tolerance = 1e-280;

/// A search for what may not be there gets only a share of the budget: for a roll that meets a condition, or, with a
/// few times the first attempt's work, for a second row.
constexpr double share_for_condition = 0.1;
constexpr double least_work_for_row = 3e6;
constexpr double attempts_for_row = 16;
/// The rest is left to publish the attempt before.
constexpr double share_for_moments = 0.8;

}  // namespace

void deepen(Budget& budget, const Callback<Shortfall()>& attempt) {
  const Scoped as_before(budget.tolerance, budget.tolerance);
  const double start = budget.spent();
  std::optional<Failure> unmet;
  const auto measured = [&]() -> Shortfall {
    try {
      const Shortfall shortfall = attempt();
      unmet.reset();
      return shortfall;
    } catch (const Failure& failure) {
      if (!failure.may_be_shallow) throw;
      unmet = failure;
      return {unbounded};
    }
  };
  Shortfall shortfall = measured();
  const double last_search = budget.spent() + least_work_for_row + attempts_for_row * (budget.spent() - start);
  double step = first_step;
  // An error may shrink more slowly than the tolerance, so the margin grows.
  for (double margin = 2; budget.tolerance > least_tolerance; margin *= margin) {
    const bool will_do = shortfall.chances <= 1;
    if (will_do && shortfall.moments <= 1) return;
    const bool seeks_row = will_do && shortfall.moments == unbounded;
    const double times = std::max(shortfall.chances, shortfall.moments == unbounded ? 0 : shortfall.moments);
    const double wanted = budget.tolerance * (unmet || seeks_row ? 2 * budget.tolerance : 1 / (margin * times));
    for (; budget.tolerance > std::max(wanted, least_tolerance); step /= 10) budget.tolerance *= step;
    const double share = unmet       ? share_for_condition
                         : seeks_row ? std::min((last_search - budget.spent()) / budget.left(), share_for_condition)
                                     : share_for_moments;
    const std::optional<Shortfall> next = will_do || unmet ? budget.attempt(share, measured) : measured();
    if (!next) break;
    const double times_now = std::max(next->chances, next->moments);
    shortfall = *next;
    if (next->has_doubles && times_now > 0.9 * times && times_now < std::min(1.1 * times, 1e4)) break;
  }
  if (unmet) throw *std::move(unmet);
  if (shortfall.chances > 1) limits::promise.refuse();
}

// By Hölder's inequality, the mean square of X over rolls of chance e is at most (‖X‖_p e^(-1/p))² for every p ≥ 2.
double reach_of_error(const Range& range, const Accuracy& accuracy) {
  const double bits = std::log2(accuracy.rarity) - std::log2(accuracy.error());
  // This p is the best for the range's growth.
  const double p = std::max(16.0, 0.7 * bits / std::max(range.degree, 0.1));
  return std::min(range.reach(), range.norm(p) * std::exp2(bits / p));
}

Beyond beyond_of(const Roll& roll, const Range& range) {
  const double first = roll.scale.nearest(roll.sum.min());
  const double last = roll.scale.nearest(roll.sum.max());
  if (roll.type == OutcomeType::boolean) return {1 - (last - first)};
  // The ends of a range of fractions have been rounded a few times.
  const auto is_past = [](double end, double row) { return end - row > 1e-15 * std::abs(row); };
  const double to_ends = std::max(first - range.least, 0.0) + std::max(range.greatest - last, 0.0);
  const double by_growth = reach_of_error(range, roll.sum.accuracy()) + std::min(std::abs(first), std::abs(last));
  return {std::min(to_ends, by_growth), is_past(-range.least, -first), is_past(range.greatest, last)};
}

}  // namespace pipwise::detail::plan
