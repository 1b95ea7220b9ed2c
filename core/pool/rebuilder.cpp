#include "pool/rebuilder.hpp"

#include <algorithm>

#include "distribution/combine.hpp"
#include "pool/measures.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail {
namespace {

double mean_of(const Table& counts) {
  const Divider total(to_limbs(counts.total()));
  double mean = 0;
  for (std::size_t row = 0; row < counts.size(); ++row)
    mean += real(counts.outcome(row)) * total.quotient(counts.weight(row));
  return mean;
}

}  // namespace

double mean_showing(Outcome face, const Pool& pool, Budget& budget) {
  const Sum dice = answer({pool, Fold::sum, [&](Outcome other) { return other == face ? 1 : 0; }}, budget);
  return dice.max() == 0 ? 0 : std::max(mean_of(dice.table(budget)), least_chance);
}

Pool replaced(const Pool& pool, std::span<const Stage> chooses, const Callback<Pool(const Die&)>& successor,
              Budget& budget) {
  const Pool all = pool.rolled();
  Pool leaving = all;
  for (const Stage& stage : chooses) leaving = leaving.through(stage);
  Pool::Replaced changed{all, leaving, faces_of(leaving, budget), {}, pool.is_shared()};
  for (const Outcome face : changed.faces) {
    budget.spend(4 * pool_part_cost);
    const Die kind = common_kind(leaving, face, budget);
    changed.successors.push_back(successor({Table::constant(face), kind.bare, kind.extra}));
  }
  return Pool(changed);
}

Pool Rebuilder::rebuild(const Pool& pool, double times) const {
  budget.spend(4 * pool_part_cost);
  if (const auto* die = pool.as<Die>()) return replace(*die, [&] { return times; });
  if (const auto* repeat = pool.as<Pool::Repeat>()) {
    const Die* die = replace_all ? repeat->each.as<Die>() : nullptr;
    if (std::optional<Pool> all = die ? (*replace_all)(*die, repeat->counts, times) : std::nullopt) return *all;
    return rebuild(repeat->each, times * mean_of(repeat->counts)).repeated(repeat->counts);
  }
  if (const auto* join = pool.as<Pool::Join>()) {
    std::vector<Pool> parts;
    for (const Pool& part : join->parts) parts.push_back(rebuild(part, times));
    return Pool::join(std::move(parts));
  }
  if (!pool.as<Pool::Choice>()) return after_stage(pool, times);
  std::vector<std::pair<Weight, Pool>> cases = pool.as<Pool::Choice>()->cases;
  Weight total = 0;
  for (const auto& [chance, each] : cases) total += chance;
  for (auto& [chance, each] : cases) each = rebuild(each, times * share_of(chance, total));
  return Pool::choice(std::move(cases));
}

Pool Rebuilder::after_stage(const Pool& pool, double times) const {
  if (const auto* kept = pool.as(Stage::Kind::keep); kept && keeps_order)
    return rebuild(kept->inputs[0], times).kept(kept->stage.rules);
  if (const auto* only = pool.as(Stage::Kind::only); only && only->inputs[0].is_plain()) {
    const auto if_passing = [&](const Die& die, const Times& /*times*/) {
      const Table passing = select(die.shown, only->stage.test, budget);
      return Pool::choice({{passing.total(), Pool(Die{passing, die.bare, die.extra})},
                           {die.shown.total() - passing.total(), Pool::join({})}});
    };
    return rebuild(Rebuilder{if_passing, false, budget}.rebuild(only->inputs[0]), times);
  }
  const auto successor = [&](const Die& die) {
    return replace(die, [&] { return times * mean_showing(die.shown.min(), pool, budget); });
  };
  try {
    return replaced(pool, {}, successor, budget);
  } catch (const Failure& failure) {
    // The mistake may belong to a face that the stage never lets through.
    if (failure.kind == ErrorKind::limit || pool.is_shared()) throw;
    const std::optional<Pool> listed = budget.attempt(0.1, [&] { return rolled_out(pool, budget); });
    if (!listed) throw;
    return rebuild(*listed, times);
  }
}

Split split(const Table& faces, const FaceTest& test, Budget& budget) {
  return {select(faces, test, budget), select(faces, [&](Outcome face) { return !test(face); }, budget)};
}

}  // namespace pipwise::detail
