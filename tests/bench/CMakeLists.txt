find_package(benchmark REQUIRED)
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)

add_custom_target(benchmarks DEPENDS flipsheet)

# flipsheet_bench(NAME library...) makes the program NAME of NAME.cpp.
function(flipsheet_bench name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  flipsheet_warnings(${name})
  add_dependencies(benchmarks ${name})
endfunction()

flipsheet_bench(project_bench benchmark::benchmark_main flipsheet_project test_support)
flipsheet_bench(runtime_bench benchmark::benchmark_main Flipsheet::runtime)
flipsheet_bench(edit_bench benchmark::benchmark_main flipsheet_edit)
flipsheet_bench(interface_bench benchmark::benchmark_main story_driver)
flipsheet_bench(commands_bench benchmark::benchmark story_driver)
flipsheet_bench(variants_bench benchmark::benchmark_main story_driver)
flipsheet_bench(decode_baseline PkgConfig::SDL2_IMAGE)
flipsheet_bench(window_baseline imgui PkgConfig::SDL2)
