#include "evaluate/estimated.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/margins.hpp"
#include "messages/en/estimates.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail {
namespace {

struct Marker {
  const char* option;
  Locale locale;

  void mark(Common& common, const ErrorBounds& margins) const {
    common.exact = false;
    common.accuracy = margins;
    std::erase_if(common.notices, [](const Notice& notice) {
      return notice.code == NoticeCode::rounded || notice.code == NoticeCode::estimate;
    });
    Text message = say(estimate_notice, {with_thousands(margins.rolls)});
    if (margins.proven != Proven::none)
      message = say(estimate_but_for, {message, Outcome{margins.proven == Proven::mean}});
    common.notices.push_back({NoticeCode::estimate, message.in(locale), {}, {}, option});
  }

  void mark(Distribution& table, const Roll& roll) const {
    if (roll.description.estimate) mark(table, *roll.description.estimate);
    if (roll.proven && table.statistics) {
      const auto& [mean, mean_error, variance] = *roll.proven;
      Statistics& figures = *table.statistics;
      figures.mean = nearest_double(figures.exact_mean = mean);
      if (variance) figures.exact_variance = fraction_of(figures.variance = *variance);
      figures.deviation = std::sqrt(figures.variance);
    }
    for (std::size_t at = 0; at < roll.fields.size(); ++at) mark(table.fields[at].marginal, roll.fields[at]);
  }

  /// `margins` are those of its margin.
  void mark_contest(Contest& contest, ErrorBounds margins) const {
    if (contest.margin) mark(*contest.margin, margins);
    const double rolls = real(margins.rolls);
    margins.error = std::max(margins.error, chance_margin(0.5, rolls));
    if (contest.win_rerolling_ties) {
      const double decided = rolls * share_of(contest.win + contest.loss, contest.total());
      margins.error = std::max(margins.error, chance_margin(to_double(*contest.win_rerolling_ties), decided));
    }
    mark(contest, margins);
  }
};

}  // namespace

void mark_estimate(Result& result, const Output& output, const char* option, Locale locale) {
  const Marker marker{option, locale};
  auto* contest = std::get_if<Contest>(&result);
  if (!contest) return marker.mark(std::get<Distribution>(result), output.rolls[0]);
  for (std::size_t side = 0; side < output.rolls.size(); ++side) marker.mark(contest->sides[side], output.rolls[side]);
  if (output.description.estimate) marker.mark_contest(*contest, *output.description.estimate);
}

// The errors of the sides add up at worst, as where they come from the same rolls.
void mark_estimate(Contest& contest, Locale locale) {
  ErrorBounds margins{AccuracyKind::estimate};
  for (const Distribution& side : contest.sides) {
    const ErrorBounds& own = side.accuracy;
    margins.error += own.error;
    // The margin comes from the rolls, whatever is proven of a side.
    if (own.proven != Proven::none && side.statistics) {
      const double reach = side.scale.nearest(side.outcomes().back()) - side.scale.nearest(side.outcomes().front());
      margins.mean_error += mean_margin(side.statistics->deviation, reach, real(own.rolls));
    }
    margins.mean_error += own.mean_error;
    if (own.open != OpenEnds::none) margins.open = OpenEnds::both;
    if (own.rolls > 0 && (margins.rolls == 0 || own.rolls < margins.rolls)) margins.rolls = own.rolls;
  }
  if (margins.rolls > 0) Marker{"", locale}.mark_contest(contest, margins);
}

}  // namespace pipwise::detail
