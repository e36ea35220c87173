# Makes web pages of the manual, in the build's docs folder, which is where the Help menu looks for them.
find_program(LOWDOWN lowdown)
if(NOT LOWDOWN)
  message(WARNING "Without lowdown, the Help menu has no manual to open.")
  return()
endif()

set(manual ${PROJECT_BINARY_DIR}/docs)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/* ${CMAKE_CURRENT_LIST_DIR}/*)
add_custom_command(OUTPUT ${manual}/index.html VERBATIM DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/README.md
  COMMENT "Writing the manual's pages"
  COMMAND ${CMAKE_COMMAND} -DLOWDOWN=${LOWDOWN} -DSOURCE=${PROJECT_SOURCE_DIR} -DMANUAL=${manual}
          -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_LIST_DIR}/WritePages.cmake)
add_custom_target(manual DEPENDS ${manual}/index.html)
add_dependencies(flipsheet manual)

if(WIN32 OR EMSCRIPTEN)
  install(DIRECTORY ${manual} DESTINATION .)
else()
  install(DIRECTORY ${manual}/ DESTINATION share/doc/flipsheet)
endif()
