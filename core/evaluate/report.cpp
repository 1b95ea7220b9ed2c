#include "evaluate/report.hpp"

#include "evaluate/publish.hpp"

namespace pipwise::detail {

void Report::add(const Output& output) {
  limits::results.check(entries() + 1);
  Result result = publish(output, source_, options_.locale, budget_);
  const double bytes = bytes_of(result);
  limits::memory.check(result_bytes_ + bytes);
  result_bytes_ += bytes;
  evaluation_.results.push_back(std::move(result));
}

void Report::add(const Failure& failure) {
  full_ = !limits::results.allows(entries() + 1);
  DiceError error = publish(full_ ? limits::results.failure(failure.span) : failure, source_, options_.locale);
  // Each alternative is a copy of the whole source, so a long text full of mistakes stops getting them.
  constexpr double most_error_bytes = 16 * limits::megabyte;
  error_bytes_ += bytes_of(error);
  if (error_bytes_ > most_error_bytes) error.alternatives = {};
  evaluation_.errors.push_back(std::move(error));
}

void Report::keep_results(std::size_t count) {
  for (; result_count() > count; evaluation_.results.pop_back()) result_bytes_ -= bytes_of(evaluation_.results.back());
}

Evaluation Report::finish(Language language) && {
  evaluation_.language = language;
  return std::move(evaluation_);
}

}  // namespace pipwise::detail
