#include "pool/modifiers.hpp"

#include <algorithm>
#include <array>

#include "distribution/combine.hpp"
#include "distribution/mixer.hpp"
#include "messages/en/values.hpp"
#include "pool/measures.hpp"
#include "pool/questions.hpp"
#include "pool/rebuilder.hpp"

namespace pipwise::detail {
namespace {

/// Whether each of its dice shows one face.
bool is_known(const Pool& pool) {
  const std::optional<std::vector<Term>> dice = fixed_dice(pool);
  return dice && std::ranges::all_of(*dice, [](const Term& term) { return term.die.size() == 1; });
}

Table replace_passing(const Table& faces, const FaceTest& test, const Table& replacement, Budget& budget) {
  const auto [passing, failing] = split(faces, test, budget);
  if (passing.empty()) return faces;
  if (failing == replacement) return failing;
  // The pool's accuracy takes no account of this.
  const Scoped exactly(budget.tolerance, 0.0);
  Mixer mixer(budget);
  mixer.add(failing.total(), failing);
  mixer.add(passing.total(), replacement);
  return mixer.finish();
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
    const Table mixed = mixer.finish();
    worst_table = worst(worst_table, mixed.accuracy());
    return Pool(Die{mixed, {}, {}});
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

Pool with_faces_merged(const Pool& pool, const Callback<bool(Outcome, Outcome)>& are_alike, Budget& budget) {
  const auto replace = [&](const Die& die, const Times& /*times*/) {
    std::vector<Outcome> least;
    const auto least_like = [&](Outcome face) {
      for (const Outcome other : least) {
        if (are_alike(face, other)) return other;
      }
      return least.emplace_back(face);
    };
    const auto merged = [&](const Table& faces) {
      return faces.empty() ? faces : map_outcomes(faces, least_like, budget);
    };
    const Table bare = merged(die.bare);
    return Pool(Die{merged(die.shown), bare, merged(die.extra)});
  };
  return Rebuilder{replace, false, budget}.rebuild(pool).with(pool.accuracy());
}

}  // namespace pipwise::detail
