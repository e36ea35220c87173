# Fails if a source of the module in FOLDER
# - includes a module that is not in the comma-separated ALLOWED,
# - touches the disk outside core/io,
# - includes a system's header outside the folders of io and platform that SYSTEMS names,
# - includes Dear ImGui outside kit and platform, or
# - opens another namespace than the module's.
cmake_minimum_required(VERSION 3.22)
string(REPLACE "," ";" allowed "${ALLOWED}")
string(REPLACE "," "|" systems "${SYSTEMS}")
get_filename_component(module ${FOLDER} NAME)

# Any other header with a dot in its name counts as a system's.
set(libraries "^(flipsheet/|fmt/|nlohmann/|unicode/|CLI/|webp/|SDL|imgui|stb_|pugixml|mustache|libdeflate|\
png\\.h|tiff(io)?\\.h|gif_lib\\.h|jpeglib\\.h|jerror\\.h)")
# Of std::filesystem, only the path type is free of the disk.
set(disk "filesystem::([^p]|p[^a])|filesystem;|<fstream>|[^a-zA-Z_.](f|fre|p)open\\(|RWFromFile|IMG_Load\\(|\
(load|save)_file\\(")

function(refuse source rule line)
  string(STRIP "${line}" line)
  message(FATAL_ERROR "${source} ${rule}:\n  ${line}")
endfunction()

file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(source IN LISTS sources)
  file(STRINGS ${source} lines REGEX "^ *# *include|^namespace flipsheet")
  foreach(line IN LISTS lines)
    if(line MATCHES "include *[\"<](core|app)/([a-z]+)/")
      if(NOT CMAKE_MATCH_2 IN_LIST allowed)
        refuse(${source} "may not use the module '${CMAKE_MATCH_2}'" "${line}")
      endif()
    elseif(line MATCHES "include *[\"<](.*\\..*)[\">]")
      set(header ${CMAKE_MATCH_1})
      if(header MATCHES "^imgui" AND NOT module MATCHES "^(kit|platform)$")
        refuse(${source} "may not use Dear ImGui" "${line}")
      elseif(NOT header MATCHES "${libraries}" AND NOT source MATCHES "/(io|platform)/(${systems})/[^/]*$")
        refuse(${source} "may not include a system's header" "${line}")
      endif()
    elseif(line MATCHES "^namespace" AND NOT line MATCHES "^namespace flipsheet::(inline )?${module}[: ]")
      refuse(${source} "may not leave the namespace of ${module}" "${line}")
    endif()
  endforeach()

  file(STRINGS ${source} lines REGEX "${disk}")
  if(lines AND NOT module STREQUAL "io")
    refuse(${source} "may not touch the disk" "${lines}")
  endif()
endforeach()
file(TOUCH ${STAMP})
