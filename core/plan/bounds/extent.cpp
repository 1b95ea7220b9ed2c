#include "plan/bounds/extent.hpp"

#include <algorithm>

namespace pipwise::detail::plan {
namespace {

constexpr double extent_cost = 300;

/// Steps in progress, past which a call is not followed.
constexpr std::size_t deepest_extent = 200;

Range yes_or_no_range(bool has_no, bool has_yes) { return between(has_no ? 0 : 1, has_yes ? 1 : 0); }

Extent no_extent() { return {Range(), Range()}; }

}  // namespace

/// A step that is no pool, by the extents of its parts.
struct ExtentOf {
  const Step& step;
  Extents& extents;

  Range range(const Step& part) const { return extents.range(part); }

  Extent tuple_of(std::span<const StepPtr> parts, Extent tuple = {}) const {
    for (const StepPtr& part : parts) tuple.cells.push_back(extents.of(*part));
    return tuple;
  }

  Extent operator()(const Name& name) const { return extents.held(name.id); }
  Extent operator()(const Subject& subject) const { return extents.held(subject.id); }

  Extent operator()(const Record& record) const {
    Extent fields{just(0)};
    for (std::size_t at = 0; at < step.parts.size(); ++at) {
      const auto name = static_cast<std::size_t>(extents.frame.arithmetic.named(record.fields[at]).sum.min());
      fields.cells.resize(std::max(fields.cells.size(), name + 1));
      fields.value = hull(fields.value, fields.cells[name].value = range(*step.parts[at]));
    }
    return fields;
  }

  Extent operator()(const Fields& fields) const {
    const StepPtr& record = step.part(Fields::record);
    if (step.type == Type::number && record->before_total().is_pool)
      return {extents.scored(step, extents.of(record->before_total())).value};
    const Range field = range(*record);
    Extent sums;
    for (const Reading& reading : fields.readings) {
      sums.value = read(reading, field);
      if (fields.readings.size() > 1) sums.cells.push_back({sums.value});
    }
    return sums;
  }

  Extent operator()(const Apply& form) const {
    const Range operand = range(step[Apply::operand]);
    if (form.operation != Unary::opposite) return {apply(form.operation, operand)};
    return {yes_or_no_range(may_be_yes(operand), may_be_no(operand))};
  }

  Extent operator()(const Chain& chain) const {
    if (!chain.is_logic()) return {extents.links(step).back().total};
    const bool needs_all = chain.operators[0] == Operator::both;
    bool may_settle = false;
    bool may_go_on = true;
    for (std::size_t at = 0; at < step.parts.size() && may_go_on; ++at) {
      const Range next = range(*step.parts[at]);
      may_settle |= needs_all ? may_be_no(next) : may_be_yes(next);
      may_go_on = needs_all ? may_be_yes(next) : may_be_no(next);
    }
    return {needs_all ? yes_or_no_range(may_settle, may_go_on) : yes_or_no_range(may_go_on, may_settle)};
  }

  Extent operator()(const Compare& compare) const {
    if (!is_whole(step[Compare::left].type) || !is_whole(step[Compare::right].type)) return {between(0, 1)};
    const Range lead = range(step[Compare::left]) - range(step[Compare::right]);
    Range answers;
    for (const int order : {-1, 0, 1}) {
      const bool can_be = order == 0 ? may_be_no(lead) : order < 0 ? lead.least < 0 : lead.greatest > 0;
      if (can_be) answers = hull(answers, just(holds(compare.relation, order) ? 1 : 0));
    }
    return {answers};
  }

  Extent operator()(const Match& match) const {
    return {between(0, match.gives_place ? real(match.tests.size() - 1) : 1)};
  }

  Extent branches() const {
    Extent all = no_extent();
    for (std::size_t place = 0; place < step[Pick::branches].size(); ++place) {
      const Extents::Scope scope(extents);
      const StepPtr& branch = step[Pick::branches][place];
      if (extents.assume_branch(step, place))
        all = hull(all, step.is_pool ? extents.pool(branch) : extents.of(*branch));
    }
    return all;
  }
  Extent operator()(const If& /*choice*/) const { return branches(); }
  Extent operator()(const Pick& /*pick*/) const { return branches(); }

