/// Turns a checked syntax tree into the steps of a plan, as it was written.
#pragma once

#include "notation/lower/lower.hpp"
#include "notation/syntax/definitions.hpp"
#include "support/callback.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation {

using plan::make;
using plan::Parts;
using plan::StepPtr;

struct Fresh;

/// What a name stands for: a step that is a name, a constant or a pick among named decks, or a `fresh` argument.
struct Meaning {
  StepPtr step;
  std::shared_ptr<const Fresh> fresh = nullptr;
};

/// Where a node is being lowered.
struct Scope {
  const Instance* types;
  /// By slot.
  std::vector<Meaning> names = {};
  /// The definitions that are being written out, from the outermost.
  std::vector<const Definition*> within = {};
  /// The names that stand for the definitions which the line's `for` sets.
  std::map<const Definition*, StepPtr> swept = {};
};

/// An argument that is lowered again at each use.
struct Fresh {
  const Node* formula;
  Scope scope;
};

class Lowering {
 public:
  /// For a line, with the first `swept` names of its `for` in scope.
  Lowering(const Checked& line, std::size_t swept, plan::Workspace& workspace);

  /// Of a pool, its total.
  StepPtr value(const Node& node);
  void append(const Range& range, Parts& parts);
  /// See the function `lower` for a statement.
  StepPtr lead(const Statement& statement, std::size_t side, const std::vector<std::size_t>& rivals);
  plan::Plan planned(const StepPtr& written);
  /// See the function `lower_choice`.
  plan::OpeningChoice choice(const Node& formula);

 private:
  /// A name whose `Bind` is not yet made. The rewrites move only bindings that stand around a value, so one that arises
  /// inside a pool waits for the nearest value or branch around it. With `f(n) = (n)d6`, the `n` of `f(d4)kh1` is bound
  /// around the total of the kept die.
  struct Pending {
    plan::Bind bind;
    StepPtr roll;
    Span span;
  };

  /// The names of a `from` that its rounds carry.
  struct State {
    std::vector<std::size_t> slots;
    std::vector<plan::Name> kinds;
    plan::Bundle bundle;
    /// See `decks_around`.
    std::optional<Parts> around;
  };

  // lower.cpp
  const Note& note(const Node& node) const { return (*scope_.types)[node]; }
  /// A pool or a value, whichever it is.
  StepPtr as_written(const Node& node);
  /// The part as a pool if the whole is one.
  StepPtr handed_on(const Node& part, const Node& whole);
  /// Makes a pending binding, and gives the name.
  StepPtr named(const StepPtr& roll, Span span, bool is_deck);
  /// The same, but the name of a deck stands for that very deck.
  StepPtr named(const StepPtr& roll, Span span);
  /// Notes how a name that was just given is spelt.
  void label(const StepPtr& name, Span word);
  /// An `If` or a `Pick`.
  StepPtr branching(plan::Form form, StepPtr selector, const std::vector<const Node*>& branches, const Node& node);
  /// The step inside the bindings that have become pending since there were `earlier`.
  StepPtr bound(StepPtr step, std::size_t earlier);
  void declare(const Let& let, Span span);
  /// `body` of what follows the names that open a formula, inside those, and as a verdict if there is a condition.
  /// `later` are the names that other sides use.
  StepPtr opened(const Node& formula, const Node* condition, Slots later, const Callback<StepPtr(const Node&)>& body);
  /// Adds the tests' numbers to the parts.
  plan::Test append(const std::vector<Test>& tests, Parts& parts);
  StepPtr matched(const StepPtr& subject, std::span<const std::vector<Test>* const> bands, bool gives_place);
  StepPtr lower(const Quoted& quoted, const Node& node);
  StepPtr lower(const Bracket& bracket, const Node& node);
  StepPtr lower(const Not& opposite, const Node& node);
  StepPtr lower(const Comparison& comparison, const Node& node);
  StepPtr lower(const Membership& membership, const Node& node);
  StepPtr lower(const Lookup& lookup, const Node& node);
  StepPtr lower(const If& choice, const Node& node);
  StepPtr lower(const Let& let, const Node& node);
  StepPtr lower(const Conditioned& whole, const Node& node);
  StepPtr lower(const Record& record, const Node& node);
  StepPtr lower(const FieldOf& field, const Node& node);

