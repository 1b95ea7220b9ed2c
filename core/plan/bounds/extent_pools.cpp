// The extents of pools. Each kind of die is followed on its own, and an explosion splits its kind into the dice that
// end a chain and those that go on, so the ends of `4dF!` and `10d10!cs>=8cf=1` are tight.
#include <algorithm>

#include "distribution/combine.hpp"
#include "plan/bounds/extent.hpp"
#include "plan/exact/questions.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

/// Past this the kinds of a pool are taken as one.
constexpr std::size_t most_kinds = 1000;

Range or_none(Range count) {
  count.least = std::min(count.least, 0.0);
  return count;
}

Range faces_range(const Table& faces, Type type, Frame& frame) {
  return faces.empty() ? Range() : range_of({Sum(faces), type}, frame);
}

/// Adds what may become of some dice in one of so many ways.
void add_kind(Extent& pool, DiceRange kind, std::size_t ways = 1) {
  if (ways > 1) kind.count = or_none(kind.count);
  if (!kind.faces.empty() && kind.count.greatest > 0) pool.kinds.push_back(std::move(kind));
}

/// For each way in which the numbers of an `Ask`, `Sift` or `RollAgain` can come out, what a face is worth, or whether
/// it passes. None if they are not known.
std::vector<Score> scores_of(const Step& step, Extents& extents) {
  if (const auto* fields = step.as<Fields>()) return {FieldReader(fields->readings[0], extents.frame.arithmetic)};
  const auto* ask = step.as<Ask>();
  const auto* sift = step.change<Sift>();
  const Test& test = ask ? ask->passes : sift ? sift->test : step.change<RollAgain>()->test;
  const bool denies = sift && sift->denies;
  std::vector<Score> scores;
  const auto add = [&](Numbers numbers, const Weight& /*chance*/) {
    const FaceTest passes = face_test(test, numbers, extents.frame);
    const FaceTest fails = ask ? face_test(ask->fails, numbers.subspan(numbers_in(test)), extents.frame) : FaceTest();
    scores.emplace_back(
        [=](Outcome face) { return (!passes || passes(face) != denies ? 1 : 0) - (fails && fails(face) ? 1 : 0); });
  };
  bool is_sure = std::ranges::none_of(step[Ask::numbers], &Step::is_endless);
  const auto add_all = [&] { is_sure &= each_outcome(step, add, extents.frame).is_perfect(); };
  if (!is_sure || !extents.each_way(step[Ask::numbers], add_all) || !is_sure) scores.clear();
  return scores;
}

/// What a `Modify` does to one kind of die, where its test is `score`.
struct KindChange {
  const Step& step;
  const DiceRange& kind;
  const Score& score;
  Frame& frame;

  Range range(const Table& faces) const { return faces_range(faces, step.type, frame); }

  Table where(bool passes, const Table& faces) const {
    const auto* again = step.change<RollAgain>();
    const bool is_top = again && again->explodes && again->test.empty();
    const auto test = [&](Outcome face) { return (is_top ? face == kind.die.bare.max() : score(face) != 0) == passes; };
    return faces.empty() ? faces : select(faces, test, frame.budget);
  }

  DiceRange showing(const Table& faces, const Range& count) const {
    return {range(faces), count, {faces, kind.die.bare, kind.die.extra}};
  }

  /// The dice that pass or fail the test.
  DiceRange only(bool passes) const {
    const Table faces = where(passes, kind.die.shown);
    if (!kind.die.shown.empty())
      return showing(faces, faces.size() == kind.die.shown.size() ? kind.count : or_none(kind.count));
    Range left = kind.faces;
    for (int tried = 0; tried < 100 && step.type == Type::number && std::abs(left.least) < 1e15; ++tried) {
      if ((score(static_cast<Outcome>(left.least)) != 0) != passes) left = within(left, left.least + 1, unbounded);
    }
    return {left, or_none(kind.count), kind.die};
  }

  /// The extra rolls that pass or fail the test, as they count.
  DiceRange extra(bool passes, const Range& count) const {
    return showing(where(passes, kind.die.extra).shifted(step.change<RollAgain>()->penetrates ? -1 : 0), count);
  }

