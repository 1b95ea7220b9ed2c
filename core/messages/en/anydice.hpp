/// Errors and notices of AnyDice programs.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(die_as_condition, "The condition of if must be a number, but this is a die.");
ENGLISH(die_as_condition_hint,
        "Wrap it in a function, which gets each roll as a number: function: test ROLL:n { if ROLL > 3 { result: 1 } "
        "result: 0 } output [test d6]");
ENGLISH(too_deep_to_test, "This condition is the empty die, because a call in it is more than {0} deep.");
ENGLISH(too_deep_to_test_hint,
        "Built-in functions count too. Stop the recursion earlier, with a parameter that counts its depth.");
ENGLISH(sequence_as_condition, "The condition of if must be a number, but this is a sequence.");
ENGLISH(sequence_as_condition_hint, "Compare it with a number, or take its length with #.");
ENGLISH(not_a_sequence, "A loop goes over a sequence, and this is not one.");
ENGLISH(not_a_sequence_hint, "Put it in braces, as in {1..6}.");
ENGLISH(die_as_number, "This must be a number, but it is a die.");
ENGLISH(die_as_number_hint, "Pass the die to a function whose parameter has the type n.");

ENGLISH(die_as_position, "The position before @ must be a number or a sequence, not a die.");
ENGLISH(die_as_position_hint, "Pass the die to a function whose parameter has the type n.");

ENGLISH(unknown_setting, "There is no setting “{0}”.");
ENGLISH(settings_hint, "The settings are \"position order\", \"explode depth\" and \"maximum function depth\".");
ENGLISH(bad_setting, "“{0}” cannot be set to this.");
ENGLISH(order_hint, "Set it to \"highest first\" or \"lowest first\".");
ENGLISH(depth_hint, "Set it to a number from 1 up.");
ENGLISH(too_deep,
        "Calls more than {0} deep gave the empty die, so what they would have added is left out. Set \"maximum "
        "function depth\" to go deeper.");
ENGLISH(explode_cut, "[explode] stops at the depth {0}, and the last roll stands. Set \"explode depth\" to go deeper.");

ENGLISH(open_comment, "This comment is never closed.");
ENGLISH(open_comment_hint, "A comment begins and ends with a backslash: \\ like this \\.");
ENGLISH(open_string, "This quote is never closed.");
ENGLISH(open_string_hint, "End the text with another \".");

ENGLISH(missing_hint, "Add it, or check what stands before this place.");
ENGLISH(statement_hint,
        "A statement begins with output, if, loop, set, function, result, or a name and a colon. Comments go between "
        "backslashes.");
ENGLISH(small_letters, "“{0}” must be written in small letters.");
ENGLISH(capitals, "“{0}” is not a variable's name.");
ENGLISH(capitals_hint, "Variables have only capitals and underscores, and function calls stand in [ ].");
ENGLISH(unused_value, "Nothing is done with this value.");
ENGLISH(unused_value_hint, "Write {0} before it, or an operator to join it to what comes before.");
ENGLISH(value_missing, "A number, die, sequence or variable should stand here.");
ENGLISH(value_hint, "For example 3d6, {1..6} or [highest 3 of 4d6].");
ENGLISH(type_missing, "A parameter's type should stand here.");
ENGLISH(type_hint, "Write n for a number, s for a sequence or d for dice.");
ENGLISH(not_in_function, "“{0}” cannot stand inside a function.");
ENGLISH(not_in_function_hint, "Check that the function's } comes before it. A function gives its value with result:.");
ENGLISH(never_reached, "This can never run, as the result before it ends the function.");
ENGLISH(never_reached_hint, "Take it out, or check for a missing }.");
ENGLISH(only_in_function, "“result” can stand only inside a function.");
ENGLISH(function_name_hint,
        "A function's name is words in small letters, other than d, and parameters in capitals. Then comes {.");
ENGLISH(legacy, "AnyDice's “legacy” form is not supported.");
ENGLISH(legacy_hint, "Write the roll in today's language, as in output 3d6.");
ENGLISH(stray_capital_hint,
        "Only variables have capitals. Write the d of a die, and the words of a function, in small letters.");
ENGLISH(no_variable, "The variable {0} has no value here.");
ENGLISH(no_variable_hint, "Give it one first, as in {0}: 3.");
ENGLISH(no_function, "There is no function [{0}].");
ENGLISH(no_function_hint, "Define it before this line, with the same words and the same number of parameters.");
ENGLISH(comparison_habit, "Compare with =, !=, <= or >=.");
ENGLISH(logic_habit, "Write & for and, and | for or.");
ENGLISH(comment_habit, "Comments go between backslashes.");
ENGLISH(percent_habit, "Write d100 for a percentile die; there is no remainder operator.");
ENGLISH(decimal_habit, "There are only whole numbers: write *3/2 for *1.5.");
ENGLISH(range_habit, "A range goes in braces, as in {1..3}.");
ENGLISH(list_habit, "A list goes in braces, as in d{1,2,3}.");
ENGLISH(keep_habit, "Write [highest 3 of 4d6].");

}  // namespace pipwise::detail
