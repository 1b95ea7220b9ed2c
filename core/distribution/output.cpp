#include "distribution/output.hpp"

namespace pipwise::detail {
namespace {

/// A symmetric table stores half of its counts.
double least_bytes_of(double rows, double bits) { return rows * (bytes_beside_count + bits / 8 / 2); }

/// Long counts may be rounded, and those of a close roll are.
bool may_be_small(const Sum& sum) {
  return sum.bits() > limits::exact_bits || sum.accuracy().error() > 0 ||
         !limits::memory.allows(least_bytes_of(sum.fewest_rows(), sum.bits()));
}

}  // namespace

double error_of(const Output& output) {
  double error = output.standings ? output.standings->linked.error() : 0;
  for (const Roll& roll : output.rolls) error += roll.sum.accuracy().error();
  return error;
}

const Standings& standings_of(Output& output, Budget& budget) {
  if (output.standings) return *output.standings;
  std::vector<Side> sides;
  for (const Roll& roll : output.rolls) sides.push_back({roll.sum, roll.sum.table(budget), roll.scale});
  return output.standings.emplace(standings(sides, budget));
}

double least_bytes_of(const Output& output) {
  double bytes = real(output.description.label.size());
  for (const Roll& roll : output.rolls) {
    if (!may_be_small(roll.sum)) bytes += least_bytes_of(roll.sum.fewest_rows(), roll.sum.bits());
    bytes += real(roll.description.label.size() + roll.description.reading.bytes());
    for (const std::string& name : roll.names) bytes += real(name.size() + sizeof(std::string));
  }
  if (output.rolls.size() != 2) return bytes;
  const Sum& first = output.rolls[0].sum;
  const Sum& second = output.rolls[1].sum;
  const double margin = least_bytes_of(first.fewest_rows() + second.fewest_rows() - 1, first.bits() + second.bits());
  // A large margin may be left out.
  return bytes + (margin < limits::megabyte ? margin : 0);
}

}  // namespace pipwise::detail
