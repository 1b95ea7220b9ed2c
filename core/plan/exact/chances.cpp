// Numbers as chances.
#include "messages/en/chances.hpp"

#include "distribution/trials.hpp"
#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::plan {
namespace {

/// As a percentage where that is exact.
std::string as_chance(const Fraction& number) {
  const std::string percent = detail::text_of(reduced(100 * number.numerator, number.denominator));
  return percent.find('/') == std::string::npos ? percent + "%" : detail::text_of(number);
}

}  // namespace

Value rolled_as_chance(const Value& number, bool is_strict, const Text& values, Workspace& workspace) {
  const Table table = number.sum.table(workspace.budget);
  Arithmetic::Mixture mixture(workspace.arithmetic);
  for (std::size_t row = 0; row < table.size(); ++row) {
    double error = 0;
    Fraction share = workspace.arithmetic.nearly(table.outcome(row), number.type, error);
    if (!is_strict && share.denominator == 1 && share.numerator != 0) share.numerator = 1;
    if (share.numerator < 0 || share.numerator > share.denominator) {
      const Text message = say(not_a_chance, {as_chance(share)});
      fail(ErrorKind::value, values.empty() ? message : say(where_names_are, {message, values}), {}, not_a_chance_hint);
    }
    Value roll = yes_or_no_value({share.numerator, share.denominator - share.numerator, {.rounding = error}}, 1);
    if (table.size() == 1) return std::move(roll).plus(table.accuracy());
    mixture.add(table.weight(row), roll);
  }
  return mixture.finish(table.accuracy());
}

Value compute(const Chance& chance, const Step& step, Frame& frame) {
  const Value number = value_of(step[Chance::number], frame);
  try {
    return rolled_as_chance(number, chance.is_strict, {}, frame.workspace);
  } catch (const Failure& failure) {
    if (failure.kind == ErrorKind::limit) throw;
  }
  std::vector<Text> values;
  for (std::size_t at = 0; at < chance.words.content.size(); ++at) {
    const Step& name = *step[Chance::values][at];
    // A sweep tells of its own.
    if (name.as<Name>() && name.names[0] < frame.swept) continue;
    const Value held = value_of(name, frame);
    values.emplace_back(chance.words.content[at] + " = " + frame.arithmetic.text_of(held.sum.min(), held.type));
  }
  return rolled_as_chance(number, chance.is_strict, list(values), frame.workspace);
}

Value compute(const NoChance& guard, const Step& step, Frame& frame) {
  Value number = value_of(step[NoChance::number], frame);
  if (number.type != Type::fraction) return number;
  bool has_share = false;
  const Table table = number.sum.table(frame.budget);
  for (const Outcome outcome : table.outcomes()) {
    double error = 0;
    const auto [above, below] = frame.arithmetic.nearly(outcome, number.type, error);
    if (!guard.is_factor && (above < 0 || above > below)) return number;
    has_share = has_share || below > 1;
  }
  if (has_share) throw Failure(*guard.failure.content);
  return number;
}

Value compute(const Tries& tries, const Step& step, Frame& frame) {
  const Table wanted = whole(step[Tries::successes], frame).table(frame.budget);
  if (wanted.min() < 0) fail(ErrorKind::value, say(too_small, {0}), step[Tries::successes].outer, too_small_hint);
  if (wanted.max() == 0) return Value().plus(wanted.accuracy());
  const auto [yes, no, accuracy] = truth_of(step[Tries::trial], frame);
  if (yes == 0) {
    Failure failure(ErrorKind::value, never_succeeds, step[Tries::trial].outer, never_succeeds_hint);
    failure.may_be_shallow = accuracy.unfinished > 0;
    throw Failure(failure);
  }
  const Fraction chance = reduced(yes, yes + no, frame.budget);
  const auto tries_for = [&](Outcome successes) {
    if (successes == 0 || no == 0) return Table::constant(successes);
    return tries_until(successes, chance.numerator, chance.denominator - chance.numerator, tries.enough, frame.budget);
  };
  const Accuracy trials = wanted.accuracy() + accuracy * (real(wanted.max()) / to_double(chance));
  if (wanted.size() == 1) return Value{Sum(tries_for(wanted.min()))}.plus(trials);
  Mixer mixer(frame.budget);
  for (std::size_t row = 0; row < wanted.size(); ++row) mixer.add(wanted.count(row), tries_for(wanted.outcome(row)));
  return Value{Sum(mixer.finish())}.plus(trials);
}

}  // namespace pipwise::detail::plan
