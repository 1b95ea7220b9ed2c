// Figures of a roll. A mean takes a table only where it must: the roll is first turned into one that has the same mean,
// and in which parts have given way to their own means.
//
//     mean(from … give gold + 50 * gems)   becomes   mean(from … give gold) + 50 * mean(from … give gems)
//     mean(if 10% then run else 0)         becomes   the mean of the table of `if 10% then mean(run) else 0`
//
// That ends at a tally, whose mean comes from its rounds, or at a table.
#include <algorithm>
#include <cmath>

#include "distribution/promise.hpp"
#include "messages/en/values.hpp"
#include "plan/bounds/bounder.hpp"
#include "plan/exact/steps.hpp"
#include "weights/fractions.hpp"

namespace pipwise::detail::plan {
namespace {

/// A table with a greater error is computed again at once, as what is made of its mean would tell little.
constexpr double greatest_table_error = 1e-6;

StepPtr as_mean(const StepPtr& roll) {
  return roll->rolls || roll->is_pool ? make(Figure{}, {roll}, roll->outer) : roll;
}

/// The same for a number of rolls, which is refused where a number of dice would be.
StepPtr mean_count(const StepPtr& count) {
  const StepPtr one = make(Constant{1}, {}, count->outer);
  return as_mean(make(Dice{Dice::Faces::run}, {count, one, one}, count->outer));
}

/// Whether its mean is the same formula of the means of its parts, where those depend on each other only by `shared`.
bool is_linear(const Step& step, const Names& shared) {
  const auto* chain = step.as<Chain>();
  if (!chain || chain->is_sum()) return chain || (step.as<Apply>() && step.as<Apply>()->operation == Unary::negate);
  std::size_t readers = 0;
  for (std::size_t at = 0; at < step.parts.size(); ++at) {
    const Step& part = *step.parts[at];
    const bool reads = uses_any(part, shared);
    const bool is_divisor = chain->before(at) == Operator::divide && chain->keeps_fractions && !part.rolls && !reads;
    const bool is_factor = at == 0 || chain->before(at) == Operator::multiply;
    if ((!is_factor && !is_divisor) || (part.type == Type::fraction && !chain->keeps_fractions)) return false;
    readers += reads ? 1 : 0;
  }
  return readers <= 1;
}

StepPtr of_means(const Step& linear, const Callback<StepPtr(const StepPtr&)>& whole_of) {
  Parts parts = linear.parts;
  for (StepPtr& part : parts) part = as_mean(whole_of(part));
  return linear.as<Chain>() ? make(Chain{linear.as<Chain>()->operators, true}, parts, linear.span)
                            : with_parts(linear, parts);
}

/// The binding with another body. Its rounds then give only what that reads.
StepPtr around(const Step& binding, const StepPtr& body) {
  StepPtr value = binding.part(Bind::value);
  if (value->as<Rounds>()) {
    Rounds rounds = *value->as<Rounds>();
    rounds.counts = body->uses(binding.binds.back());
    rounds.unread.clear();
    for (std::size_t at = 0; at < rounds.state.size(); ++at) {
      if (!body->uses(binding.binds[at])) rounds.unread.push_back(rounds.state[at]);
    }
    value = seen_as(*make(std::move(rounds), value->parts, value->span), value->outer);
  }
  return with_parts(binding, {value, body});
}

/// A reading of a record that some bindings give, as a sum within them. Null for any other record.
StepPtr read_within(const Reading& reading, const Step& record) {
  if (record.as<Bind>()) {
    const StepPtr body = read_within(reading, record[Bind::body]);
    return body ? around(record, body) : nullptr;
  }
  if (!record.as<Record>()) return nullptr;
  const std::vector<std::string>& fields = record.as<Record>()->fields;
  Parts terms{make(Constant{0}, {}, record.span)};
  for (const FieldTerm& term : reading) {
    const auto at = static_cast<std::size_t>(std::ranges::find(fields, term.field) - fields.begin());
    if (at == fields.size() || !is_whole(record.parts[at]->type)) return nullptr;
    const Parts factors{record.parts[at], make(Constant{term.factor}, {}, record.span)};
    terms.push_back(make(Chain{{Operator::multiply}}, factors, record.span));
  }
  return make(Chain{std::vector(reading.size(), Operator::add)}, terms, record.span);
}

bool ends_in_rounds(const Step& step) {
  return step.as<Bind>() ? ends_in_rounds(step[Bind::body]) : step.as<Rounds>() != nullptr;
}

StepPtr binding_by_parts(const Step& step) {
  const Step& body = step[Bind::body];
  // A name that only the rounds use has sunk to them, and comes out again.
  if (const Step& value = step[Bind::value]; value.as<Bind>() && ends_in_rounds(value))
    return as_mean(with_parts(
        value, {value.part(Bind::value), with_parts(step, {value.part(Bind::body), step.part(Bind::body)})}));
  if (body.as<Name>() && step.binds == body.names && step[Bind::value].type <= Type::fraction)
    return as_mean(step.part(Bind::value));
  if (uses_any(body, step.binds) && is_linear(body, step.binds))
    return of_means(body, [&](const StepPtr& part) { return uses_any(*part, step.binds) ? around(step, part) : part; });
  return has_step(body, may_go_on) ? around(step, as_mean(step.part(Bind::body))) : nullptr;
}

/// A step with the same mean that rolls less; null if there is none, or its table is as good.
StepPtr by_parts(const Step& whole, Frame& frame) {
  const Step& step = whole.before_total();
  if (is_linear(step, {})) return of_means(step, [](const StepPtr& part) { return part; });
  if (const auto* tries = step.as<Tries>(); tries && tries->enough == 0 && step[Tries::trial].type == Type::boolean &&
                                            truth_of(step[Tries::trial], frame).yes > 0)
    return make(Chain{{Operator::divide}, true},
                {mean_count(step.part(Tries::successes)), as_mean(step.part(Tries::trial))}, step.span);
  if (!has_step(step, may_go_on)) return nullptr;
  if (step.as<Bind>() && !step.as<Bind>()->is_additive) return binding_by_parts(step);
  if (step.as<If>() || step.as<Pick>()) {
    Parts parts = step.parts;
    for (StepPtr& branch : std::span(parts).subspan(1)) branch = as_mean(branch);
    return with_parts(step, parts);
  }
  if (step.as<Dice>() && step.as<Dice>()->has_formula()) {
    const StepPtr count = mean_count(step.part(Dice::count));
    const StepPtr all = make(Chain{{Operator::multiply}, true}, {count, as_mean(step.part(Dice::formula))}, step.span);
    return make(If{}, {count, all, count}, step.span);
  }
  if (const auto* call = step.as<Call>()) {
    const auto write = [callee = call->callee] {
      const Written own = callee->write();
      return Written{as_mean(own.step), own.names};
    };
    const std::vector key{reinterpret_cast<std::size_t>(call->callee)};
    return make(Call{&frame.workspace.callees.try_emplace(key, Callee{write}).first->second, Type::fraction},
                step.parts, step.span);
  }
  const StepPtr read = step.as<Fields>() ? read_within(step.as<Fields>()->readings[0], step[Fields::record]) : nullptr;
  return read ? as_mean(read) : nullptr;
}

/// Nothing unless the step is rounds that give a tally, or their number.
std::optional<chain::Moments> as_tally(const Step& step, bool wants_variance, Frame& frame) {
  if (!step.as<Bind>() || !step[Bind::value].as<Rounds>() || !step[Bind::body].as<Name>() || step.is_pool) return {};
  const auto place =
      static_cast<std::size_t>(std::ranges::find(step.binds, step[Bind::body].names[0]) - step.binds.begin());
  if (place == step.binds.size()) return {};
  return blame(step.span, [&] {
    return tally_moments((*with_state_capped(step, frame))[Bind::value], place, wants_variance, frame);
  });
}

Value mean_of_roll(const Step& roll, Frame& frame) {
  if (const std::optional<chain::Moments> tally = as_tally(roll, false, frame))
    return frame.arithmetic.number_near(tally->mean, tally->mean_error).plus(tally->accuracy);
  const StepPtr parts = by_parts(roll, frame);
  if (parts && !parts->rolls && parts->type == Type::fraction) return value_of(*parts, frame);
  Option table = weighed(parts ? *parts : roll, {}, frame);
  if (parts && table.mean_error == unbounded) table = weighed(roll, {}, frame);
  const Accuracy& accuracy = table.value.accuracy();
  if (accuracy.error() > greatest_table_error) {
    Failure failure = limits::promise.failure();
    failure.may_be_shallow = true;
    throw Failure(failure);
  }
  if (!std::isfinite(table.mean_error)) {
    // It counts as a limit, as the search for a bound may have run out of work.
    Failure failure(ErrorKind::limit, mean_unproven, roll.outer, mean_unproven_hint);
    failure.limit = limits::outcome.name;
    throw Failure(failure);
  }
  return frame.arithmetic
      .number_near(reduced(table.mean.numerator, table.mean.denominator, frame.budget), table.mean_error)
      .plus({.cut_off = accuracy.cut_off, .explode_depth = accuracy.explode_depth});
}

/// What a step gives after the fixed names that open it, which the frame then holds.
const Step& past_fixed_names(const Step& whole, Frame& frame) {
  const Step* step = &whole;
  for (; step->as<Bind>() && !(*step)[Bind::value].rolls && step->binds.size() <= 1; step = &(*step)[Bind::body]) {
    for (const NameId name : step->binds) frame.set(name, cell_of((*step)[Bind::value], frame));
  }
  return *step;
}

/// Of a tally, perhaps scaled and moved by fixed numbers.
std::optional<double> variance_of(const Step& whole, Frame& frame) {
  const Step& step = past_fixed_names(whole, frame);
  if (const std::optional<chain::Moments> tally = as_tally(step, true, frame))
    return tally->variance_error <= promised_deviation_error * tally->variance ? std::optional(tally->variance)
                                                                               : std::nullopt;
  const StepPtr parts = step.rolls ? by_parts(step, frame) : nullptr;
  if (!parts || parts->rolls) return {};
  if (parts->as<Figure>()) return variance_of((*parts)[Figure::roll], frame);
  const auto is_mean = [](const StepPtr& part) { return part->as<Figure>() != nullptr; };
  Parts factors = parts->parts;
  if (!is_linear(*parts, {}) || std::ranges::count_if(factors, is_mean) != 1) return {};
  const StepPtr mean = std::exchange(*std::ranges::find_if(factors, is_mean), make(Constant{1}, {}, step.span));
  const std::optional<double> variance = variance_of((*mean)[Figure::roll], frame);
  if (!variance || !parts->as<Chain>() || parts->as<Chain>()->is_sum()) return variance;
  Accuracy unused;
  const double factor = to_double(fixed_fraction(*with_parts(*parts, factors), unused, frame));
  return *variance * factor * factor;
}

}  // namespace

Value compute(const Figure& /*figure*/, const Step& step, Frame& frame) {
  const Step& roll = step[Figure::roll];
  const Scoped anew(frame.is_bounded, false);
  try {
    return mean_of_roll(roll, frame);
  } catch (Failure& failure) {
    if (is_too_large(failure) && !failure.may_be_shallow && !failure.hint.is(figure_too_large_hint))
      failure.hint =
          say(figure_too_large_hint, {failure.limit == limits::rows.name ? Text(figure_needs_table) : failure.hint});
    throw;
  }
}

std::optional<ProvenMoments> proven_moments(const Step& whole, Frame& frame) {
  const bool has_rounds = has_step(whole, [](const Step& each) { return each.as<Rounds>() != nullptr; });
  if (!has_rounds || (whole.type != Type::number && whole.type != Type::fraction)) return {};
  const Step& step = past_fixed_names(whole, frame);
  const std::optional<chain::Moments> tally = as_tally(step, false, frame);
  if (!tally && !by_parts(step, frame)) return {};
  const Value mean = tally ? frame.arithmetic.number_near(tally->mean, tally->mean_error) : mean_of_roll(step, frame);
  double error = 0;
  ProvenMoments proven{frame.arithmetic.nearly(mean.sum.min(), mean.type, error), error};
  if (error > promised_mean_error * std::abs(to_double(proven.mean))) return {};
  proven.variance = frame.budget.attempt(1, [&] { return variance_of(step, frame); }).value_or(std::nullopt);
  return proven;
}

}  // namespace pipwise::detail::plan
