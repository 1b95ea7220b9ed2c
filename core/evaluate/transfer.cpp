#include "pipwise/transfer.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "distribution/statistics.hpp"
#include "evaluate/publish.hpp"

namespace pipwise {
namespace {

using namespace detail;

Table table_of(std::span<const Outcome> outcomes, const PackedCounts& counts) {
  if (outcomes.empty()) return {};
  Weights weights =
      counts.mirrored ? Weights::mirrored(outcomes.size(), counts.width) : Weights(outcomes.size(), counts.width);
  if (counts.limbs.empty() || counts.limbs.size() != weights.limbs().size())
    throw std::invalid_argument("there must be one count for each outcome");
  std::ranges::copy(counts.limbs, weights[0].data());
  Limbs total(counts.width);
  for (std::size_t row = 0; row < weights.size(); ++row) add(total, weights[row]);
  return {{outcomes.begin(), outcomes.end()}, std::move(weights), to_weight(total)};
}

}  // namespace

PackedCounts packed_counts(const Distribution& distribution) {
  if (!distribution.counts) return {};
  const auto& [table, running_totals] = *distribution.counts;
  return {table.width(), table.weights().limbs(), table.weights().is_mirrored(), running_totals.limbs(),
          Counts::stride};
}

Distribution unpack(Common common, std::span<const Outcome> outcomes, const PackedCounts& counts,
                    const Options& options, Scale scale) {
  // This repeats a pass that an earlier call paid for.
  Budget paid_for(std::numeric_limits<double>::infinity());
  try {
    const Table table = table_of(outcomes, counts);
    return publish_table(std::move(common), {table.empty() ? Sum() : Sum(table), table, std::move(scale)}, paid_for);
  } catch (const Failure& failure) {
    throw publish(failure, Source(""), options);
  }
}

DiceError out_of_memory(Locale locale) {
  return publish(limits::memory.failure(), Source(""), {.language = {}, .locale = locale});
}

}  // namespace pipwise
