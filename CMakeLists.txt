cmake_minimum_required(VERSION 3.21)
project(pipwise VERSION 0.1.0 LANGUAGES CXX)

option(PIPWISE_BUILD_TESTS "Build the Catch2 tests" OFF)
option(PIPWISE_QUICK "Build the WebAssembly engine quickly, at the cost of its size and speed" OFF)
option(PIPWISE_SANITIZE "Build with the address and undefined-behaviour sanitizers, and build the fuzzers; needs Clang" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wconversion)
endif()

if(EMSCRIPTEN)
  # Without -fwasm-exceptions no catch block would ever run.
  add_compile_options(-msimd128 -fwasm-exceptions)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # The newer form of exceptions would shut out Safari before 18.4, and Node 20.
  add_compile_options(-sWASM_LEGACY_EXCEPTIONS)
  # The Binaryen that wasm/toolchain installs is older than the one that Emscripten expects.
  add_link_options(-sWASM_LEGACY_EXCEPTIONS -Wno-version-check)
  # Type information would add the mangled name of every lambda to the download.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # Boost's errors would name the folder of its headers on the computer that built the engine.
  add_compile_definitions(BOOST_DISABLE_CURRENT_LOCATION)
endif()

if(PIPWISE_SANITIZE)
  # A table's rows share one allocation, so only the library's own checks see a span run past its end.
  add_compile_definitions(_GLIBCXX_ASSERTIONS _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only)
endif()

add_subdirectory(core)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm/bindings)
  add_subdirectory(wasm/unpack)
endif()

if(PIPWISE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()

if(PIPWISE_SANITIZE)
  # Tracing comparisons would slow the arithmetic, and the fuzzers get their words from a dictionary.
  target_compile_options(pipwise PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  target_link_options(pipwise PUBLIC -fsanitize=address,undefined)
  add_subdirectory(tests/fuzz)
endif()
