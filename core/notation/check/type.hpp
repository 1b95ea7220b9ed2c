/// What is known of a formula before it is computed.
#pragma once

#include <map>
#include <string>

#include "plan/operations.hpp"

namespace pipwise::detail::notation {

/// Of a value, or of the faces of a pool.
enum class Kind {
  /// Of what has no value so far, such as a recursion in progress or the faces of no dice. It fits anywhere.
  unknown,
  /// A written 0, which is also the blank face among symbols.
  zero,
  boolean,
  number,
  /// These four need not be whole. A quotient is exact as a factor and in a chance, and rounds down in a total.
  quotient,
  fraction,
  /// It comes from `mean( )` or the like, and no arithmetic with it rounds.
  figure,
  /// Written with `%` or `in`, so that in a total it may be meant as a roll.
  percent,
  named,
  record,
  /// Of branches that do not go together, where no roll picks between them. It can only be a line's answer.
  mixed,
};

inline bool is_fractional(Kind kind) { return kind >= Kind::quotient && kind <= Kind::percent; }
/// Whether it keeps its fraction in a total.
inline bool stays_exact(Kind kind) { return kind == Kind::fraction || kind == Kind::figure; }

enum class Shape { unknown, total, pool, deck };

enum class Luck {
  none,
  /// It depends on an earlier roll.
  rolled,
  /// Each use of it is a new roll.
  rolls,
};

struct Type {
  Kind kind = Kind::unknown;
  Shape shape = Shape::total;
  std::map<std::string, Kind> fields = {};
  Luck luck = Luck::none;

  auto operator<=>(const Type&) const = default;

  bool may_be_dice() const { return shape != Shape::total; }
  Kind field(const std::string& key) const;
};

/// The kind and fields of what is either of two. It has the shape of the first.
Type either(Type one, const Type& other);

/// The same for a name and what it is given next. One that starts as 0 may go on as a yes/no or a named outcome.
Type followed_by(Type start, const Type& next);

/// What a die shows for such a value, and what such values add up to: a yes or no is a number there.
Type as_face(Type type, Shape shape);

plan::Type planned(Kind kind);

}  // namespace pipwise::detail::notation
