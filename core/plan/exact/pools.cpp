#include <algorithm>
#include <array>

#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

Faces listed_faces(std::span<const StepPtr> parts, Frame& frame) {
  // Fewer than 2^18 ranges of fewer than 2^21 faces, each repeated fewer than 2^53 times.
  Tally tally(3, frame.budget);
  MixedType type;
  Accuracy accuracy;
  for (; !parts.empty(); parts = parts.subspan(4)) {
    const auto add_face = [&](Cell face, Outcome repeats) {
      blame(parts[0]->outer, [&] { type.add(face.type, face.outcome == 0); });
      add(tally[face.outcome], std::array{static_cast<Limb>(repeats), static_cast<Limb>(repeats >> limb_bits)});
    };
    accuracy += each_in(parts.first(4), limits::rows, true, add_face, frame);
  }
  return {tally.finish().with(accuracy), type.type()};
}

Faces die_of(Dice::Faces faces, std::span<const StepPtr> parts, Frame& frame) {
  if (faces == Dice::Faces::formula || faces == Dice::Faces::copies) return faces_of(*parts[0], frame);
  if (faces != Dice::Faces::run) return listed_faces(parts, frame);
  const Sum first = fixed(*parts[0], frame);
  const Sum last = fixed(*parts[1], frame);
  const Outcome lowest = first.min();
  const Outcome highest = std::max(last.min(), lowest - 1);
  limits::rows.check(real(highest - lowest + 1));
  frame.budget.spend(real(highest - lowest + 1) * row_overhead);
  return {Table::uniform(lowest, highest).with(first.accuracy() + last.accuracy())};
}

/// The dice's counts, and one of them.
std::pair<Table, Faces> roll_of(const Dice& dice, const Step& step, Frame& frame) {
  const Table counts = whole(*step.parts[0], frame).table(frame.budget);
  number_of_dice(counts.min(), *step.parts[0]);
  if (dice.faces == Dice::Faces::copies && counts.max() == 0) return {counts, {Table::constant(0)}};
  const Faces die = die_of(dice.faces, std::span(step.parts).subspan(1), frame);
  if (die.table.empty() && !step.is_deck) fail(ErrorKind::value, no_faces, {}, no_faces_hint);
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

/// Pools that are put together, and their one type.
class Members {
 public:
  explicit Members(Frame& frame) : frame_(frame) {}

  Pool add(const TypedPool& dice, Span span) {
    all_.push_back({dice, span});
    return dice.pool;
  }
  Pool add(const Step& step) { return add(pool_of(step, frame_), step.outer); }

  Type type() const {
    const auto is_like_first = [&](const auto& member) { return member.first.type == all_[0].first.type; };
    if (std::ranges::all_of(all_, is_like_first)) return all_.empty() ? Type::number : all_[0].first.type;
    MixedType mixed;
    for (const auto& member : all_) {
      const std::vector<Outcome> faces = detail::faces_of(member.first.pool, frame_.budget);
      if (!faces.empty()) blame(member.second, [&] { mixed.add(member.first.type, faces == std::vector<Outcome>{0}); });
    }
    return mixed.type();
  }

 private:
  Frame& frame_;
  std::vector<std::pair<TypedPool, Span>> all_;
};

struct PoolOf {
  const Step& step;
  Frame& frame;

  TypedPool operator()(const Name& name) const {
    return name.is_pool ? frame.workspace.rows.pool_of(cell_of(name, frame).outcome, frame.budget)
                        : as_die(step, frame);
  }
  TypedPool operator()(const Subject& subject) const {
    return std::ranges::find(frame.subjects, subject.id, &std::pair<NameId, TypedPool>::first)->second;
  }
  TypedPool operator()(const Dice& dice) const {
    const auto [counts, die] = roll_of(dice, step, frame);
    return {step.is_deck ? deck_of(die.table, frame.budget) : Pool(Die::of(die.table)).repeated(counts), die.type};
  }
  TypedPool operator()(const AsDie& /*die*/) const { return as_die(*step.parts[0], frame); }
  TypedPool operator()(const Join& /*join*/) const {
    return joined(step.parts, [&](std::size_t at) { return pool_of(*step.parts[at], frame); }, frame);
  }
  TypedPool operator()(const Modify& modify) const { return modified(modify, step, frame); }
  TypedPool operator()(const If& /*choice*/) const { return chosen_pool(step, pool_of, frame); }
  TypedPool operator()(const Pick& /*pick*/) const { return chosen_pool(step, pool_of, frame); }

  TypedPool operator()(const Bind& bind) const {
    std::vector<std::pair<Weight, TypedPool>> cases;
    const auto add_case = [&](ConstRow chance) {
      cases.emplace_back(to_weight(chance), pool_of(*step.parts[1], frame));
    };
    if (bind.names.empty()) {
      const Accuracy least = only_check(*step.parts[0], frame);
      const auto [pool, type] = pool_of(*step.parts[1], frame);
      return {pool.with(worst(least, pool.accuracy())), type};
    }
    const Value rolled = ways_of(*step.parts[0], frame);
    each_row(bind.names, rolled, add_case, frame);
    return one_of(cases, rolled.accuracy(), step.span, frame);
  }

  TypedPool operator()(const Meet& meet) const {
    Members members(frame);
    const std::vector<Pool> both{members.add(*step.parts[0]), members.add(*step.parts[1])};
    const Type type = members.type();
    if (!meet.pairs) return {Pool(Pool::Staged{{Stage::Kind::without}, both}), type};
    check_order({both[0], type});
    const auto test = [relation = *meet.pairs](Outcome order) { return holds(relation, sign_of(order)); };
    return {Pool(Pool::Staged{{Stage::Kind::pairs, 0, test}, both})};
  }

  TypedPool operator()(const Each& each) const {
    const TypedPool dice = pool_of(*step.parts[0], frame);
    const Step& body = *step.parts[1];
    MixedType type;
    const auto table_for = [&](Outcome face) {
      frame.set(each.name, {dice.type, face});
      const Faces faces = faces_of(body, frame);
      blame(body.outer, [&] { type.add(faces.type, faces.table.min() == 0 && faces.table.max() == 0); });
      return faces.table;
    };
    const Pool mapped = each_mapped(dice.pool, table_for, frame.budget);
    return {mapped, type.type()};
  }

  TypedPool operator()(const Draw& /*draw*/) const {
    const Table counts = whole(*step.parts[0], frame).table(frame.budget);
    const TypedPool deck = pool_of(*step.parts[1], frame);
    std::vector<Pool> hands;
    for (const StepPtr& hand : std::span(step.parts).subspan(2)) hands.push_back(pool_of(*hand, frame).pool);
    std::vector<std::pair<Weight, Pool>> cases;
    for (std::size_t row = counts.size(); row-- > 0;) {
      const std::uint64_t cards = number_of_dice(counts.outcome(row), *step.parts[0]);
      frame.budget.spend(pool_part_cost);
      cases.emplace_back(counts.count(row), draw(deck.pool, cards, hands, frame.budget));
    }
    return {Pool::choice(std::move(cases)).plus(counts.accuracy()), deck.type};
  }

  template <class Form>
  TypedPool operator()(const Form& /*form*/) const {
    return as_die(step, frame);
  }
};

}  // namespace

