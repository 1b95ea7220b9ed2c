find_package(Catch2 3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(core_tests PRIVATE pipwise::pipwise Catch2::Catch2WithMain)
target_precompile_headers(core_tests PRIVATE <pipwise/numbers.hpp> <catch2/catch_test_macros.hpp> <functional> <map> <random>)
add_test(NAME core COMMAND core_tests)
