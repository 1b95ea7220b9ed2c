/// Copies results into the plain form of wasm/api/plain.ts. Nothing returned refers to WebAssembly memory.
#pragma once

#include <emscripten/val.h>

#include "pipwise/outline.hpp"
#include "pipwise/pipwise.hpp"

namespace pipwise::wasm {

emscripten::val to_js(const Evaluation& evaluation);
emscripten::val to_js(const Contest& contest);
emscripten::val to_js(const Outline& outline);
emscripten::val to_js(const std::vector<FunctionHelp>& functions);
emscripten::val to_js(const std::vector<Advice>& advice);
emscripten::val to_js(const std::vector<Sample>& samples);
emscripten::val to_js(const Ways& ways);
emscripten::val to_js(const DiceError& error);

}  // namespace pipwise::wasm
