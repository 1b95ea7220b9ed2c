#include <algorithm>

#include "messages/en/values.hpp"
#include "notation/check/checker.hpp"
#include "notation/diagnostics/rule_errors.hpp"
#include "support/scoped.hpp"

namespace pipwise::detail::notation {
namespace {

/// More fields than this are not each offered as a fix.
constexpr std::size_t most_offered = 4;

/// Whether a dot after the text is about all of it.
bool is_one_term(std::string_view text) {
  int depth = 0;
  return std::ranges::all_of(text, [&](char letter) {
    depth += (letter == '(' || letter == '{') - (letter == ')' || letter == '}');
    return depth > 0 || std::string_view(" +-*\n").find(letter) == std::string_view::npos;
  });
}

}  // namespace

Type Checker::as_written(const Node& node) {
  const Scoped deeper(depth_, depth_ + 1);
  const bool rolls = node.is_a_roll() || (node.as<Use>() && node.as<Use>()->reaches_dice);
  const Luck around = std::exchange(luck_, rolls ? Luck::rolls : Luck::none);
  note(node) = {};
  Type type = std::visit([&](const auto& form) { return check(form, node); }, node.form);
  type.luck = std::exchange(luck_, std::max(around, luck_));
  Note& own = note(node);
  own.kind = type.kind;
  own.type = planned(type.kind);
  own.is_pool = type.may_be_dice();
  own.luck = type.luck;
  return type;
}

bool Checker::wants_dice(const Node& node) const {
  return node.wanted == Wanted::dice || (node.wanted == Wanted::as_result && instance_.wants_dice);
}

Type Checker::handed_on(const Node& node) {
  return wants_dice(node) ? as_written(node) : total(as_written(node), node.span);
}

Type Checker::total(Type type, Span span) const {
  if (type.shape == Shape::deck) deck_as_value(source_, span);
  type.shape = Shape::total;
  return type;
}

Type Checker::numeric(Type type, Span span) const {
  if (type.kind == Kind::record) refuse({ErrorKind::value, symbols_and_numbers, span, symbols_hint}, type, span);
  if (type.kind == Kind::named) fail(ErrorKind::value, name_as_number, span, name_as_number_hint);
  return type;
}

void Checker::numbers(std::initializer_list<const NodePtr*> nodes) {
  for (const NodePtr* node : nodes) {
    if (*node) number(**node);
  }
}

Type Checker::unmixed(Type type, Span span) {
  if (type.kind != Kind::mixed) return type;
  const auto is_mixed = [](const auto& field) { return field.second == Kind::mixed; };
  if (type.fields.empty() || std::ranges::any_of(type.fields, is_mixed))
    fail(ErrorKind::value, names_and_numbers, span, names_hint);
  fail(ErrorKind::value, symbols_and_numbers, span, symbols_hint);
}

void Checker::refuse(Failure failure, const Type& type, Span formula) const {
  const std::string text = source_.text(formula);
  const std::string before = type.may_be_dice() || is_one_term(text) ? text + "." : "(" + text + ").";
  for (const auto& [field, kind] : type.fields) {
    if (failure.fixes.size() < most_offered) failure.fixes.push_back({formula, before + field});
  }
  throw Failure(failure);
}

/// What is left of a deck depends on the draws.
Type Checker::once(Type type) {
  type.luck = type.shape == Shape::deck ? Luck::rolled : std::min(type.luck, Luck::rolled);
  return type;
}

Span Checker::origin_of(const Node& node) const {
  return node.as<Name>() ? scope_[node.as<Name>()->slot].origin.value_or(node.span) : node.span;
}

void Checker::declare(std::size_t slot, Type type, const Node* value) {
  scope_.resize(std::max(scope_.size(), slot + 1));
  scope_[slot] = {once(std::move(type)), value};
}

Type Checker::check(const Quoted& /*quoted*/, const Node& /*node*/) { return {Kind::named}; }

Type Checker::check(const Bracket& bracket, const Node& /*node*/) { return handed_on(*bracket.inner); }

Type Checker::check(const Not& opposite, const Node& /*node*/) {
  tested(*opposite.operand);
  return {Kind::boolean};
}

/// Only numbers have an order, but named outcomes and records can be equal.
void Checker::compare(Operand& subject, const Test& test) {
  Operand bound{test.value.get(), test.takes_pool ? usable(*test.value) : exactly(*test.value)};
  level(subject, bound);
  const Type& left = subject.type;
  const Type& right = bound.type;
  const Span span = subject.node->span;
  if (plan::has_order(test.relation) || either({left.kind}, {right.kind}).kind == Kind::mixed) {
    if (right.kind != Kind::record) numeric(left, span);
    numeric(right, test.value->span);
    numeric(left, span);
  }
  if (!test.last) return;
  bound = {test.last.get(), numeric(exactly(*test.last), test.last->span)};
  level(subject, bound);
}

Type Checker::check(const Comparison& comparison, const Node& /*node*/) {
  Operand left{comparison.left.get(), exactly(*comparison.left)};
  compare(left, comparison.test);
  return {Kind::boolean};
}

Type Checker::check(const Membership& membership, const Node& /*node*/) {
  Operand left{membership.left.get(), exactly(*membership.left)};
  for (const Test& test : membership.tests) compare(left, test);
  return {Kind::boolean};
}

/// They give dice only if all do.
Type Checker::branches(Luck selector, const std::vector<const Node*>& branches) {
  Type all{Kind::unknown, Shape::unknown};
  const Node* deck = nullptr;
  for (const Node* branch : branches) {
    Type one = as_written(*branch);
    if (one.shape != Shape::deck && !wants_dice(*branch)) one.shape = Shape::total;
    all = either(std::move(all), one);
    if (selector != Luck::none) all = unmixed(std::move(all), branch->span);
    if (one.shape != Shape::unknown)
      all.shape = all.shape == Shape::unknown ? one.shape : std::min(all.shape, one.shape);
    if (one.shape == Shape::deck && !deck) deck = branch;
  }
  all.kind = beside_totals(all.kind, *branches[0], branches);
  if (all.kind == Kind::mixed) all.shape = Shape::total;
  if (deck && !all.may_be_dice()) deck_as_value(source_, deck->span);
  return all;
}

Type Checker::check(const Lookup& lookup, const Node& /*node*/) {
  Operand subject{lookup.subject.get(), exactly(*lookup.subject)};
  declare(lookup.slot, subject.type);
  std::vector<const Node*> values;
  for (const auto& [tests, formula] : lookup.bands) {
    for (const Test& test : tests) compare(subject, test);
    values.push_back(formula.get());
  }
  // The tests may have rounded it.
  declare(lookup.slot, subject.type);
  return branches(luck_, values);
}

Type Checker::check(const If& choice, const Node& /*node*/) {
  return branches(tested(*choice.condition).luck, {choice.yes.get(), choice.no.get()});
}

Type Checker::check(const Let& let, const Node& /*node*/) {
  declare(let);
  return handed_on(*let.body);
}

Type Checker::check(const Conditioned& whole, const Node& /*node*/) {
  Type type = exactly(*whole.formula);
  tested(*whole.condition);
  return type;
}

Type Checker::check(const Record& record, const Node& /*node*/) {
  Type type{Kind::record};
  for (std::size_t at = 0; at < record.values.size(); ++at) {
    const Node& formula = *record.values[at];
    const Kind kind =
        record.is_symbol ? number(formula).kind : in_total(rolled_if_percent(exactly(formula), formula), formula).kind;
    if (kind == Kind::record) fail(ErrorKind::value, field_of_record, formula.span, symbols_hint);
    type.fields[record.fields[at].key] = record.is_symbol || stays_exact(kind) ? Kind::number : kind;
  }
  return type;
}

Type Checker::check(const FieldOf& field, const Node& /*node*/) {
  const Type base = usable(*field.base);
  if (base.kind > Kind::zero && base.kind != Kind::record)
    fail(ErrorKind::value, say(has_no_fields, {field.field.key}), field.base->span, has_no_fields_hint);
  return {base.field(field.field.key), std::min(base.shape, Shape::pool)};
}

}  // namespace pipwise::detail::notation
