# Instruments all that is built. scripts/steps/sanitizers.mjs chooses the compiler and the folders.
set(CMAKE_BUILD_TYPE None)
add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${RIDGELINE_SANITIZE} -fno-sanitize-recover=all)
# libstdc++ 12 calls functions that it deprecates itself.
add_compile_options(-Wno-deprecated-declarations)
add_link_options(-fsanitize=${RIDGELINE_SANITIZE})
# An index past the end of a vector or a view often stays inside its allocation, where AddressSanitizer cannot see it.
add_compile_definitions(_GLIBCXX_ASSERTIONS)

function(adapt_tested_targets)
  # Clang refuses vectors that pass between a function with AVX and one without, even where both are inlined.
  if(TARGET counting)
    target_compile_options(counting-model PRIVATE -mavx2)
  endif()
  # RapidJSON 1.1 adds to a null pointer when it asks whether an empty buffer has room.
  set_source_files_properties(${PROJECT_SOURCE_DIR}/native/backend/plain/json.cpp TARGET_DIRECTORY backend
    PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endfunction()
if(RIDGELINE_TESTS)
  cmake_language(DEFER CALL adapt_tested_targets)
endif()
