#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

const Texts kShortNames{"attack1", "attack2", "die", "hurt", "idle", "walk"};

Path writeTwoCharacters(const Artist& artist) {
    Path pack = artist.home() / "pack";
    writeSheet(pack / "Knight/Idle.png", sheetOf({poses(4)}));
    writeSheet(pack / "Knight/Run.png", sheetOf({poses(6, 4)}));
    writeSheet(pack / "Orc/Idle.png", sheetOf({poses(5, 10)}, {40, 40}));
    writeSheet(pack / "Orc/Attack.png", sheetOf({poses(5, 15)}, {40, 40}));
    return pack;
}

TEST(Organizing, ADropIsOrganizedInOneUndoStep) {
    Artist artist;
    artist.drops(artist.gets("skeleton"));
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
    EXPECT_EQ(artist.reads("Notice"),
              "Organized: 4 variants, 6 short names, 4 clips that play once, the origin under the feet.");
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.doc().clips.size(), 24U);
    EXPECT_TRUE(artist.doc().variants.empty());
    EXPECT_EQ(artist.tab().session.history().undoable(), nullptr);

    artist.runs("Organize");
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
    artist.runs("Organize");
    EXPECT_EQ(artist.readsAll("Notice").front(), "There is nothing more to organize.");
}

TEST(Organizing, OneSheetIsLeftAsItIs) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "Knight_Attack.png", sheetOf({poses(4)})));
    EXPECT_EQ(clipNamesOf(artist), Texts{"Knight_Attack"});
    EXPECT_EQ(artist.tab().session.history().undoable(), nullptr);
    EXPECT_FALSE(artist.sees("Notice"));
}

TEST(Organizing, APictureThatIsLeftOutLeavesNoProblem) {
    Artist artist;
    const Path pack = artist.gets("skeleton") / "Skeleton_Red";
    writeSheet(pack / "Showcase.png", Image({64, 64}));
    artist.drops(pack);
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
    EXPECT_TRUE(contains(artist.reads("Notice"), "1 repeat or preview left out"));
    EXPECT_TRUE(artist.tab().findings.problems.empty());
}

TEST(Organizing, AnotherColourDroppedLaterIsAVariant) {
    Artist artist;
    const Path pack = artist.gets("skeleton");
    artist.drops(pack / "Skeleton_Red");
    artist.drops(pack / "Skeleton_White");
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
    ASSERT_EQ(artist.doc().variants.size(), 2U);
    EXPECT_EQ(artist.doc().variants[0]->name, "red");
    artist.drops(pack / "Skeleton_White");
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
}

TEST(Organizing, OneClickOpensEachCharacter) {
    Artist artist;
    artist.drops(writeTwoCharacters(artist));
    EXPECT_EQ(clipNamesOf(artist), (Texts{"knight_idle", "knight_run", "orc_attack", "orc_idle"}));
    artist.clicks("Notice/Open as 2 Projects");
    EXPECT_EQ(artist.tab().file.title, "knight");
    EXPECT_EQ(clipNamesOf(artist), (Texts{"idle", "run"}));
    artist.presses("Ctrl+W");
    EXPECT_EQ(clipNamesOf(artist), (Texts{"attack", "idle"}));
    artist.presses("Ctrl+W");
    EXPECT_EQ(artist.editor().tabs.current(), nullptr);
}

TEST(Organizing, AChosenCharacterKeepsItsTimingAndThePackStaysOpen) {
    Artist artist;
    artist.drops(writeTwoCharacters(artist));
    const editor::TabId pack = artist.tab().id;
    artist.presses("Ctrl+A");
    artist.enters("Inspector/Frame rate", "20");
    artist.runs("Open Characters as Projects…");
    artist.clicks("Characters/knight");
    artist.clicks("Characters/Open");
    EXPECT_EQ(artist.tab().file.title, "orc");
    EXPECT_EQ(artist.clip("attack").frames[0]->duration, 50ms);
    EXPECT_TRUE(artist.tab().session.hasUnsavedWork());
    EXPECT_NE(artist.editor().tabs.find(pack), nullptr);
}

TEST(Organizing, ManyClipsAreRenamedAfterAPreview) {
    Artist artist;
    artist.drops(artist.gets("skeleton"));
    artist.presses("Shift+F2");
    artist.types("attack");
    artist.clicks("Rename Clips/Replace");
    artist.types("slash_");
    EXPECT_EQ(artist.reads("Rename Clips/New 2"), "slash_2");
    EXPECT_EQ(artist.reads("Rename Clips/Count"), "2 of 6 names");
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), (Texts{"slash_1", "slash_2", "die", "hurt", "idle", "walk"}));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(clipNamesOf(artist), kShortNames);
}

TEST(Organizing, TheOrderOfFacingsIsOfferedNextTime) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "hero.png", sheetOf({poses(4), poses(4, 7)})));
    artist.runs("A Clip for Each Row");
    artist.clicks("Clips/hero_1");
    artist.clicks("Clips/hero_2", kCtrl);
    artist.runs("Set State and Facings…");
    artist.types("walk");
    artist.chooses("Facings/Order", "Down, Up");
    artist.clicks("Facings/Apply");
    artist.runs("Set State and Facings…");
    EXPECT_EQ(artist.reads("Facings/Order"), "Down, Up");

    ASSERT_TRUE(editor::savePreferences(artist.editor().preferences, artist.home()));
    EXPECT_EQ(editor::loadPreferences(artist.home()).facingOrders,
              (std::vector<std::vector<Facing>>{{Facing::Down, Facing::Up}}));
}

}  // namespace
}  // namespace flipsheet::test