  /// Gives the number of dice that it adds.
  Range explode(const RollAgain& again, const Callback<void(DiceRange)>& add) const {
    const DiceRange first = only(true);
    const DiceRange plain = only(false);
    if (first.faces.empty()) return add(kind), just(0);
    const std::optional<std::uint64_t> depth = again.once ? 1 : frame.workspace.explode_depth;
    const double chance = share_of(where(true, kind.die.extra).total(), kind.die.extra.total());
    const DiceRange on = extra(true, depth ? between(0, real(*depth)) : repeats(chance));
    const DiceRange last = extra(false, between(depth ? 0 : 1, 1));
    // A die that never stops is a mistake.
    if (!depth && last.faces.empty()) return just(0);
    if (again.compounds) {
      Range all = first.faces;
      for (const DiceRange* more : {&on, &last}) all = more->faces.empty() ? all : all + more->count * more->faces;
      add({hull(plain.faces, all), kind.count, {{}, kind.die.bare, kind.die.extra}});
      return just(0);
    }
    const Range chains = or_none(kind.count);
    add({on.faces, chains * on.count, on.die});
    if (depth || again.penetrates || !std::ranges::equal(kind.die.shown.outcomes(), kind.die.extra.outcomes())) {
      add(kind);
      add({last.faces, chains, last.die});
    } else {
      add({on.faces, chains, on.die});
      add({last.faces, kind.count, last.die});
    }
    return chains * (on.count + just(1));
  }

  void reroll(const RollAgain& again, const Callback<void(DiceRange)>& add) const {
    const Table anew = again.once ? kind.die.bare : where(false, kind.die.bare);
    if (anew.empty()) return add(kind);
    const auto test = [this](Outcome face) { return score(face) != 0; };
    const Table& shown = kind.die.shown.empty() ? kind.die.bare : kind.die.shown;
    Die die =
        *detail::reroll(Pool(Die{shown, kind.die.bare, kind.die.extra}), test, again.once, frame.budget).as<Die>();
    const Range faces = kind.die.shown.empty() ? hull(only(false).faces, range(anew)) : range(die.shown);
    if (kind.die.shown.empty()) die.shown = {};
    add({faces, kind.count, die});
  }
};

void keep_dice(const KeepDice& keep, const Range& amount, Extent& pool) {
  Range kept = any_number();
  for (DiceRange& kind : pool.kinds) {
    // A kind that fills all the places by itself lets in only what is at least as good.
    if (keep.keeps && !keep.middle && kind.count.least >= amount.greatest)
      kept = keep.highest ? within(kept, kind.faces.least, unbounded) : within(kept, -unbounded, kind.faces.greatest);
    kind.count = or_none(kind.count);
  }
  for (DiceRange& kind : std::exchange(pool.kinds, {})) {
    kind.faces = within(kind.faces, kept.least, kept.greatest);
    add_kind(pool, kind);
  }
  if (keep.is_place) {
    pool.dice = between(amount.least >= 1 && pool.dice.least >= amount.greatest ? 1 : 0, 1);
  } else {
    pool.dice = keep.keeps ? apply(Operator::min, pool.dice, within(amount, 0, unbounded), true)
                           : apply(Operator::max, pool.dice - within(amount, 0, unbounded), just(0), true);
  }
}

/// So many dice of one kind. `table` gives the faces from some `parts`, and where it cannot, `faces` gives their range.
Extent like_dice(const Range& count, std::span<const StepPtr> parts, Type type, const Callback<Table()>& table,
                 const Callback<Range()>& faces, Extents& extents) {
  Extent pool{{}, count};
  if (count.greatest <= 0) return pool;
  bool is_sure = type != Type::fraction && std::ranges::none_of(parts, &Step::is_endless);
  const auto add = [&] {
    const Table die = table();
    is_sure &= die.accuracy().is_perfect();
    add_kind(pool, {faces_range(die, type, extents.frame), count, Die::of(die)});
  };
  if (!is_sure || !extents.each_way(parts, add) || !is_sure) pool.kinds = {{faces(), count}};
  for (DiceRange& kind : pool.kinds) kind.count = pool.kinds.size() > 1 ? or_none(count) : count;
  return pool;
}

Extent single_die(const StepPtr& value, Extents& extents) {
  return like_dice(
      just(1), {&value, 1}, value->type == Type::record ? Type::record : Type::number,
      [&] { return faces_of(*value, extents.frame); }, [&] { return extents.range(*value); }, extents);
}

