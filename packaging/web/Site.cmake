# The target `site` puts the editor's page together in the folder of that name, and `packages` zips it.
set(web ${PROJECT_SOURCE_DIR}/app/platform/web)
install(FILES ${PROJECT_BINARY_DIR}/editor.js ${PROJECT_BINARY_DIR}/editor.wasm DESTINATION .)
install(DIRECTORY ${web}/ DESTINATION . FILES_MATCHING PATTERN *.js PATTERN *.css PATTERN *.html)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets/samples DESTINATION . PATTERN hero EXCLUDE PATTERN README.md EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/assets/icon/flipsheet.svg DESTINATION . RENAME icon.svg)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
include(PortLicences.cmake)

set(site ${PROJECT_BINARY_DIR}/site)
add_custom_target(site VERBATIM DEPENDS flipsheet
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSITE=${site} -P ${CMAKE_CURRENT_LIST_DIR}/MakeSite.cmake)
# Without a folder around the files, as hosts such as itch.io want it.
add_custom_target(packages VERBATIM DEPENDS site
  COMMAND ${CMAKE_COMMAND} -DSITE=${site} -DZIP=${FLIPSHEET_PACKAGES}/flipsheet-${PROJECT_VERSION}-web.zip
          -P ${CMAKE_CURRENT_LIST_DIR}/MakeZip.cmake)
