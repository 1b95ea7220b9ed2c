// Moves exact weights one stage at a time. Moves may have different totals, as where one state rolls a d6 and another a
// d4, so the denominator grows by their least common multiple, and the endings so far are scaled to match.
#include <algorithm>

#include "chain/solve.hpp"
#include "distribution/tally.hpp"

namespace pipwise::detail::chain {
namespace {

constexpr double flow_edge_cost = 30;

class ExactFlow {
 public:
  ExactFlow(Graph& graph, bool counts) : graph_(graph), counts_(counts), unit_(graph.start.total()) {}

  std::optional<Table> run(double last_round, const Passed& least) {
    width_ = width_of(unit_);
    for (std::size_t row = 0; row < graph_.starts.size(); ++row)
      detail::add(row_for(graph_.starts[row].node), graph_.start.weight(row));
    const double allowance = graph_.budget.exact_rounds_work;
    const std::size_t stages = graph_.rules.stages.size();
    for (std::size_t step = 0; !front_.empty(); ++step) {
      const std::size_t round = step / stages;
      const double size = graph_.size();
      if (!take_ended(static_cast<Outcome>(round), step % stages == 0 && real(round) >= last_round)) return {};
      work_ += 400 * (graph_.size() - size);
      advance();
      // The weights go on growing as they have. Rolls that outlast nearly all others by far may well see the last
      // round.
      const bool lingers = last_round < unbounded && real(round) > 2 * least.rounds + 100;
      if (lingers && 2 * bits_of(unit_) * last_round > real(round) * graph_.budget.longest_exact) return {};
      const double width = bits_of(unit_) / limb_bits * (1 + std::max(least.rounds / real(round + 8), 1.0)) / 2;
      const double ahead = std::max(least.edges - edges_, 0.0) * (flow_edge_cost + width);
      if (work_ + ahead > allowance || 2 * bits_of(unit_) > graph_.budget.longest_exact) return {};
    }
    return ended_.finish().with(graph_.accuracy(stages_));
  }

 private:
  Row row_for(Place node) {
    if (node >= rows_.size()) rows_.resize(graph_.nodes.size());
    Place& row = rows_[node];
    if (row >= front_.size() || front_[row] != node) {
      row = place_of(front_.size());
      front_.push_back(node);
      Weights::check_size(real(front_.size()), real(width_));
      if (limbs_.size() < front_.size() * width_) limbs_.resize(2 * front_.size() * width_);
    }
    return Row(limbs_).subspan(row * width_, width_);
  }

  /// The number of the total of its move.
  Place total_of(const Node& node) {
    const std::size_t move = moves_.index_of(std::array{Outcome{node.move.first}});
    if (move == move_totals_.size()) {
      const Weight total = graph_.total_of(node);
      move_totals_.push_back(static_cast<Place>(std::ranges::find(totals_, total) - totals_.begin()));
      if (move_totals_.back() == totals_.size()) totals_.push_back(total);
      work_ += 10 * real(totals_.size());
    }
    return move_totals_[move];
  }

  /// False if the answer cannot be exact.
  bool take_ended(Outcome round, bool is_last) {
    ended_.widen(width_);
    const Divider whole(to_limbs(unit_));
    going_.clear();
    for (Place row = 0; row < front_.size(); ++row) {
      const Place node = front_[row];
      const ConstRow weight = ConstRow(limbs_).subspan(row * width_, width_);
      if (!is_last) graph_.follow(node, true);
      if (!is_last && graph_.nodes[node].kind == Node::Kind::blocked) return false;
      if (!is_last && graph_.nodes[node].kind == Node::Kind::moves) {
        going_.push_back(row);
        stages_ += whole.quotient(weight);
        continue;
      }
      work_ += 4 * KeyIndex::lookup_cost;
      const Outcome ending = graph_.rules.ending(graph_.cells_of(node));
      detail::add(ended_[counts_ ? graph_.rules.counted(ending, round, 1) : ending], weight);
    }
    return graph_.has_exact_rolls();
  }

  void advance() {
    const std::vector<Place> nodes = std::exchange(front_, {});
    const Limbs weights = std::exchange(limbs_, {});
    std::vector<Place> totals;
    for (const Place row : going_) totals.push_back(total_of(graph_.nodes[nodes[row]]));
    std::vector<Limbs> factors(totals_.size());
    Weight rolls = 1;
    for (const Place total : totals) {
      if (factors[total].empty()) rolls *= totals_[total] / greatest_common_divisor(rolls, totals_[total]);
      factors[total].resize(1);
    }
    for (std::size_t at = 0; at < factors.size(); ++at) {
      if (!factors[at].empty()) factors[at] = to_limbs(rolls / totals_[at]);
    }
    unit_ *= rolls;
    const std::size_t narrow = std::exchange(width_, width_of(unit_));
    Limbs weight(width_);
    for (std::size_t at = 0; at < going_.size(); ++at) {
      const Node& node = graph_.nodes[nodes[going_[at]]];
      const Limbs& factor = factors[totals[at]];
      const double limbs =
          real(width_ * (factor.size() + 1 + node.move.size * graph_.moves.weight(node.move.first).size()));
      const double work = flow_edge_cost * (node.move.size + 4) + limbs;
      graph_.budget.spend(work);
      work_ += work;
      edges_ += node.move.size;
      assign(weight, ConstRow(weights).subspan(going_[at] * narrow, narrow));
      if (factor.size() > 1 || factor[0] > 1) multiply(weight, factor);
      for (Place edge = 0; edge < node.move.size; ++edge)
        add_product(row_for(node.targets[edge]), weight, graph_.moves.weight(node.move.first + edge));
    }
    graph_.budget.spend(100 * row_overhead);
    work_ += 100 * row_overhead + real(ended_.size()) * (row_overhead + real(width_ * width_of(rolls)));
    ended_.widen(width_);
    if (rolls != 1) ended_.scale(to_limbs(rolls));
  }

  Graph& graph_;
  bool counts_;
  Weight unit_;
  std::size_t width_ = 1;
  /// The nodes that have a weight, those weights, and the rows among them that go on.
  std::vector<Place> front_;
  Limbs limbs_;
  std::vector<Place> going_;
  /// By node, its row, if that row is its own.
  std::vector<Place> rows_;
  KeyIndex moves_{1};
  std::vector<Place> move_totals_;
  std::vector<Weight> totals_;
  Tally ended_{1, graph_.budget};
  double stages_ = 0;
  double edges_ = 0;
  double work_ = 0;
};

}  // namespace

std::optional<Table> flow_exactly(Graph& graph, bool counts, double last_round, const Passed& least) {
  return ExactFlow(graph, counts).run(last_round, least);
}

}  // namespace pipwise::detail::chain
