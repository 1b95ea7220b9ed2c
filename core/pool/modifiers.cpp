#include "pool/modifiers.hpp"

#include <algorithm>
#include <array>

#include "distribution/combine.hpp"
#include "distribution/mixer.hpp"
#include "messages/en/values.hpp"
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

/// The mean number of dice that show a face. Zero only if none can.
double mean_showing(Outcome face, const Pool& pool, Budget& budget) {
  const Sum dice = answer({pool, Fold::sum, [&](Outcome other) { return other == face ? 1 : 0; }}, budget);
  return dice.max() == 0 ? 0 : std::max(mean_of(dice.table(budget)), least_chance);
}

/// The dice that leave are those that come through some stages. `successor` gets a die that shows a face, of the kind
/// that the dice with that face have.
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

/// The mean number of times that a die is in a pool.
using Times = std::function<double()>;

/// Builds the same pool with each die replaced by a plain pool.
struct Rebuilder {
  std::function<Pool(const Die&, const Times&)> replace;
  /// Whether the change keeps the order of faces, so that it can be made before a keep as well as after.
  bool keeps_order;
  Budget& budget;

  Pool rebuild(const Pool& pool, double times = 1) const {
    budget.spend(4 * pool_part_cost);
    if (const auto* die = pool.as<Die>()) return replace(*die, [&] { return times; });
    if (const auto* repeat = pool.as<Pool::Repeat>()) {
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

  Pool after_stage(const Pool& pool, double times) const {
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
};

/// The accuracy of a pool after some of its dice are rolled again.
class RolledAgain {
 public:
  /// Refuses a die that cannot be.
  void note(const Die& die, const Times& times) {
    check_kind(die);
    if (!die.bare.accuracy().is_perfect()) once_more_ += die.bare.accuracy() * times();
  }

  /// Where a die takes so many rolls in all, on average. A pool that is rolled already no longer has its dice's error.
  Accuracy of(const Pool& pool, double rolls) const {
    return worst(pool.accuracy() * rolls, pool.accuracy() + once_more_ * (rolls - 1));
  }

 private:
  /// Of one more roll of each die.
  Accuracy once_more_;
};

/// Whether each of its dice shows one face.
bool is_known(const Pool& pool) {
  const std::optional<std::vector<Term>> dice = fixed_dice(pool);
  return dice && std::ranges::all_of(*dice, [](const Term& term) { return term.die.size() == 1; });
}

struct Split {
  Table passing;
  Table failing;
};

Split split(const Table& faces, const FaceTest& test, Budget& budget) {
  return {select(faces, test, budget), select(faces, [&](Outcome face) { return !test(face); }, budget)};
}

Table replace_passing(const Table& faces, const FaceTest& test, const Table& replacement, Budget& budget) {
  const auto [passing, failing] = split(faces, test, budget);
  if (passing.empty()) return faces;
  if (failing == replacement) return failing;
  Mixer mixer(budget);
  mixer.add(failing.total(), failing);
  mixer.add(passing.total(), replacement);
  return mixer.finish();
}

/// The dice that follow one that exploded: some that explode too and one that does not, or `depth` that all do.
Pool extra_dice(const Die& die, const Split& extra, const Explosion& explosion, std::uint64_t depth, Budget& budget) {
  const auto one = [&](const Table& faces) {
    return Pool(Die{faces.shifted(explosion.penetrates ? -1 : 0), die.bare, die.extra});
  };
  if (extra.passing.empty()) return one(extra.failing);
  const Pool again = one(extra.passing);
  if (extra.failing.empty()) return again.repeated(depth);
  const Pool last = one(extra.failing);
  std::vector<std::pair<Weight, Pool>> cases;
  Weight reaching = checked_power(die.extra.total(), depth);
  for (std::uint64_t before = 0; before < depth; ++before) {
    budget.spend(4 * pool_part_cost);
    reaching /= die.extra.total();
    cases.emplace_back(reaching * extra.failing.total(), Pool::join({again.repeated(before), last}));
    reaching *= extra.passing.total();
  }
  if (explosion.depth) cases.emplace_back(reaching, again.repeated(depth));
  if (!explosion.depth) cases.back().first += reaching;
  return Pool::choice(std::move(cases));
}

}  // namespace

void check_kind(const Die& die) {
  if (die.bare.empty()) fail(ErrorKind::value, unknown_kind, {}, unknown_kind_hint);
}

Pool reroll(const Pool& pool, const FaceTest& test, bool once, Budget& budget) {
  RolledAgain again;
  double rolls_per_die = 1;
  const auto replace = [&](const Die& die, const Times& times) {
    if (die.bare.empty() && std::ranges::none_of(die.shown.outcomes(), test)) return Pool(die);
    again.note(die, times);
    const Table replacement = once ? die.bare : split(die.bare, test, budget).failing;
    if (replacement.empty()) fail(ErrorKind::value, endless, {}, endless_hint);
    rolls_per_die = std::max(rolls_per_die, 1 + share_of(die.bare.total(), replacement.total()));
    return Pool(Die{replace_passing(die.shown, test, replacement, budget), die.bare,
                    replace_passing(die.extra, test, replacement, budget)});
  };
  const Pool changed = Rebuilder{replace, false, budget}.rebuild(pool);
  return changed.with(again.of(pool, rolls_per_die));
}

Pool reroll_some(const Pool& pool, const FaceTest& test, std::uint64_t most, const Score& rank, Budget& budget) {
  if (most == 0) return pool;
  RolledAgain again;
  if (real(most) >= most_worth(pool, [&](Outcome face) { return test(face) ? 1 : 0; })) {
    const auto replace = [&](const Die& die, const Times& times) {
      if (std::ranges::none_of(die.shown.outcomes(), test)) return Pool(die);
      again.note(die, times);
      return Pool(Die{replace_passing(die.shown, test, die.bare, budget), die.bare, die.extra});
    };
    const Pool changed = Rebuilder{replace, false, budget}.rebuild(pool);
    return changed.with(again.of(pool, 2));
  }
  std::array<Stage, 2> chooses{{{Stage::Kind::only, 0, test}, {Stage::Kind::keep, 0, {}, {{true, false, most}}, rank}}};
  if (common_kind(pool, {}, budget).bare.empty()) {
    // Among unlike dice, only the faces that can come to be rerolled need a known kind.
    const Pool chosen = pool.through(chooses[0]).through(chooses[1]);
    std::vector<Outcome> faces = faces_of(chosen, budget);
    std::erase_if(faces, [&](Outcome face) { return mean_showing(face, chosen, budget) == 0; });
    chooses[0].test = [faces](Outcome face) { return std::ranges::binary_search(faces, face); };
  }
  const auto anew = [&](const Die& die) {
    again.note(die, [&] { return mean_showing(die.shown.min(), pool, budget); });
    return Pool(Die{die.bare, die.bare, die.extra});
  };
  const Pool changed = replaced(pool, chooses, anew, budget);
  return changed.with(again.of(pool, 2));
}

Pool each_mapped(const Pool& pool, const Callback<Table(Outcome)>& table_for, Budget& budget) {
  Accuracy worst_table;
  const auto finished = [&](const Pool& mapped) {
    return mapped.with(pool.accuracy() + worst_table * most_dice(pool));
  };
  const auto replace = [&](const Die& die, const Times& /*times*/) {
    Mixer mixer(budget);
    for (std::size_t row = 0; row < die.shown.size(); ++row) {
      const Table table = table_for(die.shown.outcome(row));
      worst_table = worst(worst_table, table.accuracy());
      mixer.add(die.shown.count(row), table);
    }
    return Pool(Die{mixer.finish(), {}, {}});
  };
  const Rebuilder rebuilder{replace, false, budget};
  // A change that rolls nothing can be made to the whole deck.
  if (const auto* hand = pool.as(Stage::Kind::draw); hand && hand->inputs.size() == 1 && hand->stage.number > 0) {
    const Pool deck = rebuilder.rebuild(hand->inputs[0]);
    if (is_known(deck)) return finished(deck.through(hand->stage));
  }
  return finished(rebuilder.rebuild(pool));
}

Pool draw(const Pool& deck, std::uint64_t cards, std::span<const Pool> hands, Budget& budget) {
  // Hands that are known leave the deck at once.
  std::vector<Pool> inputs{deck};
  double taken = 0;
  Accuracy accuracy = deck.accuracy();
  for (const Pool& hand : hands) {
    accuracy += hand.accuracy();
    if (hand.is_plain()) inputs[0] = Pool(Pool::Staged{{Stage::Kind::without}, {inputs[0], hand}});
    if (!hand.is_plain()) taken += most_dice(inputs.emplace_back(hand));
  }
  const Pool rolled = is_known(inputs[0]) ? inputs[0] : rolled_out(inputs[0], budget);
  const double left = std::max(fewest_dice(rolled) - taken, 0.0);
  if (real(cards) > left)
    fail(ErrorKind::value, say(runs_out, {static_cast<Outcome>(cards), static_cast<Outcome>(left)}), {}, runs_out_hint);
  const auto* choice = rolled.as<Pool::Choice>();
  std::vector<std::pair<Weight, Pool>> cases{{1, rolled}};
  if (choice) cases = choice->cases;
  for (auto& [chance, each] : cases) {
    inputs[0] = each;
    each = Pool(Pool::Staged{{Stage::Kind::draw, cards}, inputs});
  }
  return Pool::choice(std::move(cases)).with(accuracy);
}

Pool clamp(const Pool& pool, Outcome low, Outcome high, Budget& budget) {
  const auto replace = [&](const Die& die, const Times& /*times*/) {
    return Pool(Die{map_outcomes(
                        die.shown, [&](Outcome face) { return std::clamp(face, low, high); }, budget),
                    die.bare, die.extra});
  };
  return Rebuilder{replace, true, budget}.rebuild(pool).with(pool.accuracy());
}

Pool explode(const Pool& pool, const Explosion& explosion, Budget& budget) {
  limits::explode_depth.check(real(explosion.depth.value_or(0)));
  RolledAgain again;
  // The mean number of dice whose last roll would have exploded again bounds the chance that any does.
  Accuracy cut{.explode_depth = static_cast<std::uint16_t>(explosion.depth.value_or(0))};
  std::uint64_t deepest = explosion.depth.value_or(1);
  const auto replace = [&](const Die& die, const Times& times) {
    if (!explosion.test || std::ranges::any_of(die.shown.outcomes(), explosion.test)) again.note(die, times);
    const FaceTest test =
        explosion.test ? explosion.test : [top = die.bare.max()](Outcome face) { return face == top; };
    const auto [passing, failing] = split(die.shown, test, budget);
    if (passing.empty()) return Pool(die);
    const Split extra = split(die.extra, test, budget);
    if (!explosion.depth && extra.failing.empty()) fail(ErrorKind::value, always_explodes, {}, always_explodes_hint);
    std::uint64_t depth = explosion.depth.value_or(std::max<std::uint64_t>(explosion.enough, 1));
    if (explosion.enough == 0 && (depth == 0 || !extra.passing.empty())) {
      const double once_more = share_of(extra.passing.total(), die.extra.total());
      double goes_on = times() * share_of(passing.total(), die.shown.total());
      for (std::uint64_t roll = 0; roll < depth; ++roll) goes_on *= once_more;
      for (; !explosion.depth && goes_on > budget.tolerance; goes_on *= once_more)
        limits::weight_bits.check(real(++depth));
      (explosion.depth ? cut.cut_off : cut.unfinished) += std::max(goes_on, least_chance);
    }
    if (depth == 0) return Pool(die);
    deepest = std::max(deepest, depth);
    const Pool chain = Pool::choice({
        {failing.total(), Pool(Die{failing, die.bare, die.extra})},
        {passing.total(),
         Pool::join({Pool(Die{passing, die.bare, die.extra}), extra_dice(die, extra, explosion, depth, budget)})},
    });
    return explosion.compounds ? Pool(Die{answer({chain}, budget).table(budget), die.bare, die.extra}) : chain;
  };
  const Pool changed = Rebuilder{replace, false, budget}.rebuild(pool);
  return changed.with(again.of(pool, real(deepest + 1)) + (explosion.ends ? Accuracy() : cut));
}

}  // namespace pipwise::detail
