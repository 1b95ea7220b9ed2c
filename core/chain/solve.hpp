#pragma once

#include "chain/close.hpp"

namespace pipwise::detail::chain {

/// The units of work that `solve_exactly` takes at least, from what it took in doubles.
double least_exact_work(const Graph& graph, const Push& push);

struct Exactly {
  /// With no accuracy.
  Table table;
  /// The mean of the tally, if there are amounts.
  Fraction mean;
};

/// For a graph that is whole. Nothing if it takes more work than the allowance, or longer weights than may be exact.
std::optional<Exactly> solve_exactly(const Graph& graph, const Order& order, const Amounts* amounts, double allowance);

}  // namespace pipwise::detail::chain
