#include <algorithm>
#include <chrono>

#include "tests/core/reopening/exported.hpp"

namespace flipsheet::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class RoundTrip : public Exported {
protected:
    // Each frame as it stands around the character's position.
    static std::vector<std::string> stagedFrames(const Document& doc, const Clip& clip) {
        project::ImageCache cache;
        std::vector<std::string> frames;
        for (const Frame& frame : clip.frames) {
            const Sprite& sprite = doc.spriteOf(frame);
            const Image picture = framePicture(*must(cache.keyed(*doc.sheet(sprite.sheet))), sprite, frame);
            frames.push_back(rgbaBytes(
                picture.crop(Rect{-20, -20, 40, 40}.moved(Point{} - placement(sprite, frame).corner()))));
        }
        return frames;
    }

    // For two cycles, a millisecond at a time. A change may be `slack` early or late.
    void expectPlaysAs(const Document& doc, const Clip& clip, const Document& wantedDoc, const Clip& wanted,
                       Ticks slack) {
        SCOPED_TRACE(wanted.name);
        const std::vector<std::string> shown = stagedFrames(doc, clip), due = stagedFrames(wantedDoc, wanted);
        const Schedule played = scheduleOf(clip), authored = scheduleOf(wanted);
        if (authoredLength(wanted) > Ticks{0}) {
            EXPECT_EQ(played.ends(), authored.ends());
        }
        if (authored.ends() && played.ends()) {
            EXPECT_LE(std::chrono::abs(played.length() - authored.length()), slack);
        }
        const Ticks end = authored.ends() ? authored.length() + 300ms : 2 * authored.firstRunLength() + 1ms;
        for (Ticks time{0}; time < end; time += 1ms) {
            const std::string& pixels = shown[played.frameAt(time)];
            ASSERT_TRUE(pixels == due[authored.frameAt(time - slack)] ||
                        pixels == due[authored.frameAt(time + slack)])
                << "at " << toMillis(time) << " ms";
        }
    }

    Document expectReopens(const Document& scene, const ExportTarget& target) {
        SCOPED_TRACE(target.format);
        const Path file = write(scene, target);
        const auto mentionsRounding = [](const std::string& warning) {
            return warning.find("rounded") != std::string::npos;
        };
        const Ticks slack =
            std::ranges::any_of(warnings, mentionsRounding) ? fromMillis(1) : fromMillis(0.005);
        OpenedFile back(file);
        EXPECT_THAT(back.warnings(), IsEmpty());
        EXPECT_EQ(back.doc().clips.size(), scene.clips.size());
        for (const Clip& wanted : scene.clips)
            if (const Clip* clip = back.doc().clipNamed(wanted.name))
                expectPlaysAs(back.doc(), *clip, onDisk(scene), wanted, slack);
        std::filesystem::remove_all(file.parent_path());
        return back.doc();
    }
};

TEST_F(RoundTrip, EveryEngineFormatPlaysAsItDid) {
    const Document scene = sceneOf(variedClips());
    for (const std::string& format : engineFormats())
        for (const PackSettings& packing :
             {PackSettings{}, PackSettings{.padding = 2, .extrude = 1, .powerOfTwo = true, .maxSize = 32},
              PackSettings{.layout = PackLayout::Strip, .trim = false}})
            EXPECT_THAT(clipNamesOf(expectReopens(scene, {.format = format, .packing = packing})),
                        testing::UnorderedElementsAreArray(clipNamesOf(scene)))
                << format;
}

TEST_F(RoundTrip, AwkwardNamesStayApart) {
    const Document scene = sceneOf(awkwardClips());
    for (const std::string& format : engineFormats()) {
        const std::vector<std::string> names = clipNamesOf(expectReopens(scene, {.format = format}));
        if (format == "love" || format == "cpp" || format == "css" || format == "phaser" ||
            format == "sparrow") {
            for (const std::size_t index : {0U, 1U, 2U, 5U, 9U, 11U, 13U})
                EXPECT_EQ(names.at(index), scene.clips[index]->name) << format;
        }
    }
}

