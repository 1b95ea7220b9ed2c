/// Turns what the languages produce into the public results, in one locale.
#pragma once

#include <vector>

#include "distribution/contest.hpp"
#include "distribution/output.hpp"
#include "pipwise/pipwise.hpp"
#include "support/source.hpp"

namespace pipwise::detail {

Result publish(const Output& output, const Source& source, const Options& options, Budget& budget);

/// A distribution with the columns and statistics of a roll.
Distribution publish_table(Common common, const Side& roll, Budget& budget);

/// A contest of `published`, which are the tables of `sides`. Its label defaults to theirs, and its own reading
/// follows theirs.
Contest publish_contest(Common common, std::vector<Distribution> published, Standings odds, Locale locale,
                        Budget& budget);

DiceError publish(const Failure& failure, const Source& source, const Options& options);

/// Roughly the memory that it takes.
double bytes_of(const Result& result);
double bytes_of(const DiceError& error);

}  // namespace pipwise::detail
