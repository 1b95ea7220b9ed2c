// Chooses the method. Finitely many states whose rounds nobody reads are solved at once. Otherwise the weight is moved
// one round at a time. Whether the states are finite, or the rounds bounded, cannot be seen from the rules; so before
// anything is cut or rounded, the states are followed a good way further without weights, to see if they end.
#include <algorithm>
#include <array>
#include <cmath>

#include "chain/states.hpp"
#include "distribution/combine.hpp"
#include "distribution/rounding.hpp"
#include "distribution/tally.hpp"
#include "messages/en/limits.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::chain {
namespace {

/// The states that are followed before any weight is moved, and the work that this may take. Later, it is so many times
/// as many as the weight has reached.
constexpr std::size_t first_look = 5000;
constexpr double work_of_first_look = 1.5e8;
constexpr std::size_t look_ahead = 4;
/// How far `ends_ahead` looks, in rounds and in work.
constexpr Outcome most_rounds_ahead = 10'000;
constexpr double least_work_ahead = 1e8;

/// Once all the endings so far hold this many bits, a long wait is rounded early; see `round_if_long`.
constexpr double bits_of_endings = 2e6;

/// After this much work, rounds that will not end within the budget at their present pace are refused.
constexpr double patience = 8e8;

class Runner {
 public:
  Runner(const Rules& rules, Budget& budget)
      : rules_(rules), budget_(budget), states_(rules, budget), spent_before_(budget.spent()) {}

  /// Moves the weight round by round until none is left, or the rest is too little to follow, or a look ahead has found
  /// all the states. In that last case the rounds so far are thrown away, and `solve` begins from the start.
  Table run() {
    if (!is_timed()) {
      // Until some state is seen to stop, moving weight would be no use.
      while (!look_further(states_.moves() + first_look, work_of_first_look) && !states_.has_end()) continue;
    }
    std::size_t row = 0;
    going_ = map_outcomes(
        states_.start().chances, [&](Outcome) { return static_cast<Outcome>(states_.start().targets[row++]); },
        budget_);
    unit_ = going_.total();
    for (; !can_solve(); ++round_) {
      const std::vector<const Move*> moves = take_ended();
      if (going_.empty()) return finish();
      if (going_.total() * cut_odds < unit_ && !look_for_an_end() && !can_solve()) {
        // Twice the chance also covers the rounding of the bound itself.
        accuracy_.unfinished = 2 / real(cut_odds);
        for (row = 0; row < going_.size(); ++row) end(row);
        return finish();
      }
      check_pace();
      advance(moves);
    }
    return solve(states_, components_, budget_);
  }

 private:
  bool is_timed() const { return rules_.stop_is_timed || rules_.next_is_timed; }
  bool can_solve() const { return is_whole_ && !rules_.counts; }
  double spent() const { return budget_.spent() - spent_before_; }
  std::size_t place_at(std::size_t row) const { return static_cast<std::size_t>(going_.outcome(row)); }

  Table finish() const { return ended_.finish().with(accuracy_ + states_.accuracy(mean_rounds_)); }

  /// For a part of the roll that is not yet rounded.
  Table rescaled(const Table& part, const Weight& above, const Weight& below) {
    const Table table = rounded(part, above, below, budget_);
    accuracy_ += table.accuracy();
    return table.with({});
  }

  /// True once all states are known.
  bool look_further(std::size_t enough, double work) {
    if (is_whole_) return true;
    is_whole_ = states_.explore(enough, work);
    if (is_whole_ || states_.has_end() || !has_looked_) components_ = states_.components();
    has_looked_ = true;
    is_bounded_ =
        is_whole_ && std::ranges::none_of(components_, [&](const Component& each) { return states_.has_cycle(each); });
    return is_whole_;
  }

  /// Whether the rounds are seen to end of themselves.
  bool look_for_an_end() {
    if (!is_timed()) {
      look_further(std::min(look_ahead * reached_, static_cast<std::size_t>(limits::states.most)),
                   look_ahead * spent());
    } else if (!std::exchange(has_looked_, true)) {
      is_bounded_ = ends_ahead();
    }
    return is_bounded_;
  }

  /// For rules that read the round, as `until rounds = 50` does. One state may then stop in one round and go on in
  /// another, so cycles prove nothing. This follows the set of states that are still going, and says if it runs empty.
  bool ends_ahead() {
    const double enough = spent() + std::max(least_work_ahead, spent());
    KeyIndex places(1);
    for (const Outcome place : going_.outcomes()) places.index_of({&place, 1});
    for (Outcome round = round_; places.size() > 0; ++round) {
      if (round > round_ + most_rounds_ahead || spent() > enough || states_.size() > limits::states.most / 2) break;
      KeyIndex later(1);
      for (std::size_t at = 0; at < places.size(); ++at) {
        const Move* move = states_.move(static_cast<std::size_t>(places[at][0]), round);
        if (!move) continue;
        budget_.spend(KeyIndex::lookup_cost * real(move->targets.size()));
        for (const std::size_t target : move->targets) later.index_of(std::array{static_cast<Outcome>(target)});
      }
      places = std::move(later);
    }
    // The moves of the present round may have been replaced.
    for (std::size_t row = 0; row < going_.size() && rules_.next_is_timed; ++row) states_.move(place_at(row), round_);
    return places.size() == 0;
  }

