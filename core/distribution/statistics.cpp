#include "distribution/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pipwise::detail {
namespace {

/// Keeps 0 and 1 for what is impossible or certain, where rounding would reach them.
double uncertain(double chance) {
  return std::clamp(chance, std::numeric_limits<double>::denorm_min(), 1 - std::numeric_limits<double>::epsilon() / 2);
}

std::vector<Outcome> modes_of(const Table& table) {
  std::vector<Outcome> modes;
  ConstRow greatest;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const int order = compare(table.weight(row), greatest);
    if (order < 0) continue;
    if (order > 0) modes.clear();
    greatest = trimmed(table.weight(row));
    modes.push_back(table.outcome(row));
  }
  return modes;
}

/// Σ w d and Σ w d², where d is the distance from the lowest outcome.
std::pair<Weight, Weight> moments_of(const Table& table) {
  Limbs first(table.width() + 2);
  Limbs second(table.width() + 4);
  for (std::size_t row = 0; row < table.size(); ++row) {
    const auto distance = static_cast<std::uint64_t>(table.outcome(row) - table.min());
    const std::array<Limb, 2> limbs{static_cast<Limb>(distance), static_cast<Limb>(distance >> limb_bits)};
    std::array<Limb, 4> square{};
    add_product(square, limbs, limbs);
    add_product(first, table.weight(row), limbs);
    add_product(second, table.weight(row), square);
  }
  return {to_weight(first), to_weight(second)};
}

}  // namespace

Weight Counts::before(std::size_t row) const {
  const ConstRow checkpoint = running_totals[row / stride];
  Limbs sum(checkpoint.begin(), checkpoint.end());
  for (std::size_t at = row / stride * stride; at < row; ++at) add(sum, table.weight(at));
  return to_weight(sum);
}

Columns columns_of(const Table& table, Budget& budget) {
  budget.spend(4 * cost_of_pass(table));
  const std::size_t rows = table.size();
  Columns columns{{table, Weights(rows / Counts::stride + 1, table.width())},
                  std::vector<double>(rows),
                  std::vector<double>(rows),
                  std::vector<double>(rows)};
  if (table.empty()) return columns;
  Limbs from_here = to_limbs(table.total());
  Limbs up_to_here(table.width());
  const Divider total(from_here);
  for (std::size_t row = 0; row < rows; ++row) {
    const ConstRow weight = trimmed(table.weight(row));
    add(up_to_here, weight);
    columns.probabilities[row] = rows == 1 ? 1 : uncertain(total.quotient(weight));
    columns.at_least[row] = row == 0 ? 1 : uncertain(total.quotient(from_here));
    columns.at_most[row] = row == rows - 1 ? 1 : uncertain(total.quotient(up_to_here));
    subtract(from_here, weight);
    if ((row + 1) % Counts::stride == 0) assign(columns.counts.running_totals[(row + 1) / Counts::stride], up_to_here);
  }
  return columns;
}

Outcome quantile(const Counts& counts, const Fraction& level) {
  const Weight needed = counts.table.total() * level.numerator;
  std::size_t low = 0;
  for (std::size_t high = counts.table.size() - 1; low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (counts.before(middle + 1) * level.denominator >= needed) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return counts.table.outcome(low);
}

Statistics statistics_of(const Counts& counts, Budget& budget) {
  const Table& table = counts.table;
  constexpr double reduction_cost = 40;
  budget.spend(4 * cost_of_pass(table) + reduction_cost * real(table.width()) * real(table.width()));
  const auto [first, second] = moments_of(table);
  const Weight& total = table.total();
  Statistics statistics;
  statistics.exact_mean = reduced(first + total * table.min(), total);
  statistics.exact_variance = reduced(second * total - first * first, total * total);
  statistics.mean = to_double(statistics.exact_mean);
  statistics.variance = to_double(statistics.exact_variance);
  statistics.deviation = std::sqrt(statistics.variance);
  statistics.median = quantile(counts, {1, 2});
  statistics.modes = modes_of(table);
  return statistics;
}

}  // namespace pipwise::detail
