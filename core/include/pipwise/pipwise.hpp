/// The odds of dice and games. No function here keeps state between calls or does any I/O.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pipwise/results.hpp"

namespace pipwise {

enum class Language { notation, anydice };

/// `exact` gives an exact or a close answer, or refuses. `automatic` gives an estimate in place of that refusal.
enum class Method { exact, automatic, estimate };

struct Options {
  /// Recognised from the text if absent.
  std::optional<Language> language;
  /// A house rule: the most extra rolls that one exploding die gets. If absent, there is no cut-off.
  std::optional<std::uint64_t> explode_depth = {};
  /// Deterministic units of work, each very roughly a nanosecond.
  double budget = 5e9;
  Locale locale = Locale::en;
  /// If false, notices and errors give their fixes only as edits. Each alternative is a copy of the whole source.
  bool alternatives = true;
  /// Values for the text's inputs, by name: a number in decimal digits, a chance in any spelling, or the words of a
  /// choice.
  std::map<std::string, std::string> inputs = {};
  /// If given, only these lines are computed, by their places in the outline, ascending. Mistakes in definitions are
  /// reported all the same.
  std::optional<std::vector<std::size_t>> lines = {};
  /// Any but `pipwise` reads the text as that tool does, whatever `language` says.
  Dialect dialect = Dialect::pipwise;
  Method method = Method::exact;
  /// The rolls of each estimate. If absent, at least 40,000.
  std::optional<std::uint64_t> rolls = {};
  /// The same seed gives the same estimates.
  std::uint64_t seed = 0;
  /// Whether `Method::estimate` also calculates the mean and deviation that need no table, as `automatic` does.
  bool proves = false;
};

struct Evaluation {
  std::vector<Result> results;
  std::vector<DiceError> errors;
  Language language = Language::notation;
  std::vector<Input> inputs = {};
};

/// The result of every roll in a UTF-8 source. Goes on past a bad line, and lists the errors.
Evaluation evaluate_all(std::string_view source, const Options& options = {});

/// The same, but throws the first `DiceError`.
Evaluation evaluate(std::string_view source, const Options& options = {});

/// Sets two or more distributions against each other. Throws `DiceError`.
Contest contest(std::span<const Distribution> sides, const Options& options = {});

/// The options of the choice that opens a result, best first, for a player who has rolled so. Throws `DiceError`.
std::vector<Advice> advise(std::string_view source, std::size_t result, std::span<const Rolled> rolled,
                           const Options& options = {});

/// One roll for each result of `evaluate_all`. A seed repeats its rolls within a release. Throws `DiceError`.
std::vector<Sample> roll(std::string_view source, std::uint64_t seed, const Options& options = {});

/// One page of the combinations of faces with which a sum of dice makes `total`. Throws `DiceError`.
Ways ways(std::string_view source, Outcome total, const Paging& page = {}, const Options& options = {});

}  // namespace pipwise
