#include "distribution/margins.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail {
namespace {

/// The square of 1.96, the standard deviations that hold 95% of a bell curve.
constexpr double z_squared = 3.8415;

}  // namespace

double chance_margin(double share, double rolls) {
  const double off_centre = z_squared * std::abs(0.5 - share);
  return (off_centre + std::sqrt(z_squared * (rolls * share * (1 - share) + z_squared / 4))) / (rolls + z_squared);
}

// The usual margin fails where the mean rests on a prize that was rolled only k times, or never. In units of the prize
// over the rolls, this one is √(3.84k + 3.84²), which holds at least 95 times in 100 for a Poisson count. Where many
// rolls tell of the spread, the second term is lost beside the first.
double mean_margin(double deviation, double surprise, double rolls) {
  const double unseen = z_squared * surprise / rolls;
  return std::sqrt(z_squared * deviation * deviation / std::max(rolls - 1, 1.0) + unseen * unseen);
}

}  // namespace pipwise::detail
