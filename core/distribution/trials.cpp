// The yeses in m trials, and the noes before the m-th yes, both have weights with a simple ratio:
//
//     w(n + 1) / w(n) = R (m + s n) / (n + 1),    R = yes / no and s = −1,  or  R = no / (yes + no) and s = 1.
//
// So the table grows outward from its peak, in short weights. The ratio only falls on the way out, which bounds a tail
// by a geometric series, and keeps the error of each row from growing in the next. A first pass in doubles finds how
// far to go.
#include "distribution/trials.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/mixer.hpp"
#include "distribution/rounding.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail {
namespace {

class Bell {
 public:
  /// R is `above / below`. There is no row past `last`.
  Bell(Weight above, Weight below, Outcome trials, Outcome slope, Outcome last, Budget& budget)
      : above_(std::move(above)),
        below_(std::move(below)),
        trials_(trials),
        slope_(slope),
        last_(last),
        budget_(budget) {}

  /// `peak` is the greatest row, or one that is as good as that.
  Table table(double peak, double error) {
    peak_ = static_cast<Outcome>(std::min(peak, real(last_)));
    Outcome first = end_of_tail(-1, error / 4, error / 4);
    // A wait that all but fits the limit on rows makes do with a larger error.
    const Outcome last = end_of_tail(1, error / 4, 100 * error);
    if (!is_long_tail(real(first), real(last - first))) first = 0;
    const double rows = real(last - first + 1);
    limits::rows.check(rows);
    // A row is off by less than four units more than the one before.
    const double units = 2 * rows * rows;
    const std::size_t width = width_within(error / 2, units);
    budget_.spend(100 * row_overhead + rows * real(width + 2) * real(width + 16));
    Weights weights(static_cast<std::size_t>(rows), width);
    const std::size_t top = width * limb_bits - 2 - static_cast<std::size_t>(std::log2(sum_));
    weights[static_cast<std::size_t>(peak_ - first)][top / limb_bits] = Limb{1} << top % limb_bits;
    fill(weights, first, -1, first);
    fill(weights, first, 1, last);
    Limbs total(width);
    for (std::size_t row = 0; row < weights.size(); ++row) add(total, weights[row]);
    const Accuracy accuracy{.unfinished = first > 0 || last < last_ ? 1.01 * tails_ / sum_ + least_chance : 0,
                            .rounding = units * share_of(1, to_weight(total))};
    return Table::spaced(first, 1, std::move(weights), to_weight(total)).with(accuracy);
  }

 private:
  /// The ratio of the next row in a direction to this one, but for R or its inverse.
  std::pair<Outcome, Outcome> ratio_at(Outcome row, Outcome way) const {
    if (way > 0) return {trials_ + slope_ * row, row + 1};
    return {row, trials_ + slope_ * (row - 1)};
  }

  Outcome end_of_tail(Outcome way, double wanted, double allowed) {
    const double factor = way > 0 ? share_of(above_, below_) : share_of(below_, above_);
    const Outcome end = way > 0 ? last_ : 0;
    double level = 1;
    Outcome row = peak_;
    for (; row != end; row += way, ++rows_) {
      const auto [above, below] = ratio_at(row, way);
      const double ratio = factor * real(above) / real(below);
      const bool is_full = rows_ == limits::rows.most;
      level *= ratio;
      if (row != peak_ && level < (is_full ? allowed : wanted) * sum_ * (1 - ratio)) {
        tails_ += level / (1 - ratio);
        break;
      }
      if (is_full) limits::rows.refuse();
      sum_ += level;
    }
    budget_.spend(row_overhead * real(way * (row - peak_)));
    return row;
  }

  void fill(Weights& weights, Outcome first, Outcome way, Outcome end) const {
    if (end == peak_) return;
    // The factor has one limb more after its point than a weight has, and a product keeps one of them until the end.
    const std::size_t width = weights.width();
    budget_.spend(cost_of_product(above_, below_));
    const Limbs factor =
        to_limbs(((way > 0 ? above_ : below_) << ((width + 1) * limb_bits)) / (way > 0 ? below_ : above_));
    Limbs product(2 * width + 3);
    const Row upper = Row(product).subspan(width);
    constexpr Limb one = 1;
    for (Outcome row = peak_; row != end; row += way) {
      std::ranges::fill(product, 0);
      add_product(product, weights[static_cast<std::size_t>(row - first)], factor);
      if (const auto [above, below] = ratio_at(row, way); above != below) {
        multiply(upper, static_cast<Limb>(above));
        divide(upper, static_cast<Limb>(below));
      }
      add(upper.subspan(1), {&one, 1});
      assign(weights[static_cast<std::size_t>(row + way - first)], upper.subspan(1));
    }
  }

