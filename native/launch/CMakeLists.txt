add_executable(ridgeline-launch
  busy_times.cpp energy_keeper.cpp environment.cpp first_run.cpp handover_desk.cpp main.cpp memory.cpp observer.cpp
  raw_bytes.cpp ring.cpp sample_histogram.cpp socket_pool.cpp supervisor.cpp target_counters.cpp tree_sampler.cpp watch.cpp
  ../counters/socket_opener.cpp)
target_link_libraries(ridgeline-launch PRIVATE sandbox Threads::Threads)
set_target_properties(ridgeline-launch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/bin)
# Loading libstdc++ would take longer than all else that it does, and the user's LD_LIBRARY_PATH may hold an older one.
target_link_options(ridgeline-launch PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
