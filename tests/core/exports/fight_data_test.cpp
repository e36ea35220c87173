#include <fmt/core.h>
#include <flipsheet/json.hpp>
#include <flipsheet/player.hpp>

#include "core/model/to_runtime.hpp"
#include "tests/core/exports/scene.hpp"
#include "tests/support/any_fight.hpp"

namespace flipsheet::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Document lunge(Playback playback = {}) {
    Clip clip = clipOf("lunge", {100, 0, 200}, playback);
    clip.frames[0].update([](Frame& frame) {
        frame.spans = {{"cancel", 50ms, 100ms}};
        frame.events = {"swing"};
        frame.motion = {12, -0.5};
    });
    clip.frames[1].update([](Frame& frame) { frame.motion = {3, 0}; });
    Document doc = sceneOf({clip, clipOf("idle", {100})});
    doc.sounds = {{"swing", "/game/sfx/swing.ogg"}, {"menu", "/game/sfx/menu.wav"}};
    return doc;
}

std::string definitionOf(const Document& doc, const ExportTarget& target) {
    return must(exportScene(doc, target)).files.back().bytes;
}

TEST(FightData, TheRuntimePlaysAnExportAsItPlaysTheDocument) {
    checkProperty(
        [] {
            Clip clip = clipOf("move", std::vector<double>(1 + anyBelow(5), 100),
                               {anyOf({Mode::Loop, Mode::Once, Mode::Oscillate}), anyBelow(2) == 0,
                                anyBelow(3), 0, anyOf({1.0, 0.5, 1.3})});
            for (Shared<Frame>& frame : clip.frames) frame.update(giveAnyFight);
            const Document doc = sceneOf({clip});
            const PackSettings packing{.layout = anyOf({PackLayout::Atlas, PackLayout::Grid}),
                                       .trim = anyBelow(2) == 0,
                                       .scale = 1.0 + anyBelow(3)};
            const runtime::Loaded loaded =
                runtime::parseJson(definitionOf(doc, {.format = "json", .pack = true, .packing = packing}));
            REQUIRE(loaded.error.empty());
            const runtime::Animations authored = toRuntime(doc);
            runtime::Player inGame(*loaded.animations), inEditor(authored);
            inGame.play("move");
            inEditor.play("move");
            runtime::Displacement apart;
            for (int step = 0; step < 60; ++step) {
                const Ticks elapsed = anyBelow(40) * 1ms;
                apart = apart + inGame.advance(elapsed).motion() -
                        inEditor.advance(elapsed).motion() * packing.scale;
                REQUIRE(std::abs(apart.x) + std::abs(apart.y) < 0.001);
                for (const std::string_view name : {kCancelSpan, kInvulnerableSpan})
                    REQUIRE(inGame.inSpan(name) == inEditor.inSpan(name));
            }
        },
        40);
}

TEST(FightData, AFormatHoldsItOrNamesTheClipsThatLoseIt) {
    Document doc = lunge();
    doc.clips.pop_back();
    for (const formats::Format& format : formats::allFormats()) {
        const std::string id(format.id);
        if (format.write == nullptr || id == "project" || id == "template" || id == "moves") continue;
        SCOPED_TRACE(id);
        const formats::Export exported = must(exportScene(doc, {.format = id}));
        const bool holds = id == "json" || id == "cpp" || id == "love" || id == "godot4-scene";
        EXPECT_EQ(exported.sounds.size(), holds ? 2U : 0U);
        for (const char* loss : {"spans; they were", "motion; it was", "sounds; they were"}) {
            const auto warning = HasSubstr(fmt::format("cannot hold {} left out of clip \"lunge\".", loss));
            EXPECT_EQ(testing::Value(exported.warnings, Contains(warning)), !holds) << loss;
        }
    }
}

TEST(FightData, OneClipTakesOnlyItsOwnSounds) {
    const std::string text = definitionOf(lunge(), {.format = "json", .clip = "lunge"});
    EXPECT_THAT(text, HasSubstr(R"("swing": "../sfx/swing.ogg")"));
    EXPECT_THAT(text, Not(HasSubstr("menu")));
}

TEST(FightData, TheRateIsWrittenOnlyWhereAGameCountsByIt) {
    Document doc = sceneOf({clipOf("jab", {100})});
    doc.gameRate = 30;
    EXPECT_THAT(definitionOf(doc, {.format = "json"}), Not(HasSubstr("game_rate")));
    doc.clips[0].update([](Clip& clip) {
        clip.frames[0].update(
            [](Frame& frame) { frame.boxes = {{.rect = {0, 0, 2, 2}, .data = {{"stun", "9"}}}}; });
    });
    EXPECT_THAT(definitionOf(doc, {.format = "json"}), HasSubstr(R"("game_rate": 30)"));
    EXPECT_THAT(definitionOf(lunge(), {.format = "json"}), HasSubstr(R"("game_rate": 60)"));
}

TEST(FightData, PiecesThatTheRuntimeWouldRefuseAreNotWritten) {
    Document doc = sceneOf({clipOf("jab", {100})});
    doc.clips[0].update([](Clip& clip) {
        clip.frames[0].update([](Frame& frame) {
            frame.spans = {{"back", 80ms, 20ms}, {"", 0ms, 9ms}, {"long", 50ms, 900ms}};
        });
    });
    EXPECT_THAT(definitionOf(doc, {.format = "json"}),
                HasSubstr(R"("spans": [{"name": "long", "from_ms": 50, "to_ms": 100}])"));
}

TEST(FightData, ATemplatesStepsHaveSpeedAndDirectionApplied) {
    const TempFolder folder;
    const std::string effects =
        "{{motion_x}},{{motion_y}}{{#spans}} {{name}} {{from_ms}}-{{to_ms}}{{/spans}}; ";
    const Path file =
        folder.write("mine.mustache",
                     fmt::format("{0}{1}{2}{1}{3}",
                                 "{{#sounds}}{{event}}={{path}} {{/sounds}}{{#clips}}{{#first}}{{#frames}}",
                                 effects, "{{/frames}}| {{#steps}}", "{{/steps}}{{/first}}{{/clips}}"));
    EXPECT_EQ(definitionOf(lunge({.reverse = true, .speed = 2}),
                           {.format = "template", .packing = {.scale = 2}, .templateFile = file}),
              "swing=../sfx/swing.ogg menu=../sfx/menu.wav 24,-1 cancel 50-100; 6,0; 0,0; | "
              "0,0; 30,-1 cancel 0-25; ");
}

}  // namespace
}  // namespace flipsheet::test
