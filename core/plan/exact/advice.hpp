/// The options of a choice that opens a formula, for a player who has rolled the names before it.
#pragma once

#include "plan/exact/exact.hpp"

namespace pipwise::detail::plan {

/// A name that the player knows.
struct Known {
  NameId name;
  std::string word;
  /// It is a pool, but nothing asks about its dice.
  bool is_total = false;
};

/// A formula whose opening bindings stand as written, and the words for some of its names.
struct OpeningChoice {
  Plan plan;
  std::vector<Known> words;
};

/// Null unless the step is a `Best` inside some bindings.
const Step* opening_choice(const Step& step);

/// The names that roll on the way to the choice, each with its likeliest roll. Nothing if one of them has no word, or
/// is not made of numbers.
std::optional<std::vector<Rolled>> example_rolls(const OpeningChoice& formula, std::span<const Outcome> swept,
                                                 Workspace& workspace);

/// Best first. Refuses a roll that is missing, unknown or cannot happen.
std::vector<Advice> advice_for(const OpeningChoice& formula, std::span<const Rolled> rolled,
                               std::span<const Outcome> swept, Workspace& workspace);

}  // namespace pipwise::detail::plan
