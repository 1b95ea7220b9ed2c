#include "distribution/contest.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/combine.hpp"
#include "distribution/convolve/convolve.hpp"
#include "distribution/rounding.hpp"
#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {
namespace {

/// The margin is an extra, so it may not take the work that the lines after it need.
constexpr double margin_share = 0.25;

/// Up to this many limbs in either table, a product in the pass costs no more than a row of the difference.
constexpr std::size_t widest_cheap_pass = 8;

double cost_of_products(Extent left, Extent right) {
  return (left.rows + right.rows) * ((left.width + 1) * (right.width + 1) + row_overhead);
}

Duel duel_from(const Table& margin, Budget& budget) {
  budget.spend(cost_of_pass(margin));
  Weights signs(3, margin.width());
  for (std::size_t row = 0; row < margin.size(); ++row) {
    const Outcome outcome = margin.outcome(row);
    add(signs[(outcome <= 0 ? 1U : 0U) + (outcome < 0 ? 1U : 0U)], margin.weight(row));
  }
  return {to_weight(signs[0]), to_weight(signs[1]), to_weight(signs[2])};
}

/// Counts the rolls in which `left` loses or ties, which are the lowest rows of the difference, and takes the wins from
/// the total. Nothing unless that beats even the pass over both tables, as a sweep may have those already.
std::optional<Duel> duel_by_tail(const Sum& left, const Sum& right, Budget& budget) {
  const double bits = left.bits() + right.bits();
  if (bits <= 2 * limb_bits || !limits::weight_bits.allows(bits) ||
      is_too_long(bits, left.accuracy() + right.accuracy(), budget))
    return {};
  std::vector<Term> terms(left.terms().begin(), left.terms().end());
  terms.insert(terms.end(), right.terms().begin(), right.terms().end());
  SumShape shape(terms);
  const Outcome reach = right.max() - left.min();
  const Outcome last_row = std::max<Outcome>(reach / shape.step, 0);
  shape.grid_rows = real(last_row + 1);
  const double cost = sum_miller_cost(terms, shape);
  const SumShape lefts(left.terms());
  const SumShape rights(right.terms());
  if (cost > cost_of_products({lefts.rows, lefts.width}, {rights.rows, rights.width}) ||
      !limits::memory.allows(shape.grid_rows * shape.width * sizeof(Limb)))
    return {};
  // The total and the first row are each a product of powers.
  budget.spend(cost + 2 * std::sqrt(real(terms.size())) * cost_of_power(shape.width));
  for (Term& term : std::span(terms).subspan(left.terms().size())) {
    budget.spend(cost_of_pass(term.die));
    term.die = term.die.negated();
  }
  const Weight total = total_of(terms);
  const Weights counts = miller_counts(terms, shape, width_of(total));
  Weights signs(2, counts.width());
  for (std::size_t row = 0; row < counts.size() && reach >= 0; ++row)
    add(signs[static_cast<Outcome>(row) * shape.step < reach ? 1 : 0], counts[row]);
  const Weight tie = to_weight(signs[0]);
  const Weight loss = to_weight(signs[1]);
  return Duel{total - tie - loss, tie, loss};
}

/// Whether a contest of two is not exact, or would be too much work so.
bool is_close_contest(const Table& left, const Table& right) {
  return left.accuracy().error() + right.accuracy().error() > 0 ||
         cost_of_products(extent_of(left), extent_of(right)) > limits::exact_work;
}

std::optional<Side> try_margin(const Sum& left, const Sum& right, bool may_round, double share, Budget& budget) {
  const auto margin = [&]() -> std::optional<Side> {
    const Sum difference = left - right;
    if (!may_round && difference.is_rounded(budget)) return {};
    return Side{difference, difference.table(budget)};
  };
  return budget.attempt(share, margin).value_or(std::nullopt);
}

/// Refuses at once what `best_of_others` and the duels with those could not pay for. The best of some sides is as wide
/// as all of them together, and has at least the rows of any whose lowest outcome is the highest.
void check_many(std::span<const Side> sides, const Budget& budget) {
  const auto best_of = [](std::span<const Side> some) {
    Extent extent{0, 0};
    Outcome lowest = -largest_outcome;
    for (const Side& side : some) {
      extent.width += bits_of(side.table.total()) / limb_bits;
      if (side.table.min() >= lowest) extent.rows = real(side.table.size());
      lowest = std::max(lowest, side.table.min());
    }
    return extent;
  };
  double cost = 0;
  for (std::size_t side = 1; side + 1 < sides.size(); ++side)
    cost += cost_of_products(best_of(sides.first(side)), best_of(sides.subspan(side + 1)));
  budget.require(cost);
}

/// For each side, the best of the others: the best of those before it against the best of those after it.
std::vector<Table> best_of_others(std::span<const Side> sides, Budget& budget) {
  const std::size_t last = sides.size() - 1;
  std::vector<Table> best(sides.size());
  best[last - 1] = sides[last].table;
  for (std::size_t side = last - 1; side > 0; --side) best[side - 1] = maximum(sides[side].table, best[side], budget);
  Table before = sides[0].table;
  for (std::size_t side = 1; side < last; ++side) {
    best[side] = maximum(before, best[side], budget);
    before = maximum(before, sides[side].table, budget);
  }
  best[last] = before;
  return best;
}

Standings standings_of_two(const Side& left, const Side& right, Budget& budget) {
  const bool is_close = is_close_contest(left.table, right.table);
  std::optional<Side> margin = try_margin(left.sum, right.sum, is_close, margin_share, budget);
  const Duel first = margin ? duel_from(margin->table, budget) : duel(left.table, right.table, budget);
  const Accuracy own = margin ? errors_of(margin->table.accuracy()) : Accuracy();
  return {first, std::move(margin), {first.win, first.loss}, first.tie, {{first, 0, 1}}, own};
}

/// They have a margin only if they can share a short denominator.
Standings standings_of_fractions(std::span<const Side> sides, Budget& budget) {
  std::vector<Scaled> scaled;
  for (const auto& [sum, table, scale] : sides) {
    if (scale.numerators.empty())
      scaled.push_back({sum, static_cast<Outcome>(static_cast<std::uint64_t>(scale.denominator))});
  }
  if (scaled.size() < sides.size() || !share_denominator(scaled, budget)) {
    Standings result = standings(by_rank(sides, budget), budget);
    result.margin.reset();
    return result;
  }
  std::vector<Side> numerators;
  for (const Scaled& each : scaled) numerators.push_back({each.sum, each.sum.table(budget)});
  Standings result = standings(numerators, budget);
  if (!result.margin) return result;
  const auto [sum, denominator] = in_lowest_terms({result.margin->sum, scaled[0].denominator}, budget);
  result.margin = {sum, denominator == scaled[0].denominator ? result.margin->table : sum.table(budget), {denominator}};
  return result;
}

/// A table whose outcomes have the signs of those that the side's stand for.
Table signs_of(const Side& side, Budget& budget) {
  if (side.scale.numerators.empty()) return side.table;
  return map_outcomes(side.table, [&](Outcome place) { return side.scale.numerator(place).sign(); }, budget);
}

}  // namespace

