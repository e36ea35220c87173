#include <fmt/core.h>

#include "core/base/durations.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/engine_export.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/formats/syntax/xml_writer.hpp"
#include "core/formats/tiled/tiled.hpp"

namespace flipsheet::formats {
namespace {

struct TileGrid {
    Size tile{};
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int rows = 0;

    int idOf(const pack::Picture& picture) const {
        return picture.rect.y / (tile.h + spacing) * columns + picture.rect.x / (tile.w + spacing);
    }
};

// Counted as Tiled counts, which takes in the spare cells of a power-of-two page.
TileGrid tileGridOf(const pack::Baked& baked, const PackSettings& settings) {
    TileGrid grid{baked.clips[0].pictures[0].rect.size(), settings.extrude,
                  paddingOf(settings) + 2 * settings.extrude};
    grid.columns = (baked.pages[0].size.w - grid.margin + grid.spacing) / (grid.tile.w + grid.spacing);
    grid.rows = (baked.pages[0].size.h - grid.margin + grid.spacing) / (grid.tile.h + grid.spacing);
    return grid;
}

bool restsOnLastFrame(const pack::BakedClip& clip) {
    return !clip.shown.loops && clip.shown.steps.size() > 1;
}

// A tile has one animation, so each clip takes the tile of its own first picture.
void addAnimatedTile(pugi::xml_node tileset, const pack::BakedClip& clip, const TileGrid& grid) {
    const pugi::xml_node tile =
        addElement(tileset, "tile", {{"id", grid.idOf(clip.pictures[clip.shown.steps[0].frame])}});
    const pugi::xml_node properties = addElement(tile, "properties");
    addElement(properties, "property", {{"name", "clip"}, {"value", clip.name}});
    addElement(properties, "property",
               {{"name", "loop"}, {"type", "bool"}, {"value", clip.shown.loops ? "true" : "false"}});

    const pugi::xml_node animation = addElement(tile, "animation");
    const auto addFrame = [&](int frame, Ticks duration) {
        addElement(animation, "frame",
                   {{"tileid", grid.idOf(clip.pictures[frame])}, {"duration", exactMillis(duration)}});
    };
    for (const Step& step : clip.shown.steps) addFrame(step.frame, step.duration);
    if (restsOnLastFrame(clip)) addFrame(clip.shown.steps.back().frame, Ticks{0});
}

}  // namespace

Result<Export> exportTiled(const ExportRequest& request) {
    auto baked = beginExport(request, {.title = "Tiled",
                                       .clock = pack::Clock::Millis,
                                       .names = {xmlSafe},
                                       .onePage = true,
                                       .wholeCells = true,
                                       .cellForEachFrame = true});
    if (!baked) return baked.error();

    const TileGrid grid = tileGridOf(*baked, request.target.packing);
    pugi::xml_document xml;
    const pugi::xml_node tileset = addElement(xml, "tileset",
                                              {{"version", "1.8"},
                                               {"name", baked->stem},
                                               {"tilewidth", grid.tile.w},
                                               {"tileheight", grid.tile.h},
                                               {"spacing", grid.spacing},
                                               {"margin", grid.margin},
                                               {"tilecount", grid.columns * grid.rows},
                                               {"columns", grid.columns}});
    // The origin goes where the tile's bottom centre would be.
    const Point offset{baked->canvas.x + grid.tile.w / 2, baked->canvas.bottom()};
    if (offset != Point{}) addElement(tileset, "tileoffset", {{"x", offset.x}, {"y", offset.y}});
    const pack::BakedPage& page = baked->pages[0];
    addElement(tileset, "image", {{"source", page.name}, {"width", page.size.w}, {"height", page.size.h}});

    std::vector<std::string> ending;
    for (const pack::BakedClip& clip : baked->clips) {
        addAnimatedTile(tileset, clip, grid);
        if (restsOnLastFrame(clip)) ending.push_back(quotedBriefly(clip.clip->name));
    }
    if (!ending.empty())
        baked->out.warnings.push_back(fmt::format(
            "Tiled cannot hold playing once; a last frame of 0 ms stops {} in Tiled, but a game's "
            "map loader may loop.",
            pack::clipsNamed(ending)));
    return withDefinition(*baked, request.target.path, xmlText(xml, " "));
}

}  // namespace flipsheet::formats
