add_executable(ridgeline-known-work main.cpp $<TARGET_OBJECTS:markers>)
target_link_libraries(ridgeline-known-work PRIVATE ${CMAKE_DL_LIBS})
target_link_options(ridgeline-known-work PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
set_target_properties(ridgeline-known-work PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/bin)
