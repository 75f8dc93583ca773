# The probe, the launcher and the backend for a guest that has no Node.js, with a driver in its place.
cmake_minimum_required(VERSION 3.22)
project(arm64-rig LANGUAGES C CXX)

add_subdirectory(../../.. product EXCLUDE_FROM_ALL)

add_executable(driver driver.cpp)
target_compile_features(driver PRIVATE cxx_std_20)
target_link_libraries(driver PRIVATE backend)
add_executable(known-loop known_loop.c $<TARGET_OBJECTS:markers>)
target_compile_definitions(known-loop PRIVATE LIKWID_PERFMON)
target_include_directories(driver PRIVATE ../../../native)
target_include_directories(known-loop PRIVATE ../../../native/include)
set_target_properties(driver known-loop PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/bin)
add_dependencies(driver probe ridgeline-launch ridgeline-known-work ridgeline-bench kernels)
# The counting engine has no back end here. The rest of it must compile all the same.
add_dependencies(driver counting-model counting-runtime)
