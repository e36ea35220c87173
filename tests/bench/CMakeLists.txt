find_package(benchmark REQUIRED)

# flipsheet_bench(NAME library...) makes the program NAME_bench of NAME_bench.cpp.
function(flipsheet_bench name)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_link_libraries(${name}_bench PRIVATE benchmark::benchmark_main ${ARGN})
  flipsheet_warnings(${name}_bench)
endfunction()

flipsheet_bench(project flipsheet_formats test_support)
flipsheet_bench(runtime Flipsheet::runtime)
flipsheet_bench(edit flipsheet_edit)