  // lower_numbers.cpp
  /// The node's step after its `Turn`.
  StepPtr turned(const StepPtr& step, const Node& node);
  StepPtr as_chance(const StepPtr& number, const Node& node);
  StepPtr lower(const Number& number, const Node& node);
  StepPtr lower(const Percent& percent, const Node& node);
  StepPtr lower(const Negation& negation, const Node& node);
  StepPtr lower(const Chain& chain, const Node& node);

  // lower_rounds.cpp
  /// From now on the names of the state are those after the last round.
  void enter(const From& from, Span span, Slots later);
  /// Puts new names for it in scope.
  plan::Names name_state(const State& state, Span span);
  StepPtr next_state(const From& from, const State& state);
  StepPtr lower(const From& from, const Node& node);

  // lower_decks.cpp
  /// A name for a deck, or a `Pick` among names where it may be one of several.
  StepPtr named_deck(const StepPtr& roll, Span span);
  StepPtr drawn(const Builtin& draw, Lowered call);
  /// The named decks from outside that the `changing` names of a state may stand for. Nothing where no two names can
  /// be one deck.
  std::optional<Parts> decks_around(const From& from, std::span<const std::size_t> changing) const;

  // lower_pools.cpp
  StepPtr number_or_one(const NodePtr& node, Span span);
  StepPtr argument(Takes takes, const Node& node);
  StepPtr base_of(const Modified& modified);
  plan::Modify change_of(const Modifier& modifier, const Node& node, Parts& parts);
  StepPtr lower(const Dice& dice, const Node& node);
  StepPtr lower(const Group& group, const Node& node);
  StepPtr lower(const Modified& modified, const Node& node);
  StepPtr lower(const Call& call, const Node& node);
  StepPtr lower(const Over& over, const Node& node);

  // lower_definitions.cpp
  /// For a callee, whose first `names` are given out already.
  Lowering(const Source& source, Scope scope, std::size_t names, plan::Workspace& workspace);
  /// Counts one more part of a definition.
  void pay_for_part();
  Meaning meaning_of(const Use& use, std::size_t at);
  /// The node's value as a `Call`.
  StepPtr deferred(const Node& node);
  /// What the node sees of a scope, with each step as the next name of a callee. `key` tells the result apart.
  Scope captured(const Node& node, const Scope& scope, Parts& arguments, std::vector<std::size_t>& key);
  StepPtr lower(const Name& name, const Node& node);
  StepPtr lower(const Use& use, const Node& node);

  const Source& source_;
  plan::Workspace& workspace_;
  Scope scope_;
  std::size_t names_;
  std::vector<Pending> pending_;
  /// The nodes in progress.
  std::size_t depth_ = 0;
  /// The parts of definitions that may still be written out in place.
  std::size_t room_;
  /// The words for some of the names.
  std::vector<plan::Known> words_;
  /// How far the writing out of definitions has gone at the present node.
  enum class Unfolding { not_begun, in_place, as_calls } unfolding_ = Unfolding::not_begun;
};

/// Of a pool, its total.
inline StepPtr total(const StepPtr& step) { return step->is_pool ? make(plan::Ask{}, {step}, step->outer) : step; }

/// The deck at a place, counted from 0.
StepPtr deck_at(const StepPtr& which, Parts decks);

/// Adds to the values of a state a number for each of its decks, which may be one of those `around` the rounds.
void share_decks(Parts& state, const Parts& around);

/// The pool, for where a modifier may roll its dice again.
StepPtr repeatable(const StepPtr& pool);

inline StepPtr constant(Outcome number, Span span) { return make(plan::Constant{number}, {}, span); }

}  // namespace pipwise::detail::notation