  Weight above_;
  Weight below_;
  Outcome trials_;
  Outcome slope_;
  Outcome last_;
  Budget& budget_;
  Outcome peak_ = 0;
  /// The rows so far; their weight, and that of the tails beyond them, where the peak has 1.
  std::uint64_t rows_ = 1;
  double sum_ = 1;
  double tails_ = 0;
};

/// Every roll is of `enough − 1` trials, and n tries have C(n − 1, k − 1) yes^k no^(n − k) of the rolls of n.
Table exact_tries(Outcome successes, const Weight& yes, const Weight& no, Outcome enough, Budget& budget) {
  const Weight all = yes + no;
  const Weight total = checked_power(all, static_cast<std::uint64_t>(enough - 1));
  const std::size_t last = static_cast<std::size_t>(enough - successes);
  const double width = real(width_of(total));
  budget.spend(3 * cost_of_power(width) + real(last) * (width + row_overhead) * real(8 + 4 * width_of(all)));
  Weights weights(last + 1, width_of(total));
  Limbs rolls = to_limbs(checked_power(yes, static_cast<std::uint64_t>(successes)) * checked_power(all, last - 1));
  rolls.resize(weights.width() + width_of(all) + 1);
  const Limbs failing = to_limbs(no);
  const Limbs any = to_limbs(all);
  assign(weights[last], to_limbs(total));
  for (std::size_t row = 0; row < last; ++row) {
    if (row > 0) {
      multiply(rolls, failing);
      multiply(rolls, static_cast<Limb>(static_cast<std::size_t>(successes) + row - 1));
      divide_exactly(rolls, any);
      divide_exactly(rolls, static_cast<Limb>(row));
    }
    assign(weights[row], rolls);
    subtract(weights[last], rolls);
  }
  return Table::spaced(successes, 1, std::move(weights), total);
}

}  // namespace

Table successes_in(Outcome trials, const Weight& yes, const Weight& no, double error, Budget& budget) {
  return Bell(yes, no, trials, -1, trials, budget).table(share_of(yes, yes + no) * real(trials + 1), error);
}

Table tries_until(Outcome successes, const Weight& yes, const Weight& no, Outcome enough, Budget& budget) {
  if (enough > 0 && enough <= successes) return Table::constant(enough);
  const bool has_end = enough > 0 && real(enough) <= most_trials;
  const double bits = real(enough - 1) * bits_of(yes + no);
  if (has_end && !is_too_long(bits, {}, budget) && limits::memory.allows(real(enough - successes) * bits / 2))
    return exact_tries(successes, yes, no, enough, budget);
  const double peak = successes == 1 ? 0 : share_of(no, yes) * real(successes - 1);
  if (!has_end && real(successes) + peak > most_trials) limits::rows.refuse();
  const Outcome last = has_end ? enough - successes - 1 : largest_outcome;
  const Table noes = Bell(no, yes + no, successes, 1, last, budget).table(peak, budget.tolerance);
  Table tries = starting_at(0, noes, budget).shifted(successes);
  if (!has_end) return tries;
  // It takes enough tries if one fewer have too few yeses.
  const Table yeses = successes_in(enough - 1, yes, no, budget.tolerance, budget);
  Weight too_few = 1;
  for (std::size_t row = 0; row < yeses.row_from(successes); ++row) too_few += yeses.count(row);
  Mixer mixer(budget);
  mixer.add(too_few, Table::constant(enough));
  mixer.add(yeses.total() + 2 - too_few, tries);
  return mixer.finish().plus(yeses.accuracy() + Accuracy{.rounding = share_of(2, yeses.total())});
}

}  // namespace pipwise::detail
