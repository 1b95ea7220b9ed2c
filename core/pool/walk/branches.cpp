#include "pool/walk/branches.hpp"

#include <algorithm>
#include <cmath>

#include "distribution/rounding.hpp"
#include "distribution/trials.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail {
namespace {

bool is_hand(const Circuit::Node& node) { return node.stage.kind == Stage::Kind::draw; }

Weight ways_to_take(Outcome taken, const Weight& cards) {
  if (taken > cards) return 0;
  const Outcome shorter = cards - taken < taken ? static_cast<Outcome>(cards - taken) : taken;
  Weight ways = 1;
  for (Outcome count = 0; count < shorter; ++count) ways = ways * (cards - count) / (count + 1);
  return ways;
}

Weight power_of(const Weight& base, Outcome count) { return checked_power(base, static_cast<std::uint64_t>(count)); }

}  // namespace

Brancher::Brancher(Circuit& circuit, Budget& budget) : circuit_(circuit), budget_(budget) {
  double bits = 0;
  double stops = 0;
  bool may_round = budget.tolerance > 0;
  for (std::size_t at = 0; at < circuit.sources().size(); ++at) {
    const auto& [place, faces, most] = circuit.sources()[at];
    const Circuit::Node& node = circuit.node_of(at);
    unvisited_.push_back(faces.total());
    stops += real(faces.size());
    may_round = may_round && !is_hand(node) && real(most) <= most_trials;
    const double each = faces.empty() ? 0 : bits_of(faces.total());
    const double cards = std::exp2(each);
    // A hand is as likely as the cards that it leaves.
    bits += is_hand(node) ? std::min(std::min(real(most), std::abs(cards - real(most)) + 1) * each, cards)
                          : real(most) * each;
    if (at > node.first_source || node.cases.empty()) continue;
    Weight chances = 0;
    for (const auto& [chance, counts] : node.cases) chances += chance;
    chances_ *= chances;
  }
  bits += bits_of(chances_);
  if (may_round && bits > limits::exact_bits) {
    // Each stop errs once for each guess, in its branches and in rounding. No stop has 2^32 of either.
    error_ = fine_error(budget) / (8 * stops * limits::pool.most);
    places_ = width_within(error_, 0x1p32);
    bits = real(2 * places_ * limb_bits);
  }
  limits::weight_bits.check(bits);
  width_ = static_cast<std::size_t>(width_for_bits(bits + 0.01));
}

void Brancher::round(PartialRolls& rolls) {
  budget_.spend(real(places_ > 0 ? rolls.weights.size() : 0) * 3 * real(width_));
  constexpr Limb one = 1;
  for (std::size_t member = 0; places_ > 0 && member < rolls.weights.size(); ++member) {
    shift_down(rolls.weights[member], places_ * limb_bits);
    add(rolls.weights[member], {&one, 1});
  }
}

Limbs Brancher::weight_of_start(Key key, Weight chance) {
  budget_.spend(pool_part_cost / 2 + real(width_) * real(width_));
  if (places_ > 0) {
    budget_.spend(cost_of_product(chances_, chances_));
    return to_limbs((chance << (places_ * limb_bits)) / chances_ + 1);
  }
  for (std::size_t at = 0; at < unvisited_.size(); ++at) {
    const Outcome fewer = circuit_.sources()[at].most - key[at];
    if (fewer > 0) chance *= power_of(unvisited_[at], fewer);
  }
  return to_limbs(chance);
}

void Brancher::add_branch(Branches& branches, ConstRow rolls) {
  branches.going_on.emplace_back(rolls.begin(), rolls.end());
  branches.cost += real(width_) * real(rolls.size()) / 2;
  limits::memory.check(branch_bytes_ += real(sizeof(Limbs) + rolls.size_bytes()));
}

void Brancher::pay_for_branches(Outcome count) {
  budget_.spend(real(count + 1) * (8 * real(width_) + 20 * row_overhead));
}

/// Hypergeometric: the ways to take so many of the `copies`.
Branches Brancher::cards_at(const Stop& stop, Outcome left, Outcome copies, Outcome room) {
  const Weight& later = unvisited_[stop.source];
  Branches branches{later < left ? left - static_cast<Outcome>(later) : 0, {}, {}, room};
  const Outcome most = std::min(left, copies);
  if (branches.fewest > most) return branches;
  pay_for_branches(most - branches.fewest + std::min(branches.fewest, copies - branches.fewest) +
                   (most < room ? 0 : left));
  Weight ways = ways_to_take(branches.fewest, copies);
  Weight finishing = 0;
  Weight rest = most < room ? Weight(0) : ways_to_take(left - branches.fewest, later);
  for (Outcome count = branches.fewest; count <= most; ++count) {
    if (count < room) add_branch(branches, to_limbs(ways));
    if (count >= room) finishing += ways * rest;
    if (count == most) break;
    ways = ways * (copies - count) / (count + 1);
    if (rest != 0) rest = rest * (left - count) / (later - (left - count) + 1);
  }
  branches.finishing = to_limbs(finishing);
  return branches;
}

