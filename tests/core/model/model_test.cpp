#include <gtest/gtest.h>

#include <map>
#include <random>

#include "core/model/placement.hpp"
#include "core/model/to_runtime.hpp"
#include "core/model/validation.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet {
namespace {

using namespace std::chrono_literals;
using test::rowsOfClips;
using Lines = std::vector<std::string>;

Lines problemsOf(const Document& doc) {
    Lines lines;
    for (const Problem& problem : findProblems(doc))
        lines.push_back((problem.severity == Severity::Error ? "error: " : "") + problem.message);
    return lines;
}

void changeFrame(Document& doc, int clip, int frame, const std::function<void(Frame&)>& change) {
    doc.clips[clip].update([&](Clip& edited) { edited.frames[frame].update(change); });
}

// Clips named `state_facing`.
Document withStates(const Lines& names) {
    Document doc = rowsOfClips(names, 1);
    for (Shared<Clip>& shared : doc.clips)
        shared.update([](Clip& clip) {
            clip.state = clip.name.substr(0, clip.name.find('_'));
            clip.facing = *parseFacing(clip.name.substr(clip.name.find('_') + 1));
        });
    return doc;
}

TEST(Document, RepeatedNamesGetNumbersThatAreFree) {
    const Document doc = withUniqueClipNames(rowsOfClips({"run", "run", "run_2", "run"}, 1));
    EXPECT_EQ(test::clipNames(doc), (Lines{"run", "run_3", "run_2", "run_4"}));
    EXPECT_EQ(uniqueClipName(doc, "run"), "run_5");
    EXPECT_EQ(uniqueClipName(doc, "run", ClipId{1}), "run");
}

TEST(Document, FindsClipsInAnyOrder) {
    Document doc = rowsOfClips({"a", "b", "c"}, 2);
    std::swap(doc.clips[0], doc.clips[2]);
    EXPECT_EQ(doc.clip(ClipId{1})->name, "a");
    EXPECT_EQ(doc.clip(ClipId{}), nullptr);
    EXPECT_EQ(unusedClipId(doc), ClipId{4});
    EXPECT_EQ(frameCount(doc), 6);
}

TEST(Document, FindsClipsWhereAnotherDocumentHasOthers) {
    Document first = rowsOfClips({"a", "b", "c", "d", "e", "f"}, 1);
    std::ranges::reverse(first.clips);
    Document second = first;
    second.clips.erase(second.clips.begin());
    for (const Clip& clip : second.clips)
        for (const Document* doc : {&first, &first, &second}) EXPECT_EQ(doc->clip(clip.id), &clip);
    EXPECT_EQ(first.clip(ClipId{6})->name, "f");
    EXPECT_EQ(second.clip(ClipId{6}), nullptr);
}

TEST(Mirror, FollowsEveryPartOfABoxAndAPoint) {
    const Frame start{.boxes = {{.rect = {1, 2, 3, 4}}}, .points = {{.at = {5, 6}, .angle = 30}}};
    const Clip mirror = asMirrorOf({.frames = {start}}, {});
    EXPECT_EQ(mirror.frames[0]->boxes[0].rect, (Rect{-4, 2, 3, 4}));
    EXPECT_TRUE(asMirrorOf({.frames = {start}}, mirror).frames[0].sharesWith(mirror.frames[0]));

    std::vector<Frame> changed(10, start);
    changed[0].boxes[0].name = "new";
    changed[1].boxes[0].kind = "new";
    changed[2].boxes[0].rect.h = 9;
    changed[3].boxes[0].data = {{"damage", "2"}};
    changed[4].boxes[0].unknownKeys = "new";
    changed[5].points[0].name = "new";
    changed[6].points[0].at.y = 9;
    changed[7].points[0].angle = 40;
    changed[8].points[0].behind = true;
    changed[9].points[0].unknownKeys = "new";
    for (const Frame& frame : changed) {
        EXPECT_FALSE(isMirrorOf({.frames = {frame}}, mirror));
        EXPECT_EQ(*asMirrorOf({.frames = {frame}}, mirror).frames[0], mirrored(frame));
    }
}

TEST(SpriteTable, ActsAsAMapAndLeavesItsCopiesAlone) {
    std::mt19937 dice(1);
    SpriteTable table;
    std::map<SpriteId, Sprite> expected;
    std::vector<std::pair<SpriteTable, std::map<SpriteId, Sprite>>> snapshots;
    for (int round = 0; round < 2000; ++round) {
        const Sprite sprite{.id = SpriteId{1 + static_cast<int>(dice() % 400)}, .rect = {round, 0, 1, 1}};
        table.put(expected[sprite.id] = sprite);
        if (round % 90 == 0) {
            const auto doomed = [&](const Sprite& other) { return other.id > sprite.id; };
            table.eraseIf(doomed);
            std::erase_if(expected, [&](const auto& entry) { return doomed(entry.second); });
        }
        if (round % 50 == 0) snapshots.emplace_back(table, expected);
    }
    for (const auto& [copy, contents] : snapshots) {
        ASSERT_EQ(copy.size(), contents.size());
        auto entry = contents.begin();
        for (const Sprite& sprite : copy) ASSERT_TRUE(sprite == (entry++)->second);
        for (int id = 0; id < 500; ++id)
            ASSERT_EQ(copy.find(SpriteId{id}) != nullptr, contents.contains(SpriteId{id}));
        SpriteTable backwards;
        for (auto last = contents.end(); last != contents.begin();) backwards.put((--last)->second);
        EXPECT_TRUE(backwards == copy);
    }
}

TEST(Placement, FlipsAboutTheOriginBeforeTheOffset) {
    const Sprite sprite{.rect = {50, 50, 10, 20}, .origin = {3, 18}, .untrimmed = {-1, -2, 16, 24}};
    EXPECT_EQ(placement(sprite, {.offset = {100, 0}}), (Rect{97, -18, 10, 20}));
    EXPECT_EQ(placement(sprite, {.offset = {100, 0}, .flipX = true, .flipY = true}), (Rect{93, -2, 10, 20}));
    EXPECT_EQ(untrimmedPlacement(sprite, {}), (Rect{-4, -20, 16, 24}));
    EXPECT_EQ(untrimmedPlacement(sprite, {.flipX = true, .flipY = true}), (Rect{-12, -4, 16, 24}));

    Document doc = rowsOfClips({"hop"}, 2);
    changeFrame(doc, 0, 1, [](Frame& frame) { frame.offset = {2, -5}; });
    EXPECT_EQ(clipCanvas(doc, doc.clips[0]), (Rect{-8, -21, 18, 21}));
}

TEST(Placement, TurnedPicturesComeUpright) {
    constexpr Rgba kRed{255, 0, 0, 255};
    Image sheet({2, 3});
    sheet.at(1, 0) = kRed;
    const auto picture = [&](Turn turn, const Frame& frame) {
        return framePicture(sheet, {.rect = sheet.bounds(), .turn = turn}, frame);
    };
    EXPECT_EQ(picture(Turn::Clockwise, {}).size(), (Size{3, 2}));
    EXPECT_EQ(picture(Turn::Clockwise, {}).at(0, 0), kRed);
    EXPECT_EQ(picture(Turn::CounterClockwise, {}).at(2, 1), kRed);
    EXPECT_EQ(picture(Turn::None, {.flipX = true, .flipY = true}).at(0, 2), kRed);
}

TEST(ToRuntime, AGameDrawsWhereThePreviewDoes) {
    Document doc = rowsOfClips({"hit"}, 2);
    doc.sheets.insert(doc.sheets.begin(),
                      Sheet{.id = SheetId{7}, .keying = {.colors = {{255, 0, 128, 255}}}});
    doc.sprites.put({.id = SpriteId{2}, .sheet = SheetId{1}, .rect = {16, 0, 16, 16}, .origin = {3, 14}});
    changeFrame(doc, 0, 1, [](Frame& frame) {
        frame.offset = {5, -1};
        frame.boxes = {{.name = "fist", .rect = {1, 2, 3, 4}, .data = {{"damage", "9"}}}};
        frame.points = {{"hand", {6, 7}}};
        frame = mirrored(frame);
    });
    const runtime::Animations game = toRuntime(doc);
    const runtime::Frame& frame = game.find("hit")->frames[1];
    EXPECT_EQ(placement(*doc.sprites.find(SpriteId{2}), doc.clips[0]->frames[1]), (Rect{-18, -15, 16, 16}));
    EXPECT_EQ(std::tuple(frame.image, frame.left(), frame.top()), std::tuple(1, -18, -15));
    EXPECT_EQ(std::tuple(frame.box("fist")->x, frame.point("hand")->x), std::tuple(-4, -6));
    EXPECT_EQ(frame.box("fist")->value("damage"), "9");
    EXPECT_EQ(game.images()[0].colorKeys.at(0), 0xFF0080);
}

TEST(Validation, NextClips) {
    Document doc = rowsOfClips({"attack", "idle"}, 2);
    EXPECT_EQ(problemsOf(doc), Lines{});
    doc.clips[0].update([](Clip& clip) { clip.next = "rest"; });
    doc.clips[1].update([](Clip& clip) { clip.next = "attack"; });
    EXPECT_EQ(problemsOf(doc), (Lines{R"(error: clip "attack": its next clip, "rest", does not exist)",
                                      R"(clip "idle": it never ends, so "attack" never follows it)"}));
}

TEST(Validation, ARingThatTakesNoTimeIsToldOnce) {
    Document doc = rowsOfClips({"into", "a", "b"}, 1);
    for (Shared<Clip>& shared : doc.clips)
        shared.update([](Clip& clip) {
            clip.playback.mode = Mode::Once;
            clip.next = clip.name == "a" ? "b" : "a";
            clip.frames[0].update([](Frame& frame) { frame.duration = 0s; });
        });
    EXPECT_EQ(
        problemsOf(doc),
        Lines{R"(clip "a": its next clips lead back to it in no time, so a player rests where it enters)"});
    changeFrame(doc, 2, 0, [](Frame& frame) { frame.duration = Ticks{1}; });
    EXPECT_EQ(problemsOf(doc), Lines{});
}

TEST(Validation, FramesAreNamedWithTheirFault) {
    Document doc = rowsOfClips({"run"}, 4);
    changeFrame(doc, 0, 0, [](Frame& frame) { frame.boxes = {{.rect = {0, 0, -3, 4}}, {.kind = "hurt"}}; });
    changeFrame(doc, 0, 1, [](Frame& frame) { frame.duration = -1ms; });
    changeFrame(doc, 0, 2, [](Frame& frame) { frame.sprite = SpriteId{99}; });
    doc.sprites.put({.id = SpriteId{4}, .sheet = SheetId{1}, .rect = {49, 0, 16, 16}});
    EXPECT_EQ(
        problemsOf(doc),
        (Lines{R"(error: clip "run", frame 1: its hit box has a negative size, -3 × 4)",
               R"(clip "run", frame 1: its hurt box has no area)",
               R"(error: clip "run", frame 2: its duration is negative)",
               R"(error: clip "run", frame 3: its sprite or sheet does not exist)",
               (R"(error: clip "run", frame 4: the rectangle of 16 × 16 at 49, 0 lies outside hero.png, )"
                "which is 64 × 16")}));
    EXPECT_EQ(findProblems(doc).back().frame, FrameId{4});
}

TEST(Validation, AMissingFacingNamesWhatPlaysInstead) {
    EXPECT_EQ(
        problemsOf(withStates({"walk_down", "walk_right", "walk_up"})),
        Lines{
            R"(state "walk": no clip faces left, so "walk_down" plays instead; mirror "walk_right" to make one)"});
    EXPECT_EQ(
        problemsOf(withStates({"walk_left", "walk_right", "hit_right"})),
        Lines{
            R"(state "hit": no clip faces left, so "hit_right" plays instead; mirror "hit_right" to make one)"});
    for (const Lines& whole :
         {Lines{"walk_right", "jump_right"}, Lines{"climb_up", "climb_down"},
          Lines{"walk_down_left", "walk_down_right"}, Lines{"die_", "die_left", "die_up"},
          Lines{"walk_left", "walk_right", "walk_up", "walk_down", "die_down"}})
        EXPECT_EQ(problemsOf(withStates(whole)), Lines{}) << whole[0];
}

TEST(Validation, TargetsAndStage) {
    Document doc = withStates({"walk_down"});
    doc.targets = {{.path = "/game/a.json"}, {.path = "/game/a.json", .clip = "run"}};
    doc.stage =
        Stage{.idle = "walk", .walk = "run", .instances = {{.clip = ClipId{1}, .onClick = ClipId{2}}}};
    EXPECT_EQ(problemsOf(doc), (Lines{"error: export target a.json: an earlier target writes the same file",
                                      R"(error: export target a.json: there is no clip "run")",
                                      R"(stage: there is no clip or state "run")",
                                      "stage: an instance plays a clip that does not exist"}));
}

}  // namespace
}  // namespace flipsheet
