#include "plain.hpp"

#include <catch2/catch_test_macros.hpp>
#include <limits>

namespace pipwise::tests {

Budget unlimited() { return Budget(std::numeric_limits<double>::infinity()); }

Plain plain(const Table& table) {
  Plain counts;
  bool ascending_and_positive = true;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const Weight& count = counts[table.outcome(row)] = table.count(row);
    ascending_and_positive =
        ascending_and_positive && count > 0 && (row == 0 || table.outcome(row - 1) < table.outcome(row));
  }
  REQUIRE(ascending_and_positive);
  REQUIRE(total_of(counts) == table.total());
  REQUIRE(table.width() >= width_of(table.total()));
  return counts;
}

Weight total_of(const Plain& counts) {
  Weight total = 0;
  for (const auto& [outcome, count] : counts) total += count;
  return total;
}

Plain in_lowest_terms(Plain counts) {
  Weight divisor = 0;
  for (const auto& [outcome, count] : counts) divisor = gcd(divisor, count);
  for (auto& [outcome, count] : counts) count /= divisor;
  return counts;
}

Table table_of(const Plain& counts) {
  std::vector<Outcome> outcomes;
  Weights weights(0, width_of(total_of(counts)));
  for (const auto& [outcome, count] : counts) {
    outcomes.push_back(outcome);
    assign(weights.append(), to_limbs(count));
  }
  return {outcomes, weights, total_of(counts)};
}

Plain plain_pairs(const Plain& left, const Plain& right, const std::function<Outcome(Outcome, Outcome)>& operation) {
  Plain counts;
  for (const auto& [x, x_count] : left) {
    for (const auto& [y, y_count] : right) counts[operation(x, y)] += x_count * y_count;
  }
  return counts;
}

Plain plain_sum(std::span<const Term> terms, Outcome bonus) {
  Plain sum{{bonus, 1}};
  for (const auto& [die, count] : terms) {
    const Plain faces = plain(die);
    for (std::uint64_t rolled = 0; rolled < count; ++rolled) sum = plain_pairs(sum, faces, std::plus<>());
  }
  return sum;
}

void each_roll(const std::vector<Plain>& dice,
               const std::function<void(const std::vector<Outcome>&, const Weight&)>& visit) {
  std::vector<Outcome> faces;
  const std::function<void(const Weight&)> roll_next = [&](const Weight& weight) {
    if (faces.size() == dice.size()) return visit(faces, weight);
    for (const auto& [face, count] : dice[faces.size()]) {
      faces.push_back(face);
      roll_next(weight * count);
      faces.pop_back();
    }
  };
  roll_next(1);
}

Outcome Random::between(Outcome low, Outcome high) {
  return low + static_cast<Outcome>(engine_() % static_cast<std::uint64_t>(high - low + 1));
}

Weight Random::weight(std::size_t most_limbs) {
  Weight weight = 0;
  for (std::size_t limbs = 1 + below(most_limbs); limbs > 0; --limbs) {
    const Outcome edge = one_in(2) ? 0 : 0xFFFFFFFF;
    weight = (weight << 32) + (one_in(3) ? edge : between(0, 0xFFFFFFFF));
  }
  return weight == 0 ? 1 : weight;
}

Table Random::die(std::size_t most_faces) {
  const std::size_t style = below(6);
  const Outcome step = style == 1 ? between(2, 3) : 1;
  Plain faces;
  Outcome face = between(-4, 3);
  for (std::size_t left = 1 + below(most_faces); left > 0; --left) {
    faces[face] = style <= 2 ? Weight(1) : style == 3 ? weight(2) : Weight(between(1, 4));
    face += style <= 2 ? step : style == 4 && one_in(2) ? between(1, 1'000'000) : between(1, 3);
  }
  return table_of(faces);
}

}  // namespace pipwise::tests
