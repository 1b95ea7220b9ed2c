#include "evaluate/advice/offers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "evaluate/advice/mend.hpp"
#include "evaluate/advice/pattern.hpp"
#include "evaluate/advice/slips.hpp"
#include "messages/en/advice.hpp"
#include "messages/en/syntax.hpp"
#include "notation/dialects/translate.hpp"
#include "notation/syntax/scanner.hpp"

namespace pipwise::detail::advice {
namespace {

constexpr std::array tools{Dialect::roll20, Dialect::foundry, Dialect::avrae, Dialect::seal, Dialect::bcdice};

/// For each tool, what is seldom written but for it. Everyday rolls must not match, even where the tool differs.
constexpr std::array<std::string_view, tools.size()> telltales{
    "} ((k|d)(h|l|)|<relation>)",
    "({<dice>}(kh|kl|k)(1|)$|{<dice>}c(s|f)|<dice>(min|max)<digits>c(s|f)|"
    "<dice>r(r|o|)(<relation>|)<digits>x(o|)|<dice>cs(<relation>|)<digits>df)",
    "<dice>(k(>|<)|kh1kl1|kl1kh1|r(r|o)(<relation>|)<digits>e<digits>)",
    "(?<text>:|[ <digits> ,<text>]k(h|l|))",
    "(<dice>(min|max)-|(2|3|4|5|6)d66)",
};
constexpr std::size_t longest_advised = 1000;
constexpr int most_settled = 12;

/// From its first character, with its comment.
Span text_of(const notation::Line& line, const Source& source) {
  return {source.span(line.text_start, line.text_start).start, line.whole.end};
}

/// The folded line, from its first character up to its comment.
std::u16string_view folded_of(const notation::Line& line, const Source& source) {
  return source.folded().substr(line.text_start, line.text_end - line.text_start);
}

bool has_command(const notation::Line& line, const Source& source, Dialect tool) {
  return notation::dialects::command_length(folded_of(line, source), tool) > 0;
}

/// Names the tools whose command the line is and which can read it. Where the mistake is the command itself, it says
/// whose that is, even if the rest has no translation.
void offer_dialects(Failure& failure, const notation::Line& line, const Source& source) {
  const std::u16string_view code = folded_of(line, source);
  const std::size_t start = std::min(code.find_first_not_of(' ', line.label ? code.find(':') + 1 : 0), code.size());
  const Source typed(source.text(text_of(line, source)));
  std::vector<Dialect> owners;
  std::size_t end = start;
  for (const Dialect tool : tools) {
    const std::size_t length = notation::dialects::command_length(code.substr(start), tool);
    if (length == 0) continue;
    owners.push_back(tool);
    end = start + length;
    const auto theirs = notation::dialects::translate(typed, {.language = {}, .dialect = tool});
    if (theirs.lines.size() == 1 && !theirs.lines[0].mistake) failure.dialects.push_back(tool);
  }
  const Span command = source.span(line.text_start + start, line.text_start + end);
  if (owners.empty() || failure.span->start >= command.end) return;
  // With more letters, it may as well be a misspelt command.
  if (failure.dialects.empty() && end < code.size() && code[end] >= 'a' && code[end] <= 'z') return;
  if (failure.dialects.empty()) failure.dialects = owners;
  std::vector<Text> names;
  for (const Dialect tool : failure.dialects) names.emplace_back(notation::dialects::name_of(tool));
  failure.span = command;
  failure.message = say(tool_command, {source.text(command), list(names)});
  failure.hint = say(tool_command_hint, {choices(names)});
}

/// Those beside a plus, which never matter.
std::string without_spaces(std::string text) {
  for (std::size_t at = text.size(); at-- > 1;) {
    if (text[at] == ' ' && (text[at - 1] == '+' || text[at + 1] == '+')) text.erase(at, 1);
  }
  return text;
}

/// The line as the tool reads it, if the tool passes over nothing like a rule, and nothing before `read_up_to`,
/// which is 0 where the line names its tool. `may_skip` lifts the first condition.
std::optional<Edit> translated(Span span, const Source& source, Dialect tool, std::size_t read_up_to, Locale locale,
                               bool may_skip = false) {
  // Times, to the Chinese bots; but beside a roll that keeps dice it is meant as a repeat.
  if (read_up_to > 0 && finds("(<n> x <kept_pool>|<kept_pool> x <n>)", source.text(span))) return {};
  const Source typed(source.text(span));
  const auto translation = notation::dialects::translate(typed, {.language = {}, .locale = locale, .dialect = tool});
  if (translation.lines.size() != 1) return {};
  const notation::dialects::TranslatedLine& line = translation.lines[0];
  if (line.notation.empty() || (line.skips_a_rule && !may_skip)) return {};
  std::string text = translation.definitions_for(line);
  if (line.label) text += fill("$0: ", {typed.text(*line.label)});
  text += line.notation;
  if (!line.tokens.empty() && line.tokens.back().kind == TokenKind::comment) {
    const std::string comment = typed.text(line.tokens.back().span);
    if (span.start + line.tokens.back().span.start < read_up_to && comment[0] != '#') return {};
    text += fill(comment[0] == '#' ? " $0" : " # $0", {comment});
  }
  return Edit{span, text};
}

bool are_alike(const Trial& one, const Trial& other) {
  const auto near = [](double first, double second) {
    return std::abs(first - second) <= 1e-7 * (1 + std::abs(first));
  };
  if (!one.signature || !other.signature) return one.reading == other.reading;
  return near(one.signature->first, other.signature->first) && near(one.signature->second, other.signature->second);
}

bool is_among(const Trial& trial, const std::vector<Trial>& others) {
  return std::ranges::any_of(others, [&](const Trial& other) { return are_alike(other, trial); });
}

/// Which meaning of an ambiguous text a fix stands for. The last is the literal one.
enum class Meaning { only, likely, literal };

/// The fixes that work, each once.
class Choices {
 public:
  Choices(const Source& source, Span tried, Trials& trials) : source_(source), tried_(tried), trials_(trials) {}

