#include <gmock/gmock.h>

#include "app/editor/commands/offered.hpp"
#include "core/image/codecs.hpp"
#include "core/io/atomic_write.hpp"
#include "core/project/archives/keeping.hpp"
#include "tests/stories/driver/browser.hpp"

namespace flipsheet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

class InPage : public testing::Test {
protected:
    explicit InPage(bool opensRealFolders = false) : browser(opensRealFolders) {}

    // Whatever a story has done, no message names the inner file system.
    void TearDown() override { EXPECT_THAT(notices(), testing::Not(HasSubstr("flipsheet-"))); }

    Artist& artist() { return browser.artist(); }

    static std::string strip(int frames, Rgba color = {200, 40, 40, 255}) {
        Image image({16 * frames, 16});
        for (int frame = 0; frame < frames; ++frame)
            image.fill({16 * frame + 4, 2 + frame, 8, 14 - frame}, color);
        return encodePng(image);
    }

    Path pack() const {
        desk.write("pack/idle.png", strip(3));
        return desk.write("pack/run.png", strip(4)).parent_path();
    }

    void retimes(const std::string& milliseconds = "250") {
        artist().clicks("Timeline/Frame 1");
        artist().enters("Inspector/Duration", milliseconds);
    }

    void dropsAndRetimesAKnight() {
        browser.dropsFiles({desk.write("knight.png", strip(3))});
        retimes();
    }

    Ticks firstDuration() { return artist().doc().clips.front()->frames.front()->duration; }

    std::string notices() {
        std::string text;
        for (const editor::Notice& notice : artist().editor().messages.notices) text += notice.text + "\n";
        return text;
    }

    TempFolder desk;
    Browser browser;
};

class InRealFolder : public InPage {
protected:
    InRealFolder() : InPage(true) {}

    Path opensAndSavesThePack() {
        const Path folder = browser.picksRealFolder("pack", pack());
        artist().runs("Open Folder…");
        artist().presses("Ctrl+S");
        artist().presses("Enter");
        return folder;
    }
};

TEST_F(InPage, OpenProjectsComeBackUnaskedAfterEveryReload) {
    browser.dropsFolder(pack());
    EXPECT_FALSE(browser.asksBeforeLeaving());
    artist().runs("New Project");
    dropsAndRetimesAKnight();
    EXPECT_TRUE(browser.asksBeforeLeaving());
    for (int time = 0; time < 2; ++time) {
        browser.reloads();
        EXPECT_FALSE(artist().sees("Prompt"));
        EXPECT_EQ(artist().reads("Bar/Projects/pack"), "saved");
        EXPECT_EQ(artist().reads("Bar/Projects/knight"), "unsaved");
        EXPECT_EQ(firstDuration(), 250ms);
        EXPECT_EQ(contentsOf(artist().doc().sheets[0]->path), strip(3));
        EXPECT_TRUE(browser.asksBeforeLeaving());
        EXPECT_EQ(notices(), "");
    }
}

TEST_F(InPage, TheClipAndTheVariantOnShowComeBack) {
    browser.dropsFolder(sample("skeleton"));
    artist().clicks("Clips/walk");
    artist().runs("Next Variant");
    const auto variant = [&] { return artist().tab().art.shownVariant(artist().doc())->name; };
    const std::string chosen = variant();
    ASSERT_NE(chosen, artist().doc().variants.front()->name);
    browser.reloads();
    EXPECT_EQ(artist().tab().session.clip()->name, "walk");
    EXPECT_EQ(variant(), chosen);
}

TEST_F(InPage, APastedPictureIsUnsavedWorkUntilItIsDownloaded) {
    browser.pastesPicture(desk.write("pasted.png", strip(3)));
    EXPECT_TRUE(browser.asksBeforeLeaving());
    browser.reloads();
    EXPECT_TRUE(browser.asksBeforeLeaving());
    artist().runs("Close Project");
    artist().clicks("Prompt/Cancel");
    artist().presses("Ctrl+S");
    EXPECT_EQ(unzipped(browser.download()).at("pasted.png"), strip(3));
    EXPECT_FALSE(browser.asksBeforeLeaving());
}

