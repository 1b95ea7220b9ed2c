// Chooses the method for a table.
#include "chain/chain.hpp"

#include <algorithm>

#include "chain/survey.hpp"
#include "distribution/promise.hpp"
#include "messages/en/values.hpp"

namespace pipwise::detail::chain {
namespace {

/// The states that a tally with no end may make, where its values are too far apart for levels.
constexpr double most_tally_states = 2e5;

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
  const Outlook outlook{survey.mean(amounts)[0], !survey.is_whole || survey.push->has_gaining_cycle};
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

}  // namespace pipwise::detail::chain
