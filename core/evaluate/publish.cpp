#include "evaluate/publish.hpp"

#include <algorithm>

#include "distribution/promise.hpp"
#include "distribution/statistics.hpp"
#include "messages/en/notices.hpp"
#include "messages/en/results.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail {
namespace {

double bytes_of_text(const Common& common) {
  double bytes = real(common.label.size() + common.formula.size() + common.reading.size() + common.translation.size());
  for (const Notice& notice : common.notices) {
    if (notice.edit) bytes += real(notice.edit->replacement.size());
    if (notice.alternative) bytes += real(notice.alternative->size());
  }
  return bytes;
}

/// Units of work to encode one byte of a result's text and decode it again.
constexpr double byte_cost = 20;

Common common_of(const Description& description, const Source& source, const Options& options, Budget& budget) {
  Common common;
  common.formula = source.text(description.span);
  common.label = description.label.empty() ? common.formula : description.label;
  common.span = description.span;
  common.reading = description.reading.capitalized().in(options.locale);
  for (const auto& [code, message, edit, option] : description.remarks) {
    common.notices.push_back({code, message.in(options.locale), {}, edit, option});
    if (edit && options.alternatives) common.notices.back().alternative = source.edited(*edit);
  }
  common.swept = description.sweep;
  for (const SweptValue& value : common.swept) common.sweep.emplace_back(value.name, nearest_double(value.exact));
  common.given = description.given;
  common.reached = description.reached;
  common.until = description.until;
  common.translation = description.translation;
  budget.spend(byte_cost * bytes_of_text(common));
  return common;
}

void set_close(Common& common, const ErrorBounds& bounds, Locale locale, bool has_close_outcomes = false) {
  common.exact = false;
  common.accuracy = bounds;
  std::erase_if(common.notices, [](const Notice& notice) { return notice.code == NoticeCode::rounded; });
  // Rounding alone often has a far smaller bound than this round figure.
  const Text message = bounds.error == unbounded ? close_but_for_choice
                       : has_close_outcomes && bounds.mean_error < unbounded
                           ? say(close_numbers, {exponent_of(std::max({bounds.error, bounds.mean_error, 1e-100}))})
                           : say(bounds.mean_error == unbounded ? close_but_for_mean : close_notice,
                                 {exponent_of(std::max(bounds.error, 1e-100))});
  common.notices.push_back({NoticeCode::rounded, message.in(locale), {}});
}

double error_of(const Accuracy& accuracy) { return accuracy.may_choose_wrongly ? unbounded : accuracy.error(); }

/// The table may be rounded further than the roll's dice, which the mean comes from.
void set_accuracy(Distribution& published, const Roll& roll, const Table& table, Locale locale) {
  const double error = error_of(table.accuracy());
  if (error == 0) return;
  const bool is_number = roll.type == OutcomeType::number && !table.empty();
  const bool below = roll.beyond.below || (is_number && table.min() != roll.sum.min());
  const bool above = roll.beyond.above || (is_number && table.max() != roll.sum.max());
  const OpenEnds open = below ? (above ? OpenEnds::both : OpenEnds::below) : above ? OpenEnds::above : OpenEnds::none;
  const Statistics figures = published.statistics.value_or(Statistics());
  const double mean_error = error == unbounded ? unbounded : mean_error_of(roll, figures.mean, figures.variance);
  set_close(published, {AccuracyKind::close, error, mean_error + roll.scale.error, open}, locale, roll.scale.error > 0);
}

/// For the margin of a contest, which moves by no more than its sides do.
void set_accuracy(Common& common, std::span<const Distribution> sides, const Accuracy& linked, Locale locale) {
  double error = error_of(linked);
  double spread = 0;
  double moved = 0;
  bool is_open = false;
  for (const Distribution& side : sides) {
    const ErrorBounds& own = side.accuracy;
    error += own.error;
    const double listed = side.scale.nearest(side.outcomes().back()) - side.scale.nearest(side.outcomes().front());
    // The chances of such a side are sure, and its outcomes are not.
    const bool is_moved = own.error <= least_chance;
    moved += is_moved ? own.mean_error : 0;
    spread += !is_moved && own.mean_error > listed * own.error ? own.mean_error / own.error : listed;
    is_open |= own.open != OpenEnds::none;
  }
  if (error == 0) return;
  const double mean_error = error == unbounded ? unbounded : error * spread + moved;
  set_close(common, {AccuracyKind::close, error, mean_error, is_open ? OpenEnds::both : OpenEnds::none}, locale);
}

Distribution publish_roll(const Roll& roll, const Table& table, const Source& source, const Options& options,
                          Budget& budget) {
  Distribution distribution =
      publish_table(common_of(roll.description, source, options, budget), {roll.sum, table, roll.scale}, budget);
  distribution.type = roll.type;
  distribution.counts_rounds = roll.counts_rounds;
  distribution.counts_tries = roll.counts_tries;
  distribution.is_long_run = roll.is_long_run;
  distribution.knows = roll.knows;
  set_accuracy(distribution, roll, table, options.locale);
  for (const Roll& marginal : roll.fields) {
    distribution.fields.push_back({marginal.description.label, marginal.values,
                                   publish_roll(marginal, marginal.sum.table(budget), source, options, budget)});
  }
  if (roll.type == OutcomeType::named && roll.fields.empty()) {
    for (const Outcome outcome : table.outcomes())
      distribution.names.push_back(roll.names[static_cast<std::size_t>(outcome)]);
  }
  distribution.has_ways = distribution.exact && roll.type == OutcomeType::number && roll.sum.is_dice() &&
                          !roll.sum.terms().empty() && roll.description.sweep.empty() && roll.stands_alone &&
                          roll.scale.denominator == 1;
  return distribution;
}

std::string reading_of_contest(std::span<const Distribution> sides, Locale locale) {
  const auto has_steps = [](const Distribution& side) { return side.reading.find('\n') != std::string::npos; };
  const bool in_steps = std::ranges::any_of(sides, has_steps);
  std::vector<Text> readings;
  for (const Distribution& side : sides) {
    std::string reading = side.reading;
    if (!readings.empty() && !reading.empty())
      reading[0] = static_cast<char>(to_lower(static_cast<char16_t>(reading[0])));
    readings.emplace_back(reading);
  }
  const Text rule = sides.size() == 2 ? higher_wins : highest_wins;
  return (in_steps ? say(contest_in_steps, {join(readings, against_in_steps), rule.capitalized()})
                   : say(contest_reading, {join(readings, against), rule}))
      .in(locale);
}

double bytes_of_table(const Distribution& distribution) {
  const Table& table = distribution.counts->table;
  double bytes = bytes_of_text(distribution) + real(table.weights().limbs().size_bytes());
  // The total, a running total, and the exact mean and variance, which can be six times as long together.
  bytes += real(8 * table.width() * sizeof(Limb));
  for (const std::string& name : distribution.names) bytes += real(name.size());
  bytes += real(distribution.scale.numerators.size() * width_of(distribution.scale.denominator) * sizeof(Limb));
  for (const Field& field : distribution.fields)
    bytes += real(table.size() * sizeof(Outcome)) + bytes_of_table(field.marginal);
  return bytes + real(table.size()) * bytes_beside_count;
}

}  // namespace

