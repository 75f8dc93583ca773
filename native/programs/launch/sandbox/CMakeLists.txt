add_library(sandbox STATIC
  history.cpp inherited.cpp sandbox.cpp
  calls/context.cpp calls/descriptor.cpp calls/dispatcher.cpp calls/execute.cpp calls/ipc.cpp calls/listings.cpp
  calls/name.cpp calls/open.cpp calls/path.cpp calls/ports.cpp calls/process.cpp calls/sockets.cpp
  files/copies.cpp files/inputs.cpp files/look_up.cpp files/mounts.cpp files/overlay.cpp files/rewind.cpp
  files/scratch_limit.cpp
  trace/restrictions.cpp trace/filter.cpp trace/memory.cpp trace/processes.cpp trace/tracer.cpp)
target_link_libraries(sandbox PUBLIC Threads::Threads)

add_library(spawn-guard MODULE spawn_guard.cpp)
set_target_properties(spawn-guard PROPERTIES
  OUTPUT_NAME ridgeline-spawn-guard LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib LINKER_LANGUAGE C)
target_link_options(spawn-guard PRIVATE LINKER:--as-needed)
