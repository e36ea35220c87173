#include <set>

#include "core/base/unicode.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/formats/table.hpp"
#include "core/model/placement.hpp"
#include "core/pack/timeline.hpp"
#include "core/project/open.hpp"
#include "tests/core/exports/scene.hpp"

namespace flipsheet::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

pack::Timeline shownOf(const Clip& clip) {
    pack::EntryBudget budget;
    return pack::shownSteps(must(pack::unroll(clip, budget)));
}

pack::EvenEntries evenOf(const Clip& clip) {
    pack::EntryBudget budget;
    return must(pack::evenEntries(clip, shownOf(clip), budget));
}

std::vector<double> millisOf(const pack::Timeline& timeline) {
    std::vector<double> millis;
    millis.reserve(timeline.steps.size());
    for (const Step& step : timeline.steps) millis.push_back(toMillis(step.duration));
    return millis;
}

std::vector<std::string> warningsOf(const std::string& format, const std::vector<Clip>& clips) {
    return must(exportScene(sceneOf(clips), {.format = format})).warnings;
}

TEST(Timeline, RoundsBoundariesSoThatErrorDoesNotAddUp) {
    const auto rounded = [](const Clip& clip) {
        return millisOf(pack::roundedTo(shownOf(clip), fromMillis(1)).timeline);
    };
    EXPECT_THAT(rounded(clipOf("", std::vector(6, 1000.0 / 60))), ElementsAre(17, 16, 17, 17, 16, 17));
    EXPECT_THAT(rounded(clipOf("", {10, 0.2, 10})), ElementsAre(10, 10));
    EXPECT_THAT(rounded(clipOf("", {0.1, 0.1})), ElementsAre(1));
    EXPECT_THAT(rounded(clipOf("", {10, 0.2}, {.mode = Mode::Once})), ElementsAre(10, 1));
}

TEST(Timeline, RepeatsEntriesAtTheCoarsestExactRate) {
    const pack::EvenEntries even =
        evenOf(clipOf("", {100, 200, 300}, {.mode = Mode::Oscillate, .speed = 1.3}));
    EXPECT_THAT(even.frames, ElementsAre(0, 1, 1, 2, 2, 2, 1, 1));
    EXPECT_NEAR(even.rate, 13, 1e-6);
    EXPECT_THAT(evenOf(clipOf("", {100, 100}, {.speed = 1000})).frames, ElementsAre(0, 1));
}

TEST(Timeline, DurationsWithNoCommonStepMoveByUnderHalfAMillisecond) {
    const pack::EvenEntries even = evenOf(clipOf("", {83.33, 100, 41.7}));
    EXPECT_LE(even.frames.size(), 27U);  // 120 a second
    EXPECT_LE(toMillis(even.worstShift), 0.5);
    EXPECT_NEAR(1000 * static_cast<double>(even.frames.size()) / even.rate, 225.03, 1e-6);
}

TEST(Timeline, ALeadInToFramesOfNoDurationStops) {
    const pack::Timeline shown = shownOf(clipOf("", {100, 50, 0}, {.loopStart = 2}));
    EXPECT_THAT(millisOf(shown), ElementsAre(100, 50));
    EXPECT_FALSE(shown.loops);
}

