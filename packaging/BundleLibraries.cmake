# Run by cpack. Copies into the archive the libraries whose names differ from system to system.
# Those that talk to the system (C and C++, SDL2, OpenGL, fonts) must be its own.
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
  return()
endif()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${CPACK_TEMPORARY_DIRECTORY}/bin/flipsheet
     RESOLVED_DEPENDENCIES_VAR libraries
     PRE_INCLUDE_REGEXES "^lib(deflate|fmt|gif|icu[a-z0-9]+|imgui|jpeg|pugixml|sharpyuv|stb|webp[a-z]*)\\.so"
     PRE_EXCLUDE_REGEXES ".")
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/lib/flipsheet)
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE ${library} ${CPACK_TEMPORARY_DIRECTORY}/lib/flipsheet/${name})
endforeach()
