#include "core/edit/sprites.hpp"
#include "tests/cli/linked_project.hpp"

namespace flipsheet::test {
namespace {

namespace fs = std::filesystem;

class SourceFolders : public LinkedProject {
protected:
    void writeRun(const std::vector<int>& numbers, const std::string& name = "art/run_") const {
        for (int place = 0; place < 9; ++place) fs::remove(folder / fmt::format("{}{}.png", name, place));
        for (int place = 0; const int number : numbers)
            writePose(folder, fmt::format("{}{}.png", name, place++), number);
    }

    void writeStrip(const std::string& name, const std::vector<int>& figures) const {
        folder.write(name, qoiFile(stripOf(figures)));
    }
};

TEST_F(SourceFolders, ASeriesGainsLosesAndRenumbersFrames) {
    writeRun({0, 1, 2, 3});
    slice("art --duration 80ms");
    hold(0, 2, 250);
    writePose(folder, "art/run_4.png", 4);
    EXPECT_EQ(updated(), "run = 0:80 1:80 2:250 3:80 4:80");
    writeRun({0, 5, 1, 102, 3, 4});
    EXPECT_EQ(updated(), "run = 0:80 5:80 1:80 102:250 3:80 4:80");
    fs::remove(folder / "art/run_0.png");
    fs::remove(folder / "art/run_3.png");
    shipped();
    EXPECT_EQ(updated(), "run = 5:80 1:80 3:80 4:80");
    EXPECT_EQ(project().sheets.size(), 4U);
    writeRun({1, 102, 3});
    EXPECT_EQ(updated(), "run = 1:80 102:250 3:80");
}

TEST_F(SourceFolders, ImagesThatWereNotChosenStayOutOfASeries) {
    writeRun({0, 1, 2, 3});
    slice("art/run_1.png art/run_2.png");
    EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");
    writePose(folder, "art/run_4.png", 4);
    writeStrip("art/jump.png", {0, 1, 2, 3});
    EXPECT_EQ(updated(), "run = 1 2 4");
}

TEST_F(SourceFolders, NewArtJoinsAndRemovedArtStaysOut) {
    writeRun({0, 1}, "run_");
    writeStrip("idle.png", {0, 1, 2, 3});
    writeStrip("unwanted.png", {4, 5, 6, 7});
    slice(".");
    tune([](Document& doc) { doc = edit::removeSheets(doc, {doc.sheets.back()->id}); });
    EXPECT_EQ(outlineOf(project()), (Texts{"idle:4", "run:2"}));
    succeeds("export p.flipsheet -f json -o plain.json");
    shipped();
    EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");

    writeStrip("more/jump.png", {8, 9, 10, 11});
    writeRun({7, 8, 9}, "more/swim_");
    writeAtlas(folder, packedClip("dig", {3, 4}));
    folder.write("half.png", qoiFile(stripOf({1, 2, 3, 4})).substr(0, 10));
    EXPECT_HAS(run("update p.flipsheet").err, "half.png");
    EXPECT_EQ(outlineOf(project()), (Texts{"idle:4", "run:2", "dig:2", "jump:4", "swim:3"}));

    writeStrip("half.png", {1, 2, 3, 4});
    writeRun({7, 8, 9, 10}, "more/swim_");
    writeAtlas(folder, packedClip("dig", {3, 4, 5}), AtlasKind::Json, "page.png");
    updated();
    EXPECT_EQ(outlineOf(project()), (Texts{"idle:4", "run:2", "dig:3", "jump:4", "swim:4", "half:4"}));
}

TEST_F(SourceFolders, JoinedInputsAreEachFollowed) {
    const Drawing drawing{{0, 1}, {{"run", 0, 1}}};
    folder.write("cat.aseprite", asepriteOf(drawing));
    folder.write("copy/cat.aseprite", asepriteOf(drawing));
    slice("cat.aseprite copy/cat.aseprite " + writeAtlas(folder, packedClip("dig", {3, 4})));
    folder.write("copy/cat.aseprite", asepriteOf({{0, 1, 2}, {{"sprint", 0, 2}}}));
    writeAtlas(folder, packedClip("dig", {5, 3, 4}));
    EXPECT_EQ(updated(), "run = 0 1; sprint = 0 1 2; dig = 5 3 4");
}

TEST_F(SourceFolders, AnOldProjectIsLinkedToItsFolderOrSeries) {
    for (const char* source : {"art", "art/run_1.png"}) {
        writeRun({0, 1, 2, 4, 5});
        writeRun({0, 1}, "art/sit_");
        slice("art");
        forgetSources();
        hold(0, 1, 250);
        writeRun({3, 0, 1, 2});
        EXPECT_EQ(updated(std::string(" --source ") + source), "run = 3 0 1:250 2; sit = 0 1");
    }
}

TEST_F(SourceFolders, AWatchedProjectSeesANewFrame) {
    writeRun({0, 1});
    slice("art");
    int polls = 0;
    const auto hasIt = [&] { return contentsOf(folder / "out.json").find("run_2.png") != std::string::npos; };
    run("export p.flipsheet -f json -o out.json --watch", [&] {
        if (polls == 0) writePose(folder, "art/run_2.png", 2);
        return hasIt() || ++polls == 100;
    });
    EXPECT_TRUE(hasIt());
}

}  // namespace
}  // namespace flipsheet::test
