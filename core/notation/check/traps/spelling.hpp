/// Writes out the meanings of an ambiguous text.
#pragma once

#include "notation/syntax/program.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::notation::traps {

/// The formulas of a line or a definition that share its opening names.
struct Whole {
  Whole(const Statement& statement, const Program& program);
  Whole(const Definition& definition, const Program& program);

  std::string text(Span part) const { return source.text(part); }
  /// The same for any two spellings of a formula that differ only in blanks, case, or `1d6` for `d6`.
  std::string words(const Node& node) const;
  /// One edit for several. Insertions at one place keep their order, and an edit inside another is left out.
  Edit joined(const std::vector<Edit>& edits) const;
  /// Adds the edits that put a definition's formula, after the `inner` ones, in the place of a use of it.
  void write_out(const Node& use, std::vector<Edit> inner, std::vector<Edit>& edits, bool is_counted = false);
  /// A name like that one, which is no definition, not in this text, and not yet given out.
  std::string new_name(const std::string& like);
  [[noreturn]] void refuse(Phrase message, Span marked, Phrase hint, std::vector<Edit> fixes) const;

  const Program& program;
  const Source& source;
  Span span;
  /// One is null.
  const Statement* statement = nullptr;
  const Definition* definition = nullptr;
  /// The sides, and last any condition.
  std::vector<const Node*> parts;
  const Node* condition = nullptr;
  /// The number of `for` names or parameters.
  std::size_t outer_names;

 private:
  std::string taken_;
};

Edit before(Span span, std::string text);
Edit after(Span span, std::string text);
Edit joined(const Source& source, const std::vector<Edit>& edits);

/// Visits a node and, where `visit` says so, its parts.
void descend(const Node& node, const Callback<bool(const Node&)>& visit);

/// In hidden_names.cpp. `before_it` is the value of the name before it in scope.
void check_hidden(Whole& whole, const Node& let, const Node* before_it);
/// For a parameter, or the name of an `each` or `best`. `scope` is where it could be used.
void check_hidden(Whole& whole, Span name, std::size_t slot, const std::vector<const Node*>& scope);

/// In bands.cpp.
void check_bands(const Whole& whole, const Lookup& lookup, bool is_whole);
void check_ranges(const Whole& whole, const std::vector<Range>& ranges);
void check_dashes(const Whole& whole, const std::vector<const Node*>& members);
/// A whole number as written, with its sign.
std::optional<Outcome> signed_literal(const Node& node);

/// In written.cpp: `highest(a, b)`, where `b` says how many dice to take.
[[noreturn]] void refuse_as_amount(const Whole& whole, const Node& call);
bool takes_extreme(const Call& call);

}  // namespace pipwise::detail::notation::traps
