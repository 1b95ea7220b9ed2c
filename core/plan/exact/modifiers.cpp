#include <algorithm>

#include "messages/en/values.hpp"
#include "plan/exact/steps.hpp"
#include "pool/measures.hpp"

namespace pipwise::detail::plan {
namespace {

/// More faces than this are described by their test, not listed.
constexpr std::size_t most_noted_faces = 200;

std::vector<Keep> rules_of(const KeepDice& keep, Outcome count, const Step& step) {
  if (!keep.is_place) return {{keep.keeps, keep.highest, number_of_dice(count, step[Modify::amount]), keep.middle}};
  const auto place = static_cast<std::uint64_t>(std::max<Outcome>(count, 0));
  return {{true, keep.highest, place}, {false, keep.highest, place == 0 ? 0 : place - 1}};
}

struct Changed {
  const Pool& pool;
  const Step& step;
  Numbers numbers;
  Frame& frame;

  FaceTest test_of(const Test& test, bool denies, Numbers own) const {
    const FaceTest passes = face_test(test, own, frame);
    return [passes, denies](Outcome face) { return !passes || passes(face) != denies; };
  }

  Pool operator()(const Sift& sift) const {
    if (sift.kind == Stage::Kind::only) return pool.through({sift.kind, 0, test_of(sift.test, sift.denies, numbers)});
    return pool.through({sift.kind, numbers.empty() ? 0 : number_of_dice(numbers[0], step[Modify::amount])});
  }

  /// Symbols go in the order in which the test lists them. Where it lists none and that could matter, it is refused.
  Score rank_of(const RerollSome& some, const FaceTest& test) const {
    const std::vector<Outcome> faces = faces_of(pool, frame.budget);
    const bool is_limited = numbers[0] > 0 && real(numbers[0]) < most_dice(pool);
    if (!is_limited || std::ranges::count_if(faces, test) < 2) return {};
    check_order(some);
    return [order = std::vector(numbers.begin() + 1, numbers.end())](Outcome face) {
      return std::ranges::find(order, face) - order.begin();
    };
  }

  Pool operator()(const RerollSome& some) const {
    const FaceTest test = test_of(some.test, some.denies, numbers.subspan(1));
    return reroll_some(pool, test, number_of_dice(numbers[0], step[Modify::amount]),
                       step.type == Type::number ? Score() : rank_of(some, test), frame.budget);
  }

  Pool operator()(const KeepDice& keep) const {
    if (keep.if_none_left && real(numbers[0]) >= fewest_dice(pool)) throw Failure(*keep.if_none_left->content);
    return pool.kept(rules_of(keep, numbers[0], step));
  }

  Pool operator()(const Clamp& bound) const {
    return bound.raises ? clamp(pool, numbers[0], largest_outcome, frame.budget)
                        : clamp(pool, -largest_outcome, numbers[0], frame.budget);
  }

  Pool operator()(const MergeFaces& merge) const {
    if (merge.readings_shape || (merge.needs_one_kind && common_kind(pool, {}, frame.budget).bare.empty())) return pool;
    std::vector<FaceTest> tests;
    Numbers rest = numbers;
    for (const Test& test : merge.each) {
      tests.push_back(face_test(test, rest, frame));
      rest = rest.subspan(numbers_in(test));
    }
    // No test changes but beside one of its numbers.
    std::vector<Outcome> edges;
    for (const Outcome number : numbers.first(merge.keeps_order ? numbers.size() : 0))
      edges.insert(edges.end(), {number - 1, number, number + 1});
    const auto are_alike = [&](Outcome one, Outcome other) {
      frame.budget.spend(row_overhead * real(tests.size() * (edges.size() + 1)));
      const auto is_like_one = [&](Outcome face) {
        face = std::clamp(face, std::min(one, other), std::max(one, other));
        return std::ranges::all_of(tests, [&](const FaceTest& test) { return test(face) == test(one); });
      };
      return is_like_one(other) && std::ranges::all_of(edges, is_like_one);
    };
    return with_faces_merged(pool, are_alike, frame.budget);
  }

  Pool operator()(const Advantage& advantage) const {
    if (step[Modify::pool].as<Each>() || step[Modify::pool].as<Draw>()) check_kind({});
    const Pool one = pool.as<Die>() ? pool : Pool(Die::of(answer({pool}, frame.budget).table(frame.budget)));
    return one.repeated(2).kept({{true, advantage.highest, 1}});
  }

