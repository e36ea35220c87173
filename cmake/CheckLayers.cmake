# Fails if a source of the module in FOLDER
# - includes a module that is not in the comma-separated ALLOWED,
# - touches the disk outside core/io,
# - includes a system's header outside the folders of image, io and platform that SYSTEMS names,
# - uses Dear ImGui outside kit and platform, or
# - opens another namespace than the module's.
cmake_minimum_required(VERSION 3.22)
string(REPLACE "," ";" allowed "${ALLOWED}")
string(REPLACE "," "|" systems "${SYSTEMS}")
get_filename_component(module ${FOLDER} NAME)

# Any other header with a dot in its name counts as a system's.
set(libraries "^(flipsheet/|fmt/|nlohmann/|unicode/|CLI/|webp/|vorbis/|libfccp/|minizip/|SDL|imgui|stb_|pugixml|mustache|libdeflate|\
freetype/|hb\\.h|utf8proc\\.h|yaml\\.h|png\\.h|tiff(io)?\\.h|gif_lib\\.h|jpeglib\\.h|jerror\\.h)")
# Of std::filesystem, only the path type is free of the disk.
set(disk_filesystem "filesystem *(;|::([^p]|p[^a]))")
set(disk_types "[^a-zA-Z_](basic_|w)?([io]?fstream|filebuf)[^a-zA-Z_]")
set(disk_c_calls "[^a-zA-Z_.>]((f|fre|p|_wf)open(_s|64)?|tmpfile|mk[sd]temp) *\\(")
set(disk_library_calls "(RWFromFile|SDL_LoadFile|SDL_(Load|Save)BMP|IMG_Load|IMG_LoadAnimation|IMG_Save[A-Z]+|\
GifOpenFileName|FromFileTTF|(load|save|output)_file|_(from|to)_file) *\\(")
# A path as an argument finds these without their namespace.
set(disk_unqualified_calls exists absolute canonical weakly_canonical equivalent relative remove remove_all rename
    copy_file file_size last_write_time create_directory create_directories is_directory is_regular_file is_symlink
    is_empty read_symlink symlink_status permissions resize_file)

function(refuse rule text)
  string(STRIP "${text}" text)
  message(FATAL_ERROR "${FOLDER}/${source}\n  ${rule}: ${text}")
endfunction()

function(check_includes text)
  set(in_system_folder OFF)
  if("${module}/${source}" MATCHES "^(image|io|platform)/(${systems})/[^/]*$")
    set(in_system_folder ON)
  endif()
  string(REGEX MATCHALL "\n[ \t]*#[ \t]*include[ \t]*[\"<][^\">\n]*" includes "${text}")
  list(TRANSFORM includes REPLACE ".*[\"<]" "")
  foreach(header IN LISTS includes)
    if(header MATCHES "(^|/)\\.\\.?/")
      refuse("must name a header by its path from the top" ${header})
    elseif(header MATCHES "^(core|app)/([^/]+)/")
      if(NOT CMAKE_MATCH_2 IN_LIST allowed)
        refuse("may not use the module '${CMAKE_MATCH_2}'" ${header})
      elseif(NOT header MATCHES "\\.hpp$")
        refuse("must include only .hpp files of the project, which are the ones checked" ${header})
      elseif(header MATCHES "^(core/image|core/io|app/platform)/(${systems})/" AND NOT in_system_folder)
        refuse("may not include a system's header" ${header})
      endif()
    elseif(header MATCHES "(^|/)imgui")
      if(NOT module MATCHES "^(kit|platform)$")
        refuse("may not use Dear ImGui" ${header})
      endif()
    elseif(header MATCHES "\\." AND NOT header MATCHES "${libraries}" AND NOT in_system_folder)
      refuse("may not include a system's header" ${header})
    endif()
  endforeach()
endfunction()

function(check_disk code)
  foreach(kind filesystem types c_calls library_calls)
    if(code MATCHES "${disk_${kind}}[^\n]*")
      refuse("may not touch the disk" "${CMAKE_MATCH_0}")
    endif()
  endforeach()
  foreach(name IN LISTS disk_unqualified_calls)
    if(code MATCHES "([!(,=&|?;{}][ \n]*|[)] |return |else )${name}\\([^)][^\n]*")
      set(call "${CMAKE_MATCH_0}")
      # The file may have a function of its own by that name.
      if(NOT code MATCHES "(bool|void|Path|auto) ([A-Za-z]+::)?${name}[( ]")
        refuse("may not touch the disk" "${call}")
      endif()
    endif()
  endforeach()
endfunction()

# Relies on clang-format, which ends a namespace of several lines with a comment that names it.
function(check_namespaces text)
  string(REGEX MATCHALL "\n((inline )?namespace[a-zA-Z0-9_: ]*{([^\n;]*;? *})?|} *// namespace)" marks "${text}")
  string(REPLACE "; }" " }" marks "${marks}")
  set(depth 0)
  foreach(mark IN LISTS marks)
    if(mark MATCHES "^\n}")
      math(EXPR depth "${depth} - 1")
      continue()
    endif()
    if((depth LESS 1 OR mark MATCHES "namespace flipsheet") AND
       NOT mark MATCHES "^\nnamespace flipsheet::(inline )?${module}[: {]")
      refuse("may not leave the namespace of ${module}" "${mark}")
    endif()
    if(mark MATCHES "{$")
      math(EXPR depth "${depth} + 1")
    endif()
  endforeach()
endfunction()

file(GLOB_RECURSE sources RELATIVE ${FOLDER} ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
if(NOT sources)
  message(FATAL_ERROR "${FOLDER}\n  has no sources to check")
endif()
foreach(source IN LISTS sources)
  file(READ ${FOLDER}/${source} text)
  check_includes("\n${text}")
  check_namespaces("\n${text}")
  # Strings, characters and comments may say anything.
  string(REGEX REPLACE "\"([^\"\\\n]|\\\\.)*\"|'\\\\?[^\n]'|//[^\n]*" "" code "\n${text}")
  if(NOT module STREQUAL "io")
    check_disk("${code}")
  endif()
  if(NOT module MATCHES "^(kit|platform)$" AND code MATCHES "ImGui::[A-Za-z]*")
    refuse("may not use Dear ImGui" ${CMAKE_MATCH_0})
  endif()
endforeach()
file(TOUCH ${STAMP})
