# Gives every target of a project the markers and debug information, with no change to the project:
#
#   cmake -B build -DCMAKE_PROJECT_INCLUDE="$RIDGELINE_CMAKE"
include_guard(GLOBAL)
get_filename_component(ridgelinePrefix "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
add_compile_options(-g)
add_compile_definitions(LIKWID_PERFMON)
include_directories(BEFORE "${ridgelinePrefix}/include" $ENV{RIDGELINE_FORTRAN_MODULES})
link_libraries("${ridgelinePrefix}/lib/liblikwid.a")
