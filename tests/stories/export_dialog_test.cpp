#include <gtest/gtest.h>

#include "core/io/atomic_write.hpp"
#include "core/project/saving.hpp"
#include "tests/core/formats/helpers.hpp"
#include "tests/stories/driver/artist.hpp"
#include "tests/support/documents.hpp"

namespace flipsheet::test {
namespace {

class Exporting : public testing::Test {
protected:
    // "idle" and "walk" of three frames each, with an image for each variant.
    void opensHero(const Texts& variants, bool isPainted = false) {
        Document doc = rowsOfClips({"idle", "walk"}, 3);
        doc.sheets[0].update([&](Sheet& sheet) { sheet.path = draws("hero", 0, isPainted); });
        for (const std::string& name : variants)
            doc.variants.emplace_back(
                Variant{.name = name,
                        .choices = {{.sheet = SheetId{1},
                                     .path = draws(name, static_cast<int>(doc.variants.size()), false)}}});
        must(project::saveProject(doc, artist.home() / "hero.flipsheet"));
        artist.drops(artist.home() / "hero.flipsheet");
    }

    Path draws(const std::string& name, int shade, bool isPainted) const {
        Image image({48, 32});
        for (int cell = 0; cell < 6; ++cell)
            for (int y = 2; y < 14; ++y)
                for (int x = 2; x < 8 + cell; ++x) {
                    const int alpha = isPainted ? 10 + 9 * x + y : 255;
                    image.at(cell % 3 * 16 + x, cell / 3 * 16 + y) = {
                        static_cast<std::uint8_t>(50 + 50 * shade), static_cast<std::uint8_t>(cell * 30), 90,
                        static_cast<std::uint8_t>(alpha)};
                }
        const Path file = artist.home() / "art" / (name + ".png");
        must(io::writeAtomically({{file, encodePng(image)}}));
        return file;
    }

    Texts exported() const { return filesIn(artist.home() / "export"); }

