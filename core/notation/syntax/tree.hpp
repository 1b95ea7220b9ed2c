/// The syntax tree of one line. The grammar is in parser.hpp. What is `mutable` here is filled in by check/uses.cpp
/// and check/needs.cpp.
#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "notation/builtins.hpp"
#include "notation/syntax/wants.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::notation {

using plan::Operator;
using plan::Relation;

struct Definition;
struct Node;
using NodePtr = std::unique_ptr<Node>;

/// A name in scope is known by its slot: the number of names that were in scope before it.
using Slots = std::bitset<limits::nesting.most + 1>;

/// A whole number, or a decimal over a power of ten.
struct Number {
  Outcome numerator;
  Outcome denominator = 1;
};

struct Name {
  std::size_t slot;
  /// A parameter counts as one, since its argument may be.
  bool is_pool;
  bool is_fresh = false;
  /// The `rounds` that a `from` gives where it says nothing else.
  bool is_counter = false;
  /// The `it` of a table.
  bool is_looked_up = false;
  /// What its `let` or `from` first gives it.
  const Node* value = nullptr;
};

/// A symbol or a field, as the parser knows it, and where it was typed.
struct Word {
  std::string key;
  Span span;
};

/// `(hits: a, crit: b)`, or so many of one symbol.
struct Record {
  std::vector<Word> fields;
  std::vector<NodePtr> values;
  bool is_symbol = false;
};

/// Of a pool, it is a pool.
struct FieldOf {
  NodePtr base;
  Word field;
};

/// A use of a definition. Like a parameter, it counts as a pool until it is checked.
struct Use {
  const Definition* definition;
  /// Whether the definition does, apart from its arguments.
  bool reaches_dice;
  std::vector<NodePtr> arguments;
};

/// A named outcome.
struct Quoted {
  std::string text;
};

/// `5%`, or `1 in 20`.
struct Percent {
  NodePtr amount;
  NodePtr out_of = nullptr;
};

/// `first`, `first..last` or `first..last step n`, each with an optional `:repeats`.
struct Range {
  NodePtr first;
  NodePtr last;
  NodePtr step;
  NodePtr repeats;
  /// After `else:`, it has the chance that the other faces leave.
  bool is_rest = false;
};

enum class DieKind { numbered, percentile, fate, custom, two_digits, formula, deck, sure };

struct Dice {
  /// Absent for one die.
  NodePtr count;
  DieKind kind = DieKind::numbered;
  /// The number of sides, or the formula that serves as a die.
  NodePtr sides;
  /// Only for custom dice, decks, and the sure dice of `{1..9}`.
  std::vector<Range> faces;
  /// `3 sword`, which has no dice but those of its parts.
  bool is_copies = false;
};

/// `[2,3,4]` and `{2d6+d8}` pool the members' dice; in `{2d6, d12}` each member's total is one die.
struct Group {
  std::vector<NodePtr> members;
  bool of_totals = false;
};

struct Bracket {
  NodePtr inner;
  /// Whether it may give the dice in it, and not their total.
  mutable bool hands_on = false;
};

/// Which faces or totals pass.
struct Test {
  Relation relation;
  /// Empty for a bare number.
  Span relation_span;
  NodePtr value;
  /// The end of a range that starts at `value`.
  NodePtr last = nullptr;
  /// After `is`, of dice that are asked one by one. Where the value is a pool, a face passes if it is among its dice.
  bool takes_pool = false;
};

/// Sets `takes_pool` in the tests after an `is` that are a bare value.
std::vector<Test> die_by_die(std::vector<Test> tests);

enum class Change { keep, advantage, reroll, explode, raise, lower };

struct Modifier {
  Change change = Change::keep;
  Span span;
  /// The letters or signs that name it; several where neighbouring rerolls have joined.
  std::vector<Span> keys;
  /// How many to keep or drop (one if absent), or the bound of a clamp.
  NodePtr amount;
  /// A face passes if it passes any. An explosion with none is on the top face.
  std::vector<Test> tests;
  bool keeps = true;
  bool highest = true;
  /// `4d6d1`, which must leave a die.
  bool is_bare_drop = false;
  bool once = false;
  bool compounds = false;
  bool penetrates = false;
};

/// A pool, or a bracket whose total is taken as one die, with its modifiers in order.
struct Modified {
  NodePtr base;
  std::vector<Modifier> modifiers;

  /// Null if it has none.
  const Modifier* advantage() const;
  bool rolls_again() const;
};

/// A built-in function, or the modifiers that count.
struct Call {
  const Builtin* function;
  std::vector<NodePtr> arguments;
  /// A die passes if it passes any.
  std::vector<Test> tests = {};
  /// Only after `cs`.
  std::vector<Test> failures = {};
  bool is_modifier = false;
  /// `is not`.
  bool denies = false;
  /// See `Tested::against`.
  Relation relation = {};
};

struct Negation {
  NodePtr operand;
};

struct Not {
  NodePtr operand;
};

/// Operators of one precedence, applied left to right. A list, so that a long sum is not a deep tree.
struct Chain {
  struct Link {
    Operator operation;
    NodePtr operand;
  };
  NodePtr first;
  std::vector<Link> links;

  /// Whether that link divides one written number by another, or a written 1 by anything.
  bool is_written_quotient(std::size_t link) const;
  /// Whether all operands before that link are written numbers.
  bool is_written_up_to(std::size_t link) const;
  /// `1 + bonus` or `1 - resistance`.
  bool changes_one() const;
};

struct Comparison {
  NodePtr left;
  Test test;
};

