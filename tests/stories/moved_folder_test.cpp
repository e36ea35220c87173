#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

class MovedFolder : public testing::Test {
protected:
    MovedFolder() {
        artist.drops(writeSheet(home / "game/old/art/knight.png", sheetOf({poses(4)})));
        artist.clicks("Timeline/Frame 1");
        artist.enters("Inspector/Duration", "251");
    }

    void saveWithTarget() {
        artist.savesAs(home / "game/old/knight.flipsheet");
        artist.presses("Ctrl+E");
        artist.clicks("Export/Keep Settings");
        artist.presses("Ctrl+S");
        artist.enters("Inspector/Duration", "77");
    }

    void move(const std::string& from, const std::string& to) const {
        std::filesystem::create_directories((home / to).parent_path());
        std::filesystem::rename(home / from, home / to);
    }

    void expectSavedIn(const std::string& folder, const std::string& duration) {
        const std::string text = contentsOf(home / folder / "knight.flipsheet");
        EXPECT_TRUE(contains(text, ": " + duration) && contains(text, R"("art/knight.png")")) << text;
        EXPECT_FALSE(std::filesystem::exists(home / "game/old"));
        EXPECT_EQ(artist.reads("Bar/Projects/knight"), "saved");
    }

    Artist artist;
    const Path home = artist.home();
};

TEST_F(MovedFolder, ARenamedOneIsFollowedBySavingExportingAndUndo) {
    saveWithTarget();
    move("game/old", "game/new");
    artist.presses("Ctrl+E");
    EXPECT_TRUE(contains(contentsOf(home / "game/new/export/knight.json"), "../art/knight.png"));
    artist.presses("Ctrl+S");
    expectSavedIn("game/new", "77");
    artist.presses("Ctrl+Z");
    artist.presses("Ctrl+S");
    expectSavedIn("game/new", "251");

    writeSheet(home / "game/new/art/knight.png", sheetOf({poses(5)}));
    artist.waits(900ms);
    EXPECT_EQ(artist.durations().size(), 5);
}

TEST_F(MovedFolder, SoIsAFolderFurtherUp) {
    saveWithTarget();
    move("game", "archive/game");
    artist.waits(900ms);
    EXPECT_EQ(artist.tab().file.path, home / "archive/game/old/knight.flipsheet");
    EXPECT_TRUE(artist.tab().findings.problems.empty());
    artist.presses("Ctrl+S");
    expectSavedIn("archive/game/old", "77");
}

TEST_F(MovedFolder, SoIsTheArtOfAnUntitledProject) {
    move("game/old", "game/new");
    artist.savesAs(home / "game/new/knight.flipsheet");
    expectSavedIn("game/new", "251");
}

TEST_F(MovedFolder, OneThatCannotBeFoundIsAskedFor) {
    saveWithTarget();
    move("game/old", "far/away/new");
    artist.presses("Ctrl+E");
    EXPECT_TRUE(contains(artist.readsAll("Notice").at(0), "old is gone")) << artist.readsAll("Notice").at(0);
    artist.presses("Ctrl+S");
    artist.clicks("Prompt/Save As…");
    artist.namesFile(home / "far/away/new/knight.flipsheet");
    artist.clicks("Prompt/Replace");
    expectSavedIn("far/away/new", "77");
}

}  // namespace
}  // namespace flipsheet::test
