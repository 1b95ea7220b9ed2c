#pragma once

#include <map>
#include <vector>

#include "plan/exact/value.hpp"

namespace pipwise::detail::plan {

/// The faces that a reroll, explosion or count turned out to be about, where they are few. The key is where the
/// modifier starts in the source, or for a count, the number of its test.
using NotedFaces = std::map<std::size_t, std::vector<Outcome>>;

/// What it takes to keep it.
double bytes_of(const Value& value);

/// The values of steps that were computed before, by the step's shape, the tolerance and the values of its names.
class Memo {
 public:
  using Key = std::vector<Outcome>;

  struct Entry {
    Value value;
    NotedFaces faces;
    /// Where the step started, which the places of its noted faces go by.
    std::size_t start;
    double bytes = 0;
    bool was_wanted = false;
  };

  /// Null, or valid until the next call of `keep`.
  const Entry* find(const Key& key);
  /// Stays within its limit on memory by forgetting, first of all what was never wanted again. From now on, copies of
  /// the value also share its table once that is computed; see `Sum::share_table`.
  void keep(Key key, Value& value, NotedFaces faces, std::size_t start, bool outlasts_cell);

 private:
  std::map<Key, Entry> entries_;
  double bytes_ = 0;
};

}  // namespace pipwise::detail::plan
