#include "anydice/run/hidden_roll.hpp"

#include <algorithm>

#include "anydice/run/operators.hpp"
#include "pool/questions.hpp"

namespace pipwise::detail::anydice {
namespace {

/// Units of work to unwind a call and start it again.
constexpr double restart_cost = 10'000;
/// Of what is left of the budget, so that a pool that is too large either way is refused soon.
constexpr double share_for_a_walk = 0.1;
/// A run takes up to twice as long with a hidden roll, so hiding has to leave fewer runs by this factor.
constexpr double least_saving = 2;

/// The count in which each die adds `score` of its row in the die's table.
Value count_of(HiddenRoll& roll, const Callback<Outcome(std::size_t)>& score, Budget& budget) {
  budget.spend(20 * row_overhead + row_overhead * real(roll.die().size()));
  Sequence scores(roll.die().size());
  for (std::size_t row = 0; row < scores.size(); ++row) scores[row] = score(row);
  return {std::make_shared<const Hidden>(Hidden{&roll, std::move(scores)}), 0};
}

}  // namespace

HiddenRoll::HiddenRoll(const Table& die, std::uint64_t count, Budget& budget)
    : die_(die),
      count_(count),
      budget_(budget),
      chances_(Table::constant(0, checked_power(die.total(), count))),
      whole_(std::make_shared<const Hidden>(Hidden{this, {}})) {}

Value HiddenRoll::in_row(std::size_t row, Outcome serial) {
  outcome_ = chances_.outcome(row);
  for (std::size_t at = 0; at < questions_.size(); ++at) {
    const auto& [window, scores] = questions_[at];
    if (window.last == window.first + 1 && window.last <= first_dice_.size() && scores.empty())
      first_dice_[static_cast<std::size_t>(window.first)] = questions_.size() == 1 ? outcome_ : book_[outcome_][at];
  }
  return {whole_, serial};
}

Outcome HiddenRoll::sum(Window window, const Sequence& scores) {
  budget_.spend(real(questions_.size()) * real(scores.size() + 1));
  for (std::size_t at = 0; at < questions_.size(); ++at) {
    const auto& [its_window, its_scores] = questions_[at];
    if (its_window.first == window.first && its_window.last == window.last && its_scores == scores)
      return questions_.size() == 1 ? outcome_ : book_[outcome_][at];
  }
  questions_.emplace_back(window, scores);
  throw Unanswered{this};
}

void HiddenRoll::give_up() {
  needs_faces_ = true;
  throw Unanswered{this};
}

Table HiddenRoll::walked() {
  const Pool dice = Pool(detail::Die::of(die_)).repeated(count_);
  const Pool pool = questions_.size() == 1 ? dice : dice.rolled();
  std::vector<Question> questions;
  for (const auto& [window, scores] : questions_) {
    std::vector<Keep> rules;
    if (window.last < count_) rules.push_back({true, true, window.last});
    if (window.first > 0) rules.push_back({false, true, window.first});
    Score score;
    if (!scores.empty()) score = [this, &worth = scores](Outcome face) { return worth[die_.row_from(face)]; };
    questions.push_back({rules.empty() ? pool : pool.kept(rules), Fold::sum, std::move(score)});
  }
  if (questions.size() == 1) return answer(questions[0], budget_).table(budget_);
  book_ = AnswerBook(questions.size());
  return ask(questions, book_, budget_);
}

bool HiddenRoll::learn() {
  budget_.spend(restart_cost);
  if (needs_faces_) return false;
  const std::optional<Table> chances = budget_.attempt(share_for_a_walk, [&] { return walked(); });
  if (!chances) return false;
  chances_ = *chances;
  return real(chances_.size()) * least_saving <= count_multisets(die_.size(), count_, 1e30);
}

/// Each run of neighbouring positions is one question.
Outcome sum_at_hidden(std::span<const Outcome> positions, HiddenRoll& roll, bool highest_first) {
  const auto within = [&](Outcome place) {
    return std::min(static_cast<std::uint64_t>(std::max<Outcome>(place, 0)), roll.count());
  };
  Outcome sum = 0;
  for (std::size_t first = 0, last = 0; first < positions.size(); first = ++last) {
    while (last + 1 < positions.size() && positions[last + 1] == positions[last] + 1) ++last;
    const Window window{within(positions[first] - 1), within(positions[last])};
    if (window.size() > 0) sum = checked(sum + roll.sum(highest_first ? window : window.mirrored(roll.count()), {}));
  }
  return sum;
}

Value revealed(const Value& value) {
  if (is_roll(value)) value.hidden().roll->give_up();
  return revealed_sum(value);
}

Value revealed_sum(const Value& value) {
  if (!value.is_hidden()) return value;
  const auto& [roll, scores] = value.hidden();
  return Value(roll->sum({0, roll->count()}, scores));
}

Value apply_to_hidden(Operator operation, Value left, Value right, const Settings& settings, DiceMaker& maker) {
  const bool adds = operation == Operator::add || operation == Operator::subtract;
  if (adds && left.is_hidden() && right.is_hidden() && !is_roll(left) && !is_roll(right) &&
      left.hidden().roll == right.hidden().roll) {
    const auto both = [&](std::size_t row) {
      return operate(operation, left.hidden().scores[row], right.hidden().scores[row]);
    };
    return count_of(*left.hidden().roll, both, maker.budget());
  }
  if (!is_roll(left) || operation == Operator::position) left = revealed(left);
  if (!is_roll(right) || operation == Operator::roll) right = revealed(right);
  if (operation == Operator::position && is_roll(right) && !left.is_dice()) {
    maker.budget().spend(row_overhead * real(left.members().size()));
    return Value(sum_at_hidden(left.members(), *right.hidden().roll, settings.highest_first));
  }
  const bool compares = is_comparison(operation) && !left.is_dice() && !right.is_dice();
  if (compares && (is_roll(left) ? right.is_number() : is_roll(right) && left.is_number())) {
    HiddenRoll& roll = *(is_roll(left) ? left : right).hidden().roll;
    const auto passes = [&](std::size_t row) {
      const Outcome face = roll.die().outcome(row);
      return left.is_number() ? operate(operation, left.number(), face) : operate(operation, face, right.number());
    };
    return count_of(roll, passes, maker.budget());
  }
  // Two sequences are compared member by member.
  const auto plain = compares ? revealed : revealed_sum;
  left = plain(left);
  return apply_binary(operation, left, plain(right), settings, maker);
}

Value apply_to_hidden(Operator operation, const Value& operand, DiceMaker& maker) {
  if (operation == Operator::length && is_roll(operand))
    return Value(static_cast<Outcome>(operand.hidden().roll->count()));
  return apply_prefix(operation, operation == Operator::roll ? revealed(operand) : revealed_sum(operand), maker);
}

Outcome count_in_hidden(const Value& values, const Value& roll, Budget& budget) {
  HiddenRoll& hidden = *roll.hidden().roll;
  if (values.is_dice() || values.is_hidden()) hidden.give_up();
  budget.spend(real(values.members().size()) * real(hidden.die().size()));
  const auto score = [&](std::size_t row) { return std::ranges::count(values.members(), hidden.die().outcome(row)); };
  return revealed(count_of(hidden, score, budget)).number();
}

}  // namespace pipwise::detail::anydice
