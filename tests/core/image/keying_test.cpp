#include "core/image/keying.hpp"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/made_files.hpp"

namespace flipsheet::test {
namespace {

constexpr Rgba kBlack{0, 0, 0, 255};
constexpr Rgba kGreen{0, 255, 0, 255};

TEST(Keying, RemovesEveryKeyedPixelAndItsColour) {
    EXPECT_TRUE(removeBackground(drawn({"krk", "rgr"}), {{kBlack, kGreen}}) == drawn({".r.", "r.r"}));
    EXPECT_EQ(lettersOf(removeBackground(drawn({"krk"}), {})), "krk");
}

TEST(Keying, AllowsEachChannelTheTolerance) {
    Image image({2, 1});
    image.at(0, 0) = {8, 247, 8, 255};
    image.at(1, 0) = {0, 255, 9, 255};
    EXPECT_EQ(lettersOf(removeBackground(image, {{kGreen}, 8})), ".?");
}

TEST(Keying, FromOutsideCrossesGuideBoxesButNotOutlines) {
    const Image sheet = drawn({"ggggggg", "gkkrkkg", "gkrkrkg", "gkkrkkg", "ggggggg"});
    EXPECT_EQ(lettersOf(removeBackground(sheet, {{kBlack, kGreen}, 0, true})),
              "......./...r.../..rkr../...r.../.......");
}

TEST(Keying, FromOutsideEqualsAPixelByPixelFlood) {
    std::mt19937 random(2);
    const Image inks = drawn({"kk.rr"});
    for (int round = 0; round < 200; ++round) {
        Image image({1 + round % 17, 1 + round % 13});
        for (Rgba& pixel : image.pixels()) pixel = inks.pixels()[random() % 5];
        Image expected = image.clone();
        Image reached({image.width() + 2, image.height() + 2});
        for (std::vector<Point> open{{-1, -1}}; !open.empty();) {
            const Point at = open.back();
            open.pop_back();
            if (!image.bounds().grown(1).contains(at) || reached.at(at.x + 1, at.y + 1).a != 0) continue;
            reached.at(at.x + 1, at.y + 1) = kBlack;
            if (image.bounds().contains(at) && image.at(at.x, at.y).r != 0) continue;
            expected.fill({at.x, at.y, 1, 1}, {});
            for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
                open.push_back(at + step);
        }
        ASSERT_EQ(lettersOf(removeBackground(image, {{kBlack}, 0, true})), lettersOf(expected));
    }
}

}  // namespace
}  // namespace flipsheet::test
