#include "from_js.hpp"

#include <emscripten/bind.h>

#include <cmath>

#include "names.hpp"
#include "pipwise/transfer.hpp"

namespace pipwise::wasm {
namespace {

using emscripten::val;

template <class Enumeration, std::size_t size>
std::optional<Enumeration> named(const val& name, const std::array<Named<Enumeration>, size>& names) {
  if (name.isUndefined()) return {};
  const auto text = name.as<std::string>();
  for (const auto& known : names) {
    if (known.name == text) return known.value;
  }
  return {};
}

template <class Number>
void read_if_given(const val& value, Number& number) {
  if (!value.isUndefined()) number = static_cast<Number>(value.as<double>());
}

template <class Item>
std::vector<Item> copy_of(const val& typed_array) {
  std::vector<Item> items(typed_array["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(items.size(), items.data())).call<void>("set", typed_array);
  return items;
}

Span span_from(const val& span) { return {span["start"].as<std::size_t>(), span["end"].as<std::size_t>()}; }

std::vector<val> entries_of(const val& object) {
  if (object.isUndefined()) return {};
  return emscripten::vecFromJSArray<val>(val::global("Object").call<val>("entries", object));
}

/// Boost's own reading of text would bring string streams into the download.
Weight weight_from(const val& number) {
  constexpr std::size_t at_once = 7;
  const auto digits = number.call<std::string>("toString", 16);
  Weight weight = 0;
  for (std::size_t at = digits[0] == '-' ? 1 : 0; at < digits.size(); at += at_once) {
    const std::string_view some = std::string_view(digits).substr(at, at_once);
    unsigned low = 0;
    for (const char digit : some) low = 16 * low + static_cast<unsigned>(digit > '9' ? digit - 'a' + 10 : digit - '0');
    weight <<= static_cast<unsigned>(4 * some.size());
    weight += low;
  }
  return digits[0] == '-' ? -weight : weight;
}

/// The scale of a side, and its outcomes as the core has them.
std::pair<Scale, std::vector<Outcome>> outcomes_from(const val& side) {
  Scale scale;
  if (!side["denominator"].isUndefined()) scale.denominator = weight_from(side["denominator"]);
  for (const val& entry : entries_of(side["numerators"])) scale.numerators.push_back(weight_from(entry[1]));
  const double times =
      scale.numerators.empty() ? static_cast<double>(static_cast<std::uint64_t>(scale.denominator)) : 0;
  std::vector<Outcome> outcomes;
  for (const double each : copy_of<double>(side["outcomes"]))
    outcomes.push_back(scale.numerators.empty() ? static_cast<Outcome>(std::rint(each * times)) : std::ssize(outcomes));
  return {std::move(scale), std::move(outcomes)};
}

/// A chance such as 1/381 has more digits than a formula may. It becomes the simplest fraction that it stands for.
std::string input_from(const val& value) {
  constexpr std::size_t longest_decimal = 17;
  auto text = value.call<std::string>("toString");
  const double chance = value.isNumber() ? value.as<double>() : 0;
  if (!(chance > 0 && chance < 1) || (text.size() <= longest_decimal && text.find('e') == std::string::npos))
    return text;
  // The last two convergents of its continued fraction.
  std::array<double, 2> above{1, 0};
  std::array<double, 2> below{0, 1};
  for (double rest = chance; std::abs(above[1] / below[1] - chance) > chance * 1e-15 && below[1] < 1e15;) {
    rest = 1 / (rest - std::floor(rest));
    above = {above[1], std::floor(rest) * above[1] + above[0]};
    below = {below[1], std::floor(rest) * below[1] + below[0]};
  }
  return val(above[1]).call<std::string>("toString") + "/" + val(below[1]).call<std::string>("toString");
}

Common common_from(const val& side) {
  Common common;
  common.label = side["label"].as<std::string>();
  common.formula = side["formula"].as<std::string>();
  common.span = span_from(side["span"]);
  common.reading = side["reading"].as<std::string>();
  common.exact = side["exact"].as<bool>();
  if (const val accuracy = side["accuracy"]; !accuracy.isUndefined()) {
    common.accuracy = {named(accuracy["kind"], accuracy_kinds).value_or(AccuracyKind::close),
                       accuracy["error"].as<double>(), accuracy["meanError"].as<double>(),
                       named(accuracy["open"], open_ends).value_or(OpenEnds::none)};
    read_if_given(accuracy["rolls"], common.accuracy.rolls);
    common.accuracy.proven = named(accuracy["proven"], proven_figures).value_or(Proven::none);
  }
  for (const val& notice : emscripten::vecFromJSArray<val>(side["notices"])) {
    const NoticeCode code = named<NoticeCode>(notice["code"], notice_codes).value_or(NoticeCode::other_reading);
    common.notices.push_back({code, notice["message"].as<std::string>(), {}});
  }
  if (const val given = side["given"]; !given.isUndefined())
    common.given = {weight_from(given["numerator"]), weight_from(given["denominator"])};
  if (!side["translation"].isUndefined()) common.translation = side["translation"].as<std::string>();
  if (!side["reached"].isUndefined()) common.reached = side["reached"].as<bool>();
  for (const val& entry : entries_of(side["sweep"])) {
    common.sweep.emplace_back(entry[0].as<std::string>(), entry[1].as<double>());
  }
  return common;
}

}  // namespace

Options options_from(const val& options) {
  Options read;
  read.alternatives = false;
  read.language = named<Language>(options["language"], languages);
  read.dialect = named<Dialect>(options["dialect"], dialects).value_or(read.dialect);
  read.locale = named<Locale>(options["locale"], locales).value_or(read.locale);
  if (!options["explodeDepth"].isUndefined()) read_if_given(options["explodeDepth"], read.explode_depth.emplace());
  read_if_given(options["budget"], read.budget);
  read.method = named<Method>(options["method"], methods).value_or(read.method);
  if (!options["rolls"].isUndefined()) read_if_given(options["rolls"], read.rolls.emplace());
  read_if_given(options["seed"], read.seed);
  read.proves = options["proves"].isTrue();
  for (const val& entry : entries_of(options["inputs"]))
    read.inputs.emplace(entry[0].as<std::string>(), input_from(entry[1]));
  if (!options["lines"].isUndefined()) read.lines = emscripten::vecFromJSArray<std::size_t>(options["lines"]);
  return read;
}

Paging page_from(const val& options) {
  Paging page;
  read_if_given(options["offset"], page.offset);
  read_if_given(options["limit"], page.limit);
  page.ordered = options["ordered"].as<bool>();
  return page;
}

std::vector<Rolled> rolled_from(const val& options) {
  std::vector<Rolled> rolled;
  for (const val& entry : entries_of(options["rolled"])) {
    const auto numbers = copy_of<double>(val::array().call<val>("concat", entry[1]));
    rolled.push_back({entry[0].as<std::string>(), {numbers.begin(), numbers.end()}, entry[1].isArray()});
    if (!rolled.back().is_pool && numbers[0] != std::floor(numbers[0])) rolled.back().fraction = numbers[0];
  }
  return rolled;
}

std::optional<Span> focus_from(const val& span) {
  return span.isUndefined() ? std::nullopt : std::optional(span_from(span));
}

Distribution side_from(const val& side, const Options& options) {
  const auto [scale, outcomes] = outcomes_from(side);
  const val counts = side["counts"];
  const auto limbs = copy_of<std::uint32_t>(counts["limbs"]);
  const PackedCounts packed{counts["width"].as<std::size_t>(), limbs, counts["mirrored"].as<bool>()};
  Distribution distribution = unpack(common_from(side), outcomes, packed, options, scale);
  distribution.type = named<OutcomeType>(side["type"], outcome_types).value_or(OutcomeType::number);
  distribution.has_ways = side["hasWays"].as<bool>();
  return distribution;
}

}  // namespace pipwise::wasm
