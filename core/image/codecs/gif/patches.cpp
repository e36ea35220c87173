#include "core/image/codecs/gif/patches.hpp"

#include <utility>

#include "core/image/simd.hpp"

namespace flipsheet::inline image {
namespace {

// Whether `bitsOf`, which takes packed pixels singly or as vectors, gives any for a place in two pictures.
bool anyBits(const Image& one, const Image& other, const auto& bitsOf) {
    const std::span<const Rgba> a = one.pixels(), b = other.pixels();
    // Wide steps keep the loop tight, and still let it stop early.
    constexpr std::size_t kStep = 16 * simd::kPixels;
    std::size_t at = 0;
    for (; at + kStep <= a.size(); at += kStep) {
        simd::Pixels bits{};
        for (std::size_t within = 0; within < kStep; within += simd::kPixels)
            bits |=
                bitsOf(simd::load<simd::Pixels>(&a[at + within]), simd::load<simd::Pixels>(&b[at + within]));
        if (!simd::isZero(bits)) return true;
    }
    for (; at < a.size(); ++at)
        if (bitsOf(packed(a[at]), packed(b[at])) != 0) return true;
    return false;
}

// A frame can only add pixels. To take one away, the frame before it has to be cleared.
bool losesPixels(const Image& before, const Image& after) {
    return anyBits(before, after, [](auto was, auto is) { return (was & ~is) >> 24; });
}

}  // namespace

bool hardenAlpha(Image& picture) {
    if (!anyBits(picture, picture, [](auto pixel, auto) { return ((pixel >> 24) + 1) & 0xFE; })) return false;
    for (Rgba& pixel : picture.pixels())
        pixel = pixel.a < 128 ? Rgba{} : Rgba{pixel.r, pixel.g, pixel.b, 255};
    return true;
}

bool forEachPatch(const OutputAnimation& animation, const StorePatch& store) {
    const std::size_t count = animation.frames.size();
    Image shown(animation.canvas);
    Image picture = animation.draw(animation.frames[0].picture);
    for (std::size_t index = 0; index < count; ++index) {
        Image next = animation.draw(animation.frames[(index + 1) % count].picture);
        const bool clearAfter = losesPixels(picture, next);
        // Some viewers take the canvas from the first frame.
        Rect area = index == 0   ? picture.bounds()
                    : clearAfter ? artBounds(picture, picture.bounds())
                                 : changedArea(shown, picture);
        if (area.empty()) area = {0, 0, 1, 1};
        if (!store(Patch{area, animation.frames[index].length, clearAfter}, picture, shown)) return false;
        shown = std::exchange(picture, std::move(next));
        // The area holds all its art, and a new image is cleared faster.
        if (clearAfter) shown = Image(animation.canvas);
    }
    return true;
}

bool indexPatch(Patch& patch, const Image& picture, Point corner, Palette& palette) {
    const auto width = static_cast<std::size_t>(patch.area.w);
    patch.indices.resize(patch.area.area());
    for (int y = 0; y < patch.area.h; ++y)
        if (!palette.index({picture.row(corner.y + y) + corner.x, width}, &patch.indices[y * width]))
            return false;
    return true;
}

std::optional<IndexedAnimation> indexedIfSmall(const OutputAnimation& animation, const Progress& progress) {
    constexpr std::int64_t kMostKeptPixels = std::int64_t{64} << 20;
    if (animation.canvas.area() * std::ssize(animation.frames) > kMostKeptPixels) return {};
    IndexedAnimation indexed;
    const bool fits = forEachPatch(animation, [&](Patch patch, const Image& picture, const Image& /*shown*/) {
        if (progress.cancelled() || !indexPatch(patch, picture, patch.area.corner(), indexed.palette))
            return false;
        const bool needsClear = patch.clearAfter;
        indexed.patches.push_back(std::move(patch));
        return !needsClear || indexed.palette.indexOf({}) >= 0;
    });
    return fits ? std::optional(std::move(indexed)) : std::nullopt;
}

}  // namespace flipsheet::inline image
