#include "core/pack/repack.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <random>
#include <set>

#include "core/model/placement.hpp"
#include "tests/support/must.hpp"

namespace flipsheet {
namespace {

using test::errorOf;
using test::must;
using testing::AllOf;
using testing::HasSubstr;

constexpr Rgba kRed{255, 0, 0, 255};
constexpr Rgba kBlue{0, 0, 255, 255};

// One sheet and one clip, to which a test adds art and frames.
struct Scene {
    std::shared_ptr<Image> sheet;
    Document doc{.sheets = {Sheet{.id = SheetId{1}}}};
    Clip clip{.name = "run"};

    explicit Scene(Size size) : sheet(std::make_shared<Image>(size)) {}

    void add(Sprite sprite, Frame frame = {}) {
        sprite.sheet = SheetId{1};
        frame.sprite = doc.sprites.add(std::move(sprite));
        clip.frames.emplace_back(std::move(frame));
    }

    Result<pack::Repacked> pack(const PackSettings& settings, Progress&& progress = {}) {
        doc.clips = {clip};
        const SheetImages images = [&](const Sheet&) { return Result<ImageRef>(sheet); };
        return pack::repack(doc, images, settings, "/out/hero.png", progress);
    }
};

const Sprite& spriteAt(const pack::Repacked& packed, int frame) {
    return packed.doc.spriteOf(packed.doc.clips[0]->frames[frame]);
}

using Dots = std::set<std::tuple<int, int, std::uint32_t>>;

// What the frame puts on screen, from the character's position.
Dots drawn(const Image& sheet, const Sprite& sprite, const Frame& frame, int scale) {
    const Image picture = framePicture(sheet, sprite, frame);
    const Rect place = placement(sprite, frame);
    Dots dots;
    for (int y = 0; y < place.h * scale; ++y)
        for (int x = 0; x < place.w * scale; ++x)
            if (const Rgba pixel = picture.at(x / scale, y / scale); pixel.a != 0)
                dots.emplace(place.x * scale + x, place.y * scale + y, std::bit_cast<std::uint32_t>(pixel));
    return dots;
}

struct Dice {
    std::mt19937 engine;
    int operator()(int least, int most) { return least + static_cast<int>(engine() % (most - least + 1)); }
    bool heads() { return (*this)(0, 1) == 1; }
};

Scene randomScene(Dice& dice) {
    Scene scene({24, 24});
    for (Rgba& pixel : scene.sheet->pixels())
        pixel = {static_cast<std::uint8_t>(dice(0, 2)), 9, 9,
                 static_cast<std::uint8_t>(dice(0, 6) / 5 * 200)};
    for (int count = dice(1, 14); count > 0; --count) {
        Sprite sprite{.rect = {dice(-1, 20), dice(0, 20), dice(1, 7), dice(1, 7)},
                      .origin = {dice(-4, 12) / 2.0, dice(0, 24) / 4.0},
                      .turn = static_cast<Turn>(dice(0, 2))};
        if (dice.heads()) sprite.untrimmed = {-1, -2, 10, 9};
        scene.add(sprite,
                  {.offset = {dice(-2, 2), dice(-2, 2)}, .flipX = dice.heads(), .flipY = dice.heads()});
    }
    return scene;
}

void expectApartAndOnPage(const pack::Repacked& packed, const PackSettings& settings) {
    for (const Sprite& sprite : packed.doc.sprites) {
        const Rect room = sprite.rect.grown(settings.extrude);
        EXPECT_TRUE(rectOf(packed.doc.sheet(sprite.sheet)->size).contains(room));
        for (const Sprite& other : packed.doc.sprites) {
            if (other.sheet != sprite.sheet || other.rect == sprite.rect) continue;
            EXPECT_FALSE(overlaps(room.grown(paddingOf(settings)), other.rect.grown(settings.extrude)));
        }
    }
    for (const ImageRef& page : packed.pages) {
        for (const int side : {page->width(), page->height()}) {
            EXPECT_LE(side, settings.maxSize);
            EXPECT_TRUE(!settings.powerOfTwo || std::has_single_bit(static_cast<unsigned>(side)));
        }
    }
}

TEST(Repack, EveryFrameShowsWhereItDidUnderAnySettings) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice{std::mt19937(seed)};
        Scene scene = randomScene(dice);
        const PackSettings settings{static_cast<PackLayout>(dice(0, 2)),
                                    dice.heads(),
                                    dice.heads(),
                                    dice(0, 3),
                                    dice(0, 2),
                                    dice.heads(),
                                    dice(128, 150),
                                    static_cast<double>(dice(1, 3))};
        const pack::Repacked packed = must(scene.pack(settings));
        expectApartAndOnPage(packed, settings);
        for (int index = 0; index < std::ssize(scene.clip.frames); ++index) {
            const Frame& before = scene.clip.frames[index];
            const Frame& after = packed.doc.clips[0]->frames[index];
            const Sprite& sprite = spriteAt(packed, index);
            const int scale = enlargementOf(settings);
            ASSERT_FALSE(after.flipX || after.flipY || sprite.turn != Turn::None || sprite.rect.empty());
            ASSERT_EQ(drawn(*packed.pages[static_cast<int>(sprite.sheet) - 1], sprite, after, 1),
                      drawn(*scene.sheet, scene.doc.spriteOf(before), before, scale));
            if (settings.layout != PackLayout::Atlas) {
                EXPECT_EQ(placement(sprite, after), placement(spriteAt(packed, 0), Frame{}));
                continue;
            }
            const Rect box = untrimmedPlacement(scene.doc.spriteOf(before), before);
            EXPECT_EQ(untrimmedPlacement(sprite, after),
                      (Rect{box.x * scale, box.y * scale, box.w * scale, box.h * scale}));
        }
        EXPECT_EQ(must(scene.pack(settings)).doc, packed.doc);
    }
}