TEST_F(InPage, ATemplateIsOneThatComesWithItOrTheUsersOwn) {
    dropsAndRetimesAKnight();
    artist().clicks("Bar/Export");
    artist().chooses("Export/Format", "Your own template");
    browser.picksFile(desk.write("own.mustache", "my own"));
    artist().clicks("Export/Template/Browse");
    artist().clicks("Prompt/Your Own…");
    EXPECT_EQ(artist().reads("Export/Template"), "own.mustache");
    artist().clicks("Export/Template/Browse");
    artist().clicks("Prompt/frames.csv");
    artist().clicks("Export/Download");
    EXPECT_THAT(unzipped(browser.download()),
                testing::Contains(testing::Pair(testing::_, HasSubstr(",250"))));
    artist().presses("Ctrl+S");
    EXPECT_THAT(unzipped(browser.download()), testing::Contains(Key("frames.csv.mustache")));
}

TEST_F(InPage, AClosedProjectGivesItsStorageBack) {
    dropsAndRetimesAKnight();
    const Path art = artist().doc().sheets[0]->path;
    artist().runs("Close Project");
    artist().clicks("Prompt/Don't Save");
    EXPECT_FALSE(browser.asksBeforeLeaving());
    browser.reloads();
    EXPECT_TRUE(artist().sees("Welcome/Hero"));
    EXPECT_FALSE(io::isPresent(art));
    EXPECT_TRUE(artist().editor().preferences.recent.empty());
}

TEST_F(InPage, SavingDownloadsAZipThatOpensAgainHereAndOnTheDesktop) {
    browser.dropsFolder(pack());
    browser.dropsFiles({desk.write("elsewhere/épée.png", strip(5, {0, 90, 200, 255}))});
    artist().clicks("Clips/idle");
    retimes();
    artist().presses("Ctrl+S");
    const Path zip = browser.download();
    EXPECT_EQ(zip.filename(), "pack.zip");
    const auto files = unzipped(zip);
    EXPECT_THAT(files, ElementsAre(Key("idle.png"), Key("pack.flipsheet"), Key("run.png"), Key("épée.png")));
    EXPECT_THAT(files.at("pack.flipsheet"), testing::Not(HasSubstr("..")));
    EXPECT_FALSE(browser.asksBeforeLeaving());

    browser.dropsFiles({zip});
    EXPECT_EQ(artist().editor().tabs.all().size(), 2U);
    EXPECT_EQ(firstDuration(), 250ms);
    artist().presses("Ctrl+S");
    EXPECT_EQ(unzipped(browser.download()), files);

    Artist atDesktop;
    atDesktop.drops(zip);
    EXPECT_EQ(atDesktop.doc().clips.size(), 3U);
    EXPECT_EQ(atDesktop.clip("idle").frames.front()->duration, 250ms);
}

TEST_F(InPage, SaveAsNamesTheProjectAndItsDownloads) {
    dropsAndRetimesAKnight();
    artist().savesAs("paladin");
    const Path zip = browser.download();
    EXPECT_EQ(zip.filename(), "paladin.zip");
    EXPECT_THAT(unzipped(zip), ElementsAre(Key("knight.png"), Key("paladin.flipsheet")));

    artist().runs("Close Project");
    browser.dropsFiles({zip});
    artist().savesAs("squire.flipsheet");
    EXPECT_EQ(browser.download().filename(), "squire.zip");
    browser.reloads();
    artist().presses("Ctrl+S");
    EXPECT_THAT(unzipped(browser.download()), ElementsAre(Key("knight.png"), Key("squire.flipsheet")));
}

