/// The exact value of a plan.
#pragma once

#include "chain/chain.hpp"
#include "pipwise/results.hpp"
#include "plan/exact/memo.hpp"
#include "plan/exact/rows.hpp"
#include "plan/rewrite/rewrite.hpp"
#include "support/source.hpp"

namespace pipwise::detail::plan {

/// What is proven of how long some rounds last.
struct Length {
  /// How far it is worth following them, as a `Graph::size`. Below 0 until the rounds are computed.
  double states = -1;
  /// The work within which their exact rolls gave no exact table, so that a deeper try does without.
  double too_little_work = 0;
  chain::LeftOut left = {};
  std::optional<chain::Wait> wait = {};
};

/// What the formulas of one call share, so that a roll is computed once however many lines and cells have it.
struct Workspace {
  Workspace(const Source& source, std::optional<std::uint64_t> explode_depth, Budget& budget)
      : source(source), explode_depth(explode_depth), budget(budget), arithmetic(budget) {}

  /// Whether it has grown so large that the next line should get a new one.
  bool is_crowded() const;

  /// Only for the words of advice.
  const Source& source;
  std::optional<std::uint64_t> explode_depth;
  Budget& budget;
  Arithmetic arithmetic;
  Shapes shapes;
  Rows rows;
  Memo memo;
  /// How long the rounds last that have been computed, by their shape and the cells of their names.
  KeyIndex computed_rounds{2};
  std::vector<Length> lengths;
  /// By whatever their maker tells them apart with.
  std::map<std::vector<std::size_t>, Callee> callees;
  /// The parts of definitions that were written out for the present formula.
  std::size_t written_out = 0;
};

struct Computed {
  /// It may have a `denominator`.
  Value value;
  NotedFaces faces;
};

/// Takes the rolls that fail out of a value that ends in verdicts, and gives the chance of passing. Refuses, with no
/// span, a condition that is never met.
Fraction keep_passing(Value& value, Workspace& workspace);

/// See `Chance`. A failure has no span, and tells of the `values` of names if there are any.
Value rolled_as_chance(const Value& number, bool is_strict, const Text& values, Workspace& workspace);

/// `swept` holds the values of the first names. Throws a `Failure` that has a span.
Computed compute(const Plan& plan, std::span<const Outcome> swept, Workspace& workspace);

/// The same for a number, which must come out in just one way.
Fraction fixed_fraction(const Plan& plan, std::span<const Outcome> swept, Workspace& workspace);

}  // namespace pipwise::detail::plan