TEST(Baking, RefusesToUnrollPastTheLimit) {
    const Document passes = sceneOf({clipOf("spin", {10, 10}, {.passes = 1'000'000'000})});
    EXPECT_THAT(errorOf(exportScene(passes, {.format = "godot4"})),
                AllOf(HasSubstr("clip \"spin\""), HasSubstr("2000000000"), HasSubstr("200000;"),
                      HasSubstr("fewer passes")));
    EXPECT_TRUE(exportScene(passes, {.format = "cpp"}));

    const Document uneven = sceneOf({clipOf("wait", {3'600'000, 1})});
    EXPECT_THAT(errorOf(exportScene(uneven, {.format = "phaser"})), HasSubstr("larger common step"));
    EXPECT_TRUE(exportScene(uneven, {.format = "pixi"}));
}

TEST(Baking, WarnsOfExactlyWhatIsLost) {
    Clip rich = clipOf("rich", {100, 100}, {.mode = Mode::Once});
    rich.next = "intro";
    rich.state = "attack";
    rich.frames[0].update([](Frame& frame) {
        frame.boxes = {{.rect = {0, 0, 1, 1}, .data = {{"damage", "3"}}}};
        frame.points = {{"hand"}};
        frame.events = {"swish"};
    });
    const std::vector<Clip> clips{rich, clipOf("intro", {100, 100}, {.loopStart = 1})};
    const auto ofRich = [](const char* what) { return AllOf(HasSubstr(what), HasSubstr("clip \"rich\"")); };
    const auto leadIn = AllOf(HasSubstr("lead-in"), HasSubstr("clip \"intro\""));
    const auto boxes = ofRich("boxes"), points = ofRich("points"), events = ofRich("events");
    const auto next = ofRich("next clip"), states = ofRich("states");
    EXPECT_THAT(warningsOf("godot4", clips), ElementsAre(boxes, points, events, leadIn, next, states));
    EXPECT_THAT(warningsOf("unity", clips), ElementsAre(boxes, points, leadIn, next, states));
    EXPECT_THAT(warningsOf("css", clips), ElementsAre(boxes, points, events, next, states));
    EXPECT_THAT(warningsOf("aseprite", clips),
                ElementsAre(ofRich("values on a box"), points, events, leadIn, next, states));
    EXPECT_THAT(warningsOf("love", clips), IsEmpty());
    EXPECT_THAT(warningsOf("cpp", clips), IsEmpty());

    EXPECT_THAT(warningsOf("phaser", variedClips()), IsEmpty());
    EXPECT_THAT(warningsOf("tiled", variedClips()), ElementsAre(HasSubstr("clips \"walkfast\" and \"sixty\""),
                                                                HasSubstr("clips \"once\" and \"thrice\"")));
    EXPECT_THAT(warningsOf("libgdx", {clipOf("a:b", {100}), clipOf("none", {})}),
                ElementsAre(HasSubstr("no frames: clip \"none\""), HasSubstr("\"a:b\" became \"a_b\""),
                            HasSubstr("hero.timing.json")));
}

TEST(Baking, AFormatOfOnePageOutgrowsTheLargestSizeAndSaysSo) {
    const Document doc = sceneOf(variedClips());
    const formats::Export one = must(exportScene(doc, {.format = "aseprite", .packing = {.maxSize = 16}}));
    EXPECT_EQ(one.pages.size(), 1U);
    EXPECT_THAT(one.warnings, Contains(HasSubstr("several pages")));
    EXPECT_GT(must(exportScene(doc, {.format = "phaser", .packing = {.maxSize = 16}})).pages.size(), 1U);
    EXPECT_THAT(errorOf(exportScene(doc, {.format = "aseprite", .packing = {.maxSize = 12}})),
                HasSubstr("13x12"));
}

TEST(Baking, PagesKeepClearOfSourceImagesAndOfTheDefinition) {
    const Document doc = sceneOf({clipOf("walk", {100})});
    const auto pageFor = [&](const Path& out) {
        return must(exportScene(doc, {.format = "godot4", .path = out})).files[0].path;
    };
    EXPECT_EQ(pageFor("/game/art/sheet.tres"), "/game/art/sheet.png");
    EXPECT_EQ(pageFor("/game/source/sheet.tres"), "/game/source/sheet_packed.png");
    EXPECT_EQ(pageFor("/game/art/odd.png"), "/game/art/odd_packed.png");
    EXPECT_EQ(pageFor("/game/art/a#b?.tres"), "/game/art/a_b_.png");
    EXPECT_THAT(errorOf(exportScene(doc, {.format = "love", .path = "/game/flipsheet_player.lua"})),
                HasSubstr("another name"));
}

TEST(Baking, EveryFormatStaysInItsFolderAndRepeatsItself) {
    const Document doc = sceneOf(awkwardClips());
    for (const std::string& format : kEngineFormats) {
        SCOPED_TRACE(format);
        const formats::Export exported = must(exportScene(doc, {.format = format}));
        const formats::Export again = must(exportScene(doc, {.format = format}));
        std::set<std::string> names;
        for (const auto& [path, bytes] : exported.files) {
            const std::string name = path.filename().string();
            EXPECT_EQ(path.parent_path(), "/game/art");
            EXPECT_TRUE(names.insert(foldedName(name)).second && name.size() <= 255) << name;
            EXPECT_EQ(bytes, fileOf(again, name));
            EXPECT_THAT(bytes, Not(HasSubstr("/game")));
            EXPECT_TRUE(name.ends_with(".png") || (isUtf8(bytes) && bytes.find('\0') == std::string::npos))
                << name;
        }
        EXPECT_EQ(exported.files.back().path.filename(),
                  "hero" + std::string(formats::findFormat(format)->extension));
        EXPECT_EQ(exported.pages.size(), 1U);
        EXPECT_GT(exported.fullness, 0.5);
        EXPECT_THAT(errorOf(exportScene(sceneOf({}), {.format = format})), HasSubstr("no frames"));
    }
}

TEST(Baking, AsepriteJsonOpensAgainWithItsOriginAndBoxes) {
    Clip clip = clipOf("jab", {100, 50, 50, 200}, {.mode = Mode::Once});
    const Box fist{.name = "fist", .kind = "hurt", .rect = {4, -8, 9, 3}};
    for (const int index : {1, 2})
        clip.frames[index].update([&](Frame& frame) { frame.boxes = {fist, fist}; });
    const TempFolder folder;
    for (const auto& [path, bytes] : must(exportScene(sceneOf({clip}), {.format = "aseprite"})).files)
        folder.write(path.filename().string(), bytes);

    project::ImageCache images;
    Progress progress;
    const Document doc = must(project::openInputs({folder / "hero.json"}, images, progress)).doc;
    const Clip& opened = doc.clips.at(0);
    EXPECT_EQ(clipCanvas(doc, opened), (Rect{-5, -10, 13, 12}));
    EXPECT_EQ(scheduleOf(opened).length(), fromMillis(400));
    for (int index = 0; index < 4; ++index)
        EXPECT_EQ(opened.frames.at(index)->boxes, clip.frames[index]->boxes);
}

TEST(Baking, EveryAtlasOpensAgain) {
    const Document scene = sceneOf({clipOf("walk", {100, 100, 100})});
    for (const char* format : {"aseprite", "phaser", "pixi", "sparrow", "libgdx"}) {
        SCOPED_TRACE(format);
        const TempFolder folder;
        Path definition;
        const formats::Export exported = must(exportScene(scene, {.format = format}));
        for (const auto& [path, bytes] : exported.files)
            definition = folder.write(path.filename().string(), bytes);
        project::ImageCache images;
        Progress progress;
        const Document doc = must(project::openInputs({definition}, images, progress)).doc;
        ASSERT_EQ(frameCount(doc), 3);
        const Frame& second = doc.clips[0]->frames.at(1);
        EXPECT_EQ(doc.spriteOf(second).rect.size(), (Size{9, 6}));
    }
}

TEST(Escaping, CsvHoldsNoFormula) {
    EXPECT_EQ(formats::csvQuoted("=A1&\"b\""), "\"'=A1&\"\"b\"\"\"");
    EXPECT_EQ(formats::csvQuoted("walk-left"), "\"walk-left\"");
    EXPECT_EQ(formats::csvQuoted(""), "\"\"");
}

TEST(Escaping, XmlHasNoCharacterThatAParserMustRefuse) {
    EXPECT_EQ(formats::xmlEscaped("a\x01\n<&\"'\uFFFF"), "a_&#10;&lt;&amp;&quot;&#39;_");
}

}  // namespace
}  // namespace flipsheet::test
