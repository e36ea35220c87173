#include "core/base/durations.hpp"
#include "core/base/limits.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/hits.hpp"
#include "core/edit/markers.hpp"
#include "core/edit/motion.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/played_time.hpp"
#include "core/edit/renaming.hpp"
#include "core/edit/spans.hpp"
#include "core/edit/timing.hpp"
#include "tests/core/edit/edits.hpp"

namespace flipsheet::test {
namespace {

using Spans = std::vector<Span>;
using Runs = std::vector<BoxRun>;
using Distances = std::vector<double>;
using HitValues = std::vector<edit::HitValue>;

Ticks at60(double count) {
    return gameFrames(count, 60);
}

Span spanAt60(const std::string& name, double from, double to) {
    return {name, at60(from), at60(to)};
}

Spans spansIn(const Document& doc) {
    return spansOf(*doc.clip(kFirst));
}

Distances motionsOf(const Document& doc, double Vec2::* axis = &Vec2::x) {
    Distances distances;
    for (const Frame& frame : doc.clip(kFirst)->frames) distances.push_back(frame.motion.*axis);
    return distances;
}

Document withBoxOn(Document doc, const Numbers& ids, const std::string& kind = "hit",
                   Rect rect = {0, 0, 4, 4}) {
    return edit::drawBox(std::move(doc), frames(ids), kind, [&](const Frame&) { return rect; });
}

Document withDamage(Document doc, int frame, const std::string& damage) {
    return edit::updateHit(std::move(doc), {kFirst, FrameId{frame}, 0},
                           [&](Box& box) { edit::setValue(box, "damage", damage); });
}

Document playedAs(Document doc, Playback playback) {
    return edit::updateClips(std::move(doc), {kFirst}, [&](Clip& clip) { clip.playback = playback; });
}

TEST(SpanEdits, PiecesLieWithinTheirFramesAndJoin) {
    Document doc = edit::addSpan(rowsOfClips({"jab"}, 3), kFirst, spanAt60("cancel", 4, 13));
    EXPECT_EQ(frameOf(doc, 0).spans, (std::vector<SpanPiece>{{"cancel", at60(4), at60(6)}}));
    EXPECT_EQ(frameOf(doc, 2).spans, (std::vector<SpanPiece>{{"cancel", at60(0), at60(1)}}));
    doc = edit::addSpan(doc, kFirst, spanAt60("cancel", 13, 99));
    EXPECT_EQ(frameOf(doc, 2).spans.size(), 1U);
    EXPECT_EQ(spansIn(doc), Spans{spanAt60("cancel", 4, 18)});
    doc = edit::removeSpan(doc, kFirst, spanAt60("cancel", 8, 10));
    EXPECT_EQ(spansIn(doc), (Spans{spanAt60("cancel", 4, 8), spanAt60("cancel", 10, 18)}));
    EXPECT_EQ(edit::refOf(spansIn(doc), spanAt60("cancel", 11, 12)), (edit::SpanRef{"cancel", 1}));
    EXPECT_EQ(edit::unusedSpanName(spansIn(doc)), "invulnerable");
    EXPECT_TRUE(edit::replaceSpan(doc, kFirst, spanAt60("cancel", 4, 8), spanAt60("cancel", 18, 20)) == doc);
}

TEST(SpanEdits, AFrameOfNoDurationStaysWithinItsSpan) {
    const Document plain = edit::setDuration(rowsOfClips({"jab"}, 3), frames({2}), Ticks{0});
    const Document doc = edit::addSpan(plain, kFirst, spanAt60("cancel", 3, 9));
    EXPECT_EQ(spansIn(edit::setDuration(doc, frames({2}), at60(2))), Spans{spanAt60("cancel", 3, 11)});
    EXPECT_TRUE(edit::removeSpan(doc, kFirst, spanAt60("cancel", 3, 9)) == plain);
}

TEST(SpanEdits, RetimingKeepsEdgesOnGameFramesAndLosesNoPiece) {
    const Document doc = edit::addSpan(rowsOfClips({"jab"}, 2), kFirst, spanAt60("cancel", 2, 3));
    EXPECT_EQ(spansIn(edit::setDuration(doc, frames({1}), at60(12))), Spans{spanAt60("cancel", 4, 6)});
    EXPECT_EQ(spansIn(edit::setDuration(doc, frames({1}), at60(2))), Spans{spanAt60("cancel", 1, 2)});
    EXPECT_EQ(spansIn(edit::setDuration(doc, frames({1}), at60(0.5))), Spans{spanAt60("cancel", 0, 0.5)});
}

TEST(SpanEdits, GameFramesAreThoseOfTheClipAsPlayed) {
    const edit::PlayedTime time({.reverse = true, .speed = 2}, at60(21), 60);
    EXPECT_EQ(time.played(spanAt60("a", 13, 19)), spanAt60("a", 1, 4));
    EXPECT_EQ(time.authored(time.fitted(spanAt60("a", 0.8, 4.3))), spanAt60("a", 13, 19));
    EXPECT_EQ(time.fitted(spanAt60("a", 3, 1)), spanAt60("a", 3, 4));
    EXPECT_EQ(time.fitted(spanAt60("a", 50, 60)), spanAt60("a", 10, 10.5));
    EXPECT_EQ(time.moved(spanAt60("a", 1, 4), at60(-9)), spanAt60("a", 0, 3));
}

TEST(Splitting, TheHalfThatPlaysFirstKeepsTheEventsAndTheLoopStart) {
    for (const bool reverse : {false, true}) {
        const Document whole =
            playedAs(tuned(rowsOfClips({"jab"}, 3), frames({2})), {.reverse = reverse, .loopStart = 1});
        const Document doc = edit::splitFrame(whole, kFirst, at60(9));
        EXPECT_EQ(millis(doc), (Distances{100, 50, 200, 100}));
        EXPECT_EQ(frameOf(doc, reverse ? 2 : 1).events, Names{"swing"});
        EXPECT_TRUE(frameOf(doc, reverse ? 1 : 2).events.empty());
        EXPECT_EQ(frameOf(doc, 1).points, frameOf(doc, 2).points);
        EXPECT_EQ(doc.clip(kFirst)->playback.loopStart, 1);
        EXPECT_EQ(hitsOf(*doc.clip(kFirst)), (Runs{{"fist", "hit", 1, 2}}));
        for (const double edge : {0, 6, 27, 40})
            EXPECT_TRUE(edit::splitFrame(whole, kFirst, at60(edge)) == whole);
    }
}

TEST(MotionEdits, ADistanceIsSharedByDurationAndLeavesTheOtherAxis) {
    Document doc = edit::setDuration(rowsOfClips({"lunge"}, 3), frames({2}), at60(12));
    doc = edit::setDistance(doc, frames({1}), &Vec2::y, -5, edit::Easing::Even);
    doc = edit::setDistance(doc, frames(), &Vec2::x, 24, edit::Easing::Even);
    EXPECT_EQ(motionsOf(doc), (Distances{6, 12, 6}));
    EXPECT_EQ(motionsOf(edit::addMotion(doc, frames({1, 3}), {1, 0}, edit::Easing::Even)),
              (Distances{6.5, 12, 6.5}));
    doc = edit::easeMotion(doc, frames(), edit::Easing::Out);
    EXPECT_EQ(motionsOf(doc), (Distances{9.7, 12.32, 1.98}));
    EXPECT_EQ(motionsOf(doc, &Vec2::y), (Distances{-5, 0, 0}));
    EXPECT_EQ(motionsOf(edit::addMotion(doc, frames({1}), {1e9, 0}, edit::Easing::Even))[0], kMaxCoordinate);
}

TEST(HitEdits, ANewBoxContinuesItsNeighbour) {
    Document doc = withDamage(withBoxOn(rowsOfClips({"jab"}, 6), {2}), 2, "9");
    doc = edit::updateHit(doc, {kFirst, FrameId{2}, 0}, [](Box& box) { box.name = "fist"; });
    doc = withBoxOn(withBoxOn(withBoxOn(doc, {3, 4}, "hit", {1, 1, 9, 9}), {1}), {6});
    EXPECT_EQ(hitsOf(*doc.clip(kFirst)), (Runs{{"fist", "hit", 0, 3}, {"hit", "hit", 5, 5}}));
    EXPECT_EQ(edit::valuesOf(doc, {kFirst, FrameId{4}, 0}), (HitValues{{"damage", "9"}}));
    EXPECT_EQ(frameOf(doc, 3).boxes[0].rect, (Rect{1, 1, 9, 9}));
    EXPECT_EQ(frameOf(withBoxOn(doc, {3}), 2).boxes[1], (Box{.name = "hit", .rect = {0, 0, 4, 4}}));
}

TEST(HitEdits, ValuesThatDifferStayUntilTheyAreTyped) {
    Document doc = withDamage(withBoxOn(rowsOfClips({"jab"}, 3), {}), 1, "5");
    doc = edit::updateFrames(doc, frames({3}),
                             [](Frame& frame) { frame.boxes[0].data = {{"damage", "7"}, {"tip", "1"}}; });
    const edit::BoxRef first{kFirst, FrameId{1}, 0};
    doc = edit::updateHit(doc, first, [](Box& box) { edit::setValue(box, "stun", "12"); });
    EXPECT_EQ(edit::valuesOf(doc, first), (HitValues{{"damage"}, {"stun", "12"}, {"tip"}}));
    EXPECT_EQ(frameOf(doc, 2).boxes[0].data[0].second, "7");
    EXPECT_EQ(edit::valuesOf(withDamage(doc, 2, "6"), first)[0].text, "6");
}

TEST(HitEdits, AHurtBoxStandsForOneFrame) {
    const Document doc = withDamage(withBoxOn(rowsOfClips({"jab"}, 2), {}, "hurt"), 1, "x2");
    EXPECT_TRUE(frameOf(doc, 1).boxes[0].data.empty());
}

TEST(HitEdits, AHitIsResizedMovedAndSeparated) {
    Document doc = withBoxOn(withBoxOn(rowsOfClips({"jab"}, 5), {1}), {2}, "hit", {0, 0, 8, 8});
    const Document moved = edit::resizeHit(doc, {kFirst, FrameId{1}, 0}, 1, 2);
    EXPECT_TRUE(frameOf(moved, 0).boxes.empty());
    EXPECT_EQ((Numbers{frameOf(moved, 1).boxes[0].rect.w, frameOf(moved, 2).boxes[0].rect.w}),
              (Numbers{4, 8}));
    doc = edit::resizeHit(doc, {kFirst, FrameId{1}, 0}, 0, 4);
    EXPECT_EQ(frameOf(doc, 4).boxes, frameOf(doc, 1).boxes);
    doc = edit::separateHit(edit::separateHit(doc, {kFirst, FrameId{3}, 0}), {kFirst, FrameId{5}, 0});
    EXPECT_EQ(hitsOf(*doc.clip(kFirst)),
              (Runs{{"hit", "hit", 0, 1}, {"hit_2", "hit", 2, 3}, {"hit_3", "hit", 4, 4}}));
}

TEST(Renaming, ReachesEveryClipAndFramesThatWait) {
    Document doc = tuned(rowsOfClips({"jab", "hook"}, 2), {{kFirst, kSecond}});
    doc = edit::updateClips(doc, {kSecond}, [](Clip& clip) { clip.dropped.push_back({clip.frames[0]}); });
    doc = edit::addSpan(edit::addSpan(doc, kFirst, spanAt60("a", 0, 3)), kFirst, spanAt60("b", 3, 5));
    EXPECT_EQ(edit::usesOf(doc, edit::Named::Box, "fist"), (edit::NameUses{4, 2}));
    doc = edit::renameEverywhere(doc, edit::Named::Box, "fist", "glove");
    doc = edit::renameEverywhere(doc, edit::Named::Kind, "hit", "grab");
    doc = edit::renameEverywhere(doc, edit::Named::Point, "hand", "grip");
    doc = edit::renameEverywhere(doc, edit::Named::Span, "a", "b");
    EXPECT_EQ(edit::namesOf(doc, edit::Named::Box), Names{"glove"});
    EXPECT_EQ(edit::namesOf(doc, edit::Named::Kind), Names{"grab"});
    EXPECT_EQ(doc.clip(kSecond)->dropped[0].frame.points[0].name, "grip");
    EXPECT_EQ(frameOf(doc, 0).spans, (std::vector<SpanPiece>{{"b", at60(0), at60(5)}}));
}

TEST(Renaming, ASoundFollowsItsEventUnlessTheNewNameHasOne) {
    Document doc = tuned(rowsOfClips({"jab"}, 2), frames());
    doc = edit::updateFrames(doc, frames({1}), [](Frame& frame) { frame.events.emplace_back("thud"); });
    doc.sounds = {{"swing", "/sfx/swing.wav"}, {"thud", "/sfx/thud.wav"}};
    const Document renamed = edit::renameEverywhere(doc, edit::Named::Event, "swing", "whoosh");
    EXPECT_EQ(renamed.soundOf("swing"), nullptr);
    EXPECT_EQ(renamed.soundOf("whoosh")->path, "/sfx/swing.wav");
    const Document merged = edit::renameEverywhere(doc, edit::Named::Event, "swing", "thud");
    EXPECT_EQ(merged.sounds, (std::vector<Sound>{{"thud", "/sfx/thud.wav"}}));
    EXPECT_EQ(frameOf(merged, 0).events, Names{"thud"});

    doc = edit::syncMirrors(doc, edit::addMirrors(doc, {kFirst}));
    EXPECT_NE(edit::renameEvent(doc, kFirst, FrameId{2}, 0, "whoosh").soundOf("swing"), nullptr);
    EXPECT_EQ(edit::renameEvent(doc, kFirst, FrameId{1}, 1, "").soundOf("thud"), nullptr);
}

TEST(Motion, ANewDistanceKeepsTheShapeOfALungeOrAJump) {
    const auto reshaped = [](std::vector<double> motions, double distance) {
        Document doc = rowsOfClips({"a"}, 4);
        for (int id = 1; id <= 4; ++id)
            doc = edit::updateFrames(doc, frames({id}),
                                     [&](Frame& frame) { frame.motion.x = motions[id - 1]; });
        doc = edit::setDistance(doc, frames(), &Vec2::x, distance, edit::Easing::Even);
        for (int place = 0; place < 4; ++place) motions[place] = doc.clips[0]->frames[place]->motion.x;
        return motions;
    };
    EXPECT_EQ(reshaped({0, 14, 7, 3}, 30), (std::vector<double>{0, 17.5, 8.75, 3.75}));
    EXPECT_EQ(reshaped({-6, -2, 2, 6}, 4), (std::vector<double>{-5, -1, 3, 7}));
}

}  // namespace
}  // namespace flipsheet::test
