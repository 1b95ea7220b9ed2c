/// Numbers as they are written, for what keeps their spelling: inputs, sweeps and the weights of a die.
#pragma once

#include "notation/syntax/tree.hpp"
#include "weights/numbers.hpp"
#include "weights/spelling.hpp"

namespace pipwise::detail::notation {

struct Amount {
  /// Not reduced: `2.5%` is 25/1000. The denominator is positive.
  Fraction parts;
  Spelling spelling = Spelling::decimal;

  Fraction value() const { return reduced(parts.numerator, parts.denominator); }
  bool is_a_chance() const { return parts.numerator >= 0 && parts.numerator <= parts.denominator; }
};

/// The number, if that is all that is written there.
std::optional<Amount> written_amount(const Node& node);

/// The same, or all that is written in the definition that it names.
std::optional<Amount> amount_behind(const Node& node);

/// That of the first such number in a formula which is not written as a whole one.
std::optional<Spelling> spelling_in(const Node& node);

/// Whether the weights of a die's faces are chances whatever their size.
bool names_chances(const std::vector<Range>& faces);

/// For a range with no step whose ends are written as fractions, their last place: `1%` for `1%..5%`.
std::optional<Amount> implied_step(const Range& range);

}  // namespace pipwise::detail::notation
