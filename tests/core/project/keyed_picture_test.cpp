#include "core/project/keyed_picture.hpp"

#include <gtest/gtest.h>

#include "core/project/image_cache.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

TEST(KeyedPicture, GivesBackEveryPixelOfTheOriginal) {
    Image original = filled({80, 60}, kMagenta);
    stamp(original, figure({30, 40}, 1, kMagenta), {10, 10});
    original.at(70, 3) = {250, 4, 255, 255};
    original.at(79, 59) = {9, 9, 9, 0};
    for (const bool fromOutside : {false, true}) {
        const Keying keying{{kMagenta}, 8, fromOutside};
        const auto picture =
            project::KeyedPicture::of(original, share(removeBackground(original, keying)), keying);
        ASSERT_NE(picture, nullptr);
        EXPECT_TRUE(picture->original() == original);
    }
}

TEST(KeyedPicture, IsNotMadeOfANoisyBackground) {
    Image original({40, 40});
    for (std::uint8_t shade = 0; Rgba & pixel : original.pixels()) pixel = {shade++, 0, 0, 255};
    const Keying keying{{kOutline}, 255};
    EXPECT_EQ(project::KeyedPicture::of(original, share(removeBackground(original, keying)), keying),
              nullptr);
}

TEST(KeyedPicture, TheCacheHoldsAHugeSheetOnceAndStillGivesItWhole) {
    const Sheet sheet{.path = "/huge.png", .keying = {{kMagenta}}};
    Image original({4097, 4096});
    original.fill({5, 5, 20, 20}, kMagenta);
    original.at(8, 8) = kOutline;
    project::ImageCache cache, other;
    cache.put(sheet.path, {{share(original.clone())}});
    const std::weak_ptr<const Image> source = must(cache.source(sheet.path)).image;

    other.put(sheet.path, must(cache.compacted(sheet)));
    EXPECT_TRUE(source.expired());
    const ImageRef keyed = must(cache.keyed(sheet));
    EXPECT_EQ(must(other.keyed(sheet)), keyed);
    EXPECT_EQ(artBounds(*keyed, {0, 0, 30, 30}), (Rect{8, 8, 1, 1}));
    EXPECT_TRUE(*must(cache.source(sheet.path)).image == original);

    EXPECT_EQ(must(cache.compacted({.path = sheet.path})).compact, nullptr);
    EXPECT_EQ(must(cache.keyed({.path = sheet.path}))->at(5, 5), kMagenta);
}

}  // namespace
}  // namespace flipsheet::test
