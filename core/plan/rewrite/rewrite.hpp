/// Makes names cheap. As written, a `let` computes its body for every way that its roll can come out, so each name
/// multiplies the work. Rewritten, the names cost the largest joint table that is needed at once.
#pragma once

#include "plan/shapes.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::plan {

/// The rewritten step has the chances of the written one, and meets no mistake that the written one would not reach.
Plan plan_of(Written written, Shapes& shapes, Budget& budget);

/// Whether a step adds whole numbers to the last of some names, and has no other use for any of them.
bool adds_to_last(const Step& sum, const Names& names);

bool takes_away(const Step& pool);
bool draws_one(const Step& pool);
/// Of a `Meet` or a `Draw`: the deck, and then the hands that have left it.
std::span<const StepPtr> deck_and_hands(const Step& pool);
/// All that the body of a callee reads of a card of its deck. Nothing if it does more with the deck.
std::optional<Parts> card_readings(const StepPtr& body, const Callee& callee, NameId deck);

/// A first or a next state with other cells.
StepPtr with_changed_cells(const StepPtr& state, const Callback<void(Parts&)>& change);

/// A whole number that stays as it is while rounds go on, and where a name is sure to pass a test: below, at or above
/// it.
struct Goal {
  StepPtr number;
  bool below;
  bool at;
  bool above;
  /// Of a record, the one field that is tested.
  const FieldTerm* field = nullptr;
};

/// For the counter or a name of the state, as `until hp <= 0 or rounds = 9` has one for each.
std::optional<Goal> goal_in(const Step& test, NameId name, const Step& rounds);

}  // namespace pipwise::detail::plan
