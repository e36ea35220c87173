#include <flipsheet/player.hpp>

#include <cmath>
#include <set>

#include "core/base/durations.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/hits.hpp"
#include "core/edit/motion.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/spans.hpp"
#include "core/edit/timing.hpp"
#include "core/model/to_runtime.hpp"
#include "tests/core/edit/edits.hpp"
#include "tests/support/property.hpp"

namespace flipsheet::test {
namespace {

const Ticks kGameFrame = gameFrames(1, 60);

edit::FrameSelection anyFramesOf(const Document& doc) {
    edit::FrameSelection selection{{kFirst}};
    for (const Frame& frame : doc.clip(kFirst)->frames)
        if (anyBelow(2) == 0) selection.frames.push_back(frame.id);
    return selection;
}

edit::Easing anyEasing() {
    return static_cast<edit::Easing>(anyBelow(static_cast<int>(edit::kEasingNames.size())));
}

Span anySpanOf(const Document& doc) {
    const int length = static_cast<int>(authoredLength(*doc.clip(kFirst)) / kGameFrame);
    const int from = anyBelow(length);
    return {anyOf({"cancel", "armour"}), kGameFrame * from,
            kGameFrame * (from + 1 + anyBelow(length - from))};
}

// Every time in it is a whole number of game frames.
Document anyMove() {
    Document doc = edit::updateFrames(rowsOfClips({"move"}, 2 + anyBelow(5)), frames(), [](Frame& frame) {
        frame.duration = kGameFrame * (1 + anyBelow(8));
        frame.motion = toVec2({anyBelow(21) - 10, anyBelow(5) - 2});
        frame.offset = {anyBelow(9) - 4, anyBelow(9) - 4};
        frame.points = {{"hand", {anyBelow(9), -8}}};
        if (anyBelow(2) == 0) frame.boxes = {{.name = "fist", .rect = {anyBelow(9), -9, 4, 4}}};
        if (anyBelow(3) == 0) frame.events = {"swing"};
    });
    for (int count = anyBelow(4); count >= 0; --count) doc = edit::addSpan(doc, kFirst, anySpanOf(doc));
    return edit::updateClips(doc, {kFirst}, [](Clip& clip) {
        clip.playback = {.mode = anyOf({Mode::Loop, Mode::Once}),
                         .reverse = anyBelow(2) == 0,
                         .loopStart = anyBelow(static_cast<int>(clip.frames.size()))};
    });
}

void requireOrderlyPieces(const Frame& frame) {
    const SpanPiece* earlier = nullptr;
    for (const SpanPiece& piece : frame.spans) {
        REQUIRE(piece.from >= Ticks{0} && piece.from < piece.to && piece.to <= frame.duration);
        REQUIRE(earlier == nullptr || earlier->name < piece.name ||
                (earlier->name == piece.name && earlier->to < piece.from));
        earlier = &piece;
    }
}

const Frame& sameFrameIn(const Document& doc, const Frame& frame, ClipId clip = kFirst) {
    return frameOf(doc, indexOf(*doc.clip(clip), frame.id), clip);
}

// Whether a span of that name has the frame's start, its end, and any part of it.
std::array<bool, 3> coverOf(const Frame& frame, std::string_view name) {
    std::array<bool, 3> cover{};
    for (const SpanPiece& piece : frame.spans)
        if (piece.name == name)
            cover = {cover[0] || piece.from == Ticks{0}, piece.to == frame.duration, true};
    return cover;
}

TEST(FightProperties, SpansCoverWhatWasAddedAndNotRemoved) {
    checkProperty([] {
        Document doc = edit::updateFrames(anyMove(), frames(), [](Frame& frame) { frame.spans.clear(); });
        std::set<std::pair<std::string, Ticks>> wanted, found;
        for (int edits = 0; edits < 8; ++edits) {
            const Span span = anySpanOf(doc);
            const bool adds = anyBelow(3) > 0;
            doc = adds ? edit::addSpan(doc, kFirst, span) : edit::removeSpan(doc, kFirst, span);
            for (Ticks time = span.from; time < span.to; time += kGameFrame)
                adds ? void(wanted.emplace(span.name, time)) : void(wanted.erase({span.name, time}));
            edit::forEachFrame(doc, frames(), requireOrderlyPieces);
        }
        for (const Span& span : spansOf(*doc.clip(kFirst)))
            for (Ticks time = span.from; time < span.to; time += kGameFrame) found.emplace(span.name, time);
        REQUIRE(found == wanted);
    });
}

TEST(FightProperties, SpansAndMotionFollowTheirFramesThroughReordering) {
    checkProperty([] {
        const Document before = anyMove();
        Document doc = edit::moveFrames(before, anyFramesOf(before), anyBelow(7));
        doc = edit::reverseFrames(doc, anyFramesOf(doc));
        doc = edit::insertFrames(doc, kFirst, anyBelow(7), edit::copyFrames(doc, anyFramesOf(doc)));
        for (const Frame& frame : doc.clip(kFirst)->frames) {
            const Frame& original = frameOf(before, static_cast<int>(frame.sprite) - 1);
            REQUIRE(frame.spans == original.spans && frame.motion == original.motion);
        }
    });
}

TEST(FightProperties, SpansAndMotionFollowTheirFramesThroughEveryRetiming) {
    checkProperty(
        [] {
            const Document before = anyMove();
            const edit::FrameSelection some = anyFramesOf(before);
            const Ticks snap = anyOf({kGameFrame, fromMillis(1)});
            const Ticks time = snap * (1 + anyBelow(snap == kGameFrame ? 30 : 500));
            for (const Document& doc :
                 {edit::setDuration(before, some, time), edit::tradeTime(before, kFirst, FrameId{1}, time),
                  edit::fitToLength(before, some, time, snap),
                  edit::scaleDurations(before, some, anyOf({0.3, 0.5, 1.5, 4.0}), snap),
                  edit::spreadDurations(before, some, anyEasing(), snap)})
                for (const Frame& frame : doc.clip(kFirst)->frames) {
                    const Frame& old = sameFrameIn(before, frame);
                    REQUIRE(frame.motion == old.motion && frame.spans.empty() == old.spans.empty());
                    if (frame.duration == Ticks{0}) continue;
                    requireOrderlyPieces(frame);
                    for (const std::string_view name : {"cancel", "armour"}) {
                        const auto was = coverOf(old, name), is = coverOf(frame, name);
                        REQUIRE((is[0] || !was[0]) && (is[1] || !was[1]) && is[2] == was[2]);
                    }
                    for (const SpanPiece& piece : frame.spans)
                        for (const Ticks edge : {piece.from, piece.to})
                            REQUIRE(edge == frame.duration || edge % kGameFrame == Ticks{0});
                }
        },
        400);
}

TEST(FightProperties, AnEditOfAMirrorIsTheMirrorOfThatEdit) {
    checkProperty([] {
        const Document single = anyMove();
        const Document before = edit::syncMirrors(single, edit::addMirrors(single, {kFirst}));
        const Span span = anySpanOf(before);
        const Ticks cut = kGameFrame * anyBelow(9);
        const double distance = anyBelow(50);
        const auto edited = [&](ClipId clip, double way) {
            Document doc = edit::splitFrame(edit::addSpan(before, clip, span), clip, cut);
            doc = edit::setDistance(doc, {{clip}}, &Vec2::x, way * distance, edit::Easing::Out);
            return edit::syncMirrors(before, edit::offsetsToMotion(doc, {clip}));
        };
        const Document doc = edited(kSecond, -1);
        REQUIRE(doc.clips == edited(kFirst, 1).clips);
        for (const Frame& frame : doc.clip(kFirst)->frames) {
            const Frame& other = sameFrameIn(doc, frame, kSecond);
            REQUIRE(other.spans == frame.spans && other.motion == Vec2{-frame.motion.x, frame.motion.y});
        }
    });
}

TEST(FightProperties, AGameCannotTellASplitFrameFromAWholeOne) {
    checkProperty([] {
        const Document whole = anyMove();
        const Ticks length = authoredLength(*whole.clip(kFirst));
        Document split = whole;
        for (int cuts = 0; cuts < 3; ++cuts)
            split =
                edit::splitFrame(split, kFirst, kGameFrame * anyBelow(static_cast<int>(length / kGameFrame)));
        edit::forEachFrame(split, frames(), requireOrderlyPieces);
        REQUIRE(hitsOf(*split.clip(kFirst)).size() == hitsOf(*whole.clip(kFirst)).size());

        struct Game {
            explicit Game(const Document& doc)
                : animations({}, {toRuntime(doc, *doc.clip(kFirst))}), player(animations) {
                player.play("move");
            }
            runtime::Animations animations;
            runtime::Player player;
            runtime::Displacement gone{};
            int events = 0;
        };
        Game one(whole), other(split);
        for (Ticks time{0}; time < 3 * length; time += kGameFrame) {
            for (Game* game : {&one, &other})
                game->gone =
                    game->gone +
                    game->player.advance(kGameFrame, [&](const std::string&) { ++game->events; }).motion();
            const Frame &shown = frameOf(whole, one.player.frameIndex()),
                        &half = frameOf(split, other.player.frameIndex());
            REQUIRE(shown.sprite == half.sprite && shown.boxes == half.boxes && shown.points == half.points);
            REQUIRE(one.events == other.events);
            REQUIRE(std::hypot(one.gone.x - other.gone.x, one.gone.y - other.gone.y) < 0.03);
            for (const char* name : {"cancel", "armour"})
                REQUIRE(one.player.inSpan(name) == other.player.inSpan(name));
        }
    });
}

TEST(FightProperties, ASpreadDistanceAddsUpExactly) {
    checkProperty([] {
        const Document before = anyMove();
        const edit::FrameSelection some = anyFramesOf(before);
        const double distance = (anyBelow(20'001) - 10'000) / 100.0;
        const Document doc = edit::setDistance(before, some, &Vec2::x, distance, anyEasing());
        REQUIRE(edit::distanceOf(*doc.clip(kFirst), some) ==
                Vec2{distance, edit::distanceOf(*before.clip(kFirst), some).y});
        const Document still = edit::updateFrames(before, some, [](Frame& frame) { frame.motion = {}; });
        edit::forEachFrame(edit::setDistance(still, some, &Vec2::x, distance, anyEasing()), some,
                           [&](const Frame& frame) { REQUIRE(frame.motion.x * distance >= 0); });
    });
}

// Of the picture, the point and any box, as each frame begins.
std::vector<Vec2> placesInTheWorld(const Document& doc) {
    const Schedule schedule = scheduleOf(*doc.clip(kFirst));
    std::vector<Vec2> places;
    Vec2 character;
    for (const Step& step : schedule.steps()) {
        const Frame& frame = frameOf(doc, step.frame);
        places.push_back(character + toVec2(frame.offset));
        places.push_back(character + toVec2(frame.points[0].at));
        for (const Box& box : frame.boxes) places.push_back(character + toVec2(box.rect.corner()));
        character = character + frame.motion;
    }
    return places;
}

TEST(FightProperties, OffsetsBecomeMotionAndBackWithNothingMovingInTheWorld) {
    checkProperty([] {
        const Document before = anyMove();
        const Document moving = edit::offsetsToMotion(before, {kFirst});
        const Document still = edit::motionToOffsets(before, {kFirst});
        REQUIRE(placesInTheWorld(moving) == placesInTheWorld(before));
        REQUIRE(placesInTheWorld(still) == placesInTheWorld(before));
        edit::forEachFrame(moving, frames(),
                           [&](const Frame& frame) { REQUIRE(frame.offset == frameOf(moving, 0).offset); });
        edit::forEachFrame(still, frames(), [](const Frame& frame) { REQUIRE(frame.motion == Vec2{}); });
        REQUIRE(edit::motionToOffsets(edit::offsetsToMotion(still, {kFirst}), {kFirst}) == still);
    });
}

}  // namespace
}  // namespace flipsheet::test
