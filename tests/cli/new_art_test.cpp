#include "core/image/codecs.hpp"
#include "core/project/saving.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/figures.hpp"

namespace flipsheet::test {
namespace {

// Four figures in a row, each pixel as a square of `scale`.
Image heroAt(int scale) {
    Image hero({128 * scale, 32 * scale});
    for (int pose = 0; pose < 4; ++pose) {
        const Image picture = figure({20, 26}, pose);
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                hero.fill({(pose * 32 + 6 + x) * scale, (3 + y) * scale, scale, scale}, picture.at(x, y));
    }
    return hero;
}

class NewArt : public Shell {
protected:
    std::string update(const Image& art, const std::string& flags = "") {
        folder.write("hero.png", encodePng(art));
        return succeeds("update hero.flipsheet" + flags);
    }
};

TEST_F(NewArt, TheFirstImageGivesBackTheFirstProjectFile) {
    const Image hero = heroAt(3);
    folder.write("hero.png", encodePng(hero));
    succeeds("slice hero.png --cell 96x96 -o hero.flipsheet");
    Document doc = opened(folder / "hero.flipsheet");
    doc.clips[0].update([](Clip& clip) {
        clip.frames[1].update([](Frame& frame) { frame.boxes = {{.rect = {-7, -20, 5, 11}}}; });
    });
    must(project::saveProject(doc, folder / "hero.flipsheet"));
    const std::string first = contentsOf(folder / "hero.flipsheet");

    EXPECT_HAS(update(hero.crop(artBounds(hero, hero.bounds()))), "4 frames moved");
    succeeds("check hero.flipsheet");
    succeeds("export hero.flipsheet -o game/hero.json");
    EXPECT_HAS(update(heroAt(1)), "4 frames scaled 0.333×");
    EXPECT_HAS(update(heroAt(2)), "4 frames scaled 2×");

    Image orbs({90, 40});
    for (const int x : {5, 35, 65}) orbs.fill({x, 10, 20, 9}, {20, 220, 60, 255});
    folder.write("hero.png", encodePng(orbs));
    EXPECT_HAS(fails(1, "update hero.flipsheet"), "--force");
    EXPECT_HAS(update(orbs, " --force"), "4 vanished");
    update(Image({8, 8}), " --force");
    update(hero);
    EXPECT_EQ(contentsOf(folder / "hero.flipsheet"), first);
}

}  // namespace
}  // namespace flipsheet::test
