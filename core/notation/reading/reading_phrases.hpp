/// Which phrase reads each kind of die, operator and function.
#pragma once

#include "messages/en/anydice_reading.hpp"
#include "messages/en/reading.hpp"
#include "notation/syntax/tree.hpp"
#include "support/text.hpp"

namespace pipwise::detail::phrases {

using notation::DieKind, notation::Function, notation::Operator, notation::PoolFunction, notation::Relation;

/// `{0}` is the count and `{1}` the sides, faces or formula.
inline Phrase of(DieKind kind) {
  switch (kind) {
    case DieKind::numbered:
      return numbered_dice;
    case DieKind::percentile:
      return percentile_dice;
    case DieKind::fate:
      return fate_dice;
    case DieKind::custom:
      return custom_dice;
    case DieKind::two_digits:
      return tens_and_ones;
    case DieKind::deck:
      return deck_of;
    case DieKind::formula:
      break;
  }
  return rolls_of;
}

/// `min` and `max` are written only as functions.
inline Phrase of(Operator operation) {
  switch (operation) {
    case Operator::add:
      return plus;
    case Operator::subtract:
      return minus;
    case Operator::multiply:
      return times;
    case Operator::divide:
    case Operator::floor_divide:
      return divided_by;
    case Operator::remainder:
      return modulo;
    case Operator::both:
      return and_also;
    case Operator::either:
    case Operator::min:
    case Operator::max:
      break;
  }
  return or_else;
}

struct RelationWords {
  /// Between totals.
  Phrase between;
  /// The faces that pass a test.
  Phrase as_test;
};

inline RelationWords of(Relation relation) {
  switch (relation) {
    case Relation::equal:
      return {is_equal, equal_faces};
    case Relation::unequal:
      return {is_unequal, all_but};
    case Relation::less:
      return {is_less, lesser_faces};
    case Relation::at_most:
      return {is_at_most, faces_at_most};
    case Relation::greater:
      return {is_greater, greater_faces};
    case Relation::at_least:
      break;
  }
  return {is_at_least, faces_at_least};
}

inline Phrase of(Function function) {
  switch (function) {
    case Function::min:
      return minimum;
    case Function::max:
      return maximum;
    case Function::abs:
      return absolute;
    case Function::floor:
      return floor_of;
    case Function::ceil:
      return ceiling_of;
    case Function::best:
      return best_of;
    case Function::round:
      break;
  }
  return nearest_to;
}

/// `{0}` is the pool, and `{1}` the amount or the faces.
inline Phrase of(PoolFunction function) {
  switch (function) {
    case PoolFunction::highest:
      return sum_of_highest;
    case PoolFunction::lowest:
      return sum_of_lowest;
    case PoolFunction::nth:
      return nth_die;
    case PoolFunction::count:
      return count_of;
    case PoolFunction::matches:
      return largest_set;
    case PoolFunction::middle:
      return sum_of_middle;
    case PoolFunction::pairs:
      return pairs_won;
    case PoolFunction::only:
      return only_dice;
    case PoolFunction::unique:
      return unique_dice;
    case PoolFunction::matched:
      return matched_dice;
    case PoolFunction::without:
      return without_dice;
    case PoolFunction::reroll:
      return with_note;
    case PoolFunction::draw:
      return hand_of;
    case PoolFunction::each:
      return each_die;
    case PoolFunction::straight:
      break;
  }
  return longest_run;
}

inline Phrase keep(bool keeps, bool highest) {
  if (keeps) return highest ? keep_highest : keep_lowest;
  return highest ? drop_highest : drop_lowest;
}

}  // namespace pipwise::detail::phrases
