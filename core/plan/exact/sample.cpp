// A sample is the exact evaluation of a plan in which every roll comes out in just one way. So only what makes chances
// is done anew here; each step that merely uses them is computed as always, and cannot disagree.
#include "plan/exact/sample.hpp"

#include "plan/exact/steps.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {

/// Steps in progress. A recursion that goes deeper is rolled from its table.
constexpr std::size_t deepest_sample = 200;

struct Tracer {
  Picker& picker;
  std::vector<Sample::Step>& steps;
  Frame& frame;
  Throw thrown = {};
  std::optional<std::size_t> round = {};
  /// The dice and notes so far, which `limits::sample` bounds.
  double listed = 0;

  /// Does some work with sampling switched off, so that it gives whole tables.
  template <class Work>
  auto exactly(const Work& work) {
    const Scoped<Tracer*> off(frame.sampler, nullptr);
    return work();
  }

  /// One outcome of the value, by its chances.
  Value picked(const Value& value) {
    if (value.sum.constant()) return value;
    const Table table = value.sum.table(frame.budget);
    const Outcome outcome = table.outcome(picker.row_of(table));
    if (value.denominator != 1) return frame.arithmetic.decimal(outcome, value.denominator);
    return frame.arithmetic.single(outcome, value.type);
  }

  void note(Span span, Outcome cell, Type type) {
    limits::sample.check(++listed);
    steps.push_back({span, {}, round, {}, frame.arithmetic.text_of(cell, type)});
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
  Pool shown(const Pool& pool, Type type, std::optional<Span> span) {
    std::vector<Pool> dice;
    roll(pool, dice);
    Pool known = Pool::join(dice);
    if (!span) return known;
    std::vector<std::string> faces;
    for (const Pool& die : dice) faces.push_back(frame.arithmetic.text_of(die.as<Die>()->shown.min(), type));
    // Several named outcomes have no total.
    const Outcome total = or_mistake([&] { return total_of(known, type, frame).sum.min(); }, frame);
    is_mistake(total) ? note(*span, std::ssize(dice), Type::number) : note(*span, total, type);
    steps.back().dice = std::move(faces);
    return known;
  }

  /// So many rolls of a formula. Its table, which a reroll would need, is left out if it is too much work.
  Pool copies(const Step& formula, std::uint64_t count) {
    const auto table = [&] { return frame.budget.attempt(0.1, [&] { return faces_of(formula, frame); }); };
    const Die kind = count > 0 ? Die::of(exactly(table).value_or(Table())) : Die();
    limits::sample.check(listed + real(count));
    return joined(static_cast<std::size_t>(count),
                  [&](std::size_t /*at*/) { return showing(faces_of(formula, frame).min(), 1, kind); });
  }

  Pool pool(const Step& step) {
    const auto* dice = step.as<Dice>();
    if (step.as<AsDie>()) return copies(step[AsDie::value], 1);
    if (dice && dice->has_formula()) {
      const std::uint64_t count = number_of_dice(fixed(step[Dice::count], frame).min(), step[Dice::count]);
      return shown(copies(step[Dice::formula], count), step.type, step.span);
    }
    if (const auto* advantage = step.change<Advantage>()) {
      const auto one = [&](std::size_t /*at*/) {
        const Pool own = pool_of(step[Modify::pool], frame);
        return most_dice(own) == 1 ? own : showing(total_of(own, step.type, frame).sum.min(), 1);
      };
      return shown(joined(2, one).kept({{true, advantage->highest, 1}}), step.type, step.outer);
    }
    if (step.as<Bind>()) return pool_of(entered(step), frame);
    if (thrown && (step.change<RollAgain>() || step.change<RerollSome>()))
      return shown(thrown(exactly([&] { return described_pool(step, frame); })), step.type, {});
    Pool described = described_pool(step, frame);
    if (step.is_deck || (!step.as<Name>() && !step.rolls && step.names.empty())) return described;
    if (thrown && (dice || step.as<Draw>())) described = thrown(described);
    // The dice of a name are set apart, so that `each` rolls for every one. A deck may have too many for that.
    if (step.as<Name>() || step.as<Meet>()) {
      if (!step.rolls && most_dice(described) > 1000) return described;
      return shown(described, step.type, step.as<Meet>() && step.rolls ? std::optional(step.span) : std::nullopt);
    }
    const bool is_news = !step.as<Join>() && !step.as<If>() && !step.as<Pick>();
    return shown(described, step.type, is_news ? std::optional(text_of_pool(step)) : std::nullopt);
  }

  Value total_of_fractions(const Dice& dice, const Step& step) {
    Value total;
    std::vector<std::string> faces;
    for (auto left = number_of_dice(fixed(step[Dice::count], frame).min(), step[Dice::count]); left > 0; --left) {
      limits::sample.check(++listed);
      const Value rolled = picked(one_die_of(dice, step, frame));
      const Value one = frame.arithmetic.single(rolled.sum.min(), rolled.type);
      faces.push_back(frame.arithmetic.text_of(one.sum.min(), one.type));
      total = frame.arithmetic.apply(Operator::add, total, one, true);
    }
    note(step.span, total.sum.min(), total.type);
    steps.back().dice = std::move(faces);
    return total;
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
    const Step& rolled = step[Bind::value];
    const std::size_t before = steps.size();
    const Outcome cell = cell_of(rolled, frame);
    frame.set(bind.names, cell, rolled.type);
    if (bind.label.content.empty() || (rolled.is_pool && !rolled.rolls && rolled.names.empty()))
      return step[Bind::body];
    const bool is_listed =
        rolled.is_pool && steps.size() > before && steps.back().dice && steps.back().name.empty() && !rolled.as<Join>();
    if (rolled.is_pool && !is_listed)
      shown(frame.workspace.rows.pool_of(cell, frame.budget), rolled.type, rolled.outer);
    if (!rolled.is_pool) note(rolled.outer, cell, rolled.type);
    steps.back().name = bind.label.content;
    return step[Bind::body];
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
    Outcome state = cell_of(step[Rounds::start], frame);
    const Scoped outer(round, round);
    std::vector<Outcome> cells;
    for (Outcome finished = 0;; ++finished) {
      frame.set(rounds.state, state);
      frame.set(rounds.counter, finished);
      if (truth_of(step[Rounds::stop], frame).yes > 0) break;
      round = static_cast<std::size_t>(finished) + 1;
      state = cell_of(step[Rounds::next], frame);
    }
    for (const NameId name : rounds.state) cells.push_back(frame.names[name]);
    cells.push_back(frame.names[rounds.counter]);
    return {Sum(frame.workspace.rows.number_of(cells)), Type::tuple};
  }

  /// The player chooses by the exact means, knowing the names rolled so far. Only the chosen option is then rolled.
  Value best(const Best& best, const Step& step) {
    const Outcome choice = exactly([&] { return best_option(step, frame).choice; });
    if (best.among == Best::Among::formulas) {
      const Step& formula = *step.parts[static_cast<std::size_t>(choice)];
      const Value value = value_of(formula, frame);
      if (value.type != Type::tuple) note(formula.outer, value.sum.min(), value.type);
      return value;
    }
    frame.set(best.name, choice);
    const Span nowhere{step.span.start, step.span.start};
    if (best.among == Best::Among::dice)
      shown(frame.workspace.rows.pool_of(choice, frame.budget), step[Best::pool].type, nowhere);
    if (best.among == Best::Among::numbers) note(nowhere, choice, Type::number);
    steps.back().name = best.label.content;
    return value_of(step[Best::option], frame);
  }

  Value call(const Call& call, const Step& step) {
    if (frame.depth > deepest_sample) return picked(exactly([&] { return computed(step, frame); }));
    std::vector<Outcome> arguments;
    for (const StepPtr& part : step.parts) arguments.push_back(cell_of(*part, frame));
    const Step& body = *plan_of(*call.callee, frame).written;
    const Scoped names(frame.names, std::move(arguments));
    return value_of(body, frame);
  }

  Value value(const Step& step) {
    if (step.is_pool) return picked(total_of(step, frame));
    if (step.as<Dice>()) return total_of_fractions(*step.as<Dice>(), step);
    if (step.as<Bind>()) return value_of(entered(step), frame);
    // The faces that a test is among need no line of their own.
    if (step.as<Ask>() && step.type == Type::roll) return ways_of(step[Ask::pool][Modify::pool], frame);
    if (step.as<Retry>()) return until_passing(step[Retry::verdicts]);
    if (step.as<Rounds>()) return rounds(*step.as<Rounds>(), step);
    if (step.as<Best>()) return best(*step.as<Best>(), step);
    if (step.as<Call>()) return call(*step.as<Call>(), step);
    const Value value =
        picked(step.as<Tries>() ? exactly([&] { return computed(step, frame); }) : computed(step, frame));
    if (step.as<Chance>() || step.as<Tries>() || (step.as<Ask>() && !step.as<Ask>()->is_total()))
      note(step.span, value.sum.min(), value.type);
    return value;
  }
};

Weight Picker::below(const Weight& total) {
  has_picked_ = has_picked_ || total > 1;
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

Pool sampled_pool(const Step& step, Frame& frame) { return frame.sampler->pool(step); }

Value sample(const Plan& plan, std::span<const Outcome> swept, Picker& picker, std::vector<Sample::Step>& steps,
             Workspace& workspace) {
  Frame frame(swept, workspace);
  Tracer sampler{picker, steps, frame};
  frame.sampler = &sampler;
  return sampler.until_passing(*plan.written);
}

Outcome sample_with(const Throw& thrown, const Step& step, Picker& picker, Frame& frame) {
  std::vector<Sample::Step> unused;
  Tracer sampler{picker, unused, frame, thrown};
  const Scoped on(frame.sampler, &sampler);
  return cell_of(step, frame);
}

}  // namespace pipwise::detail::plan
