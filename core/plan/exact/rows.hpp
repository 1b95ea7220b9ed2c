#pragma once

#include <map>

#include "plan/exact/value.hpp"
#include "pool/pool.hpp"

namespace pipwise::detail::plan {

/// Gives a number to each tuple and each sorted roll, so that a `Table` of those numbers is a joint table.
class Rows {
 public:
  /// Some dice of a roll that are alike.
  struct Like {
    /// See `kind_of`.
    Outcome kind;
    Outcome face;
    Outcome count;
  };

  Outcome number_of(std::span<const Outcome> tuple);
  /// Valid until the next tuple of that size is given a number.
  Key cells_of(Outcome tuple, std::size_t size) const { return tuples_.at(size)[static_cast<std::size_t>(tuple)]; }

  /// A number for how a die is rolled again.
  Outcome kind_of(const Die& die);
  /// The faces are ascending. Those with no dice are left out.
  Outcome number_of(std::span<const Like> roll);
  std::vector<Like> dice_of(Outcome roll) const;
  Pool pool_of(Outcome roll, Budget& budget) const;

  std::size_t size() const;

 private:
  /// By their size.
  std::map<std::size_t, KeyIndex> tuples_;
  /// A roll is a shorter one, and the kind, face and count of some more dice.
  KeyIndex rolls_{4};
  std::vector<Die> kinds_;
};

}  // namespace pipwise::detail::plan
