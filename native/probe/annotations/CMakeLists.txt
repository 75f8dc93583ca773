target_sources(probe PRIVATE interposers.cpp names.cpp ranges.cpp tool_variables.cpp)

# Kokkos, NVTX and ITT load this library as their tool. The probe cannot be that tool itself: it is preloaded, so its
# entry points would hide those of a tool that the user has chosen.
add_library(annotations MODULE tool/itt.cpp tool/kokkos.cpp tool/nvtx.cpp tool/strings.cpp ../arena.cpp)
set_target_properties(annotations PROPERTIES
  OUTPUT_NAME ridgeline-annotations LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib LINKER_LANGUAGE C SKIP_BUILD_RPATH ON)
target_link_options(annotations PRIVATE LINKER:--as-needed,--no-undefined,-z,now,-z,nodelete)
target_link_libraries(annotations PRIVATE probe Threads::Threads)