Duel duel(const Table& left, const Table& right, Budget& budget) {
  // A plain die against a number needs no pass over its faces.
  for (const bool is_left : {true, false}) {
    const Table& die = is_left ? left : right;
    const Table& number = is_left ? right : left;
    if (number.total() != 1 || !die.is_uniform()) continue;
    budget.spend(40 * row_overhead);
    const std::size_t below = die.row_from(number.min());
    const std::size_t tie = die.contains(number.min()) ? 1 : 0;
    const std::size_t above = die.size() - below - tie;
    return {is_left ? above : below, tie, is_left ? below : above};
  }
  budget.spend(cost_of_products(extent_of(left), extent_of(right)));
  const Weight total = left.total() * right.total();
  Limbs win(width_of(total));
  Limbs tie(win.size());
  Limbs below(right.width());
  std::size_t next = 0;
  for (std::size_t row = 0; row < left.size(); ++row) {
    const Outcome outcome = left.outcome(row);
    while (next < right.size() && right.outcome(next) < outcome) add(below, right.weight(next++));
    add_product(win, left.weight(row), below);
    if (next < right.size() && right.outcome(next) == outcome) add_product(tie, left.weight(row), right.weight(next));
  }
  return {to_weight(win), to_weight(tie), total - to_weight(win) - to_weight(tie)};
}

