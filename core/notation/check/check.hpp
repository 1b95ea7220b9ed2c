/// The checking pass: it gives each node its type, and refuses a mistake of type whether or not it would be reached.
#pragma once

#include "notation/check/type.hpp"
#include "notation/syntax/definitions.hpp"
#include "support/source.hpp"

namespace pipwise::detail::notation {

struct Instance;
namespace traps {
struct Summary;
}

/// What becomes of a number where it stands. Those that end in `unless_chance` refuse one that is from 0 to 1.
enum class Turn {
  none,
  rounded,
  rounded_unless_chance,
  kept_unless_chance,
  /// It is rolled as a chance.
  counted,
  /// The same, but a whole number is yes unless it is 0.
  tested,
};

/// The result of an operator. One that is `doubted` is rounded down like a number that turns so `unless_chance`, and a
/// `doubted_factor` is refused wherever it is not whole.
enum class Link { whole, exact, rounded, doubted, doubted_factor };

/// What lowering needs of a node's type.
struct Note {
  plan::Type type = plan::Type::number;
  bool is_pool = false;
  Luck luck = Luck::none;
  /// For a use of a definition that the line's `for` does not set.
  const Instance* callee = nullptr;
  /// Like the type and the luck, that after its turn.
  Kind kind = Kind::unknown;
  Turn turn = Turn::none;
  /// Of the operator before it.
  Link link = Link::whole;
  /// Whether it is arithmetic that rounds down.
  bool rounds = false;
  /// Whether it is a chance that is rolled because it is tested.
  bool is_tried = false;
  /// Whether a number before it counts it.
  bool is_copied = false;
  /// Whether it is set against a whole number.
  bool is_compared = false;
};

/// All that the types in a definition depend on.
struct Usage {
  /// Null for a line.
  const Definition* definition = nullptr;
  bool wants_dice = false;
  std::vector<Type> arguments = {};
  /// The definitions that the line's `for` sets, and the types of its values.
  std::map<const Definition*, Type> swept = {};
  Need need = Need::answer;
  /// Whether it is a line that rolls nothing and is exact like a chance, or serves such a line.
  bool is_plain = false;
  /// The same for any line that has no dice, though it may test chances.
  bool has_no_dice = false;

  auto operator<=>(const Usage&) const = default;
};

/// The types in a line, or in a definition as it is used.
struct Instance : Usage {
  static constexpr std::size_t settled = SIZE_MAX;

  const Note& operator[](const Node& node) const { return notes[node.id]; }

  std::vector<Note> notes = {};
  /// Of a line, that of its first side.
  Type result{Kind::unknown, Shape::unknown};
  /// Of a line, those of the names of its `for`.
  std::vector<Kind> swept_kinds = {};
  /// What each name of a state is given, by the node of its next value.
  std::map<std::size_t, Type> states = {};
  /// Where the arguments were written, in the use that led to it.
  std::vector<Span> origins = {};
  /// The pass that last began it, or `settled`.
  std::size_t pass = 0;
  bool was_assumed = false;
  /// Of a line: its answer is a fixed number or a percentage, which is shown as a chance if it is one.
  bool may_be_chance = false;
  /// Null until its paths are checked.
  mutable std::shared_ptr<const traps::Summary> summary = {};
};

using Instances = std::map<Usage, Instance>;

class Program;
struct Line;

/// A statement whose types are known. It must outlive its plans, since recursions are lowered as they are called.
struct Checked {
  /// Throws a `Failure` that has a span. No definition that it reaches may be broken.
  Checked(Statement parsed, const Program& program, Budget& budget);
  Checked(const Checked&) = delete;

  Statement statement;
  const Program& program;
  Instance types;
};

/// Its own mistake, or else one of type that it has whatever its arguments are.
std::optional<Failure> mistake_in(const Definition& definition, const Program& program, Budget& budget);

/// Fills in `Sweep::sets`, and refuses a line that uses such a name itself too.
void find_swept_definitions(Statement& statement, const Line& line, const Program& program);

/// The part that needs no types: how each name is used, and so where dice are wanted and where their total.
/// It fills in the `mutable` members of the tree.
void find_uses(Statement& statement);

/// Whether it found a new use of a parameter, so that the definitions that use this one must be gone through again.
bool find_uses(Definition& definition);

/// The same for what each number is needed for.
void find_needs(const Statement& statement);
bool find_needs(Definition& definition);

/// A name seems to go into a total until the need of the formula around it is known. So once all needs are, the rest of
/// each demand is forgotten and found again.
void keep_only_needs(Definition& definition);

}  // namespace pipwise::detail::notation
