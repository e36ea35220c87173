if(FLIPSHEET_BUILD_APP)
  include(manual/Manual.cmake)
endif()
if(FLIPSHEET_BUILD_APP AND EMSCRIPTEN)
  include(web/Site.cmake)
  return()
endif()

# The folders are fixed, since the program finds its data at ../share/flipsheet.
include(CMakePackageConfigHelpers)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/runtime/flipsheet DESTINATION include)
install(TARGETS flipsheet_runtime EXPORT FlipsheetTargets INCLUDES DESTINATION include)
install(EXPORT FlipsheetTargets NAMESPACE Flipsheet:: DESTINATION share/cmake/Flipsheet)
# A game that asks for 0.1 must go on finding every later release.
write_basic_package_version_file(FlipsheetConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES FlipsheetConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FlipsheetConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/cmake/FlipsheetExport.cmake
        DESTINATION share/cmake/Flipsheet)

if(FLIPSHEET_BUILD_APP AND WIN32)
  include(windows/Program.cmake)
  return()
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/flipsheet RENAME copyright)
if(FLIPSHEET_BUILD_APP)
  include(Program.cmake)
  include(Packages.cmake)
endif()
