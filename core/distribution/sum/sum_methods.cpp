#include "distribution/sum/sum_methods.hpp"

#include <algorithm>
#include <numeric>

#include "distribution/convolve/convolve.hpp"
#include "distribution/output.hpp"
#include "weights/key_index.hpp"

namespace pipwise::detail {
namespace {

bool is_ordinary(const Term& term, Outcome step) {
  return term.die.is_uniform() && (term.die.size() == 1 || term.die.step() == step);
}

enum class Method { single_roll, ordinary, small_miller, miller, by_halves, one_by_one, in_parts };

struct Plan {
  Method method;
  double cost;
  std::optional<SmallRecurrence> recurrence = {};

  /// The estimates of these two are upper bounds, loose where sums coincide.
  double least_cost() const { return method == Method::one_by_one || method == Method::in_parts ? cost / 8 : cost; }
};

double fewest_rows_of(std::span<const Term> terms) {
  double rows = 1;
  for (const auto& [die, count] : terms) rows += real(count) * real(die.size() - 1);
  return rows;
}

/// All ordinary dice together, then each other term on its own. There are two or more terms, not all ordinary.
std::vector<std::vector<Term>> split_into_parts(std::span<const Term> terms, Outcome step) {
  std::vector<std::vector<Term>> parts(1);
  for (const Term& term : terms) (is_ordinary(term, step) ? parts.front() : parts.emplace_back()).push_back(term);
  if (parts.front().empty()) parts.erase(parts.begin());
  return parts;
}

Plan plan_for(std::span<const Term> terms, const SumShape& shape);

double cost_in_parts(std::span<const Term> terms, const SumShape& whole) {
  double cost = 0;
  Extent so_far{1, 0};
  double steps_so_far = 0;
  for (const auto& part : split_into_parts(terms, whole.step)) {
    const SumShape shape(part);
    cost += plan_for(part, shape).cost + convolve_cost(so_far, {shape.rows, shape.width});
    steps_so_far += (shape.grid_rows - 1) * real(shape.step) / real(whole.step);
    so_far = {std::min(so_far.rows * shape.rows, steps_so_far + 1), std::max(so_far.width + shape.width - 1, 1.0)};
  }
  return cost;
}

/// On average the table so far has at most half the rows of the last one.
double cost_one_by_one(const Term& term, const SumShape& shape) {
  const double pairs = real(term.count - 1) * shape.rows / 2 * real(term.die.size());
  const double lookup = shape.rows < shape.grid_rows ? KeyIndex::lookup_cost : 0;
  return pairs * (shape.width / 2 * real(term.die.width()) + row_overhead + lookup);
}

/// Each doubling has half the rows and half the width of the next, and an odd count needs one die more.
double cost_by_halves(const Term& term, const SumShape& shape) {
  const auto extent = [&](std::uint64_t dice) {
    const double share = real(dice) / real(term.count);
    return Extent{(shape.grid_rows - 1) * share + 1, (shape.width - 1) * share + 1};
  };
  double cost = 0;
  for (std::uint64_t dice = term.count; dice > 1; dice /= 2) {
    cost += convolve_cost(extent(dice / 2), extent(dice / 2)) +
            (dice % 2 == 1 ? convolve_cost(extent(dice - 1), extent(1)) : 0);
  }
  return cost;
}

Plan plan_for(std::span<const Term> terms, const SumShape& shape) {
  if (is_single_roll(terms)) return {Method::single_roll, shape.rows * row_overhead};
  const bool all_ordinary = std::ranges::all_of(terms, [&](const Term& term) { return is_ordinary(term, shape.step); });
  // With several sizes of dice, Miller's recurrence has twice the terms for each size, and this one only one more.
  if (all_ordinary && terms.size() > 1) return {Method::ordinary, sum_ordinary_cost(terms, shape)};
  const bool grid_fits = limits::memory.allows(shape.grid_rows * (shape.width * sizeof(Limb) + sizeof(Outcome)));
  Plan whole{all_ordinary ? Method::ordinary : Method::miller, unbounded};
  if (all_ordinary || grid_fits) {
    whole.recurrence = SmallRecurrence::of(terms, shape);
    whole.cost = whole.recurrence ? whole.recurrence->cost(shape)
                                  : (all_ordinary ? sum_ordinary_cost : sum_miller_cost)(terms, shape);
    if (whole.recurrence) whole.method = Method::small_miller;
  }
  if (all_ordinary) return whole;
  const Plan stepwise = terms.size() == 1 ? Plan{Method::one_by_one, cost_one_by_one(terms[0], shape)}
                                          : Plan{Method::in_parts, cost_in_parts(terms, shape)};
  const Plan doubling{Method::by_halves, terms.size() == 1 && grid_fits ? cost_by_halves(terms[0], shape) : unbounded};
  return std::ranges::min({stepwise, whole, doubling}, {}, &Plan::cost);
}

/// The rows of weights that its table holds at least.
double stored_rows(const Plan& plan, std::span<const Term> terms, const SumShape& shape) {
  if (plan.method == Method::single_roll) return 0;
  if (plan.method == Method::ordinary) return shape.rows / 2;
  if (plan.method == Method::small_miller) return shape.grid_rows / (plan.recurrence->is_symmetric ? 2 : 1);
  return fewest_rows_of(terms);
}

std::optional<Plan> plan_within_limits(std::span<const Term> terms) {
  const SumShape shape(terms);
  const double rows = fewest_rows_of(terms);
  if (!limits::rows.allows(rows) || !limits::weight_bits.allows((shape.width - 1) * limb_bits)) return {};
  Plan plan = plan_for(terms, shape);
  const double bytes = stored_rows(plan, terms, shape) * shape.width * sizeof(Limb) + rows * bytes_beside_count;
  return limits::memory.allows(bytes) ? std::optional(std::move(plan)) : std::nullopt;
}

// A partial sum could leave the range of outcomes where the whole does not. Spreading the lowest sum over the dice
// avoids that: the first starts at `lowest` and the others at zero.
Table add_one_by_one(const Term& term, Outcome lowest, Budget& budget) {
  Table sum = term.die.shifted(lowest - term.die.min());
  const Table more = term.die.shifted(-term.die.min());
  for (std::uint64_t rolled = 1; rolled < term.count; ++rolled) sum = convolve(sum, more, budget);
  return sum;
}

Table add_by_halves(const Table& die, std::uint64_t count, Budget& budget) {
  if (count == 1) return die;
  const Table half = add_by_halves(die, count / 2, budget);
  const Table even = convolve(half, half, budget);
  return count % 2 == 0 ? even : convolve(even, die, budget);
}

Table add_in_parts(std::span<const Term> terms, const SumShape& shape, Outcome lowest, Budget& budget) {
  Table sum = Table::constant(lowest);
  for (const auto& part : split_into_parts(terms, shape.step)) sum = convolve(sum, add_up(part, 0, budget), budget);
  return sum;
}

}  // namespace

SumShape::SumShape(std::span<const Term> terms) {
  for (const Term& term : terms) step = std::gcd(step, term.die.step());
  step = std::max<Outcome>(step, 1);
  double bits = 0;
  for (const auto& [die, count] : terms) {
    const Outcome steps = (die.max() - die.min()) / step;
    grid_rows += real(count) * real(steps);
    bits += real(count) * bits_of(die.total());
  }
  for (const Term& term : terms)
    rows = std::min(rows * count_multisets(term.die.size(), term.count, grid_rows), grid_rows);
  width = width_for_bits(bits);
}

Weight total_of(std::span<const Term> terms) {
  Weight total = 1;
  for (const auto& [die, count] : terms) total *= checked_power(die.total(), count);
  return total;
}

Weight lowest_count_of(std::span<const Term> terms) {
  Weight rolls = 1;
  for (const auto& [die, count] : terms) rolls *= checked_power(die.count(0), count);
  return rolls;
}

double add_up_cost(std::span<const Term> terms) {
  const std::optional<Plan> plan = plan_within_limits(terms);
  return plan ? plan->cost : unbounded;
}

bool is_affordable(std::span<const Term> terms) {
  const std::optional<Plan> plan = plan_within_limits(terms);
  return plan && plan->least_cost() <= limits::exact_work;
}

Table add_up(std::span<const Term> terms, Outcome lowest, Budget& budget) {
  const SumShape shape(terms);
  limits::rows.check(fewest_rows_of(terms));
  const Plan plan = plan_for(terms, shape);
  Weights::check_size(stored_rows(plan, terms, shape), shape.width - 1);
  // Those that convolve pay as they go.
  plan.method < Method::by_halves ? budget.spend(plan.cost) : budget.require(plan.least_cost());
  switch (plan.method) {
    case Method::single_roll:
      return terms[0].die.shifted(lowest - terms[0].die.min());
    case Method::ordinary:
      return sum_ordinary(terms, shape, lowest);
    case Method::small_miller:
      return plan.recurrence->sum(terms, shape, lowest);
    case Method::miller:
      return sum_miller(terms, shape, lowest);
    case Method::by_halves:
      return add_by_halves(terms[0].die.shifted(-terms[0].die.min()), terms[0].count, budget).shifted(lowest);
    case Method::one_by_one:
      return add_one_by_one(terms[0], lowest, budget);
    case Method::in_parts:
      break;
  }
  return add_in_parts(terms, shape, lowest, budget);
}

}  // namespace pipwise::detail