Distribution publish_table(Common common, const Side& roll, Budget& budget) {
  const Table& table = roll.table;
  Columns columns = columns_of(table, budget);
  Distribution distribution;
  static_cast<Common&>(distribution) = std::move(common);
  distribution.probabilities = std::move(columns.probabilities);
  distribution.at_least = std::move(columns.at_least);
  distribution.at_most = std::move(columns.at_most);
  distribution.scale = roll.scale;
  if (!table.empty()) {
    distribution.statistics = statistics_of(columns.counts, roll.sum, budget);
    if (roll.scale.denominator != 1) rescale(*distribution.statistics, roll, budget);
  }
  distribution.counts = std::make_shared<const Counts>(std::move(columns.counts));
  return distribution;
}

Contest publish_contest(Common common, std::vector<Distribution> published, Standings odds, Locale locale,
                        Budget& budget) {
  std::vector<Text> labels;
  std::vector<Text> formulas;
  for (const Distribution& side : published) {
    labels.emplace_back(side.label);
    formulas.emplace_back(side.formula);
    common.notices.insert(common.notices.end(), side.notices.begin(), side.notices.end());
  }
  if (common.label.empty()) common.label = join(labels, versus).in(locale);
  if (common.formula.empty()) common.formula = join(formulas, versus).in(locale);
  common.reading = reading_of_contest(published, locale) + common.reading;
  set_accuracy(common, published, odds.linked, locale);

  Contest contest;
  static_cast<Common&>(contest) = common;
  static_cast<Duel&>(contest) = odds.first;
  contest.sides = std::move(published);
  if (const Weight decided = contest.win + contest.loss; decided > 0) {
    contest.win_rerolling_ties = reduced(contest.win, decided);
    // That chance has a condition, which magnifies its error.
    if (ErrorBounds bounds = contest.accuracy; bounds.kind == AccuracyKind::close) {
      bounds.error *= share_of(contest.total(), decided);
      set_close(contest, bounds, locale);
    }
  }
  contest.outright = std::move(odds.outright);
  contest.shared_top = std::move(odds.shared_top);
  contest.pairings = std::move(odds.pairings);
  if (odds.margin) {
    common.label = Text(margin_label).in(locale);
    common.reading = Text(contest.sides.size() == 2 ? margin_of_two : margin_of_many).in(locale);
    std::erase_if(common.notices, [](const Notice& notice) { return notice.code != NoticeCode::rounded; });
    contest.margin = budget.attempt(1, [&] { return publish_table(common, *odds.margin, budget); });
  }
  return contest;
}

