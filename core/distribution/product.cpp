// The product of two independent rolls.
//
// Hashing each pair's product misses the cache every time once the table is large. So where the products are not too
// far apart, a window moves along the number line as in a segmented sieve: each outcome of the shorter table remembers
// how far through the other it has come, and the rows come out in order.
#include <algorithm>
#include <utility>

#include "distribution/combine.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail {
namespace {

/// 256 KB, which stays in the second cache.
constexpr std::size_t window_limbs = 1 << 16;

/// Adds the products of one row of `outer` that lie in the window, from the `done`-th smallest on.
void add_multiples(Weights& window, Outcome first, Outcome factor, ConstRow weight, const Table& inner,
                   std::size_t& done) {
  const std::span<const Outcome> outcomes = inner.outcomes();
  const Weights& weights = inner.weights();
  const Row sums = window.rows(0, window.size());
  const std::size_t width = window.width();
  for (const auto rows = static_cast<Outcome>(window.size()); done < outcomes.size(); ++done) {
    const std::size_t row = factor < 0 ? outcomes.size() - 1 - done : done;
    const Outcome place = factor * outcomes[row] - first;
    if (place >= rows) return;
    if (width == 1) {
      sums[static_cast<std::size_t>(place)] += weight[0] * weights[row][0];
    } else {
      add_product(window[static_cast<std::size_t>(place)], weight, weights[row]);
    }
  }
}

Table product_by_windows(const Table& outer, const Table& inner, Outcome lowest, Outcome highest) {
  Weight total = outer.total() * inner.total();
  const std::size_t width = width_of(total);
  const Outcome rows = std::min(highest - lowest + 1, static_cast<Outcome>(window_limbs / width));
  Weights window(static_cast<std::size_t>(rows), width);
  std::vector<std::size_t> done(outer.size());
  std::vector<Outcome> outcomes;
  Weights weights(0, width);
  for (Outcome first = lowest; first <= highest; first += rows) {
    for (std::size_t row = 0; row < outer.size(); ++row) {
      add_multiples(window, first, outer.outcome(row), outer.weight(row), inner, done[row]);
    }
    const std::vector<std::size_t> filled = window.filled_rows();
    limits::rows.check(real(outcomes.size() + filled.size()));
    Limb* next = weights.append(filled.size()).data();
    for (const std::size_t row : filled) {
      outcomes.push_back(first + static_cast<Outcome>(row));
      for (Limb& limb : window[row]) *next++ = std::exchange(limb, 0);
    }
  }
  return {std::move(outcomes), std::move(weights), std::move(total)};
}

Table product_by_cheapest(const Table& left, const Table& right, Budget& budget) {
  if (left.empty() || right.empty()) return {};
  if (left.size() > right.size()) return product_by_cheapest(right, left, budget);
  if (left.total() == 1 && left.min() != 0) {
    budget.spend(cost_of_pass(right));
    return right.scaled(left.min(), 0);
  }
  const auto [lowest, highest] =
      std::minmax({checked_product(left.min(), right.min()), checked_product(left.min(), right.max()),
                   checked_product(left.max(), right.min()), checked_product(left.max(), right.max())});
  const double pairs = real(left.size()) * real(right.size());
  const double limbs = real(highest - lowest + 1) * real(width_of(left.total() * right.total()));
  const double passing = limbs / 2 + (limbs / window_limbs + 1) * real(left.size()) * row_overhead;
  if (passing > pairs * KeyIndex::lookup_cost) return combine(left, right, std::multiplies<>(), budget);
  budget.spend(passing + pairs * (real(left.width()) * real(right.width()) + 2 * row_overhead));
  return product_by_windows(left, right, lowest, highest);
}

}  // namespace

Table product(const Table& left, const Table& right, Budget& budget) {
  return product_by_cheapest(left, right, budget).with(left.accuracy() + right.accuracy());
}

}  // namespace pipwise::detail
