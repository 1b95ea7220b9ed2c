#include "plan/exact/advice.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "messages/en/values.hpp"
#include "plan/exact/deepen.hpp"
#include "plan/exact/thrown.hpp"

namespace pipwise::detail::plan {
namespace {

/// A roll that the player has made before the choice.
struct Made {
  const Known& known;
  const Step& step;
  /// The cells that it can have, or the totals.
  Table ways;

  bool has_dice() const { return step.is_pool && !known.is_total; }
  bool has_fractions() const { return step.type == Type::fraction; }
};

/// Sets the names that open a plan, as `r` does in `let r = d6 in best(r, d6)`. `pick` gives one of the ways of each
/// that is used and has a word. False if it gives nothing, or if a binding that has no word rolls.
bool enter(const OpeningChoice& formula, const Callback<std::optional<Outcome>(const Made&)>& pick, Frame& frame) {
  Rows& rows = frame.workspace.rows;
  for (const Step* step = formula.plan.rewritten.get(); step->as<Bind>(); step = &(*step)[Bind::body]) {
    const Names& names = step->as<Bind>()->names;
    if (names.size() == 1 && !(*step)[Bind::body].uses(names[0])) continue;
    const Step& rolled = (*step)[Bind::value];
    const auto known =
        names.size() == 1 ? std::ranges::find(formula.words, names[0], &Known::name) : formula.words.end();
    const bool has_word = known != formula.words.end();
    const bool is_total = has_word && known->is_total;
    const Value value = is_total ? value_of(rolled, frame) : ways_of(rolled, frame);
    const std::optional<Outcome> way =
        has_word ? pick({*known, rolled, value.sum.table(frame.budget)}) : value.sum.min();
    if (!way || (!has_word && value.sum.min() != value.sum.max())) return false;
    frame.set(names, is_total ? rows.number_of(std::array{Rows::Like{rows.kind_of({}), *way, 1}}) : *way, value.type);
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

/// The roll as it was written, before any rewrite.
const Step& written_roll(const Step& plan, NameId name) {
  return plan.as<Bind>()->names == Names{name} ? plan[Bind::value] : written_roll(plan[Bind::body], name);
}

/// The faces may be those that were thrown, or those that a pool is left with.
std::optional<Outcome> way_for_faces(const std::vector<Outcome>& faces, const Made& made, const Step& written,
                                     Frame& frame) {
  const Rows& rows = frame.workspace.rows;
  std::optional<Outcome> cell = made.has_dice() ? roll_with(faces, made.ways, rows) : std::nullopt;
  if (!cell) cell = cell_for_faces(written, faces, frame);
  if (!cell) cell = cell_in_any_order(written, faces, frame);
  const auto listed = [&] { return roll_with(faces, ways_of(made.step, frame).sum.table(frame.budget), rows); };
  if (!cell && made.known.is_total) cell = frame.budget.attempt(0.01, listed).value_or(std::nullopt);
  if (!cell || !made.step.is_pool) return cell;
  if (made.has_dice()) return roll_with(faces_in(*cell, rows), made.ways, rows);
  return total_of(rows.pool_of(*cell, frame.budget), Type::number, frame).sum.min();
}

std::optional<Outcome> way_for_fraction(double total, const Made& made, const Frame& frame) {
  for (const Outcome cell : made.ways.outcomes()) {
    if (nearest_double(frame.arithmetic.exactly(cell, Type::fraction)) == total) return cell;
  }
  return {};
}

/// A number is a total, unless it is too long for one: then each of its digits is a die, as in `33523`.
std::optional<Outcome> way_for(const Rolled& rolled, const Made& made, const Step& written, Frame& frame) {
  const std::vector<Outcome>& numbers = rolled.numbers;
  if (made.has_fractions() && !rolled.is_pool && (rolled.fraction || numbers.size() == 1))
    return way_for_fraction(rolled.fraction ? *rolled.fraction : real(numbers[0]), made, frame);
  if (rolled.fraction) return {};
  std::optional<Outcome> way;
  if (rolled.is_pool || made.has_dice()) way = way_for_faces(numbers, made, written, frame);
  if (way || numbers.size() != 1 || made.has_fractions()) return way;
  if (!made.has_dice() && made.ways.contains(numbers[0])) return numbers[0];
  const std::string digits = std::to_string(numbers[0]);
  if (numbers[0] < 10 || (!made.has_dice() && digits.size() <= std::to_string(made.ways.max()).size())) return {};
  std::vector<Outcome> faces;
  for (const char digit : digits) faces.push_back(digit - '0');
  return way_for_faces(faces, made, written, frame);
}

Text what_to_type(const Made& made, const Step& written, Frame& frame) {
  const Text dice = dice_to_throw(written, made.has_dice(), frame);
  if (!made.has_dice()) {
    const Type type = made.has_fractions() ? Type::fraction : Type::number;
    const auto [least, most] = std::ranges::minmax(made.ways.outcomes(), [&](Outcome one, Outcome other) {
      return frame.arithmetic.stands(one, type, Relation::less, other, type);
    });
    if (made.ways.accuracy().unfinished > 0)
      return say(type_a_total_such_as, {frame.arithmetic.text_of(likeliest(made.ways), type)});
    return say(type_a_total, {Outcome{dice.empty() && !made.has_fractions()}, frame.arithmetic.text_of(least, type),
                              frame.arithmetic.text_of(most, type), dice.empty() ? some_dice : dice});
  }
  std::string example;
  for (const Outcome face : faces_in(likeliest(made.ways), frame.workspace.rows)) example += " " + std::to_string(face);
  return say(type_dice, {dice.empty() ? some_dice : dice, example.erase(0, 1)});
}

}  // namespace

const Step* opening_choice(const Step& step) {
  if (step.as<Bind>()) return opening_choice(step[Bind::body]);
  return step.as<Best>() ? &step : nullptr;
}

std::optional<std::vector<Rolled>> example_rolls(const OpeningChoice& formula, std::span<const Outcome> swept,
                                                 Workspace& workspace) {
  Frame frame(swept, workspace);
  std::vector<Rolled> examples;
  const auto pick = [&](const Made& made) -> std::optional<Outcome> {
    if (made.ways.size() == 1) return made.ways.min();
    if (made.step.type > Type::fraction || std::ranges::count(examples, made.known.word, &Rolled::name) > 0) return {};
    const Outcome way = likeliest(made.ways);
    if (made.has_fractions()) {
      examples.push_back({made.known.word, {}, false, nearest_double(frame.arithmetic.exactly(way, Type::fraction))});
      return way;
    }
    const std::vector<Outcome> numbers = made.has_dice() ? faces_in(way, workspace.rows) : std::vector{way};
    examples.push_back({made.known.word, numbers, numbers.size() != 1});
    return way;
  };
  return enter(formula, pick, frame) ? std::optional(examples) : std::nullopt;
}

std::vector<Advice> advice_for(const OpeningChoice& formula, std::span<const Rolled> rolled,
                               std::span<const Outcome> swept, Workspace& workspace) {
  const Step& choice = *opening_choice(*formula.plan.rewritten);
  const std::vector<Known>& words = formula.words;
  for (const Rolled& each : rolled) {
    if (std::ranges::count(words, each.name, &Known::word) == 0)
      fail(ErrorKind::value, say(not_asked, {each.name}), choice.span, leave_it_out);
  }
  Frame frame(swept, workspace);
  const auto pick = [&](const Made& made) {
    const auto given = std::ranges::find(rolled, made.known.word, &Rolled::name);
    if (given == rolled.end() && made.ways.size() == 1) return made.ways.min();
    const Step& written = written_roll(*formula.plan.written, made.known.name);
    if (const auto way = given == rolled.end() ? std::nullopt : way_for(*given, made, written, frame)) return *way;
    Failure failure(ErrorKind::value, say(given == rolled.end() ? not_given : cannot_be_rolled, {made.known.word}),
                    made.step.outer, what_to_type(made, written, frame));
    failure.may_be_shallow = given != rolled.end() && made.ways.accuracy().unfinished > 0;
    throw Failure(failure);
  };
  std::vector<Option> options;
  deepen(frame.budget, [&] {
    if (!enter(formula, pick, frame))
      fail(ErrorKind::value, say(not_given, {std::string("…")}), choice.span, leave_it_out);
    std::vector<Option> found;
    Shortfall shortfall;
    const auto rank = [&](Option option) {
      limits::results.check(real(found.size() + 1));
      const double size = std::abs(to_double(option.mean));
      if (option.mean_error < size) shortfall |= {0, option.mean_error / (promised_mean_error * size)};
      option.value = {};
      found.insert(std::ranges::upper_bound(found, option, is_better), option);
    };
    each_option(choice, rank, frame);
    options = std::move(found);
    return shortfall;
  });
  std::vector<Advice> ranked;
  for (const auto& [cell, value, mean, error, lasting_error] : options) {
    const Best& best = *choice.as<Best>();
    Advice& advice = ranked.emplace_back();
    const bool keeps_dice = best.among == Best::Among::dice;
    const Type type = keeps_dice ? choice[Best::pool].type : Type::number;
    advice.choice = best.among == Best::Among::formulas
                        ? workspace.source.text(choice.parts[static_cast<std::size_t>(cell)]->outer)
                        : best.label.content + " = " + text_of(cell, type, keeps_dice, workspace);
    if (keeps_dice && type == Type::number) advice.kept = faces_in(cell, workspace.rows);
    advice.exact_mean = reduced(mean.numerator, mean.denominator);
    advice.mean = to_double(advice.exact_mean);
  }
  return ranked;
}

}  // namespace pipwise::detail::plan
