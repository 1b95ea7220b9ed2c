// A backtracking matcher that reads the pattern as it goes; pattern.hpp has the syntax.
#include "evaluate/advice/pattern.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/diagnostics/slips.hpp"
#include "support/text.hpp"

namespace pipwise::detail::advice {
namespace {

constexpr std::size_t no_match = std::string_view::npos;

static_assert(parts.size() < ' ', "A part's code must be no character of a pattern");

/// The byte that stands for a part, from 1.
constexpr char code_of(std::string_view name) {
  std::size_t at = 0;
  while (parts.at(at).name != name) ++at;
  return static_cast<char>(at + 1);
}

consteval char operator""_part(const char* name, std::size_t) { return code_of(name); }

/// A pattern or a replacement as the matcher reads it, with a byte for each part.
std::string coded(std::string_view written) {
  std::string bytes;
  while (!written.empty()) {
    const char mark = written.front();
    written.remove_prefix(1);
    const bool is_name = mark == '<' && !written.empty() && written.front() >= 'a' && written.front() <= 'z';
    bytes += is_name ? code_of(take_until(written, '>')) : mark;
  }
  return bytes;
}

const auto coded_parts = [] {
  std::array<std::string, parts.size()> all;
  std::ranges::transform(parts, all.begin(), coded, &Part::pattern);
  return all;
}();

bool is_part(char mark) { return static_cast<unsigned char>(mark) < ' '; }
std::size_t place_of(char part) { return static_cast<std::size_t>(part - 1); }

char small(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }
bool is_latin(char letter) { return small(letter) >= 'a' && small(letter) <= 'z'; }
bool is_figure(char letter) { return letter >= '0' && letter <= '9'; }

/// The place of the `|` or `)` that ends the alternative, or only of the `)`.
std::size_t end_of_choice(std::string_view pattern, std::size_t at, bool stops_at_bar) {
  for (int open = 0; open > 0 || (pattern[at] != ')' && !(stops_at_bar && pattern[at] == '|')); ++at) {
    open += pattern[at] == '(' ? 1 : pattern[at] == ')' ? -1 : 0;
    if (pattern[at] == '\\') ++at;
  }
  return at;
}

class Matcher {
 public:
  explicit Matcher(std::string_view text) : text_(text) {}

  /// The end of the first match from `start` on, which is moved to its start.
  std::size_t search(std::string_view pattern, std::size_t& start) {
    for (; start < text_.size(); ++start) {
      const char before = letter_at(start - 1);
      if ((is_latin(before) || is_figure(before)) && (is_latin(text_[start]) || is_figure(text_[start]))) continue;
      found_ = {};
      if (const std::size_t end = match(pattern, 0, start); end != no_match) return end;
    }
    return no_match;
  }

  std::string filled(std::string_view form) const {
    std::string text;
    for (const char mark : form) {
      if (mark == "count_less_n"_part) {
        text += number("count"_part) > number("n"_part) ? std::to_string(number("count"_part) - number("n"_part)) : "?";
      } else if (!is_part(mark)) {
        text += mark;
      } else {
        const bool keeps_case = parts[place_of(mark)].keeps_case;
        for (const char letter : mark == "n"_part && found("n"_part).empty() ? "1" : found(mark))
          text += keeps_case ? letter : small(letter);
      }
    }
    return text;
  }

