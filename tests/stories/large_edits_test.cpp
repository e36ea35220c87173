#include <gtest/gtest.h>

#include "app/editor/actions/large_edit.hpp"
#include "app/editor/actions/selecting.hpp"
#include "app/editor/commands/commands.hpp"
#include "core/edit/clips.hpp"
#include "tests/stories/sheets.hpp"

namespace flipsheet::test {
namespace {

using editor::JobKind;

constexpr int kRows = 80, kColumns = static_cast<int>(editor::kManyFrames) / kRows;

// A clip a row, all selected.
class LargeEdits : public testing::Test {
protected:
    void SetUp() override {
        const std::vector<std::vector<int>> rows(kRows, poses(kColumns));
        artist.drops(writeSheet(artist.home() / "army_32x32.png", sheetOf(rows)));
        ASSERT_EQ(frameCount(artist.doc()), editor::kManyFrames);
        ASSERT_EQ(artist.doc().clips.size(), kRows);
        artist.editor().workspace.focus.pane = editor::Pane::Clips;
        editor::selectAll(artist.editor().workspace, session());
        before = artist.doc();
    }

    editor::EditSession& session() { return artist.editor().tabs.current()->session; }
    void start(std::string_view id) { editor::runCommand(artist.editor(), editor::commandById(id)); }
    void hold(std::string_view id) {
        artist.holdsNextJob(JobKind::Edit, Moment::BeforeStart);
        start(id);
        ASSERT_TRUE(artist.isHoldingAJob()) << id;
    }

    Artist artist{kWindowSize, JobsRun::ByHand};
    Document before;
};

TEST_F(LargeEdits, EachIsOneStepAndPlayingGoesOnMeanwhile) {
    start("edit.copy");
    for (const char* id : {"clip.mirror", "clip.join", "clip.duplicate", "edit.paste", "sheet.columns"}) {
        hold(id);
        const Ticks clock = session().transport.clock();
        artist.drawsAFrame(100ms);
        EXPECT_EQ(session().transport.clock(), clock + 100ms) << id;
        EXPECT_TRUE(artist.doc() == before) << id;
        artist.letsTheJobGo();
        EXPECT_NE(artist.doc().clips.size(), kRows) << id;
        artist.presses("Ctrl+Z");
        EXPECT_TRUE(artist.doc() == before) << id;
    }
}

TEST_F(LargeEdits, TheNextCommandWaitsItsTurn) {
    start("clip.duplicate");
    start("clip.duplicate");
    start("edit.undo");
    artist.settles();
    EXPECT_EQ(artist.doc().clips.size(), 2 * kRows);
}

TEST_F(LargeEdits, AnotherJobFinishesAfterIt) {
    std::size_t clipsSeen = 0;
    artist.editor().jobs.startQuietly({JobKind::Samples}, [&](Progress&) -> editor::Jobs::Finish {
        return [&](editor::Editor&) { clipsSeen = artist.doc().clips.size(); };
    });
    hold("clip.duplicate");
    artist.editor().jobs.wait();
    artist.drawsAFrame();
    artist.letsTheJobGo();
    EXPECT_EQ(clipsSeen, 2 * kRows);
}

TEST_F(LargeEdits, OneThatWasOvertakenUndoesNothing) {
    hold("clip.duplicate");
    session().commit("Rename Clip", edit::renameClip(before, before.clips[0]->id, "march"));
    artist.letsTheJobGo();
    EXPECT_EQ(artist.doc().clips[0]->name, "march");
    EXPECT_TRUE(contains(artist.editor().messages.notices.back().text, "Try it again"));
}

TEST_F(LargeEdits, OneWithNothingToDoSaysWhy) {
    start("clip.mirror");
    start("clip.mirror");
    artist.settles();
    EXPECT_EQ(artist.editor().messages.notices.back().text, "This clip is itself a mirror.");
}

}  // namespace
}  // namespace flipsheet::test
