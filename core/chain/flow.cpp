// Moves masses one stage at a time, until the rolls that are still going are too few to follow.
#include <algorithm>

#include "chain/counts.hpp"

namespace pipwise::detail::chain {
namespace {

class Flow {
 public:
  Flow(Graph& graph, bool counts) : endings(graph, counts ? std::optional<Outcome>(1) : std::nullopt), graph_(graph) {
    make_room();
    const Masses first = masses_of(graph.start);
    for (std::size_t row = 0; row < first.size(); ++row) {
      const Place node = graph.starts[row].node;
      if (arriving_[node][0] == 0) later_[waiting++] = node;
      pour(arriving_[node], first[row]);
    }
  }

  /// Moves all on by one stage, and gives the chance of those that went on. It leaves out any below `least`.
  [[gnu::noinline]] double advance(double least, bool is_last, Outcome count) {
    front_.swap(later_);
    masses_.swap(arriving_);
    const std::size_t size = std::exchange(waiting, 0);
    const double edges_before = edges;
    double going = 0;
    for (std::size_t at = hand_on(0, size, is_last ? unbounded : least, going); at < size;) {
      const Place node = front_[at];
      const Mass mass = masses_[node];
      if (!is_last) graph_.follow(node, mass[0] >= least);
      make_room();
      const Node::Kind kind = graph_.nodes[node].kind;
      const bool ends = is_last || kind == Node::Kind::stops;
      if (ends || kind != Node::Kind::moves || mass[0] < least) {
        ends ? endings.add(node, count, mass) : endings.leave_out(node, 0, mass[0]);
        masses_[front_[at++]] = Mass{};
      }
      at = hand_on(at, size, is_last ? unbounded : least, going);
    }
    graph_.budget.spend(80 + 10 * real(size) + 4 * (edges - edges_before));
    return going;
  }

  Endings endings;
  /// The nodes that have a mass.
  std::size_t waiting = 0;
  double edges = 0;

 private:
  void make_room() {
    if (front_.size() >= graph_.nodes.size()) return;
    for (auto* nodes : {&front_, &later_}) nodes->resize(graph_.nodes.size());
    for (Masses* masses : {&masses_, &arriving_}) masses->resize(graph_.nodes.size());
  }

  /// Stops at the first of the front that needs more than that.
  [[gnu::noinline]] std::size_t hand_on(std::size_t at, std::size_t size, double least, double& going) {
    const Node* const nodes = graph_.nodes.data();
    const Edge* const all_edges = graph_.moves.edges();
    const double roundings = graph_.moves.roundings;
    const Place* const front = front_.data();
    Mass* const masses = masses_.data();
    Mass* const arriving = arriving_.data();
    Place* later = later_.data() + waiting;
    Place passed = 0;
    double sum = 0;
    for (; at < size; ++at) {
      const Node& node = nodes[front[at]];
      if (node.move.size == 0 || masses[front[at]][0] < least) break;
      const Mass mass = rounded(std::exchange(masses[front[at]], Mass{}), roundings);
      sum += mass[0];
      passed += node.move.size;
      const Edge* edge = all_edges + node.move.first;
      for (const Place *target = node.targets, *end = target + node.move.size; target != end; ++target, ++edge) {
        if (arriving[*target][0] > 0) {
          pour(arriving[*target], mass * edge->chance);
        } else {
          arriving[*later++ = *target] = mass * edge->chance + Mass{least_chance};
        }
      }
    }
    waiting = static_cast<std::size_t>(later - later_.data());
    edges += passed;
    going += sum;
    return at;
  }

  Graph& graph_;
  /// The nodes that have a mass now and in the next stage, and by node those masses.
  std::vector<Place> front_;
  std::vector<Place> later_;
  Masses masses_;
  Masses arriving_;
};

}  // namespace

Answer by_rounds(Graph& graph, bool counts, double last_round, Outlook outlook) {
  const double tolerance = graph.budget.tolerance;
  Flow flow(graph, counts);
  Endings& endings = flow.endings;
  Pace pace(graph.budget, outlook);
  double stages = 0;
  double going = 1;
  Outcome round = 0;
  for (; flow.waiting > 0; ++round) {
    // The table starts at its least outcome, so nothing is left out until some rolls have ended.
    const bool has_ended = endings.size() > 0;
    const bool may_leave = has_ended || last_round < unbounded;
    const double least = !may_leave ? 0 : going < tolerance ? unbounded : negligible * tolerance;
    going = flow.advance(least, real(round) >= last_round, counts ? round : 0);
    // Those that are left out may end before all others.
    if (!has_ended && endings.unfinished == 0) endings.left.first_round = real(round);
    for (std::size_t stage = 1; stage < graph.rules.stages.size(); ++stage) flow.advance(0, false, 0);
    stages += going * real(graph.rules.stages.size());
    if (going > 0) pace.check(real(round + 1), going, real(endings.size()), 1);
  }
  Table table = endings.finish(stages);
  return {std::move(table), std::move(endings.left), {outlook.is_endless ? unbounded : flow.edges, real(round)}};
}

}  // namespace pipwise::detail::chain
