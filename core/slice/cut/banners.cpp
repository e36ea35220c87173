#include "core/slice/cut/banners.hpp"

#include "core/slice/cut/edge_lines.hpp"
#include "core/slice/cut/inks.hpp"
#include "core/slice/cut/labels.hpp"

namespace flipsheet::slice {
namespace {

// The art at one end of the sheet, up to the first empty row. Empty if that is most of it.
Rect outermostRows(const BitPlane& plane, const Rect& extent, bool atTop) {
    const auto rows = [&](int from, int to) {
        return Rect{extent.x, atTop ? extent.y + from : extent.bottom() - to, extent.w, to - from};
    };
    for (int depth = 1; 3 * depth < 2 * extent.h; ++depth)
        if (!plane.any(rows(depth, depth + 1))) return plane.bounds(rows(0, depth));
    return {};
}

// A row of frames has a gap after each of them.
bool hangsTogether(const BitPlane& plane, const Rect& box) {
    const std::vector<int> columns = plane.columnCounts(box);
    return 16 * std::ranges::count(columns, 0) < box.w;
}

bool isSolid(const ArtMask& art, const Rect& box) {
    return 10 * std::int64_t{art.visible().count(box)} >= 9 * box.area();
}

bool isBanner(const ArtMask& art, const Rect& box) {
    if (box.h < 8 || 2 * box.w < 5 * box.h || !hangsTogether(art.visible(), box)) return false;
    const std::vector<Piece> rest = piecesOutside(art.pieces(), {box});
    if (rest.size() < 4) return false;
    const Piece body = typicalPiece(rest);
    const auto isLong = [&](const Piece& piece) { return 2 * piece.box.w > box.w; };
    if (2 * box.w < 5 * body.box.w || std::ranges::any_of(rest, isLong)) return false;
    // Frames that touch are long too, but their row starts where the others do, and is no solid block.
    const int left = std::ranges::min(rest, {}, [](const Piece& piece) { return piece.box.x; }).box.x;
    if (box.x < left + body.box.w && !isSolid(art, box)) return false;
    ColorShares own, others;
    own.add(sampleColors(art, box, 32));
    for (std::size_t i = 0; i < rest.size(); i += rest.size() / 64 + 1)
        others.add(sampleColors(art, rest[i].box, 12), rest[i].mass);
    return own.likeness(others) < 0.35;
}

}  // namespace

std::vector<Rect> findBanners(const ArtMask& art) {
    Rect extent;
    for (const Piece& piece : art.pieces()) extent = unite(extent, piece.box);
    std::vector<Rect> banners;
    for (const bool atTop : {true, false})
        if (const Rect box = outermostRows(art.visible(), extent, atTop); isBanner(art, box))
            banners.push_back(box);
    return banners;
}

bool isTitleBar(const Piece& piece, const Rect& extent, const std::vector<Piece>& pieces) {
    const Rect& box = piece.box;
    if (box.w < extent.w || box.w < 6 * box.h || 2 * std::int64_t{piece.mass} < box.area()) return false;
    if (box.y != extent.y && box.bottom() != extent.bottom()) return false;
    const auto wide = [&](const Piece& other) { return 2 * other.box.w > box.w; };
    return 3 * box.h < extent.h && pieces.size() > 3 && std::ranges::count_if(pieces, wide) <= 2;
}

bool isSolidBar(const ArtMask& art, const Rect& box) {
    return box.w == art.size().w && box.h > kThickestEdgeLine && isSolid(art, box);
}

}  // namespace flipsheet::slice
