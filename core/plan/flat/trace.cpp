#include "plan/flat/trace.hpp"

namespace pipwise::detail::plan::flat {
namespace {

/// A modifier is shown with the term before it, or by the name of the definition that it ends.
Span text_of_pool(const Step& step) {
  if (!step.as<Modify>()) return step.span;
  const bool is_in_place = step.outer.start <= step.span.start && step.span.end <= step.outer.end;
  return is_in_place && !step.change<Advantage>() ? Span{step.outer.start, step.span.end} : step.outer;
}

bool is_fixed(const Step& step) { return !step.rolls && step.names.empty(); }

/// Whether a pool has other dice than its parts have shown.
bool is_news(const Step& pool) {
  if (pool.is_deck || is_fixed(pool)) return false;
  return pool.as<Dice>() || pool.as<Modify>() || pool.as<Each>() || pool.as<Draw>() || (pool.as<Meet>() && pool.rolls);
}

}  // namespace

void Trace::add(Span span, Type type, Outcome cell, const Hand* dice) {
  constexpr double note_cost = 200;
  double listed = seen_.empty() ? 1 : seen_.back().listed + 1;
  for (const Rows::Like& like : dice ? *dice : Hand()) listed += real(like.count);
  limits::sample.check(listed);
  workspace_.budget.spend(note_cost);
  seen_.push_back({span, type, round_, cell, dice ? std::optional(*dice) : std::nullopt, listed});
}

void Trace::forget(Outcome kept) {
  while (std::ssize(seen_) > kept) seen_.pop_back();
}

void Trace::see_done(const Step& step, Outcome cell, const Hand& hand) {
  if (step.type == Type::roll) {
    // The faces that a test is among need no line of their own.
    if (is_news(step[Ask::pool])) seen_.pop_back();
  } else if (step.is_pool || step.as<Dice>()) {
    if (is_news(step)) add(text_of_pool(step), step.type, 0, &hand);
  } else if (!step.as<Ask>() || !step.as<Ask>()->is_total()) {
    add(step.span, step.type, cell, nullptr);
  }
}

void Trace::see_bound(const Step& step, Outcome cell, const Hand& hand, Outcome before) {
  const std::string& name = step.as<Bind>()->label.content;
  const Step& value = step[Bind::value];
  if (name.empty() || (value.is_pool && is_fixed(value))) return;
  const bool is_listed =
      value.is_pool && std::ssize(seen_) > before && seen_.back().dice && !seen_.back().name && !value.as<Join>();
  if (!is_listed) add(value.outer, value.type, cell, value.is_pool ? &hand : nullptr);
  seen_.back().name = &name;
}

void Trace::see(const Op& note, Registers& own) {
  const Step& step = *note.step;
  const Outcome cell = own.words[note.a];
  const Hand& hand = own.hands[note.a];
  switch (static_cast<Moment>(note.detail)) {
    case Moment::done:
      return see_done(step, cell, hand);
    case Moment::bound:
      return see_bound(step, cell, hand, own.words[note.b]);
    case Moment::chosen:
      if (const Best& best = *step.as<Best>(); best.among != Best::Among::formulas) {
        const bool has_dice = best.among == Best::Among::dice;
        add({step.span.start, step.span.start}, has_dice ? step[Best::pool].type : Type::number, cell,
            has_dice ? &hand : nullptr);
        seen_.back().name = &best.label.content;
      } else if (step.type != Type::tuple) {
        add(step.parts[static_cast<std::size_t>(own.words[note.b])]->outer, step.type, cell, nullptr);
      }
      return;
    case Moment::mark:
      own.words[note.to] = std::ssize(seen_);
      own.words[note.to + 1] = round_;
      return;
    case Moment::forget:
      return forget(cell);
    case Moment::round:
      round_ = cell + 1;
      return;
    case Moment::last_round:
      round_ = own.words[note.a + 1];
  }
}

void Trace::write(std::vector<Sample::Step>& steps) {
  const Arithmetic& arithmetic = workspace_.arithmetic;
  Frame frame({}, workspace_);
  for (Seen& seen : seen_) {
    Sample::Step& step = steps.emplace_back(Sample::Step{seen.span, seen.name ? *seen.name : "", {}, {}, {}});
    if (seen.round > 0) step.round = static_cast<std::size_t>(seen.round);
    if (seen.dice) {
      step.dice.emplace();
      for (const auto& [kind, face, count] : *seen.dice) {
        for (Outcome left = count; left > 0; --left) step.dice->push_back(arithmetic.text_of(face, seen.type));
      }
      // Several named outcomes have no total.
      seen.cell = or_mistake([&] { return machine_.total_of(*seen.dice, seen.type); }, frame);
    }
    step.value = is_mistake(seen.cell) ? std::to_string(step.dice->size()) : arithmetic.text_of(seen.cell, seen.type);
  }
}

}  // namespace pipwise::detail::plan::flat
