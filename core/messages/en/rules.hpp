/// Mistakes in definitions, tables, inputs and decks.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(already_defined, "“{0}” is already defined on line {1}.");
ENGLISH(already_defined_hint, "Write == to compare it, or give this definition another name.");
ENGLISH(swept_twice, "This for could set “{0}” everywhere, or only where this line uses it.");
ENGLISH(swept_twice_hint,
        "To set it everywhere, use it only through definitions. Otherwise give the range another name.");
ENGLISH(parameter_twice, "Two parameters are called “{0}”.");
ENGLISH(parameter_twice_hint, "Give each a name of its own.");
ENGLISH(let_alone_hint,
        "Go on with in and a formula. To name it for other lines, leave out let: each use is then a new roll.");
ENGLISH(name_with_blanks, "A name cannot have a space in it.");
ENGLISH(write_as, "Write it as in {0}.");
ENGLISH(needs_arguments, "“{0}” needs one value in brackets for each of: {1}.");
ENGLISH(takes_nothing, "“{0}” takes nothing in brackets.");
ENGLISH(takes_nothing_hint, "Write the name alone. For several rolls of it, put the number first: 3 {0}");
ENGLISH(used_as_dice, "“{0}” is only a total, but it is used as dice.");
ENGLISH(used_as_dice_hint,
        "A bonus, if, let or given leaves only a total, so ask about the dice before those. To roll an argument again, "
        "mark its parameter fresh.");
ENGLISH(tests_itself, "In its own condition, “{0}” would be another roll of this definition.");
ENGLISH(tests_itself_hint, "Name the roll with let, and test that name.");
ENGLISH(bare_word, "“{0}” is neither a name nor in quotes.");
ENGLISH(bare_word_hint, "Put each named outcome in quotes: \"{0}\"");
ENGLISH(one_roll, "“{0}” is one number, so this could mean a multiple of it, or several new rolls.");
ENGLISH(one_roll_hint, "Write * to multiply. For new rolls, use a definition or a fresh parameter.");
ENGLISH(name_or_modifier, "“{0}” could be your definition, or the modifier.");
ENGLISH(name_or_modifier_hint, "Give the definition another name.");
ENGLISH(nothing_joins, "Nothing joins “{0}” to what comes before it.");
ENGLISH(nothing_joins_hint, "Put + between them to add. To roll it that many times, put the number in brackets.");
ENGLISH(as_printed, "“{0}” would be arithmetic here, not a range.");
ENGLISH(as_printed_hint, "Write a range with two dots: {0}");
ENGLISH(backward, "This range runs backward.");
ENGLISH(backward_hint, "Write the smaller number first.");
ENGLISH(after_else, "Nothing is left for a band after “else”.");
ENGLISH(after_else_hint, "Put else last in the table.");
ENGLISH(two_rests, "Only one face can have the chance that is left.");
ENGLISH(two_rests_hint, "To share it out equally, list the faces after one else, as in else: d{a, b}.");
ENGLISH(after_table, "A table ends the sum that it belongs to.");
ENGLISH(after_table_hint, "Put the roll and its table in brackets.");
ENGLISH(input_form, "An input is a number with its range, or a choice of formulas.");
ENGLISH(no_numbers, "This range has no numbers in it.");
ENGLISH(no_numbers_hint, "Write the smaller number first, and a step above zero.");
ENGLISH(choice_twice, "Two choices are called {0}.");
ENGLISH(choice_twice_hint, "Give each choice words of its own.");
ENGLISH(not_a_number, "“{0}” needs a number, not “{1}”.");
ENGLISH(not_a_number_hint, "Write it in digits, such as 15 or -2.5.");
ENGLISH(write_a_chance, "Write a chance such as 1/381, 0.26%, 0.0026 or 1 in 381.");
ENGLISH(chance_input, "“{0}” is a chance, from 0 to 100%, so it cannot be {1}.");
ENGLISH(plain_input, "This text uses “{0}” as a plain number, so it cannot be {1}.");
ENGLISH(plain_input_hint, "Write it in digits, as the text does. If it counts percent, leave out the % sign.");
ENGLISH(out_of_range, "“{0}” cannot be {1}.");
ENGLISH(out_of_range_hint, "Choose a number in {0}, or change that range.");
ENGLISH(no_such_choice, "“{0}” has no choice “{1}”.");
ENGLISH(choose_among, "Choose {0}.");
ENGLISH(no_such_input, "This text has no input called “{0}”.");
ENGLISH(no_such_input_hint, "Only a line such as input {0} = 3 in 1..10 can be set from outside.");
ENGLISH(not_a_deck, "“{0}” is neither a deck nor the name of one.");
ENGLISH(not_a_deck_hint, "Write the number of cards and then the deck, as in draw(7, deck{land:24, other:36}).");
ENGLISH(undrawn_deck, "A deck has no value until cards are drawn from it.");
ENGLISH(undrawn_deck_hint, "Draw some with draw(…), or count what is left with count(…).");

}  // namespace pipwise::detail