TEST_F(InPage, AnEditedSampleDownloadsWithItsSounds) {
    artist().clicks("Welcome/Fighter");
    retimes();
    browser.reloads();
    artist().presses("Ctrl+S");
    EXPECT_THAT(unzipped(browser.download()),
                ElementsAre(Key("fighter.flipsheet"), Key("fighter.png"), Key("rise.wav"), Key("swing.wav"),
                            Key("thrust.wav"), Key("thud.wav")));
}

TEST_F(InPage, SeveralExportedFilesDownloadAsAZipAndOneAsItIs) {
    dropsAndRetimesAKnight();
    artist().clicks("Bar/Export");
    EXPECT_FALSE(artist().sees("Export/File/Browse"));
    artist().clicks("Export/Download");
    const auto files = unzipped(browser.download());
    EXPECT_THAT(files, ElementsAre(Key("knight.json"), Key("knight.png")));
    artist().presses("Ctrl+E");
    EXPECT_EQ(unzipped(browser.download()), files);
    artist().runs("Export Table of Moves…");
    EXPECT_EQ(browser.download().filename(), "knight_moves.csv");
}

TEST_F(InPage, ADesktopProjectKeepsItsPathsAndExportsTheSameBytes) {
    Artist atDesktop(desk.path());
    atDesktop.drops(desk.write("game/art/knight.png", strip(3)));
    atDesktop.clicks("Bar/Export");
    atDesktop.enters("Export/File", "../../build/knight.json");
    atDesktop.clicks("Export/Export");
    atDesktop.savesAs(desk / "game/knight.flipsheet");

    browser.dropsFolder(desk / "game");
    artist().presses("Ctrl+E");
    EXPECT_THAT(unzipped(browser.download()),
                ElementsAre(std::pair("build/knight.json", contentsOf(desk / "build/knight.json")),
                            std::pair("game/art/knight.png", strip(3))));
    artist().presses("Ctrl+S");
    EXPECT_EQ(unzipped(browser.download()).at("knight.flipsheet"),
              contentsOf(desk / "game/knight.flipsheet"));
}

TEST_F(InPage, ANewVersionOfOneFileOrOfTheFolderUpdatesTheArt) {
    browser.dropsFolder(pack());
    artist().clicks("Clips/idle");
    retimes();
    browser.dropsFiles({desk.write("pack/idle.png", strip(5))});
    EXPECT_THAT(notices(), HasSubstr("Updated the art from idle.png"));
    EXPECT_EQ(artist().clip("idle").frames.size(), 5U);
    desk.write("pack/run.png", strip(6));
    browser.dropsFolder(desk / "pack");
    browser.reloads();
    EXPECT_EQ(artist().doc().clips.size(), 2U);
    EXPECT_EQ(artist().clip("run").frames.size(), 6U);
    EXPECT_EQ(firstDuration(), 250ms);
}

TEST_F(InPage, AProjectThatCameWithoutItsArtSaysSoAndTakesItByADrop) {
    browser.dropsFiles({sample("orb/orb.flipsheet")});
    EXPECT_THAT(notices(), HasSubstr("Drop the missing images"));
    browser.dropsFiles({sample("orb/orb.png")});
    ASSERT_EQ(artist().doc().sheets.size(), 1U);
    EXPECT_TRUE(io::isPresent(artist().doc().sheets[0]->path));
}

TEST_F(InPage, AProjectAmongItsArtOpensOnce) {
    browser.dropsFiles({sample("orb/orb.png"), sample("orb/orb.flipsheet")});
    EXPECT_EQ(artist().editor().tabs.all().size(), 1U);
    EXPECT_EQ(notices(), "");
}

TEST_F(InPage, ABadFileIsNamedAsItsUserKnowsIt) {
    browser.dropsFiles({desk.write("broken.png", strip(3).substr(0, 50))});
    EXPECT_THAT(notices(), testing::StartsWith("broken.png: "));
}