TEST_F(RoundTrip, RepeatedEntriesAreOneFrameAgain) {
    const Document scene = sceneOf({clipOf("jab", {100, 1000.0 / 60, 500, 100}, {.mode = Mode::Once})});
    for (const char* format : {"phaser", "pixi", "sparrow", "libgdx", "love", "css", "cpp"})
        EXPECT_EQ(millisOf(OpenedFile(write(scene, {.format = format})).clip()), millisOf(scene.clips[0]))
            << format;
}

TEST_F(RoundTrip, ALeadInPlaysOnce) {
    const Document scene =
        sceneOf({clipOf("run", {40, 120, 60, 80}, {.loopStart = 2}),
                 clipOf("sway", {40, 120, 60, 80}, {.mode = Mode::Oscillate, .loopStart = 1})});
    for (const char* format : {"love", "css", "cpp"}) expectReopens(scene, {.format = format});
}

Document armedScene() {
    Clip clip = clipOf("lunge", {100, 200}, {.mode = Mode::Once});
    clip.next = "idle";
    clip.state = "attack";
    clip.facing = Facing::DownLeft;
    clip.frames[1].update([](Frame& frame) {
        frame.boxes = {{"fist \"é\"", "hurt", {-3, -8, 4, 5}, {{"damage", "3"}, {"a b", "--"}}}};
        frame.points = {{"hand", {2, -6}}, {"tip", {3, 1}, -22.5}, {"back", {0, -9}, 0, true}};
        frame.events = {"swing", "// not a comment"};
        frame.spans = {{"cancel", 50ms, 125ms}};
        frame.motion = {12, -1e-7};
    });
    Document doc = sceneOf({clip, clipOf("idle", {100})});
    doc.gameRate = 30;
    return doc;
}

TEST_F(RoundTrip, LuaAndCppKeepEverything) {
    Document scene = armedScene();
    scene.sounds = {{"swing", folder.write("sfx/swing.ogg", "")}};
    const Frame& wanted = scene.clips[0]->frames[1];
    for (const std::string format : {"love", "cpp"}) {
        SCOPED_TRACE(format);
        const Document back = expectReopens(scene, {.format = format});
        const Clip& clip = back.clips.at(0);
        EXPECT_EQ(std::tie(clip.next, clip.state, clip.facing),
                  std::tuple("idle", "attack", Facing::DownLeft));
        const Frame& frame = clip.frames.at(1);
        EXPECT_EQ(std::tie(frame.boxes, frame.points, frame.events, frame.spans, frame.motion),
                  std::tie(wanted.boxes, wanted.points, wanted.events, wanted.spans, wanted.motion));
        EXPECT_THAT(clip.frames[0]->boxes, IsEmpty());
        EXPECT_THAT(back.sounds, ElementsAre(Sound{"swing", folder / format / "hero_sounds" / "swing.ogg"}));
        EXPECT_EQ(back.gameRate, 30);
    }
}

TEST_F(RoundTrip, AsepriteJsonKeepsBoxesInBothForms) {
    for (const char* format : {"aseprite", "aseprite-array"}) {
        const Document back = expectReopens(armedScene(), {.format = format});
        EXPECT_THAT(back.clips.at(0)->frames.at(1)->boxes,
                    ElementsAre(Box{"fist \"é\"", "hurt", {-3, -8, 4, 5}}));
    }
}

TEST_F(RoundTrip, CppKeepsAClipAsAuthored) {
    const Document scene = sceneOf({clipOf("sway", {40, 0, 60}, {Mode::Oscillate, true, 3, 1, 1.3})});
    EXPECT_EQ(expectReopens(scene, {.format = "cpp"}).clips.at(0)->playback, scene.clips[0]->playback);
}

