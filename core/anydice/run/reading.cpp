// An expression in plain words. Variables, sequences and the program's own functions are quoted as they are written.
#include "anydice/run/interpreter.hpp"
#include "messages/en/anydice_reading.hpp"

namespace pipwise::detail::anydice {
namespace {

/// By `Operator`. `{0}` is all that comes before.
constexpr auto operator_phrases = std::to_array<Phrase>(
    {phrases::chain_or, phrases::chain_and, phrases::chain_equal, phrases::chain_unequal, phrases::chain_less,
     phrases::chain_at_most, phrases::chain_greater, phrases::chain_at_least, phrases::chain_plus, phrases::chain_minus,
     phrases::chain_times, phrases::chain_divided, phrases::chain_power, phrases::chain_position, phrases::chain_rolls,
     phrases::negative, phrases::negated, phrases::length_of});
static_assert(operator_phrases.size() == static_cast<std::size_t>(Operator::length) + 1);

Phrase phrase_of(Operator operation) { return operator_phrases[static_cast<std::size_t>(operation)]; }

/// A longer chain is quoted, as its reading would be no easier.
constexpr std::size_t longest_chain = 24;

}  // namespace

Text Interpreter::reading(const Expression& expression) const {
  const auto operand = [&](const Expression& part) {
    const bool has_parts = part.form == Form::chain && part.parts.back().joined_by != Operator::roll;
    return has_parts ? say(phrases::bracketed, {reading(part)}) : reading(part);
  };
  const std::vector<Expression>& parts = expression.parts;
  if (expression.form == Form::prefix) {
    const Phrase rolled = parts[0].form == Form::number ? phrases::single_die : phrases::single_roll;
    return say(expression.operation == Operator::roll ? rolled : phrase_of(expression.operation), {operand(parts[0])});
  }
  if (expression.form == Form::chain && parts.size() <= longest_chain) {
    Text text = operand(parts[0]);
    for (const Expression& part : std::span(parts).subspan(1)) {
      const bool has_sides = part.joined_by == Operator::roll && part.form == Form::number;
      const bool is_one = has_sides && &part == &parts[1] && parts[0].form == Form::number && parts[0].value == 1;
      text = is_one ? say(phrases::single_die, {part.value})
                    : say(has_sides ? phrases::sided_dice : phrase_of(part.joined_by), {text, operand(part)});
    }
    return text;
  }
  if (expression.form != Form::call) return source_.excerpt(expression.span);
  const Builtin* builtin = functions_[expression.index].builtin;
  if (!builtin) return say(phrases::own_function, {source_.excerpt(expression.span)});
  std::vector<Text> others;
  for (const Expression& part : std::span(parts).subspan(1)) others.push_back(operand(part));
  return say(builtin->reading, {operand(parts[0]), list(others)});
}

}  // namespace pipwise::detail::anydice
