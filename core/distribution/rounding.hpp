#pragma once

#include "distribution/table.hpp"

namespace pipwise::detail {

/// The same chances, with the weights' common factor taken out.
Table in_lowest_terms(const Table& table, Budget& budget);

/// Each weight without its last binary digits, rounded up so that what is possible stays so.
Table rounded(const Table& table, std::size_t digits, Budget& budget);

/// The binary digits that the weights of a roll may have. One that is close already needs no long ones.
double longest_for(const Accuracy& accuracy, const Budget& budget);
/// Whether weights of so many binary digits should be rounded.
bool is_too_long(double bits, const Accuracy& accuracy, const Budget& budget);

/// The part of an accuracy that rounding adds to.
inline Accuracy errors_of(const Accuracy& accuracy) {
  return {.unfinished = accuracy.unfinished, .rounding = accuracy.rounding, .relative = accuracy.relative};
}

/// What a rounding that may well be one of many should keep to.
inline double fine_error(const Budget& budget) { return budget.tolerance / 1024; }

/// The limbs of a total beside which so many units are within the error, even if its top two binary digits are 0.
std::size_t width_within(double error, double units);

/// The same outcomes with weights as short as the error allows.
Table shortened(const Table& table, double error, Budget& budget);

/// Shortens two tables that are about to be combined, if the result would be too long, or its exact `work` too much.
void shorten_both(Table& left, Table& right, double work, Budget& budget);

/// As `shortened`, for numbers, of which it leaves out the least likely at either end.
Table without_tails(const Table& table, double error, Budget& budget);

/// Whether so many rows at the low end are worth leaving out, beside so many others. Readers start at that end.
inline bool is_long_tail(double rows, double others) { return rows > others || rows > 500; }

/// Gives a table that lost its low end a row for the least outcome again.
Table starting_at(Outcome least, const Table& table, Budget& budget);

}  // namespace pipwise::detail
