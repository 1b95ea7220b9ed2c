/// What is said of mistakes in definitions, their uses, tables and inputs.
#pragma once

#include "notation/syntax/definitions.hpp"
#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::notation {

Failure defined_twice(const Source& source, const Definition& first, const Definition& second,
                      const Definitions& definitions);
/// Refuses `great sword = 2d6`, at whose first word the scanner is.
void check_name_with_blanks(const Scanner& scanner);

[[noreturn]] void other_number_of_arguments(const Source& source, Span use, const Definition& definition,
                                            const std::vector<NodePtr>& arguments);
/// A definition or an argument turns out to be a total where dice are needed.
[[noreturn]] void total_as_pool(const Source& source, Span total);

[[noreturn]] void needs_deck(const Source& source, Span formula);
[[noreturn]] void deck_as_value(const Source& source, Span deck);

/// The scanner is at a name that follows a term.
[[noreturn]] void definition_after_term(const Scanner& scanner, std::size_t term_start);

/// Refuses `let p = 1 in 128 in …`, where the scanner is after the value.
void check_chance_in_let(Scanner scanner, const Node& value);

/// Refuses a band as rulebooks print it, which would be arithmetic here: `7-9`, `10+` and `6-`.
void check_band_as_printed(const Scanner& scanner);

/// Refuses `1/2,448`, which in a list would be two numbers. The scanner is after the first.
void check_comma_in_divisor(const Scanner& scanner);

[[noreturn]] void expected_in_input(const Scanner& scanner, std::string_view example);
[[noreturn]] void input_needs_a_number(const Definition& input, const Source& value, bool takes_chances);
[[noreturn]] void input_is_no_chance(const Definition& input, const std::string& value);
[[noreturn]] void outside_chances(const Definition& input, const std::string& value);
[[noreturn]] void outside_range(const Source& source, const Definition& input, const std::string& value, Span range);
[[noreturn]] void unknown_choice(const Definition& input, const std::string& choice);
Failure unknown_input(const std::string& name, std::span<const Input> inputs);

}  // namespace pipwise::detail::notation
