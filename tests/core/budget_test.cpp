#include <catch2/catch_test_macros.hpp>
#include <stdexcept>

#include "distribution/tally.hpp"

namespace pipwise::tests {

using namespace detail;

TEST_CASE("an attempt gives back the share that it held back, however it ends") {
  Budget budget(1000);
  const auto spending = [&](double units) { return budget.attempt(0.1, [&] { return budget.spend(units), true; }); };
  CHECK_FALSE(spending(101).has_value());
  CHECK(spending(100).has_value());
  CHECK_THROWS_AS(budget.attempt(0.1, []() -> bool { fail(ErrorKind::value, Text()); }), Failure);
  CHECK_THROWS_AS(budget.attempt(0.1, []() -> bool { throw std::range_error("other"); }), std::range_error);
  CHECK_NOTHROW(budget.require(900));
  CHECK_THROWS_AS(budget.require(901), Failure);
}

TEST_CASE("a forecast goes by the work since it was made, but for what is done once") {
  Budget budget(1000);
  budget.spend(300);
  const Forecast forecast(budget);
  budget.spend(10);
  budget.once(true, [&] { return budget.spend(190), true; });
  CHECK_NOTHROW(forecast.expect(40, 100));
  CHECK_THROWS_AS(forecast.expect(40, 101), Failure);
  CHECK(budget.spent() == 500);
}

TEST_CASE("a tally stops at the budget without being told what it costs") {
  Budget budget(1e5);
  Tally tally(1, budget);
  const auto fill = [&] {
    for (Outcome outcome = 0; outcome < 100'000; ++outcome) tally[outcome][0] = 1;
  };
  CHECK_THROWS_AS(fill(), Failure);
  CHECK_THROWS_AS(tally.finish(), Failure);
}

}  // namespace pipwise::tests
