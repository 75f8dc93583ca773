target_sources(probe PRIVATE
  modules.cpp own_code.cpp syscall_interposer.cpp
  clocks/clock_interposers.cpp clocks/clock_replay.cpp clocks/node_js.cpp
  log/log_files.cpp log/process_log.cpp log/replay_misses.cpp log/thread_log.cpp
  seeds/device_interposers.cpp seeds/entropy.cpp seeds/seed_interposers.cpp seeds/seed_replay.cpp)

add_library(deadlines MODULE clocks/deadlines.cpp)
set_target_properties(deadlines PROPERTIES
  OUTPUT_NAME ridgeline-deadlines LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib LINKER_LANGUAGE C SKIP_BUILD_RPATH ON)
target_link_options(deadlines PRIVATE LINKER:--as-needed,-z,now)
target_link_libraries(deadlines PRIVATE probe ${CMAKE_DL_LIBS})
