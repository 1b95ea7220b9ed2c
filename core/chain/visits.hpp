#pragma once

#include <cmath>

#include "chain/order.hpp"

namespace pipwise::detail::chain {

/// The relative error of one rounding.
inline constexpr double one_rounding = 0x1p-53;

/// No chance that is above 0 is taken as less than this, so that no product is too small for a double.
inline constexpr double least_mass = 1e-290;

/// Neumaier's sum, whose error does not grow with the number of its terms.
class LongSum {
 public:
  void add(double term) {
    const double both = sum_ + term;
    lost_ += std::abs(sum_) > std::abs(term) ? sum_ - both + term : term - both + sum_;
    sum_ = both;
  }
  double value() const { return sum_ + lost_; }

 private:
  double sum_ = 0;
  double lost_ = 0;
};

/// For walks that only guide a method. They are the same each time.
struct Dice {
  double share() { return (state = state * 1664525 + 1013904223) * 0x1p-32; }

  std::uint32_t state = 1;
};

/// How often each node of a cycle is visited on average, in doubles.
class Visits {
 public:
  using Numbers = std::vector<double>;

  explicit Visits(Budget& budget) : budget_(budget) {}

  /// Of a cycle that nothing leaves, the ways back to its `root` count as leaving. The visits from that node are
  /// then in the proportions of the long run, even where they come in a fixed rotation.
  void load(const Graph& graph, const Order& order, const Order::Cycle& cycle);
  /// From the `sources`, by place in the cycle, to the `visits` and bounds on their `errors`, in roundings.
  void solve();

  bool is_closed = false;
  Place root = 0;
  /// Whether an edge within it gains something.
  bool gains = false;
  Numbers sources;
  Numbers visits;
  Numbers errors;
  /// The products that elimination has taken in all cycles, or at least would take.
  double products = 0;

 private:
  struct Entry {
    double value;
    Place column;
  };

  /// Row `i` is the entries from `ends[i]` to `ends[i + 1]`.
  struct Matrix {
    std::vector<Entry> entries;
    std::vector<Place> ends;
  };

  /// False if nothing leaves the cycle. An edge to the place `cut` does.
  bool load_links(const Graph& graph, const Order& order, const Order::Cycle& cycle, Place cut);
  /// One that a walk comes to often, since the errors grow with the time between two visits of the root.
  Place busiest();
  /// Goes on while all of it may take no more products than this. True once it is done.
  bool eliminate(double allowance);
  void substitute(const Numbers& from, Numbers& to) const;
  /// Sweeps once. True if `to` then solves the equations to within that share of each term.
  bool sweep(Numbers& to, double precision);
  /// By whichever method ends first.
  void approximate(const Numbers& from, Numbers& to, double precision);
  /// Bounds by how much each equation is missed, if all that flows into or out of a node is off by so many roundings.
  void find_misses(const Numbers& from, const Numbers& solution, double roundings, Numbers& misses);
  void bound_by_misses();

  Budget& budget_;
  Place size_ = 0;
  /// The edges between two nodes of the cycle. By node, the chance of leaving the cycle, and that of leaving the node.
  Matrix links_;
  Numbers exits_;
  Numbers leaving_;
  /// The most roundings in any of those, their sum over the nodes, and what elimination has added to that.
  double most_roundings_ = 0;
  double roundings_ = 0;
  double later_roundings_ = 0;

  /// For each node that is eliminated, the factors of the earlier rows, and from its `middle` on where it leads.
  Matrix factors_;
  std::vector<Place> middles_;
  Numbers pivots_;
  Numbers later_exits_;
  double work_ = 0;
  Numbers row_;
  std::vector<Place> later_;

  /// What is still to be handed on, now and a sweep ago, and what the last sweep added.
  Numbers rest_;
  Numbers last_rest_;
  Numbers added_;
};

}  // namespace pipwise::detail::chain
