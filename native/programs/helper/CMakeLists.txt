# It runs with a capability, so it loads no library but libc.
add_executable(ridgeline-helper main.cpp)
target_link_libraries(ridgeline-helper PRIVATE sysfs-events)
target_link_options(ridgeline-helper PRIVATE
  -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed,-z,relro,-z,now)
set_target_properties(ridgeline-helper PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/libexec)

ship(helper.allow share/helper.allow)
