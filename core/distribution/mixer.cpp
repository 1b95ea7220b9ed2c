#include "distribution/mixer.hpp"

#include "distribution/rounding.hpp"

namespace pipwise::detail {

void Mixer::make_room(ConstRow chance) {
  chances_.resize(std::max(trimmed(chances_).size(), chance.size()) + 1);
  detail::add(chances_, chance);
  tally_.widen(trimmed(chances_).size() + (unit_ == 1 ? 0 : unit_limbs_.size()));
}

void Mixer::add(ConstRow chance, Outcome outcome) {
  chance = trimmed(chance);
  // Two spare limbs hold the sum of any number of cases.
  certain_.widen(chance.size() + 2);
  detail::add(certain_[outcome], chance);
}

void Mixer::add(const Weight& chance, const Table& table) {
  if (table.empty() || chance == 0) return;
  const Limbs chance_limbs = to_limbs(chance);
  if (table.size() == 1) {
    accuracy_.add(chance, table.accuracy());
    return add(chance_limbs, table.min());
  }
  if (rounds_) return add_closely(chance, table);
  constexpr double division_cost = 20;
  const double width = real(table.width() + chance_limbs.size() + unit_limbs_.size());
  budget_.spend(division_cost * (width * width + row_overhead));

  // Each roll of the table gets chance × unit / total. The unit grows by the least that makes this whole.
  const Weight share = chance * unit_;
  const Weight common = greatest_common_divisor(share, table.total());
  const Weight growth = table.total() / common;
  rounds_ = growth != 1 && is_too_long(bits_of(share) + bits_of(growth), table.accuracy(), budget_);
  rounds_ ? add_closely(chance, table) : add(chance, table, growth, share / common);
}

// The unit grows only until it matters little that a roll's part of it is rounded down.
void Mixer::add_closely(const Weight& chance, const Table& table) {
  const double error = fine_error(budget_);
  const Table shorter = shortened(table, error, budget_);
  const std::size_t wanted = width_within(error, 1) + shorter.width() + 1;
  const Weight growth = Weight(1) << (limb_bits * (wanted - std::min(wanted, width_of(chance * unit_))));
  const double width = real(wanted + width_of(chance) + unit_limbs_.size());
  budget_.spend(4 * width * width + 100 * row_overhead);
  const Weight each = chance * unit_ * growth / shorter.total();
  add(chance, shorter.plus({.rounding = std::max(share_of(2, each), least_chance)}), growth, each);
}

void Mixer::add(const Weight& chance, const Table& table, const Weight& growth, const Weight& each) {
  accuracy_.add(chance, table.accuracy());
  if (growth != 1) {
    unit_ *= growth;
    unit_limbs_ = to_limbs(unit_);
  }
  make_room(to_limbs(chance));
  if (growth != 1) tally_.scale(to_limbs(growth));
  tally_.add(table, to_limbs(each));
}

Weight Mixer::chance() const { return to_weight(chances_) + certain_.finish().total(); }

Table Mixer::finish() {
  const Table certain = certain_.finish();
  if (tally_.size() == 0) return certain.with(accuracy_.over(certain.total()));
  make_room(to_limbs(certain.total()));
  tally_.add(certain, unit_limbs_);
  return tally_.finish().with(accuracy_.over(to_weight(chances_)));
}

}  // namespace pipwise::detail
