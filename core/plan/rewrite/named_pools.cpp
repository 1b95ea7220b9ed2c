// A named pool is followed only as far as the body asks about it: `count(p >= 6)` and `highest(p)` need just those two
// numbers. Questions whose own numbers are known are asked together, in one walk with any other pools that they are
// about. The others, as in `count(p = highest(p))`, are asked further down, of the rolls that gave those first answers.
// Only where the body does more with the dice is every sorted roll followed.
#include <algorithm>

#include "plan/rewrite/rewriter.hpp"

namespace pipwise::detail::plan {
namespace {

/// Whether the dice of a part go through the step face by face.
bool is_input(const Step& step, std::size_t at) {
  if (step.as<Draw>()) return at >= Draw::hands.from;
  return step.as<Join>() || step.as<Meet>() || (at == 0 && (step.change<KeepDice>() || step.change<Sift>()));
}

bool has_join(const Step& pool) {
  return pool.as<Join>() ||
         std::ranges::any_of(pool.parts, [](const StepPtr& part) { return part->is_pool && has_join(*part); });
}

/// Takes out of a body the questions about a pool that can be asked before it, and leaves names in their places.
class EarlyQuestions {
 public:
  EarlyQuestions(const Binding& binding, const StepPtr& body, Rewriter& rewriter)
      : pool_(binding.name),
        is_of_one_kind_(!has_join(*binding.value)),
        may_draw_after_(binding.asked.empty() && binding.value->as<Draw>() && !(*binding.value)[Draw::count].rolls),
        known_(body->names),
        rewriter_(rewriter) {
    rest = without_questions(body, Use::once);
  }

  bool need_whole_roll() const { return whole_roll_ || questions.empty(); }

  StepPtr rest;
  Parts questions;
  Names answers;
  Parts others;
  Names other_names;

 private:
  /// How the named pool stands in a question or in another pool.
  struct View {
    /// With the subject in its place.
    StepPtr step;
    /// Whether it is only ever the input of a stage, and whether one of those is more than a keep or a join.
    bool is_in_stages = true;
    bool is_interwoven = false;
  };

  /// `is_summed` says that the step is added up at once, so that it may replace dice.
  StepPtr viewed(const StepPtr& step, bool is_summed, View& view) const {
    if (!step->uses(pool_)) return step;
    if (step->as<Name>()) return make(Subject{pool_, step->type}, {}, step->span);
    const bool replaces = is_summed && (step->as<Each>() || (step->change<RerollSome>() && is_of_one_kind_));
    view.is_in_stages &=
        may_draw_after_ || !step->as<Draw>() ||
        std::ranges::none_of((*step)[Draw::hands], [&](const StepPtr& hand) { return hand->uses(pool_); });
    view.is_interwoven |= step->is_pool && !step->as<Join>() && !step->change<KeepDice>();
    Parts parts = step->parts;
    for (std::size_t at = 0; at < parts.size(); ++at) {
      if (is_input(*step, at) || (at == 0 && (replaces || step->as<Ask>()))) {
        parts[at] = viewed(parts[at], step->as<Ask>() && step->as<Ask>()->fold == Fold::sum, view);
      } else if (parts[at]->is_pool || !(is_input(*step, 0) || replaces || step->as<Ask>() || step->as<Draw>())) {
        view.is_in_stages &= !parts[at]->uses(pool_);
      }
    }
    return rewriter_.rebuilt(*step, std::move(parts));
  }

  /// `may_map` allows a pool that is made face by face, with no dice.
  View view_of(const StepPtr& step, bool may_map) const {
    View view;
    view.step = viewed(step, step->as<Each>() && !step->rolls && may_map, view);
    return view;
  }

  bool has_name(const Step& step) const {
    const auto has = [&](const StepPtr& part) { return has_name(*part); };
    return step.uses(pool_) && (step.as<Name>() || std::ranges::any_of(step.parts, has));
  }

  /// Whether it is known before the body. One that rolls dice of its own must be reached at most once.
  bool is_early(const Step& step, Use use) const {
    if (step.rolls && (use == Use::closed || step.explodes)) return false;
    const bool rolls_numbers = step.as<Ask>() && std::ranges::any_of(step[Ask::numbers], &Step::rolls);
    return !rolls_numbers && !has_name(step) && std::ranges::includes(known_, step.names);
  }