Extent rolled_dice(const Dice& dice, const Step& step, Extents& extents) {
  const auto faces = [&] {
    if (dice.has_formula()) return extents.range(step[Dice::formula]);
    if (dice.faces != Dice::Faces::run) return extents.listed(step[Dice::die]);
    const Range lowest = extents.range(step[Dice::lowest]);
    const Range highest = apply(Unary::floor, extents.range(step[Dice::highest]));
    const Range run = within(hull(lowest, highest), lowest.least, highest.greatest);
    return step[Dice::highest].type == Type::fraction && highest.least < 1 ? hull(run, between(0, 1)) : run;
  };
  const Range count = step.is_deck ? between(0, unbounded) : within(extents.range(step[Dice::count]), 0, unbounded);
  return like_dice(
      count, step[Dice::die], step.type, [&] { return die_of(dice, step, extents.frame); }, faces, extents);
}

Extent known_pool(const Step& step, Extents& extents) {
  const Pool dice = pool_of(step, extents.frame);
  Extent pool{{}, between(fewest_dice(dice), most_dice(dice))};
  const auto add = [&](const Die& die) {
    add_kind(pool, {faces_range(die.shown, step.type, extents.frame), or_none(pool.dice), die});
  };
  each_die(dice, add, extents.frame.budget);
  return pool;
}

Extent unsettled_pool(const Step& step, Extents& extents) {
  if (const auto* dice = step.as<Dice>()) return rolled_dice(*dice, step, extents);
  if (step.as<AsDie>()) return single_die(step.part(AsDie::value), extents);
  if (step.as<Join>()) {
    Extent all{{}, just(0)};
    for (const StepPtr& part : step.parts) {
      const Extent more = extents.pool(part);
      all.dice = all.dice + more.dice;
      for (const DiceRange& kind : more.kinds) all.kinds.push_back(kind);
    }
    return all;
  }
  if (step.as<Modify>() || step.as<Each>()) return extents.changed(step, extents.pool(step.part(Ask::pool)));
  if (step.as<Draw>()) {
    Extent hand = extents.pool(step.part(Draw::deck));
    hand.dice = within(extents.range(step[Draw::count]), 0, unbounded);
    for (DiceRange& kind : hand.kinds) kind = {kind.faces, kind.faces.degree > 0 ? kind.count : or_none(hand.dice)};
    return hand;
  }
  if (const auto* meet = step.as<Meet>()) {
    Extent left = extents.pool(step.part(Meet::first));
    left.dice = or_none(left.dice);
    for (DiceRange& kind : left.kinds) kind.count = or_none(kind.count);
    if (meet->pairs) left.kinds = {{any_number(), left.dice}};
    return left;
  }
  Extent pool = any_pool();
  extents.each_way({}, [&] { pool = known_pool(step, extents); });
  return pool;
}

}  // namespace

Extent any_pool(const Range& total) { return {total, between(0, unbounded), {{any_number(), between(0, unbounded)}}}; }

Extent settled(Extent pool) {
  Range faces;
  Range counts = just(0);
  pool.value = just(0);
  for (const DiceRange& kind : pool.kinds) {
    faces = hull(faces, kind.faces);
    counts = counts + kind.count;
    pool.value = pool.value + kind.count * kind.faces;
  }
  if (pool.kinds.size() > most_kinds) pool.kinds = {{faces, counts}};
  if (pool.kinds.empty()) return {just(0), just(0)};
  const Range total = pool.dice * faces;
  pool.value = within(pool.value, total.least, total.greatest);
  return pool;
}

Extent hull(const Extent& one, const Extent& other) {
  if (one.dice.empty() || other.dice.empty()) return one.dice.empty() ? other : one;
  Extent both{hull(one.value, other.value), hull(one.dice, other.dice)};
  for (const Extent* each : {&one, &other}) {
    for (const DiceRange& kind : each->kinds) add_kind(both, kind, 2);
  }
  if (one.is_bare() || other.is_bare()) both.kinds.clear();
  for (std::size_t at = 0; at < one.cells.size(); ++at) both.cells.push_back(hull(one.cells[at], other.cell(at)));
  return both;
}

Range Extents::listed(std::span<const StepPtr> ranges) {
  Range all;
  for (std::size_t at = 0; at < ranges.size(); at += 4) {
    all = hull(all, range(*ranges[at]));
    if (ranges[at + 1] != ranges[at]) all = hull(all, range(*ranges[at + 1]));
  }
  return all;
}

Extent Extents::made_pool(const Step& step) { return settled(unsettled_pool(step, *this)); }

