#include "app/cli/depfile.hpp"
#include "app/cli/terminal.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/formats/table.hpp"
#include "core/io/files.hpp"
#include "core/project/saving.hpp"
#include "tests/cli/shell.hpp"

namespace flipsheet::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

class Commands : public Shell {
protected:
    Commands() { folder.write("run.png", stripPng(4)); }

    // Four frames of 10, 20, 30 and 40 ms, with a packed target.
    void saveTunedProject(bool exportOnSave = false) const {
        succeeds("slice run.png --cell 32x32 -o p.flipsheet");
        Document doc = opened(folder / "p.flipsheet");
        for (int frame = 0; frame < 4; ++frame) retime(doc, 0, frame, 10ms * (frame + 1));
        doc.targets = {{.path = folder / "game/a.json", .pack = true}};
        doc.exportOnSave = exportOnSave;
        must(project::saveProject(doc, folder / "p.flipsheet"));
    }

    // Takes each step once the file that goes with it has its text, and then ends the watch.
    struct WatchStep {
        std::string file;
        std::string text;
        std::function<void()> take;
    };
    Outcome watch(const std::string& words, const std::vector<WatchStep>& steps) const {
        std::size_t next = 0;
        int polls = 0;
        Outcome outcome = run(words, [&] {
            const Result<std::string> bytes = io::readFile(folder / steps[next].file, SIZE_MAX);
            if (bytes && bytes->find(steps[next].text) != std::string::npos) steps[next++].take();
            return next == steps.size() || ++polls == 100;
        });
        EXPECT_EQ(next, steps.size()) << outcome.err;
        return outcome;
    }
};

TEST_F(Commands, HelpVersionAndFormatsAreResults) {
    EXPECT_HAS(succeeds("--help"), "update");
    EXPECT_EQ(succeeds("help"), succeeds("--help"));
    EXPECT_HAS(succeeds("help export"), "--depfile");
    EXPECT_TRUE(succeeds("--version").starts_with("flipsheet "));
    const Texts lines = splitAt('\n', succeeds("formats"));
    ASSERT_EQ(lines.size(), formats::allFormats().size());
    EXPECT_TRUE(lines[1].starts_with("json reads and writes "));
}

TEST_F(Commands, AnEndingOfTwoPartsNamesItsFormat) {
    succeeds("export run.png -o game/hero.png.meta");
    EXPECT_HAS(contentsOf(folder / "game/hero.png.meta"), "TextureImporter:");
}

TEST_F(Commands, ASceneOfOursSaysSoIfItsProjectHoldsMore) {
    succeeds("slice run.png -o run.flipsheet");
    succeeds("export run.flipsheet -o plain/run.tscn");
    EXPECT_EQ(run("slice plain/run.tscn").err, "");

    const Document plain = opened(folder / "run.flipsheet");
    const std::pair<const char*, void (*)(Frame&)> additions[] = {
        {"box", [](Frame& frame) { frame.boxes = {{.name = "body", .rect = {0, 0, 4, 4}}}; }},
        {"point", [](Frame& frame) { frame.points = {{.name = "hand"}}; }},
        {"event", [](Frame& frame) { frame.events = {"step"}; }},
        {"span", [](Frame& frame) { frame.spans = {{.name = "cancel"}}; }},
        {"motion", [](Frame& frame) { frame.motion = {2, 0}; }}};
    for (const auto& addition : additions) {
        Document doc = plain;
        doc.clips[0].update([&](Clip& clip) { clip.frames[0].update(addition.second); });
        must(project::saveProject(doc, folder / "run.flipsheet"));
        const std::string scene = std::string(addition.first) + "/run.tscn";
        succeeds("export run.flipsheet -o " + scene);
        EXPECT_HAS(run("slice " + scene).err, "Only its pictures and timing are read") << scene;
    }
}

