// Finds all that a recursion or rounds can tell of the cards of a deck, if they only count them, draw them singly and
// hand themselves the rest. Cards that agree in all of that may show one face, which leaves far fewer rests.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

struct CardReadings {
  const Callee* callee;
  /// The deck, and then the cards.
  Names names;
  /// Each is of one card alone.
  Parts formulas = {};

  /// Whether it is the deck less some of its cards, each once, or one card of that.
  bool is_rest(const Step& pool) const {
    if (!takes_away(pool) && !draws_one(pool)) return pool.as<Name>() && pool.uses(names[0]);
    const Step& deck = *deck_and_hands(pool)[0];
    const auto is_card = [&](const StepPtr& hand) {
      return hand->as<Name>() && std::ranges::count(names, hand->names[0]) > 0 && !deck.uses(hand->names[0]);
    };
    return !deck.rolls && is_rest(deck) && std::ranges::all_of(deck_and_hands(pool).subspan(1), is_card);
  }

  bool add_value(const Step& binding) {
    const StepPtr& value = binding.part(Bind::value);
    if (binding.binds.size() != 1 || !draws_one(*value) || !is_rest(*value)) return add(value);
    names.push_back(binding.binds[0]);
    return true;
  }

  /// False if the step does more with the deck or its cards.
  bool add(const StepPtr& step) {
    if (!uses_any(*step, names)) return true;
    if (step->as<Ask>() && step->as<Ask>()->counts_all && is_rest((*step)[Ask::pool])) return true;
    if (step->names.size() == 1 && !step->uses(names[0]) && !step->rolls && !step->is_pool) {
      formulas.push_back(step);
      return true;
    }
    if (step->as<Bind>()) return add_value(*step) && add(step->part(Bind::body));
    const bool recurs = step->as<Call>() && step->as<Call>()->callee == callee;
    for (std::size_t at = 0; at < step->parts.size(); ++at) {
      const StepPtr& part = step->parts[at];
      if (!(recurs && at == names[0] ? is_rest(*part) : add(part))) return false;
    }
    return !step->as<Name>();
  }

  /// For a binding of rounds that have the deck at a place of their state.
  bool add_rounds(const Step& binding, std::size_t place) {
    const Step& rounds = binding[Bind::value];
    const Step* next = &rounds[Rounds::next];
    for (; next->as<Bind>(); next = &(*next)[Bind::body]) {
      if (!add_value(*next)) return false;
    }
    const StepPtr& rest = next->parts[place];
    const auto is_read = [&](const StepPtr& cell) { return &cell == &rest || add(cell); };
    if (!takes_away(*rest) || !is_rest(*rest) || !std::ranges::all_of(next->parts, is_read)) return false;
    if (!add(rounds.part(Rounds::stop))) return false;
    names[0] = binding.binds[place];
    return add(binding.part(Bind::body));
  }
};

}  // namespace

bool takes_away(const Step& pool) { return pool.as<Meet>() && *pool.as<Meet>() == Meet{}; }

bool draws_one(const Step& pool) {
  const auto* count = pool.as<Draw>() ? pool[Draw::count].as<Constant>() : nullptr;
  return count && *count == Constant{1};
}

std::span<const StepPtr> deck_and_hands(const Step& pool) {
  return std::span(pool.parts).subspan(pool.as<Draw>() ? 1 : 0);
}

std::optional<Parts> card_readings(const StepPtr& body, const Callee& callee, NameId deck) {
  CardReadings readings{&callee, {deck}};
  return readings.add(body) ? std::optional(readings.formulas) : std::nullopt;
}

StepPtr with_state_cards_merged(StepPtr binding, Rewriter& rewriter) {
  for (std::size_t place = 0; place + 1 < binding->binds.size(); ++place) {
    const Step& rounds = (*binding)[Bind::value];
    CardReadings readings{nullptr, {rounds.binds[place]}};
    if (!readings.add_rounds(*binding, place)) continue;
    const Outcome shape = rewriter.shapes.of(*make(Bundle{}, readings.formulas, rounds.span));
    const Modify merge{MergeFaces{.each = {}, .readings = {readings.formulas}, .readings_shape = shape}};
    const auto merged = [&](Parts& cells) { cells[place] = make(merge, {cells[place]}, cells[place]->outer); };
    const StepPtr start = with_changed_cells(rounds.part(Rounds::start), merged);
    binding = rewriter.with(*binding, Bind::value, rewriter.with(rounds, Rounds::start, start));
  }
  return binding;
}

}  // namespace pipwise::detail::plan
