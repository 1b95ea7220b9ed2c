/// The plain-words reading of an AnyDice output. In a chain, `{0}` is all that comes before.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail::phrases {

ENGLISH(absolute, "the size of {0}, without its sign");
ENGLISH(contains, "whether {0} contains {1}");
ENGLISH(occurrences, "how often {0} shows in {1}");
ENGLISH(exploding_total, "{0}, exploding on the top total");
ENGLISH(highest_of, "the highest {0} of {1}");
ENGLISH(lowest_of, "the lowest {0} of {1}");
ENGLISH(middle_of, "the middle {0} of {1}");
ENGLISH(higher_of_two, "the higher of {0} and {1}");
ENGLISH(lower_of_two, "the lower of {0} and {1}");
ENGLISH(maximum_of, "the most that {0} can give");
ENGLISH(reversed, "{0} in reverse");
ENGLISH(sorted, "{0} in order");

ENGLISH(bracketed, "({0})");
ENGLISH(own_function, "the result of {0}");
ENGLISH(single_die, "one {0}-sided die");
ENGLISH(sided_dice, "{0} dice with {1} sides");
ENGLISH(single_roll, "one roll of {0}");
ENGLISH(chain_or, "{0} or {1}");
ENGLISH(chain_and, "{0} and {1}");
ENGLISH(chain_equal, "{0} is exactly {1}");
ENGLISH(chain_unequal, "{0} is other than {1}");
ENGLISH(chain_less, "{0} is less than {1}");
ENGLISH(chain_at_most, "{0} is at most {1}");
ENGLISH(chain_greater, "{0} is more than {1}");
ENGLISH(chain_at_least, "{0} is at least {1}");
ENGLISH(chain_plus, "{0}, plus {1}");
ENGLISH(chain_minus, "{0}, minus {1}");
ENGLISH(chain_times, "{0}, times {1}");
ENGLISH(chain_divided, "{0}, divided by {1} and cut toward zero");
ENGLISH(chain_power, "{0} to the power {1}");
ENGLISH(chain_position, "position {0} of {1}");
ENGLISH(chain_rolls, "{0} rolls of {1}");
ENGLISH(negative, "minus {0}");
ENGLISH(negated, "not {0}");
ENGLISH(length_of, "the size of {0}");

}  // namespace pipwise::detail::phrases
