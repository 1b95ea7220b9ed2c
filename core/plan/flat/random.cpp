#include "plan/flat/random.hpp"

#include <bit>
#include <cmath>
#include <numbers>

namespace pipwise::detail::plan::flat {

// Vose's construction. An outcome with less than a column's worth keeps just its own chance there, however small, and
// one with more fills the column up.
Odds Odds::of(const Table& table, Budget& budget) {
  constexpr double column_cost = 60;
  if (table.size() == 1 || (table.step() == 1 && table.is_uniform()))
    return {table.min(), static_cast<Outcome>(table.size())};
  const std::size_t size = std::bit_ceil(table.size());
  budget.spend(column_cost * real(size));
  Odds odds{.columns = std::vector<Column>(size), .bits = std::countr_zero(size)};
  const Divider total(to_limbs(table.total()));
  std::vector<double> worth(size);
  std::vector<std::size_t> short_ones;
  std::vector<std::size_t> tall_ones;
  for (std::size_t at = 0; at < size; ++at) {
    const Outcome outcome = table.outcome(std::min(at, table.size() - 1));
    odds.columns[at] = {0, {outcome, outcome}};
    if (at < table.size()) worth[at] = total.quotient(table.weight(at)) * real(size);
    (worth[at] < 1 ? short_ones : tall_ones).push_back(at);
  }
  while (!short_ones.empty() && !tall_ones.empty()) {
    const std::size_t low = short_ones.back();
    const std::size_t high = tall_ones.back();
    odds.columns[low].share = static_cast<std::uint64_t>(worth[low] * 0x1p63);
    odds.columns[low].outcomes[1] = odds.columns[high].outcomes[0];
    worth[high] = worth[high] + worth[low] - 1;
    if (worth[high] < 1) short_ones.back() = high;
    (worth[high] < 1 ? tall_ones : short_ones).pop_back();
  }
  return odds;
}

Outcome Random::below_large(std::uint64_t count) {
  for (;;) {
    if (const std::uint64_t word = next() >> std::countl_zero(count); word < count) return static_cast<Outcome>(word);
  }
}

Outcome Random::wait(double chance) {
  if (chance >= 1) return 1;
  // Taking a tiny chance from 1 would lose its digits.
  const double of_failing = chance < 1e-6 ? -chance * (1 + chance / 2) * std::numbers::log2e : std::log2(1 - chance);
  const double failures = std::log2(real((next() >> 11) + 1) * 0x1p-53) / of_failing;
  limits::outcome.check(failures + 1);
  return static_cast<Outcome>(failures) + 1;
}

}  // namespace pipwise::detail::plan::flat
