// The visits v solve  v[i] × leaving[i] = source[i] + Σ v[j] × chance(j → i).
//
// Elimination takes the nodes out one by one, so that whatever led to one leads on to where that leads. As Grassmann,
// Taksar and Heyman showed, each pivot is a sum of chances and nothing is subtracted. By the Markov chain tree theorem,
// a row that is off by a share moves each visit by at most twice that share, so the roundings merely add up.
//
// Where elimination would fill the matrix, Gauss-Seidel sweeps hand the weight on. How they got their answer then does
// not matter: if it misses each equation by at most m, and y meets the equations for the sources m to within m/2, it is
// within 2y of the truth on both sides.
#include "chain/visits.hpp"

#include <algorithm>
#include <cmath>

namespace pipwise::detail::chain {
namespace {

constexpr double product_cost = 3;
constexpr std::size_t most_factors = 4'000'000;
/// A bound of more roundings than this is worth checking against the misses.
constexpr double many_roundings = 1e4;

}  // namespace

void Visits::load(const Graph& graph, const Order& order, const Order::Cycle& cycle) {
  size_ = cycle.size;
  for (Numbers* numbers : {&sources, &visits, &errors, &exits_, &leaving_, &pivots_, &later_exits_, &row_})
    numbers->resize(size_);
  links_.ends.resize(size_ + 1);
  factors_.ends.resize(size_ + 1);
  factors_.entries.clear();
  middles_.clear();
  work_ = 0;
  gains = false;
  // A second pass cuts a closed cycle open.
  for (Place inside = size_;; --inside) {
    links_.entries.clear();
    most_roundings_ = roundings_ = 0;
    bool has_exit = false;
    for (Place at = 0; at < size_; ++at) {
      const Node& node = graph.nodes[order.nodes[cycle.first + at]];
      const Edge* const edges = graph.edges_of(node);
      budget_.spend(100 + product_cost * node.move.size);
      double exit = 0;
      double onward = 0;
      double within = 0;
      Place terms = 0;
      for (Place edge = 0; edge < node.move.size; ++edge) {
        const double chance = edges[edge].chance;
        const Place column = order.place_in(cycle, edges[edge], node.targets[edge]);
        if (column >= inside) {
          exit += chance;
          continue;
        }
        ++terms;
        within += chance;
        gains |= edges[edge].gain != 0;
        if (column == at) continue;
        onward += chance;
        links_.entries.push_back({chance, column});
      }
      has_exit |= terms < node.move.size;
      exits_[at] = within < 0.5 ? 1 - within : exit;
      leaving_[at] = exits_[at] + onward;
      links_.ends[at + 1] = place_of(links_.entries.size());
      const double roundings = graph.moves.roundings + (within < 0.5 ? terms + 1 : node.move.size);
      most_roundings_ = std::max(most_roundings_, roundings);
      roundings_ += roundings;
    }
    is_closed = inside < size_;
    if (has_exit) return;
  }
}

bool Visits::eliminate(double allowance) {
  std::vector<Entry>& entries = factors_.entries;
  for (Place at = place_of(middles_.size()); at < size_; ++at) {
    if (work_ * size_ > allowance * (at + 1) || entries.size() > most_factors) return false;
    double* const row = row_.data();
    Place first = at;
    const auto add = [&](const Entry* entry, const Entry* end, double factor) {
      for (; entry != end; ++entry) {
        if (row[entry->column] == 0 && entry->column > at) later_.push_back(entry->column);
        row[entry->column] += factor * entry->value;
      }
    };
    later_.clear();
    for (Place link = links_.ends[at]; link < links_.ends[at + 1]; ++link)
      first = std::min(first, links_.entries[link].column);
    add(links_.entries.data() + links_.ends[at], links_.entries.data() + links_.ends[at + 1], 1);
    double exit = exits_[at];
    double work = 0;
    for (Place gone = first; gone < at; ++gone) {
      if (row[gone] == 0) continue;
      const double factor = std::exchange(row[gone], 0) / pivots_[gone];
      add(entries.data() + middles_[gone], entries.data() + factors_.ends[gone + 1], factor);
      exit += factor * later_exits_[gone];
      entries.push_back({factor, gone});
      work += factors_.ends[gone + 1] - middles_[gone] + 3;
    }
    row[at] = 0;
    middles_.push_back(place_of(entries.size()));
    pivots_[at] = later_exits_[at] = exit;
    for (const Place column : later_) {
      pivots_[at] += row[column];
      entries.push_back({std::exchange(row[column], 0), column});
    }
    factors_.ends[at + 1] = place_of(entries.size());
    roundings_ += work + real(later_.size());
    products += work;
    work_ += work += (at - first) / 2.0;
    budget_.spend(product_cost * work);
  }
  return true;
}

void Visits::substitute(const Numbers& from, Numbers& to) const {
  const Entry* const entries = factors_.entries.data();
  budget_.spend(product_cost * real(factors_.entries.size() + 4 * size_));
  for (Place at = 0; at < size_; ++at) to[at] = from[at];
  for (Place at = 0; at < size_; ++at) {
    to[at] /= pivots_[at];
    for (Place each = middles_[at]; each < factors_.ends[at + 1]; ++each)
      to[entries[each].column] += to[at] * entries[each].value;
  }
  for (Place at = size_; at-- > 0;) {
    for (Place each = factors_.ends[at]; each < middles_[at]; ++each)
      to[entries[each].column] += to[at] * entries[each].value;
  }
}

// In the end each sweep leaves the same share of the rest everywhere. All later ones are then a multiple of the last,
// so a cycle that is seldom left takes no longer than it takes to mix.
bool Visits::sweep(Numbers& to, double precision) {
  const Entry* const links = links_.entries.data();
  double* const rest = rest_.data();
  last_rest_ = rest_;
  for (Place at = size_; at-- > 0;) {
    const double own = added_[at] = std::exchange(rest[at], 0) / leaving_[at];
    to[at] += own;
    for (const Entry *link = links + links_.ends[at], *end = links + links_.ends[at + 1]; link != end; ++link)
      rest[link->column] += own * link->value;
  }
  double left = 0;
  double gone = 0;
  for (Place at = 0; at < size_; ++at) {
    left += rest[at];
    gone += added_[at] * exits_[at];
  }
  for (const double times : {left / gone, 0.0}) {
    Place at = 0;
    while (at < size_ && std::abs(rest[at] + times * (rest[at] - last_rest_[at])) <
                             precision * (to[at] + times * added_[at]) * leaving_[at])
      ++at;
    if (at < size_) continue;
    for (at = 0; at < size_; ++at) to[at] += times * added_[at];
    return true;
  }
  return false;
}

// The two take turns, each for twice as long as before.
void Visits::approximate(const Numbers& from, Numbers& to, double precision) {
  const double sweep_work = real(links_.entries.size() + 4 * size_);
  double swept = 0;
  for (double allowance = 1e5 + 20 * sweep_work; !eliminate(allowance); allowance *= 2) {
    if (swept == 0) {
      rest_ = added_ = from;
      std::ranges::fill(to, 0);
    }
    while (swept < allowance) {
      swept += sweep_work;
      budget_.spend(product_cost * sweep_work);
      if (!sweep(to, precision)) continue;
      products += 10 * allowance;
      return;
    }
  }
  substitute(from, to);
}

void Visits::find_misses(const Numbers& from, const Numbers& solution, Numbers& misses) {
  budget_.spend(2 * product_cost * real(links_.entries.size() + size_));
  misses = added_ = from;
  for (Place at = 0; at < size_; ++at) {
    for (Place link = links_.ends[at]; link < links_.ends[at + 1]; ++link) {
      const auto [chance, column] = links_.entries[link];
      added_[column] += misses[column] += solution[at] * chance;
    }
  }
  // A sum is off by one rounding of each partial sum.
  for (Place at = 0; at < size_; ++at) {
    const double out = solution[at] * leaving_[at];
    misses[at] = std::abs(misses[at] - out) + one_rounding * (added_[at] + most_roundings_ * (misses[at] + out));
  }
}

void Visits::bound_by_misses() {
  Numbers misses;
  Numbers second_misses;
  Numbers bounds(size_);
  find_misses(sources, visits, misses);
  // The bounds are about the misses times the visits of a whole stay, and the sweeps go by a share of themselves.
  double entering = 0;
  double stay = 0;
  for (Place at = 0; at < size_; ++at) {
    entering += sources[at];
    stay += visits[at];
  }
  for (double precision = 0.02 * entering / stay; precision > one_rounding; precision /= 100) {
    approximate(misses, bounds, precision);
    find_misses(misses, bounds, second_misses);
    Place at = 0;
    while (at < size_ && second_misses[at] <= misses[at] / 2) ++at;
    if (at < size_) continue;
    for (at = 0; at < size_; ++at) errors[at] = std::min(errors[at], 2 * bounds[at] / one_rounding);
    return;
  }
}

void Visits::solve() {
  for (double& source : sources) source = std::max(source, least_mass);
  approximate(sources, visits, 4 * one_rounding);
  // Substitution has one more rounding for each product.
  const double roundings = middles_.size() < size_ ? unbounded : 2 * (roundings_ + real(factors_.entries.size()));
  for (Place at = 0; at < size_; ++at) errors[at] = roundings * visits[at];
  if (roundings > many_roundings) bound_by_misses();
}

}  // namespace pipwise::detail::chain
