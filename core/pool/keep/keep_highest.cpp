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
// The sum goes by Horner's rule. No power of x adds to a lower one, so it can stop at any.
#include <cmath>

#include "distribution/face_runs.hpp"
#include "pool/fixed_pool.hpp"

namespace pipwise::detail {
namespace {

/// The steps above its least that the sum passes with a chance of at most `error`. Some choice of k dice must then pass
/// them, and Chernoff's inequality bounds that.
double likely_steps(const Term& dice, std::uint64_t kept, double error, Budget& budget) {
  const auto& [die, count] = dice;
  double bits = -std::log2(error);
  for (std::uint64_t j = 0; j < kept; ++j) bits += std::log2(real(count - j) / real(j + 1));
  const Divider total(to_limbs(die.total()));
  const double span = real(die.max() - die.min());
  double least = unbounded;
  for (int slope = 8; slope < 900; slope += slope / 4) {
    budget.spend(8 * cost_of_pass(die));
    double moment = 0;
    for (std::size_t row = 0; row < die.size(); ++row)
      moment += total.quotient(die.weight(row)) * std::exp2(slope * real(die.outcome(row) - die.min()) / span);
    const double steps = (bits + real(kept) * std::log2(moment)) / slope * span / real(die.step());
    if (steps > least) break;
    least = steps;
  }
  return least + 1;
}

}  // namespace

Table keep_highest(const Term& dice, std::uint64_t kept, Budget& budget, double error) {
  const auto& [die, count] = dice;
  const Sum range(die, kept);
  range.check_exact();
  Weight total = checked_power(die.total(), count);
  const std::size_t width = width_of(total);
  const auto steps = static_cast<std::size_t>((die.max() - die.min()) / die.step());
  const double row_cost = FaceRuns(die, die.size() / 2, die.min(), die.step()).row_cost(real(width));
  const double coefficient_cost = real(width) * (real(width) / 4 + 10) + 50 * row_overhead;
  const double all_steps = real(kept) * real(steps);
  const double wanted = error > 0 ? std::min(likely_steps(dice, kept, error, budget), all_steps) : all_steps;
  const double mean_rows = wanted < all_steps ? wanted / 4 : (real(kept) + 1) * real(steps) / 4;
  budget.spend(real(die.size()) * wanted / all_steps * real(kept) * (mean_rows * row_cost + coefficient_cost));

  const auto last = static_cast<std::size_t>(wanted);
  const auto k = static_cast<std::size_t>(kept);
  std::vector<Weight> choices{1};
  for (std::size_t j = 1; j < k; ++j) choices.push_back(choices.back() * (count - j + 1) / j);
  Weights sums(last + 1, width);
  Weights horner(std::min((k - 1) * steps, last + steps) + 1, width);
  Weights scratch(horner.size(), width);
  Weight below = 0;
  for (std::size_t row = 0; row < die.size(); below += die.count(row++)) {
    const auto place = static_cast<std::size_t>((die.outcome(row) - die.min()) / die.step());
    if (k * place > last) break;
    const FaceRuns above(die, row + 1, die.outcome(row), die.step());
    const Weight at = die.count(row);
    const Weight at_or_below = at + below;
    // U(m) and what the next step takes from it, from m = r up to m = n − j.
    Weight rolls = checked_power(at_or_below, count - kept);
    Weight excess = checked_power(below, count - kept + 1);
    std::size_t degree = 0;
    for (std::size_t j = k - 1;; --j, degree = std::min(degree + above.reach(), last - k * place)) {
      rolls = rolls * at_or_below - excess;
      excess = excess * at * (count - j) / (k - j);
      assign(horner[0], to_limbs(rolls * choices[j]));
      if (j == 0) break;
      above.multiply(scratch, horner, degree, width, last - k * place);
      std::swap(horner, scratch);
    }
    add(sums.rows(k * place, degree + 1), horner.rows(0, degree + 1));
  }
  if (last == k * steps) return Table::spaced(range.min(), die.step(), std::move(sums), std::move(total));
  Limbs listed(width);
  for (std::size_t row = 0; row <= last; ++row) add(listed, sums[row]);
  const Accuracy lost{.unfinished = std::max(share_of(total - to_weight(listed), total), least_chance)};
  return Table::spaced(range.min(), die.step(), std::move(sums), to_weight(listed)).with(lost);
}

}  // namespace pipwise::detail
