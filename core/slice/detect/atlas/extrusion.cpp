#include "core/slice/detect/atlas/extrusion.hpp"

#include "core/base/yield.hpp"
#include "core/slice/box_index.hpp"

namespace flipsheet::slice {
namespace {

// A packer that trims may leave a blank pixel beside the art, and then repeats that.
constexpr int kMargin = 2;

// The sheet as columns, or else as rows.
class PixelLines {
public:
    PixelLines(const SheetView& view, bool areColumns) : view_(view), areColumns_(areColumns) {}

    // Between the sheet's coordinates and those in which x counts lines, either way.
    Rect turned(const Rect& rect) const { return areColumns_ ? rect : transposed(rect); }

    // `span` gives the first line, and the stretch of it.
    bool isDoubled(const Rect& span) const {
        for (int place = span.y; place < span.bottom(); ++place)
            if (colorAt(span.x, place) != colorAt(span.x + 1, place)) return false;
        return true;
    }

    // The two lines before each seam, where their art touches that after it.
    std::vector<Rect> seams() const {
        std::vector<Rect> seams;
        const Rect all = turned(view_.source.bounds());
        for (int line = 1; line + 2 < all.w; ++line, mayYield()) {
            for (int begin = 0, end = 0; begin < all.h; begin = end + 1) {
                for (end = begin; touchesNext(line, end);) ++end;
                if (end > begin && isLikeliestSeam({line, begin - 1, 1, end - begin + 2}))
                    seams.push_back({line - 1, begin, 2, end - begin});
            }
        }
        return seams;
    }

private:
    bool meetsAsSeam(const Rect& span) const {
        return isDoubled(span.moved({-1, 0})) && isDoubled(span.moved({1, 0}));
    }
    // 0 if it is no seam. It grows with the places, as far as the seam runs, where only one side has art.
    int sharpnessOf(Rect span) const {
        constexpr int kFarthest = 16;
        if (!meetsAsSeam(span) || isDoubled(span)) return 0;
        for (int i = 0; i < kFarthest && meetsAsSeam({span.x, span.y - 1, 1, 1}); ++i)
            span = {span.x, span.y - 1, 1, span.h + 1};
        for (int i = 0; i < kFarthest && meetsAsSeam({span.x, span.bottom(), 1, 1}); ++i) ++span.h;
        int sharpness = 1;
        for (int place = span.y; place < span.bottom(); ++place)
            sharpness += hasArt(span.x, place) != hasArt(span.x + 1, place) ? 1 : 0;
        return sharpness;
    }
    // An extruded outline around a flat colour looks like a seam too, two lines from the true one.
    bool isLikeliestSeam(const Rect& span) const {
        const int own = sharpnessOf(span);
        return own > 0 && own >= sharpnessOf(span.moved({-2, 0})) && own >= sharpnessOf(span.moved({2, 0}));
    }
    Point pointAt(int line, int place) const { return areColumns_ ? Point{line, place} : Point{place, line}; }
    bool hasArt(int line, int place) const {
        const Point at = pointAt(line, place);
        return view_.source.bounds().contains(at) && view_.art.faint().at(at.x, at.y);
    }
    Rgba colorAt(int line, int place) const {
        const Point at = pointAt(line, place);
        return hasArt(line, place) ? view_.source.at(at.x, at.y) : Rgba{0, 0, 0, 0};
    }
    bool touchesNext(int line, int place) const {
        return hasArt(line, place) &&
               (hasArt(line + 1, place) || hasArt(line + 1, place - 1) || hasArt(line + 1, place + 1));
    }

