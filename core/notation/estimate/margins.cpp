// A sample tells nothing of a rare prize that it never showed, so the margin of a mean also goes by the plan's range.
#include "notation/estimate/margins.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/margins.hpp"
#include "distribution/statistics.hpp"

namespace pipwise::detail::notation {
namespace {

/// The part of the deviation that the margin of a mean should stay under.
constexpr double fine_margin = 0.01;

/// Where nothing bounds the tail, one roll that makes this part of the variance says that there may be none.
constexpr double wild_share = 0.1;

}  // namespace

bool set_margins(Roll& roll, const plan::Unseen& unseen, Budget& budget) {
  const Table table = roll.sum.table(budget);
  const Columns columns = columns_of(table, budget);
  ErrorBounds& margins = roll.description.estimate.emplace(ErrorBounds{AccuracyKind::estimate});
  margins.rolls = static_cast<std::uint64_t>(table.total());
  const double rolls = real(margins.rolls);
  const double passing = roll.description.given ? to_double(*roll.description.given) : 1;
  margins.error = chance_margin(passing, rolls / passing);

  // From the lowest, so that large outcomes lose no digits.
  const double lowest = roll.scale.nearest(table.min());
  const double highest = roll.scale.nearest(table.max());
  double mean = 0;
  double variance = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (const double chance : {columns.probabilities[row], columns.at_most[row]})
      margins.error = std::max(margins.error, chance_margin(chance, rolls));
    const double off = roll.scale.nearest(table.outcome(row)) - lowest - mean;
    const double weight = columns.probabilities[row] / columns.at_most[row];
    mean += weight * off;
    variance = (1 - weight) * (variance + weight * off * off);
  }
  mean += lowest;

  const double farthest = std::max(highest - mean, mean - lowest);
  double surprise = roll.type == OutcomeType::boolean ? std::max(mean, 1 - mean) : farthest;
  if (roll.type == OutcomeType::number) {
    const plan::Range& range = unseen.extent.value;
    const bool is_wild = range.norm(2) == unbounded && farthest * farthest >= wild_share * variance * rolls;
    surprise = std::min(std::max(range.greatest - mean, mean - range.least),
                        is_wild ? unbounded : farthest + (unseen.jump < unbounded ? unseen.jump : farthest));
    const bool is_open_below = range.least < lowest;
    const bool is_open_above = range.greatest > highest;
    margins.open = is_open_above ? (is_open_below ? OpenEnds::both : OpenEnds::above)
                                 : (is_open_below ? OpenEnds::below : OpenEnds::none);
  }
  margins.mean_error = mean_margin(std::sqrt(variance), surprise, rolls);
  // The mean of named outcomes is of their places, and means nothing.
  return roll.type == OutcomeType::named || margins.mean_error <= fine_margin * std::sqrt(variance);
}

}  // namespace pipwise::detail::notation
