#pragma once

#include "plan/flat/code.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::plan::flat {

/// Where a step's result goes.
struct Target {
  Register first;
  /// Of a tuple that is taken apart.
  std::optional<std::size_t> width = {};
};

/// Writes the code for one routine.
class Compiler {
 public:
  Compiler(Style style, Workspace& workspace) : style_(style), workspace_(workspace) {}

  /// See `compile`.
  Routine routine(const Step& step, const Names& names, Type type, std::optional<std::size_t> width);

 private:
  using Label = std::size_t;
  using Wanted = Lookup::Wanted;

  // compile.cpp: registers, jumps, lookups, and what all steps share.

  Register fresh(std::size_t count = 1);
  Register constant(Outcome word);
  Register& holder(NameId name);
  /// Label 0 is none.
  Label label();
  void place(Label label);
  void emit(Code code, Register to = 0, Register a = 0, Register b = 0, Label target = 0, unsigned detail = 0);
  void jump(Label target, Code code = Code::jump) { emit(code, 0, 0, 0, target); }
  /// Gives the register `to`.
  Register note(Moment moment, Register a = 0, Register b = 0);
  /// Calls `body` while the names are in the registers from `first` on.
  void with_names(const Names& names, Register first, const Callback<void()>& body);
  /// Repeats `body` as often as the register says, and counts that down.
  void times(Register left, const Callback<void()>& body);

  /// The register of a value or a pool; of a value or a pool's total; and of any step as a pool.
  Register held(const Step& step);
  Register word(const Step& step);
  Register pool(const Step& step);
  /// As a number of dice or a face must be.
  Register face(const Step& step);
  /// A register for the word of one that holds the `step`, as another type has it.
  Register converted(Register word, const Step& step, Type type, Wanted wanted = Wanted::cell);
  /// The first of some registers side by side, each a copy of the one that `register_of` gives for a step.
  Register in_a_row(std::span<const StepPtr> steps, Register (Compiler::*register_of)(const Step&));
  void into(const Step& step, Target target);
  /// The same for a branch of the present step.
  void give(const Step& branch, Target target, Type type, bool is_pool);
  /// Tells the type of the routine's answer, if the present step is the first on its way to know.
  void settle(Type type);
  /// The members of a tuple. They may be in each other's way, as the state of rounds is.
  void spread(std::vector<Register> members, Target target);
  /// Jumps if the step is so.
  void branch(const Step& step, bool if_yes, Label target);

  /// One that goes by the step's names, and its place. Without `is_keyed`, the key is left to the caller.
  Register lookup(Wanted wanted, const Step& step, Type type, bool is_keyed = true);
  /// One for a step whose operands are in these registers.
  Register lookup(Wanted wanted, const Step& step, const std::vector<Register>& operands, Type type);
  /// Computes the operands, and leaves the step itself to the exact evaluator.
  void exactly(const Step& step, Target target, Wanted wanted = Wanted::cell);
  /// A roll or a wait by the step's table, which jumps to `done` if there is one.
  void try_table(Code code, const Step& step, Target target, Label done);
  bool add_to_key(const Step& part, bool is_reached, Lookup& table);
  const Step& kept(Form form, Parts parts);

  // compile_values.cpp

  void write(const Constant& constant, const Step& step, Target target);
  void write(const Quoted& quoted, const Step& step, Target target);
  void write(const Name& name, const Step& step, Target target);
  void write(const Subject& subject, const Step& step, Target target);
  void write(const Record& record, const Step& step, Target target);
  void write(const Fields& fields, const Step& step, Target target);
  void write(const Apply& apply, const Step& step, Target target);
  void write(const Chain& chain, const Step& step, Target target);
  void write(const Compare& compare, const Step& step, Target target);
  void write(const Chance& chance, const Step& step, Target target);
  void write(const NoChance& guard, const Step& step, Target target);
  void write(const Match& match, const Step& step, Target target);
  void write(const If& choice, const Step& step, Target target);
  void write(const Pick& pick, const Step& step, Target target);
  void write(const Verdict& verdict, const Step& step, Target target);
  void write(const Retry& retry, const Step& step, Target target);
  void write(const Tries& tries, const Step& step, Target target);
  void write(const Figure& figure, const Step& step, Target target);
  void write(const Call& call, const Step& step, Target target);
  void write(const Bind& bind, const Step& step, Target target);
  void write(const Tuple& tuple, const Step& step, Target target);
  void write(const Bundle& bundle, const Step& step, Target target);
  void write(const Rounds& rounds, const Step& step, Target target);
  void write(const Best& best, const Step& step, Target target);
  void write(const Answers& answers, const Step& step, Target target);
  void write(const Given& given, const Step& step, Target target);
  void write_long_run(const Step& binding, Target target);
  void write_yes_or_no(const Step& step, Target target);
  void write_branches(Register place, std::span<const StepPtr> branches, Target target);

  // compile_pools.cpp

  void write(const Ask& ask, const Step& step, Target target);
  void write(const Dice& dice, const Step& step, Target target);
  void write(const AsDie& die, const Step& step, Target target);
  void write(const Join& join, const Step& step, Target target);
  void write(const Meet& meet, const Step& step, Target target);
  void write(const Each& each, const Step& step, Target target);
  void write(const Draw& draw, const Step& step, Target target);
  void write(const Modify& modify, const Step& step, Target target);
  /// The register for the kind of the dice of a `Dice` that has no formula.
  Register kind_of(const Step& dice);
  void join(std::span<const StepPtr> pools, Register to);
  /// So many dice, each a new roll of a formula.
  void copies(Register count, const Step& formula, bool may_repeat, Register to);
  /// Replaces each face of a hand. The name, if any, holds it meanwhile.
  void each_face(Register hand, const Names& name, const Step& body, Register to);
  /// Leaves the step's dice to the observer, if it throws them.
  bool is_thrown(const Step& step, Register count, Target target);

  Style style_;
  Workspace& workspace_;
  Routine routine_;
  std::vector<Register> holders_;
  std::vector<Label> labels_{0};
  const Step* step_ = nullptr;
  /// Where a roll goes that fails its condition.
  Label retry_ = 0;
  /// Whether the present step gives the routine's answer, whose type depends on the branch that is taken.
  bool is_unsettled_ = true;
};

/// Whether all its branches have its own type, and give words.
bool is_uniform(const Step& step);
/// The relation as `Orders`.
unsigned orders_of(Relation relation);
/// Whether their cells can be compared as they are.
bool are_plain(std::span<const StepPtr> steps);

}  // namespace pipwise::detail::plan::flat
