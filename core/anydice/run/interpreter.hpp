#pragma once

#include "anydice/run/dice.hpp"
#include "anydice/run/functions.hpp"
#include "anydice/run/hidden_roll.hpp"
#include "anydice/run/operators.hpp"
#include "distribution/output.hpp"
#include "support/source.hpp"

namespace pipwise::detail::anydice {

/// Runs the statements of one program.
class Interpreter {
 public:
  Interpreter(const Program& program, const Source& source, Budget& budget, OutputSink sink);

  /// Runs one statement of the top level. Throws a `Failure` that has a span, after which later ones can still run.
  void run(const Statement& statement);

 private:
  /// Counts one level of the interpreter's own recursion for as long as it lives.
  class Level {
   public:
    explicit Level(Interpreter& interpreter) : levels_(interpreter.levels_) {
      if (levels_ >= limits::recursion.most) limits::recursion.refuse();
      ++levels_;
    }
    Level(const Level&) = delete;
    ~Level() { --levels_; }

   private:
    std::size_t& levels_;
  };

  /// A call whose pools are being taken apart, into one run for each of their sums or sorted rolls.
  struct Expansion {
    const Function& function;
    /// The arguments as given, and as they are for the current run.
    std::span<const Value> given;
    std::vector<Value> current;
    /// The parameters that vary, and for each the chance of its value together with those of the later ones.
    std::vector<std::size_t> varying;
    Weights chances;
    /// For each of them, null unless its rolls are hidden.
    std::vector<std::unique_ptr<HiddenRoll>> hidden;
  };

  // interpreter.cpp
  /// Whether a `result` was reached; its value is then in `result_`.
  bool execute(const Block& block);
  [[gnu::always_inline]] inline bool execute(const Statement& statement);
  void assign_to(Value& place, const Expression& expression);
  /// Whether the condition of an `if` that is no quick number holds.
  bool holds(const Expression& condition);
  /// Small steps are counted, and paid for only now and then.
  [[gnu::always_inline]] void take_steps(std::size_t steps) {
    constexpr std::size_t most_unpaid = 256;
    steps_ += steps;
    if (steps_ > most_unpaid) pay_for_steps();
  }
  void pay_for_steps();
  /// The statements that stand only outside functions.
  void declare(const Statement& statement);
  bool loop(const Statement& statement);
  /// A frame of its own would add to the stack at each level of a recursion.
  [[gnu::always_inline]] Value evaluate(const Expression& expression) {
    Value value = operand(expression);
    if (value.is_hidden()) value = revealed(value);
    return value;
  }
  /// As `evaluate`, but the value may be hidden.
  Value operand(const Expression& expression);
  Value prefix(const Expression& expression);
  Value chain(const Expression& expression);
  Value sequence(const Expression& expression);
  void append(const Expression& part, Sequence& members);
  Outcome number(const Expression& expression);
  [[noreturn]] void undefined(const std::string& name, Span span) const;

  // quick_numbers.cpp
  /// The expression as a number, or `no_number` if that takes more than numbers and ready sequences.
  [[gnu::always_inline]] Outcome quick(const Expression& expression) {
    if (expression.form == Form::number) return expression.value;
    if (expression.form != Form::variable) return quick_compound(expression);
    const Value& value = variables_[expression.index];
    return value.is_number() ? value.number() : no_number;
  }
  /// The same, but after a failure it does not try again for a while.
  [[gnu::always_inline]] Outcome try_quick(const Expression& expression) {
    constexpr unsigned pause = 64;
    ++steps_;
    if (expression.pause > 0) return --expression.pause, no_number;
    const Outcome number = quick(expression);
    if (number == no_number) expression.pause = pause;
    return number;
  }
  Outcome quick_compound(const Expression& expression);
  Outcome quick_with_sequence(Outcome left, const Sequence* lefts, Outcome right, const Expression& second);
  Outcome quick_call(const Expression& expression);
  /// Null unless it is a sequence that is there already, or a short one that is made of such and of quick numbers.
  const Sequence* sequence_in(const Expression& expression);
  bool append_quickly(const Expression& part, Sequence& members);

  // calls.cpp
  Value call(const Expression& expression);
  Value argument(const Expression& expression, const Function& function, std::size_t at);
  Value cached_call(std::size_t signature, std::span<Value> arguments);
  Value converted(const Value& argument, ParameterType type);
  Value call_with(const Function& function, std::span<Value> arguments);
  Value expand(const Function& function, std::span<Value> arguments, std::vector<std::size_t> varying);
  double runs_of(const Expansion& expansion);
  void hide_rolls(Expansion& expansion);
  Value cut_short();
  Value mix(Expansion& expansion, const Accuracy& chances);

  // runs.cpp
  void vary(Expansion& expansion, std::size_t left, DiceMaker::Mixture& mixture);
  void vary_roll(Expansion& expansion, std::size_t left, DiceMaker::Mixture& mixture);
  [[gnu::always_inline]] inline void go_on(Expansion& expansion, std::size_t left, ConstRow weight,
                                           DiceMaker::Mixture& mixture);
  /// Leaves its value in `result_`.
  void run_once(const Function& function, std::span<const Value> arguments);

  // outputs.cpp
  void set(const Statement& statement);
  void output(const Statement& statement);
  std::string label(const Statement& statement);
  std::string shown(const Value& value);

  // reading.cpp
  Text reading(const Expression& expression) const;

  const Program& program_;
  const Source& source_;
  Budget& budget_;
  OutputSink sink_;
  DiceMaker maker_;
  Functions functions_;
  Cache calls_;
  Settings settings_;
  std::vector<Value> variables_;
  /// The values that the calls in progress will put back.
  std::vector<Value> saved_;
  Value result_;
  Value empty_die_;
  Outcome call_depth_ = 0;
  std::size_t levels_ = 0;
  /// Small steps that are not yet paid for.
  std::size_t steps_ = 0;
  Outcome outputs_ = 0;
  Outcome last_hidden_ = 0;
};

}  // namespace pipwise::detail::anydice
