/// The values that the names of a `for` take.
#pragma once

#include "notation/lower/lower.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::notation {

/// Those values as the names of a plan hold them.
using Cell = std::vector<Outcome>;

/// One combination of values.
struct SweepPoint {
  Cell cell;
  std::vector<SweptValue> values;
};

/// Visits each combination in turn. Where `visit` says no, the last name takes no more values until another changes. A
/// line with no `for` has one place.
void each_place(const Checked& line, const Callback<bool(const SweepPoint&)>& visit, plan::Workspace& workspace);

/// For the values of a result that another workspace computed.
Cell cell_for(const Checked& line, std::span<const SweptValue> values, plan::Workspace& workspace);

}  // namespace pipwise::detail::notation
