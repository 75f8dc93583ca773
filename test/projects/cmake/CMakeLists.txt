cmake_minimum_required(VERSION 3.16)
project(solver CXX)
find_package(likwid REQUIRED COMPONENTS marker)

add_library(steps lib/steps.cpp)
target_link_libraries(steps PUBLIC likwid::likwid)
add_executable(solver app/steps.cpp)
add_executable(tool app/tool.cpp)
target_link_libraries(solver steps)
