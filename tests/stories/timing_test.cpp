#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

// What the preview shows in the middle of each of some equal steps.
Texts positionsEvery(Artist& artist, Ticks step, int count) {
    artist.presses("Home");
    artist.presses("Space");
    artist.waits(step / 2);
    Texts shown;
    for (int taken = 0; taken < count; ++taken) {
        shown.push_back(artist.reads("Preview/Position").substr(0, 1));
        artist.waits(step);
    }
    return shown;
}

TEST(Timing, HoldingTheImpactFrameIsOneUndoStep) {
    Artist artist;
    dropKnight(artist);

    artist.drags("Timeline/Frame 3/End", "Timeline/Frame 4/End");
    EXPECT_EQ(artist.reads("Inspector/Duration"), "200 ms");

    artist.presses("Home");
    artist.presses("Space");
    artist.waits(350ms);
    EXPECT_EQ(artist.reads("Preview/Position"), "3 / 4");

    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.reads("Inspector/Duration"), "100 ms");
    EXPECT_EQ(artist.tab().session.history().undoable(), nullptr);
}

TEST(Timing, EscapeDiscardsADrag) {
    Artist artist;
    dropKnight(artist);
    artist.startsDragging("Timeline/Frame 1/End", "Timeline/Frame 3/End");
    EXPECT_EQ(artist.reads("Timeline/Frame 1"), "300 ms");
    artist.presses("Escape");
    artist.letsGo();
    EXPECT_EQ(artist.reads("Timeline/Frame 1"), "100 ms");
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
}

TEST(Timing, ModesPlayAsTheManualSays) {
    Artist artist;
    dropKnight(artist, 3);
    EXPECT_EQ(positionsEvery(artist, 100ms, 6), (Texts{"1", "2", "3", "1", "2", "3"}));
    artist.clicks("Timeline/Ping-pong");
    EXPECT_EQ(positionsEvery(artist, 100ms, 6), (Texts{"1", "2", "3", "2", "1", "2"}));
    artist.clicks("Clips/knight");
    artist.enters("Inspector/Repeat", "2");
    EXPECT_EQ(positionsEvery(artist, 100ms, 7), (Texts{"1", "2", "3", "2", "1", "1", "1"}));
    artist.clicks("Timeline/Play Once");
    artist.enters("Timeline/Speed", "2");
    EXPECT_EQ(positionsEvery(artist, 50ms, 5), (Texts{"1", "2", "3", "3", "3"}));
}

TEST(Timing, SlowMotionIsNoEdit) {
    Artist artist;
    dropKnight(artist);
    artist.clicks("Timeline/Slow Motion");
    EXPECT_EQ(positionsEvery(artist, 200ms, 3), (Texts{"1", "2", "3"}));
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
}

TEST(Timing, OneTypedValueGoesToEverySelectedFrame) {
    Artist artist;
    dropKnight(artist, 5);
    artist.clicks("Timeline/Frame 2");
    artist.clicks("Timeline/Frame 4", kShift);
    artist.enters("Inspector/Duration", "0,25s");
    EXPECT_EQ(artist.durations(), (Texts{"100 ms", "250 ms", "250 ms", "250 ms", "100 ms"}));
    artist.clicks("Timeline/Frame 5", kCtrl);
    EXPECT_EQ(artist.reads("Inspector/Duration"), "Mixed");
    artist.enters("Inspector/Frame rate", "20");
    EXPECT_EQ(artist.durations(), (Texts{"100 ms", "50 ms", "50 ms", "50 ms", "50 ms"}));
}

TEST(Timing, AHalfTypedValueGoesToTheFrameItWasTypedFor) {
    Artist artist;
    dropKnight(artist);
    artist.clicks("Timeline/Frame 1");
    artist.clicks("Inspector/Duration");
    artist.types("70");
    artist.clicks("Timeline/Frame 3");
    EXPECT_EQ(artist.durations(), (Texts{"70 ms", "100 ms", "100 ms", "100 ms"}));
    EXPECT_EQ(artist.reads("Inspector/Selected"), "Frame 3 of 4");
}

TEST(Timing, AWrongDurationIsExplainedAndChangesNothing) {
    Artist artist;
    dropKnight(artist);
    artist.clicks("Timeline/Frame 1");
    for (const char* typed : {"soon", "-5", "2h"}) {
        artist.enters("Inspector/Duration", typed);
        EXPECT_TRUE(contains(artist.reads("Notice"), typed)) << artist.reads("Notice");
        EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
    }
}