TEST(Repack, SharesPicturesThatMatchOnceTrimmedAndFlipped) {
    Scene scene({24, 8});
    scene.sheet->fill({0, 0, 8, 8}, {255, 0, 255, 0});  // a removed key
    scene.sheet->at(1, 1) = scene.sheet->at(12, 4) = scene.sheet->at(20, 2) = kRed;
    scene.sheet->at(3, 1) = scene.sheet->at(14, 4) = scene.sheet->at(18, 2) = kBlue;
    scene.add({.rect = {0, 0, 8, 8}});
    scene.add({.rect = {8, 0, 8, 8}});
    scene.add({.rect = {16, 0, 8, 8}}, {.flipX = true});

    const pack::Repacked shared = must(scene.pack({}));
    EXPECT_EQ(shared.pages[0]->size(), (Size{3, 1}));
    EXPECT_EQ(shared.pages[0]->at(1, 0), Rgba{});
    EXPECT_EQ(shared.fullness, 1);
    EXPECT_EQ(must(scene.pack({.shareIdentical = false, .padding = 0})).pages[0]->size().area(), 9);
}

TEST(Repack, ExtrudesEdgesAndCorners) {
    Scene scene({2, 1});
    scene.sheet->at(0, 0) = kRed;
    scene.sheet->at(1, 0) = kBlue;
    scene.add({.rect = {0, 0, 2, 1}});
    Image expected({6, 5});
    expected.fill({0, 0, 3, 5}, kRed);
    expected.fill({3, 0, 3, 5}, kBlue);
    const pack::Repacked packed = must(scene.pack({.extrude = 2}));
    EXPECT_TRUE(*packed.pages[0] == expected);
    EXPECT_EQ(spriteAt(packed, 0).rect, (Rect{2, 2, 2, 1}));
}

