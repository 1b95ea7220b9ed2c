/// Errors and notices of other tools' commands.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(in_translation, "{0} (Translated as {1}.)");

ENGLISH(not_translated, "“{0}” cannot be translated from {1}.");
ENGLISH(cut_short, "A number or a roll is missing here.");
ENGLISH(dialect_hint, "Check how {0} spells it, or use Pipwise's own notation.");
ENGLISH(braces_hint, "A test needs braces around the roll.");
ENGLISH(own_notation_hint, "Write this roll in Pipwise's own notation.");
ENGLISH(cut_to_zero, "{0} keeps fractions, and cuts the total toward zero at the very end.");
ENGLISH(read_as_comment, "{0} reads “{1}” as a comment, so it changes no odds.");
ENGLISH(shown_once, "“{0}” repeats the roll. Every repeat has these odds, so it is shown once.");
ENGLISH(other_bots, "“{0}” is read here as OneDice or Dice! reads it. SealDice differs.");
ENGLISH(number_lost, "Foundry ignores “{0}” here, because the letters of two modifiers touch.");
ENGLISH(counts_nothing, "Foundry counts no dice for a “{0}” with no number.");

ENGLISH(success_levels,
        R"({1: "critical", ..$0: "extreme", ..$1: "hard", ..$2: "success", ..$3: "failure", else: "fumble"})");

}  // namespace pipwise::detail
