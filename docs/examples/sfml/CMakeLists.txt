cmake_minimum_required(VERSION 3.22)
project(FlipsheetSfmlExample LANGUAGES CXX)

if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/../../../core/runtime)
  find_package(Flipsheet REQUIRED)
elseif(NOT TARGET Flipsheet::runtime)
  add_subdirectory(../../.. flipsheet)
endif()
find_package(nlohmann_json 3.9 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

add_executable(sfml_game sfml_game.cpp)
set_target_properties(sfml_game PROPERTIES CXX_STANDARD 17)
target_link_libraries(sfml_game PRIVATE Flipsheet::runtime nlohmann_json::nlohmann_json sfml-graphics)