TEST_F(InPage, FullStorageIsToldOnceUntilItHasPassed) {
    browser.storageFault = "The browser's storage is full.";
    dropsAndRetimesAKnight();
    EXPECT_THAT(notices(), HasSubstr("storage is full"));
    artist().clicks("Notice/Download Project");
    EXPECT_EQ(unzipped(browser.download()).size(), 2U);
    retimes("300");
    EXPECT_THAT(notices(), testing::Not(HasSubstr("storage is full")));
    browser.storageFault.clear();
    retimes("350");
    browser.reloads();
    EXPECT_EQ(firstDuration(), 350ms);
}

TEST_F(InPage, WhatCannotWorkIsAbsent) {
    dropsAndRetimesAKnight();
    std::vector<std::string_view> absent;
    for (const editor::Command& command : editor::allCommands())
        if (!editor::isOffered(artist().editor(), command)) absent.push_back(command.id);
    EXPECT_THAT(absent, testing::IsSupersetOf({"file.show", "file.show_export", "file.quit", "sheet.show"}));
    artist().presses("Ctrl+Q");
    EXPECT_FALSE(artist().sees("Prompt"));
    artist().clicks("Menus/File");
    EXPECT_TRUE(artist().sees("Menu/Download Project as a Zip"));
    EXPECT_FALSE(artist().sees("Menu/Quit"));
}

TEST_F(InRealFolder, SavesAndExportsThereAndFollowsNewArtAfterAReload) {
    const Path folder = opensAndSavesThePack();
    artist().clicks("Bar/Export");
    artist().clicks("Export/Export");
    EXPECT_THAT(notices(), HasSubstr("Exported pack.json to pack/export"));
    artist().clicks("Clips/idle");
    retimes();
    browser.reloads();
    artist().clicks("Prompt/Open");
    ASSERT_TRUE(io::writeAtomically({{folder / "idle.png", strip(5)}}));
    artist().waits(3s);
    EXPECT_FALSE(artist().sees("Prompt"));
    EXPECT_EQ(artist().clip("idle").frames.size(), 5U);
    EXPECT_EQ(firstDuration(), 250ms);
    artist().presses("Ctrl+S");
    EXPECT_THAT(contentsOf(folder / "pack.flipsheet"), HasSubstr("250"));
    EXPECT_FALSE(browser.asksBeforeLeaving());
}

TEST_F(InRealFolder, EditsOutliveAVisitWithoutPermission) {
    const Path folder = opensAndSavesThePack();
    artist().clicks("Clips/idle");
    retimes();
    browser.reloads();
    artist().clicks("Prompt/Not Now");
    artist().waits(3s);
    browser.reloads();
    browser.permissionFault = "The browser has no permission to use the folder pack.";
    artist().clicks("Prompt/Open");
    EXPECT_THAT(notices(), HasSubstr("has no permission"));
    browser.permissionFault.clear();
    artist().clicks("Notice/Open the Folder");
    artist().waits(3s);
    artist().presses("Ctrl+S");
    EXPECT_THAT(contentsOf(folder / "pack.flipsheet"), HasSubstr("250"));
}

TEST_F(InRealFolder, ADownloadWhileItIsOutOfReachLeavesTheEditsUnsaved) {
    opensAndSavesThePack();
    artist().clicks("Clips/idle");
    retimes();
    browser.reloads();
    artist().clicks("Prompt/Not Now");
    artist().runs("Download Project as a Zip");
    EXPECT_THAT(unzipped(browser.download()).at("pack.flipsheet"), HasSubstr("250"));
    EXPECT_THAT(notices(), HasSubstr("without the images that are missing"));
    EXPECT_TRUE(browser.asksBeforeLeaving());
    browser.reloads();
    artist().clicks("Prompt/Open");
    artist().waits(3s);
    EXPECT_EQ(artist().clip("idle").frames.front()->duration, 250ms);
}

