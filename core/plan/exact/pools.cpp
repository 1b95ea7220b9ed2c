#include <algorithm>

#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

Table counts_of(const Step& dice, Frame& frame) {
  const Table counts = whole(dice[Dice::count], frame).table(frame.budget);
  number_of_dice(counts.min(), dice[Dice::count]);
  return counts;
}

/// The dice's counts, and one of them.
std::pair<Table, Table> roll_of(const Dice& dice, const Step& step, Frame& frame) {
  const Table counts = counts_of(step, frame);
  if (dice.faces == Dice::Faces::copies && counts.max() == 0) return {counts, Table::constant(0)};
  const Table die = die_of(dice, step, frame);
  if (die.empty() && !step.is_deck) fail(ErrorKind::value, no_faces, {}, no_faces_hint);
  return {counts, die};
}

Pool deck_of(const Table& copies, Budget& budget) {
  budget.spend(pool_part_cost * real(copies.size()));
  limits::pool.check(real(copies.size()));
  limits::outcome.check(share_of(copies.total(), 1));
  std::vector<Pool> cards;
  for (std::size_t row = 0; row < copies.size(); ++row)
    cards.push_back(showing(copies.outcome(row), static_cast<std::uint64_t>(copies.count(row))));
  return Pool::join(std::move(cards)).with(copies.accuracy());
}

struct PoolOf {
  const Step& step;
  Frame& frame;

  Pool operator()(const Name& name) const { return frame.workspace.rows.pool_of(cell_of(name, frame), frame.budget); }
  Pool operator()(const Subject& subject) const {
    return std::ranges::find(frame.subjects, subject.id, &std::pair<NameId, Pool>::first)->second;
  }
  Pool operator()(const Dice& dice) const {
    const auto [counts, die] = roll_of(dice, step, frame);
    return step.is_deck ? deck_of(die, frame.budget) : Pool(Die::of(die)).repeated(counts);
  }
  Pool operator()(const AsDie& /*die*/) const { return as_die(step[AsDie::value], frame); }
  Pool operator()(const Join& /*join*/) const {
    return joined(step.parts.size(), [&](std::size_t at) { return pool_of(*step.parts[at], frame); });
  }
  Pool operator()(const Modify& modify) const { return modified(modify, step, frame); }
  Pool operator()(const If& /*choice*/) const { return chosen_pool(step, pool_of, frame); }
  Pool operator()(const Pick& /*pick*/) const { return chosen_pool(step, pool_of, frame); }

  Pool operator()(const Bind& bind) const {
    if (bind.names.empty()) {
      const Accuracy least = only_check(step[Bind::value], frame);
      const Pool pool = pool_of(step[Bind::body], frame);
      return pool.with(worst(least, pool.accuracy()));
    }
    std::vector<std::pair<Weight, Pool>> cases;
    const Value rolled = ways_of(step[Bind::value], frame);
    const auto add_case = [&](ConstRow chance) {
      cases.emplace_back(to_weight(chance), pool_of(step[Bind::body], frame));
    };
    each_row(bind.names, rolled, add_case, frame);
    return Pool::choice(std::move(cases)).plus(rolled.accuracy());
  }

  Pool operator()(const Meet& meet) const {
    const std::vector<Pool> both{pool_of(step[Meet::first], frame), pool_of(step[Meet::second], frame)};
    if (meet.among) return Pool(Pool::Staged{{Stage::Kind::among, *meet.among ? 1U : 0U}, both});
    if (!meet.pairs) return Pool(Pool::Staged{{Stage::Kind::without}, both});
    const auto test = [relation = *meet.pairs](Outcome order) { return holds(relation, sign_of(order)); };
    return Pool(Pool::Staged{{Stage::Kind::pairs, 0, test}, both});
  }

  Pool operator()(const Each& each) const {
    const auto table_for = [&](Outcome face) {
      frame.set(each.name, face);
      const Scoped anew(frame.is_bounded, false);
      return faces_of(step[Each::body], frame);
    };
    return each_mapped(pool_of(step[Each::pool], frame), table_for, frame.budget);
  }