  /// A tool's reading is left out if another fix has its odds, or if no die bears on it.
  void add(Edit edit, Language language = Language::notation, const char* tool = nullptr,
           Meaning meaning = Meaning::only) {
    std::string text;
    const auto is_known = [&] {
      const Span around{std::min(tried_.start, edit.span.start), std::max(tried_.end, edit.span.end)};
      text = source_.edited(edit, around);
      return text == source_.text(around) || std::ranges::count(texts_, text) > 0;
    };
    if (is_known()) return;
    const bool is_roll = language == Language::notation;
    // With nothing left but comments, it would no longer be recognised as a program.
    if (!is_roll && text.ends_with('\\') && text.find("output") == std::string::npos) return;
    const Trial trial = is_roll && !tool
                            ? settled(edit, meaning)
                            : trials_.of(text, language, is_roll ? 0 : edit.span.start, is_roll && trials_.has_time());
    // Two meanings may have been settled into one text.
    if (is_known()) return;
    const bool adds_inputs = text.starts_with("input ") && (texts_.empty() || !texts_.back().starts_with("input "));
    const auto is_of_value = [](ErrorKind kind) { return kind == ErrorKind::value || kind == ErrorKind::limit; };
    if (meaning != Meaning::only && trial.mistake && is_of_value(trial.mistake->kind)) {
      texts_.push_back(text);
      first_steps.push_back(edit);
    }
    if (trial.mistake || (tool && (trial.is_constant || (!adds_inputs && is_among(trial, trials_of_fixes_))))) return;
    texts_.push_back(std::move(text));
    trials_of_fixes_.push_back(trial);
    edit.reading = trials_.worded(tool ? say(as_in_tool, {std::string(tool), trial.reading}) : trial.reading);
    fixes.push_back(std::move(edit));
  }

