#include "weights/spelling.hpp"

#include "weights/fractions.hpp"

namespace pipwise::detail {

std::string spelt_as(const Fraction& number, Spelling spelling) {
  const auto& [above, below] = number;
  if (spelling == Spelling::percent) {
    const std::string percent = text_of(reduced(100 * above, below));
    if (percent.find('/') == std::string::npos) return percent + "%";
  }
  if (spelling == Spelling::decimal || below == 1) return text_of(number);
  const bool has_in = spelling != Spelling::quotient && above > 0 && above < below;
  return text_of({above, 1}) + (has_in ? " in " : "/") + text_of({below, 1});
}

}  // namespace pipwise::detail
