#include <random>

#include "core/base/durations.hpp"
#include "core/base/limits.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/markers.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/timing.hpp"
#include "core/model/hits.hpp"
#include "edits.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

using namespace std::chrono_literals;
using Millis = std::vector<double>;

Document withNext(Document doc, ClipId clip, const std::string& next) {
    return edit::updateClips(std::move(doc), {clip}, [&](Clip& edited) { edited.next = next; });
}

Names stancesGuessedFrom(const Names& names) {
    Names stances;
    const Document doc = edit::guessFacings(rowsOfClips(names, 1));
    for (const Clip& clip : doc.clips)
        stances.push_back(clip.state + ":" + std::string(facingName(clip.facing)));
    return stances;
}

TEST(Timing, OneValueReachesEverySelectedFrame) {
    const Document doc = edit::setDuration(rowsOfClips({"a", "b"}, 3), frames({1, 3}), 40ms);
    EXPECT_EQ(millis(doc), (Millis{40, 100, 40}));
    EXPECT_EQ(edit::commonLength(doc, frames()), 180ms);
    EXPECT_FALSE(edit::commonLength(doc, {{kFirst, kSecond}}));
    EXPECT_EQ(millis(edit::setDuration(doc, {{kFirst, kSecond}}, -1ms), kSecond), (Millis{0, 0, 0}));
    EXPECT_EQ(frameOf(edit::setDuration(doc, frames(), 2h), 0).duration, kMaxDuration);
    EXPECT_TRUE(edit::setDuration(doc, frames({1}), 40ms).clips[0].sharesWith(doc.clips[0]));
}

TEST(Timing, TradingLeavesLaterFramesWhereTheyAre) {
    const Document doc = rowsOfClips({"a"}, 3);
    EXPECT_EQ(millis(edit::tradeTime(doc, kFirst, FrameId{1}, 130ms)), (Millis{130, 70, 100}));
    EXPECT_EQ(millis(edit::tradeTime(doc, kFirst, FrameId{1}, 900ms)), (Millis{200, 0, 100}));
    EXPECT_EQ(millis(edit::tradeTime(doc, kFirst, FrameId{3}, 900ms)), (Millis{100, 100, 900}));
}

TEST(Timing, FittingRoundsBoundariesAndNotDurations) {
    const Document doc = rowsOfClips({"a"}, 3);
    EXPECT_EQ(millis(edit::fitToLength(doc, frames(), 100ms, 1ms)), (Millis{33, 34, 33}));
    EXPECT_EQ(millis(edit::scaleDurations(edit::setDuration(doc, frames({2}), 0ms), frames(), 1.5, 1ms)),
              (Millis{150, 0, 150}));
    EXPECT_EQ(millis(edit::fitToLength(edit::setDuration(doc, frames(), 0ms), frames(), 30ms, 1ms)),
              (Millis{10, 10, 10}));
    EXPECT_EQ(millis(edit::fitToLength(doc, frames(), 6ms, 10ms)), (Millis{2, 2, 2}))
        << "no frame may be snapped away";
    EXPECT_EQ(millis(edit::fitToLength(doc, frames(), 30ms, 0ms)), (Millis{10, 10, 10}));
    EXPECT_EQ(edit::snapped(-14ms, 10ms), -10ms);
}

TEST(Timing, TotalsStayExact) {
    std::mt19937 dice(1);
    for (int round = 0; round < 500; ++round) {
        const Document doc = edit::updateFrames(
            rowsOfClips({"a"}, 1 + round % 23), frames(),
            [&](Frame& frame) { frame.duration = Ticks{1ms} + Ticks{dice() % kTicksPerSecond}; });
        const Ticks snap = round % 2 == 0 ? gameFrames(1, 60) : 1ms;
        const Ticks length = authoredLength(doc.clips[0]), wanted = Ticks{1s} + Ticks{dice()};
        const Document fitted = edit::fitToLength(doc, frames(), wanted, snap);
        ASSERT_EQ(authoredLength(fitted.clips[0]), wanted);
        for (const Frame& frame : fitted.clips[0]->frames) ASSERT_GT(frame.duration.count(), 0);
        ASSERT_EQ(authoredLength(edit::scaleDurations(doc, frames(), 3, snap).clips[0]), 3 * length);
        ASSERT_EQ(
            authoredLength(edit::spreadDurations(doc, frames(), edit::Easing{round % 5}, snap).clips[0]),
            length);
    }
}

