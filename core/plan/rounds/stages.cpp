// Cuts a round into stages, so that its rolls add their edges and do not multiply them.
//
// Each piece of flat code runs as soon as its names are known. So `x = x - (y > 0) * hit` needs only `y > 0` of `y`,
// and all states with the same `x` share one move; and a die that is only tested is gone by the next stage.
#include "plan/rounds/stages.hpp"

#include <algorithm>

namespace pipwise::detail::plan {
namespace {

/// Each is computed for every node, also where its branch is not taken.
constexpr std::size_t most_pieces = 48;
/// The most by which rolls that join another may multiply its rows.
constexpr double most_joined = 40;

/// Whether it can be computed where it would not have been reached.
bool is_harmless(const Step& step) {
  const auto* chain = step.as<Chain>();
  const auto grows = [](Operator each) { return each == Operator::multiply || each == Operator::power; };
  return !step.can_fail && !(chain && std::ranges::any_of(chain->operators, grows)) &&
         std::ranges::all_of(step.parts, [](const StepPtr& part) { return is_harmless(*part); });
}

struct Stager {
  Round& round;
  const Step& rounds;
  Frame& frame;
  std::vector<Assignment> waiting = {};
  /// By name, the number of rolls after which it is known, from 1.
  std::vector<std::size_t> known = {};
  std::size_t rolls = 1;
  /// By their shapes, the names of those that were taken out.
  KeyIndex shapes{1};
  Parts pieces = {};

  void learn(const Names& names) {
    known.resize(round.new_name);
    for (const NameId name : names) known[name] = rolls;
  }
  bool is_ready(const Step& step) const {
    return std::ranges::all_of(step.names, [&](NameId name) { return name < known.size() && known[name] > 0; });
  }

  /// Takes the dice out of arithmetic on names, so that all states share their table. It stops at a test, which has
  /// fewer outcomes than its dice, and at an endless roll, which is bounded by what is around it.
  StepPtr without_dice(const StepPtr& step) {
    const auto* chain = step->as<Chain>();
    const bool is_open = !step->names.empty() && !step->is_endless && !step->is_pool && step->type < Type::roll;
    Parts parts = step->parts;
    const auto is_dice = [](const StepPtr& part) { return part->is_pool || !is_flat(*part); };
    const auto first = std::ranges::find_if(parts, is_dice);
    if (chain && chain->is_sum() && is_open && is_whole(step->type) && std::ranges::count_if(parts, is_dice) > 1) {
      std::array<std::pair<Chain, Parts>, 2> sums;
      for (auto& [sum, terms] : sums) terms.push_back(make(Constant{0}, {}, step->span));
      for (std::size_t at = 0; at < parts.size(); ++at) {
        auto& [sum, terms] = sums[is_dice(parts[at]) ? 1 : 0];
        sum.operators.push_back(chain->before(at));
        terms.push_back(parts[at]);
      }
      sums[0].first.operators.push_back(Operator::add);
      sums[0].second.push_back(round.assign(make(sums[1].first, sums[1].second, step->span), waiting));
      return make(sums[0].first, sums[0].second, step->span);
    }
    const bool hands_on = chain || step->as<Apply>() || step->as<If>() || step->as<Pick>();
    if (!is_open || !hands_on || std::ranges::count_if(parts, is_dice) != 1 || (*first)->is_pool ||
        step->use_of(static_cast<std::size_t>(first - parts.begin())) != Use::once)
      return round.assign(step, waiting);
    *first = without_dice(*first);
    return with_parts(*step, std::move(parts));
  }

  /// All the flat code that can run now, with the pieces of it that lie within later assignments.
  std::vector<Assignment> take_ready() {
    std::vector<Assignment> ready;
    std::vector<Assignment> later;
    const auto take_piece = [&](const StepPtr& step, bool is_reached) -> StepPtr {
      frame.budget.spend(100);
      if (step->parts.empty() || step->names.empty() || pieces.size() >= most_pieces) return step;
      if (!is_ready(*step) || !is_whole(step->type) || !is_flat(*step) || !(is_reached || is_harmless(*step)))
        return nullptr;
      const std::size_t piece = shapes.index_of(std::array{frame.workspace.shapes.of(*step)});
      if (piece == pieces.size()) learn(pieces.emplace_back(round.assign(step, ready))->names);
      return seen_as(*pieces[piece], step->outer);
    };
    for (Assignment& each : waiting) {
      const bool is_now = is_ready(*each.value) && is_flat(*each.value);
      if (is_now) learn(each.names);
      if (!is_now) each.value = changed(each.value, take_piece);
      (is_now ? ready : later).push_back(std::move(each));
    }
    waiting = std::move(later);
    return ready;
  }

  static void add_new(Names& names, NameId name) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }

