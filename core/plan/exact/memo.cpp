#include "plan/exact/memo.hpp"

#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail::plan {
namespace {

constexpr double bytes_beside_tables = 500;

double bytes_of_table(double rows, double width) { return rows * (width * sizeof(Limb) + sizeof(Outcome)); }

/// With the table that it may come to have.
double bytes_of(const Sum& sum) {
  double bytes = 0;
  for (const auto& [die, count] : sum.terms()) bytes += bytes_of_table(real(die.size()), real(die.width()));
  if (sum.terms().empty() || (sum.terms().size() == 1 && sum.terms()[0].count == 1)) return bytes;
  const SumShape shape(sum.terms());
  if (sum.accuracy().error() > 0 || !limits::memory.allows(bytes_of_table(shape.rows / 2, shape.width)))
    return bytes + bytes_of_table(likely_rows_of(sum.terms()), 3);
  return bytes + bytes_of_table(shape.rows, shape.width);
}

}  // namespace

double bytes_of(const Value& value) { return bytes_beside_tables + bytes_of(value.sum); }

const Memo::Entry* Memo::find(const Key& key) {
  const auto found = entries_.find(key);
  if (found == entries_.end()) return nullptr;
  found->second.was_wanted = true;
  return &found->second;
}

void Memo::keep(Key key, Value& value, NotedFaces faces, std::size_t start, bool outlasts_cell) {
  double bytes = bytes_of(value) + real(key.size() * sizeof(Outcome));
  for (const auto& [place, noted] : faces) bytes += bytes_of_table(real(noted.size() + 8), 0);
  if (bytes > limits::memo_bytes / 2) return;
  if (bytes_ + bytes > limits::memo_bytes) {
    std::erase_if(entries_, [](const auto& each) { return !each.second.was_wanted; });
    bytes_ = 0;
    for (const auto& each : entries_) bytes_ += each.second.bytes;
    if (bytes_ > limits::memo_bytes / 2) *this = {};
  }
  value.sum.share_table(outlasts_cell);
  bytes_ += bytes;
  entries_.insert_or_assign(std::move(key), Entry{value, std::move(faces), start, bytes});
}

}  // namespace pipwise::detail::plan
