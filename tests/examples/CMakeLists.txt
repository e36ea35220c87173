find_program(XVFB_RUN xvfb-run REQUIRED)

foreach(example sdl2 sfml)
  add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples/${example} ${example})
  flipsheet_warnings(${example}_game)
  target_compile_options(${example}_game PRIVATE -O0)
  add_test(NAME Examples.${example}
           COMMAND ${XVFB_RUN} -a -s "-screen 0 640x480x24 -noreset" ${SYSTEM_PYTHON}
                   ${CMAKE_CURRENT_SOURCE_DIR}/play_example.py ${example} $<TARGET_FILE:${example}_game>)
  # Two xvfb-runs that start together can pick the same display.
  set_tests_properties(Examples.${example} PROPERTIES LABELS examples TIMEOUT 300 RESOURCE_LOCK xvfb)
endforeach()

# Each header of the runtime compiles alone, as strict C++17, the way many games are built.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/runtime/flipsheet/*.hpp)
add_library(runtime_headers OBJECT)
foreach(header IN LISTS headers)
  cmake_path(GET header STEM name)
  file(CONFIGURE OUTPUT alone/${name}.cpp CONTENT "#include <flipsheet/${name}.hpp>\n")
  target_sources(runtime_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${name}.cpp)
endforeach()
set_target_properties(runtime_headers PROPERTIES CXX_STANDARD 17)
target_link_libraries(runtime_headers PRIVATE Flipsheet::runtime nlohmann_json::nlohmann_json)
target_compile_options(runtime_headers PRIVATE -O0 -pedantic-errors -fno-exceptions -fno-rtti)
flipsheet_warnings(runtime_headers)
