#pragma once

#include "notation/check/check.hpp"

namespace pipwise::detail::notation {

class Passes;

/// Goes once through the nodes of one instance.
class Checker {
 public:
  Checker(Instance& instance, Passes& passes, const Source& source, std::size_t depth)
      : instance_(instance), passes_(passes), source_(source), depth_(depth) {}

  Type check(const Statement& statement);
  Type check(const Definition& definition);

 private:
  struct Named {
    Type type;
    /// Of a `let`.
    const Node* value = nullptr;
    /// Of a parameter, where its argument was written.
    std::optional<Span> origin = {};
  };

  // check.cpp
  Type check(const Use& use, const Node& node);
  void declare_state(std::size_t slot, const Node& next);
  Type check(const From& from, const Node& node);

  // check_formulas.cpp
  /// A pool or a value, whichever it is.
  Type as_written(const Node& node);
  /// The same where its dice are wanted, and else its total.
  Type handed_on(const Node& node);
  Type usable(const Node& node) { return unmixed(as_written(node), node.span); }
  Type value(const Node& node) { return total(usable(node), node.span); }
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
  void compare(const Type& left, Span span, const Test& test);
  Type branches(Luck selector, const std::vector<const Node*>& branches);
  Type with_records(Operator operation, Type left, Span left_span, const Type& right, Span right_span) const;
  Type check(const Number& number, const Node& node);
  Type check(const Name& name, const Node& node);
  Type check(const Quoted& quoted, const Node& node);
  Type check(const Percent& percent, const Node& node);
  Type check(const Bracket& bracket, const Node& node);
  Type check(const Negation& negation, const Node& node);
  Type check(const Not& opposite, const Node& node);
  Type check(const Chain& chain, const Node& node);
  Type check(const Comparison& comparison, const Node& node);
  Type check(const Membership& membership, const Node& node);
  Type check(const Lookup& lookup, const Node& node);
  Type check(const If& choice, const Node& node);
  Type check(const Let& let, const Node& node);
  Type check(const Conditioned& whole, const Node& node);
  Type check(const Record& record, const Node& node);
  Type check(const FieldOf& field, const Node& node);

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
};

}  // namespace pipwise::detail::notation
