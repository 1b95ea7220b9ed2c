// A sample is the exact evaluation of a plan in which every roll comes out in just one way. So only what makes chances
// is done anew here; each step that merely uses them is computed as always, and cannot disagree.
#include "plan/exact/sample.hpp"

#include <algorithm>

#include "plan/exact/steps.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {

/// Steps in progress. A recursion that goes deeper is rolled from its table.
constexpr std::size_t deepest_sample = 200;

struct Sampler {
  Picker& picker;
  std::vector<Sample::Step>& steps;
  Frame& frame;
  std::optional<std::size_t> round = {};
  /// The dice and notes so far, which `limits::sample` bounds.
  double listed = 0;

  /// Does some work with sampling switched off, so that it gives whole tables.
  template <class Work>
  auto exactly(const Work& work) {
    const Scoped<Sampler*> off(frame.sampler, nullptr);
    return work();
  }

  /// One outcome of the value, by its chances.
  Value picked(const Value& value) {
    if (value.sum.constant()) return value;
    const Table table = value.sum.table(frame.budget);
    return value_of({value.type, table.outcome(picker.row_of(table))});
  }

  void note(Span span, Cell cell) {
    limits::sample.check(++listed);
    steps.push_back({span, {}, round, {}, text_of(cell, frame.workspace)});
  }

  /// Adds the dice of one roll of a pool, each of which shows one face.
  void roll(const Pool& pool, std::vector<Pool>& dice) {
    frame.budget.spend(pool_part_cost);
    if (const auto* die = pool.as<Die>()) {
      limits::sample.check(++listed);
      return dice.push_back(showing(die->shown.outcome(picker.row_of(die->shown)), 1, *die));
    }
    if (const auto* repeat = pool.as<Pool::Repeat>()) {
      for (Outcome left = repeat->counts.outcome(picker.row_of(repeat->counts)); left > 0; --left)
        roll(repeat->each, dice);
    } else if (const auto* join = pool.as<Pool::Join>()) {
      for (const Pool& part : join->parts) roll(part, dice);
    } else if (const auto* choice = pool.as<Pool::Choice>()) {
      Weight total = 0;
      for (const auto& [chance, each] : choice->cases) total += chance;
      auto found = choice->cases.begin();
      for (Weight left = picker.below(total); left >= found->first; ++found) left -= found->first;
      roll(found->second, dice);
    } else if (const auto* hand = pool.as(Stage::Kind::draw)) {
      deal(fixed_dice(hand->inputs[0]).value(), hand->stage.number, dice);
    } else {
      roll(rolled_out(pool, frame.budget), dice);
    }
  }

  void deal(std::vector<Term> deck, std::uint64_t cards, std::vector<Pool>& dice) {
    for (; cards > 0; --cards) {
      limits::sample.check(++listed);
      frame.budget.spend(pool_part_cost + row_overhead * real(deck.size()));
      auto found = deck.begin();
      for (auto left = static_cast<std::uint64_t>(picker.below(size_of(deck))); left >= found->count; ++found)
        left -= found->count;
      --found->count;
      dice.push_back(showing(found->die.min(), 1));
    }
  }

  /// Rolls the pool, and lists its dice if a span is given.
  TypedPool shown(const TypedPool& pool, std::optional<Span> span) {
    std::vector<Pool> dice;
    roll(pool.pool, dice);
    const TypedPool known{Pool::join(dice), pool.type};
    if (!span) return known;
    std::vector<std::string> faces;
    for (const Pool& die : dice) faces.push_back(text_of({pool.type, die.as<Die>()->shown.min()}, frame.workspace));
    // Several named outcomes have no total.
    const Cell total = or_mistake([&] { return Cell{pool.type, total_of(known, frame).sum.min()}; }, frame);
    note(*span, total.type == Type::mistake ? Cell{Type::number, std::ssize(dice)} : total);
    steps.back().dice = std::move(faces);
    return known;
  }

