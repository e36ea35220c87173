foreach(group Samples OddProject Options Depfiles Unity Projects Traces Slices ExitCodes CleanFiles OddFiles
              Formats Unicode Windows1252 MixedEncodings LineEnds JsonSyntax OtherSyntax CMakeFunction)
  add_test(NAME Release.${group}
           COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/compare.py $<TARGET_FILE:flipsheet> ${group})
  set_tests_properties(Release.${group} PROPERTIES LABELS release TIMEOUT 900)
endforeach()

set(inputs ${CMAKE_CURRENT_SOURCE_DIR}/inputs)
set(exported ${CMAKE_CURRENT_BINARY_DIR}/exported)
add_custom_command(OUTPUT ${exported}/fresh.hpp VERBATIM
  COMMAND flipsheet export ${inputs}/odd/odd.flipsheet -f cpp -o ${exported}/fresh.hpp
  DEPENDS flipsheet ${inputs}/odd/odd.flipsheet)
add_executable(release_game game.cpp ${exported}/fresh.hpp)
set_target_properties(release_game PROPERTIES CXX_STANDARD 17)
# The two exported headers are the program's output, and so not the linter's business.
target_include_directories(release_game SYSTEM PRIVATE ${inputs}/released ${exported})
target_link_libraries(release_game PRIVATE Flipsheet::runtime nlohmann_json::nlohmann_json)
target_compile_options(release_game PRIVATE -O0 -pedantic-errors -fno-exceptions -fno-rtti)
flipsheet_warnings(release_game)
add_test(NAME Release.Game COMMAND release_game ${inputs} ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(Release.Game PROPERTIES LABELS release)
