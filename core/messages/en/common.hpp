/// Lists, and what the errors of the notation, the dialects and AnyDice say alike.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(not_understood, "“{0}” is not understood here.");
ENGLISH(did_you_mean, "Did you mean {0}?");
ENGLISH(word_missing, "“{0}” is missing here.");
ENGLISH(never_closed, "This bracket is never closed.");
ENGLISH(never_closed_hint, "Close it with “{0}”.");
ENGLISH(never_opened, "This “{0}” closes no bracket.");
ENGLISH(never_opened_hint, "Take it out, or open a bracket before it.");

ENGLISH(comma, ", ");
ENGLISH(last_choice, "{0} or {1}");
ENGLISH(last_item, "{0} and {1}");
ENGLISH(new_line, "\n");

}  // namespace pipwise::detail
