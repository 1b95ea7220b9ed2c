// The mean of a tally is each gain times the mean number of times that its edge is taken.
#include <algorithm>
#include <cmath>

#include "chain/survey.hpp"
#include "distribution/promise.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::chain {
namespace {

/// Calls `visit` for each start and each edge that gains, with the mass that takes it, if these are the visits.
void each_gain(const Survey& survey, const Masses& visits, const Masses& first, const Amounts& amounts,
               const Callback<void(Mass, double, Place)>& visit) {
  const Graph& graph = survey.graph;
  graph.budget.spend(10 * graph.edges);
  const auto amount = [&](Place gain) { return real(amounts.numerators[gain]) / real(amounts.denominator); };
  for (std::size_t row = 0; row < first.size(); ++row)
    visit(rounded(first[row], 3), amount(graph.starts[row].gain), graph.starts[row].node);
  for (const Place place : survey.push->order.nodes) {
    const Node& node = graph.nodes[place];
    const Mass own = rounded(visits[place], graph.moves.roundings + 3);
    for (Place at = 0; at < node.move.size; ++at) {
      const Edge& edge = graph.edges_of(node)[at];
      if (edge.gain != 0) visit(own * edge.chance, amount(edge.gain), node.targets[at]);
    }
  }
}

/// The sum of the gains or of their squares, and its error.
Mass sum_of_gains(const Survey& survey, const Masses& visits, const Masses& first, const Amounts& amounts,
                  bool squares) {
  LongSum sum;
  double error = 0;
  each_gain(survey, visits, first, amounts, [&](Mass mass, double amount, Place) {
    const double factor = squares ? amount * amount : amount;
    sum.add(mass[0] * factor);
    error += (mass[1] + 4 * mass[0]) * std::abs(factor);
  });
  return Mass{sum.value(), error * one_rounding};
}

}  // namespace

Mass Survey::mean(const Amounts& amounts) const {
  return sum_of_gains(*this, masses, masses_of(graph.start), amounts, false);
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
  const Mass mean = survey.mean(amounts);
  const bool is_close = mean[1] <= promised_mean_error * std::abs(mean[0]);
  const auto exact = survey.exactly(&amounts, is_close ? graph.budget.exact_rounds_work : last_resort);
  Moments moments{exact ? exact->mean : fraction_of(mean[0]), exact ? 0 : mean[1]};
  moments.accuracy = graph.accuracy(survey.stages);
  if (!wants_variance) return moments;
  Mass square = sum_of_gains(survey, survey.masses, first, amounts, true);
  for (const double sign : {1, -1}) {
    Masses so_far(graph.nodes.size());
    each_gain(survey, survey.masses, first, amounts, [&](Mass mass, double amount, Place node) {
      if (sign * amount > 0) pour(so_far[node], mass * (sign * amount));
    });
    survey.push->run(so_far);
    square += sum_of_gains(survey, so_far, {}, amounts, false) * Mass{2 * sign, 2};
  }
  moments.variance = std::max(square[0] - mean[0] * mean[0], 0.0);
  moments.variance_error = square[1] + 3 * mean[1] * std::abs(mean[0]) + 4 * one_rounding * std::abs(square[0]);
  return moments;
}

}  // namespace pipwise::detail::chain