TEST(Timing, EasingInHoldsTheFirstFramesLongest) {
    const Document doc = rowsOfClips({"a"}, 4);
    const auto spread = [&](edit::Easing easing) {
        return millis(edit::spreadDurations(doc, frames(), easing, 1ms));
    };
    EXPECT_EQ(spread(edit::Easing::Even), (Millis{100, 100, 100, 100}));
    EXPECT_EQ(spread(edit::Easing::In), (Millis{185, 87, 69, 59}));
    EXPECT_EQ(spread(edit::Easing::Out), (Millis{59, 69, 87, 185}));
    EXPECT_EQ(spread(edit::Easing::InOut), (Millis{136, 64, 64, 136}));
    EXPECT_EQ(spread(edit::Easing::SlowMiddle), (Millis{57, 143, 143, 57}));
    for (int easing = 0; easing < std::ssize(edit::kEasingNames); ++easing)
        for (const double time : {0.0, 0.1, 0.5, 0.8, 1.0})
            EXPECT_NEAR(edit::timeToReach(edit::Easing{easing}, edit::ease(edit::Easing{easing}, time)), time,
                        1e-9);
}

TEST(Timing, AttackPhasesAreReadInPlayedTime) {
    EXPECT_FALSE(attackPhases(rowsOfClips({"a"}, 6).clips[0]));
    Clip clip = tuned(rowsOfClips({"a"}, 6), frames({2, 4})).clips[0];
    const auto phases = [&] {
        const AttackPhases found = attackPhases(clip).value();
        Millis lengths;
        for (const AttackPhase& phase : found.all) lengths.push_back(toMillis(phase.length));
        EXPECT_EQ(found.lengthOf(PhaseKind::Active), found.all[1].length + found.all[3].length);
        return lengths;
    };
    EXPECT_EQ(phases(), (Millis{100, 250, 100, 250, 200}));
    clip.playback = {.reverse = true, .speed = 2};
    EXPECT_EQ(phases(), (Millis{100, 125, 50, 125, 50}));
}

TEST(Frames, DataStaysWithItsPicture) {
    Document doc = tuned(rowsOfClips({"a", "b"}, 4), frames({2}));
    const Frame punch = frameOf(doc, 1);
    doc = edit::insertSprites(doc, kFirst, 0, {SpriteId{8}, SpriteId{99}});
    EXPECT_EQ(spriteNumbers(doc), (Numbers{8, 1, 2, 3, 4}));
    doc = edit::moveFrames(doc, frames({2, 5}), 4);
    EXPECT_EQ(spriteNumbers(doc), (Numbers{1, 3, 8, 2, 4}));
    doc = edit::reverseFrames(doc, frames({1, 2, 3}));
    EXPECT_EQ(spriteNumbers(doc), (Numbers{2, 3, 8, 1, 4}));
    doc = edit::removeFrames(doc, frames({3, 4}));
    EXPECT_EQ(millis(doc), (Millis{250, 100, 100}));
    EXPECT_TRUE(frameOf(doc, 0) == punch);

    doc = edit::insertFrames(doc, kSecond, 99, edit::copyFrames(doc, frames({2})));
    EXPECT_EQ(frameOf(doc, 4, kSecond).id, FrameId{5});
    EXPECT_TRUE(frameOf(doc, 4, kSecond).boxes == punch.boxes);
}

TEST(Frames, TheLoopStartStaysWithItsFrame) {
    Document doc =
        edit::updateClips(rowsOfClips({"a"}, 6), {kFirst}, [](Clip& clip) { clip.playback.loopStart = 2; });
    const auto loopStart = [](const Document& edited) { return edited.clips[0]->playback.loopStart; };
    EXPECT_EQ(loopStart(edit::insertSprites(doc, kFirst, 0, {SpriteId{1}})), 3);
    EXPECT_EQ(loopStart(edit::removeFrames(doc, frames({2, 3}))), 1) << "the frame after it takes over";
    EXPECT_EQ(loopStart(edit::removeFrames(doc, frames())), 0);
    doc = edit::updateClips(doc, {kFirst}, [](Clip& clip) { clip.playback.reverse = true; });
    EXPECT_EQ(loopStart(edit::removeFrames(doc, frames({1}))), 2);
    EXPECT_EQ(loopStart(edit::removeFrames(doc, frames({6}))), 1);
}

