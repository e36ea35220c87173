#include <gtest/gtest.h>

#include <set>

#include "app/editor/commands/commands.hpp"
#include "core/formats/table.hpp"
#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

TEST(Editor, SliceRetimeOscillateUndoSaveReopenAndExport) {
    Artist artist;
    artist.drops(artist.gets("orb/orb.png"));
    EXPECT_EQ(artist.reads("Inspector/Cell/W"), "64");
    EXPECT_EQ(artist.reads("Inspector/Colour 1"), "#ff00ff");
    artist.waits(250ms);
    EXPECT_EQ(artist.reads("Preview/Position"), "3 / 8");

    artist.enters("Inspector/Count/Cols", "4");
    EXPECT_EQ(artist.reads("Sheet/Frame 2"), "128 0 128 64");
    artist.presses("Ctrl+Z");
    artist.drags("Timeline/Frame 1/End", "Timeline/Frame 2/End");
    artist.clicks("Timeline/Ping-pong");
    artist.clicks("Timeline/Play in Reverse");
    artist.clicks("Menus/Edit");
    artist.clicks("Menu/Undo Set Reverse");

    const Path project = artist.home() / "orb.flipsheet";
    artist.presses("Ctrl+S");
    artist.presses("Enter");
    const Document saved = artist.doc();
    artist.presses("Ctrl+W");
    artist.clicks("Welcome/Recent orb.flipsheet");
    EXPECT_EQ(artist.tab().file.path, project);
    EXPECT_TRUE(artist.doc() == saved);

    artist.clicks("Bar/Export");
    artist.clicks("Export/Tab/Text");
    const std::string json = artist.reads("Export/Text");
    EXPECT_TRUE(contains(json, "\"oscillate\"")) << json;
    artist.clicks("Export/Add a Target");
    const std::string text = artist.reads("Export/Text");
    EXPECT_TRUE(contains(text, "0.2 0 0 64 64\n0.1 64 0 64 64\n")) << text;
    artist.clicks("Export/Export");
    EXPECT_EQ(contentsOf(artist.home() / "export/orb.json"), json);
    EXPECT_EQ(contentsOf(artist.home() / "export/orb.txt"), text);
    EXPECT_FALSE(contains(json + text, artist.home().string()));
}

TEST(Editor, ASheetThatBeginsWithAStillIsSeenToPlay) {
    Artist artist;
    artist.drops(writeBytes(artist.home() / "knight.txt",
                            writeSheet(artist.home() / "knight.png", sheetOf({poses(3)})).string() +
                                "\n0.1 0 0 32 32\nknight.png\n0.1 32 0 32 32\n0.1 64 0 32 32\n"));
    artist.waits(150ms);
    EXPECT_EQ(artist.reads("Preview/Position"), "2 / 2");
}

TEST(Editor, ClosingAsksAboutUnsavedWork) {
    Artist artist;
    dropKnight(artist);
    artist.presses("3");
    artist.presses("Ctrl+W");
    artist.clicks("Prompt/Cancel");
    EXPECT_EQ(artist.reads("Bar/Projects/knight"), "unsaved");
    artist.presses("Ctrl+Q");
    artist.clicks("Prompt/Save");
    EXPECT_FALSE(artist.hasQuit());
    artist.presses("Enter");
    EXPECT_TRUE(artist.hasQuit());
    EXPECT_TRUE(contains(contentsOf(artist.home() / "knight.flipsheet"), "oscillate"));
}

TEST(Editor, BadInputIsNamedAndTheProjectStaysWhole) {
    Artist artist;
    dropKnight(artist);
    const Document before = artist.doc();
    const Path& home = artist.home();
    const std::vector<std::pair<Path, std::string>> inputs{
        {home / "absent.png", "absent.png"},
        {writeBytes(home / "short.png", contentsOf(home / "knight.png").substr(0, 60)), "short.png"},
        {writeBytes(home / "music.png", std::string("ID3\0\0\0", 6)), "music.png"},
        {writeBytes(home / "outside.txt", "knight.png\n0.1 0 0 32 32\n0.1 900 0 32 32\n"), "line 3"},
        {writeBytes(home / "negative.txt", "knight.png\n-0.1 0 0 32 32\n"), "line 2"}};
    for (const auto& [path, expected] : inputs) {
        artist.drops(path);
        EXPECT_TRUE(contains(artist.reads("Notice"), expected)) << artist.reads("Notice");
        EXPECT_TRUE(artist.doc() == before);
        artist.clicks("Notice/Dismiss");
    }
}

