// The table of a count: the number of rounds, or a tally. Both methods go up it in order, until the rolls that are
// still going are too few to follow.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "chain/close.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::chain {
namespace {

/// Of the tolerance, the chance below which one state is not worth following.
constexpr double negligible = 1e-7;
/// Until so many edges have been passed, a count that may have a greatest value is followed to its end.
constexpr double thorough_edges = 3e5;

Text roughly(double mean) { return with_thousands(static_cast<std::uint64_t>(std::min(std::abs(mean) + 0.5, 1e19))); }

}  // namespace

void refuse_rows(double mean) {
  Failure failure = limits::rows.failure();
  failure.message = say(too_many_totals, {roughly(mean)});
  failure.hint = too_many_totals_hint;
  throw Failure(failure);
}

// Before the mean, the chance may yet fall much faster, as when hit points run out. So there only the way to the mean
// counts. After it, half of what the present rate asks for does.
void Pace::check(double count, double going, double rows, double unit) {
  if (work_.spent() < least_work_ || !outlook_.is_endless) return;
  least_work_ *= 2;
  const double gone = count - count_;
  const double by_rate = gone * std::log2(budget_.tolerance / going) / std::min(std::log2(going / going_), -1e-9);
  const double times = (count < outlook_.mean ? outlook_.mean - count : going < 0.1 ? by_rate * 0.8 : 0) / gone;
  if (!limits::rows.allows(rows + times * (rows - rows_))) refuse_rows(outlook_.mean * unit);
  try {
    work_.expect(times / 2);
  } catch (Failure& failure) {
    failure.message = say(too_slow, {roughly(outlook_.mean * unit)});
    failure.hint = too_many_totals_hint;
    throw;
  }
  work_ = Forecast(budget_);
  count_ = count;
  going_ = going;
  rows_ = rows;
}

Answer by_rounds(Graph& graph, bool counts, double last_round, Outlook outlook) {
  Budget& budget = graph.budget;
  Endings endings(graph, counts ? std::optional<Outcome>(1) : std::nullopt);
  Pace pace(budget, outlook);
  // The nodes that have a mass, and by node the masses that are arriving.
  std::vector<Place> front;
  std::vector<Place> later;
  Masses masses;
  Masses arriving(graph.nodes.size());
  const Masses first = masses_of(graph.start);
  for (std::size_t row = 0; row < first.size(); ++row) {
    later.push_back(graph.starts[row].node);
    pour(arriving[later.back()], first[row]);
  }
  double edges = 0;
  double stages = 0;
  Outcome round = 0;
  for (std::size_t stage = 0; !later.empty(); stage = (stage + 1) % graph.rules.stages.size()) {
    front.swap(later);
    later.clear();
    masses.resize(front.size());
    const bool is_last = stage == 0 && real(round) >= last_round;
    // The table starts at its least outcome, so nothing is left out until some rolls have ended.
    const bool may_leave =
        stage == 0 && (outlook.is_endless || edges > thorough_edges) && (endings.size() > 0 || last_round < unbounded);
    if (stage == 0 && endings.size() == 0) endings.left.first_round = real(round);
    double going = 0;
    std::size_t kept = 0;
    for (const Place node : front) {
      const Mass mass = std::exchange(arriving[node], Mass{});
      if (mass[0] == 0) continue;
      const bool is_slight = may_leave && mass[0] < negligible * budget.tolerance;
      if (graph.nodes[node].kind < Node::Kind::moves && !is_last) graph.follow(node, !is_slight);
      const Node::Kind kind = graph.nodes[node].kind;
      if (is_last || kind == Node::Kind::stops) {
        endings.add(node, counts ? round : 0, mass);
      } else if (is_slight || kind == Node::Kind::blocked) {
        endings.leave_out(node, 0, mass[0]);
        if (endings.size() == 0) endings.left.first_round = 0;
      } else {
        going += mass[0];
        front[kept] = node;
        masses[kept++] = rounded(mass, graph.moves.roundings);
      }
    }
    if (may_leave && going < budget.tolerance) {
      while (kept-- > 0) endings.leave_out(front[kept], 0, masses[kept][0]);
      break;
    }
    arriving.resize(graph.nodes.size());
    const double edges_before = edges;
    for (std::size_t at = 0; at < kept; ++at) {
      const Node& node = graph.nodes[front[at]];
      const Edge* edge = graph.edges_of(node);
      for (const Place *target = node.targets, *end = target + node.move.size; target != end; ++target, ++edge) {
        if (arriving[*target][0] == 0) later.push_back(*target);
        pour(arriving[*target], masses[at] * edge->chance);
      }
      edges += node.move.size;
    }
    budget.spend(60 + 16 * real(front.size()) + 5 * (edges - edges_before));
    stages += going;
    if (stage == 0) pace.check(real(++round), going, real(endings.size()), 1);
  }
  Table table = endings.finish(stages);
  return {std::move(table), std::move(endings.left), {outlook.is_endless ? unbounded : edges, real(round)}};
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

// A level is a number of steps from the start's first value, in the way that the tally goes. The masses of the levels
// to come lie in a ring. Within one level only the edges that gain nothing are taken, and their cycles are solved.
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
  for (Outcome level = 0;; level += stride + 1) {
    Outcome count = 0;
    for (std::size_t at = 0; at < ring; ++at) {
      budget.spend(40 + 3 * real(size + strides.size() + ends.size()));
      for (std::size_t gain = 0; gain < strides.size(); ++gain) {
        const std::size_t ahead = at + strides[gain];
        by_gain[gain] = masses.data() + (ahead < ring ? ahead : ahead - ring) * size;
      }
      push.run(by_gain.data());
      count = sign * checked(first + checked_product(level + static_cast<Outcome>(at), step));
      for (const Place node : ends) {
        const Mass mass = by_gain[0][node];
        if (mass[0] == 0) continue;
        graph.nodes[node].kind == Node::Kind::stops ? endings.add(node, count, mass)
                                                    : endings.leave_out(node, count, mass[0]);
      }
      std::fill_n(by_gain[0], size, Mass{});
    }
    double going = 0;
    for (const Mass& mass : masses) going += mass[0];
    if (going == 0) break;
    if (going < budget.tolerance && endings.size() > 0 && (outlook.is_endless || push.edges > thorough_edges)) {
      endings.unfinished += going;
      // Each of those rolls is in some state, or on its way from one.
      for (Place node = 0; node < size; ++node) {
        if (graph.nodes[node].stage == 0 && graph.nodes[node].move.size > 0) endings.leave_out(node, count, 0);
      }
      break;
    }
    pace.check(real(level + stride + 1), going, real(endings.size()), unit);
  }
  Table table = endings.finish(stages);
  return Answer{std::move(table), std::move(endings.left), {outlook.is_endless ? unbounded : push.edges}};
}

}  // namespace pipwise::detail::chain
