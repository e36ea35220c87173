# The libraries of a program for another system, which scripts/ports.sh has built from third_party/ports.
set(FLIPSHEET_LIBRARIES "" CACHE PATH "The build folder of third_party/ports")
if(NOT EXISTS ${FLIPSHEET_LIBRARIES}/Libraries.cmake)
  message(FATAL_ERROR "Flipsheet for Windows and for the browser is cross-compiled on Debian 12: "
                      "run ./dev package windows, or ./dev package web")
endif()
include(${FLIPSHEET_LIBRARIES}/Libraries.cmake)
add_library(Threads::Threads INTERFACE IMPORTED)
