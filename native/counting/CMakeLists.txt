# The engine has a back end for x86-64 only. Elsewhere the counts say so.
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  return()
endif()

find_library(ZYDIS_LIBRARY Zydis REQUIRED)
find_path(XBYAK_INCLUDE_DIR xbyak/xbyak.h REQUIRED)

# The parts that make sense outside a running engine, and that unit tests link.
add_library(counting-model OBJECT
  cache/hierarchy.cpp cache/l1_sampler.cpp cache/lockstep.cpp cache/lru_stack.cpp cache/plan_decoder.cpp
  cache/reuse_profiler.cpp cache/slices.cpp cache/traffic_model.cpp
  core/counter_table.cpp core/thread.cpp
  linux/code_map.cpp linux/kernel.cpp
  x86/kernel_entry.cpp
  x86/decode/accesses.cpp x86/decode/block.cpp x86/decode/decode.cpp x86/decode/instruction_work.cpp)
target_link_libraries(counting-model PUBLIC ${ZYDIS_LIBRARY})

add_library(counting SHARED
  core/engine.cpp core/heap.cpp core/process.cpp core/standard_library.cpp core/timing_variation.cpp
  linux/critical_sections.cpp linux/executable.cpp linux/profile_file.cpp
  x86/back_end.cpp x86/signal_actions.cpp x86/signals.cpp x86/system_calls.cpp x86/translated_thread.cpp
  x86/vector_state.cpp
  x86/emit/assembler.cpp x86/emit/code_cache.cpp x86/emit/count_emitter.cpp x86/emit/relocation.cpp x86/emit/scratch.cpp
  x86/emit/section_translator.cpp x86/emit/strings.cpp x86/emit/switch_stubs.cpp x86/emit/trace_emitter.cpp
  x86/emit/transfers.cpp x86/emit/translator.cpp)
target_link_libraries(counting PRIVATE counting-model)
target_include_directories(counting SYSTEM PRIVATE ${XBYAK_INCLUDE_DIR})
# Without NDEBUG, Xbyak would bring in iostreams.
target_compile_definitions(counting PRIVATE XBYAK_NO_EXCEPTION NDEBUG)
# The engine can have no thread-local storage, because a program such as one in Go sets the thread pointer itself.
# Xbyak keeps its error code there. Any such error ends the process, so the threads may as well share it.
target_compile_definitions(counting PRIVATE thread_local=)

foreach(target counting-model counting)
  target_compile_options(${target} PRIVATE
    -fno-exceptions -fno-rtti -fno-threadsafe-statics -fcf-protection=none
    -fno-strict-aliasing -ffunction-sections -fdata-sections -Wno-missing-field-initializers -Wno-psabi)
endforeach()

# The engine's constructor runs first of all, and it binds at once rather than enter the loader from just anywhere.
target_link_options(counting PRIVATE
  -static-libstdc++ -static-libgcc
  LINKER:-z,initfirst,-z,now,-z,defs,-Bsymbolic,--gc-sections,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(counting PROPERTIES
  OUTPUT_NAME ridgeline-counting
  LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH $ORIGIN/counting)
bundle(${ZYDIS_LIBRARY} lib/counting libzydis4.0)

add_library(counting-loader MODULE linux/loader.cpp)
target_link_options(counting-loader PRIVATE -nostdlib)
target_link_libraries(counting-loader PRIVATE -Wl,--push-state,--no-as-needed -lpthread counting -Wl,--pop-state)
set_target_properties(counting-loader PROPERTIES
  OUTPUT_NAME ridgeline-counting-loader
  LIBRARY_OUTPUT_DIRECTORY ${RIDGELINE_PREFIX}/lib
  BUILD_WITH_INSTALL_RPATH ON
  INSTALL_RPATH $ORIGIN)
