// Where the machine turns to the exact evaluator and the compiler, and the operations that it seldom needs.
#include "distribution/combine.hpp"
#include "messages/en/chances.hpp"
#include "messages/en/values.hpp"
#include "plan/bounds/bounder.hpp"
#include "plan/flat/machine.hpp"

namespace pipwise::detail::plan::flat {
namespace {

/// The work that the tables of one step may take beyond what they save, and what each use of one is taken to save.
constexpr double table_allowance = 2e6;
constexpr double saved_by_table = 50;
/// All tries for tables together wait until the machine's own work is four times theirs, but for this much.
constexpr double first_allowance = 3e6;

/// No number of rolls could tell a table with a smaller error from the truth.
constexpr double greatest_error = 1e-10;

constexpr Outcome vast_die = 100'000;
constexpr double lookup_cost = 40;
constexpr double new_answer_cost = 2000;
constexpr double bytes_of_kind = 1000;

}  // namespace

void Registers::load(Routine& own) {
  if (std::exchange(routine, &own) == &own) return;
  words = own.words;
  hands.assign(words.size(), {});
}

Machine::Machine(Style style, std::uint64_t seed, Workspace& workspace, Observer* observer)
    : style_(style), workspace_(workspace), budget_(workspace.budget), observer_(observer), random_(seed) {
  add({});
}

void Machine::pay() {
  work_ += owed_;
  budget_.spend(std::exchange(owed_, 0));
}

Outcome Machine::add(Kind kind) {
  limits::memory.check(bytes_of_kind * real(kinds_.size()));
  if (kind.before == 0) kind.bare = std::ssize(kinds_);
  kinds_.emplace_back(new Kind(std::move(kind)));
  return std::ssize(kinds_) - 1;
}

Outcome Machine::kind_with(const Table& faces) {
  if (faces.empty()) return add({.faces = faces});
  return add({Odds::of(faces, budget_), faces, faces.min() == 0 ? share_of(faces.count(0), faces.total()) : 0});
}

Outcome Machine::kind_after(Outcome kind, const Ranges& rerolled, bool once) {
  if (kind == 0) return 0;
  std::size_t number = rerolls_.index_of(std::array<Outcome, 4>{kind, 0, 0, once ? 1 : 2});
  for (std::size_t at = 0; at < rerolled.size(); at += 2)
    number = rerolls_.index_of(std::array<Outcome, 4>{static_cast<Outcome>(number), rerolled[at], rerolled[at + 1], 0});
  spend(lookup_cost * real(rerolled.size()));
  rerolled_kinds_.resize(rerolls_.size());
  if (rerolled_kinds_[number] == 0) {
    const Kind& before = kind_at(kind);
    rerolled_kinds_[number] =
        add({.bare = before.bare, .before = kind, .rerolled = rerolled, .once = once, .rerolls = before.rerolls + 1});
  }
  return rerolled_kinds_[number];
}

const Table& Machine::faces_of(Kind& bare) {
  if (!bare.faces && bare.formula) {
    Frame frame({}, workspace_);
    const Step& step = *bare.formula->step;
    for (std::size_t at = 0; at < step.names.size(); ++at) frame.set(step.names[at], bare.arguments.words[at]);
    bare.faces = plan::faces_of(step, frame);
  } else if (!bare.faces) {
    limits::rows.check(real(bare.odds.sides));
    budget_.spend(row_overhead * real(bare.odds.sides));
    bare.faces = Table::uniform(bare.odds.lowest, bare.odds.lowest + bare.odds.sides - 1);
  }
  return *bare.faces;
}

Die Machine::die_of(Outcome kind) {
  if (kind == 0) return {};
  Kind& own = kind_at(kind);
  if (own.before == 0) return Die::of(faces_of(own));
  limits::recursion.check(real(own.rerolls));
  const FaceTest test = [&](Outcome face) { return is_in(own.rerolled, face); };
  return *detail::reroll(Pool(die_of(own.before)), test, own.once, budget_).as<Die>();
}

Table Machine::outside(const Ranges& ranges, const Table& faces) {
  return select(faces, [&](Outcome face) { return !is_in(ranges, face); }, budget_);
}

void Machine::find_odds(Kind& rerolled) {
  const Table others = outside(rerolled.rerolled, faces_of(kind_at(rerolled.bare)));
  if (others.empty()) fail(ErrorKind::value, endless, {}, endless_hint);
  rerolled.odds = Odds::of(others, budget_);
  rerolled.has_odds = true;
}

void Machine::check_end(Outcome kind, const Ranges& exploding) {
  if (outside(exploding, die_of(kind).extra).empty()) fail(ErrorKind::value, always_explodes, {}, always_explodes_hint);
}

Outcome Machine::top_of(Outcome kind) {
  if (kind == 0) check_kind({});
  Kind& bare = kind_at(kind_at(kind).bare);
  return bare.formula || bare.faces ? faces_of(bare).max() : bare.odds.lowest + bare.odds.sides - 1;
}

Outcome Machine::wait(Outcome failures, const Step& tries) {
  spend(10 * op_cost);
  const double chance = kind_at(failures).of_zero;
  if (chance == 0) fail(ErrorKind::value, never_succeeds, tries[Tries::trial].outer, never_succeeds_hint);
  return random_.wait(chance);
}

Frame Machine::frame_for(const Lookup& lookup, const Registers& own) {
  Frame frame({}, workspace_);
  for (std::size_t at = 0; at < lookup.holders.size(); ++at)
    frame.set(lookup.step->names[at], own.words[lookup.holders[at]]);
  return frame;
}

Outcome Machine::die_for(const Step& step, Frame& frame) {
  const Dice& dice = *step.as<Dice>();
  if (dice.faces != Dice::Faces::run) {
    const Table faces = listed_faces(dice, step, frame);
    if (faces.empty() && !step.is_deck) fail(ErrorKind::value, no_faces, {}, no_faces_hint);
    limits::outcome.check(step.is_deck ? share_of(faces.total(), 1) : 0);
    return kind_with(faces);
  }
  const Outcome lowest = fixed(step[Dice::lowest], frame).min();
  const Outcome highest = frame.arithmetic.apply(Unary::floor, value_of(step[Dice::highest], frame)).sum.min();
  // What is left is a chance, or a mistake.
  return highest >= lowest ? add({{lowest, highest - lowest + 1}}) : kind_with(pool_of(step, frame).as<Die>()->shown);
}

Outcome Machine::answer_for(Lookup& lookup, Frame& frame, const Registers& own) {
  using enum Lookup::Wanted;
  const Step& step = *lookup.step;
  if (lookup.wanted == face) return plan::faces_of(step, frame).min();
  // The first rolls make most of the choices that there are, so a forecast must not go by them.
  if (lookup.wanted == choice) return budget_.once(true, [&] { return best_option(step, frame).choice; });
  if (lookup.wanted == long_run)
    return budget_.once(true, [&] {
      return kind_with(value_of((*with_state_capped(step, frame))[Bind::value], frame).sum.table(budget_));
    });
  if (lookup.wanted == die) return die_for(step, frame);
  if (lookup.wanted == formula) {
    Kind kind{.formula = &lookup};
    for (const Register holder : lookup.holders) {
      kind.arguments.words.push_back(own.words[holder]);
      kind.arguments.hands.push_back(own.hands[holder]);
    }
    return add(std::move(kind));
  }
  const Value value = blame(step.outer, [&] { return frame.arithmetic.held_as(value_of(step, frame), lookup.type); });
  // A single answer is no tuple.
  if (value.type != Type::tuple) lookup.width = 0;
  if (lookup.wanted == cell) return value.sum.min();
  const Table faces = value.sum.table(budget_);
  return lookup.wanted != table || faces.accuracy().error() <= greatest_error ? kind_with(faces) : 0;
}

// What decides depends on the machine's own work alone, so that a seed gives the same rolls under any budget.
Outcome Machine::try_table(Lookup& lookup, Frame& frame, Registers& own) {
  if (table_work_ > first_allowance + work_ / 4) return no_number;
  const double before = budget_.spent();
  const double allowance =
      std::min(table_allowance, table_allowance + saved_by_table * real(lookup.uses) - lookup.cost);
  Outcome kind = 0;
  try {
    const Scoped tolerance(budget_.tolerance, greatest_error / 100);
    budget_.within(allowance, [&] { kind = answer_for(lookup, frame, own); });
  } catch (const Failure& failure) {
    if (failure.kind != ErrorKind::limit && !failure.may_be_shallow) throw;
  }
  const double cost = new_answer_cost + budget_.spent() - before;
  table_work_ += cost;
  lookup.cost += cost;
  if (kind == 0) own.routine->ops[lookup.first] = {Code::jump, 0, 0, 0, 0, lookup.after, lookup.step.get()};
  return kind;
}

Outcome Machine::work_out(Lookup& lookup, Registers& own) {
  lookup.last_answer = no_number;
  spend(lookup_cost);
  const std::size_t number = lookup.keys.index_of(lookup.last_key);
  if (number >= lookup.answers.size()) lookup.answers.resize(number + 1, no_number);
  if (lookup.answers[number] == no_number) {
    Frame frame = frame_for(lookup, own);
    const bool is_optional = lookup.wanted == Lookup::Wanted::table;
    if (!is_optional) budget_.spend(new_answer_cost);
    lookup.answers[number] = is_optional ? try_table(lookup, frame, own) : answer_for(lookup, frame, own);
  }
  return lookup.last_answer = lookup.answers[number];
}

Outcome Machine::operate_slowly(const Op& op, Outcome left, Outcome right) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the compiler stored an operator there.
  const auto operation = static_cast<Operator>(op.detail);
  spend(new_answer_cost);
  return blame(op.step->parts[operation == Operator::power ? 0 : 1]->outer,
               [&] { return workspace_.arithmetic.apply(operation, {Sum(left)}, {Sum(right)}, false).sum.min(); });
}

