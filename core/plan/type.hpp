#pragma once

namespace pipwise::detail::plan {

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
