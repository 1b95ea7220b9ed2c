// The names in a translation: those of its `let`s, and the inputs that placeholders become.
//
//     placeholder  "@" PATH | "@{" TEXT "}" | "?{" TEXT [ "|" formula ] "}" | "?{" TEXT { "|" TEXT [ "," formula ] }
//     "}" setting      placeholder "=" ( NUMBER | QUOTED ), as a line of its own
#include <algorithm>

#include "notation/dialects/reader.hpp"
#include "notation/syntax/program.hpp"
#include "notation/syntax/words.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation::dialects {
namespace {

/// Takes the text up to one of the characters, as it can stand between quotes.
std::string words_before(Reader& reader, std::u16string_view ends) {
  const std::u16string_view rest = reader.rest().substr(0, reader.rest().find_first_of(ends));
  const std::size_t length = rest.find_last_not_of(' ') + 1;
  std::string words = to_utf8(reader.source().folded().substr(reader.position(), length));
  std::ranges::replace(words, '"', '\'');
  reader.skip(length);
  return words;
}

bool is_decimal(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789.", text[0] == '-' ? 1 : 0) == std::string_view::npos;
}

}  // namespace

std::string input_name(const std::string& label) {
  std::u16string name(Source(label).folded());
  for (char16_t& letter : name) {
    if (!is_letter(to_lower(letter)) && !is_digit(letter)) letter = '_';
  }
  const std::string text = to_utf8(name);
  const std::string key = key_of(text);
  // The name must not hide a word that a translation may have.
  const bool hides =
      is_keyword(key) && key != "given" && key != "give" && key != "until" && key != "repeat" && key != "forever";
  return fill(key.empty() || is_digit(name[0]) || is_a_die(key) || hides || key == "d" ? "_$0" : "$0", {text});
}

std::string Placeholder::definition() const {
  return fill(value.empty() ? "input \"$0\" $1$3\n" : "input \"$0\" $1 = $2$3\n", {label, name, value, choices});
}

std::string Reader::spare_name(char letter) {
  const std::string number = names_++ == 0 ? "" : std::to_string(names_);
  return fill(has_placeholders_ ? "$0$1_" : "$0$1", {{&letter, 1}, number});
}

std::string Reader::bind(char letter, std::string_view value) {
  std::string name = spare_name(letter);
  limits::nesting.check(real(names_), line.formula);
  bindings_ += fill(bindings_.empty() ? "$0 = $1" : ", $0 = $1", {name, value});
  return name;
}

Piece Reader::once(const Piece& value) {
  if (!value.is(rolled)) return value;
  return {bind('n', value.text), value.qualities & negative};
}

Piece Reader::input(std::size_t start, const std::string& label, std::string value, std::string choices,
                    unsigned qualities) {
  std::vector<Placeholder>& known = whole_.placeholders;
  const std::string name = input_name(label);
  const std::string key = key_of(name);
  std::size_t at = 0;
  while (at < known.size() && (known[at].name.size() != name.size() || key_of(known[at].name) != key)) ++at;
  limits::definitions.check(real(at + 1), since(start));
  if (at == known.size()) known.push_back({since(start), label, name, std::move(value), std::move(choices), qualities});
  if (std::ranges::count(line.placeholders, at) == 0) line.placeholders.push_back(at);
  mark(TokenKind::name, start);
  return {known[at].name, known[at].qualities | negative};
}

std::optional<Piece> Reader::placeholder() {
  const std::size_t start = position();
  const std::string_view opener = is(Dialect::bcdice) ? "" : accept_any("@{ ?{ @");
  if (opener.empty()) return {};
  if (opener == "?{") return query(start);
  const std::string label = words_before(*this, opener == "@" ? u" +-*/%,()[]{}<=>#" : u"}");
  if (opener != "@") expect("}");
  if (label.empty()) refuse(start);
  return input(start, label, "0");
}

Piece Reader::query(std::size_t start) {
  const Scoped<Opened*> closed(opened_, nullptr);
  const std::string label = words_before(*this, u"|}");
  const std::size_t tokens = line.tokens.size();
  const std::size_t names = bindings_.size();
  std::string choices;
  std::size_t count = 0;
  Piece last{"0"};
  unsigned qualities = 0;
  while (accept("|") && !sees("}")) {
    const Scanner before = *this;
    const std::string words = words_before(*this, u",|}");
    const bool has_words = accept(",");
    if (!has_words) go_back(before);
    last = formula();
    // A choice is a definition, which sees no `let` and rounds on its own.
    if (bindings_.size() > names || (last.is(fraction) && !is_decimal(last.text))) refuse(start);
    choices += fill(choices.empty() ? "\"$0\": $1" : ", \"$0\": $1", {words, last.text});
    qualities |= last.qualities & (rolled | fraction);
    count += has_words ? 2 : 1;
  }
  expect("}");
  line.tokens.resize(tokens);
  if (count < 2 && is_decimal(last.text)) return input(start, label, last.text, "", qualities);
  return input(start, label, "", fill(" in {$0}", {choices}), qualities);
}

bool Reader::read_setting() {
  const Scanner before = *this;
  const std::size_t start = position();
  if (!(sees("@") || sees("?{") || (is(Dialect::seal) && peek() > '~'))) return false;
  if (is_letter(peek())) {
    const std::string name = to_utf8(source().folded().substr(start, identifier().size()));
    skip(identifier().size());
    if (sees("=")) input(start, name, "0");
  } else {
    placeholder();
  }
  const std::size_t end = here().end;
  const std::u16string_view code = source().folded().substr(0, position() + rest().size());
  const std::string value = accept("=") ? to_utf8(code.substr(position(), rest().find_last_not_of(' ') + 1)) : "";
  const bool is_quoted = value.starts_with('"') && value.find('"', 1) == value.size() - 1;
  if (line.placeholders.empty() || (!is_decimal(value) && !is_quoted)) {
    go_back(before);
    line.tokens.clear();
    return false;
  }
  Placeholder& set = whole_.placeholders[line.placeholders.back()];
  set.value = value;
  set.setting = {end, line.formula.end};
  return true;
}

}  // namespace pipwise::detail::notation::dialects
