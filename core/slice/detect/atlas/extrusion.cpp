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
    Rect turned(const Rect& rect) const { return areColumns_ ? rect : Rect{rect.y, rect.x, rect.h, rect.w}; }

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

// Moves each side out by what `by` gives for the line of pixels along it and the line beyond that.
Rect withSidesMoved(const SheetView& view, const Rect& box, const auto& by) {
    Rect moved = box;
    for (const bool areColumns : {true, false}) {
        const PixelLines lines(view, areColumns);
        const Rect own = lines.turned(box), now = lines.turned(moved);
        const auto lineAt = [&](int x) { return lines.turned({x, own.y, 1, own.h}); };
        const auto isExtruded = [&](int x, int inward) {
            return own.w > 1 && view.art.faint().any(lineAt(x)) &&
                   lines.isDoubled({std::min(x, x + inward), own.y, 1, own.h});
        };
        const int before = by(isExtruded(own.x, 1), lineAt(own.x - 1));
        const int after = by(isExtruded(own.right() - 1, -1), lineAt(own.right()));
        moved = lines.turned({now.x - before, now.y, now.w + before + after, now.h});
    }
    return moved;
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
    for (Piece& piece : pieces)
        piece.box =
            intersect(withSidesMoved(view, piece.box,
                                     [](bool isExtruded, const Rect&) { return isExtruded ? 0 : kMargin; }),
                      view.source.bounds());
    return joinOverlapping(std::move(pieces), 0);
}

std::vector<Rect> withoutExtrusions(const SheetView& view, const std::vector<Rect>& slots) {
    std::size_t extruded = 0;
    for (const Rect& slot : slots)
        withSidesMoved(view, slot, [&](bool isExtruded, const Rect&) {
            extruded += isExtruded ? 1 : 0;
            return 0;
        });
    // Where the packer left most sides a margin, two equal lines may just be a straight edge of the art.
    const bool hasMargins = 10 * extruded < 9 * (4 * slots.size());
    const BoxIndex index(slots);
    std::vector<Rect> sprites;
    sprites.reserve(slots.size());
    for (const Rect& slot : slots) {
        sprites.push_back(withSidesMoved(view, slot, [&](bool isExtruded, const Rect& beyond) {
            return isExtruded &&
                           (!hasMargins || index.anyIn(beyond) || !view.source.bounds().contains(beyond))
                       ? -1
                       : 0;
        }));
    }
    return sprites;
}

}  // namespace flipsheet::slice
