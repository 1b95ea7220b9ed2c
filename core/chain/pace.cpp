// Refuses the table of a count early, where it would have too many rows or take too much work.
#include <algorithm>
#include <cmath>

#include "chain/counts.hpp"

namespace pipwise::detail::chain {
namespace {

Text roughly(double mean) { return with_thousands(static_cast<std::uint64_t>(std::min(std::abs(mean) + 0.5, 1e19))); }

}  // namespace

void refuse_rows(double mean) {
  Failure failure = limits::rows.failure();
  failure.message = say(too_many_totals, {roughly(mean)});
  failure.hint = too_many_totals_hint;
  throw Failure(failure);
}

// Before the mean, the chance may yet fall much faster, as when hit points run out. So there only the way to the mean
// counts. After it, half of what the present rate asks for does.
void Pace::check(double count, double going, double rows, double unit) {
  if (work_.spent() < least_work_) return;
  least_work_ *= 2;
  const double gone = count - count_;
  const double by_rate = gone * std::log2(budget_.tolerance / going) / std::min(std::log2(going / going_), -1e-9);
  const double times = (count < outlook_.mean                ? outlook_.mean - count
                        : outlook_.is_endless && going < 0.1 ? by_rate * 0.8
                                                             : 0) /
                       gone;
  if (!limits::rows.allows(rows + times * (rows - rows_))) refuse_rows(outlook_.mean * unit);
  try {
    work_.expect(times / 2);
  } catch (Failure& failure) {
    failure.message = say(too_slow, {roughly(outlook_.mean * unit)});
    failure.hint = too_many_totals_hint;
    throw;
  }
  work_ = Forecast(budget_);
  count_ = count;
  going_ = going;
  rows_ = rows;
}

}  // namespace pipwise::detail::chain
