// The functions of `Engine` in wasm/api/engine.ts. Values go in and values come out; no exception crosses.
#include <emscripten/bind.h>

#include <new>

#include "from_js.hpp"
#include "pipwise/transfer.hpp"
#include "to_js.hpp"

namespace pipwise::wasm {
namespace {

using emscripten::val;

/// Copying arguments and results can run out of memory too, outside the core's own guard.
template <class Work>
val guarded(const Options& options, const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw out_of_memory(options.locale);
  }
}

/// An `Answer`: the value of `work`, or its error.
template <class Work>
val answer(const Options& options, const Work& work) {
  val object = val::object();
  try {
    object.set("value", guarded(options, work));
  } catch (const DiceError& error) {
    object.set("error", to_js(error));
  }
  return object;
}

val evaluate_source(const std::string& source, const val& given) {
  const Options options = options_from(given);
  try {
    return guarded(options, [&] { return to_js(evaluate_all(source, options)); });
  } catch (const DiceError& error) {
    return to_js(Evaluation{{}, {error}, options.language.value_or(Language::notation)});
  }
}

val outline_of(const std::string& source, const val& focus, const val& given) {
  return to_js(outline(source, focus_from(focus), options_from(given)));
}

val help_on_functions(const val& given) { return to_js(functions(options_from(given).locale)); }

val contest_of_sides(const val& given_sides, const val& given) {
  const Options options = options_from(given);
  return answer(options, [&] {
    std::vector<Distribution> sides;
    for (const val& side : emscripten::vecFromJSArray<val>(given_sides)) sides.push_back(side_from(side, options));
    return to_js(contest(sides, options));
  });
}

val page_of_ways(const std::string& source, double total, const val& given) {
  const Options options = options_from(given);
  return answer(options, [&] { return to_js(ways(source, static_cast<Outcome>(total), page_from(given), options)); });
}

val advice_on_result(const std::string& source, const val& given) {
  const Options options = options_from(given);
  const std::size_t result = given["result"].isUndefined() ? 0 : given["result"].as<std::size_t>();
  return answer(options, [&] { return to_js(advise(source, result, rolled_from(given), options)); });
}

val samples_of(const std::string& source, const val& given) {
  const Options options = options_from(given);
  Evaluation listed;
  val samples = answer(options, [&] { return to_js(roll(source, options.seed, options, listed)); });
  samples.set("listed", to_js(listed));
  return samples;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pipwise) {
  emscripten::function("evaluate", &evaluate_source);
  emscripten::function("outline", &outline_of);
  emscripten::function("functions", &help_on_functions);
  emscripten::function("contest", &contest_of_sides);
  emscripten::function("advise", &advice_on_result);
  emscripten::function("roll", &samples_of);
  emscripten::function("ways", &page_of_ways);
}

}  // namespace pipwise::wasm
