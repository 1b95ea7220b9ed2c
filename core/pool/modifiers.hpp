/// Changes to each die of a pool. They apply to the dice that the pool has at that point, extra ones included.
#pragma once

#include "pool/pool.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

/// Refuses a die that cannot be rolled again.
void check_kind(const Die& die);

/// Replaces each die that passes the test by a new roll of the bare die: once, or until that no longer passes.
Pool reroll(const Pool& pool, const FaceTest& test, bool once, Budget& budget);

/// Rolls again, once, up to `most` of the dice that pass the test: the lowest, or the first by their `rank`.
Pool reroll_some(const Pool& pool, const FaceTest& test, std::uint64_t most, const Score& rank, Budget& budget);

/// Replaces each die by a roll of the table for its face. The new dice cannot be rolled again.
Pool each_mapped(const Pool& pool, const Callback<Table(Outcome)>& table_for, Budget& budget);

/// Cards from a deck, whose dice each show one face once it is rolled, after some hands were drawn from it.
Pool draw(const Pool& deck, std::uint64_t cards, std::span<const Pool> hands, Budget& budget);

/// Moves every face into the range from `low` to `high`.
Pool clamp(const Pool& pool, Outcome low, Outcome high, Budget& budget);

/// Of each die's faces, those that are alike become the least of them.
Pool with_faces_merged(const Pool& pool, const Callback<bool(Outcome, Outcome)>& are_alike, Budget& budget);

struct Explosion {
  /// An empty function means the top face of the bare die.
  FaceTest test;
  /// The most extra rolls for one die, of which the last stands as rolled. If absent, they are followed as far as the
  /// tolerance needs, and the last is one that does not explode.
  std::optional<std::uint64_t> depth;
  /// Whether the extra rolls add into the same die, rather than join the pool.
  bool compounds = false;
  /// Whether each extra roll counts one less.
  bool penetrates = false;
  /// Whether the depth is part of the rule, as for a die that explodes once, and so cuts nothing off.
  bool ends = false;
  /// Above 0, and with no depth: one less than so many extra rolls that explode, in one chain or among like dice,
  /// are as good as any more.
  std::uint64_t enough = 0;
};

Pool explode(const Pool& pool, const Explosion& explosion, Budget& budget);

}  // namespace pipwise::detail
