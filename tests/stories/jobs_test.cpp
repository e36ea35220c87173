#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"

// What the user does while a job is under way.
namespace flipsheet::test {
namespace {

using editor::JobKind;

Path knightProject(Artist& artist) {
    return artist.home() / "knight.flipsheet";
}

Path knightExport(Artist& artist) {
    return artist.home() / "export/knight.json";
}

// Freshly opened, with a packed target and one unsaved edit: its clip plays once.
void openKnight(Artist& artist) {
    dropKnight(artist);
    artist.presses("Ctrl+E");
    artist.clicks("Export/Pack into a new image");
    artist.clicks("Export/Keep Settings");
    artist.savesAs(knightProject(artist));
    artist.presses("Ctrl+W");
    artist.drops(knightProject(artist));
    artist.presses("2");
    artist.waits(3s);
}

Path drawRun(Artist& artist) {
    return writeSheet(artist.home() / "more/run.png", sheetOf({poses(6, 4)}));
}

void insertAPose(Artist& artist) {
    writeSheet(artist.home() / "knight.png", sheetOf({{9, 0, 1, 2, 3}}));
    artist.waits(900ms);
}

std::string journalIn(const Path& home) {
    std::string text;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home / ".state"))
        if (entry.path().extension() == ".unsaved") text += contentsOf(entry.path());
    return text;
}

struct Errand {
    const char* name;
    JobKind kind;
    void (*start)(Artist&);
    bool (*hasLanded)(Artist&, const editor::Tab& knight);
};

constexpr Errand kErrands[] = {
    {"Opening", JobKind::Open,
     [](Artist& artist) {
         artist.presses("Ctrl+O");
         artist.namesFile(drawRun(artist));
     },
     [](Artist& artist, const editor::Tab&) { return artist.sees("Bar/Projects/run"); }},
    {"AddingArt", JobKind::Open, [](Artist& artist) { artist.drops(drawRun(artist)); },
     [](Artist&, const editor::Tab& knight) { return knight.session.doc().clipNamed("run") != nullptr; }},
    {"Detecting", JobKind::Detect, [](Artist& artist) { artist.presses("Ctrl+R"); },
     [](Artist&, const editor::Tab& knight) { return !knight.findings.detections.empty(); }},
    {"FollowingArt", JobKind::FollowArt, insertAPose,
     [](Artist&, const editor::Tab& knight) { return frameCount(knight.session.doc()) == 5; }},
    // It holds the document as it was when it was asked for.
    {"Exporting", JobKind::Export, [](Artist& artist) { artist.presses("Ctrl+E"); },
     [](Artist& artist, const editor::Tab&) {
         return contains(contentsOf(knightExport(artist)), "\"once\"");
     }},
    {"Journalling", JobKind::Journal,
     [](Artist& artist) {
         artist.presses("4");
         artist.presses("Ctrl+Z");
         artist.waits(3s);
     },
     [](Artist& artist, const editor::Tab& knight) {
         const std::string journal = journalIn(artist.home());
         const Clip& clip = knight.session.doc().clips.front();
         return journal.empty() != knight.session.hasUnsavedWork() &&
                contains(journal, "\"flip_x\"") == clip.frames.back()->flipX;
     }},
};

class Meanwhile : public testing::TestWithParam<std::tuple<Errand, Moment>> {
protected:
    void SetUp() override {
        openKnight(*artist);
        knight = &artist->tab();
        artist->holdsNextJob(errand.kind, std::get<Moment>(GetParam()));
        errand.start(*artist);
        ASSERT_TRUE(artist->isHoldingAJob());
    }

    void letItLand() {
        artist->letsTheJobGo();
        artist->waits(3s);
    }

    const Clip& clip() const { return *knight->session.doc().clipNamed("knight"); }

    const Errand errand = std::get<Errand>(GetParam());
    const TempFolder home;
    std::optional<Artist> artist{std::in_place, home.path(), kWindowSize, JobsRun::ByHand};
    const editor::Tab* knight = nullptr;
};

TEST_P(Meanwhile, AnEditIsKept) {
    artist->presses("Shift+H");
    letItLand();
    EXPECT_TRUE(errand.hasLanded(*artist, *knight));
    EXPECT_TRUE(clip().frames.back()->flipX);
    EXPECT_EQ(clip().playback.mode, Mode::Once);
}

TEST_P(Meanwhile, AnUndoStaysUndone) {
    artist->presses("Ctrl+Z");
    letItLand();
    EXPECT_TRUE(errand.hasLanded(*artist, *knight));
    EXPECT_EQ(clip().playback.mode, Mode::Loop);
}

