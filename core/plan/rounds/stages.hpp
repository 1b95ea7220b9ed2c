#pragma once

#include "plan/rounds/assignments.hpp"

namespace pipwise::detail::plan {

/// One roll of a round, with the flat code around it. See chain/rules.hpp.
struct RoundStage {
  /// From what the stage before hands on and the names from outside, a tuple of `kept` and `key`.
  StepPtr before;
  Assignment roll;
  /// From `key` and the names of the roll, a tuple of `made` and the gain, if there is one.
  StepPtr after;
  Names kept = {};
  Names made = {};
  /// It begins with the names that the roll uses.
  Names key = {};
};

/// Puts the columns in the order in which the last stage hands them on.
std::vector<RoundStage> stages_of(Round& round, const Step& rounds, Frame& frame);

}  // namespace pipwise::detail::plan
