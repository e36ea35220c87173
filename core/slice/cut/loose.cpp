#include "core/slice/cut/loose.hpp"

#include <limits>

#include "core/base/strings.hpp"
#include "core/slice/align/origins.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

// The body that a fragment belongs to, or -1. A shadow goes to what is above it, even if the sprite
// below is nearer.
int ownerOf(const Rect& fragment, const BoxIndex& bodies, int reach) {
    int owner = -1;
    double least = std::numeric_limits<double>::max();
    bodies.forEachIn(fragment.grown(reach + 1), [&](int i) {
        const Rect& body = bodies[i];
        const int gap = gapBetween(fragment, body);
        if (3 * gap > 2 * std::max(body.w, body.h)) return;
        const bool beneath = fragment.y >= body.y + body.h / 2 && fragment.w > fragment.h &&
                             fragment.x >= body.x - 1 && fragment.right() <= body.right() + 1;
        const double cost = beneath && gap > 0 ? 0.01 * gap : gap;
        if (cost < least) owner = i;
        least = std::min(least, cost);
    });
    return owner;
}

// Grows a box over its faint glow, no further than halfway to another sprite.
Rect withSoftEdge(const ArtMask& art, const BoxIndex& sprites, int index) {
    const Rect& core = sprites[index];
    Rect box = core;
    for (int step = 1; step <= std::max(core.w, core.h); ++step) {
        const Rect wider = art.faint().bounds(box.grown(1));
        if (wider == box) break;
        bool crowded = false;
        sprites.forEachIn(wider.grown(step), [&](int other) { crowded = crowded || other != index; });
        if (crowded || art.visible().bounds(wider) != art.visible().bounds(core)) break;
        box = wider;
    }
    return box;
}

}  // namespace

LooseSprites joinFragments(const std::vector<Piece>& pieces, int leastSize) {
    LooseSprites found;
    std::vector<Piece> fragments;
    for (const Piece& piece : pieces)
        (piece.longerSide() < leastSize ? fragments : found.sprites).push_back(piece);
    if (fragments.empty()) return found;

    const BoxIndex bodies(boxesOf(found.sprites));
    const int reach = 2 * typicalPiece(found.sprites).longerSide() / 3;
    for (const Piece& fragment : fragments) {
        const int owner = ownerOf(fragment.box, bodies, reach);
        if (owner >= 0)
            found.sprites[owner].absorb(fragment);
        else
            found.leftOut.push_back(fragment.box);
    }
    return found;
}

const std::vector<Point>& RowOrigins::of(const std::vector<Rect>& row) {
    Known& known = byFirstCorner_[{row.front().x, row.front().y}];
    if (known.row == row) return known.origins;
    std::vector<MaskedPicture> pictures;
    pictures.reserve(row.size());
    for (const Rect& box : row) pictures.push_back({&art_.visible(), box});
    known = {row, standingOrigins(pictures)};
    return known.origins;
}

Proposal looseProposal(const ArtMask& art, const std::vector<Rect>& boxes, const Slicing& slicing,
                       RowOrigins& known) {
    const BoxIndex sprites(boxes);
    Proposal proposal{.slicing = slicing};
    for (const std::vector<int>& row : rowsOf(boxes)) {
        std::vector<Rect> cores(row.size());
        std::ranges::transform(row, cores.begin(), [&](int i) { return boxes[i]; });
        const std::vector<Point>& origins = known.of(cores);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Rect rect = art.mayGlow() ? withSoftEdge(art, sprites, row[i]) : cores[i];
            proposal.slices.push_back({rect, toVec2(origins[i] + cores[i].corner() - rect.corner())});
        }
    }
    proposal.title = counted(sprites.size(), "loose sprite");
    return proposal;
}

void standReorderedClips(const ArtMask& art, const Groups& clips, std::vector<Slice>& slices) {
    if (!reorders(clips)) return;
    for (const std::vector<int>& clip : clips) {
        std::vector<MaskedPicture> pictures;
        std::vector<Point> origins;
        for (const int frame : clip) {
            pictures.push_back({&art.visible(), art.visible().bounds(slices[frame].rect)});
            origins.push_back(footOf(pictures.back()));
        }
        matchNeighbours(pictures, origins, false);
        for (std::size_t i = 0; i < clip.size(); ++i) {
            Slice& slice = slices[clip[i]];
            slice.origin = toVec2(origins[i] + pictures[i].box.corner() - slice.rect.corner());
        }
    }
}

}  // namespace flipsheet::slice
