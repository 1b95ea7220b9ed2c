#include "distribution/scale.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include "distribution/combine.hpp"
#include "weights/fractions.hpp"

namespace pipwise {

Fraction Scale::fraction(Outcome outcome) const { return detail::reduced(numerator(outcome), denominator); }

double Scale::nearest(Outcome outcome) const {
  if (numerators.empty()) return detail::real(outcome) / detail::real(static_cast<std::uint64_t>(denominator));
  return detail::nearest_double({numerator(outcome), denominator});
}

namespace detail {
namespace {

/// Products that it takes to find a number's place among many.
constexpr double search_cost = 20;

Weight common_multiple(const Weight& left, const Weight& right, Budget& budget) {
  Weight multiple = left * reduced(left, right, budget).denominator;
  limits::fraction_bits.check(bits_of(multiple));
  return multiple;
}

/// Numbers the keys in ascending order.
void number_in_order(std::map<Weight, Outcome>& places) {
  Outcome next = 0;
  for (auto& [key, place] : places) place = next++;
}

}  // namespace

Scaled in_lowest_terms(const Scaled& scaled, Budget& budget) {
  Outcome factor = std::gcd(scaled.denominator, scaled.sum.min());
  for (const Term& term : scaled.sum.terms()) factor = std::gcd(factor, term.die.step());
  if (factor == 1) return scaled;
  const auto divided = [&](Outcome numerator) { return numerator / factor; };
  return {Sum(map_outcomes(scaled.sum.table(budget), divided, budget)), scaled.denominator / factor};
}

bool share_denominator(std::span<Scaled> all, Budget& budget) {
  Outcome common = 1;
  double reach = 0;
  for (const Scaled& each : all) {
    const Outcome growth = each.denominator / std::gcd(common, each.denominator);
    if (real(common) * real(growth) > longest_part) return false;
    common *= growth;
    reach += each.reach() / real(each.denominator);
  }
  if (reach * real(common) > longest_part) return false;
  for (Scaled& each : all) each = {each.sum.times(common / each.denominator, budget), common};
  return true;
}

Side listed(const Table& table, std::span<const Fraction> values, Budget& budget) {
  Scale scale;
  for (const Fraction& value : values)
    scale.denominator = common_multiple(scale.denominator, value.denominator, budget);
  limits::memory.check(2 * real(values.size()) * real(width_of(scale.denominator) * sizeof(Limb) + sizeof(Weight)));
  std::map<Weight, Outcome> places;
  std::vector<const Outcome*> place_of_row;
  for (const auto& [above, below] : values) {
    budget.spend(search_cost * cost_of_product(scale.denominator, 1) + 2 * cost_of_product(scale.denominator, below));
    place_of_row.push_back(&places[above * (scale.denominator / below)]);
  }
  number_in_order(places);
  for (const auto& [numerator, place] : places) {
    scale.numerators.push_back(numerator);
    limits::outcome.check(std::abs(scale.nearest(place)));
    if (place > 0 && scale.nearest(place) == scale.nearest(place - 1)) limits::closeness.refuse();
  }
  const Table sorted = map_outcomes(table, [&](Outcome each) { return *place_of_row[table.row_from(each)]; }, budget);
  return {Sum(sorted), sorted, std::move(scale)};
}

std::vector<Side> by_rank(std::span<const Side> sides, Budget& budget) {
  Weight common = 1;
  for (const Side& side : sides) common = common_multiple(common, side.scale.denominator, budget);
  std::map<Weight, Outcome> places;
  std::vector<Side> ranked;
  double rows = 0;
  // The first pass only finds the keys.
  for (int pass = 0; pass < 2; ++pass) {
    ranked.clear();
    for (const auto& [sum, table, scale] : sides) {
      const Weight factor = common / scale.denominator;
      limits::memory.check((rows += real(table.size()) / 2) * real(width_of(common) * sizeof(Limb)));
      budget.spend(real(table.size()) *
                   (search_cost * cost_of_product(common, 1) + cost_of_product(factor, scale.denominator)));
      const auto place_of = [&, &scale = scale](Outcome each) { return places[scale.numerator(each) * factor]; };
      const Table ranks = map_outcomes(table, place_of, budget);
      ranked.push_back({Sum(ranks), ranks});
    }
    number_in_order(places);
  }
  return ranked;
}

void rescale(Statistics& statistics, const Side& side, Budget& budget) {
  const auto& [sum, table, scale] = side;
  Fraction& mean = statistics.exact_mean;
  Fraction& variance = statistics.exact_variance;
  if (!scale.numerators.empty()) {
    Weight first = 0;
    Weight second = 0;
    for (std::size_t row = 0; row < table.size(); ++row) {
      const Weight numerator = scale.numerator(table.outcome(row));
      const Weight weighted = numerator * table.count(row);
      budget.spend(cost_of_product(weighted, numerator) + cost_of_product(numerator, table.total()));
      first += weighted;
      second += weighted * numerator;
    }
    mean = reduced(first, table.total(), budget);
    variance = reduced(second * table.total() - first * first, table.total() * table.total(), budget);
  }
  mean = product_of(mean, {1, scale.denominator}, budget);
  variance = product_of(variance, {1, scale.denominator * scale.denominator}, budget);
  statistics.mean = nearest_double(mean);
  statistics.variance = nearest_double(variance);
  statistics.deviation = std::sqrt(statistics.variance);
}

}  // namespace detail
}  // namespace pipwise
