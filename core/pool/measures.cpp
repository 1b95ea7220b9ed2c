#include "pool/measures.hpp"

#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/tally.hpp"

namespace pipwise::detail {
namespace {

/// The most that the dice of a plain pool add up to, where `of_part` measures a die or a part that has a stage.
double greatest(const Pool& pool, const Callback<double(const Pool&)>& of_part) {
  if (const auto* repeat = pool.as<Pool::Repeat>()) {
    const double each = greatest(repeat->each, of_part);
    return each * real(each < 0 ? repeat->counts.min() : repeat->counts.max());
  }
  if (const auto* join = pool.as<Pool::Join>()) {
    double sum = 0;
    for (const Pool& part : join->parts) sum += greatest(part, of_part);
    return sum;
  }
  const auto* choice = pool.as<Pool::Choice>();
  if (!choice) return of_part(pool);
  double most = -1e300;
  for (const auto& [chance, each] : choice->cases) most = std::max(most, greatest(each, of_part));
  return most;
}

/// The most dice if the sign is 1, and minus the fewest if it is -1.
double dice_bound(const Pool& pool, double sign) {
  return greatest(pool, [&](const Pool& part) {
    if (const auto* replaced = part.as<Pool::Replaced>()) {
      double each = replaced->leaves_some() || replaced->faces.empty() ? sign : -1e300;
      for (const Pool& next : replaced->successors) each = std::max(each, dice_bound(next, sign));
      return sign * dice_bound(replaced->all, sign) * each;
    }
    const auto* staged = part.as<Pool::Staged>();
    if (!staged) return sign;
    const Stage& stage = staged->stage;
    if (stage.kind == Stage::Kind::draw) return sign * real(stage.number);
    const double before = dice_bound(staged->inputs[0], sign);
    if (stage.kind != Stage::Kind::keep) return sign > 0 || stage.kind == Stage::Kind::rolled ? before : 0;
    const auto dice = static_cast<std::uint64_t>(std::min(sign * before, real(largest_outcome)));
    return sign * real(window_after(stage.rules, dice).size());
  });
}

bool list_dice(const Pool& pool, Outcome times, std::vector<Term>& terms) {
  if (const auto* die = pool.as<Die>()) {
    // Dice that show one face come in long lists, and need not be merged.
    const auto like = die->shown.size() == 1 ? terms.end() : std::ranges::find(terms, die->shown, &Term::die);
    Term& term = like == terms.end() ? terms.emplace_back(Term{die->shown, 0}) : *like;
    term.count = static_cast<std::uint64_t>(checked(static_cast<Outcome>(term.count) + times));
    return true;
  }
  if (const auto* repeat = pool.as<Pool::Repeat>())
    return repeat->counts.size() == 1 && list_dice(repeat->each, checked_product(times, repeat->counts.min()), terms);
  const auto* join = pool.as<Pool::Join>();
  return join && std::ranges::all_of(join->parts, [&](const Pool& part) { return list_dice(part, times, terms); });
}

}  // namespace

void each_die(const Pool& pool, const Callback<void(const Die&)>& visit, Budget& budget) {
  budget.spend(pool_part_cost / 10);
  if (const auto* die = pool.as<Die>()) return visit(*die);
  if (const auto* repeat = pool.as<Pool::Repeat>()) return each_die(repeat->each, visit, budget);
  if (const auto* only = pool.as(Stage::Kind::only)) {
    const auto if_passing = [&](const Die& die) {
      const Table shown = select(die.shown, only->stage.test, budget);
      if (!shown.empty()) visit({shown, die.bare, die.extra});
    };
    return each_die(only->inputs[0], if_passing, budget);
  }
  if (const auto* staged = pool.as<Pool::Staged>()) return each_die(staged->inputs[0], visit, budget);
  if (const auto* choice = pool.as<Pool::Choice>()) {
    for (const auto& [chance, each] : choice->cases) each_die(each, visit, budget);
    return;
  }
  const auto* replaced = pool.as<Pool::Replaced>();
  if (replaced && replaced->leaves_some()) each_die(replaced->all, visit, budget);
  for (const Pool& part : replaced ? replaced->successors : pool.as<Pool::Join>()->parts) each_die(part, visit, budget);
}

std::vector<Outcome> faces_of(const Pool& pool, Budget& budget) {
  Tally faces(1, budget);
  const auto note = [&](const Die& die) {
    for (const Outcome face : die.shown.outcomes()) faces[face][0] = 1;
  };
  each_die(pool, note, budget);
  const Table sorted = faces.finish();
  return {sorted.outcomes().begin(), sorted.outcomes().end()};
}

Die common_kind(const Pool& pool, std::optional<Outcome> face, Budget& budget) {
  std::optional<Die> common;
  const auto visit = [&](const Die& die) {
    if (face && !die.shown.contains(*face)) return;
    if (!common) common = die;
    if (common->bare != die.bare || common->extra != die.extra) common = Die{};
  };
  each_die(pool, visit, budget);
  return common ? *common : Die{};
}

double fewest_dice(const Pool& pool) { return -dice_bound(pool, -1); }

double most_dice(const Pool& pool) { return dice_bound(pool, 1); }

double most_worth(const Pool& pool, const Score& score) {
  return greatest(pool, [&](const Pool& part) {
    double best = 0;
    const auto note = [&](const Die& die) {
      for (const Outcome face : die.shown.outcomes()) best = std::max(best, real(score ? score(face) : face));
    };
    Budget unlimited(1e300);
    each_die(part, note, unlimited);
    const auto* staged = part.as<Pool::Staged>();
    if (staged && staged->stage.kind != Stage::Kind::pairs)
      return std::min(best * most_dice(part), most_worth(staged->inputs[0], score));
    return best * most_dice(part);
  });
}

std::optional<std::vector<Term>> fixed_dice(const Pool& pool) {
  std::vector<Term> terms;
  return list_dice(pool, 1, terms) ? std::optional(std::move(terms)) : std::nullopt;
}

}  // namespace pipwise::detail