TEST_F(Commands, AWrongCallExitsWithTwoAndSaysWhatToDo) {
    const std::pair<const char*, const char*> calls[] = {
        {"exprot run.png -f json", "\"exprot\" is neither a command nor a file; did you mean export?"},
        {"Slice run.png", "did you mean slice?"},
        {"frobnicate", "neither a command nor a file\n"},
        {"export run.png -o a.json --paddign 2", "export has no option --paddign; did you mean --padding?"},
        {"export run.png -f godot -o a", "did you mean godot4 or godot3 or godot4-scene?"},
        {"export run.png -f ase -o a", "read, but not written"},
        {"export run.png -f json", "-f needs -o"},
        {"export run.png -o a.xyz", "name one with -f"},
        {"export run.png -f json -o -", "never printed"},
        {"export run.png -f template -o a", "needs --template"},
        {"export run.png b.png -o a.json", "\"b.png\" is one input too many"},
        {"export run.png -o a.json --padding -1", "--padding: \"-1\" is not a whole number"},
        {"export run.png -o a.json --smooth --scale 64.5", "any number from 0.01 to 64"},
        {"slice", "PATH is required"},
        {"slice run.png --cell 0x8", "such as 32x48"},
        {"slice run.png --cell 8x8 --count 2x2", "excludes"},
        {"slice run.png --duration soon", "--duration"},
        {"slice run.png --fps 0", "frame rate"},
        {"slice run.png --key pink", "a colour such as"},
        {"trace run.png --steps many", "whole number"}};
    for (const auto& [words, advice] : calls) EXPECT_HAS(fails(2, words), advice);
    EXPECT_EQ(filesIn(folder.path()), Texts{"run.png"});
}

TEST_F(Commands, PathsAloneOpenTheEditor) {
    std::vector<Path> got;
    std::ostringstream quiet;
    const auto editor = [&](const std::vector<Path>& paths) { return got = paths, 7; };
    EXPECT_EQ(cli::run({"run.png", "[a,b]"}, {quiet, quiet}, editor), 7);
    EXPECT_EQ(got, (std::vector<Path>{"run.png", "./[a,b]"}));
    EXPECT_EQ(cli::run({}, {quiet, quiet}, editor), 7);
    EXPECT_TRUE(got.empty());
}

TEST_F(Commands, BadInputExitsWithOneAndLeavesEarlierOutputWhole) {
    folder.write("bad.txt", "run.png\n-1 0 0 8 8\n");
    folder.write("out.json", "earlier");
    for (const char* words : {"slice bad.txt -o out.json", "export bad.txt -o out.json", "trace bad.txt",
                              "check bad.txt", "update bad.txt"}) {
        EXPECT_HAS(fails(1, words), "flipsheet: bad.txt: line 2: ");
        EXPECT_EQ(run(words).out, "");
    }
    EXPECT_HAS(fails(1, "export run.png --clip walk -o out.json"),
               "there is no clip \"walk\"; there is only \"run\"");
    EXPECT_HAS(fails(1, "export run.png"), "no saved export targets");
    EXPECT_HAS(fails(1, "slice run.png --cell 500x500 -o out.json"), "run.png");
    EXPECT_HAS(fails(1, "slice run.png -o run.png"), "source image");
    EXPECT_HAS(fails(1, "update run.png"), "not a project");
    EXPECT_EQ(contentsOf(folder / "out.json"), "earlier");
}

TEST_F(Commands, TakesTheEditorsWordForAMode) {
    folder.write("turn.png", stripPng(4));
    succeeds("slice turn.png --mode ping-pong -o p.flipsheet");
    EXPECT_EQ(opened(folder / "p.flipsheet").clips.at(0)->playback.mode, Mode::Oscillate);
}

TEST_F(Commands, SliceCutsAndTimesAsTold) {
    succeeds(
        "slice run.png --cell 20x10 --offset 6,8 --gap 12,2 --clips columns --duration 6f --mode once "
        "--reverse "
        "--speed 1,5 --key ff00ff -o p.flipsheet");
    const Document doc = opened(folder / "p.flipsheet");
    ASSERT_EQ(doc.clips.size(), 4U);
    const Clip& clip = doc.clips[1];
    EXPECT_EQ(doc.spriteOf(clip.frames.at(1)).rect, (Rect{38, 20, 20, 10}));
    EXPECT_EQ(clip.frames[1]->duration, 100ms);
    EXPECT_TRUE(clip.playback == (Playback{.mode = Mode::Once, .reverse = true, .speed = 1.5}));
    EXPECT_EQ(doc.sheets[0]->keying.colors.size(), 1U);
    EXPECT_HAS(succeeds("slice run.png --count 2x1 --fps 4"), "run: 2 frames, 500 ms");
}

TEST_F(Commands, SliceJoinsSeveralPathsInTheirOrder) {
    folder.write("[more]/idle.png", stripPng(5));
    succeeds("slice run.png [more] -o p.flipsheet");
    EXPECT_EQ(outlineOf(opened(folder / "p.flipsheet")), (Texts{"run:4", "idle:5"}));
}

