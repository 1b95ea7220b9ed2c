/// Numbers that are no chance, and texts in which a chance could mean two things.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(never_succeeds, "This never succeeds, so the tries would have no end.");
ENGLISH(never_succeeds_hint, "Give it a chance above 0, as in tries(1/128).");
ENGLISH(not_a_chance, "A chance must be from 0 to 100%, but this is {0}.");
ENGLISH(where_names_are, "{0} That is where {1}.");
ENGLISH(not_a_chance_hint,
        "Cap a chance with min(100%, …). For a whole number, round down with floor(…) or multiply with *.");
ENGLISH(roll_or_number, "“{0}” could be a share of a number, or a roll that counts as 1 or 0.");
ENGLISH(roll_or_number_hint, "Write a share as a decimal or in exact(…), and roll a chance with if.");
ENGLISH(rolled_and_number, "“{0}” is used both as a yes/no that is rolled once and as a number.");
ENGLISH(rolled_and_number_hint, "Give the number and the roll a name each.");
ENGLISH(rounds_to_zero, "“{0}” is below 1, and here it would be rounded down to 0.");
ENGLISH(rounded_in_factor, "“{0}” would be rounded down to a whole number before it multiplies.");
ENGLISH(tries_or_sum, "“{0}” could be a chance to try, or an amount to add up.");
ENGLISH(exact_or_floor,
        "Keep the fraction with exact(…), round it down with floor(…), or roll it as a chance with if.");
ENGLISH(rolls_or_times, "The number before “{0}” could mean so many rolls of it, or one roll multiplied.");
ENGLISH(rolls_or_times_hint, "Write d between them for separate rolls, or * to multiply.");
ENGLISH(among_dice, "“{0}” could ask for a face among the dice, or be a chance.");
ENGLISH(among_dice_hint, "Count a face with count( ). A chance is a number in a number, such as 1 in 128.");
ENGLISH(chance_in_let, "In a let, “in” ends the value, so a chance such as 1 in 128 needs brackets.");
ENGLISH(percent_or_remainder, "“{0}” could be a percentage, or the start of a remainder.");
ENGLISH(percent_or_remainder_hint, "Roll a chance with if. For a remainder, put a space before the %.");
ENGLISH(below_every_face, "“{0}” is below 1, and so below every face.");
ENGLISH(tries_or_product, "“{0}” could be a product, or count tries.");
ENGLISH(tries_or_quotient, "“{0}” could count tries, or divide by a chance.");
ENGLISH(split_or_quotient, "“{0}” could split a chance, or be a division.");
ENGLISH(four_spellings, "Write a chance as 0.7%, 0.007, 1/128 or 1 in 128, and so many tries as 100 (1/128).");
ENGLISH(no_trial, "“{0}” is neither a chance nor a yes/no.");
ENGLISH(no_trial_hint, "Write a chance, as in tries(1/128), or a test, as in tries(d6 = 6).");
ENGLISH(trial_is_rolled, "“{0}” was rolled already, so every try would come out the same.");
ENGLISH(trial_is_rolled_hint, "For a new roll at each try, write the dice inside tries( ), or use a fresh parameter.");
ENGLISH(figure_of_rolled, "“{0}” was rolled already, so here it is one number, which is its own mean.");
ENGLISH(figure_of_rolled_hint,
        "To ask about all that it could have been, put its dice inside the brackets, or use a fresh parameter.");
ENGLISH(chance_first, "A face comes before the colon, and its chance after it.");
ENGLISH(chance_first_hint, "Write it as in d{1000: 1/128, else: 0}.");

}  // namespace pipwise::detail