TEST_F(RoundTrip, CodeMayBeLaidOutAnewAndCommented) {
    const Document scene = sceneOf({clipOf("walk", {40, 120})});
    for (const auto& [format, old, instead] :
         {std::tuple("love", "order = {", "-- by ear\r\n note = { 'a', {} }, order={"),
          {"css", "@keyframes", "/* } */ body { width: 50%; }\r\n@keyframes"},
          {"cpp", "clips.push_back({", "/* } */ clips\r\n    .push_back( // one\r\n{"}}) {
        const Path file = write(scene, {.format = format});
        rewrite(file, old, instead);
        EXPECT_THAT(millisOf(OpenedFile(file).clip()), ElementsAre(40, 120)) << format;
    }
}

TEST_F(RoundTrip, AFaultInCodeIsNamedWithItsLine) {
    const Document scene = sceneOf({clipOf("walk", {40, 120})});
    for (const auto& [format, old, instead, message] :
         {std::tuple("love", "{ 40,", "{ -40,",
                     R"(line 9: "-40" stands where a number from 0 to 3600000 is due)"),
          {"love", "{ 1, 2 }", "{ 1, 3 }", R"("order" does not agree with "ms" and "frames")"},
          {"love", "  },\n}\n", "", "is it cut short?"},
          {"love", "x = 0", "x = 900", "outside"},
          {"css", "160ms", "2s", R"(line 17: "2s" stands where a number)"},
          {"css", "@keyframes hero-walk", "@keyframes other", R"(the keyframes of "walk" are missing)"},
          {"cpp", "take(2)", "take(3)", R"("3" stands where a number from 0 to 2 is due)"},
          {"cpp", "Mode::Loop", "Mode::Bounce", "the mode is not Loop, Once or Oscillate"}}) {
        const Path file = write(scene, {.format = format});
        rewrite(file, old, instead);
        EXPECT_THAT(refusalOf(file), HasSubstr(message));
    }
}

TEST_F(RoundTrip, OtherCodeIsNamedForWhatItIs) {
    EXPECT_THAT(refusalOf(folder.write("main.lua", "return { images = {} }\n")),
                HasSubstr("this is Lua code"));
    EXPECT_THAT(refusalOf(folder.write("site.css", "p { color: red }\n")),
                HasSubstr("this is a style sheet"));
    EXPECT_THAT(refusalOf(folder.write("game.hpp", "#include <flipsheet/player.hpp>\n")),
                HasSubstr("a C++ header"));
}

TEST_F(RoundTrip, AMissingPageCostsOnlyItsOwnClips) {
    const Document scene = sceneOf({clipOf("four", {10, 10, 10, 10}), clipOf("one", {10})});
    const Path file = write(scene, {.format = "love", .packing = {.maxSize = 16}});
    const Path kept = [&] {
        OpenedFile whole(file);
        return whole.doc().sheet(whole.doc().spriteOf(whole.clip(1).frames[0]).sheet)->path;
    }();
    std::filesystem::remove(file.parent_path() / (kept.filename() == "hero.png" ? "hero_2.png" : "hero.png"));
    OpenedFile back(file);
    EXPECT_THAT(clipNamesOf(back.doc()), ElementsAre("one"));
    EXPECT_THAT(back.warnings(), ElementsAre(HasSubstr("was not found")));
}

TEST_F(RoundTrip, CodePastALimitIsRefused) {
    const auto times = [](int count, const std::string& text) {
        std::string all;
        while (count-- > 0) all += text;
        return all;
    };
    const auto lua = [&](const std::string& clip) {
        return refusalOf(folder.write(
            "art/a.lua", "return { images = { { path = 'sheet.png' } }, clip_count = 1, clips = { a = {" +
                             clip + "} } }"));
    };
    EXPECT_THAT(lua("order = {" + times(100'001, "1,") + "}"), HasSubstr("limit of 100,000"));
    EXPECT_THAT(lua("note = " + times(70, "{") + times(70, "}")), HasSubstr("limit of 64 levels"));
    const std::string steps = times(3000, "1,");
    EXPECT_THAT(lua("order = {" + steps + "}, ms = {" + steps + "}, frames = { { image = 1," +
                    times(100'000, " ") + "} }"),
                HasSubstr("limit of 256 MB"));
}

}  // namespace
}  // namespace flipsheet::test
