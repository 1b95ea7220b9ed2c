#include "distribution/contest.hpp"

#include <catch2/catch_test_macros.hpp>

#include "plain.hpp"

namespace pipwise::tests {
namespace {

void score(Duel& duel, Outcome mine, Outcome theirs, const Weight& weight) {
  (mine > theirs ? duel.win : mine == theirs ? duel.tie : duel.loss) += weight;
}

Duel plain_duel(const Plain& left, const Plain& right) {
  Duel duel;
  each_roll({left, right}, [&](const auto& faces, const Weight& weight) { score(duel, faces[0], faces[1], weight); });
  return duel;
}

}  // namespace

TEST_CASE("standings agree with listing every roll") {
  Random random(6);
  Budget budget = unlimited();
  for (int round = 0; round < 300; ++round) {
    std::vector<Side> sides;
    std::vector<Plain> dice;
    for (std::size_t left = 2 + random.below(3); left > 0; --left) {
      const Sum sum(random.die(3), 1 + random.below(2));
      sides.push_back({sum, sum.table(budget)});
      dice.push_back(plain_sum(sum.terms()));
    }
    Duel first;
    Plain margin;
    std::vector<Weight> outright(dice.size());
    Weight shared_top;
    each_roll(dice, [&](const std::vector<Outcome>& faces, const Weight& weight) {
      const Outcome rival = *std::max_element(faces.begin() + 1, faces.end());
      score(first, faces[0], rival, weight);
      margin[faces[0] - rival] += weight;
      const auto top = std::ranges::max_element(faces);
      (std::ranges::count(faces, *top) > 1 ? shared_top : outright[static_cast<std::size_t>(top - faces.begin())]) +=
          weight;
    });

    const Standings got = standings(sides, budget);
    CAPTURE(round);
    CHECK(got.first == first);
    CHECK(plain(got.margin.value().table) == margin);
    CHECK(got.outright == outright);
    CHECK(got.shared_top == shared_top);
    CHECK(got.pairings.size() == dice.size() * (dice.size() - 1) / 2);
    for (const Pairing& pairing : got.pairings) {
      CHECK(static_cast<const Duel&>(pairing) == plain_duel(dice[pairing.first], dice[pairing.second]));
    }
  }
}

TEST_CASE("a duel of sums is the same on both sides of the switch to the difference") {
  Budget budget = unlimited();
  for (const std::uint64_t count : {250U, 255U, 256U, 260U}) {
    const Sum left(Table::uniform(1, 2), count);
    const Sum right(Table::uniform(0, 2), count);
    CHECK(duel(left, right, budget) == plain_duel(plain(left.table(budget)), plain(right.table(budget))));
  }
}

TEST_CASE("a duel near either end of a sum agrees with the whole table") {
  Random random(8);
  int shortened = 0;
  for (int round = 0; round < 400; ++round) {
    Sum many(random.die(3), 20 + random.below(40));
    if (random.one_in(3)) many += Sum(random.die(3), 1 + random.below(3));
    Budget whole = unlimited();
    const Table table = many.table(whole);
    const std::size_t depth = std::min(random.below(6), table.size() - 1);
    Sum other(table.outcome(random.one_in(2) ? depth : table.size() - 1 - depth) + random.between(-1, 1));
    if (random.one_in(4)) other += Sum(random.die(3), 1);
    const Table others = other.table(whole);
    Budget tail = unlimited();
    CAPTURE(round);
    CHECK(duel(many, other, tail) == duel(table, others, whole));
    if (tail.spent() < whole.spent()) ++shortened;
    CHECK(duel(other, many, whole) == duel(others, table, whole));
  }
  CHECK(shortened > 100);
}

TEST_CASE("a duel near an end needs no table, even one past the limits") {
  Budget budget(1e6);
  const Sum prizes(table_of({{0, 900}, {1, 99}, {Outcome{1} << 40, 1}}), 2500);
  const Weight none = pow(Weight(900), 2500);
  const Weight one = 2500 * 99 * pow(Weight(900), 2499);
  CHECK(duel(prizes, Sum(1), budget) == Duel{pow(Weight(1000), 2500) - none - one, one, none});
}

TEST_CASE("the higher and the lower of two rolls agree with the plain ones") {
  Random random(7);
  Budget budget = unlimited();
  for (int round = 0; round < 300; ++round) {
    const Table a = random.die(8);
    const Table b = random.die(8);
    CHECK(plain(maximum(a, b, budget)) ==
          plain_pairs(plain(a), plain(b), [](Outcome x, Outcome y) { return std::max(x, y); }));
    CHECK(plain(minimum(a, b, budget)) ==
          plain_pairs(plain(a), plain(b), [](Outcome x, Outcome y) { return std::min(x, y); }));
  }
}

}  // namespace pipwise::tests