  /// So many rolls of a formula. Its table, which a reroll would need, is left out if it is too much work.
  TypedPool copies(const Step& formula, Outcome count, Span span) {
    const auto table = [&] { return frame.budget.attempt(0.1, [&] { return faces_of(formula, frame).table; }); };
    const Die kind = count > 0 ? Die::of(exactly(table).value_or(Table())) : Die();
    const auto one = [&](std::size_t /*at*/) {
      const Faces face = faces_of(formula, frame);
      return TypedPool{showing(face.table.min(), 1, kind), face.type};
    };
    limits::sample.check(listed + real(count));
    return joined(Parts(static_cast<std::size_t>(count), seen_as(formula, span)), one, frame);
  }

  TypedPool pool(const Step& step) {
    const auto* dice = step.as<Dice>();
    if (step.as<AsDie>()) return copies(*step.parts[0], 1, step.outer);
    if (dice && (dice->faces == Dice::Faces::formula || dice->faces == Dice::Faces::copies)) {
      const auto count = static_cast<Outcome>(number_of_dice(fixed(*step.parts[0], frame).min(), *step.parts[0]));
      return shown(copies(*step.parts[1], count, step.outer), step.span);
    }
    if (const auto* advantage = step.change<Advantage>()) {
      const auto one = [&](std::size_t /*at*/) {
        const TypedPool own = pool_of(*step.parts[0], frame);
        return most_dice(own.pool) == 1 ? own : TypedPool{showing(total_of(own, frame).sum.min(), 1)};
      };
      return shown({joined({step.parts[0], step.parts[0]}, one, frame).pool.kept({{true, advantage->highest, 1}})},
                   step.outer);
    }
    if (step.as<Bind>()) return pool_of(entered(step), frame);
    TypedPool described = described_pool(step, frame);
    if (step.is_deck || (!step.as<Name>() && !step.rolls && step.names.empty())) return described;
    // The dice of a name are set apart, so that `each` rolls for every one. A deck may have too many for that.
    if (step.as<Name>() || step.as<Meet>()) {
      if (!step.rolls && most_dice(described.pool) > 1000) return described;
      return shown(described, step.as<Meet>() && step.rolls ? std::optional(step.span) : std::nullopt);
    }
    const bool is_news = !step.as<Join>() && !step.as<If>() && !step.as<Pick>();
    return shown(described, is_news ? std::optional(text_of_pool(step)) : std::nullopt);
  }

  /// A modifier is shown with the term before it, or by the name of the definition that it ends.
  static Span text_of_pool(const Step& step) {
    if (!step.as<Modify>()) return step.span;
    const bool is_in_place = step.outer.start <= step.span.start && step.span.end <= step.outer.end;
    return is_in_place ? Span{step.outer.start, step.span.end} : step.outer;
  }

  /// Rolls the name of a binding, and gives its body.
  const Step& entered(const Step& step) {
    const Bind& bind = *step.as<Bind>();
    const Step& rolled = *step.parts[0];
    const std::size_t before = steps.size();
    const Cell cell = cell_of(rolled, frame);
    frame.set(bind.names, cell);
    if (bind.label.text.empty() || (rolled.is_pool && !rolled.rolls && rolled.names.empty())) return *step.parts[1];
    const bool is_listed =
        rolled.is_pool && steps.size() > before && steps.back().dice && steps.back().name.empty() && !rolled.as<Join>();
    if (rolled.is_pool && !is_listed) shown(frame.workspace.rows.pool_of(cell.outcome, frame.budget), rolled.outer);
    if (!rolled.is_pool) note(rolled.outer, cell);
    steps.back().name = bind.label.text;
    return *step.parts[1];
  }

  /// Rolls until the condition of a `given` holds, and keeps only the steps of that last try.
  Value until_passing(const Step& verdicts) {
    for (const std::size_t before = steps.size();;) {
      const double listed_before = listed;
      const Value value = value_of(verdicts, frame);
      if (value.type != Type::rejection) return value;
      listed = listed_before;
      steps.resize(before);
    }
  }

