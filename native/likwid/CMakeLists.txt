# What stands in for LIKWID, so that a project that was written for it builds and runs unchanged.
add_library(likwid-alias MODULE alias.cpp)
set_target_properties(likwid-alias PROPERTIES SKIP_BUILD_RPATH ON LINKER_LANGUAGE C)
target_link_options(likwid-alias PRIVATE LINKER:--as-needed)
target_link_libraries(likwid-alias PRIVATE -Wl,--push-state,--no-as-needed probe -Wl,--pop-state)

ship(likwid.ld lib/liblikwid.so)
ship(likwid.ld lib/liblikwid.a)
foreach(file likwid-config.cmake likwid-config-version.cmake)
  ship(${file} lib/cmake/likwid/${file})
endforeach()
foreach(header likwid.h likwid-marker.h likwid-gpu-marker.h)
  ship(../include/${header} include/${header})
endforeach()
# Every soname that a program built against LIKWID may ask the loader for.
foreach(version "" .4 .4.3 .5 .5.0 .5.1 .5.2 .5.3 .5.4 .5.5)
  ship($<TARGET_FILE:likwid-alias> lib/likwid-aliases/liblikwid.so${version} DEPENDS likwid-alias)
endforeach()
