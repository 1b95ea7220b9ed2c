#include <algorithm>

#include "plan/flat/compiler.hpp"

namespace pipwise::detail::plan::flat {
namespace {

constexpr double op_writing_cost = 300;

bool holds_hand(const Step& step) { return step.is_pool || step.type >= Type::roll; }

/// The parts of which a step gives one as it is.
std::span<const StepPtr> endings_of(const Step& step) {
  if (step.as<If>() || step.as<Pick>()) return step[Pick::branches];
  if (step.as<Bind>()) return {&step.part(Bind::body), 1};
  if (step.as<Rounds>()) return {&step.part(Rounds::next), 1};
  const auto* best = step.as<Best>();
  if (best) return std::span(step.parts).last(best->among == Best::Among::formulas ? step.parts.size() : 1);
  return step.as<Verdict>() ? step.parts : std::span<const StepPtr>();
}

/// A table by names takes a lookup for each roll, which is more than arithmetic and branches take.
bool is_worth_a_table(const Step& step) {
  return step.rolls && (step.names.empty() || step.as<Ask>() || step.as<Answers>() || step.as<Chance>() ||
                        step.as<Dice>() || step.as<Call>());
}

bool is_arithmetic(const Step& step) {
  return (step.as<Chain>() || step.as<Compare>() || step.as<Name>() || step.as<Constant>()) && !step.is_pool &&
         is_whole(step.type) &&
         std::ranges::all_of(step.parts, [](const StepPtr& part) { return is_arithmetic(*part); });
}

/// The members of the tuple that a step makes by itself.
std::optional<std::size_t> width_made(const Step& step) {
  if (const auto* tuple = step.as<Tuple>()) return tuple->names.size() + step.parts.size();
  if (const auto* answers = step.as<Answers>()) return step[answers->questions()].size();
  if (const auto* rounds = step.as<Rounds>()) return rounds->state.size() + 1;
  if (step.as<Fields>() && step.type == Type::tuple) return step.as<Fields>()->readings.size();
  return step.as<Bundle>() ? std::optional(step.parts.size()) : std::nullopt;
}

/// A later answer that depends on earlier ones, a mistake that is held until it is read, or dice of merged faces.
bool needs_tables(const Step& step) {
  if (is_long_run(step)) return false;
  const auto* answers = step.as<Answers>();
  return step.as<Given>() || step.change<MergeFaces>() || (step.as<Tuple>() && step.can_fail) ||
         (answers && std::ranges::any_of(step[answers->questions()], &Step::can_fail)) ||
         std::ranges::any_of(step.parts, [](const StepPtr& part) { return needs_tables(*part); });
}

bool may_roll_again(const Step& step) {
  return step.change<RollAgain>() || step.change<RerollSome>() || step.as<Call>() ||
         std::ranges::any_of(step.parts, [](const StepPtr& part) { return may_roll_again(*part); });
}

}  // namespace

bool is_uniform(const Step& step) {
  if (step.type == Type::rejection) return false;
  const auto is_alike = [&](const StepPtr& ending) { return ending->type == step.type && is_uniform(*ending); };
  if (!endings_of(step).empty()) return std::ranges::all_of(endings_of(step), is_alike);
  if (step.type != Type::tuple) return !holds_hand(step);
  if (step.as<Fields>()) return true;
  const std::span members = step.as<Answers>() ? step[step.as<Answers>()->questions()] : step.parts;
  return (step.as<Answers>() || step.as<Bundle>()) &&
         std::ranges::none_of(members, [](const StepPtr& member) { return holds_hand(*member); });
}

Style style_for(const Step& step, bool is_observed) {
  return {is_observed, false, may_roll_again(step), step.explodes};
}

const Step& step_to_run(const Plan& plan, Style style) {
  return style.is_observed || needs_tables(*plan.rewritten) ? *plan.written : *plan.rewritten;
}

Names first_names(std::size_t count) {
  Names names;
  while (names.size() < count) names.push_back(names.size());
  return names;
}

const Step& first_ending(const Step& step) {
  return endings_of(step).empty() ? step : first_ending(*endings_of(step)[0]);
}

unsigned orders_of(Relation relation) {
  return (holds(relation, -1) ? is_less : 0U) | (holds(relation, 0) ? is_equal : 0U) |
         (holds(relation, 1) ? is_greater : 0U);
}

bool are_plain(std::span<const StepPtr> steps) {
  return std::ranges::all_of(steps,
                             [](const StepPtr& step) { return is_whole(step->type) || step->type == Type::named; });
}

Routine compile(const Step& step, const Names& names, Type type, std::optional<std::size_t> width, Style style,
                Workspace& workspace) {
  return blame(step.span, [&] { return Compiler(style, workspace).routine(step, names, type, width); });
}

Routine Compiler::routine(const Step& step, const Names& names, Type type, std::optional<std::size_t> width) {
  step_ = &step;
  is_unsettled_ = style_.has_hands;
  const Target answer{fresh(width.value_or(1)), width};
  routine_.arguments = fresh(names.size());
  retry_ = label();
  with_names(names, routine_.arguments, [&] { give(step, answer, type, step.is_pool); });
  emit(Code::end);
  place(retry_);
  emit(Code::reject);
  for (Op& op : routine_.ops) op.target = labels_[op.target];
  for (const auto& lookup : routine_.lookups) {
    lookup->keys = KeyIndex(lookup->key.size());
    lookup->last_key.resize(lookup->key.size());
  }
  return std::move(routine_);
}

Register Compiler::fresh(std::size_t count) {
  const std::size_t first = routine_.words.size();
  routine_.words.resize(first + count);
  return first;
}

Register Compiler::constant(Outcome word) {
  const Register own = fresh();
  routine_.words[own] = word;
  return own;
}

Register& Compiler::holder(NameId name) {
  if (name >= holders_.size()) holders_.resize(name + 1);
  return holders_[name];
}

Compiler::Label Compiler::label() {
  labels_.push_back(0);
  return labels_.size() - 1;
}

void Compiler::place(Label label) { labels_[label] = routine_.ops.size(); }

void Compiler::emit(Code code, Register to, Register a, Register b, Label target, unsigned detail) {
  workspace_.budget.spend(op_writing_cost);
  if (code == Code::copy && !style_.has_hands) code = Code::move;
  routine_.ops.push_back({code, static_cast<std::uint8_t>(detail), to, a, b, target, step_});
}

Register Compiler::note(Moment moment, Register a, Register b) {
  if (!style_.is_observed) return 0;
  const Register to = moment == Moment::mark ? fresh(2) : 0;
  emit(Code::note, to, a, b, 0, static_cast<unsigned>(moment));
  return to;
}

void Compiler::with_names(const Names& names, Register first, const Callback<void()>& body) {
  std::vector<Register> before;
  for (const NameId name : names) before.push_back(std::exchange(holder(name), first++));
  body();
  for (std::size_t at = 0; at < names.size(); ++at) holder(names[at]) = before[at];
}

void Compiler::times(Register left, const Callback<void()>& body) {
  const Label again = label();
  const Label done = label();
  place(again);
  emit(Code::jump_if, 0, left, constant(0), done, is_equal);
  emit(Code::subtract, left, left, constant(1));
  body();
  jump(again, Code::loop);
  place(done);
}

const Step& Compiler::kept(Form form, Parts parts) {
  return *routine_.steps.emplace_back(
      std::make_shared<const Step>(std::move(form), std::move(parts), step_->span, step_->outer));
}

Register Compiler::held(const Step& step) {
  Arithmetic& arithmetic = workspace_.arithmetic;
  if (step.as<Name>() || step.as<Subject>()) return holder(step.names[0]);
  if (const auto* quoted = step.as<Quoted>()) return constant(arithmetic.named(quoted->text).sum.min());
  if (const auto* number = step.as<Constant>())
    return constant(
        arithmetic.held_as(arithmetic.decimal(number->numerator, number->denominator), step.type).sum.min());
  const bool is_new_deck = step.as<Dice>() && step.is_deck;
  const Register own = fresh(is_new_deck ? 3 : 1);
  is_new_deck ? emit(Code::deck, own, own + 2, kind_of(step)) : into(step, {own});
  return own;
}

Register Compiler::word(const Step& step) {
  if (!step.is_pool) return held(step);
  const Scoped own(step_, &step);
  return held(kept(Ask{}, {seen_as(step, step.outer)}));
}

Register Compiler::pool(const Step& step) {
  return held(step.is_pool ? step : kept(AsDie{true}, {seen_as(step, step.outer)}));
}

Register Compiler::face(const Step& step) {
  const Register own = word(step);
  const bool is_face = step.type != Type::fraction && step.type != Type::record;
  return is_face ? own : converted(own, step, step.type, Wanted::face);
}

Register Compiler::converted(Register word, const Step& step, Type type, Wanted wanted) {
  if (wanted == Wanted::cell && (step.type == Type::fraction) == (type == Type::fraction)) return word;
  const Register own = fresh();
  with_names({0}, word,
             [&] { emit(Code::look_up, own, lookup(wanted, *make(Name{0, step.type}, {}, step.outer), type)); });
  return own;
}

Register Compiler::in_a_row(std::span<const StepPtr> steps, Register (Compiler::*register_of)(const Step&)) {
  const Register first = fresh(steps.size());
  Register next = first;
  for (const StepPtr& step : steps) {
    const std::size_t before = routine_.ops.size();
    const Register own = (this->*register_of)(*step);
    routine_.words[next] = routine_.words[own];
    if (routine_.ops.size() > before || !step->names.empty()) emit(Code::copy, next, own);
    ++next;
  }
  return first;
}

void Compiler::into(const Step& step, Target target) {
  const Scoped own(step_, &step);
  const std::optional<std::size_t> width = width_made(step);
  if (width && !target.width) {
    const Register first = fresh(*width);
    into(step, {first, width});
    return emit(Code::pack, target.first, first, *width);
  }
  if (target.width && (step.as<Name>() || step.as<Call>()))
    return emit(Code::unpack, target.first, held(step), *target.width);
  const bool is_alike = is_uniform(step);
  const bool is_open = !is_alike && (step.as<If>() || step.as<Pick>() || step.as<Bind>() || step.as<Verdict>());
  const Scoped unsettled(is_unsettled_, is_unsettled_ && target.first == 0);
  if (!is_open) settle(step.type);
  const Label done = label();
  if (!style_.is_observed && is_alike && is_worth_a_table(step) &&
      (step.type == Type::tuple) == target.width.has_value())
    try_table(Code::roll, step, target, done);
  std::visit([&](const auto& form) { write(form, step, target); }, step.form);
  place(done);
  if (step.is_pool || step.as<Ask>() || step.as<Chance>() || step.as<Tries>()) note(Moment::done, target.first);
}

// Only a line's answer may have a branch that is no number beside one that is.
void Compiler::give(const Step& branch, Target target, Type type, bool is_pool) {
  const bool is_converted = type <= Type::fraction && (branch.type == Type::fraction) != (type == Type::fraction);
  if (branch.type == Type::rejection || (!is_converted && branch.is_pool == is_pool)) return into(branch, target);
  const Register own = word(branch);
  emit(Code::move, target.first, is_converted ? converted(own, branch, type) : own);
  const Scoped unsettled(is_unsettled_, is_unsettled_);
  settle(is_converted ? type : branch.type);
}

void Compiler::settle(Type type) {
  if (std::exchange(is_unsettled_, false)) emit(Code::settle, 0, 0, 0, 0, static_cast<unsigned>(type));
}

void Compiler::spread(std::vector<Register> members, Target target) {
  for (Register at = 0; at < members.size(); ++at) {
    if (members[at] < target.first || members[at] >= target.first + at) continue;
    const Register spare = fresh();
    emit(Code::copy, spare, std::exchange(members[at], spare));
  }
  for (Register at = 0; at < members.size(); ++at) {
    if (members[at] != target.first + at) emit(Code::copy, target.first + at, members[at]);
  }
}

void Compiler::branch(const Step& step, bool if_yes, Label target) {
  const auto jump_if = [&](Register left, Register right, unsigned orders) {
    emit(Code::jump_if, 0, left, right, target, if_yes ? orders : orders ^ any_order);
  };
  const bool is_open = style_.is_observed || !is_worth_a_table(step) || &step == step_;
  const auto* chain = step.as<Chain>();
  if (is_open && step.as<Apply>() && step.as<Apply>()->operation == Unary::opposite) {
    branch(step[Apply::operand], !if_yes, target);
  } else if (is_open && chain && chain->is_logic()) {
    const bool settling = chain->operators[0] == Operator::either;
    const Label settled = label();
    for (const StepPtr& part : std::span(step.parts).first(step.parts.size() - 1))
      branch(*part, settling, settling == if_yes ? target : settled);
    branch(*step.parts.back(), if_yes, target);
    place(settled);
  } else if (is_open && step.as<Compare>() && are_plain(step.parts)) {
    const Register left = word(step[Compare::left]);
    jump_if(left, word(step[Compare::right]), orders_of(step.as<Compare>()->relation));
  } else {
    const Outcome zero = step.type == Type::fraction ? workspace_.arithmetic.cell_for(0, Type::number) : 0;
    const Register own = word(step);
    jump_if(own, constant(zero), is_unequal);
  }
}

Register Compiler::lookup(Wanted wanted, const Step& step, Type type, bool is_keyed) {
  Lookup& own = *routine_.lookups.emplace_back(new Lookup{wanted, seen_as(step, step.outer), type});
  for (const NameId name : step.names) {
    own.holders.push_back(holder(name));
    if (is_keyed && !step.as<Name>()) emit(Code::number, holder(name));
  }
  if (is_keyed) own.key = own.holders;
  return routine_.lookups.size() - 1;
}

Register Compiler::lookup(Wanted wanted, const Step& step, const std::vector<Register>& operands, Type type) {
  Parts parts = step.parts;
  std::vector<Register> holders;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (parts[at]->as<Constant>()) continue;
    parts[at] = make(Name{holders.size(), parts[at]->type}, {}, parts[at]->outer);
    holders.push_back(operands[at]);
  }
  routine_.lookups.emplace_back(new Lookup{wanted, with_parts(step, std::move(parts)), type, 0, holders, holders});
  return routine_.lookups.size() - 1;
}

