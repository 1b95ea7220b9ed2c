#pragma once

#include "notation/check/traps/traps.hpp"
#include "notation/syntax/document.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::notation {

class Parser;

/// See `Options::inputs`.
using InputValues = std::map<std::string, std::string>;

/// A text as a whole: its lines, with the indented ones joined to what they continue, and its definitions, parsed.
class Program {
 public:
  explicit Program(const Source& source, const InputValues& inputs = {}, const Definitions* outer = nullptr);
  Program(const Program&) = delete;

  const Source& source() const { return document_.source(); }
  const Document& document() const { return document_; }
  const std::vector<Line>& lines() const { return lines_; }
  const Definitions& definitions() const { return definitions_; }
  /// Those of its definitions that have been checked so far.
  Instances& instances() const { return instances_; }
  /// Null if the line at that place is none.
  const Definition* definition_at(std::size_t line) const;
  /// For a line that is no definition. Throws a `Failure` that has a span.
  Statement statement_at(std::size_t line) const;
  /// Whether it is free of syntax errors.
  bool parses() const;
  /// Whether the line is ambiguous because of lines that it does not use.
  bool names_a_die(std::size_t line) const { return dice_as_names_.heads.contains(line); }

 private:
  void define(const InputValues& inputs);
  void find_traps();
  void name_definitions();
  /// Reads a statement only for its symbols and fields. Its mistakes are reported later.
  void learn_words(std::size_t line);
  void find_amounts(const InputValues& inputs);
  void add(Definition definition);
  /// Parses by that rule, and looks for the cause of a mistake in the whole line.
  void read(const Line& line, const Callback<void(Parser&)>& rule) const;
  void parse(Definition& definition, const InputValues& inputs) const;

  Document document_;
  std::vector<Line> lines_;
  Definitions definitions_;
  traps::DiceAsNames dice_as_names_;
  mutable Instances instances_;
};

/// Whether a text is free of syntax errors. It may use the definitions of another.
bool parses(std::string_view text, const Definitions* outer = nullptr);

/// A name as the parser knows it.
std::string key_of(const std::string& name);

}  // namespace pipwise::detail::notation
