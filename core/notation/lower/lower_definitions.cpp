// A definition is written out where it is used, with its arguments bound as by `let`, so that the rewrites see through
// it. That cannot go on for ever: where a definition meets itself, or much has been written out, each value that would
// unfold further becomes a `Call`. Its callee is lowered when it is first needed, and serves every call of that text
// with names of the same kinds.
#include <algorithm>

#include "notation/lower/lowering.hpp"
#include "notation/syntax/program.hpp"

namespace pipwise::detail::notation {
namespace {

/// The parts that are written out in place for a line, and for each of its callees, of which there may be many.
constexpr std::size_t room_of_a_line = 5000;
constexpr std::size_t room_of_a_callee = 200;

/// Lowering recurses once for each level. Pools and `fresh` arguments cannot be deferred, so they get more.
constexpr std::size_t deferring_depth = 60;
constexpr std::size_t greatest_depth = 2 * limits::nesting.most;

/// What a name's step is in a callee. See `captured`.
StepPtr passed(const StepPtr& step, Span span, Parts& arguments, std::vector<std::size_t>& key) {
  key.push_back(step->parts.size());
  Parts parts;
  for (const StepPtr& part : step->parts) parts.push_back(passed(part, span, arguments, key));
  if (!parts.empty()) return make(step->form, std::move(parts), span);
  // Two names for one deck must stay one.
  const auto is_same_deck = [&](const StepPtr& other) { return step->is_deck && other->names == step->names; };
  const auto place = static_cast<std::size_t>(std::ranges::find_if(arguments, is_same_deck) - arguments.begin());
  key.insert(key.end(), {static_cast<std::size_t>(step->type), step->is_pool, step->is_deck, place});
  if (place == arguments.size()) arguments.push_back(step);
  return make(plan::Name{place, step->type, step->is_pool, step->is_deck}, {}, span);
}

}  // namespace

Lowering::Lowering(const Checked& line, std::size_t swept, plan::Workspace& workspace)
    : source_(line.program.source()), workspace_(workspace), scope_{&line.types}, names_(swept), room_(room_of_a_line) {
  workspace.written_out = 0;
  for (std::size_t slot = 0; slot < swept; ++slot) {
    scope_.names.push_back({make(plan::Name{slot, swept_type(line, slot)}, {}, {})});
    if (const Definition* set = line.statement.sweeps[slot].sets) scope_.swept[set] = scope_.names[slot].step;
  }
}

Lowering::Lowering(const Source& source, Scope scope, std::size_t names, plan::Workspace& workspace)
    : source_(source),
      workspace_(workspace),
      scope_(std::move(scope)),
      names_(names),
      room_(room_of_a_callee),
      unfolding_(Unfolding::in_place) {}

void Lowering::pay_for_part() {
  constexpr double part_cost = 1500;
  limits::plan.check(real(++workspace_.written_out));
  workspace_.budget.spend(part_cost + row_overhead * real(scope_.names.size() + scope_.within.size()));
  if (room_ > 0) --room_;
}

Meaning Lowering::meaning_of(const Use& use, std::size_t at) {
  const Node& argument = *use.arguments[at];
  const bool is_fresh = use.definition->parameters[at].is_fresh;
  const auto* name = argument.as<Name>();
  if (name && name->is_fresh == is_fresh) return scope_.names[name->slot];
  if (is_fresh) return {nullptr, std::make_shared<const Fresh>(Fresh{&argument, scope_})};
  const StepPtr step = as_written(argument);
  if (step->as<plan::Constant>()) return {step};
  const StepPtr own = named(step, argument.span);
  label(own, use.definition->parameters[at].name);
  return {own};
}

StepPtr Lowering::lower(const Name& name, const Node& node) {
  const Meaning meaning = scope_.names[name.slot];
  if (!meaning.fresh) return make(meaning.step->form, meaning.step->parts, node.span);
  if (depth_ > greatest_depth) limits::nesting.refuse(node.span);
  const Scoped theirs(scope_, meaning.fresh->scope);
  return seen_as(*as_written(*meaning.fresh->formula), node.span);
}

StepPtr Lowering::lower(const Use& use, const Node& node) {
  const Definition& definition = *use.definition;
  if (!note(node).callee) return make(scope_.swept[&definition]->form, {}, node.span);
  const auto times = std::ranges::count(scope_.within, &definition);
  // After the first time every value is deferred, so only what might have been a pool leads here.
  if (times > 1) return deferred(node);
  if (depth_ > greatest_depth) limits::nesting.refuse(node.span);
  const std::size_t earlier = pending_.size();
  Scope inner{note(node).callee, {}, scope_.within, scope_.swept};
  inner.within.push_back(&definition);
  for (std::size_t at = 0; at < use.arguments.size(); ++at) inner.names.push_back(meaning_of(use, at));
  const Scoped its(scope_, std::move(inner));
  const bool defers = unfolding_ == Unfolding::as_calls || times > 0 || room_ == 0 || depth_ > deferring_depth;
  const Scoped unfolding(unfolding_, defers ? Unfolding::as_calls : Unfolding::in_place);
  const StepPtr body = as_written(*definition.body);
  return seen_as(*(body->is_pool ? body : bound(body, earlier)), node.span);
}

// The key has the node's place in the text and its instance, and for each name that it uses its type, whether it is a
// pool, and its place among the arguments. A `fresh` argument is not passed: its formula goes into the callee, and so
// into the key, and the names that it uses are passed instead.
Scope Lowering::captured(const Node& node, const Scope& scope, Parts& arguments, std::vector<std::size_t>& key) {
  pay_for_part();
  const Scoped deeper(depth_, depth_ + 1);
  if (depth_ > greatest_depth) limits::nesting.refuse(node.span);
  key.insert(key.end(),
             {node.span.start, node.span.end, node.form.index(), reinterpret_cast<std::size_t>(scope.types)});
  Scope seen{scope.types, std::vector<Meaning>(scope.names.size())};
  if (!scope.within.empty()) seen.within = {scope.within.back()};
  for (const auto& [definition, step] : scope.swept) {
    key.push_back(definition->line);
    seen.swept[definition] = passed(step, node.span, arguments, key);
  }
  for (std::size_t slot = 0; slot < scope.names.size(); ++slot) {
    if (!node.mentions[slot]) continue;
    if (const Fresh* fresh = scope.names[slot].fresh.get()) {
      seen.names[slot].fresh =
          std::make_shared<const Fresh>(Fresh{fresh->formula, captured(*fresh->formula, fresh->scope, arguments, key)});
    } else {
      seen.names[slot].step = passed(scope.names[slot].step, node.span, arguments, key);
    }
  }
  return seen;
}

StepPtr Lowering::deferred(const Node& node) {
  Parts arguments;
  std::vector<std::size_t> key;
  const Scope scope = captured(node, scope_, arguments, key);
  const auto make_body = [&source = source_, &workspace = workspace_, &node, scope, names = arguments.size()] {
    Lowering callee(source, scope, names, workspace);
    const StepPtr body = callee.value(node);
    return plan::Written{body, callee.names_};
  };
  plan::Callee& callee = workspace_.callees.try_emplace(std::move(key), plan::Callee{make_body}).first->second;
  return make(plan::Call{&callee, note(node).type}, std::move(arguments), node.span);
}

}  // namespace pipwise::detail::notation
