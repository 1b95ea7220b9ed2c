#include "support/nearest.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pipwise::detail {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> older(to.size() + 1);
  std::vector<std::size_t> old(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> nearest(std::string_view word, std::span<const std::string> candidates) {
  constexpr std::size_t longest = 100;
  if (word.size() > longest) return {};
  std::optional<std::string> best;
  std::size_t too_far = (word.size() + 1) / 3 + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = candidate.size() > longest ? too_far : edit_distance(word, candidate);
    if (distance >= too_far) continue;
    best = candidate;
    too_far = distance;
  }
  return best;
}

}  // namespace pipwise::detail
