# All that a privileged program needs: it reads sysfs and nothing else.
add_library(sysfs-events STATIC sysfs/pmu.cpp sysfs/pmu_event.cpp sysfs/powercap.cpp sysfs/socket_events.cpp)

# libpfm is loaded on first use, so only its header is needed here.
find_path(PFM_INCLUDE_DIR perfmon/pfmlib.h REQUIRED NO_CMAKE_FIND_ROOT_PATH)
add_library(events STATIC
  core_events.cpp
  cpu_model.cpp
  encode.cpp
  generic_events.cpp
  libpfm.cpp
  likwid_names.cpp
  listing.cpp
  modifiers.cpp
  node.cpp
  vendor_table.cpp)
target_compile_options(events PRIVATE "SHELL:-idirafter ${PFM_INCLUDE_DIR}")
target_link_libraries(events PUBLIC sysfs-events PRIVATE ${CMAKE_DL_LIBS})
