#include "anydice/run/interpreter.hpp"

#include <algorithm>

#include "anydice/syntax/mistakes.hpp"
#include "messages/en/anydice.hpp"

namespace pipwise::detail::anydice {
namespace {

constexpr double step_cost = 12;
constexpr double sequence_cost = 120;

/// For a statement, or a part of a quick number.
constexpr double small_step_cost = 4;

/// Whether a part of a sequence is made of numbers as they are written.
bool is_literal(const Expression& part) {
  return part.form == Form::number ||
         ((part.form == Form::range || part.form == Form::repeat) && std::ranges::all_of(part.parts, is_literal));
}

}  // namespace

Interpreter::Interpreter(const Program& program, const Source& source, Budget& budget, OutputSink sink)
    : program_(program),
      source_(source),
      budget_(budget),
      sink_(std::move(sink)),
      maker_(budget),
      functions_(program, budget),
      calls_(budget),
      variables_(program.variables.size()),
      empty_die_(maker_.make(Table())) {}

void Interpreter::run(const Statement& statement) {
  blame(statement.span, [&] {
    execute(statement);
    pay_for_steps();
  });
}

/// Apart from `execute`, so that the stack does not hold room for all this at each level of a recursion.
[[gnu::noinline]] void Interpreter::declare(const Statement& statement) {
  if (statement.action == Action::output) return output(statement);
  statement.action == Action::set ? set(statement) : functions_.define(statement);
  calls_.clear();
}

[[gnu::noinline]] void Interpreter::pay_for_steps() { budget_.spend(small_step_cost * real(std::exchange(steps_, 0))); }

bool Interpreter::execute(const Block& block) {
  const Level level(*this);
  take_steps(1);
  for (const Statement& statement : block) {
    if (execute(statement)) return true;
  }
  return false;
}

bool Interpreter::execute(const Statement& statement) {
  if (statement.action == Action::assign || statement.action == Action::result) {
    Value& place = statement.action == Action::result ? result_ : variables_[statement.index];
    const Outcome number = try_quick(statement.values[0]);
    number == no_number ? assign_to(place, statement.values[0]) : place.become(number);
    return statement.action == Action::result;
  }
  if (statement.action == Action::loop) return loop(statement);
  if (statement.action != Action::choose) return declare(statement), false;
  std::size_t branch = 0;
  for (; branch < statement.values.size(); ++branch) {
    const Outcome number = try_quick(statement.values[branch]);
    if (number == no_number ? holds(statement.values[branch]) : number != 0) break;
  }
  return branch < statement.blocks.size() && execute(statement.blocks[branch]);
}

[[gnu::noinline]] void Interpreter::assign_to(Value& place, const Expression& expression) {
  place = evaluate(expression);
}

[[gnu::noinline]] bool Interpreter::holds(const Expression& condition) {
  const Value value = evaluate(condition);
  if (value.is_empty_die() && value.die().accuracy().call_depth > 0) {
    fail(ErrorKind::value, say(too_deep_to_test, {settings_.function_depth}), condition.span, too_deep_to_test_hint);
  }
  if (value.is_dice()) fail(ErrorKind::value, die_as_condition, condition.span, die_as_condition_hint);
  if (value.is_sequence()) fail(ErrorKind::value, sequence_as_condition, condition.span, sequence_as_condition_hint);
  return value.number() != 0;
}

[[gnu::noinline]] bool Interpreter::loop(const Statement& statement) {
  const Value values = evaluate(statement.values[0]);
  if (!values.is_sequence()) fail(ErrorKind::value, not_a_sequence, statement.values[0].span, not_a_sequence_hint);
  for (const Outcome member : values.sequence()) {
    variables_[statement.index].become(member);
    if (execute(statement.blocks[0])) return true;
  }
  return false;
}

[[gnu::noinline]] void Interpreter::undefined(const std::string& name, Span span) const {
  std::vector<std::string> known;
  for (std::size_t index = 0; index < variables_.size(); ++index) {
    if (variables_[index].kind() != Kind::undefined) known.push_back(program_.variables[index]);
  }
  unknown_variable(source_, name, span, known);
}

Value Interpreter::operand(const Expression& expression) {
  budget_.spend(step_cost);
  if (expression.form == Form::number) return Value(expression.value);
  if (expression.form == Form::variable) {
    const Value& value = variables_[expression.index];
    if (value.kind() == Kind::undefined) undefined(program_.variables[expression.index], expression.span);
    return value;
  }
  const Level level(*this);
  return blame(expression.span, [&] {
    if (const Outcome number = try_quick(expression); number != no_number) return Value(number);
    if (expression.form == Form::chain) return chain(expression);
    if (expression.form == Form::call) return call(expression);
    if (expression.form == Form::sequence) return sequence(expression);
    return prefix(expression);
  });
}

[[gnu::noinline]] Value Interpreter::prefix(const Expression& expression) {
  const Value value = operand(expression.parts[0]);
  return value.is_hidden() ? apply_to_hidden(expression.operation, value, maker_)
                           : apply_prefix(expression.operation, value, maker_);
}

[[gnu::noinline]] Value Interpreter::chain(const Expression& expression) {
  Value left = operand(expression.parts[0]);
  for (const Expression& part : std::span(expression.parts).subspan(1)) {
    const Value right = operand(part);
    if (left.is_number() && right.is_number() && part.joined_by < Operator::power) {
      left.become(operate(part.joined_by, left.number(), right.number()));
    } else if (left.is_hidden() || right.is_hidden()) {
      left = apply_to_hidden(part.joined_by, std::move(left), right, settings_, maker_);
    } else {
      left = apply_binary(part.joined_by, left, right, settings_, maker_);
    }
  }
  return left;
}

Outcome Interpreter::number(const Expression& expression) {
  const Value value = evaluate(expression);
  if (value.is_dice()) fail(ErrorKind::value, die_as_number, expression.span, die_as_number_hint);
  budget_.spend(real(value.members().size()));
  return value.summed();
}

[[gnu::noinline]] Value Interpreter::sequence(const Expression& expression) {
  if (expression.members) return Value(expression.members);
  constexpr std::size_t short_sequence = 16;
  constexpr std::size_t most_kept = 100;
  budget_.spend(sequence_cost);
  const auto members = std::make_shared<Sequence>();
  members->reserve(short_sequence);
  for (const Expression& part : expression.parts) append(part, *members);
  if (members->size() <= most_kept && std::ranges::all_of(expression.parts, is_literal)) expression.members = members;
  return Value(members);
}

void Interpreter::append(const Expression& part, Sequence& members) {
  const std::size_t before = members.size();
  const auto grow = [&](double more) {
    limits::sequence.check(real(before) + more, part.span);
    budget_.spend(6 * more);
    members.resize(before + static_cast<std::size_t>(more));
    return std::span(members).subspan(before);
  };
  if (part.form == Form::range) {
    Outcome next = number(part.parts[0]);
    for (Outcome& member : grow(std::max(real(number(part.parts[1]) - next + 1), 0.0))) member = next++;
  } else if (part.form == Form::repeat) {
    append(part.parts[0], members);
    const std::size_t once = members.size() - before;
    const std::span<Outcome> all = grow(real(once) * std::max(real(number(part.parts[1])), 0.0));
    for (std::size_t at = once; at < all.size(); ++at) all[at] = all[at - once];
  } else if (const Sequence* ready = part.form == Form::variable ? sequence_in(part) : nullptr;
             ready && ready->size() == 1) {
    limits::sequence.check(real(before + 1), part.span);
    steps_ += 3;
    members.push_back(ready->front());
  } else {
    Value value = evaluate(part);
    if (value.is_dice()) value = maker_.summed(value);
    const std::span<const Outcome> added = value.is_dice() ? maker_.table(value).outcomes() : value.members();
    std::ranges::copy(added, grow(real(added.size())).begin());
  }
}

}  // namespace pipwise::detail::anydice
