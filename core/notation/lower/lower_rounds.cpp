// Rounds.
#include <algorithm>

#include "messages/en/syntax.hpp"
#include "notation/lower/lowering.hpp"

namespace pipwise::detail::notation {

/// Each word of the state stands for three names in turn. In `from hp = 20 repeat hp = hp - d6 until hp <= 0 give hp`,
/// those are the first value, the state that `until` and `repeat` see, and the last state, which `give` sees.
void Lowering::enter(const From& from, Span span, Slots later) {
  plan::Rounds rounds{{}, names_++, (later | from.give->mentions)[from.counter], from.is_forever};
  if (rounds.counts && from.is_forever) {
    const Span asked = from.give->mentions[from.counter] ? from.give->span : from.until->span;
    fail(ErrorKind::value, forever_has_no_count, asked, forever_has_no_count_hint);
  }
  State state;
  Parts start;
  for (std::size_t slot = from.first; slot < from.counter; ++slot) {
    const StepPtr first = scope_.names[slot].step;
    // A deck that is never replaced is dealt like any other.
    if (first->is_deck && from.next(slot).as<Name>()->slot == slot) continue;
    const Note& held = note(from.next(slot));
    const plan::Name name{0, held.type, held.is_pool && first->is_pool, first->is_deck};
    const Span word = from.names[slot - from.first];
    start.push_back(name.is_pool ? seen_as(*first, word) : total(seen_as(*first, word)));
    state.slots.push_back(slot);
    state.kinds.push_back(name);
    state.bundle.types.push_back(name.type);
    rounds.words.content.emplace_back(source_.text(word), name);
  }
  state.around = decks_around(from, state.slots);
  if (state.around) share_decks(start, *state.around);
  rounds.state = name_state(state, span);
  scope_.names[from.counter] = {make(plan::Name{rounds.counter}, {}, span)};
  const Parts parts{make(state.bundle, start, span), value(*from.until), next_state(from, state)};

  plan::Bind last{name_state(state, span)};
  scope_.names[from.counter] = {make(plan::Name{last.names.emplace_back(names_++)}, {}, span)};
  pending_.push_back({std::move(last), make(std::move(rounds), parts, span), span});
}

plan::Names Lowering::name_state(const State& state, Span span) {
  plan::Names names;
  for (plan::Name name : state.kinds) {
    name.id = names_++;
    scope_.names[state.slots[names.size()]] = {make(name, {}, span)};
    names.push_back(name.id);
  }
  Parts decks = state.around.value_or(Parts());
  for (const std::size_t slot : state.slots) {
    StepPtr& step = scope_.names[slot].step;
    if (!state.around || !step->is_deck) continue;
    decks.push_back(step);
    step = deck_at(make(plan::Name{names.emplace_back(names_++)}, {}, span), decks);
  }
  return names;
}

StepPtr Lowering::next_state(const From& from, const State& state) {
  const std::size_t earlier = pending_.size();
  const Scoped outside(scope_, scope_);
  const auto slot_after = [&](std::size_t slot) { return from.next(slot).as<Name>()->slot; };
  for (const Let* let : opening_lets(*from.round)) {
    const auto replaced = std::ranges::find(state.slots, let->slot, slot_after);
    const StepPtr before = replaced == state.slots.end() ? nullptr : scope_.names[*replaced].step;
    if (!before || !before->is_pool) {
      declare(*let, let->value->span);
      continue;
    }
    const StepPtr dice = argument(Takes::dice, *let->value);
    const Span span = let->value->span;
    const StepPtr name = before->is_deck && dice->is_deck ? named_deck(dice, span) : named(dice, span, before->is_deck);
    scope_.names.push_back({name});
    label(name, let->name);
  }
  Parts next;
  for (const std::size_t slot : state.slots) {
    const StepPtr after = seen_as(*scope_.names[slot_after(slot)].step, from.next(slot).span);
    next.push_back(scope_.names[slot].step->is_pool ? after : total(after));
  }
  if (state.around) share_decks(next, *state.around);
  return bound(make(state.bundle, std::move(next), from.round->span), earlier);
}

StepPtr Lowering::lower(const From& from, const Node& node) {
  enter(from, node.span, {});
  return handed_on(*from.give, node);
}

}  // namespace pipwise::detail::notation
