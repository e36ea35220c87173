#include <cstdlib>

#include "core/base/unicode.hpp"
#include "core/model/placement.hpp"
#include "tests/core/exports/scene.hpp"

namespace flipsheet::test {
namespace {

// What the program prints, with the export as hero.hpp beside it.
std::string outputOf(const std::string& compiler, const std::string& source,
                     const formats::Export& exported) {
    const TempFolder folder;
    folder.write("hero.hpp", exported.files.back().bytes);
    folder.write("main.txt", source);
    std::filesystem::create_directory_symlink(sourceDir() / "core/runtime", folder / "runtime");
    const std::string command =
        "cd '" + folder.path().string() + "' && " + compiler +
        " -Wall -Wextra -Wconversion -pedantic -Werror -Iruntime main.txt && ./a.out > out";
    // NOLINTNEXTLINE(bugprone-command-processor): the test's own script is a shell's
    if (std::system(command.c_str()) != 0) return "(it did not compile and run)";
    return contentsOf(folder / "out");
}

constexpr std::string_view kPlayEveryClip = R"(
#include <iostream>
int main() {
    flipsheet::runtime::Player player = startHero();
    for (const auto& clip : hero_sprites::animations().clips()) {
        player.play(clip.name);
        player.restart();
        std::cout << clip.name << '|' << clip.state << flipsheet::facingName(clip.facing) << clip.next;
        for (int step = 0; step < 70; ++step) {
            const auto& frame = *player.frame();
            std::cout << ' ' << player.frameIndex() << ':' << frame.left() << ',' << frame.top();
            player.update(std::chrono::milliseconds{13});
        }
        for (const auto& frame : clip.frames) {
            for (const auto& box : frame.boxes) std::cout << box.kind << box.w << box.data.at(0).second;
            for (const auto& point : frame.points) std::cout << point.name << point.y;
            for (const auto& event : frame.events) std::cout << event;
            for (const auto& piece : frame.spans) std::cout << piece.name << flipsheet::toMillis(piece.to - piece.from);
            if (frame.motion.x != 0) std::cout << frame.motion.x << frame.motion.y;
        }
        std::cout << '\n';
    }
    std::cout << hero_sprites::animations().soundOf("*/")->path << hero_sprites::animations().gameRate();
})";

TEST(CppHeader, CompilesAsCpp17AndPlaysEveryClip) {
    std::vector<Clip> clips = variedClips();
    for (const Clip& clip : awkwardClips()) clips.push_back(clip);
    clips[0].state = "go";
    clips[0].facing = Facing::DownLeft;
    clips[0].next = "once";
    clips[0].frames[1].update([](Frame& frame) {
        frame.boxes = {{.kind = "hurt", .rect = {1, 2, 3, 4}, .data = {{"say", "\"ow\""}}}};
        frame.points = {{"hand", {5, -6}, 12.5, true}};
        frame.events = {"*/", "step"};
        frame.spans = {{"\"open\"", fromMillis(1), fromMillis(3.5)}};
        frame.motion = {12, -0.25};
    });
    Document doc = sceneOf(clips);
    doc.sounds = {{"*/", "/game/sfx/swing.ogg"}};
    doc.gameRate = 30;

    std::string expected;
    for (const Clip& clip : clips) {
        const bool isFirst = expected.empty();
        expected += repairedUtf8(clip.name) + (isFirst ? "|godown_leftonce" : "|");
        for (int step = 0; step < 70; ++step) {
            const int index = scheduleOf(clip).frameAt(fromMillis(13 * step));
            const Rect place = placement(doc.spriteOf(clip.frames[index]), clip.frames[index]);
            expected += testing::PrintToString(index).insert(0, 1, ' ') + ':' + std::to_string(place.x) +
                        ',' + std::to_string(place.y);
        }
        expected += isFirst ? "hurt3\"ow\"hand-6*/step\"open\"2.512-0.25\n" : "\n";
    }
    const formats::Export exported = must(exportScene(doc, {.format = "cpp", .packing = {.trim = false}}));
    EXPECT_EQ(outputOf("c++ -std=c++17 -x c++", manualCode("engines.md", "C++") + std::string(kPlayEveryClip),
                       exported),
              expected + "../sfx/swing.ogg30");
}

TEST(CHeader, TheExampleTemplateCompiles) {
    const std::vector<Clip> clips = awkwardClips();
    const formats::Export header = must(exportScene(
        sceneOf(clips),
        {.format = "template", .templateFile = sourceDir() / "assets/templates/sprites.h.mustache"}));
    EXPECT_EQ(outputOf("cc -std=c99 -x c", R"(
#include <stdio.h>
#include "hero.hpp"
int main(void) {
    const SpriteClip* clip = &hero_clips[hero_clip_class];
    printf("%s %d %s %g", hero_clips[1].name, hero_count, hero_images[0], clip->steps[1].seconds);
})",
                       header),
              clips[1].name + " 18 hero.png 0.2");
}

}  // namespace
}  // namespace flipsheet::test
