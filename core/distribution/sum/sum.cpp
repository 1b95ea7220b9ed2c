#include "distribution/sum/sum.hpp"

#include <algorithm>

#include "distribution/rounding.hpp"
#include "distribution/sum/sum_methods.hpp"

namespace pipwise::detail {

Sum::Sum(const Table& die, std::uint64_t count) : Carrier(die.accuracy().scaled(real(count), real(count))) {
  if (count == 0) return;
  terms_.push_back({die, count});
  added_rows_ = real(count) * real(die.size() - 1);
  bits_ = real(count) * bits_of(die.total());
  check_size();
  min_ = checked_product(die.min(), static_cast<Outcome>(count));
  max_ = checked_product(die.max(), static_cast<Outcome>(count));
}

Sum::Sum(const Table& table) : Sum(table.total() == 1 ? Sum(table.min()) : Sum(table, 1)) {
  is_dice_ = terms_.empty();
  accuracy_ = table.accuracy();
}

void Sum::check_size() const {
  if (!limits::rows.allows(fewest_rows())) limits::rows.check(likely_rows_of(terms_));
}

void Sum::check_exact() const {
  limits::rows.check(fewest_rows());
  limits::weight_bits.check(bits_);
}

Sum& Sum::operator+=(const Sum& other) {
  if (!other.terms_.empty()) shared_ = terms_.empty() ? other.shared_ : nullptr;
  added_rows_ += other.added_rows_;
  bits_ += other.bits_;
  check_size();
  min_ = checked(min_ + other.min_);
  max_ = checked(max_ + other.max_);
  bonus_ = checked(bonus_ + other.bonus_);
  is_dice_ = is_dice_ && other.is_dice_;
  accuracy_ += other.accuracy_;
  for (const Term& term : other.terms_) {
    const auto like = std::ranges::find(terms_, term.die, &Term::die);
    if (like == terms_.end()) {
      terms_.push_back(term);
    } else {
      like->count = static_cast<std::uint64_t>(checked(static_cast<Outcome>(like->count + term.count)));
    }
  }
  return *this;
}

Sum Sum::operator-() const {
  Sum negated = *this;
  negated.shared_.reset();
  for (Term& term : negated.terms_) term.die = term.die.negated();
  negated.bonus_ = -bonus_;
  negated.min_ = -max_;
  negated.max_ = -min_;
  return negated;
}

Sum Sum::times(Outcome factor, Budget& budget) const {
  if (factor == 1) return *this;
  Sum sum = *this;
  sum.shared_.reset();
  sum.is_dice_ = terms_.empty();
  for (Term& term : sum.terms_) {
    budget.spend(cost_of_pass(term.die));
    term.die = term.die.scaled(factor, 0);
  }
  for (Outcome* bound : {&sum.bonus_, &sum.min_, &sum.max_}) *bound = checked_product(*bound, factor);
  if (factor < 0) std::swap(sum.min_, sum.max_);
  return sum;
}

Sum Sum::repeated(std::uint64_t count) const {
  Sum sum = count == 0 ? Sum() : *this;
  sum.accuracy_ = accuracy_.scaled(real(count), real(count));
  if (count > 1) sum.shared_.reset();
  sum.added_rows_ *= real(count);
  sum.bits_ *= real(count);
  sum.check_size();
  const auto times = static_cast<Outcome>(count);
  for (Outcome* bound : {&sum.bonus_, &sum.min_, &sum.max_}) *bound = checked_product(*bound, times);
  for (Term& term : sum.terms_) {
    term.count = static_cast<std::uint64_t>(checked_product(static_cast<Outcome>(term.count), times));
  }
  return sum;
}

bool Sum::is_ordinary() const {
  return std::ranges::all_of(terms_, [](const Term& term) { return term.die.step() <= 1 && term.die.is_uniform(); });
}

bool Sum::is_rounded(const Budget& budget) const {
  if (terms_.empty() || is_single_roll(terms_) || budget.tolerance == 0) return false;
  if (accuracy_.unfinished > 0 || is_too_long(bits_, accuracy_, budget)) return true;
  // Rounding does nothing for a table that has short weights, or few.
  return bits_ > 128 && bits_ * fewest_rows() > 0x1p24 && !is_affordable(terms_);
}

Table Sum::table(Budget& budget) const {
  if (terms_.empty()) return Table::constant(bonus_).with(accuracy_);
  const auto added_up = [&] {
    if (!is_rounded(budget)) return add_up(terms_, min_, budget).with({});
    return starting_at(min_, add_up_closely(terms_, budget.tolerance, budget).shifted(min_), budget);
  };
  if (shared_ && !shared_->table) shared_->table = budget.once(shared_->outlasts_cell, added_up);
  const Table table = shared_ ? *shared_->table : added_up();
  if (table.min() != min_) budget.spend(row_overhead * real(table.size()));
  return table.shifted(min_ - table.min()).with(accuracy_ + table.accuracy());
}

void Sum::share_table(bool outlasts_cell) {
  if (!shared_ && !terms_.empty()) shared_ = std::make_shared<Shared>(Shared{{}, outlasts_cell});
}

}  // namespace pipwise::detail
