# Run by cpack. Copies into each package the shared libraries that it cannot ask of the system.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(folder ${prefix}/lib/flipsheet/shared)
set(added ${prefix}/lib)
file(MAKE_DIRECTORY ${folder})

# On Debian only {fmt} has no archive to build in. Other systems have fewer.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${prefix}/bin/flipsheet
     RESOLVED_DEPENDENCIES_VAR libraries
     PRE_INCLUDE_REGEXES "^lib(deflate|fmt|gif|icu[a-z0-9]+|imgui|jpeg|pugixml|sharpyuv|stb|utf8proc|webp[a-z]*|yaml-0)\\.so"
     PRE_EXCLUDE_REGEXES ".")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(COPY_FILE ${library} ${folder}/${name})
endforeach()

if(CPACK_GENERATOR STREQUAL "TGZ")
  if(CPACK_FLIPSHEET_PORTABLE_SDL)
    file(COPY_FILE ${CPACK_FLIPSHEET_PORTABLE_SDL} ${folder}/libSDL2-2.0.so.0)
  else()
    message(STATUS "This archive needs the system's SDL2. That of ./dev package brings its own.")
  endif()
else()
  file(MAKE_DIRECTORY ${prefix}/share/lintian/overrides)
  file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${prefix}/share/lintian/overrides/flipsheet)
  list(APPEND added ${prefix}/share/lintian)
endif()
file(CHMOD_RECURSE ${added} FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ
     DIRECTORY_PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
