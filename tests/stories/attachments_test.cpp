#include <gtest/gtest.h>

#include "core/edit/attachments.hpp"
#include "core/edit/clips.hpp"
#include "core/io/files.hpp"
#include "core/project/open.hpp"
#include "core/project/protected_files.hpp"
#include "core/project/saving.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

// A paused loop of four frames of 100 ms, each with the point "hand", which is selected.
class Holding : public testing::Test {
protected:
    Holding() {
        artist.drops(writeSheet(home / "game/knight.png", sheetOf({poses(4)})));
        artist.presses("Space");
        artist.presses("Home");
        artist.presses("P");
        artist.clicks(artist.onPreview({6, -12}));
        artist.enters("Inspector/Name", "hand");
        artist.clicks("Inspector/To all");
    }

    void holds(const Path& file) {
        artist.chooses("Inspector/Holds", "From Another Project or Image…");
        artist.namesFile(file);
    }

    template <class Value>
    std::vector<Value> each(Value NamedPoint::* member) {
        std::vector<Value> values;
        for (const Frame& frame : artist.clip("knight").frames) values.push_back(frame.points.at(0).*member);
        return values;
    }

    // The torch as a project, whose clip has that name.
    Path savesTorch(const std::string& clip) {
        Progress progress;
        project::ImageCache images;
        const Document doc = must(project::openInputs({torch}, images, progress)).doc;
        const Path file = home / "game/torch.flipsheet";
        // It holds itself, which must not nest.
        Document saved = edit::attach(edit::renameClip(doc, doc.clips[0]->id, clip), "tip", clip, file);
        saved =
            edit::updateFrames(saved, {{doc.clips[0]->id}}, [](Frame& frame) { frame.points = {{"tip"}}; });
        return writeBytes(file, project::writeProjectText(saved, file.parent_path())).make_preferred();
    }

    Artist artist;
    const Path home = artist.home();
    const Path torch = writeSheet(home / "game/props/torch.png", sheetOf({poses(3)})).make_preferred();
};

TEST_F(Holding, AStripPlaysOnThePointInItsOwnTimeAndIsOneUndoStep) {
    const Document before = artist.doc();
    EXPECT_EQ(artist.reads("Inspector/Holds"), "Nothing");
    holds(torch);
    EXPECT_EQ(artist.doc().attachments, (std::vector<Attachment>{{"hand", "torch", torch}}));
    EXPECT_EQ(artist.doc().sheets.size(), 1U);
    EXPECT_EQ(artist.reads("Preview/Held by hand"), "torch 1");
    artist.presses("Space");
    artist.waits(450ms);
    EXPECT_EQ(artist.reads("Preview/Position"), "1 / 4");
    EXPECT_EQ(artist.reads("Preview/Held by hand"), "torch 2");
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.doc(), before);
    EXPECT_FALSE(artist.sees("Preview/Held by hand"));
    artist.presses("Ctrl+Y");
    EXPECT_TRUE(artist.sees("Preview/Held by hand"));
}

TEST_F(Holding, TheHandleTurnsItAndShiftSnaps) {
    artist.chooses("Inspector/Holds", "knight");
    const Vec2 hand = artist.areaOf("Preview/Point hand").centre();
    EXPECT_LT(artist.areaOf("Preview/Held by hand").bottom(), hand.y);
    artist.drags("Preview/Angle", hand + Vec2{100, -70});
    EXPECT_EQ(artist.reads("Inspector/Angle"), "55°");
    artist.drags("Preview/Angle", hand + Vec2{100, -9}, kShift);
    EXPECT_EQ(each(&NamedPoint::angle), (std::vector<double>{90, 0, 0, 0}));
    EXPECT_GT(artist.areaOf("Preview/Held by hand").x, artist.areaOf("Preview/Point hand").centre().x);
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.reads("Inspector/Angle"), "55°");
}

