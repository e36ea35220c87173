#include <gmock/gmock.h>

#include "app/ui/clip_looks.hpp"
#include "core/image/compositing.hpp"
#include "tests/stories/sheets.hpp"
#include "tests/support/made_drawings.hpp"
#include "tests/support/made_files.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

using testing::HasSubstr;

class VillagerStory : public testing::Test {
protected:
    Path file(const std::string& name) const { return art / (name + ".png"); }
    Image layered(const std::vector<std::string>& names, const std::vector<ColorSwap>& swaps = {}) const {
        std::vector<ImageRef> layers;
        layers.reserve(names.size());
        for (const std::string& name : names)
            layers.push_back(share(must(decodeImage(contentsOf(file(name))))));
        return composite(layers.front()->size(), layers, swaps);
    }
    const Image& onShow() { return *artist.tab().art.find(*artist.tab().session.sheet())->keyed; }
    void dropsAll() { artist.drops({file("body"), file("dagger"), file("hair"), file("trousers")}); }
    void makesVariant(const std::string& name) {
        artist.runs("New Variant");
        artist.types(name);
        artist.presses("Enter");
    }
    // The first pixel of the layer that has art.
    std::pair<Point, Rgba> pixelOf(const std::string& name) const {
        const Image image = layered({name});
        for (int place = 0;; ++place)
            if (const Point at{place % image.width(), place / image.width()}; image.at(at.x, at.y).a != 0)
                return {at, image.at(at.x, at.y)};
    }

    static constexpr Rgba kDye{1, 200, 99, 255};
    const std::vector<std::string> all{"body", "trousers", "hair", "dagger"};
    Artist artist;
    const Path art = artist.gets("villager");
};

TEST_F(VillagerStory, OneSheetShowsNothingOfLayers) {
    artist.drops(file("body"));
    EXPECT_FALSE(artist.sees("Inspector/Tab/Look"));
    EXPECT_FALSE(artist.sees("Preview/Variant"));
}

TEST_F(VillagerStory, ADropStacksAndOneUndoPartsThem) {
    dropsAll();
    EXPECT_EQ(onShow(), layered(all));
    artist.drags("Inspector/Layers/dagger", artist.areaOf("Inspector/Layers/body").centre() + Vec2{0, 10});
    EXPECT_EQ(onShow(), layered({"dagger", "body", "trousers", "hair"}));
    artist.presses("Ctrl+Z");
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.doc().sheets.size(), 4U);
}

TEST_F(VillagerStory, ALayerJoinsAnOpenSheetByTheOfferOrTheMenu) {
    artist.drops(file("body"));
    const auto clips = artist.doc().clips;
    artist.drops(file("hair"));
    artist.clicks("Notice/Stack");
    artist.runs("Add Layers…");
    artist.namesFile(file("trousers"));
    EXPECT_EQ(onShow(), layered({"body", "trousers", "hair"}));
    EXPECT_EQ(artist.doc().clips, clips);
    artist.runs("Unstack Layers");
    EXPECT_EQ(artist.doc().sheets.size(), 3U);
}

TEST_F(VillagerStory, AnEyeIsForTheVariantOnShowOrForAll) {
    dropsAll();
    makesVariant("bald");
    artist.clicks("Inspector/Layers/hair/Eye");
    EXPECT_EQ(onShow(), layered({"body", "trousers", "dagger"}));
    artist.clicks("Inspector/Change/All variants");
    artist.clicks("Inspector/Layers/dagger/Eye");
    const Document before = artist.doc();
    artist.presses("Y");
    EXPECT_EQ(artist.reads("Preview/Variant"), "default");
    EXPECT_EQ(onShow(), layered({"body", "trousers", "hair"}));
    EXPECT_EQ(artist.doc(), before);

    artist.runs("Play All Variants");
    EXPECT_TRUE(artist.sees("Gallery/default/Picture"));
    artist.clicks("Gallery/bald");
    EXPECT_EQ(onShow(), layered({"body", "trousers"}));
}

TEST_F(VillagerStory, AColourIsPickedOnTheArtAndSwappedInOneStep) {
    dropsAll();
    makesVariant("green");
    const auto [pixel, color] = pixelOf("hair");
    artist.clicks("Sheet/Tab/Sheet");
    artist.clicks("Inspector/Pick a Colour on the Art");
    artist.clicks(artist.onSheet(pixel));
    artist.enters("Inspector/Becomes", formatColor(kDye));
    EXPECT_EQ(onShow(), layered(all, {{color, kDye}}));
    artist.dragsBy("Inspector/Hue", {60, 0});
    EXPECT_NE(artist.reads("Inspector/Palette/" + formatColor(color)), formatColor(kDye));
    artist.presses("Ctrl+Z");
    EXPECT_EQ(artist.reads("Inspector/Palette/" + formatColor(color)), formatColor(kDye));
}

TEST_F(VillagerStory, AVariantIsLearnedFromARecolouredSheet) {
    dropsAll();
    writeSheet(file("green"), layered(all, {{pixelOf("hair").second, kDye}}));
    artist.runs("Variants from Recoloured Sheets…");
    artist.namesFile(file("green"));
    EXPECT_EQ(artist.reads("Preview/Variant"), "green");
    EXPECT_EQ(onShow(), layered({"green"}));
}

