#include "plan/exact/rows.hpp"

#include <algorithm>
#include <array>

namespace pipwise::detail::plan {
namespace {

constexpr Outcome no_dice = -1;

}  // namespace

Outcome Rows::number_of(std::span<const Outcome> tuple) {
  return static_cast<Outcome>(tuples_.try_emplace(tuple.size(), tuple.size()).first->second.index_of(tuple));
}

Outcome Rows::kind_of(const Die& die) {
  // The kind that was added last is nearly always the one.
  for (std::size_t at = kinds_.size(); at-- > 0;) {
    if (kinds_[at].bare == die.bare && kinds_[at].extra == die.extra) return static_cast<Outcome>(at);
  }
  kinds_.push_back(die);
  return std::ssize(kinds_) - 1;
}

Outcome Rows::number_of(std::span<const Like> roll) {
  Outcome number = no_dice;
  for (const auto& [kind, face, count] : roll) {
    if (count > 0) number = static_cast<Outcome>(rolls_.index_of(std::array{number, kind, face, count}));
  }
  return number;
}

std::vector<Rows::Like> Rows::dice_of(Outcome roll) const {
  std::vector<Like> dice;
  for (Key link; roll != no_dice; roll = link[0]) {
    link = rolls_[static_cast<std::size_t>(roll)];
    dice.push_back({link[1], link[2], link[3]});
  }
  std::ranges::reverse(dice);
  return dice;
}

Pool Rows::pool_of(Outcome roll, Budget& budget) const {
  std::vector<Pool> pools;
  for (const Like& dice : dice_of(roll)) {
    budget.spend(pool_part_cost);
    pools.push_back(
        showing(dice.face, static_cast<std::uint64_t>(dice.count), kinds_[static_cast<std::size_t>(dice.kind)]));
  }
  return Pool::join(std::move(pools));
}

std::size_t Rows::size() const {
  std::size_t size = rolls_.size();
  for (const auto& [cells, tuples] : tuples_) size += cells * tuples.size();
  return size;
}

}  // namespace pipwise::detail::plan
