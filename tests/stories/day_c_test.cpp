#include <gtest/gtest.h>

#include "core/formats/table.hpp"
#include "core/image/animation.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/support/must.hpp"

// Tuning an attack while the game runs.
namespace flipsheet::test {
namespace {

void openHero(Artist& artist) {
    artist.drops(artist.gets("hero") / "hero.flipsheet");
}

void dropAttack(Artist& artist) {
    dropKnight(artist, 6);
    artist.clicks("Timeline/Unit/frames");
}

TEST(DayC, ARangeLoopsWhileItIsEdited) {
    Artist artist;
    dropAttack(artist);
    artist.clicks("Timeline/Frame 3");
    artist.clicks("Timeline/Frame 4", kShift);
    artist.presses("L");
    artist.enters("Inspector/Duration", "3");
    std::set<std::string> shown;
    for (int step = 0; step < 12; ++step) {
        artist.waits(30ms);
        shown.insert(artist.reads("Preview/Position"));
    }
    EXPECT_EQ(shown, (std::set<std::string>{"3 / 6", "4 / 6"}));
    EXPECT_EQ(artist.clip("knight").frames[2]->duration, 50ms);
}

TEST(DayC, EdgesPushOrTradeWholeGameFrames) {
    Artist artist;
    dropAttack(artist);
    const double gameFrame = artist.areaOf("Timeline/Frame 1").w / 6;
    artist.dragsBy("Timeline/Frame 2/End", {2.2 * gameFrame, 0});
    EXPECT_EQ(artist.durations(), (Texts{"6 f", "8 f", "6 f", "6 f", "6 f", "6 f"}));
    artist.dragsBy("Timeline/Frame 3/End", {-3.9 * gameFrame, 0}, kShift);
    EXPECT_EQ(artist.durations(), (Texts{"6 f", "8 f", "2 f", "10 f", "6 f", "6 f"}));
    artist.clicks("Clips/knight");
    artist.enters("Inspector/Length", "19");
    EXPECT_EQ(artist.durations(), (Texts{"3 f", "4 f", "1 f", "5 f", "3 f", "3 f"}));
}

TEST(DayC, BoxesPointsAndEventsStayWithTheirPicturesAndReachTheGame) {
    Artist artist;
    dropAttack(artist);
    artist.presses("Home");
    artist.clicks("Inspector/Hurt");
    artist.clicks("Inspector/To all");
    artist.clicks("Timeline/Frame 3");
    artist.presses("B");
    artist.drags(artist.onPreview({6, -22}), artist.onPreview({14, -12}));
    artist.drags("Preview/Selected box/Right", artist.onPreview({16, -17}));
    EXPECT_EQ(artist.reads("Preview/Box hit"), "6 -22 10 10");
    for (const auto& [key, value] : {std::pair{"damage", "12"}, std::pair{"knock-back", "3"}}) {
        artist.clicks("Inspector/Add Data");
        artist.types(key);
        artist.presses("Tab");
        artist.types(value);
        artist.presses("Enter");
    }
    artist.clicks("Inspector/To next");
    artist.presses("P");
    artist.clicks(artist.onPreview({5, -15}));
    artist.enters("Inspector/Name", "hand");
    EXPECT_EQ(artist.reads("Timeline/Start-up"), "12 f");
    EXPECT_EQ(artist.reads("Timeline/Active"), "12 f");

    artist.doubleClicks(
        Vec2{artist.areaOf("Timeline/Frame 3").centre().x, artist.areaOf("Timeline/Events").centre().y});
    artist.types("swish");
    artist.presses("Enter");
    artist.clicks("Timeline/Frame 1");
    artist.presses("Ctrl+D");
    EXPECT_EQ(artist.reads("Timeline/Event swish"), "4");
    artist.clicks("Clips/knight");
    EXPECT_EQ((Texts{artist.reads("Inspector/Start-up"), artist.reads("Inspector/Active"),
                     artist.reads("Inspector/Recovery"), artist.reads("Inspector/Total")}),
              (Texts{"18 f", "12 f", "12 f", "42 f"}));

    artist.presses("Home");
    artist.presses("Space");
    artist.waits(250ms);
    EXPECT_FALSE(artist.sees("Preview/Event"));
    artist.waits(100ms);
    EXPECT_EQ(artist.reads("Preview/Event"), "swish");
    artist.drags("Timeline/Event swish", "Timeline/Frame 5");
    EXPECT_EQ(artist.clip("knight").frames[4]->events, Texts{"swish"});

    artist.presses("Ctrl+E");
    artist.clicks("Export/Tab/Text");
    for (const char* expected : {"\"knock-back\"", "\"hand\"", "\"swish\"", "\"hurt\""})
        EXPECT_TRUE(contains(artist.reads("Export/Text"), expected)) << expected;
}

TEST(DayC, BoxesGoOnTheSelectedFramesWhileTheClipPlays) {
    Artist artist;
    dropAttack(artist);
    const auto boxCounts = [&] {
        Numbers counts;
        for (const Frame& frame : artist.clip("knight").frames)
            counts.push_back(static_cast<int>(frame.boxes.size()));
        return counts;
    };
    artist.clicks("Timeline/Frame 2");
    artist.waits(450ms);
    artist.presses("B");
    artist.drags(artist.onPreview({6, -22}), artist.onPreview({14, -12}));
    artist.presses("Ctrl+D");
    EXPECT_EQ(boxCounts(), (Numbers{0, 2, 0, 0, 0, 0}));

    artist.clicks("Timeline/Frame 3");
    artist.presses("Shift+Right");
    artist.presses("Shift+Right");
    artist.clicks("Inspector/Hit");
    EXPECT_EQ(boxCounts(), (Numbers{0, 2, 1, 1, 1, 0}));

    artist.clicks("Timeline/Frame 2");
    artist.presses("Delete");
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.reads("Preview/Position"), "2 / 6");
}

TEST(DayC, AnOffsetIsTweenedOverASelection) {
    Artist artist;
    dropKnight(artist, 5);
    artist.clicks("Timeline/Frame 5");
    artist.enters("Inspector/Offset/X", "52");
    artist.clicks("Timeline/Frame 1", kShift);
    artist.clicks("Inspector/Apply");
    Numbers offsets;
    for (const Frame& frame : artist.clip("knight").frames) offsets.push_back(frame.offset.x);
    EXPECT_EQ(offsets, (Numbers{0, 13, 26, 39, 52}));
}

TEST(DayC, IdleRunAttackIdleFromTheKeyboard) {
    Artist artist;
    openHero(artist);
    artist.presses("F5");
    EXPECT_EQ(artist.reads("Stage/Character"), "idle_down");
    artist.holds("Right");
    artist.waits(500ms);
    EXPECT_EQ(artist.reads("Stage/Character"), "walk_right");
    EXPECT_EQ(artist.reads("Stage/Character/Position"), "20 0");
    artist.releases("Right");
    artist.presses("J");
    EXPECT_EQ(artist.reads("Stage/Character"), "attack_right");
    artist.waits(authoredLength(artist.clip("attack_right")) + 1ms);
    EXPECT_EQ(artist.reads("Stage/Character"), "idle_right");

    artist.presses("A");
    EXPECT_EQ(artist.reads("Stage/Character"), "idle_left");
    artist.presses("Shift+S");
    artist.holds("A");
    artist.waits(500ms);
    EXPECT_EQ(artist.reads("Stage/Character/Position"), "10 0");
    artist.presses("Space");
    for (int step = 0; step < 3; ++step) artist.presses(".");
    artist.waits(1s);
    EXPECT_EQ(artist.reads("Stage/Character/Position"), "8 0");
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
}

TEST(Stage, ADiagonalKeepsAnimatingAndTurningKeepsThePhase) {
    Artist artist;
    openHero(artist);
    artist.presses("F5");
    const Ticks frame = artist.clip("walk_right").frames[0]->duration;
    artist.holds("D");
    artist.waits(frame * 5 / 2);
    const Vec2 onScreen = artist.areaOf("Stage/Character/Position").centre();
    EXPECT_EQ(artist.reads("Stage/Character/Frame"), "3");
    artist.holds("W");
    EXPECT_EQ(artist.reads("Stage/Character"), "walk_up");
    EXPECT_EQ(artist.reads("Stage/Character/Frame"), "3");
    const Vec2 start = artist.tab().stage.characterPosition();
    artist.waits(frame);
    EXPECT_EQ(artist.reads("Stage/Character/Frame"), "4");
    const Vec2 gone = artist.tab().stage.characterPosition() - start;
    EXPECT_NEAR(std::hypot(gone.x, gone.y), artist.doc().stage->speed * toSeconds(frame), 1e-6);
    EXPECT_NEAR(gone.x, -gone.y, 1e-6);
    EXPECT_EQ(artist.areaOf("Stage/Character/Position").centre(), onScreen) << "the camera follows";
}

TEST(Stage, AHitBoxLightsUpOnAHurtBox) {
    Artist artist;
    openHero(artist);
    artist.presses("F5");
    const auto attackLands = [&] {
        artist.presses("J");
        bool lands = false;
        for (int step = 0; step < 40; ++step) {
            artist.waits(20ms);
            lands = lands || artist.sees("Stage/Hit");
        }
        return lands;
    };
    artist.presses("Right");
    EXPECT_FALSE(attackLands());
    artist.holds("Right");
    artist.waits(900ms);
    artist.releases("Right");
    EXPECT_TRUE(attackLands());
}

TEST(Stage, ABoardsPiecesAnswerClicksAndNeighboursSwap) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "gems.png", sheetOf({poses(4), poses(3, 11)})));
    artist.clicks("Inspector/Row");
    artist.clicks("Clips/gems_1");
    artist.clicks("Inspector/Tab/Stage");
    artist.clicks("Inspector/Place Board");
    EXPECT_EQ(artist.doc().stage->instances.size(), 64);
    artist.chooses("Inspector/On click", "gems_2");

    const auto positions = [&](int a, int b) {
        return Texts{artist.reads("Stage/Instance " + std::to_string(a) + "/Position"),
                     artist.reads("Stage/Instance " + std::to_string(b) + "/Position")};
    };
    const Texts before = positions(10, 11);
    artist.clicks("Stage/Instance 10");
    EXPECT_EQ(artist.reads("Stage/Instance 10"), "gems_2");
    artist.clicks("Stage/Instance 11");
    artist.waits(100ms);
    EXPECT_NE(positions(10, 11)[0], before[0]);
    EXPECT_NE(positions(10, 11)[0], before[1]);
    artist.waits(400ms);
    EXPECT_EQ(positions(11, 10), before);
    EXPECT_EQ(artist.reads("Stage/Instance 10"), "gems_1");

    const Texts apart = positions(1, 3);
    artist.clicks("Stage/Instance 1");
    artist.clicks("Stage/Instance 3");
    artist.waits(400ms);
    EXPECT_EQ(positions(1, 3), apart);
    artist.presses("Delete");
    EXPECT_TRUE(artist.doc().stage->instances.empty());
}

