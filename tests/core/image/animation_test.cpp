#include "core/image/animation.hpp"

#include <gmock/gmock.h>

#include "core/image/codecs.hpp"
#include "core/image/codecs/png/chunks.hpp"
#include "core/image/codecs/png/write.hpp"
#include "core/image/encoders.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// "letters:milliseconds" for each frame, or the error.
std::string framesOf(std::string_view file) {
    const auto animation = decodeAnimation(file);
    if (!animation) return animation.error().message;
    std::string text;
    for (const AnimationCell& cell : animation->cells)
        text += (text.empty() ? "" : " ") + lettersOf(animation->grid.crop(cell.rect)) + ":" +
                std::to_string(std::lround(toMillis(cell.duration)));
    return text;
}

std::string firstFrameOf(Size canvas, std::vector<std::string> chunks, int bits = 32, int flags = 1) {
    return lettersOf(must(decodeImage(ase::file(canvas, {{std::move(chunks)}}, bits, flags))));
}

TEST(Gif, KeepsClearsAndRestoresBetweenFrames) {
    const std::string file = gifFile({3, 1}, {{{0, 0, 2, 1}, {0, 0}, 10, 1},
                                              {{1, 0, 2, 1}, {1, 1}, 20, 3},
                                              {{0, 0, 1, 1}, {2}, 30, 2},
                                              {{1, 0, 3, 1}, {3, 2, 2}, 40, 1}});
    EXPECT_EQ(framesOf(file), "rr.:100 rgg:200 br.:300 .rb:400");
    EXPECT_EQ(lettersOf(must(decodeImage(file))), "rr.");
}

// By number: `colors` opaque colours that fill the canvas, then only a corner, then one pixel more.
Image shrinkingPicture(Size canvas, int colors, int number) {
    Image picture(canvas);
    picture.fill(number == 0 ? picture.bounds() : Rect{0, 0, 3, 3}, {0, 0, 0, 255});
    if (number == 2) picture.at(5, 5) = {1, 0, 0, 255};
    for (int color = 0; number == 0 && color < colors; ++color)
        picture.at(color % 16, color / 16) = {static_cast<std::uint8_t>(color), 0, 0, 255};
    return picture;
}

void expectExactGif(Size canvas, int colors, int frames) {
    OutputAnimation animation{.canvas = canvas};
    for (int frame = 0; frame < frames; ++frame) animation.frames.push_back({std::min(frame, 2), 5});
    animation.draw = [&](int number) { return shrinkingPicture(canvas, colors, number); };
    Progress progress;
    const EncodedGif gif = must(encodeGif(animation, progress));
    EXPECT_FALSE(gif.reducedColors);
    const auto read = must(decodeAnimation(gif.bytes));
    ASSERT_GE(read.cells.size(), 3U);
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_TRUE(read.grid.crop(read.cells[frame].rect) == animation.draw(frame)) << frame;
}

TEST(Gif, IsWrittenExactlyWithOrWithoutRoomForTheClearColour) {
    expectExactGif({16, 16}, 255, 3);
    expectExactGif({16, 16}, 256, 3);
}

TEST(Gif, IsWrittenExactlyWhereItIsTooLargeToKeep) {
    expectExactGif({1024, 1024}, 200, 65);
}

TEST(Gif, CountsPlaysAndTimesFramesAsBrowsersDo) {
    const std::vector<GifImage> images{
        {{0, 0, 1, 1}, {0}, 0}, {{0, 0, 1, 1}, {1}, 1}, {{0, 0, 1, 1}, {2}, 2}};
    EXPECT_EQ(framesOf(gifFile({1, 1}, images)), "r:100 g:100 b:20");
    EXPECT_THAT(must(decodeAnimation(gifFile({1, 1}, images))).warnings, ElementsAre(HasSubstr("2 frames")));
    for (const auto& [repeats, plays] : {std::pair{-1, 1}, {0, 0}, {2, 3}})
        EXPECT_EQ(must(decodeAnimation(gifFile({1, 1}, images, repeats))).plays, plays);
}

TEST(Animation, IsToldFromAStill) {
    const GifImage dot{{0, 0, 1, 1}, {0}};
    EXPECT_TRUE(looksLikeAnimation(gifFile({1, 1}, {dot, dot})));
    EXPECT_TRUE(looksLikeAnimation(ase::file({1, 1}, {{}})));
    for (const std::string& still :
         {gifFile({1, 1}, {dot}), encodePng(drawn({"r"})), webpFile(drawn({"r"}))}) {
        EXPECT_FALSE(looksLikeAnimation(still));
        EXPECT_EQ(framesOf(still), "r:0");
    }
}