Outcome Machine::total_of_cells(Hand hand, Type type) {
  constexpr double addition_cost = 600;
  Arithmetic& arithmetic = workspace_.arithmetic;
  if (type == Type::named && !hand.empty()) fail(ErrorKind::value, names_added, {}, names_added_hint);
  sort(hand);
  spend(addition_cost * real(hand.size()));
  Value total;
  for (const auto& [kind, face, count] : hand) {
    total = type == Type::record
                ? Value{Sum(arithmetic.records.sum(total.sum.min(), face, count))}
                : arithmetic.apply(Operator::add, total,
                                   arithmetic.apply(Operator::multiply, {Sum(face), type}, {Sum(count)}, true), true);
  }
  return arithmetic.held_as(total, type).sum.min();
}

Outcome Machine::number(Register hand, Registers& own) {
  if (own.words[hand] >= 0 || own.hands[hand].empty()) return own.words[hand];
  sort(own.hands[hand]);
  Hand roll = own.hands[hand];
  spend(2 * KeyIndex::lookup_cost * real(roll.size()));
  for (Rows::Like& dice : roll) {
    // Tables are cheapest where all dice are of one kind, but the table of a vast die is made only if it may be needed.
    const Outcome kind = style_.has_kinds || kind_at(dice.kind).odds.sides < vast_die ? dice.kind : 0;
    std::optional<Outcome>& known = kind_at(kind).number;
    if (!known) known = workspace_.rows.kind_of(die_of(kind));
    const auto place = static_cast<std::size_t>(dice.kind = *known);
    numbered_kinds_.resize(std::max(numbered_kinds_.size(), place + 1));
    numbered_kinds_[place] = kind;
  }
  return own.words[hand] = workspace_.rows.number_of(roll);
}

