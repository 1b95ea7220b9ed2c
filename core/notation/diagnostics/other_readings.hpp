#pragma once

#include "distribution/output.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise::detail::notation {

/// Each is checked by parsing the line again, so a very long side gets only the first few.
inline constexpr std::size_t most_notices = 8;

/// A notice for each part of one side of a statement, or of a definition, that another dice tool or its writer may well
/// read differently.
std::vector<Remark> other_readings(const Statement& statement, std::size_t side, const Program& program);
std::vector<Remark> other_readings(const Definition& definition, const Program& program);

/// Takes a notice's message, and the change that says the other thing if there is one.
using Offer = std::function<void(const Text&, const std::optional<Edit>&)>;

/// Finds names, percentages and conditions that may not mean what their writer thinks. `line` is the text of the
/// statement or definition that holds the formula, and `given` is the statement's condition, or null.
void rule_readings(const Node& formula, const Node* given, Span line, const Program& program, const Offer& offer);

}  // namespace pipwise::detail::notation