  Extent operator()(const NoChance& /*guard*/) const { return extents.of(step[NoChance::number]); }
  Extent operator()(const Verdict& /*verdict*/) const {
    return step.parts.empty() ? no_extent() : extents.of(step[Verdict::value]);
  }

  /// The growth is that of all rolls. The accuracy of the value tells how rare the ones that pass are, but only for the
  /// values of names that were reached.
  Extent operator()(const Retry& /*retry*/) const {
    Extent passing = extents.of(step[Retry::verdicts]);
    if (extents.uses_endless_name(step)) passing.value = between(passing.value.least, passing.value.greatest);
    return passing;
  }

  Extent operator()(const Tries& /*tries*/) const {
    double failure = 0;
    const auto note = [&] {
      const auto [yes, no, accuracy] = truth_of(step[Tries::trial], extents.frame);
      if (yes > 0 || !accuracy.is_perfect()) failure = std::max(failure, share_of(no, yes + no) + accuracy.error());
    };
    if (!extents.each_way({&step.part(Tries::trial), 1}, note)) failure = 1;
    return {within(range(step[Tries::successes]), 0, unbounded) * (just(1) + repeats(failure))};
  }

  /// A mean has the growth of its roll, unless a rare condition magnifies that.
  Extent operator()(const Figure& /*figure*/) const {
    const Range roll = range(step[Figure::roll]);
    return {has_step(step, may_go_on) ? between(roll.least, roll.greatest) : roll};
  }

  Extent operator()(const Call& call) const {
    Frame& frame = extents.frame;
    if (frame.depth > deepest_extent || --extents.calls_left_ < 0) return {};
    std::vector<Extents::Held> arguments;
    for (const StepPtr& part : step.parts) arguments.push_back({arguments.size(), extents.of(*part)});
    const Scoped held(extents.held_, std::move(arguments));
    const Scoped names(frame.names, {});
    const Scoped swept(frame.swept, std::size_t{0});
    return extents.of(*plan_of(*call.callee, frame).rewritten);
  }

  Extent operator()(const Bind& /*bind*/) const {
    const Extents::Scope scope(extents);
    extents.enter(step);
    return extents.of(step[Bind::body]);
  }

  Extent operator()(const Tuple& tuple) const {
    Extent known;
    for (const NameId name : tuple.names) known.cells.push_back(extents.held(name));
    return tuple_of(step.parts, std::move(known));
  }
  Extent operator()(const Bundle& /*bundle*/) const { return tuple_of(step.parts); }

  Extent operator()(const Best& best) const {
    if (best.among == Best::Among::formulas) {
      Extent all = no_extent();
      for (const StepPtr& option : step.parts) all = hull(all, extents.of(*option));
      return all;
    }
    Extent choice = best.among == Best::Among::dice ? extents.pool(step.part(Best::pool)) : Extent{Range()};
    if (best.among == Best::Among::dice) {
      choice.dice.least = 0;
      for (DiceRange& kind : choice.kinds) kind.count.least = 0;
      choice = settled(std::move(choice));
    } else {
      choice.value = extents.listed(std::span(step.parts).first(step.parts.size() - 1));
    }
    const Extents::Scope scope(extents);
    extents.hold(best.name, std::move(choice));
    return extents.of(step[Best::option]);
  }

  Extent operator()(const Ask& ask) const {
    if (ask.is_total()) return {range(step[Ask::pool])};
    Extent dice = extents.pool(step.part(Ask::pool));
    if (ask.fold == Fold::roll) return dice;
    if (ask.fold == Fold::sum) return {extents.scored(step, std::move(dice)).value};
    return {hull(just(std::min(dice.dice.least, 1.0)), dice.dice)};
  }

  Extent operator()(const Answers& answers) const {
    const Extents::Scope scope(extents);
    extents.enter(step);
    return tuple_of(step[answers.questions()]);
  }

  Extent operator()(const Given& given) const {
    Extent all = extents.of(step[Given::answers]);
    Extent later;
    for (std::size_t at = given.names.size(); at < all.cells.size(); ++at) later.cells.push_back(all.cells[at]);
    return later;
  }