TEST_F(Commands, SlicingMoreIntoAProjectKeepsItsSettings) {
    saveTunedProject(true);
    folder.write("attack.png", stripPng(5));
    succeeds("slice attack.png p.flipsheet -o p.flipsheet");
    const Document doc = opened(folder / "p.flipsheet");
    EXPECT_EQ(outlineOf(doc), (Texts{"run:4", "attack:5"}));
    EXPECT_TRUE(doc.exportOnSave);
    EXPECT_EQ(doc.targets.size(), 1U);
    EXPECT_FALSE(fs::exists(folder / "p.flipsheet.bak"));
    EXPECT_HAS(fails(0, "slice p.flipsheet --fps 5 -o p.flipsheet"), "kept as p.flipsheet.bak");
}

TEST_F(Commands, AForcedUpdateLeavesTheLastGoodExport) {
    saveTunedProject(true);
    succeeds("export p.flipsheet");
    const std::string shipped = contentsOf(folder / "game/a.json");
    folder.write("run.png", stripPng(1));
    EXPECT_HAS(fails(0, "update p.flipsheet --force"), "the last good export stays");
    EXPECT_EQ(contentsOf(folder / "game/a.json"), shipped);
}

TEST_F(Commands, AnOutputThatEndsWithASlashIsNamedAfterTheInput) {
    EXPECT_EQ(succeeds("export run.png -f text -o out/"), "wrote out/run.txt\n");
}

TEST_F(Commands, SliceJsonListsWholeCells) {
    const formats::JsonDocument json = must(formats::JsonDocument::parse(succeeds("slice run.png --json")));
    const formats::JsonValue frames = json.root()["proposals"].at(0)["frames"];
    EXPECT_EQ(frames.size(), 4U);
    EXPECT_TRUE(frames.at(3).dump().starts_with(R"({"x": 96, "y": 0, "w": 32, "h": 32, "origin": [)"));
}

TEST_F(Commands, TraceFollowsThePlaybackRules) {
    const auto trace = [&](const std::string& keys, const std::vector<int>& durations,
                           const std::string& options = "") {
        std::string frames;
        for (const int ms : durations)
            frames += R"({"x":0,"y":0,"w":1,"h":1,"duration_ms":)" + std::to_string(ms) + "},";
        folder.write("t.json", R"({"images":["run.png"],"clips":[{"name":"c",)" + keys + R"("frames":[)" +
                                   frames + "]}]}");
        return succeeds("trace t.json" + options);
    };
    EXPECT_EQ(trace("", {10, 20, 30}), "0 0\n10 1\n30 2\n");
    EXPECT_EQ(trace(R"("mode":"oscillate",)", {10, 20, 30}, " --steps 6"),
              "0 0\n10 1\n30 2\n60 1\n80 0\n90 1\n");
    EXPECT_EQ(trace(R"("mode":"oscillate","passes":2,)", {10, 20, 30}, " --steps 99"),
              "0 0\n10 1\n30 2\n60 1\n80 0\n");
    EXPECT_EQ(trace(R"("mode":"once","reverse":true,"speed":4,)", {10, 20, 30}, " --steps 9"),
              "0 2\n7.5 1\n12.5 0\n");
    EXPECT_EQ(trace(R"("loop_start":1,)", {10, 20, 30}, " --steps 5"), "0 0\n10 1\n30 2\n60 1\n80 2\n");
    EXPECT_EQ(trace("", {0, 20, 0, 5}, " --steps 3"), "0 1\n20 3\n25 1\n");
    EXPECT_EQ(trace("", {0}, " --steps 5"), "0 0\n");
    EXPECT_EQ(trace("", {0, 0}), "0 0\n");
    EXPECT_EQ(trace("", {}), "");
}

TEST_F(Commands, PackingOptionsShapeThePage) {
    const auto page = [&](const std::string& options) {
        succeeds("export run.png -o out/a.json --pack --layout strip --no-trim " + options);
        return must(imageSize(contentsOf(folder / "out/a.png")));
    };
    EXPECT_EQ(page("--padding 0"), (Size{128, 32}));
    EXPECT_EQ(page("--padding 3"), (Size{137, 32}));
    EXPECT_EQ(page("--padding 0 --extrude 1"), (Size{136, 34}));
    EXPECT_EQ(page("--padding 0 --scale 2"), (Size{256, 64}));
    EXPECT_EQ(page("--padding 1 --power-of-two --indexed"), (Size{256, 32}));
    EXPECT_NE(contentsOf(folder / "out/a.png").find("PLTE"), std::string::npos);
    EXPECT_HAS(fails(0, "export run.png -o b.json --padding 4"), "add --pack");
}

