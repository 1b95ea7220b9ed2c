#include "support/limits.hpp"

#include <algorithm>
#include <array>

namespace pipwise::detail {

Failure Limit::failure(std::optional<Span> span) const {
  Failure failure(ErrorKind::limit, say(message, {with_thousands(most / unit)}), span, hint);
  failure.limit = name;
  return failure;
}

void Limit::refuse(std::optional<Span> span) const { throw failure(span); }

bool is_too_large(const Failure& failure) {
  using namespace limits;
  return std::ranges::any_of(std::array{&work, &rows, &weight_bits, &memory, &pool, &states, &calls},
                             [&](const Limit* limit) { return failure.limit == limit->name; });
}

void Budget::within(double units, const Callback<void()>& work) {
  const double end = left_ + spent_;
  left_ = std::min(left_, held_back_ + units);
  try {
    work();
  } catch (...) {
    left_ = end - spent_;
    throw;
  }
  left_ = end - spent_;
}

void Budget::refuse(double units) const {
  Limit limit = limits::work;
  limit.most = static_cast<std::uint64_t>(std::clamp(granted_, 0.0, 1e18));
  Failure failure = limit.failure();
  failure.work_needed = spent_ + units;
  throw Failure(failure);
}

}  // namespace pipwise::detail
