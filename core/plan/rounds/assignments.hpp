/// A round as a plain list of assignments, with only those that a question needs.
#pragma once

#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {

/// What the chain of some rounds is for. Each has its own state.
enum class Purpose {
  /// A table, with a tally or the number of rounds kept out of the state; and with only the latter kept out.
  table,
  table_of_states,
  /// The same, with endless rolls bounded by all that follows them in the round.
  exact_table,
  /// The moments of one tally, or of the number of rounds.
  moments,
  /// Only how long they last.
  length,
};

struct Assignment {
  /// Several, or one, take a tuple apart.
  Names names;
  StepPtr value;
  /// It is added to the tally.
  bool is_gain = false;
  /// It is `until`, which has dice and yet must come out in one way.
  bool is_test = false;
};

/// Whether flat code can compute it from cells alone, with no dice.
bool is_flat(const Step& step);

/// Above all names that it uses or gives.
NameId first_unused(const Step& step);

/// Puts `change` of a step in its place, from the top down. Null changes nothing.
StepPtr changed(const StepPtr& step, const Callback<StepPtr(const StepPtr&, bool is_reached)>& change,
                bool is_reached = true);

/// The assignments as one step, which gives a tuple of some names.
StepPtr code_for(const std::vector<Assignment>& list, const Names& names, Span span);

struct Round {
  /// `measured` is a place in the tuple of the rounds, and counts only for their moments.
  Round(const Step& rounds, Purpose purpose, std::size_t measured, Frame& frame);

  /// One cell of the state.
  struct Column {
    NameId name;
    NameId next;
    /// In the tuple of the rounds, where the last is their number. Past that, it tells whether the state stops.
    std::size_t place;
    /// False for one that only `give` reads, and that is 0 in a state that goes on.
    bool is_always_held = true;
  };

  /// Gives the value a new name.
  StepPtr assign(StepPtr value, std::vector<Assignment>& list);

  /// No name is assigned twice.
  std::vector<Assignment> assignments;
  std::vector<Column> columns;
  /// Flat code on the columns, which gives 1 or 0.
  StepPtr stop;
  /// The part of `until` that is not about a last round.
  StepPtr test;
  double last_round = unbounded;
  /// By place, whether the tuple gives it.
  std::vector<bool> is_given;
  std::optional<std::size_t> tally;
  Type tally_type = Type::number;
  /// Whether an endless roll was parted from what might bound it.
  bool splits_endless = false;
  NameId new_name = 0;
};

/// What `until rounds = 10` makes sure of.
double most_rounds(const Step& stop, const Step& rounds, Frame& frame);

}  // namespace pipwise::detail::plan
