// The convolution of two tables by a number-theoretic transform.
//
// Each table is laid out as one long row of limbs, with a gap after every weight that leaves room for the products
// (Kronecker substitution). One convolution of limbs then holds all the sums. It is taken modulo three primes, whose
// product is above any sum of limb products, and put together by Garner's rule.
//
// The loops over a block have no branches and one constant factor, so that the compiler turns them into SIMD.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "distribution/convolve.hpp"

namespace pipwise::detail {
namespace {

using Wide = std::uint64_t;

/// Each is below 2^30, and 2^24 divides one less than it. Their product is above 2^85.
struct Prime {
  Limb modulus;
  Limb generator;
};
constexpr std::array<Prime, 3> primes{{{167772161, 3}, {469762049, 3}, {754974721, 11}}};

/// At this length the five arrays take 150 MB, and a sum has about 2^21 products of at most 2^64 each.
constexpr double longest_transform = 1 << 23;

constexpr Limb power(Wide base, Wide exponent, Limb modulus) {
  Wide result = 1;
  for (base %= modulus; exponent > 0; exponent /= 2, base = base * base % modulus) {
    if (exponent % 2 == 1) result = result * base % modulus;
  }
  return static_cast<Limb>(result);
}

constexpr Limb inverse(Wide number, Limb modulus) { return power(number, modulus - 2, modulus); }

constexpr Limb below(Limb number, Limb bound) { return std::min(number, number - bound); }

/// Multiplies by a constant with no division (Shoup): `quotient` is factor × 2^32 / modulus, rounded down.
struct Multiplier {
  Limb factor;
  Limb quotient;
  Limb modulus;

  static constexpr Multiplier by(Limb factor, Limb modulus) {
    return {factor, static_cast<Limb>((Wide{factor} << limb_bits) / modulus), modulus};
  }
  /// Takes any limb, and gives a residue below twice the modulus.
  Limb times(Limb number) const {
    return number * factor - static_cast<Limb>((Wide{number} * quotient) >> limb_bits) * modulus;
  }
};

/// Transforms of one length modulo one prime. Residues are kept below twice the modulus.
class Transform {
 public:
  Transform(Prime prime, std::size_t length) : modulus_(prime.modulus), roots_(std::max<std::size_t>(length / 2, 1)) {
    for (int step = 0; step < 5; ++step) minus_inverse_ *= 2 + modulus_ * minus_inverse_;
    // Block b of every level is split by the same root, that of the reversed bits of b. It is stored times 2^32.
    roots_[0] = static_cast<Limb>((Wide{1} << limb_bits) % modulus_);
    for (std::size_t half = 1; half < roots_.size(); half *= 2) {
      const auto turn = Multiplier::by(power(prime.generator, (modulus_ - 1) / (4 * half), modulus_), modulus_);
      for (std::size_t at = 0; at < half; ++at) roots_[half + at] = below(turn.times(roots_[at]), modulus_);
    }
  }

  /// Depth first, so that all but the top levels run in the cache.
  void forward(Row values, std::size_t block = 0) const {
    if (values.size() > small_block) {
      split(values.data(), values.size() / 2, block);
      forward(values.first(values.size() / 2), 2 * block);
      return forward(values.last(values.size() / 2), 2 * block + 1);
    }
    for (std::size_t half = values.size() / 2, blocks = 1; half > 0; half /= 2, blocks *= 2) {
      for (std::size_t at = 0; at < blocks; ++at) split(values.data() + 2 * half * at, half, block * blocks + at);
    }
  }

  /// The transpose of `forward`, which undoes it but for a factor of the length and the sign of each index.
  void backward(Row values, std::size_t block = 0) const {
    if (values.size() > small_block) {
      backward(values.first(values.size() / 2), 2 * block);
      backward(values.last(values.size() / 2), 2 * block + 1);
      return merge(values.data(), values.size() / 2, block);
    }
    for (std::size_t half = 1, blocks = values.size() / 2; blocks > 0; half *= 2, blocks /= 2) {
      for (std::size_t at = 0; at < blocks; ++at) merge(values.data() + 2 * half * at, half, block * blocks + at);
    }
  }

  /// Montgomery's product, whose 2^−32 the last factor takes out again together with the length.
  void multiply(Row values, ConstRow others) const {
    const auto scale =
        Multiplier::by(static_cast<Limb>(Wide{roots_[0]} * inverse(values.size(), modulus_) % modulus_), modulus_);
    for (std::size_t at = 0; at < values.size(); ++at) {
      const Wide product = Wide{values[at]} * others[at];
      const Limb multiple = static_cast<Limb>(product) * minus_inverse_;
      values[at] = scale.times(static_cast<Limb>((product + Wide{multiple} * modulus_) >> limb_bits));
    }
  }

