#include <fmt/core.h>

#include "core/project/saving.hpp"
#include "tests/cli/shell.hpp"

namespace flipsheet::test {
namespace {

class ManyInputs : public Shell {
protected:
    ManyInputs() {
        for (const std::string name : {"ann", "bob"}) {
            folder.write(name + ".png", stripPng(name == "ann" ? 4 : 3));
            succeeds(fmt::format("slice {0}.png --cell 32x32 -o {0}.flipsheet", name));
            Document doc = opened(folder / (name + ".flipsheet"));
            doc.targets = {{.path = folder / "game" / (name + ".json"), .pack = true}};
            must(project::saveProject(doc, folder / (name + ".flipsheet")));
        }
        folder.write("bad.flipsheet", "{");
    }
};

TEST_F(ManyInputs, EachCommandGoesOnPastABadOneAndSumsUp) {
    for (const std::string command : {"export", "update", "check"}) {
        const Outcome outcome = run(command + " ann.flipsheet bad.flipsheet gone.flipsheet bob.flipsheet");
        EXPECT_EQ(outcome.code, 1) << command;
        EXPECT_HAS(outcome.out, "ann.");
        EXPECT_HAS(outcome.out, "bob.");
        EXPECT_HAS(outcome.err, "flipsheet: bad.flipsheet: ");
        EXPECT_TRUE(outcome.err.ends_with("2 of 4 inputs failed: bad.flipsheet, gone.flipsheet\n"))
            << outcome.err;
        EXPECT_TRUE(succeeds(command + " ann.flipsheet bob.flipsheet").ends_with("2 inputs, none failed\n"));
    }
    EXPECT_EQ(filesIn(folder / "game"), (Texts{"ann.json", "ann.png", "bob.json", "bob.png"}));
}

TEST_F(ManyInputs, AFolderGetsAFileOrAFolderForEach) {
    succeeds("export ann.flipsheet -f godot4 bob.png -o out/");
    EXPECT_EQ(filesIn(folder / "out"), (Texts{"ann.png", "ann.tres", "bob.png", "bob.tres"}));
    succeeds("export ann.flipsheet bob.flipsheet -f frames -o frames/");
    EXPECT_TRUE(std::filesystem::is_directory(folder / "frames/ann"));
    EXPECT_TRUE(std::filesystem::is_directory(folder / "frames/bob"));
}

TEST_F(ManyInputs, WhatServesOneInputIsAWrongCall) {
    EXPECT_HAS(fails(2, "export ann.png bob.png -o a.json"), "end -o with a slash");
    EXPECT_HAS(fails(2, "export ann.flipsheet bob.flipsheet --watch"), "--watch takes one input");
    EXPECT_HAS(fails(2, "export ann.flipsheet bob.flipsheet --depfile d"), "--depfile takes one input");
    EXPECT_HAS(fails(2, "export ann.flipsheet --watch --check"), "excludes");
}

TEST_F(ManyInputs, TwoOfOneNameDoNotShareAFile) {
    folder.write("a/x.png", stripPng(4));
    folder.write("b/x.png", stripPng(3));
    EXPECT_HAS(fails(1, "export a/x.png b/x.png -f json -o out/"), "b/x.png: out/x.json: an earlier input");
    EXPECT_EQ(outlineOf(opened(folder / "out/x.json")), Texts{"x:4"});
    succeeds("export a/x.png ./a/x.png -f json -o out/");
}

TEST_F(ManyInputs, AnInputThatAnEarlierOneWritesIsReadAfterwards) {
    succeeds("export ann.flipsheet -f sheet -o out/");
    succeeds("slice out/ann.png --cell 8x8 -o tiles.flipsheet");
    std::filesystem::remove(folder / "out/ann.png");
    succeeds("export ann.flipsheet tiles.flipsheet -f sheet -o out/");
    EXPECT_EQ(filesIn(folder / "out"), (Texts{"ann.png", "tiles.png"}));
}

TEST_F(ManyInputs, CheckingExportsWritesNothingAndFailsWhileOneIsMissingOrStale) {
    const std::string check = "export --check ann.flipsheet bob.flipsheet";
    const Texts before = filesIn(folder.path());
    EXPECT_EQ(run("export --check ann.flipsheet --depfile d").out,
              "missing game/ann.png\nmissing game/ann.json\n");
    fails(1, check);
    EXPECT_EQ(filesIn(folder.path()), before);
    succeeds("export ann.flipsheet bob.flipsheet");
    succeeds(check);

    Document doc = opened(folder / "bob.flipsheet");
    retime(doc, 0, 1, std::chrono::milliseconds{70});
    must(project::saveProject(doc, folder / "bob.flipsheet"));
    const std::string committed = contentsOf(folder / "game/bob.json");
    const Outcome stale = run(check);
    EXPECT_EQ(stale.code, 1);
    EXPECT_HAS(stale.out, "stale game/bob.json\nunchanged game/bob.png\n");
    EXPECT_HAS(stale.err, "1 of 2 inputs failed: bob.flipsheet");
    EXPECT_EQ(contentsOf(folder / "game/bob.json"), committed);

    folder.write("ann.png", stripPng(5));
    EXPECT_HAS(run(check).out, "stale game/ann.png");
}

TEST_F(ManyInputs, AnUpdateThatLosesMostFramesNeedsForce) {
    const std::string tuned = contentsOf(folder / "ann.flipsheet");
    folder.write("ann.png", stripPng(1));
    folder.write("bob.png", stripPng(2));
    EXPECT_HAS(fails(1, "update ann.flipsheet bob.flipsheet"),
               "ann.png has lost 3 of its 4 pictures, so nothing was saved");
    EXPECT_EQ(contentsOf(folder / "ann.flipsheet"), tuned);
    EXPECT_EQ(succeeds("update bob.flipsheet"), "unchanged bob.flipsheet\n");
    EXPECT_HAS(succeeds("update ann.flipsheet --force"), "wrote ann.flipsheet");
}

}  // namespace
}  // namespace flipsheet::test
