#pragma once

#include <deque>
#include <map>

#include "notation/syntax/tree.hpp"
#include "pipwise/results.hpp"

namespace pipwise::detail::notation {

/// A parameter's slot is its place in the list.
struct Parameter {
  /// As the parser knows it, and where it was typed.
  std::string key;
  Span name;
  bool is_fresh;
  Wanted uses = Wanted::total;
  Demands demands = {};
};

struct Definition {
  /// As the parser knows it, and where it was typed. Empty for an input that lacks it.
  std::string key;
  Span name;
  std::vector<Parameter> parameters = {};
  bool is_input = false;
  /// Its place among the lines, and its text without a comment.
  std::size_t line = 0;
  Span span = {};

  /// Null if it has a mistake of syntax.
  NodePtr body = nullptr;
  /// The choices of an input that are not chosen and use no definition, which are only checked.
  std::vector<NodePtr> other_choices = {};
  std::size_t nodes = 0;
  Mentioned mentioned = {};
  std::optional<Failure> mistake = {};
  /// A later line defines the name again, and has the mistake.
  bool is_repeated = false;
  /// Through its text or another definition: see `Node::has_dice`.
  bool reaches_dice = false;
  bool reaches_percent = false;
  bool reaches_fraction = false;
  /// See `amounts_in`. Found only for a control that could take a chance.
  bool is_amount = false;
  /// See `OutlineDefinition`.
  std::optional<Input> control = {};
  Span setting = {};

  bool is_broken() const { return mistake || is_repeated; }
};

/// The symbols of a text, and its fields, which include those.
struct Words {
  std::vector<std::string> symbols;
  std::vector<std::string> fields;
};

/// The definitions of a text, and its other words.
struct Definitions {
  bool has(std::vector<std::string> Words::* list, const std::string& key) const;
  /// Null if there is none.
  const Definition* find(const std::string& key) const;
  /// Those that a text reaches, directly or through others, in the order of their lines. None may be from `outer`.
  std::vector<const Definition*> reached_from(const Mentioned& mentioned) const;

  /// In the order of their lines.
  std::deque<Definition> all;
  /// The first of each name.
  std::map<std::string, Definition*> by_key;
  /// For a part of a text that is tried on its own, the definitions of the whole.
  const Definitions* outer = nullptr;
  /// Set while it is not yet known which of them reach dice. The parser then lets each do what dice can.
  bool are_unsettled = false;
  Words words = {};
  /// Set while those are being found. The parser then adds to them, and takes any unknown word for one.
  Words* learning = nullptr;
};

}  // namespace pipwise::detail::notation
