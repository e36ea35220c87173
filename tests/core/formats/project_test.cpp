#include "core/project/saving.hpp"

#include <numeric>
#include <random>

#include "core/base/limits.hpp"
#include "core/io/paths.hpp"
#include "tests/core/formats/helpers.hpp"

namespace flipsheet::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

std::string versionOneText() {
    return contentsOf(sourceDir() / "tests/core/formats/fixtures/version1.flipsheet");
}

Document versionOne() {
    return must(project::readProjectText(versionOneText(), "/game/knight"));
}

TEST(VersionOneFixture, HasItsSheetsAndSprites) {
    const Document doc = versionOne();
    const Sheet knight{.id = SheetId{1},
                       .path = io::absolutePath("/game/knight/art/knight.png"),
                       .size = {128, 64},
                       .contentHash = 0xc0ffee12345678,
                       .keying = {{{255, 0, 255, 255}, {0, 128, 128, 255}}, 12, true},
                       .slicing = {.method = SliceMethod::Grid,
                                   .grid = {{30, 28}, {1, 2}, {3, 4}, 3, 2, false},
                                   .grouping = Grouping::Columns}};
    const Sheet sword{
        .id = SheetId{4},
        .path = io::absolutePath("/game/knight/épée.png"),
        .slicing = {.method = SliceMethod::Loose, .loose = {5, 6}, .excluded = {{0, 50, 64, 14}}}};
    EXPECT_TRUE(doc.sheets == (std::vector<Shared<Sheet>>{knight, sword}));

    Sprite body{.id = SpriteId{1},
                .sheet = SheetId{1},
                .rect = {1, 2, 30, 28},
                .origin = {15.5, 28},
                .fingerprint = {.hash = 0xfedcba9876543210, .art = {3, 4, 20, 22}}};
    std::iota(body.fingerprint.likeness.begin(), body.fingerprint.likeness.end(), std::uint8_t{0});
    const Sprite blade{SpriteId{9}, SheetId{4}, {10, 12, 8, 24}, {2, 6}, Turn::Clockwise, {-2, -3, 32, 16},
                       true,        true};
    ASSERT_EQ(doc.sprites.size(), 2U);
    body.fileDuration = fromMillis(80);
    EXPECT_TRUE(*doc.sprites.find(body.id) == body);
    EXPECT_TRUE(*doc.sprites.find(blade.id) == blade);
}

TEST(VersionOneFixture, HasItsClips) {
    const Frame swing{.id = FrameId{7},
                      .sprite = SpriteId{1},
                      .duration = fromMillis(12.5),
                      .offset = {2, -3},
                      .flipX = true,
                      .flipY = true,
                      .boxes = {{"blade", "hurt", {4, -20, 16, 8}, {{"damage", "12"}}}},
                      .points = {{"hand", {6, -14}}},
                      .events = {"swish"}};
    const Clip attack{
        .id = ClipId{1},
        .name = "attack",
        .frames = {swing, Frame{FrameId{2}, SpriteId{9}, 250ms}},
        .playback = {.mode = Mode::Oscillate, .reverse = true, .passes = 3, .loopStart = 1, .speed = 1.5},
        .next = "rest",
        .state = "attack",
        .facing = Facing::Right};
    const Clip left = asMirrorOf(attack, {.id = ClipId{2},
                                          .name = "attack_left",
                                          .state = "attack",
                                          .facing = Facing::Left,
                                          .mirrorOf = attack.id});
    const Clip rest{.id = ClipId{5},
                    .name = "rest",
                    .frames = {Frame{FrameId{1}, SpriteId{1}, 0ms}},
                    .playback = {.mode = Mode::Once},
                    .slicedFrom = SheetId{1}};
    EXPECT_TRUE(versionOne().clips == (std::vector<Shared<Clip>>{attack, left, rest}));
}