TEST(Stage, SeveralRowsGetTheirFacingsAtOnce) {
    Artist artist;
    artist.drops(
        writeSheet(artist.home() / "rpg.png", sheetOf({poses(3), poses(3, 7), poses(3, 14), poses(3, 21)})));
    artist.clicks("Inspector/Row");
    artist.clicks("Clips/rpg_1");
    artist.presses("Ctrl+A");
    artist.clicks("Inspector/Set State and Facings…");
    artist.types("walk");
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), (Texts{"walk_down", "walk_left", "walk_right", "walk_up"}));
    artist.presses("F5");
    artist.holds("Left");
    EXPECT_EQ(artist.reads("Stage/Character"), "walk_left");
}

TEST(DayC, SavingExportsForTheRunningGame) {
    Artist artist;
    dropAttack(artist);
    artist.savesAs(artist.home() / "knight.flipsheet");
    artist.clicks("Bar/Export");
    artist.clicks("Export/Export on every save");
    artist.clicks("Export/Keep Settings");
    artist.clicks("Timeline/Frame 1");
    artist.enters("Inspector/Duration", "123ms");
    artist.presses("Ctrl+S");
    EXPECT_TRUE(contains(contentsOf(artist.home() / "export/knight.json"), "\"duration_ms\": 123"));
}

TEST(DayC, TheSavedTimingPlaysBesideTheNewAndAGifHasTheRightLength) {
    Artist artist;
    dropAttack(artist);
    artist.savesAs(artist.home() / "knight.flipsheet");
    artist.drags("Timeline/Frame 1/End", "Timeline/Frame 3/End");
    for (const char* key : {"F8", "Home", "Space"}) artist.presses(key);
    artist.waits(350ms);
    EXPECT_EQ(artist.reads("Preview/Position"), "2 / 6");
    EXPECT_EQ(artist.reads("Preview/Saved position"), "4 / 6");
    EXPECT_EQ(artist.reads("Preview/Now"), "Now: 48 f");
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.reads("Bar/Projects/knight"), "saved");

    artist.presses("Ctrl+E");
    artist.chooses("Export/Format", std::string(formats::findFormat("gif")->title));
    artist.clicks("Export/Export");
    Ticks length{0};
    for (const AnimationCell& cell :
         must(decodeAnimation(contentsOf(artist.home() / "export/knight.gif"))).cells)
        length += cell.duration;
    EXPECT_EQ(length, 600ms);
}

}  // namespace
}  // namespace flipsheet::test
