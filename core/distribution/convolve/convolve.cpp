#include "distribution/convolve/convolve.hpp"

#include <limits>
#include <numeric>
#include <tuple>

#include "distribution/combine.hpp"

namespace pipwise::detail {
namespace {

/// With more grid rows than this for each pair of outcomes, clearing the grid costs more than hashing the pairs.
constexpr double sparsest_grid = 4;

double schoolbook_cost(Extent left, Extent right) {
  return left.rows * right.rows * (left.width * right.width + row_overhead);
}

bool can_slide(const Table& die, const Grid& grid) { return die.step() == grid.step && die.is_uniform(); }

/// A pass takes about half a unit for each limb.
double runs_cost(const Table& die, const Grid& grid, double width) {
  double changes = 2;
  for (std::size_t row = 1; row < die.size() && die.width() == 1; ++row) {
    const bool follows = die.outcome(row) - die.outcome(row - 1) == grid.step;
    changes += !follows ? 2 : die.weight(row)[0] != die.weight(row - 1)[0] ? 1 : 0;
  }
  const double limbs = real(grid.rows) * width;
  const bool suits = die.width() == 1 && limits::memory.allows(2 * limbs * sizeof(Limb));
  return suits ? (limbs / 2 + 20 * row_overhead) * (changes + 4) : std::numeric_limits<double>::infinity();
}

Table convolve_by_cheapest(const Table& left, const Table& right, Budget& budget) {
  if (left.empty() || right.empty()) return {};
  if (left.total() == 1 || right.total() == 1) {
    budget.spend(row_overhead * real(left.size() + right.size()));
    return right.total() == 1 ? left.shifted(right.min()) : right.shifted(left.min());
  }
  const Grid grid(left, right);
  const double fewest_rows = real(left.size() + right.size() - 1);
  const double width = real(left.width() + right.width() - 1);
  limits::rows.check(fewest_rows);
  Weights::check_size(fewest_rows, width);

  const bool fits = limits::memory.allows(real(grid.rows) * ((width + 1) * sizeof(Limb) + sizeof(Outcome)));
  if (!fits || real(grid.rows) > sparsest_grid * real(left.size()) * real(right.size())) {
    return combine(left, right, std::plus<>(), budget);
  }
  budget.spend(real(grid.rows) * 3 * (width + row_overhead));
  if (can_slide(right, grid)) return convolve_window(left, right, grid);
  if (can_slide(left, grid)) return convolve_window(right, left, grid);
  const double by_pairs = schoolbook_cost(extent_of(left), extent_of(right));
  const double by_transform = convolve_transform_cost(real(grid.rows), extent_of(left), extent_of(right));
  const auto [table, die] = left.width() < right.width() ? std::tie(right, left) : std::tie(left, right);
  const double by_runs = runs_cost(die, grid, width + 1);
  budget.spend(std::min({by_pairs, by_transform, by_runs}));
  if (by_runs < std::min(by_pairs, by_transform)) return convolve_runs(table, die, grid);
  return by_transform < by_pairs ? convolve_transform(left, right, grid) : convolve_schoolbook(left, right, grid);
}

}  // namespace

Grid::Grid(const Table& left, const Table& right)
    : first(checked(left.min() + right.min())),
      step(std::max<Outcome>(std::gcd(left.step(), right.step()), 1)),
      rows((checked(left.max() + right.max()) - first) / step + 1) {}

double convolve_cost(Extent left, Extent right) {
  return std::min(schoolbook_cost(left, right), convolve_transform_cost(left.rows + right.rows - 1, left, right));
}

Table convolve(const Table& left, const Table& right, Budget& budget) {
  return convolve_by_cheapest(left, right, budget).with(left.accuracy() + right.accuracy());
}

}  // namespace pipwise::detail
