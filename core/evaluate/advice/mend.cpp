// Goes from mistake to mistake. On the line of each it tries the kinds of slip and the parser's own fix, a few steps
// deep, until the first mistake is elsewhere. Lines that are right are never touched.
#include "evaluate/advice/mend.hpp"

#include <algorithm>

#include "evaluate/advice/pattern.hpp"
#include "evaluate/advice/slips.hpp"

namespace pipwise::detail::advice {
namespace {

constexpr int most_steps_on_a_line = 5;
constexpr int most_lines_mended = 100;
/// Matching takes quadratic time, and no beginner's roll is this long.
constexpr std::size_t longest_mended = 200;
constexpr double rewriting_cost = 1e6;

/// In the order in which they are tried: other languages' spellings in an AnyDice program; a roll in words, as in
/// `best 3 of 4d6`; the fix that came with the mistake; and last, taking stray words for a note, as in `2d6 [fire]`.
enum class Step { spelling, words, own_fix, notes };

/// The roll on the line that holds the offset: after its name, and up to any quote or comment.
Span roll_at(const Source& source, std::size_t offset, Language language) {
  const std::u16string_view code = source.folded();
  std::size_t start = 0;
  for (std::size_t at = 0; at < code.size() && source.span(at, at).start < offset; ++at) {
    if (code[at] == '\n' || (code[at] == ':' && language == Language::notation)) start = at + 1;
  }
  start = std::min(code.find_first_not_of(' ', start), code.size());
  std::u16string_view roll = code.substr(start);
  roll = roll.substr(0, roll.find_first_of(language == Language::notation ? u"\n\"#" : u"\n\"\\"));
  const bool is_named = code.substr(start + roll.size()).starts_with('"');
  roll = roll.substr(0, is_named ? roll.rfind(u"named") : roll.size());
  return source.span(start, start + roll.find_last_not_of(' ') + 1);
}

class Mender {
 public:
  Mender(Language language, bool second_meaning, Trials& trials)
      : language_(language), second_meaning_(second_meaning), trials_(trials) {}

  /// Whether the first mistake, if any, is now on another line. If so, both arguments are brought up to date.
  bool mend_line(std::string& text, std::optional<Failure>& mistake, int steps_taken, bool is_reworded = false) {
    const Source source(text);
    const std::size_t line = source.line_number(mistake->span.value_or(Span{}).start);
    for (const Step step : {Step::spelling, Step::words, Step::own_fix, Step::notes}) {
      if (steps_taken == most_steps_on_a_line || !trials_.has_time()) break;
      const std::optional<Edit> edit = edit_for(step, source, *mistake, steps_taken > 0);
      // Where words are left over from a rule, or a list has lost its commas, joining the parts would ask something
      // else.
      const bool joins = edit && step == Step::own_fix && finds("^ (+|*|vs) $", edit->replacement);
      if (!edit || (joins && (is_reworded || language_ == Language::notation)) ||
          (step == Step::spelling && is_reworded))
        continue;
      std::string changed = source.edited(*edit);
      std::optional<Failure> left = trials_.of(changed, language_).mistake;
      const bool has_moved = !left || Source(changed).line_number(left->span.value_or(Span{}).start) != line;
      if (!has_moved && !mend_line(changed, left, steps_taken + 1, is_reworded || step == Step::words)) continue;
      text = std::move(changed);
      mistake = left;
      return true;
    }
    return false;
  }

 private:
  /// What one step would change on the line of the mistake; nothing if it does not apply. The edit is not yet tried.
  std::optional<Edit> edit_for(Step step, const Source& source, const Failure& mistake, bool is_under_way) {
    const bool is_program = language_ == Language::anydice;
    // A word that the parser would add to the roll is one of the text's names, and so no note.
    for (const Edit& fix : mistake.fixes) {
      if (step > Step::words && !is_program && fix.replacement.starts_with(" + ") && source.text(*mistake.span) != "(")
        return {};
    }
    if (step == Step::own_fix) {
      const bool is_choice = mistake.kind == ErrorKind::ambiguous;
      const std::size_t pick = is_choice && second_meaning_ ? 1 : 0;
      return pick < mistake.fixes.size() && (is_under_way || !is_choice) ? std::optional(mistake.fixes[pick])
                                                                         : std::nullopt;
    }
    if (step == Step::notes && mistake.kind == ErrorKind::ambiguous) return {};
    const Span span = roll_at(source, mistake.span.value_or(Span{}).start, language_);
    if (span.end - span.start > longest_mended || (step == Step::spelling && !is_program)) return {};
    trials_.spend(rewriting_cost);
    const std::string roll = to_utf8(Source(source.text(span)).folded());
    std::string meant;
    if (step == Step::words) {
      // One rule's outcome may be what an earlier rule was waiting for.
      meant = rewritten(rewritten(roll, slips::words, second_meaning_), slips::words, second_meaning_);
      if (is_program) meant = rewritten(meant, slips::calls);
    } else if (step == Step::spelling) {
      meant = rewritten(roll, slips::spelling);
    } else {
      meant = is_program ? rewritten(roll, slips::program_notes) : rewritten(roll, slips::notes);
    }
    return meant == roll || meant.empty() ? std::nullopt : std::optional(Edit{span, meant});
  }

  Language language_;
  bool second_meaning_;
  Trials& trials_;
};

}  // namespace

std::optional<std::string> mended(std::string text, Language language, bool second_meaning, bool is_under_way,
                                  Trials& trials) {
  Mender mender(language, second_meaning, trials);
  std::optional<Failure> mistake = trials.of(text, language).mistake;
  for (int lines = 0; mistake; ++lines) {
    if (lines == most_lines_mended || mistake->kind == ErrorKind::limit ||
        !mender.mend_line(text, mistake, is_under_way || lines > 0 ? 1 : 0))
      return {};
  }
  return text;
}

// `output 3d6 named "stat"` becomes `stat: 3d6`, `X: d6` becomes `X = d6`, and a comment gets a `#`.
std::string as_lines_of_notation(const Source& program) {
  std::string text = program.text({0, program.size()});
  std::string lines;
  for (std::string_view rest = text; !rest.empty();) {
    if (rest.size() < text.size()) lines += '\n';
    const std::string_view typed = take_until(rest, '\n');
    if (typed.size() > longest_mended) return text;
    const std::string line = rewritten(std::string(typed), slips::as_notation);
    const std::size_t named = line.rfind(" named \"");
    const std::size_t quote = line.rfind('"');
    if (named == std::string::npos || quote < named + 8) {
      lines += line;
    } else {
      lines +=
          fill("$0: $1$2", {line.substr(named + 8, quote - named - 8), line.substr(0, named), line.substr(quote + 1)});
    }
  }
  return lines;
}

}  // namespace pipwise::detail::advice