 private:
  /// Zero outside the text, which includes `at - 1` at its start.
  char letter_at(std::size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  std::string_view found(char name) const { return found_[place_of(name)]; }

  std::uint32_t number(char name) const {
    std::uint32_t value = 0;
    for (const char digit : found(name)) value = 10 * value + static_cast<std::uint32_t>(digit - '0');
    return found(name).empty() ? 1 : value;
  }

  /// Whether the place lies between two Latin letters. A die may follow a word with no blank, as in "rolld20".
  bool cuts_word(std::size_t at) const {
    const bool is_die = small(letter_at(at)) == 'd' && is_figure(letter_at(at + 1));
    return is_latin(letter_at(at - 1)) && is_latin(letter_at(at)) && !is_die;
  }

  /// The rest of the pattern, with the text from `start` to `end` as what `name` matched.
  std::size_t match_after(char name, std::size_t start, std::size_t end, std::string_view pattern, std::size_t next) {
    std::string_view& slot = found_[place_of(name)];
    const std::string_view earlier = std::exchange(slot, text_.substr(start, end - start));
    const std::size_t whole = match(pattern, next, end);
    if (whole == no_match) slot = earlier;
    return whole;
  }

  /// For a text or a note: tries each end, from the nearest, that is not inside brackets or a character, or after a
  /// blank.
  std::size_t match_any_text(char name, std::string_view pattern, std::size_t next, std::size_t start) {
    int open = 0;
    for (std::size_t end = start; end < text_.size() && open >= 0;) {
      const char letter = text_[end++];
      const bool is_prose = is_latin(letter) || (letter & 0x80) != 0 || letter == ' ' || letter == '\'';
      if (name == "note"_part &&
          (!is_prose || text_[start] == ' ' || (is_latin(text_[start]) && is_figure(letter_at(start - 1)))))
        break;
      open += letter == '(' || letter == '[' || letter == '{'   ? 1
              : letter == ')' || letter == ']' || letter == '}' ? -1
                                                                : 0;
      if (open != 0 || letter == ' ' || (letter_at(end) & 0xC0) == 0x80) continue;
      const std::size_t whole = match_after(name, start, end, pattern, next);
      if (whole != no_match)
        return name == "note"_part && notation::looks_like_a_rule(found("note"_part)) ? no_match : whole;
    }
    return no_match;
  }

  /// Where the pattern from `next` on, matched at `at`, ends in the text; or `no_match`. Each alternative of a choice
  /// is tried together with all that follows the choice, so reaching a `|` means that one has matched. A part is
  /// matched on its own, and is not tried again in another way if the rest fails.
  std::size_t match(std::string_view pattern, std::size_t next, std::size_t at) {
    while (next < pattern.size()) {
      char mark = pattern[next++];
      if (mark == '(') {
        for (; pattern[next - 1] != ')'; next = end_of_choice(pattern, next, true) + 1) {
          if (const std::size_t end = match(pattern, next, at); end != no_match) return end;
        }
        return no_match;
      }
      if (mark >= "text"_part && mark <= "note"_part) return match_any_text(mark, pattern, next, at);
      if (is_part(mark) && mark != "digits"_part) {
        const std::size_t end = match(coded_parts[place_of(mark)], 0, at);
        if (end == no_match) return no_match;
        if (mark == "before_rule"_part) continue;
        const bool counts_dice =
            (mark == "n"_part || mark == "m"_part) && letter_at(end) == 'd' && is_figure(letter_at(end + 1));
        return counts_dice ? no_match : match_after(mark, at, end, pattern, next);
      }
      if (mark == '|') next = end_of_choice(pattern, next, false) + 1;
      if (mark == '|' || mark == ')') continue;
      const std::size_t start = at;
      if (mark == ' ' || mark == "digits"_part) {
        while (mark == ' ' ? letter_at(at) == ' ' : is_figure(letter_at(at))) ++at;
        if (mark == ' ' ? cuts_word(start) : at == start) return no_match;
      } else if (mark == '^' || mark == '$') {
        if (at != (mark == '^' ? 0 : text_.size())) return no_match;
      } else {
        if (mark == '\\') mark = pattern[next++];
        if (small(letter_at(at++)) != mark) return no_match;
      }
    }
    return cuts_word(at) || (is_figure(letter_at(at - 1)) && is_figure(letter_at(at))) ? no_match : at;
  }

  std::string_view text_;
  std::array<std::string_view, parts.size()> found_;
};

}  // namespace

bool finds(std::string_view pattern, std::string_view text) {
  std::size_t start = 0;
  return Matcher(text).search(coded(pattern), start) != no_match;
}

std::string rewritten(std::string text, std::span<const Slip> rules, bool second_meaning) {
  for (const Slip& rule : rules) {
    const std::string pattern = coded(rule.pattern);
    const std::string_view replacement =
        second_meaning && !rule.second_replacement.empty() ? rule.second_replacement : rule.replacement;
    for (std::size_t start = 0;;) {
      Matcher matcher(text);
      std::size_t end = matcher.search(pattern, start);
      if (end == no_match) break;
      while (end > start + 1 && text[end - 1] == ' ' && !replacement.empty()) --end;
      const std::string filled = matcher.filled(coded(replacement));
      text.replace(start, end - start, filled);
      start += std::max<std::size_t>(filled.size(), end == start ? 1 : 0);
    }
  }
  return text;
}

}  // namespace pipwise::detail::advice
