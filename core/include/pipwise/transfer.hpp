/// For bindings to other languages, which copy whole tables in and out.
#pragma once

#include <cstdint>
#include <span>

#include "pipwise/pipwise.hpp"

namespace pipwise {

/// The counts of a table, as rows of `width` little-endian limbs.
struct PackedCounts {
  std::size_t width = 1;
  std::span<const std::uint32_t> limbs;
  /// If set, the table is symmetric and `limbs` holds only its first half, with the middle row.
  bool mirrored = false;
  /// Row `i` is the sum of the counts before row `i * stride`.
  std::span<const std::uint32_t> running_totals = {};
  std::size_t stride = 0;
};

/// A view that is valid for as long as the distribution is.
PackedCounts packed_counts(const Distribution& distribution);

/// The distribution that had these outcomes and counts, whose running totals are not needed. Throws
/// `std::invalid_argument` if their sizes disagree, and `DiceError` past a limit.
Distribution unpack(Common common, std::span<const Outcome> outcomes, const PackedCounts& counts,
                    const Options& options = {}, Scale scale = {});

/// The same as `roll`, but `listed` also gets the errors of the bad lines, and a result for each sample. The figures of
/// those results are of no use.
std::vector<Sample> roll(std::string_view source, std::uint64_t seed, const Options& options, Evaluation& listed);

/// What the engine says when memory runs out, for a caller who meets the same while copying.
DiceError out_of_memory(Locale locale);

}  // namespace pipwise
