// Any sum of custom dice, by J. C. P. Miller's recurrence for the power of a polynomial, widened to a product of
// powers.
//
// With n_i dice whose faces are the polynomial A_i, the sum is P = Π A_i^n_i. Put Q = Π A_i and
// R = Q Σ n_i x A_i' / A_i, both short polynomials. Then Q · x P' = R · P, and comparing coefficients gives
//
//     k q_0 c_k = Σ_(j ≥ 1) (r_j + j q_j − k q_j) c_(k−j).
//
// So a row costs one small multiple for each term of Q, however many dice there are. It needs only the rows
// below it, so the recurrence can stop anywhere.
#include <algorithm>
#include <map>

#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {
namespace {

struct Coefficients {
  Weight q;
  Weight r;
};

/// Q and R by exponent, as far as the shape goes. R has no term where Q has none.
std::map<std::size_t, Coefficients> short_polynomials(std::span<const Term> terms, const SumShape& shape) {
  std::map<std::size_t, Coefficients> product{{0, {1, 0}}};
  for (const auto& [die, count] : terms) {
    std::map<std::size_t, Coefficients> next;
    for (std::size_t face = 0; face < die.size(); ++face) {
      const Outcome steps = (die.outcome(face) - die.min()) / shape.step;
      if (real(steps) >= shape.grid_rows) break;
      const auto shift = static_cast<std::size_t>(steps);
      const Weight weight = die.count(face);
      const Weight slope = weight * shift * count;
      for (const auto& [exponent, before] : product) {
        if (real(exponent + shift) >= shape.grid_rows) break;
        Coefficients& after = next[exponent + shift];
        after.q += before.q * weight;
        after.r += before.r * weight + before.q * slope;
      }
    }
    product = std::move(next);
  }
  return product;
}

/// The factor of c_(k−j) as k counts up, kept as a sign and a magnitude. It changes sign at most once.
struct Factor {
  std::size_t distance;
  Limbs fall;
  Limbs magnitude;
  bool negative = false;

  /// Call once for each k, from k = j on.
  void apply(Row sum, ConstRow count) {
    if (negative) {
      subtract_product(sum, count, magnitude);
      add(magnitude, fall);
      return;
    }
    add_product(sum, count, magnitude);
    if (compare(magnitude, fall) >= 0) return subtract(magnitude, fall);
    const Limbs before = magnitude;
    assign(magnitude, fall);
    subtract(magnitude, before);
    negative = true;
  }
};

}  // namespace

double sum_miller_cost(std::span<const Term> terms, const SumShape& shape) {
  constexpr double map_overhead = 200;
  double factors = 1;
  double degree = 0;
  double bits = 0;
  double set_up = 0;
  for (const auto& [die, count] : terms) {
    bits += bits_of(die.total());
    const double faces = std::min(real(die.size()), shape.grid_rows);
    set_up += factors * faces * (3 * width_for_bits(bits) * real(die.width()) + map_overhead);
    degree += real(die.max() - die.min()) / real(shape.step);
    factors = std::min({factors * faces, degree + 1, shape.grid_rows});
  }
  return set_up + shape.grid_rows * (factors + 2) * (shape.width * width_for_bits(bits) + 2 * row_overhead);
}

Weights miller_counts(std::span<const Term> terms, const SumShape& shape, std::size_t width) {
  Weights counts(static_cast<std::size_t>(shape.grid_rows), width);
  assign(counts[0], to_limbs(lowest_count_of(terms)));

  const auto polynomials = short_polynomials(terms, shape);
  std::vector<Factor> factors;
  for (const auto& [exponent, term] : polynomials) {
    if (exponent == 0) continue;
    // The factor falls from r_j, by q_j for each row, and the number of rows fits a limb.
    factors.emplace_back(Factor{exponent, to_limbs(term.q), to_limbs(term.r)})
        .magnitude.resize(width_of(term.q + term.r) + 1);
  }
  const Limbs first = to_limbs(polynomials.at(0).q);
  Limbs divisor(first.size() + 1);
  Limbs sum(counts.width() + divisor.size());
  for (std::size_t k = 1; k < counts.size(); ++k) {
    std::ranges::fill(sum, 0);
    for (Factor& factor : factors) {
      if (factor.distance > k) break;
      factor.apply(sum, counts[k - factor.distance]);
    }
    add(divisor, first);
    divide_exactly(sum, divisor);
    assign(counts[k], sum);
  }
  return counts;
}

Table sum_miller(std::span<const Term> terms, const SumShape& shape, Outcome lowest) {
  Weight total = total_of(terms);
  Weights counts = miller_counts(terms, shape, width_of(total));
  return Table::spaced(lowest, shape.step, std::move(counts), std::move(total));
}

}  // namespace pipwise::detail
