#pragma once

#include "chain/moves.hpp"
#include "plan/flat/machine.hpp"
#include "plan/rounds/stages.hpp"

namespace pipwise::detail::plan {

/// Some rounds as a chain sees them. Flat code does their arithmetic, and the exact evaluator gives each roll's table.
/// They serve for any values of the names from outside, which are a part of each key.
class RoundRules final : public chain::Rules {
 public:
  RoundRules(const Step& rounds, Purpose purpose, std::size_t measured, Frame& frame);

  /// Whether they are the same as those that would be made for these.
  bool are_for(const Step& rounds, Purpose purpose, std::size_t measured) const;
  /// Takes the names from outside, and gives the table of the first state.
  Table begin();

  const Outcome* first(Outcome row) override;
  bool stops(const chain::Cells& state) override;
  const Outcome* enter(std::size_t stage, const chain::Cells& cells) override;
  Table roll(std::size_t stage) override;
  const Outcome* land(std::size_t stage, Outcome rolled) override;
  Fraction amount_of(Outcome gain) override;
  Outcome ending(const chain::Cells& state) override;
  Outcome counted(Outcome ending, Outcome numerator, Outcome denominator) override;
  Text describe(const chain::Cells& state) override;
  bool may_stop(const chain::Cells& state) override;

  Round round;
  std::optional<chain::Moves> moves;

 private:
  /// A routine that is ready to run.
  struct Code {
    Outcome* arguments() { return registers.words.data() + routine.arguments; }

    flat::Routine routine;
    flat::Registers registers;
  };

  std::unique_ptr<Code> compiled(const StepPtr& step, Names names, const Names& more, std::size_t width);
  const Outcome* run(Code& code, const chain::Cells& cells);
  /// Whether `until` holds, by the exact evaluator.
  Table sure(const Step& test);
  /// Leaves the cells of a state in `tuple_`, by their places.
  void spread(const chain::Cells& state);

  /// A copy, since the bounds make a new step each time.
  Step step_;
  Purpose purpose_;
  std::size_t measured_;
  double tolerance_;
  Frame& frame_;
  std::vector<RoundStage> stages_;
  flat::Machine machine_;
  std::unique_ptr<Code> stop_;
  std::vector<std::unique_ptr<Code>> befores_;
  std::vector<std::unique_ptr<Code>> afters_;
  std::vector<Outcome> cells_;
  std::vector<Outcome> tuple_;
  /// The rows of the start and the rolls so far.
  double states_ = 0;
};

}  // namespace pipwise::detail::plan
