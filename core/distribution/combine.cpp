#include "distribution/combine.hpp"

#include "distribution/tally.hpp"

namespace pipwise::detail {

Table map_outcomes(const Table& table, const Callback<Outcome(Outcome)>& change, Budget& budget) {
  // A change often looks something up.
  budget.spend(real(table.size()) * KeyIndex::lookup_cost);
  Tally tally(table.width(), budget);
  for (std::size_t row = 0; row < table.size(); ++row) add(tally[change(table.outcome(row))], table.weight(row));
  return tally.finish().with(table.accuracy());
}

Table combine(const Table& left, const Table& right, const Callback<Outcome(Outcome, Outcome)>& operation,
              Budget& budget) {
  budget.require(real(left.size()) * real(right.size()) * Tally::product_cost(left.width(), right.width()));
  Tally tally(width_of(left.total() * right.total()), budget);
  for (std::size_t i = 0; i < left.size(); ++i)
    tally.add(right, trimmed(left.weight(i)),
              [&, x = left.outcome(i)](std::size_t j) { return operation(x, right.outcome(j)); });
  return tally.finish().with(left.accuracy() + right.accuracy());
}

Table select(const Table& table, const Callback<bool(Outcome)>& test, Budget& budget) {
  budget.spend(3 * cost_of_pass(table));
  std::vector<Outcome> outcomes;
  Weights weights(0, table.width());
  Limbs total(table.width());
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (!test(table.outcome(row))) continue;
    outcomes.push_back(table.outcome(row));
    assign(weights.append(), table.weight(row));
    add(total, table.weight(row));
  }
  const Table passing(std::move(outcomes), std::move(weights), to_weight(total));
  if (passing.empty() || table.accuracy().is_perfect()) return passing.with(table.accuracy());
  return passing.with(table.accuracy().scaled(share_of(table.total(), passing.total()), 2.001));
}

Table yes_or_no(const Weight& yes, const Weight& no, const Weight& base) {
  Weight total = yes + no;
  Weights weights(2, width_of(total));
  assign(weights[0], to_limbs(no));
  assign(weights[1], to_limbs(yes));
  if (yes != 0 && no != 0) return {{0, 1}, std::move(weights), std::move(total), base};
  return Table::spaced(0, 1, std::move(weights), std::move(total));
}

}  // namespace pipwise::detail
