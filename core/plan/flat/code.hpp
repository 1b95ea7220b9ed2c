/// Flat code: a plan as a list of operations on registers.
///
/// A register holds a word, which is a cell, or else a hand of dice. Only the state of rounds and the counters of loops
/// are written twice, so a name is simply the register of its value. The members of a tuple lie side by side, and are
/// packed into one hand only to leave a call, or to be a member of another tuple.
#pragma once

#include "plan/exact/exact.hpp"

namespace pipwise::detail::plan::flat {

using Register = std::size_t;

/// In no order, and perhaps with a face in several places. A `kind` is a place among the machine's kinds of dice.
using Hand = std::vector<Rows::Like>;

/// What each does with the fields of an `Op`. "From `b` on" means as many registers as its step needs.
enum class Code : std::uint8_t {
  /// `to = a`, for a word, and for whatever it holds.
  move,
  copy,
  /// The same for the successes of `Tries`, which are not negative.
  count,
  /// `to = a + b` and so on, for whole numbers. `operate` takes any other `Operator` as its detail.
  add,
  subtract,
  least,
  most,
  operate,
  /// The answer of a `Match` about `a`, with its numbers from `b` on.
  match,
  /// `to` is whether `a` stands to `b` in the `Orders` of the detail; `jump_if` goes to the `target` if so.
  compare,
  jump_if,
  jump,
  /// Jumps back, and pays for the work so far.
  loop,
  /// A `Call`, with its arguments from `b` on. The target is its routine, once that is known.
  call,
  /// Ends a routine, or with `reject` the whole roll. `settle` tells that the answer has the type in the detail.
  end,
  reject,
  settle,
  /// The answer of lookup `a`; `roll` takes that as a die, rolls it and jumps; `wait` adds the number of tries up to a
  /// success and jumps. Where the lookup has no answer, those two go on to the code that does without.
  look_up,
  roll,
  wait,
  /// Rolls `a` in `b` and jumps, if that is a chance.
  chance,
  /// `a` dice of the kind in `b`: their total, or the hand. `blanks` are not rolled yet.
  total,
  dice,
  blanks,
  /// All faces of the kind in `b`, unless that is still the one in `a`. The register after `to` gets their number.
  deck,
  /// `append` adds the hand `a` to the hand `to`.
  clear,
  append,
  /// The `Modify`, `Meet` or `Ask` of the hand `a`, with the other operands from `b` on.
  change,
  meet,
  ask,
  /// `a` cards of the hand `b`. The detail is 1 if a `deck` has made that.
  draw,
  /// Goes through the hand `to`, with its place in `b` and the face there in the register after. `each` starts on a
  /// copy
  /// of `a`, and jumps if it is empty. `put` replaces the face by `a`, and jumps back if there is another.
  each,
  put,
  /// In place of a body and its `put`, where that body is one operator between the face in `a` and the number in `b`.
  map,
  /// `b` registers from `a` on into one, and one into `b` from `to` on.
  pack,
  unpack,
  /// Gives the hand `to` a cell as well, for the exact evaluator. `recall` makes the hand of the cell `a`.
  number,
  recall,
  /// For the `Observer`: the `Moment` in the detail, and the dice of lookup `a`, with their number in `b`.
  note,
  thrown,
};

/// A set of the ways in which two numbers can compare.
enum Orders : std::uint8_t { is_less = 1, is_equal = 2, is_greater = 4, is_unequal = 5, any_order = 7 };

struct Op {
  Code code;
  std::uint8_t detail;
  Register to;
  Register a;
  Register b;
  std::size_t target;
  /// What it is part of.
  const Step* step;
};

/// Something that the exact evaluator works out, once for each combination of the words in the `key`.
struct Lookup {
  enum class Wanted : std::uint8_t {
    /// The cell of a step that rolls nothing, and the same as a face.
    cell,
    face,
    /// What a `Best` takes.
    choice,
    /// These give a kind of die: with the step's chances; with the faces of a `Dice`; and one that is rolled again by
    /// running the step.
    chances,
    die,
    formula,
    /// As `chances`, but only while that is little work.
    table,
    /// As `chances`, of the state that a binding of rounds without end takes apart.
    long_run,
  };

  Wanted wanted;
  StepPtr step;
  /// What the cells are held as.
  Type type;
  /// The members of a tuple, if it gives one.
  std::size_t width = 0;
  /// The register of each of the step's names.
  std::vector<Register> holders = {};
  std::vector<Register> key = {};
  /// Where the code for its key starts, and where the code after its operation does.
  std::size_t first = 0;
  std::size_t after = 0;

  /// The answers are by the numbers of their keys.
  KeyIndex keys{0};
  std::vector<Outcome> answers = {};
  std::vector<Outcome> last_key = {};
  Outcome last_answer = no_number;
  /// The work that its tables have taken, and how often they were rolled.
  double cost = 0;
  std::uint64_t uses = 0;
};

/// The code for a line, a callee or the formula of a die. Its answer goes into the first registers.
struct Routine {
  std::vector<Op> ops;
  /// The words of all its registers at the start, which give the constants.
  std::vector<Outcome> words;
  /// The first of the registers for its arguments.
  Register arguments = 0;
  std::vector<std::unique_ptr<Lookup>> lookups;
  /// Steps that the plan does not hold.
  Parts steps;
};

/// When an observer is told of an `Op`'s step.
enum class Moment : std::uint8_t {
  /// It is in `a`. For a `Bind` that is its value, and for a `Best` its choice; `b` was marked before those.
  done,
  bound,
  chosen,
  /// The observer may keep its place in `to` and the register after, and go back to the one in `a`.
  mark,
  forget,
  /// A round begins after the number in `a`, and the rounds that were marked in `a` end.
  round,
  last_round,
};

struct Style {
  /// Rolls every die on its own, and has notes for an observer.
  bool is_observed = false;
  /// Asks the observer for each handful of dice or cards.
  bool is_thrown = false;
  /// Whether any die may be rolled again, so that the dice of a formula need a kind.
  bool has_kinds = false;
  /// Whether any may explode, so that a reroll changes its kind.
  bool explodes = false;
  /// Otherwise a pool is only its cell.
  bool has_hands = true;
};

Style style_for(const Step& step, bool is_observed);

/// The arguments are for the `names`, and the answer is held as the `type`. With a `width` it is a tuple of so many.
Routine compile(const Step& step, const Names& names, Type type, std::optional<std::size_t> width, Style style,
                Workspace& workspace);

/// The rewritten step, unless it is observed or needs what only tables can give.
const Step& step_to_run(const Plan& plan, Style style);
Names first_names(std::size_t count);
/// What a step gives in the end, by its first branches.
const Step& first_ending(const Step& step);

}  // namespace pipwise::detail::plan::flat
