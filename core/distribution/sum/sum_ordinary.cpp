// Any sum of ordinary dice, with a few additions and small multiples for each row.
//
// Take n_i dice of m_i sides, N in all, and let c_k count the rolls that are k steps above the lowest. The generating
// function is P = Π ((1 − x^m_i) / (1 − x))^n_i. Comparing coefficients in x P' = P · x (log P)' gives
//
//     k c_k = N S_1(k) − Σ n_i m_i S_m_i(k),    where S_m(k) = c_(k−m) + S_m(k − m) and c_0 = 1.
//
// The table is symmetric, so only its first half is computed.
#include <algorithm>
#include <map>

#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {
namespace {

/// The dice of one size. The limit on rows keeps all n m together far below `largest_factors`.
struct Size {
  std::size_t sides;
  std::int32_t factor;
  /// S_m(k) is in row k mod m.
  Weights strided_sums;
};

}  // namespace

double sum_ordinary_cost(std::span<const Term> terms, const SumShape& shape) {
  return shape.rows / 2 * (4 + 2 * real(terms.size())) * (shape.width + row_overhead / 2);
}

Table sum_ordinary(std::span<const Term> terms, const SumShape& shape, Outcome lowest) {
  Weight total = total_of(terms);
  const std::size_t width = width_of(total);
  const auto rows = static_cast<std::size_t>(shape.grid_rows);
  const std::size_t half = (rows + 1) / 2;
  Weights counts = Weights::mirrored(rows, width);

  // A die and its negation, or d3 and dF, are the same size.
  std::map<std::size_t, std::size_t> by_sides;
  for (const auto& [die, count] : terms) {
    if (die.size() > 1) by_sides[die.size()] += static_cast<std::size_t>(count);
  }
  std::int32_t dice = 0;
  std::vector<Size> sizes;
  for (const auto& [sides, count] : by_sides) {
    dice += static_cast<std::int32_t>(count);
    if (sides < half) sizes.push_back({sides, static_cast<std::int32_t>(count * sides), Weights(sides, width)});
  }

  counts[0][0] = 1;
  Limbs all_before(width);
  std::vector<std::int64_t> columns(width + 3);
  std::vector<Multiple> multiples(sizes.size() + 1);
  multiples[0].set(all_before.data(), dice);
  // The limbs that S_1 fills, which bound every other value. It grows by less than a limb a row.
  std::size_t used = 1;
  for (std::size_t k = 1; k < half; ++k) {
    add(Row(all_before).first(std::min(used + 1, width)), counts[k - 1]);
    if (used < width && all_before[used] != 0) ++used;
    std::size_t reached = 1;
    for (auto& [sides, factor, strided_sums] : sizes) {
      if (k < sides) break;
      const Row strided = strided_sums[k % sides].first(used);
      add(strided, counts[k - sides]);
      multiples[reached++].set(strided.data(), -factor);
    }
    combine_and_divide(counts[k].first(std::min(used + 1, width)), {multiples.data(), reached}, used,
                       static_cast<Limb>(k), columns.data());
  }
  return Table::spaced(lowest, shape.step, std::move(counts), std::move(total));
}

}  // namespace pipwise::detail