TEST(Editor, ClipsAreRenamedDuplicatedReorderedFilteredAndDeleted) {
    Artist artist;
    dropKnight(artist);
    artist.doubleClicks("Clips/knight");
    artist.types("run##fast %s");
    artist.presses("Enter");
    artist.presses("Ctrl+D");
    artist.presses("F2");
    artist.types("歩く");
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), (Texts{"run##fast %s", "歩く"}));
    EXPECT_EQ(artist.reads("Preview/Clip"), "歩く");

    artist.dragsBy("Clips/歩く", {0, -70});
    EXPECT_EQ(clipNamesOf(artist), (Texts{"歩く", "run##fast %s"}));
    artist.enters("Clips/Filter", "FAST");
    EXPECT_FALSE(artist.sees("Clips/歩く"));
    artist.rightClicks("Clips/run##fast %s");
    artist.clicks("Menu/Delete Clip");
    EXPECT_EQ(clipNamesOf(artist), Texts{"歩く"});
    while (artist.tab().session.history().undoable() != nullptr) artist.presses("Ctrl+Z");
    EXPECT_EQ(clipNamesOf(artist), Texts{"knight"});
}

TEST(Editor, ShortcutsRestWhileAFieldIsTypedIn) {
    Artist artist;
    dropKnight(artist);
    artist.presses("F2");
    for (const char* key : {"3", "Space", "N", "X", "Backspace", "Home", "E"}) artist.presses(key);
    artist.presses("Enter");
    EXPECT_EQ(clipNamesOf(artist), Texts{"e3 n"});
    EXPECT_EQ(artist.clip("e3 n").playback.mode, Mode::Loop);
    EXPECT_EQ(artist.reads("Timeline/State"), "playing");
}

TEST(Editor, TheGridIsDraggedOnTheSheet) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "knight.png", sheetOf({poses(4), poses(4, 4)})));
    artist.presses("G");
    const Vec2 pixel = artist.onSheet({1, 1}) - artist.onSheet({0, 0});
    artist.dragsBy("Sheet/Grid/Bottom right", pixel * -4);
    artist.dragsBy("Sheet/Grid/Gap across", {pixel.x * 4, 0});
    artist.drags(artist.onSheet({100, 50}), artist.onSheet({102, 51}));
    EXPECT_EQ(artist.reads("Sheet/Frame 2"), "34 1 28 28");
    EXPECT_EQ(artist.tab().session.history().position(), 3);
}

TEST(Editor, OneClickRegroupsASheet) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "knight.png", sheetOf({poses(4), poses(3, 4)})));
    artist.clicks("Inspector/Column");
    EXPECT_EQ(artist.doc().clips.size(), 4);
    artist.clicks("Inspector/Sheet");
    EXPECT_EQ(artist.reads("Status/Size"), "1 clip · 7 frames");
    artist.clicks("Inspector/Skip empty cells");
    artist.clicks("Inspector/Row");
    EXPECT_EQ(artist.reads("Status/Size"), "2 clips · 8 frames");
}

TEST(Editor, RegroupingKeepsHandMadeClips) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "knight.png", sheetOf({poses(4), poses(3, 4)})));
    artist.clicks("Sheet/Frame 6");
    artist.clicks("Sheet/Frame 2", kCtrl);
    artist.presses("N");
    artist.types("mine");
    artist.presses("Enter");
    artist.runs("One Clip for the Sheet");
    EXPECT_EQ(artist.reads("Status/Size"), "2 clips · 9 frames");
    EXPECT_EQ(artist.clip("mine").frames.size(), 2);
}

TEST(Editor, WrongCutsThatArePutRightLeaveNothingBehind) {
    Artist artist;
    artist.drops(artist.gets("hero") / "hero.flipsheet");
    const Document start = artist.doc();
    artist.presses("Alt+3");
    artist.enters("Inspector/Cell/W", "4");
    artist.enters("Inspector/Cell/W", "48");
    artist.clicks("Inspector/Method/Loose sprites");
    artist.clicks("Inspector/Method/Grid");
    EXPECT_TRUE(artist.doc().clips == start.clips);
    EXPECT_TRUE(artist.doc().sprites == start.sprites);
}

TEST(Editor, SelectingAllLeavesOutWhatTheFilterHides) {
    Artist artist;
    artist.drops(artist.gets("hero") / "hero.flipsheet");
    artist.enters("Clips/Filter", "idle");
    artist.presses("Ctrl+A");
    artist.presses("Delete");
    EXPECT_EQ(artist.doc().clips.size(), 8);
    EXPECT_EQ(artist.doc().clipNamed("idle_up"), nullptr);
}

