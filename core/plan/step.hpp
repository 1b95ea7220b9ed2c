/// The plan of a formula: what to compute, with names resolved and rounding made explicit, and nothing of how it was
/// spelt.
///
/// A step gives either a value or a pool. Each time that a step is used its dice are rolled anew, even where two steps
/// share a part; only `Bind` shares a roll. Steps never change, so a rewrite makes new ones.
#pragma once

#include <cassert>
#include <functional>
#include <span>

#include "plan/forms.hpp"

namespace pipwise::detail::plan {

using StepPtr = std::shared_ptr<const Step>;
using Parts = std::vector<StepPtr>;

/// How a step uses one of its parts.
enum class Use {
  /// Rolled once, on its own, so a name can be rolled inside it as well as outside.
  once,
  /// The same, but it may not be reached.
  maybe,
  /// Rolled many times, wanted as a fixed number, or chosen by what is known so far.
  closed,
};

/// The first `leading` parts are used in one way, and the others in another.
struct PartUses {
  std::size_t leading;
  Use first;
  Use others;
};

/// What a step does: by itself as `describe` gives it, and together with its parts in a `Step`. A `Call` is taken to
/// roll, to explode and to fail.
struct Description {
  Type type;
  PartUses part_uses;
  /// The names that it gives to its parts, and those from outside that it uses, ascending.
  Names binds;
  Names names;
  bool is_pool;
  /// Whether it is a pool that can be drawn from.
  bool is_deck;
  /// Whether it can come out in more than one way once its names are known.
  bool rolls;
  bool explodes;
  /// Whether it has an explosion or a number of tries that no bound ends.
  bool is_endless;
  bool notes_faces;
  /// Whether some values of its names could make it a mistake. Limits do not count.
  bool can_fail;
};

Description describe(const Step& step);

struct Step : Description {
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
  /// The operands by name, as in `step[Bind::body]`.
  template <class... Kinds>
  const StepPtr& part(Operand<Kinds...> operand) const {
    assert((as<Kinds>() || ...));
    return (operand.at < 0 ? parts.end() : parts.begin())[operand.at];
  }
  template <class... Kinds>
  const Step& operator[](Operand<Kinds...> operand) const {
    return *part(operand);
  }
  template <class... Kinds>
  std::span<const StepPtr> operator[](Operands<Kinds...> operands) const {
    assert((as<Kinds>() || ...));
    return std::span(parts).subspan(operands.from);
  }
  Use use_of(std::size_t at) const { return at < part_uses.leading ? part_uses.first : part_uses.others; }
  bool uses(NameId name) const;
  /// The pool, if the step is its total; else the step itself.
  const Step& before_total() const { return as<Ask>() && as<Ask>()->is_total() ? (*this)[Ask::pool] : *this; }

  Form form;
  Parts parts;
  /// What its own failures mark, and what those of the step that uses it mark: with its brackets, or its name.
  Span span;
  Span outer;

  std::size_t height = 1;
  /// The number of steps, with a shared part counted at each use.
  double size = 1;
  /// Whether it has a name that is a deck, and a `Subject` whose `Answers` is outside it.
  bool has_named_deck = false;
  bool has_subject = false;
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
};

/// What a `Call` computes.
struct Callee {
  std::function<Written()> write;
  Plan plan = {};
  /// By the place of a deck among its names: the same, but giving a `Bundle` of the value and what is left of the deck.
  std::vector<std::unique_ptr<Callee>> with_deck = {};
};

bool uses_any(const Step& step, const Names& names);

StepPtr make(Form form, Parts parts, Span span);
/// The same step with other parts.
StepPtr with_parts(const Step& step, Parts parts);
/// A name that holds what the step gives, in its place.
StepPtr name_for(NameId name, const Step& step);
/// The same step, standing for the text at `outer`.
StepPtr seen_as(const Step& step, Span outer);

/// Whether it is such a step, or has one anywhere among its parts.
bool has_step(const Step& step, bool (*is_it)(const Step&));
/// Whether one roll of it may take any number of rolls of its parts.
bool may_go_on(const Step& step);
/// Whether it is itself rounds that go on `forever`.
bool is_long_run(const Step& step);

/// The pool from which some dice are kept, by rules that cannot be refused for the pool's size.
const Step& before_keeps(const Step& pool);

}  // namespace pipwise::detail::plan
