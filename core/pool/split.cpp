#include "pool/split.hpp"

#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/mixer.hpp"

namespace pipwise::detail {
namespace {

/// Gives each fixed pool a number, so that a pool becomes a `Table` of those numbers.
class Splitter {
 public:
  Splitter(std::optional<Keep> focus, Budget& budget) : focus_(focus), budget_(budget) {}

  Table split(const Pool& pool) {
    budget_.spend(pool_part_cost);
    if (const auto* die = pool.as<Die>()) return Table::constant(number_of({{kind_of(die->shown), 1}}));
    if (const auto* repeat = pool.as<Pool::Repeat>()) return repeated(split(repeat->each), repeat->counts);
    if (const auto* join = pool.as<Pool::Join>()) {
      Table cases = Table::constant(no_dice);
      for (const Pool& part : join->parts) cases = joined(cases, split(part));
      return cases;
    }
    Mixer mixer(budget_);
    for (const auto& [chance, each] : pool.as<Pool::Choice>()->cases) mixer.add(chance, split(each));
    return mixer.finish();
  }

  std::vector<Term> dice_of(Outcome number) const {
    std::vector<Term> terms;
    for (const auto& [kind, count] : cases_.roll(number)) terms.push_back({die_of(kind), count});
    return terms;
  }

 private:
  /// Kinds of dice, each with its count.
  using Counts = std::vector<std::pair<Outcome, std::uint64_t>>;

  static constexpr Outcome no_dice = 0;
  static constexpr double case_cost = 600;

  const Table& die_of(Outcome kind) const { return kinds_[static_cast<std::size_t>(kind)]; }

  Outcome kind_of(const Table& die) {
    budget_.spend(real(kinds_.size()) * row_overhead + cost_of_pass(die));
    const auto kind = std::ranges::find(kinds_, die) - kinds_.begin();
    if (static_cast<std::size_t>(kind) == kinds_.size()) kinds_.push_back(die);
    return kind;
  }

  /// A die is not needed once enough others are sure to rank with it or before it.
  void leave_out_unseen(Counts& counts) const {
    for (auto& [kind, count] : counts) {
      std::uint64_t wanted = focus_->count;
      for (const auto& [other, others] : counts) {
        const bool before =
            focus_->highest ? die_of(other).min() >= die_of(kind).max() : die_of(other).max() <= die_of(kind).min();
        if (other != kind && before) wanted -= std::min(wanted, others);
      }
      if (wanted == 0 || die_of(kind).size() == 1) count = std::min(count, wanted);
    }
  }

  Outcome number_of(Counts counts) {
    budget_.spend(case_cost + real(counts.size()) * (2 * KeyIndex::lookup_cost + real(counts.size())));
    if (focus_) leave_out_unseen(counts);
    std::ranges::sort(counts);
    Outcome number = no_dice;
    for (const auto& [kind, count] : counts) {
      if (count > 0) number = cases_.extend(number, kind, checked(static_cast<Outcome>(count)));
    }
    limits::pool.check(real(number));
    return number;
  }

  Table joined(const Table& left, const Table& right) {
    const auto together = [&](Outcome one, Outcome other) {
      Counts counts = cases_.roll(one);
      for (const auto& [kind, count] : cases_.roll(other)) {
        const auto like = std::ranges::find(counts, kind, &Counts::value_type::first);
        (like == counts.end() ? counts.emplace_back(kind, 0) : *like).second += count;
      }
      return number_of(std::move(counts));
    };
    return combine(left, right, together, budget_);
  }

  /// So many copies of a pool by the fast sums, with its count of each kind of die as one digit of a number. Nothing if
  /// those do not fit, or if a focus would keep the cases few.
  std::optional<Table> packed_copies(const Table& each, Outcome copies) {
    std::vector<Outcome> units(kinds_.size() + 1, 0);
    for (const Outcome number : each.outcomes()) {
      for (const auto& [kind, count] : cases_.roll(number)) {
        Outcome& most = units[static_cast<std::size_t>(kind) + 1];
        most = std::max(most, static_cast<Outcome>(count));
      }
    }
    units[0] = 1;
    for (std::size_t kind = 1; kind < units.size(); ++kind) {
      const double unit = real(units[kind - 1]) * (real(units[kind]) * real(copies) + 1);
      if (focus_ || !limits::pool.allows(unit)) return {};
      units[kind] = static_cast<Outcome>(unit);
    }
    const auto packed = [&](Outcome number) {
      Outcome digits = 0;
      for (const auto& [kind, count] : cases_.roll(number))
        digits += static_cast<Outcome>(count) * units[static_cast<std::size_t>(kind)];
      return digits;
    };
    const auto unpacked = [&](Outcome digits) {
      Counts counts;
      for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
        counts.emplace_back(kind, digits % units[kind + 1] / units[kind]);
      return number_of(std::move(counts));
    };
    const Sum all(map_outcomes(each, packed, budget_), static_cast<std::uint64_t>(copies));
    return map_outcomes(all.table(budget_), unpacked, budget_);
  }

  Table repeated(const Table& each, const Table& counts) {
    Mixer mixer(budget_);
    Table cases = Table::constant(no_dice);
    Outcome added = 0;
    if (each.size() > 1) limits::weight_bits.check(real(counts.max()) * bits_of(each.total()));
    for (std::size_t row = 0; row < counts.size(); ++row) {
      if (each.size() == 1) {
        Counts dice = cases_.roll(each.min());
        for (auto& [kind, count] : dice) {
          count = static_cast<std::uint64_t>(checked_product(static_cast<Outcome>(count), counts.outcome(row)));
        }
        mixer.add(counts.weight(row), number_of(std::move(dice)));
        continue;
      }
      if (const std::optional<Table> all = counts.size() == 1 ? packed_copies(each, counts.min()) : std::nullopt) {
        cases = *all;
        added = counts.min();
      }
      for (; added < counts.outcome(row); ++added) {
        const Forecast forecast(budget_);
        cases = joined(cases, each);
        // The cases grow in width, and seldom get fewer.
        forecast.expect(real(counts.max() - added - 1) / 2);
      }
      mixer.add(counts.count(row), cases);
    }
    return mixer.finish();
  }

  std::optional<Keep> focus_;
  Budget& budget_;
  std::vector<Table> kinds_;
  /// A fixed pool is numbered like a roll whose faces are the kinds of its dice.
  AnswerBook cases_{0};
};

}  // namespace

std::optional<Keep> focus_of(std::span<const Keep> rules) {
  return !rules.empty() && rules[0].keeps && !rules[0].middle ? std::optional(rules[0]) : std::nullopt;
}

void each_fixed_pool(const Pool& pool, std::optional<Keep> focus, const Callback<void(FixedPool, const Weight&)>& visit,
                     Budget& budget) {
  Splitter splitter(focus, budget);
  const Table cases = [&] {
    // The callers take the chances as exact.
    const Scoped exactly(budget.tolerance, 0.0);
    return splitter.split(pool);
  }();
  const Forecast forecast(budget);
  for (std::size_t row = 0; row < cases.size(); ++row) {
    budget.spend(pool_part_cost);
    visit(splitter.dice_of(cases.outcome(row)), cases.count(row));
    // Later pools may have far less to work out.
    forecast.expect(real(cases.size() - row - 1) / real(row + 1) / 8);
  }
}

}  // namespace pipwise::detail
