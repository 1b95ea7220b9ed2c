/// Mistakes in what a formula computes.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(trapped, "Once {0}, these rounds can never end.");
ENGLISH(trapped_hint,
        "Add that case to until, or change repeat so that it can move on. A total can jump past “= 0”, but not past "
        "“<= 0”.");
ENGLISH(never_ends, "These rounds can never end.");
ENGLISH(endless_for_ever, "A long-run share cannot be proven where a round has a roll with no end.");
ENGLISH(endless_for_ever_hint, "Give that roll an end, as in min(d6!, 50).");
ENGLISH(grows_for_ever, "“{0}” is added to for ever, so it has no long-run share.");
ENGLISH(grows_for_ever_hint,
        "For what one round adds, write = in place of +=. Or hold the total in bounds with min, max or %.");
ENGLISH(gone_as_far, "{0} They get as far as {1}.");

ENGLISH(not_given, "The advice depends on what was rolled for “{0}”.");
ENGLISH(not_asked, "This choice does not depend on a roll called “{0}”.");
ENGLISH(cannot_be_rolled, "“{0}” cannot come out that way.");
ENGLISH(type_a_total, "{0|Type a number from {1} to {2}.|Type its total, from {1} to {2}, or {3}.}");
ENGLISH(type_a_total_such_as, "Type its total, such as {0}.");
ENGLISH(type_dice, "Type {0}, such as {1}.");
ENGLISH(dice_between, "{0} from {1} to {2}");
ENGLISH(and_then, ", then ");
ENGLISH(some_dice, "the dice");
ENGLISH(one_die, "one die");
ENGLISH(two_dice, "two dice");
ENGLISH(three_dice, "three dice");
ENGLISH(four_dice, "four dice");
ENGLISH(five_dice, "five dice");
ENGLISH(six_dice, "six dice");
ENGLISH(many_dice, "{0} dice");
ENGLISH(leave_it_out, "Leave it out.");

ENGLISH(no_mean, "An option needs a mean to be compared by: a number, or a yes/no.");
ENGLISH(no_mean_hint, "Give each outcome a score with as, or ask a yes/no question.");
ENGLISH(no_figure, "Only a number or a yes/no has a mean.");
ENGLISH(one_field_hint, "Pick one of its parts with a dot, as in mean(r.cost).");
ENGLISH(mean_unproven, "This may have no mean, as very rare rolls may be large enough to change it.");
ENGLISH(mean_unproven_hint, "Put a cap on the roll with min, or leave out mean( ) to see its chances.");
ENGLISH(figure_too_large_hint,
        "{0} mean( ) is never estimated. For an estimate with its ±, write the roll without mean( ).");
ENGLISH(figure_needs_table, "The mean of this roll needs its table.");
ENGLISH(last_digits, "A number here is only close, and its last digits would decide the answer.");
ENGLISH(last_digits_hint, "Round it first, as in round(1000 * x), or show the difference.");

ENGLISH(comes_round, "This definition can come back to itself with nothing changed, so it has no last step.");
ENGLISH(comes_round_hint,
        "Count down to an end, as in f(n) = if n = 0 then 0 else d6 + f(n - 1). A rule that can go round for ever is "
        "one for from … repeat … until.");

ENGLISH(no_band, "No band of this table fits {0}.");
ENGLISH(no_band_hint, "Add a band for it, or end the table with else: and a value.");
ENGLISH(impossible, "No roll can meet this condition.");
ENGLISH(too_rare, "This condition is too rare to work out, or cannot be met: its chance is under 10^{0}.");
ENGLISH(impossible_hint, "Change what follows “given”, so that some rolls pass.");

ENGLISH(not_fixed, "This must be a fixed number, not a roll.");
ENGLISH(not_fixed_hint, "Write a whole number, or roll it first with let.");
ENGLISH(too_small, "This number must be at least {0}.");
ENGLISH(too_small_hint, "Use a larger number.");
ENGLISH(backward_range, "This range runs backward.");
ENGLISH(backward_range_hint, "Write the smaller number first.");

