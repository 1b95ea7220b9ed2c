/// Texts that have an answer, but likely not the one that their writer meant. Each check throws an `ambiguous` failure
/// whose fixes are the meanings: the likeliest first, and last the one that the text has if it is taken literally.
#pragma once

#include "notation/check/check.hpp"
#include "notation/syntax/document.hpp"

namespace pipwise::detail::notation::traps {

/// What shows in the tree alone. It comes before the types, so that `count(4d6 = 5 or 6)` is no mistake of type.
void check_written(const Statement& statement, const Program& program);
void check_written(const Definition& definition, const Program& program);

/// What is rolled once and what anew, in a settled instance and all that it uses. `line` is null for a definition.
void check_paths(const Instance& root, const Statement* line, const Program& program, Budget& budget);

/// The lines such as `d1 = d6` whose die another line uses, and the fixes for all of them.
struct DiceAsNames {
  DiceAsNames() = default;
  explicit DiceAsNames(const Program& program);

  void check(std::size_t line, const Source& source) const;

  /// Where each has its die, by line.
  std::map<std::size_t, Span> heads;
  std::vector<Edit> fixes;
};

}  // namespace pipwise::detail::notation::traps
