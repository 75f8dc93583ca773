target_sources(probe PRIVATE
  clock_interposers.cpp clock_replay.cpp device_interposers.cpp entropy.cpp log_files.cpp losses.cpp modules.cpp
  node.cpp own_code.cpp process_log.cpp seed_interposers.cpp seed_replay.cpp syscall_interposer.cpp thread_log.cpp)

add_library(deadlines MODULE deadlines.cpp)
set_target_properties(deadlines PROPERTIES
  OUTPUT_NAME ridgeline-deadlines LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib LINKER_LANGUAGE C SKIP_BUILD_RPATH ON)
target_link_options(deadlines PRIVATE LINKER:--as-needed,-z,now)
target_link_libraries(deadlines PRIVATE probe ${CMAKE_DL_LIBS})
