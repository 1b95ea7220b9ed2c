/// The kinds of step, each with the names of its operands. describe.cpp says what each rolls, binds and repeats.
#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "plan/operations.hpp"
#include "pool/pool.hpp"

namespace pipwise::detail::plan {

struct Callee;
struct Step;

/// No two bindings of a formula give the same name, so a step can be moved without a name changing its meaning.
using NameId = std::size_t;
using Names = std::vector<NameId>;

/// The place of an operand among the parts of a step of one of these kinds. Below zero it counts from the end.
template <class... Kinds>
struct Operand {
  int at;
};

/// All the parts from that place on.
template <class... Kinds>
struct Operands {
  std::size_t from;
};

/// Something that only messages need. Two of them are alike whatever they hold.
template <class Content>
struct Aside {
  Content content = {};
  bool operator==(const Aside& /*other*/) const { return true; }
  std::strong_ordering operator<=>(const Aside& /*other*/) const { return std::strong_ordering::equal; }
};

/// A name as it was typed.
using Label = Aside<std::string>;

/// A whole number, or a decimal over a power of ten.
struct Constant {
  Outcome numerator;
  Outcome denominator = 1;
  auto operator<=>(const Constant&) const = default;
};

/// A named outcome.
struct Quoted {
  std::string text;
  auto operator<=>(const Quoted&) const = default;
};

struct Name {
  NameId id;
  Type type = Type::number;
  bool is_pool = false;
  /// A deck that each draw changes. `plan_of` turns these into plain names, which never change.
  bool is_deck = false;
  /// It was computed ahead of its place, and may hold a mistake that reading it raises.
  bool can_fail = false;
  auto operator<=>(const Name&) const = default;
};

/// Its parts are the values of the fields. A symbol is a record with 1 in one field.
struct Record {
  std::vector<std::string> fields;
  auto operator<=>(const Record&) const = default;
};

struct FieldTerm {
  std::string field;
  Type type;
  Outcome factor = 1;
  auto operator<=>(const FieldTerm&) const = default;
};

/// Some fields of a record, each times a number, added up.
using Reading = std::vector<FieldTerm>;

inline Type type_of(const Reading& reading) {
  return reading.size() == 1 && reading[0].factor == 1 ? reading[0].type : Type::number;
}

/// Gives a tuple if there are several readings.
struct Fields {
  /// Or a pool of them, for its total.
  static constexpr Operand<Fields> record{0};
  std::vector<Reading> readings;
  auto operator<=>(const Fields&) const = default;
};

struct Apply {
  static constexpr Operand<Apply> operand{0};
  Unary operation;
  auto operator<=>(const Apply&) const = default;
};

/// The operators are of one precedence, and apply from left to right.
struct Chain {
  static constexpr Operand<Chain> first{0};
  /// One for each operator.
  static constexpr Operands<Chain> later{1};
  std::vector<Operator> operators;
  /// Otherwise each product, quotient and power is rounded down.
  bool keeps_fractions = false;
  auto operator<=>(const Chain&) const = default;

