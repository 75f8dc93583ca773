# The probe lives in other people's processes, so it needs nothing but libc. -fno-builtin keeps the compiler from
# turning its loops into calls of libc, which the counting engine would charge to the program.
add_compile_options(-fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-builtin -fno-plt -U_GLIBCXX_ASSERTIONS)

add_library(markers OBJECT interface.cpp)
# Users link this object with their own compiler and flags, so it is always plain, optimised machine code.
target_compile_options(markers PRIVATE -O2 -g0 -fno-lto -fno-sanitize=all)

add_library(probe SHARED $<TARGET_OBJECTS:markers>
  accounting.cpp arena.cpp clock.cpp cover.cpp crash.cpp interposers.cpp journal.cpp lifecycle.cpp markers.cpp
  handover.cpp kept_event.cpp markers/mpi_interposers.cpp purpose.cpp slots.cpp socket_meter.cpp usage_log.cpp
  perf_groups.cpp pinning.cpp process.cpp quiet_spell.cpp readout.cpp sampler.cpp sites.cpp)
set_target_properties(probe PROPERTIES
  OUTPUT_NAME ridgeline LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib LINKER_LANGUAGE C
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(probe PRIVATE
  LINKER:--as-needed,--no-undefined,-z,now,-z,nodelete LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_libraries(probe PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

add_subdirectory(originals)
add_subdirectory(replay)

add_library(likwid-alias MODULE alias.cpp)
set_target_properties(likwid-alias PROPERTIES SKIP_BUILD_RPATH ON LINKER_LANGUAGE C)
target_link_options(likwid-alias PRIVATE LINKER:--as-needed)
target_link_libraries(likwid-alias PRIVATE -Wl,--push-state,--no-as-needed probe -Wl,--pop-state)

ship($<TARGET_OBJECTS:markers> lib/ridgeline-markers.o DEPENDS markers)
ship(likwid.ld lib/liblikwid.so)
ship(likwid.ld lib/liblikwid.a)
foreach(file likwid-config.cmake likwid-config-version.cmake)
  ship(${file} lib/cmake/likwid/${file})
endforeach()
foreach(header ridgeline.h likwid.h likwid-marker.h likwid-gpu-marker.h)
  ship(../include/${header} include/${header})
endforeach()
# Every soname that a program built against LIKWID may ask the loader for.
foreach(version "" .4 .4.3 .5 .5.0 .5.1 .5.2 .5.3 .5.4 .5.5)
  ship($<TARGET_FILE:likwid-alias> lib/likwid-aliases/liblikwid.so${version} DEPENDS likwid-alias)
endforeach()