TEST(Clips, WhatNamesAClipFollowsARename) {
    Document doc = withNext(rowsOfClips({"idle", "hit"}, 1), kSecond, "idle");
    doc.stage = Stage{.idle = "idle", .bindings = {{"J", "idle"}}};
    doc.targets = {{.clip = "idle"}, {}};
    doc = edit::renameClip(doc, kFirst, "hit");
    EXPECT_EQ(clipNames(doc), (Names{"hit_2", "hit"}));
    EXPECT_EQ(
        (Names{doc.clips[1]->next, doc.stage->idle, doc.stage->bindings[0].action, doc.targets[0].clip}),
        Names(4, "hit_2"));
    EXPECT_EQ(doc.targets[1].clip, "");
    EXPECT_TRUE(edit::renameClip(doc, kFirst, "") == doc);
}

TEST(Clips, WhatNamesAClipLetsGoOfARemovedOne) {
    Document doc = edit::addMirrors(withNext(rowsOfClips({"idle", "hit"}, 1), kSecond, "idle"), {kFirst});
    doc.stage = Stage{.bindings = {{"J", "hit"}, {"K", "idle"}, {"L", ""}},
                      .instances = {{.clip = kFirst}, {.clip = kSecond, .onClick = kFirst}}};
    doc.targets = {{.clip = "idle"}};
    doc = edit::removeClips(doc, {kFirst});
    EXPECT_EQ(clipNames(doc), (Names{"idle_left", "hit"}));
    EXPECT_EQ(doc.clips[0]->mirrorOf, ClipId{});
    EXPECT_EQ(doc.clips[1]->next, "");
    EXPECT_EQ(doc.stage->bindings.size(), 3) << "idle is still a state";
    EXPECT_TRUE(doc.stage->instances == std::vector{StageInstance{.clip = kSecond}});
    EXPECT_EQ(doc.targets[0].clip, "idle") << "or it would export every clip";
    EXPECT_EQ(edit::removeClips(doc, {kSecond}).stage->bindings.size(), 2);
}

TEST(Clips, AreAddedDuplicatedAndMoved) {
    Document doc = edit::duplicateClips(rowsOfClips({"a", "b", "a_2"}, 2), {kSecond, kFirst});
    EXPECT_EQ(clipNames(doc), (Names{"a", "a_3", "b", "b_2", "a_2"}));
    EXPECT_EQ(spriteNumbers(doc, ClipId{5}), (Numbers{3, 4}));
    doc = edit::addClip(edit::moveClips(doc, {kFirst, kThird}, 3), {.name = "b"}, kSecond);
    EXPECT_EQ(clipNames(doc), (Names{"a_3", "b", "b_3", "a", "a_2", "b_2"}));
}

TEST(Markers, GetNamesOfTheirOwn) {
    Frame frame;
    edit::addBox(frame, "hit", {0, 0, 1, 1});
    const edit::Marker second = edit::addBox(frame, "hit", {0, 0, 2, 2});
    edit::moveMarker(frame, second, {3, 4});
    edit::removeMarker(frame, {edit::Marker::Type::Box, 0});
    edit::removeMarker(frame, {edit::Marker::Type::Point, 0});
    EXPECT_TRUE(frame.boxes == (std::vector{Box{.name = "hit_2", .rect = {3, 4, 2, 2}}}));
    EXPECT_FALSE(edit::exists(frame, second));
}

TEST(Markers, CopiesLieOnTheSamePartOfThePicture) {
    Document doc = tuned(rowsOfClips({"a"}, 3), frames({1}));
    doc = edit::updateFrames(doc, frames({2}), [](Frame& frame) { edit::moveFrame(frame, {10, 1}); });
    doc = edit::updateFrames(doc, frames({3}), [](Frame& frame) { edit::setFlipX(frame, true); });
    doc = edit::copyMarkers(doc, frameOf(doc, 0), {edit::Marker::Type::Box, 0}, frames());
    EXPECT_EQ(frameOf(doc, 1).boxes.at(0).rect, (Rect{12, -9, 5, 4}));
    EXPECT_EQ(frameOf(doc, 2).boxes.at(0).rect, (Rect{-7, -10, 5, 4}));
    EXPECT_TRUE(frameOf(doc, 1).points.empty());

    const Frame nameless{.boxes = {{.rect = {0, 0, 1, 1}}, {.rect = {5, 5, 1, 1}}}};
    doc = edit::copyMarkers(doc, nameless, {}, frames());
    EXPECT_EQ(frameOf(doc, 0).boxes.size(), 3);
    EXPECT_TRUE(edit::copyMarkers(doc, nameless, {}, frames()) == doc);
}

