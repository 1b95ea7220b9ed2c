/// Pushes "only these values matter" down a plan, so that an endless roll stops once more of it can change nothing.
///
/// A _window_ is a `Range` of which only the ends are used. All values from its greatest on are as good as one another,
/// and so are all up to its least; in an empty one, all are. The bounded step gives a value that is as good as that of
/// the step in every roll, lies within the step's extent, and meets the same mistakes. So the operands of a sum can be
/// bounded one after another, each by the extents of the others.
#pragma once

#include "plan/bounds/extent.hpp"

namespace pipwise::detail::plan {

/// Something that is asked of a pool.
struct PoolUse {
  /// An `Ask`, a `Fields`, or a pool for its total. Null if every die matters.
  const Step* question = nullptr;
  /// Of the answer.
  Range window = any_number();
  /// What the dice that are sure to be there, and any that count against them, are worth together.
  Range worth = any_number();
  /// The steps that the dice go through on their way to the question, from the last.
  std::vector<const Step*> path = {};
};

/// What matters of a step.
struct Want {
  /// Of a value, or of each face of a pool.
  Range window = any_number();
  std::vector<PoolUse> uses = {{}};
  /// The windows of a tuple's cells. Those that are missing are not bounded.
  std::vector<Range> cells = {};

  Range cell(std::size_t at) const { return at < cells.size() ? cells[at] : any_number(); }
};

class Bounder {
 public:
  /// Unless `may_go_deep`, no roll is followed further than a close answer would follow it.
  Bounder(Frame& frame, bool may_go_deep) : extents_(frame, false), may_go_deep_(may_go_deep) {}

  /// Of a pool, the window is that of its total.
  StepPtr value(const StepPtr& step, const Want& want);
  /// Whether some roll is now followed further than a close answer would follow it.
  bool has_gone_deep() const { return has_gone_deep_; }
  /// See `with_state_capped`. Null if nothing changes.
  StepPtr capped(const Step& binding);

 private:
  // bounder.cpp

  /// Of a pool, what is wanted is its dice.
  StepPtr bounded(const StepPtr& step, const Want& want);
  /// Whether it has an endless roll, or a name that rests on one.
  bool matters(const Step& step) const;
  /// Before the uses of a name, each of which is then noted.
  void begin(NameId name, bool matters);
  void note(NameId name, const Want& want);
  Range number_window(std::span<const StepPtr> numbers);
  /// Gives the number of leading parts that it has bounded. Every value of the others matters.
  std::size_t bound_parts(const Step& step, const Want& want, Parts& parts);
  void bound_chain(const Step& step, Range window, Parts& parts);
  void bound_comparison(const Step& step, Parts& parts);
  void bound_branches(const Step& step, const Want& want, Parts& parts);
  void bound_binding(const Step& step, const Want& want, Parts& parts);
  void bound_answers(const Step& step, const Want& want, Parts& parts);
  Outcome enough_tries(const Step& step, const Range& window);

  // bounder_rounds.cpp

  /// From what is wanted of the last state. The names may be anything that `states` has no cell for.
  void widen_for_rounds(const Step& step, Want& want, const Extent& states);
  void bound_rounds(const Step& step, Want want, Parts& parts);
  /// Of each name of a binding.
  Want wanted_by_body(const Step& binding);
  /// The next value of a record in the state, with only the fields that are read, each within its window.
  StepPtr capped_record(const StepPtr& cell, std::size_t at, const Step& binding, const Extent& states);

  // bounder_pools.cpp

  /// `bound_parts` for pools, for questions about them, and for any step that has no case there.
  std::size_t bound_dice(const Step& step, const Want& want, Parts& parts);
  /// An `Ask` whose reading does not list the faces that are followed, as if there were no others.
  Ask without_false_faces(const Step& ask);
  /// What the answer to a question needs of its pool.
  Want asked(const Step& question, const StepPtr& pool, Range window);
  /// The same for a `Modify` or an `Each`.
  Want before_change(const Step& step, Want want);
  /// How many dice of a kind are as good as any more of them.
  double enough_dice(const DiceRange& kind, const Want& want);
  double enough_dice(Extent die, const PoolUse& use, std::size_t steps_left);
  /// For the number of a `Dice`.
  Range count_window(const Step& step, const Want& want);
  /// The explosion, of these parts.
  StepPtr bounded_explosion(const Step& step, const Want& want, Parts parts);

  Extents extents_;
  bool may_go_deep_;
  bool has_gone_deep_ = false;
  bool is_for_caps_ = false;
  /// If there is one, the window of a record is about this field, and not about the whole.
  const FieldTerm* field_ = nullptr;
  struct NameUses {
    bool matters = false;
    Want want = {};
  };
  std::vector<NameUses> names_;
};

/// A binding whose names are known. If it is of rounds, what could grow without end but is only tested is capped. Its
/// first names stay in their places.
StepPtr with_state_capped(const Step& binding, Frame& frame);

/// Whether the names that `until` depends on have at most so many states, of which some can come round again.
bool has_few_states_in_cycles(const Step& rounds, double most, Frame& frame);

/// It tells 0 from all else.
inline Range truth_window() { return between(-1, 1); }

/// One of a few numbers, so that the cells of a sweep over a target share their tables.
double coarse_bound(double bound);

/// A step of another form in the same place.
StepPtr remade(const Step& step, Form form, Parts parts);

}  // namespace pipwise::detail::plan
