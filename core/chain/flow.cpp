#include "chain/flow.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail::chain {
namespace {

/// A product that is added to a row of these is rounded up by leaving them out.
constexpr Limb all_ones = ~Limb{0};

/// Turns parts of a whole into parts of 2^`bits`, rounded up.
class Shortener {
 public:
  Shortener(const Weight& whole, std::size_t bits, Budget& budget)
      : spare_(width_of(whole)),
        factor_(to_limbs(((Weight(1) << (bits + spare_ * limb_bits)) - 1) / whole + 1)),
        product_(spare_ + bits / limb_bits + 1),
        budget_(budget) {}

  /// Valid until the next call.
  ConstRow operator()(ConstRow part) {
    budget_.spend(4 * row_overhead + real(spare_) * real(factor_.size()));
    std::ranges::fill(product_, 0);
    std::fill_n(product_.begin(), spare_, all_ones);
    add_product(product_, part, factor_);
    return ConstRow(product_).subspan(spare_);
  }

 private:
  std::size_t spare_;
  Limbs factor_;
  Limbs product_;
  Budget& budget_;
};

}  // namespace

Flow::Flow(States& states, Budget& budget)
    : states_(states), budget_(budget), unit_(states.start().chances.total()), whole_(to_limbs(unit_)) {
  Move start = states.start();
  going_.width = width_of(unit_);
  hand_on(Limbs{1}, start);
  take_ended(0);
}

// Exact moves may have different totals, as where one state rolls a d6 and another a d4, so `unit_` grows by their
// least common multiple, and the endings are scaled to match.
void Flow::advance(double least) {
  moves_.clear();
  for (const std::size_t place : going_.places) moves_.push_back(states_.move(place, round_));
  std::swap(gone_, going_);
  going_.places.clear();
  going_.limbs.clear();
  going_.width = gone_.width;
  going_.spare = gone_.spare;
  if (is_short()) {
    for (std::size_t at = 0; at < moves_.size(); ++at) hand_on(gone_.weight(at), *moves_[at]);
  } else {
    budget_.spend(100 * row_overhead);
    Weight rolls = 1;
    for (const Move* move : moves_) {
      const Weight& total = move->chances.total();
      if (total != rolls) rolls *= total / greatest_common_divisor(rolls, total);
    }
    unit_ *= rolls;
    whole_ = Divider(to_limbs(unit_));
    going_.width = width_of(unit_);
    Limbs weight(going_.width);
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      const Weight& total = moves_[at]->chances.total();
      budget_.spend(2 * real(going_.width));
      assign(weight, gone_.weight(at));
      if (total != rolls) multiply(weight, to_limbs(rolls / total));
      hand_on(weight, *moves_[at]);
    }
    ended_.widen(going_.width);
    if (rolls != 1) ended_.scale(to_limbs(rolls));
  }
  mean_rounds_ += chance_;
  ++round_;
  take_ended(is_short() ? least : 0);
}

void Flow::hand_on(ConstRow weight, Move& move) {
  auto& [chances, targets, shares] = move;
  if (is_short() && shares.size() == 0) {
    Shortener shortened(chances.total(), going_.spare * limb_bits, budget_);
    shares = Weights(chances.size(), going_.spare + 1);
    for (std::size_t at = 0; at < chances.size(); ++at) assign(shares[at], shortened(chances.weight(at)));
  }
  const Weights& factors = is_short() ? shares : chances.weights();
  budget_.spend(real(targets.size() + 1) * (2 * row_overhead + real(weight.size()) * real(factors.width() + 1)));
  rows_.resize(states_.size());
  for (std::size_t at = 0; at < targets.size(); ++at) {
    std::size_t& row = rows_[targets[at]];
    if (row >= going_.places.size() || going_.places[row] != targets[at]) {
      row = going_.places.size();
      Weights::check_size(real(row + 1), real(going_.width));
      going_.places.push_back(targets[at]);
      going_.limbs.resize(going_.limbs.size() + going_.width);
      std::fill_n(going_.row(row).begin(), going_.spare, all_ones);
    }
    add_product(going_.row(row), weight, factors[at]);
  }
}

void Flow::take_ended(double least) {
  const Rules& rules = states_.rules();
  budget_.spend(real(going_.places.size()) * 3 * row_overhead);
  ended_.widen(going_.width - going_.spare);
  const bool has_ended = ended_.size() > 0;
  if (!has_ended) first_end_ = round_;
  std::size_t kept = 0;
  chance_ = 0;
  for (std::size_t at = 0; at < going_.places.size(); ++at) {
    const std::size_t place = going_.places[at];
    if (states_.stops(place, round_)) {
      budget_.spend(KeyIndex::lookup_cost);
      add(ended_[rules.ending(states_.state_at(place), rules.counts ? round_ : 0)], going_.weight(at));
    } else if (const double chance = whole_.quotient(going_.weight(at)); has_ended && chance < least) {
      leave_out(at);
    } else {
      chance_ += chance;
      if (kept < at) assign(going_.weight(kept), going_.weight(at));
      going_.places[kept++] = place;
    }
  }
  going_.places.resize(kept);
}

void Flow::leave_out(std::size_t at) {
  left_.index_of(std::array{states_.state_at(going_.places[at])});
  budget_.spend(2 * KeyIndex::lookup_cost);
  left_weight_ += to_weight(going_.weight(at));
}

// Each product gains a few units at most, and no budget pays for 2^40 of them. The unit leaves one bit free for those
// gains.
void Flow::shorten() {
  const auto width = static_cast<std::size_t>(width_for_bits(44 - std::log2(budget_.tolerance)));
  Shortener shortened(unit_, width * limb_bits - 1, budget_);
  unit_ = Weight(1) << (width * limb_bits - 1);
  whole_ = Divider(to_limbs(unit_));
  const Table ended = ended_.finish();
  ended_ = Tally(width, budget_);
  for (std::size_t row = 0; row < ended.size(); ++row) assign(ended_[ended.outcome(row)], shortened(ended.weight(row)));
  gone_ = going_;
  going_.width = 2 * width;
  going_.spare = width;
  going_.limbs.resize(going_.places.size() * going_.width);
  for (std::size_t at = 0; at < going_.places.size(); ++at) assign(going_.weight(at), shortened(gone_.weight(at)));
}

Endings Flow::finish() {
  constexpr double rounding_of_bounds = 1 + 1e-9;
  for (std::size_t at = 0; at < going_.places.size(); ++at) leave_out(at);
  const Table ended = ended_.finish();
  Accuracy own{.rounding = share_of(ended.total() + left_weight_ - unit_, unit_)};
  Length length{real(first_end_), real(round_)};
  for (std::size_t at = 0; at < left_.size(); ++at) length.left.push_back(left_[at][0]);
  if (left_.size() > 0) own.unfinished = std::max(share_of(left_weight_, unit_), least_chance);
  return {ended.with(states_.accuracy(mean_rounds_) + own * rounding_of_bounds), std::move(length)};
}

}  // namespace pipwise::detail::chain