TEST_P(Meanwhile, AClosedTabStaysClosed) {
    artist->presses("Ctrl+W");
    artist->clicks("Prompt/Don't Save");
    const bool outlivesTab = errand.kind == JobKind::Export || std::string_view(errand.name) == "Opening";
    EXPECT_EQ(artist->editor().jobs.shown().size(), outlivesTab ? 1 : 0);
    letItLand();
    EXPECT_FALSE(artist->sees("Bar/Projects/knight"));
    EXPECT_EQ(artist->sees("Bar/Projects/run"), std::string_view(errand.name) == "Opening");
    EXPECT_EQ(std::filesystem::exists(knightExport(*artist)), errand.kind == JobKind::Export);
    EXPECT_EQ(journalIn(home.path()), "");
}

TEST_P(Meanwhile, QuittingSavesAndWaitsOnlyForAnExport) {
    artist->presses("Ctrl+Q");
    artist->clicks("Prompt/Save");
    EXPECT_EQ(artist->hasQuit(), errand.kind != JobKind::Export);
    if (errand.kind == JobKind::Export) artist->letsTheJobGo();
    EXPECT_TRUE(artist->hasQuit());
    artist->editor().shutDown();
    artist.reset();
    EXPECT_TRUE(contains(contentsOf(home / "knight.flipsheet"), "\"once\""));
    EXPECT_EQ(std::filesystem::exists(home / "export/knight.json"), errand.kind == JobKind::Export);
    EXPECT_EQ(journalIn(home.path()), "");
}

std::string nameOfCase(const testing::TestParamInfo<Meanwhile::ParamType>& info) {
    constexpr std::array kMoments{"BeforeStart", "Midway", "BeforeDelivery", "Anywhere"};
    return std::string(std::get<Errand>(info.param).name) +
           kMoments[static_cast<int>(std::get<Moment>(info.param))];
}

INSTANTIATE_TEST_SUITE_P(Jobs, Meanwhile,
                         testing::Combine(testing::ValuesIn(kErrands),
                                          testing::Values(Moment::BeforeStart, Moment::Midway,
                                                          Moment::BeforeDelivery, Moment::Anywhere)),
                         nameOfCase);

TEST(Jobs, AProjectAskedForTwiceGetsOneTab) {
    Artist artist(kWindowSize, JobsRun::ByHand);
    dropKnight(artist);
    artist.savesAs(knightProject(artist));
    artist.presses("Ctrl+W");
    artist.holdsNextJob(JobKind::Open, Moment::BeforeDelivery);
    artist.drops(knightProject(artist));
    artist.drops(knightProject(artist));
    artist.letsTheJobGo();
    EXPECT_EQ(artist.readsAll("Bar/Projects/knight"), Texts{"saved"});
}

TEST(Jobs, AnExportKeepsThePixelsThatItsFramesWereCutFrom) {
    Artist artist(kWindowSize, JobsRun::ByHand);
    openKnight(artist);
    artist.presses("Ctrl+E");
    const Path atlas = artist.home() / "export/knight.png";
    const std::string before = contentsOf(atlas);
    ASSERT_TRUE(std::filesystem::remove(atlas));
    artist.holdsNextJob(JobKind::Export, Moment::BeforeStart);
    artist.presses("Ctrl+E");
    insertAPose(artist);
    ASSERT_EQ(artist.durations().size(), 5);
    artist.letsTheJobGo();
    EXPECT_TRUE(contentsOf(atlas) == before);
}

TEST(Jobs, TheLastExportAskedForIsTheOneOnDisk) {
    Artist artist(kWindowSize, JobsRun::ByHand);
    openKnight(artist);
    artist.holdsNextJob(JobKind::Export, Moment::Midway);
    for (const char* key : {"Ctrl+E", "1", "Ctrl+E", "3", "Ctrl+E"}) artist.presses(key);
    EXPECT_FALSE(std::filesystem::exists(knightExport(artist)));
    EXPECT_EQ(artist.editor().jobs.shown().size(), 2) << "the second was overtaken";
    artist.letsTheJobGo();
    EXPECT_TRUE(contains(contentsOf(knightExport(artist)), "\"oscillate\""));
}

