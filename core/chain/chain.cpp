// Chooses the method. Whether the states are finite cannot be seen from the rules, so they are followed, four times as
// far each time, until all are known or too few rolls get past them. That first solve, in doubles, tells the sizes by
// which the rest is chosen.
#include "chain/chain.hpp"

#include <algorithm>
#include <cmath>

#include "chain/solve.hpp"
#include "distribution/promise.hpp"
#include "messages/en/values.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::chain {
namespace {

constexpr double first_look = 6000;
/// The states that a tally with no end may make, where its values are too far apart for levels.
constexpr double most_tally_states = 2e5;
/// The work that an exact solve may take where doubles miss the promise.
constexpr double last_resort = limits::exact_work / 2;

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

/// A graph that is followed far enough, and solved in doubles.
struct Survey {
  Survey(Graph& graph, const Question& question) : graph(graph), tries_exactly(question.may_be_exact) {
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

  void explore(double enough) {
    try {
      is_whole = graph.explore(enough);
    } catch (Failure& failure) {
      if (failure.limit != limits::work.name || graph.size() < 4 * first_look) throw;
      failure.message = say(states_work, {failure.message, with_thousands(graph.nodes.size())});
      failure.hint = states_limit_hint;
      throw;
    }
  }

  /// For what cannot do without the doubles.
  void check_range() const {
    if (stages < 1e300) return;
    Failure failure = limits::promise.failure();
    failure.message = lasts_too_long;
    failure.hint = states_limit_hint;
    throw Failure(failure);
  }

  void solve() {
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

  bool may_be_exact() const { return is_whole && graph.has_exact_rolls(); }

  std::optional<Exactly> exactly(const Amounts* amounts, double allowance) const {
    if (!tries_exactly || !may_be_exact() || least_exact_work(graph, *push) > allowance) return {};
    std::optional<Exactly> exact = solve_exactly(graph, push->order, amounts, allowance);
    if (exact) exact->table = exact->table.plus(graph.accuracy(stages));
    return exact;
  }

  /// Calls `visit` for each start and each edge that gains, with the mass that takes it, if these are the visits.
  void each_gain(const Masses& visits, const Masses& first, const Amounts& amounts,
                 const Callback<void(Mass, double, Place)>& visit) const {
    graph.budget.spend(10 * graph.edges);
    const auto amount = [&](Place gain) { return real(amounts.numerators[gain]) / real(amounts.denominator); };
    for (std::size_t row = 0; row < first.size(); ++row)
      visit(rounded(first[row], 3), amount(graph.starts[row].gain), graph.starts[row].node);
    for (const Place place : push->order.nodes) {
      const Node& node = graph.nodes[place];
      const Mass own = rounded(visits[place], graph.moves.roundings + 3);
      for (Place at = 0; at < node.move.size; ++at) {
        const Edge& edge = graph.edges_of(node)[at];
        if (edge.gain != 0) visit(own * edge.chance, amount(edge.gain), node.targets[at]);
      }
    }
  }

  /// The sum of the gains, each to a power, and its error.
  Mass sum_of_gains(const Masses& visits, const Masses& first, const Amounts& amounts, bool squares) const {
    LongSum sum;
    double error = 0;
    each_gain(visits, first, amounts, [&](Mass mass, double amount, Place) {
      const double factor = squares ? amount * amount : amount;
      sum.add(mass[0] * factor);
      error += (mass[1] + 4 * mass[0]) * std::abs(factor);
    });
    return Mass{sum.value(), error * one_rounding};
  }

  Graph& graph;
  bool tries_exactly;
  bool is_whole = false;
  std::optional<Push> push;
  Masses masses;
  /// The mean number that a roll passes.
  double stages = 0;
};

/// Refuses a tally that some way round a closed cycle leaves changed, as it then has no bound.
void check_growth(const Survey& survey, const Amounts& amounts) {
  const Graph& graph = survey.graph;
  std::vector<double> tallies(graph.nodes.size(), unbounded);
  for (const Order::Cycle& cycle : survey.push->closed) {
    const std::span nodes = survey.push->order.nodes_of(cycle);
    tallies[nodes.back()] = 0;
    for (std::size_t at = nodes.size(); at-- > 0;) {
      const Node& node = graph.nodes[nodes[at]];
      for (Place edge = 0; edge < node.move.size; ++edge) {
        const double after = tallies[nodes[at]] + real(amounts.numerators[graph.edges_of(node)[edge].gain]);
        const double before = std::exchange(tallies[node.targets[edge]], after);
        if (before != unbounded && before != after)
          fail(ErrorKind::value, say(grows_for_ever, {graph.rules.tally_word}), {}, grows_for_ever_hint);
      }
    }
  }
}

Answer with_rounds(Graph& graph, const Question& question, Outlook outlook) {
  Answer close = by_rounds(graph, question.counts_rounds, question.last_round, outlook);
  if (!question.may_be_exact || outlook.is_endless || !graph.has_exact_rolls()) return close;
  std::optional<Table> exact = flow_exactly(graph, question.counts_rounds, question.last_round, close.passed);
  return exact ? Answer{*std::move(exact)} : Answer{std::move(close.table), std::move(close.left)};
}

Answer last_states(const Survey& survey) {
  Graph& graph = survey.graph;
  Budget& budget = graph.budget;
  if (auto exact = survey.exactly(nullptr, survey.stages < 1e300 ? budget.exact_rounds_work : last_resort))
    return {std::move(exact->table)};
  survey.check_range();
  Endings endings(graph, {});
  for (const Order::Cycle& cycle : survey.push->closed) {
    for (const Place node : survey.push->order.nodes_of(cycle)) {
      if (graph.nodes[node].stage == 0) endings.add(node, 0, survey.masses[node]);
    }
  }
  for (Place node = 0; node < graph.nodes.size(); ++node) {
    const Node::Kind kind = graph.nodes[node].kind;
    if (kind == Node::Kind::stops) endings.add(node, 0, survey.masses[node]);
    if (kind == Node::Kind::going || kind == Node::Kind::blocked) endings.leave_out(node, 0, survey.masses[node][0]);
  }
  const Table table = endings.finish(survey.stages);
  if (survey.is_whole && table.size() == 1) return {Table::constant(table.min()).with(graph.accuracy(survey.stages))};
  // Doubles are too short for a very long way.
  auto exact = table.accuracy().error() > promised_error ? survey.exactly(nullptr, last_resort) : std::nullopt;
  if (exact) return {std::move(exact->table)};
  return {table, std::move(endings.left), {graph.moves.accuracy.unfinished > 0 ? graph.edges : unbounded}};
}

}  // namespace

Answer answer(Graph& graph, Question& question) {
  if (question.last_round < unbounded) return with_rounds(graph, question, {});
  const Survey survey(graph, question);
  if (!question.counts_rounds && !question.has_tally) return last_states(survey);
  survey.check_range();
  if (question.counts_rounds) {
    const Outlook outlook{survey.stages / real(graph.rules.stages.size()),
                          !survey.is_whole || !survey.push->order.cycles.empty()};
    return with_rounds(graph, question, outlook);
  }
  const std::optional<Amounts> known = Amounts::of(graph);
  if (known && graph.rules.is_forever) check_growth(survey, *known);
  if (!known || graph.rules.is_forever) return {};
  const Amounts& amounts = *known;
  const bool goes_one_way = amounts.least == 0 || amounts.greatest == 0;
  const Outlook outlook{survey.sum_of_gains(survey.masses, masses_of(graph.start), amounts, false)[0],
                        !survey.is_whole || survey.push->has_gaining_cycle};
  if (auto counted = goes_one_way ? by_levels(graph, amounts, survey.stages, outlook) : std::nullopt)
    return *std::move(counted);
  if (goes_one_way) question.most_states = most_tally_states;
  question.mean = outlook.mean;
  return {};
}

std::optional<Table> exact_table(Graph& graph, const Question& question, const Passed& least) {
  if (question.counts_rounds || question.last_round < unbounded)
    return flow_exactly(graph, question.counts_rounds, question.last_round, least);
  const double allowance = graph.budget.exact_rounds_work;
  for (double enough = first_look / 16; !graph.explore(std::min(enough, allowance / 2000)); enough *= 4) {
    if (enough >= allowance / 2000 || !graph.has_exact_rolls()) return {};
  }
  if (graph.blockage) return {};
  auto exact = Survey(graph, {}).exactly(nullptr, allowance);
  return exact ? std::optional(std::move(exact->table)) : std::nullopt;
}

// The square of the tally grows at each edge by the square of the gain, and by twice the gain times the tally so far.
// That tally, summed over the visits of a node, solves the same equations as the visits, with the gains as sources.
std::optional<Moments> moments_of(Graph& graph, bool wants_variance) {
  Survey survey(graph, {});
  if (!survey.may_be_exact()) return {};
  survey.check_range();
  const std::optional<Amounts> known = Amounts::of(graph);
  if (!known) return {};
  const Amounts& amounts = *known;
  const Masses first = masses_of(graph.start);
  const Mass mean = survey.sum_of_gains(survey.masses, first, amounts, false);
  const bool is_close = mean[1] <= promised_mean_error * std::abs(mean[0]);
  const auto exact = survey.exactly(&amounts, is_close ? graph.budget.exact_rounds_work : last_resort);
  Moments moments{exact ? exact->mean : fraction_of(mean[0]), exact ? 0 : mean[1]};
  moments.accuracy = graph.accuracy(survey.stages);
  if (!wants_variance) return moments;
  Mass square = survey.sum_of_gains(survey.masses, first, amounts, true);
  for (const double sign : {1, -1}) {
    Masses so_far(graph.nodes.size());
    survey.each_gain(survey.masses, first, amounts, [&](Mass mass, double amount, Place node) {
      if (sign * amount > 0) pour(so_far[node], mass * (sign * amount));
    });
    survey.push->run(so_far);
    square += survey.sum_of_gains(so_far, {}, amounts, false) * Mass{2 * sign, 2};
  }
  moments.variance = std::max(square[0] - mean[0] * mean[0], 0.0);
  moments.variance_error = square[1] + 3 * mean[1] * std::abs(mean[0]) + 4 * one_rounding * std::abs(square[0]);
  return moments;
}

}  // namespace pipwise::detail::chain
