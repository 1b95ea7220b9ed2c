/// Refusals of what is too large. In a limit's message, `{0}` is the limit.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(too_slow, "The table of these rounds needs too much work, as what they count is about {0} on average.");
ENGLISH(too_many_totals, "The table of these rounds has too many rows, as what they count is about {0} on average.");
ENGLISH(too_many_totals_hint, "Write mean(…) around them for the mean alone, or count in larger units.");

ENGLISH(used_up, "{0} Earlier lines used it up; line {1}, “{2}”, took the most.");
ENGLISH(used_up_hint, "Take out line {0} or make it smaller, or work out this line on its own.");

ENGLISH(too_much_work, "This question about a pool is too large. {0}");

ENGLISH(use_smaller_dice, "Use fewer dice, or dice with fewer sides.");
ENGLISH(split_the_text, "Split it into smaller parts.");
ENGLISH(source_limit, "The text is longer than the limit of {0} characters.");
ENGLISH(nesting_limit, "This is nested deeper than the limit of {0} levels.");
ENGLISH(nesting_limit_hint, "Take out some brackets.");
ENGLISH(terms_limit, "This passes the limit of {0} terms in a row.");
ENGLISH(outcome_limit, "A number here passes the limit of ±{0}.");
ENGLISH(outcome_limit_hint, "Use smaller numbers.");
ENGLISH(rows_limit, "This table would pass the limit of {0} rows.");
ENGLISH(weight_bits_limit, "The number of possible rolls would pass the limit of {0} binary digits.");
ENGLISH(fraction_bits_limit, "An exact number here would pass the limit of {0} binary digits.");
ENGLISH(fraction_bits_limit_hint, "Use a smaller power, or fewer different divisors.");
ENGLISH(closeness_limit, "Two outcomes here are too close to tell apart within the limit of {0} digits.");
ENGLISH(closeness_limit_hint, "Round them, as in exact(round(1000 * x)/1000), or compare them with a number.");
ENGLISH(memory_limit, "This would pass the limit of {0} MB of memory.");
ENGLISH(sides_limit, "This contest passes the limit of {0} sides.");
ENGLISH(results_limit, "This passes the limit of {0} results.");
ENGLISH(results_limit_hint, "Split it into smaller parts, or give a long range a step, as in 1..20000 step 100.");
ENGLISH(page_limit, "This page of ways passes the limit of {0} faces.");
ENGLISH(page_limit_hint, "Ask for fewer rows, or use fewer dice.");
ENGLISH(sample_limit, "This roll passes the limit of {0} dice and steps to show.");
ENGLISH(pool_limit,
        "This question about a pool is too large: it passes the limit of {0} different rolls to keep track of.");
ENGLISH(pool_limit_hint, "Use fewer dice or sides, or ask fewer things of the same pool.");
ENGLISH(states_limit, "These rounds pass the limit of {0} different states.");
ENGLISH(states_limit_hint,
        "If some rolls may never reach until, end them with a test such as “or rounds = 1000”. Otherwise use smaller "
        "numbers, or hold a name in bounds with min or max.");
ENGLISH(fewer_rounds_hint, "Rounding adds up over so many rounds. Use fewer, or forever for the long run.");
ENGLISH(states_work, "{0} The rounds have {1} different states so far, and more to come.");
ENGLISH(lasts_too_long, "These rounds last over 10^300 rounds on average, which is too long to work out.");
ENGLISH(states_without_end_hint, "Hold the name that keeps growing in bounds, as in min(n, 100).");
ENGLISH(states_memory, "These rounds run out of memory after {0} different states.");
ENGLISH(states_without_end, "A long-run share needs an end to the states, and these rounds have passed {0}.");
ENGLISH(promise_limit, "These chances cannot be worked out to within 10^-{0}.");
ENGLISH(explode_depth_limit, "The explosion depth passes the limit of {0}.");
ENGLISH(explode_depth_limit_hint, "Choose a smaller depth.");
ENGLISH(sequence_limit, "This sequence passes the limit of {0} members.");
ENGLISH(sequence_limit_hint, "Use a shorter range, or fewer repeats.");
ENGLISH(recursion_limit, "This recursion passes the engine's limit of {0} steps in progress.");
ENGLISH(recursion_limit_hint, "Set \"maximum function depth\" lower, or use a loop.");
ENGLISH(calls_limit, "This recursion passes the limit of {0} calls in progress.");
ENGLISH(calls_limit_hint, "Make sure that it reaches a case that ends it, or start from a smaller number.");
ENGLISH(definitions_limit, "This passes the limit of {0} definitions.");
ENGLISH(fields_limit, "This passes the limit of {0} symbols and fields.");
ENGLISH(plan_limit, "Written out, the definitions that this uses pass the limit of {0} parts.");
ENGLISH(plan_limit_hint, "Write 2 x rather than x + x, or use fewer definitions inside one another.");
ENGLISH(work_limit, "This needs more than the work budget of {0} steps.");
ENGLISH(work_limit_hint, "Use fewer or smaller dice, or shorter loops.");

}  // namespace pipwise::detail
