/// The reading and the help of each built-in function. `Builtin::reading` says what the arguments are.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail::phrases {

ENGLISH(highest_read, "{3|the highest of {0}|the sum of the highest {1} of {0}}");
ENGLISH(highest_help, "sum of the best dice");
ENGLISH(lowest_read, "{3|the lowest of {0}|the sum of the lowest {1} of {0}}");
ENGLISH(lowest_help, "sum of the worst dice");
ENGLISH(nth_read, "die number {1} from the top of {0}");
ENGLISH(nth_help, "the k-th highest die");
ENGLISH(count_read, "{3|the number of dice in {0}|the number of dice showing {2} among {0}}");
ENGLISH(count_help, "how many dice pass a test");
ENGLISH(matches_read, "the size of the largest matching set in {0}");
ENGLISH(matches_help, "largest set alike");
ENGLISH(straight_read, "the length of the longest run in {0}");
ENGLISH(straight_help, "longest run");
ENGLISH(only_read, "the dice showing {2} among {0}");
ENGLISH(only_help, "the dice that pass");
ENGLISH(unique_read, "one die of each face among {0}");
ENGLISH(unique_help, "one die of each face");
ENGLISH(matched_read, "the dice in sets of {1} or more among {0}");
ENGLISH(matched_help, "the dice in sets");
ENGLISH(middle_read, "the sum of the middle {1} of {0}");
ENGLISH(middle_help, "sum of the middle dice");
ENGLISH(without_read, "what is left of {0} when equal dice are cancelled by {1}");
ENGLISH(without_help, "cancel equal dice");
ENGLISH(pairs_read, "the number of pairs, from the highest down, in which the die of {0} {2} that of {1}");
ENGLISH(pairs_help, "pair two pools off");
ENGLISH(each_read, "{1}, for each die {2} of {0}");
ENGLISH(each_help, "a formula for each die");
ENGLISH(reroll_read, "{0} (reroll {3|{2}|up to {1} of the dice showing {2}}, once)");
ENGLISH(reroll_help, "reroll some dice once");
ENGLISH(draw_read, "a hand of {0} drawn from {1}");
ENGLISH(draw_help, "take cards from a deck");
ENGLISH(tries_read, "the number of tries up to {3|the first success|success number {1}}, where a try succeeds if {0}");
ENGLISH(tries_help, "tries until a success");
ENGLISH(mean_read, "the mean of {0}");
ENGLISH(mean_help, "the average of a roll");
ENGLISH(min_read, "the lowest of {0}");
ENGLISH(min_help, "the least");
ENGLISH(max_read, "the highest of {0}");
ENGLISH(max_help, "the greatest");
ENGLISH(abs_read, "the size of {0}, without its sign");
ENGLISH(abs_help, "without its sign");
ENGLISH(floor_read, "{0} rounded down");
ENGLISH(floor_help, "round down");
ENGLISH(ceil_read, "{0} rounded up");
ENGLISH(ceil_help, "round up");
ENGLISH(round_read, "{0} rounded to the nearest, halves up");
ENGLISH(round_help, "round to nearest");
ENGLISH(exact_read, "the exact value of {0}");
ENGLISH(exact_help, "keep fractions");
ENGLISH(best_read, "choose, for the highest mean, among {0}");
ENGLISH(best_help, "the player's best option");
ENGLISH(best_number_read, "choose {2} in {0} for the highest mean of {1}");
ENGLISH(best_number_help, "the best number");
ENGLISH(best_dice_read, "roll {0} and keep the dice {2} that give the highest mean of {1}");
ENGLISH(best_dice_help, "the best dice to keep");

}  // namespace pipwise::detail::phrases
