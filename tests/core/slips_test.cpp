#include "evaluate/advice/slips.hpp"

#include <catch2/catch_test_macros.hpp>
#include <span>

namespace pipwise::tests {

TEST_CASE("each rule for a slip mends its own example") {
  namespace advice = detail::advice;
  using namespace advice::slips;
  const std::span<const advice::Slip> lists[] = {words,         calls,       spelling,     notes,
                                                 program_notes, as_notation, label_as_rule};
  for (const std::span<const advice::Slip> list : lists) {
    for (const advice::Slip& slip : list) {
      CAPTURE(slip.pattern);
      const std::span rule(&slip, 1);
      const std::string typed(slip.example[0]);
      CHECK(slip.example[1] != typed);
      CHECK(advice::rewritten(typed, rule) == slip.example[1]);
      CHECK(advice::rewritten(typed, rule, /*second_meaning=*/true) ==
            (slip.second_replacement.empty() ? slip.example[1] : slip.second_outcome));
    }
  }
}

}  // namespace pipwise::tests
