/// Very many like trials, each of which is yes in `yes` rolls and no in `no` rolls. Both are above zero.
#pragma once

#include "distribution/table.hpp"

namespace pipwise::detail {

/// The functions below count trials in one limb.
inline constexpr double most_trials = 4e9;

/// The number of yeses in so many trials, within the error. It may lack rows at either end.
Table successes_in(Outcome trials, const Weight& yes, const Weight& no, double error, Budget& budget);

/// The number of trials up to the last of so many yeses, from 1. An `enough` above 0 stands for all greater numbers
/// too, and the table is then exact if it is small.
Table tries_until(Outcome successes, const Weight& yes, const Weight& no, Outcome enough, Budget& budget);

}  // namespace pipwise::detail
