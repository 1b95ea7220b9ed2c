#include "anydice/run/dice.hpp"

#include <cmath>

#include "distribution/rounding.hpp"

namespace pipwise::detail::anydice {
namespace {

/// Units of work to allocate a die and its table.
constexpr double die_cost = 600;

}  // namespace

Value DiceMaker::make(const Table& table) {
  budget_.spend(die_cost);
  const Table kept = table.size() == 1 ? Table::constant(table.min()).with(table.accuracy()) : table;
  const std::optional<Sum> sum = kept.empty() ? std::nullopt : std::optional(Sum(kept));
  return {std::make_shared<const Die>(Die{sum, kept, ++last_serial_}), 1};
}

Value DiceMaker::make(const Sum& sum) {
  sum.check_exact();
  budget_.spend(die_cost);
  return {std::make_shared<const Die>(Die{sum, {}, ++last_serial_}), 1};
}

Value DiceMaker::resting_on(const Value& pool, const Value& other, bool is_one_if_empty) {
  budget_.spend(die_cost);
  Die die{pool.die().sum, pool.die().table, ++last_serial_, is_one_if_empty};
  const Accuracy accuracy = die.accuracy() + other.die().accuracy();
  if (die.sum) die.sum = die.sum->with(accuracy);
  if (die.table) die.table = die.table->with(accuracy);
  return {std::make_shared<const Die>(std::move(die)), pool.count()};
}

const Table& DiceMaker::table(const Value& die) {
  std::optional<Table>& table = die.die().table;
  if (!table) {
    budget_.spend(4 * die_cost);
    table = die.die().sum->table(budget_);
  }
  return *table;
}

Value DiceMaker::cached(const CacheKey& key, const Callback<Value()>& compute) {
  if (const Value* known = cache_.find(key)) return *known;
  Value value = compute();
  cache_.store(key, value);
  return value;
}

Value DiceMaker::faces(const Value& value) {
  if (value.is_dice()) return summed(value);
  return cached(key(Request::faces) << value, [&] {
    if (value.is_sequence()) {
      Tally tally(1, budget_);
      for (const Outcome face : value.sequence()) ++tally[face][0];
      return make(tally.finish());
    }
    const Outcome sides = value.number();
    limits::rows.check(real(std::abs(sides)));
    budget_.spend(real(std::abs(sides)) * row_overhead);
    return make(sides == 0 ? Table::constant(0) : sides > 0 ? Table::uniform(1, sides) : Table::uniform(sides, -1));
  });
}

Value DiceMaker::summed(const Value& value) {
  if (value.is_dice() && (value.count() == 1 || value.is_empty_die())) return value.with_count(1);
  return cached(key(Request::summed) << value, [&] {
    if (!value.is_dice()) return make(Sum(value.summed()));
    const auto count = static_cast<std::uint64_t>(value.count());
    const Value one = value.die().sum->is_ordinary() ? value : bounded_die(value);
    const Sum sum = one.die().sum->repeated(count);
    return sum.is_ordinary() ? make(sum) : make(sum.table(budget_));
  });
}

Value DiceMaker::bounded(const Value& die, double bits) {
  if (bits <= limits::exact_bits || bits_of(die) <= 2 * limits::rounded_bits) return die;
  return cached(key(Request::bounded) << die, [&] {
    const Table lowest = in_lowest_terms(table(die), budget_);
    if (detail::bits_of(lowest.total()) <= 2 * limits::rounded_bits) return make(lowest);
    // Whole limbs go, as many as leave at least that many digits.
    const std::size_t dropped = width_of(lowest.total()) - 1 - limits::rounded_bits / limb_bits;
    // This bound is the same whatever the digits left over.
    const double error = std::ldexp(2 * real(lowest.size()), -static_cast<int>(limits::rounded_bits));
    return make(rounded(lowest, dropped * limb_bits, budget_).with(lowest.accuracy() + Accuracy{.rounding = error}));
  });
}

Value DiceMaker::bounded_die(const Value& pool) {
  const Value one = pool.with_count(1);
  return pool.count() == 1 ? one : bounded(one, bits_of(one) * real(pool.count()));
}

void DiceMaker::Mixture::add(ConstRow chance, const Value& value) {
  if (!value.is_dice()) return mixer_.add(chance, value.is_number() ? value.number() : value.summed());
  const Value die = maker_.summed(value);
  parts_ = worst(parts_, die.die().accuracy());
  maker_.budget_.spend(2 * KeyIndex::lookup_cost + real(chance.size()));
  if (die.is_empty_die()) {
    dropped_ += to_weight(chance);
    return;
  }
  const auto [entry, is_new] = waiting_.try_emplace(die.die().serial, die, 0);
  entry->second.second += to_weight(chance);
  if (is_new) waiting_rows_ += (real(maker_.table(die).size()) + row_overhead) * width_for_bits(bits_of(die));
  constexpr double most_waiting_rows = 1e6;
  if (waiting_rows_ > most_waiting_rows) flush();
}

void DiceMaker::Mixture::flush() {
  for (const auto& [serial, entry] : waiting_) {
    const Value die = maker_.bounded(entry.first, bits_of(entry.first));
    parts_ = worst(parts_, die.die().accuracy());
    mixer_.add(entry.second, maker_.table(die));
  }
  waiting_.clear();
  waiting_rows_ = 0;
}

Value DiceMaker::Mixture::finish(const Accuracy& chances) {
  flush();
  // Rescaling magnifies an error in the chances, by at most twice the inverse of the share that is left.
  const Weight kept = dropped_ == 0 ? 0 : mixer_.chance();
  const double magnified = kept == 0 ? 1 : std::min(2 * share_of(kept + dropped_, kept), 1e300);
  return maker_.make(mixer_.finish().with(parts_ + chances * magnified));
}

}  // namespace pipwise::detail::anydice