TEST(VersionOneFixture, HasItsTargetsAndStage) {
    const Document doc = versionOne();
    EXPECT_EQ(doc.gameRate, 30);
    EXPECT_TRUE(doc.exportOnSave);
    EXPECT_EQ(doc.unknownKeys, "");
    const std::vector<ExportTarget> targets{{"text",
                                             io::absolutePath("/game/knight/out/knight.txt"),
                                             "attack",
                                             true,
                                             true,
                                             {PackLayout::Grid, false, false, 2, 1, true, 1024, 3, true}},
                                            {.format = "template",
                                             .path = io::absolutePath("/game/knight/out/knight.csv"),
                                             .templateFile = io::absolutePath("/game/table.mustache")}};
    EXPECT_TRUE(doc.targets == targets);
    const Stage stage{.backdrop = io::absolutePath("/game/knight/art/yard.png"),
                      .color = {16, 32, 48, 255},
                      .gridSize = 8,
                      .showsCharacter = false,
                      .idle = "rest",
                      .walk = "attack",
                      .speed = 42.5,
                      .bindings = {{"J", "attack"}},
                      .instances = {{ClipId{5}, {40, -8}, 50ms, ClipId{1}, 2}}};
    EXPECT_TRUE(*doc.stage == stage);
}

TEST(VersionOneFixture, IsSavedByteForByte) {
    EXPECT_EQ(project::writeProjectText(versionOne(), "/game/knight"), versionOneText());
}

class RandomProjects {
public:
    explicit RandomProjects(unsigned seed) : random_(seed) {}

    Document make(const Path& folder) {
        Document doc{.exportOnSave = flip(), .gameRate = within(1, kMaxGameRate)};
        for (int id = within(1, 3); id > 0; --id) doc.sheets.emplace_back(sheet(SheetId{id}, folder));
        const int sprites = within(1, 90);
        for (int id = 1; id <= sprites; ++id)
            doc.sprites.add({.sheet = doc.sheets[id % doc.sheets.size()]->id,
                             .rect = rect(),
                             .origin = {within(-999, 999) / 7.0, within(-999, 999) / 2.0},
                             .turn = static_cast<Turn>(within(0, 2)),
                             .untrimmed = flip() ? rect() : Rect{},
                             .pinned = flip(),
                             .vanished = flip(),
                             .fingerprint = {.hash = random_(), .art = rect()}});
        for (int id = within(0, 5); id > 0; --id) doc.clips.emplace_back(clip(ClipId{id}, sprites));
        if (!doc.clips.empty() && flip())
            doc.clips.emplace_back(
                asMirrorOf(doc.clips[0], {.id = ClipId{9}, .name = "mirror", .mirrorOf = doc.clips[0]->id}));
        if (flip())
            doc.targets.push_back({.format = name(),
                                   .path = folder / "out/a.json",
                                   .clip = name(),
                                   .packing = {.trim = flip(), .padding = within(0, 9)}});
        if (flip())
            doc.stage = Stage{.idle = name(),
                              .speed = within(0, 999) / 3.0,
                              .bindings = {{name(), name()}},
                              .instances = {{.position = point(), .phase = duration()}}};
        return doc;
    }

private:
    int within(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1U)); }
    bool flip() { return within(0, 1) == 1; }
    Point point() { return {within(-300, 300), within(-300, 300)}; }
    Rect rect() { return {within(0, 999), within(0, 999), within(1, 99), within(1, 99)}; }
    Ticks duration() {
        return flip() ? Ticks{1s} / within(1, 144)
                      : Ticks{static_cast<Ticks::rep>(random_() % kMaxDuration.count())};
    }

    std::string name() {
        const Texts pieces{"run", " ",  "\"", "\\", "\n", "\t",   "é", "走",
                           "🙂",  "//", "/*", "%s", ",]", "\x01", "7"};
        std::string text;
        for (int count = within(0, 4); count > 0; --count) text += pieces[random_() % pieces.size()];
        return text;
    }

    Sheet sheet(SheetId id, const Path& folder) {
        const Texts paths{"a.png", "art/b c.png", "../beside/é\"#.png"};
        return {.id = id,
                .path = io::absolutePath(folder / paths[within(0, 2)]),
                .size = rect().size(),
                .contentHash = random_(),
                .keying = {std::vector<Rgba>(within(0, 2), {1, 2, 3, 255}), within(0, 255), flip()},
                .slicing = {.method = static_cast<SliceMethod>(within(0, 2)),
                            .grid = {.cell = rect().size(), .offset = point(), .skipEmpty = flip()},
                            .grouping = static_cast<Grouping>(within(0, 3))}};
    }

    Clip clip(ClipId id, int sprites) {
        Clip made{.id = id,
                  .name = name() + std::to_string(static_cast<int>(id)),
                  .playback = {.mode = static_cast<Mode>(within(0, 2)),
                               .reverse = flip(),
                               .passes = within(0, 3),
                               .loopStart = within(0, 2),
                               .speed = within(1, 999) / 33.0},
                  .next = name(),
                  .state = name(),
                  .facing = static_cast<Facing>(within(0, 8))};
        for (int frame = within(0, 6); frame > 0; --frame) {
            Frame next{FrameId{frame}, SpriteId{within(1, sprites)}, duration(), point(), flip(), flip()};
            if (flip()) next.boxes = {{name(), name(), rect(), {{name(), name()}}}};
            if (flip()) next.points = {{name(), point()}};
            if (flip()) next.events = {name(), name()};
            made.frames.emplace_back(std::move(next));
        }
        return made;
    }

    std::mt19937_64 random_;
};

