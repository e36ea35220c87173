flipsheet_module(base LIBRARIES ICU::uc nlohmann_json::nlohmann_json PkgConfig::MINIZIP Threads::Threads)

flipsheet_module(io USES base LIBRARIES ICU::i18n ICU::uc)

flipsheet_module(image USES base
  LIBRARIES sdl_image PkgConfig::WEBP PkgConfig::DEFLATE GIF::GIF JPEG::JPEG PNG::PNG pugixml::pugixml
            stb_image_resize)

flipsheet_module(sound USES base LIBRARIES PkgConfig::SDL2 PkgConfig::VORBIS)

flipsheet_module(model USES image)

# At -O2, GCC stops inlining in a large unit, and leaves loops of unknown length to scalar instructions.
set(keep_inlining "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=100>")
set(vectorize "$<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>")

flipsheet_module(slice USES model)
target_compile_options(flipsheet_slice PRIVATE ${vectorize} ${keep_inlining})

flipsheet_module(edit USES slice)
target_compile_options(flipsheet_edit PRIVATE ${keep_inlining})

flipsheet_module(follow USES edit)

flipsheet_module(pack USES model LIBRARIES stb_rect_pack)

flipsheet_module(formats USES pack LIBRARIES pugixml::pugixml PkgConfig::YAML mustache fccp)
target_link_libraries(flipsheet_formats PUBLIC nlohmann_json::nlohmann_json)

# Exports bring their players with them.
set(integrations ${PROJECT_SOURCE_DIR}/integrations)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${integrations} ${integrations}/*)
list(FILTER names EXCLUDE REGEX "^conformance/|^javascript/types/|README|(^|/)(\\.|(node_modules|__pycache__|bin|obj)/)")
list(TRANSFORM names PREPEND ${integrations}/ OUTPUT_VARIABLE files)
list(JOIN names "," names)
set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedIntegrations.cmake)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded/integrations.cpp)
add_custom_command(OUTPUT ${embedded} DEPENDS ${files} ${script} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${integrations} -DNAMES=${names} -DOUTPUT=${embedded} -P ${script})
target_sources(flipsheet_formats PRIVATE ${embedded})

flipsheet_module(compare USES edit formats)

flipsheet_module(project USES io sound follow compare)
