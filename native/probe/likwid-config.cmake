# Answers find_package(likwid) with Ridgeline's markers.
get_filename_component(LIKWID_ROOT_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(LIKWID_FOUND TRUE)
set(LIKWID_INCLUDE_DIR "${LIKWID_ROOT_DIR}/include")
set(LIKWID_INCLUDE_DIRS "${LIKWID_INCLUDE_DIR}")
set(LIKWID_LIBRARY_DIR "${LIKWID_ROOT_DIR}/lib")
set(LIKWID_LIBRARY "${LIKWID_LIBRARY_DIR}/liblikwid.a")
set(LIKWID_LIBRARIES "${LIKWID_LIBRARY}")

if(NOT TARGET likwid::likwid)
  add_library(likwid::likwid INTERFACE IMPORTED)
  set_target_properties(likwid::likwid PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${LIKWID_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "${LIKWID_LIBRARY}")
  if("marker" IN_LIST ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
    set_target_properties(likwid::likwid PROPERTIES INTERFACE_COMPILE_DEFINITIONS LIKWID_PERFMON)
  endif()
endif()
