#include "app/kit/textures.hpp"

#include "core/image/resample.hpp"

namespace flipsheet::kit {
namespace {

constexpr std::int64_t kTexelBudget = std::int64_t{48} << 20;
constexpr std::int64_t kAveragedTexelsAFrame = std::int64_t{Textures::kTileSide} * Textures::kTileSide;

// A few samples of a large block do, and keep the first sight of a huge sheet quick.
Rgba averageOf(const Image& image, const Rect& block, int stride) {
    int red = 0, green = 0, blue = 0, alpha = 0, count = 0;
    for (int y = block.y; y < block.bottom(); y += stride) {
        for (int x = block.x; x < block.right(); x += stride, ++count) {
            const Rgba pixel = image.at(x, y);
            red += pixel.r * pixel.a;
            green += pixel.g * pixel.a;
            blue += pixel.b * pixel.a;
            alpha += pixel.a;
        }
    }
    if (alpha == 0) return {};
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(red / alpha), byte(green / alpha), byte(blue / alpha), byte(alpha / count)};
}

Size reducedSize(const Rect& part, int level) {
    const int side = 1 << level;
    return {(part.w + side - 1) / side, (part.h + side - 1) / side};
}

Image sampled(const Image& image, const Rect& part, int level) {
    Image small(reducedSize(part, level));
    for (int y = 0; y < small.height(); ++y)
        for (int x = 0; x < small.width(); ++x)
            small.at(x, y) = image.at(part.x + (x << level), part.y + (y << level));
    return small;
}

}  // namespace

Image reduced(const Image& image, const Rect& part, int level) {
    if (level == 0) return image.crop(part);
    const int side = 1 << level;
    Image small(reducedSize(part, level));
    for (int y = 0; y < small.height(); ++y)
        for (int x = 0; x < small.width(); ++x)
            small.at(x, y) =
                averageOf(image, intersect({part.x + x * side, part.y + y * side, side, side}, part),
                          std::max(side / 3, 1));
    return small;
}

Textures::~Textures() {
    for (const auto& [key, tile] : tiles_) platform_.destroyTexture(tile.texture);
}

Rect Textures::coverage(const Image& image, int level, Point tile) {
    const int side = kTileSide << level;
    return intersect({tile.x * side, tile.y * side, side, side}, image.bounds());
}

Rect Textures::smoothCoverage(const Image& image, int level, Point tile) {
    return intersect(coverage(image, level, tile).grown(1 << level), image.bounds());
}

TextureId Textures::texture(const ImageRef& image, int level, Point tile, bool isSmooth) {
    Tile& held = tiles_[{image.get(), level, tile.x, tile.y, isSmooth}];
    const bool hasTime = averagedTexels_ < kAveragedTexelsAFrame;
    if (held.texture == 0 || (held.isRough && hasTime)) {
        // No frame has time again after drawing a rough tile, so this one is not in use.
        if (held.texture != 0) platform_.destroyTexture(held.texture);
        texels_ -= held.texels;
        const Rect part = (isSmooth ? smoothCoverage : coverage)(*image, level, tile);
        const bool isRough = level > 0 && !hasTime;
        Image pixels = (isRough ? sampled : reduced)(*image, part, level);
        if (isSmooth) bleedColors(pixels, pixels.bounds(), 1);
        held = {image, platform_.createTexture(pixels), pixels.size().area(), frame_, isRough};
        if (isSmooth && platform_.smoothTexture) platform_.smoothTexture(held.texture);
        texels_ += held.texels;
        if (level > 0) averagedTexels_ += held.texels;
    }
    hasRoughTiles_ = hasRoughTiles_ || held.isRough;
    held.lastUsed = frame_;
    return held.texture;
}

void Textures::collect() {
    averagedTexels_ = 0;
    hasRoughTiles_ = false;
    std::erase_if(tiles_, [&](const auto& entry) {
        const Tile& tile = entry.second;
        if (!tile.image.expired() && (texels_ <= kTexelBudget || tile.lastUsed == frame_)) return false;
        platform_.destroyTexture(tile.texture);
        texels_ -= tile.texels;
        return true;
    });
    ++frame_;
}

}  // namespace flipsheet::kit
