#include "core/image/recoloring.hpp"
#include "tests/layers/villager.hpp"
#include "tests/support/made_files.hpp"

namespace flipsheet::test {
namespace {

std::vector<ImageRef> imagesOf(std::initializer_list<std::string_view> rows) {
    std::vector<ImageRef> images;
    for (const std::string_view row : rows) images.push_back(share(drawn({row})));
    return images;
}

TEST(Compositing, LaterLayersLieInFront) {
    EXPECT_EQ(lettersOf(composite({4, 1}, imagesOf({"rrr.", ".g..", ".bb."}))), "rbb.");
}

TEST(Compositing, SwapsHappenAtOnceAndKeepAlpha) {
    const Image image =
        composite({3, 1}, imagesOf({"rgh"}), std::vector<ColorSwap>{{kRed, kGreen}, {kGreen, kRed}});
    EXPECT_EQ(image.at(0, 0), kGreen);
    EXPECT_EQ(image.at(1, 0), kRed);
    EXPECT_EQ(image.at(2, 0), (Rgba{0, 255, 0, drawn({"h"}).at(0, 0).a}));
}

TEST(Compositing, SuperimposingKnowsNoOrderAndOthersOnlyFill) {
    const Image image = superimpose({4, 1}, imagesOf({"rr..", ".g.."}), imagesOf({"bbb."}));
    EXPECT_EQ(lettersOf(image), "r?b.");
    EXPECT_EQ(image, superimpose({4, 1}, imagesOf({".g..", "rr.."}), imagesOf({"bbb."})));
}

TEST(Recoloring, LearnsFromTheCandidateWithTheSameOutline) {
    const LearnedSwaps learned = must(learnSwaps(imagesOf({"rrrrrrr", "rrrrgk."}), drawn({"bbbwrk."})));
    EXPECT_EQ(learned.swaps, (std::vector<ColorSwap>{{kGreen, kRed}, {kRed, kBlue}}));
    EXPECT_EQ(learned.misses, 1);
}

TEST(Recoloring, SaysWhyNothingCanBeLearned) {
    const auto art = imagesOf({"rrg."});
    EXPECT_HAS(errorOf(learnSwaps(art, drawn({"rr"}))), "it is 2 × 1");
    EXPECT_HAS(errorOf(learnSwaps(art, drawn({"..bb"}))), "by more than its colours");
    EXPECT_HAS(errorOf(learnSwaps(art, drawn({"rrg."}))), "has already");
}

TEST(Recoloring, APaletteHasTheCommonestColoursByHue) {
    EXPECT_THAT(paletteOf(imagesOf({"bbbgrr..", "kk"}), 3), ElementsAre(Rgba{0, 0, 0, 255}, kRed, kBlue));
}

TEST(Recoloring, EveryColourComesBackFromHueSaturationAndValue) {
    for (const Image image = gradient({64, 64}); const Rgba color : image.pixels())
        ASSERT_EQ(colorOf(hsvOf(color)), color);
    EXPECT_EQ(colorOf({1.0 / 3, 1, 1}), kGreen);
}

}  // namespace
}  // namespace flipsheet::test
