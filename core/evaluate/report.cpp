#include "evaluate/report.hpp"

#include "evaluate/publish.hpp"
#include "messages/en/limits.hpp"

namespace pipwise::detail {
namespace {

/// The share of the budget that earlier lines must have taken to be blamed.
constexpr double blamed_share = 0.25;

}  // namespace

void Report::begin(Span line) {
  const double work = budget_.spent() - current_.work;
  if (work > heaviest_.work) heaviest_ = {current_.line, work};
  current_ = {line, budget_.spent()};
}

Failure Report::explained(Failure failure) const {
  const bool too_much_alone = failure.work_needed - current_.work > options_.budget;
  if (failure.limit != limits::work.name || too_much_alone || current_.work <= blamed_share * options_.budget)
    return failure;
  const auto line = static_cast<Outcome>(source_.line_number(heaviest_.line.start));
  failure.message = say(used_up, {failure.message, line, source_.excerpt(heaviest_.line)});
  failure.hint = say(used_up_hint, {line});
  return failure;
}

void Report::add(const Output& output) {
  limits::results.check(entries() + 1);
  Result result = publish(output, source_, options_, budget_, last_margin_);
  const double bytes = bytes_of(result);
  limits::memory.check(result_bytes_ + bytes);
  result_bytes_ += bytes;
  evaluation_.results.push_back(std::move(result));
}

void Report::add(const Failure& failure) {
  full_ = !limits::results.allows(entries() + 1);
  // Each alternative is a copy of the whole source, so a long text full of mistakes goes on with edits alone.
  constexpr double most_error_bytes = 16 * limits::megabyte;
  Options options = options_;
  options.alternatives = options.alternatives && error_bytes_ <= most_error_bytes;
  DiceError error = publish(full_ ? limits::results.failure(failure.span) : explained(failure), source_, options);
  error_bytes_ += bytes_of(error);
  // A mistake in a definition is met only when a line uses it, which may be further down.
  const auto start_of = [](const DiceError& each) { return each.span.start; };
  const auto place = std::ranges::upper_bound(evaluation_.errors, error.span.start, {}, start_of);
  evaluation_.errors.insert(place, std::move(error));
}

void Report::keep_results(std::size_t count) {
  for (; result_count() > count; evaluation_.results.pop_back()) result_bytes_ -= bytes_of(evaluation_.results.back());
}

Evaluation Report::finish(Language language) && {
  evaluation_.language = language;
  return std::move(evaluation_);
}

}  // namespace pipwise::detail
