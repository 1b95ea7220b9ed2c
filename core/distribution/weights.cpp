#include "distribution/weights.hpp"

#include "distribution/numbers.hpp"

namespace pipwise::detail {

void Weights::check_size(double rows, double width) {
  // Kernels work in rows a little longer than their totals need.
  constexpr double spare_limbs = 2;
  limits::weight_bits.check((width - spare_limbs) * limb_bits);
  limits::memory.check(rows * width * sizeof(Limb));
}

Weights::Weights(std::size_t rows, std::size_t width) : rows_(rows), width_(width) {
  check_size(real(rows), real(width));
  limbs_.resize(rows * width);
}

Weights Weights::mirrored(std::size_t rows, std::size_t width) {
  Weights weights((rows + 1) / 2, width);
  weights.rows_ = rows;
  weights.mirrored_ = true;
  return weights;
}

Row Weights::append() {
  if (limbs_.size() + width_ > limbs_.capacity()) {
    check_size(real(rows_ + 1), real(width_));
    const std::size_t most = limits::memory.most / sizeof(Limb);
    limbs_.reserve(std::min(most, 2 * limbs_.size() + 8 * width_));
  }
  limbs_.resize(limbs_.size() + width_);
  return (*this)[rows_++];
}

void Weights::widen(std::size_t width) {
  if (width <= width_) return;
  Weights wider(rows_, width);
  for (std::size_t row = 0; row < rows_; ++row) assign(wider[row], (*this)[row]);
  *this = std::move(wider);
}

}  // namespace pipwise::detail
