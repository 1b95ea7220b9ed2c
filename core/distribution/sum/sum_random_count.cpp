#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "distribution/convolve/convolve.hpp"
#include "distribution/face_runs.hpp"
#include "distribution/mixer.hpp"
#include "distribution/rounding.hpp"
#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {
namespace {

double horner_cost(const Table& die, Outcome step, const Table& counts, double width) {
  const FaceRuns faces(die, 0, 0, step);
  const double most = real(counts.max());
  return most * (most * real(faces.reach()) + 1) / 2 * faces.row_cost(width * 2 / 3);
}

/// Σ c_n T^(most − n) A^n by Horner's rule, for a die A with total T and no face below zero.
Table sum_by_horner(const Table& die, Outcome step, const Table& counts, Budget& budget) {
  const auto most = static_cast<std::size_t>(counts.max());
  Weight total = counts.total() * checked_power(die.total(), most);
  const FaceRuns faces(die, 0, 0, step);
  const double rows = real(most) * real(faces.reach()) + 1;
  limits::rows.check(rows);
  budget.spend(horner_cost(die, step, counts, real(width_of(total))));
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

/// The same but for an error, by halves: the upper counts all have the dice that lie between the halves, so those are
/// added once, to the mixture of the rest.
class CloseCopies {
 public:
  CloseCopies(const Table& die, const Table& counts, Budget& budget)
      : die_(die.with({})),
        counts_(without_tails(counts.with({}), budget.tolerance / 4, budget)),
        error_(budget.tolerance / 32),
        budget_(budget) {}

  Table table(Outcome step) {
    const auto [mean, variance] = rough_moments_of(die_);
    const double spread = std::abs(mean) * real(counts_.max() - counts_.min());
    const Extent half{(spread / 2 + 8 * std::sqrt(variance * real(counts_.max()))) / real(step), 3};
    limits::rows.check(2 * half.rows);
    // Whatever uses so large a table needs at least as much again.
    budget_.require(2 * std::log2(real(counts_.size())) * (convolve_cost(half, half) + 20 * row_overhead * half.rows));
    return with_copies(mixed(0, counts_.size()).second, counts_.min()).plus(counts_.accuracy());
  }

 private:
  Table with_copies(const Table& table, Outcome count) {
    if (count == 0) return table;
    const std::size_t place = known_.index_of(std::array{count});
    const Term dice{die_, static_cast<std::uint64_t>(count)};
    if (place == copies_.size())
      copies_.push_back(add_up_closely({&dice, 1}, error_, budget_).shifted(checked_product(count, die_.min())));
    return without_tails(convolve(table, copies_[place], budget_), error_, budget_);
  }

  /// The chance of some rows of the counts, and the sum of the dice that they have beyond the first row's.
  std::pair<Weight, Table> mixed(std::size_t first, std::size_t end) {
    if (end - first == 1) return {counts_.count(first), Table::constant(0)};
    const std::size_t middle = first + std::bit_floor(end - first - 1);
    const auto [lower_chance, lower] = mixed(first, middle);
    const auto [upper_chance, upper] = mixed(middle, end);
    Mixer mixer(budget_);
    mixer.add(lower_chance, lower);
    mixer.add(upper_chance, with_copies(upper, counts_.outcome(middle) - counts_.outcome(first)));
    return {lower_chance + upper_chance, without_tails(mixer.finish(), error_, budget_)};
  }

  Table die_;
  Table counts_;
  double error_;
  Budget& budget_;
  /// The sums of so many dice, by the number of each count.
  KeyIndex known_{1};
  std::vector<Table> copies_;
};

}  // namespace

Table sum_random_count(const Sum& each, const Table& counts, Budget& budget) {
  const Sum most = each.repeated(static_cast<std::uint64_t>(counts.max()));
  const SumShape largest(most.terms());
  const Table one = each.table(budget);
  const Accuracy accuracy = counts.accuracy() + one.accuracy() * real(counts.max());
  if (one.size() == 1 && one.min() != 0) {
    budget.spend(cost_of_pass(counts));
    return counts.scaled(one.min(), 0).with(accuracy);
  }
  const Outcome step = std::max<Outcome>(std::gcd(one.step(), one.min()), 1);
  const bool dense = one.size() > 1 && one.min() >= 0 && is_dense(one, 0, step) && is_dense(counts, 0, 1);
  const double bits = most.bits() + bits_of(counts.total());
  // Even if the counts are spread evenly from zero, the average table has half the rows and half the width.
  const double cost = std::max(real(counts.size()) * largest.rows * (largest.width / 4 + row_overhead) / 2,
                               dense ? horner_cost(one, step, counts, width_for_bits(bits)) : 0);
  constexpr double cost_of_close_count = 3e4;
  const bool is_long = is_too_long(bits, accuracy, budget) || most.is_rounded(budget);
  if (budget.tolerance > 0 && (!limits::weight_bits.allows(bits) ||
                               cost > (is_long ? cost_of_close_count * real(counts.size()) : limits::exact_work))) {
    const Outcome least = checked_product(one.min(), one.min() < 0 ? counts.max() : counts.min());
    return starting_at(least, CloseCopies(one, counts, budget).table(step), budget).plus(accuracy);
  }
  const Scoped exactly(budget.tolerance, 0.0);
  most.check_exact();
  budget.require(cost);
  return (dense ? sum_by_horner(one, step, counts, budget) : sum_by_mixing(each, one, counts, budget)).with(accuracy);
}

}  // namespace pipwise::detail
