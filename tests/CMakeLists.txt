if(NOT WIN32)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)
# The system's Python is the one that has Pillow.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC flipsheet_model flipsheet_io GTest::gmock fmt::fmt
                      PRIVATE JPEG::JPEG PkgConfig::WEBP PkgConfig::VORBIS)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "FLIPSHEET_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";FLIPSHEET_PROGRAM=\"${PROJECT_BINARY_DIR}/flipsheet${CMAKE_EXECUTABLE_SUFFIX}\"")
flipsheet_warnings(test_support)
flipsheet_join_by_folder(test_support)

# flipsheet_tests(NAME FOLDER library...) makes the program NAME_tests of every source in FOLDER, and in its
# subfolders for the target's system.
function(flipsheet_tests name folder)
  list(TRANSFORM FLIPSHEET_TARGET_SYSTEMS REPLACE ".+" "${folder}/\\0/*.cpp" OUTPUT_VARIABLE of_system)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${of_system})
  if(NOT sources)
    message(FATAL_ERROR "tests/${folder} has no tests")
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
  # Optimising a test takes longer than running it.
  target_compile_options(${name}_tests PRIVATE -O0)
  flipsheet_warnings(${name}_tests)
  flipsheet_join_by_folder(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

# scripts/fuzz.sh sets this, with the compiler and the sanitizers that it needs.
if(FLIPSHEET_FUZZ)
  add_executable(fuzzer fuzz/libfuzzer_entry.cpp fuzz/seeds.cpp fuzz/targets.cpp fuzz/tilesets.cpp fuzz/unity.cpp
                 fuzz/godot.cpp fuzz/downloads.cpp)
  target_link_libraries(fuzzer PRIVATE test_support flipsheet_project nlohmann_json::nlohmann_json)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  # These parse nothing. They only help to make seeds, and build much sooner without instruments.
  file(GLOB_RECURSE bystanders ../core/slice/*.cpp ../core/edit/*.cpp ../core/follow/*.cpp
       ../core/pack/*.cpp ../core/formats/write*.cpp ../core/image/codecs/write*.cpp
       ../core/image/codecs/quantize.cpp)
  # A file's name is parsed for hints, and what is opened is written again in our own formats.
  list(FILTER bystanders EXCLUDE REGEX "/(hints|write_back|(project|game_json|game_text)/write)\\.cpp$")
  set_source_files_properties(${bystanders} DIRECTORY ../core
                              PROPERTIES COMPILE_OPTIONS "-O0;-g0;-fno-sanitize=all")
endif()

flipsheet_tests(runtime core/runtime nlohmann_json::nlohmann_json)
flipsheet_tests(base core/base)
flipsheet_tests(image core/image sdl_image)
flipsheet_tests(sound core/sound flipsheet_sound)
flipsheet_tests(model core/model)
flipsheet_tests(slice core/slice flipsheet_slice)
flipsheet_tests(edit core/edit flipsheet_edit)
flipsheet_tests(follow core/follow flipsheet_follow)
flipsheet_tests(pack core/pack flipsheet_pack)
flipsheet_tests(formats core/formats flipsheet_project)
flipsheet_tests(compare core/compare flipsheet_compare)
flipsheet_tests(project core/project flipsheet_project)
flipsheet_tests(samples samples flipsheet_project nlohmann_json::nlohmann_json)
flipsheet_tests(imports core/imports flipsheet_project)
flipsheet_tests(godot core/godot flipsheet_project)
flipsheet_tests(tilesets core/tilesets flipsheet_project)
flipsheet_tests(unity core/unity flipsheet_project)
flipsheet_tests(fuzz fuzz flipsheet_project nlohmann_json::nlohmann_json)
flipsheet_tests(exports core/exports flipsheet_project nlohmann_json::nlohmann_json pugixml::pugixml)
flipsheet_tests(reopening core/reopening flipsheet_project pugixml::pugixml)
target_sources(reopening_tests PRIVATE core/exports/scene.cpp)
flipsheet_tests(godot_exports core/godot_exports flipsheet_project nlohmann_json::nlohmann_json)
target_sources(godot_exports_tests PRIVATE core/exports/scene.cpp core/exports/engine_syntax.cpp)
flipsheet_tests(cli cli flipsheet_cli)
flipsheet_tests(layers layers flipsheet_cli)

add_library(story_driver STATIC stories/driver/artist.cpp stories/driver/browser.cpp
  stories/driver/manual_executor.cpp)
target_link_libraries(story_driver PUBLIC test_support flipsheet_platform PRIVATE imgui)
flipsheet_warnings(story_driver)
flipsheet_tests(stories stories story_driver flipsheet_cli PkgConfig::SDL2 imgui)
foreach(jobs IN ITEMS threads slices)
  add_test(NAME Days.With_${jobs} COMMAND stories_tests --gtest_filter=Day*)
  set_tests_properties(Days.With_${jobs} PROPERTIES ENVIRONMENT FLIPSHEET_JOBS=${jobs} LABELS stories TIMEOUT 900)
endforeach()

if(WIN32)
  add_subdirectory(windows)
  return()
endif()
add_test(NAME Samples.AreWhatTheScriptDraws
         COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/samples/redraw.py $<TARGET_FILE:flipsheet>)
add_subdirectory(bench)
add_subdirectory(build)
add_subdirectory(conformance)
add_subdirectory(examples)
add_subdirectory(fit)
add_subdirectory(packaging)
add_subdirectory(release)
add_subdirectory(window)
