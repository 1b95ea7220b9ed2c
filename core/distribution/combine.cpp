#include "distribution/combine.hpp"

#include <algorithm>

#include "distribution/tally.hpp"

namespace pipwise::detail {

Table map_outcomes(const Table& table, const std::function<Outcome(Outcome)>& change, Budget& budget) {
  budget.spend(real(table.size()) * (3 * real(table.width()) + 3 * KeyIndex::lookup_cost));
  Tally tally(table.width());
  for (std::size_t row = 0; row < table.size(); ++row) add(tally[change(table.outcome(row))], table.weight(row));
  return tally.finish();
}

Table combine(const Table& left, const Table& right, const std::function<Outcome(Outcome, Outcome)>& operation,
              Budget& budget) {
  const double pair_cost = real(left.width()) * real(right.width()) + row_overhead + KeyIndex::lookup_cost;
  budget.spend(real(left.size()) * real(right.size()) * pair_cost);
  Tally tally(width_of(left.total() * right.total()));
  for (std::size_t i = 0; i < left.size(); ++i) {
    const ConstRow weight = trimmed(left.weight(i));
    for (std::size_t j = 0; j < right.size(); ++j) {
      add_product(tally[operation(left.outcome(i), right.outcome(j))], weight, right.weight(j));
    }
  }
  return tally.finish();
}

Table product(const Table& left, const Table& right, Budget& budget) {
  if (left.empty() || right.empty()) return {};
  if (left.total() == 1 && right.total() != 1) return product(right, left, budget);
  if (right.total() == 1 && right.min() != 0) {
    budget.spend(cost_of_pass(left));
    return left.scaled(right.min(), 0);
  }
  const auto [lowest, highest] =
      std::minmax({checked_product(left.min(), right.min()), checked_product(left.min(), right.max()),
                   checked_product(left.max(), right.min()), checked_product(left.max(), right.max())});
  // Where the products are not far apart, a row for every number between them is quicker than hashing and sorting.
  constexpr double sparsest_grid = 8;
  Weight total = left.total() * right.total();
  const double pairs = real(left.size()) * real(right.size());
  const double grid_rows = real(highest - lowest + 1);
  const double grid_limbs = grid_rows * real(width_of(total));
  if (grid_rows > sparsest_grid * pairs || grid_rows > real(limits::rows.most) ||
      !limits::memory.allows(grid_limbs * sizeof(Limb))) {
    return combine(left, right, std::multiplies<>(), budget);
  }
  budget.spend(grid_limbs + 4 * grid_rows + pairs * (real(left.width()) * real(right.width()) + 2 * row_overhead));
  Weights products(static_cast<std::size_t>(grid_rows), width_of(total));
  // The shorter table is outside, so that the inner loop moves through the rows in order.
  const Table& outer = left.size() < right.size() ? left : right;
  const Table& inner = left.size() < right.size() ? right : left;
  for (std::size_t i = 0; i < outer.size(); ++i) {
    const Outcome factor = outer.outcome(i);
    const ConstRow weight = outer.weight(i);
    for (std::size_t j = 0; j < inner.size(); ++j) {
      const Row sum = products[static_cast<std::size_t>(factor * inner.outcome(j) - lowest)];
      if (sum.size() == 1) {
        sum[0] += weight[0] * inner.weight(j)[0];
      } else {
        add_product(sum, weight, inner.weight(j));
      }
    }
  }
  return Table::spaced(lowest, 1, std::move(products), std::move(total));
}

Table select(const Table& table, const std::function<bool(Outcome)>& test, Budget& budget) {
  budget.spend(3 * cost_of_pass(table));
  std::vector<Outcome> outcomes;
  Weights weights(0, table.width());
  Limbs total(table.width());
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (!test(table.outcome(row))) continue;
    outcomes.push_back(table.outcome(row));
    assign(weights.append(), table.weight(row));
    add(total, table.weight(row));
  }
  return {std::move(outcomes), std::move(weights), to_weight(total)};
}

Table yes_or_no(const Weight& yes, const Weight& no) {
  Weight total = yes + no;
  Weights weights(2, width_of(total));
  assign(weights[0], to_limbs(no));
  assign(weights[1], to_limbs(yes));
  return Table::spaced(0, 1, std::move(weights), std::move(total));
}

}  // namespace pipwise::detail
