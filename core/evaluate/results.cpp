#include "pipwise/results.hpp"

#include <stdexcept>

#include "distribution/statistics.hpp"

namespace pipwise {
namespace {

/// A default-constructed distribution is the empty one.
const detail::Counts& counts_of(const Distribution& distribution) {
  static const detail::Counts none{detail::Table(), detail::Weights(1, 1)};
  return distribution.counts ? *distribution.counts : none;
}

}  // namespace

std::span<const Outcome> Distribution::outcomes() const { return counts_of(*this).table.outcomes(); }

const Weight& Distribution::total() const { return counts_of(*this).table.total(); }

Weight Distribution::count(Outcome outcome) const {
  const detail::Table& table = counts_of(*this).table;
  return table.contains(outcome) ? table.count(table.row_from(outcome)) : 0;
}

Weight Distribution::count_at_least(Outcome outcome) const {
  const detail::Counts& all = counts_of(*this);
  return total() - all.before(all.table.row_from(outcome));
}

Weight Distribution::count_at_most(Outcome outcome) const { return total() - count_at_least(outcome) + count(outcome); }

std::optional<Outcome> Distribution::quantile(const Fraction& level) const {
  if (level.numerator < 0 || level.numerator > level.denominator || level.denominator <= 0) {
    throw std::invalid_argument("a quantile's level must be from 0 to 1");
  }
  if (outcomes().empty()) return {};
  return detail::quantile(*counts, level);
}

}  // namespace pipwise
