/// The uses of a name that may be one roll or several, and how to say either.
#pragma once

#include <set>

#include "notation/check/traps/spelling.hpp"

namespace pipwise::detail::notation::traps {

/// A definition, or else a name in scope.
struct Subject {
  const Definition* definition = nullptr;
  std::size_t slot = SIZE_MAX;
  /// Tells apart the `let`s that have one slot in turn.
  const Node* value = nullptr;
  /// Stands for the count of `10 p`, which is a subject of its own.
  std::size_t count = 0;

  auto operator<=>(const Subject&) const = default;
};

Subject subject_at(const Node& node);

struct Mention {
  enum class Kind { roll, chance, deck };

  Kind kind;
  Subject subject;
  /// The name itself with any count, or the definition that leads to it.
  const Node* node;
  /// The former in either case.
  const Node* origin;
  /// Stands for the texts of the questions around it, and is 0 outside any.
  std::size_t question;
  /// Whether one of those is about its dice or fields.
  bool looks_inside;
  /// Which of the whole's parts it is in.
  std::size_t part;

  bool is_direct() const { return node == origin; }
};

/// What a definition does with its parameters, by slot, and with other definitions.
struct Summary {
  Slots asked;
  Slots tested;
  Slots drawn;
  Slots repeated;
  /// Whether it reaches a recursion, each step of which rolls anew.
  bool recurs = false;
  /// The decks that it draws from, and the rolls that it mentions outside its inner stretches.
  std::vector<Mention> mentions;
};

/// A stretch of text that is gone through once for each time that it begins: a line, a definition, a round, the body of
/// `each`, or a formula that serves as a die.
struct Stretch {
  std::vector<const Node*> parts;
  /// For a round.
  const From* from = nullptr;
  /// The count before it, for `3 attack(roll)`, which has no brackets to hold a `let`.
  const Node* count = nullptr;
  std::vector<Mention> mentions = {};
};

/// Opens a `let` with these names around a formula.
void add_let(std::vector<Edit>& edits, const std::string& names, const Node& formula, const Node* count,
             bool needs_brackets);

/// The two meanings of a stretch that mentions these subjects: as one roll or deck, and as a new one each time.
std::vector<Edit> once_or_fresh(Whole& whole, const Instance& instance, const Stretch& stretch,
                                const std::set<Subject>& subjects, bool are_decks);

}  // namespace pipwise::detail::notation::traps
