#include "distribution/ways.hpp"

#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "plain.hpp"

namespace pipwise::tests {
namespace {

std::vector<Way> plain_ways(const Sum& sum, Outcome total, bool ordered) {
  std::vector<Plain> dice;
  for (const auto& [die, count] : sum.terms()) dice.insert(dice.end(), static_cast<std::size_t>(count), plain(die));
  std::map<std::vector<Outcome>, Weight> counts;
  each_roll(dice, [&](std::vector<Outcome> faces, const Weight& weight) {
    if (std::accumulate(faces.begin(), faces.end(), sum.bonus()) != total) return;
    auto group = faces.begin();
    for (const Term& term : sum.terms()) {
      const auto start = std::exchange(group, group + static_cast<std::ptrdiff_t>(term.count));
      if (!ordered) std::sort(start, group);
    }
    counts[faces] += weight;
  });
  std::vector<Way> ways;
  for (const auto& [faces, count] : counts) ways.push_back({faces, count});
  return ways;
}

}  // namespace

TEST_CASE("every page of ways agrees with listing every roll") {
  Random random(10);
  Budget budget = unlimited();
  for (int round = 0; round < 400; ++round) {
    Sum sum(random.between(-3, 3));
    for (std::size_t kinds = 1 + random.below(2); kinds > 0; --kinds) sum += Sum(random.die(5), 1 + random.below(3));
    const Table table = sum.table(budget);
    const Outcome total = table.outcome(random.below(table.size())) + (random.one_in(8) ? 1 : 0);
    const bool ordered = random.one_in(2);
    const std::vector<Way> all = plain_ways(sum, total, ordered);
    CAPTURE(round);
    CHECK(list_ways(sum, total, {0, 100'000, ordered}, budget).rows == all);

    const std::size_t offset = random.below(all.size() + 2);
    const std::size_t limit = random.below(5);
    const auto at = [&](std::size_t row) {
      return all.begin() + static_cast<std::ptrdiff_t>(std::min(row, all.size()));
    };
    const Ways page = list_ways(sum, total, {offset, limit, ordered}, budget);
    CHECK(page.rows == std::vector<Way>(at(offset), at(offset + limit)));
    CHECK(page.more == (offset + limit < all.size()));
  }
}

}  // namespace pipwise::tests