Faces faces_of(const Step& step, Frame& frame) {
  return blame(step.outer, [&] { return frame.arithmetic.faces(value_of(step, frame)); });
}

TypedPool as_die(const Step& step, Frame& frame) {
  const Faces faces = faces_of(step, frame);
  return {Pool(Die::of(faces.table)), faces.type};
}

TypedPool joined(const Parts& parts, const std::function<TypedPool(std::size_t)>& pool_at, Frame& frame) {
  Members members(frame);
  std::vector<Pool> pools;
  for (std::size_t at = 0; at < parts.size(); ++at) pools.push_back(members.add(pool_at(at), parts[at]->outer));
  return {Pool::join(std::move(pools)), members.type()};
}

TypedPool one_of(std::span<const std::pair<Weight, TypedPool>> cases, const Accuracy& chances, Span span,
                 Frame& frame) {
  Members members(frame);
  std::vector<std::pair<Weight, Pool>> pools;
  for (const auto& [chance, dice] : cases) pools.emplace_back(chance, members.add(dice, span));
  return {Pool::choice(std::move(pools)).plus(chances), members.type()};
}

TypedPool described_pool(const Step& step, Frame& frame) { return std::visit(PoolOf{step, frame}, step.form); }

TypedPool pool_of(const Step& step, Frame& frame) {
  const Scoped deeper(frame.depth, frame.depth + 1);
  return blame(step.span, [&] {
    frame.budget.spend(pool_part_cost);
    if (!step.is_pool) return as_die(step, frame);
    return frame.sampler ? sampled_pool(step, frame) : described_pool(step, frame);
  });
}

/// Plain dice stay a list of dice, so that their ways can be listed.
Value compute(const Dice& dice, const Step& step, Frame& frame) {
  if (step.is_deck) return total_of(pool_of(step, frame), frame);
  const auto [counts, die] = roll_of(dice, step, frame);
  if (die.type != Type::number) return total_of({Pool(Die::of(die.table)).repeated(counts), die.type}, frame);
  const bool is_formula = dice.faces == Dice::Faces::formula || dice.faces == Dice::Faces::copies;
  const Sum one = is_formula ? Sum(die.table) : Sum(die.table, 1);
  if (counts.size() > 1) return {Sum(sum_random_count(one, counts, frame.budget))};
  return Value{one.repeated(static_cast<std::uint64_t>(counts.min()))}.plus(counts.accuracy());
}

Value compute(const AsDie& /*die*/, const Step& step, Frame& frame) {
  Value value = value_of(*step.parts[0], frame);
  if (value.type == Type::named || value.type == Type::record) return value;
  return {blame(step.parts[0]->outer, [&] { return Arithmetic::whole(value); })};
}

Value compute(const Join& /*join*/, const Step& step, Frame& frame) {
  Value total;
  for (const StepPtr& part : step.parts) {
    const Value more = value_of(*part, frame);
    total = step.parts.size() == 1 ? more : frame.arithmetic.apply(Operator::add, total, more, false);
  }
  return total;
}

Value total_of(const Step& pool, Frame& frame) {
  return blame(pool.outer, [&] { return total_of(pool_of(pool, frame), frame); });
}

}  // namespace pipwise::detail::plan
