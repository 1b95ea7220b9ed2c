/// What an editor needs to know of a text, with nothing computed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipwise/pipwise.hpp"

namespace pipwise {

enum class TokenKind {
  /// A line's name, or a note in square brackets.
  label,
  comment,
  /// A named outcome, with its quotes.
  quoted,
  dice,
  modifier,
  /// A keyword or a function.
  word,
  /// One that `let`, `for` or a definition gives, wherever it stands.
  name,
  /// An amount, without its sign. It may lie inside dice or a modifier; no other tokens overlap.
  number,
};

struct Token {
  TokenKind kind = TokenKind::label;
  Span span;
  /// A number in ASCII, however it was typed. Empty for the other kinds.
  std::string digits = {};
};

/// Ordinary dice added up, and a whole number: `2d6 + d4 - 1`.
struct PlainSum {
  struct Dice {
    Outcome count = 1;
    Outcome sides = 1;

    bool operator==(const Dice&) const = default;
  };

  /// In the order written.
  std::vector<Dice> dice;
  Outcome bonus = 0;

  bool operator==(const PlainSum&) const = default;
};

/// A line of notation that holds a roll, a name or a definition. It goes on past a line break that stands inside
/// brackets, and into the indented lines that continue it.
struct OutlineLine {
  /// With its name and comment.
  Span span;
  /// Empty, at the place for a formula, if the line has none.
  Span formula;
  /// All that the line's answer depends on, but for the options and the places of the lines. Empty if the answer must
  /// not be kept: that of a definition, and in a text with definitions, that of a line with a mistake.
  std::string key;
  /// The roll, or each side of the contest, if the formula says no more than these do.
  std::vector<PlainSum> sums;
  /// The places of the definitions that the key holds, ascending. The line's notices and errors may point into those.
  std::vector<std::size_t> uses = {};
};

struct OutlineDefinition {
  /// As it was typed.
  std::string name;
  std::vector<std::string> parameters;
  /// Its place among all the lines.
  std::size_t line = 0;
  /// For an input, and for a definition that is a plain number or a chance.
  std::optional<Input> control = {};
  /// To set the control, put ` = ` and a number, or a choice in quotes, in the place of this. A dialect's input has an
  /// empty one at 0 until a line sets it; that line is the text of the control's span, and the same after it.
  Span setting = {};
};

struct Outline {
  Language language = Language::notation;
  /// Empty for AnyDice, and for a source that is too long.
  std::vector<OutlineLine> lines;
  /// In the order of their starts. An AnyDice program has only its numbers.
  std::vector<Token> tokens;
  /// All of them, whatever the focus.
  std::vector<OutlineDefinition> definitions = {};
};

/// Takes linear time. Without a `focus` it gives every line, but no tokens and no sums. With one it gives only the
/// lines that touch it, and those in full. A line with mistakes has tokens too, but a formula of over 10,000 characters
/// has none. Of the options, only `language` and `dialect` count.
Outline outline(std::string_view source, std::optional<Span> focus = {}, const Options& options = {});

/// A way to call a built-in function of the notation.
struct FunctionHelp {
  std::string name;
  std::string meaning;
  std::string example;
};

std::vector<FunctionHelp> functions(Locale locale);

}  // namespace pipwise
