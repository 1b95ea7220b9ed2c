#include <catch2/catch_test_macros.hpp>

#include "plain.hpp"

namespace pipwise::tests {

TEST_CASE("arithmetic on rows agrees with cpp_int, modulo the row's length") {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const Weight a = random.weight(9);
    const Weight b = random.weight(9);
    const Weight c = random.weight(3);
    const std::size_t width = 1 + random.below(14);
    const Weight modulus = Weight(1) << (32 * width);
    const auto after = [&](const std::function<void(Row)>& change) {
      Limbs row(width);
      assign(row, to_limbs(a));
      change(row);
      return to_weight(row);
    };
    const auto wrapped = [&](const Weight& value) { return (value % modulus + modulus) % modulus; };
    CAPTURE(a, b, c, width);
    CHECK(after([&](Row row) { add(row, to_limbs(b)); }) == wrapped(a + b));
    CHECK(after([&](Row row) { subtract(row, to_limbs(b)); }) == wrapped(a - b));
    CHECK(after([&](Row row) { multiply(row, to_limbs(c)); }) == wrapped(a * c));
    CHECK(after([&](Row row) { add_product(row, to_limbs(b), to_limbs(c)); }) == wrapped(a + b * c));
    CHECK(after([&](Row row) { subtract_product(row, to_limbs(b), to_limbs(c)); }) == wrapped(a - b * c));
    CHECK((compare(to_limbs(a), to_limbs(b)) < 0) == (a < b));

    const Weight divisor = c << random.below(40);
    Limbs multiple = to_limbs(a * divisor);
    divide_exactly(multiple, to_limbs(divisor));
    CHECK(to_weight(multiple) == a);
  }
}

TEST_CASE("outcomes are checked on both sides of their limit") {
  CHECK(checked(-largest_outcome) == -largest_outcome);
  CHECK_THROWS_AS(checked(largest_outcome + 1), Failure);
  CHECK(checked_product(6361, 1416003655831) == largest_outcome);
  CHECK_THROWS_AS(checked_product(Outcome{1} << 26, Outcome{1} << 27), Failure);
  CHECK_THROWS_AS(checked_product(largest_outcome, -largest_outcome), Failure);
}

TEST_CASE("division rounds down for every combination of signs") {
  CHECK(floor_quotient(7, 2) == 3);
  CHECK(floor_quotient(-7, 2) == -4);
  CHECK(floor_quotient(7, -2) == -4);
  CHECK(floor_quotient(-7, -2) == 3);
  CHECK(floor_quotient(-6, 2) == -3);
}

}  // namespace pipwise::tests
