#include "distribution/face_runs.hpp"

namespace pipwise::detail {

bool is_dense(const Table& die, Outcome origin, Outcome step) {
  constexpr Outcome most_steps_per_face = 8;
  return (die.max() - origin) / step <= most_steps_per_face * static_cast<Outcome>(die.size());
}

FaceRuns::FaceRuns(const Table& die, std::size_t first_row, Outcome origin, Outcome step) {
  const auto note = [&](std::size_t distance, ConstRow before, ConstRow after) {
    const int order = compare(after, before);
    if (order == 0) return;
    const ConstRow larger = trimmed(order > 0 ? after : before);
    changes_.push_back({distance, {larger.begin(), larger.end()}, order > 0});
    subtract(changes_.back().magnitude, order > 0 ? before : after);
  };
  for (std::size_t row = first_row; row < die.size(); ++row) {
    reach_ = static_cast<std::size_t>((die.outcome(row) - origin) / step);
    if (row == first_row || die.outcome(row) - die.outcome(row - 1) != step) note(reach_, {}, die.weight(row));
    const bool has_next = row + 1 < die.size() && die.outcome(row + 1) - die.outcome(row) == step;
    note(reach_ + 1, die.weight(row), has_next ? die.weight(row + 1) : ConstRow());
  }
}

double FaceRuns::row_cost(double width) const {
  double cost = width + row_overhead;
  for (const Change& change : changes_) cost += (width * real(change.magnitude.size()) + row_overhead) / 2;
  return cost;
}

void FaceRuns::multiply(Weights& product, const Weights& factor, std::size_t degree, std::size_t width) const {
  const Limbs zero(width);
  const auto term = [&](std::size_t row, const Change& change) {
    return change.distance <= row && row - change.distance <= degree ? factor[row - change.distance].first(width)
                                                                     : ConstRow(zero);
  };
  const bool is_one_run = changes_.size() == 2 && changes_[0].magnitude == Limbs{1};
  ConstRow previous = zero;
  for (std::size_t row = 0; row <= degree + reach_; previous = product[row++].first(width)) {
    const Row sum = product[row].first(width);
    if (is_one_run) {
      slide(sum, previous, term(row, changes_[0]), term(row, changes_[1]));
      continue;
    }
    assign(sum, previous);
    for (const Change& change : changes_) {
      if (change.distance > row) break;
      if (row - change.distance > degree) continue;
      change.rising ? add_product(sum, term(row, change), change.magnitude)
                    : subtract_product(sum, term(row, change), change.magnitude);
    }
  }
}

}  // namespace pipwise::detail