TEST_F(Commands, ATemplateIsFilledAndListedInTheDepfile) {
    folder.write("names.mustache", "{{#clips}}<{{name}}>{{/clips}}");
    succeeds("export run.png --template names.mustache -o out/a.txt --depfile a.d");
    EXPECT_EQ(contentsOf(folder / "out/a.txt"), "<run>");
    EXPECT_EQ(contentsOf(folder / "a.d"),
              "out/a.txt: \\\n  names.mustache \\\n  run.png\n\nnames.mustache:\n\nrun.png:\n");
}

TEST(Depfile, KeepsNamesAsNames) {
    EXPECT_EQ(must(cli::depfileText({"a b"}, {"$(c)#"})), "a\\ b: \\\n  $$(c)\\#\n\n$$(c)\\#:\n");
    EXPECT_HAS(errorOf(cli::depfileText({"a"}, {"b;c"})), "cannot name");
}

TEST_F(Commands, UpdateKeepsTheTuningWithItsPicturesAndExportsOnSave) {
    saveTunedProject(true);
    EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");
    folder.write("run.png", encodePng(stripOf({0, 7, 1, 2, 3, 9})));
    EXPECT_HAS(succeeds("check p.flipsheet"), "warning: run.png has changed");
    const std::string traced = succeeds("trace p.flipsheet");
    EXPECT_HAS(succeeds("update p.flipsheet"), "2 frames added");
    EXPECT_EQ(succeeds("trace p.flipsheet"), traced);

    const Document doc = opened(folder / "p.flipsheet");
    ASSERT_EQ(outlineOf(doc), Texts{"run:6"});
    for (const auto& [place, duration] : {std::pair(0, 10ms), {2, 20ms}, {3, 30ms}, {4, 40ms}}) {
        EXPECT_EQ(doc.clips[0]->frames[place]->duration, duration);
        EXPECT_EQ(doc.spriteOf(doc.clips[0]->frames[place]).rect.x, 32 * place);
    }
    EXPECT_EQ(outlineOf(opened(folder / "game/a.json")), Texts{"run:6"});
    EXPECT_HAS(succeeds("check p.flipsheet"), "no problems");
}

TEST_F(Commands, AMissingImageFailsUpdateCheckAndExportButLosesNothing) {
    saveTunedProject();
    const std::string saved = contentsOf(folder / "p.flipsheet");
    fs::remove(folder / "run.png");
    for (const std::string command : {"update", "check", "export"})
        EXPECT_HAS(fails(1, command + " p.flipsheet"), "run.png: no such file");
    EXPECT_EQ(succeeds("trace p.flipsheet"), "0 0\n10 1\n30 2\n60 3\n");
    EXPECT_EQ(contentsOf(folder / "p.flipsheet"), saved);
    EXPECT_EQ(filesIn(folder.path()), Texts{"p.flipsheet"});
}

TEST_F(Commands, ASavedStripsTargetLiesEdgeToEdgeAsTheFlagDoes) {
    saveTunedProject();
    succeeds("export p.flipsheet --strips -o flag/a.txt");
    const auto exportedWith = [&](const std::string& keys) {
        const std::string saved = contentsOf(folder / "p.flipsheet");
        folder.write("q.flipsheet",
                     replaced(saved, R"("format": "json", "path": "game/a.json", "pack": true)",
                              R"("format": "text", "path": "saved/a.txt", )" + keys));
        // Saving must not turn a padding that was asked for into the default.
        succeeds("slice q.flipsheet -o q.flipsheet");
        succeeds("export q.flipsheet");
        return contentsOf(folder / "saved/a.txt");
    };
    EXPECT_EQ(exportedWith(R"("strips": true)"), contentsOf(folder / "flag/a.txt"));
    EXPECT_HAS(exportedWith(R"("strips": true, "pack": true)"), "0.03 64 0 32 32");
    EXPECT_HAS(exportedWith(R"("strips": true, "packing": {"padding": 1})"), "0.03 66 0 32 32");
}

