#include "notation/evaluator.hpp"

#include "distribution/combine.hpp"
#include "distribution/contest.hpp"
#include "distribution/tally.hpp"
#include "notation/reading.hpp"

namespace pipwise::detail::notation {
namespace {

constexpr Phrase no_faces{"A die needs at least one face.", "骰子至少要有一个面。"};
constexpr Phrase no_faces_hint{"Give it one or more sides, as in d6 or d{0,1}.",
                               "请给它至少一个面，例如 d6 或 d{0,1}。"};
constexpr Phrase not_fixed{"This must be a fixed number, not a roll.", "这里必须是固定的数，不能是掷骰结果。"};
constexpr Phrase not_fixed_hint{"Write a whole number here.", "请在这里写一个整数。"};
constexpr Phrase backward_range{"This range runs backward.", "这个范围的起点大于终点。"};
constexpr Phrase backward_range_hint{"Write the smaller number first.", "请把较小的数写在前面。"};
constexpr Phrase too_small{"This number must be at least {0}.", "这个数不能小于 {0}。"};
constexpr Phrase zero_divisor{"This can be zero, and nothing can be divided by zero.",
                              "这一项可能为零，而零不能作除数。"};
constexpr Phrase zero_divisor_hint{"Divide by something that is never zero.", "请使用不会为零的除数。"};

constexpr double node_cost = 400;

class Evaluator {
 public:
  explicit Evaluator(Budget& budget) : budget_(budget) {}

  Sum sum(const Node& node) {
    return blame(node.span, [&] {
      budget_.spend(node_cost);
      return std::visit([&](const auto& form) { return sum_of(form); }, node.form);
    });
  }

 private:
  Outcome fixed(const Node& node, Outcome least = -largest_outcome) {
    const std::optional<Outcome> value = sum(node).constant();
    if (!value) fail(ErrorKind::value, not_fixed, node.span, not_fixed_hint);
    if (*value < least) fail(ErrorKind::value, say(too_small, {least}), node.span, not_fixed_hint);
    return *value;
  }

  Table custom_die(const std::vector<FaceRange>& ranges) {
    // Fewer than 2^18 ranges of fewer than 2^21 faces, each repeated fewer than 2^53 times.
    Tally tally(3);
    for (const FaceRange& range : ranges) {
      const Outcome first = fixed(*range.first);
      const Outcome last = range.last ? fixed(*range.last) : first;
      const Outcome step = range.step ? fixed(*range.step, 1) : 1;
      const Limbs repeats = to_limbs(range.repeats ? fixed(*range.repeats, 0) : 1);
      if (last < first) {
        fail(ErrorKind::value, backward_range, Span{range.first->span.start, range.last->span.end},
             backward_range_hint);
      }
      const Outcome faces = (last - first) / step + 1;
      limits::rows.check(real(faces));
      budget_.spend(real(faces) * 3 * Tally::lookup_cost);
      for (Outcome face = first; face <= last; face += step) add(tally[face], repeats);
    }
    return tally.finish();
  }

  Table die_of(const Dice& dice) {
    if (dice.kind == DieKind::custom) return custom_die(dice.faces);
    if (dice.kind == DieKind::fate) return Table::uniform(-1, 1);
    const Outcome sides = dice.kind == DieKind::percentile ? 100 : fixed(*dice.sides);
    if (sides < 1) return {};
    limits::rows.check(real(sides));
    budget_.spend(real(sides) * row_overhead);
    return Table::uniform(1, sides);
  }

  static Sum sum_of(const Number& number) { return Sum(number.value); }
  Sum sum_of(const Bracket& bracket) { return sum(*bracket.inner); }
  Sum sum_of(const Negation& negation) { return -sum(*negation.operand); }

  Sum sum_of(const Dice& dice) {
    const Outcome count = dice.count ? fixed(*dice.count, 0) : 1;
    const Table die = die_of(dice);
    if (die.empty()) fail(ErrorKind::value, no_faces, {}, no_faces_hint);
    return {die, static_cast<std::uint64_t>(count)};
  }

  Sum sum_of(const DiceBySides& list) {
    Sum total;
    for (const NodePtr& die : list.dice) total += sum(*die);
    return total;
  }

  Sum sum_of(const Chain& chain) {
    Sum total = sum(*chain.first);
    for (const auto& [operation, operand] : chain.links) {
      const Sum right = sum(*operand);
      if (operation == Operator::add || operation == Operator::subtract) {
        total += operation == Operator::add ? right : -right;
        continue;
      }
      const Table left_table = total.table(budget_);
      const Table right_table = right.table(budget_);
      if (operation == Operator::divide && right_table.contains(0)) {
        fail(ErrorKind::value, zero_divisor, operand->span, zero_divisor_hint);
      }
      total = Sum(operation == Operator::multiply ? product(left_table, right_table, budget_)
                                                  : combine(left_table, right_table, floor_quotient, budget_));
    }
    return total;
  }

  Sum sum_of(const Comparison& comparison) {
    const Sum left = sum(*comparison.left);
    const Duel odds = duel(left, sum(*comparison.right), budget_);
    const auto passing = [&](int order, const Weight& rolls) {
      return holds(order, comparison.relation, 0) ? rolls : 0;
    };
    const Weight yes = passing(1, odds.win) + passing(0, odds.tie) + passing(-1, odds.loss);
    return Sum(yes_or_no(yes, odds.total() - yes));
  }

  Budget& budget_;
};

OutcomeType type_of(const Node& node) {
  if (const auto* bracket = node.as<Bracket>()) return type_of(*bracket->inner);
  return node.as<Comparison>() ? OutcomeType::boolean : OutcomeType::number;
}

}  // namespace

void evaluate(const Statement& statement, const Source& source, Budget& budget, const OutputSink& sink) {
  Output output;
  for (const NodePtr& side : statement.sides) {
    Roll& roll = output.rolls.emplace_back();
    roll.sum = Evaluator(budget).sum(*side);
    roll.type = type_of(*side);
    roll.description.span = side->span;
    roll.description.reading = reading_of(*side, source);
  }
  Description& whole = output.rolls.size() == 1 ? output.rolls[0].description : output.description;
  whole.span = statement.span;
  if (statement.label) whole.label = source.text(*statement.label);
  blame(statement.span, [&] { sink(output); });
}

}  // namespace pipwise::detail::notation
