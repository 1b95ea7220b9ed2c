cmake_minimum_required(VERSION 3.21)
project(consumer CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PIPWISE_SOURCE)
  add_subdirectory(${PIPWISE_SOURCE} pipwise)
else()
  find_package(pipwise 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE pipwise::pipwise)