void Machine::recall(Register hand, Registers& own) {
  own.hands[hand] = workspace_.rows.dice_of(own.words[hand]);
  spend(KeyIndex::lookup_cost * real(own.hands[hand].size()));
  for (Rows::Like& dice : own.hands[hand])
    dice.kind = dice.kind < std::ssize(numbered_kinds_) ? numbered_kinds_[static_cast<std::size_t>(dice.kind)] : 0;
}

void Machine::throw_dice(const Op& op, Registers& own) {
  const Lookup& lookup = *own.routine->lookups[op.a];
  Frame frame = frame_for(lookup, own);
  Parts parts = lookup.step->parts;
  if (!lookup.step->as<Modify>()) parts[0] = make(Constant{own.words[op.b]}, {}, parts[0]->outer);
  Hand& hand = own.emptied(op.to);
  for (const Outcome face : observer_->thrown(pool_of(*with_parts(*lookup.step, parts), frame)))
    hand.push_back({0, face, 1});
}

// A packed register is its word and the size of its hand, and then that hand.
void Machine::perform_seldom(const Op& op, Registers& own) {
  if (op.code == Code::deck) {
    const Table& copies = faces_of(kind_at(own.words[op.b]));
    Hand& deck = own.emptied(op.to);
    make_room(10 * real(copies.size()));
    for (std::size_t row = 0; row < copies.size(); ++row)
      deck.push_back({0, copies.outcome(row), static_cast<Outcome>(static_cast<std::uint64_t>(copies.count(row)))});
    own.words[op.to + 1] = dice_in(deck);
    own.words[op.a] = own.words[op.b];
  } else if (op.code == Code::pack) {
    Hand& packed = own.emptied(op.to);
    for (Register member = op.a; member < op.a + op.b; ++member) {
      make_room(real(own.hands[member].size()));
      packed.push_back({0, own.words[member], std::ssize(own.hands[member])});
      for (const Rows::Like& dice : own.hands[member]) packed.push_back(dice);
    }
  } else if (op.code == Code::unpack) {
    auto next = own.hands[op.a].begin();
    for (Register member = op.to; member < op.to + op.b; ++member) {
      Hand& hand = own.emptied(member);
      own.words[member] = next->face;
      for (Outcome left = next++->count; left > 0; --left) hand.push_back(*next++);
    }
  }
  if (op.code == Code::count) own.words[op.to] = own.words[op.a];
  if (op.code == Code::count && own.words[op.to] < 0)
    fail(ErrorKind::value, say(too_small, {0}), (*op.step)[Tries::successes].outer, too_small_hint);
  if (op.code == Code::number) number(op.to, own);
  if (op.code == Code::recall) recall(op.to, own);
  if (op.code == Code::note) observer_->see(op, own);
  if (op.code == Code::thrown) throw_dice(op, own);
}

