#include "distribution/statistics.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "distribution/combine.hpp"
#include "plain.hpp"

namespace pipwise::tests {
namespace {

bool is_close(double chance, const Weight& count, const Weight& total) {
  const double expected = std::ldexp(((count << 900) / total).convert_to<double>(), -900);
  return std::abs(chance - expected) <= 1e-15 * expected;
}

Sum random_sum(Random& random, Budget& budget) {
  const Table die = random.die(6);
  Sum sum = Sum(die, 1 + random.below(die.max() > 100 || die.width() > 1 ? 3 : 70)) + Sum(random.between(-9, 9));
  if (random.one_in(3)) sum += Sum(random.die(3), 2);
  return random.one_in(4) ? Sum(sum.table(budget).scaled(random.between(1, 100'000'000), 0)) : sum;
}

}  // namespace

TEST_CASE("columns and running totals agree with plain sums") {
  Random random(8);
  Budget budget = unlimited();
  for (int round = 0; round < 200; ++round) {
    const Table table = random_sum(random, budget).table(budget);
    const Columns columns = columns_of(table, budget);
    Weight below = 0;
    for (std::size_t row = 0; row < table.size(); below += table.count(row++)) {
      CAPTURE(round, row);
      REQUIRE(columns.counts.before(row) == below);
      REQUIRE(is_close(columns.probabilities[row], table.count(row), table.total()));
      REQUIRE(is_close(columns.at_least[row], table.total() - below, table.total()));
      REQUIRE(is_close(columns.at_most[row], below + table.count(row), table.total()));
    }
    CHECK(columns.counts.before(table.size()) == table.total());
  }
}

TEST_CASE("the moments of two rows are in lowest terms, whether or not their base is known") {
  Random random(10);
  Budget budget = unlimited();
  for (int round = 0; round < 300; ++round) {
    const Weight base = random.one_in(4) ? random.weight(2) + 1 : Weight(random.between(2, 60));
    const Weight total = pow(base, static_cast<unsigned>(random.between(1, 300)));
    const Weight yes = pow(Weight(random.between(1, 60)), static_cast<unsigned>(random.below(200))) % total;
    const Outcome gap = random.between(1, 3);
    const Outcome low = random.between(-1, 1);
    const Table table = yes_or_no(yes, total - yes, random.one_in(4) ? 0 : base).scaled(gap, low);
    const Statistics got = statistics_of(columns_of(table, budget).counts, Sum(table), budget);
    CAPTURE(round);
    CHECK(got.exact_mean == reduced(total * low + yes * gap, total));
    CHECK(got.exact_variance == reduced(yes * (total - yes) * gap * gap, total * total));
  }
}

TEST_CASE("statistics agree with their definitions") {
  Random random(9);
  Budget budget = unlimited();
  for (int round = 0; round < 300; ++round) {
    const Sum dice = random_sum(random, budget);
    const Table table = dice.table(budget);
    const Weight& total = table.total();
    Weight sum;
    Weight squares;
    Weight below;
    Weight greatest;
    Outcome median = 0;
    std::vector<Outcome> modes;
    for (const auto& [outcome, count] : plain(table)) {
      sum += count * outcome;
      squares += count * outcome * outcome;
      if (2 * below < total) median = outcome;
      below += count;
      if (count > greatest) modes.clear();
      if (count >= greatest) modes.push_back(outcome);
      greatest = std::max(greatest, count);
    }
    const Statistics got = statistics_of(columns_of(table, budget).counts, dice, budget);
    CAPTURE(round);
    CHECK(got.exact_mean == reduced(sum, total));
    CHECK(got.exact_variance == reduced(squares * total - sum * sum, total * total));
    CHECK(got.median == median);
    CHECK(got.modes == modes);
  }
}

}  // namespace pipwise::tests
