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
constexpr Outcome longest_ring = 100'000;

/// Level 0 is the tally `sign × first`, and each level is `step` further.
struct Ladder {
  Ladder(const Graph& graph, const Amounts& amounts) : sign(amounts.least < 0 ? -1 : 1), step(amounts.step) {
    Outcome last = -largest_outcome;
    for (const Graph::Start& start : graph.starts) {
      const Outcome own = sign * amounts.numerators[start.gain];
      first = std::min(first, own);
      last = std::max(last, own);
      step = std::gcd(step, own - sign * amounts.numerators[graph.starts[0].gain]);
    }
    step = std::max<Outcome>(step, 1);
    ring = std::max(last - first, amounts.greatest - amounts.least) / step + 1;
  }

  Outcome sign;
  Outcome step;
  Outcome first = largest_outcome;
  /// The levels that can have a mass at once.
  Outcome ring = 1;
};

class Levels {
 public:
  Levels(Graph& graph, const Amounts& amounts, const Ladder& ladder)
      : push(graph, true), endings(graph, amounts.denominator), graph_(graph), ladder_(ladder) {
    const auto levels_in = [&](Outcome amount) { return static_cast<std::size_t>(amount / ladder.step) % ring_; };
    const Masses starting = masses_of(graph.start);
    for (std::size_t row = 0; row < starting.size(); ++row) {
      const auto [node, gain] = graph.starts[row];
      pour(masses_[levels_in(ladder.sign * amounts.numerators[gain] - ladder.first) * size_ + node], starting[row]);
    }
    for (const Outcome amount : amounts.numerators) strides_.push_back(levels_in(ladder.sign * amount));
    by_gain_.resize(strides_.size());
    for (Place node = 0; node < size_; ++node) {
      if (graph.nodes[node].kind != Node::Kind::moves) ends_.push_back(node);
    }
  }

  /// Takes the whole ring from a level on, and leaves out any level below `least`. Gives the chance of still going.
  double go_round(Outcome level, double least) {
    graph_.budget.spend(10 * real(ring_));
    for (std::size_t at = 0; at < ring_; ++at, ++level) {
      const double chance = chance_of(at);
      is_reached_[at] = 0;
      if (chance == 0) continue;
      graph_.budget.spend(40 + 4 * real(size_ + strides_.size() + ends_.size()));
      const Outcome count = ladder_.sign * checked(ladder_.first + checked_product(level, ladder_.step));
      chance < least ? leave_out(chance, count) : solve(at, count);
      std::fill_n(masses_.data() + at * size_, size_, Mass{});
    }
    double going = 0;
    for (std::size_t at = 0; at < ring_; ++at) going += chance_of(at);
    return going;
  }

  Push push;
  Endings endings;

 private:
  double chance_of(std::size_t at) const {
    double sum = 0;
    for (const Mass& mass : std::span(masses_).subspan(at * size_, is_reached_[at] * size_)) sum += mass[0];
    return sum;
  }

  void solve(std::size_t at, Outcome count) {
    for (std::size_t gain = 0; gain < strides_.size(); ++gain) {
      const std::size_t ahead = at + strides_[gain] - (at + strides_[gain] < ring_ ? 0 : ring_);
      by_gain_[gain] = masses_.data() + ahead * size_;
      is_reached_[ahead] = 1;
    }
    push.run(by_gain_.data());
    for (const Place node : ends_) {
      const Mass mass = by_gain_[0][node];
      if (mass[0] == 0) continue;
      graph_.nodes[node].kind == Node::Kind::stops ? endings.add(node, count, mass)
                                                   : endings.leave_out(node, count, mass[0]);
    }
  }

  /// Each of those rolls is in some state, or on its way from one.
  void leave_out(double chance, Outcome count) {
    endings.unfinished += chance;
    if (std::exchange(has_left_, true)) return;
    for (const Place node : push.order.nodes) {
      if (graph_.nodes[node].stage == 0) endings.leave_out(node, count, 0);
    }
  }

  Graph& graph_;
  Ladder ladder_;
  std::size_t size_ = graph_.nodes.size();
  std::size_t ring_ = static_cast<std::size_t>(ladder_.ring);
  Masses masses_ = Masses(ring_ * size_);
  /// Of each level in the ring, whether it may have a mass.
  std::vector<Place> is_reached_ = std::vector<Place>(ring_, 1);
  /// By the number of a gain, the levels that it goes on, and the masses there.
  std::vector<std::size_t> strides_;
  std::vector<Mass*> by_gain_;
  /// The nodes that have no move.
  std::vector<Place> ends_;
  bool has_left_ = false;
};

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
  const Ladder ladder(graph, amounts);
  const double bytes = 2 * real(ladder.ring) * real(graph.nodes.size() * sizeof(Mass));
  if (!limits::memory.allows(bytes) || ladder.ring > longest_ring) return {};
  const double tolerance = graph.budget.tolerance;
  const double unit = real(ladder.step) / real(amounts.denominator);
  const double mean =
      (real(ladder.sign) * outlook.mean * real(amounts.denominator) - real(ladder.first)) / real(ladder.step);
  Pace pace(graph.budget, {mean, outlook.is_endless});
  Levels levels(graph, amounts, ladder);
  Endings& endings = levels.endings;
  double going = 1;
  for (Outcome level = 0; going > 0; level += ladder.ring) {
    const bool may_leave = endings.size() > 0 && (outlook.is_endless || levels.push.edges > thorough_edges);
    going = levels.go_round(level, !may_leave ? 0 : going < tolerance ? unbounded : negligible * tolerance);
    if (going > 0) pace.check(real(level + ladder.ring), going, real(endings.size()), unit);
  }
  Table table = endings.finish(stages);
  return Answer{std::move(table), std::move(endings.left), {outlook.is_endless ? unbounded : levels.push.edges}};
}

}  // namespace pipwise::detail::chain
