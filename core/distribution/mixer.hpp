#pragma once

#include "distribution/tally.hpp"

namespace pipwise::detail {

/// The table of a roll in two stages: first one of several cases comes up, by its chance, and then that case's table
/// is rolled. Cases are added one at a time and not kept. Their chances need no particular total.
class Mixer {
 public:
  explicit Mixer(Budget& budget) : budget_(budget) {}

  /// An empty table drops out, as if its case had no chance.
  void add(const Weight& chance, const Table& table);
  void add(ConstRow chance, Outcome outcome);

  /// The sum of the chances that were added.
  Weight chance() const;
  /// Once, and last. Empty if nothing was added. Its accuracy supposes that the chances are exact.
  Table finish();

 private:
  void add_closely(const Weight& chance, const Table& table);
  /// The unit grows by a factor, and then each roll of the table gets so much.
  void add(const Weight& chance, const Table& table, const Weight& growth, const Weight& each);
  /// Counts this much more chance, and widens the rows to hold it.
  void make_room(ConstRow chance);

  Budget& budget_;
  /// The cases with one outcome, which are often very many, wait here with their chances as they came.
  Tally certain_{3, budget_};
  Tally tally_{1, budget_};
  /// The weight that one unit of chance has in the tally.
  Weight unit_ = 1;
  Limbs unit_limbs_{1};
  Limbs chances_;
  Blend accuracy_;
  /// Set once an exact unit would be too long.
  bool rounds_ = false;
};

}  // namespace pipwise::detail
