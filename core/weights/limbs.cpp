#include "weights/limbs.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "weights/lanes.hpp"

namespace pipwise::detail {
namespace {

using Wide = std::uint64_t;

static_assert(std::endian::native == std::endian::little, "rows are copied to and from cpp_int as bytes");

Wide pair_at(const Limb* limbs) {
  Wide pair = 0;
  std::memcpy(&pair, limbs, sizeof(pair));
  return pair;
}

void carry_into(Row row, std::size_t at, Wide carry) {
  for (; carry != 0 && at < row.size(); ++at) {
    carry += row[at];
    row[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
}

void borrow_from(Row row, std::size_t at, Limb borrow) {
  for (; borrow != 0 && at < row.size(); ++at) {
    const Limb before = row[at];
    row[at] = before - borrow;
    borrow = before < borrow ? 1 : 0;
  }
}

/// The inverse of an odd number modulo 2^64. The first guess has five right bits, and each Newton step doubles them.
Wide inverse_of(Wide odd) {
  Wide inverse = (3 * odd) ^ 2U;
  for (int step = 0; step < 4; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

/// Hensel division (T. Jebelean, "An algorithm for exact division", 1993): each digit of the quotient is the lowest
/// digit left times the inverse of the divisor, so no division instruction is needed. Each digit waits for the borrow
/// of the one before, so a digit here is two limbs. `next_limb` gives the dividend, and then zeros.
template <class NextLimb>
void divide_into(Row quotient, Limb divisor, NextLimb next_limb) {
  const int twos = std::countr_zero(divisor);
  const Wide odd = divisor >> twos;
  const Wide inverse = inverse_of(odd);
  Wide ahead = next_limb();
  Wide borrow = 0;
  const auto next_digit = [&] {
    const Wide pair = ahead | Wide{next_limb()} << limb_bits;
    ahead = next_limb();
    const Wide shifted = pair >> twos | ahead << limb_bits << (static_cast<int>(limb_bits) - twos);
    const Wide left = shifted - borrow;
    const Wide digit = left * inverse;
    // The low half of digit × odd is `left`, so the carry out of its lowest limb is whatever makes that so.
    borrow = (((digit >> limb_bits) * odd + (~left >> limb_bits)) >> limb_bits) + (shifted < borrow ? 1 : 0);
    return digit;
  };
  std::size_t at = 0;
  for (; at + 1 < quotient.size(); at += 2) {
    const Wide digit = next_digit();
    std::memcpy(&quotient[at], &digit, sizeof(digit));
  }
  if (at < quotient.size()) quotient[at] = static_cast<Limb>(next_digit());
}

/// Sets each of `length` columns to the sum of the multiples of the limbs in its place.
void fill_columns(std::int64_t* columns, std::size_t length, std::span<const Multiple> multiples) {
#ifdef __wasm_simd128__
  if (length >= lane_count) {
    // The products are unsigned, so minus a limb is taken as its complement, less 2^32 − 1.
    std::int64_t excess = 0;
    for (const Multiple& each : multiples) excess += std::int64_t{std::min(each.factor, 0)} * 0xFFFFFFFF;
    // The last four overlap those before them.
    for (std::size_t at = 0;; at = std::min(at + lane_count, length - lane_count)) {
      v128_t lows = wasm_i64x2_splat(excess);
      v128_t highs = lows;
      for (const Multiple& each : multiples) {
        const auto [low, high] = wide_products(load(each.limbs + at) ^ each.signs, each.magnitude);
        lows = wasm_i64x2_add(lows, low);
        highs = wasm_i64x2_add(highs, high);
      }
      wasm_v128_store(columns + at, lows);
      wasm_v128_store(columns + at + 2, highs);
      if (at + lane_count == length) return;
    }
  }
#endif
  for (std::size_t at = 0; at < length; ++at) {
    std::int64_t column = 0;
#ifdef __wasm_simd128__
#pragma clang loop vectorize(disable)
#endif
    for (const Multiple& each : multiples) column += std::int64_t{each.limbs[at]} * each.factor;
    columns[at] = column;
  }
}

}  // namespace

int compare(ConstRow left, ConstRow right) {
  left = trimmed(left);
  right = trimmed(right);
  if (left.size() != right.size()) return left.size() < right.size() ? -1 : 1;
  for (std::size_t at = left.size(); at-- > 0;) {
    if (left[at] != right[at]) return left[at] < right[at] ? -1 : 1;
  }
  return 0;
}

void assign(Row row, ConstRow value) {
  for (std::size_t at = 0; at < row.size(); ++at) row[at] = at < value.size() ? value[at] : 0;
}

void add(Row sum, ConstRow term) {
  const std::size_t size = std::min(sum.size(), term.size());
  Wide carry = 0;
  for (std::size_t at = 0; at + 1 < size; at += 2) {
    const Wide before = pair_at(&sum[at]);
    const Wide plain = before + pair_at(&term[at]);
    const Wide after = plain + carry;
    carry = (plain < before ? 1U : 0U) | (after < plain ? 1U : 0U);
    std::memcpy(&sum[at], &after, sizeof(after));
  }
  carry_into(sum, size - size % 2, size % 2 == 1 ? carry + term[size - 1] : carry);
}

void subtract(Row difference, ConstRow term) {
  const std::size_t size = std::min(difference.size(), term.size());
  std::int64_t carry = 0;
  for (std::size_t at = 0; at < size; ++at) {
    carry += std::int64_t{difference[at]} - term[at];
    difference[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
  borrow_from(difference, size, static_cast<Limb>(-carry));
}

void slide(Row sum, ConstRow previous, ConstRow entering, ConstRow leaving) {
  std::int64_t carry = 0;
  for (std::size_t at = 0; at < sum.size(); ++at) {
    carry += std::int64_t{previous[at]} + entering[at] - leaving[at];
    sum[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
}

void slide_column(Row rows, std::size_t stride, ConstRow terms, std::size_t enters, std::size_t leaves) {
  // Before its start, an index wraps round to past the end.
  const auto term = [terms](std::size_t at) { return at < terms.size() ? terms[at] : 0; };
  std::int64_t carry = 0;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    carry += std::int64_t{at < stride ? 0 : rows[at - stride]} + term(at - enters) - term(at - leaves);
    rows[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
}

void take_running_sums(Row rows, std::size_t stride) {
  Wide carry = 0;
  for (std::size_t at = stride; at < rows.size(); ++at) {
    carry += Wide{rows[at]} + rows[at - stride];
    rows[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
}

void add_product(Row sum, ConstRow left, Limb right) {
  const std::size_t size = std::min(sum.size(), left.size());
  Wide carry = 0;
  for (std::size_t at = 0; at < size; ++at) {
    carry += Wide{left[at]} * right + sum[at];
    sum[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
  carry_into(sum, size, carry);
}

void subtract_product(Row difference, ConstRow left, Limb right) {
  const std::size_t size = std::min(difference.size(), left.size());
  Wide borrow = 0;
  for (std::size_t at = 0; at < size; ++at) {
    // Complementing turns the subtraction into an addition, whose carry is the borrow.
    borrow += Wide{left[at]} * right + static_cast<Limb>(~difference[at]);
    difference[at] = ~static_cast<Limb>(borrow);
    borrow >>= limb_bits;
  }
  borrow_from(difference, size, static_cast<Limb>(borrow));
}

void add_product(Row sum, ConstRow left, ConstRow right) {
  if (right.size() == 1) return add_product(sum, left, right[0]);
  left = trimmed(left);
  right = trimmed(right);
  if (left.size() < right.size()) std::swap(left, right);
  for (std::size_t at = 0; at < std::min(right.size(), sum.size()); ++at) add_product(sum.subspan(at), left, right[at]);
}

void subtract_product(Row difference, ConstRow left, ConstRow right) {
  if (right.size() == 1) return subtract_product(difference, left, right[0]);
  left = trimmed(left);
  right = trimmed(right);
  if (left.size() < right.size()) std::swap(left, right);
  for (std::size_t at = 0; at < std::min(right.size(), difference.size()); ++at) {
    subtract_product(difference.subspan(at), left, right[at]);
  }
}

void multiply(Row product, Limb factor) {
  Wide carry = 0;
  for (Limb& limb : product) {
    carry += Wide{limb} * factor;
    limb = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
}

void multiply(Row product, ConstRow factor) {
  factor = trimmed(factor);
  if (factor.size() == 1) return multiply(product, factor[0]);
  // From the top down, each limb is read before any partial product lands on it.
  for (std::size_t at = trimmed(product).size(); at-- > 0;) {
    add_product(product.subspan(at), factor, std::exchange(product[at], 0));
  }
}

void shift_down(Row row, std::size_t bits) {
  const std::size_t skipped = bits / limb_bits;
  const auto limb = [&](std::size_t at) -> Wide { return at < row.size() ? row[at] : 0; };
  for (std::size_t at = 0; at < row.size(); ++at) {
    row[at] = static_cast<Limb>((limb(at + skipped) | limb(at + skipped + 1) << limb_bits) >> (bits % limb_bits));
  }
}

void divide(Row quotient, Limb divisor) {
  Wide rest = 0;
  for (std::size_t at = quotient.size(); at-- > 0; rest %= divisor) {
    rest = rest << limb_bits | quotient[at];
    quotient[at] = static_cast<Limb>(rest / divisor);
  }
}

void divide_exactly(Row quotient, Limb divisor) {
  divide_into(quotient, divisor,
              [quotient, at = std::size_t{0}]() mutable { return at < quotient.size() ? quotient[at++] : 0; });
}

void divide_exactly(Row quotient, ConstRow divisor) {
  divisor = trimmed(divisor);
  if (divisor.size() == 1) return divide_exactly(quotient, divisor[0]);
  std::size_t lowest = 0;
  while (divisor[lowest] == 0) ++lowest;
  const std::size_t twos = lowest * limb_bits + static_cast<std::size_t>(std::countr_zero(divisor[lowest]));
  Limbs odd(divisor.begin(), divisor.end());
  shift_down(odd, twos);
  shift_down(quotient, twos);
  const auto inverse = static_cast<Limb>(inverse_of(odd[0]));
  for (std::size_t at = 0; at < quotient.size(); ++at) {
    const Limb digit = quotient[at] * inverse;
    if (digit != 0) subtract_product(quotient.subspan(at), odd, digit);
    quotient[at] = digit;
  }
}

void accumulate(std::int64_t* columns, ConstRow row, std::int32_t factor) {
  std::size_t at = 0;
#ifdef __wasm_simd128__
  const Lanes magnitude = four_of(static_cast<Limb>(factor < 0 ? -factor : factor));
  const auto pass = [&](const auto& combine) {
    for (; at + lane_count <= row.size(); at += lane_count) {
      const auto [low, high] = wide_products(load(&row[at]), magnitude);
      wasm_v128_store(columns + at, combine(wasm_v128_load(columns + at), low));
      wasm_v128_store(columns + at + 2, combine(wasm_v128_load(columns + at + 2), high));
    }
  };
  factor < 0 ? pass(wasm_i64x2_sub) : pass(wasm_i64x2_add);
#pragma clang loop vectorize(disable)
#endif
  for (; at < row.size(); ++at) columns[at] += std::int64_t{row[at]} * factor;
}

void combine_and_divide(Row quotient, std::span<const Multiple> multiples, std::size_t length, Limb divisor,
                        std::int64_t* columns) {
  fill_columns(columns, length, multiples);
  columns[length] = columns[length + 1] = columns[length + 2] = 0;
  divide_into(quotient, divisor, [columns, carry = std::int64_t{0}]() mutable {
    carry = (carry >> limb_bits) + *columns++;
    return static_cast<Limb>(carry);
  });
}

void settle_running_sums(Row rows, const std::int64_t* columns, std::size_t stride) {
  std::int64_t carry = 0;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    carry += columns[at] + (at < stride ? 0 : rows[at - stride]);
    rows[at] = static_cast<Limb>(carry);
    carry >>= limb_bits;
  }
}

Limbs to_limbs(const Weight& weight) {
  const auto& backend = weight.backend();
  Limbs limbs(backend.size() * sizeof(*backend.limbs()) / sizeof(Limb));
  std::memcpy(limbs.data(), backend.limbs(), limbs.size() * sizeof(Limb));
  limbs.resize(trimmed(limbs).size());
  return limbs;
}

Weight to_weight(ConstRow row) {
  row = trimmed(row);
  Weight weight;
  if (row.empty()) return weight;
  auto& backend = weight.backend();
  constexpr std::size_t bytes = sizeof(*backend.limbs());
  const std::size_t size = (row.size_bytes() + bytes - 1) / bytes;
  backend.resize(size, size);
  backend.limbs()[size - 1] = 0;
  std::memcpy(backend.limbs(), row.data(), row.size_bytes());
  return weight;
}

}  // namespace pipwise::detail