  bool is_sum() const { return adds(operators[0]); }
  bool is_logic() const { return plan::is_logic(operators[0]); }
  /// The operator before a part, where the first is added.
  Operator before(std::size_t part) const { return part == 0 ? Operator::add : operators[part - 1]; }
};

struct Compare {
  static constexpr Operand<Compare> left{0}, right{1};
  Relation relation;
  auto operator<=>(const Compare&) const = default;
};

/// The branch at a place, counted from 0. Like `If` and `Bind`, it is a pool if all that it can give is.
struct Pick {
  static constexpr Operand<Pick, struct If> selector{0};
  static constexpr Operands<Pick, If> branches{1};
  auto operator<=>(const Pick&) const = default;
};

/// It also has the operands of a `Pick`.
struct If {
  static constexpr Operand<If> condition{0}, yes{1}, no{2};
  auto operator<=>(const If&) const = default;
};

/// Yes or no, by a number from 0 to 1.
struct Chance {
  static constexpr Operand<Chance> number{0};
  /// The values of some names in it, for a mistake to tell, and their `words`.
  static constexpr Operands<Chance> values{1};
  /// Otherwise any whole number but 0 is yes.
  bool is_strict;
  Aside<std::vector<std::string>> words = {};
  auto operator<=>(const Chance&) const = default;
};

/// The number, unless it may be meant as a chance: all its outcomes are from 0 to 1, and not all are whole.
struct NoChance {
  static constexpr Operand<NoChance> number{0};
  /// As a factor, it may be meant to stay a fraction whatever its size.
  bool is_factor;
  /// What to throw then, in the words of the formula's language.
  Aside<std::shared_ptr<const Failure>> failure;
  auto operator<=>(const NoChance&) const = default;
};

struct Match {
  static constexpr Operand<Match> value{0};
  /// Those of the tests, which roll nothing.
  static constexpr Operands<Match> numbers{1};
  /// One without clauses passes everything.
  std::vector<Test> tests;
  /// Gives the place of the first test that the value passes, and refuses a value that passes none. Otherwise it gives
  /// whether the value passes any.
  bool gives_place;
  auto operator<=>(const Match&) const = default;
};

/// How a roll ends under a condition. Only branches and bindings stand between this and the step that takes out the
/// rolls that fail.
struct Verdict {
  /// Absent if it fails.
  static constexpr Operand<Verdict> value{0};
  auto operator<=>(const Verdict&) const = default;
};

/// Rolls a value that ends in verdicts until it passes.
struct Retry {
  static constexpr Operand<Retry> verdicts{0};
  auto operator<=>(const Retry&) const = default;
};

/// How many rolls of a yes/no it takes until so many have been yes. Refuses a trial that is never yes.
struct Tries {
  /// The `trial` is rolled anew for each try, and any number but 0 is yes. The `successes` are rolled once, first.
  static constexpr Operand<Tries> trial{0}, successes{1};
  /// Above 0, all numbers of tries from this one on may be given as this one, which is then no error.
  Outcome enough = 0;
  auto operator<=>(const Tries&) const = default;
};

/// One number that tells of a roll, knowing the names rolled so far. It rolls nothing itself. Where the roll is only
/// close, it is a rough fraction; see `FractionCells`.
struct Figure {
  enum class Kind { mean };
  static constexpr Operand<Figure> roll{0};
  Kind kind = Kind::mean;
  auto operator<=>(const Figure&) const = default;
};

/// A value whose plan is made only when it is needed, so that it may hold this very call. Its parts are the values or
/// pools for the callee's first names, and roll nothing.
struct Call {
  Callee* callee;
  Type type;
  auto operator<=>(const Call&) const = default;
};

/// Rolls a value or a pool once, and computes the body for each way that it can come out.
struct Bind {
  static constexpr Operand<Bind> value{0}, body{1};
  /// Several take a tuple apart. With none, the value is there only for its mistakes.
  Names names;
  /// False for a `let` that stands where it was written.
  bool is_placed = true;
  /// The value is `Answers`, and the body of a pool is the sum of the bodies of its dice.
  bool is_additive = false;
  Label label = {};
  auto operator<=>(const Bind&) const = default;
};

/// The values of some names and then of the parts, which roll nothing, as one.
struct Tuple {
  Names names;
  auto operator<=>(const Tuple&) const = default;
};

/// A tuple of its parts: values or pools, each rolled on its own.
struct Bundle {
  /// Of the names that will hold the first few, where those may be wider than the parts.
  std::vector<Type> types = {};
  auto operator<=>(const Bundle&) const = default;
};

/// A tuple of the last state and the number of rounds.
struct Rounds {
  /// The first and the next state end in a `Bundle`. The last two see the names.
  static constexpr Operand<Rounds> start{0}, stop{1}, next{2};
  Names state;
  NameId counter;
  /// Otherwise the number of rounds is given as 0.
  bool counts;
  /// The state is then that after a round far in the future, on average, and `stop` is a plain no.
  bool is_forever = false;
  /// The names of the state, as far as it has any.
  Aside<std::vector<std::pair<std::string, Name>>> words = {};
  /// The rest is noted by a rewrite. These names of the state are not read from the tuple, which may give them as 0.
  Names unread = {};
  /// Those whose next value goes by no other, and rises with their own but no faster, as that of `max(0, hp - d6)`.
  Names drifting = {};
  auto operator<=>(const Rounds&) const = default;
};

/// The option with the highest mean.
struct Best {
  enum class Among {
    /// The parts are the options.
    formulas,
    /// The `option` follows four parts for each range, as in `Dice`.
    numbers,
    /// The `option` is for some dice of the `pool`, which rolls nothing.
    dice,
  };
  static constexpr Operand<Best> pool{0}, option{-1};
  Among among;
  /// Holds the number or the dice.
  NameId name = 0;
  Label label = {};
  /// Where each option is a bundle of its value and a deck, the type of that value; one more for each deck.
  std::vector<Type> bundled = {};
  auto operator<=>(const Best&) const = default;
};

/// With tests, the sum is of the dice that pass, less those that fail.
struct Ask {
  /// A `Modify` has these too, and an `Each` the first.
  static constexpr Operand<Ask, struct Modify, struct Each> pool{0};
  static constexpr Operands<Ask, Modify> numbers{1};
  Fold fold = Fold::sum;
  Test passes = {};
  /// Only beside `passes`.
  Test fails = {};
  /// Whether the reading wants to know the faces that each test is about.
  bool notes_faces = false;
  /// Every die counts 1.
  bool counts_all = false;
  auto operator<=>(const Ask&) const = default;

