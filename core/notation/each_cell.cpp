#include "notation/each_cell.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

#include "weights/numbers.hpp"

namespace pipwise::detail::notation {
namespace {

/// Units of work that are done in order, so that of several mistakes the first is usually the one reported.
constexpr double work_in_order = 5e7;

/// How many times over a forecast must pass the budget. A small sample of uneven cells can be far too high.
double slack_for(std::size_t sample) { return 1.5 + 40 / real(sample); }

}  // namespace

void each_cell(std::size_t count, Budget& budget, const Callback<void(std::size_t)>& compute) {
  std::size_t first = 0;
  for (const double end = budget.spent() + work_in_order; first < count && budget.spent() < end;) compute(first++);
  std::vector<std::size_t> waiting(count - first);
  std::iota(waiting.begin(), waiting.end(), first);
  std::minstd_rand random;
  const Forecast all(budget);
  double dearest = 0;
  for (std::size_t done = 1; !waiting.empty(); ++done) {
    const Forecast cell(budget);
    compute(std::exchange(waiting[random() % waiting.size()], waiting.back()));
    waiting.pop_back();
    // One cell may be far heavier than all the others, so the heaviest is left out.
    dearest = std::max(dearest, cell.spent());
    const double times = real(waiting.size()) / real(done) / slack_for(done);
    all.expect(times, -dearest * times);
  }
}

}  // namespace pipwise::detail::notation
