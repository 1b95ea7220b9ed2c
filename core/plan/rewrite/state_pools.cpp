// Holds a pool in the state of rounds as what is asked of it.
//
// Faces that no test tells apart become one face of the dice themselves, so that a reroll keeps to the faces that are
// left. `from p = 10d6 repeat p = reroll(p < 6) until count(p = 6) = 10` then has 11 states, and not 3,003. All dice
// that can meet in a pool are merged by the same tests, so those of one kind stay so.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

bool leads_to_pool_in_state(const Step& step) {
  if (!step.as<Bind>()) return false;
  const auto* rounds = step[Bind::value].as<Rounds>();
  return rounds ? std::ranges::any_of(rounds->words.content, [](const auto& word) { return word.second.is_pool; })
                : leads_to_pool_in_state(step[Bind::body]);
}

/// Whether a pool is new dice, each rolled on its own.
bool is_new(const Step& pool) {
  if (pool.as<Join>()) return std::ranges::all_of(pool.parts, [](const StepPtr& part) { return is_new(*part); });
  if (const auto* again = pool.change<RollAgain>()) return !again->explodes && is_new(pool[Modify::pool]);
  return (pool.as<Dice>() || pool.as<AsDie>()) && !pool.is_deck;
}

/// Follows the dice of one name to all that they come from and go to.
struct FaceMerger {
  struct Asked {
    MergeFaces tests;
    Parts numbers;
    /// Whether some of the dice are picked by their order, and whether any are rolled again.
    bool picks = false;
    bool rerolls = false;
    /// The places where dice come in. One that may have other dice each time counts twice.
    int sources = 0;
  };

  const StepPtr& whole;
  Names held;
  Rewriter& rewriter;
  /// In this pass, and in the one before.
  Asked asked = {};
  Asked known = {};
  bool is_sound = true;

  /// The whole as it is, if more is asked of the dice than fixed tests.
  StepPtr merged() {
    StepPtr step;
    for (std::size_t size = 0;
         is_sound && (std::exchange(size, held.size()) != held.size() || known.tests != asked.tests);) {
      known = std::exchange(asked, {});
      step = visit(whole, false);
      // Which of two merged dice is the lower would decide what kind is rolled again.
      asked.tests.needs_one_kind = asked.picks && asked.rerolls;
    }
    return is_sound && !(asked.tests.needs_one_kind && asked.sources > 1) ? step : whole;
  }

  bool is_held(NameId name) const { return std::ranges::count(held, name) > 0; }
  bool is_fixed(const Step& step) const { return std::ranges::includes(whole->names, step.names); }

  bool has_held_dice(const Step& pool) const {
    const auto has = [&](const StepPtr& part) { return has_held_dice(*part); };
    return pool.is_pool && (pool.as<Name>() ? is_held(pool.names[0]) : std::ranges::any_of(pool.parts, has));
  }

  /// Gives the numbers after those of the test.
  std::span<const StepPtr> add(const Test& test, std::span<const StepPtr> numbers) {
    if (!test.empty()) asked.tests.each.push_back(test);
    for (const StepPtr& number : numbers.first(numbers_in(test))) {
      is_sound &= is_fixed(*number) && !number->rolls && !number->can_fail && number->type != Type::fraction &&
                  number->type <= Type::record;
      asked.numbers.push_back(number);
    }
    return numbers.subspan(numbers_in(test));
  }

  /// Notes what a step asks of the merged dice that go through it.
  void pass(const Step& step) {
    const auto* sift = step.change<Sift>();
    const auto* some = step.change<RerollSome>();
    const auto* again = step.change<RollAgain>();
    const auto* most = some ? step[Modify::amount].as<Constant>() : nullptr;
    const bool picks = step.change<KeepDice>() || (some && (!most || most->numerator < largest_outcome));
    asked.tests.keeps_order |= asked.picks |= picks;
    asked.rerolls |= some || again;
    const Test* test = some ? &some->test : sift && sift->kind == Stage::Kind::only ? &sift->test : nullptr;
    if (again && !again->explodes && !again->notes_faces) test = &again->test;
    if (test) add(*test, step[Ask::numbers].subspan(some ? 1 : 0));
    is_sound &= picks ? step.type == Type::number : test || step.as<Join>() || step.as<If>() || step.as<Pick>();
  }

