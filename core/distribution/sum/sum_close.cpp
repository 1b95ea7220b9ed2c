// A sum whose exact counts would be too long, or would serve no purpose.
//
// The dice are doubled, and each table on the way is rounded and loses its tails. Then n dice have about √n rows of a
// few limbs, in place of n rows of n limbs. A table of k of them stands n / k times in the whole, and so does its
// error.
#include <algorithm>
#include <cmath>

#include "distribution/combine.hpp"
#include "distribution/convolve/convolve.hpp"
#include "distribution/mixer.hpp"
#include "distribution/rounding.hpp"
#include "distribution/sum/sum_methods.hpp"
#include "distribution/trials.hpp"

namespace pipwise::detail {
namespace {

/// Up to this many binary digits, like ordinary dice are added exactly, as that is quicker.
constexpr double longest_ordinary = 2048;

bool are_trials(const Term& term) { return term.die.size() == 2 && term.count > 16 && real(term.count) <= most_trials; }

/// Nearly all of a bell curve lies within this many deviations.
constexpr double deviations = 16;
constexpr double usual_width = 3;

/// About the likely ways in which the dice share out among their faces.
double likely_shares_of(const Term& term) {
  const Divider total(to_limbs(term.die.total()));
  double shares = 1;
  double most = 1;
  for (std::size_t row = 0; row < term.die.size() && shares < 1e100; ++row) {
    const double counts = 8 + deviations * std::sqrt(real(term.count) * total.quotient(term.die.weight(row)));
    shares *= counts;
    most = std::max(most, counts);
  }
  // The commonest face takes the dice that are left.
  return shares / most;
}

/// Whether few faces lie so far apart that each way to share the dice has a sum of its own, as the fields of a record
/// do.
bool is_sparse(const Term& term) {
  return term.die.size() > 2 && term.die.size() < 8 && real(term.count) <= most_trials &&
         likely_shares_of(term) <= likely_rows_of({&term, 1});
}

/// The die starts at 0.
Table copies_of(const Table& die, std::uint64_t count, double error, Budget& budget);

/// So many dice show the top face, and the others are a smaller die.
Table copies_by_face(const Table& die, std::uint64_t count, double error, Budget& budget) {
  const Table rest = select(die, [&](Outcome face) { return face < die.max(); }, budget);
  const Table tops = successes_in(static_cast<Outcome>(count), die.total() - rest.total(), rest.total(), error, budget);
  Mixer mixer(budget);
  for (std::size_t row = 0; row < tops.size(); ++row) {
    const Table others = copies_of(rest, count - static_cast<std::uint64_t>(tops.outcome(row)), error, budget);
    mixer.add(tops.count(row), others.shifted(tops.outcome(row) * die.max()));
  }
  return without_tails(mixer.finish().plus(tops.accuracy()), error, budget);
}

Table copies_of(const Table& die, std::uint64_t count, double error, Budget& budget) {
  const Term term{die, count};
  if (count == 0) return Table::constant(0);
  if (count == 1 || die.size() == 1) return without_tails(die, error, budget);
  if (are_trials(term))
    return successes_in(static_cast<Outcome>(count), die.count(1), die.count(0), error, budget).scaled(die.max(), 0);
  if (die.is_uniform() && real(count) * bits_of(die.total()) <= longest_ordinary)
    return without_tails(add_up({&term, 1}, 0, budget), error, budget);
  if (is_sparse(term)) return copies_by_face(die, count, error, budget);
  const Table half = copies_of(die, count / 2, error / 2, budget);
  const Table even = without_tails(convolve(half, half, budget), error, budget);
  return count % 2 == 0 ? even : without_tails(convolve(even, shortened(die, error, budget), budget), error, budget);
}

double closely_cost(std::span<const Term> terms) {
  double cost = 0;
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const double rows = likely_rows_of(terms.subspan(at, 1));
    // The doublings before the last come to about twice as much.
    if (terms[at].count > 1 && !are_trials(terms[at]) && !is_sparse(terms[at]))
      cost += 3 * convolve_cost({rows / 1.5, usual_width}, {rows / 1.5, usual_width});
    cost += 10 * row_overhead * rows;
    if (at > 0) cost += convolve_cost({likely_rows_of(terms.first(at)), usual_width}, {rows, usual_width});
  }
  return cost;
}

}  // namespace

Moments rough_moments_of(const Table& die, const Scale* scale) {
  const Divider total(to_limbs(die.total()));
  Moments moments;
  double chances = 0;
  // Welford's method, since a difference of two moments would lose a small variance.
  for (std::size_t row = 0; row < die.size(); ++row) {
    const double chance = std::max(total.quotient(die.weight(row)), least_chance);
    const double gap = (scale ? scale->nearest(die.outcome(row)) : real(die.outcome(row))) - moments.mean;
    const double share = chance / (chances + chance);
    moments.variance += chances * share * gap * gap;
    moments.mean += share * gap;
    chances += chance;
  }
  return moments;
}

double likely_rows_of(std::span<const Term> terms) {
  const SumShape shape(terms);
  double variance = 0;
  double longest = 0;
  double shares = 1;
  for (const Term& term : terms) {
    variance += real(term.count) * rough_moments_of(term.die).variance;
    longest = std::max(longest, real(term.die.size()));
    shares *= likely_shares_of(term);
  }
  return std::min({shape.rows, shares, longest + deviations * std::sqrt(variance) / real(shape.step)});
}

Table add_up_closely(std::span<const Term> terms, double error, Budget& budget) {
  for (const Term& term : terms) budget.spend(real(terms.size() + 1) * 2 * cost_of_pass(term.die));
  const double cost = closely_cost(terms);
  if (add_up_cost(terms) <= cost) return without_tails(add_up(terms, 0, budget).with({}), error, budget);
  limits::rows.check(likely_rows_of(terms));
  // Whatever uses so large a table needs at least as much again.
  budget.require(2 * cost);
  const double each = error / 4 / real(terms.size());
  Table sum;
  for (const auto& [die, count] : terms) {
    const Table part = copies_of(die.shifted(-die.min()).with({}), count, each, budget);
    sum = sum.empty() ? part : without_tails(convolve(sum, part, budget), each, budget);
  }
  return sum;
}

}  // namespace pipwise::detail
