#include "distribution/convolve/convolve.hpp"

namespace pipwise::detail {

Table convolve_schoolbook(const Table& left, const Table& right, const Grid& grid) {
  Weight total = left.total() * right.total();
  Weights sums(static_cast<std::size_t>(grid.rows), width_of(total));
  const auto place = [&](const Table& table, std::size_t row) {
    return static_cast<std::size_t>((table.outcome(row) - table.min()) / grid.step);
  };
  // No sum outgrows its row, so short weights with few gaps are multiplied all at once, as if they were one long
  // number.
  constexpr std::size_t widest_run = 8;
  if (const std::size_t span = place(right, right.size() - 1) + 1;
      sums.width() <= widest_run && span <= 2 * right.size()) {
    Weights run(span, sums.width());
    for (std::size_t j = 0; j < right.size(); ++j) assign(run[place(right, j)], right.weight(j));
    for (std::size_t i = 0; i < left.size(); ++i)
      add_product(sums.rows(place(left, i), span), run.limbs(), left.weight(i));
    return Table::spaced(grid.first, grid.step, std::move(sums), std::move(total));
  }
  std::vector<std::pair<std::size_t, ConstRow>> terms(right.size());
  for (std::size_t j = 0; j < right.size(); ++j) terms[j] = {place(right, j), trimmed(right.weight(j))};
  for (std::size_t i = 0; i < left.size(); ++i) {
    const std::size_t start = place(left, i);
    const ConstRow weight = trimmed(left.weight(i));
    for (const auto& [offset, factor] : terms) add_product(sums[start + offset], weight, factor);
  }
  return Table::spaced(grid.first, grid.step, std::move(sums), std::move(total));
}

}  // namespace pipwise::detail
