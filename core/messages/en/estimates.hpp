/// Estimates, and why there is none.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(estimate_notice, "An estimate from {0|one roll|{0} rolls}. Each ± holds about 95 times in 100.");
ENGLISH(estimate_but_for, "{0} The {1|mean is|mean and the deviation are} calculated, and not estimated.");
ENGLISH(cutoff_in_estimate, "An exploding die stops after {0|one extra roll|{0} extra rolls}.");
ENGLISH(too_many_rolls, "An estimate from {0|one roll|{0} rolls} needs more work than the budget allows.");
ENGLISH(too_many_rolls_hint, "Use fewer dice, or ask for fewer rolls.");
ENGLISH(roll_too_long, "A single roll here is too much work: it may never end.");
ENGLISH(roll_too_long_hint, "Make sure that each until is reached, and that each given can be met.");
ENGLISH(choice_too_large, "Even in an estimate, “best” needs the exact mean of each option, which is too much work.");
ENGLISH(choice_too_large_hint, "Write the rule for choosing with if, as in if r >= 4 then r else d6.");
ENGLISH(too_rare_to_roll, "The condition is too rare to sample: it held in {0} of {1} rolls.");
ENGLISH(too_rare_to_roll_hint, "Loosen the condition, or write a roll that always meets it.");
ENGLISH(no_estimate_either, "{0} {1}");
ENGLISH(no_estimate_of_program, "An AnyDice program cannot be estimated.");

}  // namespace pipwise::detail