std::size_t Machine::routine_for(const void* owner, const Callback<Routine()>& write) {
  const std::size_t place =
      routine_places_.index_of(std::array{static_cast<Outcome>(reinterpret_cast<std::uintptr_t>(owner))});
  routines_.resize(routine_places_.size());
  if (!routines_[place]) routines_[place].reset(new Routine(write()));
  return place;
}

std::size_t Machine::routine_for(const Call& call, std::size_t arguments) {
  return routine_for(call.callee, [&] {
    Frame frame({}, workspace_);
    const Plan& plan = plan_of(*call.callee, frame);
    return compile(step_to_run(plan, style_), first_names(arguments), call.type, {}, style_, workspace_);
  });
}

Outcome Machine::roll_formula(const Kind& kind) {
  const Lookup& formula = *kind.formula;
  const std::size_t place = routine_for(&formula, [&] {
    const StepPtr die = make(AsDie{}, {formula.step}, formula.step->outer);
    Routine routine = compile(*die, die->names, die->type, {}, {.has_kinds = true}, workspace_);
    routine.steps.push_back(die);
    return routine;
  });
  const Scoped deeper(nesting_, nesting_ + 1);
  const Scoped depth(depth_, depth_);
  limits::nesting.check(real(nesting_));
  Registers& own = enter(*routines_[place]);
  for (Register at = 0; at < formula.holders.size(); ++at) own.copy(own.routine->arguments + at, kind.arguments, at);
  run(own);
  return own.hands[0][0].face;
}

Registers& Machine::enter(Routine& routine) {
  limits::calls.check(real(depth_ + 1));
  if (depth_ == stack_.size()) stack_.emplace_back(new Registers());
  Registers& own = *stack_[depth_++];
  if (own.routine != &routine) spend(op_cost * real(routine.words.size()));
  own.load(routine);
  return own;
}

}  // namespace pipwise::detail::plan::flat