TEST_F(VillagerStory, NewArtIsFollowedInAVariantsImage) {
    dropsAll();
    makesVariant("dyed");
    writeSheet(file("wig"), layered({"hair"}));
    artist.chooses("Inspector/Layers/hair/More", "Choose an Image for dyed…");
    artist.namesFile(file("wig"));
    artist.waits(1s);
    writeSheet(file("wig"), layered({"dagger"}, {{pixelOf("dagger").second, kDye}}));
    artist.waits(2s);
    EXPECT_EQ(onShow(), layered({"body", "trousers", "wig", "dagger"}));
    EXPECT_EQ(frameCount(artist.doc()), 24U);
}

TEST_F(VillagerStory, AMissingLayerLeavesTheRestAndIsFoundAgain) {
    dropsAll();
    artist.savesAs(art / "villager.flipsheet");
    const Document saved = artist.doc();
    artist.presses("Ctrl+W");
    std::filesystem::rename(file("hair"), file("locks"));
    artist.drops(art / "villager.flipsheet");
    EXPECT_EQ(artist.doc(), saved);
    EXPECT_EQ(onShow(), layered({"body", "trousers", "dagger"}));
    EXPECT_THAT(artist.reads("Sheet/Layer"), HasSubstr("hair.png"));
    artist.clicks("Sheet/Find…");
    artist.namesFile(file("locks"));
    EXPECT_EQ(onShow(), layered({"body", "trousers", "locks", "dagger"}));
}

TEST_F(VillagerStory, ALayeredFileStaysPlainUntilALayerIsHidden) {
    artist.drops(writeBytes(art / "orb.aseprite",
                            ase::file({2, 1}, {{{ase::layer(), ase::layer(), ase::cel({0}, drawn({"rr"})),
                                                 ase::cel({1}, drawn({".g"}))}}})));
    artist.clicks("Inspector/Tab/Look");
    EXPECT_TRUE(artist.doc().sheets[0]->layers.empty());
    artist.clicks("Inspector/Layers/Layer/Eye");
    EXPECT_EQ(lettersOf(onShow()), ".g");

    artist.savesAs(art / "orb.flipsheet");
    artist.presses("Ctrl+W");
    artist.drops(art / "orb.flipsheet");
    EXPECT_EQ(lettersOf(onShow()), ".g");
}

TEST_F(VillagerStory, ThumbnailsMakeRoomForALayerThatItsFileHides) {
    artist.drops(writeBytes(art / "orb.aseprite", ase::file({2, 1}, {{{ase::layer({.flags = 0}), ase::layer(),
                                                                       ase::cel({0}, drawn({"r."})),
                                                                       ase::cel({1}, drawn({".g"}))}}})));
    const auto width = [&] { return ui::lookOf(artist.doc(), artist.doc().clips[0]).art.w; };
    EXPECT_EQ(width(), 1);
    artist.clicks("Inspector/Tab/Look");
    artist.clicks("Inspector/Layers/Layer/Eye");
    EXPECT_EQ(lettersOf(onShow()), "rg");
    EXPECT_EQ(width(), 2);
}

TEST_F(VillagerStory, HidingAGroupSaysWhichEffectsAreLost) {
    psd::Layer body = psd::layer("Body", layered({"body"}));
    body.blocks = psd::block("lfx2", "enabbool\1");
    artist.drops(writeBytes(
        art / "v.psd",
        psd::file({.canvas = body.area.size(),
                   .layers = {body, psd::groupBottom(), psd::layer("Hair", layered({"hair"})),
                              psd::layer("Dagger", layered({"dagger"})), psd::group("Gear")},
                   .flattened = std::string(2, '\0') +
                                std::string(static_cast<std::size_t>(4 * body.area.area()), '\xFF'),
                   .channels = 4})));
    artist.clicks("Notice/Dismiss");
    artist.clicks("Inspector/Tab/Look");
    artist.chooses("Inspector/Layers/Gear/Hair/More", "Hide All of Gear");
    EXPECT_EQ(artist.reads("Inspector/Layers/Gear/Dagger/Eye"), "hidden");
    EXPECT_EQ(artist.reads("Inspector/Layers/Body/Eye"), "shown");
    const auto lost =
        HasSubstr("\"Body\" has layer effects, which Flipsheet does not draw; the picture is shown");
    EXPECT_THAT(artist.reads("Notice"), lost);
    artist.waits(1s);
    EXPECT_THAT(artist.tab().findings.problems, testing::Contains(testing::Field(&Problem::message, lost)));
    EXPECT_THAT(artist.tab().findings.problems,
                testing::Each(testing::Field(&Problem::message, testing::Not(HasSubstr("flattened")))));
}

TEST_F(VillagerStory, ColoursLearnedFromOneLayerNameTheOthersThatChange) {
    dropsAll();
    const Rgba gold{0xFF, 0xD3, 0x5C, 255};  // of the ribbon, and of the dagger's hilt
    writeSheet(file("ribbon"), layered({"hair"}, {{gold, kDye}}));
    artist.runs("Variants from Recoloured Sheets…");
    artist.namesFile(file("ribbon"));
    EXPECT_THAT(artist.reads("Notice"), HasSubstr("also change dagger"));
}

TEST_F(VillagerStory, AChosenColoursFieldsScrollIntoView) {
    dropsAll();
    for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) makesVariant(name);
    const auto [pixel, color] = pixelOf("hair");
    artist.clicks("Sheet/Tab/Sheet");
    artist.clicks("Inspector/Pick a Colour on the Art");
    artist.clicks(artist.onSheet(pixel));
    EXPECT_LE(artist.areaOf("Inspector/Brightness").bottom(), artist.areaOf("Status/Hint").y);
}

}  // namespace
}  // namespace flipsheet::test
