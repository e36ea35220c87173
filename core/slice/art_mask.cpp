#include "core/slice/art_mask.hpp"

#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace flipsheet::slice {
namespace {

constexpr int kVisibleAlpha = 16;

using Alphas = std::array<std::uint8_t, 64>;

// Comparing bytes in a loop of fixed length, then gathering eight at a time, lets the compiler vectorise.
std::uint64_t bitsAtLeast(const Alphas& alphas, std::uint8_t least) {
    static_assert(std::endian::native == std::endian::little);
    Alphas flags;
    for (std::size_t i = 0; i < flags.size(); ++i) flags[i] = alphas[i] >= least ? 1 : 0;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < flags.size(); i += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &flags[i], sizeof eight);
        bits |= (eight * 0x0102'0408'1020'4080U) >> 56 << i;
    }
    return bits;
}

Alphas keyedAlphas(const Rgba* pixels, int count, const Keying& keying) {
    std::array<std::uint32_t, 64> packed{};
    std::memcpy(packed.data(), pixels, count * sizeof(Rgba));
    Alphas alphas;
    for (std::size_t i = 0; i < alphas.size(); ++i) alphas[i] = static_cast<std::uint8_t>(packed[i] >> 24);
    for (const Rgba key : keying.colors)
        for (int i = 0; i < count; ++i)
            if (colorDistance(pixels[i], key) <= keying.tolerance) alphas[i] = 0;
    return alphas;
}

}  // namespace

int colorDistance(Rgba a, Rgba b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

ArtMask::ArtMask(const Image& source, const Keying& keying)
    : pixels_(source.sharedPixels()), visible_(source.size()), faint_(source.size()) {
    if (keying.fromOutside && !keying.colors.empty()) keptInHoles_ = keying;
    if (keptInHoles_)
        read(removeBackground(source, keying), {});
    else
        read(source, keying);
    pieces_ = findPieces(visible_, source.bounds());
    if (!pieces_.empty()) return;
    visible_ = faint_;
    pieces_ = findPieces(visible_, source.bounds());
}

void ArtMask::read(const Image& image, const Keying& keying) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); x += 64) {
            const Alphas alphas = keyedAlphas(image.row(y) + x, std::min(64, image.width() - x), keying);
            visible_.row(y)[x / 64] = bitsAtLeast(alphas, kVisibleAlpha);
            faint_.row(y)[x / 64] = bitsAtLeast(alphas, 1);
        }
    }
}

std::optional<ArtMask> ArtMask::withHolesOpen() const {
    if (!keptInHoles_) return std::nullopt;
    ArtMask open = *this;
    open.keptInHoles_.reset();
    const auto [width, height] = size();
    for (int y = 0; y < height; ++y) {
        const Rgba* row = pixels_.get() + static_cast<std::ptrdiff_t>(y) * width;
        for (int x = 0; x < width; x += 64) {
            const std::uint64_t kept =
                bitsAtLeast(keyedAlphas(row + x, std::min(64, width - x), *keptInHoles_), 1);
            open.visible_.row(y)[x / 64] &= kept;
            open.faint_.row(y)[x / 64] &= kept;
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
