/// Other tools' formulas as notation. Nothing that computes knows of a dialect; docs/dialects.md says what each means.
#pragma once

#include <deque>

#include "distribution/output.hpp"
#include "pipwise/outline.hpp"
#include "support/source.hpp"

namespace pipwise::detail::notation::dialects {

/// What a tool fills in before it rolls, such as `@str` or `?{Bonus|0}`. It becomes an input.
struct Placeholder {
  /// Where it first stands.
  Span span;
  std::string label;
  std::string name;
  /// A number, the quoted words of a choice, or nothing for the first choice.
  std::string value;
  /// ` in {…}`, or nothing.
  std::string choices;
  unsigned qualities = 0;
  /// The ` = 3` of the line that sets it.
  Span setting = {};

  /// With its line break.
  std::string definition() const;
};

struct TranslatedLine {
  Span whole;
  /// Without its name.
  Span formula;
  std::optional<Span> label = {};
  /// One formula. Empty for a line that has a mistake, or that sets a placeholder.
  std::string notation = {};
  std::vector<std::size_t> placeholders = {};
  std::vector<Remark> remarks = {};
  std::optional<Failure> mistake = {};
  std::vector<Token> tokens = {};
  /// Whether the tool would pass over something that looks like a part of the roll.
  bool skips_a_rule = false;
  /// That something, if it is read as a comment.
  std::optional<Span> passed_over = {};
  /// Whether it has what OneDice or Dice! rolls, and SealDice does not.
  bool follows_other_bots = false;
};

struct Translation {
  std::deque<TranslatedLine> lines;
  std::vector<Placeholder> placeholders;

  /// The lines of notation that must stand beside this one's.
  std::string definitions_for(const TranslatedLine& line) const;
};

/// One roll a line, in linear time. The locale is that of named outcomes.
Translation translate(const Source& source, const Options& options);

const char* name_of(Dialect dialect);

/// The length of that tool's chat command at the start of a folded line, or zero.
std::size_t command_length(std::u16string_view line, Dialect dialect);

/// The line spelt so that the tool reads what it has `passed_over`, if there is a way.
std::optional<Edit> respelled(const Source& source, const TranslatedLine& line, const Options& options);

/// A placeholder's name in the notation.
std::string input_name(const std::string& label);

}  // namespace pipwise::detail::notation::dialects
