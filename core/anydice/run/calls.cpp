// Calling a function: converting its arguments, running it once for each way in which its dice can fall, and caching.
//
// Only whole calls are cached. The runs within one call are not, because a variable that one run assigns is still there
// in the next. For the same reason, rolls are hidden only from a function that never reads such a variable.
//
// A recursion holds the frames of its calls on the browser's stack, so what they seldom need is `noinline`.
#include <algorithm>

#include "anydice/run/interpreter.hpp"
#include "anydice/syntax/mistakes.hpp"

namespace pipwise::detail::anydice {
namespace {

constexpr double call_cost = 80;
/// With the mixing of its result.
constexpr double least_run_cost = 60;

/// A call that takes less work than this is as quick to repeat as to store and look up.
constexpr double worth_caching = 3000;

/// Fewer runs than this take about as long as finding out what a function asks of its rolls.
constexpr double worth_hiding = 300;
/// The work that may go into finding that out, for each run that listing the rolls would take: about half of a short
/// one.
constexpr double hiding_allowance = 200;
constexpr double most_for_hiding = 3e8;

/// Puts a function's variables back when its call ends, however it ends.
class Frame {
 public:
  Frame(const Function& function, std::vector<Value>& variables, std::vector<Value>& saved, Outcome& depth)
      : locals_(function.locals), variables_(variables), saved_(saved), first_(saved.size()), depth_(depth) {
    for (const std::size_t local : locals_) saved.push_back(variables[local]);
    ++depth;
  }
  Frame(const Frame&) = delete;

  ~Frame() {
    for (std::size_t at = 0; at < locals_.size(); ++at) variables_[locals_[at]] = std::move(saved_[first_ + at]);
    saved_.resize(first_);
    --depth_;
  }

 private:
  const std::vector<std::size_t>& locals_;
  std::vector<Value>& variables_;
  std::vector<Value>& saved_;
  std::size_t first_;
  Outcome& depth_;
};

}  // namespace

Value Interpreter::call(const Expression& expression) {
  const Function& function = functions_[expression.index];
  if (!function.definition && !function.builtin) {
    unknown_function(source_, program_.signatures[expression.index], expression.span, functions_.known());
  }
  budget_.spend(call_cost + 4 * real(function.locals.size()));
  std::array<Value, 3> few;
  std::vector<Value> many(expression.parts.size() > few.size() ? expression.parts.size() : 0);
  const std::span<Value> arguments = many.empty() ? std::span(few).first(expression.parts.size()) : std::span(many);
  for (std::size_t at = 0; at < arguments.size(); ++at) arguments[at] = argument(expression.parts[at], function, at);
  if (call_depth_ >= settings_.function_depth) return cut_short();
  return function.builtin ? call_with(function, arguments) : cached_call(expression.index, arguments);
}

[[gnu::noinline]] Value Interpreter::argument(const Expression& expression, const Function& function, std::size_t at) {
  Value value = operand(expression);
  if (!value.is_hidden()) return value;
  if (function.types[at] == ParameterType::number || function.types[at] == ParameterType::die)
    return revealed_sum(value);
  const bool stays_hidden =
      value.hidden().scores.empty() && (!function.builtin || function.builtin->takes_hidden_rolls);
  return stays_hidden ? value : revealed(value);
}

Value Interpreter::cached_call(std::size_t signature, std::span<Value> arguments) {
  Function& function = functions_[signature];
  const bool looks = function.is_costly;
  CacheKey key;
  if (looks) {
    key << static_cast<Outcome>(signature) << call_depth_;
    for (const Value& argument : arguments) key << argument;
    for (const std::size_t input : functions_.inputs(signature)) key << variables_[input];
    if (const Value* known = calls_.find(key)) return *known;
  }
  pay_for_steps();
  const double before = budget_.spent();
  Value result = call_with(function, arguments);
  pay_for_steps();
  if (budget_.spent() - before < worth_caching) return result;
  function.is_costly = true;
  if (looks) calls_.store(key, result);
  return result;
}

[[gnu::noinline]] Value Interpreter::converted(const Value& argument, ParameterType type) {
  if (argument.is_sequence() && (type == ParameterType::number || type == ParameterType::die)) {
    budget_.spend(real(argument.sequence().size()));
  }
  if (type == ParameterType::any) return argument;
  if (type == ParameterType::number) return argument.is_dice() ? maker_.summed(argument) : Value(argument.summed());
  if (type == ParameterType::die) return argument.is_dice() ? argument : maker_.summed(argument);
  return argument.is_number() ? Value(Sequence{argument.number()}) : argument;
}

Value Interpreter::call_with(const Function& function, std::span<Value> arguments) {
  std::vector<std::size_t> varying;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const ParameterType type = function.types[at];
    arguments[at] = converted(arguments[at], type);
    if (arguments[at].is_dice() && (type == ParameterType::number || type == ParameterType::sequence))
      varying.push_back(at);
  }
  const Frame frame(function, variables_, saved_, call_depth_);
  if (!varying.empty()) return expand(function, arguments, std::move(varying));
  run_once(function, arguments);
  return std::move(result_);
}

