// The code for dice, cards and the questions about them.
#include <algorithm>

#include "plan/flat/compiler.hpp"

namespace pipwise::detail::plan::flat {
namespace {

/// Whether it is a single die, which stays of its kind under advantage.
bool is_one_die(const Step& pool) {
  const auto* again = pool.change<RollAgain>();
  if (pool.change<Clamp>() || (again && (!again->explodes || again->compounds))) return is_one_die(pool[Modify::pool]);
  const auto* count = pool.as<Dice>() && !pool.is_deck ? pool[Dice::count].as<Constant>() : nullptr;
  return pool.as<AsDie>() || (count && *count == Constant{1});
}

/// The same step with a `count` of 1, so that it has only the names that its dice go by.
StepPtr with_one(const Step& step) {
  Parts parts = step.parts;
  parts[0] = make(Constant{1}, {}, parts[0]->outer);
  return with_parts(step, std::move(parts));
}

}  // namespace

Register Compiler::kind_of(const Step& dice) {
  const Register kind = fresh();
  if (dice.as<Dice>()->faces != Dice::Faces::run) {
    emit(Code::look_up, kind, lookup(Wanted::die, *with_one(dice), dice.type));
  } else {
    const std::vector operands{kind, word(dice[Dice::lowest]), word(dice[Dice::highest])};
    emit(Code::look_up, kind, lookup(Wanted::die, *with_one(dice), operands, dice.type));
  }
  return kind;
}

void Compiler::each_face(Register hand, const Names& name, const Step& body, Register to) {
  const Register counter = fresh(2);
  const Label again = label();
  const Label done = label();
  emit(Code::each, to, hand, counter, done, body.rolls ? 1 : 0);
  place(again);
  with_names(name, counter + 1, [&] {
    const Register own = step_->type == Type::fraction ? converted(word(body), body, Type::fraction) : face(body);
    Op& last = routine_.ops.back();
    const bool is_one_operator = routine_.ops.size() == labels_[again] + 1 && body.as<Chain>() &&
                                 last.code >= Code::add && last.code <= Code::operate && last.a == counter + 1;
    if (!is_one_operator) return emit(Code::put, to, own, counter, again);
    last.code = Code::map;
    last.to = to;
  });
  place(done);
}

void Compiler::copies(Register count, const Step& formula, bool may_repeat, Register to) {
  const Register kind = constant(0);
  if (may_repeat && style_.has_kinds) emit(Code::look_up, kind, lookup(Wanted::formula, formula, formula.type));
  emit(Code::blanks, to, count, kind);
  each_face(to, {}, formula, to);
}

bool Compiler::is_thrown(const Step& step, Register count, Target target) {
  if (style_.is_thrown)
    emit(Code::thrown, target.first, lookup(Wanted::die, step.as<Modify>() ? step : *with_one(step), step.type), count);
  return style_.is_thrown;
}

void Compiler::write(const Dice& dice, const Step& step, Target target) {
  if (step.is_deck) return spread({held(step)}, target);
  const Register count = face(step[Dice::count]);
  const Register hand = dice.is_total ? fresh() : target.first;
  if (dice.has_formula()) {
    copies(count, step[Dice::formula], !dice.is_total, hand);
  } else if (dice.is_total || !is_thrown(step, count, target)) {
    emit(Code::dice, hand, count, kind_of(step));
  }
  if (!dice.is_total) return;
  note(Moment::done, hand);
  emit(Code::ask, target.first, hand);
}

void Compiler::write(const AsDie& die, const Step& step, Target target) {
  copies(constant(1), step[AsDie::value], die.may_repeat, target.first);
}

void Compiler::write(const Ask& ask, const Step& step, Target target) {
  const Step& dice = step[Ask::pool];
  if (ask.is_total() && !dice.is_pool) return into(dice, target);
  if (ask.is_total() && dice.as<Dice>() && !dice.as<Dice>()->has_formula() && !dice.is_deck &&
      dice.type == Type::number && !style_.is_observed) {
    const Scoped own(step_, &dice);
    const Register count = face(dice[Dice::count]);
    return emit(Code::total, target.first, count, kind_of(dice));
  }
  const Register hand = pool(dice);
  if (ask.fold == Fold::roll) return emit(Code::copy, target.first, hand);
  emit(Code::ask, target.first, hand, in_a_row(step[Ask::numbers], &Compiler::face));
}

void Compiler::join(std::span<const StepPtr> pools, Register to) {
  emit(Code::clear, to);
  for (const StepPtr& part : pools) emit(Code::append, to, pool(*part));
}

void Compiler::write(const Join& /*join*/, const Step& step, Target target) { join(step.parts, target.first); }

void Compiler::write(const Meet& /*meet*/, const Step& step, Target target) {
  const Register first = pool(step[Meet::first]);
  emit(Code::meet, target.first, first, pool(step[Meet::second]));
}

void Compiler::write(const Each& each, const Step& step, Target target) {
  each_face(pool(step[Each::pool]), {each.name}, step[Each::body], target.first);
}

void Compiler::write(const Draw& /*draw*/, const Step& step, Target target) {
  const Register count = face(step[Draw::count]);
  if (is_thrown(step, count, target)) return;
  Register cards = pool(step[Draw::deck]);
  if (const std::span hands = step[Draw::hands]; !hands.empty()) {
    const Register gone = fresh(2);
    join(hands, gone);
    emit(Code::meet, gone + 1, cards, gone);
    cards = gone + 1;
  }
  const auto makes_it = [&](const Op& op) { return op.code == Code::deck && op.to == cards; };
  emit(Code::draw, target.first, count, cards, 0, std::ranges::any_of(routine_.ops, makes_it) ? 1 : 0);
}

void Compiler::write(const Modify& /*modify*/, const Step& step, Target target) {
  if (step.change<MergeFaces>()) return into(step[Modify::pool], target);
  if ((step.change<RollAgain>() || step.change<RerollSome>()) && is_thrown(step, 0, target)) return;
  const Step& dice = step[Modify::pool];
  const Register hand = step.change<Advantage>() ? fresh() : pool(dice);
  if (step.change<Advantage>() && is_one_die(dice)) {
    const Register left = fresh();
    emit(Code::clear, hand);
    emit(Code::move, left, constant(2));
    times(left, [&] { emit(Code::append, hand, held(dice)); });
  } else if (step.change<Advantage>()) {
    copies(constant(2), kept(Ask{}, {step.part(Modify::pool)}), true, hand);
  }
  emit(Code::change, target.first, hand, in_a_row(step[Ask::numbers], &Compiler::face));
}

}  // namespace pipwise::detail::plan::flat
