# What every program of the Windows build needs. scripts/windows.sh sets it up.
include(${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake)

add_compile_definitions(NOMINMAX UNICODE WIN32_LEAN_AND_MEAN)
# As much stack as a thread has on Linux.
add_link_options(LINKER:--stack,8388608)

# The manifest makes narrow strings UTF-8, so the tests need it as much as the program.
set(resources ${PROJECT_BINARY_DIR}/flipsheet.res)
set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
configure_file(${folder}/flipsheet.rc.in flipsheet.rc @ONLY)
add_custom_command(OUTPUT ${resources} VERBATIM
  COMMAND ${CMAKE_RC_COMPILER} /c65001 /:auto-includes none /fo ${resources} -- ${PROJECT_BINARY_DIR}/flipsheet.rc
  DEPENDS ${PROJECT_BINARY_DIR}/flipsheet.rc ${folder}/flipsheet.manifest
          ${PROJECT_SOURCE_DIR}/assets/icon/flipsheet.ico)
add_custom_target(resources DEPENDS ${resources})
add_library(windows_resources INTERFACE IMPORTED)
add_dependencies(windows_resources resources)
target_link_libraries(windows_resources INTERFACE ${resources})
link_libraries(windows_resources)
