// Bounds on pools. A die that compounds is bounded by the window of its face. Other explosions add dice, and so does a
// rolled number of dice. There the question is how many dice of a kind are as good as any more of them: those that are
// worth nothing, those that pass the bound together, or like faces that fill all the places of a keep.
#include <algorithm>

#include "plan/bounds/bounder.hpp"

namespace pipwise::detail::plan {
namespace {

/// A close answer follows an explosion until about this chance, as a power of two.
constexpr double close_depth_bits = 48;

/// The bits that the total of a pool may have if its explosions are followed further. A sweep has many such pools, and
/// a keep's work grows fastest.
double deep_bits(bool is_swept, bool is_kept) { return real(limits::exact_bits) / (!is_swept ? 1 : is_kept ? 16 : 4); }

bool is_keep(const Step* step) { return step->change<KeepDice>() != nullptr; }

/// How many rolls of `each` take any number of `rest` out of the window.
double enough_to_pass(const Range& window, const Range& rest, const Range& each) {
  if (window.empty() || each.reach() <= 0) return 0;
  if (each.least > 0) return std::max(std::ceil((window.greatest - rest.least) / each.least), 0.0);
  return each.greatest < 0 ? enough_to_pass(-window, -rest, -each) : unbounded;
}

bool is_one_face(const Extent& die) {
  return die.dice.least == 1 && die.dice.greatest == 1 && die.value.least == die.value.greatest;
}

}  // namespace

double coarse_bound(double bound) {
  return bound > 1 ? std::ceil(std::exp2(std::ceil(2 * std::log2(bound)) / 2)) : bound;
}

std::size_t Bounder::bound_dice(const Step& step, const Want& want, Parts& parts) {
  if (step.as<Join>()) {
    for (StepPtr& part : parts) part = bounded(part, want);
    return parts.size();
  }
  if (const auto* dice = step.as<Dice>(); dice && step.is_pool) {
    if (matters(*parts[0])) parts[0] = value(parts[0], {count_window(step, want)});
    if (dice->has_formula()) parts[1] = value(parts[1], {want.window});
    return dice->has_formula() ? 2 : 1;
  }
  if (parts.empty() || !matters(*parts[0])) return 0;
  StepPtr& pool = parts[0];
  const bool reads_one_sum = step.as<Fields>() && step.type == Type::number;
  if (step.change<Advantage>()) {
    pool = value(pool, {want.window});
  } else if (step.as<Modify>() || step.as<Each>()) {
    pool = bounded(pool, before_change(step, want));
  } else if (step.as<Ask>() || (reads_one_sum && pool->is_pool)) {
    pool = bounded(pool, asked(step, pool, want.window));
  } else if (reads_one_sum && pool->before_total().is_pool) {
    const StepPtr dice = pool->part(Ask::pool);
    pool = with_parts(*pool, {bounded(dice, asked(step, dice, want.window))});
  } else {
    return 0;
  }
  return 1;
}

Ask Bounder::without_false_faces(const Step& ask) {
  Ask form = *ask.as<Ask>();
  if (!form.notes_faces) return form;
  for (const DiceRange& kind : extents_.pool(ask.part(Ask::pool)).kinds) form.notes_faces &= !kind.die.shown.empty();
  return form;
}

Want Bounder::asked(const Step& question, const StepPtr& pool, Range window) {
  const auto* ask = question.as<Ask>();
  const bool is_total = ask ? ask->is_total() : !question.as<Fields>();
  if (window.empty()) return {Range(), {}};
  if ((ask && ask->fold == Fold::roll) || (is_total && pool->type > Type::number)) return {};
  const Extent dice = extents_.pool(pool);
  Want want{any_number(), {{&question, window, just(0)}}};
  if (ask && ask->fold != Fold::sum) return want;
  const Extent scored = extents_.scored(question, dice);
  const std::size_t swept = extents_.frame.swept;
  const bool is_shared = swept > 0 && (question.names.size() < swept || question.names[swept - 1] >= swept);
  PoolUse& use = want.uses[0];
  if (is_shared) use.window = between(window.least, coarse_bound(window.greatest));
  Range faces;
  for (const DiceRange& kind : scored.kinds) {
    use.worth = use.worth + kind.count * kind.faces;
    faces = hull(faces, kind.faces);
  }
  if (is_total) want.window = use.window - within(dice.dice - just(1), 0, unbounded) * faces;
  if (ask && !is_total) want.window = number_window(question[Ask::numbers]);
  return want;
}

Want Bounder::before_change(const Step& step, Want want) {
  for (PoolUse& use : want.uses) use.path.push_back(&step);
  const auto* again = step.change<RollAgain>();
  const auto* sift = step.change<Sift>();
  if (const auto* clamp = step.change<Clamp>()) {
    const Range bound = extents_.range(step[Modify::amount]);
    want.window =
        clamp->raises ? within(want.window, bound.least, unbounded) : within(want.window, -unbounded, bound.greatest);
  } else if ((again && !again->explodes) || (sift && sift->kind == Stage::Kind::only)) {
    want.window = hull(want.window, number_window(step[Ask::numbers]));
  } else if (!step.change<KeepDice>()) {
    want.window = any_number();
  }
  return want;
}

double Bounder::enough_dice(Extent die, const PoolUse& use, std::size_t steps_left) {
  if (die.dice.greatest <= 0) return 0;
  if (steps_left == 0) {
    const Ask* ask = use.question ? use.question->as<Ask>() : nullptr;
    if (!use.question || (ask && ask->fold != Fold::sum && !is_one_face(die))) return unbounded;
    if (ask && ask->fold != Fold::sum)
      return ask->fold == Fold::longest_run ? 1 : std::max(std::ceil(use.window.greatest), 1.0);
    return enough_to_pass(use.window, use.worth, extents_.scored(*use.question, std::move(die)).value);
  }
  const Step& step = *use.path[--steps_left];
  if (const auto* keep = step.change<KeepDice>()) {
    if (keep->middle || !is_one_face(die)) return unbounded;
    const double places = std::max(extents_.range(step[Modify::amount]).greatest, 0.0);
    return keep->keeps ? places : places + enough_dice(std::move(die), use, steps_left);
  }
  const auto* sift = step.change<Sift>();
  if (sift && sift->kind == Stage::Kind::unique && is_one_face(die)) return 1;
  // What becomes of a die there depends on the others.
  if (step.change<RerollSome>() || (sift && sift->kind != Stage::Kind::only)) return unbounded;
  return enough_dice(extents_.changed(step, std::move(die)), use, steps_left);
}

double Bounder::enough_dice(const DiceRange& kind, const Want& want) {
  double most = 0;
  for (const PoolUse& use : want.uses)
    most = std::max(most, enough_dice(settled({{}, just(1), {{kind.faces, just(1), kind.die}}}), use, use.path.size()));
  return most;
}

Range Bounder::count_window(const Step& step, const Want& want) {
  const Extent dice = extents_.of(step);
  double more = 0;
  for (const DiceRange& kind : dice.kinds) more = std::max(more, enough_dice(kind, want));
  return between(-unbounded, dice.dice.least + more);
}

StepPtr Bounder::bounded_explosion(const Step& step, const Want& want, Parts parts) {
  RollAgain again = *step.change<RollAgain>();
  const Frame& frame = extents_.frame;
  const Extent dice = extents_.pool(step.part(Modify::pool));
  const Range faces = step.type == Type::number || want.window.empty() ? want.window : any_number();
  // The reading tells of the faces that dice can show, so one that explodes must stay.
  double enough = frame.workspace.explode_depth ? unbounded : 2;
  bool is_deep = false;
  double bits = 0;
  for (const DiceRange& kind : extents_.chained(step, dice)) {
    if (kind.faces.empty()) continue;
    if (kind.die.extra.empty()) enough = unbounded;
    if (enough == unbounded) break;
    // The first roll of a chain, and its last, which may count one less.
    Range ends = between(real(kind.die.extra.min() - 1), real(kind.die.extra.max()));
    for (const DiceRange& first : dice.kinds) ends = hull(ends, first.faces);
    enough = std::max(enough,
                      1 + (again.compounds ? enough_to_pass(faces, ends + ends, kind.faces) : enough_dice(kind, want)));
    const double own = bits_of(kind.die.extra.total());
    is_deep |= (enough - 1) * (own - bits_of(kind.die.shown.total())) > close_depth_bits;
    bits = std::max(bits, own);
  }
  // Plain dice that stay apart count their explosions together.
  const bool are_together = !again.compounds && !again.penetrates && step[Modify::pool].as<Dice>();
  const double chains = dice.dice.greatest < unbounded ? dice.dice.greatest : dice.dice.least + enough;
  const double all_bits = bits * (are_together ? enough + chains : enough * chains);
  const bool is_kept =
      std::ranges::any_of(want.uses, [](const PoolUse& use) { return std::ranges::any_of(use.path, is_keep); });
  const bool is_short = may_go_deep_ && all_bits <= deep_bits(frame.swept > 0, is_kept);
  if (limits::explode_depth.allows(enough) && (!is_deep || is_short)) {
    again.enough = static_cast<std::uint64_t>(enough);
    has_gone_deep_ |= is_deep;
  }
  StepPtr result = remade(step, Modify{again}, std::move(parts));
  // Fewer faces make a keep far quicker. Where hardly any would go, other cells and lines can share the table instead.
  const bool ends = again.enough > 0 || frame.workspace.explode_depth;
  if (!again.compounds || !is_kept || !ends || faces.empty()) return result;
  double top = std::ceil(faces.greatest);
  double highest = 0;
  for (const DiceRange& kind : extents_.changed(step, dice).kinds) {
    top = std::max(top, kind.faces.least);
    highest = std::max(highest, kind.faces.greatest);
  }
  if (!(2 * top < highest) || !limits::outcome.allows(std::abs(top))) return result;
  return remade(step, Modify{Clamp{false}}, {result, make(Constant{static_cast<Outcome>(top)}, {}, step.span)});
}

}  // namespace pipwise::detail::plan
