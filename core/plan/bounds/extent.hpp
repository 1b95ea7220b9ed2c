/// The values that a step can take, found without computing what has no end.
///
/// The answer is always sound, and tight for ordinary rules. A step that has an end, and whose names are known, is
/// simply computed; the memo keeps it for the answer itself. Any other goes by the ranges of its parts.
#pragma once

#include "plan/bounds/range.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {

/// Some dice of a pool: any part of `count` dice that are rolled alike.
struct DiceRange {
  Range faces;
  Range count;
  /// Its tables hold all that such a die may show or be rolled again as. They are empty where that is not known.
  Die die = {};
};

/// Of a value, a pool or a tuple.
struct Extent {
  /// Of a pool, its total; of a record, all its fields.
  Range value = any_number();
  Range dice = just(1);
  std::vector<DiceRange> kinds = {};
  /// Of a tuple, or of a record by the numbers of its fields' names. Those that are missing may be anything.
  std::vector<Extent> cells = {};

  Extent cell(std::size_t at) const { return at < cells.size() ? cells[at] : Extent(); }
  /// Whether it does not tell of its dice.
  bool is_bare() const { return kinds.empty() && dice.greatest > 0; }
};

/// Of one or the other.
Extent hull(const Extent& one, const Extent& other);

Extent any_pool(const Range& total = any_number());

/// A pool with its total, as its kinds and its number of dice have it.
Extent settled(Extent pool);

/// Finds extents within one frame. Its names have their cells there, but for those that it is told to `hold`.
class Extents {
 public:
  /// `is_computed` says that the steps have been computed, so that what their rounds noted holds for them.
  Extents(Frame& frame, bool is_computed) : frame(frame), is_computed_(is_computed) {}

  /// Forgets, when it ends, all that was held or assumed since it began.
  class Scope {
   public:
    explicit Scope(Extents& extents) : extents_(extents), size_(extents.held_.size()) {}
    Scope(const Scope&) = delete;
    ~Scope();

   private:
    Extents& extents_;
    std::size_t size_;
  };

  Extent of(const Step& step);
  Range range(const Step& step) { return of(step).value; }
  /// One operand of a `Chain` that is not of logic, and the result up to it.
  struct Link {
    Range part;
    Range total;
    bool is_whole;
  };
  std::vector<Link> links(const Step& chain);
  /// A value is a pool of one die.
  Extent pool(const StepPtr& step);
  /// Of ranges that have four parts each, as in `Dice`.
  Range listed(std::span<const StepPtr> ranges);
  /// What a `Modify` or an `Each` makes of some dice.
  Extent changed(const Step& step, Extent dice);
  /// What each of some dice is worth to an `Ask` for a sum, to a `Fields` that has one reading, or else in a total.
  Extent scored(const Step& question, Extent dice);
  /// Of each kind among some dice, those that a `RollAgain` may add and then roll again.
  std::vector<DiceRange> chained(const Step& step, const Extent& dice);

  /// Of all states that some rounds can reach, without computing them.
  Extent states(const Step& step);

  void hold(NameId name, Extent extent);
  /// Anything, if it is not held.
  Extent held(NameId name) const;
  /// Holds the names of a `Bind`, or the subjects of an `Answers`.
  void enter(const Step& step);
  /// Narrows the held names to the rolls in which a condition is true, or false.
  void assume(const Step& condition, bool is_true);
  /// The same where an `If` or a `Pick` takes a branch. False if it never does.
  bool assume_branch(const Step& step, std::size_t place);
  /// Whether the step uses no name that is held.
  bool is_known(const Step& step) const;
  /// Calls `visit` with each combination of values in the held names that some steps use. It leaves out those that
  /// meet a mistake. False if they are too many, or if `visit` passes a limit.
  bool each_way(std::span<const StepPtr> steps, const Callback<void()>& visit);

  Frame& frame;
  /// Units of work after which a step is no longer computed, but goes by its parts.
  double patience = unbounded;

 private:
  friend struct ExtentOf;

  struct Held {
    NameId name;
    Extent extent;
    /// The cells that it can have, where those were computed.
    Table cells = {};
    bool is_known = false;
  };

  /// The latest, or null if the name is known.
  const Held* find(NameId name) const;
  bool uses_endless_name(const Step& step) const;
  /// Narrows the value of a `Match` to what passes one of its tests from `first` up to `last`.
  void assume_match(const Step& match, std::size_t first, std::size_t last);
  void narrow(const Step& name, const Range& range);
  enum class Trial { done, mistake, too_large };
  Trial tried(const Callback<void()>& work);
  /// The value, if it has an end, known names and no error.
  std::optional<Value> exactly(const Step& step, bool& is_mistake);
  Extent made_pool(const Step& step);
  Extent of_rounds(const Step& step);

  bool is_computed_;
  std::vector<Held> held_;
  /// How many more calls may be followed into their callees.
  int calls_left_ = 2000;
};

/// Of a reading of a record, given the range of its fields.
Range read(const Reading& reading, const Range& fields);

/// False if no state that some rounds can reach after one with these cells is their last.
bool may_end(const Step& rounds, const Extent& state, Frame& frame);

/// Of the outcomes of a value that has no `denominator`.
Range range_of(const Value& value, Frame& frame);

/// Of a step that has been computed. Rolls that fail a condition have no value, and count as 0 in the norms.
Extent extent_of(const Step& step, Frame& frame);

}  // namespace pipwise::detail::plan
