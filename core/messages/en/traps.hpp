/// Texts that could mean two things.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(used_twice, "“{0}” is used more than once here. Is that one roll, or a new roll each time?");
ENGLISH(tested_twice, "The chance “{0}” is tested more than once here. Is that one roll, or a new roll each time?");
ENGLISH(used_twice_hint, "Name one roll with let, or ask for a new one with fresh.");
ENGLISH(whole_every_round, "Do the cards drawn from “{0}” stay out, or is the deck whole again in every round?");
ENGLISH(whole_every_round_hint, "Name the deck after “from” to deal it down, or ask for a whole one with fresh.");
ENGLISH(once_for_all_rounds, "Is “{0}” rolled anew in every round, or once for all of them?");
ENGLISH(once_for_all_rounds_hint, "Mark the parameter fresh, or name one roll with let.");
ENGLISH(fresh_of_rolled, "“{0}” holds one roll that is already made, so there is no fresh one.");
ENGLISH(fresh_of_rolled_hint, "A definition, or a parameter that is marked fresh, can be rolled anew.");
ENGLISH(name_unseen, "The definitions used here do not see this “{0}”. They still see the definition “{0}”.");
ENGLISH(name_unseen_hint, "To set it everywhere, use “for”, or give those definitions a parameter.");
ENGLISH(same_options, "“{0}” chooses before it rolls, so a repeated option adds nothing.");
ENGLISH(same_options_hint, "To roll them all and take the highest, use max.");
ENGLISH(rival_as_amount, "Is “{0}” a value to compare with, or the number of dice to take?");
ENGLISH(rival_as_amount_hint, "To pick between two values, use max or min. Such a number of dice goes in brackets.");
ENGLISH(outcome_as_yes, "“{0}” stands alone here, so it is not compared with the roll.");
ENGLISH(outcome_as_yes_hint, "To test for several outcomes, put them in braces after “is”.");
ENGLISH(roll_as_yes, "Beside “and” or “or”, “{0}” is no total: it counts as yes unless it is 0.");
ENGLISH(roll_as_yes_hint, "Compare rolls with vs, take the highest with max, or add them with +.");
ENGLISH(shared_test_hint, "Give each roll a test of its own.");
ENGLISH(given_again, "Is the “{0}” after “given” the same roll as before it, or another?");
ENGLISH(given_again_hint, "Name the roll that is tested with let.");
ENGLISH(dash_as_range, "Is “{0}” a range, or a subtraction?");
ENGLISH(dash_as_range_hint, "A range is written with two dots, as in 1..6.");
ENGLISH(dead_band, "“{0}” is never reached, since the bands before it take all its outcomes.");
ENGLISH(dead_band_hint, "The first band that fits is used, so put the narrower one first.");
ENGLISH(die_as_name, "“{0}” is a die, so this line compares it, and does not define it for the other lines.");
ENGLISH(die_as_name_hint, "Choose a name that is no die, or compare with ==.");

}  // namespace pipwise::detail
