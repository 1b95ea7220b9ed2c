/// Notices beside an answer: other readings, cut-offs and rounding.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(total_not_count, "“{0}” compares the total. Roll20 would count the dice that reach the number.");
ENGLISH(strict, "“{0}” leaves out {1} itself. Roll20 would include it.");
ENGLISH(until_clear, "“{0}” rerolls until the die is clear. Foundry would reroll only once.");
ENGLISH(
    extras_join,
    "In “{0}” the extra dice join the pool as dice of their own. Players usually mean them to add into the same die.");
ENGLISH(keeps_first, "“{0}” keeps first and explodes afterward. Roll20 would explode first.");
ENGLISH(explodes_on_test, "“{0}” says which faces explode. With a space after the “{1}” it would compare the total.");
ENGLISH(counts_one, "“{0}” counts the die as 1 or 0. Roll20 would only colour the roll.");
ENGLISH(two_digits, "“{0}” is two d6 read as digits. A die with 66 sides is 1d66.");
ENGLISH(formula_as_die,
        "“{0}” uses the inner roll as the die. Roll20 and Foundry would roll it to get the number of sides.");

ENGLISH(added_twice, "“{0}” is rolled once, so adding it again counts the same roll twice. {1}");
ENGLISH(gives_sides, "“{0}” is rolled once, and gives the die its number of sides. {1}");
ENGLISH(as_definition, "A definition would be rolled anew at each use.");
ENGLISH(written_again, "Written out again, it would be a new roll.");
ENGLISH(as_fresh, "A fresh parameter would be rolled anew at each use.");
ENGLISH(another_roll, "The dice after “given” are a roll of their own. To test the same roll, name it with let.");

ENGLISH(cutoff_notice,
        "An exploding die stops after {0|one extra roll, which|{0} extra rolls, and the last} stands as rolled. {1}");
ENGLISH(cutoff_likely, "This cut-off may well be met.");
ENGLISH(cutoff_one_in, "The chance that this cut-off is met is at most 1 in {0}.");
ENGLISH(close_notice, "Each chance is right to within 10^{0}.");
ENGLISH(close_numbers, "Each number and chance is right to within 10^{0}.");
ENGLISH(ask_for_mean, "Its mean needs no table: write mean({0}).");
ENGLISH(
    close_but_for_mean,
    "Each chance is right to within 10^{0}. No mean is given, as very rare rolls may be large enough to change it.");
ENGLISH(close_but_for_choice, "A choice goes by means that are close, and may not be the best.");
ENGLISH(whole_is_yes, "“{0}” is {1}, and a whole number is yes unless it is 0. With % it would be a chance.");
ENGLISH(rolled_not_share, "“{0}” is rolled once, and counts as 1 or 0. In exact(…) it would be a share.");

}  // namespace pipwise::detail
