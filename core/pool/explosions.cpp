// A die that explodes is some rolls that pass its test, and then one that fails it. So n like dice are n that fail, and
// a random number that pass. Following that one number as far as the tolerance needs takes far fewer cases, and shorter
// weights, than following each die so far.
#include <algorithm>

#include "distribution/rounding.hpp"
#include "messages/en/values.hpp"
#include "pool/questions.hpp"
#include "pool/rebuilder.hpp"

namespace pipwise::detail {
namespace {

Pool like(const Die& die, const Table& faces) { return Pool(Die{faces, die.bare, die.extra}); }

/// How many rolls pass before `dice` have failed. The last row also takes all higher numbers, and its accuracy says so.
/// It is `most`, or else the first beyond which the chance is within `tolerance`.
Table passes_before(std::uint64_t dice, const Split& faces, std::optional<std::uint64_t> most, double tolerance,
                    Budget& budget) {
  const auto [passing, all] = reduced(faces.passing.total(), faces.passing.total() + faces.failing.total());
  // Of all^(dice + k) rolls, those in which just k pass are C(dice + k - 1, k) failing^dice passing^k.
  const auto next = [&, &passing = passing](const Weight& rolls, std::uint64_t passes) -> Weight {
    budget.spend(40 * (row_overhead + real(width_of(rolls))));
    return rolls * (passing * (dice + passes)) / (passes + 1);
  };
  const Weight none = checked_power(all - passing, dice);
  Weight total = checked_power(all, dice);
  Weight more = total - none;
  std::size_t last = 0;
  for (Weight just = none; most ? last < *most : share_of(more, total) > tolerance; total *= all) {
    limits::weight_bits.check(bits_of(total));
    just = next(just, last++);
    more = more * all - just;
  }
  Weights weights(last + 1, width_of(total));
  Weight rolls = none * checked_power(all, last);
  for (std::size_t passes = 0; passes < last; rolls = next(rolls, passes++) / all)
    assign(weights[passes], to_limbs(rolls));
  assign(weights[last], to_limbs(rolls + more));
  const Accuracy accuracy{.unfinished = std::max(share_of(more, total), least_chance)};
  return Table::spaced(0, 1, std::move(weights), std::move(total)).with(accuracy);
}

class Exploder {
 public:
  Exploder(const Explosion& explosion, Budget& budget) : explosion_(explosion), budget_(budget) {}

  Pool explode(const Pool& pool) {
    const auto one = [&](const Die& die, const Times& times) { return exploded(die, times); };
    const auto all = [&](const Die& die, const Table& copies, double times) { return together(die, copies, times); };
    const Callback<std::optional<Pool>(const Die&, const Table&, double)> replace_all(all);
    const Pool changed = Rebuilder{one, false, budget_, &replace_all}.rebuild(pool);
    return changed.with(again_.of(pool, rolls_per_die_) +
                        (explosion_.ends || explosion_.enough > 0 ? Accuracy() : cut_));
  }

 private:
  FaceTest test_for(const Die& die) const {
    return explosion_.test ? explosion_.test : [top = die.bare.max()](Outcome face) { return face == top; };
  }

  /// So many rolls of some faces, and those that follow them. That happens so many times, on average.
  Pool to_their_end(const Die& die, const Split& faces, std::uint64_t dice, double times) {
    if (faces.failing.empty()) fail(ErrorKind::value, always_explodes, {}, always_explodes_hint);
    Pool failing = like(die, faces.failing).repeated(dice);
    rolls_per_die_ = std::max(rolls_per_die_, 2 + share_of(faces.passing.total(), faces.failing.total()));
    if (faces.passing.empty() || dice == 0) return failing;
    const std::optional most = explosion_.enough > 0 ? std::optional(explosion_.enough - 1) : std::nullopt;
    const Table passes = passes_before(dice, faces, most, budget_.tolerance / times, budget_);
    cut_ += passes.accuracy() * times;
    return Pool::join({like(die, faces.passing).repeated(passes.with({})), failing});
  }

