add_library(compiler-call STATIC compiler_call.cpp)

add_library(compiler-hook MODULE hook.cpp)
target_link_libraries(compiler-hook PRIVATE compiler-call)
set_target_properties(compiler-hook PROPERTIES
  OUTPUT_NAME ridgeline-compiler-hook LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib SKIP_BUILD_RPATH ON)
# Every process of a build loads it, so its copy of libstdc++ must not stand in for theirs.
target_link_options(compiler-hook PRIVATE -static-libstdc++ -static-libgcc
  LINKER:--gc-sections,--as-needed,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
