// Rounds.
#include <algorithm>

#include "notation/lower/lowering.hpp"

namespace pipwise::detail::notation {

/// Each word of the state stands for three names in turn. In `from hp = 20 repeat hp = hp - d6 until hp <= 0 give hp`,
/// those are the first value, the state that `until` and `repeat` see, and the last state, which `give` sees.
void Lowering::enter(const From& from, Span span, Slots later) {
  plan::Rounds rounds{{}, names_++, (later | from.give->mentions)[from.counter]};
  plan::Bundle state;
  std::vector<std::size_t> slots;
  Parts start;
  for (std::size_t slot = from.first; slot < from.counter; ++slot) {
    const StepPtr first = scope_.names[slot].step;
    // A deck that is never replaced is dealt like any other.
    if (first->is_deck && from.next(slot).as<Name>()->slot == slot) continue;
    const Note& held = note(from.next(slot));
    const plan::Name name{names_++, held.type, held.is_pool && first->is_pool, first->is_deck};
    const Span word = from.names[slot - from.first];
    start.push_back(name.is_pool ? seen_as(*first, word) : total(seen_as(*first, word)));
    slots.push_back(slot);
    state.types.push_back(name.type);
    rounds.state.push_back(name.id);
    rounds.words.content.emplace_back(source_.text(word), name);
    scope_.names[slot] = {make(name, {}, word)};
  }
  scope_.names[from.counter] = {make(plan::Name{rounds.counter}, {}, span)};
  const Parts parts{make(state, start, span), value(*from.until), next_state(from, slots, state)};

  plan::Bind last;
  slots.push_back(from.counter);
  for (const std::size_t slot : slots) {
    plan::Name name = *scope_.names[slot].step->as<plan::Name>();
    name.id = last.names.emplace_back(names_++);
    scope_.names[slot] = {make(name, {}, span)};
  }
  pending_.push_back({std::move(last), make(std::move(rounds), parts, span), span});
}

StepPtr Lowering::next_state(const From& from, std::span<const std::size_t> slots, const plan::Bundle& bundle) {
  const std::size_t earlier = pending_.size();
  const Scoped outside(scope_, scope_);
  const auto slot_after = [&](std::size_t slot) { return from.next(slot).as<Name>()->slot; };
  for (const Let* let : opening_lets(*from.round)) {
    const auto replaced = std::ranges::find(slots, let->slot, slot_after);
    const StepPtr before = replaced == slots.end() ? nullptr : scope_.names[*replaced].step;
    if (!before || !before->is_pool) {
      declare(*let, let->value->span);
      continue;
    }
    const StepPtr name = named(argument(Takes::dice, *let->value), let->value->span, before->is_deck);
    scope_.names.push_back({name});
    label(name, let->name);
  }
  Parts state;
  for (const std::size_t slot : slots) {
    const StepPtr after = seen_as(*scope_.names[slot_after(slot)].step, from.next(slot).span);
    state.push_back(scope_.names[slot].step->is_pool ? after : total(after));
  }
  return bound(make(bundle, std::move(state), from.round->span), earlier);
}

StepPtr Lowering::lower(const From& from, const Node& node) {
  enter(from, node.span, {});
  return handed_on(*from.give, node);
}

}  // namespace pipwise::detail::notation
