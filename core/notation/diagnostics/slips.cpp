#include "notation/diagnostics/slips.hpp"

#include <algorithm>

#include "messages/en/common.hpp"
#include "messages/en/syntax.hpp"

namespace pipwise::detail::notation {
namespace {

/// Roll20's `@{strength_mod}` and `?{Bonus|2}`, and Foundry's `@abilities.str.mod`.
void check_placeholder(const Scanner& scanner) {
  const std::u16string_view rest = scanner.rest();
  const bool braced = scanner.sees("@{") || scanner.sees("?{");
  if (!braced && !(scanner.sees("@") && is_letter(scanner.peek(1)))) return;
  const std::size_t last = braced ? rest.find('}') : rest.find_first_of(u" +-*/),") - 1;
  const std::u16string_view whole = rest.substr(0, std::min(last, rest.size() - 1) + 1);
  const Span span = scanner.source().span(scanner.position(), scanner.position() + whole.size());
  const std::size_t bar = scanner.sees("?") ? whole.find('|') : std::u16string_view::npos;
  const std::string initial = bar < whole.size() ? to_utf8(whole.substr(bar + 1, whole.size() - bar - 2)) : "0";
  fail(ErrorKind::syntax, say(filled_in, {scanner.source().excerpt(span)}), span, filled_in_hint, {{span, initial}});
}

}  // namespace

void suggest(const Scanner& scanner, std::size_t length, const std::string& meant) {
  const Span span = scanner.source().span(scanner.position(), scanner.position() + length);
  fail(ErrorKind::syntax, say(not_understood, {scanner.source().excerpt(span)}), span, say(did_you_mean, {meant}),
       {{span, meant}});
}

bool looks_like_a_rule(std::string_view words) {
  // A blank before or after a stem is the start or end of a word.
  constexpr std::string_view stems =
      " rer| re-| dro| kee| explo| high| low| best| wors| top | adv| disa| dis | twice| half| halv| doubl| tripl| "
      "times|"
      " plus| minus| divi| crit| max| min | minim| succe| count| ignor| remov| discard| than | above| below| over |"
      " under | round| each| per | if | unless| until| vs| versus| or | not | no | with| take| pick| choos| even| odd|"
      " again| once| one| two| three| ace| abs| sqr| log| pow| out| least| most| middle| sum | of | resist| vulner| kh "
      "| kl | dh | dl "
      "| k | x | d | l | h |"
      "重骰|重掷|重投|优势|劣势|取|去|最|爆|倍|半|加|减|乘|除|成功|大于|小于|奖励|惩罚|分之|如果|否则|否則| percent| "
      "let |";
  std::string text = " ";
  for (const char letter : words) {
    if (is_digit(static_cast<char16_t>(letter))) return true;
    const bool is_mark = (letter & 0x80) == 0 && letter < 'A' && letter != '-';
    text += is_mark ? ' ' : static_cast<char>(to_lower(static_cast<unsigned char>(letter)));
  }
  text += ' ';
  for (std::size_t start = 0, end = 0; start < stems.size(); start = end + 1) {
    end = stems.find('|', start);
    if (text.find(stems.substr(start, end - start)) != std::string::npos) return true;
  }
  return false;
}

void check_slips(const Scanner& scanner) {
  check_placeholder(scanner);
  const std::size_t at = scanner.position();
  if (scanner.sees("&{")) fail(ErrorKind::syntax, roll_template, scanner.next(), roll_template_hint);
  const bool after_digit = at > 0 && is_digit(scanner.source().folded()[at - 1]);
  if (after_digit && scanner.sees("o") && !is_letter(scanner.peek(1))) suggest(scanner, 1, "0");
  if ((scanner.sees("ld") || scanner.sees("id")) && is_digit(scanner.peek(2))) suggest(scanner, 1, "1");
  if (scanner.sees("dd") && is_digit(scanner.peek(2))) suggest(scanner, 2, "d");
  if (scanner.sees("v ")) suggest(scanner, 1, "vs");
  if (!scanner.sees("/r") && !scanner.sees("/g")) return;
  const std::size_t length = std::min(scanner.rest().find(' '), scanner.rest().size());
  if (!scanner.source().folded().substr(0, at).ends_with(u"[[")) suggest(scanner, length, "/roll");
  const Span command = scanner.source().span(at, at + length);
  fail(ErrorKind::syntax, inline_command, command, inline_command_hint,
       {{scanner.source().span(at, at + std::min(length + 1, scanner.rest().size())), ""}});
}

}  // namespace pipwise::detail::notation
