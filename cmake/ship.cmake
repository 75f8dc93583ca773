# ship(SOURCE DESTINATION [DEPENDS TARGET]) copies a file into the prefix. It is always a copy of the contents, because
# a .vsix cannot hold a symbolic link.
function(ship source destination)
  cmake_parse_arguments(PARSE_ARGV 2 ship "" "" DEPENDS)
  if(NOT source MATCHES "^\\$<")
    file(REAL_PATH ${source} source)
  endif()
  set(output ${RIDGELINE_PREFIX}/${destination})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E copy ${source} ${output}
    DEPENDS ${source} ${ship_DEPENDS} COMMENT "Shipping ${destination}" VERBATIM)
  string(MAKE_C_IDENTIFIER "ship/${destination}" target)
  add_custom_target(${target} ALL DEPENDS ${output})
endfunction()

# ship_folder(SOURCE DIRECTORY) ships each file of a folder.
function(ship_folder source directory)
  file(GLOB names RELATIVE ${source} ${source}/*)
  foreach(name ${names})
    ship(${source}/${name} ${directory}/${name})
  endforeach()
endfunction()

# ship_licence(PACKAGE) ships the licence of a Debian package whose code is in the prefix.
function(ship_licence package)
  # A library may be bundled in two folders.
  get_property(shipped GLOBAL PROPERTY shippedLicences)
  if(package IN_LIST shipped)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY shippedLicences ${package})
  # Package names end in a version, and on some releases in "t64".
  file(GLOB licences /usr/share/doc/${package}/copyright /usr/share/doc/${package}t64/copyright)
  if(licences)
    list(GET licences 0 licence)
    ship(${licence} share/licences/${package}.txt)
  else()
    message(WARNING "The licence of ${package} was not found. Add it before you distribute this build.")
  endif()
endfunction()

# bundle(LIBRARY DIRECTORY PACKAGE) ships a system library under its soname, with the licence of its Debian package.
function(bundle library directory package)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${library} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "SONAME +([^\n]+)" soname "${headers}")
  ship(${library} ${directory}/${CMAKE_MATCH_1})
  ship_licence(${package})
endfunction()
