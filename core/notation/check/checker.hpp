#pragma once

#include "notation/check/check.hpp"

namespace pipwise::detail::notation {

class Passes;

/// An ambiguity that depends on what a formula is needed for, so a definition on its own does not have it.
struct Doubt : Failure {
  explicit Doubt(const Failure& failure) : Failure(failure) {}
};

/// Goes once through the nodes of one instance.
class Checker {
 public:
  Checker(Instance& instance, Passes& passes, const Source& source, std::size_t depth)
      : instance_(instance), passes_(passes), source_(source), depth_(depth) {}

  Type check(const Statement& statement);
  Type check(const Definition& definition);
  /// Throws a `Doubt` if the check has left any.
  void raise_doubts();

 private:
  struct Named {
    Type type;
    /// Of a `let`.
    const Node* value = nullptr;
    /// Of a parameter, where its argument was written.
    std::optional<Span> origin = {};
    /// It is used both as a roll and as a number.
    bool is_torn = false;
  };

  struct Operand {
    const Node* node;
    Type type;
  };

  Note& note(const Node& node) const { return instance_.notes[node.id]; }

  // check.cpp
  Kind kind_of(const Sweep& sweep);
  Type check(const Use& use, const Node& node);
  void declare_state(std::size_t slot, const Node& next);
  Type check(const From& from, const Node& node);

  // check_formulas.cpp
  /// A pool or a value, whichever it is.
  Type as_written(const Node& node);
  /// The same where its dice are wanted, and else its total.
  Type handed_on(const Node& node);
  Type usable(const Node& node) { return unmixed(as_written(node), node.span); }
  /// A pool's total, or any other value as it is.
  Type exactly(const Node& node) { return total(usable(node), node.span); }
  /// The same as part of a total.
  Type value(const Node& node) { return in_total(exactly(node), node); }
  Type number(const Node& node) { return numeric(value(node), node.span); }
  void numbers(std::initializer_list<const NodePtr*> nodes);
  bool wants_dice(const Node& node) const;
  Type total(Type type, Span span) const;
  Type numeric(Type type, Span span) const;
  static Type unmixed(Type type, Span span);
  /// Of a name that holds it.
  static Type once(Type type);
  Span origin_of(const Node& node) const;
  /// Adds a fix for each field of the formula at `formula`.
  [[noreturn]] void refuse(Failure failure, const Type& type, Span formula) const;
  /// The names that open a formula stay in scope after it, for a condition or another side.
  void declare(std::size_t slot, Type type, const Node* value = nullptr);
  void compare(Operand& left, const Test& test);
  Type branches(Luck selector, const std::vector<const Node*>& branches);
  Type check(const Quoted& quoted, const Node& node);
  Type check(const Bracket& bracket, const Node& node);
  Type check(const Not& opposite, const Node& node);
  Type check(const Comparison& comparison, const Node& node);
  Type check(const Membership& membership, const Node& node);
  Type check(const Lookup& lookup, const Node& node);
  Type check(const If& choice, const Node& node);
  Type check(const Let& let, const Node& node);
  Type check(const Conditioned& whole, const Node& node);
  Type check(const Record& record, const Node& node);
  Type check(const FieldOf& field, const Node& node);

  // check_numbers.cpp
  Need need_of(const Node& node) const;
  /// Whether all arithmetic is, in the node whose parts have just been checked.
  bool is_exact(const Node& node) const;
  Type with_records(Operator operation, Type left, Span left_span, const Type& right, Span right_span) const;
  bool keeps_percentages(const Node& node, std::span<const Operand> operands) const;
  void settle_operands(const Node& node, std::span<Operand> operands);
  Kind power(const Node& node, const Type& base, const Operand& exponent);
  /// `rolls` is for the operands up to this link.
  Kind operate(const Node& node, std::size_t link, Kind left, Kind right, bool rolls);
  Type check(const Number& number, const Node& node);
  Type check(const Negation& negation, const Node& node);
  Type check(const Chain& chain, const Node& node);

  // check_chances.cpp
  Edit wrapped(const Node& node, std::string_view form) const;
  /// The edits are for the meanings in the order offered.
  void doubt(Phrase message, Phrase hint, Span span, const std::array<std::optional<Edit>, 3>& meanings);
  void doubt_rounding(const Node& node);
  void doubt_percentage(const Node& node, const std::optional<Edit>& likeliest);
  /// A rise for `100 + 20%`, and tries for `100 * drop`.
  std::optional<Edit> likeliest_in(const Chain& chain) const;
  /// For branches or arguments, where one is a percentage and another a rolled total.
  Kind beside_totals(Kind kind, const Node& whole, std::span<const Node* const> parts);
  /// These take a node that has been checked.
  Type turned(const Node& node, Turn turn, Kind kind);
  Type rolled(const Type& type, const Node& node);
  Type rolled_if_percent(const Type& type, const Node& node);
  Type in_total(Type type, const Node& node, const std::optional<Edit>& likeliest = {});
  Type as_answer(Type type, const Node& node);
  /// For the sides of a comparison.
  void level(Operand& one, Operand& other);
  /// As a yes or no.
  Type tested(const Node& node);
  void declare(const Let& let);
  Type trial(const Node& node);
  Type measured(const Node& node);
  Type each_of(const Dice& dice);
  Type check(const Name& name, const Node& node);
  Type check(const Percent& percent, const Node& node);

  // check_spellings.cpp
  void check_copies(const Dice& dice, const Type& each) const;
  void check_players_spelling(const Node& node, std::span<const Operand> operands) const;
  void check_order(const Dice& dice) const;

  // check_pools.cpp
  [[noreturn]] void refuse_total(const Node& total, const Node* call = nullptr) const;
  /// Refuses faces that are not numbers, and marks what needs their order.
  Type ranked(Type dice, Span pool, Span needs_it) const;
  void test_faces(const Type& dice, Span pool, const std::vector<Test>& tests, Span needs_it);
  Type argument(Takes takes, const Node& argument, const Node& call);
  Type check(const Dice& dice, const Node& node);
  Type check(const Group& group, const Node& node);
  Type check(const Modified& modified, const Node& node);
  Type check(const Call& call, const Node& node);
  Type check(const Over& over, const Node& node);

  Instance& instance_;
  Passes& passes_;
  const Source& source_;
  /// By slot.
  std::vector<Named> scope_;
  /// The nodes in progress, with those of the instances that wait for this one.
  std::size_t depth_;
  /// The most of the present node's parts so far.
  Luck luck_ = Luck::none;
  /// Of a line, what its one side gives.
  const Node* answer_ = nullptr;
  /// The next value of a state that holds whole numbers stays whole, though the state is part of a chance.
  bool is_for_whole_state_ = false;
  std::optional<Failure> doubt_;
  std::array<std::vector<Edit>, 3> meanings_;
};

}  // namespace pipwise::detail::notation
