// Pools in which some dice are replaced after they are seen.
#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/mixer.hpp"
#include "pool/measures.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail {

// What follows a face is worth at least some number, and a roll more. So the old dice are asked only for the sum of
// those numbers and for how many of them bring each such roll; the new rolls are then added as plain sums.
//
// In `reroll(8d6 <= 3, 3)`, each die that leaves is worth 1 and brings a roll of 0 to 5. If two leave and the other six
// make 25, the total is 27 and two such rolls, whichever faces the eight showed.
Table ask_replaced(std::span<const Question> questions, std::size_t place, AnswerBook& book, Budget& budget) {
  const Pool::Replaced& replaced = *questions[place].pool.as<Pool::Replaced>();
  const Score& score = questions[place].score;
  std::vector<Table> rolls;
  // By the place of each face, and then for any other face. `brings` is a place in `rolls`, or -1 for no roll.
  std::vector<Outcome> least(replaced.faces.size() + 1);
  std::vector<Outcome> brings(least.size(), -1);
  for (std::size_t at = 0; at < replaced.faces.size(); ++at) {
    const Table worth = answer({replaced.successors[at], Fold::sum, score}, budget).table(budget);
    least[at] = worth.min();
    if (worth.size() == 1) continue;
    const Table more = worth.shifted(-worth.min());
    budget.spend(row_overhead * real(rolls.size()));
    brings[at] = std::ranges::find(rolls, more) - rolls.begin();
    if (brings[at] == std::ssize(rolls)) rolls.push_back(more);
  }
  // The caller's questions, with the sum of `least` at `place`; then a count for each roll; last, the dice that stay.
  std::vector<Question> asked(questions.begin(), questions.end());
  asked[place] = {replaced.leaving, Fold::sum, [&](Outcome face) { return least[replaced.place_of(face)]; }};
  for (Outcome roll = 0; roll < std::ssize(rolls); ++roll) {
    asked.push_back({replaced.leaving, Fold::sum,
                     [&, roll](Outcome face) { return brings[replaced.place_of(face)] == roll ? 1 : 0; }});
  }
  if (replaced.leaves_some()) asked.push_back({replaced.staying(), Fold::sum, score});

  if (asked.size() == questions.size()) return ask(asked, book, budget);
  AnswerBook first(asked.size(), book);
  const Table before = ask(asked, first, budget);
  KeyIndex counts(rolls.size());
  std::vector<Table> sums;
  Mixer mixer(budget);
  for (std::size_t row = 0; row < before.size(); ++row) {
    const Key key = first[before.outcome(row)];
    const Key dice = key.subspan(questions.size(), rolls.size());
    const std::size_t index = counts.index_of(dice);
    if (index == sums.size()) {
      Sum sum;
      for (std::size_t at = 0; at < dice.size(); ++at) sum += Sum(rolls[at], static_cast<std::uint64_t>(dice[at]));
      sums.push_back(sum.table(budget));
    }
    std::vector<Outcome> answers(key.begin(), key.begin() + std::ssize(questions));
    const Outcome so_far = key[place] + (replaced.leaves_some() ? key.back() : 0);
    const auto with = [&](Outcome more) {
      answers[place] = checked(so_far + more);
      return book.number_of(answers);
    };
    mixer.add(before.count(row), map_outcomes(sums[index], with, budget));
  }
  return mixer.finish().plus(before.accuracy());
}

// The last resort, since it has a case for each sorted roll. A die that stays becomes one that shows its face but knows
// what kind it was, so that it can still be rolled again. A die that leaves becomes its successor, not yet rolled.
Pool rolled_out(const Pool& pool, Budget& budget) {
  // Its rolls would be cut loose from the pools that share them.
  if (pool.is_shared()) limits::pool.refuse();
  // After `ro(d4)` the dice are alike within each case, though not across them.
  const Die kind = common_kind(pool, {}, budget);
  const auto* kept = pool.as(Stage::Kind::keep);
  if (const auto* choice = kept && kind.bare.empty() ? kept->inputs[0].as<Pool::Choice>() : nullptr) {
    std::vector<std::pair<Weight, Pool>> cases = choice->cases;
    for (auto& [chance, each] : cases) each = rolled_out(each.kept(kept->stage.rules), budget);
    return Pool::choice(std::move(cases));
  }
  const auto* replaced = pool.as<Pool::Replaced>();
  std::vector<Question> questions{{replaced ? replaced->staying() : pool, Fold::roll}};
  if (replaced) questions.push_back({replaced->leaving, Fold::roll});
  AnswerBook book(questions.size());
  const Table rolls = ask(questions, book, budget);
  // A roll of a few faces takes about this much memory as a pool.
  constexpr double bytes_per_roll = 3000;
  budget.require(real(rolls.size()) * 4 * pool_part_cost);
  limits::memory.check(real(rolls.size() - 1) * bytes_per_roll);
  std::vector<std::pair<Weight, Pool>> cases;
  for (std::size_t row = 0; row < rolls.size(); ++row) {
    std::vector<Pool> dice;
    const Key answers = book[rolls.outcome(row)];
    for (const auto& [face, count] : book.roll(answers[0])) {
      budget.spend(pool_part_cost);
      dice.push_back(showing(face, count, kind.bare.empty() ? common_kind(questions[0].pool, face, budget) : kind));
    }
    for (const auto& [face, count] : book.roll(replaced ? answers[1] : 0))
      dice.push_back(replaced->successors[replaced->place_of(face)].repeated(count));
    cases.emplace_back(rolls.count(row), Pool::join(std::move(dice)));
  }
  return Pool::choice(std::move(cases));
}

}  // namespace pipwise::detail
