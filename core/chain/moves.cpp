#include "chain/moves.hpp"

#include <algorithm>
#include <numeric>

#include "distribution/rounding.hpp"

namespace pipwise::detail::chain {

Moves::Moves(Rules& rules, Budget& budget) : rules(rules), budget_(budget) {
  for (const Shape& shape : rules.stages)
    stages_.push_back({KeyIndex(shape.key), KeyIndex(shape.roll_key), KeyIndex(shape.made)});
  number_of_gain(rules.no_gain);
}

Move Moves::move_for(std::size_t stage, Key key) {
  std::vector<Move>& moves = stages_[stage].moves;
  const std::size_t number = stages_[stage].keys.index_of(key);
  if (number == moves.size()) moves.emplace_back();
  if (moves[number].size == 0) moves[number] = new_move(stage, key);
  return moves[number];
}

const Table& Moves::roll_for(std::size_t stage, Key key) {
  std::vector<Table>& rolls = stages_[stage].rolls;
  const std::size_t number = stages_[stage].roll_keys.index_of(key.first(rules.stages[stage].roll_key));
  if (number == rolls.size()) rolls.emplace_back();
  Table& roll = rolls[number];
  if (roll.empty()) {
    roll = rules.roll(stage);
    if (roll.width() > 1 && roll.accuracy().error() == 0) roll = in_lowest_terms(roll, budget_);
    accuracy = worst(accuracy, roll.accuracy());
    if (roll.width() > 1) roundings = std::max(roundings, 6 + roll.accuracy().relative * 0x1p53);
    rows += real(roll.size());
    bytes += 400 + 4 * cost_of_pass(roll);
  }
  return roll;
}

// Rows that lead to the same place become one edge. Their weights are added exactly, so its chance is rounded once.
Move Moves::new_move(std::size_t stage, Key key) {
  const Table& roll = roll_for(stage, key);
  const std::size_t cells = rules.stages[stage].made;
  const std::size_t width = roll.width();
  budget_.spend(KeyIndex::lookup_cost * real(roll.size() + 2) + 2 * cost_of_pass(roll));
  rows_.resize(roll.size());
  row_gains_.resize(roll.size());
  for (std::size_t row = 0; row < roll.size(); ++row) {
    const Outcome* const landed = rules.land(stage, roll.outcome(row));
    rows_[row] = static_cast<Outcome>(std::uint64_t{made(stage).index_of({landed, cells})} << 32 | row);
    row_gains_[row] = landed[cells] == rules.no_gain ? 0 : number_of_gain(landed[cells]);
  }
  std::ranges::sort(rows_);
  Move move{place_of(edges_.size())};
  const std::size_t first_limb = limbs_.size();
  for (const Outcome both : rows_) {
    const auto row = static_cast<Place>(both);
    const Edge edge{0, static_cast<Place>(both >> 32), row_gains_[row]};
    if (move.size > 0 && edges_.back().made == edge.made && edges_.back().gain == edge.gain) {
      add(Row(limbs_).last(width), roll.weight(row));
      continue;
    }
    ++move.size;
    edges_.push_back(edge);
    for (const Limb limb : roll.weight(row)) limbs_.push_back(limb);
    ends_.push_back(place_of(limbs_.size()));
  }
  const Divider whole(to_limbs(roll.total()));
  for (Place edge = move.first; edge < edges_.size(); ++edge)
    edges_[edge].chance = std::max(whole.quotient(weight(edge)), least_chance);
  if (const Row weights = Row(limbs_).subspan(first_limb); width == 1) {
    Limb common = 0;
    for (const Limb each : weights) common = common == 1 ? 1 : std::gcd(common, each);
    for (Limb& each : weights) each /= std::max(common, Limb{1});
  }
  // A vector may have twice the room that it needs.
  bytes += 2 * (real(move.size) * real(sizeof(Edge) + 4 + 4 * width) + real(24 + 8 * (key.size() + cells)));
  return move;
}

}  // namespace pipwise::detail::chain
