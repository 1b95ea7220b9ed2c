#pragma once

#include <vector>

#include "distribution/table.hpp"

namespace pipwise::detail {

/// Some faces of a die as a polynomial B, ready to multiply long columns of weights in place of a convolution.
///
/// To multiply by B, multiply by (1 − x) B and take running sums. That polynomial has a term only where the weight
/// changes from one face to the next, so an ordinary die needs two additions for each row.
class FaceRuns {
 public:
  /// The faces from `first_row` on. A face's exponent is its distance above `origin` in steps, which is whole.
  FaceRuns(const Table& die, std::size_t first_row, Outcome origin, Outcome step);

  /// The highest exponent.
  std::size_t reach() const { return reach_; }
  /// Units of work for one row of a product this wide.
  double row_cost(double width) const;

  /// The rows of `product` up to `degree + reach()` become B times the rows of `factor` up to `degree`. The columns
  /// are equally wide, and no row of either, before or after, has more than `width` limbs in use. Rows past `last`
  /// are not wanted, and may hold anything.
  void multiply(Weights& product, const Weights& factor, std::size_t degree, std::size_t width,
                std::size_t last = limits::rows.most) const;

 private:
  /// A term of (1 − x) B.
  struct Change {
    std::size_t distance;
    Limbs magnitude;
    bool rising;
  };

  void slide_along(Weights& product, const Weights& factor, std::size_t degree, std::size_t width) const;

  std::vector<Change> changes_;
  std::size_t reach_ = 0;
  /// Whether the changes are small enough for `accumulate`.
  bool fits_columns_;
};

/// Whether so many of the steps from `origin` to the highest face are faces that it pays to work on them all.
bool is_dense(const Table& die, Outcome origin, Outcome step);

}  // namespace pipwise::detail
