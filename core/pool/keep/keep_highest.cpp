// The sum of the k highest of n like dice, by the face t of the k-th die and the number j < k of dice above it.
//
// Let B(x) be the faces above t, measured from t. Face t has weight w, and the faces below it b. Then those rolls give
//
//     x^(k t) Σ_j C(n, j) U(n − j) B(x)^j,
//
// where U(m) counts the rolls of m dice with none above t and at most r = n − k below it:
//
//     U(r) = (w + b)^r,    U(m + 1) = (w + b) U(m) − C(m, r) b^(r+1) w^(m−r).
//
// The sum goes by Horner's rule.
#include "distribution/face_runs.hpp"
#include "pool/fixed_pool.hpp"

namespace pipwise::detail {

Table keep_highest(const Term& dice, std::uint64_t kept, Budget& budget) {
  const auto& [die, count] = dice;
  const Sum range(die, kept);
  range.check_exact();
  Weight total = checked_power(die.total(), count);
  const std::size_t width = width_of(total);
  const auto steps = static_cast<std::size_t>((die.max() - die.min()) / die.step());
  const double row_cost = FaceRuns(die, die.size() / 2, die.min(), die.step()).row_cost(real(width));
  const double coefficient_cost = real(width) * (real(width) / 4 + 10) + 50 * row_overhead;
  budget.spend(real(die.size()) * real(kept) * ((real(kept) + 1) * real(steps) / 4 * row_cost + coefficient_cost));

  const auto k = static_cast<std::size_t>(kept);
  std::vector<Weight> choices{1};
  for (std::size_t j = 1; j < k; ++j) choices.push_back(choices.back() * (count - j + 1) / j);
  Weights sums(k * steps + 1, width);
  Weights horner((k - 1) * steps + 1, width);
  Weights scratch(horner.size(), width);
  Weight below = 0;
  for (std::size_t row = 0; row < die.size(); below += die.count(row++)) {
    const auto place = static_cast<std::size_t>((die.outcome(row) - die.min()) / die.step());
    const FaceRuns above(die, row + 1, die.outcome(row), die.step());
    const Weight at = die.count(row);
    const Weight at_or_below = at + below;
    // U(m) and what the next step takes from it, from m = r up to m = n − j.
    Weight rolls = checked_power(at_or_below, count - kept);
    Weight excess = checked_power(below, count - kept + 1);
    std::size_t degree = 0;
    for (std::size_t j = k - 1;; --j, degree += above.reach()) {
      rolls = rolls * at_or_below - excess;
      excess = excess * at * (count - j) / (k - j);
      assign(horner[0], to_limbs(rolls * choices[j]));
      if (j == 0) break;
      above.multiply(scratch, horner, degree, width);
      std::swap(horner, scratch);
    }
    add(sums.rows(k * place, degree + 1), horner.rows(0, degree + 1));
  }
  return Table::spaced(range.min(), die.step(), std::move(sums), std::move(total));
}

}  // namespace pipwise::detail
