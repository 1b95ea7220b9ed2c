// The table of a tally, one level after another. A level is a number of steps from the start's first value, in the way
// that the tally goes. The masses of the levels to come lie in a ring. Within one level only the edges that gain
// nothing are taken, and their cycles are solved.
#include <algorithm>
#include <numeric>

#include "chain/counts.hpp"

namespace pipwise::detail::chain {
namespace {

/// Until so many edges have been passed, a tally that has a greatest value is followed to its end.
constexpr double thorough_edges = 3e5;

}  // namespace

std::optional<Amounts> Amounts::of(const Graph& graph) {
  try {
    return Amounts(graph);
  } catch (const Failure& failure) {
    if (failure.limit == limits::work.name) throw;
  }
  return {};
}

Amounts::Amounts(const Graph& graph) : numerators(graph.moves.gains.size()) {
  enum Use : Place { of_start = 1, of_edge = 2 };
  graph.budget.spend(2 * graph.edges + 1000 * real(numerators.size()));
  std::vector<Place> uses(numerators.size());
  for (const Graph::Start& start : graph.starts) uses[start.gain] |= of_start;
  for (const Node& node : graph.nodes) {
    for (const Edge& edge : std::span(graph.edges_of(node), node.move.size)) uses[edge.gain] |= of_edge;
  }
  const auto short_number = [](const Weight& number) {
    limits::outcome.check(share_of(abs(number), 1));
    return static_cast<Outcome>(number);
  };
  for (const bool is_scaled : {false, true}) {
    for (std::size_t gain = 1; gain < uses.size(); ++gain) {
      if (uses[gain] == 0) continue;
      const Fraction amount = graph.rules.amount_of(graph.moves.gains[gain][0]);
      const Outcome below = short_number(amount.denominator);
      denominator = checked_product(denominator, below / std::gcd(denominator, below));
      if (!is_scaled) continue;
      const Outcome own = numerators[gain] = checked_product(short_number(amount.numerator), denominator / below);
      if ((uses[gain] & of_edge) == 0) continue;
      least = std::min(least, own);
      greatest = std::max(greatest, own);
      step = std::gcd(step, own);
    }
  }
}

std::optional<Answer> by_levels(Graph& graph, const Amounts& amounts, double stages, Outlook outlook) {
  Budget& budget = graph.budget;
  const std::size_t size = graph.nodes.size();
  const Outcome sign = amounts.least < 0 ? -1 : 1;
  Outcome first = largest_outcome;
  Outcome last = -largest_outcome;
  Outcome step = amounts.step;
  for (const Graph::Start& start : graph.starts) {
    const Outcome own = sign * amounts.numerators[start.gain];
    first = std::min(first, own);
    last = std::max(last, own);
    step = std::gcd(step, own - sign * amounts.numerators[graph.starts[0].gain]);
  }
  step = std::max<Outcome>(step, 1);
  const Outcome stride = std::max(last - first, amounts.greatest - amounts.least) / step;
  if (!limits::memory.allows(2 * real(stride + 1) * real(size * sizeof(Mass))) || stride > 100'000) return {};
  const auto ring = static_cast<std::size_t>(stride + 1);
  Masses masses(ring * size);
  const Masses starting = masses_of(graph.start);
  for (std::size_t row = 0; row < starting.size(); ++row) {
    const auto [node, gain] = graph.starts[row];
    pour(masses[static_cast<std::size_t>((sign * amounts.numerators[gain] - first) / step) * size + node],
         starting[row]);
  }
  std::vector<Place> strides;
  for (const Outcome amount : amounts.numerators) strides.push_back(static_cast<Place>(sign * amount / step) % ring);
  std::vector<Place> ends;
  for (Place node = 0; node < size; ++node) {
    if (graph.nodes[node].kind != Node::Kind::moves) ends.push_back(node);
  }

  Push push(graph, true);
  Endings endings(graph, amounts.denominator);
  const double unit = real(step) / real(amounts.denominator);
  Pace pace(budget,
            {(real(sign) * outlook.mean * real(amounts.denominator) - real(first)) / real(step), outlook.is_endless});
  std::vector<Mass*> by_gain(strides.size());
  // Of each level in the ring, whether it may have a mass.
  std::vector<Place> is_reached(ring, 1);
  const auto chance_of = [&](std::size_t at) {
    double sum = 0;
    for (const Mass& mass : std::span(masses).subspan(at * size, is_reached[at] * size)) sum += mass[0];
    return sum;
  };
  double going = 1;
  bool has_left = false;
  for (Outcome level = 0; going > 0; level += stride + 1) {
    const bool may_leave = endings.size() > 0 && (outlook.is_endless || push.edges > thorough_edges);
    const double least = !may_leave ? 0 : going < budget.tolerance ? unbounded : negligible * budget.tolerance;
    budget.spend(10 * real(ring));
    for (std::size_t at = 0; at < ring; ++at) {
      const double chance = chance_of(at);
      is_reached[at] = 0;
      if (chance == 0) continue;
      budget.spend(40 + 4 * real(size + strides.size() + ends.size()));
      const Outcome count = sign * checked(first + checked_product(level + static_cast<Outcome>(at), step));
      Mass* const own = masses.data() + at * size;
      if (chance >= least) {
        for (std::size_t gain = 0; gain < strides.size(); ++gain) {
          const std::size_t ahead = at + strides[gain] < ring ? at + strides[gain] : at + strides[gain] - ring;
          by_gain[gain] = masses.data() + ahead * size;
          is_reached[ahead] = 1;
        }
        push.run(by_gain.data());
        for (const Place node : ends) {
          if (own[node][0] == 0) continue;
          graph.nodes[node].kind == Node::Kind::stops ? endings.add(node, count, own[node])
                                                      : endings.leave_out(node, count, own[node][0]);
        }
      } else {
        // Each of those rolls is in some state, or on its way from one.
        for (Place node = 0; node < size && !has_left; ++node) {
          if (graph.nodes[node].stage == 0 && graph.nodes[node].move.size > 0) endings.leave_out(node, count, 0);
        }
        has_left = true;
        endings.unfinished += chance;
      }
      std::fill_n(own, size, Mass{});
    }
    going = 0;
    for (std::size_t at = 0; at < ring; ++at) going += chance_of(at);
    if (going > 0) pace.check(real(level + stride + 1), going, real(endings.size()), unit);
  }
  Table table = endings.finish(stages);
  return Answer{std::move(table), std::move(endings.left), {outlook.is_endless ? unbounded : push.edges}};
}

}  // namespace pipwise::detail::chain
