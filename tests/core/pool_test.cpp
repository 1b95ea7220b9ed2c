#include <catch2/catch_test_macros.hpp>

#include "plain.hpp"
#include "pool/questions.hpp"
#include "pool/sorted_rolls.hpp"

namespace pipwise::tests {
namespace {

Outcome plain_answer(std::vector<Outcome> roll, const WindowQuestion& question) {
  std::ranges::sort(roll, std::greater<>());
  std::map<Outcome, Outcome> showing;
  for (const auto& [first, last] : question.windows) {
    for (std::uint64_t position = first; position < last; ++position)
      ++showing[roll[static_cast<std::size_t>(position)]];
  }
  Outcome answer = 0;
  for (const auto& [face, dice] : showing) {
    Outcome run = 0;
    while (showing.contains(face + run)) ++run;
    if (question.fold == Fold::sum) answer += dice * (question.score ? question.score(face) : face);
    if (question.fold != Fold::sum) answer = std::max(answer, question.fold == Fold::largest_set ? dice : run);
  }
  return answer;
}

std::vector<Plain> dice_of(FixedPool fixed) {
  std::vector<Plain> dice;
  for (const auto& [die, count] : fixed) dice.insert(dice.end(), static_cast<std::size_t>(count), plain(die));
  return dice;
}

Plain plain_table(FixedPool fixed, const WindowQuestion& question) {
  Plain counts;
  each_roll(dice_of(fixed),
            [&](const auto& roll, const Weight& weight) { counts[plain_answer(roll, question)] += weight; });
  return counts;
}

WindowQuestion random_question(Random& random, std::size_t dice) {
  constexpr std::array folds{Fold::sum, Fold::largest_set, Fold::longest_run};
  WindowQuestion question{random.one_in(2) ? Fold::sum : folds[random.below(folds.size())], {}, {}};
  for (std::size_t left = random.one_in(4) ? 2 : 1; left > 0; --left) {
    const std::size_t first = random.one_in(2) ? 0 : random.below(dice + 1);
    question.windows.push_back({first, random.one_in(3) ? dice : first + random.below(dice - first + 1)});
  }
  if (question.fold == Fold::sum && random.one_in(2))
    question.score = [bound = random.between(-1, 3)](Outcome face) { return face >= bound ? 1 : 0; };
  return question;
}

std::vector<Question> about_one_roll(FixedPool fixed, std::span<const WindowQuestion> questions) {
  std::vector<Pool> dice;
  for (const auto& [die, count] : fixed) dice.push_back(Pool(Die::of(die)).repeated(count));
  const Pool all = Pool::join(dice).rolled();
  std::vector<Question> asked;
  for (const auto& [fold, windows, score, error] : questions) {
    std::vector<Pool> parts;
    for (const auto& [first, last] : windows) parts.push_back(all.kept({{true, true, last}, {false, true, first}}));
    asked.push_back({Pool::join(parts), fold, score});
  }
  return asked;
}

}  // namespace

TEST_CASE("keeping and single positions are exact for all small sizes") {
  Random random(11);
  Budget budget = unlimited();
  for (int round = 0; round < 200; ++round) {
    const Term dice{random.die(4), 1 + random.below(5)};
    for (std::uint64_t kept = 1; kept <= dice.count; ++kept) {
      CAPTURE(round, kept);
      CHECK(plain(keep_position(dice, kept - 1, budget)) ==
            plain_table({&dice, 1}, {Fold::sum, {{kept - 1, kept}}, {}}));
      if (dice.die.size() == 1 || dice.die.max() > 100) continue;
      CHECK(plain(keep_highest(dice, kept, budget)) == plain_table({&dice, 1}, {Fold::sum, {{0, kept}}, {}}));
    }
  }
}

TEST_CASE("the formulas agree with the walk over faces where counts take many limbs") {
  Random random(12);
  Budget budget = unlimited();
  for (int round = 0; round < 40; ++round) {
    const Table die = random.die(6);
    if (die.max() > 100) continue;
    const Term dice{die, 20 + random.below(25)};
    const std::uint64_t kept = 1 + random.below(20);
    for (const Window window : {Window{0, kept}, Window{kept - 1, kept}, Window{dice.count - kept, dice.count}}) {
      // A second window, though empty, rules out the formulas.
      CAPTURE(round, window.first, window.last);
      CHECK(answer({&dice, 1}, {Fold::sum, {window}, {}}, budget) ==
            answer({&dice, 1}, {Fold::sum, {window, {0, 0}}, {}}, budget));
    }
  }
}

TEST_CASE("keeping the highest of unlike dice agrees with the walk over faces") {
  Random random(19);
  Budget budget = unlimited();
  for (int round = 0; round < 200; ++round) {
    std::vector<Term> fixed;
    while (fixed.size() < 2 + random.below(2)) {
      const Table die = random.die(6);
      if (die.max() < 100) fixed.push_back({die, 1 + random.below(6)});
    }
    const std::uint64_t kept = 1 + random.below(static_cast<std::size_t>(size_of(fixed)));
    CAPTURE(round);
    CHECK(keep_highest_mixed(fixed, kept, budget) == answer(fixed, {Fold::sum, {{0, kept}, {0, 0}}, {}}, budget));
  }
}

TEST_CASE("dice that stand in ranks agree with listing every roll") {
  Random random(20);
  Budget budget = unlimited();
  for (int round = 0; round < 300; ++round) {
    std::vector<Term> fixed;
    Outcome top = -3;
    for (std::size_t kinds = 2 + random.below(2); kinds > 0; --kinds) {
      const Table die = random.die(3);
      const Table raised = die.shifted(top + random.between(-1, 2) - die.min());
      fixed.insert(random.one_in(2) ? fixed.begin() : fixed.end(), {raised, 1 + random.below(2)});
      top = raised.max();
    }
    WindowQuestion question = random_question(random, static_cast<std::size_t>(size_of(fixed)));
    question.fold = Fold::sum;
    question.windows.resize(1);
    CAPTURE(round);
    CHECK(plain(answer(fixed, question, budget)) == plain_table(fixed, question));
  }
}

TEST_CASE("any questions of any fixed pool agree with listing every roll") {
  Random random(13);
  Budget budget = unlimited();
  for (int round = 0; round < 700; ++round) {
    std::vector<Term> fixed;
    for (std::size_t kinds = 1 + random.below(3); kinds > 0; --kinds)
      fixed.push_back({random.die(4), 1 + random.below(2)});
    const auto size = static_cast<std::size_t>(size_of(fixed));
    const std::vector<WindowQuestion> questions{random_question(random, size), random_question(random, size)};
    CAPTURE(round);
    CHECK(plain(answer(fixed, questions[0], budget)) == plain_table(fixed, questions[0]));

    AnswerBook book(2);
    const Plain got = plain(ask(about_one_roll(fixed, questions), book, budget));
    Plain expected;
    each_roll(dice_of(fixed), [&](const auto& roll, const Weight& weight) {
      expected[book.number_of(std::array{plain_answer(roll, questions[0]), plain_answer(roll, questions[1])})] +=
          weight;
    });
    CHECK(got == expected);
  }
}

TEST_CASE("sorted rolls come in order, with the weights of all their orderings") {
  Random random(17);
  Budget budget = unlimited();
  using Rolls = std::vector<std::pair<std::vector<Outcome>, Weight>>;
  for (int round = 0; round < 150; ++round) {
    const Term dice{random.die(4), 1 + random.below(5)};
    const bool descending = random.one_in(2);
    std::map<std::vector<Outcome>, Weight> weights;
    each_roll(dice_of({&dice, 1}), [&](std::vector<Outcome> roll, const Weight& weight) {
      std::ranges::sort(roll);
      if (descending) std::ranges::reverse(roll);
      weights[roll] += weight;
    });
    Rolls got;
    const auto note = [&](std::span<const Outcome> roll, ConstRow weight) {
      got.emplace_back(std::vector(roll.begin(), roll.end()), to_weight(weight));
    };
    each_sorted_roll(dice, descending, note, budget);
    CHECK(got == (descending ? Rolls(weights.rbegin(), weights.rend()) : Rolls(weights.begin(), weights.end())));
  }
}

TEST_CASE("a random number of dice agrees with mixing plain sums") {
  Random random(14);
  Budget budget = unlimited();
  for (int round = 0; round < 150; ++round) {
    const Table faces = random.die(3);
    const Table die = faces.shifted(random.between(-1, 2) - faces.min());
    const Table rolled = random.die(4);
    if (rolled.max() > 100) continue;
    const Table counts = rolled.shifted(random.between(0, 2) - rolled.min());
    Plain expected;
    for (const auto& [count, chance] : plain(counts)) {
      const Term dice{die, static_cast<std::uint64_t>(count)};
      const Weight factor = chance * pow(die.total(), static_cast<unsigned>(counts.max() - count));
      for (const auto& [sum, weight] : plain_sum({&dice, 1})) expected[sum] += weight * factor;
    }
    CAPTURE(round);
    CHECK(in_lowest_terms(plain(sum_random_count(Sum(die, 1), counts, budget))) == in_lowest_terms(expected));
  }
}

}  // namespace pipwise::tests
