// Asks the chain of some rounds, with the smallest state that the question allows.
#include <algorithm>
#include <array>

#include "chain/order.hpp"
#include "distribution/promise.hpp"
#include "plan/bounds/bounder.hpp"
#include "plan/rounds/rules.hpp"

namespace pipwise::detail::plan {
namespace {

/// The moves that a formula keeps, in case it has the same rounds again with other names from outside.
constexpr double most_kept_bytes = 8e6;
constexpr std::size_t most_kept_rules = 8;
/// Units of work for an edge, and its part of the nodes, in a second graph that is solved exactly.
constexpr double exact_edge_cost = 200;
/// The states that are followed at least, to prove how long the rounds last.
constexpr double least_look_for_length = 6000;

/// Calls `ask` with the first nodes of a graph. The round has names of its own, so those of the frame are put back.
void with_graph(const Step& step, Purpose purpose, std::size_t measured, Frame& frame,
                const Callback<void(chain::Graph&, const Round&)>& ask) {
  const Scoped names(frame.names, frame.names);
  const Scoped anew(frame.is_bounded, false);
  std::vector<std::shared_ptr<RoundRules>>& kept = frame.round_rules;
  const auto known =
      std::ranges::find_if(kept, [&](const auto& each) { return each->are_for(step, purpose, measured); });
  const std::shared_ptr<RoundRules> rules =
      known == kept.end() ? std::make_shared<RoundRules>(step, purpose, measured, frame) : *known;
  // A recursion may come back to these rounds meanwhile.
  std::erase(kept, rules);
  chain::Graph graph(*rules->moves, rules->begin(), frame.budget);
  ask(graph, rules->round);
  const bool may_serve = !step.names.empty() && rules->moves->accuracy.is_perfect();
  if (may_serve && rules->moves->bytes < most_kept_bytes && kept.size() < most_kept_rules) kept.push_back(rules);
}

Length& noted_length(const Step& step, Frame& frame) {
  Workspace& workspace = frame.workspace;
  std::vector<Outcome> cells;
  for (const NameId name : step.names) cells.push_back(frame.names[name]);
  const std::array key{workspace.shapes.of(step), workspace.rows.number_of(cells)};
  const std::size_t at = workspace.computed_rounds.index_of(key);
  workspace.lengths.resize(workspace.computed_rounds.size());
  return workspace.lengths[at];
}

}  // namespace

std::string text_of(Outcome cell, Type type, bool is_pool, const Workspace& workspace) {
  if (!is_pool) return workspace.arithmetic.text_of(cell, type);
  constexpr Outcome most_listed = 6;
  std::string text;
  for (const Rows::Like& dice : workspace.rows.dice_of(cell)) {
    const std::string face = workspace.arithmetic.text_of(dice.face, type);
    if (dice.count > most_listed) text.insert(0, ", " + face + ":" + std::to_string(dice.count));
    for (Outcome each = 0; each < dice.count && dice.count <= most_listed; ++each) text.insert(0, ", " + face);
  }
  return "{" + text.erase(0, 2) + "}";
}

Value compute(const Rounds& rounds, const Step& step, Frame& frame) {
  const double allowance = frame.budget.exact_rounds_work;
  chain::Question question{.counts_rounds = rounds.counts,
                           .may_be_exact = noted_length(step, frame).too_little_work < allowance};
  chain::Answer answer;
  Length length;
  bool may_be_exact = false;
  for (Purpose purpose = Purpose::table; answer.table.empty(); purpose = Purpose::table_of_states) {
    with_graph(step, purpose, 0, frame, [&](chain::Graph& graph, const Round& round) {
      question.has_tally = round.tally.has_value();
      question.last_round = round.last_round;
      answer = chain::answer(graph, question);
      length.states = graph.size() * (graph.explore(0) ? 4 : 0.1);
      may_be_exact = round.splits_endless || (round.tally && graph.has_exact_rolls());
      if (graph.has_exact_rolls()) length.too_little_work = allowance;
    });
  }
  if (may_be_exact && question.may_be_exact && answer.passed.edges * exact_edge_cost <= allowance) {
    with_graph(step, Purpose::exact_table, 0, frame, [&](chain::Graph& graph, const Round& /*round*/) {
      answer.table = chain::exact_table(graph, question, answer.passed).value_or(answer.table);
    });
  }
  if (length.too_little_work > 0 && answer.table.accuracy().rounding > promised_error / 2) {
    Failure failure = limits::promise.failure();
    failure.hint = fewer_rounds_hint;
    throw Failure(failure);
  }
  if (answer.table.accuracy().error() == 0) length.too_little_work = 0;
  length.left = std::move(answer.left);
  noted_length(step, frame) = std::move(length);
  return {Sum(answer.table), Type::tuple};
}

std::optional<chain::Moments> tally_moments(const Step& rounds, std::size_t place, bool wants_variance, Frame& frame) {
  std::optional<chain::Moments> moments;
  if (rounds.as<Rounds>()->is_forever) return moments;
  blame(rounds.span, [&] {
    with_graph(rounds, Purpose::moments, place, frame, [&](chain::Graph& graph, const Round& round) {
      if (round.tally) moments = chain::moments_of(graph, wants_variance);
    });
  });
  return moments;
}

bool has_few_states_in_cycles(const Step& rounds, double most, Frame& frame) {
  bool is_so = false;
  with_graph(rounds, Purpose::length, 0, frame, [&](chain::Graph& graph, const Round& /*round*/) {
    is_so = graph.explore(most) && !chain::Order(graph, false).cycles.empty();
  });
  return is_so;
}

// The wait goes by only the names that `until` depends on, whose states may be few where the others have no end.
const Length& length_of(const Step& rounds, Frame& frame) {
  if (noted_length(rounds, frame).states < 0) value_of(rounds, frame);
  if (noted_length(rounds, frame).wait) return noted_length(rounds, frame);
  chain::Wait wait;
  const double most = most_rounds(rounds[Rounds::stop], rounds, frame);
  const Length known = noted_length(rounds, frame);
  const auto prove = [&] {
    with_graph(rounds, Purpose::length, 0, frame, [&](chain::Graph& graph, const Round& round) {
      const bool has_one_state = round.columns.size() == 1 && round.columns[0].place == rounds.binds.size();
      wait = chain::longest_wait(graph, known.states + least_look_for_length, has_one_state);
    });
    return true;
  };
  if (!rounds.as<Rounds>()->is_forever && (most == unbounded || known.left.first_round == 0))
    frame.budget.attempt(0.5, prove);
  wait.least = std::max(wait.least, known.left.first_round);
  if (most < unbounded) wait = {wait.least, most, 0};
  Length& length = noted_length(rounds, frame);
  length.wait = wait;
  return length;
}

}  // namespace pipwise::detail::plan
