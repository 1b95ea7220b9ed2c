// Drawing one card at a time. A named deck is a sorted roll, whose number is the same in whatever order its cards left,
// so equal states meet in the memo. A draw works on that roll directly, with no pool and no walk.
#include <algorithm>

#include "distribution/tally.hpp"
#include "plan/exact/steps.hpp"

namespace pipwise::detail::plan {
namespace {

using Cards = std::vector<Rows::Like>;

bool takes_away(const Step& pool) { return pool.as<Meet>() && *pool.as<Meet>() == Meet{}; }

bool draws_one(const Step& pool) {
  const auto* count = pool.as<Draw>() ? pool[Draw::count].as<Constant>() : nullptr;
  return count && *count == Constant{1};
}

/// Of a `Meet` or a `Draw`: the deck, and then the hands that have left it.
std::span<const StepPtr> deck_and_hands(const Step& pool) {
  return std::span(pool.parts).subspan(pool.as<Draw>() ? 1 : 0);
}

/// Whether it is a named pool less others.
bool is_left_over(const StepPtr& pool) {
  return pool->is_pool && (pool->as<Name>() || (takes_away(*pool) && std::ranges::all_of(pool->parts, is_left_over)));
}

/// Some faces may have no cards.
Cards cards_left(const Step& pool, Frame& frame) {
  if (const auto* name = pool.as<Name>()) return frame.workspace.rows.dice_of(cell_of(*name, frame));
  Cards cards = cards_left(*deck_and_hands(pool)[0], frame);
  for (const StepPtr& hand : deck_and_hands(pool).subspan(1)) {
    for (const Rows::Like& gone : cards_left(*hand, frame)) {
      const auto same = std::ranges::lower_bound(cards, gone.face, {}, &Rows::Like::face);
      if (same != cards.end() && same->face == gone.face) same->count -= std::min(same->count, gone.count);
    }
  }
  frame.budget.spend(KeyIndex::lookup_cost * real(cards.size() + 2));
  return cards;
}

/// Finds all that a callee can tell of the cards of a deck, if it only counts them, draws them singly and hands
/// itself the rest.
struct CardReadings {
  const Callee& callee;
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

  /// False if the step does more with the deck or its cards.
  bool add(const StepPtr& step) {
    if (std::ranges::find_first_of(step->names, names) == step->names.end()) return true;
    if (step->as<Ask>() && step->as<Ask>()->counts_all && is_rest((*step)[Ask::pool])) return true;
    if (step->names.size() == 1 && !step->uses(names[0]) && !step->rolls && !step->is_pool) {
      formulas.push_back(step);
      return true;
    }
    if (step->as<Bind>() && step->as<Bind>()->names.size() == 1 && draws_one((*step)[Bind::value]) &&
        is_rest((*step)[Bind::value])) {
      names.push_back(step->as<Bind>()->names[0]);
      return add(step->part(Bind::body));
    }
    const bool recurs = step->as<Call>() && step->as<Call>()->callee == &callee;
    for (std::size_t at = 0; at < step->parts.size(); ++at) {
      const StepPtr& part = step->parts[at];
      if (!(recurs && at == names[0] ? is_rest(*part) : add(part))) return false;
    }
    return !step->as<Name>();
  }
};

}  // namespace

std::optional<Value> ways_of_cards(const Step& pool, Frame& frame) {
  if (!(takes_away(pool) || draws_one(pool)) || !std::ranges::all_of(deck_and_hands(pool), is_left_over)) return {};
  Rows& rows = frame.workspace.rows;
  const Cards cards = cards_left(pool, frame);
  if (pool.as<Meet>()) return Value{Sum(rows.number_of(cards)), Type::roll};
  frame.budget.spend(pool_part_cost);
  Tally drawn(2, frame.budget);
  for (const auto& [kind, face, count] : cards)
    assign(drawn[rows.number_of(Cards{{kind, face, 1}})], to_limbs(Weight(count)));
  const Table table = drawn.finish();
  return table.empty() ? std::nullopt : std::optional(Value{Sum(table), Type::roll});
}

Outcome with_like_cards_merged(Outcome deck, NameId name, Callee& callee, Frame& frame) {
  CardReadings readings{callee, {name}};
  if (!readings.add(plan_of(callee, frame).written)) return deck;
  Rows& rows = frame.workspace.rows;
  const Scoped names(frame.names, {});
  KeyIndex sorts(readings.formulas.size());
  Cards merged;
  try {
    for (const auto& [kind, face, count] : rows.dice_of(deck)) {
      std::vector<Outcome> cells;
      for (const StepPtr& formula : readings.formulas) {
        frame.set(formula->names[0], rows.number_of(Cards{{kind, face, 1}}));
        cells.push_back(cell_of(*formula, frame));
      }
      const std::size_t sort = sorts.index_of(cells);
      if (sort == merged.size()) merged.push_back({kind, face, 0});
      merged[sort].count += count;
    }
  } catch (const Failure&) {
    // Play may never come to that formula with that card.
    return deck;
  }
  return rows.number_of(merged);
}

}  // namespace pipwise::detail::plan
