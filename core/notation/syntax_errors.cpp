#include "notation/syntax_errors.hpp"

#include <algorithm>

namespace pipwise::detail::notation {
namespace {

constexpr Phrase roll_missing{"A number or a roll is missing here.", "这里缺少数字或骰子。"};
constexpr Phrase roll_expected{"A number or a roll should stand where “{0}” is.", "“{0}”处应为数字或骰子。"};
constexpr Phrase roll_example{"Write a roll such as 2d6+3.", "请写出掷骰式，例如 2d6+3。"};
constexpr Phrase sides_missing{"This die has no number of sides.", "这个骰子缺少面数。"};
constexpr Phrase sides_example{"Write the sides after the d, as in 2d6, d%, 4dF or d{1,1,2}.",
                               "请在 d 后写出面数，例如 2d6、d%、4dF 或 d{1,1,2}。"};
constexpr Phrase not_understood{"“{0}” is not understood here.", "无法理解这里的“{0}”。"};
constexpr Phrase notes_hint{"Put a name before a colon, a label in [ ], or a comment after #.",
                            "名称请写在冒号前，标注请写在 [ ] 中，注释请写在 # 后。"};
constexpr Phrase operator_missing{"Nothing joins this to what comes before it.", "这一项与前一项之间缺少运算符。"};
constexpr Phrase operator_hint{"Put + between them to add, or vs to see which wins.", "相加请用 +，比较胜负请用 vs。"};
constexpr Phrase comma_in_number{"A number cannot have a comma in it.", "数字中不能有逗号。"};
constexpr Phrase write_instead{"Write {0}.", "请写成 {0}。"};
constexpr Phrase stray_comma{"A comma cannot stand here.", "这里不能有逗号。"};
constexpr Phrase one_roll_a_line{"Write each roll on a line of its own, or join them with + or vs.",
                                 "每行写一个掷骰式，或用 + 或 vs 连接。"};
constexpr Phrase never_opened{"This “{0}” closes no bracket.", "这个“{0}”没有对应的左括号。"};
constexpr Phrase never_opened_hint{"Take it out, or open a bracket before it.", "请删掉它，或在前面补上左括号。"};
constexpr Phrase never_closed{"This bracket is never closed.", "这个括号没有闭合。"};
constexpr Phrase never_closed_hint{"Close it with “{0}”.", "请用“{0}”闭合。"};
constexpr Phrase inner_contest{"A contest cannot be part of a formula.", "对抗不能作为算式的一部分。"};
constexpr Phrase inner_contest_hint{"Put vs outside all brackets, or compare with >.",
                                    "请把 vs 写在所有括号之外，或改用 > 比较。"};
constexpr Phrase sizes_only{"A list in [ ] holds only numbers of sides.", "[ ] 列表中只能写骰子的面数。"};
constexpr Phrase sizes_example{"[2,3,4] means d2+d3+d4.", "[2,3,4] 表示 d2+d3+d4。"};
constexpr Phrase no_chains{"Comparisons cannot be chained.", "比较不能连写。"};
constexpr Phrase no_chains_hint{"Ask about one bound at a time.", "请每次只比较一个界限。"};
constexpr Phrase numbers_as_label{"“{0}” could be a label or a part of the roll.",
                                  "“{0}”可能是标注，也可能是掷骰式的一部分。"};
constexpr Phrase numbers_as_label_hint{"A label needs a word in it. To use the numbers, put + or vs before them.",
                                       "标注中需要有文字。若要使用这些数字，请在前面加上 + 或 vs。"};

bool starts_die(const Scanner& scanner) {
  const char16_t sides = scanner.peek(1);
  return (scanner.sees("d") || scanner.sees("w")) && (!is_letter(sides) || sides == 'f');
}

bool is_closer(char16_t letter) { return letter == ')' || letter == ']' || letter == '}'; }

[[noreturn]] void unknown_text(const Scanner& scanner) {
  const Span span = scanner.next();
  fail(ErrorKind::syntax, say(not_understood, {scanner.source().excerpt(span)}), span, notes_hint);
}

[[noreturn]] void missing_operator(const Scanner& scanner) {
  const Span gap{scanner.here().start, scanner.next().start};
  std::vector<Edit> fixes{{gap, " + "}, {gap, " vs "}};
  if (scanner.sees("(")) fixes.insert(fixes.begin(), {gap, " * "});
  const ErrorKind kind = starts_die(scanner) ? ErrorKind::ambiguous : ErrorKind::syntax;
  fail(kind, operator_missing, scanner.next(), operator_hint, std::move(fixes));
}

[[noreturn]] void unexpected_comma(const Scanner& scanner) {
  const Source& source = scanner.source();
  const std::u16string_view code = source.folded();
  const auto groups_digits = [&](std::size_t comma) {
    const std::u16string_view after = code.substr(comma + 1, 4);
    return code[comma] == ',' && is_digit(code[comma - 1]) &&
           std::ranges::find_if_not(after, is_digit) - after.begin() == 3;
  };
  if (!groups_digits(scanner.position())) {
    const Span comma = scanner.next();
    fail(ErrorKind::syntax, stray_comma, comma, one_roll_a_line, {{comma, " +"}, {comma, " vs"}});
  }
  const auto in_term = [&](std::size_t at) { return is_digit(code[at]) || is_letter(to_lower(code[at])); };
  std::size_t start = scanner.position();
  std::size_t end = start;
  while (start > 0 && in_term(start - 1)) --start;
  while (end < code.size() && (in_term(end) || groups_digits(end))) ++end;
  std::string term = to_utf8(code.substr(start, end - start));
  std::erase(term, ',');
  const Span span = source.span(start, end);
  fail(ErrorKind::syntax, comma_in_number, span, say(write_instead, {term}), {{span, term}});
}

}  // namespace

void expected_term(const Scanner& scanner) {
  if (scanner.at_end()) fail(ErrorKind::syntax, roll_missing, scanner.here(), roll_example);
  const Span span = scanner.next();
  if (is_letter(scanner.peek()) && !scanner.sees_word("vs")) unknown_text(scanner);
  fail(ErrorKind::syntax, say(roll_expected, {scanner.source().excerpt(span)}), span, roll_example);
}

void expected_sides(const Scanner& scanner, std::size_t start) {
  fail(ErrorKind::syntax, sides_missing, scanner.since(start), sides_example);
}

void unexpected_text(const Scanner& scanner) {
  const char16_t letter = scanner.peek();
  const Span span = scanner.next();
  if (letter == ',') unexpected_comma(scanner);
  if (is_closer(letter)) {
    fail(ErrorKind::syntax, say(never_opened, {scanner.source().text(span)}), span, never_opened_hint, {{span, ""}});
  }
  if (is_digit(letter) || letter == '(' || letter == '[' || starts_die(scanner)) missing_operator(scanner);
  unknown_text(scanner);
}

void expected_closer(const Scanner& scanner, Span opener, std::string_view closer) {
  if (scanner.sees_word("vs") || scanner.sees_word("versus")) {
    fail(ErrorKind::syntax, inner_contest, scanner.next(), inner_contest_hint);
  }
  if (!scanner.at_end() && !is_closer(scanner.peek())) unexpected_text(scanner);
  const std::string text(closer);
  fail(ErrorKind::syntax, never_closed, opener, say(never_closed_hint, {text}), {{scanner.next(), text}});
}

void expected_size(const Scanner& scanner, Span opener) {
  if (scanner.at_end()) expected_closer(scanner, opener, "]");
  fail(ErrorKind::syntax, sizes_only, scanner.next(), sizes_example);
}

void chained_comparison(const Scanner& scanner) { fail(ErrorKind::syntax, no_chains, scanner.next(), no_chains_hint); }

void label_of_numbers(const Scanner& scanner, Span label, std::u16string_view inside) {
  const std::string typed = scanner.source().text(label);
  const Span gap_and_label{scanner.here().start, label.end};
  fail(ErrorKind::ambiguous, say(numbers_as_label, {scanner.source().excerpt(label)}), label, numbers_as_label_hint,
       {{gap_and_label, " + " + typed},
        {gap_and_label, " vs " + typed},
        {gap_and_label, " + " + to_utf8(inside)},
        {gap_and_label, ""}});
}

}  // namespace pipwise::detail::notation
