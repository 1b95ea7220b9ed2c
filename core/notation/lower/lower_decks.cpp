// A name for a named deck is that deck itself, also where a roll picks it. Such a name stands for a `Pick` among the
// decks that it may be, by a number that is rolled once. So the first of these becomes the second:
//
//     let pile = if d2 = 1 then a else b in draw(1, pile)
//     let which = if d2 = 1 then 0 else 1 in which as {0: draw(1, a), 1: draw(1, b)}
#include <algorithm>

#include "notation/diagnostics/rule_errors.hpp"
#include "notation/lower/lowering.hpp"

namespace pipwise::detail::notation {
namespace {

/// The same branches and bindings, with `change` of each deck that they can give.
StepPtr with_each_deck(const StepPtr& deck, const Callback<StepPtr(const StepPtr&)>& change) {
  if (!deck->as<plan::If>() && !deck->as<plan::Pick>() && !deck->as<plan::Bind>()) return change(deck);
  Parts parts = deck->parts;
  for (StepPtr& part : std::span(parts).subspan(1)) part = with_each_deck(part, change);
  return with_parts(*deck, std::move(parts));
}

/// Past the last if it is none of these named decks.
Outcome place_among(const Parts& decks, const StepPtr& deck) {
  return deck->as<plan::Name>() ? std::ranges::find(decks, deck->names, &plan::Step::names) - decks.begin()
                                : std::ssize(decks);
}

/// Adds the named decks that a step may be, and tells whether it may also be another.
bool add_decks(const StepPtr& step, Parts& decks) {
  bool may_be_new = false;
  with_each_deck(step, [&](const StepPtr& deck) {
    const bool is_named = deck->as<plan::Name>() && step->uses(deck->names[0]);
    if (is_named && place_among(decks, deck) == std::ssize(decks)) decks.push_back(deck);
    may_be_new = may_be_new || !is_named;
    return deck;
  });
  return may_be_new;
}

/// Those of a name, or that the formula of a `fresh` argument uses.
void add_decks(const Meaning& meaning, Parts& decks) {
  if (meaning.step && meaning.step->is_deck) add_decks(meaning.step, decks);
  for (std::size_t slot = 0; meaning.fresh && slot < meaning.fresh->scope.names.size(); ++slot) {
    if (meaning.fresh->formula->mentions[slot]) add_decks(meaning.fresh->scope.names[slot], decks);
  }
}

StepPtr no_cards(Span span) { return make(plan::Join{}, {}, span); }

}  // namespace

StepPtr deck_at(const StepPtr& which, Parts decks) {
  decks.insert(decks.begin(), which);
  return make(plan::Pick{}, std::move(decks), which->span);
}

StepPtr Lowering::named_deck(const StepPtr& roll, Span span) {
  if (roll->as<plan::Name>()) return roll;
  Parts decks;
  const bool may_be_new = add_decks(roll, decks);
  if (decks.empty()) return named(roll, span, true);
  const StepPtr picked = with_each_deck(roll, [&](const StepPtr& deck) {
    const Outcome place = place_among(decks, deck);
    if (!may_be_new) return constant(place, deck->span);
    const Parts both{constant(place, deck->span), place < std::ssize(decks) ? no_cards(span) : deck};
    return make(plan::Bundle{}, both, deck->span);
  });
  if (!may_be_new) return deck_at(named(picked, span, false), decks);
  const StepPtr which = make(plan::Name{names_++}, {}, span);
  decks.push_back(make(plan::Name{names_++, roll->type, true, true}, {}, span));
  pending_.push_back({{{which->names[0], decks.back()->names[0]}}, picked, span});
  return deck_at(which, decks);
}

StepPtr Lowering::drawn(const Builtin& draw, Lowered call) {
  StepPtr& count = call.arguments[0];
  const StepPtr source = call.arguments[1];
  if (!source->has_named_deck || source->as<plan::Name>()) return draw.lower(call);
  with_each_deck(source, [&](const StepPtr& deck) {
    // Cards of a deck that is made from a named one would never leave it.
    if (deck->has_named_deck && !deck->as<plan::Name>()) needs_deck(source_, deck->outer);
    return deck;
  });
  const std::size_t earlier = pending_.size();
  if (!count->parts.empty()) count = named(count, count->outer);
  const StepPtr hand = with_each_deck(named_deck(source, source->span), [&](const StepPtr& deck) {
    call.arguments[1] = deck;
    return draw.lower(call);
  });
  // The pick may count cards, so it must not move before an earlier draw.
  return bound(hand, earlier);
}

std::optional<Parts> Lowering::decks_around(const From& from, std::span<const std::size_t> changing) const {
  Parts named;
  Parts around;
  std::vector<std::size_t> replaced;
  for (std::size_t slot = 0; slot < from.counter; ++slot) {
    const StepPtr& step = scope_.names[slot].step;
    if (step && step->is_deck && std::ranges::count(changing, slot) > 0) {
      replaced.push_back(slot);
      continue;
    }
    add_decks(scope_.names[slot], named);
    if (from.round->mentions[slot]) add_decks(scope_.names[slot], around);
  }
  for (const std::size_t slot : replaced) {
    Parts first;
    add_decks(scope_.names[slot].step, first);
    for (const StepPtr& deck : first) {
      if (place_among(named, deck) < std::ssize(named)) add_decks(deck, around);
    }
  }
  return replaced.size() > (around.empty() ? 1 : 0) ? std::optional(around) : std::nullopt;
}

// Each name has cards in the state, and a number that says which deck it stands for: one from around the rounds, or
// else the cards of the first name that is the same deck.
void share_decks(Parts& state, const Parts& around) {
  const auto id_of = [](const StepPtr& deck) { return constant(static_cast<Outcome>(deck->names[0]), deck->span); };
  Parts ids;
  for (const StepPtr& deck : around) ids.push_back(id_of(deck));
  for (std::size_t at = 0, names = state.size(); at < names; ++at) {
    if (!state[at]->is_deck) continue;
    const Span span = state[at]->span;
    const StepPtr own = constant(std::ssize(ids), span);
    ids.push_back(with_each_deck(state[at], id_of));
    Parts parts = ids;
    parts.insert(parts.begin(), ids.back());
    const StepPtr which = make(plan::Match{std::vector(ids.size(), plan::Test{{Relation::equal}}), true}, parts, span);
    const StepPtr is_own = make(plan::Compare{Relation::equal}, {which, own}, span);
    state[at] = make(plan::If{}, {is_own, state[at], no_cards(span)}, span);
    state.push_back(which);
  }
}

}  // namespace pipwise::detail::notation
