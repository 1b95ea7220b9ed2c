#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "pool/fixed_pool.hpp"

namespace pipwise::detail {

/// A die in a pool, with what is needed to roll it again.
struct Die {
  /// What it shows, after the modifiers so far.
  Table shown;
  /// What a reroll gives. Empty if that is not known: for a card, or a die picked by its face from unlike dice.
  Table bare;
  /// What an explosion adds: the bare die with the rerolls so far.
  Table extra;

  static Die of(const Table& faces) { return {faces, faces, faces}; }
};

/// Keeps or drops some of the highest or lowest dice.
struct Keep {
  bool keeps;
  bool highest;
  std::uint64_t count;
  /// Keeps that many in the middle instead, leaning low.
  bool middle = false;
};

/// What is left of so many dice after the rules, in order.
Window window_after(std::span<const Keep> rules, std::uint64_t dice);

using FaceTest = std::function<bool(Outcome)>;

/// Makes a pool from the rolls of others, its inputs.
struct Stage {
  enum class Kind {
    /// Its input, rolled once: wherever this very pool stands in the questions of one call, it shows the same dice.
    rolled,
    /// `number` cards of the first input, whose dice each show one face. The other inputs are hands that were drawn
    /// from it before.
    draw,
    /// By the `rules`.
    keep,
    /// The dice that pass the `test`.
    only,
    /// One die of each face.
    unique,
    /// The dice in sets of at least `number`.
    matched,
    /// The first input, after each die of the second has cancelled one equal die.
    without,
    /// The same, where the second is always part of the first.
    less,
    /// The dice of the first input whose face the second shows, or with a `number` of 0, does not.
    among,
    /// One die, of any face, for each pair whose difference has a sign that passes the `test`.
    pairs,
    /// These two stand only in a walk.
    dice,
    join,
  };

  Kind kind;
  std::uint64_t number = 0;
  FaceTest test = {};
  std::vector<Keep> rules = {};
  /// The order that the rules go by, for faces that have none of their own.
  Score rank = {};
};

/// Dice that are not yet added up, and whose number may itself be random.
///
/// A pool is a description, and never changes. What is asked of it decides how it is computed: a total goes die by die,
/// and only a question about order or sets goes through the faces. It has one accuracy, for all its dice together.
class Pool : public Carrier<Pool> {
 public:
  struct Repeat;
  struct Join;
  struct Choice;
  struct Staged;
  struct Replaced;
  struct Form;

  explicit Pool(const Die& die);
  explicit Pool(const Staged& staged);
  explicit Pool(const Replaced& replaced);
  /// All the dice of several pools.
  static Pool join(std::vector<Pool> parts);
  /// One of several pools, by its chance. At least one chance is positive.
  static Pool choice(std::vector<std::pair<Weight, Pool>> cases);
  /// Independent copies of a plain pool, as many as `counts` rolls, which is never negative.
  Pool repeated(const Table& counts) const;
  Pool repeated(std::uint64_t count) const { return repeated(Table::constant(static_cast<Outcome>(count))); }
  Pool through(Stage stage) const;
  Pool kept(const std::vector<Keep>& rules) const;
  Pool rolled() const { return as(Stage::Kind::rolled) ? *this : through({Stage::Kind::rolled}); }

  /// One of the forms, or null if the pool is another.
  template <class Kind>
  const Kind* as() const;
  /// Null unless its last stage is of that kind.
  const Staged* as(Stage::Kind kind) const;
  /// Whether it has no stage, so that each die is rolled on its own.
  bool is_plain() const;
  /// Whether it has a `rolled` stage, and so may depend on another pool.
  bool is_shared() const;
  bool is_same(const Pool& other) const { return form_ == other.form_; }

 private:
  Pool(Form form, const Accuracy& accuracy);
  /// For a form that holds all of these pools.
  Pool(Form form, std::span<const Pool> parts);

  std::shared_ptr<const Form> form_;
};

struct Pool::Repeat {
  Pool each;
  Table counts;
};

struct Pool::Join {
  std::vector<Pool> parts;
};

struct Pool::Choice {
  std::vector<std::pair<Weight, Pool>> cases;
};

struct Pool::Staged {
  Stage stage;
  std::vector<Pool> inputs;
};

/// A pool in which each die that leaves gives way to a new roll of a plain pool, which depends on its face.
struct Pool::Replaced {
  /// Its last stage is `rolled`.
  Pool all;
  /// The same, or a part of it.
  Pool leaving;
  /// The faces that can leave, ascending, and what follows each.
  std::vector<Outcome> faces;
  std::vector<Pool> successors;
  /// Whether other pools may share that roll, or any roll under it.
  bool is_shared;

  bool leaves_some() const { return !all.is_same(leaving); }
  Pool staying() const { return leaves_some() ? Pool(Staged{{Stage::Kind::less}, {all, leaving}}) : join({}); }
  /// `faces.size()` if the face cannot leave.
  std::size_t place_of(Outcome face) const;
};

struct Pool::Form {
  std::variant<Die, Repeat, Join, Choice, Staged, Replaced> kind;
  bool is_plain = true;
  bool is_shared = false;
};

template <class Kind>
const Kind* Pool::as() const {
  return std::get_if<Kind>(&form_->kind);
}

/// Units of work to visit one part of a pool.
inline constexpr double pool_part_cost = 2000;

/// Dice of one kind that all show a face.
Pool showing(Outcome face, std::uint64_t count, const Die& kind = {});

}  // namespace pipwise::detail
