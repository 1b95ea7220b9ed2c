/// Chains in exact weights. Each method gives up, with nothing, once it would take more work than it may, or longer
/// weights than may be exact.
#pragma once

#include "chain/counts.hpp"

namespace pipwise::detail::chain {

/// The units of work that `solve_exactly` takes at least, from what it took in doubles.
double least_exact_work(const Graph& graph, const Push& push);

struct Exactly {
  /// With no accuracy.
  Table table;
  /// The mean of the tally, if there are amounts.
  Fraction mean;
};

/// For a graph that is whole.
std::optional<Exactly> solve_exactly(const Graph& graph, const Order& order, const Amounts* amounts, double allowance);

/// As `by_rounds`, for rounds that have a last one. It passes no less than that did.
std::optional<Table> flow_exactly(Graph& graph, bool counts, double last_round, const Passed& least);

}  // namespace pipwise::detail::chain
