/// Runs flat code.
#pragma once

#include "plan/exact/steps.hpp"
#include "plan/flat/code.hpp"
#include "plan/flat/random.hpp"

namespace pipwise::detail::plan::flat {

/// Units of work for one operation on words, for one on a hand, and to roll, move or test one die.
inline constexpr double op_cost = 5;
inline constexpr double hand_cost = 20;
inline constexpr double die_cost = 6;

Outcome dice_in(const Hand& hand);
/// Of a hand, which may be copied a few times on its way.
[[gnu::always_inline]] inline void check_size(double dice) { limits::memory.check(4 * sizeof(Rows::Like) * dice); }

/// The faces that pass a test: the first and the last of each range of them.
using Ranges = std::vector<Outcome>;

[[gnu::always_inline]] inline bool is_in(const Ranges& ranges, Outcome face) {
  bool is_found = false;
  for (std::size_t at = 0; at < ranges.size(); at += 2) is_found |= ranges[at] <= face && face <= ranges[at + 1];
  return is_found;
}

/// A routine in the middle of being run.
struct Registers {
  /// Keeps what it holds if it has the routine already.
  void load(Routine& own);
  void copy(Register to, const Registers& from, Register source);
  /// For an operation to fill. Its word is the cell of no dice, until `Code::number` finds another.
  Hand& resized(Register to, Outcome size) {
    words[to] = -1;
    hands[to].resize(static_cast<std::size_t>(size));
    return hands[to];
  }
  Hand& emptied(Register to) { return resized(to, 0); }

  Routine* routine = nullptr;
  std::vector<Outcome> words;
  /// Empty where the register holds a word.
  std::vector<Hand> hands;
  /// Those of the operation in progress.
  Ranges passing;
  Ranges failing;
  Registers* caller = nullptr;
  Op* call = nullptr;
};

/// A kind of die, which tells how to roll one again. See `Die`.
struct Kind {
  Odds odds = {};
  /// Its faces, where it was made from them or they have been needed since.
  std::optional<Table> faces = {};
  /// The chance of the face 0.
  double of_zero = 0;
  /// What is run in place of the odds, and its arguments.
  const Lookup* formula = nullptr;
  Registers arguments = {};

  /// The kind that it was before any reroll: perhaps itself.
  Outcome bare = 0;
  /// After a reroll, the kind before that one, and the faces that went. The odds are then those of the other faces, if
  /// it `has_odds`.
  Outcome before = 0;
  Ranges rerolled = {};
  bool once = false;
  bool has_odds = false;
  std::size_t rerolls = 0;
  /// See `Rows::kind_of`.
  std::optional<Outcome> number = {};
};

class Observer {
 public:
  virtual void see(const Op& /*note*/, Registers& /*own*/) {}
  /// The dice that lie on the table for some that are to be rolled.
  virtual std::vector<Outcome> thrown(const Pool& /*pool*/) { return {}; }

 protected:
  ~Observer() = default;
};

class Machine {
 public:
  Machine(Style style, std::uint64_t seed, Workspace& workspace, Observer* observer);

  /// Runs a routine that has its arguments. False if the roll fails its condition.
  bool run(Registers& first);
  /// The widest that an answer has had.
  Type type() const { return type_; }
  bool has_picked() const { return random_.has_picked(); }

  Outcome total_of(Hand& hand, Type type);
  /// The register's hand from its cell, and its cell from its hand.
  void recall(Register hand, Registers& own);
  Outcome number(Register hand, Registers& own);

 private:
  // machine.cpp

  /// Small sums are paid together.
  [[gnu::always_inline]] void spend(double units) {
    owed_ += units;
    if (owed_ > 2000) pay();
  }
  Outcome answer_of(Lookup& lookup, Registers& own);
  void put_answer(Outcome cell, const Lookup& lookup, Outcome* to) const;
  /// Any operation that neither jumps nor is mere arithmetic.
  void perform(const Op& op, Registers& own);
  /// Gives the registers of the callee.
  Registers& call(Op& op, Registers& caller);

  // hands.cpp

