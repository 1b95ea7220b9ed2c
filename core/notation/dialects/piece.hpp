/// Parts of a translation, and the arithmetic that joins them.
#pragma once

#include <optional>
#include <string>

#include "pipwise/numbers.hpp"
#include "support/text.hpp"

namespace pipwise::detail::notation::dialects {

/// How tightly a text holds together, from the loosest.
enum class Level { choice, either, both, comparison, sum, product, power, term };

/// What is known of a value from its text.
enum Quality : unsigned {
  rolled = 1,
  /// It may be one. The text is then right only inside `exact`, `floor`, `ceil` or `round`.
  fraction = 2,
  /// It may be so.
  negative = 4,
  /// These two do not pass on to a sum or product.
  yes_or_no = 8,
  pooled = 16,
};

struct Piece {
  std::string text;
  unsigned qualities = 0;
  Level level = Level::term;

  bool is(unsigned any) const { return (qualities & any) != 0; }
  /// In brackets, if it holds less tightly than this.
  std::string at(Level least) const;
  /// As a count, sides or a modifier's number: in brackets, unless it is digits.
  std::string amount() const;
  /// If it is digits.
  std::optional<Outcome> number() const;
};

/// The notation's own operator, with its blanks. An empty operand is left out.
Piece joined(const Piece& left, std::string_view sign, const Piece& right, Level level);

/// By `floor`, `ceil` or `round`, or left as it is by `exact`.
Piece rounded(std::string_view function, const Piece& value);

/// The same for its size, with the sign put back: `floor` then cuts toward zero.
Piece rounded_evenly(std::string_view function, const Piece& value, std::string_view spare_name);

}  // namespace pipwise::detail::notation::dialects
