#include "core/slice/detect/candidates/shadows.hpp"

#include <limits>

#include "core/slice/box_index.hpp"

namespace flipsheet::slice {
namespace {

bool isShadowColor(Rgba color) {
    const auto [least, most] = std::minmax({color.r, color.g, color.b});
    return color.a != 0 && most < 110 && most - least < 40;
}

bool isSolidBlob(const Piece& piece) {
    return piece.mass >= 6 && 4 * piece.runs <= 5 * piece.box.h &&
           5 * std::int64_t{piece.mass} >= 3 * piece.box.area();
}

// Whether a blob is of one colour, and has empty space along most of its edge.
bool isFlatAndFree(const SheetView& view, const BitPlane& dark, const Rect& box) {
    const Rgba middle = view.source.at(box.x + box.w / 2, box.y + box.h / 2);
    int edge = 0, free = 0;
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            if (!dark.at(x, y)) continue;
            if (colorDistance(view.source.at(x, y), middle) > 24) return false;
            for (const Point p : {Point{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                const bool inside = view.source.bounds().contains(p);
                if (inside && dark.at(p.x, p.y)) continue;
                ++edge;
                free += inside && view.art.visible().at(p.x, p.y) ? 0 : 1;
            }
        }
    }
    return 4 * free >= 3 * edge;
}

}  // namespace

std::vector<Piece> findShadows(const SheetView& view) {
    const Rect& region = view.region;
    BitPlane dark(view.art.size());
    for (int y = region.y; y < region.bottom(); ++y)
        for (int x = region.x; x < region.right(); ++x)
            if (isShadowColor(view.colorAt(x, y))) dark.set(x, y);
    std::vector<Piece> shadows = findPieces(dark, region);
    std::erase_if(shadows, [&](const Piece& piece) {
        return !isSolidBlob(piece) || !isFlatAndFree(view, dark, piece.box);
    });
    return shadows;
}

std::vector<Piece> joinShadows(std::vector<Piece> bodies, const std::vector<Piece>& shadows) {
    const BoxIndex index(boxesOf(bodies));
    const int reach = 2 * typicalPiece(bodies).longerSide();
    for (const Piece& shadow : shadows) {
        const Rect& box = shadow.box;
        int owner = -1, least = std::numeric_limits<int>::max();
        index.forEachIn({box.x, box.y - reach, box.w, reach + box.h}, [&](int i) {
            const Rect& body = index[i];
            const int cost =
                std::max(box.y - body.bottom(), 0) + std::abs(2 * (body.x - box.x) + body.w - box.w);
            if (2 * body.y + body.h >= 2 * box.y || 2 * bodies[i].mass < shadow.mass || cost >= least) return;
            owner = i;
            least = cost;
        });
        if (owner >= 0)
            bodies[owner].absorb(shadow);
        else
            bodies.push_back(shadow);
    }
    return bodies;
}

}  // namespace flipsheet::slice
