/// The plan of a formula: what to compute, with names resolved and rounding made explicit, and nothing of how it was
/// spelt.
///
/// A step gives either a value or a pool. Each time that a step is used its dice are rolled anew, even where two steps
/// share a part; only `Bind` shares a roll. Steps never change, so a rewrite makes new ones.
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
using StepPtr = std::shared_ptr<const Step>;
using Parts = std::vector<StepPtr>;

/// No two bindings of a formula give the same name, so a step can be moved without a name changing its meaning.
using NameId = std::size_t;
using Names = std::vector<NameId>;

/// A name as it was typed. Two of them are alike whatever they say.
struct Label {
  std::string text;
  bool operator==(const Label& /*other*/) const { return true; }
  std::strong_ordering operator<=>(const Label& /*other*/) const { return std::strong_ordering::equal; }
};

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
  bool is_pool = false;
  bool may_be_fraction = false;
  /// A deck that each draw changes. `plan_of` turns these into plain names, which never change.
  bool is_deck = false;
  auto operator<=>(const Name&) const = default;
};

/// Parts: the value of each field. A symbol is a record with 1 in one field.
struct Record {
  std::vector<std::string> fields;
  auto operator<=>(const Record&) const = default;
};

/// Some fields of a record, each times a number, added up.
using Reading = std::vector<std::pair<std::string, Outcome>>;

/// Parts: a record, or a pool of them for its total. Gives a tuple if there are several readings.
struct Fields {
  std::vector<Reading> readings;
  auto operator<=>(const Fields&) const = default;
};

/// Parts: the operand.
struct Apply {
  Unary operation;
  auto operator<=>(const Apply&) const = default;
};

/// Parts: the operands, one more than the operators, which are of one precedence and apply from left to right.
struct Chain {
  std::vector<Operator> operators;
  /// Otherwise each result is rounded down.
  bool keeps_fractions = false;
  auto operator<=>(const Chain&) const = default;
};

/// Parts: left and right.
struct Compare {
  Relation relation;
  auto operator<=>(const Compare&) const = default;
};

/// Parts: the condition, yes and no. Like `Pick` and `Bind`, it is a pool if all that it can give is.
struct If {
  auto operator<=>(const If&) const = default;
};

/// Yes or no. Parts: the chance of yes, in per cent.
struct Chance {
  auto operator<=>(const Chance&) const = default;
};

/// Parts: a value, then the numbers of the tests, which roll nothing.
struct Match {
  /// One without clauses passes everything.
  std::vector<Test> tests;
  /// Gives the place of the first test that the value passes, and refuses a value that passes none. Otherwise it gives
  /// whether the value passes any.
  bool gives_place;
  auto operator<=>(const Match&) const = default;
};

/// Parts: a place, counted from 0, then the value for each place.
struct Pick {
  auto operator<=>(const Pick&) const = default;
};

/// How a roll ends under a condition. Parts: its value if it passes, and none if it does not. Only branches and
/// bindings stand between this and the step that takes out the rolls that fail.
struct Verdict {
  auto operator<=>(const Verdict&) const = default;
};

/// Parts: a value that ends in verdicts. Rolls it again until it passes.
struct Retry {
  auto operator<=>(const Retry&) const = default;
};

/// A value whose plan is made only when it is needed, so that it may hold this very call. Parts: the values or pools
/// for the callee's first names, which roll nothing.
struct Call {
  Callee* callee;
  auto operator<=>(const Call&) const = default;
};

/// Parts: a value or a pool, which is rolled once, and the body, which is computed for each way that it can come out.
///
/// Several names take a tuple apart. With none, the first part is there only for its mistakes and its cut-off.
struct Bind {
  Names names;
  /// False for a `let` that stands where it was written.
  bool is_placed = true;
  /// The first part is `Answers`, and the body of a pool is the sum of the bodies of its dice.
  bool is_additive = false;
  Label label = {};
  auto operator<=>(const Bind&) const = default;
};

/// The values of some names and then of the parts, which roll nothing, as one.
struct Tuple {
  Names names;
  auto operator<=>(const Tuple&) const = default;
};

/// A tuple. Parts: values or pools, each rolled on its own.
struct Bundle {
  auto operator<=>(const Bundle&) const = default;
};

/// A tuple of the last state and the number of rounds. Parts: the first state as a `Bundle`, whether to stop, and the
/// next state. The last two see the names.
struct Rounds {
  Names state;
  NameId counter;
  /// Otherwise the number of rounds is given as 0.
  bool counts;
  /// For messages: the names of the state, as far as it has any.
  std::vector<std::string> words = {};
  auto operator<=>(const Rounds&) const = default;
};

/// The option with the highest mean.
struct Best {
  enum class Among {
    /// Parts: the options.
    formulas,
    /// Parts: four for each range as in `Dice`, then the option for a number.
    numbers,
    /// Parts: a pool that rolls nothing, then the option for some of its dice.
    dice,
  };
  Among among;
  /// Holds the number or the dice.
  NameId name = 0;
  Label label = {};
  auto operator<=>(const Best&) const = default;
};