TEST(Project, SaveThenOpenChangesNothing) {
    const TempFolder folder;
    const Path file = folder / "work/p.flipsheet";
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Document doc = RandomProjects(seed).make(file.parent_path());
        must(project::saveProject(doc, file));
        ASSERT_TRUE(opened(file) == doc) << "seed " << seed << "\n" << contentsOf(file);
    }
}

TEST(Project, OneChangedDurationIsOneChangedLineEvenWithAMirror) {
    Document doc = versionOne();
    retime(doc, 0, 1, 125ms);
    doc.clips[1] = asMirrorOf(doc.clips[0], doc.clips[1]);
    EXPECT_EQ(project::writeProjectText(doc, "/game/knight"),
              replaced(versionOneText(), R"("duration_ms": 250})", R"("duration_ms": 125})"));
}

TEST(Project, UnknownKeysSurviveInEveryObject) {
    const std::string text = versionOneText();
    int objects = 0;
    for (std::size_t at = 0; (at = text.find('{', at)) != std::string::npos; ++objects) {
        const std::string extra = R"("studio": {"by": ["Ann", 1.50, null]})";
        const bool isBoxData = text.substr(0, at).ends_with("\"data\": ");
        const std::string marked = std::string(text).insert(++at, extra + ", ");
        Document doc = must(project::readProjectText(marked, "/p"));
        retime(doc, 2, 0, 5ms);
        const std::string saved = project::writeProjectText(doc, "/p");
        EXPECT_HAS(saved, isBoxData ? "studio" : extra) << text.substr(at, 30);
        EXPECT_TRUE(must(project::readProjectText(saved, "/p")) == doc);
    }
    EXPECT_GT(objects, 20);
}

TEST(Project, ANewerVersionIsRefusedByNameWhateverElseItHolds) {
    const TempFolder folder;
    const Path file =
        folder.write("new.flipsheet", R"({"format": "flipsheet-project", "version": 3, "clips": 7})");
    EXPECT_HAS(errorOf(tryOpening({file})), "new.flipsheet: it is of version 3, from a newer Flipsheet");
}

