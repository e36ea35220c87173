#include "core/edit/clips.hpp"
#include "tests/cli/linked_project.hpp"

namespace flipsheet::test {
namespace {

class SourceFaults : public LinkedProject {
protected:
    static std::vector<Packed> catFrames() {
        std::vector<Packed> frames = packedClip("run", {0, 1, 2, 3});
        frames.insert(frames.end(), {{"sit_0", 4}, {"sit_1", 5}, {"nap_0", 6}});
        return frames;
    }

    void makeTunedCat(AtlasKind kind = AtlasKind::Json) {
        slice(writeAtlas(folder, catFrames(), kind));
        hold(0, 2, 250);
        tune([](Document& doc) {
            doc = withOriginMoved(doc, 1, {2, 1});
            doc.clips[0].update([](Clip& clip) { clip.frames.pop_back(); });
            doc = edit::removeClips(doc, {doc.clips[2]->id});
            doc = edit::moveClips(doc, {doc.clips[1]->id}, 0);
        });
    }

    static constexpr const char* kTunedCat = "sit = 4 5; run = 0 1 2:250";
};

TEST_F(SourceFaults, AnotherAtlasNeedsForceAndHeals) {
    makeTunedCat();
    const std::string first = shipped(), saved = bytes();
    writeAtlas(folder, packedClip("bark", {20, 21, 22}));
    EXPECT_HAS(fails(1, "update p.flipsheet"), "sheet.json has lost 5 of its 5 pictures");
    EXPECT_EQ(bytes(), saved);
    EXPECT_EQ(updated(" --force"), "sit =; run =; bark = 20 21 22");
    EXPECT_HAS(succeeds("check p.flipsheet"), "their tuning waits");
    writeAtlas(folder, catFrames());
    EXPECT_EQ(updated(), kTunedCat);
    EXPECT_EQ(shipped(), first);
}

TEST_F(SourceFaults, AProjectMadeByExportIsLinkedToo) {
    writeAtlas(folder, packedClip("run", {0, 1, 2}));
    succeeds("export sheet.json -f project -o p.flipsheet");
    writeAtlas(folder, packedClip("run", {0, 1, 2, 3}));
    EXPECT_HAS(succeeds("update p.flipsheet"), "sheet.json: ");
    EXPECT_EQ(updated(), "run = 0 1 2 3");
}

TEST_F(SourceFaults, AnotherDrawingNeedsForceAndHeals) {
    const Drawing cat{{0, 1, 2, 3}, {{"sit", 0, 1}, {"run", 2, 3}}};
    folder.write("cat.aseprite", asepriteOf(cat));
    slice("cat.aseprite");
    hold(1, 0, 250);
    const std::string first = shipped();
    folder.write("cat.aseprite",
                 asepriteOf({.numbers = {20, 21, 22}, .tags = {{"bark", 0, 2}}, .canvas = {40, 40}}));
    EXPECT_HAS(fails(1, "update p.flipsheet"), "--force");
    updated(" --force");
    folder.write("cat.aseprite", asepriteOf(cat));
    EXPECT_EQ(updated(), "sit = 0 1; run = 2:250 3");
    EXPECT_EQ(shipped(), first);
    folder.write("cat.aseprite", stripPng(5));
    updated(" --force");
    folder.write("cat.aseprite", asepriteOf(cat));
    EXPECT_EQ(updated(), "sit = 0 1; run = 2:250 3");
    EXPECT_EQ(shipped(), first);
}

TEST_F(SourceFaults, AnotherImageUnderTheSameDefinitionHeals) {
    makeTunedCat();
    const std::string first = shipped(), image = contentsOf(folder / "sheet.png");
    for (const Size size : {Size{238, 34}, {300, 200}, {20, 20}}) {
        folder.write("sheet.png", qoiFile(gradient(size)));
        updated(" --force");
        folder.write("sheet.png", image);
        EXPECT_EQ(updated(), kTunedCat);
        EXPECT_EQ(shipped(), first);
    }
}

TEST_F(SourceFaults, AnImageThatGainsABorderAloneIsFollowedByItsPixels) {
    makeTunedCat();
    const std::string first = shipped();
    Image bordered({250, 44});
    stamp(bordered, packedPage(catFrames()).image, {3, 7});
    folder.write("sheet.png", qoiFile(bordered));
    EXPECT_EQ(updated(), kTunedCat);
    EXPECT_EQ(shipped(), first);
}

TEST_F(SourceFaults, TheImageAndItsDefinitionMayArriveApart) {
    std::vector<Packed> repacked = catFrames();
    std::ranges::reverse(repacked);
    repacked[5].turned = true;
    for (const char* late : {"sheet.json", "sheet.png"}) {
        makeTunedCat();
        const std::string first = shipped(), earlier = contentsOf(folder / late);
        writeAtlas(folder, repacked);
        const std::string later = contentsOf(folder / late);
        folder.write(late, earlier);
        updated(" --force");
        folder.write(late, later);
        EXPECT_EQ(updated(), kTunedCat) << late;
        EXPECT_EQ(shipped(), first) << late;
    }
}

TEST_F(SourceFaults, AHalfWrittenDefinitionChangesNothing) {
    makeTunedCat();
    const std::string saved = bytes();
    writeAtlas(folder, packedClip("run", {3, 2, 1, 0}));
    folder.write("sheet.json", contentsOf(folder / "sheet.json").substr(0, 300));
    EXPECT_HAS(fails(1, "update p.flipsheet"), "sheet.json");
    EXPECT_EQ(bytes(), saved);
    writeAtlas(folder, catFrames());
    folder.write("sheet.json", "");
    EXPECT_HAS(run("export p.flipsheet -f json -o out.json").err, "sheet.json: the file is empty");
    EXPECT_HAS(succeeds("check p.flipsheet"), "warning: sheet.json: the file is empty");
}

TEST_F(SourceFaults, AProjectOutlivesItsDefinition) {
    makeTunedCat();
    const std::string first = shipped(), saved = bytes();
    std::filesystem::remove(folder / "sheet.json");
    const Outcome outcome = run("update p.flipsheet");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_HAS(outcome.err, "sheet.json, which the project came from, is missing");
    EXPECT_EQ(bytes(), saved);
    EXPECT_EQ(shipped(), first);
    succeeds("export p.flipsheet -f json -o out.json --depfile out.d");
    EXPECT_EQ(contentsOf(folder / "out.d").find("sheet.json"), std::string::npos);
}

TEST_F(SourceFaults, ADefinitionThatIsOnlySavedAgainIsNoChange) {
    makeTunedCat();
    const std::string saved = bytes();
    folder.write("sheet.json", replaced(contentsOf(folder / "sheet.json"), "\n", "\r\n"));
    EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n");
    EXPECT_EQ(bytes(), saved);
}

TEST_F(SourceFaults, AProjectDoesNotFeedOnItsOwnExport) {
    const auto exportOver = [&](const std::string& how) {
        tune([](Document& doc) {
            doc = edit::duplicateClips(doc, {doc.clips[0]->id});
            doc.clips[0].update([](Clip& clip) { clip.playback.mode = Mode::Oscillate; });
        });
        for (const int millis : {70, 80}) {
            hold(0, 0, millis);
            const std::string saved = bytes();
            succeeds("export p.flipsheet " + how);
            EXPECT_EQ(succeeds("export p.flipsheet " + how).find("wrote"), std::string::npos) << how;
            EXPECT_EQ(succeeds("update p.flipsheet"), "unchanged p.flipsheet\n") << how;
            EXPECT_EQ(bytes(), saved) << how;
        }
    };
    makeTunedCat(AtlasKind::Sparrow);
    exportOver("-f sparrow -o sheet.xml");
    makeTunedCat();
    exportOver("-f aseprite -o sheet.json");
    makeTunedCat();
    exportOver("-f json -o sheet.json");
    slice("sheet.json");
    exportOver("-f json -o sheet.json");
    folder.write("run.txt", "sheet.png\n0.1 1 1 18 24\n0.1 21 1 18 24\n0.1 41 1 18 24\n");
    slice("run.txt");
    exportOver("-f text -o run.txt");
}

TEST_F(SourceFaults, BuildsAndWatchesDependOnTheSource) {
    makeTunedCat();
    succeeds("export p.flipsheet -f json -o out.json --depfile out.d");
    EXPECT_HAS(contentsOf(folder / "out.d"), "  sheet.json");

    int polls = 0;
    const auto hasNewTiming = [&] {
        return contentsOf(folder / "out.json").find("777") != std::string::npos;
    };
    run("export p.flipsheet -f json -o out.json --watch", [&] {
        if (polls == 0)
            folder.write("sheet.json", replaced(contentsOf(folder / "sheet.json"), ": 100", ": 777"));
        return hasNewTiming() || ++polls == 100;
    });
    EXPECT_TRUE(hasNewTiming());
}

// A drawing goes through random versions, some of them of other art, and ends as it began.
TEST_F(SourceFaults, AnyRunOfVersionsThatEndsInTheFirstGivesBackWhatShipped) {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        Dice dice(seed);
        const Drawing first{
            {0, 1, 2, 3, 4, 5}, {{"sit", 0, 2}, {"run", 3, 5}}, {ase::slice("hurt", {{0, {10, 10, 8, 12}}})}};
        folder.write("cat.aseprite", asepriteOf(first));
        slice("cat.aseprite");
        hold(dice.roll(0, 1), dice.roll(0, 2), 250);
        tuneFrame(dice.roll(0, 1), dice.roll(0, 2), [](Frame& frame) { frame.events = {"step"}; });
        tuneFrame(dice.roll(0, 1), dice.roll(0, 2), [](Frame& frame) { frame.boxes[0].rect.w = 2; });
        if (dice.roll(0, 1) == 0) tuneClip(1, [](Clip& clip) { clip.name = "dash"; });
        if (dice.roll(0, 1) == 0)
            tuneClip(0, [&](Clip& clip) { clip.frames.erase(clip.frames.begin() + dice.roll(0, 2)); });
        const std::string poses = posesOf(project()), before = shipped();

        Drawing version = first;
        for (int step = 0; step < 3; ++step) {
            std::vector<int>& numbers = version.numbers;
            const int place = dice.roll(0, static_cast<int>(numbers.size()) - 1);
            switch (dice.roll(0, 5)) {
                case 0: numbers.erase(numbers.begin() + place); break;
                case 1: numbers.insert(numbers.begin() + place, 10 + step); break;
                case 2: numbers[place] = numbers[place] % 100 + 100; break;
                case 3: std::swap(numbers[place], numbers.front()); break;
                case 4: version.canvas = {36 + step * 2, 40}; break;
                default: version.slices = {ase::slice("hurt", {{0, {step, 3, 9, 9}}})};
            }
            const int last = static_cast<int>(numbers.size()) - 1, split = dice.roll(0, last - 1);
            version.tags = {{"sit", 0, split, dice.roll(0, 2)},
                            {dice.roll(0, 1) == 0 ? "run" : "sprint", split + 1, last}};
            version.millis = {10 * dice.roll(5, 9)};
            const Drawing wrong{{30, 31, 32}, {{"bark", 0, 2}}};
            folder.write("cat.aseprite", asepriteOf(dice.roll(0, 4) == 0 ? wrong : version));
            EXPECT_EQ(updated(" --force").find('?'), std::string::npos) << seed;
        }
        folder.write("cat.aseprite", asepriteOf(first));
        EXPECT_EQ(updated(" --force"), poses) << seed;
        EXPECT_TRUE(shipped() == before) << seed;
    }
}

}  // namespace
}  // namespace flipsheet::test
