// Chooses the method. Finitely many states whose rounds nobody reads are solved at once. Otherwise the weight is moved
// one round at a time. Whether the states are finite, or the rounds bounded, cannot be seen from the rules; so before
// anything is cut or rounded, the states are followed a good way further without weights, to see if they end.
#include <algorithm>
#include <array>
#include <cmath>

#include "chain/flow.hpp"
#include "messages/en/limits.hpp"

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

/// Of the tolerance, the chance below which a state of endless rounds is not worth following.
constexpr double negligible = 1e-7;

/// Once all the endings so far hold this many bits, a long wait is rounded early; see `shorten_if_long`.
constexpr double bits_of_endings = 2e6;

/// After this much work, rounds that will not end within the budget at their present pace are refused. With a proven
/// wait, the pace tells sooner.
constexpr double patience = 8e8;
constexpr double patience_with_wait = 2e7;

class Runner {
 public:
  Runner(const Rules& rules, Budget& budget)
      : rules_(rules), budget_(budget), spent_before_(budget.spent()), states_(rules, budget) {}

  /// Moves the weight round by round until none is left, or the rest is too little to follow, or a look ahead has found
  /// all the states. In that last case the rounds so far are thrown away, and `solve` begins from the start.
  Endings run() {
    look_first();
    if (can_solve()) return solved();
    Flow flow(states_, budget_);
    if (wait_.is_endless) flow.shorten();
    pace_.spent = spent();
    for (; !can_solve(); flow.advance(least_chance_of_state())) {
      for (const std::size_t place : flow.places()) reached_ = std::max(reached_, place + 1);
      if (flow.places().empty() || (flow.going() < budget_.tolerance && !look_for_an_end(flow) && !can_solve()))
        return with_proof(flow.finish());
      check_pace(flow);
      if (!flow.is_short()) shorten_if_long(flow);
    }
    return solved();
  }

 private:
  bool is_timed() const { return rules_.stop_is_timed || rules_.next_is_timed; }
  bool can_solve() const { return is_whole_ && !rules_.counts; }
  double spent() const { return budget_.spent() - spent_before_; }
  std::size_t far_enough() const {
    return std::min(look_ahead * reached_, static_cast<std::size_t>(limits::states.most));
  }
  /// Where the states may yet be solved, all are kept, since the look ahead goes by how many were reached.
  double least_chance_of_state() const {
    return wait_.is_endless && (rules_.counts || rules_.core) ? negligible * budget_.tolerance : 0;
  }

  void look_first() {
    if (!is_timed()) look_further(first_look, work_of_first_look);
    if (!is_whole_) prove_wait(first_look, work_of_first_look);
    if (!is_timed() && !states_.has_end() && !rules_.may_stop()) states_.refuse_trap(0);
    // Until some state is seen to stop, moving weight would be no use.
    while (!is_timed() && !is_whole_ && !states_.has_end()) {
      states_.expect_the_rest();
      look_further(states_.moves() + first_look, work_of_first_look);
    }
    if (is_whole_ && !is_bounded_ && rules_.counts) prove_wait(0, 0);
  }

  void look_further(std::size_t enough, double work) {
    if (is_whole_) return;
    is_whole_ = states_.explore(enough, work);
    if (is_whole_ || states_.has_end() || !has_looked_) components_ = states_.components();
    has_looked_ = true;
    wait_.is_endless |= states_.has_cycle(components_);
    is_bounded_ = is_whole_ && !wait_.is_endless;
  }

  /// The answer stands without it, so it may fail.
  void prove_wait(std::size_t enough, double work) {
    if (wait_.longest < unbounded || (!is_whole_ && !rules_.core)) return;
    const auto prove = [&] {
      return is_whole_ ? Wait{longest_wait(states_, components_, budget_), !is_bounded_}
                       : wait_of_cores(states_, enough, work, budget_);
    };
    wait_ = budget_.attempt(0.5, prove).value_or(wait_);
  }

  Endings solved() {
    Table table = solve(states_, components_, budget_);
    // No state comes twice.
    if (is_bounded_ && table.accuracy().unfinished == 0) return {std::move(table), {0, real(components_.size()), 0}};
    if (!table.accuracy().is_perfect()) prove_wait(0, 0);
    return {std::move(table), {0, 0, wait_.longest}};
  }

  Endings with_proof(Endings endings) {
    Length& length = endings.length;
    if (endings.table.accuracy().unfinished == 0) {
      length.wait = 0;
    } else if (states_.start().chances.accuracy().unfinished > 0) {
      length = {};
    } else {
      prove_wait(far_enough(), look_ahead * spent());
      if (states_.accuracy(1).unfinished > 0) {
        length.left.clear();
        if (!rules_.keeps_cores) length.least = std::min(length.least, 1.0);
      }
      length.most = length.least;
      length.wait = wait_.longest;
    }
    return endings;
  }

