// Reading a line for an editor. The parser marks each token as it commits to it, so the tokens cannot disagree with the
// meaning. Most lines in an editor are half typed, so after a mistake it starts again at the next term.
#include "notation/syntax/parser.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

/// Each mistake costs a diagnosis and an exception. A line with more is prose, and the rest of it gets no tokens.
constexpr int most_mistakes = 8;

bool sees_term(const Scanner& scanner) {
  return is_digit(scanner.peek()) || scanner.sees_die() || scanner.sees("(") || scanner.sees("{") ||
         scanner.sees("\"") || scanner.sees_word("let") || scanner.sees_word("if") || scanner.sees_word("not") ||
         builtin_called(scanner.identifier());
}

/// Dice and modifiers are marked piece by piece, and `ro`, `<` and `3` make one token.
std::vector<Token> joined(std::vector<Token> pieces) {
  sort_tokens(pieces);
  std::vector<Token> tokens;
  std::optional<std::size_t> last;
  for (const Token& piece : pieces) {
    const bool joins = piece.kind == TokenKind::dice || piece.kind == TokenKind::modifier;
    if (joins && last && tokens[*last].kind == piece.kind && tokens[*last].span.end >= piece.span.start) {
      tokens[*last].span.end = std::max(tokens[*last].span.end, piece.span.end);
      continue;
    }
    if (joins) last = tokens.size();
    tokens.push_back(piece);
  }
  return tokens;
}

}  // namespace

void sort_tokens(std::vector<Token>& tokens) {
  std::multimap<std::size_t, Token> by_place;
  for (const Token& token : tokens)
    by_place.emplace(2 * token.span.start + (token.kind == TokenKind::number ? 1 : 0), token);
  std::ranges::transform(by_place, tokens.begin(), [](const auto& placed) { return placed.second; });
}

void Parser::mark(TokenKind kind, Span span) {
  if (tokens_) tokens_->push_back({kind, span});
}

void Parser::take(TokenKind kind, std::size_t length) {
  const std::size_t start = scanner_.position();
  scanner_.skip(length);
  mark(kind, start);
}

bool Parser::accept_word(std::string_view word, TokenKind kind) {
  if (!scanner_.sees_word(word)) return false;
  take(kind, word.size());
  return true;
}

void Parser::pass_over() {
  const auto accepts = [&](std::string_view word) { return accept_keyword(word); };
  if (std::ranges::any_of(joining_words, accepts) || std::ranges::any_of(opening_words, accepts)) return;
  const std::u16string_view rest = scanner_.rest();
  if (is_name(scanner_.identifier()) || sees_symbol()) return take(TokenKind::name, scanner_.identifier().size());
  if (scanner_.sees("\"")) return take(TokenKind::quoted, std::min(rest.find('\n'), rest.size()));
  const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_digit) - rest.begin());
  scanner_.skip(std::max({scanner_.identifier().size(), digits, std::size_t{1}}));
}

Survey Parser::survey(std::optional<Definition> head) {
  tokens_.emplace();
  Survey survey;
  for (int mistakes = 0; mistakes <= most_mistakes && !scanner_.at_end(); ++mistakes) {
    const std::size_t start = scanner_.position();
    try {
      if (head && mistakes == 0) {
        define(*head, nullptr);
      } else if (Statement read = statement(); mistakes == 0) {
        survey.statement = std::move(read);
      }
    } catch (const Failure&) {
      if (scanner_.position() == start) pass_over();
      while (!scanner_.at_end() && !sees_term(scanner_)) pass_over();
      // The names given so far stay in scope, so they still count as levels.
      depth_ = scope_.size();
      for (Declared& each : scope_) each.value = nullptr;
    }
  }
  survey.tokens = joined(*std::move(tokens_));
  return survey;
}

}  // namespace pipwise::detail::notation
