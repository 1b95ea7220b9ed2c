#include <numeric>

#include "distribution/convolve/convolve.hpp"
#include "distribution/face_runs.hpp"
#include "distribution/mixer.hpp"
#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {
namespace {

/// Σ c_n T^(most − n) A^n by Horner's rule, for a die A with total T and no face below zero.
Table sum_by_horner(const Table& die, Outcome step, const Table& counts, Budget& budget) {
  const auto most = static_cast<std::size_t>(counts.max());
  Weight total = counts.total() * checked_power(die.total(), most);
  const FaceRuns faces(die, 0, 0, step);
  const double rows = real(most) * real(faces.reach()) + 1;
  limits::rows.check(rows);
  budget.spend(real(most) * rows / 2 * faces.row_cost(real(width_of(total)) * 2 / 3));
  Weights sums(static_cast<std::size_t>(rows), width_of(total));
  Weights scratch(sums.size(), sums.width());
  Weight scale = 1;
  for (std::size_t done = 0, row = counts.size(); done <= most; ++done, scale *= die.total()) {
    if (done > 0) {
      faces.multiply(scratch, sums, (done - 1) * faces.reach(), width_of(scale * counts.total()));
      std::swap(sums, scratch);
    }
    if (row > 0 && counts.outcome(row - 1) == static_cast<Outcome>(most - done))
      add_product(sums[0], to_limbs(scale), counts.weight(--row));
  }
  return Table::spaced(0, step, std::move(sums), std::move(total));
}

Table sum_by_mixing(const Sum& each, const Table& one, const Table& counts, Budget& budget) {
  Mixer mixer(budget);
  Table sum;
  for (std::size_t row = 0; row < counts.size(); ++row) {
    const Outcome count = counts.outcome(row);
    const bool one_more = row > 0 && count == counts.outcome(row - 1) + 1;
    sum = one_more ? convolve(sum, one, budget) : each.repeated(static_cast<std::uint64_t>(count)).table(budget);
    mixer.add(counts.count(row), sum);
  }
  return mixer.finish();
}

}  // namespace

Table sum_random_count(const Sum& each, const Table& counts, Budget& budget) {
  const SumShape largest(each.repeated(static_cast<std::uint64_t>(counts.max())).terms());
  // Even if the counts are spread evenly from zero, the average table has half the rows and half the width.
  budget.require(real(counts.size()) * largest.rows * (largest.width / 4 + row_overhead) / 2);
  const Table one = each.table(budget);
  const Outcome step = std::max<Outcome>(std::gcd(one.step(), one.min()), 1);
  const bool dense = one.size() > 1 && one.min() >= 0 && is_dense(one, 0, step) && is_dense(counts, 0, 1);
  const Table sum = dense ? sum_by_horner(one, step, counts, budget) : sum_by_mixing(each, one, counts, budget);
  return sum.with(counts.accuracy() + each.accuracy() * real(counts.max()));
}

}  // namespace pipwise::detail
