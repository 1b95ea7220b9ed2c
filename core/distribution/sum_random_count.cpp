#include "distribution/convolve.hpp"
#include "distribution/mixer.hpp"
#include "distribution/sum_methods.hpp"

namespace pipwise::detail {

Table sum_random_count(const Sum& each, const Table& counts, Budget& budget) {
  const SumShape largest(each.repeated(static_cast<std::uint64_t>(counts.max())).terms());
  // Even if the counts are spread evenly from zero, the average table has half the rows and half the width.
  budget.require(real(counts.size()) * largest.rows * (largest.width / 4 + row_overhead) / 2);
  const Table one = each.table(budget);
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

}  // namespace pipwise::detail
