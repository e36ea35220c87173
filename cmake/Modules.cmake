# core/image, core/io and app/platform may have a folder for each of these. Only those of the target are compiled.
set(FLIPSHEET_SYSTEMS posix linux macos windows web)
if(EMSCRIPTEN)
  set(FLIPSHEET_TARGET_SYSTEMS posix web)
elseif(WIN32)
  set(FLIPSHEET_TARGET_SYSTEMS windows)
elseif(APPLE)
  set(FLIPSHEET_TARGET_SYSTEMS posix macos)
else()
  set(FLIPSHEET_TARGET_SYSTEMS posix linux)
endif()

function(flipsheet_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion
      # Clang alone counts an int used as an index among the conversions.
      $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-sign-conversion>
      # In a browser size_t has 32 bits, and counts of pixels have 64. The limits on pictures keep them in range.
      $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>
      $<$<BOOL:${FLIPSHEET_WERROR}>:-Werror>)
  endif()
endfunction()

# Compiles each folder of a target as one unit, which parses the headers once and not for every file.
function(flipsheet_join_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(group ${folder} NAME)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Compiles all but the systems' folders as one unit, in which each template is also compiled only once.
function(flipsheet_join_module target)
  get_target_property(sources ${target} SOURCES)
  list(JOIN FLIPSHEET_SYSTEMS "|" systems)
  list(FILTER sources EXCLUDE REGEX "/(${systems})/[^/]*$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP module)
endfunction()

# flipsheet_module(NAME USES module... LIBRARIES library... [EXCEPT regex])
# Makes the library flipsheet_NAME of every source in the folder NAME. The build fails if one of
# them breaks a rule of CheckLayers.cmake, such as including a module that USES does not reach.
function(flipsheet_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.hpp)

  set(reach ${name})
  foreach(used IN LISTS arg_USES)
    get_target_property(further flipsheet_${used} FLIPSHEET_REACH)
    list(APPEND reach ${further})
  endforeach()
  list(REMOVE_DUPLICATES reach)
  list(JOIN reach "," allowed)
  list(JOIN FLIPSHEET_SYSTEMS "," systems)

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.layers)
  set(script ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${sources} ${script} VERBATIM
    COMMENT "Checking what ${name} uses"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DALLOWED=${allowed}
            -DSYSTEMS=${systems} -DSTAMP=${stamp} -P ${script})
  add_custom_target(check_${name} DEPENDS ${stamp})

  foreach(system IN LISTS FLIPSHEET_SYSTEMS)
    if(NOT system IN_LIST FLIPSHEET_TARGET_SYSTEMS)
      list(FILTER sources EXCLUDE REGEX "/${name}/${system}/[^/]*$")
    endif()
  endforeach()
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${name}/(${arg_EXCEPT})/[^/]*$")
  endif()
  add_library(flipsheet_${name} STATIC ${sources})
  add_dependencies(flipsheet_${name} check_${name})
  set_target_properties(flipsheet_${name} PROPERTIES FLIPSHEET_REACH "${reach}" LINKER_LANGUAGE CXX)
  list(TRANSFORM arg_USES PREPEND flipsheet_)
  target_include_directories(flipsheet_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(flipsheet_${name} PUBLIC Flipsheet::runtime ${arg_USES}
                        PRIVATE fmt::fmt ${arg_LIBRARIES})
  flipsheet_warnings(flipsheet_${name})
  flipsheet_join_by_folder(flipsheet_${name})
  if(FLIPSHEET_JOIN_MODULES)
    flipsheet_join_module(flipsheet_${name})
  endif()
endfunction()