TEST(Editor, AFolderDroppedAgainBringsOnlyItsNewFiles) {
    Artist artist;
    const Path pack = writeSheet(artist.home() / "pack/idle.png", sheetOf({poses(4)})).parent_path();
    artist.drops(pack);
    writeSheet(pack / "run.png", sheetOf({poses(6, 4)}));
    artist.drops(pack);
    artist.drops(pack);
    EXPECT_EQ(clipNamesOf(artist), (Texts{"idle", "run"}));
}

TEST(Editor, EveryFormatCanJoinATargetBesideTheSheetWithoutAClash) {
    Artist artist;
    dropKnight(artist);
    artist.presses("Ctrl+E");
    artist.enters("Export/File", "knight.json");
    for (const char* format : {"unity", "phaser", "pixi", "apng", "frames", "tiled", "gif"}) {
        artist.clicks("Export/Add a Target");
        artist.chooses("Export/Format", std::string(formats::findFormat("unity")->title));
        artist.chooses("Export/Format", std::string(formats::findFormat(format)->title));
        EXPECT_FALSE(artist.sees("Export/Error")) << format;
    }
    EXPECT_EQ(artist.reads("Export/Clips"), "knight");
    artist.clicks("Export/Export");
    for (const char* file : {"knight.json", "knight_unity.png.meta", "knight_phaser.json", "knight.gif"})
        EXPECT_TRUE(std::filesystem::exists(artist.home() / file)) << file << ": " << artist.reads("Notice");
}

TEST(Editor, SavingFromAFieldKeepsWhatIsTyped) {
    Artist artist;
    dropKnight(artist);
    artist.savesAs(artist.home() / "knight.flipsheet");
    artist.presses("F2");
    artist.types("walk");
    artist.presses("Ctrl+S");
    EXPECT_TRUE(contains(contentsOf(artist.home() / "knight.flipsheet"), "\"walk\""));
}

TEST(Editor, AClipMayMixSheets) {
    Artist artist;
    dropKnight(artist, 3);
    artist.drops(writeSheet(artist.home() / "squire.png", sheetOf({poses(3, 5)})));
    artist.clicks("Sheet/Frame 3");
    artist.presses("N");
    artist.types("both");
    artist.presses("Enter");
    artist.clicks("Sheets/knight.png");
    artist.clicks("Sheet/Frame 2");
    artist.clicks("Inspector/Add to Clip");
    const Clip& both = artist.clip("both");
    EXPECT_EQ(columnsOf(artist, "both"), (Numbers{64, 32}));
    EXPECT_NE(artist.doc().spriteOf(both.frames[0]).sheet, artist.doc().spriteOf(both.frames[1]).sheet);
}

TEST(Editor, ZoomIsWholeAndAboutThePointer) {
    Artist artist;
    dropKnight(artist);
    const Vec2 pointer = artist.onSheet({100, 10});
    for (int notch = 0; notch < 3; ++notch) artist.scrolls(pointer, 1);
    EXPECT_EQ(artist.reads("Sheet/Zoom"), "800%");
    EXPECT_NEAR(artist.onSheet({100, 10}).x, pointer.x, 1);

    artist.holds("Space");
    artist.dragsBy(pointer, {-60, 0});
    artist.releases("Space");
    EXPECT_NEAR(artist.onSheet({100, 10}).x, pointer.x - 60, 1);
    EXPECT_EQ(artist.reads("Timeline/State"), "playing");
    artist.presses("Ctrl+0");
    EXPECT_EQ(artist.onSheet({100, 10}), pointer);
}

TEST(Editor, TheBuiltInBrowserShowsThumbnailsAndOpens) {
    Artist artist;
    writeSheet(artist.home() / "art/knight.png", sheetOf({poses(4)}));
    writeBytes(artist.home() / "art/notes.doc", "not art");
    artist.clicks("Welcome/Open…");
    artist.doubleClicks("Files/Entry art");
    EXPECT_TRUE(artist.sees("Files/Thumbnail knight.png"));
    EXPECT_FALSE(artist.sees("Files/Entry notes.doc"));
    artist.doubleClicks("Files/Entry knight.png");
    EXPECT_EQ(artist.reads("Preview/Position"), "1 / 4");
}

TEST(Editor, EverySampleOpensFromTheWelcomePageAndPlays) {
    Artist artist;
    for (const std::string name : {"Hero", "Gems", "Orb", "Guard"}) {
        artist.clicks("Welcome/" + name);
        std::set<std::string> shown;
        for (int step = 0; step < 6; ++step) {
            shown.insert(artist.reads("Preview/Position"));
            artist.waits(100ms);
        }
        EXPECT_GT(shown.size(), 1) << name;
        EXPECT_FALSE(artist.sees("Notice")) << name << ": " << artist.reads("Notice");
        EXPECT_FALSE(artist.sees("Status/Problems")) << name;
        artist.presses("Ctrl+W");
    }
}

