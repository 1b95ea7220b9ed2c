#include "distribution/promise.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {
namespace {

Moments moments_of_roll(const Roll& roll, Budget& budget) {
  const bool is_listed = !roll.scale.numerators.empty();
  const double unit = is_listed ? 1 : share_of(1, roll.scale.denominator);
  Moments all{unit * real(roll.sum.bonus())};
  for (const auto& [die, count] : roll.sum.terms()) {
    budget.spend(2 * cost_of_pass(die));
    const auto [mean, variance] = rough_moments_of(die, is_listed ? &roll.scale : nullptr);
    all = {all.mean + real(count) * unit * mean, all.variance + real(count) * unit * unit * variance};
  }
  return all;
}

Shortfall shortfall_of(const Roll& roll, Budget& budget) {
  const double error = roll.sum.accuracy().error();
  Shortfall shortfall{error / promised_error, 0, roll.sum.accuracy().relative > 0};
  if (error == 0) return shortfall;
  for (const Roll& field : roll.fields) shortfall |= shortfall_of(field, budget);
  const double spread = spread_of(roll.sum, roll.scale, roll.beyond);
  if (const double off = roll.scale.error; off > 0) {
    const double size = std::abs(moments_of_roll(roll, budget).mean);
    shortfall |= {0, size > off ? off / (promised_mean_error * size) : unbounded, true};
  }
  if (roll.type == OutcomeType::named || spread == 0 || spread == unbounded) return shortfall;
  const auto [mean, variance] = moments_of_roll(roll, budget);
  // The deviation has half the relative error of the variance, which leaves room for that of the mean.
  const double variance_error =
      roll.sum.accuracy().absolute() * spread * spread + roll.sum.accuracy().relative * variance;
  shortfall |= {0, variance <= variance_error ? unbounded : variance_error / (promised_deviation_error * variance)};
  if (const double mean_error = mean_error_of(roll, mean, variance); std::abs(mean) > mean_error)
    shortfall |= {0, mean_error / (promised_mean_error * std::abs(mean))};
  return shortfall;
}

}  // namespace

Shortfall& Shortfall::operator|=(const Shortfall& other) {
  return *this = {std::max(chances, other.chances), std::max(moments, other.moments), has_doubles || other.has_doubles};
}

double spread_of(const Sum& sum, const Scale& scale, const Beyond& beyond) {
  return scale.nearest(sum.max()) - scale.nearest(sum.min()) + beyond.distance;
}

// A relative error moves the mean by that share of the mean distance from it. That is at most the deviation, and at
// most twice the way to either end.
double mean_error_of(const Roll& roll, double mean, double variance) {
  const Accuracy& accuracy = roll.sum.accuracy();
  const double to_end = std::min(mean - roll.scale.nearest(roll.sum.min()), roll.scale.nearest(roll.sum.max()) - mean);
  const double distance = std::min(std::sqrt(variance), 2 * std::max(to_end, 0.0) + 1e-15 * std::abs(mean));
  const double of_rest = accuracy.absolute() * spread_of(roll.sum, roll.scale, roll.beyond);
  return accuracy.relative > 0 ? of_rest + accuracy.relative * distance : of_rest;
}

Shortfall shortfall_of(Output& output, Budget& budget) {
  Shortfall shortfall;
  for (const Roll& roll : output.rolls) shortfall |= shortfall_of(roll, budget);
  const double error = error_of(output);
  if (output.rolls.size() == 1 || error == 0) return shortfall;
  const Standings& standings = standings_of(output, budget);
  if (standings.margin) {
    // It moves by no more than the sides do.
    Roll margin{{}, standings.margin->sum.with({.unfinished = error})};
    margin.scale = standings.margin->scale;
    for (const Roll& roll : output.rolls) margin.beyond.distance += spread_of(roll.sum, roll.scale, roll.beyond);
    shortfall |= shortfall_of(margin, budget);
  }
  // To roll ties again is a condition, which magnifies the error.
  const Duel& odds = standings.first;
  if (odds.tie == odds.total()) return shortfall |= {error / promised_error, unbounded};
  return shortfall |= {error * share_of(odds.total(), odds.win + odds.loss) / promised_error};
}

}  // namespace pipwise::detail