    const SheetView& view_;
    bool areColumns_;
};

// The first line is doubled, and not as every line of enlarged art is.
bool startsExtruded(const PixelLines& lines, const Rect& art) {
    const Rect all = lines.turned(art);
    const auto isDoubled = [&](int line) { return lines.isDoubled({all.x + line, all.y, 1, all.h}); };
    if (all.x > kMargin || !isDoubled(0)) return false;
    for (int line = 2; line + 1 < std::min(all.w, 32); line += 2)
        if (!isDoubled(line)) return true;
    return false;
}

std::vector<Piece> partedAtSeams(const SheetView& view) {
    BitPlane parted = view.art.faint();
    std::vector<Piece> pieces;
    for (const bool areColumns : {true, false}) {
        const PixelLines lines(view, areColumns);
        for (const Rect& seam : lines.seams()) {
            parted.clear(lines.turned({seam.x + 1, seam.y, 1, seam.h}));
            // It overlaps its sprite's box, and so gives back what was cleared.
            pieces.push_back({lines.turned(seam), seam.h, 1});
        }
    }
    std::ranges::move(findPieces(parted, view.source.bounds()), std::back_inserter(pieces));
    return pieces;
}

struct SlotSide {
    Rect beyond{};  // the line of pixels just outside it
    bool isExtruded = false;
};

// Left, right, top and bottom.
std::vector<SlotSide> sidesOf(const SheetView& view, const Rect& box) {
    std::vector<SlotSide> sides;
    for (const bool areColumns : {true, false}) {
        const PixelLines lines(view, areColumns);
        const Rect own = lines.turned(box);
        const auto lineAt = [&](int x) { return lines.turned({x, own.y, 1, own.h}); };
        for (const auto& [x, inward] : {std::pair(own.x, 1), std::pair(own.right() - 1, -1)})
            sides.push_back(
                {lineAt(x - inward), own.w > 1 && view.art.faint().any(lineAt(x)) &&
                                         lines.isDoubled({std::min(x, x + inward), own.y, 1, own.h})});
    }
    return sides;
}

Rect withSidesMovedOut(const Rect& box, const std::vector<SlotSide>& sides, const auto& by) {
    return rectFromEdges(box.x - by(sides[0]), box.y - by(sides[2]), box.right() + by(sides[1]),
                         box.bottom() + by(sides[3]));
}

}  // namespace

std::vector<Piece> extrudedPieces(const SheetView& view, std::size_t most) {
    const Rect art = view.art.faint().bounds(view.source.bounds());
    if (art.corner() != Point{kMargin, kMargin} && !startsExtruded({view, true}, art) &&
        !startsExtruded({view, false}, art))
        return {};
    std::vector<Piece> pieces = partedAtSeams(view);
    if (pieces.size() > most) return {};
    pieces = joinOverlapping(std::move(pieces), 0);
    const auto marginOf = [](const SlotSide& side) { return side.isExtruded ? 0 : kMargin; };
    for (Piece& piece : pieces)
        piece.box =
            intersect(withSidesMovedOut(piece.box, sidesOf(view, piece.box), marginOf), view.source.bounds());
    return joinOverlapping(std::move(pieces), 0);
}

std::vector<Rect> withoutExtrusions(const SheetView& view, const std::vector<Rect>& slots) {
    std::vector<std::vector<SlotSide>> sides;
    std::ptrdiff_t extruded = 0;
    for (const Rect& slot : slots)
        extruded += std::ranges::count_if(sides.emplace_back(sidesOf(view, slot)), &SlotSide::isExtruded);
    // Where the packer left most sides a margin, two equal lines may just be a straight edge of the art.
    const bool hasMargins = 10 * extruded < 9 * (4 * std::ssize(slots));
    const BoxIndex index(slots);
    const auto stepOf = [&](const SlotSide& side) {
        const bool hasRoom =
            hasMargins && !index.anyIn(side.beyond) && view.source.bounds().contains(side.beyond);
        return side.isExtruded && !hasRoom ? -1 : 0;
    };
    std::vector<Rect> sprites;
    sprites.reserve(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i)
        sprites.push_back(withSidesMovedOut(slots[i], sides[i], stepOf));
    return sprites;
}

}  // namespace flipsheet::slice
