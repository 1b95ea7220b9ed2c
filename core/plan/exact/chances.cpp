// Numbers as chances.
#include "messages/en/chances.hpp"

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
    Fraction share = workspace.arithmetic.exactly(table.outcome(row), number.type);
    if (!is_strict && share.denominator == 1 && share.numerator != 0) share.numerator = 1;
    if (share.numerator < 0 || share.numerator > share.denominator) {
      const Text message = say(not_a_chance, {as_chance(share)});
      fail(ErrorKind::value, values.empty() ? message : say(where_names_are, {message, values}), {}, not_a_chance_hint);
    }
    Value roll = yes_or_no_value({share.numerator, share.denominator - share.numerator, {}}, 1);
    if (table.size() == 1) return std::move(roll).plus(number.accuracy());
    mixture.add(table.weight(row), roll);
  }
  return mixture.finish(number.accuracy());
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
  // A sample has only one of its outcomes, and the whole table has passed.
  if (number.type != Type::fraction || frame.sampler) return number;
  bool has_share = false;
  const Table table = number.sum.table(frame.budget);
  for (const Outcome outcome : table.outcomes()) {
    const auto [above, below] = frame.arithmetic.exactly(outcome, number.type);
    if (!guard.is_factor && (above < 0 || above > below)) return number;
    has_share = has_share || below > 1;
  }
  if (has_share) throw Failure(*guard.failure.content);
  return number;
}

Value compute(const Tries& /*tries*/, const Step& step, Frame& /*frame*/) { limits::rows.refuse(step.span); }

}  // namespace pipwise::detail::plan
