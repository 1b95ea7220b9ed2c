#pragma once

#include <memory>
#include <span>
#include <vector>

#include "distribution/accuracy.hpp"
#include "weights/weights.hpp"

namespace pipwise::detail {

/// A distribution: ascending outcomes, each with a weight above zero, and the sum of the weights.
///
/// A table never changes, and its copies share their memory. Every row is wide enough to hold the total.
class Table : public Carrier<Table> {
 public:
  /// The empty table: no outcomes, and a total of zero.
  Table();
  /// The caller vouches for the invariants above.
  Table(std::vector<Outcome> outcomes, Weights weights, Weight total, Weight base = 0);

  static Table constant(Outcome outcome, const Weight& total = 1);
  /// One roll for each outcome from `low` to `high`.
  static Table uniform(Outcome low, Outcome high);
  /// Row `i` of `weights` belongs to `first + i * step`; rows of zero are left out. The step is positive.
  static Table spaced(Outcome first, Outcome step, Weights weights, Weight total);

  std::size_t size() const { return data_->outcomes.size(); }
  bool empty() const { return size() == 0; }
  std::span<const Outcome> outcomes() const { return data_->outcomes; }
  Outcome outcome(std::size_t row) const { return data_->outcomes[row]; }
  Outcome min() const { return data_->outcomes.front(); }
  Outcome max() const { return data_->outcomes.back(); }

  const Weights& weights() const { return *data_->weights; }
  ConstRow weight(std::size_t row) const { return weights()[row]; }
  Weight count(std::size_t row) const { return to_weight(weight(row)); }
  std::size_t width() const { return weights().width(); }
  const Weight& total() const { return data_->total; }
  /// Each prime that divides all the weights divides this. It is the total, unless the table's maker knew better.
  const Weight& base() const { return data_->base == 0 ? total() : data_->base; }

  /// The first row whose outcome is at least this one; `size()` if there is none.
  std::size_t row_from(Outcome outcome) const;
  bool contains(Outcome outcome) const;
  /// The greatest common divisor of the gaps between outcomes; zero if there are no gaps.
  Outcome step() const { return data_->step; }
  /// Whether the outcomes are evenly spaced, with one roll each.
  bool is_uniform() const;

  /// Each outcome `x` becomes `factor * x + offset`. The factor is not zero.
  Table scaled(Outcome factor, Outcome offset) const;
  Table shifted(Outcome offset) const { return scaled(1, offset); }
  Table negated() const { return scaled(-1, 0); }

  /// The same outcomes with the same weights, not merely the same chances. The accuracy may differ.
  bool operator==(const Table& other) const;

 private:
  struct Data {
    std::vector<Outcome> outcomes;
    std::shared_ptr<const Weights> weights;
    Weight total;
    Outcome step;
    Weight base;
  };

  Table(std::vector<Outcome> outcomes, std::shared_ptr<const Weights> weights, Weight total, const Accuracy& accuracy,
        Weight base);

  std::shared_ptr<const Data> data_;
};

/// Units of work to visit one row, or one pair of rows, apart from the arithmetic on its limbs.
inline constexpr double row_overhead = 12;

/// Units of work to copy or scan a table.
inline double cost_of_pass(const Table& table) { return real(table.size()) * (real(table.width()) + row_overhead); }

}  // namespace pipwise::detail
