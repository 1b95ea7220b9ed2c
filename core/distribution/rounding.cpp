#include "distribution/rounding.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail {
namespace {

/// Bounds that went through floating point are raised by this.
constexpr double safety = 1.001;

/// Some rows alone. Each gains at most one new unit, so the new table is the old one mixed with that much of another.
Table rounded_rows(const Table& table, std::size_t first, std::size_t end, std::size_t digits, Budget& budget) {
  const std::size_t rows = end - first;
  if (digits == 0 && rows == table.size()) return table;
  const std::size_t width = width_of((table.total() >> digits) + rows);
  budget.spend(40 * row_overhead + real(rows) * (4 * row_overhead + 8 * real(width) + real(table.width())));
  Weights weights(rows, width);
  Limbs less(table.width());
  const Row top = Row(less).subspan(digits / limb_bits);
  Limbs total(width);
  constexpr Limb one = 1;
  for (std::size_t row = 0; row < rows; ++row) {
    assign(less, table.weight(first + row));
    subtract(less, {&one, 1});
    shift_down(top, digits % limb_bits);
    assign(weights[row], top);
    add(weights[row], {&one, 1});
    add(total, weights[row]);
  }
  const std::span<const Outcome> outcomes = table.outcomes().subspan(first, rows);
  const Table shorter({outcomes.begin(), outcomes.end()}, std::move(weights), to_weight(total));
  const double error = digits == 0 ? 0 : safety * share_of(rows, shorter.total());
  return shorter.with(table.accuracy() + Accuracy{.rounding = error});
}

/// The binary digits that a table can lose within the error, so that it just fits fewer limbs.
std::size_t spare_digits(const Table& table, double error) {
  const std::size_t kept = width_within(error, real(table.size())) * limb_bits;
  const std::size_t digits = msb(table.total()) + 1;
  return digits > kept ? digits + 1 - kept : 0;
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
  return Table({table.outcomes().begin(), table.outcomes().end()}, std::move(weights), std::move(total))
      .with(table.accuracy());
}

Table rounded(const Table& table, std::size_t digits, Budget& budget) {
  return rounded_rows(table, 0, table.size(), digits, budget);
}

double longest_for(const Accuracy& accuracy, const Budget& budget) {
  // Below this, rounding takes more work than it saves.
  return accuracy.error() > 0 ? 256 - 4 * std::log2(budget.tolerance) : budget.longest_exact;
}

bool is_too_long(double bits, const Accuracy& accuracy, const Budget& budget) {
  return budget.tolerance > 0 && bits > longest_for(accuracy, budget);
}

std::size_t width_within(double error, double units) {
  return static_cast<std::size_t>(width_for_bits(std::log2(units) - std::log2(std::max(error, least_chance)) + 2));
}

Table shortened(const Table& table, double error, Budget& budget) {
  return rounded(table, spare_digits(table, error), budget);
}

void shorten_both(Table& left, Table& right, double work, Budget& budget) {
  const double bits = bits_of(left.total()) + bits_of(right.total());
  const bool is_dear = work > limits::exact_work && budget.tolerance > 0;
  if (!is_dear && !is_too_long(bits, left.accuracy() + right.accuracy(), budget)) return;
  for (Table* table : {&left, &right}) *table = shortened(*table, fine_error(budget), budget);
}

Table without_tails(const Table& table, double error, Budget& budget) {
  const Divider total(to_limbs(table.total()));
  double left_out = 0;
  const auto rows_of_tail = [&](bool from_top) {
    double tail = 0;
    std::size_t rows = 0;
    for (;; ++rows) {
      budget.spend(2 * row_overhead);
      const double chance = total.quotient(table.weight(from_top ? table.size() - 1 - rows : rows));
      if (tail + chance > error / 4) break;
      tail += chance;
    }
    left_out += tail;
    return rows;
  };
  const std::size_t end = table.size() - rows_of_tail(true);
  const std::size_t low = rows_of_tail(false);
  const std::size_t first = is_long_tail(real(low), real(end - low)) ? low : 0;
  const Table middle = rounded_rows(table, first, end, spare_digits(table, error / 2), budget);
  return middle.size() == table.size() ? middle : middle.plus({.unfinished = safety * left_out + least_chance});
}

Table starting_at(Outcome least, const Table& table, Budget& budget) {
  if (table.min() == least) return table;
  budget.spend(2 * cost_of_pass(table));
  // The new row has one unit, and the others grow until that is as good as nothing.
  const std::size_t width = width_within(fine_error(budget), 1) + 1;
  const std::size_t growth = width - std::min(width, width_of(table.total()));
  const Weight total = (table.total() << (growth * limb_bits)) + 1;
  std::vector<Outcome> outcomes{least};
  outcomes.insert(outcomes.end(), table.outcomes().begin(), table.outcomes().end());
  Weights weights(outcomes.size(), width_of(total));
  weights[0][0] = 1;
  for (std::size_t row = 0; row < table.size(); ++row) assign(weights[row + 1].subspan(growth), table.weight(row));
  return Table(std::move(outcomes), std::move(weights), total)
      .with(table.accuracy() + Accuracy{.rounding = safety * share_of(1, total)});
}

}  // namespace pipwise::detail
