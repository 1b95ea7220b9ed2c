/// The plain-words reading of a formula.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail::phrases {

ENGLISH(with_steps, "{0}:\n{1}");
ENGLISH(letter_name, "“{0}”");

ENGLISH(sum_of, "the sum of {0}");
ENGLISH(with_note, "{0} ({1})");
ENGLISH(clauses, "; then ");
ENGLISH(quoted, "“{0}”");
ENGLISH(whether, "whether {0}");
ENGLISH(comparison, "whether {0} {1} {2}");
ENGLISH(statement, "{0} {1} {2}");
ENGLISH(after_sum, "{0},");
ENGLISH(not_zero, "{0} is not zero");
ENGLISH(opposite, "it is not so that {0}");
ENGLISH(condition, "if {0}, {1}; otherwise {2}");
ENGLISH(let_roll, "roll {1} once and call it {0}");
ENGLISH(let_rolled_value, "let {0} be {1}, rolled once");
ENGLISH(let_value, "let {0} be {1}");
ENGLISH(then, "; {0}");
ENGLISH(for_each, "for each {0}");
ENGLISH(until, "stopping at the first whose chance {0} {1}%");
ENGLISH(given, "counting only the rolls in which {0}");
ENGLISH(comes_up, "a chance of {0}% comes up");
ENGLISH(is_among, "{0} is {1}");
ENGLISH(look_up, "look up {0} in a table");
ENGLISH(with_bands, "{0}: {1}");
ENGLISH(band, "{0} gives {1}");
ENGLISH(bands, "; ");
ENGLISH(any_other, "anything else");
ENGLISH(a_roll_of, "a roll of {0}");
ENGLISH(with_arguments, "{0} (with {1})");
ENGLISH(argument, "{0} = {1}");
ENGLISH(rolled_once, "{0}, rolled once");
ENGLISH(rolled_anew, "{0}, rolled anew at each use");
ENGLISH(first_branch, "if {0}: {1}");
ENGLISH(later_branch, "otherwise, if {0}: {1}");
ENGLISH(last_branch, "otherwise: {0}");
ENGLISH(the_result, "the result is {0}");
ENGLISH(part_is, "{0} is {1}");
ENGLISH(swept, "{0} in {1}");
ENGLISH(swept_everywhere, "{0} in {1} (in the definitions too)");
ENGLISH(range, "{0} to {1}");
ENGLISH(steps, "{0} in steps of {1}");
ENGLISH(repeats, "{0} (×{1})");
ENGLISH(totals, "the totals of {0}");
ENGLISH(as_one_die, "{0}, taken as one die");
ENGLISH(rounded_down, " and rounded down");
ENGLISH(top_face, "the top face");
ENGLISH(no_face, "{0}, which no die can show");
ENGLISH(all_but, "anything but {0}");
ENGLISH(any_face, "anything");
ENGLISH(so_many, "{0} {1}");
ENGLISH(field_is, "{0}: {1}");
ENGLISH(together, "together, {0}");
ENGLISH(field_of, "the {1} of {0}");
ENGLISH(start_as, "start {0} at {1}");
ENGLISH(becomes, "set {0} to {1}");
ENGLISH(each_round, "until {0}, in each round");
ENGLISH(the_rounds, "the number of rounds");
ENGLISH(less_failures, "{0}, less the number showing {1}");
ENGLISH(advantage, "roll twice and take the better");
ENGLISH(disadvantage, "roll twice and take the worse");
ENGLISH(reroll_once, "reroll {0}, once");
ENGLISH(reroll_until, "reroll {0}, until none is left");
ENGLISH(raise, "count anything below {0} as {0}");
ENGLISH(lower, "count anything above {0} as {0}");
ENGLISH(explode, "explode on {0}, adding another die");
ENGLISH(compound, "explode on {0}, adding into the same die");
ENGLISH(only_once, ", once");
ENGLISH(one_less, ", each extra roll counting one less");
ENGLISH(numbered_dice, "{0|one {1}-sided die|{0} dice with {1} sides}");
ENGLISH(percentile_dice, "{0|one percentile die|{0} percentile dice} (1 to 100)");
ENGLISH(fate_dice, "{0|one Fate die|{0} Fate dice} (−1, 0 or +1)");
ENGLISH(custom_dice, "{0|one die|{0} dice} with the faces {1}");
ENGLISH(tens_and_ones, "two 6-sided dice read as tens and ones");
ENGLISH(deck_of, "a deck of {1}");
ENGLISH(rolls_of, "{0|one roll|{0} separate rolls} of {1}");
ENGLISH(plus, ", plus {0}");
ENGLISH(minus, ", minus {0}");
ENGLISH(times, ", times {0}");
ENGLISH(divided_by, ", divided by {0}");
ENGLISH(modulo, ", modulo {0}");
ENGLISH(and_also, " and {0}");
ENGLISH(or_else, " or {0}");
ENGLISH(is_equal, "is exactly");
ENGLISH(equal_faces, "{0}");
ENGLISH(is_unequal, "is other than");
ENGLISH(is_less, "is less than");
ENGLISH(lesser_faces, "less than {0}");
ENGLISH(is_at_most, "is at most");
ENGLISH(faces_at_most, "{0} or less");
ENGLISH(is_greater, "is more than");
ENGLISH(greater_faces, "more than {0}");
ENGLISH(is_at_least, "is at least");
ENGLISH(faces_at_least, "{0} or more");
ENGLISH(keep_highest, "keep the highest {0}");
ENGLISH(keep_lowest, "keep the lowest {0}");
ENGLISH(drop_highest, "drop the highest {0}");
ENGLISH(drop_lowest, "drop the lowest {0}");

}  // namespace pipwise::detail::phrases