TEST_F(Holding, AngleAndBehindAreSetForSeveralFramesOrTheWholeClip) {
    artist.chooses("Inspector/Holds", "knight");
    artist.clicks("Inspector/Behind/Frame");
    EXPECT_EQ(each(&NamedPoint::behind), (std::vector{true, false, false, false}));
    EXPECT_EQ(artist.reads("Preview/Held by hand"), "knight 1, behind");
    artist.clicks("Inspector/Behind/Clip");
    EXPECT_EQ(each(&NamedPoint::behind), std::vector(4, true));

    artist.clicks("Timeline/Frame 2");
    artist.clicks("Timeline/Frame 3", kShift);
    if (!artist.sees("Inspector/Angle")) artist.clicks("Inspector/Point hand");
    artist.enters("Inspector/Angle", "-22.5");
    EXPECT_EQ(each(&NamedPoint::angle), (std::vector<double>{0, -22.5, -22.5, 0}));
}

TEST_F(Holding, OnTheStageItTurnsRoundWithTheCharacter) {
    holds(torch);
    artist.enters("Inspector/Angle", "90");
    artist.runs("Stage");
    const auto reach = [&] {
        return artist.areaOf("Stage/Held by hand").centre().x -
               artist.areaOf("Stage/Character/Position").centre().x;
    };
    const double right = reach();
    EXPECT_GT(right, 0);
    artist.clicks("Stage/Canvas");
    artist.holds("Left");
    if (!artist.tab().session.transport.playing()) artist.presses("Space");
    artist.waits(50ms);
    EXPECT_NEAR(reach(), -right, 1);
}

TEST_F(Holding, AnotherProjectIsFollowedAndItsLossLosesNothing) {
    const Path project = savesTorch("burn");
    holds(project);
    EXPECT_EQ(artist.readsAll("Preview/Held by hand"), Texts{"burn 1"});
    EXPECT_FALSE(artist.sees("Preview/Held by tip"));
    const Document attached = artist.doc();
    artist.waits(1s);

    savesTorch("glimmer");
    artist.waits(1s);
    EXPECT_EQ(artist.reads("Inspector/Not shown"), "torch.flipsheet has no such clip.");
    EXPECT_EQ(artist.reads("Status/Problems"), "1 problem");

    std::filesystem::remove(project);
    artist.waits(1s);
    EXPECT_TRUE(contains(artist.reads("Inspector/Not shown"), "torch.flipsheet is missing"));

    savesTorch("burn");
    artist.waits(1s);
    EXPECT_EQ(artist.reads("Preview/Held by hand"), "burn 1");

    // Its art is followed too.
    std::filesystem::remove(torch);
    artist.waits(1s);
    EXPECT_TRUE(contains(artist.reads("Inspector/Not shown"), "cannot be read"));
    writeSheet(torch, sheetOf({poses(3)}));
    artist.waits(1s);
    EXPECT_FALSE(artist.sees("Inspector/Not shown"));
    EXPECT_EQ(artist.doc(), attached);
}

TEST_F(Holding, AFileThatCannotBeReadSaysWhyAndChangesNothing) {
    const Document before = artist.doc();
    holds(writeBytes(home / "game/broken.png", "no picture"));
    EXPECT_TRUE(contains(artist.reads("Notice"), "broken.png"));
    EXPECT_EQ(artist.doc(), before);
}

TEST_F(Holding, ItsFileIsNamedFromTheProjectAndIsNeverOverwritten) {
    const Path project = savesTorch("burn");
    holds(project);
    std::filesystem::create_directories(home / "game/cast");
    artist.savesAs(home / "game/cast/knight.flipsheet");
    EXPECT_TRUE(
        contains(must(io::readFile(home / "game/cast/knight.flipsheet", 1 << 20)), "\"../torch.flipsheet\""));
    const Status allowed = project::ProtectedFiles(artist.doc()).allow(project);
    ASSERT_FALSE(allowed);
    EXPECT_TRUE(contains(allowed.error().message, "shown on one of the project's points"));
    EXPECT_FALSE(project::saveProject(artist.doc(), project, {}));
}

}  // namespace
}  // namespace flipsheet::test
