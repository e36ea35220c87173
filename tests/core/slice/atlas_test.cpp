#include <algorithm>

#include "core/slice/detect/atlas/unpacking.hpp"
#include "tests/core/slice/sheets.hpp"

namespace flipsheet::test {
namespace {

struct Atlas {
    Image image;
    Rects sprites{};
};

struct Packer {
    int padding = 0;
    int step = 1;  // that sizes are rounded up to
};

// A figure with two sparks, which lie nearer to the next sprites than to it.
Image figureWithSparks(Dice& dice, int height, int pose) {
    const Size body{dice.roll(20, 28), height - dice.roll(16, 20)};
    Image picture({body.w + dice.roll(16, 24), height});
    stamp(picture, figure(body, pose), {});
    picture.fill({picture.width() - 3, dice.roll(2, 12), 3, 3}, {255, 220, 80, 255});
    picture.fill({dice.roll(2, 12), height - 3, 3, 3}, {255, 220, 80, 255});
    return picture;
}

// The tallest first, each as high as it fits and then as far left.
Atlas packedAtlas(const Packer& packer) {
    constexpr int kSide = 300;
    Atlas atlas{Image({kSide, kSide})};
    Dice dice(7);
    Rects slots;
    const auto padded = [&](int side) {
        return (side + packer.step - 1) / packer.step * packer.step + packer.padding;
    };
    for (int pose = 0; pose < 16; ++pose) {
        const Image picture = figureWithSparks(dice, 60 - pose, pose);
        Rect slot{0, 0, padded(picture.width()), padded(picture.height())};
        const auto isInTheWay = [&](const Rect& other) { return overlaps(other, slot); };
        while (slot.right() > kSide || std::ranges::any_of(slots, isInTheWay))
            slot = slot.moved(slot.right() < kSide ? Point{1, 0} : Point{-slot.x, 1});
        slots.push_back(slot);
        atlas.sprites.push_back(stamp(atlas.image, picture, slot.corner()));
    }
    return atlas;
}

Rects sorted(Rects rects) {
    std::ranges::sort(rects, {}, [](const Rect& rect) { return std::pair(rect.y, rect.x); });
    return rects;
}

TEST(Atlas, SparksStayWithTheSpriteThatTheyWerePackedIn) {
    for (const Packer packer : {Packer{1}, {2}, {2, 2}, {5, 2}, {10}}) {
        const Atlas atlas = packedAtlas(packer);
        EXPECT_EQ(sorted(bestFrames(atlas.image)), sorted(atlas.sprites))
            << packer.padding << " " << packer.step;
    }
}

TEST(Atlas, AGlowCountsTowardsASpritesPlace) {
    Atlas atlas = packedAtlas({2});
    // The sparks on the right fade until they cannot be seen.
    for (const Rect& sprite : atlas.sprites)
        for (int y = sprite.y; y < sprite.bottom(); ++y)
            for (int x = sprite.right() - 3; x < sprite.right(); ++x)
                if (Rgba& pixel = atlas.image.at(x, y); pixel.a != 0) pixel.a = 3;
    const slice::ArtMask art(atlas.image);
    const std::vector<slice::Unpacking> found = slice::unpackAtlas(art);
    ASSERT_FALSE(found.empty());
    EXPECT_EQ(sorted(slice::boxesOf(found[0].sprites)), sorted(picturesIn(art, atlas.sprites)));
}

TEST(Atlas, CertaintyFallsAsSpritesLeaveTheirPlaces) {
    const auto certaintyWithAstray = [](int count) {
        Image sheet({400, 260});
        for (int pose = 0; pose < 24; ++pose) sheet.fill({pose % 6 * 26, pose / 6 * 32, 24, 30}, kMagenta);
        for (int pose = 0; pose < count; ++pose)
            sheet.fill({200 + pose * 45, 150 + pose * 17, 24, 30}, kMagenta);
        return slice::unpackAtlas(slice::ArtMask(sheet)).at(0).certainty;
    };
    EXPECT_GT(certaintyWithAstray(0), 0.9);
    EXPECT_LT(certaintyWithAstray(2), certaintyWithAstray(0));
    EXPECT_LT(certaintyWithAstray(4), certaintyWithAstray(2));
    EXPECT_GT(certaintyWithAstray(4), 0);
}

TEST(Atlas, SpritesStrewnByHandAreNoAtlas) {
    Image sheet({240, 200});
    Dice dice(5);
    for (int pose = 0; pose < 30; ++pose)
        stamp(sheet, figure({24, 24}, pose),
              {pose % 6 * 38 + dice.roll(0, 11), pose / 6 * 38 + dice.roll(0, 11)});
    EXPECT_TRUE(slice::unpackAtlas(slice::ArtMask(sheet)).empty());
}

}  // namespace
}  // namespace flipsheet::test
