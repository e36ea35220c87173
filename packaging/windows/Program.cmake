# Installs the program for Windows with its data and documents, and makes the zip and the installer of that.
add_executable(launcher windows/launcher.cpp)
set_target_properties(launcher PROPERTIES OUTPUT_NAME flipsheet SUFFIX .com
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ARCHIVE_OUTPUT_NAME launcher)
flipsheet_warnings(launcher)
add_dependencies(flipsheet launcher)

install(TARGETS flipsheet launcher RUNTIME DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/samples ${PROJECT_SOURCE_DIR}/assets/templates DESTINATION assets
        PATTERN README.md EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
include(PortLicences.cmake)

add_custom_target(packages VERBATIM DEPENDS flipsheet
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
          -DPACKAGES=${FLIPSHEET_PACKAGES} -P ${CMAKE_CURRENT_SOURCE_DIR}/windows/MakePackages.cmake)
