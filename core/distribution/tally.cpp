#include "distribution/tally.hpp"

#include <algorithm>
#include <utility>

namespace pipwise::detail {

Row Tally::row_of(Outcome outcome) {
  const std::size_t row = outcomes_.index_of_short(std::array{outcome});
  if (row < weights_.size()) return weights_[row];
  limits::rows.check(real(row + 1));
  return weights_.append();
}

Row Tally::operator[](Outcome outcome) {
  budget_->spend(KeyIndex::lookup_cost / 2 + real(weights_.width()));
  return row_of(outcome);
}

void Tally::add(const Table& table, ConstRow factor) {
  add(table, factor, [&](std::size_t row) { return table.outcome(row); });
}

void Tally::widen(std::size_t width) {
  if (width <= weights_.width()) return;
  budget_->spend(real(size()) * real(width));
  weights_.widen(width);
}

void Tally::scale(ConstRow factor) {
  budget_->spend(real(size()) * real(weights_.width()) * real(factor.size()));
  for (std::size_t row = 0; row < size(); ++row) multiply(weights_[row], factor);
}

Table Tally::finish() const {
  budget_->spend(real(size()) * (2 * real(weights_.width()) + KeyIndex::lookup_cost / 2));
  std::vector<std::pair<Outcome, std::size_t>> order(size());
  std::size_t filled = 0;
  Limbs total(weights_.width());
  for (std::size_t row = 0; row < size(); ++row) {
    if (!is_zero(weights_[row])) order[filled++] = {outcomes_[row][0], row};
    detail::add(total, weights_[row]);
  }
  order.erase(order.begin() + static_cast<std::ptrdiff_t>(filled), order.end());
  if (!std::ranges::is_sorted(order)) {
    budget_->spend(real(size()) * 1.5 * KeyIndex::lookup_cost);
    std::ranges::sort(order, {}, &std::pair<Outcome, std::size_t>::first);
  }
  std::vector<Outcome> outcomes(order.size());
  Weights weights(order.size(), std::max<std::size_t>(trimmed(total).size(), 1));
  for (std::size_t row = 0; row < order.size(); ++row) {
    outcomes[row] = order[row].first;
    assign(weights[row], weights_[order[row].second]);
  }
  return {std::move(outcomes), std::move(weights), to_weight(total)};
}

}  // namespace pipwise::detail
