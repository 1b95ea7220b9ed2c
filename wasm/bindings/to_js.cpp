#include "to_js.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>

#include "names.hpp"
#include "pipwise/transfer.hpp"

namespace pipwise::wasm {
namespace {

using emscripten::val;

/// `key` is a literal. It is made into a JavaScript string only once, which matters to small calls.
void put(val& object, const char* key, const val& value) {
  static std::map<const char*, val> keys;
  object.set(keys.try_emplace(key, key).first->second, value);
}

/// The same for whatever has a `plain` form.
template <class Value>
void put(val& object, const char* key, const Value& value);

template <class Enumeration, std::size_t size>
val name_of(Enumeration value, const std::array<Named<Enumeration>, size>& names) {
  const auto found = std::ranges::find(names, value, &Named<Enumeration>::value);
  return found == names.end() ? val::undefined() : val(found->name);
}

template <class Item>
val typed_array(std::span<const Item> items) {
  return val(emscripten::typed_memory_view(items.size(), items.data())).call<val>("slice");
}

val plain(const std::string& text) { return val(text); }
val plain(Outcome outcome) { return val(static_cast<double>(outcome)); }
val plain(std::size_t size) { return val(size); }
val plain(Dialect dialect) { return name_of(dialect, dialects); }

val plain(const Weight& weight) {
  const std::span limbs(weight.backend().limbs(), weight.backend().size());
  constexpr std::size_t per_limb = std::numeric_limits<boost::multiprecision::limb_type>::digits / 4;
  std::string digits(2 + per_limb * limbs.size(), '0');
  digits[1] = 'x';
  for (std::size_t at = 0; at < per_limb * limbs.size(); ++at)
    digits[digits.size() - 1 - at] = "0123456789abcdef"[limbs[at / per_limb] >> (at % per_limb * 4) & 15];
  static const val to_bigint = val::global("BigInt");
  const val magnitude = to_bigint(val(digits));
  return weight >= 0 ? magnitude : to_bigint(val("-" + magnitude.call<std::string>("toString")));
}

val plain(const Fraction& fraction) {
  val object = val::object();
  put(object, "numerator", fraction.numerator);
  put(object, "denominator", fraction.denominator);
  return object;
}

val plain(Span span) {
  val object = val::object();
  put(object, "start", span.start);
  put(object, "end", span.end);
  return object;
}

val plain(const Edit& edit) {
  val object = val::object();
  put(object, "span", edit.span);
  put(object, "replacement", edit.replacement);
  if (!edit.reading.empty()) put(object, "reading", edit.reading);
  return object;
}

val plain(const Notice& notice) {
  val object = val::object();
  put(object, "code", name_of(notice.code, notice_codes));
  put(object, "message", notice.message);
  if (!notice.option.empty()) put(object, "option", notice.option);
  if (notice.edit) put(object, "edit", *notice.edit);
  return object;
}

val plain(const ErrorBounds& accuracy) {
  val object = val::object();
  put(object, "kind", name_of(accuracy.kind, accuracy_kinds));
  put(object, "error", val(accuracy.error));
  put(object, "meanError", val(accuracy.mean_error));
  if (accuracy.open != OpenEnds::none) put(object, "open", name_of(accuracy.open, open_ends));
  if (accuracy.rolls > 0) put(object, "rolls", val(static_cast<double>(accuracy.rolls)));
  if (accuracy.proven != Proven::none) put(object, "proven", name_of(accuracy.proven, proven_figures));
  return object;
}

void put_duel(val& object, const Duel& duel) {
  put(object, "win", duel.win);
  put(object, "tie", duel.tie);
  put(object, "loss", duel.loss);
  put(object, "total", duel.total());
}

val plain(const Pairing& pairing) {
  val object = val::object();
  put(object, "first", pairing.first);
  put(object, "second", pairing.second);
  put_duel(object, pairing);
  return object;
}

val plain(const Token& token) {
  val object = val::object();
  put(object, "kind", name_of(token.kind, token_kinds));
  put(object, "span", token.span);
  if (!token.digits.empty()) put(object, "digits", token.digits);
  return object;
}

val plain(const FunctionHelp& function) {
  val object = val::object();
  put(object, "name", function.name);
  put(object, "meaning", function.meaning);
  put(object, "example", function.example);
  return object;
}

val plain(const PlainSum::Dice& dice) {
  val object = val::object();
  put(object, "count", dice.count);
  put(object, "sides", dice.sides);
  return object;
}

val plain(const Distribution& distribution);
val plain(const Field& field);
val plain(const Advice& advice);
val plain(const Sample& sample);
val plain(const Sample::Step& step);
val plain(const Way& way);
val plain(const PlainSum& sum);
val plain(const OutlineLine& line);
val plain(const OutlineDefinition& definition);
val plain(const Input& input);
val plain(const DiceError& error) { return to_js(error); }
val plain(const Result& result) {
  const auto* contest = std::get_if<Contest>(&result);
  return contest ? to_js(*contest) : plain(std::get<Distribution>(result));
}

template <class Item>
val plain(const std::vector<Item>& items) {
  val array = val::array();
  for (std::size_t at = 0; at < items.size(); ++at) array.set(at, plain(items[at]));
  return array;
}

template <class Item>
val plain(const std::optional<Item>& item) {
  return item ? plain(*item) : val::null();
}

val plain(const Way& way) {
  val object = val::object();
  put(object, "faces", way.faces);
  put(object, "count", way.count);
  return object;
}

val doubles(std::span<const Outcome> outcomes, const Scale& scale = {}) {
  std::vector<double> values(outcomes.begin(), outcomes.end());
  if (scale.denominator != 1)
    std::ranges::transform(outcomes, values.begin(), std::bind_front(&Scale::nearest, &scale));
  return typed_array<double>(values);
}

val plain(const Field& field) {
  val object = val::object();
  put(object, "name", field.name);
  put(object, "values", doubles(field.values));
  put(object, "marginal", field.marginal);
  return object;
}

val plain(const Advice& advice) {
  val object = val::object();
  put(object, "choice", advice.choice);
  if (advice.kept) put(object, "kept", *advice.kept);
  put(object, "mean", val(advice.mean));
  put(object, "exactMean", advice.exact_mean);
  return object;
}

val plain(const Sample::Step& step) {
  val object = val::object();
  put(object, "span", step.span);
  if (!step.name.empty()) put(object, "name", step.name);
  if (step.round) put(object, "round", *step.round);
  if (step.dice) put(object, "dice", *step.dice);
  put(object, "value", step.value);
  return object;
}

val plain(const Sample& sample) {
  val object = val::object();
  put(object, "label", sample.label);
  put(object, "span", sample.span);
  put(object, "outcome", sample.outcome);
  put(object, "steps", sample.steps);
  return object;
}

val plain(const PlainSum& sum) {
  val object = val::object();
  put(object, "dice", sum.dice);
  put(object, "bonus", sum.bonus);
  return object;
}

val plain(const OutlineLine& line) {
  val object = val::object();
  put(object, "span", line.span);
  put(object, "formula", line.formula);
  put(object, "key", line.key);
  put(object, "sums", line.sums);
  put(object, "uses", line.uses);
  return object;
}

val plain(const Input& input) {
  val object = val::object();
  put(object, "name", input.name);
  put(object, "label", input.label);
  put(object, "span", input.span);
  put(object, "value", std::visit([](const auto& value) { return val(value); }, input.value));
  if (!input.choices.empty()) put(object, "choices", input.choices);
  if (input.is_chance) put(object, "chance", val(true));
  if (input.spelling) {
    val spelling = val::object();
    put(spelling, "value", input.spelling->value);
    put(spelling, "range", input.spelling->range);
    put(spelling, "fixed", val(input.spelling->is_fixed));
    put(object, "spelling", spelling);
  }
  if (!input.range) return object;
  val range = val::object();
  put(range, "min", val(input.range->min));
  put(range, "max", val(input.range->max));
  put(range, "step", val(input.range->step));
  put(object, "range", range);
  return object;
}

val plain(const OutlineDefinition& definition) {
  val object = val::object();
  put(object, "name", definition.name);
  put(object, "parameters", definition.parameters);
  put(object, "line", definition.line);
  if (!definition.control) return object;
  put(object, "control", *definition.control);
  put(object, "setting", definition.setting);
  return object;
}

val plain_result(const char* kind, const Common& common) {
  val object = val::object();
  put(object, "kind", val(kind));
  put(object, "label", common.label);
  put(object, "formula", common.formula);
  put(object, "span", common.span);
  put(object, "reading", common.reading);
  put(object, "notices", common.notices);
  put(object, "exact", val(common.exact));
  if (!common.exact) put(object, "accuracy", common.accuracy);
  if (!common.translation.empty()) put(object, "translation", common.translation);
  if (common.given) put(object, "given", *common.given);
  if (common.reached) put(object, "reached", val(*common.reached));
  if (common.until) {
    val goal = val::object();
    put(goal, "relation", common.until->relation);
    put(goal, "target", common.until->target);
    put(object, "until", goal);
  }
  if (common.sweep.empty()) return object;
  val sweep = val::object();
  for (const auto& [name, value] : common.sweep) sweep.set(name, value);
  put(object, "sweep", sweep);
  val texts = val::object();
  for (const SweptValue& value : common.swept) texts.set(value.name, value.text);
  const auto is_plain = [](const SweptValue& value) { return value.text.find_first_of("%/i") == std::string::npos; };
  if (!std::ranges::all_of(common.swept, is_plain)) put(object, "sweepTexts", texts);
  return object;
}

val plain(const PackedCounts& counts) {
  val object = val::object();
  put(object, "width", counts.width);
  put(object, "limbs", typed_array(counts.limbs));
  put(object, "mirrored", val(counts.mirrored));
  put(object, "runningTotals", typed_array(counts.running_totals));
  put(object, "stride", counts.stride);
  return object;
}

val statistics_of(const std::optional<Statistics>& statistics, const Scale& scale) {
  val object = val::object();
  if (!statistics) {
    for (const char* key : {"mean", "variance", "exactMean", "exactVariance", "deviation", "median"})
      put(object, key, val::null());
    put(object, "modes", val::array());
    return object;
  }
  put(object, "mean", val(statistics->mean));
  put(object, "variance", val(statistics->variance));
  put(object, "exactMean", statistics->exact_mean);
  put(object, "exactVariance", statistics->exact_variance);
  put(object, "deviation", val(statistics->deviation));
  put(object, "median", val(scale.nearest(statistics->median)));
  put(object, "modes", val::global("Array").call<val>("from", doubles(statistics->modes, scale)));
  return object;
}

val plain(const Distribution& distribution) {
  val object = plain_result("distribution", distribution);
  put(object, "type", name_of(distribution.type, outcome_types));
  put(object, "outcomes", doubles(distribution.outcomes(), distribution.scale));
  if (distribution.scale.denominator != 1) put(object, "denominator", distribution.scale.denominator);
  if (!distribution.scale.numerators.empty()) put(object, "numerators", distribution.scale.numerators);
  if (!distribution.fields.empty()) {
    put(object, "fields", distribution.fields);
  } else if (distribution.type == OutcomeType::named) {
    put(object, "names", distribution.names);
  }
  put(object, "probabilities", typed_array<double>(distribution.probabilities));
  put(object, "atLeast", typed_array<double>(distribution.at_least));
  put(object, "atMost", typed_array<double>(distribution.at_most));
  put(object, "total", distribution.total());
  put(object, "counts", packed_counts(distribution));
  put(object, "statistics", statistics_of(distribution.statistics, distribution.scale));
  put(object, "hasWays", val(distribution.has_ways));
  if (distribution.counts_rounds) put(object, "countsRounds", val(true));
  if (distribution.counts_tries) put(object, "countsTries", val(true));
  if (distribution.is_long_run) put(object, "isLongRun", val(true));
  if (!distribution.knows) return object;
  val knows = val::object();
  for (const auto& [name, numbers, is_pool, fraction] : *distribution.knows)
    knows.set(name, is_pool ? plain(numbers) : fraction ? val(*fraction) : plain(numbers[0]));
  put(object, "knows", knows);
  return object;
}

template <class Value>
void put(val& object, const char* key, const Value& value) {
  put(object, key, plain(value));
}

}  // namespace

val to_js(const Evaluation& evaluation) {
  val object = val::object();
  put(object, "results", evaluation.results);
  put(object, "errors", evaluation.errors);
  put(object, "language", name_of(evaluation.language, languages));
  if (!evaluation.inputs.empty()) put(object, "inputs", evaluation.inputs);
  return object;
}

val to_js(const Contest& contest) {
  val object = plain_result("contest", contest);
  put(object, "sides", contest.sides);
  put_duel(object, contest);
  put(object, "winRerollingTies", contest.win_rerolling_ties);
  put(object, "margin", contest.margin);
  put(object, "outright", contest.outright);
  put(object, "sharedTop", contest.shared_top);
  put(object, "pairings", contest.pairings);
  return object;
}

val to_js(const Outline& outline) {
  val object = val::object();
  put(object, "language", name_of(outline.language, languages));
  put(object, "lines", outline.lines);
  put(object, "tokens", outline.tokens);
  put(object, "definitions", outline.definitions);
  return object;
}

val to_js(const std::vector<FunctionHelp>& functions) { return plain(functions); }

val to_js(const std::vector<Advice>& advice) { return plain(advice); }

val to_js(const std::vector<Sample>& samples) { return plain(samples); }

val to_js(const Ways& ways) {
  val object = val::object();
  put(object, "rows", ways.rows);
  put(object, "more", val(ways.more));
  put(object, "groups", ways.groups);
  put(object, "bonus", ways.bonus);
  return object;
}

val to_js(const DiceError& error) {
  val object = val::object();
  put(object, "kind", name_of(error.kind, error_kinds));
  put(object, "message", error.message);
  put(object, "span", error.span);
  if (!error.limit.empty()) put(object, "limit", error.limit);
  if (!error.hint.empty()) put(object, "hint", error.hint);
  if (!error.dialects.empty()) put(object, "dialects", error.dialects);
  if (!error.edits.empty()) put(object, "edits", error.edits);
  return object;
}

}  // namespace pipwise::wasm