  StepPtr without_questions(const StepPtr& step, Use use) {
    if (!step->uses(pool_)) return step;
    // Named outcomes have a total only where there is one of them, which a guard may see to.
    const bool has_names = step->type == Type::named || (step->type == Type::record && rewriter_.has_named_fields);
    whole_roll_ |= step->as<Name>() || (step->as<Ask>() && has_names && use != Use::once);
    if (const StepPtr taken = use == Use::once ? taken_over(*step) : nullptr)
      return rewriter_.rebuilt(*step, {taken, without_questions(step->part(Bind::body), use)});
    if (step->as<Ask>() || step->change<KeepDice>() || step->change<Sift>() || step->as<Each>()) {
      const View view = view_of(step, true);
      // Dice that are only joined to it are answered better on their own, once its roll is known.
      const bool is_apart = step->rolls && !view.is_interwoven && !before_keeps((*step)[Ask::pool]).as<Name>();
      if (view.is_in_stages && view.step->has_subject && !is_apart && !(step->is_pool && step->rolls)) {
        if (!is_early(*view.step, use)) return with_early_numbers(*step);
        const StepPtr question = step->is_pool ? make(Ask{Fold::roll}, {view.step}, step->span) : view.step;
        return name_for(answer_to(question), *step);
      }
    }
    Parts parts = step->parts;
    for (std::size_t at = 0; at < parts.size(); ++at)
      parts[at] = without_questions(parts[at], std::max(use, step->use_of(at)));
    return rewriter_.rebuilt(*step, std::move(parts));
  }

  /// Where the step binds the answers about other pools, and those involve this one, they all go into one walk. Gives
  /// what it binds then, or null. The answers get new names, since a binding around this one may give the old ones
  /// again.
  StepPtr taken_over(const Step& step) {
    const auto* bind = step.as<Bind>();
    const auto* inner = bind && !bind->is_additive ? step[Bind::value].as<Answers>() : nullptr;
    if (!inner || !step[Bind::value].uses(pool_)) return nullptr;
    Parts parts = step[Bind::value].parts;
    for (StepPtr& part : parts) {
      const View view = view_of(part, false);
      if (!view.is_in_stages) return nullptr;
      part = view.step;
    }
    const Step all(*inner, parts, step.span, step.span);
    if (!is_early(all, Use::once)) return nullptr;
    const auto first_question = parts.begin() + std::ssize(inner->subjects);
    others.insert(others.end(), parts.begin(), first_question);
    other_names.insert(other_names.end(), inner->subjects.begin(), inner->subjects.end());
    questions.insert(questions.end(), first_question, parts.end());
    Tuple row;
    for (std::size_t at = 0; at < bind->names.size(); ++at)
      row.names.push_back(answers.emplace_back(rewriter_.new_name()));
    return make(std::move(row), {}, step.span);
  }

  /// A question that has to wait may hold others that do not.
  StepPtr with_early_numbers(const Step& step) {
    Parts parts = step.parts;
    for (StepPtr& part : parts) {
      if (part->as<Name>() || !part->uses(pool_)) continue;
      part = part->is_pool ? with_early_numbers(*part) : without_questions(part, Use::closed);
    }
    return rewriter_.rebuilt(step, std::move(parts));
  }

  NameId answer_to(const StepPtr& question) {
    const auto [known, is_new] = by_shape_.try_emplace(rewriter_.shapes.of(*question), answers.size());
    if (!is_new && !question->rolls) return answers[known->second];
    questions.push_back(question);
    return answers.emplace_back(rewriter_.new_name());
  }