TEST_F(InRealFolder, DroppedArtGoesBesideTheProjectAndReplacesNothing) {
    dropsAndRetimesAKnight();
    artist().clicks("Bar/Export");
    artist().clicks("Export/Keep Settings");
    const Path folder =
        browser.picksRealFolder("game", desk.write("game/knight.png", strip(2)).parent_path());
    artist().presses("Ctrl+S");
    artist().clicks("Prompt/Choose a Folder…");
    EXPECT_EQ(artist().reads("Files/Folder"), "game");
    artist().presses("Alt+Up");
    EXPECT_EQ(artist().reads("Files/Folder"), "game");
    artist().presses("Enter");
    artist().presses("Ctrl+E");
    EXPECT_EQ(contentsOf(folder / "knight.png"), strip(2));
    EXPECT_EQ(artist().doc().sheets[0]->path, folder / "knight" / "knight.png");
    EXPECT_TRUE(io::isPresent(artist().doc().targets[0].path));
    EXPECT_THAT(contentsOf(folder / "knight.flipsheet"), testing::Not(HasSubstr("..")));
}

TEST_F(InRealFolder, ASaveThatDoesNotReachTheDiskIsNotCalledSaved) {
    opensAndSavesThePack();
    artist().clicks("Clips/idle");
    retimes();
    browser.writeFault = "pack/pack.flipsheet cannot be written: there is no room on the disk.";
    artist().runs("Close Project");
    artist().clicks("Prompt/Save");
    EXPECT_THAT(notices(), HasSubstr("Not saved. pack/pack.flipsheet cannot be written"));
    EXPECT_TRUE(browser.asksBeforeLeaving());
    artist().clicks("Notice/Download Instead");
    EXPECT_THAT(unzipped(browser.download()).at("pack.flipsheet"), HasSubstr("250"));
}

TEST_F(InRealFolder, DroppedArtOutlivesAFirstSaveThatFails) {
    dropsAndRetimesAKnight();
    const auto savesToAFolder = [&] {
        const Path folder = browser.picksRealFolder("game");
        artist().presses("Ctrl+S");
        artist().clicks("Prompt/Choose a Folder…");
        artist().presses("Enter");
        return folder;
    };
    browser.writeFault = "game/knight.png cannot be written: there is no room on the disk.";
    savesToAFolder();
    EXPECT_THAT(notices(), HasSubstr("Not saved. game/knight.png cannot be written"));
    browser.reloads();
    browser.writeFault.clear();
    EXPECT_EQ(firstDuration(), 250ms);
    EXPECT_EQ(contentsOf(savesToAFolder() / "knight.png"), strip(3));
}

TEST_F(InRealFolder, ArtThatIsDroppedLaterOutlivesASaveOrAnExportThatFails) {
    const Path folder = opensAndSavesThePack();
    const std::string blue = strip(5, {0, 90, 200, 255});
    browser.dropsFiles({desk.write("elsewhere/sword.png", blue)});
    browser.writeFault = "pack/sword.png cannot be written: there is no room on the disk.";
    artist().presses("Ctrl+S");
    artist().clicks("Bar/Export");
    artist().clicks("Export/Pack into a new image");
    artist().clicks("Export/Export");
    EXPECT_THAT(notices(), HasSubstr("Nothing was exported. pack/sword.png cannot be written"));
    browser.reloads();
    artist().clicks("Prompt/Open");
    browser.writeFault.clear();
    artist().presses("Ctrl+S");
    EXPECT_EQ(contentsOf(folder / "sword.png"), blue);
}

TEST_F(InRealFolder, AProjectThatWasFoundInItSavesUnasked) {
    const Path folder = browser.picksRealFolder("orb", sample("orb"));
    artist().runs("Open Folder…");
    retimes();
    artist().presses("Ctrl+S");
    EXPECT_FALSE(artist().sees("Prompt"));
    EXPECT_THAT(contentsOf(folder / "orb.flipsheet"), HasSubstr("250"));
}

TEST_F(InRealFolder, ARecentProjectOpensOnALaterVisit) {
    opensAndSavesThePack();
    artist().runs("Close Project");
    browser.reloads();
    artist().clicks("Welcome/Recent pack.flipsheet");
    EXPECT_EQ(artist().doc().clips.size(), 2U);
}

}  // namespace
}  // namespace flipsheet::test
