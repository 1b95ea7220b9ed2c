#include "distribution/accuracy.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail {

Accuracy worst(const Accuracy& left, const Accuracy& right) {
  return {std::max(left.cut_off, right.cut_off),       std::max(left.unfinished, right.unfinished),
          std::max(left.rounding, right.rounding),     std::max(left.relative, right.relative),
          std::max(left.rarity, right.rarity),         std::max(left.explode_depth, right.explode_depth),
          std::max(left.call_depth, right.call_depth), left.may_choose_wrongly || right.may_choose_wrongly};
}

Accuracy& Accuracy::operator+=(const Accuracy& other) {
  if (other.is_perfect()) return *this;
  Accuracy both = other;
  for (const auto bound : {&Accuracy::cut_off, &Accuracy::unfinished, &Accuracy::rounding, &Accuracy::relative})
    both.*bound = std::min(this->*bound + other.*bound, 1.0);
  return *this = worst(*this, both);
}

Accuracy operator*(const Accuracy& accuracy, double rolls) {
  Accuracy all = accuracy;
  all.rounding += std::exchange(all.relative, 0) / 2;
  for (double* bound : {&all.cut_off, &all.unfinished, &all.rounding}) {
    if (*bound > 0) *bound = std::clamp(*bound * rolls, least_chance, 1.0);
  }
  return all;
}

Accuracy Accuracy::scaled(double absolute_times, double relative_times) const {
  Accuracy all = *this;
  all.relative = 0;
  all = all * absolute_times;
  all.relative = std::min(relative * relative_times, 2.0);
  return all;
}

Outcome exponent_of(double chance) { return static_cast<Outcome>(std::ceil(std::log10(chance))); }

void Blend::add(const Weight& chance, const Accuracy& accuracy) {
  if (accuracy.is_perfect()) return;
  const Weight before = chance_;
  chance_ += chance;
  if (accuracy == mean_) return;
  const double relative = std::max(mean_.relative, accuracy.relative);
  mean_ = mean_.scaled(share_of(before, chance_), 0) + accuracy.scaled(share_of(chance, chance_), 0);
  mean_.relative = relative;
}

Accuracy Blend::over(const Weight& total) const {
  return chance_ == 0 ? mean_ : mean_.scaled(share_of(chance_, total), 1);
}

}  // namespace pipwise::detail
