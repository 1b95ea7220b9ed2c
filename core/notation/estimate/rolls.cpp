#include "notation/estimate/rolls.hpp"

#include <algorithm>

#include "distribution/tally.hpp"
#include "messages/en/estimates.hpp"

namespace pipwise::detail::notation {
namespace {

/// Units of work to count a roll, and to put a new outcome into its table and publish it.
constexpr double count_cost = 10;
constexpr double new_outcome_cost = 1000;

/// A batch has at most a hundredth of the rolls, so one that takes four times its share of the budget is hopeless.
constexpr std::uint64_t fewest_batches = 100;
constexpr std::uint64_t first_batch = 16;
constexpr double batch_share = 0.04;
/// Units of work in which the sampler can make its tables.
constexpr double least_for_batch = 1e7;

/// How many times over a forecast must pass the budget. The first rolls also make the tables that later ones use.
double slack_after(std::uint64_t rolls) { return 1 + 1000 / real(rolls); }

bool chooses(const plan::Step& step) { return step.as<plan::Best>() != nullptr; }

}  // namespace

Rolls::Rolls(const plan::Plan& plan, std::span<const Outcome> swept, std::uint64_t seed, plan::Workspace& workspace)
    : step_(*plan.written), budget_(workspace.budget), sampler_(plan, swept, seed, workspace) {}

void Rolls::roll_until(std::uint64_t passed) {
  budget_.spend(count_cost * real(passed - passed_));
  while (passed_ < passed) {
    const Outcome cell = sampler_.roll();
    ++tried_;
    if (cell == plan::rejected) continue;
    const std::size_t row = cells_.index_of_short(std::array{cell});
    if (row == counts_.size()) {
      limits::rows.check(real(row + 1));
      budget_.spend(new_outcome_cost);
      counts_.push_back(0);
    }
    ++counts_[row];
    ++passed_;
  }
}

void Rolls::go_to(std::uint64_t wanted, double patience) {
  const double start = budget_.spent();
  const std::uint64_t largest_batch = std::max<std::uint64_t>(wanted / fewest_batches, 1);
  const double allowance = std::max(patience * std::max(batch_share, 2 / real(wanted)), least_for_batch);
  try {
    // The first roll of a choice finds the exact means that the others go by, and that of a long run its table.
    if (passed_ == 0 && (has_step(step_, chooses) || has_step(step_, plan::is_long_run)))
      budget_.within(patience / 2, [&] { roll_until(1); });
    while (passed_ < wanted && (passed_ == 0 || has_chance())) {
      const std::uint64_t batch = std::min({passed_ + first_batch, largest_batch, wanted - passed_});
      const Forecast work(budget_);
      const std::size_t outcomes = counts_.size();
      budget_.within(allowance, [&] { roll_until(passed_ + batch); });
      pace_ = work.spent() / real(batch);
      // New outcomes become fewer.
      const double steady_pace = pace_ - new_outcome_cost * real(counts_.size() - outcomes) / real(batch);
      if (has_chance()) budget_.require(steady_pace * real(wanted - passed_) / slack_after(passed_));
    }
  } catch (const Failure& failure) {
    if (failure.limit != limits::work.name || (tried_ == 0 && has_step(step_, plan::is_long_run))) throw;
    refuse(wanted, budget_.spent() - start);
  }
}

void Rolls::refuse(std::uint64_t wanted, double spent) const {
  Failure failure(ErrorKind::limit, say(too_many_rolls, {with_thousands(wanted)}), {}, too_many_rolls_hint);
  failure.limit = limits::work.name;
  if (tried_ > 2 * passed_ && budget_.allows(spent / real(tried_) * real(wanted))) {
    failure.message = say(too_rare_to_roll, {with_thousands(passed_), with_thousands(tried_)});
    failure.hint = too_rare_to_roll_hint;
  } else if (passed_ == 0 && has_step(step_, chooses)) {
    failure.message = choice_too_large;
    failure.hint = choice_too_large_hint;
  } else if (passed_ < first_batch && has_step(step_, plan::may_go_on)) {
    failure.message = roll_too_long;
    failure.hint = roll_too_long_hint;
  }
  throw Failure(failure);
}

plan::Value Rolls::value() const {
  Tally tally(width_of(passed_), budget_);
  for (std::size_t row = 0; row < counts_.size(); ++row) add(tally[cells_[row][0]], to_limbs(counts_[row]));
  return {Sum(tally.finish()), sampler_.type()};
}

}  // namespace pipwise::detail::notation
