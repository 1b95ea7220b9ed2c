// The code for numbers, branches, names, rounds and calls. Whatever has fractions or records is left to a lookup.
#include "plan/flat/compiler.hpp"
#include "plan/rounds/assignments.hpp"

namespace pipwise::detail::plan::flat {
namespace {

/// Of rounds that go on forever, in a sample roll.
constexpr Outcome rounds_shown = 3;

/// Whether it is one whole number over another, which needs no fraction's cell to be rolled or rounded down.
bool is_quotient(const Step& step) {
  return step.as<Chain>() && step.parts.size() == 2 && step.as<Chain>()->operators[0] == Operator::divide &&
         are_plain(step.parts);
}

}  // namespace

void Compiler::write(const Constant& /*constant*/, const Step& step, Target target) { spread({held(step)}, target); }
void Compiler::write(const Quoted& /*quoted*/, const Step& step, Target target) { spread({held(step)}, target); }
void Compiler::write(const Name& /*name*/, const Step& step, Target target) { spread({held(step)}, target); }
void Compiler::write(const Subject& /*subject*/, const Step& step, Target target) { spread({held(step)}, target); }
void Compiler::write(const Record& /*record*/, const Step& step, Target target) { exactly(step, target); }
void Compiler::write(const Fields& /*fields*/, const Step& step, Target target) { exactly(step, target); }

void Compiler::write(const Chance& /*chance*/, const Step& step, Target target) {
  const Step& number = step[Chance::number];
  const Label done = label();
  if (is_quotient(number) && !number.rolls) {
    const Register above = word(*number.parts[0]);
    emit(Code::chance, target.first, above, word(*number.parts[1]), done);
  }
  exactly(step, target, Wanted::chances);
  place(done);
}

// One roll cannot tell whether all the outcomes of a roll might be chances.
void Compiler::write(const NoChance& /*guard*/, const Step& step, Target target) {
  step.rolls ? give(step[NoChance::number], target, step.type, false) : exactly(step, target);
}

void Compiler::write_yes_or_no(const Step& step, Target target) {
  const Label done = label();
  emit(Code::move, target.first, constant(1));
  branch(step, true, done);
  emit(Code::move, target.first, constant(0));
  place(done);
}

void Compiler::write(const Apply& apply, const Step& step, Target target) {
  if (apply.operation == Unary::opposite) return write_yes_or_no(step, target);
  if (apply.operation == Unary::floor && is_quotient(step[Apply::operand]))
    return into(kept(Chain{{Operator::floor_divide}}, step[Apply::operand].parts), target);
  if (!are_plain(step.parts)) return exactly(step, target);
  const Register operand = word(step[Apply::operand]);
  if (apply.operation > Unary::abs) return emit(Code::move, target.first, operand);
  emit(Code::subtract, target.first, constant(0), operand);
  if (apply.operation == Unary::abs) emit(Code::most, target.first, target.first, operand);
}

// One operator at a time, since pairs of numbers come again far more often than longer lists.
void Compiler::write(const Chain& chain, const Step& step, Target target) {
  if (chain.is_logic()) return write_yes_or_no(step, target);
  // An exact product may go through numbers that are too large for an outcome.
  if (chain.keeps_fractions && !chain.is_sum() && step.parts.size() > 2) return exactly(step, target);
  StepPtr so_far = step.part(Chain::first);
  Register left = word(*so_far);
  for (std::size_t at = 1; at < step.parts.size(); ++at) {
    const Operator operation = chain.before(at);
    const bool is_last = at + 1 == step.parts.size();
    const Step& pair = kept(Chain{{operation}, chain.keeps_fractions}, {so_far, step.parts[at]});
    const Type type = is_last ? step.type : pair.type;
    const Register right = word(*step.parts[at]);
    const Register to = is_last ? target.first : fresh();
    const Scoped own(step_, &pair);
    if (are_plain(pair.parts) && is_whole(type)) {
      const Code code = operation == Operator::add        ? Code::add
                        : operation == Operator::subtract ? Code::subtract
                        : operation == Operator::min      ? Code::least
                        : operation == Operator::max      ? Code::most
                                                          : Code::operate;
      emit(code, to, left, right, 0, static_cast<unsigned>(operation));
    } else {
      emit(Code::look_up, to, lookup(Wanted::cell, pair, {left, right}, type));
    }
    left = to;
    so_far = make(Name{0, type}, {}, {step[Chain::first].outer.start, step.parts[at]->outer.end});
  }
}

void Compiler::write(const Compare& compare, const Step& step, Target target) {
  if (!are_plain(step.parts)) return exactly(step, target);
  const Register left = word(step[Compare::left]);
  emit(Code::compare, target.first, left, word(step[Compare::right]), 0, orders_of(compare.relation));
}

void Compiler::write(const Match& /*match*/, const Step& step, Target target) {
  if (!are_plain(step.parts)) return exactly(step, target);
  const Register value = word(step[Match::value]);
  emit(Code::match, target.first, value, in_a_row(step[Match::numbers], &Compiler::word));
}

void Compiler::write(const If& /*choice*/, const Step& step, Target target) {
  const Label no = label();
  const Label done = label();
  branch(step[If::condition], false, no);
  give(step[If::yes], target, step.type, step.is_pool);
  jump(done);
  place(no);
  give(step[If::no], target, step.type, step.is_pool);
  place(done);
}

void Compiler::write_branches(Register which, std::span<const StepPtr> branches, Target target) {
  const Label done = label();
  for (std::size_t at = 0; at < branches.size(); ++at) {
    const Label other = label();
    emit(Code::jump_if, 0, which, constant(static_cast<Outcome>(at)), other, is_unequal);
    give(*branches[at], target, step_->type, step_->is_pool);
    jump(done);
    place(other);
  }
  place(done);
}

void Compiler::write(const Pick& /*pick*/, const Step& step, Target target) {
  write_branches(word(step[Pick::selector]), step[Pick::branches], target);
}

void Compiler::write(const Verdict& /*verdict*/, const Step& step, Target target) {
  step.parts.empty() ? jump(retry_, Code::loop) : give(step[Verdict::value], target, step.type, false);
}

void Compiler::write(const Retry& /*retry*/, const Step& step, Target target) {
  const Register mark = note(Moment::mark);
  const Scoped retry(retry_, label());
  place(retry_);
  note(Moment::forget, mark);
  into(step[Retry::verdicts], target);
}

void Compiler::write(const Tries& /*tries*/, const Step& step, Target target) {
  const Register left = fresh();
  emit(Code::count, left, face(step[Tries::successes]));
  emit(Code::move, target.first, constant(0));
  const Register mark = note(Moment::mark);
  times(left, [&] {
    const Label again = label();
    const Label done = label();
    try_table(Code::wait, kept(Apply{Unary::opposite}, {step.part(Tries::trial)}), target, done);
    place(again);
    note(Moment::forget, mark);
    emit(Code::add, target.first, target.first, constant(1));
    branch(step[Tries::trial], true, done);
    jump(again, Code::loop);
    place(done);
  });
  note(Moment::forget, mark);
}

// Its roll is computed and never run, so it is rewritten even where the rest is run as written.
void Compiler::write(const Figure& /*figure*/, const Step& step, Target target) {
  const StepPtr figure = plan_of({seen_as(step, step.outer), 0}, workspace_.shapes, workspace_.budget).rewritten;
  emit(Code::look_up, target.first, lookup(Wanted::cell, *figure, step.type));
  note(Moment::done, target.first);
}

void Compiler::write(const Call& /*call*/, const Step& step, Target target) {
  emit(Code::call, target.first, 0, in_a_row(step.parts, &Compiler::held));
}

void Compiler::write(const Bind& bind, const Step& step, Target target) {
  const Step& value = step[Bind::value];
  if (is_long_run(value)) return write_long_run(step, target);
  Register first = 0;
  if (value.type == Type::tuple && !bind.names.empty()) {
    into(value, {first = fresh(bind.names.size()), bind.names.size()});
  } else if (value.can_fail || !bind.names.empty()) {
    const Register mark = note(Moment::mark);
    note(Moment::bound, first = held(value), mark);
  }
  with_names(bind.names, first, [&] { give(step[Bind::body], target, step.type, step.is_pool); });
}

void Compiler::write(const Tuple& tuple, const Step& step, Target target) {
  std::vector<Register> members;
  for (const NameId name : tuple.names) members.push_back(holder(name));
  for (const StepPtr& part : step.parts) members.push_back(held(*part));
  spread(std::move(members), target);
}

void Compiler::write(const Bundle& bundle, const Step& step, Target target) {
  std::vector<Register> members;
  for (const StepPtr& part : step.parts) {
    const bool keeps_type = part->is_pool || members.size() >= bundle.types.size();
    const Register own = held(*part);
    members.push_back(keeps_type ? own : converted(own, *part, bundle.types[members.size()]));
  }
  spread(std::move(members), target);
}

void Compiler::write(const Answers& answers, const Step& step, Target target) {
  const Register first = fresh(answers.subjects.size());
  std::vector<Register> members;
  with_names(answers.subjects, first, [&] {
    for (std::size_t at = 0; at < answers.subjects.size(); ++at) holder(answers.subjects[at]) = pool(*step.parts[at]);
    for (const StepPtr& question : step[answers.questions()]) members.push_back(held(*question));
  });
  spread(std::move(members), target);
}

/// See `step_to_run`.
void Compiler::write(const Given& /*given*/, const Step& /*step*/, Target /*target*/) { assert(false); }

void Compiler::write(const Rounds& rounds, const Step& step, Target target) {
  const Target state{target.first, rounds.state.size()};
  const auto counter = state.first + *state.width;
  const Label again = label();
  const Label done = label();
  into(step[Rounds::start], state);
  emit(Code::move, counter, constant(0));
  const Register mark = note(Moment::mark);
  Names names = rounds.state;
  names.push_back(rounds.counter);
  with_names(names, state.first, [&] {
    place(again);
    branch(step[Rounds::stop], true, done);
    if (rounds.is_forever) emit(Code::jump_if, 0, counter, constant(rounds_shown), done, is_equal);
    note(Moment::round, counter);
    into(step[Rounds::next], state);
  });
  emit(Code::add, counter, counter, constant(1));
  jump(again, Code::loop);
  place(done);
  note(Moment::last_round, mark);
}

// No number of rounds is the long run, so the state is drawn from its exact table. An observer first sees a few rounds,
// and the long run is then that of the state which they leave.
void Compiler::write_long_run(const Step& binding, Target target) {
  const Step& rounds = binding[Bind::value];
  Parts parts = rounds.parts;
  NameId unused = first_unused(binding);
  Names shown;
  const Register seen = fresh(binding.binds.size());
  if (style_.is_observed) into(rounds, {seen, binding.binds.size()});
  if (style_.is_observed && !rounds[Rounds::next].uses(rounds.binds.back())) {
    const Step& next = first_ending(rounds);
    const std::vector<Type>& types = next.as<Bundle>()->types;
    Parts cells;
    for (const StepPtr& cell : next.parts) {
      const Type type = cells.size() < types.size() ? types[cells.size()] : cell->type;
      cells.push_back(make(Name{shown.emplace_back(unused++), type, cell->is_pool}, {}, cell->outer));
    }
    parts[0] = with_parts(next, std::move(cells));
  }
  const StepPtr own = with_parts(binding, {with_parts(rounds, std::move(parts)), binding.part(Bind::body)});
  const StepPtr shrunk = plan_of({own, unused}, workspace_.shapes, workspace_.budget).rewritten;
  const Names& names = shrunk->binds;
  const Register first = fresh(names.size());
  Register table = 0;
  with_names(shown, seen, [&] { table = lookup(Wanted::long_run, *shrunk, Type::tuple); });
  routine_.lookups[table]->width = names.size();
  const Label drawn = label();
  emit(Code::roll, first, table, 0, drawn);
  place(drawn);
  const Step& body = binding[Bind::body];
  const Parts& state = first_ending((*shrunk)[Bind::value]).parts;
  for (std::size_t at = 0; at < state.size(); ++at) {
    if (state[at]->is_pool && body.uses(names[at])) emit(Code::recall, first + at, first + at);
  }
  with_names(names, first, [&] { give(body, target, binding.type, binding.is_pool); });
  if (body.type != Type::tuple && is_uniform(body)) note(Moment::done, target.first);
}

// The player chooses by the exact means, knowing the names rolled so far. Only the chosen option is then rolled.
void Compiler::write(const Best& best, const Step& step, Target target) {
  const Register choice = fresh();
  emit(Code::look_up, choice, lookup(Wanted::choice, step, Type::number));
  if (best.among == Best::Among::formulas) {
    write_branches(choice, step.parts, target);
    note(Moment::chosen, target.first, choice);
    return;
  }
  if (best.among == Best::Among::dice) emit(Code::recall, choice, choice);
  note(Moment::chosen, choice);
  with_names({best.name}, choice, [&] { give(step[Best::option], target, step.type, false); });
}

}  // namespace pipwise::detail::plan::flat
