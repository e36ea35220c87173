# A game's build, as docs/runtime.md shows it. It fetches Flipsheet if CHECKOUT is set.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)

if(CHECKOUT)
  include(FetchContent)
  FetchContent_Declare(Flipsheet SOURCE_DIR "${CHECKOUT}")
  FetchContent_MakeAvailable(Flipsheet)
else()
  find_package(Flipsheet 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Flipsheet::runtime)
flipsheet_export(game INPUT "my art/orb.flipsheet" OUTPUT data/orb.txt FORMAT text OPTIONS --strips)
install(TARGETS game)