/// Parts: the pool, then the numbers of the tests. With tests, the sum is of the dice that pass, less those that fail.
struct Ask {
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

/// Parts: a pool for each subject, then questions about one roll of them, which give a tuple if there are several. Each
/// is an `Ask` whose numbers roll nothing. A `Subject` stands only in the stages of a question or of a later subject.
struct Answers {
  Names subjects;
  auto operator<=>(const Answers&) const = default;
};

/// Parts: `Answers`. Gives its later answers, in the rolls where the first have the values of these names.
struct Given {
  Names names;
  auto operator<=>(const Given&) const = default;
};

/// A pool. Parts: the number of dice, then the die.
struct Dice {
  enum class Faces {
    /// The lowest and the highest.
    run,
    /// Four for each range: first, last, step and repeats.
    list,
    /// A value that is rolled anew for each die.
    formula,
    /// The same, but it is not computed where there are no dice, so that a recursion can end there.
    copies,
    /// As for a list, but the pool is all those faces, and the number of dice is 1.
    deck,
  };
  Faces faces;
  auto operator<=>(const Dice&) const = default;
};

/// A pool of one die. Parts: a value.
struct AsDie {
  /// Whether a modifier may roll it again.
  bool may_repeat;
  auto operator<=>(const AsDie&) const = default;
};

/// A pool. Parts: pools.
struct Join {
  auto operator<=>(const Join&) const = default;
};

/// A pool. Parts: two pools. Without a relation it is the first without the second; with one, their pairs that pass.
struct Meet {
  std::optional<Relation> pairs = {};
  auto operator<=>(const Meet&) const = default;
};

/// A pool. Parts: a pool, and the value that takes the place of a die that shows the name.
struct Each {
  NameId name;
  auto operator<=>(const Each&) const = default;
};

/// A pool. Parts: the number of cards, a deck, and the hands that were drawn from it before.
struct Draw {
  auto operator<=>(const Draw&) const = default;
};

/// A pool that `Answers` asks about.
struct Subject {
  NameId id;
  auto operator<=>(const Subject&) const = default;
};

/// What to throw, in the words of the formula's language. Two of them are alike whatever they say.
struct Refusal {
  std::shared_ptr<const Failure> failure;
  bool operator==(const Refusal& /*other*/) const { return true; }
  std::strong_ordering operator<=>(const Refusal& /*other*/) const { return std::strong_ordering::equal; }
};

struct KeepDice {
  bool keeps = true;
  bool highest = true;
  /// Keeps only the last of those dice: the one at that place.
  bool is_place = false;
  /// For a drop that must leave a die.
  std::optional<Refusal> if_none_left = {};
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

/// A pool. Parts: the pool before the change, then the change's numbers, which are rolled once for all its dice.
struct Modify {
  std::variant<KeepDice, Clamp, Advantage, RollAgain, Sift, RerollSome> change;
  auto operator<=>(const Modify&) const = default;
};

struct Step {
  using Form = std::variant<Constant, Quoted, Name, Record, Fields, Apply, Chain, Compare, If, Chance, Match, Pick,
                            Verdict, Retry, Call, Bind, Tuple, Bundle, Rounds, Best, Ask, Answers, Given, Dice, AsDie,
                            Join, Meet, Each, Draw, Subject, Modify>;

  Step(Form form, Parts parts, Span span, Span outer);

  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&form);
  }
  /// The change of a `Modify`.
  template <class Kind>
  const Kind* change() const {
    return as<Modify>() ? std::get_if<Kind>(&as<Modify>()->change) : nullptr;
  }
  bool uses(NameId name) const;

  Form form;
  Parts parts;
  /// What its own failures mark, and what those of the step that uses it mark: with its brackets, or its name.
  Span span;
  Span outer;

  // These follow from the form and the parts. A `Call` is taken to roll, to explode and to give fractions.

  /// The names from outside that it uses, ascending.
  Names names;
  std::size_t height = 1;
  /// The number of steps, with a shared part counted at each use.
  double size = 1;
  bool is_pool = false;
  /// Whether it is a pool that can be drawn from.
  bool is_deck = false;
  /// Whether it has a name that is a deck, and a `Subject` whose `Answers` is outside it.
  bool has_named_deck = false;
  bool has_subject = false;
  /// Whether it can come out in more than one way once its names are known.
  bool rolls = false;
  /// Whether it has an explosion.
  bool explodes = false;
  bool may_have_fractions = false;
  bool notes_faces = false;
  bool has_unplaced_names = false;
  /// Set by `Shapes`.
  mutable std::optional<Outcome> shape;
};

/// A formula as it was written, and the number of its names, which are numbered from 0.
struct Written {
  StepPtr step;
  std::size_t names;
};

/// A formula twice over. Both steps have the same chances.
struct Plan {
  /// With its named decks dealt.
  StepPtr written = nullptr;
  StepPtr rewritten = nullptr;
  /// Whether an operand of `and` or `or` now comes before one that may have kept it from being reached.
  bool reorders_logic = false;
};

/// What a `Call` computes.
struct Callee {
  std::function<Written()> write;
  Plan plan = {};
  /// By the place of a deck among its names: the same, but giving a `Bundle` of the value and what is left of the deck.
  std::vector<std::unique_ptr<Callee>> with_deck = {};
};

/// For parts that are written out in braces, which then leave the caller nothing to copy or clean up.
struct PartView {
  PartView(const StepPtr& part) : part(part) {}
  const StepPtr& part;
};

StepPtr make(Step::Form form, Parts parts, Span span);
StepPtr make(Step::Form form, std::initializer_list<PartView> parts, Span span);
/// The same step with other parts.
StepPtr with_parts(const Step& step, Parts parts);
StepPtr with_parts(const Step& step, std::initializer_list<PartView> parts);
/// The same step, standing for the text at `outer`.
StepPtr seen_as(const Step& step, Span outer);

/// The pool from which some dice are kept, by rules that cannot be refused for the pool's size.
const Step& before_keeps(const Step& pool);

}  // namespace pipwise::detail::plan