  Pool operator()(const RollAgain& again) const {
    const FaceTest test = face_test(again.test, numbers, frame);
    if (again.notes_faces && step.type == Type::number) note_faces(step.span.start, pool, test, frame);
    if (!again.explodes) return reroll(pool, test, again.once, frame.budget);
    const std::optional<std::uint64_t> most = frame.workspace.explode_depth;
    const bool ends = again.once && most != 0;
    return explode(pool, {test, ends ? 1 : most, again.compounds, again.penetrates, ends, again.enough}, frame.budget);
  }
};

}  // namespace

std::uint64_t number_of_dice(Outcome count, const Step& formula) {
  if (count < 0) fail(ErrorKind::value, say(negative_count, {count}), formula.outer, negative_count_hint);
  return static_cast<std::uint64_t>(count);
}

void check_order(const RerollSome& some) {
  const auto is_listed = [](const Clause& clause) { return clause.relation == Relation::equal && !clause.is_among; };
  if (some.denies || some.test.empty() || !std::ranges::all_of(some.test, is_listed))
    fail(ErrorKind::value, which_first, {}, which_first_hint);
}

FaceTest face_test(const Test& test, Numbers numbers, const Frame& frame) {
  if (test.empty()) return {};
  Test plain;
  std::vector<Outcome> bounds;
  for (const Clause& clause : test) {
    const Numbers own = numbers.first(clause.has_last ? 2 : 1);
    numbers = numbers.subspan(own.size());
    if (clause.is_among) {
      for (const Rows::Like& dice : frame.workspace.rows.dice_of(own[0])) bounds.push_back(dice.face);
    } else {
      bounds.insert(bounds.end(), own.begin(), own.end());
    }
    plain.resize(plain.size() + (clause.is_among ? frame.workspace.rows.dice_of(own[0]).size() : 1), clause);
  }
  return [plain, bounds](Outcome face) {
    std::size_t first = 0;
    return passes(plain, first,
                  [&](Relation relation, std::size_t at) { return holds(relation, sign_of(face - bounds[at])); });
  };
}

void note_faces(std::size_t place, const Pool& pool, const FaceTest& test, Frame& frame) {
  Tally faces(1, frame.budget);
  const auto note = [&](const Die& die) {
    frame.budget.spend(cost_of_pass(die.shown));
    for (const Outcome face : die.shown.outcomes()) {
      const bool passes = test ? test(face) : !die.bare.empty() && face == die.bare.max();
      if (passes && faces.size() <= most_noted_faces) faces[face][0] = 1;
    }
  };
  each_die(pool, note, frame.budget);
  // Unlike dice each explode on their own top face, not on all of those faces.
  if (faces.size() > (test ? most_noted_faces : 1)) return;
  const Table sorted = faces.finish();
  frame.faces.try_emplace(place, sorted.outcomes().begin(), sorted.outcomes().end());
}

Accuracy each_outcome(const Step& step, const Callback<void(Numbers, const Weight&)>& visit, Frame& frame) {
  std::vector<Table> tables;
  double ways = 1;
  Accuracy accuracy;
  for (const StepPtr& formula : step[Ask::numbers]) {
    tables.push_back(faces_of(*formula, frame));
    ways *= real(tables.back().size());
    accuracy += tables.back().accuracy();
  }
  limits::pool.check(ways);
  frame.budget.spend(ways * pool_part_cost);
  std::vector<Outcome> numbers(tables.size());
  for (std::size_t way = 0; real(way) < ways; ++way) {
    Weight chance = 1;
    for (std::size_t at = 0, rest = way; at < tables.size(); rest /= tables[at++].size()) {
      numbers[at] = tables[at].outcome(rest % tables[at].size());
      chance *= tables[at].count(rest % tables[at].size());
    }
    visit(numbers, chance);
  }
  return accuracy;
}

Pool modified(const Modify& modify, const Step& step, Frame& frame) {
  const Pool dice = pool_of(step[Modify::pool], frame);
  std::vector<std::pair<Weight, Pool>> cases;
  Accuracy changed;
  const auto change_with = [&](Numbers numbers, const Weight& chance) {
    cases.emplace_back(chance, std::visit(Changed{dice, step, numbers, frame}, modify.change));
    changed = worst(changed, cases.back().second.accuracy());
  };
  const Accuracy numbers = each_outcome(step, change_with, frame);
  return Pool::choice(std::move(cases)).with(changed + numbers);
}

}  // namespace pipwise::detail::plan
