#pragma once

#include <optional>
#include <string_view>

#include "notation/syntax/document.hpp"
#include "pipwise/numbers.hpp"

namespace pipwise::detail::notation {

inline bool is_space(char16_t letter) { return letter == ' ' || letter == '\n'; }

/// A Latin, Greek, Cyrillic or East Asian letter, or an underscore. The text is in lower case.
bool is_letter(char16_t letter);

/// The lexer of one line. Where a token ends depends on what the parser expects (`4d6dl1`, `d8vsd6`), so the parser
/// asks for tokens by their text. The scanner always rests on the start of a token; copy it to look ahead.
class Scanner {
 public:
  Scanner(const Document& document, const Line& line);
  /// For a line that is cut out otherwise. `code` is the folded text in lower case, up to the line's end.
  Scanner(const Source& source, std::u16string_view code, std::size_t start)
      : source_(&source), code_(code), at_(start), taken_up_to_(start) {}

  const Source& source() const { return *source_; }
  std::size_t position() const { return at_; }
  bool at_end() const { return at_ == code_.size(); }
  /// Zero past the end.
  char16_t peek(std::size_t ahead = 0) const { return at_ + ahead < code_.size() ? code_[at_ + ahead] : u'\0'; }
  /// Whether the next token follows the last one with no space between.
  bool touching() const { return at_ == taken_up_to_; }
  /// Whether a line break stands between them.
  bool follows_break() const {
    return code_.substr(taken_up_to_, at_ - taken_up_to_).find('\n') != std::u16string::npos;
  }
  /// The rest of the line.
  std::u16string_view rest() const { return code_.substr(at_); }

  bool sees(std::string_view symbol) const;
  bool accept(std::string_view symbol);
  /// The same where no letter follows, other than the `d` of a die.
  bool sees_word(std::string_view word) const;
  bool accept_word(std::string_view word);
  /// The letters, digits and underscores from here, if they begin with a letter.
  std::u16string_view identifier() const;
  /// `for`, a name and `in`.
  bool sees_sweep() const;
  /// A `d` or `w` that is not the start of a longer word.
  bool sees_die() const { return (sees("d") || sees("w")) && (!is_letter(peek(1)) || peek(1) == 'f'); }
  void skip(std::size_t length);
  /// Ends the line after that many more characters.
  void stop_after(std::size_t length) { code_ = code_.substr(0, at_ + length); }
  /// Refuses a number that is too large to be an outcome.
  std::optional<Outcome> accept_number();

  /// From an earlier position to the end of the last token.
  Span since(std::size_t start) const { return source_->span(start, taken_up_to_); }
  /// The next word, number or character; at the end of the line, an empty span.
  Span next() const;
  Span next_name() const { return source_->span(at_, at_ + identifier().size()); }
  /// The empty span after the last token.
  Span here() const;

 private:
  const Source* source_;
  std::u16string_view code_;
  std::size_t at_;
  std::size_t taken_up_to_;
};

}  // namespace pipwise::detail::notation
