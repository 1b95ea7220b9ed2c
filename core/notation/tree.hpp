/// The syntax tree of one line. The grammar is in parser.hpp.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "pipwise/results.hpp"

namespace pipwise::detail::notation {

struct Node;
using NodePtr = std::unique_ptr<const Node>;

struct Number {
  Outcome value;
};

/// `first`, `first..last` or `first..last step n`, each with an optional `:repeats`.
struct FaceRange {
  NodePtr first;
  NodePtr last;
  NodePtr step;
  NodePtr repeats;
};

enum class DieKind { numbered, percentile, fate, custom };

struct Dice {
  /// Absent for one die.
  NodePtr count;
  DieKind kind = DieKind::numbered;
  /// Only for numbered dice.
  NodePtr sides;
  /// Only for custom dice.
  std::vector<FaceRange> faces;
};

/// `[2,3,4]`.
struct DiceBySides {
  std::vector<NodePtr> dice;
};

struct Bracket {
  NodePtr inner;
};

struct Negation {
  NodePtr operand;
};

enum class Operator { add, subtract, multiply, divide };

/// Operators of one precedence, applied left to right. A list, so that a long sum is not a deep tree.
struct Chain {
  struct Link {
    Operator operation;
    NodePtr operand;
  };
  NodePtr first;
  std::vector<Link> links;
};

enum class Relation { equal, unequal, less, at_most, greater, at_least };

struct Comparison {
  NodePtr left;
  Relation relation;
  NodePtr right;
};

struct Node {
  Span span;
  std::variant<Number, Dice, DiceBySides, Bracket, Negation, Chain, Comparison> form;

  template <class Form>
  const Form* as() const {
    return std::get_if<Form>(&form);
  }
};

struct Statement {
  std::optional<Span> label;
  Span span;
  /// One roll, or the sides of a contest.
  std::vector<NodePtr> sides;
};

template <class Value>
bool holds(const Value& left, Relation relation, const Value& right) {
  switch (relation) {
    case Relation::equal:
      return left == right;
    case Relation::unequal:
      return left != right;
    case Relation::less:
      return left < right;
    case Relation::at_most:
      return left <= right;
    case Relation::greater:
      return left > right;
    case Relation::at_least:
      break;
  }
  return left >= right;
}

}  // namespace pipwise::detail::notation
