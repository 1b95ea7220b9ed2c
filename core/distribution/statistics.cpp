#include "distribution/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "weights/fractions.hpp"

namespace pipwise::detail {
namespace {

/// Keeps 0 and 1 for what is impossible or certain, where rounding would reach them.
double uncertain(double chance) {
  return std::clamp(chance, std::numeric_limits<double>::denorm_min(), 1 - std::numeric_limits<double>::epsilon() / 2);
}

std::vector<Outcome> modes_of(const Table& table) {
  std::vector<Outcome> modes;
  // Most tables peak near the middle. Starting there, nearly every row is settled by its top limb.
  ConstRow greatest = trimmed(table.weight(table.size() / 2));
  for (std::size_t row = 0; row < table.size(); ++row) {
    const ConstRow weight = table.weight(row);
    if (weight[greatest.size() - 1] < greatest.back() && is_zero(weight.subspan(greatest.size()))) continue;
    const int order = compare(weight, greatest);
    if (order < 0) continue;
    if (order > 0) modes.clear();
    greatest = trimmed(weight);
    modes.push_back(table.outcome(row));
  }
  return modes;
}

/// `moments_of` in machine words. The weights add up to less than 2^32, so their products with anything below 2^32
/// add up to less than 2^64; a square is taken in two such halves.
std::pair<Weight, Weight> small_moments_of(const Table& table) {
  std::uint64_t first = 0;
  std::uint64_t second_low = 0;
  std::uint64_t second_high = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const auto distance = static_cast<std::uint64_t>(table.outcome(row) - table.min());
    const std::uint64_t weight = table.weight(row)[0];
    first += weight * distance;
    second_low += weight * static_cast<Limb>(distance * distance);
    second_high += weight * (distance * distance >> limb_bits);
  }
  return {first, Weight(second_high) * (std::uint64_t{1} << limb_bits) + second_low};
}

/// Σ w d and Σ w d², where d is the distance from the lowest outcome.
std::pair<Weight, Weight> moments_of(const Table& table) {
  if (table.width() == 1 && table.max() - table.min() < Outcome{1} << limb_bits) return small_moments_of(table);
  Limbs first(table.width() + 2);
  Limbs second(table.width() + 4);
  Limbs weighted(first.size());
  for (std::size_t row = 0; row < table.size(); ++row) {
    const auto distance = static_cast<std::uint64_t>(table.outcome(row) - table.min());
    const std::array<Limb, 2> limbs{static_cast<Limb>(distance), static_cast<Limb>(distance >> limb_bits)};
    assign(weighted, table.weight(row));
    limbs[1] == 0 ? multiply(weighted, limbs[0]) : multiply(weighted, limbs);
    add(first, weighted);
    limbs[1] == 0 ? add_product(second, weighted, limbs[0]) : add_product(second, weighted, limbs);
  }
  return {to_weight(first), to_weight(second)};
}

void add_to(Fraction& sum, const Weight& numerator, const Weight& denominator) {
  sum = reduced(sum.numerator * denominator + numerator * sum.denominator, sum.denominator * denominator);
}

Statistics moments_of_dice(const Table& table, const Sum& sum, Budget& budget) {
  constexpr double reduction_cost = 40;
  budget.spend(cost_of_pass(table) + reduction_cost * real(table.width()) * real(table.width()));
  Statistics statistics;
  statistics.exact_mean.numerator = sum.min();
  for (const auto& [die, count] : sum.terms()) {
    budget.spend(3 * cost_of_pass(die) +
                 reduction_cost * (real(width_of(statistics.exact_variance.denominator)) + row_overhead));
    const auto [first, second] = moments_of(die);
    add_to(statistics.exact_mean, first * count, die.total());
    add_to(statistics.exact_variance, (second * die.total() - first * first) * count, die.total() * die.total());
  }
  return statistics;
}

/// Both follow from the chance of the higher row, so only that is reduced.
Statistics moments_of_two_rows(const Table& table, Budget& budget) {
  // For each limb of the total, seven are copied and handed to the caller.
  constexpr double handing_cost = 500;
  budget.spend(handing_cost * real(table.width()));
  const Fraction chance =
      table.size() == 1 ? Fraction{} : reduced_by(table.base(), table.count(1), table.total(), budget);
  const Weight gap = table.max() - table.min();
  Statistics statistics;
  statistics.exact_mean = chance;
  statistics.exact_variance = variance_of_chance(chance, budget);
  if (table.min() == 0 && gap == 1) return statistics;
  statistics.exact_mean = sum_of({table.min(), 1}, product_of({gap, 1}, chance, budget), budget);
  statistics.exact_variance = product_of({gap * gap, 1}, statistics.exact_variance, budget);
  return statistics;
}

/// For a total that fits a limb, where every quotient is exactly rounded.
void fill_in_words(Columns& columns) {
  const Table& table = columns.counts.table;
  const Limb total = to_limbs(table.total())[0];
  Limb before = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (row % Counts::stride == 0) columns.counts.running_totals[row / Counts::stride][0] = before;
    const Limb weight = table.weight(row)[0];
    columns.probabilities[row] = real(weight) / total;
    columns.at_least[row] = real(total - before) / total;
    before += weight;
    columns.at_most[row] = real(before) / total;
  }
}

