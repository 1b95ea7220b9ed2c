#include "notation/joint_table.hpp"

#include <algorithm>

#include "distribution/combine.hpp"

namespace pipwise::detail::notation {
namespace {

Table by_row(const Table& table, std::span<const Outcome> outcomes, Budget& budget) {
  std::size_t row = 0;
  return map_outcomes(table, [&](Outcome) { return outcomes[row++]; }, budget);
}

/// The places of the records in the order of their columns, with one place for those that are equal.
std::vector<Outcome> ranks_of(const Table& records, std::span<const Roll> columns, Budget& budget) {
  std::vector<Outcome> ranks(records.size());
  const auto place = [](const Table& table, Outcome outcome) { return static_cast<Outcome>(table.row_from(outcome)); };
  // Each column adds a digit to the ranks so far, which are then closed up again.
  for (const Roll& column : columns) {
    const Table digits = column.sum.table(budget);
    for (std::size_t row = 0; row < ranks.size(); ++row)
      ranks[row] = ranks[row] * static_cast<Outcome>(digits.size()) + place(digits, column.values[row]);
    const Table sorted = by_row(records, ranks, budget);
    for (Outcome& rank : ranks) rank = place(sorted, rank);
  }
  return ranks;
}

}  // namespace

Roll joint_table(const Table& records, const Type& type, std::span<const FieldName> fields,
                 const Callback<Outcome(Outcome)>& place_of_name, const std::vector<std::string>& names,
                 plan::Workspace& workspace) {
  plan::Arithmetic& arithmetic = workspace.arithmetic;
  const std::vector<Outcome> present = arithmetic.records.names_in(records.outcomes());
  const double cells = real(records.size()) * real(present.size());
  limits::memory.check(2 * cells * sizeof(Outcome));
  workspace.budget.spend(cells * (KeyIndex::lookup_cost + row_overhead * real(present.size())));
  Roll joint;
  std::vector<bool> is_listed(present.size());
  for (const auto& [key, typed] : fields) {
    const bool is_named = std::ranges::binary_search(present, arithmetic.field(key, plan::Type::named));
    const Outcome name = arithmetic.field(key, is_named ? plan::Type::named : plan::Type::number);
    const auto place = static_cast<std::size_t>(std::ranges::find(present, name) - present.begin());
    if (place == present.size() || is_listed[place]) continue;
    is_listed[place] = true;
    Roll& column = joint.fields.emplace_back();
    for (const Outcome record : records.outcomes()) {
      const Outcome value = arithmetic.records.field(record, name);
      column.values.push_back(is_named ? place_of_name(value) : value);
    }
    column.description.label = typed;
    column.sum = Sum(by_row(records, column.values, workspace.budget));
    if (type.field(key) == Kind::boolean) column.type = OutcomeType::boolean;
    if (is_named) column.type = OutcomeType::named;
    if (is_named) column.names = names;
  }
  const std::vector<Outcome> ranks = ranks_of(records, joint.fields, workspace.budget);
  const Table rows = by_row(records, ranks, workspace.budget);
  for (Roll& column : joint.fields) {
    std::vector<Outcome> values(rows.size());
    for (std::size_t row = 0; row < ranks.size(); ++row)
      values[static_cast<std::size_t>(ranks[row])] = column.values[row];
    column.values = std::move(values);
  }
  joint.sum = Sum(rows);
  if (!joint.fields.empty()) joint.type = OutcomeType::named;
  return joint;
}

}  // namespace pipwise::detail::notation
