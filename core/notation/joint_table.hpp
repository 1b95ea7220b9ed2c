#pragma once

#include "distribution/output.hpp"
#include "notation/check/type.hpp"
#include "plan/exact/exact.hpp"
#include "support/callback.hpp"

namespace pipwise::detail::notation {

/// A field as the parser knows it, and as it was typed.
using FieldName = std::pair<std::string, std::string>;

/// A table of records as rows in ascending order, with a column for each field that occurs, in the order of `fields`.
/// A named outcome is known by its place in `names`. Without any field, it is the number 0.
Roll joint_table(const Table& records, const Type& type, std::span<const FieldName> fields,
                 const Callback<Outcome(Outcome)>& place_of_name, const std::vector<std::string>& names,
                 plan::Workspace& workspace);

}  // namespace pipwise::detail::notation
