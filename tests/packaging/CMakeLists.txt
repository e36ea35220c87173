# The tests build this game against each package. Here it is only compiled, which lets it be linted.
add_library(packaged_game OBJECT EXCLUDE_FROM_ALL game/game.cpp)
target_link_libraries(packaged_game PRIVATE Flipsheet::runtime)

foreach(route Deb Archive Checkout)
  add_test(NAME Packaging.${route} COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/routes.py ${route})
  set_tests_properties(Packaging.${route} PROPERTIES LABELS packaging TIMEOUT 600 RESOURCE_LOCK packaging
                       ENVIRONMENT "FLIPSHEET_BUILD_DIR=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}")
endforeach()

add_test(NAME Packaging.Manual COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/manual.py)
set_tests_properties(Packaging.Manual PROPERTIES LABELS packaging ENVIRONMENT FLIPSHEET_BUILD_DIR=${PROJECT_BINARY_DIR})
