cmake_minimum_required(VERSION 3.21)
project(pipwise VERSION 0.1.0 LANGUAGES CXX)

option(PIPWISE_BUILD_TESTS "Build the Catch2 tests" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wconversion)
  endif()
endif()

if(EMSCRIPTEN)
  # Without -fwasm-exceptions no catch block would ever run.
  add_compile_options(-msimd128 -fwasm-exceptions)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # Type information would add the mangled name of every lambda to the download.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

add_subdirectory(core)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm/bindings)
endif()

if(PIPWISE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
