#include "notation/syntax/scanner.hpp"

#include "weights/numbers.hpp"

namespace pipwise::detail::notation {

bool is_letter(char16_t letter) {
  return (letter >= 'a' && letter <= 'z') || letter == '_' || (letter >= 0xC0 && letter < 0x2000) ||
         (letter >= 0x3040 && letter < 0xD800);
}

Scanner::Scanner(const Document& document, const Line& line)
    : source_(&document.source()), code_(document.code().substr(0, line.end)), at_(line.start), taken_up_to_(at_) {}

bool Scanner::sees(std::string_view symbol) const {
  for (std::size_t at = 0; at < symbol.size(); ++at) {
    if (at_ + at >= code_.size() || code_[at_ + at] != static_cast<unsigned char>(symbol[at])) return false;
  }
  return true;
}

bool Scanner::accept(std::string_view symbol) {
  if (!sees(symbol)) return false;
  skip(symbol.size());
  return true;
}

bool Scanner::sees_word(std::string_view word) const {
  if (!sees(word)) return false;
  const char16_t after = peek(word.size());
  const char16_t sides = peek(word.size() + 1);
  return !is_letter(after) || ((after == 'd' || after == 'w') && (is_digit(sides) || sides == '%' || sides == '{'));
}

bool Scanner::accept_word(std::string_view word) { return sees_word(word) && accept(word); }

std::u16string_view Scanner::identifier() const {
  std::size_t length = 0;
  while (is_letter(peek(length)) || (length > 0 && is_digit(peek(length)))) ++length;
  return rest().substr(0, length);
}

bool Scanner::sees_sweep() const {
  Scanner ahead = *this;
  if (!ahead.accept_word("for") || ahead.identifier().empty()) return false;
  ahead.skip(ahead.identifier().size());
  return ahead.sees_word("in") || ahead.sees("=");
}

void Scanner::skip(std::size_t length) {
  at_ += length;
  taken_up_to_ = at_;
  while (is_space(peek())) ++at_;
}

std::optional<Outcome> Scanner::accept_number() {
  std::size_t length = 0;
  Outcome number = 0;
  for (; is_digit(peek(length)); ++length) {
    number = 10 * number + (peek(length) - '0');
    if (number > largest_outcome) limits::outcome.refuse(next());
  }
  if (length == 0) return {};
  skip(length);
  return number;
}

Span Scanner::next() const {
  if (at_end()) return here();
  const auto continues = [first = peek()](char16_t letter) {
    const bool second_half_of_pair = letter >= 0xDC00 && letter < 0xE000;
    return second_half_of_pair || (is_digit(first) ? is_digit(letter) : is_letter(first) && is_letter(letter));
  };
  std::size_t length = 1;
  while (continues(peek(length))) ++length;
  return source_->span(at_, at_ + length);
}

Span Scanner::here() const {
  const std::size_t end = taken_up_to_ == 0 ? 0 : source_->span(taken_up_to_ - 1, taken_up_to_).end;
  return {end, end};
}

}  // namespace pipwise::detail::notation
