// Words, signs and numbers as other languages spell them. The parser stops at them with whatever it expected there, so
// its mistake is looked at again.
#include <algorithm>
#include <array>

#include "messages/en/common.hpp"
#include "messages/en/syntax.hpp"
#include "notation/diagnostics/slips.hpp"
#include "notation/syntax/words.hpp"

namespace pipwise::detail::notation {
namespace {

/// Each entry is some spellings, then `→` and ours. Within a list, a longer spelling comes before its own start.
/// These are mended all through a line.
constexpr std::u16string_view everywhere =
    u"如果 假如 要是 若→if;否则 否則 不然→else;那么 那麼 则 則 就→then;并且 並且 而且 且 && &→and;或者 或是 或 || |→or;"
    u"elif elseif elsif→else if;otherwise→else;===→=;!==→!=;**→^;mod→%;true→1;false→0;";
/// So are these, in a line that compares: elsewhere they are as likely to add.
constexpr std::u16string_view between_tests = u"和 与 與→and;";
/// These only where the parser stopped.
constexpr std::u16string_view in_place =
    u"default _→else;++→+= 1;--→-= 1;!→not;to→..;percent→%;end endif return math. ~ ≈→;";

/// Words that stand in the way of a rule, and how such a rule is written.
constexpr std::u16string_view examples =
    u"while do loop -= += until repeat give→from hp = 20 repeat hp -= 2d6 until hp <= 0;"
    u"if then else unless→if d20 >= 11 then 2d6 else 0;out→1 in 128;in between→2d6 is 5..9;even odd→d6 % 2 = 0;"
    u"range step→for n in 1..10: (n)d6;given→let r = d6 in r given r > 1;def function→f(x) = x + 1;";
constexpr std::u16string_view figures =
    u"avg average ev expected 平均值 平均 期望值 期望→mean;median stdev stddev deviation→;";
constexpr std::u16string_view odds = u"p pr prob probability chance odds 概率→;";

/// Something at the start of a text, and what should stand there.
struct OtherSpelling {
  std::size_t length;
  std::string meant;
};

bool is_plain_letter(char16_t letter) { return (letter >= 'a' && letter <= 'z') || letter == '_'; }

std::u16string_view split_off(std::u16string_view& text, char16_t separator) {
  const std::u16string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

std::optional<OtherSpelling> look_up(std::u16string_view list, std::u16string_view text) {
  while (!list.empty()) {
    std::u16string_view entry = split_off(list, ';');
    for (std::u16string_view words = split_off(entry, u'→'); !words.empty();) {
      const std::u16string_view word = split_off(words, ' ');
      const char16_t after = word.size() < text.size() ? text[word.size()] : u' ';
      if (text.starts_with(word) && !(is_plain_letter(word.back()) && (is_plain_letter(after) || is_digit(after))))
        return OtherSpelling{word.size(), to_utf8(entry)};
    }
  }
  return {};
}

/// A decimal times a power of ten.
std::string shifted(std::string digits, int places) {
  const auto point = static_cast<int>(std::min(digits.find('.'), digits.size()));
  std::erase(digits, '.');
  const auto zeros = static_cast<std::size_t>(std::abs(places)) + 1;
  digits = std::string(zeros, '0') + digits + std::string(zeros, '0');
  const int moved = static_cast<int>(zeros) + point + places;
  digits.insert(static_cast<std::size_t>(moved), ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.find('.') - 1));
  return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

/// Takes a number in digits or in Chinese off the text. Empty if there is none.
std::string take_numeral(std::u16string_view& text) {
  constexpr std::array<std::uint64_t, 4> units{10, 100, 1000, 10'000};
  std::uint64_t whole = 0;
  std::uint64_t digit = 0;
  std::string decimals;
  const std::size_t before = text.size();
  for (; !text.empty() && before - text.size() < 12; text.remove_prefix(1)) {
    const std::size_t place = std::u16string_view(u"0零 1一 2二 3三 4四 5五 6六 7七 8八 9九").find(text[0]);
    const std::size_t value = text[0] == ' ' ? 10 : place / 3;
    const std::size_t unit = std::u16string_view(u"十百千万").find(text[0] == u'萬' ? u'万' : text[0]);
    if (value < 10 && !decimals.empty()) {
      decimals += static_cast<char>('0' + value);
    } else if (value < 10) {
      digit = 10 * digit + value;
    } else if (unit < units.size() && decimals.empty()) {
      whole = unit == 3 ? std::max<std::uint64_t>(whole + digit, 1) * units[3]
                        : whole + std::max<std::uint64_t>(digit, 1) * units[unit];
      digit = 0;
    } else if (decimals.empty() && std::u16string_view(u".点點").find(text[0]) != std::u16string_view::npos) {
      decimals = ".";
    } else {
      break;
    }
  }
  return text.size() == before ? "" : std::to_string(whole + digit) + decimals;
}

/// `百分之五` and `128分之1`.
std::optional<OtherSpelling> chinese_fraction(std::u16string_view text) {
  std::u16string_view rest = text;
  const std::string below = take_numeral(rest);
  if (below.empty() || !rest.starts_with(u"分之")) return {};
  rest.remove_prefix(2);
  const std::string above = take_numeral(rest);
  if (above.empty()) return {};
  return OtherSpelling{text.size() - rest.size(), below == "100" ? above + "%" : "(" + above + " in " + below + ")"};
}

/// `2,448`, `0,7%`, `10k`, `1e-3`, `5‰` and, where it cannot be metres, the `2m` of `1/2m`.
std::optional<OtherSpelling> other_number(std::u16string_view text, bool is_divisor) {
  const auto digits_at = [&](std::size_t at) {
    return std::min(text.find_first_not_of(u"0123456789", at), text.size()) - at;
  };
  const auto at = [&](std::size_t place) { return place < text.size() ? text[place] : u' '; };
  std::size_t end = digits_at(0);
  if (end == 0) return {};
  std::string digits = to_utf8(text.substr(0, end));
  const std::size_t more = at(end) == ',' || at(end) == '.' ? digits_at(end + 1) : 0;
  const bool has_comma = at(end) == ',';
  if (more > 0 && (!has_comma || digits == "0" || at(end + 1 + more) == '%')) {
    digits += "." + to_utf8(text.substr(end + 1, more));
    end += 1 + more;
    if (has_comma) return OtherSpelling{end, digits};
  }
  const std::size_t plain = end;
  for (; (at(end) == ',' || (is_divisor && at(end) == ' ')) && digits_at(end + 1) == 3; end += 4)
    digits += to_utf8(text.substr(end + 1, 3));
  if (end > plain) return OtherSpelling{end, digits};
  if (at(end) == u'‰') return OtherSpelling{end + 1, shifted(digits, -1) + "%"};
  if (at(end) == 'e' && at(end + 1) == '-' && digits_at(end + 2) == 1)
    return OtherSpelling{end + 3, shifted(digits, '0' - at(end + 2))};
  const std::size_t unit = std::u16string_view(u"k千万萬m").find(at(end));
  if (unit > (is_divisor ? 4 : 3) || is_plain_letter(at(end + 1)) || is_digit(at(end + 1))) return {};
  return OtherSpelling{end + 1, shifted(digits, "33446"[unit] - '0')};
}

class Respeller {
 public:
  Respeller(const Scanner& line, std::span<const std::string> names, Span stop)
      : source_(line.source()), start_(line.position()), code_(line.rest()), names_(names), stop_(stop) {}

  /// Throws if the parser stopped at such a spelling.
  void check() {
    std::vector<Edit> edits;
    std::optional<Edit> met;
    bool follows_unknown = false;
    for (std::size_t at = 0; at < code_.size();) {
      const std::size_t known = length_of_known(at);
      const std::optional<OtherSpelling> found = respelt(at);
      // One character of an unknown word, such as the `则` of `规则`, is no word itself.
      const bool is_part =
          found && found->length == 1 && is_letter(code_[at]) && (follows_unknown || is_unknown(at + 1));
      follows_unknown = is_unknown(at) || is_part;
      if (!found || found->length <= known || is_part) {
        at += std::max<std::size_t>(known, 1);
        continue;
      }
      const Edit edit{span(at, found->length), found->meant};
      if (!met && edit.span.end > stop_.start && edit.span.start < std::max(stop_.end, stop_.start + 1)) met = edit;
      edits.push_back(spaced(at, *found));
      at += found->length;
    }
    if (!met) return;
    Edit all{{edits[0].span.start, edits[0].span.start}, ""};
    for (const Edit& edit : edits) {
      std::string between = source_.text({all.span.end, edit.span.start});
      const bool is_doubled = between.empty() && all.replacement.ends_with(' ') && edit.replacement.starts_with(' ');
      all.replacement += between + edit.replacement.substr(is_doubled ? 1 : 0);
      all.span.end = edit.span.end;
    }
    fail(ErrorKind::syntax, say(not_understood, {source_.excerpt(met->span)}), met->span,
         met->replacement.empty() ? Text(leave_out) : say(did_you_mean, {met->replacement}), {all});
  }

 private:
  Span span(std::size_t at, std::size_t length) const { return source_.span(start_ + at, start_ + at + length); }
  char16_t letter(std::size_t at) const { return at < code_.size() ? code_[at] : u' '; }
  bool is_at_stop(std::size_t at, std::size_t length) const {
    return span(at, length).start <= stop_.start && stop_.start < span(at, length).end;
  }

  bool is_unknown(std::size_t at) const { return is_letter(letter(at)) && length_of_known(at) == 0 && !respelt(at); }

  /// Of a quote, a note, a name of the user's, or a word in Latin letters with its digits.
  std::size_t length_of_known(std::size_t at) const {
    const std::u16string_view rest = code_.substr(at);
    if (rest[0] == '"' || (rest[0] == '[' && is_letter(letter(at + 1))))
      return std::min(rest.find(rest[0] == '"' ? '"' : ']', 1), rest.size() - 1) + 1;
    std::size_t length = 0;
    while (is_plain_letter(letter(at + length)) || is_digit(letter(at + length))) ++length;
    const std::optional<OtherSpelling> word = length > 0 ? respelt(at) : std::nullopt;
    if (word && word->length >= length) length = 0;
    const std::string text = to_utf8(rest.substr(0, longest_name));
    for (const std::string& name : names_) {
      if (text.starts_with(name)) length = std::max(length, Source(name).folded().size());
    }
    return length;
  }

  std::optional<OtherSpelling> respelt(std::size_t at) const {
    const std::u16string_view rest = code_.substr(at);
    if (rest.starts_with(u"&{")) return {};
    if (auto found = look_up(everywhere, rest)) return found;
    if (auto found = look_up(between_tests, rest); found && code_.find_first_of(u"<>=") != std::u16string_view::npos)
      return found;
    if (auto found = chinese_fraction(rest)) return found;
    const bool is_divisor = code_.substr(0, at).ends_with('/') || code_.substr(0, at).ends_with(u"in ");
    if (auto found = other_number(rest, is_divisor); found && is_at_stop(at, found->length)) return found;
    if (rest.starts_with(u"return ") && code_.substr(0, at).find(u"until ") < at) return OtherSpelling{6, "give"};
    // After a die, it explodes.
    const bool follows_term = rest[0] == '!' && at > 0 && (is_digit(letter(at - 1)) || letter(at - 1) == '!');
    if (auto found = look_up(in_place, rest); found && !follows_term && is_at_stop(at, found->length)) return found;
    return {};
  }

  /// A word gets blanks around it, and takes the place of a comma before it.
  Edit spaced(std::size_t at, OtherSpelling found) const {
    if (found.meant.empty() || (!is_plain_letter(static_cast<char16_t>(found.meant[0])) && found.meant[1] != '='))
      return {span(at, found.length), found.meant};
    const std::size_t last = at == 0 ? 0 : code_.find_last_not_of(' ', at - 1);
    const bool ends_clause = found.meant == "then" || found.meant == "else";
    const std::size_t first =
        ends_clause && letter(last) == ',' && code_.find(u" as ") == std::u16string_view::npos ? last : at;
    if (first > 0 && !is_space(letter(first - 1)) && letter(first - 1) != '(') found.meant.insert(0, " ");
    if (!is_space(letter(at + found.length)) && letter(at + found.length) != ':') found.meant += ' ';
    return {span(first, at + found.length - first), found.meant};
  }

  static constexpr std::size_t longest_name = 40;

  const Source& source_;
  std::size_t start_;
  std::u16string_view code_;
  std::span<const std::string> names_;
  Span stop_;
};

/// `median(3d6)` and `P(d20 > 10)`, as a whole line, ask what the formula in brackets answers.
void check_unknown_word(const Failure& mistake, Scanner word, bool is_first) {
  const Source& source = word.source();
  const std::u16string_view name = word.identifier();
  const Span span = word.next_name();
  const auto is_among = [&](std::u16string_view list) {
    return look_up(list, name).value_or(OtherSpelling{}).length == name.size();
  };
  const bool is_figure = is_among(figures);
  word.skip(name.size());
  const bool is_call = word.sees("(");
  const Text message = is_call ? say(unknown_function, {source.excerpt(span)}) : mistake.message;
  if (const std::string meant = is_figure && is_call ? look_up(figures, name).value_or(OtherSpelling{}).meant : "";
      !meant.empty())
    fail(ErrorKind::syntax, message, span, say(did_you_mean, {meant}), {{span, meant}});
  if (is_figure || (is_call && is_among(odds))) {
    std::vector<Edit> fixes;
    if (is_first && is_call && word.rest().ends_with(')')) {
      const std::size_t end = word.position() + word.rest().size();
      fixes.push_back(
          {{span.start, source.span(end - 1, end).end}, source.text(source.span(word.position() + 1, end - 1))});
    }
    fail(ErrorKind::syntax, message, span, is_figure ? figures_hint : odds_hint, std::move(fixes));
  }
  if (is_call && !look_up(examples, name))
    fail(ErrorKind::syntax, message, span,
         mistake.fixes.empty() ? say(unknown_function_hint, {source.excerpt(span)}) : mistake.hint, mistake.fixes);
}

}  // namespace

void check_other_spellings(const Failure& mistake, const Scanner& line, std::vector<std::string> names) {
  constexpr std::size_t longest_line = 1000;
  const bool is_known = mistake.message.is(filled_in) || mistake.message.is(comma_in_number);
  if (mistake.kind != ErrorKind::syntax || !mistake.span || line.rest().size() > longest_line || is_known) return;
  // The `=` of `如果d6=6则…` has made a name of all before it.
  if (look_up(everywhere, line.rest()).value_or(OtherSpelling{}).meant == "if")
    std::erase(names, to_utf8(line.identifier()));
  // In `100 (百分之五)` the parser stops at the bracket.
  const Span stop{mistake.span->start, mistake.span->end + (mistake.message.is(operator_missing) ? 1 : 0)};
  Respeller(line, names, stop).check();
  Scanner word = line;
  const auto sees_change = [&] { return word.sees("-=") || word.sees("+="); };
  while (!word.at_end() && word.next().start + (sees_change() ? 1 : 0) < mistake.span->start) word.skip(1);
  const bool is_unknown = mistake.message.is(unknown_name);
  if (is_unknown) check_unknown_word(mistake, word, word.position() == line.position());
  const bool is_stray = mistake.message.is(not_a_modifier) || mistake.message.is(not_understood) || sees_change();
  const std::optional<OtherSpelling> example = is_unknown || is_stray ? look_up(examples, word.rest()) : std::nullopt;
  if (!example) return;
  const Span span = line.source().span(word.position(), word.position() + example->length);
  fail(ErrorKind::syntax, say(not_understood, {line.source().text(span)}), span, say(as_in, {example->meant}));
}

}  // namespace pipwise::detail::notation
