#include <fmt/core.h>

#include "core/formats/table.hpp"
#include "core/image/animation.hpp"
#include "core/model/placement.hpp"
#include "tests/cli/cast.hpp"

namespace flipsheet::test {
namespace {

using std::chrono::milliseconds;

class PictureExports : public Cast {
protected:
    Animation animationIn(const std::string& file) const {
        return must(decodeAnimation(contentsOf(folder / file)));
    }

    void setDurations(int clip, int millis) {
        for (int frame = 0; frame < 3; ++frame)
            editFrame(clip, frame, [=](Frame& edited) { edited.duration = milliseconds{millis}; });
    }

    // "start:height of the block" at each change of one 16 px cell, then the length.
    static std::string changesIn(const Animation& animation, int column) {
        std::string changes;
        Ticks time{0};
        int last = -1;
        for (const AnimationCell& cell : animation.cells) {
            const int height = artBounds(animation.grid, {cell.rect.x + 16 * column, cell.rect.y, 16, 16}).h;
            if (std::exchange(last, height) != height)
                changes += fmt::format("{}:{} ", toMillis(time), height);
            time += cell.duration;
        }
        return changes + fmt::format("{}", toMillis(time));
    }
};

TEST_F(PictureExports, ASheetHasARowAClipAndTellsItsCell) {
    EXPECT_EQ(succeeds("export hero.flipsheet -f sheet -o out.png"),
              "wrote out.png\nout.png: cells of 16x16 px, with the origin at 8,16 in each\n");
    EXPECT_TRUE(pictureIn("out.png") == blocks(kRedPaint));

    succeeds("export hero.flipsheet -f sheet -o wrapped.png --columns 2");
    const Image wrapped = pictureIn("wrapped.png");
    EXPECT_EQ(wrapped.size(), (Size{32, 64}));
    EXPECT_TRUE(artBounds(wrapped, {16, 16, 16, 16}).empty());
    EXPECT_TRUE(wrapped.crop({0, 32, 32, 16}) == blocks(kRedPaint).crop({0, 16, 32, 16}));
}

TEST_F(PictureExports, ACellHoldsEveryFrameAtOneOriginOrNamesTheSizeNeeded) {
    editFrame(1, 1, [](Frame& frame) { frame.offset = {5, 0}; });
    const std::string error = fails(1, "export hero.flipsheet -f sheet -o out.png --cell 8x8");
    EXPECT_HAS(error, "clip \"walk\", frame 2");
    EXPECT_HAS(error, "need 9x9");
    EXPECT_HAS(succeeds("export hero.flipsheet -f sheet -o out.png --cell 9x9"), "origin at 2,9");
    const Image sheet = pictureIn("out.png");
    EXPECT_EQ(sheet.size(), (Size{27, 18}));
    EXPECT_EQ(artBounds(sheet, {0, 0, 9, 9}), (Rect{0, 5, 4, 4}));
    EXPECT_EQ(artBounds(sheet, {9, 9, 9, 9}), (Rect{14, 10, 4, 8}));
    EXPECT_HAS(succeeds("export hero.flipsheet -f sheet -o big.png --cell 32x32 --clip idle"),
               "origin at 16,32");
}

TEST_F(PictureExports, StripsAreNamedForGameMaker) {
    succeeds("export hero.flipsheet -f sheet --strips -o out/");
    EXPECT_EQ(filesIn(folder / "out"), (Texts{"idle_strip3.png", "walk_strip3.png"}));
    EXPECT_TRUE(pictureIn("out/walk_strip3.png") == blocks(kRedPaint).crop({0, 16, 48, 16}));
    doc.clips[1].update([](Clip& clip) { clip.frames.pop_back(); });
    save();
    EXPECT_HAS(run("export hero.flipsheet -f sheet --strips -o out/hero.png").err, "walk_strip3.png is left");
    EXPECT_EQ(pictureIn("out/walk_strip2.png").size(), (Size{32, 16}));
}

TEST_F(PictureExports, AGifOfEachClipLiesOnTheBackgroundWithItsMargin) {
    Image art = blocks(kRedPaint);
    art.at(0, 0) = {255, 255, 255, 128};
    folder.write("art/red.png", encodePng(art));
    EXPECT_EQ(run("export hero.flipsheet -o out/{clip}.gif --background 000000 --margin 3 --scale 2").err,
              "");
    EXPECT_EQ(filesIn(folder / "out"), (Texts{"idle.gif", "walk.gif"}));
    const Image first = pictureIn("out/idle.gif");
    EXPECT_EQ(first.size(), (Size{38, 38}));
    EXPECT_EQ(first.at(2, 2), (Rgba{0, 0, 0, 255}));
    EXPECT_EQ(first.at(3, 3), (Rgba{128, 128, 128, 255}));
    EXPECT_EQ(first.at(19, 34), kRedPaint);
}

TEST_F(PictureExports, ClipsInTurnOrTogetherKeepTheirTiming) {
    setDurations(1, 150);
    for (const std::string ending : {"gif", "png", "webp"}) {
        EXPECT_EQ(run("export hero.flipsheet --in-turn -o turn." + ending).err, "");
        EXPECT_EQ(changesIn(animationIn("turn." + ending), 0), "0:4 100:5 200:6 300:7 450:8 600:9 750");
        EXPECT_EQ(run("export hero.flipsheet --together -o all." + ending).err, "");
        const Animation all = animationIn("all." + ending);
        EXPECT_EQ(all.plays, 0);
        EXPECT_EQ(changesIn(all, 0), "0:4 100:5 200:6 300:4 400:5 500:6 600:4 700:5 800:6 900");
        EXPECT_EQ(changesIn(all, 1), "0:7 150:8 300:9 450:7 600:8 750:9 900");
    }
}

TEST_F(PictureExports, AClipThatEndsRestsAndASeamIsTold) {
    doc.clips[1].update([](Clip& clip) { clip.playback.mode = Mode::Once; });
    save();
    succeeds("export hero.flipsheet --together -o rest.png");
    EXPECT_EQ(changesIn(animationIn("rest.png"), 1), "0:7 100:8 200:9 900");

    doc.clips[1].update([](Clip& clip) { clip.playback.mode = Mode::Loop; });
    setDurations(1, 997);
    const std::string warning = run("export hero.flipsheet --together -o seam.png").err;
    EXPECT_HAS(warning, "not seamless");
    EXPECT_HAS(warning, "clip \"idle\"");
}

TEST_F(PictureExports, InTurnAClipThatEndsPlaysAgainInAFileOfItsOwn) {
    doc.clips[1].update([](Clip& clip) { clip.playback.mode = Mode::Once; });
    save();
    succeeds("export hero.flipsheet -o once/{clip}.gif");
    succeeds("export hero.flipsheet -o again/{clip}.gif --in-turn");
    EXPECT_EQ(animationIn("once/walk.gif").plays, 1);
    EXPECT_EQ(animationIn("again/walk.gif").plays, 0);
    EXPECT_EQ(changesIn(animationIn("again/walk.gif"), 0), "0:7 100:8 200:9 800");
    EXPECT_EQ(contentsOf(folder / "again/idle.gif"), contentsOf(folder / "once/idle.gif"));
}

TEST_F(PictureExports, WhatHoldsForEveryClipIsSaidOnce) {
    for (const int clip : {0, 1}) editFrame(clip, 0, [](Frame& frame) { frame.events = {"step"}; });
    EXPECT_EQ(run("export hero.flipsheet -o {clip}.gif").err,
              "warning: idle.gif, and likewise 1 more: A picture cannot hold events; they were left out of "
              "clip \"idle\".\n");
    EXPECT_EQ(run("export hero.flipsheet -o {clip}.gif --in-turn").err, "");
}

TEST_F(PictureExports, SheetsAndStripsAmongTheArtAreNoNewArt) {
    succeeds("slice art -o followed.flipsheet");
    succeeds("export hero.flipsheet -f sheet --strips -o art/export");
    succeeds("slice art -o again.flipsheet");
    EXPECT_EQ(opened(folder / "again.flipsheet").sheets.size(), 1U);
    succeeds("export hero.flipsheet -f sheet -o art/plain.png");
    succeeds("update followed.flipsheet");
    EXPECT_EQ(opened(folder / "followed.flipsheet").sheets.size(), 1U);

    folder.write("art/export/preview.png", encodePng(blocks(kBluePaint)));
    EXPECT_EQ(opened(folder / "art/export").sheets.size(), 2U);
}

TEST_F(PictureExports, FlagsThatDoNotFitTheFormatAreWrongCalls) {
    EXPECT_HAS(fails(2, "export hero.flipsheet -o a.gif --scale 0.5"), "add --smooth");
    for (const char* rest :
         {"-o a.gif --cell 8x8", "-o a.json --margin 2", "-o a.json --together", "-o {clip}.gif --together",
          "-o a.gif --columns 2", "-o a.gif --scale 0 --smooth", "-f sheet -o a --strips --columns 2",
          "-o a.gif --background red"})
        fails(2, std::string("export hero.flipsheet ") + rest);
}

TEST_F(PictureExports, SmoothScalingMovesOriginsBoxesPointsAndMotion) {
    editFrame(0, 0, [](Frame& frame) {
        frame.offset = {4, -2};
        frame.motion = {5, 0};
        frame.boxes = {{.name = "sword", .rect = {-6, -10, 12, 4}}, {.name = "tip", .rect = {1, 1, 1, 1}}};
        frame.points = {{.name = "hand", .at = {6, -8}}};
    });
    succeeds("export hero.flipsheet -o half.json --scale 0.5 --smooth");
    const Document read = opened(folder / "half.json");
    const Frame& frame = read.clips[0]->frames[0];
    EXPECT_EQ(placement(read.spriteOf(frame), frame), (Rect{1, -3, 2, 2}));
    EXPECT_EQ(untrimmedPlacement(read.spriteOf(frame), frame), (Rect{-2, -9, 8, 8}));
    EXPECT_EQ(frame.offset, (Point{2, -1}));
    EXPECT_EQ(frame.motion, (Vec2{2.5, 0}));
    EXPECT_EQ(frame.boxes[0].rect, (Rect{-3, -5, 6, 2}));
    EXPECT_EQ(frame.boxes[1].rect, (Rect{0, 0, 1, 1}));
    EXPECT_EQ(frame.points[0].at, (Point{3, -4}));
}

TEST_F(PictureExports, EveryFormatScalesSmoothlyWithNoDarkPixelBesideTheArt) {
    for (const formats::Format& format : formats::allFormats()) {
        if ((format.packing == formats::PackingUse::Never && format.id != "sheet") || format.id == "template")
            continue;
        for (const double scale : {0.3, 1.5}) {
            const std::string place = fmt::format("{}{}/hero", format.id, scale);
            succeeds(fmt::format("export hero.flipsheet -f {} -o {}{} --smooth --scale {}", format.id, place,
                                 format.extension, scale));
            const Image page = pictureIn(place + ".png");
            int soft = 0;
            for (int y = 0; y < page.height(); ++y)
                for (int x = 0; x < page.width(); ++x) {
                    const Rgba pixel = page.at(x, y);
                    soft += pixel.a > 0 && pixel.a < 255 ? 1 : 0;
                    // A plain sheet's cells touch, and each keeps its own colours.
                    if (artBounds(page,
                                  format.id == "sheet" ? Rect{x - 1, y, 3, 1} : Rect{x - 1, y - 1, 3, 3})
                            .empty())
                        continue;
                    ASSERT_NEAR(pixel.r, kRedPaint.r, 2) << place << " at " << x << "," << y;
                }
            EXPECT_GT(soft, 0) << place;
        }
    }
}

// The block of every frame has the same foot, though each is trimmed and cut differently.
TEST_F(PictureExports, SmoothFramesNeitherJitterNorTakeInTheirNeighbours) {
    Image art = blocks(kRedPaint);
    art.fill({32, 0, 16, 16}, kBluePaint);
    folder.write("art/red.png", encodePng(art));
    editFrame(0, 0, [&](Frame& frame) {
        frame.sprite = doc.sprites.add({.sheet = SheetId{1}, .rect = {5, 9, 7, 7}, .origin = {3, 7}});
    });
    succeeds("export hero.flipsheet -o out.json --scale 0.7 --smooth");
    const Document read = opened(folder / "out.json");
    const Image page = pictureIn("out.png");
    const auto footOf = [&](const Frame& frame) {
        const Sprite& sprite = read.spriteOf(frame);
        return page.crop(Rect{-2, -1, 4, 1}.moved(sprite.rect.corner() - placement(sprite, frame).corner()));
    };
    const Image foot = footOf(read.clips[0]->frames[0]);
    EXPECT_EQ(foot.at(0, 0), (Rgba{200, 30, 30, 102}));
    EXPECT_TRUE(footOf(read.clips[0]->frames[1]) == foot);
    EXPECT_TRUE(footOf(read.clips[1]->frames[2]) == foot);
}

}  // namespace
}  // namespace flipsheet::test
