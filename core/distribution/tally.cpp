#include "distribution/tally.hpp"

#include <algorithm>
#include <utility>

namespace pipwise::detail {

std::uint32_t& Tally::slot_of(Outcome outcome) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  const auto key = static_cast<std::uint64_t>(outcome);
  const std::size_t mask = slots_.size() - 1;
  auto at = static_cast<std::size_t>(((key ^ key >> 29) * golden_ratio) >> 32) & mask;
  while (slots_[at] != 0 && outcomes_[slots_[at] - 1] != outcome) at = (at + 1) & mask;
  return slots_[at];
}

Row Tally::operator[](Outcome outcome) {
  std::uint32_t& slot = slot_of(outcome);
  if (slot != 0) return weights_[slot - 1];
  limits::rows.check(real(size() + 1));
  const Row row = weights_.append();
  outcomes_.push_back(outcome);
  slot = static_cast<std::uint32_t>(size());
  if (2 * size() > slots_.size()) {
    slots_.assign(4 * slots_.size(), 0);
    for (std::size_t at = 0; at < size(); ++at) slot_of(outcomes_[at]) = static_cast<std::uint32_t>(at + 1);
  }
  return row;
}

void Tally::scale(ConstRow factor) {
  for (std::size_t row = 0; row < size(); ++row) multiply(weights_[row], factor);
}

Table Tally::finish() const {
  std::vector<std::pair<Outcome, std::size_t>> order;
  order.reserve(size());
  Limbs total(width());
  for (std::size_t row = 0; row < size(); ++row) {
    if (!is_zero(weights_[row])) order.emplace_back(outcomes_[row], row);
    add(total, weights_[row]);
  }
  std::ranges::sort(order, {}, &std::pair<Outcome, std::size_t>::first);
  std::vector<Outcome> outcomes(order.size());
  Weights weights(order.size(), std::max<std::size_t>(trimmed(total).size(), 1));
  for (std::size_t row = 0; row < order.size(); ++row) {
    outcomes[row] = order[row].first;
    assign(weights[row], weights_[order[row].second]);
  }
  return {std::move(outcomes), std::move(weights), to_weight(total)};
}

}  // namespace pipwise::detail