TEST(Animation, RefusesFramesThatFitOnNoSheet) {
    const GifImage dot{{0, 0, 1, 1}, {0}};
    EXPECT_EQ(framesOf(gifFile({9000, 9000}, {dot, dot})),
              "2 frames of 9000x9000 px do not fit on one sheet: the limit is 16384 px a side");
    EXPECT_THAT(framesOf(gifFile({1, 1}, std::vector(100'001, dot))), HasSubstr("past the limit of 100000"));
}

TEST(Animation, KeepsItsCellsInPlaceWhenFramesAreAdded) {
    const auto cells = [](std::size_t count) {
        return must(decodeAnimation(ase::file({300, 20}, std::vector<ase::Frame>(count)))).cells;
    };
    EXPECT_EQ(cells(4)[3].rect, (Rect{0, 20, 300, 20}));
    EXPECT_EQ(cells(40)[3].rect, cells(4)[3].rect);
}

struct ApngFrame {
    std::string_view row;
    int x = 0, dispose = 0, blend = 0;
};

// Its default image is not one of the frames.
std::string apngFile(const std::vector<ApngFrame>& frames, std::int64_t promised) {
    const auto dataOf = [](const Image& image) { return png::compressPixels(image, image.bounds()); };
    std::string file = png::beginFile({.size = {3, 1}});
    png::appendChunk(file, "acTL", bigEndian(4, {promised, 2}));
    png::appendChunk(file, "IDAT", dataOf(drawn({"www"})));
    int sequence = 0;
    for (const auto& [row, x, dispose, blend] : frames) {
        png::appendChunk(file, "fcTL",
                         bigEndian(4, {sequence++, std::ssize(row), 1, x, 0}) + bigEndian(2, {5, 0}) +
                             bigEndian(1, {dispose, blend}));
        png::appendChunk(file, "fdAT", bigEndian(4, {sequence++}) + dataOf(drawn({row})));
    }
    png::appendChunk(file, "IEND", {});
    return file;
}

TEST(Apng, ReplacesBlendsClearsAndRestores) {
    const std::string file = apngFile({{"rrr"}, {".g", 0, 2, 1}, {".b", 1, 1, 0}, {"h", 2, 0, 1}}, 4);
    EXPECT_EQ(framesOf(file), "rrr:50 rgr:50 r.b:50 r.h:50");
    EXPECT_EQ(must(decodeAnimation(file)).plays, 2);
    EXPECT_EQ(lettersOf(must(decodeImage(file))), "www");
}

TEST(Apng, RefusesMissingAndOverhangingFrames) {
    EXPECT_THAT(framesOf(apngFile({{"rrr"}}, 2)), HasSubstr("frames are missing"));
    EXPECT_THAT(framesOf(apngFile({{"rrr"}, {"gg", 2}}, 2)), HasSubstr("outside the canvas"));
}

TEST(Aseprite, DrawsLinkedAndOverhangingCelsWithTheirDurations) {
    EXPECT_EQ(
        framesOf(ase::file({3, 1}, {{{ase::layer(), ase::cel({.at = {-1, -1}}, drawn({"ww", "rg"}))}, 30},
                                    {{ase::linkedCel({.at = {2, -1}}, 0)}, 0},
                                    {}})),
        "g..:30 ..r:70 ...:100");
}

TEST(Aseprite, LeavesOutHiddenAndReferenceLayersAndHiddenGroups) {
    const Image dot = drawn({"r"});
    EXPECT_EQ(firstFrameOf({4, 1}, {ase::layer({.flags = 0}), ase::layer({.flags = 65}),
                                    ase::layer({.flags = 0, .kind = 1}), ase::layer({.depth = 1}),
                                    ase::layer(), ase::cel({0, {0, 0}}, dot), ase::cel({1, {1, 0}}, dot),
                                    ase::cel({3, {2, 0}}, dot), ase::cel({4, {3, 0}}, dot)}),
              "...r");
}

TEST(Aseprite, OrdersCelsByLayerAndZIndex) {
    for (const auto& [zIndex, top] : {std::pair{0, "g"}, {1, "r"}})
        EXPECT_EQ(
            firstFrameOf({1, 1}, {ase::layer(), ase::layer(), ase::cel({.zIndex = zIndex}, drawn({"r"})),
                                  ase::cel({1}, drawn({"g"}))}),
            top);
}

TEST(Aseprite, AppliesOpacityAndBlendModes) {
    EXPECT_EQ(firstFrameOf({1, 1}, {ase::layer({.opacity = 128}), ase::cel({}, drawn({"r"}))}), "h");
    EXPECT_EQ(firstFrameOf({1, 1}, {ase::layer({.opacity = 128}), ase::cel({}, drawn({"r"}))}, 32, 0), "r");
    for (const auto& [mode, result] : {std::pair{1, "rkr"}, {2, "w?r"}, {10, "??r"}, {17, "?gr"}})
        EXPECT_EQ(firstFrameOf({3, 1}, {ase::layer(), ase::layer({.blend = mode}),
                                        ase::cel({}, drawn({"wg."})), ase::cel({1}, drawn({"rrr"}))}),
                  result);
}

TEST(Aseprite, DrawsAGroupOnItsOwnCanvasOnlyIfTheFileSaysSo) {
    const std::vector chunks{ase::layer({.kind = 1, .opacity = 128}), ase::layer({.depth = 1}),
                             ase::layer({.depth = 1}), ase::cel({1}, drawn({"g"})),
                             ase::cel({2}, drawn({"r"}))};
    EXPECT_EQ(firstFrameOf({1, 1}, chunks, 32, 3), "h");
    EXPECT_EQ(firstFrameOf({1, 1}, chunks, 32, 1), "r");
}

TEST(Aseprite, ReadsGreyAndIndexedPixelsAndPaletteChanges) {
    EXPECT_EQ(
        firstFrameOf({2, 1}, {ase::layer(), ase::cel({}, {2, 1}, littleEndian(1, {255, 255, 9, 0}))}, 16),
        "w.");
    const std::string cel = ase::cel({}, {2, 1}, littleEndian(1, {0, 1}));
    EXPECT_EQ(framesOf(ase::file({2, 1},
                                 {{{ase::palette(drawn({"kr"})), ase::layer(), cel}},
                                  {{ase::palette(drawn({"kb"})), cel}},
                                  {{cel}}},
                                 8)),
              ".r:100 .b:100 .b:100");
    EXPECT_EQ(firstFrameOf({2, 1}, {ase::palette(drawn({"kr"})), ase::layer({.flags = 9}), cel}, 8), "kr");
}

TEST(Aseprite, DrawsFlippedTiles) {
    EXPECT_EQ(
        firstFrameOf({10, 2}, {ase::tileset(drawn({"kk", "kk", "rg", "bw"})), ase::layer({.kind = 2}),
                               ase::tilemapCel({}, {5, 1}, {0, 1, 0x80000001, 0x40000001, 0x20000001})}),
        "..rggrbwrb/..bwwbrggw");
}

TEST(Aseprite, NamesTheFrameOfADamagedCel) {
    const auto withCel = [](const std::string& cel) {
        return framesOf(ase::file({1, 1}, {{{ase::layer()}}, {{cel}}}));
    };
    EXPECT_THAT(withCel(ase::cel({7}, drawn({"r"}))),
                HasSubstr("frame 2: the Aseprite file is damaged: a cel is on a layer"));
    EXPECT_THAT(withCel(ase::linkedCel({}, 1)), HasSubstr("linked to one that does not exist"));
    EXPECT_THAT(withCel(ase::cel({}, {2, 1}, "rgba")), HasSubstr("cannot be unpacked"));
    EXPECT_THAT(withCel(ase::cel({}, {16000, 16000}, "rgba")), HasSubstr("too little data"));
}

TEST(Aseprite, RefusesEndlessWorkAndNesting) {
    std::vector<ase::Frame> frames(20, {{ase::linkedCel({}, 0)}});
    frames[0] = {{ase::layer(), ase::cel({}, {16384, 16384}, "rgba")}};
    EXPECT_THAT(framesOf(ase::file({1, 1}, frames)), HasSubstr("past the limit of 16 sheets"));
    EXPECT_THAT(framesOf(ase::file({1, 1}, {{{ase::layer({.depth = 65})}}})),
                HasSubstr("limit of 64 levels"));
}

}  // namespace
}  // namespace flipsheet::test
