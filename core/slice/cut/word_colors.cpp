#include "core/slice/cut/word_colors.hpp"

#include <array>
#include <cstdlib>

#include "core/slice/cut/inks.hpp"
#include "core/slice/cut/word_shape.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kClearestHeight = 48;  // a taller word is read at a smaller size

// What is less than half opaque is left out.
Image closeUp(const ArtMask& art, const Rect& box) {
    const int step = (box.h - 1) / kClearestHeight + 1;
    Image image({(box.w + step - 1) / step, (box.h + step - 1) / step});
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const Rgba color = art.colorAt(box.x + x * step, box.y + y * step); color.a >= 128)
                image.at(x, y) = color;
    return image;
}

template <class Test>
BitPlane pixelsWhere(const Image& image, const Test& test) {
    BitPlane plane(image.size());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (test(image.at(x, y))) plane.set(x, y);
    return plane;
}

bool isInner(const BitPlane& plane, int x, int y) {
    return plane.at(x, y) && plane.count({x - 1, y - 1, 3, 3}) == 9;
}

// Art is shaded, but within its edges a line of letters has one colour along each row of pixels.
bool isEvenlyInked(const Image& image, const BitPlane& letters, const Inks& inks, int shades) {
    int inner = 0, even = 0;
    std::vector<Rgba> row;
    for (int y = 0; y < image.height(); ++y) {
        row.clear();
        for (int x = 0; x < image.width(); ++x)
            if (isInner(letters, x, y)) row.push_back(image.at(x, y));
        const Rgba ink = usualColor(row);
        inner += static_cast<int>(row.size());
        even += static_cast<int>(std::ranges::count_if(row, [&](Rgba color) {
            return colorDistance(color, ink) <= 10 && std::abs(color.a - ink.a) <= 10;
        }));
    }
    if (8 * inner >= letters.count(image.bounds())) return 10 * even >= 9 * inner;
    // Strokes too thin to have an inside are all edge.
    return 4 * even >= 3 * inner && shades <= 2 &&
           (inks.paired > 0.9 || (image.height() <= 32 && (inks.blended > 0.95 || inks.paired > 0.4)));
}

// An outline is as thin as strokes are, but it is the letters within that count.
bool isOutline(const BitPlane& part, const BitPlane& whole) {
    int edge = 0, own = 0;
    for (int y = 0; y < whole.size().h; ++y) {
        for (int x = 0; x < whole.size().w; ++x) {
            if (!whole.at(x, y) || isInner(whole, x, y)) continue;
            ++edge;
            own += part.at(x, y) ? 1 : 0;
        }
    }
    return 4 * own > 3 * edge;
}

// Whether one ink, or all but one, makes letters, and the rest only sets them off.
bool spellsInOneInk(const Image& image, const BitPlane& whole, const Inks& inks, int shades, int least) {
    const Rect box = image.bounds();
    const bool plaque = 5 * std::int64_t{whole.count(box)} > 4 * box.area();
    const int reach = std::min(colorDistance(inks.first, inks.second) / 2, 96);
    for (const auto& way :
         {std::pair{inks.first, true}, {inks.second, true}, {inks.first, false}, {inks.second, false}}) {
        const auto isInk = [&](Rgba color) {
            return (colorDistance(color, way.first) <= reach) == way.second;
        };
        const BitPlane letters = pixelsWhere(image, [&](Rgba color) { return color.a != 0 && isInk(color); });
        if (countLetters(letters) < least || !isEvenlyInked(image, letters, inks, shades)) continue;
        if (plaque && inks.paired > 0.7) return true;
        const BitPlane around = pixelsWhere(image, [&](Rgba color) { return color.a != 0 && !isInk(color); });
        if (thickestIn(around, box) <= std::max(3, box.h / 4) && !isOutline(letters, whole)) return true;
    }
    return false;
}

}  // namespace

bool spellsWord(const ArtMask& art, const Rect& box, bool flatMarks) {
    if (box.w < box.h) return false;
    const std::vector<Rgba> samples = sampleColors(art, box, 20);
    const int shades = countShades(samples);
    // Only a large title has room for shades.
    if (shades > 2 && !flatMarks && (box.h < 20 || box.w < 3 * box.h)) return false;
    const Inks inks = inksOf(samples);
    const Image image = closeUp(art, box);
    const BitPlane whole = pixelsWhere(image, [](Rgba color) { return color.a != 0; });
    // The more its colours could be a sprite's, the more letters it takes.
    const int least = inks.flat > 0.95                           ? 2
                      : shades > 2                               ? 5
                      : inks.blended > 0.95 || inks.paired > 0.6 ? 3
                                                                 : 4;
    if (countLetters(whole) >= least && (flatMarks || isEvenlyInked(image, whole, inks, shades))) return true;
    if (2 * box.w < 3 * box.h) return false;
    if (inks.first != inks.second) return spellsInOneInk(image, whole, inks, shades, std::max(least, 3));
    // Letters may be cut out of their plaque.
    const BitPlane holes = pixelsWhere(image, [](Rgba color) { return color.a == 0; });
    return inks.flat > 0.95 && image.bounds().grown(-1).contains(holes.bounds(image.bounds())) &&
           countLetters(holes) >= 3;
}

}  // namespace flipsheet::slice
