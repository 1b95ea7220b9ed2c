#include <algorithm>
#include <array>

#include "notation/lower/lowering.hpp"

namespace pipwise::detail::notation {

using plan::Unary;

namespace {

/// With the bindings that open it marked as placed, so that no rewrite moves them.
StepPtr fixed_in_place(const StepPtr& step) {
  if (!step->as<plan::Bind>()) return step;
  const Parts parts{step->part(plan::Bind::value), fixed_in_place(step->part(plan::Bind::body))};
  return make(plan::Bind{step->as<plan::Bind>()->names}, parts, step->span);
}

/// The faces that a pool shows, as one value.
StepPtr faces_among(const StepPtr& pool) {
  const StepPtr each_once = make(plan::Modify{plan::Sift{Stage::Kind::unique}}, {pool}, pool->outer);
  return make(plan::Ask{Fold::roll}, {each_once}, pool->outer);
}

}  // namespace

plan::Plan lower(const Checked& line, std::size_t side, const std::vector<std::size_t>& rivals,
                 plan::Workspace& workspace) {
  Lowering lowering(line, line.statement.sweeps.size(), workspace);
  return lowering.planned(lowering.lead(line.statement, side, rivals));
}

plan::Plan lower(const Checked& line, const Node& number, std::size_t swept, plan::Workspace& workspace) {
  Lowering lowering(line, swept, workspace);
  return lowering.planned(lowering.value(number));
}

plan::Type swept_type(const Checked& line, std::size_t slot) { return planned(line.types.swept_kinds[slot]); }

plan::OpeningChoice lower_choice(const Checked& line, plan::Workspace& workspace) {
  return Lowering(line, line.statement.sweeps.size(), workspace).choice(*line.statement.sides[0]);
}

plan::Plan Lowering::planned(const StepPtr& written) {
  return plan::plan_of({written, names_}, workspace_.shapes, workspace_.budget);
}

plan::OpeningChoice Lowering::choice(const Node& formula) {
  plan::Plan plan = planned(fixed_in_place(value(formula)));
  return {std::move(plan), std::move(words_)};
}

StepPtr Lowering::value(const Node& node) {
  if (unfolding_ == Unfolding::as_calls && node.unfolds) return deferred(node);
  const std::size_t earlier = pending_.size();
  const StepPtr step = as_written(node);
  return step->is_pool ? bound(make(plan::Ask{}, {step}, node.span), earlier) : step;
}

StepPtr Lowering::as_written(const Node& node) {
  if (unfolding_ == Unfolding::as_calls && node.unfolds && !note(node).is_pool) return deferred(node);
  if (unfolding_ != Unfolding::not_begun) pay_for_part();
  const Scoped deeper(depth_, depth_ + 1);
  const std::size_t earlier = pending_.size();
  const StepPtr step = turned(std::visit([&](const auto& form) { return lower(form, node); }, node.form), node);
  return step->is_pool ? step : bound(step, earlier);
}

StepPtr Lowering::handed_on(const Node& part, const Node& whole) {
  return note(whole).is_pool ? as_written(part) : value(part);
}

StepPtr Lowering::named(const StepPtr& roll, Span span, bool is_deck) {
  pending_.push_back({{{names_}, false}, repeatable(roll), span});
  return make(plan::Name{names_++, roll->type, roll->is_pool, is_deck}, {}, roll->outer);
}

StepPtr Lowering::named(const StepPtr& roll, Span span) {
  return roll->is_deck ? named_deck(roll, span) : named(roll, span, false);
}

void Lowering::label(const StepPtr& name, Span word) {
  if (!pending_.empty() && pending_.back().bind.names == name->names) pending_.back().bind.label = {source_.text(word)};
}

/// The rewrites move only bindings that stand around a value.
StepPtr Lowering::bound(StepPtr step, std::size_t earlier) {
  for (; pending_.size() > earlier; pending_.pop_back()) {
    auto& [bind, roll, span] = pending_.back();
    bind.is_placed |= step->is_pool;
    step = make(std::move(bind), {roll, step}, span);
  }
  return step;
}

void Lowering::declare(const Let& let, Span span) {
  const StepPtr roll = as_written(*let.value);
  const StepPtr name = named(roll, span);
  label(name, let.name);
  const bool asks = let.uses == Wanted::dice || (let.uses == Wanted::as_result && scope_.types->wants_dice);
  words_.push_back(
      {name->names[0], source_.text(let.name), roll->is_pool && !roll->is_deck && !roll->has_named_deck && !asks});
  scope_.names.resize(let.slot);
  scope_.names.push_back({name});
}

StepPtr Lowering::opened(const Node& formula, const Node* condition, Slots later,
                         const Callback<StepPtr(const Node&)>& body) {
  const std::size_t earlier = pending_.size();
  const Scoped outside(scope_, scope_);
  if (condition) later |= condition->mentions;
  const Node* inner = &formula;
  for (; inner->as<Let>(); inner = inner->as<Let>()->body.get()) declare(*inner->as<Let>(), inner->span);
  if (const auto* from = inner->as<From>()) {
    enter(*from, formula.span, later);
    inner = from->give.get();
  }
  StepPtr step = body(*inner);
  if (condition) {
    // Cards are drawn in the order in which they are written.
    const StepPtr test = value(*condition);
    if (step->has_named_deck && test->has_named_deck) step = named(step, inner->span);
    const Parts parts{test, make(plan::Verdict{}, {step}, inner->span), make(plan::Verdict{}, {}, inner->span)};
    step = make(plan::If{}, parts, formula.span);
  }
  return bound(step, earlier);
}

// A side's lead is its total less the highest of its rivals. Sides that share a name or a condition are not
// independent, so all those that are needed go inside the first side's names: in `let b = d4 in d20 + b vs d20 + b`,
// there is one `b`.
StepPtr Lowering::lead(const Statement& statement, std::size_t side, const std::vector<std::size_t>& rivals) {
  const bool wants_all = side == statement.sides.size();
  if (side > 0 && !wants_all && rivals.empty() && !statement.given && !statement.shares_names(side))
    return value(*statement.sides[side]);
  Slots later;
  for (const NodePtr& each : statement.sides) later |= each->mentions;
  return opened(*statement.sides[0], statement.given.get(), later, [&](const Node& first) {
    const auto is_deck = [](const Meaning& meaning) { return meaning.step->is_deck; };
    const bool has_deck = std::ranges::any_of(scope_.names, is_deck);
    const std::size_t last = wants_all || (has_deck && statement.given) ? statement.sides.size() - 1
                             : rivals.empty()                           ? side
                                                                        : std::max(side, std::ranges::max(rivals));
    Parts totals(last + 1);
    // The sides draw their cards in turn, whichever of them are asked about.
    for (std::size_t at = 0; at <= last; ++at) {
      if (!has_deck && !wants_all && at != side && std::ranges::count(rivals, at) == 0) continue;
      totals[at] = value(at == 0 ? first : *statement.sides[at]);
      if (totals[at]->has_named_deck && last > 0) totals[at] = named(totals[at], totals[at]->outer);
    }
    if (wants_all) return make(plan::Bundle{}, totals, statement.span);
    if (rivals.empty()) return totals[side];
    Parts others;
    for (const std::size_t rival : rivals) others.push_back(totals[rival]);
    const plan::Chain highest{std::vector(others.size() - 1, Operator::max)};
    const StepPtr best = others.size() == 1 ? others[0] : make(highest, others, statement.span);
    return make(plan::Chain{{Operator::subtract}}, {totals[side], best}, statement.span);
  });
}

StepPtr Lowering::branching(plan::Form form, StepPtr selector, const std::vector<const Node*>& branches,
                            const Node& node) {
  Parts parts{std::move(selector)};
  for (const Node* branch : branches) {
    const std::size_t earlier = pending_.size();
    parts.push_back(handed_on(*branch, node));
    parts.back() = bound(parts.back(), earlier);
  }
  const std::span values = std::span(parts).subspan(1);
  // A branch that leads back to its own definition cannot be written out, and has become a call, which is a total.
  if (!std::ranges::all_of(values, &plan::Step::is_pool)) {
    for (StepPtr& each : values) each = total(each);
  }
  return make(std::move(form), std::move(parts), node.span);
}

void Lowering::append(const Range& range, Parts& parts) {
  const StepPtr first = value(*range.first);
  parts.insert(parts.end(), {first, range.last ? value(*range.last) : first, number_or_one(range.step, first->outer),
                             number_or_one(range.repeats, first->outer)});
}

plan::Test Lowering::append(const std::vector<Test>& tests, Parts& parts) {
  plan::Test clauses;
  for (const Test& test : tests) {
    const std::size_t earlier = pending_.size();
    const StepPtr first = test.takes_pool ? as_written(*test.value) : value(*test.value);
    clauses.push_back({test.relation, test.last != nullptr, first->is_pool});
    parts.push_back(first->is_pool ? bound(faces_among(first), earlier) : first);
    if (test.last) parts.push_back(value(*test.last));
  }
  return clauses;
}

StepPtr Lowering::matched(const StepPtr& subject, std::span<const std::vector<Test>* const> bands, bool gives_place) {
  plan::Match match{{}, gives_place};
  Parts parts{subject};
  for (const std::vector<Test>* tests : bands) match.tests.push_back(append(*tests, parts));
  for (StepPtr& number : std::span(parts).subspan(1)) {
    if (number->rolls) number = named(number, number->outer);
  }
  return make(std::move(match), std::move(parts), subject->outer);
}

StepPtr Lowering::lower(const Quoted& quoted, const Node& node) {
  return make(plan::Quoted{quoted.text}, {}, node.span);
}

StepPtr Lowering::lower(const Bracket& bracket, const Node& node) {
  return seen_as(*handed_on(*bracket.inner, node), node.span);
}

StepPtr Lowering::lower(const Not& opposite, const Node& node) {
  return make(plan::Apply{Unary::opposite}, {value(*opposite.operand)}, node.span);
}

StepPtr Lowering::lower(const Comparison& comparison, const Node& node) {
  const auto& [left, test] = comparison;
  return make(plan::Compare{test.relation}, {value(*left), value(*test.value)}, node.span);
}

StepPtr Lowering::lower(const Membership& membership, const Node& node) {
  const StepPtr left = value(*membership.left);
  const auto is_pool = [&](const Test& test) { return test.takes_pool && note(*test.value).is_pool; };
  if (std::ranges::any_of(membership.tests, is_pool)) {
    Parts parts{make(plan::AsDie{}, {left}, left->span)};
    plan::Ask count{.passes = append(membership.tests, parts)};
    const StepPtr passing = make(std::move(count), std::move(parts), node.span);
    return make(plan::Compare{Relation::greater}, {passing, constant(0, node.span)}, node.span);
  }
  return seen_as(*matched(left, std::array{&membership.tests}, false), node.span);
}

StepPtr Lowering::lower(const Lookup& lookup, const Node& node) {
  std::vector<const std::vector<Test>*> bands;
  for (const Lookup::Band& band : lookup.bands) bands.push_back(&band.tests);
  std::vector<const Node*> values;
  for (const Lookup::Band& band : lookup.bands) values.push_back(band.value.get());
  bool has_it = false;
  each_child(node, [&](const Node& child) { has_it = has_it || child.mentions[lookup.slot]; });
  StepPtr subject = value(*lookup.subject);
  if (has_it) subject = named(subject, lookup.subject->span);
  scope_.names.resize(lookup.slot);
  scope_.names.push_back({subject});
  StepPtr step = branching(plan::Pick{}, matched(subject, bands, true), values, node);
  scope_.names.resize(lookup.slot);
  return step;
}

StepPtr Lowering::lower(const If& choice, const Node& node) {
  return branching(plan::If{}, value(*choice.condition), {choice.yes.get(), choice.no.get()}, node);
}

StepPtr Lowering::lower(const Let& let, const Node& node) {
  declare(let, node.span);
  StepPtr body = handed_on(*let.body, node);
  scope_.names.pop_back();
  return body;
}

StepPtr Lowering::lower(const Conditioned& whole, const Node& node) {
  const StepPtr verdicts =
      opened(*whole.formula, whole.condition.get(), {}, [this](const Node& body) { return value(body); });
  return seen_as(*make(plan::Retry{}, {verdicts}, whole.condition->span), node.span);
}

StepPtr Lowering::lower(const Record& record, const Node& node) {
  plan::Record fields;
  Parts values;
  for (const Word& field : record.fields) fields.fields.push_back(field.key);
  for (const NodePtr& formula : record.values) values.push_back(value(*formula));
  const StepPtr step = make(std::move(fields), std::move(values), node.span);
  // Multiplying leaves out a symbol that there is none of, and makes a number of a yes or no.
  const bool is_counted = record.is_symbol && record.values[0]->literal().value_or(0) == 0;
  return is_counted ? make(plan::Chain{{Operator::multiply}}, {step, constant(1, node.span)}, node.span) : step;
}

StepPtr Lowering::lower(const FieldOf& field, const Node& node) {
  const StepPtr base = as_written(*field.base);
  const plan::Fields one{{{{field.field.key, note(node).type}}}};
  if (!base->is_pool) return make(one, {base}, node.span);
  const plan::Name die{names_++, base->type};
  return make(plan::Each{die.id}, {base, make(one, {make(die, {}, base->outer)}, node.span)}, node.span);
}

}  // namespace pipwise::detail::notation
