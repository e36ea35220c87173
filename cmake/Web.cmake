# The build for the browser. scripts/web.sh sets it up.
include(${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake)

# The smallest code is also the quickest to compile. flipsheet_web_program() names the modules that need speed.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")

# Puts a copy in place of the font that the variable names, with only those characters and no kerning, which ImGui
# does not read.
function(flipsheet_trim_font variable characters)
  find_program(HB_SUBSET hb-subset REQUIRED)
  cmake_path(GET ${variable} FILENAME name)
  set(trimmed ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${trimmed} DEPENDS ${${variable}} VERBATIM
    COMMAND ${HB_SUBSET} ${${variable}} --unicodes=${characters} --layout-features= --name-IDs=* -o ${trimmed})
  set(${variable} ${trimmed} PARENT_SCOPE)
endfunction()

# Makes editor.wasm, and editor.js, which is Emscripten's C library and files in memory.
function(flipsheet_web_program)
  foreach(module IN ITEMS image slice pack follow)
    target_compile_options(flipsheet_${module} PRIVATE -O2)
  endforeach()
  # A job may be suspended within the resampler, as it may within the codecs: see third_party/ports/Web.cmake.
  set(core ${PROJECT_SOURCE_DIR}/core)
  set_source_files_properties(${core}/image/stb/resize.cpp DIRECTORY ${core}
                              PROPERTIES COMPILE_OPTIONS -finstrument-function-entry-bare)

  # The linker must know which functions are the page's, though it gets them only as it starts.
  set(header ${CMAKE_CURRENT_SOURCE_DIR}/platform/web/page_calls.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "page[A-Z][A-Za-z]+" names "${text}")
  list(JOIN names ": () => {}, " stubs)
  set(library ${CMAKE_CURRENT_BINARY_DIR}/page_calls.js)
  file(CONFIGURE OUTPUT ${library} CONTENT "addToLibrary({${stubs}: () => {}});\n")

  # The other samples come later: see samples.js.
  set(assets ${PROJECT_SOURCE_DIR}/assets)
  file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${assets}/samples/hero/* ${assets}/templates/*)
  add_executable(flipsheet web/main.cpp)
  target_link_libraries(flipsheet PRIVATE flipsheet_platform)
  flipsheet_warnings(flipsheet)
  # Above -O1, Binaryen would go over the whole program again.
  target_link_options(flipsheet PRIVATE -O1 -g0 -fwasm-exceptions LINKER:--strip-all,--compress-relocations
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFORCE_FILESYSTEM -sAUTO_JS_LIBRARIES=0 -sAUTO_NATIVE_LIBRARIES=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB --no-entry
    LINKER:--wrap=calloc,--wrap=libdeflate_adler32,--wrap=libdeflate_crc32
    -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,stringToNewUTF8 --js-library=${library}
    "SHELL:--embed-file '${assets}/samples/hero@/flipsheet/samples/hero'"
    "SHELL:--embed-file '${assets}/templates@/flipsheet/templates'")
  set_target_properties(flipsheet PROPERTIES OUTPUT_NAME editor SUFFIX .js LINK_DEPENDS "${library};${embedded}"
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
