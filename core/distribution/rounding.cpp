#include "distribution/rounding.hpp"

#include <cmath>

namespace pipwise::detail {

Table in_lowest_terms(const Table& table, Budget& budget) {
  constexpr double gcd_cost = 10;
  Weight divisor = table.total();
  for (std::size_t row = 0; row < table.size() && divisor != 1; ++row) {
    budget.spend(gcd_cost * real(table.width()) * real(width_of(divisor)));
    divisor = greatest_common_divisor(divisor, table.count(row));
  }
  if (table.empty() || divisor == 1) return table;
  Weight total = table.total() / divisor;
  Weights weights(table.size(), width_of(total));
  for (std::size_t row = 0; row < table.size(); ++row) assign(weights[row], to_limbs(table.count(row) / divisor));
  return {{table.outcomes().begin(), table.outcomes().end()}, std::move(weights), std::move(total)};
}

// Each weight moves by at most one new unit, so the weights of any set of outcomes and the total each move by at most
// the number of rows, and their ratio by at most twice that over the new total.
Rounded round_weights(const Table& table, std::size_t bits, Budget& budget) {
  const std::size_t kept = bits / limb_bits + 1;
  if (width_of(table.total()) <= kept) return {table, 0};
  budget.spend(cost_of_pass(table));
  const std::size_t dropped = width_of(table.total()) - kept;
  Weights weights(table.size(), kept + 1);
  Limbs total(kept + 1);
  for (std::size_t row = 0; row < table.size(); ++row) {
    assign(weights[row], table.weight(row).subspan(dropped));
    if (is_zero(weights[row])) weights[row][0] = 1;
    add(total, weights[row]);
  }
  const double error = std::ldexp(2 * real(table.size()), -static_cast<int>(bits));
  return {{{table.outcomes().begin(), table.outcomes().end()}, std::move(weights), to_weight(total)}, error};
}

}  // namespace pipwise::detail
