// Drawing one card at a time. A named deck is a sorted roll, whose number is the same in whatever order its cards left,
// so equal states meet in the memo. A draw works on that roll directly, with no pool and no walk.
#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/tally.hpp"
#include "plan/exact/steps.hpp"
#include "plan/rewrite/rewrite.hpp"

namespace pipwise::detail::plan {
namespace {

using Cards = std::vector<Rows::Like>;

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

}  // namespace

std::optional<Value> ways_of_cards(const Step& pool, Frame& frame) {
  if (const auto* merge = pool.change<MergeFaces>(); merge && merge->readings_shape) {
    const auto merged = [&](Outcome deck) { return with_like_cards_merged(deck, merge->readings.content, frame); };
    const Table decks = ways_of(pool[Modify::pool], frame).sum.table(frame.budget);
    return Value{Sum(map_outcomes(decks, merged, frame.budget)), Type::roll};
  }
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

Outcome with_like_cards_merged(Outcome deck, const Parts& readings, Frame& frame) {
  Rows& rows = frame.workspace.rows;
  const Scoped names(frame.names, {});
  KeyIndex sorts(readings.size());
  Cards merged;
  try {
    for (const auto& [kind, face, count] : rows.dice_of(deck)) {
      std::vector<Outcome> cells;
      for (const StepPtr& formula : readings) {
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
