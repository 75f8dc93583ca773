add_executable(ridgeline-rank job.cpp run_rank.cpp main.cpp)
target_link_libraries(ridgeline-rank PRIVATE backend)
# It shares the addon's libraries. The old kind of rpath comes before the program's LD_LIBRARY_PATH.
target_link_options(ridgeline-rank PRIVATE
  -static-libstdc++ -static-libgcc LINKER:--disable-new-dtags,--gc-sections,--as-needed)
set_target_properties(ridgeline-rank PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/bin BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/../lib/addon)