TEST(Project, FaultsNameTheLineThePlaceAndTheCause) {
    const auto faultWith = [](const std::string& from, const std::string& to) {
        return errorOf(project::readProjectText(replaced(versionOneText(), from, to), "/p"));
    };
    EXPECT_EQ(faultWith(": 250", ": -250"),
              R"(line 28: clips["attack"].frames[1].duration_ms: -250 is negative)");
    EXPECT_HAS(faultWith(": 250", R"(: "slow")"), R"(duration_ms: should be a number, not "slow")");
    EXPECT_HAS(faultWith(": 250", ": 3600001"), "past the limit of an hour");
    EXPECT_HAS(faultWith(": 250", ": 1e300"), "past the limit of an hour");
    EXPECT_HAS(faultWith(R"("sprite": 9)", R"("sprite": 3)"), "frames[1]: there is no sprite 3");
    EXPECT_HAS(faultWith(R"("sheet": 4)", R"("sheet": 3)"), "there is no sheet 3");
    EXPECT_HAS(faultWith(R"("id": 5)", R"("id": 0)"), "ids start at 1");
    EXPECT_HAS(faultWith(R"("mirror_of": 1)", R"("mirror_of": 2)"), "missing or a mirror itself");
    EXPECT_HAS(faultWith("oscillate", "bounce"), R"("bounce" is not one of loop, once, oscillate)");
    EXPECT_HAS(faultWith("  \"sheets\"", "<<<<<<< HEAD\n  \"sheets\""), "line 10: a merge conflict");
}

TEST(Project, CutShortBeforeItsLastBraceIsRefused) {
    const std::string text = versionOneText();
    for (std::size_t length = 0; length + 3 < text.size(); ++length)
        ASSERT_TRUE(errorOf(project::readProjectText(text.substr(0, length), "/p")).starts_with("line "))
            << length;
}

TEST(Project, AFrameLineCopiedByHandGetsItsOwnId) {
    const std::string line = R"({"id": 2, "sprite": 9, "duration_ms": 250})";
    const Document doc =
        must(project::readProjectText(replaced(versionOneText(), line, line + "," + line), "/p"));
    ASSERT_EQ(doc.clips[0]->frames.size(), 3U);
    EXPECT_EQ(doc.clips[0]->frames[2]->id, FrameId{8});
}

TEST(Project, WithItsImagesMissingOpensAndSavesWhole) {
    const TempFolder folder;
    const project::Opened project = must(tryOpening({folder.write("k.flipsheet", versionOneText())}));
    EXPECT_HAS(joined(project.warnings), "The image art/knight.png is missing");
    must(project::saveProject(project.doc, folder / "again.flipsheet"));
    EXPECT_EQ(contentsOf(folder / "again.flipsheet"), versionOneText());
}

TEST(Project, OpensAfterItsFolderMoves) {
    const TempFolder folder;
    must(project::saveProject(opened(folder.write("old/art/run.png", stripPng(4))),
                              folder / "old/p.flipsheet"));
    fs::rename(folder / "old", folder / "new place");
    const project::Opened project = must(tryOpening({folder / "new place/p.flipsheet"}));
    EXPECT_EQ(project.warnings, Texts{});
    EXPECT_EQ(project.doc.sheets[0]->path, folder / "new place/art/run.png");
}

TEST(Project, FindsAnImageWhoseLetterCaseHasChanged) {
    const TempFolder folder;
    folder.write("Art/KNIGHT.PNG", stripPng(4));
    EXPECT_EQ(opened(folder.write("k.flipsheet", versionOneText())).sheets[0]->path,
              folder / "Art/KNIGHT.PNG");
}

TEST(Project, WhatCouldNotBeOpenedIsNotSaved) {
    const TempFolder folder;
    const Path file = folder.write("p.flipsheet", "earlier");
    Document doc = versionOne();
    doc.clips[2].update([](Clip& clip) { clip.frames.resize(kMaxFrames + 1, clip.frames[0]); });
    EXPECT_HAS(errorOf(project::saveProject(doc, file)), "past the limit of 100,000 frames");
    EXPECT_EQ(contentsOf(file), "earlier");
}

}  // namespace
}  // namespace flipsheet::test