Duel duel(const Sum& left, const Sum& right, Budget& budget, Accuracy* accuracy) {
  if (accuracy) *accuracy = left.accuracy() + right.accuracy();
  const bool from_top = left.max() - right.min() < right.max() - left.min();
  if (std::optional<Duel> odds = duel_by_tail(from_top ? right : left, from_top ? left : right, budget)) {
    if (from_top) odds->win.swap(odds->loss);
    return *odds;
  }
  Table lefts = left.table(budget);
  Table rights = right.table(budget);
  const bool wide = std::min(lefts.width(), rights.width()) > widest_cheap_pass;
  if (wide && left.is_ordinary() && right.is_ordinary()) {
    if (const auto margin = try_margin(left, right, false, 1, budget)) return duel_from(margin->table, budget);
  }
  shorten_both(lefts, rights, cost_of_products(extent_of(lefts), extent_of(rights)), budget);
  if (accuracy) *accuracy = lefts.accuracy() + rights.accuracy();
  return duel(lefts, rights, budget);
}

Table maximum(const Table& left, const Table& right, Budget& budget) {
  budget.spend(cost_of_products(extent_of(left), extent_of(right)));
  Weight total = left.total() * right.total();
  std::vector<Outcome> outcomes;
  Weights weights(0, width_of(total));
  Limbs left_below(left.width());
  Limbs right_below(right.width());
  const Outcome lowest = std::max(left.min(), right.min());
  for (std::size_t i = 0, j = 0; i < left.size() || j < right.size();) {
    const bool from_left = j == right.size() || (i < left.size() && left.outcome(i) <= right.outcome(j));
    const Outcome outcome = from_left ? left.outcome(i) : right.outcome(j);
    const ConstRow left_weight = from_left ? left.weight(i++) : ConstRow();
    const ConstRow right_weight = j < right.size() && right.outcome(j) == outcome ? right.weight(j++) : ConstRow();
    add(right_below, right_weight);
    if (outcome >= lowest) {
      outcomes.push_back(outcome);
      const Row weight = weights.append();
      add_product(weight, left_weight, right_below);
      add_product(weight, right_weight, left_below);
    }
    add(left_below, left_weight);
  }
  return Table(std::move(outcomes), std::move(weights), std::move(total)).with(left.accuracy() + right.accuracy());
}

Table minimum(const Table& left, const Table& right, Budget& budget) {
  return maximum(left.negated(), right.negated(), budget).negated();
}

Standings standings(std::span<const Side> sides, Budget& budget) {
  if (std::ranges::any_of(sides, [](const Side& side) { return side.scale.denominator != 1; }))
    return standings_of_fractions(sides, budget);
  if (sides.size() == 2) return standings_of_two(sides[0], sides[1], budget);
  check_many(sides, budget);
  const std::vector<Table> rivals = best_of_others(sides, budget);
  Standings result;
  result.first = duel(sides[0].table, rivals[0], budget);
  result.shared_top = result.first.total();
  for (std::size_t side = 0; side < sides.size(); ++side) {
    result.outright.push_back(side == 0 ? result.first.win : duel(sides[side].table, rivals[side], budget).win);
    result.shared_top -= result.outright.back();
    for (std::size_t other = side + 1; other < sides.size(); ++other) {
      result.pairings.push_back({duel(sides[side].table, sides[other].table, budget), side, other});
    }
  }
  const bool is_close = sides[0].table.accuracy().error() + rivals[0].accuracy().error() > 0;
  result.margin = try_margin(sides[0].sum, Sum(rivals[0]), is_close, margin_share, budget);
  if (result.margin) result.linked = errors_of(result.margin->table.accuracy());
  return result;
}

Standings standings(std::size_t sides, const Lead& lead_of, Budget& budget) {
  Standings result;
  std::vector<Duel> against_all;
  Weight total = 1;
  const auto lead = [&](std::size_t side, const std::vector<std::size_t>& rivals) {
    const Side own = lead_of(side, rivals);
    result.linked += own.table.accuracy();
    if (side == 0) result.margin = own;
    return signs_of(own, budget);
  };
  for (std::size_t side = 0; side < sides; ++side) {
    std::vector<std::size_t> others;
    for (std::size_t other = 0; other < sides; ++other) {
      if (other != side) others.push_back(other);
      if (other > side) result.pairings.push_back({duel_from(lead(side, {other}), budget), side, other});
    }
    // This comes last, so it is the margin that stays.
    const Table margin = lead(side, others);
    against_all.push_back(duel_from(margin, budget));
    total *= margin.total() / greatest_common_divisor(total, margin.total());
  }
  const auto scaled = [&](const Duel& odds) {
    const Weight factor = total / odds.total();
    return Duel{odds.win * factor, odds.tie * factor, odds.loss * factor};
  };
  result.first = scaled(against_all[0]);
  result.shared_top = total;
  for (const Duel& odds : against_all) result.shared_top -= result.outright.emplace_back(scaled(odds).win);
  return result;
}

}  // namespace pipwise::detail