TEST(Jobs, AReloadDoesNotBringBackAnImageThatWasUndone) {
    Artist artist(kWindowSize, JobsRun::ByHand);
    dropKnight(artist);
    const Path red = writeSheet(artist.home() / "red.png", sheetOf({poses(4)}, {32, 32}, {200, 60, 60, 255}));
    artist.runs("Replace or Relink Image…");
    artist.namesFile(red);
    artist.holdsNextJob(JobKind::FollowArt, Moment::BeforeDelivery);
    writeSheet(red, sheetOf({{9, 0, 1, 2, 3}}));
    artist.waits(900ms);
    artist.presses("Ctrl+Z");
    artist.letsTheJobGo();
    EXPECT_EQ(artist.doc().sheets.front()->path, artist.home() / "knight.png");
    EXPECT_EQ(artist.durations().size(), 4);
}

// Ctrl+S on a clip that plays once, and then an edit that makes it oscillate.
class EditedWhileSaving : public testing::Test {
protected:
    void SetUp() override { openKnight(artist); }

    void saveBy(const std::function<void()>& asking) {
        artist.holdsNextJob(JobKind::Save, Moment::BeforeStart);
        asking();
        artist.presses("3");
    }
    void save() {
        saveBy([this] { artist.presses("Ctrl+S"); });
    }
    bool fileHas(std::string_view mode) { return contains(contentsOf(knightProject(artist)), mode); }

    Artist artist{kWindowSize, JobsRun::ByHand};
};

TEST_F(EditedWhileSaving, TheEditStaysUnsavedAndTheSaveIsNoNews) {
    save();
    artist.letsTheJobGo();
    artist.waits(3s);
    EXPECT_TRUE(fileHas("\"once\""));
    EXPECT_TRUE(artist.tab().session.hasUnsavedWork());
    EXPECT_TRUE(artist.editor().messages.prompts.empty());
    EXPECT_TRUE(contains(journalIn(artist.home()), editor::versionOf(io::stampOf(knightProject(artist)))));
    artist.presses("Ctrl+Z");
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
}

TEST_F(EditedWhileSaving, ASecondSaveAndQuittingWaitTheirTurn) {
    save();
    artist.presses("Ctrl+S");
    artist.presses("Ctrl+Q");
    EXPECT_FALSE(artist.hasQuit());
    artist.letsTheJobGo();
    EXPECT_TRUE(artist.hasQuit());
    EXPECT_TRUE(fileHas("\"oscillate\""));
}

TEST_F(EditedWhileSaving, ClosingAsksAgain) {
    saveBy([this] {
        artist.presses("Ctrl+W");
        artist.clicks("Prompt/Save");
    });
    artist.letsTheJobGo();
    artist.clicks("Prompt/Save");
    EXPECT_FALSE(artist.sees("Bar/Projects/knight"));
    EXPECT_TRUE(fileHas("\"oscillate\""));
}

TEST_F(EditedWhileSaving, WhatIsExportedOnSaveIsWhatWasSaved) {
    Document doc = artist.doc();
    doc.exportOnSave = true;
    artist.editor().tabs.current()->session.commit("Set Export Targets", doc);
    save();
    artist.letsTheJobGo();
    EXPECT_TRUE(contains(contentsOf(knightExport(artist)), "\"once\""));
}

TEST_F(EditedWhileSaving, AFailedSaveStopsQuitting) {
    save();
    artist.presses("Ctrl+Z");
    artist.presses("Ctrl+Q");
    std::filesystem::remove(knightProject(artist));
    std::filesystem::create_directory(knightProject(artist));
    artist.letsTheJobGo();
    EXPECT_FALSE(artist.hasQuit());
    EXPECT_TRUE(contains(artist.reads("Notice"), "Not saved"));
}

// The knight's clip has just been made to play once, and its frames are being aligned.
class WhileAligning : public testing::Test {
protected:
    void SetUp() override {
        openKnight(artist);
        artist.holdsNextJob(JobKind::Align, Moment::BeforeStart);
        artist.runs("Align by the Feet");
    }

    Artist artist{kWindowSize, JobsRun::ByHand};
};

TEST_F(WhileAligning, SavingWaits) {
    artist.presses("Ctrl+S");
    EXPECT_TRUE(artist.tab().session.hasUnsavedWork());
    artist.letsTheJobGo();
    EXPECT_FALSE(artist.tab().session.hasUnsavedWork());
}

TEST_F(WhileAligning, AnUndoneStepCanStillBeRedone) {
    artist.presses("Ctrl+Z");
    artist.letsTheJobGo();
    EXPECT_TRUE(contains(artist.reads("Notice"), "Not aligned"));
    artist.presses("Ctrl+Y");
    EXPECT_EQ(artist.doc().clips[0]->playback.mode, Mode::Once);
}

}  // namespace
}  // namespace flipsheet::test