  /// Whether there was a way to mend the text.
  bool add_mended(const std::string& text, Language language, bool second_meaning) {
    const std::optional<std::string> right =
        mended(text, language, second_meaning, text != source_.text(tried_), trials_);
    // To the notation, a call that is left of a program would be a label.
    if (right && language == Language::notation && text.find('[') != std::string::npos &&
        finds("[ (<before_rule>|count|middle|absolute)", *right))
      return false;
    if (right) add(narrowed(*right), language);
    return right.has_value();
  }

  std::vector<Edit> fixes;
  /// Meanings that leave another mistake to be met.
  std::vector<Edit> first_steps;

 private:
  /// Tries a fix, with all the text around it if that may matter. Where a line is ambiguous in several places, the fix
  /// grows to settle the others in the same sense.
  Trial settled(Edit& edit, Meaning meaning) {
    const bool is_inside = edit.span.start >= tried_.start && edit.span.end <= tried_.end;
    const bool needs_all = trials_.outer() && (!is_inside || !trials_.outer()->all.empty());
    if (!is_inside && needs_all && !trials_.has_time()) return {};
    const bool takes_all = needs_all && trials_.has_time();
    const Span context = takes_all ? Span{0, source_.size()}
                                   : Span{std::min(tried_.start, edit.span.start), std::max(tried_.end, edit.span.end)};
    Source text(source_.text(context));
    Edit next{{edit.span.start - context.start, edit.span.end - context.start}, edit.replacement};
    std::size_t place = tried_.end - context.start;
    // So much is unchanged at either end.
    std::size_t head = SIZE_MAX;
    std::size_t tail = SIZE_MAX;
    for (int steps = 0;; ++steps) {
      const std::size_t size = text.size();
      const std::string edited = text.edited(next);
      text = Source(edited);
      head = std::min(head, next.span.start);
      tail = std::min(tail, size - next.span.end);
      place = next.span.end <= place ? place + text.size() - size : std::min(place, next.span.start);
      Trial trial =
          takes_all ? trials_.of_line(edited, place) : trials_.of(edited, Language::notation, 0, trials_.has_time());
      const std::optional<Failure>& left = trial.mistake;
      if (meaning == Meaning::only || !left || left->kind != ErrorKind::ambiguous || left->fixes.empty() ||
          steps == most_settled) {
        edit = {{context.start + head, context.end - tail}, text.text({head, text.size() - tail})};
        return trial;
      }
      next = meaning == Meaning::likely ? left->fixes.front() : left->fixes.back();
    }
  }

  /// The edit that puts `text` in the place of what is tried, without the whole lines that stay at either end.
  Edit narrowed(std::string_view text) const {
    const std::string typed = source_.text(tried_);
    std::string_view old = typed;
    Span span = tried_;
    for (std::size_t end = 0; (end = old.find('\n') + 1) > 0 && text.starts_with(old.substr(0, end));) {
      span.start += Source(old.substr(0, end)).size();
      old.remove_prefix(end);
      text.remove_prefix(end);
    }
    for (std::size_t at = 0; (at = old.rfind('\n')) < old.size() && text.ends_with(old.substr(at));) {
      span.end -= Source(old.substr(at)).size();
      text.remove_suffix(old.size() - at);
      old = old.substr(0, at);
    }
    return {span, std::string(text)};
  }

