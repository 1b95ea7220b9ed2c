#include "notation/builtins.hpp"

#include <algorithm>

#include "messages/en/functions.hpp"
#include "weights/numbers.hpp"

namespace pipwise::detail::notation {
namespace table {

using namespace plan;
using namespace phrases;

StepPtr of_arguments(Form form, const Lowered& call) { return make(std::move(form), call.arguments, call.span); }

/// The numbers of the tests follow the arguments.
StepPtr with_numbers(Form form, const Lowered& call) {
  Parts parts = call.arguments;
  parts.insert(parts.end(), call.numbers.begin(), call.numbers.end());
  return make(std::move(form), std::move(parts), call.span);
}

StepPtr how_many(const StepPtr& dice) { return make(Ask{.counts_all = true}, {dice}, dice->span); }
StepPtr sum_kept(KeepDice keep, const Lowered& call) {
  return make(Ask{}, {of_arguments(Modify{std::move(keep)}, call)}, call.span);
}

template <Unary Operation>
StepPtr applied(const Lowered& call) {
  return of_arguments(Apply{Operation}, call);
}
template <Operator Pick>
StepPtr picked(const Lowered& call) {
  return of_arguments(plan::Chain{std::vector(call.arguments.size() - 1, Pick)}, call);
}
template <Fold Question>
StepPtr asked(const Lowered& call) {
  return of_arguments(Ask{Question}, call);
}
template <Stage::Kind Way>
StepPtr sifted(const Lowered& call) {
  return with_numbers(Modify{Sift{Way, call.tests.passes, call.denies}}, call);
}
template <Best::Among Options>
StepPtr chosen(const Lowered& call) {
  return of_arguments(Best{Options, call.name, call.label}, call);
}
template <Figure::Kind Which>
StepPtr figure(const Lowered& call) {
  return of_arguments(Figure{Which}, call);
}

StepPtr exact(const Lowered& call) { return seen_as(*call.arguments[0], call.span); }
StepPtr highest(const Lowered& call) { return sum_kept({}, call); }
StepPtr lowest(const Lowered& call) { return sum_kept({.highest = false}, call); }
StepPtr nth(const Lowered& call) { return sum_kept({.is_place = true}, call); }
StepPtr middle(const Lowered& call) { return sum_kept({.middle = true}, call); }
StepPtr pairs(const Lowered& call) { return how_many(of_arguments(Meet{call.relation}, call)); }
StepPtr without(const Lowered& call) { return of_arguments(Meet{}, call); }
StepPtr each(const Lowered& call) { return of_arguments(Each{call.name}, call); }
StepPtr draw(const Lowered& call) { return of_arguments(Draw{}, call); }
StepPtr tries(const Lowered& call) { return of_arguments(Tries{}, call); }
StepPtr reroll(const Lowered& call) { return with_numbers(Modify{RerollSome{call.tests.passes, call.denies}}, call); }

StepPtr count(const Lowered& call) {
  if (call.denies) return how_many(sifted<Stage::Kind::only>(call));
  return call.numbers.empty() ? of_arguments(Ask{.counts_all = true}, call) : with_numbers(call.tests, call);
}

using enum Takes;
constexpr Signature several_numbers{.first = number, .second = number, .has_more = true};
constexpr Signature several_options{.first = option, .second = option, .has_more = true};
constexpr Signature one_or_more_dice{.first = ranked_dice, .second = amount, .usual = 1};

// clang-format off
constexpr std::array rows{
    Builtin{"highest", one_or_more_dice, Gives::whole_number, highest, highest_read, highest_help, "highest(4d6, 3)"},
    Builtin{"lowest", one_or_more_dice, Gives::whole_number, lowest, lowest_read, lowest_help, "lowest(4d6, 3)"},
    Builtin{"nth", {ranked_dice, amount}, Gives::whole_number, nth, nth_read, nth_help, "nth(5d10, 2)"},
    Builtin{"count", {dice, nothing, Tested::perhaps}, Gives::whole_number, count,
            count_read, count_help, "count(6d6 >= 5)"},
    Builtin{"matches", {dice}, Gives::whole_number, asked<Fold::largest_set>,
            matches_read, matches_help, "matches(5d6)"},
    Builtin{"straight", {ranked_dice}, Gives::whole_number, asked<Fold::longest_run>,
            straight_read, straight_help, "straight(5d6)"},
    Builtin{"only", {dice, nothing, Tested::always}, Gives::some_dice, sifted<Stage::Kind::only>,
            only_read, only_help, "only(5d6 >= 4)"},
    Builtin{"unique", {dice}, Gives::some_dice, sifted<Stage::Kind::unique>, unique_read, unique_help, "unique(5d6)"},
    Builtin{"matched", {dice, amount, Tested::never, 2}, Gives::some_dice, sifted<Stage::Kind::matched>,
            matched_read, matched_help, "matched(6d6, 3)"},
    Builtin{"middle", one_or_more_dice, Gives::whole_number, middle, middle_read, middle_help, "middle(3d20)"},
    Builtin{"without", {dice, dice_or_total}, Gives::some_dice, without,
            without_read, without_help, "without(4d6, 3d6)"},
    Builtin{"pairs", {ranked_dice, ranked_dice, Tested::against}, Gives::whole_number, pairs,
            pairs_read, pairs_help, "pairs(3d6 > 2d6)"},
    Builtin{"each", {each_die, face}, Gives::new_dice, each, each_read, each_help, "each(x in 4d6: x + 1)"},
    Builtin{"reroll", {dice, amount, Tested::perhaps, largest_outcome}, Gives::new_dice, reroll,
            reroll_read, reroll_help, "reroll(8d6 <= 3, 2)"},
    Builtin{"draw", {amount, deck}, Gives::new_dice, draw, draw_read, draw_help, "draw(7, deck{land:24, other:36})"},
    Builtin{"tries", {trial, amount, Tested::never, 1}, Gives::roll, tries, tries_read, tries_help, "tries(1/128)"},
    Builtin{"mean", {roll}, Gives::figure, figure<Figure::Kind::mean>, mean_read, mean_help, "mean(4d6kh3)"},
    Builtin{"min", several_numbers, Gives::number, picked<Operator::min>, min_read, min_help, "min(d6, 4)"},
    Builtin{"max", several_numbers, Gives::number, picked<Operator::max>, max_read, max_help, "max(d6, d8)"},
    Builtin{"abs", {number}, Gives::number, applied<Unary::abs>, abs_read, abs_help, "abs(d6-d6)"},
    Builtin{"floor", {exact_number}, Gives::whole_number, applied<Unary::floor>, floor_read, floor_help, "floor(d6/2)"},
    Builtin{"ceil", {exact_number}, Gives::whole_number, applied<Unary::ceil>, ceil_read, ceil_help, "ceil(d6/2)"},
    Builtin{"round", {exact_number}, Gives::whole_number, applied<Unary::round>, round_read, round_help, "round(d6/2)"},
    Builtin{"exact", {exact_number}, Gives::number, exact, exact_read, exact_help, "exact(3d6/3)"},
    Builtin{"best", several_options, Gives::option, chosen<Best::Among::formulas>,
            best_read, best_help, "let r = d6 in best(r, d6)"},
    Builtin{"best", {each_number, option}, Gives::option, chosen<Best::Among::numbers>,
            best_number_read, best_number_help, "best(n in 1..3: (n)d6 = 7)"},
    Builtin{"best", {some_dice, option}, Gives::option, chosen<Best::Among::dice>,
            best_dice_read, best_dice_help, "best(k of 3d6: k + (3 - count(k))d6)"},
};
// clang-format on

}  // namespace table

bool Signature::allows(std::size_t arguments) const {
  const std::size_t all = second == Takes::nothing || tested == Tested::against ? 1 : 2;
  return arguments == all || (arguments < all ? usual.has_value() : has_more);
}

std::span<const Builtin> builtins() { return table::rows; }

const Builtin* builtin_called(std::u16string_view name, std::string_view binder) {
  const Builtin* found = nullptr;
  for (const Builtin& function : table::rows) {
    if (std::ranges::equal(function.name, name) && (!found || function.takes.binder() == binder)) found = &function;
  }
  return found;
}

}  // namespace pipwise::detail::notation
