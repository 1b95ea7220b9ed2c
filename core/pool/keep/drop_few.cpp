// The sum without the k lowest dice, of a pool that may have very many sizes, as one that explodes does.
//
// Let the k-th lowest die show v. If c < k dice are below v, and the others add up to s, then the kept ones add up to
// s − v (k − c). The rolls in which it shows v are those with fewer than k dice below v, less those with fewer than k
// below the next face, and the same formula holds for the latter. So each face takes one table of (s, c), and those go
// die by die. For the highest dice, all is mirrored.
#include <algorithm>

#include "distribution/combine.hpp"
#include "distribution/convolve/convolve.hpp"
#include "distribution/tally.hpp"
#include "pool/measures.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail {
namespace {

/// Some of the rolls of a pool, out of `all`. An outcome is `s * base + c`.
struct SomeRolls {
  Table table;
  Weight all;
};

class FewBeyond {
 public:
  FewBeyond(Outcome dropped, FaceTest is_beyond, Budget& budget)
      : dropped_(dropped), base_(2 * dropped - 1), is_beyond_(std::move(is_beyond)), budget_(budget) {}

  Outcome sum_in(Outcome outcome) const { return floor_quotient(outcome, base_); }
  Outcome count_in(Outcome outcome) const { return outcome - sum_in(outcome) * base_; }

  SomeRolls of(const Pool& pool) const {
    budget_.spend(pool_part_cost);
    if (const auto* die = pool.as<Die>()) {
      const auto coded = [&](Outcome face) { return is_beyond_(face) ? 1 : checked_product(face, base_); };
      const Table few = select(die->shown, [&](Outcome face) { return dropped_ > 1 || !is_beyond_(face); }, budget_);
      return {map_outcomes(few, coded, budget_), die->shown.total()};
    }
    if (const auto* join = pool.as<Pool::Join>()) {
      SomeRolls rolls{Table::constant(0), 1};
      for (const Pool& part : join->parts) {
        const SomeRolls more = of(part);
        rolls = {together(rolls.table, more.table), rolls.all * more.all};
      }
      return rolls;
    }
    std::vector<std::pair<Weight, SomeRolls>> cases;
    if (const auto* repeat = pool.as<Pool::Repeat>()) {
      const SomeRolls each = of(repeat->each);
      for (std::size_t row = 0; row < repeat->counts.size(); ++row)
        cases.emplace_back(repeat->counts.count(row), copies(each, repeat->counts.outcome(row)));
    } else {
      for (const auto& [chance, each] : pool.as<Pool::Choice>()->cases) cases.emplace_back(chance, of(each));
    }
    return cases.size() == 1 ? cases[0].second : mixed(cases);
  }

 private:
  Table together(const Table& left, const Table& right) const {
    return select(convolve(left, right, budget_), [&](Outcome both) { return count_in(both) < dropped_; }, budget_);
  }

  Table power(const Table& table, Outcome count) const {
    if (table.empty()) return count == 0 ? Table::constant(0) : table;
    // Its total counts, so it may not be rounded.
    const Scoped exactly(budget_.tolerance, 0.0);
    return Sum(table, static_cast<std::uint64_t>(count)).table(budget_);
  }

  /// All but a few of the copies have no die beyond the face.
  SomeRolls copies(const SomeRolls& each, Outcome count) const {
    const auto with_none = [&](bool wanted) {
      return select(each.table, [&](Outcome outcome) { return (count_in(outcome) == 0) == wanted; }, budget_);
    };
    const Outcome few = std::min(dropped_ - 1, count);
    const Weight all = checked_power(each.all, static_cast<std::uint64_t>(count));
    Tally tally(width_of(all), budget_);
    Table others = Table::constant(0);
    Weight ways = 1;
    for (Outcome some = 0; some <= few; ++some) {
      tally.add(together(power(with_none(true), few - some), others), to_limbs(ways));
      others = together(others, with_none(false));
      ways = ways * (count - some) / (some + 1);
    }
    return {convolve(power(with_none(true), count - few), tally.finish(), budget_), all};
  }

  SomeRolls mixed(const std::vector<std::pair<Weight, SomeRolls>>& cases) const {
    Weight unit = 1;
    Weight chances = 0;
    for (const auto& [chance, each] : cases) {
      unit *= each.all / greatest_common_divisor(unit, each.all);
      chances += chance;
    }
    Tally tally(width_of(unit * chances), budget_);
    for (const auto& [chance, each] : cases) tally.add(each.table, to_limbs(chance * unit / each.all));
    return {tally.finish(), unit * chances};
  }

  Outcome dropped_;
  /// Two counts that are each too few add up to less than this.
  Outcome base_;
  FaceTest is_beyond_;
  Budget& budget_;
};

}  // namespace

Table drop_few(const Pool& pool, const Keep& rule, Budget& budget) {
  std::vector<Outcome> faces = faces_of(pool, budget);
  if (rule.highest) std::ranges::reverse(faces);
  const auto dropped = static_cast<Outcome>(rule.count);
  Tally sums(1, budget);
  for (std::size_t at = 0; at <= faces.size(); ++at) {
    const auto is_beyond = [&](Outcome face) {
      return at == faces.size() || (rule.highest ? face > faces[at] : face < faces[at]);
    };
    const Forecast forecast(budget);
    const FewBeyond few(dropped, is_beyond, budget);
    const auto [table, all] = few.of(pool);
    if (at == 0) sums.widen(width_of(all));
    for (std::size_t row = 0; row < table.size(); ++row) {
      const Outcome both = table.outcome(row);
      const auto kept = [&](Outcome face) {
        return checked(few.sum_in(both) - checked_product(face, dropped - few.count_in(both)));
      };
      // Past the last face are the rolls that have too few dice, and keep none.
      add(sums[at < faces.size() ? kept(faces[at]) : 0], table.weight(row));
      if (at > 0) subtract(sums[kept(faces[at - 1])], table.weight(row));
    }
    // The tables shrink as the faces go by.
    forecast.expect(real(faces.size() - at) / 8);
  }
  return sums.finish();
}

}  // namespace pipwise::detail
