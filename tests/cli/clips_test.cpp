#include "core/formats/syntax/json_value.hpp"
#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/walkers.hpp"

namespace flipsheet::test {
namespace {

class SlicedClips : public Shell {
protected:
    SlicedClips() {
        folder.write("hero.png", encodePng(walkerSheet(kDownLeftRightUp, 3)));
        folder.write("orc.png", encodePng(walkerSheet(kDownLeftRightUp, 3, {40, 160, 60, 255})));
    }
};

TEST_F(SlicedClips, JsonListsTheGroupingsWithTheRolesOfAKnownOne) {
    const auto json = must(formats::JsonDocument::parse(succeeds("slice hero.png --json")));
    const formats::JsonValue groupings = json.root()["groupings"];
    ASSERT_GT(groupings.size(), 1U);
    EXPECT_EQ(groupings.at(0)["title"].text(), "RPG Maker");
    EXPECT_EQ(groupings.at(0)["clips"].size(), 4U);
    EXPECT_EQ(groupings.at(0)["roles"].at(1)["facing"].text(), "left");
    EXPECT_EQ(groupings.at(0)["roles"].at(1)["mode"].text(), "oscillate");

    const auto given = must(formats::JsonDocument::parse(succeeds("slice hero.png --cell 32x32 --json")));
    EXPECT_EQ(given.root()["groupings"].dump(), groupings.dump());
}

TEST_F(SlicedClips, NamesAndModesWaitForOrganize) {
    EXPECT_HAS(succeeds("slice hero.png -o plain.flipsheet"),
               "RPG Maker (--organize names the clips)\n  hero_1:");
    EXPECT_EQ(opened(folder / "plain.flipsheet").clips.at(0)->playback.mode, Mode::Loop);
    succeeds("slice hero.png --organize -o hero.flipsheet");
    EXPECT_EQ(succeeds("trace hero.flipsheet --clip walk_left --steps 5"),
              "0 0\n100 1\n200 2\n300 1\n400 0\n");
    EXPECT_HAS(succeeds("slice hero.png orc.png --organize"), "variant orc");
    folder.write("orb.png", contentsOf(sample("orb/orb.png")));
    EXPECT_HAS(succeeds("slice orb.png orc.png --organize"), "orc_walk_up: 3 frames");
}

TEST_F(SlicedClips, AProjectOrAPresetLaysOutTheNextSheet) {
    succeeds("slice hero.png --clips columns --fps 20 -o hero.flipsheet");
    EXPECT_HAS(succeeds("slice orc.png --preset hero.flipsheet"), "orc_3: 4 frames, 200 ms");

    EXPECT_HAS(succeeds("slice hero.flipsheet --save-preset Columns"), "saved the preset Columns");
    const std::string kept = must(io::readFile(folder / "preferences/presets/Columns.flipsheet", SIZE_MAX));
    EXPECT_HAS(kept, R"("hero.png")");
    succeeds("slice orc.png --preset columns -o orc.flipsheet");
    EXPECT_EQ(opened(folder / "orc.flipsheet").clips.size(), 3U);
}

TEST_F(SlicedClips, APresetThatCannotBeUsedSaysWhy) {
    EXPECT_HAS(fails(1, "slice orc.png --preset walker"), "there is no preset \"walker\"");
    succeeds("slice hero.png --save-preset walker");
    EXPECT_HAS(fails(1, "slice orc.png --preset runner"), "there are: walker");
    EXPECT_HAS(fails(1, "slice hero.png --save-preset ../walker"), "must suit a file");

    folder.write("run.png", stripPng(5));
    EXPECT_HAS(fails(1, "slice run.png --preset walker -o run.flipsheet"), "the preset does not fit");
    EXPECT_FALSE(io::isPresent(folder / "run.flipsheet"));
    folder.write("preferences/presets/walker.flipsheet", "{");
    EXPECT_HAS(fails(1, "slice orc.png --preset walker"), "walker.flipsheet");
}

}  // namespace
}  // namespace flipsheet::test
