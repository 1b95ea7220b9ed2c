#include "notation/each_cell.hpp"

#include <algorithm>
#include <numeric>

#include "distribution/numbers.hpp"

namespace pipwise::detail::notation {
namespace {

/// Units of work that are done in order, so that of several mistakes the first is usually the one reported.
constexpr double work_in_order = 5e7;

constexpr std::size_t smallest_sample = 6;

/// A forecast must pass the budget this many times over.
constexpr double slack = 1.5;

}  // namespace

void each_cell(std::size_t count, Budget& budget, const std::function<void(std::size_t)>& compute) {
  std::size_t first = 0;
  for (const double end = budget.spent() + work_in_order; first < count && budget.spent() < end;) compute(first++);
  const std::size_t rest = count - first;
  std::size_t step = rest * 618 / 1000;
  while (std::gcd(step, rest) != 1) ++step;
  const double start = budget.spent();
  double dearest = 0;
  for (std::size_t done = 1; done <= rest; ++done) {
    const double before = budget.spent();
    compute(first + done * step % rest);
    // One cell may be far heavier than all the others, so the heaviest is left out.
    dearest = std::max(dearest, budget.spent() - before);
    const double mean = (budget.spent() - start - dearest) / real(done);
    if (done >= smallest_sample) budget.require(mean * real(rest - done) / slack);
  }
}

}  // namespace pipwise::detail::notation