  /// Whether the rounds are seen to end of themselves.
  bool look_for_an_end(const Flow& flow) {
    if (wait_.is_endless && (is_timed() || (rules_.counts && wait_.longest < unbounded))) return false;
    if (!is_timed()) {
      look_further(far_enough(), look_ahead * spent());
    } else if (!std::exchange(has_looked_, true)) {
      is_bounded_ = ends_ahead(flow);
    }
    return is_bounded_;
  }

  /// For rules that read the round, as `until rounds = 50` does. One state may then stop in one round and go on in
  /// another, so cycles prove nothing. This follows the set of states that are still going, and says if it runs empty.
  bool ends_ahead(const Flow& flow) {
    const double enough = spent() + std::max(least_work_ahead, spent());
    KeyIndex places(1);
    for (const std::size_t place : flow.places()) places.index_of(std::array{static_cast<Outcome>(place)});
    for (Outcome round = flow.round(); places.size() > 0; ++round) {
      if (round > flow.round() + most_rounds_ahead || spent() > enough || states_.size() > limits::states.most / 2)
        break;
      KeyIndex later(1);
      for (std::size_t at = 0; at < places.size(); ++at) {
        const Move* move = states_.move(static_cast<std::size_t>(places[at][0]), round);
        if (!move) continue;
        budget_.spend(KeyIndex::lookup_cost * real(move->targets.size()));
        for (const std::size_t target : move->targets) later.index_of(std::array{static_cast<Outcome>(target)});
      }
      places = std::move(later);
    }
    return places.size() == 0;
  }

  /// Supposes that the chance of still going shrinks as it has since half the work was done. Around a proven wait it
  /// may yet fall much faster, as when hit points run out; so there only the wait itself counts, unless the rolls have
  /// ended at its rate from the outset.
  void check_pace(const Flow& flow) {
    const bool has_wait = wait_.is_endless && wait_.longest < unbounded && rules_.counts;
    if (spent() < pace_.spent + std::max(has_wait ? patience_with_wait : patience / 2, pace_.since)) return;
    const Pace last = pace_;
    pace_ = {Forecast(budget_), spent(), spent() - last.spent + last.since, real(flow.round()),
             std::log2(flow.going())};
    if (last.since == 0 || (!has_wait && (last.since >= patience || look_for_an_end(flow) || can_solve()))) return;
    const double rounds = pace_.round - last.round;
    const double fall = std::max(last.going - pace_.going, 0.0);
    const bool is_steady =
        has_wait && fall * wait_.longest > 1.5 * rounds && fall * last.round < -1.01 * last.going * rounds;
    const bool goes_by_pace = !has_wait || is_steady || pace_.round > 2 * wait_.longest;
    const double times =
        goes_by_pace ? (pace_.going - std::log2(budget_.tolerance)) / fall : (wait_.longest / 2 - pace_.round) / rounds;
    try {
      last.work.expect(times);
      if (is_steady) limits::rows.check(real(flow.endings()) * times * rounds / pace_.round);
    } catch (Failure& failure) {
      const Text state = rules_.describe(states_.state_at(flow.places().back()));
      failure.message = say(
          too_slow, {with_thousands(static_cast<std::uint64_t>(flow.round())), state, with_thousands(states_.size())});
      failure.hint = limits::states.hint;
      throw;
    }
  }

  /// Rounds that are seen to end, or can be solved, stay exact up to half the limit on bits.
  void shorten_if_long(Flow& flow) {
    const double bits = flow.bits();
    // Every ending so far is scaled in each round, so where a long wait is sure, rounding cannot wait for its length.
    const bool is_long_wait = real(flow.endings()) * bits > bits_of_endings && flow.going() > 0.5;
    if (bits <= limits::exact_bits && !(is_long_wait && 8 * bits > limits::exact_bits)) return;
    if (2 * bits > limits::weight_bits.most || !(look_for_an_end(flow) || can_solve())) flow.shorten();
  }

  /// How things stood when the pace was last taken.
  struct Pace {
    Forecast work;
    double spent = 0;
    /// The work of moving weight until then.
    double since = 0;
    double round = 0;
    /// The binary logarithm of the chance of still going.
    double going = 0;
  };

  const Rules& rules_;
  Budget& budget_;
  double spent_before_;
  States states_;
  std::vector<Component> components_;
  bool has_looked_ = false;
  /// Whether all the states are known, and whether no roll can go on for ever.
  bool is_whole_ = false;
  bool is_bounded_ = false;
  Wait wait_;
  Pace pace_{Forecast(budget_)};
  /// The places up to the last that has had a weight.
  std::size_t reached_ = 1;
};

}  // namespace

Endings run(const Rules& rules, Budget& budget) { return Runner(rules, budget).run(); }

}  // namespace pipwise::detail::chain
