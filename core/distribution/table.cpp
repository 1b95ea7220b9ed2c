#include "distribution/table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pipwise::detail {
namespace {

Outcome common_step(std::span<const Outcome> outcomes) {
  Outcome step = 0;
  for (std::size_t row = 1; row < outcomes.size() && step != 1; ++row) {
    const Outcome gap = outcomes[row] - outcomes[row - 1];
    if (gap != step) step = std::gcd(step, gap);
  }
  return step;
}

}  // namespace

Table::Table() : Table({}, Weights(), 0) {}

Table::Table(std::vector<Outcome> outcomes, Weights weights, Weight total, Weight base)
    : Table(std::move(outcomes), std::make_shared<const Weights>(std::move(weights)), std::move(total), {},
            std::move(base)) {}

Table::Table(std::vector<Outcome> outcomes, std::shared_ptr<const Weights> weights, Weight total,
             const Accuracy& accuracy, Weight base)
    : Carrier(accuracy) {
  limits::rows.check(real(outcomes.size()));
  if (weights->width() > limits::weight_bits.most / limb_bits) limits::weight_bits.check(bits_of(total));
  const Outcome step = common_step(outcomes);
  data_ = std::make_shared<const Data>(
      Data{std::move(outcomes), std::move(weights), std::move(total), step, std::move(base)});
}

Table Table::constant(Outcome outcome, const Weight& total) {
  Weights weights(1, width_of(total));
  assign(weights[0], to_limbs(total));
  return {{checked(outcome)}, std::move(weights), total};
}

Table Table::uniform(Outcome low, Outcome high) {
  limits::rows.check(real(high - low + 1));
  const auto rows = static_cast<std::size_t>(high - low + 1);
  Weights weights = Weights::mirrored(rows, 1);
  for (std::size_t row = 0; 2 * row < rows; ++row) weights[row][0] = 1;
  return spaced(low, 1, std::move(weights), rows);
}

Table Table::spaced(Outcome first, Outcome step, Weights weights, Weight total) {
  const std::vector<std::size_t> filled = weights.filled_rows();
  const std::size_t width = weights.width();
  limits::rows.check(real(filled.size()));
  std::vector<Outcome> outcomes(filled.size());
  for (std::size_t row = 0; row < filled.size(); ++row)
    outcomes[row] = first + static_cast<Outcome>(filled[row]) * step;
  if (filled.size() < weights.size() && filled.size() > weights.size() / 8 * 7 && !weights.is_mirrored()) {
    weights.keep(filled);
  } else if (filled.size() < weights.size()) {
    Weights kept(filled.size(), width);
    for (std::size_t row = 0; row < filled.size(); ++row) assign(kept[row], weights[filled[row]]);
    weights = std::move(kept);
  }
  return {std::move(outcomes), std::move(weights), std::move(total)};
}

std::size_t Table::row_from(Outcome outcome) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(data_->outcomes, outcome) - data_->outcomes.begin());
}

bool Table::contains(Outcome outcome) const { return std::ranges::binary_search(data_->outcomes, outcome); }

bool Table::is_uniform() const {
  return !empty() && total() == size() && (size() == 1 || (max() - min()) / step() + 1 == static_cast<Outcome>(size()));
}

Table Table::scaled(Outcome factor, Outcome offset) const {
  if (empty() || (factor == 1 && offset == 0)) return *this;
  checked(checked_product(min(), factor) + offset);
  checked(checked_product(max(), factor) + offset);
  std::vector<Outcome> outcomes = data_->outcomes;
  for (Outcome& outcome : outcomes) outcome = outcome * factor + offset;
  if (factor < 0) std::ranges::reverse(outcomes);
  if (factor > 0 || weights().is_mirrored())
    return {std::move(outcomes), data_->weights, total(), accuracy_, data_->base};
  Weights reversed(size(), width());
  for (std::size_t row = 0; row < size(); ++row) assign(reversed[row], weight(size() - 1 - row));
  return Table(std::move(outcomes), std::move(reversed), total()).with(accuracy_);
}

bool Table::operator==(const Table& other) const {
  if (data_ == other.data_) return true;
  if (size() != other.size() || total() != other.total() || data_->outcomes != other.data_->outcomes) return false;
  for (std::size_t row = 0; row < size(); ++row) {
    if (compare(weight(row), other.weight(row)) != 0) return false;
  }
  return true;
}

}  // namespace pipwise::detail
