#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "distribution/table.hpp"

namespace pipwise::detail {

/// `count` independent rolls of one die.
struct Term {
  Table die;
  std::uint64_t count;
};

/// Independent rolls and a bonus, added up.
///
/// A sum stays a list until its table is needed, because the recurrences for a whole list are far cheaper than adding
/// its tables one by one. A sum whose table could never be within the limits, even if it were rounded, is
/// refused as it is built.
/// Like dice share a term whatever their accuracy, so only that of the whole counts.
class Sum : public Carrier<Sum> {
 public:
  Sum() = default;
  explicit Sum(Outcome bonus) : bonus_(checked(bonus)), min_(bonus), max_(bonus) {}
  /// `count` rolls of a die that is not empty.
  Sum(const Table& die, std::uint64_t count);
  /// One roll of a table that was computed, and so has no faces to list.
  explicit Sum(const Table& table);

  Sum& operator+=(const Sum& other);
  Sum operator-() const;
  /// Each outcome times a factor that is not zero.
  Sum times(Outcome factor, Budget& budget) const;
  /// The sum of `count` independent rolls of this sum.
  Sum repeated(std::uint64_t count) const;

  /// Like dice share one term; terms are in the order of their first appearance.
  std::span<const Term> terms() const { return terms_; }
  Outcome bonus() const { return bonus_; }
  Outcome min() const { return min_; }
  Outcome max() const { return max_; }
  /// The binary logarithm of the total.
  double bits() const { return bits_; }
  /// A lower bound on the rows of the table.
  double fewest_rows() const { return added_rows_ + 1; }
  /// The value, if nothing is rolled and it is sure.
  std::optional<Outcome> constant() const {
    return terms_.empty() && accuracy_.is_perfect() ? std::optional(bonus_) : std::nullopt;
  }
  /// Whether every term is a die as it was written.
  bool is_dice() const { return is_dice_; }
  /// Whether every die has consecutive faces with one roll each.
  bool is_ordinary() const;

  /// Refuses a sum whose exact table would pass a limit.
  void check_exact() const;
  /// Whether `table` may add to the error. It does for sums that are too long, and for those that lack rows already.
  bool is_rounded(const Budget& budget) const;
  /// Picks the cheapest method. Unless it `is_rounded`, the total is the product of the dice's totals. If it is, the
  /// table still starts at `min`, but may lack any other outcome.
  Table table(Budget& budget) const;
  /// From now on this sum and its copies, with any bonus added, compute their table only once. See `Budget::once` for
  /// `outlasts_cell`.
  void share_table(bool outlasts_cell);

 private:
  struct Shared {
    std::optional<Table> table;
    bool outlasts_cell;
  };

  void check_size() const;

  std::vector<Term> terms_;
  Outcome bonus_ = 0;
  Outcome min_ = 0;
  Outcome max_ = 0;
  /// Each die adds at least one row less than it has faces.
  double added_rows_ = 0;
  double bits_ = 0;
  bool is_dice_ = true;
  std::shared_ptr<Shared> shared_;
};

/// The sum of a number of rolls of `each`, where that number is rolled on `counts` and is never negative.
Table sum_random_count(const Sum& each, const Table& counts, Budget& budget);

inline Sum operator+(Sum left, const Sum& right) { return left += right; }
inline Sum operator-(Sum left, const Sum& right) { return left += -right; }

}  // namespace pipwise::detail