  /// Some extra rolls that explode too and one that does not, or `depth` that all do.
  Pool to_the_depth(const Die& die, const Split& extra, std::uint64_t depth) {
    if (extra.passing.empty()) return like(die, extra.failing);
    const Pool again = like(die, extra.passing);
    if (extra.failing.empty()) return again.repeated(depth);
    const Pool last = like(die, extra.failing);
    std::vector<std::pair<Weight, Pool>> cases;
    Weight reaching = checked_power(die.extra.total(), depth);
    for (std::uint64_t before = 0; before < depth; ++before) {
      budget_.spend(4 * pool_part_cost);
      reaching /= die.extra.total();
      cases.emplace_back(reaching * extra.failing.total(), Pool::join({again.repeated(before), last}));
      reaching *= extra.passing.total();
    }
    cases.emplace_back(reaching, again.repeated(depth));
    return Pool::choice(std::move(cases));
  }

  Pool exploded(const Die& die, const Times& times) {
    if (!explosion_.test || std::ranges::any_of(die.shown.outcomes(), explosion_.test)) again_.note(die, times);
    const FaceTest test = test_for(die);
    const auto [passing, failing] = split(die.shown, test, budget_);
    if (passing.empty()) return Pool(die);
    const auto [more, last] = split(die.extra, test, budget_);
    const std::optional<std::uint64_t>& depth = explosion_.depth;
    // The mean number of dice whose last roll would have exploded again bounds the chance that any does.
    const bool may_go_on = depth == 0 || !more.empty();
    const double dice = may_go_on ? times() : 0;
    double goes_on = may_go_on ? std::max(dice * share_of(passing.total(), die.shown.total()), least_chance) : 0;
    if (depth && may_go_on) {
      for (std::uint64_t roll = 0; roll < *depth; ++roll) goes_on *= share_of(more.total(), die.extra.total());
      cut_.cut_off += std::max(goes_on, least_chance);
    }
    if (depth == 0) return Pool(die);
    const Split extra = explosion_.penetrates ? Split{more.shifted(-1), last.shifted(-1)} : Split{more, last};
    const Pool following = depth ? to_the_depth(die, extra, *depth) : to_their_end(die, extra, 1, goes_on);
    const Pool chain = Pool::choice(
        {{failing.total(), like(die, failing)}, {passing.total(), Pool::join({like(die, passing), following})}});
    return explosion_.compounds ? like(die, added_up(chain, dice)) : chain;
  }

  /// The faces of a die that is in the pool so many times. Only one that is close already may be rounded.
  Table added_up(const Pool& chain, double times) {
    const bool is_close = times > 0 && !explosion_.depth && explosion_.enough == 0;
    const Scoped share(budget_.tolerance, is_close ? budget_.tolerance / std::max(times, 1.0) : 0);
    Table faces = answer({chain}, budget_).table(budget_);
    if (!is_close) return faces;
    const Table shorter = shortened(faces, fine_error(budget_), budget_);
    cut_ += errors_of(shorter.accuracy()) * times;
    return shorter.with({});
  }

  /// Nothing unless the first roll of each is like its others, and all stay apart.
  std::optional<Pool> together(const Die& die, const Table& copies, double times) {
    if (explosion_.depth || explosion_.compounds || explosion_.penetrates || die.shown != die.extra) return {};
    again_.note(die, [&] { return times * real(copies.max()); });
    const Split faces = split(die.shown, test_for(die), budget_);
    std::vector<std::pair<Weight, Pool>> cases;
    for (std::size_t row = 0; row < copies.size(); ++row) {
      const double own = std::max(times * share_of(copies.count(row), copies.total()), least_chance);
      cases.emplace_back(copies.count(row),
                         to_their_end(die, faces, static_cast<std::uint64_t>(copies.outcome(row)), own));
    }
    return Pool::choice(std::move(cases));
  }

  const Explosion& explosion_;
  Budget& budget_;
  RolledAgain again_;
  double rolls_per_die_ = real(explosion_.depth.value_or(0) + 1);
  Accuracy cut_{.explode_depth = static_cast<std::uint16_t>(explosion_.depth.value_or(0))};
};

}  // namespace

Pool explode(const Pool& pool, const Explosion& explosion, Budget& budget) {
  limits::explode_depth.check(real(explosion.depth.value_or(0)));
  return Exploder(explosion, budget).explode(pool);
}

}  // namespace pipwise::detail
