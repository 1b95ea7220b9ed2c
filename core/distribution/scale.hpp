/// Tables of fractions. They are tables of whole numbers with a `Scale`, so every method for sums serves them too.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "distribution/sum/sum.hpp"
#include "pipwise/results.hpp"

namespace pipwise::detail {

/// The most that a numerator or a denominator of a `Scaled` may be. The double that is nearest to a fraction of these,
/// or to the difference of two, still tells its numerator.
inline constexpr double longest_part = 0x1p49;

/// A sum of numerators.
struct Scaled {
  Sum sum;
  Outcome denominator = 1;

  /// How far from zero a numerator can be.
  double reach() const { return real(std::max(-sum.min(), sum.max())); }
};

struct Side {
  Sum sum;
  /// The table of `sum`.
  Table table;
  Scale scale = {};
};

Scaled in_lowest_terms(const Scaled& scaled, Budget& budget);

/// Gives them all one denominator. False, and they are as they were, if it or their sum would be too long.
bool share_denominator(std::span<Scaled> all, Budget& budget);

/// For fractions that no `Scaled` can hold: row `i` of the table stands for `values[i]`, and these all differ.
/// Refuses values that are out of range, or that share their nearest double.
Side listed(const Table& table, std::span<const Fraction> values, Budget& budget);

/// Sides of whole numbers that come in the same order as these.
std::vector<Side> by_rank(std::span<const Side> sides, Budget& budget);

/// Puts the mean and variance of the side's outcomes into what those stand for.
void rescale(Statistics& statistics, const Side& side, Budget& budget);

}  // namespace pipwise::detail
