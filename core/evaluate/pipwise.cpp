#include "pipwise/pipwise.hpp"

#include "distribution/statistics.hpp"
#include "distribution/ways.hpp"
#include "evaluate/estimated.hpp"
#include "evaluate/publish.hpp"
#include "evaluate/runs.hpp"
#include "messages/en/results.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "pipwise/transfer.hpp"

namespace pipwise {
namespace {

using namespace detail;

/// Runs `work`, and throws any failure as a `DiceError`.
template <class Work>
auto or_dice_error(const Source& source, const Options& options, const Work& work) {
  try {
    return within_memory(work);
  } catch (const Failure& failure) {
    throw publish(failure, source, options);
  }
}

void check_length(const Source& source) {
  const auto most = static_cast<std::size_t>(limits::source.most);
  limits::source.check(real(source.size()), Span{most, most + 1});
}

/// See `Report` for `only_lists`.
Evaluation evaluation_of(std::string_view text, const Options& options, bool only_lists) {
  const Source source = Source::within_reach(text);
  Report report(source, options, only_lists);
  const bool is_dialect = options.dialect != Dialect::pipwise;
  Language language = is_dialect ? Language::notation : options.language.value_or(Language::notation);
  try {
    check_length(source);
    within_memory([&] {
      if (is_dialect) return run_dialect(report);
      if (!options.language) language = recognise(source);
      if (language == Language::anydice && !options.inputs.empty())
        throw notation::unknown_input(options.inputs.begin()->first, {});
      language == Language::anydice ? run_anydice(report) : run_notation(report);
    });
  } catch (const Failure& failure) {
    report.add(failure);
  }
  return std::move(report).finish(language);
}

}  // namespace

Evaluation evaluate_all(std::string_view source, const Options& options) {
  return evaluation_of(source, options, false);
}

Evaluation evaluate(std::string_view source, const Options& options) {
  Evaluation evaluation = evaluate_all(source, options);
  if (!evaluation.errors.empty()) throw DiceError(evaluation.errors.front());
  return evaluation;
}

Contest contest(std::span<const Distribution> sides, const Options& options) {
  return or_dice_error(Source(""), options, [&] {
    if (sides.size() < 2) fail(ErrorKind::value, too_few_sides);
    limits::sides.check(real(sides.size()));
    std::vector<Side> tables;
    for (const Distribution& side : sides) {
      if (side.outcomes().empty() || side.type == OutcomeType::named) {
        fail(ErrorKind::value, say(not_comparable, {side.label}), side.span);
      }
      tables.push_back({Sum(side.counts->table), side.counts->table, side.scale});
    }
    Budget budget(options.budget);
    Contest result =
        publish_contest({}, {sides.begin(), sides.end()}, standings(tables, budget), options.locale, budget);
    mark_estimate(result, options.locale);
    return result;
  });
}

std::vector<Advice> advise(std::string_view text, std::size_t result, std::span<const Rolled> rolled,
                           const Options& options) {
  const Evaluation evaluation = evaluate_all(text, options);
  const bool is_there = result < evaluation.results.size();
  if (!is_there && !evaluation.errors.empty()) throw DiceError(evaluation.errors.front());
  const Source source = Source::within_reach(text);
  return or_dice_error(source, options, [&] {
    const auto* table = is_there ? std::get_if<Distribution>(&evaluation.results[result]) : nullptr;
    if (!table || !table->knows)
      fail(ErrorKind::value, no_choice, table ? std::optional(table->span) : std::nullopt, no_choice_hint);
    return advice_on(*table, rolled, source, options);
  });
}

std::vector<Sample> roll(std::string_view text, std::uint64_t seed, const Options& options, Evaluation& listed) {
  Options seeded = options;
  seeded.seed = seed;
  listed = evaluation_of(text, seeded, true);
  if (listed.results.empty() && !listed.errors.empty()) throw DiceError(listed.errors.front());
  const Source source = Source::within_reach(text);
  return or_dice_error(source, options, [&] { return samples_of(listed, seed, source, options); });
}

std::vector<Sample> roll(std::string_view source, std::uint64_t seed, const Options& options) {
  Evaluation listed;
  return roll(source, seed, options, listed);
}

Ways ways(std::string_view text, Outcome total, const Paging& page, const Options& options) {
  const Source source = Source::within_reach(text);
  return or_dice_error(source, options, [&] {
    check_length(source);
    Budget budget(options.budget);
    if (options.dialect == Dialect::pipwise)
      return list_ways(sum_of_dice(source, options, budget), total, page, budget);
    try {
      return list_ways(sum_of_dice(Source(in_notation(source, options)), options, budget), total, page, budget);
    } catch (Failure& failure) {
      failure.span.reset();
      failure.fixes.clear();
      throw;
    }
  });
}

}  // namespace pipwise
