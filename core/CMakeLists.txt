find_path(PIPWISE_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED
  DOC "The folder that holds Boost's headers")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

add_library(pipwise STATIC ${sources})
add_library(pipwise::pipwise ALIAS pipwise)
target_compile_features(pipwise PUBLIC cxx_std_20)
target_include_directories(pipwise PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
target_include_directories(pipwise SYSTEM PUBLIC $<BUILD_INTERFACE:${PIPWISE_BOOST_INCLUDE_DIR}>)

# Boost's and the standard library's templates take most of a file's compile time, so each folder is compiled as one
# unit, and a private name must be unique in its folder. The quick build goes by file, to redo as little as it can.
if(PIPWISE_QUICK)
  target_precompile_headers(pipwise PRIVATE include/pipwise/numbers.hpp <algorithm> <functional> <map> <variant>)
else()
  set_target_properties(pipwise PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    string(REGEX MATCH "^[^/]+" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endif()

if(EMSCRIPTEN AND NOT PIPWISE_QUICK)
  # The module is downloaded with every page, so only the code that runs for each row or limb is built for speed.
  # Gzipped, it is 19% smaller than with -Os throughout, and as fast on the benchmark.
  # Even at -Oz, LLVM takes a call for dearer than it is in WebAssembly, and inlines too much.
  target_compile_options(pipwise PRIVATE -Oz -flto
    "SHELL:-mllvm -inline-instr-cost=500" "SHELL:-mllvm -inline-call-penalty=1000")
  set(usual_inlining -mllvm -inline-instr-cost=5 -mllvm -inline-call-penalty=25)
  set_source_files_properties(weights/limbs.cpp weights/transform.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops;-fno-lto;${usual_inlining}")
  set_source_files_properties(
    weights/key_index.cpp weights/numbers.cpp weights/weights.cpp
    distribution/face_runs.cpp distribution/product.cpp distribution/statistics.cpp distribution/table.cpp
    distribution/tally.cpp distribution/mixer.cpp distribution/convolve/convolve_transform.cpp
    distribution/sum/sum_miller_small.cpp pool/sorted_rolls.cpp pool/walk/flow.cpp pool/walk/pass.cpp
    plan/exact/names.cpp plan/exact/plain_numbers.cpp plan/exact/rows.cpp plan/exact/symbols.cpp
    plan/flat/machine.cpp plan/flat/hands.cpp plan/rounds/rules.cpp
    chain/flow.cpp chain/graph.cpp chain/levels.cpp chain/moves.cpp chain/order.cpp chain/push.cpp chain/visits.cpp
    notation/estimate/rolls.cpp anydice/run/interpreter.cpp anydice/run/quick_numbers.cpp anydice/run/runs.cpp
    PROPERTIES COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize;-mllvm;-inlinehint-threshold=50;${usual_inlining}")
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pipwise)
write_basic_package_version_file(pipwiseConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS pipwise EXPORT pipwiseTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT pipwiseTargets NAMESPACE pipwise:: DESTINATION ${package_folder})
install(FILES pipwiseConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/pipwiseConfigVersion.cmake DESTINATION ${package_folder})
