/// How each kind of step is computed.
///
/// Tables, sums and pools carry their accuracy through all that is made from them. Where a step takes only numbers or
/// chances out of one, it adds that one's accuracy to its own value.
#pragma once

#include "distribution/output.hpp"
#include "plan/exact/exact.hpp"
#include "pool/modifiers.hpp"
#include "pool/questions.hpp"
#include "support/callback.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::plan {

/// Past every outcome.
inline constexpr Outcome first_mistake = largest_outcome + 1;
inline bool is_mistake(Outcome cell) { return cell >= first_mistake; }

class RoundRules;

struct Calls {
  struct Begun {
    Callee* callee;
    std::vector<Outcome> arguments;
    auto operator<=>(const Begun&) const = default;
  };

  /// Those in progress, from the outermost.
  std::vector<Begun> begun;
  /// Nothing for those in progress, and the value of those that are finished and were put off or handed a deck.
  std::map<Begun, std::optional<Value>> known;
  double bytes = 0;
};

/// One formula in the middle of being computed.
struct Frame {
  Frame(std::span<const Outcome> swept, Workspace& workspace);

  void set(NameId name, Outcome cell);
  /// They take a tuple apart.
  void set(const Names& several, Outcome row, Type type = Type::tuple);

  Workspace& workspace;
  Budget& budget;
  Arithmetic& arithmetic;
  /// The _cell_ of each name: the one outcome that it holds, as its type has them. The first `swept` of them are those
  /// of a `for`.
  std::vector<Outcome> names;
  std::size_t swept;
  /// Those of the `Answers` in progress, each with a `rolled` stage.
  std::vector<std::pair<NameId, Pool>> subjects;
  NotedFaces faces;
  /// What the cells from `first_mistake` on stand for.
  std::vector<Failure> mistakes;
  /// The steps in progress since the outermost call.
  std::size_t depth = 0;
  Calls calls;
  /// Of rounds that were computed, and may be again for other values of their names.
  std::vector<std::shared_ptr<RoundRules>> round_rules;
  /// Whether bounds were pushed into the step in progress. They do not enter a call, a round, an option or an `Each`.
  bool is_bounded = false;
  /// Only the first step that is bounded may follow a roll further than a close answer would.
  bool may_go_deep = true;
};

// exact.cpp

/// Of a pool, its total. Every failure has a span. Its table has just its own accuracy; see `Sum::is_rounded`.
Value value_of(const Step& step, Frame& frame);
/// The same, but perhaps with a `denominator`, as only `Arithmetic` can take it. So may the next two be.
Value operand_of(const Step& step, Frame& frame);
/// The same, and computed once for each combination of the values of its own names, whatever the other names hold.
Value remembered(const Step& step, Frame& frame);
/// The same, neither looked up nor remembered.
Value computed(const Step& step, Frame& frame);
/// The same, with no bounds pushed into it first.
Value computed_as_it_is(const Step& step, Frame& frame);
/// Refuses fractions.
Sum whole(const Step& step, Frame& frame);
/// Also refuses what can come out in several ways, or below `least`.
Sum fixed(const Step& step, Frame& frame, Outcome least = -largest_outcome);
/// The same for any number.
Value fixed_value(const Step& step, Frame& frame);
/// The same, exactly. Adds its accuracy.
Fraction fixed_fraction(const Step& step, Accuracy& accuracy, Frame& frame);
/// The steps begin with first, last and step. A range may also be one record or named outcome.
/// Gives the accuracy of those steps.
Accuracy each_in(std::span<const StepPtr> range, const Limit& limit, const Callback<void(Outcome)>& visit,
                 Frame& frame);

// bounds/bounder.cpp

/// Of a step that `is_endless`, whose rolls are followed only as far as they can change it.
Value bounded_value(const Step& step, Frame& frame);

// formulas.cpp