TEST(Markers, AnEventMovesBetweenFrames) {
    const Document doc = tuned(rowsOfClips({"a"}, 2), frames());
    const Document moved = edit::moveEvent(doc, kFirst, FrameId{1}, 0, FrameId{2});
    EXPECT_EQ(frameOf(moved, 0).events, Names{});
    EXPECT_EQ(frameOf(moved, 1).events, Names(2, "swing"));
    for (const int missing : {-1, 1})
        EXPECT_TRUE(edit::moveEvent(doc, kFirst, FrameId{1}, missing, FrameId{2}) == doc);
}

TEST(Limits, NoEditLeavesWhatCouldNotBeOpened) {
    Document doc = edit::updateFrames(tuned(rowsOfClips({"a"}, 1), frames()), frames(), [](Frame& frame) {
        edit::moveFrame(frame, {5 * kMaxCoordinate, 0});
        frame.boxes.push_back({.rect = {4, 4, -3, INT32_MIN}});
    });
    EXPECT_EQ(frameOf(doc, 0).offset.x, kMaxCoordinate);
    EXPECT_EQ(frameOf(doc, 0).points[0].at.x, kMaxCoordinate);
    EXPECT_EQ(frameOf(doc, 0).boxes[0].rect.right(), kMaxCoordinate);
    EXPECT_EQ(frameOf(doc, 0).boxes[1].rect, (Rect{1, -kMaxCoordinate, 3, kMaxCoordinate}));
    doc = edit::updateClips(doc, {kFirst}, [](Clip& clip) { clip.playback = {.passes = -1, .speed = 0}; });
    EXPECT_TRUE(doc.clips[0]->playback == Playback{.speed = kMinSpeed});
}

TEST(Placing, MarkersMoveWithTheArt) {
    const Document doc =
        edit::updateFrames(tuned(rowsOfClips({"a"}, 1), frames()), frames(), [](Frame& frame) {
            edit::moveFrame(frame, {10, 0});
            edit::setFlipX(frame, true);
            edit::setFlipX(frame, true);
            edit::setFlipY(frame, true);
        });
    EXPECT_EQ(frameOf(doc, 0).boxes[0].rect, (Rect{3, 6, 5, 4}));
    EXPECT_EQ(frameOf(doc, 0).points[0].at, (Point{4, 8}));
    EXPECT_EQ(frameOf(edit::moveOrigins(doc, frames({1}), {2, -1}), 0).points[0].at, (Point{6, 7}));
    const Document centred =
        edit::anchorOrigins(tuned(rowsOfClips({"a"}, 1), frames()), frames({1}), {0.5, 0.5});
    EXPECT_EQ(centred.sprites.find(SpriteId{1})->origin, (Vec2{8, 8}));
    EXPECT_EQ(frameOf(centred, 0).points[0].at, (Point{6, 0}));
}

TEST(Placing, ATweenGoesByTime) {
    Document doc = edit::updateFrames(rowsOfClips({"gem"}, 4), frames({4}),
                                      [](Frame& frame) { frame.offset = {52, 0}; });
    doc = edit::tweenOffsets(edit::setDuration(doc, frames({2}), 200ms), frames(), edit::Easing::Even);
    Numbers offsets;
    for (const Frame& frame : doc.clips[0]->frames) offsets.push_back(frame.offset.x);
    EXPECT_EQ(offsets, (Numbers{0, 13, 39, 52}));
}

TEST(Facings, AreGuessedFromNames) {
    EXPECT_EQ(stancesGuessedFrom({"walk_left", "Run Down-Right", "AimNE", "AimS", "hero.idle.north",
                                  "hero_idle_side", "hero_idle_up"}),
              (Names{"walk:left", "Run:down_right", "Aim:up_right", "Aim:down", "hero.idle:up",
                     "hero_idle:right", "hero_idle:up"}));
    EXPECT_EQ(stancesGuessedFrom({"left_walk", "down_left_walk", "UpWalk", "DownWalk"}),
              (Names{"walk:left", "walk:down_left", "Walk:up", "Walk:down"}));
    const Names ordinary{"sit_down", "power_up", "upright",   "bright",     "left",
                         "_left",    "",         "back_flip", "front_flip", "left_hook"};
    EXPECT_EQ(stancesGuessedFrom(ordinary), Names(ordinary.size(), ":"));
}

