/// Text that is refused because any guess at its meaning could be wrong. Each error offers the likely meanings.
#pragma once

#include "notation/syntax/scanner.hpp"
#include "notation/syntax/tree.hpp"

namespace pipwise::detail::notation {

/// The scanner is at an `x` after `term`. Returns only if the term has dice and no operand follows the `x`.
void times_or_explosion(const Scanner& scanner, Span term, bool has_dice);

/// The scanner is at a `!=` that touches dice.
[[noreturn]] void unequal_or_explosion(const Scanner& scanner);

/// `pool_end` is the end of the last pool before the modifier. `counts_failures` marks Roll20's `>=8f1`.
[[noreturn]] void modifier_needs_dice(const Source& source, const Node& total, Span modifier,
                                      std::optional<std::size_t> pool_end, bool counts_failures);

/// `value` is that of the `let`, if the total is its name.
[[noreturn]] void function_needs_dice(const Source& source, Span span, const Call& call, const Node& total,
                                      const Node* value);

/// Refuses `min` or `max` with one argument.
void check_extreme_of_one(const Source& source, Span span, const Call& call);

/// Refuses advantage on anything but one die, a bracket, or a definition that may turn out to be either.
/// `term` is the base with the modifiers before this one.
void check_advantage(const Source& source, const Node& base, Span term, const Modifier& advantage);
[[noreturn]] void advantage_on_several(const Source& source, Span term, const Modifier& advantage);

/// For where a bare `d` would leave no die of the pool that starts at `start`.
Failure drops_every_die(const Source& source, std::size_t start, const Modifier& drop);

/// `f` with no `cs` before it, and `cf` right after `cs`.
[[noreturn]] void failures_alone(Span key);
[[noreturn]] void successes_then_failures(const Scanner& scanner, Span successes_key);

[[noreturn]] void chained_comparison(const Source& source, const Node& left, const Test& first, const Test& second,
                                     std::span<const std::string> names, bool starts_line);

/// A short name that is none of these.
std::string unused_name(std::string name, std::span<const std::string> names);

}  // namespace pipwise::detail::notation
