#pragma once

#include "chain/chain.hpp"
#include "chain/solve.hpp"

namespace pipwise::detail::chain {

/// The `Graph::size` to which any rounds are followed.
inline constexpr double first_look = 6000;
/// The work that an exact solve may take where doubles miss the promise.
inline constexpr double last_resort = limits::exact_work / 2;

/// A graph that is followed far enough, and solved in doubles. That tells the sizes by which the rest is chosen.
class Survey {
 public:
  Survey(Graph& graph, const Question& question);

  /// For what cannot do without the doubles.
  void check_range() const;
  bool may_be_exact() const { return is_whole && graph.has_exact_rolls(); }
  std::optional<Exactly> exactly(const Amounts* amounts, double allowance) const;
  /// Of the tally, and its error.
  Mass mean(const Amounts& amounts) const;

  Graph& graph;
  bool is_whole = false;
  std::optional<Push> push;
  Masses masses;
  /// The mean number that a roll passes.
  double stages = 0;

 private:
  void explore(double enough);
  void solve();

  bool tries_exactly_;
};

}  // namespace pipwise::detail::chain
