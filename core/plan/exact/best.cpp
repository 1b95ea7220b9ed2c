// A player's choice. Each option is computed with the names as they stand, and the one with the highest mean
// gives the value. In `let r = d6 in best(r, d6)` that happens once for each `r`: 4 and above are kept, and the rest
// try again. Close means that no tolerance tells apart are a tie.
#include <algorithm>
#include <array>
#include <cmath>

#include "plan/bounds/extent.hpp"
#include "plan/exact/deepen.hpp"

namespace pipwise::detail::plan {
namespace {

/// Means tie if they are this near, relatively or absolutely.
constexpr double tie_share = 1e-20;
constexpr double tie_gap = 1e-40;

/// Not in lowest terms.
Fraction plus(const Fraction& left, const Fraction& right) {
  if (left.denominator == right.denominator) return {left.numerator + right.numerator, left.denominator};
  return {left.numerator * right.denominator + right.numerator * left.denominator,
          left.denominator * right.denominator};
}

using Bundled = std::span<const Type>;

/// A bundle is worth its first cell. These three raise `error` to that of a rough fraction.
Fraction worth_of(Outcome cell, Type type, Bundled bundled, double& error, const Frame& frame) {
  for (std::size_t left = bundled.size(); left > 0; --left) cell = frame.workspace.rows.cells_of(cell, 2)[0];
  return frame.arithmetic.nearly(cell, bundled.empty() ? type : bundled[0], error);
}

Fraction mean_of(const Table& table, Type type, Bundled bundled, double& error, Frame& frame) {
  frame.budget.spend(real(table.size()) * (20 * row_overhead + 4 * real(table.width())));
  Fraction sum{0, 1};
  for (std::size_t row = 0; row < table.size(); ++row) {
    const Fraction worth = worth_of(table.outcome(row), type, bundled, error, frame);
    sum = plus(sum, {worth.numerator * table.count(row), worth.denominator});
    if (worth.denominator != 1) sum = reduced(sum.numerator, sum.denominator);
  }
  return {sum.numerator, sum.denominator * table.total()};
}

/// Means add up, so a sum of dice needs no table.
Fraction mean_of(const Value& value, Bundled bundled, double& error, Frame& frame) {
  if (!is_whole(value.type)) return mean_of(value.sum.table(frame.budget), value.type, bundled, error, frame);
  Fraction mean{value.sum.bonus(), 1};
  for (const auto& [die, count] : value.sum.terms()) {
    const Fraction each = mean_of(die, value.type, bundled, error, frame);
    mean = plus(mean, {each.numerator * count, each.denominator});
  }
  return mean;
}

/// Of the option that was just computed, and has an error.
double mean_error_of(Option& option, const Step& formula, Bundled bundled, Frame& frame) {
  const Value& value = option.value;
  const Accuracy& accuracy = value.accuracy();
  if (accuracy.may_choose_wrongly) return unbounded;
  double listed = real(std::max(-value.sum.min(), value.sum.max()));
  if (!is_whole(value.type)) {
    listed = 0;
    double error = 0;
    for (const Table table = value.sum.table(frame.budget); const Outcome cell : table.outcomes())
      listed = std::max(listed, std::abs(to_double(worth_of(cell, value.type, bundled, error, frame))) + error);
  }
  // Where no outcome is negative, a relative error of the chances is one of the mean.
  const double relative = option.lasting_error =
      accuracy.relative * (is_whole(value.type) && value.sum.min() >= 0 ? 2 * to_double(option.mean) : listed);
  if (accuracy.unfinished == 0 || value.type == Type::boolean)
    return relative + 2 * accuracy.absolute() * std::max(listed, 1.0);
  Extent extent = extent_of(formula, frame);
  for (std::size_t left = bundled.size(); left > 0; --left) extent = extent.cell(0);
  return relative + accuracy.absolute() * (listed + reach_of_error(extent.value, accuracy));
}

/// How far the mean of one is above that of the other.
double lead_of(const Option& one, const Option& other) {
  return to_double(plus(one.mean, {-other.mean.numerator, other.mean.denominator}));
}

bool are_same(const Sum& one, const Sum& other) {
  const auto is_same = [](const Term& left, const Term& right) {
    return left.count == right.count && left.die == right.die;
  };
  return one.bonus() == other.bonus() && std::ranges::equal(one.terms(), other.terms(), is_same);
}

/// Each choice of some dice, as a roll: from the most dice to the fewest, and among those from the highest.
/// That is the order in which ties are won: {6, 6, 2}, {6, 6}, {6, 2}, {6}, {2}, {}. A `way` has one digit for each
/// face, the number of its dice that are given up, and the least face has the lowest digit.
std::vector<Outcome> parts_of(const Step& pool, Frame& frame) {
  Rows& rows = frame.workspace.rows;
  const std::vector<Rows::Like> all = rows.dice_of(cell_of(pool, frame));
  // From the least face. Symbols go by their words, since their numbers depend on what was computed before.
  std::vector<std::pair<std::string, std::size_t>> order;
  double ways = 1;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const std::pair place(pool.type == Type::number ? "" : frame.arithmetic.text_of(all[at].face, pool.type), at);
    order.insert(std::ranges::upper_bound(order, place), place);
    ways *= real(all[at].count + 1);
  }
  limits::pool.check(ways);
  frame.budget.spend(ways * real(all.size() + 2) * KeyIndex::lookup_cost);
  // The fourth number is spare, so that this shares the code of its sort with the walk.
  std::vector<std::array<Outcome, 4>> ranked;
  std::vector<Rows::Like> kept = all;
  for (Outcome way = 0; real(way) < ways; ++way) {
    Outcome dice = 0;
    Outcome rest = way;
    for (const auto& [words, at] : order) {
      dice += kept[at].count = all[at].count - rest % (all[at].count + 1);
      rest /= all[at].count + 1;
    }
    ranked.push_back({-dice, way, rows.number_of(kept)});
  }
  std::ranges::sort(ranked);
  std::vector<Outcome> parts;
  for (const auto& each : ranked) parts.push_back(each[2]);
  return parts;
}

/// What the name can hold, or the places of the formulas. The first wins a tie.
std::vector<Outcome> choices_of(const Best& best, const Step& step, Accuracy& accuracy, Frame& frame) {
  if (best.among == Best::Among::dice) return parts_of(step[Best::pool], frame);
  Tally numbers(1, frame.budget);
  const auto add_number = [&](Outcome number) { numbers[number][0] = 1; };
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    if (best.among == Best::Among::formulas) add_number(static_cast<Outcome>(at));
    if (best.among == Best::Among::numbers && at % 4 == 3)
      accuracy += each_in(std::span(step.parts).subspan(at - 3, 4), limits::results, add_number, frame);
  }
  const Table sorted = numbers.finish();
  return {sorted.outcomes().begin(), sorted.outcomes().end()};
}

}  // namespace