  /// For a part that is the face of one held die, and is tested, as in `lowest(p) = 6`. Else null.
  StepPtr tested_face(const Step& step, std::size_t at) {
    const Step& face = *step.parts[at];
    const Step& kept = face.before_total();
    const auto* keep = kept.change<KeepDice>();
    const auto* amount = keep ? kept[Modify::amount].as<Constant>() : nullptr;
    if (!amount || !keep->keeps || !(keep->is_place || *amount == Constant{1}) || !has_held_dice(kept)) return nullptr;
    std::span numbers = std::span(step.parts).subspan(at == 0 ? 1 : 0);
    if (const auto* compare = step.as<Compare>()) {
      const bool splits_below = holds(compare->relation, at == 0 ? 1 : -1) == holds(compare->relation, 0);
      add({{!has_order(compare->relation) ? Relation::equal
            : splits_below                ? Relation::less
                                          : Relation::greater}},
          numbers);
    } else {
      for (const Test& test : step.as<Match>()->tests) numbers = add(test, numbers);
    }
    asked.tests.keeps_order = true;
    const StepPtr die = rewriter.with(kept, Modify::pool, visit(kept.part(Modify::pool), true));
    return face.is_pool ? die : rewriter.with(face, Ask::pool, die);
  }

  /// A part that some names hold: all of them with merged faces, or none.
  StepPtr named(const StepPtr& part, const Names& names) {
    const bool is_merged = has_held_dice(*part) || std::ranges::find_first_of(names, held) != names.end();
    for (const NameId name : names) {
      if (is_merged && !is_held(name)) held.push_back(name);
    }
    return visit(part, is_merged);
  }

  /// A first or a next state of the rounds that are bound.
  StepPtr state(const Step& step, const Step& binding) {
    if (step.as<Bind>()) return rewriter.rebuilt(step, {bound_value(step), state(step[Bind::body], binding)});
    Parts cells;
    for (const StepPtr& cell : step.parts)
      cells.push_back(named(cell, {binding.binds[cells.size()], binding[Bind::value].binds[cells.size()]}));
    return rewriter.rebuilt(step, std::move(cells));
  }

  StepPtr bound_value(const Step& binding) {
    const Step& value = binding[Bind::value];
    if (!value.as<Rounds>()) return named(binding.part(Bind::value), binding.binds);
    return rewriter.rebuilt(value, {state(value[Rounds::start], binding), visit(value.part(Rounds::stop), false),
                                    state(value[Rounds::next], binding)});
  }

  /// With `is_merged`, the step is a pool whose dice meet those of the held names.
  StepPtr visit(const StepPtr& step, bool is_merged) {
    if (!is_sound) return step;
    if (step->as<Bind>())
      return rewriter.rebuilt(*step, {bound_value(*step), visit(step->part(Bind::body), is_merged)});
    const bool is_source =
        is_merged && step->is_pool && (step->as<Name>() ? is_fixed(*step) : !step->as<Join>() && is_new(*step));
    if (step->as<Name>() && !is_source) {
      if (is_merged && !is_held(step->names[0])) held.push_back(step->names[0]);
      is_sound = is_merged ? step->is_pool : !is_held(step->names[0]);
      return step;
    }
    if (is_merged && !is_source) pass(*step);
    const auto* ask = step->as<Ask>();
    const bool counts = ask && ask->fold == Fold::sum && !ask->is_total() && has_held_dice((*step)[Ask::pool]);
    if (counts) add(ask->fails, add(ask->passes, (*step)[Ask::numbers]));
    Parts parts = step->parts;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      const StepPtr face = step->as<Compare>() || (step->as<Match>() && at == 0) ? tested_face(*step, at) : nullptr;
      const bool gives_dice = step->as<Join>() || (at == 0) != (step->as<If>() || step->as<Pick>());
      parts[at] = face ? face : visit(parts[at], gives_dice && (counts || (is_merged && !is_source)));
    }
    StepPtr own = parts == step->parts ? step : rewriter.rebuilt(*step, std::move(parts));
    // These dice never explode, so `ro` need not make a new kind of them in each round.
    if (const auto* again = step->change<RollAgain>(); is_sound && is_merged && !is_source && again && again->once) {
      parts = own->parts;
      parts.insert(parts.begin() + 1, make(Constant{largest_outcome}, {}, step->span));
      return seen_as(*make(Modify{RerollSome{again->test, false}}, std::move(parts), step->span), step->outer);
    }
    if (!is_source) return own;
    asked.sources += is_fixed(*step) ? 1 : 2;
    parts = known.numbers;
    parts.insert(parts.begin(), own);
    return make(Modify{known.tests}, std::move(parts), step->outer);
  }
};

}  // namespace

StepPtr with_state_pools_merged(StepPtr binding, Rewriter& rewriter) {
  const Step& value = (*binding)[Bind::value];
  if (!(value.is_pool || value.as<Rounds>()) || !leads_to_pool_in_state(*binding)) return binding;
  for (const NameId name : Names(binding->binds)) binding = FaceMerger{binding, {name}, rewriter}.merged();
  return binding;
}

}  // namespace pipwise::detail::plan
