#include "checks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>

#include "notation/syntax/program.hpp"
#include "pipwise/outline.hpp"
#include "support/source.hpp"

namespace pipwise::fuzz {
namespace {

/// A millisecond or so. A run that takes seconds has therefore done work that it did not pay for.
constexpr double budget = 1e6;

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It does not hold that %s\n", claim);
  std::abort();
}

void check_span(Span span, std::size_t length) {
  require(span.start <= span.end && span.end <= length, "a span lies inside the source");
}

void check_text(const std::string& text) {
  const detail::Source decoded(text);
  require(decoded.text({0, decoded.size()}) == text, "text is UTF-8");
}

void check_common(const Common& common, std::size_t length) {
  check_span(common.span, length);
  check_text(common.label);
  check_text(common.reading);
  for (const Notice& notice : common.notices) check_text(notice.message);
  const ErrorBounds& bounds = common.accuracy;
  require(common.exact == (bounds.kind == AccuracyKind::exact), "exact agrees with the accuracy");
  require(common.exact == (bounds.error == 0) && bounds.error >= 0 && bounds.mean_error >= 0, "bounds are numbers");
  const auto tells_of_rolls = [](const Notice& notice) { return notice.code == NoticeCode::estimate; };
  const bool is_estimate = bounds.kind == AccuracyKind::estimate;
  require(is_estimate == (bounds.rolls > 0) && is_estimate == std::ranges::any_of(common.notices, tells_of_rolls),
          "an estimate has its rolls and its notice");
}

/// The engine takes the moments from the dice, so they test the table by another road.
void check_moments(const Distribution& table, const Weight& first, const Weight& second) {
  const Weight total = table.total() * table.scale.denominator;
  const Fraction& mean = table.statistics->exact_mean;
  const Fraction& variance = table.statistics->exact_variance;
  if (table.accuracy.proven != Proven::none) return;
  if (table.accuracy.kind == AccuracyKind::close) {
    // Its table may be rounded further than its dice, and then the two differ by what the table has lost.
    const Weight apart = abs(mean.numerator * total - first * mean.denominator);
    const double reach = std::abs(table.scale.nearest(table.outcomes().front())) +
                         std::abs(table.scale.nearest(table.outcomes().back()));
    return require(apart * 1'000'000 <= Weight(reach + 1) * total * mean.denominator, "the mean is near the table's");
  }
  require(mean.numerator * total == first * mean.denominator, "the mean is that of the table");
  require(variance.numerator * total * total == (second * table.total() - first * first) * variance.denominator,
          "the variance is that of the table");
}

void check(const Distribution& table, std::size_t length) {
  check_common(table, length);
  const auto outcomes = table.outcomes();
  require(std::ranges::adjacent_find(outcomes, std::greater_equal<>()) == outcomes.end(), "outcomes ascend");
  require(table.probabilities.size() == outcomes.size(), "each outcome has a chance");
  require(table.names.size() == (table.type == OutcomeType::named && table.fields.empty() ? outcomes.size() : 0),
          "named outcomes have names");
  Weight sum = 0;
  Weight first = 0;
  Weight second = 0;
  for (std::size_t row = 0; row < outcomes.size(); ++row) {
    const Weight count = table.count(outcomes[row]);
    require(count > 0, "every outcome can occur");
    require(std::abs(outcomes[row]) < Outcome{1} << 53, "a double holds every outcome");
    for (const double chance : {table.probabilities[row], table.at_least[row], table.at_most[row]}) {
      require(chance > 0 && chance <= 1, "a chance is above 0 and at most 1");
    }
    sum += count;
    const Weight numerator = table.scale.numerator(outcomes[row]);
    require(row == 0 || table.scale.nearest(outcomes[row - 1]) < table.scale.nearest(outcomes[row]), "doubles ascend");
    first += count * numerator;
    second += count * numerator * numerator;
    if (row == outcomes.size() / 2) require(table.count_at_most(outcomes[row]) == sum, "cumulative counts add up");
  }
  require(sum == table.total(), "the counts add up to the total");
  require(table.accuracy.rolls == 0 || sum == table.accuracy.rolls, "the counts of an estimate are of its rolls");
  if (!outcomes.empty()) check_moments(table, first, second);
}

void check(const Contest& contest, std::size_t length) {
  check_common(contest, length);
  Weight rolls = 1;
  // A proven mean is not that of the rolls, and a margin of close numbers is rounded on its own.
  bool is_apart = false;
  for (const Distribution& side : contest.sides) {
    is_apart = is_apart || side.accuracy.proven != Proven::none || side.scale.error > 0;
    check(side, length);
    rolls *= side.total();
  }
  // Sides that share a name or a condition are not rolled independently, nor are those of an estimate.
  if (contest.given || contest.accuracy.rolls > 0 || is_apart ||
      detail::notation::key_of(contest.formula).find("let") != std::string::npos)
    rolls = contest.total();
  require(contest.total() == rolls, "wins, ties and losses add up to all rolls");
  require(std::accumulate(contest.outright.begin(), contest.outright.end(), contest.shared_top) == rolls,
          "outright wins and shared tops add up to all rolls");
  require(contest.outright[0] == contest.win, "a win is an outright win");
  if (!contest.margin) return;
  check(*contest.margin, length);
  Weight ahead = 0;
  for (const Outcome lead : contest.margin->outcomes())
    ahead += contest.margin->scale.numerator(lead) > 0 ? contest.margin->count(lead) : 0;
  require(ahead * rolls == contest.win * contest.margin->total(), "a win has a margin");
  if (contest.sides.size() > 2 || is_apart) return;
  const Fraction& first = contest.sides[0].statistics->exact_mean;
  const Fraction& second = contest.sides[1].statistics->exact_mean;
  const Fraction& lead = contest.margin->statistics->exact_mean;
  require((first.numerator * second.denominator - second.numerator * first.denominator) * lead.denominator ==
              lead.numerator * first.denominator * second.denominator,
          "the mean margin is the difference of the means");
}

void check(const DiceError& error, std::size_t length) {
  check_span(error.span, length);
  require(!error.message.empty(), "an error has a message");
  require((error.kind == ErrorKind::limit) != error.limit.empty(), "a refusal names its limit");
  check_text(error.message);
  check_text(error.hint);
  for (const Edit& fix : error.edits) {
    check_span(fix.span, length);
    check_text(fix.replacement);
  }
}

void check(const Outline& outline, std::size_t length) {
  for (const OutlineLine& line : outline.lines) {
    check_span(line.span, length);
    require(line.span.start <= line.formula.start && line.formula.end <= line.span.end, "a formula is in its line");
  }
  for (const OutlineDefinition& definition : outline.definitions) check_span(definition.setting, length);
  for (const Token& token : outline.tokens) {
    check_span(token.span, length);
    require(token.span.start < token.span.end, "a token is not empty");
  }
}

void check_translation(const Distribution& table, Options options) {
  options.dialect = Dialect::pipwise;
  options.language = Language::notation;
  const Evaluation again = evaluate_all(table.translation, options);
  if (!again.errors.empty()) return require(again.errors[0].kind == ErrorKind::limit, "a translation is notation");
  require(again.results.size() == 1 && std::get<Distribution>(again.results[0]).probabilities == table.probabilities,
          "a translation gives the same answer");
}

void check_ways(const Distribution& table, std::string_view source, const Options& options) {
  const Outcome total = table.outcomes()[table.outcomes().size() / 3];
  try {
    const Ways page = ways(source, total, {.limit = 20}, options);
    Weight rolls = 0;
    for (const auto& [faces, count] : page.rows) {
      require(std::accumulate(faces.begin(), faces.end(), Weight(page.bonus)) == total, "a way makes its total");
      rolls += count;
    }
    require(page.more ? rolls < table.count(total) : rolls == table.count(total), "the ways add up to the count");
  } catch (const DiceError& error) {
    require(error.kind == ErrorKind::limit, "a sum of dice has ways");
  }
}

/// Rolls and tables come by different roads, and must agree on what can happen.
void check_against(const Distribution& estimate, const Distribution& exact) {
  if (!exact.exact || estimate.type != exact.type || estimate.type == OutcomeType::named) return;
  std::vector<double> possible;
  for (const Outcome outcome : exact.outcomes()) possible.push_back(exact.scale.nearest(outcome));
  for (const Outcome outcome : estimate.outcomes())
    require(std::ranges::binary_search(possible, estimate.scale.nearest(outcome)), "what is rolled is possible");
  if (estimate.type == OutcomeType::boolean || estimate.accuracy.open != OpenEnds::none || possible.empty()) return;
  require(estimate.scale.nearest(estimate.outcomes().front()) == possible.front() &&
              estimate.scale.nearest(estimate.outcomes().back()) == possible.back(),
          "an estimate that is not open has both ends");
}

void check_estimates(std::string_view text, Options options, const Evaluation& exact, std::size_t length) {
  options.method = text.size() % 3 == 0 ? Method::automatic : Method::estimate;
  options.rolls = 1 + text.size() % 40;
  options.seed = text.size();
  const Evaluation rolled = evaluate_all(text, options);
  for (const DiceError& error : rolled.errors) check(error, length);
  for (const Result& result : rolled.results) std::visit([&](const auto& each) { check(each, length); }, result);
  if (options.method == Method::automatic)
    require(rolled.results.size() >= exact.results.size(), "auto answers all that exact does");
  if (rolled.results.size() != 1 || exact.results.size() != 1 || !exact.errors.empty()) return;
  const auto* table = std::get_if<Distribution>(rolled.results.data());
  if (table != nullptr) check_against(*table, std::get<Distribution>(exact.results[0]));
}

}  // namespace

