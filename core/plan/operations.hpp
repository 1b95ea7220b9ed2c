/// The types of outcomes, and what can be done with them.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <vector>

#include "weights/numbers.hpp"

namespace pipwise::detail::plan {

inline int sign_of(std::int64_t difference) { return difference < 0 ? -1 : difference > 0 ? 1 : 0; }

enum class Relation { equal, unequal, less, at_most, greater, at_least };

/// Whether a relation holds between two values, given the sign of their difference.
inline bool holds(Relation relation, int order) {
  switch (relation) {
    case Relation::equal:
      return order == 0;
    case Relation::unequal:
      return order != 0;
    case Relation::less:
      return order < 0;
    case Relation::at_most:
      return order <= 0;
    case Relation::greater:
      return order > 0;
    case Relation::at_least:
      break;
  }
  return order >= 0;
}

inline bool has_order(Relation relation) { return relation != Relation::equal && relation != Relation::unequal; }

/// A value passes if it stands in the relation to one number. With `has_last`, it must also be at most a second.
struct Clause {
  Relation relation;
  bool has_last = false;
  /// Its number is a sorted roll, and a face passes if a die of that shows it. Only in the tests of dice.
  bool is_among = false;
  auto operator<=>(const Clause&) const = default;
};

/// A value passes if it passes any clause. The numbers of the clauses are kept beside it, in order.
using Test = std::vector<Clause>;

inline std::size_t numbers_in(const Test& test) {
  return test.size() + static_cast<std::size_t>(std::ranges::count(test, true, &Clause::has_last));
}

/// Moves `number`, the place of the test's first number, past its last. `stands(relation, place)` compares the value.
template <class Stands>
bool passes(const Test& test, std::size_t& number, const Stands& stands) {
  bool any = false;
  for (const auto& [relation, has_last, is_among] : test) {
    any = any || (stands(relation, number) && (!has_last || stands(Relation::at_most, number + 1)));
    number += has_last ? 2 : 1;
  }
  return any;
}

/// A `power` is the only operator of its chain.
enum class Operator { add, subtract, multiply, divide, floor_divide, remainder, both, either, min, max, power };

inline bool adds(Operator operation) { return operation == Operator::add || operation == Operator::subtract; }
inline bool is_logic(Operator operation) { return operation == Operator::both || operation == Operator::either; }
inline bool divides(Operator operation) { return operation >= Operator::divide && operation <= Operator::remainder; }
inline bool picks(Operator operation) { return operation == Operator::min || operation == Operator::max; }

/// Below every outcome.
inline constexpr Outcome no_number = std::numeric_limits<Outcome>::min();

/// `no_number` if it is out of range, or if the exponent is negative.
inline Outcome whole_power(Outcome base, Outcome exponent) {
  if (exponent < 0) return no_number;
  if (exponent > 2 && std::abs(base) <= 1) exponent = 2 - exponent % 2;
  Outcome power = 1;
  for (; exponent > 0; --exponent) {
    if (!limits::outcome.allows(std::abs(real(power) * real(base)))) return no_number;
    power *= base;
  }
  return power;
}

/// Any operator but those of logic, on two outcomes. A quotient is rounded down, and one by zero is `no_number`.
/// The result may be out of range, but has not overflowed.
inline Outcome operate_whole(Operator operation, Outcome left, Outcome right) {
  if (adds(operation)) return operation == Operator::add ? left + right : left - right;
  if (picks(operation)) return (left < right) == (operation == Operator::min) ? left : right;
  if (operation == Operator::multiply)
    return limits::outcome.allows(std::abs(real(left) * real(right))) ? left * right : no_number;
  if (operation == Operator::power) return whole_power(left, right);
  if (right == 0) return no_number;
  const Outcome quotient = floor_quotient(left, right);
  return operation == Operator::remainder ? left - quotient * right : quotient;
}

/// What is done to one number. `opposite` is `not`.
enum class Unary { opposite, negate, abs, floor, ceil, round };

/// What the outcomes of a step stand for, or the faces of a pool. Of two that are mixed, the later is the type of both:
/// checking has made sure that they go together.
enum class Type {
  /// Of a roll that fails its condition. Mixed with other values, it is the outcome `rejected`.
  rejection,
  boolean,
  number,
  /// The numbers that `Arithmetic` has given to fractions.
  fraction,
  /// The numbers that `Arithmetic` has given to texts. They start at 1, so the 0 that starts some rounds is none.
  named,
  /// The numbers that `Records` has given.
  record,
  /// The numbers that `Rows` has given to sorted rolls, and to tuples. Only names take these.
  roll,
  tuple,
};

inline bool is_whole(Type type) { return type <= Type::number; }

}  // namespace pipwise::detail::plan
