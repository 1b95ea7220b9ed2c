// The visits v solve  v[i] × leaving[i] = source[i] + Σ v[j] × chance(j → i).
//
// Elimination takes the nodes out one by one, so that whatever led to one leads on to where that leads. As Grassmann,
// Taksar and Heyman showed, each pivot is a sum of chances and nothing is subtracted. By the Markov chain tree theorem,
// a row that is off by a share moves each visit by at most twice that share, so the roundings merely add up.
//
// Where elimination would fill the matrix, Gauss-Seidel sweeps hand the weight on. How they got their answer then does
// not matter: if it misses each equation by at most m, and y meets the equations for the sources m to within m/5, it is
// within 5y/4 of the truth on both sides.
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

bool Visits::load_links(const Graph& graph, const Order& order, const Order::Cycle& cycle, Place cut) {
  links_.entries.clear();
  most_roundings_ = roundings_ = 0;
  bool has_exit = false;
  for (Place at = 0; at < size_; ++at) {
    const Node& node = graph.nodes[order.nodes[cycle.first + at]];
    const Edge* const edges = graph.edges_of(node);
    const Place count = node.move.size;
    budget_.spend(100 + product_cost * count);
    const auto next_within = [&, marks = order.marks.data(), targets = node.targets, last = ~cycle.first,
                              size = size_](Place edge) __attribute__((always_inline)) {
      while (edge < count && last - marks[targets[edge]] >= size) ++edge;
      return edge;
    };
    const auto column_of = [&](Place edge) __attribute__((always_inline)) {
      const Place column = order.place_in(cycle, edges[edge], node.targets[edge]);
      return column == cut ? size_ : column;
    };
    double onward = 0;
    double within = 0;
    Place terms = 0;
    for (Place edge = next_within(0); edge < count; edge = next_within(edge + 1)) {
      const Place column = column_of(edge);
      if (column >= size_) continue;
      ++terms;
      within += edges[edge].chance;
      gains |= edges[edge].gain != 0;
      if (column == at) continue;
      onward += edges[edge].chance;
      links_.entries.push_back({edges[edge].chance, column});
    }
    // Only a subtraction that loses no digits is made.
    const bool subtracts = within < 0.6 && terms < count / 2;
    double exit = subtracts ? 1 - within : 0;
    for (Place edge = 0; edge < count && !subtracts; ++edge) exit += column_of(edge) >= size_ ? edges[edge].chance : 0;
    has_exit |= terms < count;
    exits_[at] = exit;
    leaving_[at] = exit + onward;
    links_.ends[at + 1] = place_of(links_.entries.size());
    const double roundings =
        subtracts ? 1.5 * (graph.moves.roundings + terms) : graph.moves.roundings + (count - terms);
    most_roundings_ = std::max(most_roundings_, roundings);
    roundings_ += roundings;
  }
  return has_exit;
}

Place Visits::busiest() {
  budget_.spend(10 * product_cost * real(links_.entries.size() + 10 * size_));
  std::ranges::fill(visits, 0);
  Place at = size_ - 1;
  Place most = at;
  Dice dice;
  for (Place step = 0; step < 20 * size_ && size_ > 1; ++step) {
    const Entry* link = &links_.entries[links_.ends[at]];
    const Entry* const last = &links_.entries[links_.ends[at + 1] - 1];
    for (double rest = dice.share() * leaving_[at]; link != last && rest > link->value;) rest -= link++->value;
    at = link->column;
    if (++visits[at] > visits[most]) most = at;
  }
  return most;
}

void Visits::load(const Graph& graph, const Order& order, const Order::Cycle& cycle) {
  if (std::exchange(size_, cycle.size) != cycle.size) {
    for (Numbers* numbers : {&sources, &visits, &errors, &exits_, &leaving_, &pivots_, &later_exits_, &row_})
      numbers->resize(size_);
    links_.ends.resize(size_ + 1);
    factors_.ends.resize(size_ + 1);
  }
  factors_.entries.clear();
  middles_.clear();
  work_ = later_roundings_ = 0;
  gains = false;
  is_closed = !load_links(graph, order, cycle, size_);
  if (!is_closed) return;
  root = busiest();
  load_links(graph, order, cycle, root);
}