  Value rounds(const Rounds& rounds, const Step& step) {
    Cell state = cell_of(*step.parts[0], frame);
    const Scoped outer(round, round);
    std::vector<Cell> cells;
    for (Outcome finished = 0;; ++finished) {
      frame.set(rounds.state, state);
      frame.set(rounds.counter, {Type::number, finished});
      if (truth_of(*step.parts[1], frame).yes > 0) break;
      round = static_cast<std::size_t>(finished) + 1;
      state = cell_of(*step.parts[2], frame);
    }
    for (const NameId name : rounds.state) cells.push_back(frame.names[name]);
    cells.push_back(frame.names[rounds.counter]);
    return value_of({Type::tuple, frame.workspace.rows.number_of(cells)});
  }

  /// The player chooses by the exact means, knowing the names rolled so far. Only the chosen option is then rolled.
  Value best(const Best& best, const Step& step) {
    const Cell choice = exactly([&] { return best_option(step, frame).choice; });
    if (best.among == Best::Among::formulas) {
      const Step& formula = *step.parts[static_cast<std::size_t>(choice.outcome)];
      const Value value = value_of(formula, frame);
      if (value.type != Type::tuple) note(formula.outer, {value.type, value.sum.min()});
      return value;
    }
    frame.set(best.name, choice);
    const Span nowhere{step.span.start, step.span.start};
    if (choice.type == Type::roll) shown(frame.workspace.rows.pool_of(choice.outcome, frame.budget), nowhere);
    if (choice.type != Type::roll) note(nowhere, choice);
    steps.back().name = best.label.text;
    return value_of(*step.parts.back(), frame);
  }

  Value call(const Call& call, const Step& step) {
    if (frame.depth > deepest_sample) return picked(exactly([&] { return computed(step, frame); }));
    std::vector<Cell> arguments;
    for (const StepPtr& part : step.parts) arguments.push_back(cell_of(*part, frame));
    const Step& body = *plan_of(*call.callee, frame).written;
    const Scoped names(frame.names, std::move(arguments));
    return value_of(body, frame);
  }

  Value value(const Step& step) {
    if (step.is_pool) return picked(total_of(step, frame));
    if (step.as<Bind>()) return value_of(entered(step), frame);
    if (step.as<Retry>()) return until_passing(*step.parts[0]);
    if (step.as<Rounds>()) return rounds(*step.as<Rounds>(), step);
    if (step.as<Best>()) return best(*step.as<Best>(), step);
    if (step.as<Call>()) return call(*step.as<Call>(), step);
    const Value value = picked(computed(step, frame));
    if (step.as<Chance>() || (step.as<Ask>() && !step.as<Ask>()->is_total()))
      note(step.span, {value.type, value.sum.min()});
    return value;
  }
};

Weight Picker::below(const Weight& total) {
  // With 64 bits to spare, the remainder is as good as even.
  Limbs limbs(width_of(total) + 2);
  for (Limb& limb : limbs) limb = static_cast<Limb>(random_());
  return to_weight(limbs) % total;
}

std::size_t Picker::row_of(const Table& table) {
  if (table.size() == 1) return 0;
  Limbs left = to_limbs(below(table.total()));
  std::size_t row = 0;
  for (; compare(left, table.weight(row)) >= 0; ++row) subtract(left, table.weight(row));
  return row;
}

Value sampled(const Step& step, Frame& frame) { return frame.sampler->value(step); }

TypedPool sampled_pool(const Step& step, Frame& frame) { return frame.sampler->pool(step); }

Cell sample(const Plan& plan, std::span<const Outcome> swept, Picker& picker, std::vector<Sample::Step>& steps,
            Workspace& workspace) {
  Frame frame(swept, workspace);
  Sampler sampler{picker, steps, frame};
  frame.sampler = &sampler;
  const Value value = sampler.until_passing(*plan.written);
  return {value.type, value.sum.min()};
}

}  // namespace pipwise::detail::plan