 private:
  static constexpr std::size_t small_block = 1024;

  /// From w 2^32 = quotient × modulus + stored, both w and the quotient follow without dividing.
  Multiplier root(std::size_t block) const {
    const Limb quotient = roots_[block] * minus_inverse_;
    return {static_cast<Limb>((Wide{quotient} * modulus_ + roots_[block]) >> limb_bits), quotient, modulus_};
  }

  void split(Limb* low, std::size_t half, std::size_t block) const {
    const Multiplier turn = root(block);
    const Limb bound = 2 * modulus_;
    Limb* high = low + half;
    for (std::size_t at = 0; at < half; ++at) {
      const Limb turned = turn.times(high[at]);
      high[at] = below(low[at] + bound - turned, bound);
      low[at] = below(low[at] + turned, bound);
    }
  }

  void merge(Limb* low, std::size_t half, std::size_t block) const {
    const Multiplier turn = root(block);
    const Limb bound = 2 * modulus_;
    Limb* high = low + half;
    for (std::size_t at = 0; at < half; ++at) {
      const Limb difference = low[at] + bound - high[at];
      low[at] = below(low[at] + high[at], bound);
      high[at] = turn.times(difference);
    }
  }

  Limb modulus_;
  Limb minus_inverse_ = 1;
  Limbs roots_;
};

Limbs laid_out(const Table& table, Outcome step, std::size_t stride, std::size_t length, Limb modulus) {
  const auto reduce = Multiplier::by(1, modulus);
  Limbs values(length);
  for (std::size_t row = 0; row < table.size(); ++row) {
    Limb* slot = values.data() + static_cast<std::size_t>((table.outcome(row) - table.min()) / step) * stride;
    for (const Limb limb : trimmed(table.weight(row))) *slot++ = reduce.times(limb);
  }
  return values;
}

/// The number with these residues, as three limbs.
std::array<Limb, 3> put_together(Limb first, Limb second, Limb third) {
  constexpr Limb p = primes[0].modulus;
  constexpr Limb q = primes[1].modulus;
  constexpr Limb r = primes[2].modulus;
  constexpr Wide both = Wide{p} * q;
  constexpr auto over_p = Multiplier::by(inverse(p, q), q);
  constexpr auto by_p = Multiplier::by(p, r);
  constexpr auto over_both = Multiplier::by(inverse(both, r), r);
  const Limb x = below(first, p);
  const Limb y = below(over_p.times(second + q - x), q);
  const Limb z = below(over_both.times(third + 3 * r - x - by_p.times(y)), r);
  const Wide low = x + Wide{y} * p + Wide{z} * static_cast<Limb>(both);
  const Wide high = (low >> limb_bits) + z * (both >> limb_bits);
  return {static_cast<Limb>(low), static_cast<Limb>(high), static_cast<Limb>(high >> limb_bits)};
}

}  // namespace

double convolve_transform_cost(double grid_rows, Extent left, Extent right) {
  const double limbs = grid_rows * (left.width + right.width - 1);
  const double products = std::min(left.rows, right.rows) * std::min(left.width, right.width);
  if (limbs > longest_transform || products > longest_transform / 4) return std::numeric_limits<double>::infinity();
  const double levels = std::ceil(std::log2(limbs + 1));
  constexpr double set_up = 10'000;
  return set_up + std::exp2(levels) * (3 * levels + 30);
}

Table convolve_transform(const Table& left, const Table& right, const Grid& grid) {
  Weight total = left.total() * right.total();
  Weights sums(static_cast<std::size_t>(grid.rows), width_of(total));
  const std::size_t stride = width_of(left.total()) + width_of(right.total()) - 1;
  const std::size_t length = std::bit_ceil(sums.size() * stride);
  const bool is_square = left.shifted(right.min() - left.min()) == right;
  std::array<Limbs, primes.size()> residues;
  for (std::size_t at = 0; at < primes.size(); ++at) {
    const Transform transform(primes[at], length);
    const auto transformed = [&](const Table& table) {
      Limbs values = laid_out(table, grid.step, stride, length, primes[at].modulus);
      transform.forward(values);
      return values;
    };
    residues[at] = transformed(left);
    transform.multiply(residues[at], is_square ? residues[at] : transformed(right));
    transform.backward(residues[at]);
  }
  for (std::size_t row = 0; row < sums.size(); ++row) {
    for (std::size_t limb = 0; limb < stride; ++limb) {
      const std::size_t at = (length - (row * stride + limb)) & (length - 1);
      add(sums[row].subspan(limb), put_together(residues[0][at], residues[1][at], residues[2][at]));
    }
  }
  return Table::spaced(grid.first, grid.step, std::move(sums), std::move(total));
}

}  // namespace pipwise::detail
