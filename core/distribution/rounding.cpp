#include "distribution/rounding.hpp"

#include <cmath>

namespace pipwise::detail {
namespace {

Table with_weights(const Table& table, Weights weights, Weight total) {
  return Table({table.outcomes().begin(), table.outcomes().end()}, std::move(weights), std::move(total))
      .with(table.accuracy());
}

}  // namespace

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
  return with_weights(table, std::move(weights), std::move(total));
}

// Each weight gains less than one new unit, so the weights of any set of outcomes and the total each gain less than the
// number of rows, and their ratio moves by less than that over the new total. Twice that also covers the rounding of
// the bound itself.
Table rounded(const Table& table, const Weight& above, const Weight& below, Budget& budget) {
  const std::size_t shift = msb(below);
  const bool shifts = below == Weight(1) << shift;
  budget.spend(real(table.size()) * (40 * row_overhead + 4 * real(table.width()) * real(shifts ? 1 : width_of(below))));
  Weights weights(table.size(), width_of(table.total() * above / below + table.size()));
  Limbs total(weights.width());
  for (std::size_t row = 0; row < table.size(); ++row) {
    const Weight less = table.count(row) * above - 1;
    assign(weights[row], to_limbs((shifts ? less >> shift : less / below) + 1));
    add(total, weights[row]);
  }
  const double error = std::ldexp(2 * real(table.size()), -static_cast<int>(limits::rounded_bits));
  return with_weights(table, std::move(weights), to_weight(total)).plus({.rounding = error});
}

}  // namespace pipwise::detail