  const Source& source_;
  Span tried_;
  Trials& trials_;
  std::vector<std::string> texts_;
  std::vector<Trial> trials_of_fixes_;
};

void advise_on_words(Failure& failure, Choices& choices, Span formula, const std::string& text) {
  if (!choices.fixes.empty()) {
    const bool gains_name = choices.fixes[0].span == formula && text.find(':') == std::string::npos &&
                            finds("^<note>:", choices.fixes[0].replacement);
    if (gains_name) failure.hint = colon_hint;
  } else if (failure.span->start == formula.start && !failure.hint.is(figures_hint) && !text.empty() &&
             !finds("(<dice>|+|*|/|=|<|>|\\(|{|\")", text) && notation::is_letter(to_lower(Source(text).folded()[0]))) {
    failure.hint = text.find(' ') == std::string::npos ? say(two_hints, {title_hint, failure.hint}) : title_hint;
    choices.add({{formula.start, formula.start}, "# "});
  }
}

}  // namespace

void offer_fixes(Failure& failure, Span formula, const notation::Line* line, const Source& source, Trials& trials) {
  Choices choices(source, formula, trials);
  const std::string text = source.text(formula);
  const bool looks_further = (failure.kind == ErrorKind::syntax || failure.kind == ErrorKind::ambiguous) &&
                             text.size() < longest_advised && trials.has_time() && !failure.hint.is(define_with_equals);
  const auto add_translations = [&](bool by_command) {
    for (const Dialect tool : tools) {
      if (!line || !looks_further) return;
      const Span whole = text_of(*line, source);
      if (has_command(*line, source, tool) != by_command) continue;
      const std::size_t read_up_to = by_command ? 0 : failure.span->start + 1;
      if (const auto edit = translated(whole, source, tool, read_up_to, trials.options().locale))
        choices.add(*edit, Language::notation, notation::dialects::name_of(tool));
    }
  };
  add_translations(true);
  // The parser knows best what an ambiguity may mean. Elsewhere its fix is often only the first step.
  const bool is_choice = failure.kind == ErrorKind::ambiguous;
  // A text that is well formed has no slip, and its meanings are all among its own fixes.
  const bool is_well_formed = is_choice && notation::parses(text, trials.outer());
  const auto may_be_slip = [&] { return looks_further && (!is_well_formed || choices.fixes.empty()); };
  for (const bool own : {is_choice, !is_choice}) {
    for (std::size_t at = 0; own && at < failure.fixes.size(); ++at) {
      const bool is_last = at > 0 && at + 1 == failure.fixes.size();
      const Meaning meaning = !is_well_formed ? Meaning::only : is_last ? Meaning::literal : Meaning::likely;
      choices.add(failure.fixes[at], Language::notation, nullptr, meaning);
    }
    if (!own && may_be_slip() && choices.add_mended(text, Language::notation, false))
      choices.add_mended(text, Language::notation, true);
  }
  // To a chat bot, the `P` of `P(d20 > 10)` is a penalty die.
  if (may_be_slip() && !failure.hint.is(odds_hint)) add_translations(false);
  if (line && line->start == line->text_start && looks_further) advise_on_words(failure, choices, formula, text);
  if (line && looks_further) offer_dialects(failure, *line, source);
  failure.fixes = std::move(choices.fixes.empty() ? choices.first_steps : choices.fixes);
  // With nothing left to choose from, it is no longer an ambiguity.
  if (failure.fixes.empty() && is_choice) failure.kind = ErrorKind::syntax;
}

void offer_fixes(Failure& failure, const Source& program, Trials& trials) {
  Choices choices(program, {0, program.size()}, trials);
  for (const bool second_meaning : {false, true}) {
    if (failure.kind == ErrorKind::limit || !trials.has_time()) break;
    const bool is_mended = choices.add_mended(program.text({0, program.size()}), Language::anydice, second_meaning);
    // AnyDice's own explosion stops after two extra rolls.
    const bool stops_early =
        !choices.fixes.empty() && choices.fixes.back().replacement.find("[explode") != std::string::npos;
    if ((is_mended && !stops_early) || trials.options().language) continue;
    choices.add_mended(as_lines_of_notation(program), Language::notation, second_meaning);
  }
  for (const Edit& fix : failure.fixes) choices.add(fix, Language::anydice);
  failure.fixes = std::move(choices.fixes);
}

bool is_doubtful(const std::vector<Remark>& remarks, const notation::Line& line, const Source& source) {
  const std::u16string_view text = folded_of(line, source);
  if (text.size() > longest_advised) return false;
  if (!remarks.empty() && remarks[0].alternative) return true;
  const std::string roll = to_utf8(source.folded().substr(line.start, line.end - line.start));
  const auto has = [&](std::string_view part) { return roll.find(part) != std::string::npos; };
  const bool has_mark =
      roll.find_first_of("}]xXeEcCmM") != std::string::npos || has("k>") || has("k<") || has("1k") || has("66");
  const bool has_word = has("let ") || has("if ") || has("count(");
  return text.find_first_of(u"/!.") == 0 || text.find('?') != std::u16string_view::npos || (has_mark && !has_word);
}

void offer_readings(std::vector<Remark>& remarks, const notation::Line& line, const Source& source, Trials& trials) {
  const Span whole = text_of(line, source);
  const Span formula = source.span(line.start, line.end);
  const std::string text = to_utf8(folded_of(line, source));
  const bool is_conditional = line.label && finds("(<relation>|&|\\|)<text>?<text>", source.text(*line.label));
  const std::size_t known = remarks.size();
  const auto is_within = [&](const std::optional<Edit>& edit) {
    return edit && edit->span.start >= formula.start && edit->span.end <= formula.end && trials.has_time();
  };
  for (Remark& remark : remarks) {
    if (is_within(remark.alternative))
      remark.alternative->reading =
          trials.worded(trials.of(source.edited(*remark.alternative, formula), Language::notation).reading);
  }
  // Ours, then the other readings that are already offered.
  std::vector<Trial> seen;
  for (std::size_t at = 0; at < tools.size() && trials.has_time(); ++at) {
    const bool by_command = has_command(line, source, tools[at]);
    const bool by_telltale = finds(telltales[at], text);
    if (!by_command && !by_telltale && !(at == 0 && finds("<dice>(kh<digits>|kl<digits>|)c(s|f)(>|<)", text))) continue;
    std::optional<Edit> edit = translated(whole, source, tools[at], 0, trials.options().locale, by_command);
    if (!edit || without_spaces(edit->replacement) == without_spaces(source.text(whole))) continue;
    if (seen.empty()) {
      seen.push_back(trials.of(source.text(formula), Language::notation, 0, true));
      for (const Remark& remark : remarks) {
        if (is_within(remark.alternative))
          seen.push_back(trials.of(source.edited(*remark.alternative, formula), Language::notation, 0, true));
      }
    }
    const Trial theirs = trials.of(edit->replacement, Language::notation, 0, true);
    const bool is_plausible = by_command || (theirs.signature && (by_telltale || seen[0].is_constant));
    // A player rounds half damage down, though the tool shows its fraction.
    Trial rounded = theirs;
    if (rounded.signature) rounded.signature->first -= theirs.mean_fraction;
    if (theirs.mistake || !is_plausible || is_among(theirs, seen) || is_among(rounded, seen)) continue;
    seen.push_back(theirs);
    edit->reading = trials.worded(theirs.reading);
    const Text tool{notation::dialects::name_of(tools[at])};
    remarks.push_back(
        {NoticeCode::other_reading, is_conditional ? name_like_condition : say(tool_differs, {tool}), edit});
  }
  if (is_conditional && remarks.size() == known)
    remarks.push_back({NoticeCode::other_reading, name_like_condition, {}});
  if (text.find('[') == std::string::npos || !trials.has_time() || !finds("<pool> [ <before_rule>", text)) return;
  Choices choices(source, formula, trials);
  choices.add_mended(rewritten(source.text(formula), slips::label_as_rule), Language::notation, false);
  if (!choices.fixes.empty()) remarks.push_back({NoticeCode::other_reading, label_like_rule, choices.fixes[0]});
}

}  // namespace pipwise::detail::advice