void Compiler::exactly(const Step& step, Target target, Wanted wanted) {
  std::vector<Register> operands;
  for (const StepPtr& part : step.parts) operands.push_back(word(*part));
  const Label done = label();
  const Register own = lookup(wanted, step, operands, step.type);
  routine_.lookups[own]->width = target.width.value_or(0);
  emit(wanted == Wanted::cell ? Code::look_up : Code::roll, target.first, own, 0, done);
  place(done);
}

// A table goes by what is made of its names and not by the names themselves, so `(min(a, 3))d6` has three.
// False if it would have to go by a hand.
bool Compiler::add_to_key(const Step& part, bool is_reached, Lookup& table) {
  const auto is_outer = [&](NameId name) { return table.step->uses(name); };
  if (std::ranges::none_of(part.names, is_outer)) return true;
  if (holds_hand(part) && (part.parts.empty() || part.as<Tuple>())) return false;
  if (part.as<Name>() || (is_reached && is_arithmetic(part) && std::ranges::all_of(part.names, is_outer))) {
    const Register own = held(part);
    if (std::ranges::count(table.key, own) == 0) table.key.push_back(own);
    return true;
  }
  for (std::size_t at = 0; at < part.parts.size(); ++at) {
    if (!add_to_key(*part.parts[at], is_reached && part.use_of(at) == Use::once, table)) return false;
  }
  return true;
}

void Compiler::try_table(Code code, const Step& step, Target target, Label done) {
  const Register own = lookup(Wanted::table, step, step.type, false);
  Lookup& table = *routine_.lookups[own];
  table.width = target.width.value_or(0);
  table.first = routine_.ops.size();
  if (!add_to_key(step, true, table)) return routine_.ops.resize(table.first);
  emit(code, target.first, own, 0, done);
  table.after = routine_.ops.size();
}

}  // namespace pipwise::detail::plan::flat
