#include "core/slice/art_mask.hpp"

#include <array>
#include <bit>

#include "core/base/yield.hpp"
#include "core/image/background_runs.hpp"
#include "core/image/vector_choice.hpp"
#include "core/slice/near_colors.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kVisibleAlpha = 16;

// For each of some pixels, the leftmost in the lowest bit.
struct ArtBits {
    std::uint64_t visible = 0, faint = 0;
};

// Each lane gathers the bits of its own pixels, so the lanes only have to be laid over one another.
std::uint64_t joinedLanes(simd::Pixels bits) {
    return bits[0] | bits[1] | bits[2] | bits[3];
}

constexpr int kPixelsInLanes = 32;

template <class IsKeyed>
ArtBits artBitsInLanes(const Rgba* pixels, const IsKeyed& isKeyed) {
    simd::Pixels visible{}, faint{}, bits{1, 2, 4, 8};
#pragma GCC unroll 8
    for (int x = 0; x < kPixelsInLanes; x += simd::kPixels, bits <<= simd::kPixels) {
        const auto four = simd::load<simd::Pixels>(pixels + x);
        const auto alphas = std::bit_cast<Levels>(simd::alphas(four)) & ~isKeyed(four);
        visible |= bits & simd::asPixels(alphas >= kVisibleAlpha);
        faint |= bits & simd::asPixels(alphas > 0);
    }
    return {joinedLanes(visible), joinedLanes(faint)};
}

ArtBits artBitsInLanes(const Rgba* pixels, const Keying& keying) {
    if (keying.colors.empty() || keying.tolerance < 0)
        return artBitsInLanes(pixels, [](simd::Pixels) { return Levels{}; });
    return artBitsInLanes(pixels, [&](simd::Pixels four) {
        Levels keyed{};
        for (const Rgba key : keying.colors) keyed |= areNear(four, key, keying.tolerance);
        return keyed;
    });
}

// Of the first 64 pixels, or all if there are fewer.
ArtBits artBitsOf(const Rgba* pixels, int count, const Keying& keying) {
    if (count < 64) {
        std::array<Rgba, 64> padded;
        std::copy_n(pixels, count, padded.begin());
        return artBitsOf(padded.data(), 64, keying);
    }
    const ArtBits low = artBitsInLanes(pixels, keying),
                  high = artBitsInLanes(pixels + kPixelsInLanes, keying);
    return {low.visible | high.visible << kPixelsInLanes, low.faint | high.faint << kPixelsInLanes};
}

}  // namespace

ArtMask::ArtMask(const Image& source, const Keying& keying)
    : pixels_(source.sharedPixels()), visible_(source.size()), faint_(source.size()) {
    if (keying.fromOutside && !keying.colors.empty()) keptInHoles_ = keying;
    const Keying everywhere = keptInHoles_ ? Keying{} : keying;
    for (int y = 0; y < source.height(); ++y) {
        mayYield();
        simd::withBestVectors([&] { readRow(source, y, everywhere); });
    }
    if (keptInHoles_) {
        forEachOutsideRun(source, keying, [&](const Rect& run) {
            visible_.clear(run);
            faint_.clear(run);
        });
    }
    pieces_ = findPieces(visible_, source.bounds());
    if (!pieces_.empty()) return;
    visible_ = faint_;
    pieces_ = findPieces(visible_, source.bounds());
}

void ArtMask::readRow(const Image& image, int y, const Keying& keying) {
    for (int x = 0; x < image.width(); x += 64) {
        const ArtBits bits = artBitsOf(image.row(y) + x, image.width() - x, keying);
        visible_.wordAt(x, y) = bits.visible;
        faint_.wordAt(x, y) = bits.faint;
        mayGlow_ = mayGlow_ || bits.visible != bits.faint;
    }
}

std::optional<ArtMask> ArtMask::withHolesOpen() const {
    if (!keptInHoles_) return std::nullopt;
    ArtMask open = *this;
    open.keptInHoles_.reset();
    const auto [width, height] = size();
    for (int y = 0; y < height; ++y) {
        mayYield();
        const Rgba* row = pixels_.get() + static_cast<std::ptrdiff_t>(y) * width;
        for (int x = 0; x < width; x += 64) {
            const std::uint64_t kept = artBitsOf(row + x, width - x, *keptInHoles_).faint;
            open.visible_.wordAt(x, y) &= kept;
            open.faint_.wordAt(x, y) &= kept;
        }
    }
    open.pieces_ = findPieces(open.visible_, rectOf(size()));
    return open;
}

ArtMask ArtMask::without(const std::vector<Rect>& regions) const {
    ArtMask rest = *this;
    for (const Rect& region : regions) {
        rest.visible_.clear(region);
        rest.faint_.clear(region);
    }
    rest.pieces_ = findPieces(rest.visible_, rectOf(size()));
    return rest;
}

}  // namespace flipsheet::slice