/// `left is …`, which holds if any test does.
struct Membership {
  NodePtr left;
  std::vector<Test> tests;
};

/// `subject as {…}`.
struct Lookup {
  struct Band {
    /// None for `else`.
    std::vector<Test> tests;
    NodePtr value;
  };
  NodePtr subject;
  std::vector<Band> bands;
  /// Of `it`, which the bands see.
  std::size_t slot;
};

/// The formula of a definition or a bracket with its `given`, which sees the names of the `let`s that open the formula.
struct Conditioned {
  NodePtr formula;
  NodePtr condition;
};

struct If {
  NodePtr condition;
  NodePtr yes;
  NodePtr no;
};

/// One name; `let a = …, b = …` is one of these inside another.
struct Let {
  /// All but the first are parts of a `from`.
  enum class Role { plain, start, counter, assignment };
  std::size_t slot;
  Span name;
  /// The name as the parser knows it.
  std::string key;
  NodePtr value;
  NodePtr body;
  Role role = Role::plain;
  mutable Wanted uses = Wanted::total;
  mutable Demands demands = {};
};

/// A formula that has a name of its own for each die of a pool, or for each option.
struct Over {
  const Builtin* function;
  std::size_t slot;
  Span name;
  NodePtr pool = nullptr;
  std::vector<Range> ranges = {};
  NodePtr body = nullptr;
};

/// What follows the names of a `from`. Those stand around it as `let`s, and then one for `rounds`; here they change.
struct From {
  /// The slots of the state run from the first up to that of `rounds`.
  std::size_t first;
  std::size_t counter;
  std::vector<Span> names = {};
  /// `let`s around a group of the names of the next state.
  NodePtr round = nullptr;
  NodePtr until = nullptr;
  NodePtr give = nullptr;
  /// `until` is then a 0 in the place of that word.
  bool is_forever = false;

  /// The name that has the next value for a slot of the state.
  const Node& next(std::size_t slot) const;
};

struct Node {
  using Form = std::variant<Number, Name, Use, Quoted, Percent, Membership, Lookup, Conditioned, Dice, Group, Bracket,
                            Modified, Call, Negation, Not, Chain, Comparison, If, Let, Record, FieldOf, Over, From>;

  Node(Span span, Form form);
  ~Node();

  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&form);
  }
  /// Whether it is written as dice that are not yet added up, which decides what may follow it.
  bool is_pool() const;
  /// Whether it is that, or of a form that can hand on dice.
  bool may_be_pool() const;
  /// Whether it is itself dice, whatever its parts are.
  bool is_a_roll() const;
  /// Whether it is no more than one.
  bool is_written_quotient() const;
  /// Whether it is `exact( )`.
  bool is_said_exactly() const;
  /// Whether it is `mean( )` or the like, whose dice and chances go no further.
  bool is_figure() const { return as<Call>() && as<Call>()->function->gives == Gives::figure; }
  bool has_chance() const { return has_percent || has_fraction; }
  /// A chance is rolled where it is tested.
  bool may_roll() const { return has_dice || has_chance(); }
  /// The value, if it is a whole number as written.
  std::optional<Outcome> literal() const;

  Span span;
  Form form;
  /// The names from outside that it uses.
  Slots mentions;
  /// Whether it reaches dice through its text or a definition, or may through a `fresh` parameter.
  bool has_dice = false;
  /// The same for a `Percent`, and for a decimal, a power, `exact( )`, a figure or a written quotient below 1.
  bool has_percent = false;
  bool has_fraction = false;
  /// Whether it has a definition or a `fresh` parameter in it.
  bool unfolds = false;
  /// `fresh roll`, and where that has its name.
  bool says_fresh = false;
  Span word = span;
  /// Its number within its line.
  mutable std::size_t id = 0;
  mutable Wanted wanted = Wanted::total;
  mutable Needs needs = {};
  mutable Keeps keeps = Keeps::nothing;
  /// Whether it is all of a condition, or a branch of one.
  mutable bool is_tested = false;
};

void each_child(const Node& node, const Callback<void(const Node&)>& visit);

const Node& without_brackets(const Node& node);

/// The `let`s that open a formula, from the outermost.
std::vector<const Let*> opening_lets(const Node& formula);

/// What a formula gives, after the names and rounds that open it.
const Node& result_of(const Node& formula);

/// One name of a `for`. Its slot is its place in the list.
struct Sweep {
  std::string name;
  /// From the name to the end of its values.
  Span span;
  std::vector<Range> values;
  /// The definition of that name, if the line reaches it. The values then stand in its place.
  const Definition* sets = nullptr;
};

/// What stops the last name of a `for`.
struct Until {
  Relation relation;
  /// A chance.
  NodePtr target;
};

/// What a text mentions, each once and in the order written.
struct Mentioned {
  std::vector<std::string> outcome_names;
  std::vector<Word> fields;
  std::vector<const Definition*> definitions;
  /// The definitions whose names a `let` takes for itself.
  std::vector<const Definition*> hidden;
};

struct Statement {
  std::optional<Span> label;
  Span span;
  std::vector<Sweep> sweeps;
  std::optional<Until> until;
  /// One roll, or the sides of a contest. The names of the `let`s that open the first are in scope in the others.
  std::vector<NodePtr> sides;
  /// And in this.
  NodePtr given;
  Mentioned mentioned;
  std::size_t nodes = 0;

  /// Whether a side uses those names.
  bool shares_names(std::size_t side) const { return (sides[side]->mentions >> sweeps.size()).any(); }
};

void each_child(const Statement& statement, const Callback<void(const Node&)>& visit);

}  // namespace pipwise::detail::notation
