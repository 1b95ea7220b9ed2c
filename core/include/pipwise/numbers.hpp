#pragma once

#include <boost/config.hpp>

// WebAssembly has no 128-bit product, so cpp_int runs up to twice as fast there on 32-bit limbs.
#ifdef __wasm__
#undef BOOST_HAS_INT128
#endif

#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>

namespace pipwise {

/// The result of a roll. Always within ±(2^53 − 1), so that a double holds it exactly.
using Outcome = std::int64_t;

/// A number of equally likely rolls.
using Weight = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// An exact fraction in lowest terms, with a positive denominator.
struct Fraction {
  Weight numerator = 0;
  Weight denominator = 1;

  bool operator==(const Fraction&) const = default;
};

}  // namespace pipwise
