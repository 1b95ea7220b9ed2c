#pragma once

#include "chain/push.hpp"

namespace pipwise::detail::chain {

/// What is proven of the rolls that a table leaves out.
struct LeftOut {
  /// None of all the rolls ends before this round.
  double first_round = 0;
  /// The outcomes for the states in which they were left; none if that is not known.
  std::vector<Outcome> states = {};
};

/// Gathers the masses that end, or are left out, into a table.
class Endings {
 public:
  /// With a denominator, each has a count over that. Equal counts come one after another.
  Endings(Graph& graph, std::optional<Outcome> denominator) : graph_(graph), denominator_(denominator) {}

  void add(Place node, Outcome count, Mass mass);
  void leave_out(Place node, Outcome count, double chance);
  std::size_t size() const { return masses_.size(); }
  /// So many stages were passed on average.
  Table finish(double stages);

  LeftOut left;
  double unfinished = 0;

 private:
  Place ending_of(Place node);
  Outcome outcome_of(Place ending, Outcome count) const;

  Graph& graph_;
  std::optional<Outcome> denominator_;
  KeyIndex endings_{1};
  /// By node and by ending, plus one: its ending, and its last row.
  std::vector<Place> node_endings_;
  std::vector<Place> last_rows_;
  std::vector<Place> row_endings_;
  std::vector<Outcome> counts_;
  Masses masses_;
  std::vector<Place> is_left_;
  bool knows_left_ = true;
  double blocked_ = 0;
};

}  // namespace pipwise::detail::chain
