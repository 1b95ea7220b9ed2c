// Hands exact weights on through the components in order. All are over one denominator, which grows by the least that
// keeps them whole.
//
// A node's _share_ is what each unit of weight in its move gets: its visits, over the total of the move. In a cycle the
// shares solve  x[i] × total[i] − Σ x[j] × weight(j → i) = what has come in. By Bareiss's rule each division in that is
// exact, and no number grows needlessly.
#include "chain/solve.hpp"

#include <algorithm>
#include <map>

#include "distribution/mixer.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::chain {
namespace {

/// Units of work, apart from the arithmetic on limbs.
constexpr double exact_node_cost = 1200;
constexpr double exact_edge_cost = 40;
constexpr double long_product_cost = 400;

struct TooLong {};

/// By the place of a share, and last what has come in.
using Equation = std::map<std::size_t, Weight>;

class Solver {
 public:
  Solver(const Graph& graph, const Order& order, const Amounts* amounts, double allowance)
      : graph_(graph), order_(order), amounts_(amounts), allowance_(allowance), weights_(graph.nodes.size()) {}

  Exactly run() {
    for (const Place node : order_.nodes) work_ahead_ += work_for_limb(graph_.nodes[node]);
    first_part_ = 0.95 * work_ahead_;
    unit_ = graph_.start.total();
    width_ = width_of(unit_);
    for (std::size_t row = 0; row < graph_.starts.size(); ++row) {
      const auto [node, gain] = graph_.starts[row];
      give(node, graph_.start.weight(row), Limbs{1});
      if (amounts_) gained_ += graph_.start.count(row) * amounts_->numerators[gain];
    }
    auto cycle = order_.cycles.rbegin();
    for (std::size_t left = order_.nodes.size(); left > 0;) {
      if (cycle != order_.cycles.rend() && cycle->first + cycle->size == left) {
        pass(*cycle);
        left = cycle++->first;
      } else {
        pass(order_.nodes[--left]);
      }
    }
    Budget& budget = graph_.budget;
    if (amounts_) return {{}, reduced(gained_, unit_ * amounts_->denominator, budget)};
    Mixer mixer(budget);
    for (const auto& [node, table] : long_runs_) mixer.add(take(place_of(node)), table);
    for (const Place node : holding_) {
      if (!weights_[node].empty()) mixer.add(weights_[node], graph_.rules.ending(graph_.cells_of(node)));
    }
    return {mixer.finish(), {}};
  }

 private:
  void pay(double units) {
    allowance_ -= units;
    if (allowance_ < 0) throw TooLong();
    graph_.budget.spend(units);
  }

  /// To hand on one limb of a share.
  double work_for_limb(const Node& node) const {
    return 20 + real(graph_.moves.weight(node.move.first).size()) * (node.move.size + 4);
  }

  Weight product(const Weight& left, const Weight& right) {
    pay(long_product_cost + 6 * real(width_of(abs(left))) * real(width_of(abs(right))));
    return left * right;
  }

  void give(Place node, ConstRow share, ConstRow weight) {
    if (weights_[node].empty()) holding_.push_back(node);
    weights_[node].resize(width_);
    add_product(weights_[node], share, weight);
  }

  Weight take(Place node) { return to_weight(std::exchange(weights_[node], {})); }

  void grow(const Weight& factor) {
    if (factor == 1) return;
    unit_ *= factor;
    gained_ *= factor;
    width_ = width_of(unit_);
    const double ahead = work_ahead_ * real(width_) * (work_ahead_ > first_part_ ? 4 : 1);
    if (bits_of(unit_) > graph_.budget.longest_exact || ahead > allowance_) throw TooLong();
    std::erase_if(holding_, [&](Place node) { return weights_[node].empty(); });
    const Limbs limbs = to_limbs(factor);
    pay(real(holding_.size()) * (exact_edge_cost + 3 * real(width_) * real(limbs.size())));
    if (!limits::memory.allows(real(holding_.size()) * real(width_ * sizeof(Limb)))) throw TooLong();
    for (const Place node : holding_) {
      weights_[node].resize(width_);
      multiply(weights_[node], limbs);
    }
  }

  void hand_on(Place place, const Weight& share, const Order::Cycle& cycle) {
    const Node& node = graph_.nodes[place];
    const Limbs limbs = to_limbs(share);
    pay(exact_node_cost + exact_edge_cost * node.move.size + work_for_limb(node) * real(width_));
    work_ahead_ -= work_for_limb(node);
    Weight gains;
    for (Place at = 0; at < node.move.size; ++at) {
      const Edge& edge = graph_.edges_of(node)[at];
      const ConstRow weight = graph_.moves.weight(node.move.first + at);
      if (amounts_ && edge.gain != 0) gains += product(to_weight(weight), amounts_->numerators[edge.gain]);
      if (order_.place_in(cycle, edge, node.targets[at]) >= cycle.size) give(node.targets[at], limbs, weight);
    }
    if (gains != 0) gained_ += product(share, gains);
  }