TEST(Timing, FramesKeepTheirDurationsThroughReorderCopyAndUndo) {
    Artist artist;
    dropKnight(artist);
    artist.clicks("Timeline/Frame 1");
    artist.enters("Inspector/Duration", "60");
    artist.drags("Timeline/Frame 1", "Timeline/Frame 3/End");
    EXPECT_EQ(columnsOf(artist, "knight"), (Numbers{32, 64, 0, 96}));
    artist.presses("Ctrl+C");
    artist.clicks("Timeline/Frame 4");
    artist.presses("Ctrl+V");
    artist.presses("Ctrl+D");
    const Texts six{"100 ms", "100 ms", "60 ms", "100 ms", "60 ms", "60 ms"};
    EXPECT_EQ(artist.durations(), six);

    artist.clicks("Timeline/Frame 3");
    artist.presses("Delete");
    EXPECT_EQ(columnsOf(artist, "knight"), (Numbers{32, 64, 96, 0, 0}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.durations(), six);
    artist.presses("Ctrl+A");
    artist.presses("Shift+R");
    EXPECT_EQ(columnsOf(artist, "knight"), (Numbers{0, 0, 96, 0, 64, 32}));
}

TEST(Timing, AFrameOfNoDurationCanStillBePicked) {
    Artist artist;
    dropKnight(artist, 3);
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Duration", "0");
    EXPECT_EQ(positionsEvery(artist, 100ms, 3), (Texts{"1", "3", "1"}));
    artist.clicks("Timeline/Frame 2");
    EXPECT_EQ(artist.reads("Inspector/Duration"), "0 ms");
}

TEST(Timing, ScrubbingSteppingAndGoingToAFrame) {
    Artist artist;
    dropKnight(artist);
    artist.clicks(
        Vec2{artist.areaOf("Timeline/Frame 3").centre().x, artist.areaOf("Timeline/Ruler").centre().y});
    EXPECT_EQ(artist.reads("Preview/Position"), "3 / 4");
    EXPECT_EQ(artist.reads("Timeline/State"), "paused");
    artist.presses(".");
    artist.presses(".");
    EXPECT_EQ(artist.reads("Preview/Position"), "1 / 4");
    artist.presses("Ctrl+G");
    artist.types("2");
    artist.presses("Enter");
    EXPECT_EQ(artist.reads("Preview/Position"), "2 / 4");
}

TEST(Timing, TheDialogPreviewsAndKeepsTheTotalExact) {
    Artist artist;
    dropKnight(artist, 6);
    artist.presses("Ctrl+T");
    artist.clicks("Timing/Way/Spread");
    artist.chooses("Timing/Easing", "Ease in");
    EXPECT_TRUE(artist.sees("Timing/Curve"));
    EXPECT_GT(artist.clip("knight").frames.front()->duration, artist.clip("knight").frames.back()->duration);
    EXPECT_EQ(artist.reads("Timing/Total"), "Total 600 ms");
    artist.presses("Escape");
    EXPECT_EQ(artist.durations(), Texts(6, "100 ms"));

    artist.presses("Ctrl+T");
    artist.enters("Timing/Length", "1s");
    artist.clicks("Timing/Apply");
    EXPECT_EQ(authoredLength(artist.clip("knight")), 1s);
    artist.presses("Ctrl+T");
    artist.clicks("Timing/Way/Scale");
    artist.enters("Timing/Scale", "50");
    artist.presses("Enter");
    EXPECT_EQ(authoredLength(artist.clip("knight")), 500ms);
    EXPECT_EQ(artist.tab().session.history().position(), 2);
}

TEST(Timing, TheLoopStartAndTheNextClipPlay) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "knight_32x32.png", sheetOf({poses(3), poses(2, 9)})));
    artist.runs("A Clip for Each Row");
    const Texts names = clipNamesOf(artist);
    artist.clicks("Clips/" + names[0]);
    artist.enters("Inspector/Loop from", "2");
    EXPECT_EQ(positionsEvery(artist, 100ms, 5), (Texts{"1", "2", "3", "2", "3"}));

    artist.clicks("Clips/" + names[0]);
    artist.clicks("Inspector/Mode/Once");
    artist.chooses("Inspector/Next clip", names[1]);
    positionsEvery(artist, 100ms, 3);
    EXPECT_EQ(artist.reads("Preview/Clip"), names[1]);
}

}  // namespace
}  // namespace flipsheet::test
