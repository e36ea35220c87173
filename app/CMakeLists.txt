flipsheet_module(editor USES formats LIBRARIES Threads::Threads)

flipsheet_module(cli USES formats LIBRARIES CLI11::CLI11)
target_compile_definitions(flipsheet_cli PRIVATE FLIPSHEET_VERSION="${PROJECT_VERSION}")

add_executable(flipsheet main.cpp)
target_link_libraries(flipsheet PRIVATE flipsheet_cli)
set_target_properties(flipsheet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
flipsheet_warnings(flipsheet)