  void pass(Place node) {
    const Weight total = graph_.total_of(graph_.nodes[node]);
    const Weight weight = take(node);
    const Weight common = greatest_common_divisor(weight % total, total);
    grow(total / common);
    hand_on(node, weight / common, {});
  }

  /// Gives the determinant, and leaves each share times that. A row is brought up to date only when it changes: the
  /// rule would have scaled it by each pivot since, over the one before.
  Weight solve(std::vector<Equation>& rows, std::vector<Weight>& shares) {
    const std::size_t size = rows.size();
    Weight pivot = 1;
    for (std::size_t at = 0; at < size; ++at) {
      Equation& row = rows[at];
      Weight last = 1;
      const double before = allowance_;
      while (row.begin()->first < at) {
        const Equation& gone = rows[row.begin()->first];
        const Weight through = row.begin()->second;
        for (const auto& [column, value] : gone) row.try_emplace(column);
        row.erase(row.begin());
        for (auto& [column, value] : row) {
          value = product(value, gone.begin()->second);
          if (const auto other = gone.find(column); other != gone.end()) value -= product(through, other->second);
          value /= last;
        }
        last = gone.begin()->second;
      }
      if (last != pivot) {
        for (auto& [column, value] : row) value = product(value, pivot) / last;
      }
      pivot = row.begin()->second;
      // The numbers only grow, though the rows may get shorter.
      if ((before - allowance_) * real(size - at) > 2 * allowance_) throw TooLong();
    }
    shares.resize(size + 1);
    shares[size] = -pivot;
    for (std::size_t at = size; at-- > 0;) {
      Weight sum;
      for (const auto& [column, value] : rows[at]) sum -= column > at ? product(value, shares[column]) : 0;
      shares[at] = sum / rows[at].begin()->second;
    }
    shares.pop_back();
    return pivot;
  }

  /// A closed cycle is cut open as in `Visits`, and keeps all its weight in its last node.
  void pass(const Order::Cycle& cycle) {
    const std::span nodes = order_.nodes_of(cycle);
    std::vector<Equation> rows(cycle.size);
    bool is_closed = true;
    for (Place at = 0; at < cycle.size; ++at) {
      const Node& node = graph_.nodes[nodes[at]];
      rows[at][at] += graph_.total_of(node);
      if (!weights_[nodes[at]].empty()) rows[at][cycle.size] = take(nodes[at]);
      for (Place edge = 0; edge < node.move.size; ++edge) {
        const Place to = order_.place_in(cycle, graph_.edges_of(node)[edge], node.targets[edge]);
        is_closed = is_closed && to < cycle.size;
        if (to < cycle.size) rows[to][at] -= to_weight(graph_.moves.weight(node.move.first + edge));
      }
    }
    if (is_closed) {
      std::erase(holding_, nodes.back());
      for (Equation& row : rows) {
        give(nodes.back(), to_limbs(row[cycle.size]), Limbs{1});
        row.erase(cycle.size);
      }
      rows.back().clear();
      rows.back()[cycle.size - 1] = rows.back()[cycle.size] = 1;
    }
    std::vector<Weight> shares;
    const Weight determinant = solve(rows, shares);
    Weight common = determinant;
    for (const Weight& share : shares) {
      pay(long_product_cost + 20 * real(width_of(share)) * real(width_of(common)));
      common = greatest_common_divisor(share % common, common);
    }
    if (!is_closed) grow(determinant / common);
    Mixer long_run(graph_.budget);
    for (Place at = 0; at < cycle.size; ++at) {
      const Node& node = graph_.nodes[nodes[at]];
      if (!is_closed) hand_on(nodes[at], shares[at] / common, cycle);
      if (is_closed && node.stage == 0)
        long_run.add(to_limbs(shares[at] / common * graph_.total_of(node)),
                     graph_.rules.ending(graph_.cells_of(nodes[at])));
    }
    if (is_closed) long_runs_.emplace_back(nodes.back(), long_run.finish());
  }

  const Graph& graph_;
  const Order& order_;
  const Amounts* amounts_;
  double allowance_;
  /// For each limb of the unit, which only grows. While more than the second is ahead, it will grow much.
  double work_ahead_ = 0;
  double first_part_ = 0;
  /// By node, over `unit_`; empty where there is none.
  std::vector<Limbs> weights_;
  /// The nodes that have a weight, and some that had.
  std::vector<Place> holding_;
  Weight unit_;
  std::size_t width_ = 1;
  Weight gained_;
  std::vector<std::pair<std::size_t, Table>> long_runs_;
};

}  // namespace

double least_exact_work(const Graph& graph, const Push& push) {
  double products = push.visits.products;
  for (const Order::Cycle& cycle : push.order.cycles) products += 6 * cycle.size;
  return exact_node_cost * real(push.order.nodes.size()) + exact_edge_cost * graph.edges + long_product_cost * products;
}

std::optional<Exactly> solve_exactly(const Graph& graph, const Order& order, const Amounts* amounts, double allowance) {
  try {
    return Solver(graph, order, amounts, allowance).run();
  } catch (const TooLong&) {
    return {};
  }
}

}  // namespace pipwise::detail::chain
