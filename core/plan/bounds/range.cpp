#include "plan/bounds/range.hpp"

#include <algorithm>

namespace pipwise::detail::plan {
namespace {

/// The ends of a fraction's range are doubles, so one that should be whole may have fallen short by this much.
constexpr double rounding_slack = 1e-9;

struct Growth {
  double size = unbounded;
  double degree = 0;
  double carried = 0;
};

Growth growth_of(const Range& range, double times = 1) {
  return times < unbounded ? Growth{range.size * times, range.degree, range.carried * times} : Growth();
}

/// Between two finite ends, those are the best bound.
Range range_with(double least, double greatest, const Growth& growth) {
  if (least > greatest || least == unbounded || greatest == -unbounded) return {};
  const double reach = std::max(-least, greatest);
  if (reach < unbounded) return {least, greatest, reach};
  return {least, greatest, std::isnan(growth.size) ? unbounded : growth.size, growth.degree, growth.carried};
}

/// For an operation that is monotonic in each operand. Zero times infinity is zero.
Range from_corners(const Range& left, const Range& right, double (*operation)(double, double), const Growth& growth) {
  double least = unbounded;
  double greatest = -unbounded;
  for (int corner = 0; corner < 4 && !left.empty() && !right.empty(); ++corner) {
    const double value =
        operation(corner < 2 ? left.least : left.greatest, corner % 2 == 0 ? right.least : right.greatest);
    least = std::min(least, std::isnan(value) ? 0 : value);
    greatest = std::max(greatest, std::isnan(value) ? 0 : value);
  }
  return range_with(least, greatest, growth);
}

/// The base is not negative, and the exponent is whole or infinite.
double raised(double base, double exponent) {
  double power = 1;
  for (auto left = static_cast<Outcome>(std::min(std::abs(exponent), 1e18)); left > 0; left /= 2, base *= base) {
    if (left % 2 == 1) power *= base;
  }
  return exponent < 0 ? 1 / power : power;
}

Range quotient_range(const Range& left, const Range& right, bool is_whole) {
  Range both;
  for (const double sign : {1, -1}) {
    const Range divisor = within(right * just(sign), is_whole ? 1 : 0, unbounded);
    if (divisor.greatest <= 0) continue;
    const auto divided = [](double above, double below) { return above / std::abs(below); };
    both = hull(both, from_corners(left, divisor, divided, growth_of(left, 1 / std::abs(divisor.least))) * just(sign));
  }
  return both;
}

Range power_range(const Range& base, const Range& exponent, bool is_whole) {
  const Range magnitude = apply(Unary::abs, base);
  const double most = std::max(exponent.greatest, 1.0);
  const bool has_growth = most < unbounded && base.carried == 0 && (exponent.least >= 0 || is_whole);
  const double size = std::max(base.size, 1.0) * std::exp2(base.degree * std::log2(most));
  const Range power =
      from_corners(magnitude, exponent, raised, has_growth ? Growth{raised(size, most), base.degree * most} : Growth());
  const bool is_even = exponent.least == exponent.greatest && std::floor(most / 2) * 2 == most;
  return base.least >= 0 || is_even ? power : hull(power, -power);
}

}  // namespace

double Range::reach() const { return std::max(-least, greatest); }

double Range::norm(double p) const { return size * std::exp2(degree * std::log2(std::max(p / 16, 1.0))); }

Range between(double least, double greatest) { return range_with(least, greatest, {}); }

// The count is at most an exponential variable over ln(1 / chance). That variable's p-norm is (p!)^(1/p), which is 6.8
// at 16 and grows more slowly than p.
Range repeats(double chance) {
  constexpr double norm_over_ln2 = 9.82;
  return chance <= 0 ? just(0) : Range{0, unbounded, chance < 1 ? norm_over_ln2 / -std::log2(chance) : unbounded, 1};
}

// The p-th powers of the norms add up, and p is at least 16.
Range hull(const Range& one, const Range& other) {
  const auto [smaller, larger] = std::minmax(one.size, other.size);
  const double more =
      smaller > 0 && larger < unbounded ? std::exp2(std::log2(1 + raised(smaller / larger, 16)) / 16) : 1;
  return range_with(std::min(one.least, other.least), std::max(one.greatest, other.greatest),
                    {larger * more, std::max(one.degree, other.degree), std::max(one.carried, other.carried)});
}

Range within(Range range, double least, double greatest) {
  return range_with(std::max(range.least, least), std::min(range.greatest, greatest), growth_of(range));
}

Range operator-(const Range& range) { return {-range.greatest, -range.least, range.size, range.degree, range.carried}; }

Range operator+(const Range& left, const Range& right) {
  if (left.empty() || right.empty()) return {};
  return range_with(left.least + right.least, left.greatest + right.greatest,
                    {left.size + right.size, std::max(left.degree, right.degree), left.carried + right.carried});
}

// Unless one factor is bounded, it takes the norms of both at twice p.
Range operator*(const Range& left, const Range& right) {
  const double degree = left.degree + right.degree;
  const Growth growth = left.reach() < unbounded           ? growth_of(right, left.size)
                        : right.reach() < unbounded        ? growth_of(left, right.size)
                        : left.carried + right.carried > 0 ? Growth()
                                                           : Growth{left.size * right.size * std::exp2(degree), degree};
  return from_corners(left, right, [](double one, double other) { return one * other; }, growth);
}

Range apply(Unary operation, const Range& range) {
  if (operation == Unary::negate) return -range;
  if (operation == Unary::abs)
    return range_with(std::max({range.least, -range.greatest, 0.0}), range.reach(), growth_of(range));
  if (operation == Unary::ceil) return -apply(Unary::floor, -range);
  const double lift = operation == Unary::round ? 0.5 + rounding_slack : rounding_slack;
  return range_with(std::floor(range.least + lift), std::floor(range.greatest + lift),
                    {range.size + 1, range.degree, range.carried});
}

Range apply(Operator operation, const Range& left, const Range& right, bool is_whole) {
  if (left.empty() || right.empty()) return {};
  switch (operation) {
    case Operator::add:
      return left + right;
    case Operator::subtract:
      return left - right;
    case Operator::multiply:
      return left * right;
    case Operator::divide:
      return quotient_range(left, right, is_whole);
    case Operator::floor_divide:
      return apply(Unary::floor, quotient_range(left, right, is_whole));
    case Operator::power:
      return power_range(left, right, is_whole);
    case Operator::min:
      return within(hull(left, right), -unbounded, std::min(left.greatest, right.greatest));
    case Operator::max:
      return within(hull(left, right), std::max(left.least, right.least), unbounded);
    default:
      break;
  }
  // A remainder has the sign of its divisor, and is smaller.
  const double gap = is_whole ? 1 : 0;
  return range_with(std::min(right.least + gap, 0.0), std::max(right.greatest - gap, 0.0), growth_of(right));
}

}  // namespace pipwise::detail::plan
