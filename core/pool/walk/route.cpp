// The stops of a walk, each of which asks how many dice of one source show one face. Two things shorten the route.
// Neighbouring faces that nothing tells apart are one band, so `count(p >= 5)` sees a d6 as 6-5 with weight 2 and 4-1
// with weight 4. And sources of one node merge once their faces to come are the same, so that a key counts their dice
// together.
#include "pool/walk/route.hpp"

#include <algorithm>
#include <array>

namespace pipwise::detail {
namespace {

/// In order, with one stop for each source at each band. A band goes by its first face.
std::vector<Stop> stops_of(const Circuit& circuit, Budget& budget) {
  constexpr double face_cost = 1000;
  std::vector<std::array<Outcome, 4>> faces;
  for (std::size_t source = 0; source < circuit.sources().size(); ++source) {
    const Table& die = circuit.sources()[source].faces;
    budget.spend(face_cost * real(die.size()));
    limits::pool.check(real(faces.size() + die.size()));
    for (std::size_t row = 0; row < die.size(); ++row) {
      faces.push_back({circuit.order_of(die.outcome(row)), die.outcome(row), static_cast<Outcome>(source),
                       static_cast<Outcome>(row)});
    }
  }
  std::ranges::sort(faces);
  std::vector<Stop> stops;
  std::size_t band = 0;
  for (const auto& [order, face, number, row] : faces) {
    const auto source = static_cast<std::size_t>(number);
    if (!stops.empty() && stops[band].face != face && !circuit.are_alike(stops[band].face, face)) band = stops.size();
    const Outcome first = band < stops.size() ? stops[band].face : face;
    // A hand comes after those that were drawn before it.
    auto stop = std::ranges::lower_bound(stops.begin() + static_cast<std::ptrdiff_t>(band), stops.end(), source, {},
                                         &Stop::source);
    if (stop == stops.end() || stop->source != source) stop = stops.insert(stop, {first, source, 0});
    stop->weight += circuit.sources()[source].faces.count(static_cast<std::size_t>(row));
  }
  return stops;
}

/// For each stop, a number for the faces and weights that its source has after it, or 0 if it has none. `before` gets
/// those at the start, by source. A future is a face, its weight and the future after that, so equal numbers mean equal
/// futures. A weight too large for a key gets a stand-in that equals no other.
std::vector<Outcome> futures_of(std::span<const Stop> stops, std::vector<Outcome>& before) {
  KeyIndex futures(3);
  std::vector<Outcome> after(stops.size());
  for (std::size_t at = stops.size(); at-- > 0;) {
    const Stop& stop = stops[at];
    const Outcome weight =
        stop.weight <= largest_outcome ? static_cast<Outcome>(stop.weight) : -static_cast<Outcome>(at);
    after[at] = before[stop.source];
    before[stop.source] = static_cast<Outcome>(futures.index_of(std::array{after[at], stop.face, weight})) + 1;
  }
  return after;
}

}  // namespace

std::vector<Stop> route_of(const Circuit& circuit, Budget& budget) {
  std::vector<Stop> stops = stops_of(circuit, budget);
  // Zero for a source that has ended or merged.
  std::vector<Outcome> future(circuit.sources().size());
  const std::vector<Outcome> after = futures_of(stops, future);
  std::vector<Stop> route;
  for (std::size_t at = 0, band = 0; at < stops.size(); ++at) {
    const bool closes = at + 1 == stops.size() || stops[at + 1].face != stops[at].face;
    if (future[stops[at].source] != 0) {
      future[stops[at].source] = after[at];
      route.push_back(std::move(stops[at]));
    }
    if (!closes) continue;
    route.back().closes = true;
    for (; band < route.size(); ++band) {
      const std::size_t source = route[band].source;
      const Circuit::Node& node = circuit.node_of(source);
      budget.spend(real(node.sources));
      for (std::size_t other = node.first_source; other < node.first_source + node.sources; ++other) {
        if (other == source || future[source] == 0 || future[other] != future[source]) continue;
        route.back().merges.emplace_back(source, other);
        future[source] = 0;
      }
    }
  }
  for (std::size_t at = route.size(); at-- > 1;) {
    const Outcome gap = std::abs(route[at].face - route[at - 1].face);
    route[at - 1].run = gap > 1 ? 0 : route[at].run + gap;
  }
  return route;
}

}  // namespace pipwise::detail