Result publish(const Output& output, const Source& source, const Options& options, Budget& budget) {
  std::vector<Side> sides;
  std::vector<Distribution> published;
  double bytes = 0;
  for (const Roll& roll : output.rolls) {
    blame(roll.description.span, [&] {
      sides.push_back(
          {roll.sum, roll.is_empty ? Table().with(roll.sum.accuracy()) : roll.sum.table(budget), roll.scale});
      published.push_back(publish_roll(roll, sides.back().table, source, options, budget));
      limits::memory.check(bytes += bytes_of_table(published.back()));
    });
  }
  if (published.size() == 1) return std::move(published[0]);
  Standings odds = output.standings ? *output.standings : standings(sides, budget);
  Contest contest = publish_contest(common_of(output.description, source, options, budget), std::move(published),
                                    std::move(odds), options.locale, budget);
  if (contest.margin && !limits::memory.allows(bytes + bytes_of_table(*contest.margin))) contest.margin.reset();
  return contest;
}

DiceError publish(const Failure& failure, const Source& source, const Options& options) {
  DiceError error;
  error.kind = failure.kind;
  error.message = failure.message.in(options.locale);
  error.span = failure.span.value_or(Span{0, source.size()});
  error.limit = failure.limit;
  error.hint = failure.hint.in(options.locale);
  error.edits = failure.fixes;
  error.dialects = failure.dialects;
  if (!options.alternatives) return error;
  for (const Edit& fix : failure.fixes) error.alternatives.push_back(source.edited(fix));
  return error;
}

double bytes_of(const Result& result) {
  if (const auto* distribution = std::get_if<Distribution>(&result)) return bytes_of_table(*distribution);
  const auto& contest = std::get<Contest>(result);
  double bytes = contest.margin ? bytes_of_table(*contest.margin) : 0;
  for (const Distribution& side : contest.sides) bytes += bytes_of_table(side);
  return bytes;
}

double bytes_of(const DiceError& error) {
  double bytes = real(error.message.size());
  for (const std::string& alternative : error.alternatives) bytes += real(alternative.size());
  return bytes;
}

}  // namespace pipwise::detail
