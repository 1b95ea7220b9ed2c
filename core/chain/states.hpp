#pragma once

#include <deque>

#include "chain/chain.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail::chain {

/// One round from one state.
struct Move {
  Table chances;
  /// For each row, the place of its state.
  std::vector<std::size_t> targets;
  /// The chances as short weights, once a `Flow` needs them so.
  Weights shares;
};

/// States that can each be reached from all the others, by their places.
using Component = std::vector<std::size_t>;

/// Gives a place to each state as it is found, and remembers all that does not depend on the round.
class States {
 public:
  States(const Rules& rules, Budget& budget);

  const Rules& rules() const { return rules_; }
  const Move& start() const { return start_; }
  std::size_t size() const { return known_.size(); }
  Outcome state_at(std::size_t place) const { return places_[place][0]; }
  bool stops(std::size_t place, Outcome round = 0);
  /// Null if the rounds stop there. Valid until the next call for the same state.
  Move* move(std::size_t place, Outcome round = 0);
  /// Of the first state and so many rounds on average.
  Accuracy accuracy(double rounds) const { return start_.chances.accuracy() + worst_move_ * rounds; }

  // The rest is only for rules that do not read the round.

  /// Follows states until so many have a move, or so much work is spent. True once all are known. A number
  /// that grows too large ends only the look, since the rolls that reach it may be too few to follow.
  bool explore(std::size_t enough, double work);
  /// Refuses at once if the states that are found but not yet followed would not fit.
  void expect_the_rest();
  std::size_t moves() const { return moves_; }
  /// Whether a state was found at which the rounds stop.
  bool has_end() const { return has_end_; }
  /// Of the states that have a move so far, each before those that it leads to. Refuses one that leads nowhere.
  std::vector<Component> components() const;
  [[noreturn]] void refuse_trap(std::size_t place) const;
  /// Whether some state can come round again.
  bool has_cycle(std::span<const Component> components) const;

 private:
  struct Known {
    std::optional<bool> stops;
    Outcome tested_in = 0;
    std::optional<Move> move;
  };

  Move move_of(const Table& chances);
  std::span<const std::size_t> targets_of(std::size_t place) const;

  const Rules& rules_;
  Budget& budget_;
  KeyIndex places_{1};
  std::deque<Known> known_;
  Move start_;
  Accuracy worst_move_;
  std::size_t explored_ = 0;
  std::size_t moves_ = 0;
  double bytes_ = 0;
  double work_of_moves_ = 0;
  bool has_end_ = false;
};

/// The endings of states that are all known, where the rounds are not counted.
Table solve(States& states, std::span<const Component> components, Budget& budget);

/// For states that are all known, a bound on the mean number of rounds that are left from any of them.
double longest_wait(States& states, std::span<const Component> components, Budget& budget);

struct Wait {
  double longest = unbounded;
  /// Whether the rounds were seen to have no last one.
  bool is_endless = false;
};

/// The same from their cores, which may be few where the states have no end. It looks as far as `explore`.
Wait wait_of_cores(States& states, std::size_t enough, double work, Budget& budget);

}  // namespace pipwise::detail::chain
