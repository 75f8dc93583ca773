cmake_minimum_required(VERSION 3.22)
project(ridgeline LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(RIDGELINE_TESTS "Build the GoogleTest suites" OFF)
option(RIDGELINE_WERROR "Treat warnings as errors" OFF)
set(RIDGELINE_SANITIZE "" CACHE STRING "What follows -fsanitize=, for a build that is only tested")

# The build lays out the prefix that ships: bin/, lib/ and include/.
set(RIDGELINE_PREFIX ${PROJECT_SOURCE_DIR}/dist/native CACHE PATH "Where the shipped files are built")

add_compile_options(-Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${RIDGELINE_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # It warns falsely of `"text" + std::string(...)`.
  add_compile_options(-Wno-restrict)
endif()
if(RIDGELINE_SANITIZE)
  include(cmake/sanitizers.cmake)
endif()
include_directories(native)
include(cmake/ccache.cmake)
include(cmake/ship.cmake)

add_subdirectory(native)

if(RIDGELINE_TESTS)
  enable_testing()
  include(cmake/googletest.cmake)
  add_subdirectory(test/native)
  add_subdirectory(test/fuzz)
endif()