  /// From the lowest, with each face in one place.
  void sort(Hand& hand);
  /// Pays for so many dice, or for a look at each.
  [[gnu::always_inline]] void make_room(double dice) {
    check_size(dice);
    spend(hand_cost + die_cost * dice);
  }
  void roll_dice(const Op& op, Registers& own);
  void start_each(const Op& op, Registers& own);
  void change(const Op& op, Registers& own);
  void keep(const KeepDice& rule, Outcome number, const Step& step, Hand& from, Hand& to);
  void meet(const Meet& meet, Hand& first, Hand& second, Hand& to);
  Outcome ask(const Op& op, Registers& own);
  void draw(const Op& op, Registers& own);

  // rerolls.cpp

  Outcome roll_bare(Outcome kind);
  /// For a die that passed the test by which its kind was made.
  Outcome replacement(Kind& kind);
  Outcome roll_extra(Outcome kind);
  void reroll(const RollAgain& again, const Ranges& passing, const Hand& from, Hand& to);
  void explode(const RollAgain& again, Ranges& passing, const Hand& from, Hand& to);
  void reroll_some(const Step& step, Outcome most, const Ranges& passing, Hand& from, Hand& to);

  // lookups.cpp

  Kind& kind_at(Outcome kind) { return *kinds_[static_cast<std::size_t>(kind)]; }
  void pay();
  Outcome add(Kind kind);
  Outcome kind_with(const Table& faces);
  Outcome kind_after(Outcome kind, const Ranges& rerolled, bool once);
  const Table& faces_of(Kind& bare);
  Die die_of(Outcome kind);
  /// Those of a table that fail a test.
  Table outside(const Ranges& ranges, const Table& faces);
  /// These two refuse a die that would be rolled for ever.
  void find_odds(Kind& rerolled);
  void check_end(Outcome kind, const Ranges& exploding);
  Outcome top_of(Outcome kind);
  /// The tries up to a 0 of a die.
  Outcome wait(Outcome failures, const Step& tries);

  Frame frame_for(const Lookup& lookup, const Registers& own);
  Outcome die_for(const Step& step, Frame& frame);
  Outcome answer_for(Lookup& lookup, Frame& frame, const Registers& own);
  /// For a table that is not to be had, 0; or `no_number`, if it may be later.
  Outcome try_table(Lookup& lookup, Frame& frame, Registers& own);
  /// The answer for the last key.
  Outcome work_out(Lookup& lookup, Registers& own);
  /// What arithmetic on machine words does not give: a mistake, or a negative power.
  Outcome operate_slowly(const Op& op, Outcome left, Outcome right);
  Outcome total_of_cells(Hand hand, Type type);
  void throw_dice(const Op& op, Registers& own);
  void perform_seldom(const Op& op, Registers& own);

  /// Its place in `routines_`. It is written when it is first needed.
  std::size_t routine_for(const void* owner, const Callback<Routine()>& write);
  std::size_t routine_for(const Call& call, std::size_t arguments);
  Outcome roll_formula(const Kind& kind);
  Registers& enter(Routine& routine);

  Style style_;
  Workspace& workspace_;
  Budget& budget_;
  Observer* observer_;
  Random random_;
  Type type_ = Type::rejection;
  /// The units of work that its own operations have taken, and those spent on trying for tables.
  double work_ = 0;
  double table_work_ = 0;
  double owed_ = 0;

  /// The first stands for dice that cannot be rolled again.
  std::vector<std::unique_ptr<Kind>> kinds_;
  /// A reroll is a kind or a shorter reroll, and one more range of faces. Their kinds are by their numbers.
  KeyIndex rerolls_{4};
  std::vector<Outcome> rerolled_kinds_;
  /// By `Kind::number`.
  std::vector<Outcome> numbered_kinds_;

  /// By the addresses of what they are for.
  KeyIndex routine_places_{1};
  std::vector<std::unique_ptr<Routine>> routines_;
  /// Of the calls in progress, and more that are kept for later ones.
  std::vector<std::unique_ptr<Registers>> stack_;
  std::size_t depth_ = 0;
  /// The calls of `run` in progress.
  std::size_t nesting_ = 0;
  /// For sorting. The counts are all 0 in between.
  Hand spare_;
  std::array<Rows::Like, 64> slots_{};
};

}  // namespace pipwise::detail::plan::flat
