#include "anydice/syntax/lexer.hpp"

#include <algorithm>

#include "messages/en/anydice.hpp"
#include "weights/numbers.hpp"

namespace pipwise::detail::anydice {
namespace {

bool is_capital(char16_t letter) { return (letter >= 'A' && letter <= 'Z') || letter == '_'; }
bool is_small(char16_t letter) { return letter >= 'a' && letter <= 'z'; }

class Lexer {
 public:
  Lexer(const Source& source, bool is_wary) : source_(source), code_(source.folded()), is_wary_(is_wary) {}

  std::vector<Token> tokens() {
    std::vector<Token> tokens;
    while (at_ < code_.size()) {
      if (code_[at_] == ' ' || code_[at_] == '\n') {
        ++at_;
      } else if (code_[at_] == '\\') {
        at_ = closing('\\', open_comment, open_comment_hint) + 1;
      } else {
        tokens.push_back(code_[at_] == '"' ? string() : token());
      }
    }
    const std::size_t end = tokens.empty() ? 0 : tokens.back().span.end;
    tokens.push_back({TokenKind::end, {end, end}, {}});
    return tokens;
  }

 private:
  /// Whether the mark at `end` is the first of a pair on its line.
  bool opens_another(std::size_t end) const {
    const std::u16string_view rest_of_line = code_.substr(end, code_.find('\n', end) - end);
    return std::ranges::count(rest_of_line, code_[end]) % 2 == 0;
  }

  std::size_t closing(char16_t mark, Phrase message, Phrase hint) const {
    const std::size_t end = code_.find(mark, at_ + 1);
    const bool spans_lines = code_.substr(at_, end - at_).find('\n') != std::u16string_view::npos;
    if (end != std::u16string_view::npos && !(is_wary_ && spans_lines && opens_another(end))) return end;
    const std::size_t line_end = source_.span(at_, std::min(code_.find('\n', at_), code_.size())).end;
    fail(ErrorKind::syntax, message, source_.span(at_, at_ + 1), hint, {{{line_end, line_end}, to_utf8({&mark, 1})}});
  }

  Token string() {
    std::size_t end = closing('"', open_string, open_string_hint);
    // Curly quotes may stand for straight ones, but between straight ones on a line they are text.
    const auto is_straight = [&](std::size_t at) { return source_.text(source_.span(at, at + 1)) == "\""; };
    for (std::size_t later = end; is_straight(at_) && later < code_.size() && code_[later] != '\n'; ++later) {
      if (code_[later] != '"' || !is_straight(later)) continue;
      end = later;
      break;
    }
    const Span span = source_.span(std::exchange(at_, end + 1), end + 1);
    return {TokenKind::string, span, source_.text({span.start + 1, span.end - 1})};
  }

  Token token() {
    const std::size_t start = at_;
    const char16_t first = code_[at_++];
    const auto take_while = [&](bool (*continues)(char16_t)) {
      while (at_ < code_.size() && continues(code_[at_])) ++at_;
    };
    TokenKind kind = TokenKind::symbol;
    if (is_digit(first) || is_capital(first) || is_small(first)) {
      kind = is_digit(first) ? TokenKind::number : is_capital(first) ? TokenKind::name : TokenKind::word;
      take_while(is_digit(first) ? is_digit : is_capital(first) ? is_capital : is_small);
    } else {
      // An AnyDice quirk: spaces may stand inside a sign of two characters.
      const std::size_t second = std::min(code_.find_first_not_of(' ', at_), code_.size() - 1);
      const std::u16string pair{first, second > start ? code_[second] : u' '};
      if (pair == u".." || pair == u"<=" || pair == u">=" || pair == u"!=" || pair == u"<>") at_ = second + 1;
      take_while([](char16_t letter) { return letter >= 0xDC00 && letter < 0xE000; });
    }
    Token token{kind, source_.span(start, at_), to_utf8(code_.substr(start, at_ - start))};
    std::erase(token.text, ' ');
    if (token.text == "d") token.kind = TokenKind::symbol;
    for (const char digit : kind == TokenKind::number ? token.text : "") {
      token.number = 10 * token.number + (digit - '0');
      limits::outcome.check(real(token.number), token.span);
    }
    return token;
  }

  const Source& source_;
  std::u16string_view code_;
  bool is_wary_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(const Source& source) { return Lexer(source, false).tokens(); }

void check_for_unclosed(const Source& source) { Lexer(source, true).tokens(); }

}  // namespace pipwise::detail::anydice