TEST(Repack, ScalesBoxesAndPointsAndKeepsAnOriginBetweenPixels) {
    Scene scene({5, 5});
    scene.sheet->at(1, 2) = kRed;
    scene.add({.rect = {0, 0, 5, 5}, .origin = {2.5, 5}},
              {.boxes = {{.rect = {-1, -2, 3, 4}}}, .points = {{.at = {1, -1}}}});
    EXPECT_EQ(spriteAt(must(scene.pack({})), 0).origin, (Vec2{1.5, 3}));
    const Frame frame = must(scene.pack({.scale = 3})).doc.clips[0]->frames[0];
    EXPECT_EQ(frame.boxes[0].rect, (Rect{-3, -6, 9, 12}));
    EXPECT_EQ(frame.points[0].at, (Point{3, -3}));
}

TEST(Repack, AStripKeepsFramesInOrderAndGoesOnToFurtherPages) {
    Scene scene({8, 8});
    for (int count = 0; count < 5; ++count) scene.add({.rect = {0, 0, 8, 8}});
    const pack::Repacked packed = must(scene.pack(
        {.layout = PackLayout::Strip, .trim = false, .shareIdentical = false, .padding = 0, .maxSize = 30}));
    ASSERT_EQ(packed.pages.size(), 2U);
    EXPECT_EQ(packed.pages[0]->size(), (Size{24, 8}));
    EXPECT_EQ(packed.doc.sheets[1]->path, "/out/hero_2.png");
    EXPECT_EQ(spriteAt(packed, 2).rect, (Rect{16, 0, 8, 8}));
    EXPECT_EQ(spriteAt(packed, 4).rect, (Rect{8, 0, 8, 8}));
}

TEST(Repack, ManyPicturesFillTheirPages) {
    Dice dice{std::mt19937(1)};
    Scene scene({60, 60});
    scene.sheet->fill({0, 0, 60, 60}, kRed);
    for (int count = 0; count < 4096; ++count) scene.add({.rect = {0, 0, dice(24, 60), dice(24, 60)}});
    EXPECT_GE(must(scene.pack({.shareIdentical = false, .padding = 0})).fullness, 0.98);
    const pack::Repacked paged = must(scene.pack({.shareIdentical = false, .padding = 0, .maxSize = 512}));
    EXPECT_GT(paged.pages.size(), 20U);
    EXPECT_GE(paged.fullness, 0.9);
}

TEST(Repack, RefusesWhatCannotBePackedAndSaysWhy) {
    Scene scene({40, 20});
    scene.sheet->fill({0, 0, 40, 20}, kRed);
    scene.add({.rect = {0, 0, 4, 4}});
    scene.add({.rect = {0, 0, 40, 20}});
    EXPECT_THAT(errorOf(scene.pack({.maxSize = 39})),
                AllOf(HasSubstr("clip \"run\", frame 2"), HasSubstr("40x20"), HasSubstr("39x39")));
    EXPECT_THAT(errorOf(scene.pack({.powerOfTwo = true, .maxSize = 63})), HasSubstr("32x32"));
    EXPECT_THAT(errorOf(scene.pack({.extrude = 1, .maxSize = 40})), HasSubstr("42x22"));
    EXPECT_THAT(errorOf(scene.pack({.scale = 0})), HasSubstr("the scale is 0"));
    EXPECT_THAT(errorOf(scene.pack({.padding = -1})), HasSubstr("the padding is -1"));
    for (int count = 0; count < 400; ++count) scene.add({.rect = {0, 0, 40, 20}});
    EXPECT_THAT(errorOf(scene.pack({.shareIdentical = false, .scale = 64})), HasSubstr("the limit is"));
}

TEST(Repack, StopsWhenCancelled) {
    Scene scene({4, 4});
    EXPECT_TRUE(must(scene.pack({})).pages.empty());
    scene.add({.rect = {0, 0, 4, 4}});
    Progress progress;
    progress.cancel();
    EXPECT_EQ(errorOf(scene.pack({}, std::move(progress))), "cancelled");
}

}  // namespace
}  // namespace flipsheet
