#include <fmt/core.h>

#include "core/base/durations.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/engine_export.hpp"
#include "core/formats/syntax/escaping.hpp"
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
                  settings.padding + 2 * settings.extrude};
    grid.columns = (baked.pages[0].size.w - grid.margin + grid.spacing) / (grid.tile.w + grid.spacing);
    grid.rows = (baked.pages[0].size.h - grid.margin + grid.spacing) / (grid.tile.h + grid.spacing);
    return grid;
}

bool restsOnLastFrame(const pack::BakedClip& clip) {
    return !clip.shown.loops && clip.shown.steps.size() > 1;
}

// A tile has one animation, so each clip takes the tile of its own first picture.
std::string animatedTile(const pack::BakedClip& clip, const TileGrid& grid) {
    const auto entry = [&](int frame, Ticks duration) {
        return fmt::format("   <frame tileid=\"{}\" duration=\"{}\"/>\n", grid.idOf(clip.pictures[frame]),
                           exactMillis(duration));
    };
    std::string text = fmt::format(
        " <tile id=\"{}\">\n  <properties>\n   <property name=\"clip\" value=\"{}\"/>\n"
        "   <property name=\"loop\" type=\"bool\" value=\"{}\"/>\n  </properties>\n  <animation>\n",
        grid.idOf(clip.pictures[clip.shown.steps[0].frame]), xmlEscaped(clip.name), clip.shown.loops);
    for (const Step& step : clip.shown.steps) text += entry(step.frame, step.duration);
    if (restsOnLastFrame(clip)) text += entry(clip.shown.steps.back().frame, Ticks{0});
    return text + "  </animation>\n </tile>\n";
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
    std::string text = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"{}\" tilewidth=\"{}\" "
        "tileheight=\"{}\" spacing=\"{}\" margin=\"{}\" tilecount=\"{}\" columns=\"{}\">\n",
        xmlEscaped(baked->stem), grid.tile.w, grid.tile.h, grid.spacing, grid.margin,
        grid.columns * grid.rows, grid.columns);
    // The origin goes where the tile's bottom centre would be.
    const Point offset{baked->canvas.x + grid.tile.w / 2, baked->canvas.bottom()};
    if (offset != Point{}) text += fmt::format(" <tileoffset x=\"{}\" y=\"{}\"/>\n", offset.x, offset.y);
    const pack::BakedPage& page = baked->pages[0];
    text += fmt::format(" <image source=\"{}\" width=\"{}\" height=\"{}\"/>\n", xmlEscaped(page.name),
                        page.size.w, page.size.h);

    std::vector<std::string> ending;
    for (const pack::BakedClip& clip : baked->clips) {
        text += animatedTile(clip, grid);
        if (restsOnLastFrame(clip)) ending.push_back(quotedBriefly(clip.clip->name));
    }
    if (!ending.empty())
        baked->out.warnings.push_back(fmt::format(
            "Tiled cannot hold playing once; a last frame of 0 ms stops {} in Tiled, but a game's "
            "map loader may loop.",
            pack::clipsNamed(ending)));
    return withDefinition(*baked, request.target.path, text + "</tileset>\n");
}

}  // namespace flipsheet::formats
