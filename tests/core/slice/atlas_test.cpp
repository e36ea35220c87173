#include <algorithm>
#include <numeric>

#include "core/slice/clips.hpp"
#include "core/slice/detect/atlas/unpacking.hpp"
#include "core/slice/repair.hpp"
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

// In their order, each as high as it fits and then as far left.
Atlas packedAtlas(const std::vector<Image>& pictures, const Packer& packer) {
    constexpr int kSide = 300;
    Atlas atlas{Image({kSide, kSide})};
    Rects slots;
    const auto padded = [&](int side) {
        return (side + packer.step - 1) / packer.step * packer.step + packer.padding;
    };
    for (const Image& picture : pictures) {
        Rect slot{0, 0, padded(picture.width()), padded(picture.height())};
        const auto isInTheWay = [&](const Rect& other) { return overlaps(other, slot); };
        while (slot.right() > kSide || std::ranges::any_of(slots, isInTheWay))
            slot = slot.moved(slot.right() < kSide ? Point{1, 0} : Point{-slot.x, 1});
        slots.push_back(slot);
        atlas.sprites.push_back(stamp(atlas.image, picture, slot.corner()));
    }
    return atlas;
}

std::vector<Image> figuresWithSparks() {
    Dice dice(7);
    std::vector<Image> pictures;
    pictures.reserve(16);
    for (int pose = 0; pose < 16; ++pose) pictures.push_back(figureWithSparks(dice, 60 - pose, pose));
    return pictures;
}

Atlas packedAtlas(const Packer& packer) {
    return packedAtlas(figuresWithSparks(), packer);
}

// With a copy of each edge around it, and `margin` blank pixels between the two on all sides but the foot.
Image extruded(const Image& picture, int margin) {
    Image framed({picture.width() + 2 * margin, picture.height() + margin});
    stamp(framed, picture, {margin, margin});
    Image all({framed.width() + 2, framed.height() + 2});
    for (int y = 0; y < all.height(); ++y)
        for (int x = 0; x < all.width(); ++x)
            all.at(x, y) = framed.at(std::clamp(x - 1, 0, framed.width() - 1),
                                     std::clamp(y - 1, 0, framed.height() - 1));
    return all;
}

Atlas extrudedAtlas(std::vector<Image> pictures, int margin) {
    for (Image& picture : pictures) picture = extruded(picture, margin);
    Atlas atlas = packedAtlas(pictures, {});
    for (Rect& sprite : atlas.sprites)
        sprite = rectFromEdges(sprite.x + 1 + margin, sprite.y + 1 + margin, sprite.right() - 1 - margin,
                               sprite.bottom() - 1);
    return atlas;
}

