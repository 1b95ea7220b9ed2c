/// Which phrase reads each kind of die, operator and relation.
#pragma once

#include <array>

#include "messages/en/anydice_reading.hpp"
#include "messages/en/reading.hpp"
#include "notation/syntax/tree.hpp"
#include "support/text.hpp"

namespace pipwise::detail::phrases {

using notation::DieKind, notation::Operator, notation::Relation;

/// `{0}` is the count and `{1}` the sides, faces or formula.
inline Phrase of(DieKind kind) {
  constexpr std::array in_order{numbered_dice, percentile_dice, fate_dice, custom_dice,
                                tens_and_ones, rolls_of,        deck_of,   sure_dice};
  return in_order[static_cast<std::size_t>(kind)];
}

/// `min` and `max` are written only as functions.
inline Phrase of(Operator operation) {
  constexpr std::array in_order{plus, minus, times, divided_by, divided_by, modulo, and_also, or_else};
  return operation == Operator::power ? to_the_power : in_order[static_cast<std::size_t>(operation)];
}

struct RelationWords {
  /// Between totals.
  Phrase between;
  /// The faces that pass a test.
  Phrase as_test;
};

inline RelationWords of(Relation relation) {
  constexpr std::array<RelationWords, 6> in_order{{{is_equal, equal_faces},
                                                   {is_unequal, all_but},
                                                   {is_less, lesser_faces},
                                                   {is_at_most, faces_at_most},
                                                   {is_greater, greater_faces},
                                                   {is_at_least, faces_at_least}}};
  return in_order[static_cast<std::size_t>(relation)];
}

inline Phrase keep(bool keeps, bool highest) {
  if (keeps) return highest ? keep_highest : keep_lowest;
  return highest ? drop_highest : drop_lowest;
}

}  // namespace pipwise::detail::phrases
