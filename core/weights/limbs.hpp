/// Arithmetic on big integers that lie in a table's own memory, as rows of little-endian 32-bit limbs.
///
/// Every result is taken modulo 2^(32 × the length of the row written), so a value may pass below zero on the way.
/// A row that is read may be shorter or longer than the one written, but may not overlap it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pipwise/numbers.hpp"

namespace pipwise::detail {

using Limb = std::uint32_t;
using Row = std::span<Limb>;
using ConstRow = std::span<const Limb>;
using Limbs = std::vector<Limb>;

inline constexpr unsigned limb_bits = 32;

/// Without its leading zero limbs.
inline ConstRow trimmed(ConstRow row) {
  std::size_t size = row.size();
  while (size > 0 && row[size - 1] == 0) --size;
  return row.first(size);
}

inline bool is_zero(ConstRow row) { return trimmed(row).empty(); }

/// Negative, zero or positive, as `left` is less than, equal to or greater than `right`.
int compare(ConstRow left, ConstRow right);

void assign(Row row, ConstRow value);
void add(Row sum, ConstRow term);
void subtract(Row difference, ConstRow term);
/// `previous + entering − leaving`, in one pass over rows of one length.
void slide(Row sum, ConstRow previous, ConstRow entering, ConstRow leaving);
/// The same down a whole column of rows of `stride` limbs: each gains `terms`, begun at the limb `enters`, and loses
/// them again from `leaves` on.
void slide_column(Row rows, std::size_t stride, ConstRow terms, std::size_t enters, std::size_t leaves);
/// Divides by 1 − 2^(32 × `stride`): each run of `stride` limbs gains the sum of those before it.
void take_running_sums(Row rows, std::size_t stride);
void add_product(Row sum, ConstRow left, Limb right);
void add_product(Row sum, ConstRow left, ConstRow right);
/// The same where `left` is as long as `sum`. For short rows it is done in the caller, as the call would take longer.
[[gnu::always_inline]] inline void add_product_in_line(Row sum, ConstRow left, ConstRow right) {
  constexpr std::size_t longest = 12;
  if (sum.size() > longest) return add_product(sum, left, right);
  std::size_t used = left.size();
  while (used > 1 && left[used - 1] == 0) --used;
  for (std::size_t shift = 0; shift < right.size(); ++shift) {
    std::uint64_t carry = 0;
    for (std::size_t at = 0; shift + at < sum.size() && (at < used || carry != 0); ++at) {
      carry += std::uint64_t{left[at]} * right[shift] + sum[shift + at];
      sum[shift + at] = static_cast<Limb>(carry);
      carry >>= limb_bits;
    }
  }
}
void subtract_product(Row difference, ConstRow left, Limb right);
void subtract_product(Row difference, ConstRow left, ConstRow right);
void multiply(Row product, Limb factor);
void multiply(Row product, ConstRow factor);

void shift_down(Row row, std::size_t bits);
/// Rounds down.
void divide(Row quotient, Limb divisor);
/// Divides by a positive number that leaves no remainder.
void divide_exactly(Row quotient, Limb divisor);
void divide_exactly(Row quotient, ConstRow divisor);

/// The factors that go into one column add up to less than this in size, so that it stays inside 63 bits.
inline constexpr double largest_factors = 0x1p31;

/// Adds a multiple of each limb to the column in its place, with no carries.
void accumulate(std::int64_t* columns, ConstRow row, std::int32_t factor);

/// Four limbs in one SIMD register; see lanes.hpp.
using Lanes [[gnu::vector_size(16)]] = Limb;

/// A row times a small number.
struct Multiple {
  [[gnu::always_inline]] void set(const Limb* row, std::int32_t times) {
    magnitude = Lanes{} + static_cast<Limb>(times < 0 ? -times : times);
    signs = Lanes{} + static_cast<Limb>(times >> 31);
    limbs = row;
    factor = times;
  }

  Lanes magnitude;
  Lanes signs;
  const Limb* limbs;
  std::int32_t factor;
};

/// Adds up multiples of rows that are `length` limbs long, to a number that is not negative, and divides it exactly.
/// The quotient is at most one limb longer. `columns` is scratch space for `length + 3` numbers.
void combine_and_divide(Row quotient, std::span<const Multiple> multiples, std::size_t length, Limb divisor,
                        std::int64_t* columns);

/// Carries one column into each limb, and does `take_running_sums` in the same pass.
void settle_running_sums(Row rows, const std::int64_t* columns, std::size_t stride);

/// The magnitude of a weight, with no leading zero limbs.
Limbs to_limbs(const Weight& weight);
Weight to_weight(ConstRow row);

}  // namespace pipwise::detail
