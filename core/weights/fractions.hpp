/// Arithmetic on fractions of any length. Each is in lowest terms, and work is paid for by its length.
#pragma once

#include <string>

#include "weights/numbers.hpp"

namespace pipwise::detail {

/// The denominator is positive.
Fraction reduced(const Weight& numerator, const Weight& denominator, Budget& budget);
/// The same where each prime that the two share divides `base`. With a short base it takes linear time.
Fraction reduced_by(Weight base, Weight above, Weight below, Budget& budget);

/// p (1 − p), which needs no reducing.
Fraction variance_of_chance(const Fraction& chance, Budget& budget);
Fraction sum_of(const Fraction& left, const Fraction& right, Budget& budget);
Fraction product_of(const Fraction& left, const Fraction& right, Budget& budget);
/// Refuses a result past the limit on bits before computing it.
Fraction power_of(const Fraction& base, std::uint64_t exponent, Budget& budget);
/// A bound on the power of a base from 0 up, with so many binary digits after its point. It is not in lowest terms.
Fraction power_near(const Fraction& base, std::uint64_t exponent, std::size_t places, bool is_upper, Budget& budget);
Weight floor_of(const Fraction& fraction, Budget& budget);

/// The sign of `left - right`.
int order_of(const Fraction& left, const Fraction& right);

/// Units of work to divide two numbers, and at most that to multiply them.
double cost_of_product(const Weight& left, const Weight& right);

/// Correctly rounded, so that it is what a caller gets from `1 / 3` or `0.1`. It need not be in lowest terms.
double nearest_double(const Fraction& fraction);

/// Exactly. The number is finite.
Fraction fraction_of(double number);

/// `7`, `3.5` or `1/3`. One that is too long to read is rounded, and starts with `≈`.
std::string text_of(const Fraction& fraction);

}  // namespace pipwise::detail