Extent Extents::pool(const StepPtr& step) { return step->is_pool ? of(*step) : settled(single_die(step, *this)); }

Extent Extents::scored(const Step& question, Extent dice) {
  const auto* ask = question.as<Ask>();
  if (ask ? ask->is_total() : !question.as<Fields>()) return dice;
  const std::vector<Score> scores = scores_of(question, *this);
  for (DiceRange& kind : dice.kinds) {
    Range worth;
    for (std::size_t at = 0; at < scores.size() && !kind.die.shown.empty(); ++at)
      worth = hull(worth, faces_range(map_outcomes(kind.die.shown, scores[at], frame.budget), Type::number, frame));
    if (worth.empty() && ask) worth = between(!ask->fails.empty() ? -1 : ask->passes.empty() ? 1 : 0, 1);
    kind.faces = worth.empty() ? read(question.as<Fields>()->readings[0], kind.faces) : worth;
  }
  return settled(std::move(dice));
}

std::vector<DiceRange> Extents::chained(const Step& step, const Extent& dice) {
  const std::vector<Score> scores = scores_of(step, *this);
  std::vector<DiceRange> kinds;
  if (scores.empty()) kinds.push_back({any_number(), any_number()});
  for (const DiceRange& kind : dice.kinds) {
    if (kind.die.bare.empty()) kinds.push_back({any_number(), any_number()});
    for (std::size_t at = 0; at < scores.size() && !kind.die.bare.empty(); ++at)
      kinds.push_back(KindChange{step, kind, scores[at], frame}.extra(true, kind.count));
  }
  return kinds;
}

Extent Extents::changed(const Step& step, Extent dice) {
  if (const auto* keep = step.change<KeepDice>()) {
    keep_dice(*keep, range(step[Modify::amount]), dice);
    return settled(std::move(dice));
  }
  if (step.change<MergeFaces>()) return dice;
  if (step.change<Advantage>()) return settled({{}, just(1), {{hull(dice.value, dice.value), just(1)}}});
  const auto* sift = step.change<Sift>();
  const auto* again = step.change<RollAgain>();
  const bool has_test = again || (sift && sift->kind == Stage::Kind::only);
  const std::vector<Score> scores = has_test ? scores_of(step, *this) : std::vector<Score>();
  for (DiceRange& kind : std::exchange(dice.kinds, {})) {
    if (const auto* each = step.as<Each>()) {
      const Scope scope(*this);
      hold(each->name, {kind.faces});
      held_.back().cells = kind.die.shown;
      add_kind(dice, {range(step[Each::body]), kind.count});
    } else if (const auto* clamp = step.change<Clamp>()) {
      const Operator pick = clamp->raises ? Operator::max : Operator::min;
      const Range bound = range(step[Modify::amount]);
      const auto clamped = [&](Outcome face) { return operate_whole(pick, face, static_cast<Outcome>(bound.least)); };
      const bool is_listed = bound.least == bound.greatest && !kind.die.shown.empty();
      kind.die.shown = is_listed ? map_outcomes(kind.die.shown, clamped, frame.budget) : Table();
      add_kind(dice, {apply(pick, kind.faces, bound, true), kind.count, kind.die});
    } else if (!sift &&
               (kind.die.bare.empty() || (again && again->explodes && (scores.empty() || kind.die.shown.empty())))) {
      return any_pool();
    } else if (scores.empty()) {
      add_kind(dice, kind, 2);
      if (!sift) add_kind(dice, KindChange{step, kind, {}, frame}.showing(kind.die.bare, kind.count), 2);
      // The rolls that an explosion would add are no longer known.
      for (std::size_t at = 0; again && at < dice.kinds.size(); ++at) dice.kinds[at].die.bare = {};
    }
    for (const Score& score : scores) {
      const KindChange change{step, kind, score, frame};
      const auto add = [&](DiceRange next) { add_kind(dice, std::move(next), scores.size()); };
      if (sift) add(change.only(true));
      if (again && !again->explodes) change.reroll(*again, add);
      if (again && again->explodes) dice.dice = dice.dice + change.explode(*again, add);
    }
  }
  if (sift) {
    double sure = 0;
    for (const DiceRange& kind : dice.kinds) sure += kind.count.least;
    dice.dice.least = sure;
  }
  return settled(std::move(dice));
}

}  // namespace pipwise::detail::plan
