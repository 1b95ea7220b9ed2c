/// Patterns for the kinds of slip. std::regex would add more to the download than all the advice does.
///
/// A pattern is written in lower case and matches either case. A match never cuts a word or a number.
///
///     a blank   any number of blanks         (a|b|)   a choice         ^ $   the start and end of the text
///     <name>    one of the `parts`           \(       that character
///
/// In a replacement, `<name>` is what that part matched last, also inside another part.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace pipwise::detail::advice {

struct Part {
  std::string_view name;
  /// Only its first match is tried. Empty for a part that the matcher knows itself.
  std::string_view pattern = {};
  /// Otherwise a replacement has it in lower case.
  bool keeps_case = false;
};

/// One kind of part has two names where a rule needs two of it.
inline constexpr auto parts = std::to_array<Part>({
    {"digits"},
    // Any text whose brackets match, as short as it can be.
    {"text", "", true},
    {"text2", "", true},
    {"text3", "", true},
    // The same, of words that are no rule: a name or a note.
    {"note", "", true},
    // Takes no text, but a rule's first word must follow.
    {"before_rule", "(drop|keep|<reroll>|<explode>|<highest>|<lowest>)"},
    // Only for replacements.
    {"count_less_n"},

    // Numbers that are not the count of dice. In a replacement, `n` is 1 if it matched nothing.
    {"n", "<digits>"},
    {"m", "<digits>"},
    {"chance", "<digits>(/<digits>| in <digits>|.<digits>%|.<digits>|%)"},
    {"relation", "(>=|<=|>|<|=)"},
    {"count", "<digits>"},
    {"sides", "(<digits>|%|f)"},
    {"dice", "(<count>|)d<sides>"},
    {"modifier", "((kh|kl|dh|dl|ro|rr|cs|min|max|k|r|d)(<relation>|)<digits>|kh|kl|!!|!(<relation>|)<digits>|!|)"},
    {"pool", "(<dice>|{<dice> + <dice>( + <dice>|)( + <dice>|)( + <dice>|)})<modifier><modifier><modifier>"},
    {"pool1", "<dice><modifier><modifier><modifier>"},
    {"pool2", "<dice><modifier><modifier><modifier>"},
    // Beside a number, it is repeated rather than multiplied.
    {"kept_pool", "<dice>(kh|kl|dh|dl|k|d)<digits><modifier><modifier>"},
    {"term", "(<pool>|<digits>)( (+|-) <digits>|)", true},
    {"term2", "(<pool>|<digits>)( (+|-) <digits>|)", true},

    {"keep", "(keep(ing|)|tak(e|ing)|pick|choose|use|sum|add|取|保留)"},
    {"drop", "(drop(ping|s|)|discard(ing|)|remov(e|ing)|ignor(e|ing)|minus|less|without|-|去掉|去除|去)"},
    {"reroll", "(re(-|)roll(ing|s|)|重骰|重掷|重投)"},
    {"explode", "(explod(e|es|ed|ing)|爆骰)"},
    {"highest", "(highest|higher|high|best|better|top|largest|greatest|biggest|maximum|max|最高|最大)"},
    {"lowest", "(lowest|lower|low|worst|worse|bottom|smallest|minimum|min|最低|最小)"},
    // These three may be left out.
    {"joiner", "(,|;|) (and|then|but|with|)"},
    {"noun", "(dice|die|rolls|roll|results|result|values|value|个骰子|个|的|)"},
    {"among", "(out of|of|from|in|between|)"},
    // AnyDice's.
    {"keyword",
     "(output|named|highest|lowest|middle|of|and|explode|in|loop|over|if|else|function|set|to|absolute|contains)"},
});

/// A rule that mends one kind of slip.
struct Slip {
  std::string_view pattern;
  std::string_view replacement;
  /// A text, and what this rule alone makes of it.
  std::array<std::string_view, 2> example;
  /// Where the slip can have a second meaning: its replacement, and what that makes of the example.
  std::string_view second_replacement = {};
  std::string_view second_outcome = {};
};

bool finds(std::string_view pattern, std::string_view text);

/// Applies each of the rules in turn, wherever it matches.
std::string rewritten(std::string text, std::span<const Slip> rules, bool second_meaning = false);

}  // namespace pipwise::detail::advice