/// What a call gives that is too deep. The limit on recursion keeps that depth small.
[[gnu::noinline]] Value Interpreter::cut_short() {
  return maker_.make(Table().with({.call_depth = static_cast<std::uint16_t>(settings_.function_depth)}));
}

[[gnu::noinline]] Value Interpreter::expand(const Function& function, std::span<Value> arguments,
                                            std::vector<std::size_t> varying) {
  double bits = 0;
  for (const std::size_t at : varying) {
    if (arguments[at].is_empty_die()) return arguments[at];
    bits += bits_of(arguments[at]) * real(arguments[at].count());
  }
  Accuracy accuracy;
  double bounded_bits = 0;
  for (const std::size_t at : varying) {
    Value& pool = arguments[at];
    pool = maker_.bounded(pool.with_count(1), bits).with_count(pool.count());
    accuracy += pool.accuracy();
    bounded_bits += bits_of(pool) * real(pool.count());
  }
  limits::weight_bits.check(bounded_bits);
  const std::size_t count = varying.size();
  Weights chances(count + 1, static_cast<std::size_t>(width_for_bits(bounded_bits + 1)));
  chances[count][0] = 1;
  Expansion expansion{function,           arguments,          {arguments.begin(), arguments.end()},
                      std::move(varying), std::move(chances), {}};
  expansion.hidden.resize(count);
  return mix(expansion, accuracy);
}

[[gnu::noinline]] double Interpreter::runs_of(const Expansion& expansion) {
  double runs = 1;
  for (std::size_t at = 0; at < expansion.varying.size(); ++at) {
    const Value& pool = expansion.given[expansion.varying[at]];
    runs *= expansion.hidden[at]
                ? real(expansion.hidden[at]->chances().size())
                : count_multisets(maker_.table(pool).size(), static_cast<std::uint64_t>(pool.count()), 1e30);
  }
  return runs;
}

[[gnu::noinline]] void Interpreter::hide_rolls(Expansion& expansion) {
  for (std::size_t at = 0; at < expansion.varying.size(); ++at) {
    // A pool for a parameter of type `n` has been summed into one die.
    const Value& pool = expansion.given[expansion.varying[at]];
    if (pool.count() == 1 || functions_.carries_over(expansion.function)) continue;
    expansion.hidden[at] =
        std::make_unique<HiddenRoll>(maker_.table(pool), static_cast<std::uint64_t>(pool.count()), budget_);
  }
}

/// Makes all the runs, and starts again whenever one asks something new of a hidden roll.
Value Interpreter::mix(Expansion& expansion, const Accuracy& chances) {
  const double listed_runs = runs_of(expansion);
  const double most_spent = budget_.spent() + std::min(hiding_allowance * listed_runs, most_for_hiding);
  if (expansion.function.definition && listed_runs >= worth_hiding) hide_rolls(expansion);
  while (true) {
    budget_.require(runs_of(expansion) * least_run_cost);
    try {
      DiceMaker::Mixture mixture(maker_);
      vary(expansion, expansion.varying.size(), mixture);
      return mixture.finish(chances);
    } catch (const Unanswered& unanswered) {
      const auto found =
          std::ranges::find_if(expansion.hidden, [&](const auto& roll) { return roll.get() == unanswered.roll; });
      if (found == expansion.hidden.end()) throw;
      if (budget_.spent() > most_spent || !unanswered.roll->learn()) found->reset();
    }
  }
}

}  // namespace pipwise::detail::anydice