Value compute(const Constant& constant, const Step& step, Frame& frame);
Value compute(const Quoted& quoted, const Step& step, Frame& frame);
Value compute(const Apply& apply, const Step& step, Frame& frame);
Value compute(const Chain& chain, const Step& step, Frame& frame);
Value compute(const Compare& compare, const Step& step, Frame& frame);

// chances.cpp

Value compute(const Chance& chance, const Step& step, Frame& frame);
Value compute(const NoChance& guard, const Step& step, Frame& frame);
Value compute(const Tries& tries, const Step& step, Frame& frame);

// plain_numbers.cpp

/// The value of arithmetic or a comparison, if that takes only whole numbers that are known.
std::optional<Outcome> plain_cell(const Step& step, Frame& frame);

// choices.cpp

Value compute(const If& choice, const Step& step, Frame& frame);
Value compute(const Match& match, const Step& step, Frame& frame);
Value compute(const Pick& pick, const Step& step, Frame& frame);
Value compute(const Verdict& verdict, const Step& step, Frame& frame);
Value compute(const Retry& retry, const Step& step, Frame& frame);
Truth truth_of(const Step& step, Frame& frame);
/// The branches of an `If` or a `Pick` as one pool.
Pool chosen_pool(const Step& step, Pool (*pool_at)(const Step&, Frame&), Frame& frame);

// symbols.cpp

Value compute(const Record& record, const Step& step, Frame& frame);
Value compute(const Fields& fields, const Step& step, Frame& frame);
/// The number for each combination of the cells of a step's parts, which are rolled on their own. The first few are
/// held as `types`.
Value product_of(const Step& step, std::span<const Type> types, const Callback<Outcome(Key)>& number_of, Frame& frame);

// rounds/rounds.cpp

Value compute(const Rounds& rounds, const Step& step, Frame& frame);
/// Computes the rounds, unless that has been done. Valid until others are computed.
const Length& length_of(const Step& rounds, Frame& frame);
/// Of the cell at a place in their tuple, with no table. Nothing unless it is a tally or the number of rounds.
std::optional<chain::Moments> tally_moments(const Step& rounds, std::size_t place, bool wants_variance, Frame& frame);
/// As a formula would have it.
std::string text_of(Outcome cell, Type type, bool is_pool, const Workspace& workspace);

// best.cpp

struct Option {
  /// What the name of the `Best` holds, or the place of the formula.
  Outcome choice;
  Value value;
  Fraction mean;
  double mean_error = 0;
  /// The part of that which comes from doubles, and which no tolerance lowers.
  double lasting_error = 0;
};

Value compute(const Best& best, const Step& step, Frame& frame);
/// A formula with the mean of its table, not in lowest terms. See `Best::bundled`.
Option weighed(const Step& formula, std::span<const Type> bundled, Frame& frame);
/// In the order in which they win a tie. Gives the accuracy of the range that they come from.
Accuracy each_option(const Step& step, const Callback<void(Option)>& visit, Frame& frame);
Option best_option(const Step& step, Frame& frame);
/// By more than the errors of their means, where those are known.
bool is_better(const Option& one, const Option& other);

// figures.cpp

Value compute(const Figure& figure, const Step& step, Frame& frame);
/// Those of a step that has rounds, as far as they need no table and keep the promise of a close answer.
std::optional<ProvenMoments> proven_moments(const Step& step, Frame& frame);

// calls.cpp

Value compute(const Call& call, const Step& step, Frame& frame);
/// Whether it only makes a call with a deck that a hand has just left. `Calls` remembers those by what is left.
bool hands_on_deck(const Step& step);
/// Made when it is first needed.
const Plan& plan_of(Callee& callee, Frame& frame);

// cards.cpp

/// As `ways_of`, for what is left of a named deck or for one card of that; nothing for any other pool.
std::optional<Value> ways_of_cards(const Step& pool, Frame& frame);
/// The deck in which all cards that some formulas of one card cannot tell apart show the same face.
Outcome with_like_cards_merged(Outcome deck, const Parts& readings, Frame& frame);

// names.cpp

