# Zips the files of the folder SITE into ZIP.
cmake_minimum_required(VERSION 3.22)
cmake_path(GET ZIP PARENT_PATH folder)
file(MAKE_DIRECTORY ${folder})
file(GLOB top RELATIVE ${SITE} ${SITE}/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${ZIP} --format=zip ${top}
                WORKING_DIRECTORY ${SITE} COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote ${ZIP}")
