/// The dice that a player has thrown for a roll, as they lie on the table.
#pragma once

#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {

/// Highest first.
std::vector<Outcome> faces_in(Outcome roll, const Rows& rows);

/// The one among some sorted rolls that has these faces, in any order.
std::optional<Outcome> roll_with(std::vector<Outcome> faces, const Table& rolls, const Rows& rows);

/// The cell of a step as it was written, where its dice show these faces, in the order written. A die that was rerolled
/// shows its last face. Nothing if they cannot, or if something other than dice is rolled too.
std::optional<Outcome> cell_for_faces(const Step& step, std::span<const Outcome> faces, Frame& frame);

/// The same for a few dice in any order, if all the orders that can happen agree.
std::optional<Outcome> cell_in_any_order(const Step& step, std::vector<Outcome> faces, Frame& frame);

/// "five dice from 1 to 6". Empty if the step has no dice, or only one and that is not wanted.
Text dice_to_throw(const Step& step, bool wants_one, Frame& frame);

}  // namespace pipwise::detail::plan
