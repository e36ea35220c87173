cmake_policy(VERSION 3.22)

# flipsheet_export(TARGET INPUT file OUTPUT file [FORMAT name] [OPTIONS option...])
# Runs `flipsheet export` before TARGET is built, and again when the input or its images change.
# INPUT is relative to the source folder and OUTPUT to the build folder.
function(flipsheet_export target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "INPUT;OUTPUT;FORMAT" "OPTIONS")
  if(NOT TARGET ${target} OR NOT arg_INPUT OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "Call flipsheet_export(TARGET INPUT file OUTPUT file [FORMAT name] [OPTIONS option...])")
  endif()

  if(TARGET Flipsheet::flipsheet AND NOT FLIPSHEET_PROGRAM)
    set(program Flipsheet::flipsheet)
  else()
    find_program(FLIPSHEET_PROGRAM flipsheet DOC "The program that exports Flipsheet projects")
    if(NOT FLIPSHEET_PROGRAM)
      message(FATAL_ERROR
        "flipsheet_export needs the flipsheet program: install it, or set FLIPSHEET_PROGRAM to its path")
    endif()
    set(program "${FLIPSHEET_PROGRAM}")
  endif()

  cmake_path(ABSOLUTE_PATH arg_INPUT BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET arg_OUTPUT FILENAME name)
  if(arg_FORMAT)
    list(PREPEND arg_OPTIONS -f "${arg_FORMAT}")
  endif()
  string(MD5 key "${arg_OUTPUT}")
  string(SUBSTRING ${key} 0 8 key)
  set(step flipsheet_export_${key})

  if(NOT TARGET ${step})
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.d")
    add_custom_command(OUTPUT "${arg_OUTPUT}" VERBATIM
      COMMENT "Exporting ${name}"
      COMMAND "${program}" export "${arg_INPUT}" -o "${arg_OUTPUT}" --depfile "${depfile}" ${arg_OPTIONS}
      # An export leaves an unchanged file alone, which Make would take for out of date ever after.
      COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${arg_OUTPUT}"
      DEPENDS "${program}" "${arg_INPUT}"
      DEPFILE "${depfile}")
    add_custom_target(${step} DEPENDS "${arg_OUTPUT}")
  endif()
  add_dependencies(${target} ${step})
endfunction()