  NameId pool_;
  bool is_of_one_kind_;
  /// Whether a later hand runs out of cards in all rolls of this one or in none, and so can be drawn in the same walk.
  bool may_draw_after_;
  Names known_;
  Rewriter& rewriter_;
  std::map<Outcome, std::size_t> by_shape_;
  bool whole_roll_ = false;
};

bool is_additive(const Step& step, const Names& answers);

/// Whether a pool is as many independent dice as an additive formula says.
bool has_additive_count(const Step& pool, const Names& answers) {
  const bool changes_each_die = pool.change<RollAgain>() || pool.change<Clamp>();
  if (pool.is_deck || (!pool.as<Dice>() && !changes_each_die && !pool.as<Ask>())) return false;
  const auto is_same_for_each = [&](const StepPtr& part) {
    return (!part->rolls || pool.as<Dice>()) && std::ranges::find_first_of(part->names, answers) == part->names.end();
  };
  if (pool.as<Dice>())
    return std::ranges::all_of(pool[Dice::die], is_same_for_each) && is_additive(pool[Dice::count], answers);
  return std::ranges::all_of(pool[Ask::numbers], is_same_for_each) && has_additive_count(pool[Ask::pool], answers);
}

/// Whether f(a + b) is rolled as f(a) + f(b), where the answers are f's arguments. Hits that each roll to wound are. So
/// `let p = 10d6 in (count(p >= 4))d6 + count(p = 6)` is the sum of ten rolls of the same body for a single die.
bool is_additive(const Step& step, const Names& answers) {
  const auto additive = [&](const StepPtr& part) { return is_additive(*part, answers); };
  const auto is_whole = [](const StepPtr& part) { return part->as<Constant>() && part->type != Type::fraction; };
  if (const auto* name = step.as<Name>()) return std::ranges::count(answers, name->id) > 0;
  if (const auto* apply = step.as<Apply>())
    return apply->operation == Unary::negate && additive(step.part(Apply::operand));
  if (const auto* ask = step.as<Ask>()) return ask->fold == Fold::sum && has_additive_count(step, answers);
  const auto* chain = step.as<Chain>();
  if (!chain) return false;
  if (chain->is_sum()) return std::ranges::all_of(step.parts, additive);
  return chain->operators == std::vector{Operator::multiply} && std::ranges::any_of(step.parts, is_whole) &&
         std::ranges::any_of(step.parts, additive);
}

bool is_sum_of_all(const StepPtr& question) {
  return question->as<Ask>()->fold == Fold::sum && (*question)[Ask::pool].as<Subject>();
}

/// The answers to all that a binding has asked, in the rolls that gave the first few the values that they have.
StepPtr answers_to(const Binding& binding, std::size_t known) {
  Answers all{{binding.name}};
  all.subjects.insert(all.subjects.end(), binding.other_names.begin(), binding.other_names.end());
  Parts parts{binding.value};
  parts.insert(parts.end(), binding.others.begin(), binding.others.end());
  parts.insert(parts.end(), binding.asked.begin(), binding.asked.end());
  const StepPtr step = make(std::move(all), std::move(parts), binding.value->outer);
  const Names names(binding.answers.begin(), binding.answers.begin() + static_cast<std::ptrdiff_t>(known));
  return known == 0 ? step : make(Given{names}, {step}, step->span);
}

StepPtr naming_numbers(const Step& step, std::vector<std::pair<NameId, StepPtr>>& numbers, Rewriter& rewriter) {
  Parts parts = step.parts;
  for (StepPtr& part : parts) {
    if (&before_keeps(*part) != part.get()) part = naming_numbers(*part, numbers, rewriter);
    if (part->is_pool || !part->rolls) continue;
    numbers.emplace_back(rewriter.new_name(), part);
    part = name_for(numbers.back().first, *part);
  }
  return rewriter.rebuilt(step, std::move(parts));
}

}  // namespace

// `count(p >= d6)` becomes `let n = d6 in count(p >= n)`.
StepPtr with_numbers_named(NameId pool, const StepPtr& body, Rewriter& rewriter) {
  return rewriter.replaced(body, pool, [&](const StepPtr& step) -> StepPtr {
    const auto* name =
        step->as<Ask>() && step->rolls && !step->has_subject ? before_keeps((*step)[Ask::pool]).as<Name>() : nullptr;
    if (!name || name->id != pool) return nullptr;
    std::vector<std::pair<NameId, StepPtr>> numbers;
    StepPtr named = naming_numbers(*step, numbers, rewriter);
    for (const auto& [id, number] : numbers) named = bound({{id}}, number, named, step->span);
    return named;
  });
}

// In `let p = 5d6 in count(p = highest(p))`, only `highest(p)` can be asked at once, and its answer gets a name. The
// rest still uses `p`, so the binding sinks on with that question in `asked`. Where it stops, both questions are put to
// the pool, and `Given` keeps the rolls whose highest die is the one that was named.
StepPtr answered(const Binding& binding, const StepPtr& body, Rewriter& rewriter) {
  const EarlyQuestions early(binding, body, rewriter);
  const std::size_t known = binding.asked.size();
  Binding all = binding;
  if (early.need_whole_roll()) {
    if (StepPtr apart = with_members_bound(binding, body, rewriter)) return apart;
    all.asked.push_back(
        make(Ask{Fold::roll}, {make(Subject{binding.name, binding.value->type}, {}, binding.span)}, binding.span));
    return bound({{binding.name}}, known == 0 ? binding.value : answers_to(all, known), body, binding.span);
  }
  all.asked.insert(all.asked.end(), early.questions.begin(), early.questions.end());
  all.answers.insert(all.answers.end(), early.answers.begin(), early.answers.end());
  all.others.insert(all.others.end(), early.others.begin(), early.others.end());
  all.other_names.insert(all.other_names.end(), early.other_names.begin(), early.other_names.end());
  const StepPtr rows = answers_to(all, known);
  Bind bind{early.answers};
  StepPtr rest = early.rest;
  if (rest->uses(binding.name)) {
    all.is_checked = true;
    rest = sunk(all, rest, rewriter);
  } else if (known == 0 && all.others.empty() && !rest->explodes &&
             std::ranges::all_of(early.questions, is_sum_of_all)) {
    bind.is_additive = is_additive(*rest, bind.names);
  }
  return seen_as(*bound(std::move(bind), rows, rest, binding.span), body->outer);
}

}  // namespace pipwise::detail::plan
