#include <map>
#include <optional>

#include "core/base/yield.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/detect/background.hpp"
#include "core/slice/detect/opaque_cells.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kLeastBoxSide = 6;

std::vector<Rgba> outlineOf(const Image& image, const Rect& box) {
    std::vector<Rgba> colors;
    for (int x = box.x; x < box.right(); ++x)
        colors.insert(colors.end(), {image.at(x, box.y), image.at(x, box.bottom() - 1)});
    for (int y = box.y; y < box.bottom(); ++y, mayYield())
        colors.insert(colors.end(), {image.at(box.x, y), image.at(box.right() - 1, y)});
    return colors;
}

// The share of a box's outline that is set, leaving aside what lies beyond the plane.
double outlineShare(const BitPlane& plane, const Rect& box) {
    const Rect whole = rectOf(plane.size());
    double set = 0, all = 0;
    for (const Rect& side : {Rect{box.x, box.y, box.w, 1},
                             {box.x, box.bottom() - 1, box.w, 1},
                             {box.x, box.y, 1, box.h},
                             {box.right() - 1, box.y, 1, box.h}}) {
        set += plane.count(side);
        all += static_cast<double>(intersect(side, whole).area());
    }
    return all > 0 ? set / all : 0;
}

// The colour of the boxes, if most large pieces are boxes of one colour.
std::optional<Rgba> boxColor(const Image& image, const ArtMask& art, int tolerance) {
    std::vector<Rgba> votes;
    std::int64_t boxed = 0, all = 0;
    const std::size_t step = art.pieces().size() / 500 + 1;
    for (std::size_t i = 0; i < art.pieces().size(); i += step) {
        const Rect& box = art.pieces()[i].box;
        all += box.area();
        if (std::min(box.w, box.h) < kLeastBoxSide || outlineShare(art.visible(), box) < 0.95) continue;
        const std::vector<Rgba> outline = outlineOf(image, box);
        const Rgba color = commonestColor(outline);
        if (shareNear(outline, color, tolerance) < 0.8) continue;
        votes.push_back(color);
        boxed += box.area();
    }
    if (2 * boxed < all || votes.empty() || shareNear(votes, commonestColor(votes), tolerance) < 0.9)
        return std::nullopt;
    return commonestColor(votes);
}

// The colour of thin lines that run right across the art, if there are any.
std::optional<Rgba> lineColor(const Image& image, const ArtMask& art) {
    const BitPlane& plane = art.visible();
    Rect extent;
    for (const Piece& piece : art.pieces()) extent = unite(extent, piece.box);
    std::vector<Rgba> votes;
    const auto follow = [&](Point start, Point along, int length) {
        const Rgba color = image.at(start.x, start.y);
        const auto placeOf = [&](int i, int aside) {
            return start + Point{along.x * i + along.y * aside, along.y * i + along.x * aside};
        };
        const auto alike = [&](int i, int aside) {
            const Point p = placeOf(i, aside);
            return image.bounds().contains(p) && image.at(p.x, p.y) == color;
        };
        const auto isArt = [&](int i, int aside) {
            const Point p = placeOf(i, aside);
            return image.bounds().contains(p) && plane.at(p.x, p.y) && !alike(i, aside);
        };
        if (length < 2 * kLeastBoxSide || !plane.at(start.x, start.y)) return;
        for (int i = length - 1; i > 0; --i)
            if (!alike(i, 0)) return;
        int thick = 0, lopsided = 0;
        for (int i = 0; i < length; ++i) {
            thick += alike(i, -kLeastBoxSide + 1) || alike(i, kLeastBoxSide - 1) ? 1 : 0;
            lopsided += (isArt(i, 1) ? 1 : 0) - (isArt(i, -1) ? 1 : 0);
        }
        // With art along one side and none on the other, it is a sprite's outline.
        if (4 * thick < length && 5 * std::abs(lopsided) < 3 * length) votes.push_back(color);
    };
    for (int x = extent.x; x < extent.right(); ++x) follow({x, extent.y}, {0, 1}, extent.h);
    for (int y = extent.y; y < extent.bottom(); ++y, mayYield()) follow({extent.x, y}, {1, 0}, extent.w);
    if (votes.size() < 2 || shareNear(votes, commonestColor(votes), 0) < 0.9) return std::nullopt;
    return commonestColor(votes);
}

// Between closed boxes and the image's edge lies a margin, which may hold a title but is no frame.
std::vector<Rect> withoutMargins(std::vector<Rect> boxes, const Rect& image) {
    const auto closed = [&](const Rect& box) { return image.contains(box.grown(1)); };
    if (2 * std::ranges::count_if(boxes, closed) <= std::ssize(boxes)) return boxes;
    std::map<std::pair<int, int>, int> counts;
    for (const Rect& box : boxes) ++counts[{box.w, box.h}];
    std::erase_if(boxes, [&](const Rect& box) {
        return (box.w == image.w || box.h == image.h) && counts[{box.w, box.h}] == 1;
    });
    return boxes;
}

