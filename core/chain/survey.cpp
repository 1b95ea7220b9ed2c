// Whether the states are finite cannot be seen from the rules. So they are followed, up to four times as far each time,
// until all are known or too few rolls get past them.
#include "chain/survey.hpp"

#include <algorithm>
#include <cmath>

#include "messages/en/values.hpp"

namespace pipwise::detail::chain {
namespace {

/// The states on the way of one roll that gets past all that are followed; none if a few rolls do not. It saves solving
/// a graph that is plainly too small.
std::vector<Place> way_out(const Graph& graph) {
  constexpr std::size_t rolls = 8;
  Dice dice;
  std::vector<Place> way;
  for (std::size_t roll = 0, steps = graph.nodes.size(); roll < rolls; ++roll) {
    way.clear();
    const double start = dice.share() * real(graph.starts.size());
    for (Place place = graph.starts[static_cast<std::size_t>(start)].node; steps > 0; --steps) {
      const Node& node = graph.nodes[place];
      if (node.stage == 0) way.push_back(place);
      if (node.kind == Node::Kind::going) return way;
      if (node.kind != Node::Kind::moves) break;
      Place edge = 0;
      for (double rest = dice.share(); edge + 1 < node.move.size && rest > graph.edges_of(node)[edge].chance;)
        rest -= graph.edges_of(node)[edge++].chance;
      place = node.targets[edge];
    }
  }
  return {};
}

/// Refuses the first of some states, each after the one before, from which the rules show that there is no end.
void check_way(const Graph& graph, std::span<const Place> way) {
  const auto may_stop = [&](Place node) { return graph.rules.may_stop(graph.cells_of(node)); };
  if (graph.rules.is_forever || may_stop(way.back())) return;
  graph.refuse_trap(*std::partition_point(way.begin(), way.end() - 1, may_stop));
}

}  // namespace

Survey::Survey(Graph& graph, const Question& question) : graph(graph), tries_exactly_(question.may_be_exact) {
  for (double enough = first_look, growth = 4;; enough *= std::exchange(growth, 4)) {
    if (graph.size() > question.most_states) refuse_rows(question.mean);
    explore(enough);
    const std::vector<Place> way = is_whole ? std::vector<Place>() : way_out(graph);
    if (!way.empty()) check_way(graph, way);
    if (!way.empty()) continue;
    solve();
    double left = 0;
    Place likeliest = 0;
    for (Place node = 0; node < masses.size(); ++node) {
      if (graph.nodes[node].kind != Node::Kind::going) continue;
      if (left == 0 || masses[node][0] > masses[likeliest][0]) likeliest = node;
      left += masses[node][0];
    }
    if (is_whole || left < graph.budget.tolerance) break;
    // Rolls that stay so long among these states, and then go on, have no end of them.
    if (graph.rules.is_forever && !(stages < 1e100)) graph.refuse_size(states_without_end);
    check_range();
    check_way(graph, {&likeliest, 1});
    const double digits = std::log2(graph.budget.tolerance) / std::log2(std::min(0.5, left));
    growth = std::clamp(digits * digits * 1.1, 1.5, 4.0);
  }
  is_whole = is_whole && !graph.blockage;
}

void Survey::explore(double enough) {
  try {
    is_whole = graph.explore(enough);
  } catch (Failure& failure) {
    if (failure.limit != limits::work.name || graph.size() < 4 * first_look) throw;
    failure.message = say(states_work, {failure.message, with_thousands(graph.nodes.size())});
    failure.hint = states_limit_hint;
    throw;
  }
}

void Survey::check_range() const {
  if (stages < 1e300) return;
  Failure failure = limits::promise.failure();
  failure.message = lasts_too_long;
  failure.hint = states_limit_hint;
  throw Failure(failure);
}

void Survey::solve() {
  push.emplace(graph, false);
  masses.assign(graph.nodes.size(), Mass{});
  const Masses first = masses_of(graph.start);
  for (std::size_t row = 0; row < first.size(); ++row) pour(masses[graph.starts[row].node], first[row]);
  push->run(masses);
  stages = 0;
  for (const Place node : push->order.nodes) stages += masses[node][0];
  // In the long run, even the rarest outcome comes up.
  if (graph.rules.is_forever && graph.moves.accuracy.absolute() > 1e-100)
    fail(ErrorKind::value, endless_for_ever, {}, endless_for_ever_hint);
}

std::optional<Exactly> Survey::exactly(const Amounts* amounts, double allowance) const {
  if (!tries_exactly_ || !may_be_exact() || least_exact_work(graph, *push) > allowance) return {};
  std::optional<Exactly> exact = solve_exactly(graph, push->order, amounts, allowance);
  if (exact) exact->table = exact->table.plus(graph.accuracy(stages));
  return exact;
}

}  // namespace pipwise::detail::chain
