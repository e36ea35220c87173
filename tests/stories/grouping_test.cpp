#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"
#include "tests/support/walkers.hpp"

namespace flipsheet::test {
namespace {

Numbers clipLengthsOf(Artist& artist) {
    Numbers lengths;
    for (const Clip& clip : artist.doc().clips) lengths.push_back(static_cast<int>(clip.frames.size()));
    return lengths;
}

Vec2 onCell(Artist& artist, int column, int row) {
    return artist.onSheet({32 * column + 16, 32 * row + 16});
}

// Two rows of six frames, a clip each.
void dropTwoRows(Artist& artist, const std::string& name = "knight.png") {
    artist.drops(writeSheet(artist.home() / name, sheetOf({poses(6), poses(6, 6)})));
    artist.runs("A Clip for Each Row");
}

TEST(Grouping, AKnownLayoutArrivesNamedAndAnotherGroupingIsOneClickAway) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "hero.png", walkerSheet(kDownLeftRightUp, 3)));
    const Texts named{"walk_down", "walk_left", "walk_right", "walk_up"};
    EXPECT_EQ(clipNamesOf(artist), named);
    EXPECT_EQ(artist.clip("walk_up").playback.mode, Mode::Oscillate);
    EXPECT_EQ(artist.reads("Sheet/Grouping"), "RPG Maker");

    artist.pointsAt("Sheet/Grouping 2");
    const std::size_t offered = artist.readsAll("Sheet/Offered clip").size();
    artist.clicks("Sheet/Grouping 2");
    EXPECT_EQ(artist.doc().clips.size(), offered);
    EXPECT_EQ(artist.reads("Sheet/Grouping"), artist.reads("Sheet/Grouping 2"));
    EXPECT_EQ(artist.doc().clipNamed("walk_down"), nullptr);

    artist.clicks("Sheet/Grouping 1");
    EXPECT_EQ(clipNamesOf(artist), named);
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.doc().clips.size(), offered);
    artist.clicks("Sheet/Hide the Suggestions");
    EXPECT_FALSE(artist.sees("Sheet/Grouping 1"));
}

TEST(Grouping, SplittingAndJoiningAreAStepEach) {
    Artist artist;
    dropTwoRows(artist);
    artist.clicks("Clips/knight_1");
    artist.clicks("Timeline/Frame 3");
    artist.presses("Ctrl+Shift+K");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{2, 4, 6}));

    artist.clicks("Clips/knight_3");
    artist.clicks("Clips/knight_2", kCtrl);
    artist.presses("Ctrl+J");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{2, 10}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{2, 4, 6}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{6, 6}));
}

TEST(Grouping, AClipIsSplitAtTheFramePickedOnTheSheet) {
    Artist artist;
    dropTwoRows(artist);
    artist.clicks("Clips/knight_1");
    artist.clicks(onCell(artist, 4, 1));
    artist.presses("Ctrl+Shift+K");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{6, 4, 2}));
}

TEST(Grouping, EveryRowIsCutIntoClipsOfATypedLength) {
    Artist artist;
    dropTwoRows(artist);
    artist.runs("Cut Rows into Clips of…");
    artist.types("4");
    artist.presses("Enter");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{4, 2, 4, 2}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{6, 6}));
}

TEST(Grouping, ADragAcrossCellsMakesAClip) {
    Artist artist;
    dropTwoRows(artist);
    artist.presses("C");
    artist.drags(onCell(artist, 4, 0), onCell(artist, 1, 1));
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{4, 4, 4}));
    EXPECT_EQ(columnsOf(artist, artist.tab().session.clip()->name), (Numbers{128, 160, 0, 32}));
    artist.presses("Ctrl+Z");

    artist.drags(onCell(artist, 5, 1), onCell(artist, 5, 0));
    EXPECT_EQ(columnsOf(artist, artist.tab().session.clip()->name), (Numbers{160, 160}));
    artist.presses("Ctrl+Z");

    artist.startsDragging(onCell(artist, 0, 0), onCell(artist, 2, 0));
    artist.presses("Escape");
    artist.letsGo();
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{6, 6}));
}

TEST(Grouping, APresetCarriesALayoutToTheNextSheet) {
    Artist artist;
    dropTwoRows(artist);
    artist.enters("Inspector/Clips of", "3");
    artist.runs("Layout Presets…");
    artist.types("threes");
    artist.presses("Enter");
    artist.savesAs(artist.home() / "knight.flipsheet");
    artist.presses("Ctrl+W");

    dropTwoRows(artist, "orc.png");
    artist.runs("Layout Presets…");
    artist.clicks("Presets/threes/Apply");
    EXPECT_EQ(clipNamesOf(artist), (Texts{"orc_1", "orc_2", "orc_3", "orc_4"}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(clipLengthsOf(artist), (Numbers{6, 6}));

    dropKnight(artist, 5);
    artist.runs("Layout Presets…");
    EXPECT_TRUE(contains(artist.reads("Presets/threes/Note"), "Does not fit"));
    EXPECT_FALSE(artist.sees("Presets/threes/Apply"));
    artist.clicks("Presets/threes/Remove the Preset");
    artist.clicks("Presets/threes/Remove");
    EXPECT_FALSE(artist.sees("Presets/threes/Note"));
}

}  // namespace
}  // namespace flipsheet::test
