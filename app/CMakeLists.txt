flipsheet_module(kit USES image LIBRARIES imgui ICU::uc Freetype::Freetype utf8proc::utf8proc)

function(flipsheet_embed name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedFile.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${source} -P ${script})
  target_sources(flipsheet_kit PRIVATE ${source})
endfunction()

if(EMSCRIPTEN)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kit/icons.hpp)
  file(READ kit/icons.hpp icons)
  string(REGEX MATCHALL "0x[0-9a-fA-F]+" icons "${icons}")
  list(JOIN icons "," icons)
  flipsheet_trim_font(FLIPSHEET_ICON_FONT "20-7e,${icons}")
  flipsheet_trim_font(FLIPSHEET_REGULAR_FONT 20-dfff,f900-ffff)
  flipsheet_trim_font(FLIPSHEET_STRONG_FONT 20-dfff,f900-ffff)
endif()
flipsheet_embed(regularFont ${FLIPSHEET_REGULAR_FONT})
flipsheet_embed(strongFont ${FLIPSHEET_STRONG_FONT})
flipsheet_embed(iconFont ${FLIPSHEET_ICON_FONT})
flipsheet_embed(logoPng ${PROJECT_SOURCE_DIR}/assets/icon/flipsheet-256.png)

flipsheet_module(editor USES project kit LIBRARIES Threads::Threads)

flipsheet_module(ui USES editor)
target_compile_definitions(flipsheet_ui PRIVATE FLIPSHEET_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  # The page is the window, and there is no command line.
  flipsheet_module(platform USES ui LIBRARIES imgui nlohmann_json::nlohmann_json EXCEPT "audio|posix|render|sdl|text")
  flipsheet_web_program()
  return()
endif()

set(system_libraries Fontconfig::Fontconfig)
if(WIN32)
  set(system_libraries dwmapi dwrite ole32 shell32 shlwapi uuid comctl32)
elseif(APPLE)
  set(system_libraries)
endif()
flipsheet_module(platform USES ui LIBRARIES imgui PkgConfig::SDL2 Threads::Threads Freetype::Freetype
                 harfbuzz::harfbuzz ${system_libraries})
# Xlib's headers define macros such as Status and None.
set_source_files_properties(platform/linux/layout_watch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

flipsheet_module(cli USES project LIBRARIES CLI11::CLI11)
target_compile_definitions(flipsheet_cli PRIVATE FLIPSHEET_VERSION="${PROJECT_VERSION}")

add_executable(flipsheet main.cpp)
# A double click opens no console. zig does not heed the flag that CMake's WIN32 gives.
target_link_options(flipsheet PRIVATE $<$<BOOL:${WIN32}>:LINKER:--subsystem,windows>)
target_link_libraries(flipsheet PRIVATE flipsheet_cli flipsheet_platform)
set_target_properties(flipsheet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
flipsheet_warnings(flipsheet)
