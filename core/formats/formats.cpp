#include "core/formats/formats.hpp"

#include "core/formats/engines/engine_formats.hpp"
#include "core/formats/native/native_formats.hpp"

namespace flipsheet {
namespace {

// A file is offered to the rows in this order, but to the loose game text last.
constexpr Format kFormats[] = {
    {.id = "project",
     .title = "Flipsheet project",
     .extension = ".flipsheet",
     .summary = "everything, to be edited again",
     .recognises = isProjectText,
     .read = importProject,
     .write = exportProject},
    {.id = "json",
     .title = "Game JSON",
     .extension = ".json",
     .summary = "clips with origins, boxes, points and events, for Flipsheet's runtime or your own",
     .packing = Packing::Optional,
     .recognises = isGameJson,
     .read = importGameJson,
     .write = exportGameJson},
    {.id = "text",
     .title = "Game text",
     .extension = ".txt",
     .summary = "an image's name, then seconds and a rectangle a frame, for hand-written loaders",
     .packing = Packing::Optional,
     .recognises = isGameText,
     .read = importGameText,
     .write = exportGameText},
    {.id = "aseprite",
     .title = "Aseprite JSON",
     .extension = ".json",
     .summary = "an atlas with durations, tags, and slices for the origin and boxes",
     .packing = Packing::Always,
     .write = exportAseprite},
    {.id = "phaser",
     .title = "Phaser atlas and animations",
     .extension = ".json",
     .summary = "an atlas with pivots, and animations for Phaser 3 and 4",
     .packing = Packing::Always,
     .write = exportPhaser},
    {.id = "pixi",
     .title = "PixiJS sheet",
     .extension = ".json",
     .summary = "an atlas with anchors, and a few lines that apply its timing in PixiJS 8",
     .packing = Packing::Always,
     .write = exportPixi},
    {.id = "godot4",
     .title = "Godot 4 SpriteFrames",
     .extension = ".tres",
     .summary = "animations for an AnimatedSprite2D",
     .packing = Packing::Always,
     .write = exportGodot4},
    {.id = "godot3",
     .title = "Godot 3 SpriteFrames",
     .extension = ".tres",
     .summary = "animations for an AnimatedSprite",
     .packing = Packing::Always,
     .write = exportGodot3},
    {.id = "unity",
     .title = "Unity sprites and clips",
     .extension = ".png.meta",
     .summary = "sliced sprites with pivots, and an .anim with events for each clip",
     .packing = Packing::Always,
     .write = exportUnity},
    {.id = "tiled",
     .title = "Tiled tileset",
     .extension = ".tsx",
     .summary = "a grid of tiles, with an animated tile for each clip",
     .packing = Packing::Always,
     .write = exportTiled},
    {.id = "love",
     .title = "LÖVE table",
     .extension = ".lua",
     .summary = "clips with origins, boxes, points and events, and a small player",
     .packing = Packing::Always,
     .write = exportLove},
    {.id = "css",
     .title = "CSS animations",
     .extension = ".css",
     .summary = "a class and keyframes for each clip",
     .packing = Packing::Always,
     .write = exportCss},
    {.id = "sparrow",
     .title = "Sparrow XML",
     .extension = ".xml",
     .summary = "an atlas for Starling and HaxeFlixel, without timing",
     .packing = Packing::Always,
     .write = exportSparrow},
    {.id = "libgdx",
     .title = "libGDX atlas",
     .extension = ".atlas",
     .summary = "an atlas of numbered regions, without timing",
     .packing = Packing::Always,
     .write = exportLibgdx},
    {.id = "cpp",
     .title = "C++ header",
     .extension = ".hpp",
     .summary = "everything, compiled in, for Flipsheet's runtime",
     .packing = Packing::Always,
     .write = exportCpp},
    {.id = "template",
     .title = "Your own template",
     .extension = ".txt",
     .summary = "whatever a Mustache file makes of the clips",
     .packing = Packing::Always,
     .write = exportTemplate},
};

}  // namespace

std::span<const Format> allFormats() {
    return kFormats;
}

const Format* findFormat(std::string_view id) {
    for (const Format& format : kFormats)
        if (format.id == id) return &format;
    return nullptr;
}

}  // namespace flipsheet