TEST_F(Commands, CheckWarnsOfGameFilesThatTheRuntimeWouldRefuse) {
    succeeds("export run.png -o clean.json");
    succeeds("export run.png -o clean.txt");
    const std::string json = contentsOf(folder / "clean.json");
    folder.write("comma.json", json.substr(0, json.rfind(']')) + "],}");
    folder.write("commas.txt", replaced(contentsOf(folder / "clean.txt"), " ", ";"));
    for (const std::string name : {"comma.json", "commas.txt"})
        EXPECT_HAS(succeeds("check " + name), "warning: " + name + ": the runtime would not load it");
    for (const std::string name : {"clean.json", "clean.txt"})
        EXPECT_HAS(succeeds("check " + name), "no problems");
}

TEST_F(Commands, AnAtlasPageThatAnotherNamesIsListedAndProtected) {
    const auto page = [](const std::string& frame, const std::string& other) {
        return R"({"frames": {")" + frame + R"(": {"frame": {"x": 0, "y": 0, "w": 32, "h": 32}}},)" +
               R"("meta": {"image": "run.png", "related_multi_packs": [")" + other + R"("]}})";
    };
    folder.write("a.json", page("run0", "b.json"));
    folder.write("b.json", page("run1", "a.json"));
    succeeds("export a.json -o out.txt --depfile out.d");
    EXPECT_HAS(contentsOf(folder / "out.d"), "\nb.json:\n");
    EXPECT_HAS(fails(1, "export a.json -o b.json"), "it is the input");
    EXPECT_HAS(fails(1, "slice a.json -o b.json"), "it is the input");
}

TEST_F(Commands, WatchFollowsTheProjectAndWaitsOutHalfWrittenArt) {
    saveTunedProject();
    const std::string newArt = encodePng(stripOf({0, 1, 2, 3, 4}));
    const auto nothing = [] {};
    const auto slowDown = [&] {
        folder.write("p.flipsheet", replaced(contentsOf(folder / "p.flipsheet"), "ms\": 40", "ms\": 444"));
    };
    const Outcome outcome =
        watch("export p.flipsheet -o a.txt --watch",
              {{"a.txt", "0.04 96", slowDown},
               {"a.txt", "0.444 96", [&] { folder.write("run.png", newArt.substr(0, 99)); }},
               {"a.txt", "0.444 96", nothing},
               {"a.txt", "0.444 96", nothing},
               {"a.txt", "0.444 96", [&] { folder.write("run.png", newArt); }},
               {"a.txt", " 128 0 32 32", nothing}});
    EXPECT_EQ(outcome.code, 0);
    EXPECT_EQ(outcome.out, repeated("wrote a.txt\n", 3));
    EXPECT_EQ(outcome.err.find("flipsheet: "), std::string::npos) << outcome.err;
}

TEST_F(Commands, WatchReportsALastingErrorOnceAndRecovers) {
    folder.write("in.txt", "run.png\n0.1 0 0 8 8\n");
    std::vector<WatchStep> steps(14, {"a.txt", "0.1 ", [] {}});
    steps.front().take = [&] { folder.write("in.txt", "run.png\n-0.1 0 0 8 8\n"); };
    steps.back().take = [&] { folder.write("in.txt", "run.png\n0.2 0 0 8 8\n"); };
    steps.push_back({"a.txt", "0.2 ", [] {}});
    const Texts messages = splitAt('\n', watch("export in.txt -o a.txt --watch", steps).err);
    ASSERT_EQ(messages.size(), 2U) << joined(messages);
    EXPECT_HAS(messages[1], "in.txt: line 2");
}

TEST_F(Commands, WatchSeesANewFileInAFolder) {
    folder.write("art/idle.png", stripPng(4));
    watch("export art -o a.txt --watch",
          {{"a.txt", "idle.png", [&] { folder.write("art/jump.png", stripPng(3)); }},
           {"a.txt", "jump.png", [] {}}});
}

TEST(Terminal, LongWorkShowsABarAndWipesIt) {
    struct Screen : std::stringbuf {
        std::atomic<bool> drawn = false;
        int sync() override { return drawn = true, 0; }
    } screen;
    std::ostream err(&screen);
    const cli::Console terminal{err, err, true};
    {
        cli::ProgressLine line(terminal, "Exporting");
        line.progress().report(0.5);
        for (int waits = 0; waits < 1000 && !screen.drawn; ++waits) std::this_thread::sleep_for(10ms);
    }
    EXPECT_HAS(screen.str(), "\rExporting [############            ]  50%");
    EXPECT_TRUE(screen.str().ends_with("   \r"));
}

}  // namespace
}  // namespace flipsheet::test