  bool is_total() const { return fold == Fold::sum && passes.empty() && !counts_all; }
};

/// Questions about one roll of some pools, which give a tuple if there are several. A `Subject` stands only in the
/// stages of a question or of a later subject.
struct Answers {
  /// There is one for each subject.
  static constexpr Operand<Answers> first_pool{0};
  /// Each is an `Ask` whose numbers roll nothing.
  Operands<Answers> questions() const { return {subjects.size()}; }
  Names subjects;
  auto operator<=>(const Answers&) const = default;
};

/// The later answers, in the rolls where the first have the values of these names.
struct Given {
  static constexpr Operand<Given> answers{0};
  Names names;
  auto operator<=>(const Given&) const = default;
};

/// A pool, unless it `is_total`.
struct Dice {
  enum class Faces {
    /// From `lowest` to `highest`. That is rounded down, but a fraction below 1 is the chance of a 1, against a 0.
    run,
    /// `die` has four parts for each range: first, last, step and repeats.
    list,
    /// A `formula` that is rolled anew for each die.
    formula,
    /// The same, but it is not computed where there are no dice, so that a recursion can end there.
    copies,
    /// As for a list, but the pool is all those faces, and the `count` is 1.
    deck,
  };
  /// Where the repeats of a range come from. Those that are written may be fractions.
  enum class Share { unwritten, written, rest };
  static constexpr Operand<Dice> count{0}, lowest{1}, highest{2}, formula{1};
  static constexpr Operands<Dice> die{1};
  Faces faces;
  /// Of a list, one for each range, or none.
  std::vector<Share> shares = {};
  /// Whether the repeats are chances whatever their size.
  bool has_chances = false;
  /// For faces that may be fractions, which no pool holds.
  bool is_total = false;
  auto operator<=>(const Dice&) const = default;

