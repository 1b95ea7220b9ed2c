/// What the rewrites share. Names are placed from the innermost out, so each finds a body whose own are in place.
#pragma once

#include "plan/rewrite/rewrite.hpp"

namespace pipwise::detail::plan {

/// A name on its way to where it is needed.
struct Binding {
  NameId name;
  StepPtr value;
  /// The whole `let`.
  Span span;
  /// Whether the value is also computed further up, where it was written.
  bool is_checked = false;
  /// Whether the only place that will do is that of the name's one use.
  bool must_replace = false;
  /// For a pool, what was asked of it further up, and the names of those answers.
  Parts asked = {};
  Names answers = {};
  /// The other pools that those questions are about.
  Parts others = {};
  Names other_names = {};
};

/// A value that is written at several places makes the plan larger, and doing so again and again would double it.
inline constexpr double largest_copied_value = 200;

/// Moving one step into another adds their heights, and computing recurses once for each level.
inline constexpr std::size_t greatest_rewritten_height = 2 * limits::nesting.most + 50;

struct Rewriter {
  Shapes& shapes;
  Budget& budget;
  /// How often each name is written. New names are added at the end.
  std::vector<std::size_t> uses;
  /// With these, a sum or a product in another order might leave the range of outcomes on the way.
  bool has_large_numbers = false;
  bool has_named_fields = false;

  NameId new_name();
  /// `with_parts`, paid for.
  StepPtr rebuilt(const Step& step, Parts parts);
  /// The same for one operand.
  template <class... Kinds>
  StepPtr with(const Step& step, Operand<Kinds...> operand, StepPtr part) {
    Parts parts = step.parts;
    parts[static_cast<std::size_t>(&step.part(operand) - step.parts.data())] = std::move(part);
    return rebuilt(step, std::move(parts));
  }
  /// Puts `change` of a step in its place, from the top down, among the steps that use a name. Null changes nothing.
  StepPtr replaced(const StepPtr& step, NameId name, const Callback<StepPtr(const StepPtr&)>& change);
};

/// A binding of names around `body`, which it stands for.
StepPtr bound(Bind bind, StepPtr value, StepPtr body, Span span);

// decks.cpp

/// Gives each draw from a named deck the hands that came before it, so that no name changes any more.
void deal_decks(Written& written, Budget& budget);

// states.cpp

/// A binding of rounds, without the names of their state that nothing depends on.
StepPtr with_state_shrunk(const Step& binding, Rewriter& rewriter);

// state_pools.cpp

/// A binding of rounds, or of a pool on its way to them, with only those faces in the state that its tests tell apart.
StepPtr with_state_pools_merged(StepPtr binding, Rewriter& rewriter);

// like_cards.cpp

/// A binding of rounds, whose decks start with one face for all cards that are read alike.
StepPtr with_state_cards_merged(StepPtr binding, Rewriter& rewriter);

// sink.cpp

/// The step, which uses the name, with the binding as deep inside it as it can go. Null if the step is a pool that
/// cannot hold it, or if it must replace its use and cannot.
StepPtr sunk(const Binding& binding, const StepPtr& step, Rewriter& rewriter);

// chains.cpp

/// Whether the operands of a chain at some ascending places may be moved up to the first of them.
bool can_gather(const Step& step, std::span<const std::size_t> places, const Rewriter& rewriter);

/// The chain with the operands at some ascending places as one operand, where the first of them stood; null if that is
/// all. Where their order matters, those before and between them join too.
StepPtr grouped(const Step& step, std::vector<std::size_t> users, Rewriter& rewriter);

// summaries.cpp

/// A `let` and those after it that each add to the one before, as one binding of what their body needs of them. Null
/// where that would not be much less than all of them.
StepPtr with_totals_carried(StepPtr let, Rewriter& rewriter);

/// Two bindings, one right inside the other, as one binding of what their body needs of them. Else the step as it is.
StepPtr summarised(const StepPtr& outer, Rewriter& rewriter);

// fields.cpp

/// Where the body needs only some sums of a name's fields, binds those around it; else null.
StepPtr with_fields_bound(const Binding& binding, const StepPtr& body, Rewriter& rewriter);

// aliases.cpp

/// The body with a pool that rolls nothing of its own, such as `p kh5`, written out at each use; else null.
StepPtr without_alias(const Binding& binding, const StepPtr& body, Rewriter& rewriter);

/// Where named pools are only ever used together, as `{p + h}`, makes the binding and the body about that one pool.
void name_the_join(Binding& binding, StepPtr& body, Rewriter& rewriter);

/// The body with its questions about joined pools turned, where they can be, into questions about the named one.
StepPtr with_joins_split(NameId pool, const StepPtr& body, Rewriter& rewriter);

/// A sorted roll of unlike dice does not say which die shows what. So where the body rolls such a join again, this
/// binds the roll of each member on its own; else null.
StepPtr with_members_bound(const Binding& binding, const StepPtr& body, Rewriter& rewriter);

// named_pools.cpp

/// The body with a name for each number that a question about the pool rolls, so that the pool can be rolled after it.
StepPtr with_numbers_named(NameId pool, const StepPtr& body, Rewriter& rewriter);

/// Binds, right around the body, what the body needs to know of a named pool.
StepPtr answered(const Binding& binding, const StepPtr& body, Rewriter& rewriter);

}  // namespace pipwise::detail::plan
