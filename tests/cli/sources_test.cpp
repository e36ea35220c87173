#include "core/edit/clips.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/sprites.hpp"
#include "tests/cli/linked_project.hpp"

namespace flipsheet::test {
namespace {

using namespace std::chrono_literals;

class Sources : public LinkedProject {
protected:
    void draw(const Drawing& drawing) const { folder.write("cat.aseprite", asepriteOf(drawing)); }

    static Point artCornerOf(const Document& doc, int clip, int index) {
        const Frame& frame = doc.clips[clip]->frames[index];
        const Sprite& sprite = doc.spriteOf(frame);
        return placement(sprite, frame).corner() +
               (sprite.untrimmed.empty() ? sprite.fingerprint.art.corner() : Point{});
    }
};

class Atlases : public Sources, public testing::WithParamInterface<AtlasKind> {};
INSTANTIATE_TEST_SUITE_P(Sources, Atlases,
                         testing::Values(AtlasKind::Json, AtlasKind::Sparrow, AtlasKind::Gdx));

const std::vector<Packed> kRepacked{
    {"run_4", 4}, {"run_2", 2, true}, {"run_0", 0, false, false}, {"run_3", 103, true}, {"run_1", 1}};

TEST_P(Atlases, ARepackingKeepsEachFramesPictureAndTuning) {
    slice(writeAtlas(folder, packedClip("run", {0, 1, 2, 3}), GetParam()));
    hold(0, 2, 250);
    hold(0, 3, 30);
    tune([](Document& doc) { doc = withOriginMoved(doc, 0, {3, -2}); });
    tuneFrame(0, 2, [](Frame& frame) { frame.boxes = {{.rect = {1, 2, 3, 4}}}; });
    const Document before = project();

    writeAtlas(folder, kRepacked, GetParam(), "page.png");
    std::filesystem::remove(folder / "sheet.png");
    EXPECT_HAS(succeeds("check p.flipsheet"), "has changed since the project was saved (1 frame added");
    const std::string unsaved = shipped();
    EXPECT_EQ(project(), before);

    EXPECT_EQ(updated(), "run = 0 1 2:250 103:30 4");
    EXPECT_HAS(said, "1 frame added, 3 moved, 1 retouched");
    EXPECT_EQ(shipped(), unsaved);
    const Document after = project();
    EXPECT_EQ(after.sheets.size(), 1U);
    for (int frame = 0; frame < 4; ++frame)
        EXPECT_EQ(artCornerOf(after, 0, frame), artCornerOf(before, 0, frame));
    EXPECT_EQ(after.clips[0]->frames[2]->boxes, before.clips[0]->frames[2]->boxes);
    EXPECT_HAS(succeeds("check p.flipsheet"), "no problems");
}

TEST_P(Atlases, ADroppedFrameComesBackWithItsTuning) {
    slice(writeAtlas(folder, packedClip("run", {0, 1, 2, 3}), GetParam()));
    hold(0, 1, 250);
    tuneClip(0, [](Clip& clip) { clip.playback.loopStart = 1; });
    const std::string first = shipped();
    writeAtlas(folder, {{"run_3", 3}, {"run_0", 0}, {"run_2", 2}}, GetParam());
    EXPECT_EQ(updated(), "run = 0 2 3");
    EXPECT_HAS(said, "1 frame removed");
    writeAtlas(folder, packedClip("run", {0, 1, 2, 3}), GetParam());
    EXPECT_EQ(updated(), "run = 0 1:250 2 3");
    EXPECT_EQ(shipped(), first);
}

TEST_P(Atlases, AnOldProjectIsLinkedAfterItsSourceHasChanged) {
    const std::string atlas = writeAtlas(folder, packedClip("run", {0, 1, 2, 3}), GetParam());
    slice(atlas);
    forgetSources();
    hold(0, 2, 250);
    tuneClip(0, [](Clip& clip) {
        clip.name = "dash";
        clip.frames.erase(clip.frames.begin() + 1);
    });
    const std::string before = bytes();
    writeAtlas(folder, kRepacked, GetParam());
    EXPECT_HAS(fails(1, "update p.flipsheet"), "flipsheet update p.flipsheet --source " + atlas);
    EXPECT_EQ(bytes(), before);
    EXPECT_EQ(updated(" --source " + atlas), "dash = 0 2:250 103 4");
    writeAtlas(folder, packedClip("run", {0, 1, 2, 3, 4, 5}), GetParam());
    EXPECT_EQ(updated(), "dash = 0 2:250 3 4 5");
}

TEST_F(Sources, LinkingToAnUnchangedSourceChangesNothingThatShips) {
    std::vector<Packed> frames = packedClip("run", {0, 1, 2});
    frames.insert(frames.end(), {{"sit_0", 3, true}, {"sit_1", 4}, {"nap_0", 5}});
    frames[0].millis = 40;
    slice(writeAtlas(folder, frames));
    forgetSources();
    hold(0, 0, 100);
    tune([](Document& doc) {
        doc = edit::duplicateClips(edit::removeClips(doc, {doc.clips[2]->id}), {doc.clips[1]->id});
        doc.clips[0].update([&](Clip& clip) {
            clip.frames[2].update([&](Frame& frame) { frame.sprite = doc.clips[1]->frames[1]->sprite; });
        });
    });
    const std::string before = shipped();
    EXPECT_EQ(updated(" --source sheet.json"), "run = 0 1 4; sit = 3 4; sit_2 = 3 4");
    EXPECT_EQ(shipped(), before);
}

TEST_F(Sources, OnlyWhatTheProjectCameFromCanBeLinked) {
    folder.write("run.png", stripPng(4));
    slice("run.png");
    const std::string before = bytes();
    writeAtlas(folder, kRepacked);
    EXPECT_HAS(fails(1, "update p.flipsheet --source sheet.json"), "none of the project's frames");
    EXPECT_HAS(fails(1, "update p.flipsheet --source run.png"), "plain image");
    EXPECT_HAS(fails(1, "update p.flipsheet --source p.flipsheet"), "a project cannot");
    EXPECT_HAS(fails(1, "update p.flipsheet --source none.json"), "none.json");
    EXPECT_EQ(bytes(), before);
}

TEST_F(Sources, ARenamedDefinitionKeepsItsMemory) {
    slice(writeAtlas(folder, packedClip("run", {0, 1})));
    writeAtlas(folder, {{"run_1", 1, false, true, 70}, {"run_0", 0}});
    std::filesystem::rename(folder / "sheet.json", folder / "atlas.json");
    EXPECT_EQ(updated(" --source atlas.json"), "run = 0 1:70");
    EXPECT_EQ(project().sources.size(), 1U);
}

TEST_F(Sources, TagsAndSlicesAreFollowed) {
    draw({{0, 1, 2, 3, 4, 5}, {{"sit", 0, 1}, {"run", 2, 5}}, {ase::slice("hurt", {{0, {10, 10, 8, 12}}})}});
    slice("cat.aseprite");
    hold(1, 0, 250);
    tuneClip(0, [](Clip& clip) { clip.next = "run"; });
    tuneFrame(1, 3, [](Frame& frame) { frame.boxes[0].rect.w = 3; });
    draw({{0, 1, 2, 3, 4, 5},
          {{"sit", 0, 2}, {"sprint", 3, 5, 2}},
          {ase::slice("hurt", {{0, {9, 8, 10, 14}}})},
          {100, 100, 60, 60}});
    EXPECT_EQ(updated(), "sit = 0 1 2:250; sprint = 3:60 4 5");
    EXPECT_HAS(said, R"("run" is now called "sprint"; "sprint" now oscillates)");
    const Document doc = project();
    EXPECT_EQ(doc.clips[0]->next, "sprint");
    EXPECT_EQ(doc.clips[1]->playback.mode, Mode::Oscillate);
    EXPECT_EQ(doc.clips[0]->frames[2]->boxes.at(0).rect, (Rect{-7, -24, 10, 14}));
    EXPECT_EQ(doc.clips[1]->frames[2]->boxes.at(0).rect, (Rect{-6, -22, 3, 12}));
}

TEST_F(Sources, WhatTheUserHasSetOrDeletedWins) {
    draw({{0, 1, 2, 3, 4, 5}, {{"sit", 0, 1}, {"run", 2, 5}}, {ase::slice("hurt", {{0, {10, 10, 8, 12}}})}});
    slice("cat.aseprite");
    tuneClip(1, [](Clip& clip) {
        clip.name = "dash";
        clip.playback.mode = Mode::Once;
        clip.frames = {clip.frames[3], clip.frames[0], clip.frames[2]};
        clip.frames[0].update([](Frame& frame) { frame.boxes.clear(); });
    });
    tune([](Document& doc) { doc = edit::removeClips(doc, {doc.clips[0]->id}); });
    draw({{0, 6, 1, 2, 7, 103, 4, 5, 8},
          {{"rest", 0, 2}, {"sprint", 3, 7, 2}, {"jump", 8, 8}},
          {ase::slice("hurt", {{0, {9, 8, 10, 14}}})}});
    EXPECT_EQ(updated(), "dash = 5 2 7 4; jump = 8");
    EXPECT_EQ(project().clips[0]->playback.mode, Mode::Once);
    EXPECT_TRUE(project().clips[0]->frames[0]->boxes.empty());
}

TEST_F(Sources, AChoiceThatTheSourceSharedForAWhileIsStillTheUsers) {
    draw({{0, 1}});
    slice("cat.aseprite");
    hold(0, 0, 250);
    draw({.numbers = {0, 1}, .millis = {250, 250}});
    EXPECT_EQ(updated(), "cat = 0:250 1:250");
    draw({.numbers = {0, 1}, .millis = {50, 50}});
    EXPECT_EQ(updated(), "cat = 0:250 1:50");
}

TEST_F(Sources, DuplicatesAndMirrorsFollowTheirPictures) {
    slice(writeAtlas(folder, packedClip("run_right", {0, 1, 2})));
    tune([](Document& doc) {
        doc = edit::addMirrors(edit::duplicateClips(doc, {doc.clips[0]->id}), {doc.clips[0]->id});
    });
    hold(2, 0, 250);
    writeAtlas(
        folder,
        {{"run_right_3", 3}, {"run_right_1", 101, true, true, 40}, {"run_right_0", 0}, {"run_right_2", 2}});
    EXPECT_EQ(updated(), "run_right = 0 101:40 2 3; run_left = 0 101:40 2 3; run_right_2 = 0:250 101:40 2");
}

TEST_F(Sources, AMovedPivotCarriesBoxesAndLeavesTheUsersOrigin) {
    const auto pivotAt = [](Point at) {
        return std::vector{ase::slice("origin", {{0, {0, 0, 32, 32}, at}}, true)};
    };
    draw({{0, 1}, {}, pivotAt({16, 30})});
    slice("cat.aseprite");
    tuneFrame(0, 0, [](Frame& frame) { frame.boxes = {{.rect = {0, -10, 4, 4}}}; });
    tune([](Document& doc) { doc = withOriginMoved(doc, 1, {1, 1}); });
    draw({{0, 1}, {}, pivotAt({12, 28})});
    updated();
    const Document doc = project();
    EXPECT_EQ(doc.spriteOf(doc.clips[0]->frames[0]).origin, (Vec2{12, 28}));
    EXPECT_EQ(doc.clips[0]->frames[0]->boxes.at(0).rect, (Rect{4, -8, 4, 4}));
    EXPECT_EQ(doc.spriteOf(doc.clips[0]->frames[1]).origin, (Vec2{17, 31}));
}

TEST_F(Sources, APointTakesItsSourcesAngleUnlessTheUserHasTurnedIt) {
    writeAtlas(folder, packedClip("run", {0}), AtlasKind::Json);
    const auto define = [&](const std::string& keys) {
        const std::string frame = R"({"x": 0, "y": 0, "w": 8, "h": 8, "duration_ms": 100,
                                      "points": [{"name": "hand", "x": 2, "y": 1, )" +
                                  keys + "}]}";
        folder.write("game.json",
                     R"({"format": "flipsheet-animations", "version": 1, "images": [{"path": "sheet.png"}],
                                      "clips": [{"name": "a", "frames": [)" +
                         frame + "," + frame + "," + frame + "]}]}");
    };
    define(R"("angle": 10)");
    slice("game.json");
    tuneFrame(0, 1, [](Frame& frame) { frame.points[0].angle = 75; });
    tuneFrame(0, 2, [](Frame& frame) { edit::setFlipX(frame, true); });
    define(R"("angle": 22.5, "behind": true)");
    succeeds("update p.flipsheet");
    const Document doc = project();
    for (int index = 0; const double angle : {22.5, 75.0, -22.5}) {
        const NamedPoint& hand = doc.clips[0]->frames[index++]->points.at(0);
        EXPECT_EQ(hand.angle, angle);
        EXPECT_TRUE(hand.behind);
    }
}

TEST_F(Sources, AnotherCanvasLeavesEveryFrameDrawnAsItWas) {
    draw({{0, 1, 2}});
    slice("cat.aseprite");
    const Point corner = artCornerOf(project(), 0, 0);
    draw({.numbers = {0, 101, 2, 3}, .canvas = {45, 41}, .corner = {12, 8}});
    EXPECT_EQ(updated(), "cat = 0 101 2 3");
    for (int frame = 0; frame < 4; ++frame) EXPECT_EQ(artCornerOf(project(), 0, frame), corner);
}

TEST_F(Sources, TuningScalesWithTheArt) {
    const auto writeAt = [&](int scale) {
        for (const int number : {0, 1, 2}) {
            const Image small = poseOnCanvas(number);
            Image large({32 * scale, 32 * scale});
            for (int y = 0; y < large.height(); ++y)
                for (int x = 0; x < large.width(); ++x) large.at(x, y) = small.at(x / scale, y / scale);
            folder.write(fmt::format("art/run_{}.png", number), qoiFile(large));
        }
    };
    writeAt(1);
    slice("art");
    tune([](Document& doc) { doc = withOriginMoved(doc, 1, {1, -2}); });
    tuneFrame(0, 1, [](Frame& frame) {
        frame.offset = {2, -3};
        frame.boxes = {{.rect = {-5, -9, 3, 4}}};
    });
    const std::string first = shipped();
    writeAt(3);
    updated();
    EXPECT_HAS(said, "3 frames scaled 3×");
    const Document doc = project();
    const Frame& frame = doc.clips[0]->frames[1];
    EXPECT_EQ(doc.spriteOf(frame).origin, (Vec2{51, 90}));
    EXPECT_EQ(frame.offset, (Point{6, -9}));
    EXPECT_EQ(frame.boxes.at(0).rect, (Rect{-15, -27, 9, 12}));
    writeAt(1);
    updated();
    EXPECT_EQ(shipped(), first);
}

TEST_F(Sources, AFrameThatWasCutByHandMovesWithItsPicture) {
    slice(writeAtlas(folder, {{"run_0", 0, false, false}, {"run_1", 1, false, false}}));
    tune([](Document& doc) {
        doc = edit::setSpriteRect(doc, doc.clips[0]->frames[0]->sprite, {5, 4, 26, 28});
    });
    const Point corner = artCornerOf(project(), 0, 1);
    writeAtlas(folder, {{"run_1", 1, false, false}, {"run_0", 0, false, false}, {"run_2", 2, false, false}});
    EXPECT_EQ(updated(), "run = 0 1 2");
    EXPECT_EQ(project().spriteOf(project().clips[0]->frames[0]).rect, (Rect{39, 4, 26, 28}));
    EXPECT_EQ(artCornerOf(project(), 0, 0), corner);
}

TEST_F(Sources, AnAsepriteSheetNeedsNoLinking) {
    draw({{0, 1, 2}, {{"run", 0, 2}}});
    slice("cat.aseprite");
    forgetSources();
    hold(0, 1, 250);
    draw({{0, 3, 1, 2}, {{"run", 0, 3}}, {}, {40, 100, 40}});
    EXPECT_EQ(updated(), "run = 0:40 3 1:250 2");
    draw({{0, 3, 1, 2}, {{"sprint", 0, 3}}});
    EXPECT_EQ(updated(), "sprint = 0 3 1:250 2");
}

TEST_F(Sources, AnAnimatedGifGivesNewTimingAndLooping) {
    const auto gif = [](int delay, int repeats) {
        return gifFile({2, 1}, {{{0, 0, 2, 1}, {0, 1}, 10}, {{0, 0, 2, 1}, {1, 2}, delay}}, repeats);
    };
    folder.write("a.gif", gif(10, 0));
    slice("a.gif");
    folder.write("a.gif", gif(30, -1));
    updated();
    EXPECT_EQ(project().clips[0]->frames[1]->duration, 300ms);
    EXPECT_EQ(project().clips[0]->playback.mode, Mode::Once);
}

TEST_F(Sources, GameTextAndGameJsonAreReadAgain) {
    folder.write("run.png", qoiFile(packedPage({{"", 0}, {"", 1}, {"", 2}}).image));
    folder.write("run.txt", "run.png\n0.1 1 1 18 24\n0.1 21 1 18 24\n");
    slice("run.txt");
    hold(0, 0, 250);
    folder.write("run.txt", "run.png\n0.05 41 1 18 24\n0.05 1 1 18 24\n0.05 21 1 18 24\n");
    EXPECT_EQ(updated(), "run = 2:50 0:250 1:50");

    const std::string json =
        R"({"images": ["run.png"], "clips": [{"name": "run", "frames": [)"
        R"({"x": 1, "y": 1, "w": 18, "h": 24, "duration_ms": 100, "events": ["step"]}]}]})";
    folder.write("run.json", json);
    slice("run.json");
    tuneFrame(0, 0, [](Frame& frame) { frame.events.emplace_back("dust"); });
    folder.write("run.json", replaced(replaced(json, "step", "stomp"), R"("run",)",
                                      R"("walk", "next": "walk", "speed": 2,)"));
    EXPECT_EQ(updated(), "walk = 0");
    const Clip clip = project().clips[0];
    EXPECT_EQ(clip.frames[0]->events, (Texts{"dust", "stomp"}));
    EXPECT_EQ(clip.next, "walk");
    EXPECT_EQ(clip.playback.speed, 2);
}

}  // namespace
}  // namespace flipsheet::test