TEST(Facings, AreSetForSeveralRowsAtOnce) {
    Document doc = rowsOfClips({"walk", "row"}, 1);
    doc.stage = Stage{.walk = "walk"};
    doc = edit::setFacings(doc, {kFirst, kSecond}, "walk", {Facing::Left, Facing::Right});
    doc = edit::setFacings(doc, {kFirst, kSecond}, "walk", {Facing::Right, Facing::Left});
    EXPECT_EQ(clipNames(doc), (Names{"walk_right", "walk_left"}));
    EXPECT_EQ(doc.stage->walk, "walk");
    EXPECT_EQ(edit::setFacings(doc, {kFirst}, "rest", {Facing::None}).clips[0]->name, "rest");
    const Clip freed = edit::setFacings(doc, {kFirst}, "", {Facing::Up}).clips[0];
    EXPECT_EQ(std::tuple(freed.name, freed.state, freed.facing), std::tuple("walk_right", "", Facing::None));
}

TEST(Mirrors, TurnEverythingRound) {
    const Document doc =
        edit::addMirrors(edit::updateFrames(tuned(rowsOfClips({"hit"}, 2), frames()), frames(),
                                            [](Frame& frame) { frame.offset = {3, 1}; }),
                         {kFirst});
    EXPECT_EQ(clipNames(doc), (Names{"hit", "hit_left"}));
    const Frame& frame = frameOf(doc, 0, kSecond);
    EXPECT_TRUE(frame.flipX);
    EXPECT_EQ(frame.offset, (Point{-3, 1}));
    EXPECT_EQ(frame.boxes[0].rect, (Rect{-7, -10, 5, 4}));
    EXPECT_EQ(frame.points[0].at, (Point{-6, -8}));
    EXPECT_TRUE(edit::addMirrors(doc, {kFirst}) == doc);
    EXPECT_TRUE(edit::addMirrors(doc, {kSecond}) == doc);
}

TEST(Mirrors, TakeThePlaceOfTheOppositeFacing) {
    const Document rows = rowsOfClips({"walk_right", "walk_left", "walk_up"}, 2);
    const Document doc = edit::addMirrors(rows, {kFirst});
    EXPECT_EQ(clipNames(doc), clipNames(rows));
    EXPECT_EQ(spriteNumbers(doc, kSecond), (Numbers{1, 2}));
    EXPECT_TRUE(edit::addMirrors(rows, {kThird}) == rows);
}

TEST(Mirrors, FollowAnEditOfEitherSide) {
    const Document start = edit::addMirrors(rowsOfClips({"hit"}, 3), {kFirst});
    const Document doc = edit::syncMirrors(start, edit::removeFrames(tuned(start, frames({2})), frames({1})));
    EXPECT_EQ(millis(doc, kSecond), (Millis{250, 100}));
    const auto nudge = [](Frame& frame) { edit::moveFrame(frame, {1, 0}); };
    EXPECT_EQ(frameOf(edit::syncMirrors(doc, edit::updateFrames(doc, {{kSecond}}, nudge)), 0).boxes[0].rect.x,
              1);
    const Document both = edit::syncMirrors(doc, edit::updateFrames(doc, {{kFirst, kSecond}}, nudge));
    EXPECT_EQ(frameOf(both, 0, kSecond).offset.x, -1) << "the source decides";
    EXPECT_TRUE(edit::syncMirrors(doc, doc).clips[1].sharesWith(doc.clips[1]));

    const Document rows = rowsOfClips({"a", "b"}, 2);
    const Document linked = edit::syncMirrors(
        rows, edit::updateClips(rows, {kSecond}, [](Clip& clip) { clip.mirrorOf = kFirst; }));
    EXPECT_EQ(spriteNumbers(linked, kSecond), (Numbers{1, 2}));
}