// A gauge that fills and widens. Its height jumps about, so a packer shuffles its steps.
Image gauge(int step, Rgba color) {
    Image picture = filled({40 + 2 * step, 40 + step * 5 % 4}, kOutline);
    picture.fill({1, 1, 4 + 5 * step, picture.height() - 2}, color);
    return picture;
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

TEST(Atlas, SpritesThatTouchByExtrudedEdgesArePartedAndLoseThem) {
    const Atlas atlas = extrudedAtlas(figuresWithSparks(), 0);
    EXPECT_EQ(sorted(bestFrames(atlas.image)), sorted(atlas.sprites));
}

TEST(Atlas, ExtrudedEdgesAreNoFlawsButACutBesideThemIs) {
    Atlas atlas = extrudedAtlas(figuresWithSparks(), 0);
    const slice::ArtMask art(atlas.image);
    const slice::Flaws none = slice::findFlaws(art, atlas.sprites, {});
    EXPECT_EQ(none.severed, Rects{});
    EXPECT_EQ(none.uncovered, Rects{});
    atlas.sprites[0].w -= 2;
    EXPECT_EQ(slice::findFlaws(art, atlas.sprites, {}).uncovered.size(), 1U);
}

TEST(Atlas, PaintedSpritesMayHaveAMarginOnSomeSidesAndBeExtrudedOnOthers) {
    std::vector<Image> pictures = figuresWithSparks();
    Dice dice(3);
    for (Image& picture : pictures)
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                picture.at(x, y).b ^= static_cast<std::uint8_t>(dice.roll(0, 15));
    const Atlas atlas = extrudedAtlas(std::move(pictures), 1);
    // The copy of a foot that rests on nothing may be art, and is kept.
    const auto isSprite = [](const Rect& found, const Rect& sprite) {
        return found == sprite || found == Rect{sprite.x, sprite.y, sprite.w, sprite.h + 1};
    };
    const Rects found = sorted(bestFrames(atlas.image));
    EXPECT_TRUE(std::ranges::equal(found, sorted(atlas.sprites), isSprite)) << testing::PrintToString(found);
}

TEST(Atlas, StraightEdgesAreNotTakenForExtrudedOnes) {
    std::vector<Image> tiles;
    tiles.reserve(20);
    for (int i = 0; i < 20; ++i)
        tiles.push_back(filled({30 + i * 7 % 11, 50 - i}, {static_cast<std::uint8_t>(12 * i), 90, 60, 255}));
    for (const int padding : {1, 2, 4}) {
        const Atlas atlas = packedAtlas(tiles, {padding});
        EXPECT_EQ(sorted(bestFrames(atlas.image)), sorted(atlas.sprites)) << padding;
    }
}

TEST(Atlas, ShuffledFramesArePutBackInOrderAndTheirAnimationsKeptApart) {
    constexpr int kSteps = 8;
    std::vector<int> order(std::size_t{2} * kSteps);
    std::iota(order.begin(), order.end(), 0);
    const auto pictureOf = [](int number) {
        Image picture = gauge(number % kSteps, {230, 60, 40, 255});
        if (number >= kSteps) picture.fill({0, 8, picture.width(), 30}, {60, 200, 230, 255});
        return picture;
    };
    std::ranges::stable_sort(order, std::greater{}, [&](int number) {
        return std::pair(pictureOf(number).height(), number * 7 % 16);
    });
    std::vector<Image> pictures;
    std::ranges::transform(order, std::back_inserter(pictures), pictureOf);
    const Atlas atlas = packedAtlas(pictures, {2});

    std::vector<slice::ScoredGroups> ranked =
        slice::rankGroupings(slice::ArtMask(atlas.image), atlas.sprites);
    for (std::vector<int>& clip : ranked.at(0).groups) {
        for (int& frame : clip) frame = order[frame];
        if (clip.front() > clip.back()) std::ranges::reverse(clip);
    }
    std::ranges::sort(ranked[0].groups);
    EXPECT_EQ(ranked[0].groups, (slice::Groups{{0, 1, 2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, 13, 14, 15}}));
    EXPECT_EQ(ranked.at(1).title, "One clip, reordered");

    // The lower ones on a shelf do not hover.
    const slice::Proposal best = detected(atlas.image).proposals.at(0);
    ASSERT_EQ(best.slices.size(), order.size());
    for (const slice::Slice& slice : best.slices) EXPECT_EQ(slice.origin.y, slice.rect.h);
}

TEST(Atlas, FramesThatWerePackedInTheirOrderKeepIt) {
    std::vector<Image> pictures;
    pictures.reserve(10);
    for (int step = 0; step < 10; ++step) pictures.push_back(gauge(step, kMagenta));
    Atlas atlas{Image({300, 100})};
    for (Point at; const Image& picture : pictures) {
        if (at.x + picture.width() > 300) at = {0, 45};
        at.x = atlas.sprites.emplace_back(stamp(atlas.image, picture, at)).right() + 2;
    }
    for (const std::vector<int>& clip :
         slice::groupRects(slice::ArtMask(atlas.image), atlas.sprites, Grouping::Auto))
        EXPECT_TRUE(std::ranges::is_sorted(clip));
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
    EXPECT_EQ(sorted(found[0].sprites), sorted(picturesIn(art, atlas.sprites)));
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
