/// Offers of what may have been meant.
#pragma once

#include "messages/phrase.hpp"

namespace pipwise::detail {

ENGLISH(as_in_tool, "as in {0}: {1}");
ENGLISH(tool_differs, "{0} reads this line differently.");
ENGLISH(tool_command, "“{0}” is a command of {1}.");
ENGLISH(tool_command_hint, "Read the text as {0}, or write the roll in Pipwise's own notation.");
ENGLISH(name_like_condition, "All before the colon is read as a name, not as a condition.");
ENGLISH(label_like_rule, "What stands in [ ] is only a label, and changes no odds.");
ENGLISH(title_hint, "To make this line a title or a comment, put # before it.");
ENGLISH(colon_hint, "To name a roll, put a colon after the name.");
ENGLISH(two_hints, "{0} {1}");

}  // namespace pipwise::detail
