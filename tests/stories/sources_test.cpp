#include <gtest/gtest.h>

#include "tests/stories/sheets.hpp"
#include "tests/support/source_art.hpp"

namespace flipsheet::test {
namespace {

TEST(Sources, ARepackedAtlasIsOneUndoStepWithANotice) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(home / writeAtlas(home, packedClip("run", {0, 1, 2})));
    artist.clicks("Timeline/Frame 2");
    artist.enters("Inspector/Duration", "250");
    artist.waits(1s);
    const Document before = artist.doc();

    writeAtlas(home, {{"sprint_3", 3}, {"sprint_1", 1, true}, {"sprint_2", 2}, {"sprint_0", 0}});
    artist.waits(2s);
    EXPECT_EQ(posesOf(artist.doc()), "sprint = 0 1:250 2 3");
    EXPECT_TRUE(contains(artist.reads("Notice"), R"("run" is now called "sprint")"))
        << artist.reads("Notice");
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.doc(), before);
}

TEST(Sources, AFolderIsFollowedWhileOpenAndWhileClosed) {
    const TempFolder home;
    for (const int number : {0, 1}) writePose(home, fmt::format("art/run_{}.png", number), number);
    {
        Artist artist(home.path());
        artist.drops(home / "art");
        artist.waits(1s);
        writePose(home, "art/run_2.png", 2);
        artist.waits(2s);
        EXPECT_EQ(posesOf(artist.doc()), "run = 0 1 2");
        artist.savesAs(home / "art/run.flipsheet");
        artist.editor().shutDown();
    }
    std::filesystem::remove(home / "art/run_0.png");
    Artist artist(home.path());
    artist.drops(home / "art/run.flipsheet");
    EXPECT_EQ(posesOf(artist.doc()), "run = 1 2");
}

TEST(Sources, AProjectIsUnlinkedAndLinkedAgain) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(home / writeAtlas(home, packedClip("run", {0, 1, 2})));
    artist.runs("Link to Source…");
    artist.clicks("Prompt/Unlink");
    EXPECT_TRUE(artist.doc().sources.empty());
    artist.waits(1s);

    writeAtlas(home, {{"run_3", 3}, {"run_1", 1, true}, {"run_2", 2}, {"run_0", 0}});
    artist.waits(2s);
    artist.clicks("Prompt/Not Now");
    artist.runs("Link to Source…");
    artist.clicks("Prompt/File…");
    artist.namesFile(home / "sheet.json");
    EXPECT_EQ(posesOf(artist.doc()), "run = 0 1 2 3");
}

TEST(Sources, AHalfWrittenOrWrongSourceChangesNothingUnasked) {
    const TempFolder home;
    Artist artist(home.path());
    artist.drops(home / writeAtlas(home, packedClip("run", {0, 1, 2})));
    artist.waits(1s);
    const Document before = artist.doc();
    home.write("sheet.json", R"({"frames": [{"frame": {"x")");
    artist.waits(6s);
    EXPECT_TRUE(contains(artist.reads("Notice"), "source cannot be read")) << artist.reads("Notice");
    writeAtlas(home, packedClip("bark", {20, 21}));
    artist.waits(2s);
    artist.clicks("Prompt/Not Now");
    EXPECT_EQ(artist.doc(), before);
    writeAtlas(home, packedClip("run", {0, 1, 2, 3}));
    artist.waits(2s);
    EXPECT_EQ(posesOf(artist.doc()), "run = 0 1 2 3");
}

}  // namespace
}  // namespace flipsheet::test
