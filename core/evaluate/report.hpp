#pragma once

#include <new>

#include "distribution/output.hpp"
#include "pipwise/pipwise.hpp"
#include "support/source.hpp"

namespace pipwise::detail {

namespace notation {
struct Rolling;
}

/// Runs `work`, and turns a failed allocation into the limit on memory.
template <class Work>
decltype(auto) within_memory(const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    limits::memory.refuse();
  }
}

/// The results and errors of one call, kept within the limits on their number and size.
class Report {
 public:
  /// If it `only_lists` the results, as for sample rolls, their figures may be of no use.
  Report(const Source& source, const Options& options, bool only_lists = false)
      : source_(source), options_(options), budget_(options.budget), only_lists_(only_lists) {}

  const Source& source() const { return source_; }
  const Options& options() const { return options_; }
  Budget& budget() { return budget_; }

  /// The work from now on is that of this line or statement.
  void begin(Span line);
  /// After one line has used up the budget, each later line still gets a small share, so that cheap ones are answered.
  void keep_a_reserve() { budget_.top_up(options_.budget / limits::results.most); }

  /// Has a line add its results by the method of the options, or none if it throws a `Failure`. Where `run` is given a
  /// `Rolling`, the budget is the line's own, and it must share no work with other lines. `needs_odds` is whether the
  /// number of results depends on their figures.
  void answer(const Callback<void(const notation::Rolling*)>& run, bool needs_odds = false);

  /// Throws a `Failure` where the output passes a limit.
  void add(const Output& output);
  void add(const Failure& failure);
  void list(std::vector<Input> inputs) { evaluation_.inputs = std::move(inputs); }
  /// Whether a limit on the whole call was reported, after which nothing more may be added.
  bool is_full() const { return full_; }

  Evaluation finish(Language language) &&;

 private:
  double entries() const { return real(evaluation_.results.size() + evaluation_.errors.size()); }

  /// Takes back the line's results if it fails.
  void all_or_none(const Callback<void()>& run);
  /// `refusal` is that of the exact way, if it was tried.
  void estimate(const Callback<void()>& run, std::optional<Failure> refusal);

  /// The failure, with the line that is to blame if it ran short of work because of those before it.
  Failure explained(Failure failure) const;

  struct Spender {
    Span line;
    double work = 0;
  };

  const Source& source_;
  const Options& options_;
  Budget budget_;
  bool only_lists_;
  /// Estimates have a budget apart, of which this is left.
  double left_for_estimates_ = options_.budget;
  /// Of the present line, if it is an estimate: see `Notice::option`.
  const char* remedy_ = "";
  Evaluation evaluation_;
  double result_bytes_ = 0;
  double error_bytes_ = 0;
  bool full_ = false;
  /// With what was spent before it.
  Spender current_;
  /// Of the earlier lines, with what it spent.
  Spender heaviest_;
};

}  // namespace pipwise::detail
