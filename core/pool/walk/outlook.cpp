#include "pool/walk/outlook.hpp"

#include <algorithm>

namespace pipwise::detail {
namespace {

/// How much is counted of the work that is only likely.
constexpr double likely_share = 1.0 / 3;

}  // namespace

Outlook::Outlook(const Circuit& circuit, std::span<const Stop> route)
    : route_(route),
      ahead_(route.size()),
      trends_(circuit.sources().size()),
      grows_(circuit.only_adds_faces() && route[0].run == std::abs(route.back().face - route[0].face)) {
  double cards_drawn = 0;
  for (std::size_t source = 0; source < trends_.size(); ++source) {
    if (circuit.node_of(source).stage.kind == Stage::Kind::draw) cards_drawn += real(circuit.sources()[source].most);
  }
  // From the end: the next stop of each source, and the weight of its faces from there on.
  std::vector<std::size_t> next(trends_.size());
  std::vector<double> later(trends_.size());
  std::size_t sure_end = route.size();
  for (std::size_t at = route.size(); at-- > 0;) {
    const Stop& stop = route[at];
    const std::size_t own = next[stop.source];
    if (own != 0 && own < sure_end && stop.merges.empty() && route[own].weight >= stop.weight)
      ahead_[at].sure = ahead_[own].sure + 1;
    const bool thins_out = own == 0 || (at > 0 && !route[at - 1].merges.empty());
    if (at > 0 && !thins_out) ahead_[at - 1].stops = ahead_[at].stops + 1;
    // Once a deck runs short, a hand can no longer pass a face by.
    if (thins_out || later[stop.source] < cards_drawn || !circuit.is_steady_at(stop.face)) sure_end = at;
    next[stop.source] = at;
    later[stop.source] += share_of(stop.weight, 1);
  }
}

double Outlook::after(double work) const { return work * std::max(likely_share * ahead_[at_].stops, ahead_[at_].sure); }

double Outlook::pass(double work, std::size_t groups) {
  const double likely = after(work);
  const double stops = ahead_[at_].sure;
  Trend& own = trends_[route_[at_++].source];
  // New groups may stop coming, so only the rise of the old ones counts. They take at least their share of the work.
  const double old_share = std::min(real(own.groups) / real(groups), 1.0);
  const double rise = grows_ ? std::max(work * old_share - own.work, 0.0) : 0;
  own = {work, groups, stops * (work + rise * (stops + 1) / 2)};
  double sure = 0;
  for (const Trend& trend : trends_) sure += trend.to_come;
  return std::max(likely, sure);
}

}  // namespace pipwise::detail