/// Binomial: C(left, count) × weight^count. The dice that do not show the face are weighed at the faces that they do.
Branches Brancher::dice_at(const Stop& stop, Key key, Outcome room) {
  const Outcome left = key[stop.source];
  const Weight& later = unvisited_[stop.source];
  Branches branches{later == 0 ? left : 0, {}, {}, room};
  const Outcome end = std::max(std::min(left + 1, room), branches.fewest);
  pay_for_branches(end - branches.fewest);
  branches.going_on.reserve(static_cast<std::size_t>(end - branches.fewest));
  const Limbs weight = to_limbs(stop.weight);
  Limbs rolls = to_limbs(power_of(stop.weight, branches.fewest));
  // Horner's rule for the rolls in which fewer than `room` show it, but for a power of `later`.
  Weight too_few = 0;
  for (Outcome count = branches.fewest; count < end; ++count) {
    const ConstRow so_far = trimmed(rolls);
    add_branch(branches, so_far);
    if (left > room) too_few = too_few * later + to_weight(so_far);
    if (count == left) break;
    // The die has two faces or more here, so the limit on bits keeps `left` inside a limb.
    rolls.resize(so_far.size() + weight.size() + 1);
    multiply(rolls, weight);
    multiply(rolls, static_cast<Limb>(left - count));
    divide_exactly(rolls, static_cast<Limb>(count + 1));
  }
  if (left < room) return branches;
  const Circuit::Node& node = circuit_.node_of(stop.source);
  const double width = real(width_);
  budget_.spend(real(node.sources) * (width * width + 20 * row_overhead));
  Weight finishing =
      left > room ? power_of(stop.weight + later, left) - too_few * power_of(later, left - room + 1) : to_weight(rolls);
  for (std::size_t other = node.first_source; other < node.first_source + node.sources; ++other) {
    if (other != stop.source) finishing *= power_of(unvisited_[other], key[other]);
  }
  branches.finishing = to_limbs(finishing);
  branches.cost += branches.finishing_cost = width * real(branches.finishing.size()) / 2;
  return branches;
}

Branches Brancher::chances_at(const Stop& stop, Outcome left, Outcome room) {
  const Weight& later = unvisited_[stop.source];
  const Table showing = later == 0 ? Table::constant(left) : successes_in(left, stop.weight, later, error_, budget_);
  Branches branches{later == 0 ? left : 0, {}, {}, room};
  const Outcome end = std::max(std::min(left + 1, room), branches.fewest);
  pay_for_branches(end - branches.fewest + 4 * static_cast<Outcome>(showing.row_from(end)));
  const auto chance_of = [&](const Weight& rolls) {
    return rolls == 0 ? Limbs{1} : to_limbs((rolls << (places_ * limb_bits)) / showing.total() + 1);
  };
  Weight rest = showing.total();
  for (Outcome count = branches.fewest; count < end; ++count) {
    const Weight rolls = showing.contains(count) ? showing.count(showing.row_from(count)) : 0;
    add_branch(branches, chance_of(rolls));
    rest -= rolls;
  }
  if (left >= room) branches.finishing = chance_of(rest);
  return branches;
}

Forks Brancher::forks_at(const Stop& stop, const PartialRolls& rolls, Outlook& outlook) {
  unvisited_[stop.source] -= stop.weight;
  const Circuit::Node& node = circuit_.node_of(stop.source);
  const bool follows_hands = !node.inputs.empty() && is_hand(node);
  // What the branches depend on: the dice that the node's sources have left, and then a bound.
  KeyIndex seen(node.sources + 1);
  std::vector<Outcome> case_key(node.sources + 1);
  Forks forks{{}, std::vector<std::size_t>(rolls.groups.size())};
  const double edge_cost = KeyIndex::lookup_cost / 2 + 6 * real(circuit_.key_size());
  const Forecast forecast(budget_);
  double cost = 0;
  double shrinking = 0;
  branch_bytes_ = 0;
  for (std::size_t group = 0; group < forks.places.size(); ++group) {
    const Key key = rolls.groups[group];
    for (std::size_t at = 0; at < node.sources; ++at) case_key[at] = key[node.first_source + at];
    // The cards that one hand leaves matter to the others, so only a hand that is drawn alone can run out of room.
    const Outcome taken = follows_hands ? circuit_.taken(key, stop.source) : 0;
    const Outcome room = follows_hands || node.has_later_hands ? Circuit::no_bound : circuit_.room(key, stop.source);
    case_key.back() = follows_hands ? taken : room;
    const std::size_t place = forks.places[group] = seen.index_of(case_key);
    if (place == forks.known.size()) {
      const Outcome left = key[stop.source];
      forks.known.push_back(is_hand(node) ? cards_at(stop, left, static_cast<Outcome>(stop.weight) - taken, room)
                            : places_ > 0 ? chances_at(stop, left, room)
                                          : dice_at(stop, key, room));
    }
    double members = 0;
    for (auto at = rolls.members.first(group); at != Lists::end; at = rolls.members.after(at)) ++members;
    const double edges = real(forks.known[place].going_on.size() + 1);
    cost += edges * edge_cost + members * (forks.known[place].cost + edges * (KeyIndex::lookup_cost + real(width_)));
    shrinking += members * forks.known[place].finishing_cost / 2;
    budget_.require(cost + outlook.after(forecast.spent() + cost - shrinking));
  }
  budget_.require(cost + outlook.pass(forecast.spent() + cost - shrinking, rolls.groups.size()));
  budget_.spend(cost);
  return forks;
}

}  // namespace pipwise::detail