  Extent operator()(const Dice& /*dice*/) const { return extents.made_pool(step); }
  Extent operator()(const AsDie& /*die*/) const { return extents.made_pool(step); }
  Extent operator()(const Join& /*join*/) const { return extents.made_pool(step); }
  Extent operator()(const OtherPool auto& /*form*/) const { return extents.made_pool(step); }

  Extent operator()(const Rounds& /*rounds*/) const { return extents.of_rounds(step); }
  Extent operator()(const Chance& /*chance*/) const { return {between(0, 1)}; }
  /// These are computed, unless the budget is spent.
  Extent operator()(const Constant& /*constant*/) const { return {}; }
  Extent operator()(const Quoted& /*quoted*/) const { return {}; }
};

Extents::Trial Extents::tried(const Callback<void()>& work) {
  const Scoped unseen(frame.faces, {});
  try {
    frame.budget.within(patience, work);
    return Trial::done;
  } catch (const Failure& failure) {
    return failure.kind == ErrorKind::limit || failure.may_be_shallow ? Trial::too_large : Trial::mistake;
  }
}

std::optional<Value> Extents::exactly(const Step& step, bool& is_mistake) {
  // All fields of many dice together may be far more than the answer needs.
  if (step.is_endless || step.is_pool || step.type > Type::record || (step.type == Type::record && step.rolls) ||
      !is_known(step))
    return {};
  std::optional<Value> value;
  is_mistake = tried([&] { value = operand_of(step, frame); }) == Trial::mistake;
  // Those that fail a condition are among the outcomes.
  return value && value->accuracy().is_perfect() && value->sum.min() != rejected ? value : std::nullopt;
}

Extent Extents::of(const Step& step) {
  const Scoped deeper(frame.depth, frame.depth + 1);
  frame.budget.spend(extent_cost + real(held_.size()));
  bool is_mistake = false;
  if (const std::optional<Value> value = exactly(step, is_mistake)) return {range_of(*value, frame)};
  if (is_mistake) return no_extent();
  if (step.as<Name>() && step.is_pool && is_known(step)) return made_pool(step);
  Extent extent = std::visit(ExtentOf{step, *this}, step.form);
  if (step.type == Type::boolean) extent.value = within(extent.value, 0, 1);
  return step.is_pool && extent.is_bare() ? any_pool(extent.value) : extent;
}

std::vector<Extents::Link> Extents::links(const Step& chain) {
  std::vector<Link> links;
  for (const StepPtr& part : chain.parts) {
    const Range next = range(*part);
    Link link{next, next, part->type != Type::fraction};
    if (!links.empty()) {
      const Operator operation = chain.as<Chain>()->before(links.size());
      const bool rounds = !chain.as<Chain>()->keeps_fractions && !adds(operation) && !picks(operation);
      const bool are_whole = link.is_whole && links.back().is_whole;
      link.total = apply(operation, links.back().total, next, are_whole);
      if (rounds) link.total = apply(Unary::floor, link.total);
      link.is_whole = rounds || (are_whole && operation != Operator::divide && operation != Operator::power);
    }
    links.push_back(link);
  }
  return links;
}

Range read(const Reading& reading, const Range& fields) {
  Range sum = just(0);
  for (const FieldTerm& term : reading) sum = sum + fields * just(real(term.factor));
  return sum;
}

Range range_of(const Value& value, Frame& frame) {
  const double unit = real(value.denominator);
  if (value.type != Type::record && (value.type != Type::fraction || unit != 1))
    return between(real(value.sum.min()) / unit, real(value.sum.max()) / unit);
  Range all = value.type == Type::record ? just(0) : Range();
  const Table table = value.sum.table(frame.budget);
  frame.budget.spend(real(table.size()) * extent_cost);
  for (const Outcome cell : table.outcomes()) {
    if (value.type == Type::fraction) {
      double error = 0;
      const Fraction number = frame.arithmetic.nearly(cell, value.type, error);
      if (number.numerator != rejected) all = hull(all, between(to_double(number) - error, to_double(number) + error));
      continue;
    }
    for (const Records::Field& field : frame.arithmetic.records.fields_of(cell))
      all = hull(all, just(real(field.value)));
  }
  return all;
}

Extent extent_of(const Step& step, Frame& frame) {
  return frame.budget.attempt(0.5, [&] { return Extents(frame, true).of(step); }).value_or(Extent());
}

}  // namespace pipwise::detail::plan
