// The statements that only the top level has: `set` and `output`.
#include <algorithm>
#include <cmath>

#include "anydice/run/interpreter.hpp"
#include "messages/en/anydice.hpp"

namespace pipwise::detail::anydice {
namespace {

/// Units of work to describe and publish one result, apart from its table.
constexpr double output_cost = 20'000;

/// A label shows this many members of a sequence or faces of a die.
constexpr std::size_t most_shown = 12;

std::string in_braces(std::span<const Outcome> members) {
  std::string text;
  for (const Outcome member : members.first(std::min(members.size(), most_shown)))
    text += (text.empty() ? "" : ", ") + std::to_string(member);
  return "{" + text + (members.size() > most_shown ? ", …}" : "}");
}

std::vector<Remark> remarks_of(const Accuracy& accuracy) {
  std::vector<Remark> remarks;
  if (accuracy.call_depth > 0) remarks.push_back({NoticeCode::depth, say(too_deep, {accuracy.call_depth}), {}});
  if (accuracy.explode_depth > 0)
    remarks.push_back({NoticeCode::cutoff, say(explode_cut, {accuracy.explode_depth}), {}});
  return remarks;
}

}  // namespace

void Interpreter::set(const Statement& statement) {
  const std::string& name = statement.text;
  if (name == "position order") {
    if (statement.option != "highest first" && statement.option != "lowest first") {
      fail(ErrorKind::value, say(bad_setting, {name}), statement.span, order_hint);
    }
    settings_.highest_first = statement.option == "highest first";
    return;
  }
  if (name != "explode depth" && name != "maximum function depth") {
    fail(ErrorKind::value, say(unknown_setting, {name}), statement.text_span, settings_hint);
  }
  const Outcome depth = statement.values.empty() ? 0 : number(statement.values[0]);
  if (depth < 1) fail(ErrorKind::value, say(bad_setting, {name}), statement.span, depth_hint);
  (name == "explode depth" ? settings_.explode_depth : settings_.function_depth) = depth;
}

std::string Interpreter::shown(const Value& value) {
  if (value.is_number()) return std::to_string(value.number());
  if (value.is_sequence()) return in_braces(value.sequence());
  const Table& die = maker_.table(value);
  const bool is_numbered = die.is_uniform() && die.min() == 1 && die.step() <= 1;
  return (value.count() > 1 ? std::to_string(value.count()) : "") + "d" +
         (is_numbered ? std::to_string(die.max()) : in_braces(die.outcomes()));
}

std::string Interpreter::label(const Statement& statement) {
  const std::string& pattern = statement.text;
  if (pattern.empty()) return "output " + std::to_string(outputs_);
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t end =
        pattern[at] == '[' ? pattern.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_", at + 1) : std::string::npos;
    if (end == std::string::npos || end == at + 1 || pattern[end] != ']') {
      text += pattern[at];
      continue;
    }
    const std::string name = pattern.substr(at + 1, end - at - 1);
    budget_.spend(row_overhead * real(variables_.size() + 20 * most_shown));
    const auto index =
        static_cast<std::size_t>(std::ranges::find(program_.variables, name) - program_.variables.begin());
    if (index == variables_.size() || variables_[index].kind() == Kind::undefined) undefined(name, statement.text_span);
    text += shown(variables_[index]);
    at = end;
  }
  return text;
}

void Interpreter::output(const Statement& statement) {
  const Expression& expression = statement.values[0];
  ++outputs_;
  blame(expression.span, [&] {
    budget_.spend(output_cost + 10 * row_overhead * real(statement.span.end - statement.span.start));
    const Value value = evaluate(expression);
    const Value die = value.is_sequence() ? maker_.faces(value) : maker_.summed(value);
    Output output;
    Roll& roll = output.rolls.emplace_back();
    roll.is_empty = die.is_empty_die();
    roll.sum = roll.is_empty ? Sum().with(die.accuracy()) : Sum(maker_.table(die));
    roll.description = {label(statement), expression.span, reading(expression), remarks_of(die.accuracy())};
    sink_(output);
  });
}

}  // namespace pipwise::detail::anydice
