# What cpack makes: a .deb, and an archive that runs from any folder.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME flipsheet)
set(CPACK_PACKAGE_CONTACT "The Flipsheet authors")
set(CPACK_PACKAGE_FILE_NAME flipsheet-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/BundleLibraries.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Flipsheet finds the frames of a sprite sheet, lets you time them and give
them boxes and events, and exports them for game engines. The package holds
the editor, its command line, samples and a header-only C++ runtime.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded by name by the editor, which dpkg-shlibdeps cannot see. Wayland draws through EGL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libfontconfig1, libgl1, libharfbuzz0b")
# Under GNOME's Wayland, a window has no title bar without one.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libdecor-0-plugin-1-cairo | libdecor-0-plugin-1, xdg-utils")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "zenity | kdialog, nlohmann-json3-dev, fonts-droid-fallback, fonts-noto-color-emoji, fonts-noto-core")
include(CPack)
