#include "distribution/face_runs.hpp"

namespace pipwise::detail {
namespace {

/// From this many limbs a row, one call for each row beats one pass over the column: the workloads `mixed-keep`
/// (2 limbs) and `keep-50` (14) lie on either side.
constexpr std::size_t narrowest_slide = 8;

/// Columns take twice the memory of the limbs, and pay only while they stay in the cache.
constexpr std::size_t most_columns = 1 << 18;

}  // namespace

bool is_dense(const Table& die, Outcome origin, Outcome step) {
  constexpr Outcome most_steps_per_face = 8;
  return (die.max() - origin) / step <= most_steps_per_face * static_cast<Outcome>(die.size());
}

FaceRuns::FaceRuns(const Table& die, std::size_t first_row, Outcome origin, Outcome step) {
  double all_changes = 0;
  const auto note = [&](std::size_t distance, ConstRow before, ConstRow after) {
    const int order = compare(after, before);
    if (order == 0) return;
    const ConstRow larger = trimmed(order > 0 ? after : before);
    changes_.push_back({distance, {larger.begin(), larger.end()}, order > 0});
    subtract(changes_.back().magnitude, order > 0 ? before : after);
    all_changes += larger.size() == 1 ? changes_.back().magnitude[0] : largest_factors;
  };
  for (std::size_t row = first_row; row < die.size(); ++row) {
    reach_ = static_cast<std::size_t>((die.outcome(row) - origin) / step);
    if (row == first_row || die.outcome(row) - die.outcome(row - 1) != step) note(reach_, {}, die.weight(row));
    const bool has_next = row + 1 < die.size() && die.outcome(row + 1) - die.outcome(row) == step;
    note(reach_ + 1, die.weight(row), has_next ? die.weight(row + 1) : ConstRow());
  }
  fits_columns_ = all_changes < largest_factors;
}

double FaceRuns::row_cost(double width) const {
  double cost = width + row_overhead;
  for (const Change& change : changes_) cost += (width * real(change.magnitude.size()) + row_overhead) / 2;
  return cost;
}

void FaceRuns::multiply(Weights& product, const Weights& factor, std::size_t degree, std::size_t width,
                        std::size_t last) const {
  const bool is_one_run = changes_.size() == 2 && changes_[0].magnitude.size() == 1 && changes_[0].magnitude[0] == 1;
  if (is_one_run && product.width() >= narrowest_slide) return slide_along(product, factor, degree, width);
  // No weight of the product is negative or outgrows its row, so a whole column can be taken as one long number.
  const Row sums = product.rows(0, degree + reach_ + 1);
  const ConstRow terms = factor.limbs().first((degree + 1) * factor.width());
  const std::size_t stride = product.width();
  if (is_one_run)
    return slide_column(sums, stride, terms, changes_[0].distance * stride, changes_[1].distance * stride);
  if (fits_columns_ && changes_.size() > 2 && sums.size() <= most_columns) {
    std::vector<std::int64_t> columns(sums.size() + product.width());
    for (const auto& [distance, magnitude, rising] : changes_) {
      const auto change = static_cast<std::int32_t>(magnitude[0]);
      accumulate(&columns[distance * product.width()], terms, rising ? change : -change);
    }
    return settle_running_sums(sums, columns.data(), product.width());
  }
  const Row wanted = product.rows(0, std::min(degree + reach_, last) + 1);
  std::ranges::fill(wanted, 0);
  for (const auto& [distance, magnitude, rising] : changes_) {
    const Row shifted = wanted.subspan(std::min(distance * stride, wanted.size()));
    rising ? add_product(shifted, terms, magnitude) : subtract_product(shifted, terms, magnitude);
  }
  take_running_sums(wanted, stride);
}

void FaceRuns::slide_along(Weights& product, const Weights& factor, std::size_t degree, std::size_t width) const {
  const Limbs zero(width);
  const auto term = [&](std::size_t row, std::size_t distance) {
    return distance <= row && row - distance <= degree ? factor[row - distance].first(width) : ConstRow(zero);
  };
  ConstRow previous = zero;
  for (std::size_t row = 0; row <= degree + reach_; previous = product[row++].first(width)) {
    slide(product[row].first(width), previous, term(row, changes_[0].distance), term(row, changes_[1].distance));
  }
}

}  // namespace pipwise::detail
