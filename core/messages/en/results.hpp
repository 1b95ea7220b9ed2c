/// Contests and sweeps.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(too_few_sides, "A contest needs at least two sides.");
ENGLISH(not_comparable, "“{0}” has no numbers to compare, so it cannot enter a contest.");
ENGLISH(no_choice, "Advice needs a result that opens with a choice, after rolls that are numbers and have names.");
ENGLISH(no_choice_hint, "Write it as in let r = d6 in best(r, d6).");

ENGLISH(versus, " vs ");
ENGLISH(against, " against ");
ENGLISH(against_in_steps, "\nAgainst that: ");
ENGLISH(contest_in_steps, "{0}\n{1}");
ENGLISH(higher_wins, "the higher total wins");
ENGLISH(highest_wins, "the highest total wins");
ENGLISH(margin_label, "Margin");
ENGLISH(margin_of_two, "The first side's total less the second's");
ENGLISH(margin_of_many, "The first side's total less the best of the others");
ENGLISH(contest_reading, "{0}; {1}");

ENGLISH(not_a_sum, "Ways can be listed only for one sum of dice.");
ENGLISH(not_a_sum_hint, "Use dice and numbers joined by + and -, such as 2d6+d4+1.");

ENGLISH(mixed_cells, "One for cannot give both named outcomes and numbers.");
ENGLISH(mixed_cells_hint, "Put every outcome in quotes, or none.");
ENGLISH(needs_a_step, "This range starts at a fraction, so it needs a step.");
ENGLISH(needs_a_step_hint, "Write it as in 1%..5% step 0.5%.");
ENGLISH(step_of_nothing, "A step must be above zero.");
ENGLISH(in_cell, "{0} (Where {1}.)");
ENGLISH(no_target, "“until” needs a chance from 0 to 100%, not {0}.");
ENGLISH(no_chance, "“until” needs a yes/no question or a contest.");
ENGLISH(no_chance_hint, "Compare the roll with a number, as in (n)d6 >= 20.");

}  // namespace pipwise::detail
