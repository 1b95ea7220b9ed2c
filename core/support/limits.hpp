/// Every limit of the engine, with its reason. docs/limits.md lists the same for users.
#pragma once

#include <cstdint>
#include <optional>

#include "messages/en/limits.hpp"
#include "support/callback.hpp"
#include "support/failure.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail {

struct Limit {
  /// What `DiceError::limit` says. Public, so permanent.
  const char* name;
  std::uint64_t most;
  /// `{0}` is `most`, divided by `unit`.
  Phrase message;
  Phrase hint;
  std::uint64_t unit = 1;

  /// Takes a double so that an estimate too large for any integer is still refused.
  bool allows(double amount) const { return amount <= static_cast<double>(most); }
  void check(double amount, std::optional<Span> span = {}) const {
    if (!allows(amount)) refuse(span);
  }
  Failure failure(std::optional<Span> span = {}) const;
  [[noreturn]] void refuse(std::optional<Span> span = {}) const;
};

namespace limits {

inline constexpr std::uint64_t megabyte = 1 << 20;

/// In UTF-16 units: four times the longest program known to have been written for any dice calculator.
inline constexpr Limit source{"source", 1 << 18, source_limit, split_the_text};

/// Parsing and evaluating recurse once for each level, and must stay well inside a browser's stack.
inline constexpr Limit nesting{"nesting", 200, nesting_limit, nesting_limit_hint};

/// A dialect's translation is copied for each term that joins it. No chat message holds this many.
inline constexpr Limit terms{"terms", 1000, terms_limit, split_the_text};

/// JavaScript's numbers hold no larger integer exactly.
inline constexpr Limit outcome{"outcome", (std::uint64_t{1} << 53) - 1, outcome_limit, outcome_limit_hint};

/// Beside its count, a row costs 32 bytes in the engine and again in the caller.
inline constexpr Limit rows{"rows", 2'000'000, rows_limit, use_smaller_dice};

/// Reducing a fraction takes quadratic time: a few tenths of a second at this length.
inline constexpr Limit weight_bits{"bits", 1 << 17, weight_bits_limit, use_smaller_dice};

/// The same for each part of a fraction, so that any chance can become a weight.
inline constexpr Limit fraction_bits{"bits", weight_bits.most, fraction_bits_limit, fraction_bits_limit_hint};

/// A bound on an error is a double, so a very rare condition can need more than any tolerance gives.
inline constexpr Limit promise{"bits", 10, promise_limit, use_smaller_dice};

/// A caller names an outcome by its nearest double, which has about this many digits.
inline constexpr Limit closeness{"outcome", 16, closeness_limit, closeness_limit_hint};

/// The counts of one table, and all results of one call together. A phone's tab may not survive much more.
inline constexpr Limit memory{"memory", 256 * megabyte, memory_limit, use_smaller_dice, megabyte};

/// A contest reports every pairing, so its size grows with the square of this.
inline constexpr Limit sides{"sides", 32, sides_limit, split_the_text};

/// Results and errors of one call: a grid of 100 by 100.
inline constexpr Limit results{"results", 10'000, results_limit, results_limit_hint};

/// The faces on one page of ways, which all become JavaScript numbers.
inline constexpr Limit page{"page", 2'000'000, page_limit, page_limit_hint};

/// The dice and steps of one sample roll, which all become JavaScript strings.
inline constexpr Limit sample{"sample", 100'000, sample_limit, use_smaller_dice};

/// The partial rolls that the pool engine holds at once, each a key and a weight.
inline constexpr Limit pool{"pool", 1'000'000, pool_limit, pool_limit_hint};

/// The states of some rounds, with those between two rolls of a round. With their edges and their solving they may take
/// `bytes_of_states`, which leaves a quarter of the module's gigabyte for the rest.
inline constexpr Limit states{"states", 4'000'000, states_limit, states_limit_hint};
inline constexpr double bytes_of_states = 750 * megabyte;

/// An exploding die has a row for each extra roll, and its total gains a factor for each.
inline constexpr Limit explode_depth{"explodeDepth", 1000, explode_depth_limit, explode_depth_limit_hint};

/// The members of a sequence in an AnyDice program, at eight bytes each.
inline constexpr Limit sequence{"sequence", 2'000'000, sequence_limit, sequence_limit_hint};

/// Blocks, expressions and calls in progress in an AnyDice program, two to eight for each call of a recursion. A
/// browser gives a worker about half a megabyte of stack.
inline constexpr Limit recursion{"recursion", 1200, recursion_limit, recursion_limit_hint};

/// Calls in progress of definitions that use themselves. They take no stack, so this only ends one that never would.
inline constexpr Limit calls{"recursion", 5000, calls_limit, calls_limit_hint};

/// A mistake in a name is compared with every name, and an editor reads all definitions at each keystroke.
inline constexpr Limit definitions{"definitions", 1000, definitions_limit, split_the_text};

/// A joint table has a column for each, and a partial roll a number.
inline constexpr Limit fields{"fields", 1000, fields_limit, split_the_text};

/// The parts of definitions that are written out for one formula, at about half a kilobyte each. A pool and a `fresh`
/// argument are written out at every use, so definitions that each use the last twice would double this again and
/// again.
inline constexpr Limit plan{"plan", 100'000, plan_limit, plan_limit_hint};

/// An AnyDice loop such as `D: D * D` doubles the length of exact weights on each round. Where a step would take them
/// past `exact_bits`, dice with over twice `rounded_bits` are first rounded to that many. Products then stay quick.
inline constexpr std::size_t exact_bits = 8192;
inline constexpr std::size_t rounded_bits = 512;

/// Exact counts that would take more work than this are rounded. It is the default budget, but stays the same under any
/// other, so that a text has one answer.
inline constexpr double exact_work = 5e9;

/// The same for rounds, which in doubles take a tenth of the work or far less.
inline constexpr double exact_rounds_work = 6e8;

/// The tables that a call keeps in case another line, cell or branch has the same roll. Past this it forgets some.
inline constexpr double memo_bytes = 64 * megabyte;

/// The rows of joint tables and the fractions that a call has numbered. Past this the next line starts afresh, so that
/// it has the memory that it would have alone.
inline constexpr std::size_t workspace_rows = 100'000;

/// The caller sets this one, so `most` is only a placeholder: see `Budget`.
inline constexpr Limit work{"work", 0, work_limit, work_limit_hint};

}  // namespace limits

/// Whether it passed a limit on the size or the work of an exact answer, which an estimate may stay within.
bool is_too_large(const Failure& failure);

/// The work that a call may still do, in units of about one operation on a machine word. `npm run bench -- units` times
/// a unit in each method: after a change to a cost, it should still be near half a nanosecond.
class Budget {
 public:
  explicit Budget(double units) : granted_(units), left_(units) {}

  /// The error that one step may add to any chance, where it cannot be exact. A line whose answer misses its promise
  /// lowers this and starts again. With 0, weights that grow too long are refused and not rounded.
  double tolerance = 1e-14;
  /// The binary digits up to which weights and fractions stay exact. The cells of a long sweep have fewer.
  double longest_exact = limits::weight_bits.most;
  /// The work up to which rounds are solved exactly. Those within the round of others get less.
  double exact_rounds_work = limits::exact_rounds_work;

  double spent() const { return spent_; }
  double left() const { return left_ - held_back_; }
  /// Leaves out the work that was done `once`.
  double spent_on_each_cell() const { return spent_ - spent_once_; }
  bool allows(double units) const { return units <= left_ - held_back_; }
  /// Refuses work that could not be paid for, and spends nothing.
  void require(double units) const {
    if (!allows(units)) refuse(units);
  }
  /// Call this before doing the work.
  void spend(double units) {
    require(units);
    left_ -= units;
    spent_ += units;
  }
  /// Makes sure that at least this much is left.
  void top_up(double units) { left_ = left_ - held_back_ < units ? held_back_ + units : left_; }

  /// The value of `work`, which, if `is_shared`, the other cells of a sweep may not have to do again.
  template <class Work>
  auto once(bool is_shared, const Work& work) {
    const double before = spent_on_each_cell();
    auto value = work();
    if (is_shared) spent_once_ = spent_ - before;
    return value;
  }

  /// Does work that is refused if it needs more than so many units.
  void within(double units, const Callback<void()>& work);

  /// The value of optional work that may use a share of what is left; nothing if it passes any limit.
  template <class Work>
  auto attempt(double share, const Work& work) -> std::optional<decltype(work())> {
    const double free = left_ - held_back_;
    const Scoped holding(held_back_, held_back_ + (share < 1 && free < unlimited ? free * (1 - share) : 0));
    try {
      return std::optional<decltype(work())>(std::in_place, work());
    } catch (const Failure& failure) {
      if (failure.kind != ErrorKind::limit) throw;
    }
    return {};
  }

 private:
  static constexpr double unlimited = 1e300;

  [[noreturn]] void refuse(double units) const;

  double granted_;
  double left_;
  /// Of what is left, the part that the attempts in progress may not use.
  double held_back_ = 0;
  double spent_ = 0;
  double spent_once_ = 0;
};

/// Measures a piece of work from its own making, so that the rest is refused early if it would cost too much.
class Forecast {
 public:
  explicit Forecast(const Budget& budget) : budget_(&budget), start_(budget.spent_on_each_cell()) {}

  /// Leaves out work that need not be done again.
  double spent() const { return budget_->spent_on_each_cell() - start_; }
  /// Refuses unless the budget has so many times the work so far, and `besides`. A forecast should err on the low side.
  void expect(double times, double besides = 0) const { budget_->require(spent() * times + besides); }

 private:
  const Budget* budget_;
  double start_;
};

}  // namespace pipwise::detail
