// The sum of the k highest of n like dice, by the face t of the k-th die and the number j < k of dice above it.
//
// Let B(x) be the faces above t, measured from t. Face t has weight w, and the faces below it b. Then those rolls give
//
//     x^(k t) Σ_j C(n, j) U(n − j) B(x)^j,
//
// where U(m) counts the rolls of m dice with none above t and at most r = n − k below it:
//
//     U(r) = (w + b)^r,    U(m + 1) = (w + b) U(m) − C(m, r) b^(r+1) w^(m−r).
//
// The sum goes by Horner's rule. To multiply by B, multiply by (1 − x) B and take running sums: that polynomial has a
// term only where the weight changes from one face to the next, so an ordinary die needs two additions for each row.
#include "pool/question.hpp"

namespace pipwise::detail {
namespace {

/// A term of (1 − x) B.
struct Change {
  std::size_t distance;
  Limbs magnitude;
  bool rising;
};

/// Where the weight differs from that one step lower, by steps from the lowest face.
std::vector<Change> changes_of(const Table& die) {
  std::vector<Change> changes;
  const auto note = [&](std::size_t place, const Weight& difference) {
    if (difference != 0) changes.push_back({place, to_limbs(difference), difference > 0});
  };
  for (std::size_t row = 0; row < die.size(); ++row) {
    const auto place = static_cast<std::size_t>((die.outcome(row) - die.min()) / die.step());
    const bool has_next = row + 1 < die.size() && die.outcome(row + 1) - die.outcome(row) == die.step();
    note(place + 1, (has_next ? die.count(row + 1) : 0) - die.count(row));
    if (row + 1 < die.size() && !has_next) {
      note(static_cast<std::size_t>((die.outcome(row + 1) - die.min()) / die.step()), die.count(row + 1));
    }
  }
  return changes;
}

/// (1 − x) B for the face in `row`, which is `place` steps up.
std::vector<Change> changes_above(const Table& die, std::size_t row, std::size_t place, std::span<const Change> all) {
  std::vector<Change> changes;
  if (row + 1 == die.size()) return changes;
  const auto next = static_cast<std::size_t>((die.outcome(row + 1) - die.min()) / die.step());
  changes.push_back({next - place, to_limbs(die.count(row + 1)), true});
  for (const Change& change : all) {
    if (change.distance > next) changes.push_back({change.distance - place, change.magnitude, change.rising});
  }
  return changes;
}

/// The rows of `product` up to `degree + reach` become B times the rows of `factor` up to `degree`.
void multiply_by_faces(Weights& product, const Weights& factor, std::size_t degree, std::size_t reach,
                       std::span<const Change> changes) {
  assign(product[0], {});
  for (std::size_t row = 1; row <= degree + reach; ++row) {
    const Row sum = product[row];
    assign(sum, product[row - 1]);
    for (const auto& [distance, magnitude, rising] : changes) {
      if (distance > row) break;
      if (row - distance > degree) continue;
      const ConstRow term = factor[row - distance];
      if (magnitude.size() == 1 && magnitude[0] == 1) {
        rising ? add(sum, term) : subtract(sum, term);
      } else {
        rising ? add_product(sum, term, magnitude) : subtract_product(sum, term, magnitude);
      }
    }
  }
}

/// C(n, j) U(n − j), from j = k − 1 down to 0.
class Coefficients {
 public:
  Coefficients(std::uint64_t dice, std::uint64_t kept, const Weight& at, const Weight& below)
      : dropped_(dice - kept),
        others_(dropped_),
        at_(at),
        at_or_below_(at + below),
        rolls_(checked_power(at_or_below_, dropped_)),
        excess_(checked_power(below, dropped_ + 1)) {}

  /// `choices` is C(n, j).
  Limbs next(const Weight& choices) {
    rolls_ = rolls_ * at_or_below_ - excess_;
    ++others_;
    excess_ = excess_ * at_ * others_ / (others_ - dropped_);
    return to_limbs(rolls_ * choices);
  }

 private:
  std::uint64_t dropped_;
  std::uint64_t others_;
  Weight at_;
  Weight at_or_below_;
  Weight rolls_;
  Weight excess_;
};

}  // namespace

Table keep_highest(const Term& dice, std::uint64_t kept, Budget& budget) {
  const auto& [die, count] = dice;
  const Sum range(die, kept);
  Weight total = checked_power(die.total(), count);
  const std::size_t width = width_of(total);
  const auto steps = static_cast<std::size_t>((die.max() - die.min()) / die.step());
  const std::vector<Change> changes = changes_of(die);
  const double row_cost = (real(changes.size()) / 2 + 2) * (real(width) * real(die.width()) + row_overhead);
  const double coefficient_cost = real(width) * (real(width) / 4 + 10) + 50 * row_overhead;
  budget.spend(real(die.size()) * real(kept) * (real(kept) * real(steps) / 4 * row_cost + coefficient_cost));

  const auto k = static_cast<std::size_t>(kept);
  std::vector<Weight> choices{1};
  for (std::size_t j = 1; j < k; ++j) choices.push_back(choices.back() * (count - j + 1) / j);
  Weights sums(k * steps + 1, width);
  Weights horner((k - 1) * steps + 1, width);
  Weights scratch(horner.size(), width);
  Weight below = 0;
  for (std::size_t row = 0; row < die.size(); below += die.count(row++)) {
    const auto place = static_cast<std::size_t>((die.outcome(row) - die.min()) / die.step());
    const std::vector<Change> above = changes_above(die, row, place, changes);
    Coefficients coefficients(count, kept, die.count(row), below);
    std::size_t degree = 0;
    assign(horner[0], coefficients.next(choices[k - 1]));
    for (std::size_t j = k - 1; j-- > 0; degree += steps - place) {
      multiply_by_faces(scratch, horner, degree, steps - place, above);
      std::swap(horner, scratch);
      assign(horner[0], coefficients.next(choices[j]));
    }
    for (std::size_t at = 0; at <= degree; ++at) add(sums[k * place + at], horner[at]);
  }
  return Table::spaced(range.min(), die.step(), std::move(sums), std::move(total));
}

}  // namespace pipwise::detail