    Artist artist;
};

TEST_F(Exporting, EveryVariantTakesTwoActions) {
    opensHero({"white", "red"});
    artist.clicks("Bar/Export");
    EXPECT_EQ(artist.reads("Export/Variants"), "Every variant");
    EXPECT_EQ(artist.reads("Export/Series"), "1 of 2 · hero_white.json");
    EXPECT_TRUE(artist.sees("Export/Atlas"));
    artist.clicks("Export/Export");
    EXPECT_EQ(exported(), (Texts{"hero_red.json", "hero_red.png", "hero_white.json", "hero_white.png"}));
    EXPECT_NE(contentsOf(artist.home() / "export/hero_red.png"),
              contentsOf(artist.home() / "export/hero_white.png"));
}

TEST_F(Exporting, AnotherDestinationLeavesTheEnginesTargetAlone) {
    opensHero({"white", "red"});
    artist.clicks("Bar/Export");
    artist.clicks("Export/Keep Settings");
    artist.presses("Ctrl+Shift+E");
    artist.clicks("Export/Destination/A picture");
    EXPECT_EQ(artist.reads("Export/Clips"), "A file for each clip");
    artist.chooses("Export/Variants", "red");
    artist.clicks("Export/Next Export");
    EXPECT_EQ(artist.reads("Export/Series"), "2 of 2 · hero_red_walk.gif");
    artist.clicks("Export/Background/Solid");
    artist.enters("Export/Colour", "#102030");
    artist.enters("Export/Margin", "4");
    artist.enters("Export/Scale", "1");
    artist.clicks("Export/Export");
    EXPECT_EQ(exported(), (Texts{"hero_red.json", "hero_red.png", "hero_red_idle.gif", "hero_red_walk.gif",
                                 "hero_white.json", "hero_white.png"}));
    const Image gif = must(decodeImage(contentsOf(artist.home() / "export/hero_red_walk.gif")));
    EXPECT_EQ(gif.size(), (Size{24, 24}));
    EXPECT_EQ(gif.at(0, 0), (Rgba{0x10, 0x20, 0x30, 255}));
}

TEST_F(Exporting, AnotherDestinationKeepsWhatWasSetUpAndReplacesWhatWasNot) {
    opensHero({});
    artist.clicks("Bar/Export");
    artist.chooses("Export/Format", "Godot 4 SpriteFrames");
    EXPECT_EQ(artist.reads("Export/Code"), "$AnimatedSprite2D.play(\"idle\")");
    artist.clicks("Export/Destination/A picture");
    artist.clicks("Export/Destination/A colleague");
    artist.clicks("Export/Export");
    EXPECT_EQ(exported(), (Texts{"hero.png", "hero.tres", "hero_sheet.png"}));
}

TEST_F(Exporting, AClipThatEndsIsRepeatedInAPictureUnlessTheUserSaysOtherwise) {
    opensHero({});
    artist.clicks("Timeline/Play Once");
    artist.clicks("Bar/Export");
    artist.clicks("Export/Destination/A picture");
    artist.chooses("Export/Series", "hero_walk.gif");
    EXPECT_EQ(artist.reads("Export/Series"), "2 of 2 · hero_walk.gif");
    artist.chooses("Export/Clips", "idle");
    EXPECT_EQ(artist.reads("Export/Picture"), "128 × 128 px · 3 frames · 0.8 s");
    artist.clicks("Export/Repeat clips that end");
    EXPECT_EQ(artist.reads("Export/Picture"), "128 × 128 px · 3 frames · 0.3 s · then stops");
}

TEST_F(Exporting, EveryVariantIsExportedOnSave) {
    opensHero({"white", "red"});
    artist.clicks("Bar/Export");
    artist.clicks("Export/Export on every save");
    artist.clicks("Export/Keep Settings");
    artist.presses("Ctrl+S");
    EXPECT_EQ(exported(), (Texts{"hero_red.json", "hero_red.png", "hero_white.json", "hero_white.png"}));
}

TEST_F(Exporting, ADroppedPackIsExportedBesideItsColours) {
    const Path pack = artist.gets("skeleton");
    artist.drops(pack);
    artist.clicks("Bar/Export");
    artist.clicks("Export/Export");
    EXPECT_EQ(filesIn(pack / "export").size(), 8U);
}

TEST_F(Exporting, ItOpensOnAPictureAndShowsOnlyWhatApplies) {
    opensHero({});
    artist.clicks("Bar/Export");
    EXPECT_TRUE(artist.sees("Export/Picture"));
    EXPECT_HAS(artist.reads("Export/How to Load"), "hero.json");
    for (const char* absent : {"Text", "Variants", "Series", "Margin", "Cell/W"})
        EXPECT_FALSE(artist.sees(std::string("Export/") + absent)) << absent;

    artist.clicks("Export/Destination/A colleague");
    EXPECT_FALSE(artist.sees("Export/Padding"));
    artist.enters("Export/Cell/W", "20");
    EXPECT_EQ(artist.reads("Export/Picture"), "60 × 32 px · cells of 20 × 16");
    EXPECT_HAS(artist.reads("Export/How to Load"), "the origin is at 10, 16");
    artist.enters("Export/Cell/W", "5");
    EXPECT_HAS(artist.reads("Export/Error"), "need 11x12");
    artist.enters("Export/Cell/W", "0");
    artist.chooses("Export/Format", "GameMaker strips");
    EXPECT_EQ(artist.reads("Export/Folder"), "export/hero");
    artist.clicks("Export/Export");
    EXPECT_EQ(filesIn(artist.home() / "export/hero"), (Texts{"idle_strip3.png", "walk_strip3.png"}));
    EXPECT_HAS(artist.reads("Notice"), "cells of 16x16 px");
}

TEST_F(Exporting, AnAnimationPlaysAsItWillBeWritten) {
    opensHero({});
    artist.clicks("Bar/Export");
    artist.clicks("Export/Destination/A picture");
    artist.chooses("Export/Clips", "All clips in turn");
    EXPECT_EQ(artist.reads("Export/File"), "export/hero.gif");
    EXPECT_EQ(artist.reads("Export/Picture"), "128 × 128 px · 6 frames · 0.6 s");
    const int frame = std::stoi(artist.reads("Export/Playing"));
    artist.waits(200ms);
    EXPECT_EQ(std::stoi(artist.reads("Export/Playing")), (frame + 1) % 6 + 1);
}

TEST_F(Exporting, PaintedArtIsShownAndScaledSmoothly) {
    opensHero({}, true);
    EXPECT_TRUE(artist.tab().art.isSmooth());
    artist.clicks("Bar/Export");
    artist.clicks("Export/Destination/A colleague");
    artist.enters("Export/Scale", "0.5");
    EXPECT_EQ(artist.reads("Export/Picture"), "24 × 16 px · cells of 8 × 8");
    artist.clicks("Export/Smooth, for painted art");
    EXPECT_EQ(artist.reads("Export/Picture"), "48 × 32 px · cells of 16 × 16");
    artist.clicks("Export/Cancel");
    artist.runs("Smooth Pictures");
    EXPECT_FALSE(artist.tab().art.isSmooth());
}

TEST_F(Exporting, PixelArtStaysSharpUnlessTheUserSaysOtherwise) {
    opensHero({});
    EXPECT_FALSE(artist.tab().art.isSmooth());
    artist.runs("Smooth Pictures");
    EXPECT_TRUE(artist.tab().art.isSmooth());
}

}  // namespace
}  // namespace flipsheet::test
