#include "pool/fixed_pool.hpp"

#include <array>
#include <cmath>

#include "distribution/combine.hpp"
#include "distribution/convolve/convolve.hpp"
#include "distribution/face_runs.hpp"
#include "distribution/rounding.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail {
namespace {

/// `keep_highest_mixed` takes the dice one by one, while the walk over faces does not mind how many are dropped.
constexpr std::uint64_t most_dice_per_kept = 8;

/// Each rank of dice that is split off takes a few frames of the stack.
constexpr std::size_t most_ranks = 8;

/// The formulas work on every step from the lowest face to the highest, so they lose where few of those are faces.
bool suits_formula(FixedPool fixed, std::uint64_t kept) {
  const Table& first = fixed[0].die;
  if (fixed.size() == 1) return first.size() > 1 && is_dense(first, first.min(), first.step());
  Outcome lowest = first.min();
  const Table* tallest = &first;
  for (const Term& term : fixed) {
    lowest = std::min(lowest, term.die.min());
    if (term.die.max() > tallest->max()) tallest = &term.die;
  }
  return kept > 1 && size_of(fixed) <= most_dice_per_kept * kept && tallest->size() > 1 &&
         is_dense(*tallest, lowest, 1);
}

Table keep_highest_of(FixedPool fixed, std::uint64_t kept, double error, Budget& budget) {
  return fixed.size() == 1 ? keep_highest(fixed[0], kept, budget, error) : keep_highest_mixed(fixed, kept, budget);
}

Table scored(const Table& faces, const Score& score, Budget& budget) {
  return score ? map_outcomes(faces, score, budget) : faces;
}

/// If one kind of die never shows less than any other, as with the dice that exploded, it takes the first positions in
/// every roll. It and the others are then two independent pools.
std::optional<Table> sum_in_ranks(FixedPool fixed, Window window, const Score& score, Budget& budget) {
  const Term* top = &fixed[0];
  for (const Term& term : fixed) top = term.die.min() > top->die.min() ? &term : top;
  std::vector<Term> others;
  for (const Term& term : fixed) {
    if (&term == top) continue;
    if (term.die.max() > top->die.min()) return {};
    others.push_back(term);
  }
  const Window upper{std::min(window.first, top->count), std::min(window.last, top->count)};
  const Window lower{window.first - upper.first, window.last - upper.last};
  const Table upper_sums = answer({top, 1}, {Fold::sum, {upper}, score}, budget);
  return convolve(upper_sums, answer(others, {Fold::sum, {lower}, score}, budget), budget);
}

std::optional<Table> sum_by_formula(FixedPool fixed, Window window, const Score& score, double error, Budget& budget) {
  const std::uint64_t size = size_of(fixed);
  if (window.size() == size) {
    Sum sum;
    for (const auto& [die, count] : fixed) sum += Sum(scored(die, score, budget), count);
    return sum.table(budget);
  }
  double bits = 0;
  for (const auto& [die, count] : fixed) bits += real(count) * bits_of(die.total());
  // The formulas subtract, so only the walk can round.
  if (window.size() == 0 || (budget.tolerance > 0 && !limits::weight_bits.allows(bits))) return {};
  if (fixed.size() == 1 && window.size() == 1)
    return scored(keep_position(fixed[0], window.first, budget), score, budget);
  if (fixed.size() > 1 && fixed.size() <= most_ranks) {
    if (auto table = sum_in_ranks(fixed, window, score, budget)) return table;
  }
  if (score || (window.first != 0 && window.last != size) || !suits_formula(fixed, window.size())) return {};
  if (window.first == 0) return keep_highest_of(fixed, window.size(), error, budget);
  std::vector<Term> negated;
  for (const auto& [die, count] : fixed) negated.push_back({die.negated(), count});
  return keep_highest_of(negated, window.size(), 0, budget).negated();
}

/// The same dice without the faces that, but for a chance of `error`, only the `dropped` highest of them reach.
std::vector<Term> lowered(FixedPool fixed, std::uint64_t dropped, double error, Budget& budget) {
  // If a mean number of μ dice pass a face, the chance that m do is under (e μ / m)^m.
  const double dice = real(dropped + 1);
  const double most_passing = dice / 2.72 * std::exp2(std::log2(error) / dice) / real(fixed.size());
  Outcome top = -largest_outcome;
  for (const auto& [die, count] : fixed) {
    const Divider total(to_limbs(die.total()));
    std::size_t row = die.size() - 1;
    for (double passing = 0; row > 0 && (passing += real(count) * total.quotient(die.weight(row))) <= most_passing;)
      --row;
    top = std::max(top, die.outcome(row));
  }
  std::vector<Term> lower;
  for (const auto& [die, count] : fixed) {
    const Outcome own = die.outcome(std::min(die.row_from(top), die.size() - 1));
    lower.push_back({map_outcomes(die, [&](Outcome face) { return std::min(face, own); }, budget), count});
  }
  return lower;
}

}  // namespace

std::uint64_t size_of(FixedPool fixed) {
  Outcome size = 0;
  for (const Term& term : fixed) size = checked(size + static_cast<Outcome>(term.count));
  return static_cast<std::uint64_t>(size);
}

Outcome AnswerBook::extend(Outcome roll, Outcome face, Outcome count) {
  return static_cast<Outcome>(rolls_->index_of(std::array{roll, face, count})) + 1;
}

SortedRoll AnswerBook::roll(Outcome answer) const {
  SortedRoll faces;
  while (answer != 0) {
    const Key link = (*rolls_)[static_cast<std::size_t>(answer - 1)];
    faces.emplace_back(link[1], link[2]);
    answer = link[0];
  }
  return faces;
}

Table answer(FixedPool fixed, const WindowQuestion& question, Budget& budget) {
  if (question.error > 0 && question.windows[0].first > 0) {
    const std::vector<Term> lower = lowered(fixed, question.windows[0].first, question.error, budget);
    return answer(lower, {question.fold, question.windows, question.score}, budget)
        .plus({.unfinished = question.error});
  }
  Accuracy accuracy;
  for (const auto& [die, count] : fixed) accuracy += die.accuracy() * real(count);
  const auto finished = [&](const Table& table) { return table.with(accuracy + errors_of(table.accuracy())); };
  if (question.fold == Fold::sum && question.windows.size() == 1) {
    if (auto table = sum_by_formula(fixed, question.windows[0], question.score, question.error, budget))
      return finished(*table);
  }
  std::vector<Pool> dice;
  for (const auto& [die, count] : fixed) dice.push_back(Pool(Die::of(die)).repeated(count));
  const Pool all = Pool::join(std::move(dice)).rolled();
  std::vector<Pool> parts;
  for (const auto& [first, last] : question.windows)
    parts.push_back(all.kept({{true, true, last}, {false, true, first}}));
  if (parts.empty()) parts.push_back(all.kept({{true, true, 0}}));
  const Question whole{Pool::join(std::move(parts)), question.fold, question.score};
  AnswerBook book(1);
  const Table numbers = walk({&whole, 1}, book, budget);
  return finished(map_outcomes(numbers, [&](Outcome number) { return book[number][0]; }, budget));
}

}  // namespace pipwise::detail