  void end(std::size_t row) {
    budget_.spend(2 * KeyIndex::lookup_cost);
    ended_.widen(width_of(unit_));
    add(ended_[rules_.ending(states_.state_at(place_at(row)), rules_.counts ? round_ : 0)], going_.weight(row));
  }

  /// Gives the moves of the states that are left.
  std::vector<const Move*> take_ended() {
    std::vector<const Move*> moves;
    std::vector<bool> goes_on;
    reached_ = std::max(reached_, place_at(going_.size() - 1) + 1);
    for (std::size_t row = 0; row < going_.size(); ++row) {
      const Move* move = states_.move(place_at(row), round_);
      move ? moves.push_back(move) : end(row);
      goes_on.push_back(move != nullptr);
    }
    std::size_t row = 0;
    if (moves.size() < going_.size()) going_ = select(going_, [&](Outcome) -> bool { return goes_on[row++]; }, budget_);
    return moves;
  }

  /// Supposes that the chance of still going shrinks as it has since half the work was done.
  void check_pace() {
    const double going = std::log2(share_of(going_.total(), unit_));
    if (spent() < patience / 2) halfway_ = {Forecast(budget_), going};
    if (spent() < patience || std::exchange(has_checked_pace_, true) || look_for_an_end() || can_solve()) return;
    try {
      halfway_.first.expect((going + std::log2(real(cut_odds))) / std::max(halfway_.second - going, 0.0));
    } catch (Failure& failure) {
      const Text state = rules_.describe(states_.state_at(place_at(going_.size() - 1)));
      failure.message =
          say(too_slow, {with_thousands(static_cast<std::uint64_t>(round_)), state, with_thousands(states_.size())});
      failure.hint = limits::states.hint;
      throw;
    }
  }

  /// One round, with a move for each row of `going_`. The moves may have different totals, as where one state rolls a
  /// d6 and another a d4, so `unit_` grows by their least common multiple, and the endings are scaled to match. The
  /// mean number of rounds is the sum, over the rounds, of the chance of still going.
  void advance(std::span<const Move* const> moves) {
    Weight rolls = 1;
    for (const Move* move : moves) {
      const Weight& total = move->chances.total();
      if (total != rolls) rolls *= total / greatest_common_divisor(rolls, total);
    }
    const std::size_t width = width_of(unit_ * rolls) + 1;
    budget_.spend(400 * row_overhead);
    Tally next(width, budget_);
    Limbs weight(width);
    for (std::size_t row = 0; row < moves.size(); ++row) {
      const auto& [chances, targets] = *moves[row];
      budget_.spend(real(targets.size() + 2) * real(width));
      assign(weight, going_.weight(row));
      if (chances.total() != rolls) multiply(weight, to_limbs(rolls / chances.total()));
      next.add(chances, trimmed(weight),
               [&targets = targets](std::size_t at) { return static_cast<Outcome>(targets[at]); });
    }
    mean_rounds_ += share_of(going_.total(), unit_);
    going_ = next.finish();
    if (accuracy_.rounding > 0) return void(going_ = rescaled(going_, 1, rolls));
    if (rolls == 1) return;
    unit_ *= rolls;
    ended_.widen(width);
    ended_.scale(to_limbs(rolls));
    round_if_long();
  }

  /// Once the weights are long, rounds them to a denominator of 2^`rounded_bits`, which then stays as it is. Rounds
  /// that are seen to end, or can be solved, stay exact up to half the limit on bits.
  void round_if_long() {
    const double bits = bits_of(unit_);
    // Every ending so far is scaled in each round, so where a long wait is sure, rounding cannot wait for its length.
    const bool is_long_wait = real(ended_.size()) * bits > bits_of_endings && going_.total() * 2 > unit_;
    if (bits <= limits::exact_bits && !(is_long_wait && bits > 2 * limits::rounded_bits)) return;
    const Scoped next_round(round_, round_ + 1);
    if (2 * bits <= limits::weight_bits.most && (look_for_an_end() || can_solve())) return;
    const Weight unit = Weight(1) << limits::rounded_bits;
    const Table ended = rescaled(ended_.finish(), unit, unit_);
    going_ = rescaled(going_, unit, unit_);
    unit_ = unit;
    ended_ = Tally(width_of(unit), budget_);
    ended_.add(ended, Limbs{1});
  }

  const Rules& rules_;
  Budget& budget_;
  States states_;
  double spent_before_;
  std::vector<Component> components_;
  bool has_looked_ = false;
  /// Whether all the states are known, and whether no roll can go on for ever.
  bool is_whole_ = false;
  bool is_bounded_ = false;
  bool has_checked_pace_ = false;
  /// The work since then, and the logarithm of the chance of still going.
  std::pair<Forecast, double> halfway_{Forecast(budget_), 0};

  Outcome round_ = 0;
  /// The places up to the last that has had a weight.
  std::size_t reached_ = 1;
  /// The weights of the places that are still going, and of the endings, over `unit_`.
  Table going_;
  Tally ended_{1, budget_};
  Weight unit_;
  double mean_rounds_ = 0;
  /// What stopping early and rounding have cost.
  Accuracy accuracy_;
};

}  // namespace

Table run(const Rules& rules, Budget& budget) { return Runner(rules, budget).run(); }

}  // namespace pipwise::detail::chain
