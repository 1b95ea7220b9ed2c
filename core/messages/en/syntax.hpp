/// Mistakes in how a formula is written.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(question_mark, "All before the colon would be read as a name, not as a condition.");
ENGLISH(question_mark_hint, "Write a choice with if, then and else.");
ENGLISH(repeat_prefix, "“#” starts a comment here; it does not repeat a roll.");
ENGLISH(repeat_prefix_hint, "Every repeat has the same odds, so leave the number out, or add the repeats up.");

ENGLISH(times_or_explode, "“x” could mean times, or exploding dice.");
ENGLISH(times_or_explode_hint, "Write * to multiply, or ! to explode.");
ENGLISH(unequal_or_explode, "“!=” could mean not equal, or exploding on that face.");
ENGLISH(unequal_or_explode_hint, "Put a space before != to compare, or leave out the = to explode.");
ENGLISH(only_a_total, "“{0}” needs dice, but “{1}” is only a total.");
ENGLISH(placement_hint, "Write a modifier right after its dice. To bound a total, write max(1, d4-1).");
ENGLISH(function_hint, "Give it dice alone, such as 4d6 or {2d6+d8}, and add any bonus outside.");
ENGLISH(one_pool, "This takes one pool, and how many of its dice.");
ENGLISH(one_pool_hint, "To pick among several rolls, use max or min.");
ENGLISH(one_total, "This has only one total to choose from.");
ENGLISH(one_total_hint, "Use highest or lowest to pick among dice, or give two totals with a comma between.");
ENGLISH(advantage_on_many, "Advantage on several dice could mean the better die, or the better of two totals.");
ENGLISH(advantage_hint, "Put the dice in brackets to roll the total twice, or keep one die with kh1 or kl1.");
ENGLISH(drops_all, "Read as “drop”, this would leave no dice.");
ENGLISH(drops_all_hint, "Put + between two dice to add them, or the first in brackets to roll that many.");
ENGLISH(f_without_cs, "“f” takes failures off successes, but no successes are counted.");
ENGLISH(failures_hint, "Write cs>=6f1 to take failures off successes, or cf1 to count failures.");
ENGLISH(cs_then_cf, "“cf” after “cs” could take failures off successes, or only colour the roll as in Roll20.");
ENGLISH(no_chains, "Comparisons cannot be chained.");
ENGLISH(no_chains_hint, "Name the roll with let, and join two comparisons with and.");

ENGLISH(filled_in, "“{0}” is filled in by your virtual tabletop, so its value is not known here.");
ENGLISH(filled_in_hint, "Put the number in its place.");
ENGLISH(inline_command, "A chat command cannot stand inside [[ ]] here.");
ENGLISH(inline_command_hint, "Leave it out, or read the text as Foundry.");
ENGLISH(roll_template, "This is a Roll20 template.");
ENGLISH(roll_template_hint, "Paste only the roll between [[ and ]].");

ENGLISH(roll_missing, "A number or a roll is missing here.");
ENGLISH(roll_expected, "A number or a roll should stand where “{0}” is.");
ENGLISH(roll_example, "Write a roll such as 2d6+3.");
ENGLISH(sides_missing, "This die has no number of sides.");
ENGLISH(sides_example, "Write the sides after the d, as in 2d6, d%, 4dF or d{1,1,2}.");
ENGLISH(notes_hint, "Put a name before a colon, a label in [ ], or a comment after #.");
ENGLISH(signs_hint,
        "Join the parts of a formula with + - * / ^, a comparison, “and” or “or”. A comment starts with #.");
ENGLISH(leave_out, "Leave it out.");
ENGLISH(odds_as_name, "“{0}” would be a name and a number, not odds.");
ENGLISH(odds_as_name_hint, "Write a chance as 1 in 128, 1/128 or 0.8%.");
ENGLISH(only_a_name, "Before a colon, “{0}” is only the name of a result.");
ENGLISH(define_with_equals, "To define it, write = in place of the colon.");
ENGLISH(comma_in_divisor_hint, "Leave it out, or put a space after it to list two numbers.");
ENGLISH(unknown_function, "“{0}” is not a known function.");
ENGLISH(unknown_function_hint,
        "Functions include min, max, floor, highest and count. Define your own as in {0}(x) = x + 1.");