// Rectangles of `inside` with none of it just around them, and with art in them.
std::vector<Rect> enclosedBoxes(const BitPlane& inside, const BitPlane& art, bool filled) {
    std::vector<Rect> boxes;
    for (const Piece& piece : findPieces(inside, rectOf(inside.size()))) {
        const Rect& box = piece.box;
        const bool solid = (filled ? 0.9 : 0.55) * static_cast<double>(box.area()) <= piece.mass;
        if (std::min(box.w, box.h) >= kLeastBoxSide && solid && outlineShare(inside, box.grown(1)) < 0.1 &&
            art.any(box))
            boxes.push_back(box);
    }
    // The space around the boxes is a rectangle too, and so may a sprite within one be.
    const BoxIndex index(boxes);
    const auto count = [&](const Rect& box, const auto& test) {
        int found = 0;
        index.forEachIn(box, [&](int i) { found += index[i] != box && test(index[i]) ? 1 : 0; });
        return found;
    };
    const auto surrounds = [&](const Rect& box) {
        return box == rectOf(inside.size()) ||
               count(box, [&](const Rect& other) { return box.contains(other); }) > 1;
    };
    std::erase_if(boxes, [&](const Rect& box) {
        return surrounds(box) ||
               count(box, [&](const Rect& other) { return other.contains(box) && !surrounds(other); }) > 0;
    });
    return withoutMargins(std::move(boxes), rectOf(inside.size()));
}

struct BoxContents {
    double area = 0, art = 0, guide = 0, outer = 0;  // pixels
};

BoxContents contentsOf(const std::vector<Rect>& boxes, const BitPlane& withGuides, const BitPlane& art) {
    BoxContents contents;
    for (const Rect& box : boxes) {
        contents.area += static_cast<double>(box.area());
        contents.art += art.count(box);
        contents.guide += withGuides.count(box);
    }
    contents.outer = contents.area - contents.guide;
    contents.guide -= contents.art;
    return contents;
}

BitPlane pixelsUnlike(const Image& image, Rgba color, int tolerance) {
    BitPlane plane(image.size());
    for (int y = 0; y < image.height(); ++y, mayYield())
        for (int x = 0; x < image.width(); ++x)
            if (image.at(x, y).a == 0 || colorDistance(image.at(x, y), color) > tolerance) plane.set(x, y);
    return plane;
}

// Outlines that stand apart from one another need not share a colour.
std::vector<Rect> separateOutlines(const Image& source, const ArtMask& art, int tolerance) {
    std::vector<Rect> boxes;
    std::int64_t boxed = 0;
    for (const Piece& piece : art.pieces()) {
        const Rect inside = piece.box.grown(-1);
        if (std::min(inside.w, inside.h) < kLeastBoxSide || outlineShare(art.visible(), piece.box) < 1 ||
            outlineShare(art.visible(), inside) > 0.6 || !art.visible().any(inside))
            continue;
        const std::vector<Rgba> outline = outlineOf(source, piece.box);
        if (shareNear(outline, commonestColor(outline), tolerance) < 0.95) continue;
        boxes.push_back(inside);
        boxed += art.visible().count(piece.box);
    }
    if (boxes.size() < 2 || 10 * boxed < 7 * std::int64_t{art.visible().count(source.bounds())}) return {};
    return boxes;
}

Guides guidesOfOneColor(const Image& source, const ArtMask& art, const Keying& outer) {
    std::optional<Rgba> color = boxColor(source, art, outer.tolerance);
    if (!color) color = lineColor(source, art);
    if (!color) return {outer};
    Keying both = outer;
    both.colors.push_back(*color);
    const ArtMask bare(source, both);
    if (bare.pieces().empty()) return {outer};

    // Outlines and grid lines: the frames are the spaces within them.
    std::vector<Rect> boxes =
        enclosedBoxes(pixelsUnlike(source, *color, outer.tolerance), bare.visible(), false);
    BoxContents in = contentsOf(boxes, art.visible(), bare.visible());
    const double allArt = bare.visible().count(source.bounds());
    if (boxes.size() >= 2 && in.outer > 0.1 * in.area && in.art > 0.7 * allArt)
        return {in.guide > 0.02 * in.art ? outer : both, boxes};

    // Filled boxes. Tiles and plain shapes look much the same, so these must be close set or loud in colour.
    boxes = enclosedBoxes(art.visible(), bare.visible(), true);
    if (boxes.empty() && isKeyColor(*color)) return {both};
    in = contentsOf(boxes, art.visible(), bare.visible());
    Rect extent;
    for (const Rect& box : boxes) extent = unite(extent, box);
    const bool closeSet =
        boxes.size() >= 2 && !outer.colors.empty() && in.area > 0.62 * static_cast<double>(extent.area());
    if (!(closeSet || isKeyColor(*color)) || in.guide < 0.2 * in.area || in.art < 0.03 * in.area)
        return {outer};
    if (boxes.size() < 2) return {both};
    if (in.outer > 0.02 * in.art && !outer.colors.empty()) both.colors = {*color};
    return {both, boxes};
}

}  // namespace

Guides findGuides(const Image& source, const ArtMask& art, const Keying& outer) {
    // The lines that run across frames of scenery are its horizons.
    if (outer.colors.empty() && art.pieces().size() == 1 && opaqueCellSize(source)) return {outer};
    Guides guides = guidesOfOneColor(source, art, outer);
    std::vector<Rect> outlined = separateOutlines(source, art, outer.tolerance);
    if (outlined.size() > guides.boxes.size()) guides.boxes = std::move(outlined);
    return guides;
}

}  // namespace flipsheet::slice
