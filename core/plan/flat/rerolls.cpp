// Rerolls and explosions, die by die. pool/modifiers.cpp has the same rules for tables.
#include "messages/en/values.hpp"
#include "plan/flat/machine.hpp"

namespace pipwise::detail::plan::flat {
namespace {

/// After so many rolls in a row, the faces of a die are looked at. Those of a formula may be a great deal of work.
constexpr std::uint64_t long_streak = 32;
constexpr std::uint64_t longest_streak = 1 << 14;

}  // namespace

Outcome Machine::roll_bare(Outcome kind) {
  if (kind == 0) check_kind({});
  const Kind& bare = kind_at(kind_at(kind).bare);
  spend(4 * die_cost);
  return bare.formula ? roll_formula(bare) : random_.roll(bare.odds);
}

Outcome Machine::replacement(Kind& kind) {
  for (std::uint64_t streak = 1; !kind.has_odds; ++streak) {
    const Outcome face = roll_bare(kind.bare);
    if (kind.once || !is_in(kind.rerolled, face)) return face;
    if (streak == (kind_at(kind.bare).formula ? longest_streak : long_streak)) find_odds(kind);
  }
  return random_.roll(kind.odds);
}

Outcome Machine::roll_extra(Outcome kind) {
  Kind& own = kind_at(kind);
  if (own.before == 0) return roll_bare(kind);
  limits::recursion.check(real(own.rerolls));
  const Outcome face = roll_extra(own.before);
  return is_in(own.rerolled, face) ? replacement(own) : face;
}

void Machine::reroll(const RollAgain& again, const Ranges& passing, const Hand& from, Hand& to) {
  Outcome last = 0;
  Outcome after = 0;
  for (const auto& [kind, face, count] : from) {
    if (std::exchange(last, kind) != kind) after = kind_after(kind, passing, again.once);
    const Outcome own = style_.explodes ? after : kind;
    if (!is_in(passing, face)) {
      to.push_back({own, face, count});
      continue;
    }
    if (kind == 0) check_kind({});
    if (count > 1) make_room(real(count));
    for (Outcome left = count; left > 0; --left) to.push_back({own, replacement(kind_at(after)), 1});
  }
}

void Machine::explode(const RollAgain& again, Ranges& passing, const Hand& from, Hand& to) {
  const std::optional<std::uint64_t>& house_rule = workspace_.explode_depth;
  limits::explode_depth.check(real(house_rule.value_or(0)));
  const std::uint64_t depth =
      std::min<std::uint64_t>(house_rule.value_or(largest_outcome), again.once ? 1 : largest_outcome);
  Outcome last = -1;
  for (const auto& [kind, face, count] : from) {
    if (again.test.empty() && std::exchange(last, kind) != kind) {
      passing.resize(2);
      passing[0] = passing[1] = top_of(kind);
    }
    if (!is_in(passing, face)) {
      to.push_back({kind, face, count});
      continue;
    }
    for (Outcome left = count; left > 0; --left) {
      to.push_back({kind, face, 1});
      for (std::uint64_t streak = 1; streak <= depth; ++streak) {
        const Outcome extra = roll_extra(kind);
        const Outcome worth = again.penetrates ? extra - 1 : extra;
        if (again.compounds) to.back().face = checked(to.back().face + worth);
        if (!again.compounds) to.push_back({kind, worth, 1});
        check_size(real(to.size()));
        if (!is_in(passing, extra)) break;
        if (streak == longest_streak) check_end(kind, passing);
      }
    }
  }
}

// Numbers go from the lowest, and symbols in the order in which the test lists them.
void Machine::reroll_some(const Step& step, Outcome most, const Ranges& passing, Hand& from, Hand& to) {
  const RerollSome& some = *step.change<RerollSome>();
  number_of_dice(most, step[Modify::amount]);
  const auto is_wanted = [&](Outcome face) { return some.test.empty() || is_in(passing, face) != some.denies; };
  Outcome wanted = 0;
  for (const auto& [kind, face, count] : from) wanted += is_wanted(face) ? count : 0;
  const bool has_choice = most > 0 && wanted > most;
  if (has_choice) sort(from);
  make_room(real(std::min(most, wanted)));
  to = from;
  const bool is_ranked =
      has_choice && step.type != Type::number && std::ranges::count_if(from, is_wanted, &Rows::Like::face) > 1;
  if (is_ranked) check_order(some);
  for (std::size_t rank = 0; rank < (is_ranked ? passing.size() : 1); rank += 2) {
    for (std::size_t at = 0; at < from.size(); ++at) {
      if (is_ranked ? from[at].face != passing[rank] : !is_wanted(from[at].face)) continue;
      for (; most > 0 && to[at].count > 0; --most, --to[at].count)
        to.push_back({to[at].kind, roll_bare(to[at].kind), 1});
    }
  }
  std::erase_if(to, [](const Rows::Like& dice) { return dice.count == 0; });
}

}  // namespace pipwise::detail::plan::flat
