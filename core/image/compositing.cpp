#include "core/image/compositing.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/base/yield.hpp"
#include "core/image/blend.hpp"
#include "core/image/recoloring.hpp"

namespace flipsheet::inline image {
namespace {

class Swapper {
public:
    explicit Swapper(std::span<const ColorSwap> swaps) {
        for (const ColorSwap& swap : swaps) table_.emplace(rgbOf(swap.from), swap.to);
    }

    Rgba operator()(Rgba pixel) {
        if (table_.empty()) return pixel;
        // Pixel art comes in runs of one colour.
        if (const std::uint32_t rgb = rgbOf(pixel); rgb != latest_) {
            const auto found = table_.find(latest_ = rgb);
            swapped_ = found != table_.end() ? found->second : pixel;
        }
        return {swapped_.r, swapped_.g, swapped_.b, pixel.a};
    }

private:
    std::unordered_map<std::uint32_t, Rgba> table_;
    std::uint32_t latest_ = ~std::uint32_t{0};
    Rgba swapped_;
};

struct PixelSum {
    std::uint32_t r = 0, g = 0, b = 0, count = 0;
    std::uint8_t alpha = 0;

    void add(Rgba pixel) {
        *this = {r + pixel.r, g + pixel.g, b + pixel.b, count + 1, std::max(alpha, pixel.a)};
    }
    Rgba mean() const {
        const auto part = [&](std::uint32_t sum) { return static_cast<std::uint8_t>(sum / count); };
        return {part(r), part(g), part(b), alpha};
    }
};

void fillClearPixels(Image& target, std::span<const ImageRef> images) {
    if (images.empty()) return;
    const int width = target.width();
    std::vector<PixelSum> sums(static_cast<std::size_t>(width));
    for (int y = 0; y < target.height(); ++y, mayYield()) {
        Rgba* out = target.row(y);
        for (const ImageRef& image : images) {
            const Rgba* in = image->row(y);
            for (int x = 0; x < width; ++x)
                if (in[x].a != 0 && out[x].a == 0) sums[x].add(in[x]);
        }
        for (int x = 0; x < width; ++x) {
            if (sums[x].count == 0) continue;
            out[x] = sums[x].mean();
            sums[x] = {};
        }
    }
}

}  // namespace

Image composite(Size size, std::span<const ImageRef> layers, std::span<const ColorSwap> swaps) {
    Image result(size);
    Swapper swapped(swaps);
    for (int y = 0; y < size.h; ++y, mayYield()) {
        Rgba* out = result.row(y);
        for (const ImageRef& layer : layers) {
            const Rgba* in = layer->row(y);
            for (int x = 0; x < size.w; ++x) {
                if (in[x].a == 0) continue;
                const Rgba pixel = swapped(in[x]);
                out[x] = pixel.a == 255 ? pixel : blendPixel(out[x], pixel, {});
            }
        }
    }
    return result;
}

Image superimpose(Size size, std::span<const ImageRef> own, std::span<const ImageRef> others) {
    Image result(size);
    fillClearPixels(result, own);
    fillClearPixels(result, others);
    return result;
}

}  // namespace flipsheet::inline image