  Pool operator()(const Draw& /*draw*/) const {
    const Table counts = whole(step[Draw::count], frame).table(frame.budget);
    const Pool deck = pool_of(step[Draw::deck], frame);
    std::vector<Pool> hands;
    for (const StepPtr& hand : step[Draw::hands]) hands.push_back(pool_of(*hand, frame));
    std::vector<std::pair<Weight, Pool>> cases;
    for (std::size_t row = counts.size(); row-- > 0;) {
      const std::uint64_t cards = number_of_dice(counts.outcome(row), step[Draw::count]);
      frame.budget.spend(pool_part_cost);
      cases.emplace_back(counts.count(row), draw(deck, cards, hands, frame.budget));
    }
    return Pool::choice(std::move(cases)).plus(counts.accuracy());
  }

  template <class Form>
  Pool operator()(const Form& /*form*/) const {
    return as_die(step, frame);
  }
};

}  // namespace

Table die_of(const Dice& dice, const Step& step, Frame& frame) {
  if (dice.has_formula()) return faces_of(step[Dice::formula], frame);
  if (dice.faces != Dice::Faces::run) return listed_faces(dice, step, frame);
  const Sum first = fixed(step[Dice::lowest], frame);
  Value sides = fixed_value(step[Dice::highest], frame);
  if (step[Dice::highest].type == Type::fraction) {
    const Value whole = frame.arithmetic.apply(Unary::floor, sides);
    if (whole.sum.min() == 0) return rolled_as_chance(sides, true, {}, frame.workspace).sum.table(frame.budget);
    sides = whole;
  }
  const Sum& last = sides.sum;
  const Outcome lowest = first.min();
  const Outcome highest = std::max(last.min(), lowest - 1);
  limits::rows.check(real(highest - lowest + 1));
  frame.budget.spend(real(highest - lowest + 1) * row_overhead);
  return Table::uniform(lowest, highest).with(first.accuracy() + last.accuracy());
}

Table faces_of(const Step& step, Frame& frame) {
  return blame(step.outer, [&] { return frame.arithmetic.faces(value_of(step, frame)); });
}

Pool as_die(const Step& step, Frame& frame) { return Pool(Die::of(faces_of(step, frame))); }

Pool joined(std::size_t parts, const Callback<Pool(std::size_t)>& pool_at) {
  std::vector<Pool> pools;
  while (pools.size() < parts) pools.push_back(pool_at(pools.size()));
  return Pool::join(std::move(pools));
}

Pool pool_of(const Step& step, Frame& frame) {
  const Scoped deeper(frame.depth, frame.depth + 1);
  return blame(step.span, [&] {
    frame.budget.spend(pool_part_cost);
    return step.is_pool ? std::visit(PoolOf{step, frame}, step.form) : as_die(step, frame);
  });
}

Value one_die_of(const Dice& dice, const Step& step, Frame& frame) {
  if (dice.has_formula()) return value_of(step[Dice::formula], frame);
  const Table cells = die_of(dice, step, frame);
  if (cells.empty()) fail(ErrorKind::value, no_faces, {}, no_faces_hint);
  return {Sum(cells), Type::fraction};
}

/// Plain dice stay a list of dice, so that their ways can be listed.
Value compute(const Dice& dice, const Step& step, Frame& frame) {
  if (dice.is_total) {
    const Table counts = counts_of(step, frame);
    return frame.arithmetic.copies(counts, counts.max() == 0 ? Value() : one_die_of(dice, step, frame));
  }
  if (step.is_deck) return total_of(pool_of(step, frame), step.type, frame);
  const auto [counts, die] = roll_of(dice, step, frame);
  if (step.type != Type::number) return total_of(Pool(Die::of(die)).repeated(counts), step.type, frame);
  const Sum one = dice.has_formula() ? Sum(die) : Sum(die, 1);
  if (counts.size() > 1) return {Sum(sum_random_count(one, counts, frame.budget))};
  return Value{one.repeated(static_cast<std::uint64_t>(counts.min()))}.plus(counts.accuracy());
}

Value compute(const AsDie& /*die*/, const Step& step, Frame& frame) {
  return {whole(step[AsDie::value], frame), step.type};
}

Value compute(const Join& /*join*/, const Step& step, Frame& frame) {
  // Whether named outcomes have a total depends on the number of dice.
  if (step.type == Type::named) return total_of(step, frame);
  Value total;
  for (const StepPtr& part : step.parts) {
    const Value more = operand_of(*part, frame);
    total = step.parts.size() == 1 ? more : frame.arithmetic.apply(Operator::add, total, more, false);
  }
  return total;
}

Value total_of(const Step& pool, Frame& frame) {
  return blame(pool.outer, [&] { return total_of(pool_of(pool, frame), pool.type, frame); });
}

}  // namespace pipwise::detail::plan
