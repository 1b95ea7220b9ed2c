/// Ways to add up a list of dice. Each gives the same table, moved so that its lowest outcome is `lowest`.
#pragma once

#include <span>

#include "distribution/scale.hpp"

namespace pipwise::detail {

/// Picks the cheapest method, and refuses before starting what it can tell is too large. There is at least one term.
Table add_up(std::span<const Term> terms, Outcome lowest, Budget& budget);

/// Its work, or infinity if its table would pass a limit.
double add_up_cost(std::span<const Term> terms);
/// Whether that work may be within `limits::exact_work`.
bool is_affordable(std::span<const Term> terms);

/// The same table but for the error, with short weights and without its tails, where the lowest sum is 0. Its accuracy
/// leaves out that of the dice.
Table add_up_closely(std::span<const Term> terms, double error, Budget& budget);
/// About the rows that it has.
double likely_rows_of(std::span<const Term> terms);

struct Moments {
  double mean = 0;
  double variance = 0;
};

/// Of its outcomes, or of what they stand for on a scale.
Moments rough_moments_of(const Table& die, const Scale* scale = nullptr);

inline bool is_single_roll(std::span<const Term> terms) { return terms.size() == 1 && terms[0].count == 1; }

/// The sizes that follow from a list of dice.
struct SumShape {
  explicit SumShape(std::span<const Term> terms);

  /// The greatest common divisor of the gaps between faces; at least one.
  Outcome step = 0;
  /// The number of steps from the lowest sum to the highest, plus one.
  double grid_rows = 1;
  /// An upper bound on the rows of the table.
  double rows = 1;
  double width = 1;
};

Weight total_of(std::span<const Term> terms);

/// The rolls in which every die shows its lowest face.
Weight lowest_count_of(std::span<const Term> terms);

/// For uniform dice that all have the shape's step.
Table sum_ordinary(std::span<const Term> terms, const SumShape& shape, Outcome lowest);
double sum_ordinary_cost(std::span<const Term> terms, const SumShape& shape);

/// For any dice whose grid fits in memory.
Table sum_miller(std::span<const Term> terms, const SumShape& shape, Outcome lowest);
/// Its counts alone, in rows as wide as the total. With fewer `grid_rows` in the shape, only so many of the lowest.
Weights miller_counts(std::span<const Term> terms, const SumShape& shape, std::size_t width);
double sum_miller_cost(std::span<const Term> terms, const SumShape& shape);

/// The same recurrence in machine words, which is several times faster.
struct SmallRecurrence {
  /// The terms of Q and R with one exponent. They are whole numbers.
  struct Factor {
    std::size_t distance;
    double q;
    double r;
  };

  /// Nothing if the dice have too many faces, or weights too large.
  static std::optional<SmallRecurrence> of(std::span<const Term> terms, const SumShape& shape);
  double cost(const SumShape& shape) const;
  Table sum(std::span<const Term> terms, const SumShape& shape, Outcome lowest) const;

  std::vector<Factor> factors;
  bool is_symmetric;
};

}  // namespace pipwise::detail
