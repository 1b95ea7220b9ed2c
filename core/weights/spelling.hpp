/// The ways in which people write a number that need not be whole.
#pragma once

#include <string>

#include "pipwise/numbers.hpp"

namespace pipwise::detail {

/// `0.02`, `2%`, `1/50` and `1 in 50`.
enum class Spelling { decimal, percent, quotient, one_in };

/// Exactly, as a formula would have it. What has no short decimal is written as a quotient, or with `in` in place of a
/// percentage.
std::string spelt_as(const Fraction& number, Spelling spelling);

}  // namespace pipwise::detail