TEST(Editor, ItCanBeUsedByKeyboardAlone) {
    Artist artist;
    writeSheet(artist.home() / "knight.png", sheetOf({poses(4)}));
    for (const char* key : {"Ctrl+O", "Down", "Enter", "Home", "Right", "Ctrl+Right", "T"})
        artist.presses(key);
    artist.types("40");
    for (const char* key : {"Tab", "Escape", "F10", "Right", "Right"}) artist.presses(key);
    EXPECT_EQ(artist.durations(), (Texts{"100 ms", "40 ms", "40 ms", "100 ms"}));
    EXPECT_TRUE(artist.sees("Menu/Ping-pong"));
    for (const char* key : {"Escape", "Ctrl+P"}) artist.presses(key);
    artist.types("osc");
    for (const char* key : {"Enter", "Ctrl+E", "Enter"}) artist.presses(key);
    EXPECT_TRUE(contains(contentsOf(artist.home() / "export/knight.json"), "oscillate"));
}

TEST(Editor, KeysThemeSplittersAndRecentFilesAreRemembered) {
    const TempFolder home;
    double width = 0;
    {
        Artist artist(home.path());
        dropKnight(artist);
        artist.runs("Light Theme");
        artist.dragsBy("Splitter/Clips", {40, 0});
        width = artist.areaOf("Clips/knight").w;
        artist.presses("F1");
        artist.types("oscillate");
        artist.clicks("Shortcuts/Ping-pong");
        artist.presses("Ctrl+K");
        artist.editor().shutDown();
    }
    Artist artist(home.path());
    artist.clicks("Welcome/Recent knight.png");
    EXPECT_TRUE(artist.editor().preferences.lightTheme);
    EXPECT_EQ(artist.areaOf("Clips/knight").w, width);
    artist.presses("3");
    EXPECT_EQ(artist.clip("knight").playback.mode, Mode::Loop);
    artist.presses("Ctrl+K");
    EXPECT_EQ(artist.clip("knight").playback.mode, Mode::Oscillate);
}

TEST(Editor, PausedItNeedsNoFramesAndClosedItHoldsNoTextures) {
    Artist artist;
    const int before = artist.texturesHeld();
    dropKnight(artist);
    EXPECT_TRUE(artist.editor().isAnimating());
    artist.presses("Space");
    EXPECT_FALSE(artist.editor().isAnimating() || artist.ui().isUnsettled());
    const int open = artist.texturesHeld();
    EXPECT_GT(open, before);
    artist.presses("Ctrl+W");
    EXPECT_LT(artist.texturesHeld(), open);
}

TEST(Editor, ASheetWiderThanAnyTextureStillShows) {
    Artist artist;
    artist.drops(writeSheet(artist.home() / "long_32x32.png", sheetOf({poses(512)})));
    artist.presses("End");
    EXPECT_EQ(artist.reads("Sheet/Image"), "16384 × 32");
    EXPECT_EQ(artist.reads("Preview/Position"), "512 / 512");
    EXPECT_LE(artist.largestTexture().w, 1024);
}

TEST(Editor, ControlsStayInsideASmallWindow) {
    Artist artist(Size{1280, 720});
    artist.drops(artist.gets("hero") / "hero.flipsheet");
    for (const char* path :
         {"Bar/Export", "Sheet/Select Tool", "Sheet/Auto-slice", "Preview/Move Tool", "Preview/Onion Skin",
          "Timeline/Speed", "Timeline/Slow Motion", "Timeline/Unit"}) {
        const auto& widgets = artist.ui().widgets;
        const auto widget = std::find_if(widgets.begin(), widgets.end(),
                                         [&](const kit::Widget& each) { return each.path == path; });
        ASSERT_NE(widget, widgets.end()) << path;
        EXPECT_EQ(intersect(widget->area, widget->visible), widget->area) << path;
    }
}

TEST(Commands, IdsTitlesAndKeysAreUnique) {
    std::set<std::string> seen;
    for (const editor::Command& command : editor::allCommands()) {
        EXPECT_TRUE(seen.emplace(command.id).second) << command.id;
        EXPECT_TRUE(seen.emplace("title " + std::string(command.title)).second) << command.title;
        EXPECT_NE(command.onTab == nullptr, command.onEditor == nullptr) << command.id;
        for (const std::string& chord : kit::chordNames(command.keys)) {
            EXPECT_TRUE(seen.insert("key " + chord).second) << chord;
            EXPECT_EQ(kit::chordName(kit::parseChord(chord)), chord);
        }
    }
}

}  // namespace
}  // namespace flipsheet::test
