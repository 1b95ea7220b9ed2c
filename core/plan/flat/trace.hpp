/// The dice, names and rounds on the way to one roll.
#pragma once

#include "plan/flat/machine.hpp"

namespace pipwise::detail::plan::flat {

/// Puts nothing into words until the roll is known to count.
class Trace final : public Observer {
 public:
  Trace(Machine& machine, Workspace& workspace) : machine_(machine), workspace_(workspace) {}

  void see(const Op& note, Registers& own) override;
  void clear() { forget(0); }
  void write(std::vector<Sample::Step>& steps);

 private:
  struct Seen {
    Span span;
    Type type;
    /// From 1, or 0 outside rounds.
    Outcome round;
    Outcome cell;
    std::optional<Hand> dice;
    /// The dice and notes up to here, which `limits::sample` bounds.
    double listed;
    const std::string* name = nullptr;
  };

  void add(Span span, Type type, Outcome cell, const Hand* dice);
  void forget(Outcome kept);
  void see_done(const Step& step, Outcome cell, const Hand& hand);
  void see_bound(const Step& step, Outcome cell, const Hand& hand, Outcome before);

  Machine& machine_;
  Workspace& workspace_;
  std::vector<Seen> seen_;
  Outcome round_ = 0;
};

}  // namespace pipwise::detail::plan::flat