void evaluate_and_check(std::string_view text, Language language, Dialect dialect) {
  const std::size_t length = detail::Source(text).size();
  Options options{language, text.size() % 5, budget, text.size() % 2 == 0 ? Locale::en : Locale::zh};
  options.dialect = dialect;
  if (text.size() % 7 == 0) options.language.reset();
  check(outline(text, Span{0, length}, options), length);
  const Evaluation evaluation = evaluate_all(text, options);
  for (const DiceError& error : evaluation.errors) check(error, length);
  for (const Result& result : evaluation.results) std::visit([&](const auto& each) { check(each, length); }, result);
  if (evaluation.language == Language::notation) check_estimates(text, options, evaluation, length);
  const auto* first = evaluation.results.empty() ? nullptr : std::get_if<Distribution>(evaluation.results.data());
  // Cut from its name, a dialect's roll may have a colon in its comment that would be taken for the end of another.
  const bool is_whole_text = evaluation.results.size() == 1 && evaluation.errors.empty();
  if (first != nullptr && first->has_ways && (dialect == Dialect::pipwise || is_whole_text))
    check_ways(*first, dialect == Dialect::pipwise ? std::string_view(first->formula) : text, options);
  if (first != nullptr && dialect != Dialect::pipwise) check_translation(*first, options);
}

}  // namespace pipwise::fuzz
