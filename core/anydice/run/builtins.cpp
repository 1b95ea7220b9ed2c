#include "anydice/run/builtins.hpp"

#include <algorithm>

#include "anydice/run/hidden_roll.hpp"
#include "anydice/run/operators.hpp"
#include "distribution/combine.hpp"
#include "distribution/contest.hpp"
#include "messages/en/anydice_reading.hpp"
#include "pool/modifiers.hpp"
#include "pool/questions.hpp"
#include "pool/sorted_rolls.hpp"

namespace pipwise::detail::anydice {
namespace {

using Arguments = std::span<const Value>;
using Request = DiceMaker::Request;

Outcome size_without_sign(Key number, Key /*none*/) { return std::abs(number[0]); }
Outcome equal_pairs(Key left, Key right) { return count_passing(Operator::equal, left, right); }
Outcome has_equal_pair(Key left, Key right) { return equal_pairs(left, right) > 0 ? 1 : 0; }
Outcome higher_of(Key left, Key right) { return std::max(left[0], right[0]); }
Outcome lower_of(Key left, Key right) { return std::min(left[0], right[0]); }

Value absolute(Arguments arguments, const Settings& /*settings*/, DiceMaker& /*maker*/) {
  return Value(size_without_sign(arguments[0].members(), {}));
}

/// Each die is scored by how often its face is among the values, and the scores are summed.
Value count_in_pool(const Value& values, const Value& pool, DiceMaker& maker) {
  if (pool.is_empty_die()) return pool;
  const Value one = pool.with_count(1);
  const Value scored = maker.cached(DiceMaker::key(Request::count) << values << one, [&] {
    Sequence sorted = values.sequence();
    maker.budget().spend(KeyIndex::lookup_cost * real(sorted.size()));
    std::ranges::sort(sorted);
    const auto score = [&](Outcome face) { return std::ssize(std::ranges::equal_range(sorted, face)); };
    return maker.make(map_outcomes(maker.table(one), score, maker.budget()));
  });
  return maker.summed(scored.with_count(pool.count()));
}

/// The number of pairs, one from each argument, that are equal.
Value count(Arguments arguments, const Settings& /*settings*/, DiceMaker& maker) {
  const Value& values = arguments[0];
  const Value& within = arguments[1];
  if (within.is_hidden()) return Value(count_in_hidden(values, within, maker.budget()));
  if (values.is_hidden()) return Value(count_in_hidden(within, values, maker.budget()));
  if (!values.is_dice() && !within.is_dice()) {
    maker.budget().spend(real(values.sequence().size()) * real(within.sequence().size() + 1));
    return Value(equal_pairs(values.sequence(), within.sequence()));
  }
  if (!within.is_dice()) return count_in_pool(within, values, maker);
  if (!values.is_dice()) return count_in_pool(values, within, maker);
  if (values.is_empty_die()) return values;
  DiceMaker::Mixture mixture(maker);
  const auto visit = [&](std::span<const Outcome> faces, ConstRow weight) {
    mixture.add(weight, count_in_pool(Value(Sequence(faces.begin(), faces.end())), within, maker));
  };
  each_sorted_roll({maker.table(values), static_cast<std::uint64_t>(values.count())}, true, visit, maker.budget());
  return mixture.finish(values.accuracy());
}

Value contains(Arguments arguments, const Settings& settings, DiceMaker& maker) {
  const Value& within = arguments[0];
  if (within.is_hidden()) return Value(count_in_hidden(arguments[1], within, maker.budget()) > 0 ? 1 : 0);
  if (!within.is_dice()) {
    maker.budget().spend(real(within.sequence().size()));
    return Value(has_equal_pair(within.sequence(), arguments[1].members()));
  }
  // The highest of the dice's answers, which needs no table of how many show it.
  const Value shows = apply_binary(Operator::equal, within.with_count(1), arguments[1], settings, maker);
  return sum_of_windows(shows.with_count(within.count()), {{0, 1}}, maker);
}

Value explode_total(Arguments arguments, const Settings& settings, DiceMaker& maker) {
  Value die = maker.summed(arguments[0]);
  if (die.is_empty_die()) return die;
  const Outcome depth = settings.explode_depth;
  return maker.cached(DiceMaker::key(Request::explode) << die << depth, [&] {
    const Value one = maker.bounded_die(die.with_count(depth + 1));
    const Pool single(detail::Die::of(maker.table(one)));
    const Pool exploded = explode(single, {{}, static_cast<std::uint64_t>(depth), true, false}, maker.budget());
    return maker.make(answer({exploded}, maker.budget()).table(maker.budget()));
  });
}

/// The sum of the dice at the positions from `first` up to `last` that the pool has.
Value sum_between(const Value& pool, Outcome first, Outcome last, DiceMaker& maker) {
  first = std::clamp<Outcome>(first, 0, pool.count());
  last = std::clamp<Outcome>(last, first, pool.count());
  return sum_of_windows(pool, {{static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(last)}}, maker);
}

template <bool highest>
Value keep(Arguments arguments, const Settings& /*settings*/, DiceMaker& maker) {
  const Outcome kept = arguments[0].number();
  const Value& pool = arguments[1];
  return highest ? sum_between(pool, 0, kept, maker) : sum_between(pool, pool.count() - kept, pool.count(), maker);
}

/// The `kept` highest or lowest members of all the sequences among the arguments.
Sequence best_members(Arguments arguments, Outcome kept, bool highest, Budget& budget) {
  Sequence members;
  for (const Value& argument : arguments) {
    if (argument.is_dice()) continue;
    budget.spend(KeyIndex::lookup_cost * real(argument.sequence().size()));
    members.insert(members.end(), argument.sequence().begin(), argument.sequence().end());
  }
  std::ranges::sort(members);
  if (highest) std::ranges::reverse(members);
  members.resize(static_cast<std::size_t>(std::min<Outcome>(kept, std::ssize(members))));
  return members;
}

/// The first argument is how many to add up. The others are pooled, each member of a sequence as a die with one face.
template <bool highest>
Value keep_among(Arguments arguments, const Settings& /*settings*/, DiceMaker& maker) {
  const Outcome kept = std::max<Outcome>(arguments[0].number(), 0);
  const Arguments pooled = arguments.subspan(1);
  const Sequence members = best_members(pooled, kept, highest, maker.budget());
  if (std::ranges::none_of(pooled, &Value::is_dice)) return Value(Value(members).summed());
  maker.budget().spend(pool_part_cost * real(members.size()));
  std::vector<Term> fixed;
  for (const Outcome member : members) {
    if (fixed.empty() || fixed.back().die.min() != member) fixed.push_back({Table::constant(member), 0});
    ++fixed.back().count;
  }
  for (const Value& pool : pooled) {
    if (!pool.is_dice()) continue;
    if (pool.is_empty_die()) return pool;
    const Value one = maker.bounded_die(pool);
    fixed.push_back({maker.table(one), static_cast<std::uint64_t>(pool.count())});
  }
  const Keep rule{true, highest, static_cast<std::uint64_t>(kept)};
  const WindowQuestion question{Fold::sum, {window_after({&rule, 1}, size_of(fixed))}, {}};
  return maker.make(answer(fixed, question, maker.budget()));
}

/// Where the dice left out are odd in number, the extra one is the lowest.
Value middle(Arguments arguments, const Settings& /*settings*/, DiceMaker& maker) {
  const Outcome first = (arguments[1].count() - arguments[0].number()) / 2;
  return sum_between(arguments[1], first, first + arguments[0].number(), maker);
}

template <bool higher>
Value extreme(Arguments arguments, const Settings& /*settings*/, DiceMaker& maker) {
  if (!arguments[0].is_dice() && !arguments[1].is_dice()) {
    const Outcome x = arguments[0].summed();
    const Outcome y = arguments[1].summed();
    return Value((x > y) == higher ? x : y);
  }
  Value left = maker.summed(arguments[0]);
  Value right = maker.summed(arguments[1]);
  if (left.is_empty_die() || right.is_empty_die()) return left.is_empty_die() ? left : right;
  const double bits = bits_of(left) == 0 || bits_of(right) == 0 ? 0 : bits_of(left) + bits_of(right);
  left = maker.bounded(left, bits);
  right = maker.bounded(right, bits);
  return maker.make((higher ? maximum : minimum)(maker.table(left), maker.table(right), maker.budget()));
}

Value maximum_of(Arguments arguments, const Settings& /*settings*/, DiceMaker& /*maker*/) {
  const Value& pool = arguments[0];
  return Value(pool.is_empty_die() ? 0 : checked_product(pool.die().sum->max(), pool.count()));
}

/// For a pool, each roll's sequence would be summed again, whatever its order.
template <bool sorts>
Value reordered(Arguments arguments, const Settings& settings, DiceMaker& maker) {
  if (arguments[0].is_dice()) return maker.summed(arguments[0]);
  Sequence members = arguments[0].sequence();
  maker.budget().spend(KeyIndex::lookup_cost + 2 * row_overhead * real(members.size()));
  if (sorts) std::ranges::sort(members);
  if (!sorts || settings.highest_first) std::ranges::reverse(members);
  return Value(std::move(members));
}

constexpr ParameterType any = ParameterType::any;
constexpr ParameterType number = ParameterType::number;
constexpr ParameterType dice = ParameterType::die;
constexpr ParameterType faces = ParameterType::sequence_or_pool;

constexpr std::array<Builtin, 16> all{{
    {"absolute ?", {number}, absolute, phrases::absolute, size_without_sign},
    {"? contains ?", {faces, number}, contains, phrases::contains, has_equal_pair, true},
    {"count ? in ?", {faces, faces}, count, phrases::occurrences, equal_pairs, true},
    {"explode ?", {dice}, explode_total, phrases::exploding_total},
    {"highest ? of ?", {number, dice}, keep<true>, phrases::highest_of},
    {"lowest ? of ?", {number, dice}, keep<false>, phrases::lowest_of},
    // AnyDice has these four, though only its changelog (2025-09-06) says so.
    {"highest ? of ? and ?", {number, faces, faces}, keep_among<true>, phrases::highest_of},
    {"lowest ? of ? and ?", {number, faces, faces}, keep_among<false>, phrases::lowest_of},
    {"highest ? of ? and ? and ?", {number, faces, faces, faces}, keep_among<true>, phrases::highest_of},
    {"lowest ? of ? and ? and ?", {number, faces, faces, faces}, keep_among<false>, phrases::lowest_of},
    {"middle ? of ?", {number, dice}, middle, phrases::middle_of},
    {"highest of ? and ?", {any, any}, extreme<true>, phrases::higher_of_two, higher_of},
    {"lowest of ? and ?", {any, any}, extreme<false>, phrases::lower_of_two, lower_of},
    {"maximum of ?", {dice}, maximum_of, phrases::maximum_of},
    {"reverse ?", {faces}, reordered<false>, phrases::reversed},
    {"sort ?", {faces}, reordered<true>, phrases::sorted, nullptr, false, true},
}};

}  // namespace

std::span<const Builtin> builtins() { return all; }

}  // namespace pipwise::detail::anydice
