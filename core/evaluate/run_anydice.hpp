#pragma once

#include "evaluate/report.hpp"

namespace pipwise::detail {

/// Adds a program's outputs and errors to the report.
///
/// A syntax error leaves no outputs. Any other error ends the run, unless it lies in an `output` of the top level, on
/// which nothing later can depend.
void run_anydice(Report& report);

}  // namespace pipwise::detail
