/// What the changes to each die of a pool share.
#pragma once

#include "pool/modifiers.hpp"

namespace pipwise::detail {

/// The mean number of dice that show a face. Zero only if none can.
double mean_showing(Outcome face, const Pool& pool, Budget& budget);

/// The dice that leave are those that come through some stages. `successor` gets a die that shows a face, of the kind
/// that the dice with that face have.
Pool replaced(const Pool& pool, std::span<const Stage> chooses, const Callback<Pool(const Die&)>& successor,
              Budget& budget);

/// The mean number of times that a die is in a pool.
using Times = std::function<double()>;

/// Builds the same pool with each die replaced by a plain pool.
struct Rebuilder {
  std::function<Pool(const Die&, const Times&)> replace;
  /// Whether the change keeps the order of faces, so that it can be made before a keep as well as after.
  bool keeps_order;
  Budget& budget;
  /// Where this gives a pool, it replaces a rolled number of copies of a die together.
  const Callback<std::optional<Pool>(const Die&, const Table& copies, double times)>* replace_all = nullptr;

  Pool rebuild(const Pool& pool, double times = 1) const;
  Pool after_stage(const Pool& pool, double times) const;
};

/// The accuracy of a pool after some of its dice are rolled again.
class RolledAgain {
 public:
  /// Refuses a die that cannot be.
  void note(const Die& die, const Times& times) {
    check_kind(die);
    if (!die.bare.accuracy().is_perfect()) once_more_ += die.bare.accuracy() * times();
  }

  /// Where a die takes so many rolls in all, on average. A pool that is rolled already no longer has its dice's error.
  Accuracy of(const Pool& pool, double rolls) const {
    return worst(pool.accuracy() * rolls, pool.accuracy() + once_more_ * (rolls - 1));
  }

 private:
  /// Of one more roll of each die.
  Accuracy once_more_;
};

struct Split {
  Table passing;
  Table failing;
};

Split split(const Table& faces, const FaceTest& test, Budget& budget);

}  // namespace pipwise::detail
