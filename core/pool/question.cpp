#include "pool/question.hpp"

#include <array>

#include "distribution/combine.hpp"

namespace pipwise::detail {
namespace {

/// `keep_highest` works on every step from the lowest face to the highest, so it loses where few of them are faces.
constexpr Outcome most_steps_per_face = 8;

bool is_dense(const Table& die) {
  return die.size() > 1 &&
         (die.max() - die.min()) / die.step() <= most_steps_per_face * static_cast<Outcome>(die.size());
}

Table scored(const Table& faces, const Score& score, Budget& budget) {
  return score ? map_outcomes(faces, score, budget) : faces;
}

std::optional<Table> sum_by_formula(Hand hand, Window window, const Score& score, Budget& budget) {
  const std::uint64_t size = size_of(hand);
  if (window.size() == size) {
    Sum sum;
    for (const auto& [die, count] : hand) sum += Sum(scored(die, score, budget), count);
    return sum.table(budget);
  }
  if (hand.size() != 1 || window.size() == 0) return {};
  const auto& [die, count] = hand[0];
  if (window.size() == 1) return scored(keep_position(hand[0], window.first, budget), score, budget);
  if (score || !is_dense(die)) return {};
  if (window.first == 0) return keep_highest(hand[0], window.size(), budget);
  if (window.last == size) return keep_highest({die.negated(), count}, window.size(), budget).negated();
  return {};
}

}  // namespace

std::uint64_t size_of(Hand hand) {
  Outcome size = 0;
  for (const Term& term : hand) size = checked(size + static_cast<Outcome>(term.count));
  return static_cast<std::uint64_t>(size);
}

Outcome AnswerBook::extend(Outcome roll, Outcome face, Outcome count) {
  return static_cast<Outcome>(rolls_.index_of(std::array{roll, face, count})) + 1;
}

std::vector<std::pair<Outcome, std::uint64_t>> AnswerBook::roll(Outcome answer) const {
  std::vector<std::pair<Outcome, std::uint64_t>> faces;
  while (answer != 0) {
    const Key link = rolls_[static_cast<std::size_t>(answer - 1)];
    faces.emplace_back(link[1], link[2]);
    answer = link[0];
  }
  return faces;
}

Table answer(Hand hand, const Question& question, Budget& budget) {
  if (question.ask == Ask::sum && question.windows.size() == 1) {
    if (auto table = sum_by_formula(hand, question.windows[0], question.score, budget)) return *std::move(table);
  }
  AnswerBook book(1);
  const Table numbers = ask(hand, {&question, 1}, book, budget);
  return map_outcomes(numbers, [&](Outcome number) { return book[number][0]; }, budget);
}

}  // namespace pipwise::detail
