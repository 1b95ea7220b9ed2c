/// What the public functions do with a text, in each language.
#pragma once

#include "evaluate/report.hpp"
#include "pipwise/outline.hpp"

namespace pipwise::detail {

/// Text that is valid notation is notation. Otherwise it is AnyDice if one of that language's statements or bracketed
/// calls stands outside every label and comment.
Language recognise(const Source& source);

/// Adds the result or the error of every line to the report.
void run_notation(Report& report);

/// The one sum of dice that the source holds. Throws a `Failure` if it holds anything else.
Sum sum_of_dice(const Source& source, const Options& options, Budget& budget);

/// Adds the result or the error of every line, each computed from its translation but placed in the text as typed.
void run_dialect(Report& report);

Outline outline_of_dialect(const Source& source, std::optional<Span> focus, const Options& options);

/// The whole text as notation. Throws its first mistake.
std::string in_notation(const Source& source, const Options& options);

/// Adds a program's outputs and errors to the report.
///
/// A syntax error leaves no outputs. Any other error ends the run, unless it lies in an `output` of the top level, on
/// which nothing later can depend.
void run_anydice(Report& report);

/// One for each result of the source.
std::vector<Sample> samples_of(const Evaluation& evaluation, std::uint64_t seed, const Source& source,
                               const Options& options);

/// For a result of this source that `knows` something.
std::vector<Advice> advice_on(const Distribution& result, std::span<const Rolled> rolled, const Source& source,
                              const Options& options);

}  // namespace pipwise::detail
