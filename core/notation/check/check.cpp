// A definition is checked once for each list of argument types that it is used with. A recursion, and the state of
// rounds, need a type before it is found. So they assume the one found so far, which at first is unknown, and all is
// checked again until no assumption has changed. Types only widen, so that ends.
#include <algorithm>

#include "notation/check/checker.hpp"
#include "notation/syntax/amounts.hpp"
#include "notation/syntax/program.hpp"
#include "support/scoped.hpp"
#include "weights/numbers.hpp"

namespace pipwise::detail::notation {

class Passes {
 public:
  Passes(const Program& program, Budget& budget) : program_(program), budget_(budget) {}
  Passes(const Passes&) = delete;
  /// A check that fails leaves no half-checked instance behind.
  ~Passes() {
    for (const auto& entry : added_) {
      if (entry->second.pass != Instance::settled) program_.instances().erase(entry);
    }
  }

  /// `line` is null where the root is a definition.
  void settle(Instance& root, const Statement* line) {
    line_ = line;
    do {
      ++pass_;
      begin(root);
      while (!open_.empty()) {
        try {
          finish(0);
        } catch (const PutOff&) {
          continue;
        }
      }
    } while (std::exchange(has_changed_, false));
    for (const auto& entry : added_) {
      if (entry->second.pass == pass_) entry->second.pass = Instance::settled;
    }
  }

  const Instance& instance_of(Usage usage, std::vector<Span> origins, std::size_t depth) {
    if (std::ranges::count(open_, usage.definition, &Instance::definition) > 0) widen_arguments(usage);
    const auto [entry, is_new] = program_.instances().try_emplace(usage, Instance{usage});
    Instance& instance = entry->second;
    if (is_new) added_.push_back(entry);
    if (is_new) limits::plan.check(nodes_ += real(usage.definition->nodes));
    if (instance.pass >= pass_) {
      instance.was_assumed = instance.was_assumed || std::ranges::count(open_, &instance) > 0;
      return instance;
    }
    instance.origins = std::move(origins);
    begin(instance);
    if (depth > deepest) throw PutOff();
    finish(depth);
    return instance;
  }

  void go_again() { has_changed_ = true; }

  /// Widens a type that was assumed to take in the one that was found.
  void widen(Type& assumed, const Type& found, bool was_read) {
    Type wider = followed_by(assumed, found);
    wider.shape = found.shape;
    wider.luck = std::max(wider.luck, found.luck);
    if (was_read && wider != assumed) go_again();
    assumed = std::move(wider);
  }

 private:
  /// A browser's stack holds only so many nodes in progress. So an instance that is met deeper than this is checked
  /// from an empty stack, and those that wait for it begin again.
  static constexpr std::size_t deepest = 100;
  struct PutOff {};
  static constexpr double node_cost = 400;

  /// A recursion's argument takes in what earlier ones were. Otherwise ten flags that are 0 or 1 make 1,024 instances.
  void widen_arguments(Usage& usage) {
    for (std::size_t at = 0; at < usage.arguments.size(); ++at) {
      Type& argument = usage.arguments[at];
      Type& earlier = earlier_[&usage.definition->parameters[at]];
      earlier.luck = std::max(earlier.luck, std::min(argument.luck, Luck::rolled));
      argument.luck = std::max(argument.luck, earlier.luck);
      if (argument.kind == Kind::unknown || argument.kind > Kind::number) continue;
      argument.kind = earlier.kind = either({earlier.kind}, argument).kind;
    }
  }

  void begin(Instance& instance) {
    instance.pass = pass_;
    instance.was_assumed = false;
    open_.push_back(&instance);
  }

  void finish(std::size_t depth) {
    Instance& instance = *open_.back();
    instance.notes.resize(instance.definition ? instance.definition->nodes : line_->nodes);
    if (instance.definition) budget_.spend(node_cost * real(instance.notes.size()) + real(open_.size()));
    Checker checker(instance, *this, program_.source(), depth);
    const Type result = instance.definition ? checker.check(*instance.definition) : checker.check(*line_);
    checker.raise_doubts();
    if (!instance.was_assumed) instance.result = result;
    widen(instance.result, result, instance.was_assumed);
    open_.pop_back();
  }

