#include <cmath>

#include "core/base/strings.hpp"
#include "core/slice/detection/rivals.hpp"

namespace flipsheet {
namespace {

constexpr std::size_t kMostBands = 40;

// Stretches of rows with art, between empty ones. A thin one, of shadows or sparks, joins its nearer
// neighbour.
std::vector<Rect> bandsOf(const Scene& scene) {
    const Rect& region = scene.region;
    const std::vector<int> counts = scene.art.visible().rowCounts(region);
    std::vector<Rect> bands;
    for (int y = 0; y < region.h; ++y) {
        if (counts[y] == 0) continue;
        if (y == 0 || counts[y - 1] == 0) bands.push_back({region.x, region.y + y, region.w, 0});
        ++bands.back().h;
    }
    for (std::size_t i = 0; i < bands.size() && bands.size() > 1;) {
        const bool up = i + 1 == bands.size() ||
                        (i > 0 && bands[i].y - bands[i - 1].bottom() <= bands[i + 1].y - bands[i].bottom());
        Rect& neighbour = bands[up ? i - 1 : i + 1];
        if (3 * bands[i].h < neighbour.h && 2 * gapBetween(neighbour, bands[i]) < neighbour.h) {
            neighbour = unite(neighbour, bands[i]);
            bands.erase(bands.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
    return bands;
}

Rival bestGrid(const Scene& scene, const Rect& part) {
    std::vector<Rival> rivals = gridRivals({scene.source, scene.art, part}, {});
    for (Rival& rival : rivals) rival.score = scoreOf(rival.terms);
    return std::move(*std::ranges::max_element(rivals, {}, &Rival::score));
}

int pitchOf(const Rival& rival) {
    return rival.slicing.grid.cell.w + rival.slicing.grid.gap.x;
}

}  // namespace

std::vector<Rival> bandRivals(const Scene& scene) {
    const std::vector<Rect> bands = bandsOf(scene);
    if (bands.size() < 2 || bands.size() > kMostBands) return {};
    struct Block {
        Rect part;
        Rival grid;
    };
    std::vector<Block> blocks;
    for (const Rect& band : bands) {
        Rival grid = bestGrid(scene, band);
        if (blocks.empty() || pitchOf(blocks.back().grid) != pitchOf(grid))
            blocks.push_back({band, std::move(grid)});
        else
            blocks.back().part = unite(blocks.back().part, band);
    }
    if (blocks.size() < 2) return {};

    Rival rival{.title = counted(std::ssize(blocks), "grid")};
    const double allMass = scene.art.visible().count(scene.region);
    int top = scene.region.y;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        // Each grid begins where the last one ended, and may reach to the next one's art.
        const int bottom = i + 1 < blocks.size() ? blocks[i + 1].part.y : scene.region.bottom();
        Rect part = rectFromEdges(scene.region.x, top, scene.region.right(), bottom);
        const int pitch = pitchOf(blocks[i].grid);
        const int square = (blocks[i].part.bottom() - top + pitch - 1) / pitch * pitch;
        part.h = square <= part.h ? square : blocks[i].part.bottom() - top;
        const Rival grid = bestGrid(scene, part);
        rival.frames.insert(rival.frames.end(), grid.frames.begin(), grid.frames.end());
        rival.terms.add(grid.terms, scene.art.visible().count(part) / allMass);
        if (i == 0) rival.slicing.grid = grid.slicing.grid;
        top = std::max(blocks[i].part.bottom(), grid.frames.back().bottom());
    }
    rival.terms[Term::Single] = 0;
    rival.terms[Term::SeveralGrids] = std::log2(static_cast<double>(blocks.size()));
    rival.terms[Term::Count] = std::log(std::min<double>(static_cast<double>(rival.frames.size()), 32));
    return {rival};
}

}  // namespace flipsheet