bool is_better(const Option& one, const Option& other) {
  if (const double error = one.mean_error + other.mean_error; error > 0 && error < unbounded)
    return lead_of(one, other) > error;
  return one.mean.numerator * other.mean.denominator > other.mean.numerator * one.mean.denominator;
}

Option weighed(const Step& formula, Bundled bundled, Frame& frame) {
  const Scoped anew(frame.is_bounded, false);
  const Scoped deeper(frame.depth, frame.depth + 1);
  Value value = frame.arithmetic.in_cells(remembered(formula, frame));
  double error = 0;
  Fraction mean = mean_of(value, bundled, error, frame);
  const double width = real(width_of(mean.denominator));
  frame.budget.spend(pool_part_cost / 2 + 4 * width * width);
  Option option{0, std::move(value), std::move(mean), error};
  if (option.value.accuracy().error() > 0) option.mean_error += mean_error_of(option, formula, bundled, frame);
  return option;
}

Accuracy each_option(const Step& step, const Callback<void(Option)>& visit, Frame& frame) {
  const Best& best = *step.as<Best>();
  const bool has_name = best.among != Best::Among::formulas;
  const Scoped anew(frame.is_bounded, false);
  Accuracy range;
  for (const Outcome choice : choices_of(best, step, range, frame)) {
    if (has_name) frame.set(best.name, choice);
    const Step& formula = has_name ? step[Best::option] : *step.parts[static_cast<std::size_t>(choice)];
    blame(formula.outer, [&] {
      Option option = weighed(formula, best.bundled, frame);
      option.choice = choice;
      visit(std::move(option));
    });
  }
  return range;
}

Option best_option(const Step& step, Frame& frame) {
  std::optional<Option> chosen;
  // Only one option is played, so the accuracy is the worst of theirs and not their sum. One that is sure to be passed
  // over adds no error.
  Accuracy played;
  Accuracy doubt;
  const auto consider = [&](Option option) {
    played = worst(played, option.value.accuracy());
    const double error = chosen ? option.mean_error + chosen->mean_error : 0;
    const bool may_tie = error > 0 && std::abs(lead_of(option, *chosen)) <= error;
    if (may_tie && error > tie_share * std::abs(to_double(option.mean)) + tie_gap +
                               2 * (option.lasting_error + chosen->lasting_error)) {
      doubt = worst(doubt, worst(option.value.accuracy(), chosen->value.accuracy()));
      const bool matters = !are_same(option.value.sum, chosen->value.sum);
      // An error of 1 has the line computed again, more closely.
      if (matters && error < unbounded) doubt.unfinished = 1;
      if (matters && error == unbounded) doubt.may_choose_wrongly = true;
    }
    if (!chosen || is_better(option, *chosen)) chosen = std::move(option);
  };
  const Accuracy range = each_option(step, consider, frame);
  Option& best = chosen.value();
  const Accuracy house_rule{.cut_off = played.cut_off, .explode_depth = played.explode_depth};
  best.value.sum = best.value.sum.with(worst(worst(best.value.accuracy(), doubt), house_rule) + range);
  // A yes/no among numbers counts as 1 or 0, whichever option wins.
  if (step.type != Type::boolean && best.value.type == Type::boolean) best.value.type = Type::number;
  return best;
}

Value compute(const Best& /*best*/, const Step& step, Frame& frame) { return best_option(step, frame).value; }

}  // namespace pipwise::detail::plan