  const Program& program_;
  Budget& budget_;
  const Statement* line_ = nullptr;
  /// Those in progress, from the root.
  std::vector<Instance*> open_;
  std::vector<Instances::iterator> added_;
  std::map<const Parameter*, Type> earlier_;
  double nodes_ = 0;
  std::size_t pass_ = 0;
  bool has_changed_ = false;
};

namespace {

/// Such a line is as exact as a chance, if it turns out to roll nothing.
bool may_be_plain(const Statement& statement) {
  bool has_chance = false;
  each_child(statement, [&](const Node& node) {
    has_chance = has_chance || (node.has_chance() && !(statement.until && &node == statement.until->target.get()));
  });
  return has_chance && statement.sides.size() == 1 && !statement.sides[0]->has_dice;
}

}  // namespace

Checked::Checked(Statement parsed, const Program& program, Budget& budget)
    : statement(std::move(parsed)), program(program) {
  const bool has_no_dice = std::ranges::none_of(statement.sides, &Node::has_dice);
  const auto check_as = [&](Need need) {
    types = {{.need = need, .is_plain = need == Need::chance, .has_no_dice = has_no_dice}};
    blame(statement.span, [&] { Passes(program, budget).settle(types, &statement); });
    return types.result.luck == Luck::none;
  };
  std::optional<Failure> doubt;
  bool is_plain = false;
  try {
    is_plain = may_be_plain(statement) && check_as(Need::chance);
  } catch (const Doubt& found) {
    doubt = found;
  }
  if (!is_plain && check_as(Need::answer) && doubt) throw Failure(*doubt);
  blame(statement.span, [&] { traps::check_paths(types, &statement, program, budget); });
}

std::optional<Failure> mistake_in(const Definition& definition, const Program& program, Budget& budget) {
  if (definition.mistake) return definition.mistake;
  const std::size_t parameters = definition.parameters.size();
  Instance any{{&definition, true, std::vector(parameters, Type{Kind::unknown, Shape::unknown})}};
  any.need = Need::chance;
  any.origins.resize(parameters);
  for (std::size_t at = 0; at < parameters; ++at) {
    if (definition.parameters[at].is_fresh) any.arguments[at].luck = Luck::rolls;
  }
  try {
    Passes(program, budget).settle(any, nullptr);
    traps::check_paths(any, nullptr, program, budget);
  } catch (const Doubt&) {
    return {};
  } catch (const Failure& failure) {
    // A limit is met again by a line that uses it.
    if (failure.kind != ErrorKind::limit) return failure;
  }
  return {};
}

/// A range that counts in ones starts at a total, so `level/2..10` rounds down.
Kind Checker::kind_of(const Sweep& sweep) {
  const auto kind = [&](const Node& node) { return numeric(exactly(node), node.span).kind; };
  Kind all = Kind::number;
  for (const Range& range : sweep.values) {
    const bool has_step = range.step || implied_step(range);
    const Type first = numeric(exactly(*range.first), range.first->span);
    const bool rounds = range.last && !has_step && first.kind == Kind::quotient;
    all = std::max(all, rounds ? in_total(first, *range.first).kind : first.kind);
    const Kind last = range.last ? kind(*range.last) : all;
    if (has_step) all = std::max(all, range.step ? kind(*range.step) : last);
  }
  return all;
}

Type Checker::check(const Statement& statement) {
  instance_.swept.clear();
  instance_.swept_kinds.resize(statement.sweeps.size());
  for (const Sweep& sweep : statement.sweeps) {
    const auto slot = static_cast<std::size_t>(&sweep - statement.sweeps.data());
    instance_.swept_kinds[slot] = kind_of(sweep);
    declare(slot, {instance_.swept_kinds[slot]});
    if (sweep.sets) instance_.swept[sweep.sets] = scope_[slot].type;
  }
  if (statement.until) numeric(exactly(*statement.until->target), statement.until->target->span);
  const Node& first = *statement.sides[0];
  if (statement.sides.size() == 1) answer_ = &without_brackets(result_of(first));
  Type result = answer_ ? handed_on(first) : exactly(first);
  const Luck luck = result.luck;
  result = answer_ ? as_answer(result, result_of(first)) : in_total(result, result_of(first));
  // A lone percentage is rolled only to be shown.
  result.luck = luck;
  // An answer that draws before its condition does is held by a name.
  const auto is_deck = [](const Named& name) { return name.type.shape == Shape::deck; };
  if (statement.given && std::ranges::any_of(scope_, is_deck)) unmixed(result, first.span);
  for (const NodePtr& side : statement.sides) {
    if (statement.sides.size() > 1) numeric(side.get() == &first ? result : value(*side), result_of(*side).span);
  }
  if (statement.given) tested(*statement.given);
  return result;
}

Type Checker::check(const Definition& definition) {
  for (std::size_t slot = 0; slot < instance_.arguments.size(); ++slot)
    scope_.push_back({instance_.arguments[slot], nullptr, instance_.origins[slot]});
  for (const NodePtr& choice : definition.other_choices) as_written(*choice);
  Type result = as_written(*definition.body);
  // A reader may set it to any other number.
  if (definition.is_input && definition.control->choices.empty()) result.kind = std::max(result.kind, Kind::number);
  return result;
}

Type Checker::check(const Use& use, const Node& node) {
  if (const auto swept = instance_.swept.find(use.definition); swept != instance_.swept.end()) return swept->second;
  std::vector<Type> arguments;
  std::vector<Span> origins;
  for (const NodePtr& argument : use.arguments) {
    const bool is_fresh = use.definition->parameters[arguments.size()].is_fresh;
    arguments.push_back(is_fresh ? usable(*argument) : once(usable(*argument)));
    origins.push_back(origin_of(*argument));
  }
  if (!use.definition->body) return {Kind::unknown, Shape::unknown};
  const Instance& callee = passes_.instance_of({use.definition, wants_dice(node), std::move(arguments), instance_.swept,
                                                behind_name(need_of(node)), instance_.is_plain, instance_.has_no_dice},
                                               std::move(origins), depth_);
  note(node).callee = &callee;
  luck_ = std::max(luck_, callee.result.luck);
  return callee.result;
}

/// A name of the state holds a pool only if something asks about its dice, since a total has far fewer states.
void Checker::declare_state(std::size_t slot, const Node& next) {
  Type start = scope_[slot].type;
  if (start.shape != Shape::deck && !wants_dice(next)) start.shape = Shape::total;
  start.luck = Luck::rolled;
  const auto [given, is_first] = instance_.states.try_emplace(next.id);
  // What starts as 0 or 1 has its kind from what it is given, which the first pass is yet to find.
  const bool is_one = scope_[slot].value->literal() == 1;
  if (is_first ? is_one || start.kind == Kind::zero : is_one && given->second.kind == Kind::boolean)
    start.kind = Kind::unknown;
  if (is_first) passes_.go_again();
  scope_[slot] = {followed_by(start, given->second), nullptr, {}, scope_[slot].is_torn};
  instance_.notes[next.id] = {planned(scope_[slot].type.kind), start.may_be_dice()};
}

Type Checker::check(const From& from, const Node& /*node*/) {
  for (std::size_t slot = from.first; slot < from.counter; ++slot) declare_state(slot, from.next(slot));
  declare(from.counter, {Kind::number, Shape::total, {}, Luck::rolled});
  for (const Let* let : opening_lets(*from.round)) {
    const Span span = let->value->span;
    std::size_t slot = from.first;
    while (slot < from.counter && from.next(slot).as<Name>()->slot != let->slot) ++slot;
    const Scoped whole(is_for_whole_state_, slot < from.counter && scope_[slot].type.kind == Kind::number);
    declare(*let);
    if (slot < from.counter) {
      Type& next = scope_[let->slot].type;
      const Type& state = scope_[slot].type;
      if (!state.may_be_dice()) total(next, span);
      if (state.shape > Shape::total && !next.may_be_dice()) refuse_total(*let->value);
      if (state.shape > Shape::total) next.shape = state.shape;
      unmixed(followed_by(state, next), span);
      passes_.widen(instance_.states[from.next(slot).id], next, true);
    }
  }
  tested(*from.until);
  return handed_on(*from.give);
}

}  // namespace pipwise::detail::notation
