#include "support/text.hpp"

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "messages/en/common.hpp"

namespace pipwise::detail {
namespace {

/// Each part of a text is a head and then a body. A literal's body is its bytes, a phrase's is one `argument` for each,
/// and that of the other kinds is more parts.
struct Head {
  enum class Kind : std::uint32_t { literal, phrase, argument, capitalized };

  Kind kind;
  std::uint32_t body_size;
  Phrase phrase;
};
static_assert(std::has_unique_object_representations_v<Head>, "Texts are compared by their bytes");

void add_part(std::string& parts, Head::Kind kind, std::string_view body, Phrase phrase = {}) {
  const Head head{kind, static_cast<std::uint32_t>(body.size()), phrase};
  parts.reserve(parts.size() + sizeof head + body.size());
  parts.append(reinterpret_cast<const char*>(&head), sizeof head).append(body);
}

/// Takes the first part off, and gives its head and body.
std::pair<Head, std::string_view> take_part(std::string_view& parts) {
  Head head{};
  std::memcpy(&head, parts.data(), sizeof head);
  const std::string_view body = parts.substr(sizeof head, head.body_size);
  parts.remove_prefix(sizeof head + body.size());
  return {head, body};
}

/// Takes a plural form off, with the `|` or `}` that ends it.
std::string_view take_form(std::string_view& wording) {
  std::size_t end = 0;
  while (wording[end] != '|' && wording[end] != '}') end += opens_argument(wording.substr(end)) ? 3 : 1;
  const std::string_view form = wording.substr(0, end);
  wording.remove_prefix(end + 1);
  return form;
}

bool is_latin(char letter) { return letter > ' ' && letter != '\x7f' && (letter & 0x80) == 0; }

/// The first byte of a Han character, U+4000 to U+9FFF, in UTF-8.
bool starts_han(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return value >= 0xE4 && value <= 0xE9;
}

/// Chinese is set with a space between a Han character and a Latin letter or digit.
void append_spaced(std::string& text, std::string_view more) {
  if (!text.empty() && !more.empty()) {
    const bool after_han = text.size() >= 3 && starts_han(text[text.size() - 3]);
    if ((after_han && is_latin(more.front())) || (is_latin(text.back()) && starts_han(more.front()))) text += ' ';
  }
  text += more;
}

/// Puts a text into words. It keeps its own stack, as a long chain in deep brackets is thousands of phrases deep.
class Writer {
 public:
  explicit Writer(Locale locale) : locale_(locale) {}

  std::string write(std::string_view parts) && {
    // Enough for an everyday reading, which is made for every line.
    pending_.reserve(16);
    words_.reserve(128);
    pending_.push_back({{}, parts, false});
    while (!pending_.empty()) {
      Pending& top = pending_.back();
      if ((top.is_phrase ? top.wording : top.parts).empty()) {
        pending_.pop_back();
      } else if (top.is_phrase) {
        write_wording(top.wording, top.parts);
      } else {
        write_part(top.parts);
      }
    }
    return std::move(words_);
  }

 private:
  /// What is left of a run of parts, or of a phrase's wording with all its arguments.
  struct Pending {
    std::string_view wording;
    std::string_view parts;
    bool is_phrase;
  };

  void write_part(std::string_view& parts) {
    const auto [head, body] = take_part(parts);
    if (head.kind == Head::Kind::literal) return append(body);
    if (head.kind == Head::Kind::capitalized) wants_capital_ = true;
    const Wordings* wordings = head.phrase.wordings;
    pending_.push_back({!wordings               ? ""
                        : locale_ == Locale::zh ? wordings->zh
                                                : wordings->en,
                        body, wordings != nullptr});
  }

  /// Goes as far as the next argument.
  void write_wording(std::string_view& wording, std::string_view arguments) {
    std::size_t at = wording.find('{');
    while (at != std::string_view::npos && !opens_argument(wording.substr(at))) at = wording.find('{', at + 1);
    append(wording.substr(0, at));
    if (at == std::string_view::npos) return wording.remove_prefix(wording.size());
    std::string_view argument;
    std::string_view others = arguments;
    for (char index = '0'; index <= wording[at + 1]; ++index) argument = others.empty() ? "" : take_part(others).second;
    const bool has_forms = wording[at + 2] == '|';
    wording.remove_prefix(at + 3);
    if (!has_forms) return pending_.push_back({{}, argument, false});
    const std::string_view singular = take_form(wording);
    const std::string_view plural = take_form(wording);
    const bool is_one = !argument.empty() && take_part(argument).second == "1" && argument.empty();
    pending_.push_back({is_one ? singular : plural, arguments, true});
  }

  void append(std::string_view more) {
    if (more.empty()) return;
    if (locale_ == Locale::zh) return append_spaced(words_, more);
    words_ += more;
    char& first = words_[words_.size() - more.size()];
    if (std::exchange(wants_capital_, false) && first >= 'a' && first <= 'z')
      first = static_cast<char>(first - 'a' + 'A');
  }

  Locale locale_;
  std::vector<Pending> pending_;
  std::string words_;
  bool wants_capital_ = false;
};

Text list_ending(std::span<const Text> items, Phrase ending) {
  if (items.size() < 2) return join(items, comma);
  return say(ending, {join(items.first(items.size() - 1), comma), items.back()});
}

}  // namespace

// Out of line because texts are made in hundreds of places, and inlining these would swell the download.
Text::Text(Phrase phrase) { add_part(parts_, Head::Kind::phrase, {}, phrase); }
Text::Text(const std::string& literal) {
  if (!literal.empty()) add_part(parts_, Head::Kind::literal, literal);
}
Text::Text(std::int64_t number) : Text(std::to_string(number)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

std::string Text::in(Locale locale) const { return Writer(locale).write(parts_); }

bool Text::is(Phrase phrase) const {
  std::string_view parts = parts_;
  return !empty() && take_part(parts).first.phrase == phrase;
}

Text& Text::operator+=(const Text& more) {
  parts_ += more.parts_;
  return *this;
}

Text Text::capitalized() const {
  Text text;
  if (!empty()) add_part(text.parts_, Head::Kind::capitalized, parts_);
  return text;
}

Text say(Phrase phrase, std::initializer_list<Text> arguments) {
  std::string body;
  body.reserve(256);
  for (const Text& argument : arguments) add_part(body, Head::Kind::argument, argument.parts_);
  Text text;
  add_part(text.parts_, Head::Kind::phrase, body, phrase);
  return text;
}

Text join(std::span<const Text> items, Phrase separator) {
  Text text;
  for (const Text& item : items) {
    if (&item != items.data()) text += separator;
    text += item;
  }
  return text;
}

Text list(std::span<const Text> items) { return list_ending(items, last_item); }

Text choices(std::span<const Text> items) { return list_ending(items, last_choice); }

std::string fill(std::string_view form, std::initializer_list<std::string_view> parts) {
  std::string text;
  for (std::size_t at = 0; at < form.size(); ++at)
    text += form[at] == '$' ? parts.begin()[form[++at] - '0'] : form.substr(at, 1);
  return text;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

Text with_thousands(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

}  // namespace pipwise::detail
