// A sample tells nothing of a rare prize that it never showed, so the margin of a mean also goes by the plan's range.
#include "notation/estimate/margins.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/margins.hpp"
#include "distribution/statistics.hpp"

namespace pipwise::detail::notation {
namespace {

/// Of the work for a plan, the share in which to try the table of one step, which gives its range exactly.
constexpr double step_share = 0.01;

/// The part of the deviation that the margin of a mean should stay under.
constexpr double fine_margin = 0.01;

/// Where nothing bounds the tail, one roll that makes this part of the variance says that there may be none.
constexpr double wild_share = 0.1;

/// Where each of n dice moves a total by at most w, a total 3w√n from its mean has a chance under 10^-7 (McDiarmid).
double likely_width(const plan::Step& step, plan::Extents& extents) {
  if (step.as<plan::Chain>() && step.as<plan::Chain>()->is_sum()) {
    double width = 0;
    for (const plan::StepPtr& part : step.parts) width += likely_width(*part, extents);
    return width;
  }
  const plan::Extent all = extents.of(step.before_total());
  const double width = all.value.greatest - all.value.least;
  const plan::Step& pool = before_keeps(step.before_total());
  const bool are_independent = pool.as<plan::Dice>() && std::ranges::none_of(pool.parts, &plan::Step::rolls);
  if (!are_independent || all.kinds.empty() || all.dice.least < all.dice.greatest) return width;
  const plan::Extent dice = extents.of(pool);
  const plan::Range& faces = all.kinds[0].faces;
  return std::min(width, 3 * (faces.greatest - faces.least) * std::sqrt(dice.dice.greatest));
}

/// How far from the mean the outcomes may lie, on average, that are too rare for so many tries.
double surprise_in(const Unseen& unseen, double mean, double tries) {
  const plan::Range& range = unseen.extent.value;
  // By Hölder's inequality.
  const double in_tail = range.norm(16) * std::exp2(std::log2(tries) / 16) + std::abs(mean);
  return std::min({std::max(range.greatest - mean, mean - range.least), unseen.width, in_tail});
}

}  // namespace

Unseen Unseen::of_field(Outcome name) const {
  const plan::Range own = extent.cell(static_cast<std::size_t>(name)).value;
  return {{within(extent.value, own.least, own.greatest)}};
}

Unseen unseen_in(const plan::Plan& plan, std::span<const Outcome> swept, double units, plan::Workspace& workspace) {
  plan::Frame frame(swept, workspace);
  plan::Extents extents(frame, false);
  extents.patience = step_share * units;
  return {extents.of(*plan.rewritten), likely_width(*plan.rewritten, extents)};
}

bool set_margins(Roll& roll, const Unseen& unseen, Budget& budget) {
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
    surprise = surprise_in(unseen, mean, rolls / passing);
    if (surprise == unbounded && farthest * farthest < wild_share * variance * rolls) surprise = 2 * farthest;
    const bool is_open_below = unseen.extent.value.least < lowest;
    const bool is_open_above = unseen.extent.value.greatest > highest;
    margins.open = is_open_above ? (is_open_below ? OpenEnds::both : OpenEnds::above)
                                 : (is_open_below ? OpenEnds::below : OpenEnds::none);
  }
  margins.mean_error = mean_margin(std::sqrt(variance), surprise, rolls);
  // The mean of named outcomes is of their places, and means nothing.
  return roll.type == OutcomeType::named || margins.mean_error <= fine_margin * std::sqrt(variance);
}

}  // namespace pipwise::detail::notation
