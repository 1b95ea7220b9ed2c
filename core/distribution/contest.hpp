/// Which of several rolls is highest. They are independent, unless it says otherwise. No table here is empty.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "distribution/scale.hpp"
#include "pipwise/results.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

/// One pass over both tables, with two products for each row.
Duel duel(const Table& left, const Table& right, Budget& budget);

/// The same by the cheapest of that pass, the table of the difference, and the rows at one end of that table. Unless
/// the tolerance is 0 it may round, and gives its `accuracy`.
Duel duel(const Sum& left, const Sum& right, Budget& budget, Accuracy* accuracy = nullptr);

/// The higher, or lower, of two rolls.
Table maximum(const Table& left, const Table& right, Budget& budget);
Table minimum(const Table& left, const Table& right, Budget& budget);

/// See `Contest` for the meaning of the fields.
struct Standings {
  Duel first;
  std::optional<Side> margin;
  std::vector<Weight> outright;
  Weight shared_top;
  std::vector<Pairing> pairings;
  /// Of the figures that do not come from the sides' own tables, as where those depend on one another.
  Accuracy linked = {};
};

/// There are two or more sides.
Standings standings(std::span<const Side> sides, Budget& budget);

/// One side less the best of some others.
using Lead = Callback<Side(std::size_t side, const std::vector<std::size_t>& rivals)>;

/// The same for sides that depend on one another.
Standings standings(std::size_t sides, const Lead& lead_of, Budget& budget);

}  // namespace pipwise::detail