bool Visits::eliminate(double allowance) {
  std::vector<Entry>& entries = factors_.entries;
  for (Place at = place_of(middles_.size()); at < size_; ++at) {
    if (work_ * size_ > allowance * (at + 1) || entries.size() > most_factors) return false;
    double* const row = row_.data();
    Place first = at;
    const auto add = [&](const Entry* entry, const Entry* end, double factor) __attribute__((always_inline)) {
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
    later_roundings_ += work + real(later_.size());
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

// The two take turns, each for twice as long as before. A product of elimination takes about twice one of a sweep.
void Visits::approximate(const Numbers& from, Numbers& to, double precision) {
  const double sweep_work = real(links_.entries.size() + 4 * size_);
  double swept = 0;
  for (double allowance = 1e5 + 20 * sweep_work; !eliminate(allowance); allowance *= 2) {
    if (swept == 0) {
      rest_ = added_ = from;
      std::ranges::fill(to, 0);
    }
    while (swept < 3 * allowance) {
      swept += sweep_work;
      budget_.spend(product_cost * sweep_work);
      if (!sweep(to, precision)) continue;
      products += 10 * allowance;
      return;
    }
  }
  substitute(from, to);
}

// What flows along an edge is rounded once, and then added at one end and taken away at the other with nothing lost. So
// the misses are exact for chances that are off by that one rounding.
void Visits::find_misses(const Numbers& from, const Numbers& solution, double roundings, Numbers& misses) {
  budget_.spend(6 * product_cost * real(links_.entries.size() + size_));
  std::vector<LongSum> sums(size_);
  misses = from;
  const auto flow = [&](Place at, double amount) {
    sums[at].add(amount);
    misses[at] += std::abs(amount);
  };
  for (Place at = 0; at < size_; ++at) {
    sums[at].add(from[at]);
    flow(at, -solution[at] * exits_[at]);
    for (Place link = links_.ends[at]; link < links_.ends[at + 1]; ++link) {
      const auto [chance, column] = links_.entries[link];
      flow(at, -solution[at] * chance);
      flow(column, solution[at] * chance);
    }
  }
  for (Place at = 0; at < size_; ++at) misses[at] = std::abs(sums[at].value()) + roundings * one_rounding * misses[at];
}

// The errors of the chances count once for each step of a stay, or by the tree theorem for each node: whichever is
// less.
void Visits::bound_by_misses() {
  double entering = 0;
  double stay = 0;
  for (Place at = 0; at < size_; ++at) {
    entering += sources[at];
    stay += visits[at] * leaving_[at];
  }
  const bool goes_by_steps = stay / entering * most_roundings_ < roundings_;
  Numbers misses;
  Numbers second_misses;
  Numbers bounds(size_);
  find_misses(sources, visits, goes_by_steps ? most_roundings_ : 0.25, misses);
  double precision = entering / stay;
  while (precision > 100 * one_rounding) {
    precision /= 100;
    approximate(misses, bounds, precision);
    find_misses(misses, bounds, most_roundings_, second_misses);
    Place at = 0;
    while (at < size_ && second_misses[at] <= misses[at] / 5) ++at;
    if (at < size_) continue;
    for (at = 0; at < size_; ++at)
      errors[at] =
          std::min(errors[at], 1.25 * bounds[at] / one_rounding + (goes_by_steps ? 0 : 2 * roundings_ * visits[at]));
    return;
  }
}

void Visits::solve() {
  for (double& source : sources) source = std::max(source, least_mass);
  approximate(sources, visits, 2 * one_rounding);
  // Substitution has two more roundings for each product.
  const double roundings =
      middles_.size() < size_ ? unbounded : 2 * (roundings_ + later_roundings_ + real(factors_.entries.size()));
  for (Place at = 0; at < size_; ++at) errors[at] = roundings * visits[at];
  if (roundings > many_roundings) bound_by_misses();
}

}  // namespace pipwise::detail::chain