ENGLISH(negative_count, "This number of dice can be negative: it goes down to {0}.");
ENGLISH(negative_count_hint, "Use max(0, …) to stop it at zero.");
ENGLISH(no_order, "Symbols and named outcomes have no order, so none is higher or lower.");
ENGLISH(no_order_hint, "Test for faces with = or is, or count one symbol with a dot, as in highest(p.hit).");
ENGLISH(which_first, "Symbols have no lowest, so it is not defined which are rerolled first.");
ENGLISH(which_first_hint, "List them in order, as in reroll(p is {blank, focus}, 2).");

ENGLISH(about_so_much, "about {0}");
ENGLISH(chances_add_up, "These chances add up to {0}, not 100%.");
ENGLISH(chances_over_hint,
        "With else, % or in, every number is a chance, so write 30 as 30%. Each face of a range has its chance.");
ENGLISH(chances_under_hint,
        "Give the rest to a face after else:. For weights that need not add up, write numbers of 1 or more.");
ENGLISH(no_share, "Other faces have chances, but “{0}” has none.");
ENGLISH(no_share_hint, "Give it a chance, or put else: before it for the chance that is left.");
ENGLISH(no_faces, "A die needs at least one face.");
ENGLISH(no_faces_hint, "Give it one or more sides, as in d6 or d{0,1}.");

ENGLISH(names_added, "Named outcomes cannot be added up.");
ENGLISH(names_added_hint,
        R"(Count one, as in count(3d{"hit", "miss"} = "hit"), or leave out the quotes to make symbols, which add up.)");

ENGLISH(named_field, "A field that holds a named outcome cannot be added up.");
ENGLISH(named_field_hint, R"(Make it a number first, as in (hits: result = "hit").)");

ENGLISH(stop_rolls, "“until” is only a test, and may roll nothing.");
ENGLISH(stop_rolls_hint, "Roll in repeat, into a name that from starts, and test that name.");

ENGLISH(field_of_record, "A field holds a number, a yes/no or a named outcome, but not symbols.");
ENGLISH(has_no_fields, "This is not made of symbols or fields, so it has no “{0}”.");
ENGLISH(has_no_fields_hint, "Put the dot after symbol dice or a record, as in 3d{hit, 0}.hit.");

ENGLISH(name_as_number, "A named outcome is not a number.");
ENGLISH(names_and_numbers, "Named outcomes and numbers cannot be mixed.");
ENGLISH(names_hint, "Put every outcome in quotes, or none.");
ENGLISH(name_as_number_hint, R"(Compare it first, as in 3d(result = "hit"), or give each name a number with as.)");
ENGLISH(symbols_and_numbers, "Symbols and records are not plain numbers, and cannot be mixed with them.");
ENGLISH(symbols_hint,
        "Count one symbol with a dot, as in r.hit. On a die, a word that is not defined is a symbol, and 0 is a blank "
        "face.");
ENGLISH(not_whole, "This is not a whole number.");
ENGLISH(
    not_whole_hint,
    "Numbers of dice, sides, fields, and dice that are kept, rerolled or counted must be whole. Put it in floor( ), "
    "ceil( ) or round( ), or scale it up and divide the total in exact( ).");
ENGLISH(exponent_not_whole, "An exponent must be a whole number, and this one can be {0}.");
ENGLISH(exponent_not_whole_hint, "Put it in floor( ), ceil( ) or round( ). Roots have no exact value.");
ENGLISH(zero_divisor, "This can be zero, and nothing can be divided by zero.");
ENGLISH(zero_divisor_hint, "Divide by something that is never zero, or test for zero with if.");

ENGLISH(cannot_draw_here, "A named deck cannot be drawn from here.");
ENGLISH(cannot_draw_here_hint, "Draw the cards first with let, or one at a time with from … repeat.");

ENGLISH(always_explodes, "Every face of this die explodes, so the roll would never end.");
ENGLISH(always_explodes_hint, "Explode on fewer faces, or just once with xo.");
ENGLISH(endless, "Every face would be rerolled, so the rerolls would never end.");
ENGLISH(endless_hint, "Reroll fewer faces, or reroll once with ro.");
ENGLISH(unknown_kind,
        "It is not defined which die is rolled again: these are cards, results of each, or picked from unlike dice.");
ENGLISH(unknown_kind_hint, "Reroll or explode the dice first. For cards, draw more.");
ENGLISH(runs_out, "The deck can run out: this draws {0}, with only {1} left.");
ENGLISH(runs_out_hint, "Draw fewer cards, or at most count(…) of the deck.");

}  // namespace pipwise::detail
