/// What a close answer promises, and how far a roll is from that.
#pragma once

#include "distribution/output.hpp"

namespace pipwise::detail {

/// The error of any chance, and the relative errors of the mean and the deviation.
inline constexpr double promised_error = 1e-10;
inline constexpr double promised_mean_error = 1e-9;
inline constexpr double promised_deviation_error = 1e-8;

/// How many times too large an error is. Up to 1, the promise is kept.
struct Shortfall {
  double chances = 0;
  /// Of the mean or the deviation. Infinity for a table that may truly have one row, as its error is all of it.
  double moments = 0;
  /// A part of it comes from doubles, and no tolerance lowers that.
  bool has_doubles = false;

  /// The worse of both.
  Shortfall& operator|=(const Shortfall& other);
};

/// The most that the mean moves, for each unit of chance that is in the wrong place. Its square does the same for the
/// variance.
double spread_of(const Sum& sum, const Scale& scale, const Beyond& beyond);

/// Of a roll whose table has these moments.
double mean_error_of(const Roll& roll, double mean, double variance);

/// Of all its figures, for which it may need its standings. A mean that has no known bound, or may be 0, is left out.
Shortfall shortfall_of(Output& output, Budget& budget);

}  // namespace pipwise::detail
