# Installs the program with its data, its documents and what a Linux desktop needs.
set(assets ${PROJECT_SOURCE_DIR}/assets)

# The packages bring some shared libraries along. Any higher, cpack would have the .deb call ldconfig for them.
set_property(TARGET flipsheet APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../lib/flipsheet/shared")
# The older kind of search path also serves what those libraries need in turn.
target_link_options(flipsheet PRIVATE LINKER:--disable-new-dtags)
install(TARGETS flipsheet DESTINATION bin)
install(DIRECTORY ${assets}/samples ${assets}/templates DESTINATION share/flipsheet PATTERN README.md EXCLUDE)

install(FILES ${assets}/desktop/flipsheet.desktop DESTINATION share/applications)
install(FILES ${assets}/desktop/flipsheet.xml DESTINATION share/mime/packages)
install(FILES ${assets}/icon/flipsheet.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(side 64 256)
  install(FILES ${assets}/icon/flipsheet-${side}.png RENAME flipsheet.png
          DESTINATION share/icons/hicolor/${side}x${side}/apps)
endforeach()
install(FILES completion.sh DESTINATION share/bash-completion/completions RENAME flipsheet)

add_custom_command(OUTPUT flipsheet.1.gz VERBATIM
  COMMENT "Writing the man page"
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:flipsheet> -DVERSION=${PROJECT_VERSION}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/WriteManPage.cmake
  DEPENDS flipsheet WriteManPage.cmake flipsheet.1.in)
add_custom_target(man_page ALL DEPENDS flipsheet.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flipsheet.1.gz DESTINATION share/man/man1)

# Libraries and fonts end up inside the program or beside it, so their notices go along.
set(licences share/doc/flipsheet/licences)
install(FILES ${PROJECT_SOURCE_DIR}/third_party/README.md DESTINATION ${licences})
set(package_list ${PROJECT_SOURCE_DIR}/third_party/debian-packages.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${package_list})
file(STRINGS ${package_list} lines REGEX "^build ")
string(REGEX MATCHALL "[a-z0-9.-]+-dev|fonts-[a-z0-9.-]+" packages "${lines}")
set(common_licences)
foreach(package IN LISTS packages)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  if(EXISTS ${notice})
    install(FILES ${notice} DESTINATION ${licences} RENAME ${package})
    file(READ ${notice} text)
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" named "${text}")
    list(APPEND common_licences ${named})
  endif()
endforeach()
# Only Debian has the texts that its notices refer to.
list(REMOVE_DUPLICATES common_licences)
foreach(licence IN LISTS common_licences)
  cmake_path(GET licence FILENAME name)
  file(REAL_PATH ${licence} licence)
  install(FILES ${licence} DESTINATION ${licences}/common-licenses RENAME ${name})
endforeach()
