/// The plain way to apply any operation to tables: visit every outcome, or every pair of outcomes.
#pragma once

#include "distribution/table.hpp"
#include "support/callback.hpp"

namespace pipwise::detail {

/// The table of `change(x)`, with the same total.
Table map_outcomes(const Table& table, const Callback<Outcome(Outcome)>& change, Budget& budget);

/// The table of `operation(x, y)` for independent rolls. Its total is the product of theirs.
Table combine(const Table& left, const Table& right, const Callback<Outcome(Outcome, Outcome)>& operation,
              Budget& budget);

Table product(const Table& left, const Table& right, Budget& budget);

/// The rows whose outcomes pass the test, with their weights as they are. Perhaps empty. All of the table's error
/// may lie among them, so the fewer rolls pass, the worse the accuracy.
Table select(const Table& table, const Callback<bool(Outcome)>& test, Budget& budget);

/// 1 in `yes` rolls and 0 in `no` rolls. See `Table::base`; 0 if it is not known.
Table yes_or_no(const Weight& yes, const Weight& no, const Weight& base = 0);

}  // namespace pipwise::detail
