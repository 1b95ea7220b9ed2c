#include "plan/exact/advice.hpp"

#include <algorithm>

#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

/// Sets the names that open a plan, as `r` does in `let r = d6 in best(r, d6)`. `pick` gives the outcome of each that
/// is used and has a word. False if it gives nothing, or if a binding that has no word rolls.
bool enter(const Step& plan, std::span<const Known> words,
           const std::function<std::optional<Outcome>(const Known&, const Value&, Span)>& pick, Frame& frame) {
  for (const Step* step = &plan; step->as<Bind>(); step = step->parts[1].get()) {
    const Names& names = step->as<Bind>()->names;
    if (names.size() == 1 && !step->parts[1]->uses(names[0])) continue;
    const Value value = ways_of(*step->parts[0], frame);
    const auto known = names.size() == 1 ? std::ranges::find(words, names[0], &Known::name) : words.end();
    std::optional<Outcome> outcome = value.sum.min();
    if (known != words.end()) outcome = pick(*known, value, step->parts[0]->outer);
    if (!outcome || (known == words.end() && value.sum.min() != value.sum.max())) return false;
    frame.set(names, {value.type, *outcome});
  }
  return true;
}

Outcome likeliest(const Table& table) {
  std::size_t best = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    // Of equal rows, one in the middle says most.
    const int order = compare(table.weight(row), table.weight(best));
    if (order > 0 || (order == 0 && 2 * row <= table.size())) best = row;
  }
  return table.outcome(best);
}

/// Nothing unless it is made of numbers.
std::optional<Rolled> as_rolled(const std::string& word, Cell cell, const Rows& rows) {
  if (cell.type == Type::number || cell.type == Type::boolean) return Rolled{word, {cell.outcome}, false};
  if (cell.type != Type::roll) return {};
  Rolled rolled{word, {}, true};
  for (const Rows::Like& dice : rows.dice_of(cell.outcome)) {
    if (rows.face_of(dice).type != Type::number) return {};
    limits::page.check(real(rolled.numbers.size()) + real(dice.count));
    rolled.numbers.insert(rolled.numbers.begin(), static_cast<std::size_t>(dice.count), dice.face);
  }
  return rolled;
}

/// Dice may be given in any order, and stand for their total where only that counts.
std::optional<Outcome> outcome_of(const Rolled& rolled, const Value& value, Frame& frame) {
  const Table table = value.sum.table(frame.budget);
  std::vector<Outcome> dice = rolled.numbers;
  std::ranges::sort(dice);
  std::ranges::reverse(dice);
  Outcome total = 0;
  for (const Outcome face : dice) total = checked(total + checked(face));
  if (value.type != Type::roll) return table.contains(total) ? std::optional(total) : std::nullopt;
  for (const Outcome roll : table.outcomes()) {
    const std::optional<Rolled> listed = as_rolled("", {Type::roll, roll}, frame.workspace.rows);
    if (listed && listed->numbers == dice) return roll;
  }
  return {};
}

}  // namespace

const Step* opening_choice(const Step& step) {
  if (step.as<Bind>()) return opening_choice(*step.parts[1]);
  return step.as<Best>() ? &step : nullptr;
}

std::optional<std::vector<Rolled>> example_rolls(const Step& plan, std::span<const Known> words,
                                                 std::span<const Outcome> swept, Workspace& workspace) {
  Frame frame(swept, workspace);
  std::vector<Rolled> examples;
  const auto pick = [&](const Known& known, const Value& value, Span /*span*/) -> std::optional<Outcome> {
    if (value.sum.min() == value.sum.max()) return value.sum.min();
    const Outcome outcome = likeliest(value.sum.table(frame.budget));
    const std::optional<Rolled> rolled = as_rolled(known.word, {value.type, outcome}, workspace.rows);
    if (!rolled || std::ranges::count(examples, known.word, &Rolled::name) > 0) return {};
    examples.push_back(*rolled);
    examples.back().is_pool &= rolled->numbers.size() != 1;
    return outcome;
  };
  return enter(plan, words, pick, frame) ? std::optional(examples) : std::nullopt;
}

std::vector<Advice> advice_for(const Step& plan, std::span<const Known> words, std::span<const Rolled> rolled,
                               std::span<const Outcome> swept, Workspace& workspace) {
  const Step& choice = *opening_choice(plan);
  for (const Rolled& each : rolled) {
    if (std::ranges::count(words, each.name, &Known::word) == 0)
      fail(ErrorKind::value, say(not_asked, {each.name}), choice.span, leave_it_out);
  }
  Frame frame(swept, workspace);
  const auto pick = [&](const Known& known, const Value& value, Span span) {
    const auto given = std::ranges::find(rolled, known.word, &Rolled::name);
    if (given == rolled.end() && value.sum.min() == value.sum.max()) return value.sum.min();
    if (const auto outcome = given == rolled.end() ? std::nullopt : outcome_of(*given, value, frame)) return *outcome;
    const std::string example = text_of({value.type, likeliest(value.sum.table(frame.budget))}, workspace);
    fail(ErrorKind::value, say(given == rolled.end() ? not_given : cannot_be_rolled, {known.word}), span,
         say(roll_like, {example}));
  };
  if (!enter(plan, words, pick, frame))
    fail(ErrorKind::value, say(not_given, {std::string("…")}), choice.span, leave_it_out);
  std::vector<Option> options;
  const auto rank = [&](Option option) {
    limits::results.check(real(options.size() + 1));
    option.value = {};
    options.insert(std::ranges::upper_bound(options, option, is_better), option);
  };
  each_option(choice, rank, frame);
  std::vector<Advice> ranked;
  for (const auto& [cell, value, mean] : options) {
    const Best& best = *choice.as<Best>();
    Advice& advice = ranked.emplace_back();
    advice.choice = best.among == Best::Among::formulas
                        ? workspace.source.text(choice.parts[static_cast<std::size_t>(cell.outcome)]->outer)
                        : std::ranges::find(words, best.name, &Known::name)->word + " = " + text_of(cell, workspace);
    if (const auto kept = as_rolled("", cell, workspace.rows); kept && kept->is_pool) advice.kept = kept->numbers;
    advice.exact_mean = reduced(mean.numerator, mean.denominator);
    advice.mean = to_double(advice.exact_mean);
  }
  return ranked;
}

}  // namespace pipwise::detail::plan
