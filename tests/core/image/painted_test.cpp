#include "core/image/painted.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace flipsheet::test {
namespace {

// Its outline fades over `softness` pixels.
Image discOf(double softness, const std::function<Rgba(int, int)>& paint) {
    Image image({100, 100});
    for (int y = 0; y < 100; ++y)
        for (int x = 0; x < 100; ++x) {
            const double cover = std::clamp((45 - std::hypot(x - 50.3, y - 49.6)) / softness, 0.0, 1.0);
            image.at(x, y) = paint(x, y);
            image.at(x, y).a = static_cast<std::uint8_t>(cover * 255);
        }
    return image;
}

Rgba flatPaint(int /*x*/, int /*y*/) {
    return {200, 60, 40, 255};
}

Rgba ditheredPaint(int x, int y) {
    return {static_cast<std::uint8_t>((x + y) % 4 < 2 ? 30 : 220), static_cast<std::uint8_t>(x / 8 * 20),
            static_cast<std::uint8_t>(y / 8 * 20), 255};
}

TEST(LooksPainted, VectorArtAndSoftBrushesDo) {
    EXPECT_TRUE(looksPainted(discOf(1, flatPaint)));
    EXPECT_TRUE(looksPainted(discOf(20, flatPaint)));
}

TEST(LooksPainted, PixelArtDoesNotEvenWithManyColoursOrAGlow) {
    EXPECT_FALSE(looksPainted(discOf(1e-6, flatPaint)));
    EXPECT_FALSE(looksPainted(discOf(1e-6, ditheredPaint)));
    EXPECT_FALSE(looksPainted(discOf(3, ditheredPaint)));
    EXPECT_FALSE(looksPainted(Image({2, 2})));
}

}  // namespace
}  // namespace flipsheet::test