Value compute(const Name& name, const Step& step, Frame& frame);
Value compute(const Bind& bind, const Step& step, Frame& frame);
Value compute(const Tuple& tuple, const Step& step, Frame& frame);
Value compute(const Bundle& bundle, const Step& step, Frame& frame);
Value compute(const Given& given, const Step& step, Frame& frame);
/// Throws the mistake that it holds instead, if any.
Outcome cell_of(const Name& name, const Frame& frame);
/// Of a value or a pool that rolls nothing.
Outcome cell_of(const Step& step, Frame& frame);
/// Gives the names each row in turn, and calls `visit` with its chance.
void each_row(const Names& names, const Value& rolled, const Callback<void(ConstRow)>& visit, Frame& frame);
/// The cells for each outcome as a tuple, unless there is just one, of that type.
Value gathered(const Table& table, std::size_t size, Type type,
               const Callback<void(Outcome, std::span<Outcome>)>& cells_of, Frame& frame);
/// For work that is done ahead of the branch that holds it: a mistake is held as its answer, and raised if that is
/// used.
Outcome or_mistake(const Callback<Outcome()>& work, Frame& frame);
/// For a roll that no name takes: finds its mistakes. It may be the copy of one that is used further in, so its
/// accuracy is only the least to report.
Accuracy only_check(const Step& step, Frame& frame);

// listed_faces.cpp

Table listed_faces(const Dice& dice, const Step& step, Frame& frame);

// pools.cpp

/// The faces of one of the dice.
Table die_of(const Dice& dice, const Step& step, Frame& frame);
/// Any value is a pool of one die.
Pool pool_of(const Step& step, Frame& frame);
Table faces_of(const Step& step, Frame& frame);
Pool as_die(const Step& step, Frame& frame);
Pool joined(std::size_t parts, const Callback<Pool(std::size_t)>& pool_at);
Value total_of(const Step& pool, Frame& frame);
/// Of dice that are a total.
Value one_die_of(const Dice& dice, const Step& step, Frame& frame);
Value compute(const Dice& dice, const Step& step, Frame& frame);
Value compute(const AsDie& die, const Step& step, Frame& frame);
Value compute(const Join& join, const Step& step, Frame& frame);

template <class Form>
concept OtherPool = std::same_as<Form, Meet> || std::same_as<Form, Each> || std::same_as<Form, Draw> ||
                    std::same_as<Form, Subject> || std::same_as<Form, Modify>;

Value compute(const OtherPool auto& /*form*/, const Step& step, Frame& frame) { return total_of(step, frame); }

// questions.cpp

Value compute(const Ask& ask, const Step& step, Frame& frame);
Value compute(const Answers& answers, const Step& step, Frame& frame);
/// An `Answers`, perhaps with another pool as its first subject.
Value answers_about(const Step& step, const std::optional<Pool>& first, Frame& frame);
Value total_of(const Pool& dice, Type type, Frame& frame);
/// The cells that a name for it can hold: of a pool, its sorted rolls.
Value ways_of(const Step& step, Frame& frame);

// modifiers.cpp

using Numbers = std::span<const Outcome>;

Pool modified(const Modify& modify, const Step& step, Frame& frame);
/// Calls `visit` for each way in which the numbers of an `Ask` or a `Modify` can come out, with its chance. Gives their
/// accuracy.
Accuracy each_outcome(const Step& step, const Callback<void(Numbers, const Weight&)>& visit, Frame& frame);
/// The numbers begin with those of the test. With no clauses, the function is empty.
FaceTest face_test(const Test& test, Numbers numbers, const Frame& frame);
void note_faces(std::size_t place, const Pool& pool, const FaceTest& test, Frame& frame);
/// Refuses a test that does not list symbols in the order in which they are rerolled.
void check_order(const RerollSome& some);
/// Refuses a negative one, and marks the formula.
std::uint64_t number_of_dice(Outcome count, const Step& formula);

}  // namespace pipwise::detail::plan
