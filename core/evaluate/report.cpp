#include "evaluate/report.hpp"

#include "evaluate/estimated.hpp"
#include "evaluate/publish.hpp"
#include "messages/en/estimates.hpp"
#include "messages/en/limits.hpp"
#include "notation/statement.hpp"

namespace pipwise::detail {
namespace {

/// The share of the budget that earlier lines must have taken to be blamed.
constexpr double blamed_share = 0.25;

notation::Rolling rolling_for(const Options& options, bool only_lists, bool needs_odds) {
  const double usual = std::min(options.budget, Options().budget);
  if (only_lists && !needs_odds) return {1, 1000, options.seed, true, options.budget / 10, usual / 10};
  return {options.rolls.value_or(40'000), options.rolls.value_or(1'000'000),
          // The seed of sample rolls must not change which results there are.
          only_lists ? Options().seed : options.seed, options.method != Method::estimate, options.budget, usual,
          options.proves || options.method != Method::estimate};
}

}  // namespace

void Report::answer(const Callback<void(const notation::Rolling*)>& run, bool needs_odds) {
  std::optional<Failure> refusal;
  if (options_.method != Method::estimate && (needs_odds || !only_lists_)) {
    try {
      return all_or_none([&] { run(nullptr); });
    } catch (const Failure& failure) {
      if ((options_.method == Method::exact && !only_lists_) || !is_too_large(failure)) throw;
      refusal = failure;
    }
  }
  const notation::Rolling rolling = rolling_for(options_, only_lists_, needs_odds);
  estimate([&] { run(&rolling); }, refusal);
}

void Report::estimate(const Callback<void()>& run, std::optional<Failure> refusal) {
  if (left_for_estimates_ <= 0) {
    if (refusal) throw Failure(*refusal);
    Budget(options_.budget).require(std::numeric_limits<double>::infinity());
  }
  remedy_ = refusal && refusal->limit == limits::work.name ? "budget" : "";
  const Scoped apart(budget_, Budget(options_.budget));
  try {
    all_or_none(run);
    left_for_estimates_ -= budget_.spent();
  } catch (Failure& failure) {
    left_for_estimates_ -= budget_.spent();
    // No other line is to blame.
    failure.work_needed = std::numeric_limits<double>::infinity();
    if (!refusal || !is_too_large(failure) || failure.message.is(too_rare_to_roll)) throw;
    if (failure.limit == limits::work.name && !failure.message.is(work_limit))
      refusal->message = say(no_estimate_either, {refusal->message, failure.message});
    throw Failure(*refusal);
  }
}

void Report::all_or_none(const Callback<void()>& run) {
  std::vector<Result>& results = evaluation_.results;
  const std::size_t earlier = results.size();
  try {
    within_memory(run);
  } catch (const Failure&) {
    for (; results.size() > earlier; results.pop_back()) result_bytes_ -= bytes_of(results.back());
    throw;
  }
}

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
  Result result = publish(output, source_, options_, budget_);
  mark_estimate(result, output, remedy_, options_.locale);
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

Evaluation Report::finish(Language language) && {
  evaluation_.language = language;
  return std::move(evaluation_);
}

}  // namespace pipwise::detail