  StepPtr tuple_after(const std::vector<Assignment>& list, Names first, const Names& second) const {
    first.insert(first.end(), second.begin(), second.end());
    return code_for(list, first, rounds.span);
  }

  /// The name for the sum of the gains of a stage, if it has any.
  Names gain_of(const std::vector<Assignment>& before, std::vector<Assignment>& after) {
    Parts terms{make(Constant{0, round.tally_type == Type::fraction ? 10 : 1}, {}, rounds.span)};
    for (const auto* list : {&before, &std::as_const(after)}) {
      for (const Assignment& each : *list) {
        if (each.is_gain) terms.push_back(make(Name{each.names[0], each.value->type}, {}, each.value->outer));
      }
    }
    if (terms.size() == 1) return {};
    return round.assign(make(Chain{std::vector(terms.size() - 1, Operator::add)}, terms, rounds.span), after)->names;
  }

  /// Of a roll that has no names and cannot be a mistake.
  double rows_of(const Step& step) const {
    if (!step.names.empty() || step.can_fail || step.explodes || step.is_pool) return unbounded;
    return real(value_of(step, frame).sum.table(frame.budget).size());
  }

  /// Whether a roll has only a few tables, as it goes by nothing but tests.
  bool can_join(const Assignment& roll) const {
    const auto is_test = [&](NameId name) {
      return std::ranges::any_of(pieces,
                                 [&](const StepPtr& each) { return each->type == Type::boolean && each->uses(name); });
    };
    return !roll.is_test && !is_flat(*roll.value) && std::ranges::all_of(roll.value->names, is_test);
  }

  /// The next roll. If it is of no use without another, and one of them is small, they come as one: the nodes between
  /// them would be more than the edges that they save.
  Assignment take_roll() {
    if (waiting.empty()) round.assign(make(Constant{0}, {}, rounds.span), waiting);
    std::vector<Assignment> joined{waiting.front()};
    waiting.erase(waiting.begin());
    Names names = joined[0].names;
    const auto goes_along = [&](const Assignment& other) {
      return can_join(other) && std::ranges::any_of(waiting, [&](const Assignment& user) {
               return uses_any(*user.value, names) && uses_any(*user.value, other.names);
             });
    };
    for (double room = most_joined; can_join(joined[0]);) {
      const auto other = std::ranges::find_if(waiting, goes_along);
      if (other == waiting.end()) break;
      room /= std::min(rows_of(*other->value), joined.size() == 1 ? rows_of(*joined[0].value) : unbounded);
      if (room < 1) break;
      names.insert(names.end(), other->names.begin(), other->names.end());
      joined.push_back(*other);
      waiting.erase(other);
    }
    return joined.size() == 1 ? joined[0] : Assignment{names, code_for(joined, names, rounds.span)};
  }

  RoundStage next_stage() {
    const std::vector<Assignment> before = take_ready();
    RoundStage stage{nullptr, take_roll(), nullptr};
    ++rolls;
    learn(stage.roll.names);
    std::vector<Assignment> after = take_ready();

    Names handed;
    for (const Assignment& each : waiting) {
      for (const NameId name : each.value->names) add_new(handed, name);
    }
    for (const Round::Column& column : round.columns)
      waiting.empty() ? handed.push_back(column.next) : add_new(handed, column.next);
    for (const NameId name : handed) {
      if (known[name] > 0 && !rounds.uses(name)) (known[name] == rolls ? stage.made : stage.kept).push_back(name);
    }
    const Names gain = gain_of(before, after);
    stage.after = tuple_after(after, stage.made, gain);
    stage.key = stage.roll.value->names;
    for (const NameId name : stage.after->names) {
      if (known[name] < rolls) add_new(stage.key, name);
    }
    stage.before = tuple_after(before, stage.kept, stage.key);
    return stage;
  }

  std::vector<RoundStage> run() {
    for (Assignment& each : round.assignments) {
      const bool is_whole = is_flat(*each.value) || each.value->type == Type::tuple || each.is_test;
      if (!is_whole) each.value = without_dice(each.value);
      const bool is_roll = !is_whole && !each.is_gain && each.value->as<Name>();
      is_roll ? void(waiting.back().names = each.names) : waiting.push_back(std::move(each));
    }
    learn(rounds.names);
    for (const Round::Column& column : round.columns) learn({column.name});
    std::vector<RoundStage> stages;
    do {
      stages.push_back(next_stage());
    } while (!waiting.empty());
    std::vector<Round::Column> columns;
    for (const bool is_made : {false, true}) {
      for (const Round::Column& column : round.columns) {
        if ((known[column.next] == rolls) == is_made) columns.push_back(column);
      }
    }
    round.columns = std::move(columns);
    return stages;
  }
};

}  // namespace

std::vector<RoundStage> stages_of(Round& round, const Step& rounds, Frame& frame) {
  return Stager{round, rounds, frame}.run();
}

}  // namespace pipwise::detail::plan