  bool has_formula() const { return faces == Faces::formula || faces == Faces::copies; }
};

/// A pool of one die.
struct AsDie {
  static constexpr Operand<AsDie> value{0};
  /// Whether a modifier may roll it again.
  bool may_repeat = false;
  auto operator<=>(const AsDie&) const = default;
};

/// A pool of the dice of its parts.
struct Join {
  auto operator<=>(const Join&) const = default;
};

/// A pool. Without a relation it is the first without the second; with one, their pairs that pass.
struct Meet {
  static constexpr Operand<Meet> first{0}, second{1};
  std::optional<Relation> pairs = {};
  /// Or all dice of the first whose faces are, or are not, among those of the second.
  std::optional<bool> among = {};
  auto operator<=>(const Meet&) const = default;
};

/// A pool, in which the body takes the place of a die that shows the name.
struct Each {
  static constexpr Operand<Each> pool{0}, body{1};
  NameId name;
  auto operator<=>(const Each&) const = default;
};

/// A pool.
struct Draw {
  static constexpr Operand<Draw> count{0}, deck{1};
  /// Those that were drawn from it before.
  static constexpr Operands<Draw> hands{2};
  auto operator<=>(const Draw&) const = default;
};

/// A pool that `Answers` asks about.
struct Subject {
  NameId id;
  Type type;
  auto operator<=>(const Subject&) const = default;
};

struct KeepDice {
  bool keeps = true;
  bool highest = true;
  /// Keeps only the last of those dice: the one at that place.
  bool is_place = false;
  /// For a drop that must leave a die: what to throw, in the words of the formula's language.
  std::optional<Aside<std::shared_ptr<const Failure>>> if_none_left = {};
  bool middle = false;
  auto operator<=>(const KeepDice&) const = default;
};

struct Clamp {
  bool raises;
  auto operator<=>(const Clamp&) const = default;
};

struct Advantage {
  bool highest;
  auto operator<=>(const Advantage&) const = default;
};

/// A reroll or an explosion, of the dice that pass the test. An explosion with no clauses is on the top face.
struct RollAgain {
  bool explodes;
  Test test;
  bool once;
  bool compounds;
  bool penetrates;
  bool notes_faces;
  /// Above 0, no answer depends on more than so many explosions of one die. See `Explosion`.
  std::uint64_t enough = 0;
  auto operator<=>(const RollAgain&) const = default;
};

/// `only`, `unique` or `matched`. Its numbers are those of the test, or the size of a set.
struct Sift {
  Stage::Kind kind;
  Test test = {};
  bool denies = false;
  auto operator<=>(const Sift&) const = default;
};

/// Its numbers are the most dice to roll again, and then those of the test. With no clauses, all dice pass.
struct RerollSome {
  Test test;
  bool denies;
  auto operator<=>(const RerollSome&) const = default;
};

/// Faces that pass the same tests become the least of them, also where a die is rolled again. It stands only where no
/// answer can tell, so it may be left undone.
struct MergeFaces {
  std::vector<Test> each;
  /// Only where all numbers between them pass the same too.
  bool keeps_order = false;
  /// Unlike dice then stay as they are.
  bool needs_one_kind = false;
  /// For a deck, in the place of tests: all that is read of a card, as formulas of one name each, and their shape.
  Aside<std::vector<std::shared_ptr<const Step>>> readings = {};
  std::optional<Outcome> readings_shape = {};
  auto operator<=>(const MergeFaces&) const = default;
};

/// A pool. The change's numbers are rolled once for all its dice.
struct Modify {
  static constexpr Operand<Modify> pool{0}, amount{1};
  std::variant<KeepDice, Clamp, Advantage, RollAgain, Sift, RerollSome, MergeFaces> change;
  auto operator<=>(const Modify&) const = default;
};

using Form = std::variant<Constant, Quoted, Name, Record, Fields, Apply, Chain, Compare, If, Chance, NoChance, Match,
                          Pick, Verdict, Retry, Tries, Figure, Call, Bind, Tuple, Bundle, Rounds, Best, Ask, Answers,
                          Given, Dice, AsDie, Join, Meet, Each, Draw, Subject, Modify>;

}  // namespace pipwise::detail::plan