/// Fills the columns from one end of the table, as far as the middle of its weight.
///
/// There the running total is the smaller of the two cumulative counts, so the other can be had as one less a double
/// without losing digits. A symmetric table needs only one end.
class Sweep {
 public:
  Sweep(Columns& columns, bool from_top)
      : columns_(columns),
        table_(columns.counts.table),
        total_(to_limbs(table_.total())),
        divider_(total_),
        from_top_(from_top) {}

  /// Fills at most `most` rows, stopping early at the middle if asked to, and gives their number.
  std::size_t run(std::size_t most, bool stops_at_middle) {
    const bool both_ends = table_.weights().is_mirrored();
    Limbs passed(table_.width());
    std::size_t used = 0;
    double share_passed = 0;
    std::size_t done = 0;
    for (; done < most && !(stops_at_middle && share_passed > 0.5); ++done) {
      const ConstRow weight = trimmed(table_.weight(row(done, from_top_)));
      const double chance = divider_.quotient(weight);
      const double rest =
          table_.width() > 2 && share_passed <= 0.5 ? 1 - share_passed : divider_.quotient(total_less(passed));
      add(passed, weight);
      used = std::min(std::max(used, weight.size()) + 1, passed.size());
      used = trimmed(ConstRow(passed).first(used)).size();
      share_passed = divider_.quotient(ConstRow(passed).first(used));
      write(done, from_top_, {chance, share_passed, rest}, passed);
      if (both_ends) write(done, !from_top_, {chance, share_passed, rest}, passed);
    }
    return done;
  }

 private:
  std::size_t row(std::size_t done, bool from_top) const { return from_top ? table_.size() - 1 - done : done; }

  ConstRow total_less(ConstRow passed) {
    scratch_ = total_;
    subtract(scratch_, passed);
    return scratch_;
  }

  /// The chances are those of the row, of it with the rows before it in this direction, and of it with those after.
  [[gnu::always_inline]] void write(std::size_t done, bool from_top, const std::array<double, 3>& chances,
                                    ConstRow passed) {
    const std::size_t at = row(done, from_top);
    columns_.probabilities[at] = uncertain(chances[0]);
    (from_top ? columns_.at_least : columns_.at_most)[at] = uncertain(chances[1]);
    (from_top ? columns_.at_most : columns_.at_least)[at] = uncertain(chances[2]);
    const std::size_t boundary = from_top ? at : at + 1;
    if (boundary % Counts::stride == 0)
      assign(columns_.counts.running_totals[boundary / Counts::stride], from_top ? total_less(passed) : passed);
  }

  Columns& columns_;
  const Table& table_;
  Limbs total_;
  Limbs scratch_;
  Divider divider_;
  bool from_top_;
};

}  // namespace

Weight Counts::before(std::size_t row) const {
  const ConstRow checkpoint = running_totals[row / stride];
  Limbs sum(checkpoint.begin(), checkpoint.end());
  for (std::size_t at = row / stride * stride; at < row; ++at) add(sum, table.weight(at));
  return to_weight(sum);
}

Columns columns_of(const Table& table, Budget& budget) {
  budget.spend(2 * cost_of_pass(table));
  const std::size_t rows = table.size();
  Columns columns{{table, Weights(rows / Counts::stride + 1, table.width())},
                  std::vector<double>(rows),
                  std::vector<double>(rows),
                  std::vector<double>(rows)};
  if (table.empty()) return columns;
  if (table.width() == 1) {
    fill_in_words(columns);
  } else if (table.weights().is_mirrored()) {
    Sweep(columns, false).run((rows + 1) / 2, false);
  } else {
    Sweep(columns, true).run(rows - Sweep(columns, false).run(rows, true), false);
  }
  if (rows % Counts::stride == 0) assign(columns.counts.running_totals[rows / Counts::stride], to_limbs(table.total()));
  columns.at_least.front() = columns.at_most.back() = 1;
  if (rows == 1) columns.probabilities[0] = 1;
  return columns;
}

Outcome quantile(const Counts& counts, const Fraction& level) {
  const Weight needed = counts.table.total() * level.numerator;
  const std::span<const Outcome> outcomes = counts.table.outcomes();
  return *std::ranges::partition_point(outcomes.begin(), outcomes.end() - 1, [&](const Outcome& outcome) {
    return counts.before(static_cast<std::size_t>(&outcome - outcomes.data()) + 1) * level.denominator < needed;
  });
}

Statistics statistics_of(const Counts& counts, const Sum& sum, Budget& budget) {
  const Table& table = counts.table;
  Statistics statistics = table.size() <= 2 && sum.fewest_rows() <= 2 ? moments_of_two_rows(table, budget)
                                                                      : moments_of_dice(table, sum, budget);
  statistics.mean = to_double(statistics.exact_mean);
  statistics.variance = to_double(statistics.exact_variance);
  statistics.deviation = std::sqrt(statistics.variance);
  statistics.median = quantile(counts, {1, 2});
  statistics.modes = modes_of(table);
  return statistics;
}

}  // namespace pipwise::detail