TEST(Mirrors, GoOnToTheMirroredNextClip) {
    const Document rows = withNext(rowsOfClips({"hit_right", "idle_right", "fall"}, 1), kFirst, "idle_right");
    EXPECT_EQ(edit::addMirrors(edit::addMirrors(rows, {kSecond}), {kFirst}).clipNamed("hit_left")->next,
              "idle_left");
    Document doc = edit::addMirrors(edit::addMirrors(rows, {kFirst}), {kSecond});
    const ClipId mirror = doc.clipNamed("hit_left")->id;
    EXPECT_EQ(doc.clip(mirror)->next, "idle_left");
    EXPECT_EQ(edit::syncMirrors(doc, withNext(doc, kFirst, "fall")).clip(mirror)->next, "fall");
    doc = withNext(doc, mirror, "fall");
    EXPECT_EQ(edit::syncMirrors(doc, withNext(doc, kFirst, "")).clip(mirror)->next, "fall")
        << "its own choice stays";
}

TEST(Clips, MirroringManyIsMirroringEachInTurn) {
    const Names pool{"run",  "run_right",   "run_left", "hit", "hit_left",
                     "idle", "idle_left_2", "up_walk",  "die"};
    std::mt19937 random(3);
    for (int round = 0; round < 100; ++round) {
        Names names = pool;
        std::ranges::shuffle(names, random);
        Document inTurn = rowsOfClips(names, 1);
        std::vector<ClipId> sources;
        for (int id = 1; id <= std::ssize(names); ++id) {
            inTurn = withNext(inTurn, ClipId{id}, names[random() % names.size()]);
            sources.push_back(static_cast<ClipId>(random() % names.size() + 1));
        }
        const Document atOnce = edit::addMirrors(inTurn, sources);
        for (const ClipId source : sources) inTurn = edit::addMirrors(inTurn, {source});
        ASSERT_TRUE(atOnce == inTurn) << round;
    }
}

TEST(Markers, OfAMirrorAreSharedUntilThoseOfItsSourceChange) {
    const auto mark = [](Frame& frame) { edit::addBox(frame, "hit", {1, 0, 2, 2}); };
    const Document start =
        edit::addMirrors(edit::updateFrames(rowsOfClips({"hit"}, 1), {{kFirst}}, mark), {kFirst});
    const Document retimed = edit::syncMirrors(start, edit::setDuration(start, {{kFirst}}, 30ms));
    EXPECT_EQ(frameOf(retimed, 0, kSecond).duration, 30ms);
    EXPECT_TRUE(frameOf(retimed, 0, kSecond).boxes.sharesWith(frameOf(start, 0, kSecond).boxes));

    const auto rename = [](Frame& frame) { frame.boxes[0].name = "fist"; };
    const Document renamed = edit::syncMirrors(retimed, edit::updateFrames(retimed, {{kFirst}}, rename));
    EXPECT_EQ(frameOf(renamed, 0, kSecond).boxes[0].name, "fist");
    EXPECT_EQ(frameOf(renamed, 0, kSecond).boxes[0].rect, (Rect{-3, 0, 2, 2}));
}

TEST(Markers, AreSharedByARetimedFrameUntilTheyChange) {
    const Document marked = edit::updateFrames(rowsOfClips({"hit"}, 1), {{kFirst}}, [](Frame& frame) {
        edit::addBox(frame, "hit", {0, 0, 2, 2});
        edit::addPoint(frame, {1, 1});
    });
    const Document retimed = edit::setDuration(marked, {{kFirst}}, 30ms);
    EXPECT_TRUE(frameOf(retimed, 0).boxes.sharesWith(frameOf(marked, 0).boxes));
    EXPECT_TRUE(frameOf(retimed, 0).points.sharesWith(frameOf(marked, 0).points));

    const Document moved = edit::updateFrames(retimed, {{kFirst}}, [](Frame& frame) {
        frame.boxes[0].rect.x = 5;
        for (NamedPoint& point : frame.points) point.at.x = 7;
    });
    EXPECT_EQ(frameOf(moved, 0).boxes[0].rect.x, 5);
    EXPECT_EQ(frameOf(moved, 0).points[0].at.x, 7);
    EXPECT_EQ(frameOf(marked, 0).boxes[0].rect.x, 0);
    EXPECT_EQ(frameOf(marked, 0).points[0].at.x, 1);
}

}  // namespace
}  // namespace flipsheet::test
