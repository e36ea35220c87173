#include "core/image/resample.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace flipsheet::test {
namespace {

TEST(Resample, ACoveringRectangleIgnoresTheNoiseOfMultiplying) {
    EXPECT_EQ(coveringRect({-30, -3, 60, 6}, 0.1), (Rect{-3, -1, 6, 2}));
}

TEST(Resample, ReducingGivesEachPixelTheShareOfItThatIsCovered) {
    for (const double scale : {0.01, 0.1, 0.25, 1 / 3.0, 0.5, 0.73, 0.999}) {
        for (const Rect place : {Rect{-7, -13, 20, 13}, Rect{3, 1, 1, 1}, Rect{-101, 40, 333, 2}}) {
            Image picture(place.size());
            picture.fill(picture.bounds(), {250, 120, 10, 255});
            const Image small = resampled(picture, place.corner(), scale);
            const Rect covered = coveringRect(place, scale);
            ASSERT_EQ(small.size(), covered.size());
            const auto share = [&](int pixel, int from, int to) {
                return std::min(pixel + 1.0, to * scale) - std::max(pixel + 0.0, from * scale);
            };
            for (int y = 0; y < covered.h; ++y)
                for (int x = 0; x < covered.w; ++x) {
                    const Rgba pixel = small.at(x, y);
                    ASSERT_NEAR(pixel.a,
                                255 * share(covered.x + x, place.x, place.right()) *
                                    share(covered.y + y, place.y, place.bottom()),
                                0.6)
                        << scale;
                    ASSERT_EQ(pixel.g, pixel.a > 0 ? 120 : 0) << scale;
                }
        }
    }
}

TEST(Resample, AnEnlargedTileStaysSolidToItsEdges) {
    Image tile({5, 5});
    tile.fill(tile.bounds(), {9, 99, 199, 255});
    for (const double scale : {1.0, 1.01, 1.5, 3.0, 64.0}) {
        const Image large = resampled(tile, {-2, -5}, scale);
        EXPECT_EQ(std::ranges::count(large.pixels(), tile.at(0, 0)), large.size().area()) << scale;
    }
}

TEST(Resample, ColoursBleedWithinTheirPartAndReach) {
    Image row({8, 1});
    row.at(2, 0) = {10, 20, 30, 40};
    bleedColors(row, {1, 0, 7, 1}, 3);
    EXPECT_EQ(row.at(0, 0), Rgba{});
    EXPECT_EQ(row.at(2, 0), (Rgba{10, 20, 30, 40}));
    EXPECT_EQ(row.at(5, 0), (Rgba{10, 20, 30, 0}));
    EXPECT_EQ(row.at(6, 0), Rgba{});
}

}  // namespace
}  // namespace flipsheet::test
