#pragma once

#include <optional>
#include <vector>

#include "support/source.hpp"

namespace pipwise::detail::notation {

/// One roll of a document, without its name, chat prefix, comment and enclosing `[[ ]]`.
struct Line {
  /// Positions in the folded text.
  std::size_t start;
  std::size_t end;
  std::optional<Span> label;
  /// With all of those.
  Span whole = {};
  /// Where its first character and its comment or end stand, and the blanks before the first.
  std::size_t text_start = 0;
  std::size_t text_end = 0;
  std::size_t indent = 0;
  /// The `text_start` of each indented line that continues it.
  std::vector<std::size_t> continued = {};
};

/// A source cut into lines, so that a mistake in one leaves the others alone.
///
/// A line goes on while a bracket is open, but only if that bracket closes somewhere. Cutting takes linear time.
class Document {
 public:
  explicit Document(const Source& source);

  const Source& source() const { return source_; }
  /// The folded text in lower case, with comments blanked out.
  std::u16string_view code() const { return code_; }
  /// Before any are joined for their indentation.
  const std::vector<Line>& lines() const { return lines_; }
  /// Each from its `#` to the end of its line.
  const std::vector<Span>& comments() const { return comments_; }

 private:
  void match_brackets();
  std::size_t skip_quoted(std::size_t quote);
  void blank_comment(std::size_t start);
  void add_line(std::size_t start, std::size_t end);
  void trim(Line& line) const;
  void strip_chat_prefix(Line& line) const;
  void strip_label(Line& line) const;

  const Source& source_;
  std::u16string code_;
  /// For each opening bracket or quote that closes, where it does. Every other position holds itself.
  std::vector<std::size_t> partner_;
  std::vector<Line> lines_;
  std::vector<Span> comments_;
};

}  // namespace pipwise::detail::notation
