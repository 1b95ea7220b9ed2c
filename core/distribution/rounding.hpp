#pragma once

#include "distribution/table.hpp"

namespace pipwise::detail {

/// The same chances, with the weights' common factor taken out.
Table in_lowest_terms(const Table& table, Budget& budget);

struct Rounded {
  Table table;
  /// No set of outcomes has its chance changed by more than this.
  double error;
};

/// Weights of about `bits` binary digits in all. Every outcome keeps a weight above zero.
Rounded round_weights(const Table& table, std::size_t bits, Budget& budget);

}  // namespace pipwise::detail
