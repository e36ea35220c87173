cmake_minimum_required(VERSION 3.22)
project(Flipsheet VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Turns sprite sheets into game animations")

# A game that fetches this project gets the runtime alone, and needs neither SDL nor ImGui.
option(FLIPSHEET_BUILD_APP "Build the editor and the command line" ${PROJECT_IS_TOP_LEVEL})
option(FLIPSHEET_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(FLIPSHEET_JOIN_MODULES "Compile a module as one unit: a first build takes half the time, an edit longer" ON)
option(FLIPSHEET_WERROR "Stop at a compiler warning" OFF)

add_subdirectory(core/runtime)
include(cmake/FlipsheetExport.cmake)
if(NOT FLIPSHEET_BUILD_APP)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(packaging)
  endif()
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Modules.cmake)
if(EMSCRIPTEN)
  include(cmake/Web.cmake)
elseif(WIN32)
  include(cmake/Windows.cmake)
else()
  include(third_party/Dependencies.cmake)
  include(third_party/Interface.cmake)
endif()
include(third_party/Fonts.cmake)

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(packaging)

# The program finds its data from its own location, wherever the build folder is.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
endif()

if(FLIPSHEET_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
