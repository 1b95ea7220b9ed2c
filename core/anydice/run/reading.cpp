#include "anydice/run/reading.hpp"

#include <cstdlib>

#include "messages/en/anydice_reading.hpp"

namespace pipwise::detail::anydice {
namespace {

/// `{0}` is all that comes before.
Phrase phrase_of(Operator operation) {
  switch (operation) {
    case Operator::either:
      return phrases::chain_or;
    case Operator::both:
      return phrases::chain_and;
    case Operator::equal:
      return phrases::chain_equal;
    case Operator::unequal:
      return phrases::chain_unequal;
    case Operator::less:
      return phrases::chain_less;
    case Operator::at_most:
      return phrases::chain_at_most;
    case Operator::greater:
      return phrases::chain_greater;
    case Operator::at_least:
      return phrases::chain_at_least;
    case Operator::add:
      return phrases::chain_plus;
    case Operator::subtract:
      return phrases::chain_minus;
    case Operator::multiply:
      return phrases::chain_times;
    case Operator::divide:
      return phrases::chain_divided;
    case Operator::power:
      return phrases::chain_power;
    case Operator::position:
      return phrases::chain_position;
    case Operator::roll:
      return phrases::chain_rolls;
    case Operator::negate:
      return phrases::negative;
    case Operator::opposite:
      return phrases::negated;
    case Operator::length:
      return phrases::length_of;
  }
  std::abort();
}

/// A longer chain is quoted, as its reading would be no easier.
constexpr std::size_t longest_chain = 24;

class Reader {
 public:
  Reader(const Source& source, const Functions& functions) : source_(source), functions_(functions) {}

  Text read(const Expression& expression) const {
    const std::vector<Expression>& parts = expression.parts;
    if (expression.form == Form::prefix) {
      const Phrase rolled = parts[0].form == Form::number ? phrases::single_die : phrases::single_roll;
      return say(expression.operation == Operator::roll ? rolled : phrase_of(expression.operation),
                 {operand(parts[0])});
    }
    if (expression.form == Form::chain && parts.size() <= longest_chain) return chain(parts);
    if (expression.form != Form::call) return source_.excerpt(expression.span);
    const Builtin* builtin = functions_[expression.index].builtin;
    if (!builtin) return say(phrases::own_function, {source_.excerpt(expression.span)});
    std::vector<Text> others;
    for (const Expression& part : std::span(parts).subspan(1)) others.push_back(operand(part));
    return say(builtin->reading, {operand(parts[0]), list(others)});
  }

 private:
  Text operand(const Expression& expression) const {
    const bool has_parts = expression.form == Form::chain && expression.parts.back().joined_by != Operator::roll;
    return has_parts ? say(phrases::bracketed, {read(expression)}) : read(expression);
  }

  Text chain(const std::vector<Expression>& parts) const {
    Text text = operand(parts[0]);
    for (const Expression& part : std::span(parts).subspan(1)) {
      const bool has_sides = part.joined_by == Operator::roll && part.form == Form::number;
      const bool is_one = has_sides && &part == &parts[1] && parts[0].form == Form::number && parts[0].value == 1;
      text = is_one ? say(phrases::single_die, {part.value})
                    : say(has_sides ? phrases::sided_dice : phrase_of(part.joined_by), {text, operand(part)});
    }
    return text;
  }

  const Source& source_;
  const Functions& functions_;
};

}  // namespace

Text reading_of(const Expression& expression, const Source& source, const Functions& functions) {
  return Reader(source, functions).read(expression);
}

}  // namespace pipwise::detail::anydice