ENGLISH(figures_hint, "Write the roll alone: its mean, median and deviation are shown with every result.");
ENGLISH(odds_hint, "Write the test alone, as in d20 >= 11: its chance is the result.");
ENGLISH(outcome_or_name_hint, "Put a named outcome in quotes, \"{0}\", or define the name on a line of its own.");
ENGLISH(operator_missing, "Nothing joins this to what comes before it.");
ENGLISH(operator_hint, "Put + between them to add, or vs to see which wins.");
ENGLISH(comma_in_number, "A number cannot have a comma in it.");
ENGLISH(write_instead, "Write {0}.");
ENGLISH(stray_comma, "A comma cannot stand here.");
ENGLISH(one_roll_a_line, "Write each roll on a line of its own, or join them with + or vs.");
ENGLISH(inner_contest, "A contest cannot be part of a formula.");
ENGLISH(inner_contest_hint, "Put vs outside all brackets, or compare with >.");
ENGLISH(sizes_only, "A list in [ ] holds only numbers of sides.");
ENGLISH(sizes_example, "[2,3,4] means d2+d3+d4.");
ENGLISH(as_in, "Write it as in {0}.");
ENGLISH(name_missing, "A name should stand here.");
ENGLISH(name_hint, "A name begins with a letter, and is neither a die such as d6 nor a word such as “if”.");
ENGLISH(name_hides_die, "“d” is a name here, so it hides the die.");
ENGLISH(name_hides_die_hint, "Write 1d for the die, or choose another name.");
ENGLISH(name_twice, "“{0}” is used twice in this for.");
ENGLISH(name_twice_hint, "Give each range a name of its own.");
ENGLISH(unknown_name, "“{0}” is not a known name.");
ENGLISH(unknown_name_hint, "Put a number in its place, or define it on a line of its own: {0} = 3");
ENGLISH(not_a_modifier, "“{0}” is not a known modifier.");
ENGLISH(modifier_hint, "Modifiers include kh3, dl1, ro1, ! and cs>=5. A note goes in [ ] or after #.");
ENGLISH(needs_brackets, "A name needs brackets to give the number of dice or sides.");
ENGLISH(name_after_term_hint, "Put a name in brackets to give a modifier its number, or put an operator before it.");
ENGLISH(target_number, "To meet or beat a target number, compare with >=.");
ENGLISH(hash_in_name, "# starts a comment, so it cannot stand in a name.");
ENGLISH(needs_call, "“{0}” needs brackets after it.");
ENGLISH(amount_missing, "“{0}” needs a number after it.");
ENGLISH(test_missing, "“{0}” needs to be told which faces.");
ENGLISH(test_example, "Write a face or a comparison after it, as in {0}1 or {0}>=5.");
ENGLISH(other_arguments, "This function takes something else in its brackets.");
ENGLISH(quote_open, "This quote is never closed.");
ENGLISH(numbers_as_label, "“{0}” could be a label or a part of the roll.");
ENGLISH(numbers_as_label_hint, "A label needs a word in it. To use the numbers, put + or vs before them.");

ENGLISH(continues_above, "This line is indented, so it continues the definition above it.");
ENGLISH(continues_above_hint, "Take out the blanks before it to make it a line of its own.");

ENGLISH(lasts_one_round, "“{0}” is not named after from, so it lasts only for its round.");
ENGLISH(lasts_one_round_hint, "Start it there with a value that does not end the rounds, as in from {0} = 0.");
ENGLISH(start_it_hint, "Give it a first value there, as in from {0} = 0.");
ENGLISH(forever_needs_give, "Rounds that go on forever have no number, so they need a give.");
ENGLISH(forever_give_hint, "Say what to find the long-run share of, as in forever give {0}.");
ENGLISH(until_and_forever, "Rounds cannot both end at until and go on forever.");
ENGLISH(until_and_forever_hint, "Keep until to ask how they end, or forever to ask for a long-run share.");
ENGLISH(forever_has_no_count, "These rounds go on forever, so “rounds” has no last value.");
ENGLISH(forever_has_no_count_hint,
        "For an amount per round, set a name to what one round adds, with = and not +=. Give that name alone, and put "
        "the whole in mean( ). To count rounds, write until in place of forever.");

ENGLISH(unknown_field, "No face or record of this text has “{0}”.");
ENGLISH(nearest_field, "Did you mean “{0}”?");
ENGLISH(field_example, "After a dot goes a symbol or a field, as in 3d{hit, 0}.hit.");
ENGLISH(repeated_field, "This record has “{0}” twice.");
ENGLISH(repeated_field_hint, "Give each field a name of its own.");

}  // namespace pipwise::detail
